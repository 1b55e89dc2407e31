package android.widget;

import android.app.Launcher;
import android.content.Context;

public class Toast {
    private String name;

    public static Toast makeText(Context context, int string, int duration) {
        Launcher.requireMainThread(true);
        Toast toast = new Toast();
        toast.name = Launcher.strings.get(string - 1);
        return toast;
    }

    public void show() { System.out.println("toast " + name); }
}
