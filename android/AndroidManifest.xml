<?xml version="1.0" encoding="utf-8"?>
<!-- android/build adds the version and the SDK levels. Only attributes up to API 33 link without the SDK. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.checkers.app">

    <!-- A Chromebook may have only a mouse. -->
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:dataExtractionRules="@xml/data_extraction"
        android:enableOnBackInvokedCallback="true"
        android:extractNativeLibs="true"
        android:fullBackupContent="@xml/backup"
        android:icon="@mipmap/icon"
        android:label="@string/name">

        <!-- The game. It adapts to each of these changes in place, rather than being started again. -->
        <activity
            android:name=".GameActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true"
            android:theme="@style/Game">
            <meta-data android:name="android.app.lib_name" android:value="checkers" />

            <!-- Android has no type for PDN. A few apps give it this one. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="application/x-pdn" />
            </intent-filter>

            <!-- The rest are told by name. Before Android 12 there is no suffix, and a pattern stops at the first dot. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:host="*" />
                <data android:mimeType="*/*" />
                <data android:pathSuffix=".pdn" />
                <data android:pathSuffix=".PDN" />
                <data android:pathPattern=".*\\.pdn" />
                <data android:pathPattern=".*\\..*\\.pdn" />
                <data android:pathPattern=".*\\..*\\..*\\.pdn" />
                <data android:pathPattern=".*\\..*\\..*\\..*\\.pdn" />
                <data android:pathPattern=".*\\.PDN" />
                <data android:pathPattern=".*\\..*\\.PDN" />
            </intent-filter>

            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="application/x-pdn" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>

        <!-- Launchers keep a shortcut by this name, so it must never change. NativeActivity reads its meta-data. -->
        <activity-alias
            android:name="android.app.NativeActivity"
            android:exported="true"
            android:targetActivity=".GameActivity">
            <meta-data android:name="android.app.lib_name" android:value="checkers" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity-alias>
    </application>
</manifest>
