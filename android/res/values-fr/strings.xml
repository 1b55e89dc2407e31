<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Dames</string>
    <string name="saved">Parties enregistrées</string>
    <string name="not_saved">Les parties n’ont pas pu être enregistrées à cet endroit</string>
    <string name="not_opened">Le fichier n’a pas pu être ouvert</string>
</resources>
