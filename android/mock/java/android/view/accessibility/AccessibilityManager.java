package android.view.accessibility;

import java.util.ArrayList;
import java.util.List;

public final class AccessibilityManager {
    public static final AccessibilityManager INSTANCE = new AccessibilityManager();

    public final List<AccessibilityStateChangeListener> listeners = new ArrayList<>();
    private boolean enabled;

    public void setEnabled(boolean enabled) {
        this.enabled = enabled;
        listeners.forEach(listener -> listener.onAccessibilityStateChanged(enabled));
    }

    public boolean isEnabled() { return enabled; }
    public boolean isTouchExplorationEnabled() { return enabled; }
    public boolean addAccessibilityStateChangeListener(AccessibilityStateChangeListener listener) { return listeners.add(listener); }
    public boolean removeAccessibilityStateChangeListener(AccessibilityStateChangeListener listener) { return listeners.remove(listener); }

    public interface AccessibilityStateChangeListener {
        void onAccessibilityStateChanged(boolean enabled);
    }
}
