package android.content.res;

import android.app.Launcher;

public class Resources {
    public int getIdentifier(String name, String type, String app) {
        return type.equals("string") && app.equals("org.checkers.app") ? Launcher.strings.indexOf(name) + 1 : 0;
    }
}
