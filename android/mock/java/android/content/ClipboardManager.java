package android.content;

import mock.Rules;

public class ClipboardManager {
    private static volatile ClipData clip;

    public ClipData getPrimaryClip() { return clip; }
    public void setPrimaryClip(ClipData clip) { Rules.call("setPrimaryClip"); ClipboardManager.clip = clip; }
}
