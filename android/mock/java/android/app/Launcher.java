package android.app;

import android.content.Intent;
import android.net.Uri;
import java.io.File;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Plays the system for the file activity. The classes around it have only what that may use, all of it older than
 * API 26, and print what is asked of them.
 *
 * <p>Arguments: FILES_FOLDER STRING_NAMES ACTION ADDRESS. The address can also be "none", "cancel" or "no-picker".
 */
public final class Launcher {
    public static List<String> strings;
    static File files;
    static String address;
    static final BlockingQueue<Runnable> jobs = new LinkedBlockingQueue<>();
    private static final Thread MAIN = Thread.currentThread();

    public static void main(String[] arguments) throws Exception {
        files = new File(arguments[0]);
        strings = List.of(arguments[1].split(","));
        address = arguments[3];
        Activity activity = (Activity) Class.forName("org.checkers.app.FileActivity").getConstructor().newInstance();
        activity.intent = new Intent(arguments[2]).putExtra("android.intent.extra.TITLE", "games.pdn");
        if (arguments[2].endsWith("VIEW") && !address.equals("none")) activity.intent.data = new Uri(address);
        activity.onCreate(null);
        while (!activity.finished) jobs.poll(10, TimeUnit.MINUTES).run();
    }

    public static void requireMainThread(boolean wanted) {
        if (wanted != (Thread.currentThread() == MAIN)) {
            new AssertionError("called on the wrong thread").printStackTrace();
            System.exit(1);
        }
    }
}
