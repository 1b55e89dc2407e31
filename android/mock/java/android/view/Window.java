package android.view;

import android.graphics.Rect;
import java.util.Arrays;
import java.util.List;
import mock.Device;
import mock.Rules;

public class Window {
    public View content;
    public int softInputMode;
    public List<Rect> excluded = List.of();
    private final View decor = new View(null);

    /** Before API 35 the views stay clear of the bars, though the surface does not. */
    public static int[] contentCorner() { return Rules.API_LEVEL < 35 ? Arrays.copyOf(Device.bars, 2) : new int[2]; }

    public void attach() {
        decor.attached = content.attached = true;
        content.onAttachedToWindow();
    }

    public void detach() {
        content.onDetachedFromWindow();
        decor.attached = content.attached = false;
    }

    public View getDecorView() { Rules.mainThread("getDecorView"); return decor; }
    public void setSoftInputMode(int mode) { Rules.mainThread("setSoftInputMode"); softInputMode = mode; }

    public void setSystemGestureExclusionRects(List<Rect> areas) {
        Rules.since(29, "setSystemGestureExclusionRects");
        Rules.mainCall("setSystemGestureExclusionRects", areas);
        excluded = areas;
    }
}
