package android.net;

public class Uri {
    public final String path;
    private final String scheme;

    public Uri(String address) {
        scheme = address.split(":")[0];
        path = address.substring(address.indexOf(':') + 1);
    }

    public String getScheme() { return scheme; }
}
