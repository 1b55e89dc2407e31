package android.app;

public abstract class Activity {
    /** API 33. */
    public abstract android.window.OnBackInvokedDispatcher getOnBackInvokedDispatcher();
}
