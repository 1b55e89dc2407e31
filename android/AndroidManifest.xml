<?xml version="1.0" encoding="utf-8"?>
<!-- android/build adds the version and the SDK levels. Only attributes up to API 29 link without the SDK. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.checkers.app">

    <application
        android:appCategory="game"
        android:extractNativeLibs="true"
        android:icon="@mipmap/icon"
        android:label="@string/name">

        <!-- The game. It adapts to each of these changes in place, rather than being started again. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:resizeableActivity="true"
            android:theme="@style/Game"
            android:windowSoftInputMode="stateAlwaysHidden">
            <meta-data android:name="android.app.lib_name" android:value="checkers" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>

        <!-- Copies files in and out. It has its own process, so that no fault in it can harm the game. -->
        <activity
            android:name=".FileActivity"
            android:configChanges="density|fontScale|keyboard|keyboardHidden|orientation|screenLayout|screenSize|smallestScreenSize|uiMode"
            android:excludeFromRecents="true"
            android:exported="true"
            android:process=":files"
            android:taskAffinity=""
            android:theme="@android:style/Theme.Translucent.NoTitleBar">
            <!-- Android has no type for PDN, and most apps call it plain text or plain bytes. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="application/octet-stream" />
                <data android:mimeType="application/x-pdn" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>
    </application>
</manifest>
