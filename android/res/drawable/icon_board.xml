<?xml version="1.0" encoding="utf-8"?>
<!-- Four squares of the board. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:fillColor="#EADFC3"
        android:pathData="M0,0h108v108h-108z" />
    <path android:fillColor="#5B8C6C"
        android:pathData="M54,0h54v54h-54z M0,54h54v54h-54z" />
</vector>
