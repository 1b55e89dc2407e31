package android.widget;

import android.content.Context;
import android.text.Editable;
import android.view.KeyEvent;

public class EditText extends TextView {
    private String text = "";
    private int inputType, selectionStart, selectionEnd;
    private OnEditorActionListener onAction;

    public EditText(Context context) { super(context); }

    public void type(String typed) {
        text = text.substring(0, selectionStart) + typed + text.substring(selectionEnd);
        selectionEnd = selectionStart += typed.length();
    }

    /** As a hardware keyboard does: down, and up. */
    public void pressEnter() {
        if ((inputType & 0x20000) != 0) {
            type("\n");
        } else if (onAction.onEditorAction(this, 0, new KeyEvent())) {
            onAction.onEditorAction(this, 0, new KeyEvent());
        }
    }

    public int length() { return text.length(); }
    public void setHint(CharSequence hint) {}
    public void setImeOptions(int options) {}
    public void setInputType(int type) { inputType = type; }
    public void setMaxLines(int lines) {}
    public void setMinLines(int lines) {}
    public void setOnEditorActionListener(OnEditorActionListener listener) { onAction = listener; }
    public void setSelection(int start, int end) { selectionStart = start; selectionEnd = end; }
    public void setText(CharSequence text) { this.text = text.toString(); }

    public Editable getText() {
        return new Editable() {
            @Override
            public String toString() { return text; }
        };
    }
}
