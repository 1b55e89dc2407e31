package android.os;

import mock.Device;

public class Handler {
    public Handler(Looper looper) {}
    public final boolean postDelayed(Runnable job, long milliseconds) { return Device.delayed.add(job); }
}
