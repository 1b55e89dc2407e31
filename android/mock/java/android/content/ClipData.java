package android.content;

import mock.Rules;

public class ClipData {
    private String text;

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        Rules.fitsParcel(text);
        ClipData clip = new ClipData();
        clip.text = text.toString();
        return clip;
    }

    public Item getItemAt(int index) { Rules.mayThrow("getItemAt"); return new Item(); }

    public class Item {
        public CharSequence coerceToText(Context context) { return new StringBuilder(text); }
    }
}
