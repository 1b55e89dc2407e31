<?xml version="1.0" encoding="utf-8"?>
<!-- A red king, inside the 66 dp circle that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:fillColor="#40000000"
        android:pathData="M25.5,57a28.5,28.5 0 1,0 57,0a28.5,28.5 0 1,0 -57,0z" />
    <path android:fillColor="#7E1A17"
        android:pathData="M26,55.5a28,28 0 1,0 56,0a28,28 0 1,0 -56,0z" />
    <path android:fillColor="#E0443A"
        android:pathData="M26,52.5a28,28 0 1,0 56,0a28,28 0 1,0 -56,0z" />
    <path android:strokeColor="#9E231E" android:strokeWidth="2"
        android:pathData="M32,52.5a22,22 0 1,0 44,0a22,22 0 1,0 -44,0z" />
    <path android:fillColor="#FFD978"
        android:pathData="M42.5,58 L40,45 l8,5.5 L54,41 l6,9.5 L68,45 L65.5,58z M42.5,60 h23 v3 h-23z" />
</vector>
