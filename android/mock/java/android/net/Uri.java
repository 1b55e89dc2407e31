package android.net;

import android.os.Parcelable;

public final class Uri implements Parcelable {
    private final String address;

    public Uri(String address) { this.address = address; }
    public String getScheme() { return address.split(":")[0]; }
    public String path() { return address.split(":", 2)[1]; }
}
