package android.view;

import android.graphics.Insets;
import mock.Device;
import mock.Rules;

public final class WindowInsets {
    private static final int SYSTEM_BARS = 0x7, DISPLAY_CUTOUT = 0x80;

    private static int edge(int side, int types) {
        return Math.max((types & SYSTEM_BARS) != 0 ? Device.bars[side] : 0, (types & DISPLAY_CUTOUT) != 0 ? Device.cutout[side] : 0);
    }

    public int getSystemWindowInsetLeft() { return edge(0, ~0); }
    public int getSystemWindowInsetTop() { return edge(1, ~0); }
    public int getSystemWindowInsetRight() { return edge(2, ~0); }
    public int getSystemWindowInsetBottom() { return edge(3, ~0); }

    public Insets getInsets(int types) {
        Rules.since(30, "getInsets");
        Insets insets = new Insets();
        insets.left = edge(0, types);
        insets.top = edge(1, types);
        insets.right = edge(2, types);
        insets.bottom = edge(3, types);
        return insets;
    }

    public static final class Type {
        public static int systemBars() { Rules.since(30, "systemBars"); return SYSTEM_BARS; }
        public static int displayCutout() { Rules.since(30, "displayCutout"); return DISPLAY_CUTOUT; }
    }
}
