package android.util;

public final class Log {
    public static int w(String tag, String message, Throwable cause) {
        System.out.println("warn");
        return 0;
    }
}
