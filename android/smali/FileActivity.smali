# An invisible activity that finds out which document to copy, has a Transfer copy it, and reports the outcome.
#
#   VIEW             "Open with": the intent's document goes to the inbox.
#   OPEN_DOCUMENT    From the game: the document that the player picks goes to the inbox.
#   CREATE_DOCUMENT  From the game: the outbox goes to the document that the player names.

.class public final Lorg/checkers/app/FileActivity;
.super Landroid/app/Activity;
.implements Ljava/lang/Runnable;

.field private volatile succeeded:Z

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 1
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V

    invoke-virtual {p0}, Lorg/checkers/app/FileActivity;->isSaving()Z
    move-result v0
    if-nez v0, :pick
    const-string v0, "android.intent.action.OPEN_DOCUMENT"
    invoke-direct {p0, v0}, Lorg/checkers/app/FileActivity;->hasAction(Ljava/lang/String;)Z
    move-result v0
    if-nez v0, :pick

    invoke-virtual {p0}, Landroid/app/Activity;->getIntent()Landroid/content/Intent;
    move-result-object v0
    invoke-direct {p0, v0}, Lorg/checkers/app/FileActivity;->transfer(Landroid/content/Intent;)V
    return-void

    :pick
    # With saved state we are being recreated, and the picker's result is on its way.
    if-nez p1, :done
    invoke-direct {p0}, Lorg/checkers/app/FileActivity;->pick()V
    :done
    return-void
.end method

# Opens the system's picker, with our own intent's action and title.
.method private pick()V
    .locals 3
    :try_start
    invoke-virtual {p0}, Landroid/app/Activity;->getIntent()Landroid/content/Intent;
    move-result-object v0
    invoke-virtual {v0}, Landroid/content/Intent;->getAction()Ljava/lang/String;
    move-result-object v2
    new-instance v1, Landroid/content/Intent;
    invoke-direct {v1, v2}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V

    const-string v2, "android.intent.extra.TITLE"
    invoke-virtual {v0, v2}, Landroid/content/Intent;->getStringExtra(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    invoke-virtual {v1, v2, v0}, Landroid/content/Intent;->putExtra(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;
    const-string v2, "android.intent.category.OPENABLE"
    invoke-virtual {v1, v2}, Landroid/content/Intent;->addCategory(Ljava/lang/String;)Landroid/content/Intent;

    const-string v2, "*/*"
    invoke-virtual {p0}, Lorg/checkers/app/FileActivity;->isSaving()Z
    move-result v0
    if-eqz v0, :typed
    # As text/plain, the picker would add ".txt" to the name.
    const-string v2, "application/octet-stream"
    :typed
    invoke-virtual {v1, v2}, Landroid/content/Intent;->setType(Ljava/lang/String;)Landroid/content/Intent;

    const/4 v0, 0
    invoke-virtual {p0, v1, v0}, Landroid/app/Activity;->startActivityForResult(Landroid/content/Intent;I)V
    :try_end
    .catch Ljava/lang/RuntimeException; {:try_start .. :try_end} :failed
    return-void

    :failed
    move-exception v0
    invoke-virtual {p0, v0}, Lorg/checkers/app/FileActivity;->fail(Ljava/lang/Throwable;)V
    return-void
.end method

.method protected onActivityResult(IILandroid/content/Intent;)V
    .locals 1
    const/4 v0, -1 # RESULT_OK
    if-ne p2, v0, :cancelled
    if-eqz p3, :cancelled
    invoke-direct {p0, p3}, Lorg/checkers/app/FileActivity;->transfer(Landroid/content/Intent;)V
    return-void

    :cancelled
    invoke-virtual {p0}, Landroid/app/Activity;->finish()V
    return-void
.end method

# Copies the intent's document on another thread: it may be coming from the network.
.method private transfer(Landroid/content/Intent;)V
    .locals 2
    invoke-virtual {p1}, Landroid/content/Intent;->getData()Landroid/net/Uri;
    move-result-object v0
    new-instance v1, Lorg/checkers/app/Transfer;
    invoke-direct {v1, p0, v0}, Lorg/checkers/app/Transfer;-><init>(Lorg/checkers/app/FileActivity;Landroid/net/Uri;)V
    invoke-virtual {v1}, Ljava/lang/Thread;->start()V
    return-void
.end method

.method succeed()V
    .locals 1
    const/4 v0, 1
    iput-boolean v0, p0, Lorg/checkers/app/FileActivity;->succeeded:Z
    invoke-virtual {p0, p0}, Landroid/app/Activity;->runOnUiThread(Ljava/lang/Runnable;)V
    return-void
.end method

.method fail(Ljava/lang/Throwable;)V
    .locals 2
    const-string v0, "Checkers"
    const-string v1, "cannot copy the file"
    invoke-static {v0, v1, p1}, Landroid/util/Log;->w(Ljava/lang/String;Ljava/lang/String;Ljava/lang/Throwable;)I
    invoke-virtual {p0, p0}, Landroid/app/Activity;->runOnUiThread(Ljava/lang/Runnable;)V
    return-void
.end method

# On the main thread: shows the outcome, and finishes.
.method public run()V
    .locals 2
    iget-boolean v1, p0, Lorg/checkers/app/FileActivity;->succeeded:Z
    invoke-virtual {p0}, Lorg/checkers/app/FileActivity;->isSaving()Z
    move-result v0
    if-nez v0, :saving

    const-string v0, "not_opened"
    if-eqz v1, :say
    invoke-direct {p0}, Lorg/checkers/app/FileActivity;->showGame()V
    goto :done

    :saving
    const-string v0, "not_saved"
    if-eqz v1, :say
    const-string v0, "saved"
    :say
    invoke-direct {p0, v0}, Lorg/checkers/app/FileActivity;->say(Ljava/lang/String;)V
    :done
    invoke-virtual {p0}, Landroid/app/Activity;->finish()V
    return-void
.end method

# Starts or resumes the game, which then looks in the inbox.
.method private showGame()V
    .locals 2
    const-string v1, "android.intent.action.MAIN"
    new-instance v0, Landroid/content/Intent;
    invoke-direct {v0, v1}, Landroid/content/Intent;-><init>(Ljava/lang/String;)V
    const-string v1, "android.app.NativeActivity"
    invoke-virtual {v0, p0, v1}, Landroid/content/Intent;->setClassName(Landroid/content/Context;Ljava/lang/String;)Landroid/content/Intent;
    invoke-virtual {p0, v0}, Landroid/app/Activity;->startActivity(Landroid/content/Intent;)V
    return-void
.end method

# Shows the string resource of this name.
.method private say(Ljava/lang/String;)V
    .locals 3
    invoke-virtual {p0}, Landroid/app/Activity;->getResources()Landroid/content/res/Resources;
    move-result-object v0
    const-string v1, "string"
    const-string v2, "org.checkers.app"
    invoke-virtual {v0, p1, v1, v2}, Landroid/content/res/Resources;->getIdentifier(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)I
    move-result v0
    const/4 v1, 1 # LENGTH_LONG
    invoke-static {p0, v0, v1}, Landroid/widget/Toast;->makeText(Landroid/content/Context;II)Landroid/widget/Toast;
    move-result-object v0
    invoke-virtual {v0}, Landroid/widget/Toast;->show()V
    return-void
.end method

.method isSaving()Z
    .locals 1
    const-string v0, "android.intent.action.CREATE_DOCUMENT"
    invoke-direct {p0, v0}, Lorg/checkers/app/FileActivity;->hasAction(Ljava/lang/String;)Z
    move-result v0
    return v0
.end method

.method private hasAction(Ljava/lang/String;)Z
    .locals 1
    invoke-virtual {p0}, Landroid/app/Activity;->getIntent()Landroid/content/Intent;
    move-result-object v0
    invoke-virtual {v0}, Landroid/content/Intent;->getAction()Ljava/lang/String;
    move-result-object v0
    invoke-virtual {p1, v0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    return v0
.end method
