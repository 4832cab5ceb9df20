### Model-translated; not yet reviewed by a person.

web-starting = Das Brett wird aufgestellt …
web-no-script = Ponnuki braucht JavaScript. Bitte schalte es für diese Seite ein.
web-no-webassembly = Dieser Browser ist zu alt für Ponnuki, oder WebAssembly ist ausgeschaltet. Ein aktueller Chrome, Edge, Firefox oder Safari hat alles Nötige.
web-no-graphics = Dieser Browser kann das Brett nicht zeichnen, da er weder WebGPU noch WebGL 2 bietet. Schalte in seinen Einstellungen die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
web-download-failed = Ein Teil von Ponnuki konnte nicht geladen werden. Prüfe die Verbindung und versuche es noch einmal.
web-crashed = Etwas ist schiefgegangen. Jeder Zug wurde sofort gespeichert.
web-reload = Neu starten
web-other-tab = Ponnuki ist jetzt in einem anderen Tab geöffnet, mit all deinen Partien und deinem Fortschritt.
web-use-here = Hier weitermachen
web-storage-refused = Dieser Browser lässt Ponnuki nichts speichern. Partien und Fortschritt gehen beim Verlassen verloren. Du kannst sie in den Einstellungen exportieren.
web-storage-full = Der Speicher des Browsers ist voll, deine letzten Züge sind noch nicht gespeichert. Schaffe Platz oder exportiere alles in den Einstellungen.
web-dismiss = OK
web-fetching-gnugo = GNU Go wird geladen …
web-fetching-network = Das Go-Wissen des Computers wird geladen …
web-data-kept = Deine Partien und dein Fortschritt liegen nur in diesem Browser, und er hat zugesagt, sie zu behalten. Nichts wird irgendwohin gesendet.
web-data-at-risk = Deine Partien und dein Fortschritt liegen nur in diesem Browser, nichts wird irgendwohin gesendet. Bei Platzmangel darf der Browser sie löschen. Exportiere sie also ab und zu, oder installiere Ponnuki als App.
web-save-log = Protokoll für einen Fehlerbericht speichern
web-save-replaced = Beim Import ersetzte Dateien speichern
web-gnugo-licence = GNU Go ist ein eigenes Programm unter der GNU General Public License, Version 3 oder später.
web-gnugo-source = Quelltext von GNU Go
