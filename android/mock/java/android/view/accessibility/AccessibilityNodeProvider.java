package android.view.accessibility;

import android.os.Bundle;

public abstract class AccessibilityNodeProvider {
    public AccessibilityNodeInfo createAccessibilityNodeInfo(int node) { return null; }
    public boolean performAction(int node, int action, Bundle arguments) { return false; }
}
