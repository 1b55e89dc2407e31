package android.app;

import android.content.ContentResolver;
import android.content.Context;
import android.content.Intent;
import android.content.res.Resources;
import android.net.Uri;
import android.os.Bundle;
import java.io.File;

public class Activity extends Context {
    Intent intent;
    boolean finished;

    protected void onCreate(Bundle state) {}
    protected void onActivityResult(int request, int result, Intent data) {}

    public Intent getIntent() { return intent; }
    public File getFilesDir() { return Launcher.files; }
    public Resources getResources() { return new Resources(); }
    public ContentResolver getContentResolver() { return new ContentResolver(); }
    public final void runOnUiThread(Runnable job) { Launcher.jobs.add(job); }
    public void startActivity(Intent started) { System.out.println("start " + started); }

    public void startActivityForResult(Intent picker, int request) {
        if (Launcher.address.equals("no-picker")) throw new RuntimeException("no activity found");
        System.out.println("pick " + picker);
        Intent picked = new Intent(null);
        picked.data = new Uri(Launcher.address);
        boolean cancelled = Launcher.address.equals("cancel");
        runOnUiThread(() -> onActivityResult(request, cancelled ? 0 : -1, cancelled ? null : picked));
    }

    public void finish() {
        System.out.println("finish");
        finished = true;
    }
}
