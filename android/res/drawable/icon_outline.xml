<?xml version="1.0" encoding="utf-8"?>
<!-- The king in one colour, for themed icons. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:strokeColor="#000000" android:strokeWidth="4"
        android:pathData="M30,53.5a24,24 0 1,0 48,0a24,24 0 1,0 -48,0z" />
    <path android:fillColor="#000000"
        android:pathData="M42.5,58 L40,45 l8,5.5 L54,41 l6,9.5 L68,45 L65.5,58z M42.5,60 h23 v3 h-23z" />
</vector>
