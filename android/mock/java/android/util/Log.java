package android.util;

import mock.Rules;

public final class Log {
    public static int i(String tag, String text, Throwable cause) { Rules.report("log I " + tag + ": " + text + ": " + cause); return 0; }
    public static int w(String tag, String text, Throwable cause) { Rules.report("log W " + tag + ": " + text + ": " + cause); return 0; }
}
