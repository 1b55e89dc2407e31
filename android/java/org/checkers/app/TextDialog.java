package org.checkers.app;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;
import android.text.InputType;
import android.view.KeyEvent;
import android.view.WindowManager.LayoutParams;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import android.widget.FrameLayout;
import android.widget.TextView;

/** Asks for text in Android's own dialog and field, which bring every keyboard and language with them. */
final class TextDialog implements DialogInterface.OnClickListener, TextView.OnEditorActionListener {
    private static final int MARGIN_DP = 20;
    private static final int FEWEST_LINES = 3;
    private static final int MOST_LINES = 8;

    private final Activity activity;
    private final Events events;
    private AlertDialog dialog;
    private EditText field;
    private int question;

    TextDialog(Activity activity, Events events) {
        this.activity = activity;
        this.events = events;
    }

    void show(int question, String title, String text, boolean paragraph, boolean dark) {
        close();
        this.question = question;
        AlertDialog.Builder builder = new AlertDialog.Builder(activity, dark
                ? android.R.style.Theme_DeviceDefault_Dialog_Alert
                : android.R.style.Theme_DeviceDefault_Light_Dialog_Alert);

        field = new EditText(builder.getContext());
        int kind = InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_CAP_SENTENCES;
        if (paragraph) {
            field.setInputType(kind | InputType.TYPE_TEXT_FLAG_MULTI_LINE);
            field.setMinLines(FEWEST_LINES);
            field.setMaxLines(MOST_LINES);
        } else {
            field.setInputType(kind);
            field.setImeOptions(EditorInfo.IME_ACTION_DONE);
            field.setOnEditorActionListener(this);
        }
        field.setText(text);
        // Typing replaces a name or a search, and adds to a comment.
        field.setSelection(paragraph ? field.length() : 0, field.length());
        // TalkBack names the field by its hint.
        field.setHint(title);

        FrameLayout frame = new FrameLayout(builder.getContext());
        int margin = MARGIN_DP * activity.getResources().getConfiguration().densityDpi / 160;
        frame.setPadding(margin, margin / 2, margin, 0);
        frame.addView(field);

        dialog = builder.setTitle(title).setView(frame).setPositiveButton(android.R.string.ok, this)
                .setNegativeButton(android.R.string.cancel, null).create();
        // A stray touch must not throw away what has been typed.
        dialog.setCanceledOnTouchOutside(false);
        dialog.getWindow().setSoftInputMode(
                LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE | LayoutParams.SOFT_INPUT_ADJUST_RESIZE);
        field.requestFocus();
        dialog.show();
    }

    void close() {
        if (dialog != null) {
            dialog.dismiss();
            dialog = null;
        }
    }

    @Override
    public void onClick(DialogInterface source, int button) {
        accept();
    }

    /** The keyboard's Done, or Enter. */
    @Override
    public boolean onEditorAction(TextView source, int action, KeyEvent key) {
        accept();
        return true;
    }

    private void accept() {
        // A hardware Enter comes twice: down, and up.
        if (dialog != null) {
            events.send("typed " + question + " " + field.getText());
            close();
        }
    }
}
