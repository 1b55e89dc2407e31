package android.widget;

import android.content.Context;
import mock.Rules;

public class Toast {
    private int message;

    public static Toast makeText(Context context, int message, int duration) {
        Toast toast = new Toast();
        toast.message = message;
        return toast;
    }

    /** Reports the name of the string resource. */
    public void show() throws ReflectiveOperationException {
        for (var field : Class.forName("org.checkers.app.R$string").getFields()) {
            if (field.getInt(null) == message) Rules.mainCall("toast", field.getName());
        }
    }
}
