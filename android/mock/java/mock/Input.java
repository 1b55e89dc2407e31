package mock;

import android.graphics.Rect;
import android.view.MotionEvent;
import android.view.Window;
import java.util.List;

/** The way of a touch or of Back: past the system's gestures, to the library, and to Java if that leaves it. */
final class Input {
    private static final int DOWN = 0, UP = 1, MOVE = 2, CANCEL = 3, HOVER_MOVE = 7, HOVER_EXIT = 10;
    private static final int KEY = 1, KEYCODE_BACK = 4;
    private static final int ZONE_DP = 30, ALLOWANCE_DP = 200, SLOP_DP = 8;

    private enum Gesture { NONE, POSSIBLE, TAKEN }

    private static Gesture gesture = Gesture.NONE;
    private static float downX, downY;

    /** As EdgeBackGestureHandler does, takes a touch that starts at an edge and goes further across than along. */
    static void touch(int action, float x, float y) {
        if (action == DOWN) {
            downX = x;
            downY = y;
            gesture = Rules.API_LEVEL >= 29 && startsGesture((int) x, (int) y) ? Gesture.POSSIBLE : Gesture.NONE;
        }
        float across = Math.abs(x - downX), along = Math.abs(y - downY);
        if (gesture == Gesture.POSSIBLE && action == MOVE && Math.max(across, along) > pixels(SLOP_DP)) {
            gesture = across > along ? Gesture.TAKEN : Gesture.NONE;
            if (gesture == Gesture.TAKEN) Library.obey("touch " + CANCEL + " " + x + " " + y);
        }
        if (gesture != Gesture.TAKEN) {
            Library.obey("touch " + action + " " + x + " " + y);
        } else if (action == UP) {
            gesture = Gesture.NONE;
            Rules.report("back gesture");
            back();
        }
    }

    private static boolean startsGesture(int x, int y) {
        int zone = pixels(ZONE_DP);
        if (x >= zone && x < Device.width - zone) return false;
        List<Rect> excluded = Device.activity.getWindow().excluded;
        // The allowance is spent from the bottom up.
        List<Rect> side = excluded.stream().filter(area -> x < zone ? area.left < zone : area.right > Device.width - zone).toList();
        int below = side.stream().mapToInt(area -> Math.max(0, area.bottom - Math.max(area.top, y))).sum();
        return below > pixels(ALLOWANCE_DP) || side.stream().noneMatch(area -> area.contains(x, y));
    }

    private static int pixels(int dp) {
        return dp * Device.configuration.densityDpi / 160;
    }

    /** From API 33 on, an app that has asked for the callback gets no key. */
    static void back() {
        if (Rules.API_LEVEL < 33) {
            Library.obey("key " + DOWN + " " + KEYCODE_BACK);
            Library.obey("key " + UP + " " + KEYCODE_BACK);
        } else {
            Rules.require(Device.activity.backCallback != null, "nothing listens for Back");
            Device.activity.backCallback.onBackInvoked();
        }
    }

    /** "unhandled TYPE ACTION KEY_CODE X Y". */
    static String unhandled(String[] words) {
        int type = Integer.parseInt(words[1]), action = Integer.parseInt(words[2]), code = Integer.parseInt(words[3]);
        if (type == KEY && action == UP && code == KEYCODE_BACK) {
            Device.posted.add(Device.activity::onBackPressed);
        } else if (type != KEY && action >= HOVER_MOVE && action <= HOVER_EXIT) {
            int[] corner = Window.contentCorner();
            MotionEvent event = new MotionEvent(action, Float.parseFloat(words[4]) - corner[0], Float.parseFloat(words[5]) - corner[1]);
            Device.posted.add(() -> Device.activity.getWindow().content.onHoverEvent(event));
        }
        return "null";
    }
}
