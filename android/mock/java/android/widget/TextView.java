package android.widget;

import android.content.Context;
import android.view.KeyEvent;
import android.view.View;

public class TextView extends View {
    public TextView(Context context) { super(context); }

    public interface OnEditorActionListener {
        boolean onEditorAction(TextView view, int action, KeyEvent key);
    }
}
