package android.content;

import android.database.Cursor;
import android.net.Uri;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import mock.Rules;

/** A document's address is "content:PATH". One named "breaks" fails part way, and those under "drive" take only "w". */
public class ContentResolver {
    public final InputStream openInputStream(Uri document) throws FileNotFoundException {
        Rules.require(!Rules.onMainThread(), "a document was opened on the main thread");
        if (!document.path().equals("breaks")) return new FileInputStream(document.path());
        return new InputStream() {
            private int left = 100_000;

            @Override
            public int read() throws IOException {
                if (left-- <= 0) throw new IOException("the network went");
                return ' ';
            }
        };
    }

    public final OutputStream openOutputStream(Uri document, String mode) throws FileNotFoundException {
        Rules.require(!Rules.onMainThread(), "a document was opened on the main thread");
        if (document.path().contains("/drive/") && !mode.equals("w")) throw new FileNotFoundException("Unsupported mode: " + mode);
        // Plain "w" does not empty the file.
        return new FileOutputStream(document.path(), mode.equals("w"));
    }

    /** The display name is the file's, with "|" for "/". */
    public final Cursor query(Uri document, String[] columns, String where, String[] arguments, String order) {
        Rules.mayThrow("query");
        return new Cursor() {
            public boolean moveToFirst() { return true; }
            public int getColumnIndexOrThrow(String column) { return List.of("_display_name").indexOf(column); }
            public String getString(int column) { return List.of(new File(document.path()).getName().replace('|', '/')).get(column); }
            public void close() {}
        };
    }
}
