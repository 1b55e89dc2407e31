package android.graphics;

/** API 29. */
public final class Insets {
    public int left, top, right, bottom;
}
