<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 12 on. The cloud's rules are those of backup.xml. A move to a new device has room for collections. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="file" path="collections" />
        <exclude domain="file" path="cache" />
        <exclude domain="file" path="index.cache" />
        <exclude domain="file" path="inbox" />
        <exclude domain="file" path="outbox" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="file" path="cache" />
        <exclude domain="file" path="index.cache" />
        <exclude domain="file" path="inbox" />
        <exclude domain="file" path="outbox" />
    </device-transfer>
</data-extraction-rules>
