package android.view;

import android.content.Context;

public class ViewGroup extends View {
    public View child;

    public ViewGroup(Context context) { super(context); }
    public void addView(View child) { this.child = child; }

    public static class LayoutParams {
        public LayoutParams(int width, int height) {}
    }
}
