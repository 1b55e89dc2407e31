<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- A window that draws the backgrounds of the system bars fills the screen, and we leave them clear. -->
    <style name="EdgeToEdge" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:windowBackground">@color/background</item>
        <item name="android:windowDrawsSystemBarBackgrounds">true</item>
    </style>

    <style name="Game" parent="EdgeToEdge" />
</resources>
