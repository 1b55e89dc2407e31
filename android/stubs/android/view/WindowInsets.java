package android.view;

public abstract class WindowInsets {
    /** API 30. */
    public abstract android.graphics.Insets getInsets(int types);

    /** API 30. */
    public static final class Type {
        public static native int systemBars();

        public static native int displayCutout();
    }
}
