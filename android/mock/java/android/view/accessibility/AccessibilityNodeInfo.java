package android.view.accessibility;

import android.graphics.Rect;
import android.view.View;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import mock.Rules;

public class AccessibilityNodeInfo {
    public final List<Integer> children = new ArrayList<>(), actions = new ArrayList<>();
    public final Set<String> states = new HashSet<>();
    public String packageName, className, description;
    public Integer parent;
    public Rect bounds;

    public static AccessibilityNodeInfo obtain(View view) { return new AccessibilityNodeInfo(); }
    public static AccessibilityNodeInfo obtain(View view, int node) { Rules.mayThrow("obtain"); return new AccessibilityNodeInfo(); }

    private void set(String state, boolean on) { if (on) states.add(state); }

    public void addAction(AccessibilityAction action) { actions.add(action.id); }
    public void addChild(View view, int node) { children.add(node); }
    public void setParent(View view, int node) { parent = node; }
    public void setBoundsInScreen(Rect bounds) { this.bounds = bounds; }
    public void setClassName(CharSequence name) { className = name.toString(); }
    public void setContentDescription(CharSequence words) { description = words.toString(); }
    public void setPackageName(CharSequence name) { packageName = name.toString(); }
    public void setAccessibilityFocused(boolean on) { set("focused", on); }
    public void setCheckable(boolean on) { set("checkable", on); }
    public void setChecked(boolean on) { set("checked", on); }
    public void setClickable(boolean on) { set("clickable", on); }
    public void setEnabled(boolean on) { set("enabled", on); }
    public void setFocusable(boolean on) { set("focusable", on); }
    public void setScrollable(boolean on) { set("scrollable", on); }
    public void setSelected(boolean on) { set("selected", on); }
    public void setVisibleToUser(boolean on) { set("visible", on); }

    public record AccessibilityAction(int id) {
        public static final AccessibilityAction ACTION_CLICK = new AccessibilityAction(0x10),
                ACTION_ACCESSIBILITY_FOCUS = new AccessibilityAction(0x40),
                ACTION_CLEAR_ACCESSIBILITY_FOCUS = new AccessibilityAction(0x80),
                ACTION_SCROLL_FORWARD = new AccessibilityAction(0x1000),
                ACTION_SCROLL_BACKWARD = new AccessibilityAction(0x2000);
    }
}
