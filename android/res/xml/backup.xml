<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. Backup stops altogether at 25 MB, so what is big or disposable is left out. -->
<full-backup-content>
    <exclude domain="file" path="collections" />
    <exclude domain="file" path="cache" />
    <exclude domain="file" path="index.cache" />
    <exclude domain="file" path="inbox" />
    <exclude domain="file" path="outbox" />
</full-backup-content>
