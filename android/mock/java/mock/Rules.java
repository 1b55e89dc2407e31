package mock;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** What the stand-ins for Android's classes hold the app to, and how they tell the tests what it did. */
public final class Rules {
    public static final int API_LEVEL = Integer.getInteger("api");
    /** A process has 1 MB for its calls to the system, and text travels as UTF-16. */
    private static final int MAX_PARCEL_TEXT = 500_000;

    static Thread mainThread;
    /** Every call of this name throws. */
    static volatile String throwing = "";
    /** Grows with all that the app does, so that the tests can tell when it has stopped. */
    static final AtomicInteger activity = new AtomicInteger();

    /** Writes one line, in one piece: the library's process writes to the same pipe. */
    public static void report(String line) {
        byte[] bytes = (line.substring(0, Math.min(line.length(), 1000)).replace("\n", "\\n") + "\n").getBytes(StandardCharsets.UTF_8);
        System.out.write(bytes, 0, bytes.length);
        System.out.flush();
    }

    /** Stops the process at a broken rule. An exception would not do: the app may catch it. */
    public static void require(boolean condition, String fault) {
        if (!condition) {
            report("fault " + fault);
            Runtime.getRuntime().halt(1);
        }
    }

    public static void since(int level, String name) {
        require(API_LEVEL >= level, name + " needs API " + level);
    }

    public static boolean onMainThread() {
        return Thread.currentThread() == mainThread;
    }

    public static void mainThread(String name) {
        require(onMainThread(), name + " was called off the main thread");
    }

    public static void fitsParcel(Object text) {
        require(text.toString().length() < MAX_PARCEL_TEXT, "more text was sent than a call to the system can carry");
    }

    public static void mayThrow(String name) {
        if (name.equals(throwing)) throw new RuntimeException(name);
    }

    /** Reports a call that any thread may make. */
    public static void call(String name, Object... arguments) {
        report("java " + name + Arrays.stream(arguments).map(argument -> " " + argument).collect(Collectors.joining()));
        mayThrow(name);
    }

    public static void mainCall(String name, Object... arguments) {
        mainThread(name);
        call(name, arguments);
    }
}
