package android.view;

public abstract class View {
    /** API 30. */
    public abstract WindowInsetsController getWindowInsetsController();
}
