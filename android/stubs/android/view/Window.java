package android.view;

public abstract class Window {
    /** API 29. */
    public abstract void setSystemGestureExclusionRects(java.util.List<android.graphics.Rect> rects);
}
