<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="background">#14181A</color>
</resources>
