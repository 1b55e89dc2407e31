package android.content.res;

import mock.Device;

public class Resources {
    public Configuration getConfiguration() { return Device.configuration; }
}
