package org.checkers.app;

import android.app.Activity;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.os.Build;
import android.view.View;
import android.view.WindowInsets;
import java.util.ArrayList;
import java.util.List;

/** What surrounds the game's picture: the system's bars, cutouts, gestures, theme and text size. */
final class SystemUi {
    /** The second is SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR, of API 26. */
    private static final int LIGHT_BARS = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | 0x10;

    private final Activity activity;
    private final Events events;
    private String reported;
    private boolean dark;

    SystemUi(Activity activity, Events events) {
        this.activity = activity;
        this.events = events;
    }

    /** Tells the library of the surroundings, if they have changed. */
    void report() {
        WindowInsets insets = activity.getWindow().getDecorView().getRootWindowInsets();
        if (insets == null) {
            // The window is not on screen yet, and is laid out again when it is.
            return;
        }
        Rect covered = Build.VERSION.SDK_INT >= 30 ? Newer.barsAndCutout(insets) : barsAndCutout(insets);
        Configuration now = activity.getResources().getConfiguration();
        boolean night = (now.uiMode & Configuration.UI_MODE_NIGHT_MASK) == Configuration.UI_MODE_NIGHT_YES;
        String event = "surroundings " + now.densityDpi + " " + now.fontScale + " " + (night ? 1 : 0) + " "
                + covered.left + " " + covered.top + " " + covered.right + " " + covered.bottom;
        if (!event.equals(reported)) {
            reported = event;
            events.send(event);
        }
    }

    private static Rect barsAndCutout(WindowInsets insets) {
        return new Rect(insets.getSystemWindowInsetLeft(), insets.getSystemWindowInsetTop(),
                insets.getSystemWindowInsetRight(), insets.getSystemWindowInsetBottom());
    }

    boolean isDark() {
        return dark;
    }

    /** Gives the status and navigation bars icons that show against the game's background. */
    void setDark(boolean dark) {
        this.dark = dark;
        View decor = activity.getWindow().getDecorView();
        if (Build.VERSION.SDK_INT >= 30) {
            Newer.setLightBars(decor, !dark);
        } else {
            decor.setSystemUiVisibility(dark ? 0 : LIGHT_BARS);
        }
    }

    /** Keeps the Back gesture out of some rectangles, each given as its left, top, right and bottom. */
    void excludeFromGestures(int[] edges) {
        if (Build.VERSION.SDK_INT < 29) {
            return;
        }
        List<Rect> areas = new ArrayList<>();
        for (int i = 0; i < edges.length; i += 4) {
            areas.add(new Rect(edges[i], edges[i + 1], edges[i + 2], edges[i + 3]));
        }
        Newer.excludeFromGestures(activity.getWindow(), areas);
    }
}
