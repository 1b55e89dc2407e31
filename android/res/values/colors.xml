<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Seen until the first frame: the background in ui/theme.slint. -->
    <color name="background">#F7F3EA</color>
</resources>
