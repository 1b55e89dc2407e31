<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Damas</string>
    <string name="saved">Partidas guardadas</string>
    <string name="not_saved">No se pudieron guardar las partidas ahí</string>
    <string name="not_opened">No se pudo abrir el archivo</string>
</resources>
