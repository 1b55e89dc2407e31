package android.content;

import android.app.Launcher;
import android.net.Uri;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A document is the file that its address names, or "breaks", which cannot be read once it is open. */
public class ContentResolver {
    public final InputStream openInputStream(Uri document) throws IOException {
        Launcher.requireMainThread(false);
        if (!document.path.equals("breaks")) return new FileInputStream(document.path);
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        return closed;
    }

    public final OutputStream openOutputStream(Uri document, String mode) throws IOException {
        Launcher.requireMainThread(false);
        return new FileOutputStream(document.path, !mode.contains("t"));
    }
}
