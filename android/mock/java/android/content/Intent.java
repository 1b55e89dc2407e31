package android.content;

import android.net.Uri;

/** It describes itself by all that was put into it. */
public class Intent {
    private static final String TITLE = "android.intent.extra.TITLE";

    public Uri data;
    private final String action;
    private String title, description;

    public Intent(String action) { this.action = description = action; }

    public String getAction() { return action; }
    public Uri getData() { return data; }
    public String getStringExtra(String key) { return key.equals(TITLE) ? title : null; }
    public Intent putExtra(String key, String text) { return key.equals(TITLE) ? add(title = text) : this; }
    public Intent addCategory(String category) { return add(category); }
    public Intent setType(String type) { return add(type); }
    public Intent setClassName(Context context, String name) { return add(name); }
    @Override public String toString() { return description; }

    private Intent add(String word) {
        description += " " + word;
        return this;
    }
}
