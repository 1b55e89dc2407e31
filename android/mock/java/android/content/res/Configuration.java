package android.content.res;

public final class Configuration {
    public int densityDpi, uiMode;
    public float fontScale;
}
