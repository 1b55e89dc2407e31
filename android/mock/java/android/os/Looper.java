package android.os;

public final class Looper {
    public static Looper getMainLooper() { return new Looper(); }
}
