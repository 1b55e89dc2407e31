# A thread that copies one document into the inbox, or the outbox into one document.
# src/platform/android/files.rs is the other end of both folders.

.class final Lorg/checkers/app/Transfer;
.super Ljava/lang/Thread;

.field private final activity:Lorg/checkers/app/FileActivity;
.field private final document:Landroid/net/Uri;
# Our own file, which is of no use once the thread ends.
.field private scratch:Ljava/io/File;

.method constructor <init>(Lorg/checkers/app/FileActivity;Landroid/net/Uri;)V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Thread;-><init>()V
    iput-object p1, p0, Lorg/checkers/app/Transfer;->activity:Lorg/checkers/app/FileActivity;
    iput-object p2, p0, Lorg/checkers/app/Transfer;->document:Landroid/net/Uri;
    return-void
.end method

.method public run()V
    .locals 3
    iget-object v0, p0, Lorg/checkers/app/Transfer;->activity:Lorg/checkers/app/FileActivity;
    :try_start
    invoke-direct {p0}, Lorg/checkers/app/Transfer;->requireContent()V
    invoke-virtual {v0}, Landroid/app/Activity;->getContentResolver()Landroid/content/ContentResolver;
    move-result-object v1
    invoke-virtual {v0}, Lorg/checkers/app/FileActivity;->isSaving()Z
    move-result v2
    if-nez v2, :saving
    invoke-direct {p0, v1}, Lorg/checkers/app/Transfer;->receive(Landroid/content/ContentResolver;)V
    goto :try_end
    :saving
    invoke-direct {p0, v1}, Lorg/checkers/app/Transfer;->send(Landroid/content/ContentResolver;)V
    :try_end
    .catch Ljava/lang/Exception; {:try_start .. :try_end} :failed
    invoke-direct {p0}, Lorg/checkers/app/Transfer;->tidy()V
    invoke-virtual {v0}, Lorg/checkers/app/FileActivity;->succeed()V
    return-void

    :failed
    move-exception v1
    invoke-direct {p0}, Lorg/checkers/app/Transfer;->tidy()V
    invoke-virtual {v0, v1}, Lorg/checkers/app/FileActivity;->fail(Ljava/lang/Throwable;)V
    return-void
.end method

# Throws unless the document comes from a content provider: a "file:" address could name our own private files.
.method private requireContent()V
    .locals 2
    iget-object v0, p0, Lorg/checkers/app/Transfer;->document:Landroid/net/Uri;
    invoke-virtual {v0}, Landroid/net/Uri;->getScheme()Ljava/lang/String;
    move-result-object v0
    const-string v1, "content"
    invoke-virtual {v1, v0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v1
    if-eqz v1, :refuse
    return-void

    :refuse
    new-instance v1, Ljava/lang/IllegalArgumentException;
    invoke-direct {v1, v0}, Ljava/lang/IllegalArgumentException;-><init>(Ljava/lang/String;)V
    throw v1
.end method

# Copies the document to inbox/TIME.part, and renames it to inbox/TIME.pdn once it is whole.
.method private receive(Landroid/content/ContentResolver;)V
    .locals 5
    invoke-static {}, Ljava/lang/System;->currentTimeMillis()J
    move-result-wide v0
    invoke-static {v0, v1}, Ljava/lang/Long;->toString(J)Ljava/lang/String;
    move-result-object v0
    const-string v1, "inbox/"
    invoke-virtual {v1, v0}, Ljava/lang/String;->concat(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    const-string v1, ".pdn"
    invoke-direct {p0, v0, v1}, Lorg/checkers/app/Transfer;->ownFile(Ljava/lang/String;Ljava/lang/String;)Ljava/io/File;
    move-result-object v4
    const-string v1, ".part"
    invoke-direct {p0, v0, v1}, Lorg/checkers/app/Transfer;->ownFile(Ljava/lang/String;Ljava/lang/String;)Ljava/io/File;
    move-result-object v3
    iput-object v3, p0, Lorg/checkers/app/Transfer;->scratch:Ljava/io/File;
    invoke-virtual {v3}, Ljava/io/File;->getParentFile()Ljava/io/File;
    move-result-object v0
    invoke-virtual {v0}, Ljava/io/File;->mkdirs()Z

    iget-object v0, p0, Lorg/checkers/app/Transfer;->document:Landroid/net/Uri;
    invoke-virtual {p1, v0}, Landroid/content/ContentResolver;->openInputStream(Landroid/net/Uri;)Ljava/io/InputStream;
    move-result-object v0
    new-instance v1, Ljava/io/FileOutputStream;
    invoke-direct {v1, v3}, Ljava/io/FileOutputStream;-><init>(Ljava/io/File;)V
    # The game refuses a file of over 64 MB and says why, so there is no need to fill the disk with the rest of it.
    const v2, 0x4000000
    invoke-static {v0, v1, v2}, Lorg/checkers/app/Transfer;->copy(Ljava/io/InputStream;Ljava/io/OutputStream;I)V

    invoke-virtual {v3, v4}, Ljava/io/File;->renameTo(Ljava/io/File;)Z
    move-result v0
    if-eqz v0, :not_renamed
    return-void

    :not_renamed
    new-instance v0, Ljava/io/IOException;
    invoke-direct {v0}, Ljava/io/IOException;-><init>()V
    throw v0
.end method

# Copies outbox/export.pdn to the document.
.method private send(Landroid/content/ContentResolver;)V
    .locals 3
    const-string v0, "outbox/export"
    const-string v1, ".pdn"
    invoke-direct {p0, v0, v1}, Lorg/checkers/app/Transfer;->ownFile(Ljava/lang/String;Ljava/lang/String;)Ljava/io/File;
    move-result-object v1
    iput-object v1, p0, Lorg/checkers/app/Transfer;->scratch:Ljava/io/File;
    new-instance v0, Ljava/io/FileInputStream;
    invoke-direct {v0, v1}, Ljava/io/FileInputStream;-><init>(Ljava/io/File;)V

    iget-object v1, p0, Lorg/checkers/app/Transfer;->document:Landroid/net/Uri;
    # Plain "w" would leave the end of a longer file that is being replaced.
    const-string v2, "wt"
    invoke-virtual {p1, v1, v2}, Landroid/content/ContentResolver;->openOutputStream(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;
    move-result-object v1
    const v2, 0x7fffffff
    invoke-static {v0, v1, v2}, Lorg/checkers/app/Transfer;->copy(Ljava/io/InputStream;Ljava/io/OutputStream;I)V
    return-void
.end method

# Copies p0 to p1 until it ends or more than p2 bytes have passed, and closes both.
.method private static copy(Ljava/io/InputStream;Ljava/io/OutputStream;I)V
    .locals 3
    const v0, 0x10000
    new-array v0, v0, [B
    const/4 v2, 0
    :try_start
    invoke-virtual {p0, v0}, Ljava/io/InputStream;->read([B)I
    move-result v1
    if-ltz v1, :try_end
    invoke-virtual {p1, v0, v2, v1}, Ljava/io/OutputStream;->write([BII)V
    sub-int/2addr p2, v1
    if-gez p2, :try_start
    :try_end
    .catchall {:try_start .. :try_end} :failed
    invoke-virtual {p0}, Ljava/io/InputStream;->close()V
    invoke-virtual {p1}, Ljava/io/OutputStream;->close()V
    return-void

    :failed
    move-exception v0
    invoke-virtual {p0}, Ljava/io/InputStream;->close()V
    invoke-virtual {p1}, Ljava/io/OutputStream;->close()V
    throw v0
.end method

# The file named p1 + p2 in the app's internal folder.
.method private ownFile(Ljava/lang/String;Ljava/lang/String;)Ljava/io/File;
    .locals 2
    iget-object v0, p0, Lorg/checkers/app/Transfer;->activity:Lorg/checkers/app/FileActivity;
    invoke-virtual {v0}, Landroid/app/Activity;->getFilesDir()Ljava/io/File;
    move-result-object v0
    invoke-virtual {p1, p2}, Ljava/lang/String;->concat(Ljava/lang/String;)Ljava/lang/String;
    move-result-object p1
    new-instance v1, Ljava/io/File;
    invoke-direct {v1, v0, p1}, Ljava/io/File;-><init>(Ljava/io/File;Ljava/lang/String;)V
    return-object v1
.end method

.method private tidy()V
    .locals 1
    iget-object v0, p0, Lorg/checkers/app/Transfer;->scratch:Ljava/io/File;
    if-eqz v0, :done
    invoke-virtual {v0}, Ljava/io/File;->delete()Z
    :done
    return-void
.end method
