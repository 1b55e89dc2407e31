package android.app;

import android.content.Context;
import android.content.DialogInterface;
import android.view.View;
import android.view.Window;
import android.widget.EditText;
import android.widget.FrameLayout;
import mock.Rules;

public class AlertDialog implements DialogInterface {
    static AlertDialog showing;

    private final Window window = new Window();
    private String title;
    private int theme;
    private EditText field;
    private OnClickListener onOk;
    private boolean cancelledOutside = true;

    /** Does what a player would: "type", "ok", "enter", "cancel" or "touch-outside". */
    public static void operate(String action, String text) {
        AlertDialog dialog = showing;
        Rules.require(dialog != null, "no dialog is showing");
        switch (action) {
            case "type" -> dialog.field.type(text);
            case "enter" -> dialog.field.pressEnter();
            case "ok" -> dialog.onOk.onClick(dialog, -1);
            default -> {}
        }
        if (action.equals("ok") || action.equals("cancel") || action.equals("touch-outside") && dialog.cancelledOutside) dialog.dismiss();
    }

    public Window getWindow() { return window; }
    public void setCanceledOnTouchOutside(boolean cancel) { cancelledOutside = cancel; }
    public void dismiss() { if (showing == this) showing = null; }

    public void show() {
        Rules.require(showing == null, "two dialogs are showing");
        Rules.require(field.focused && (window.softInputMode & 0xf) == 5, "the keyboard would not come up");
        Rules.mainCall("showDialog", title, Integer.toHexString(theme), field.getText());
        showing = this;
    }

    public static class Builder {
        private final AlertDialog dialog = new AlertDialog();
        private final Context context;

        public Builder(Context context, int theme) { this.context = context; dialog.theme = theme; }
        public Context getContext() { return context; }
        public Builder setTitle(CharSequence title) { dialog.title = title.toString(); return this; }
        public Builder setView(View view) { dialog.field = (EditText) ((FrameLayout) view).child; return this; }
        public Builder setPositiveButton(int label, OnClickListener listener) { dialog.onOk = listener; return this; }
        public Builder setNegativeButton(int label, OnClickListener listener) { return this; }
        public AlertDialog create() { return dialog; }
    }
}
