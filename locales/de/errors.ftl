### Model-translated; not yet reviewed by a person.

## Where a mistake is

fault-at-line = { $file }, Zeile { $line }: { $cause }
fault-in-file = { $file }: { $cause }

## Files

error-file-missing = Diese Datei fehlt.
error-file-unreadable = Die Datei lässt sich nicht lesen ({ $detail }).
error-file-too-large = Die Datei ist größer als die erlaubten 1 MB.
error-file-encoding = Das ist kein UTF-8-Text. Speichere die Datei als UTF-8.
error-newer-format = Diese Datei stammt von einer neueren Version von Ponnuki (Format { $format }). Sie bleibt unverändert.
error-disk-full = Speichern ging nicht, weil der Datenträger voll ist.
error-read-only = Speichern ging nicht, weil der Ordner schreibgeschützt ist.
error-unwritable = Speichern ging nicht ({ $detail }).
error-output = Die Ausgabe ließ sich nicht schreiben ({ $detail }).
error-output-format = Der Name muss für eine Partie auf .sgf enden, für ein Bild auf .svg oder .png.
error-game-in-use = Diese Partie wird gerade in einem anderen Fenster gespielt.
error-language-tag = Der Name dieses Ordners ist kein Sprachkürzel wie „ja“ oder „de-AT“.
error-fluent-syntax = Diese Meldung ist fehlerhaft und wurde übersprungen ({ $detail }).

## TOML

error-toml-syntax = Das ist kein gültiges TOML ({ $detail }).
error-unknown-name = „{ $name }“ ist unbekannt. Bekannt sind: { $known }
error-unknown-name-near = „{ $name }“ ist unbekannt. Meintest du „{ $meant }“?
error-missing-key = „{ $key }“ fehlt.
error-repeated-key = „{ $key }“ ist doppelt angegeben.
error-expected-text = „{ $key }“ muss Text in Anführungszeichen sein.
error-expected-number = „{ $key }“ muss eine Zahl von { $min } bis { $max } sein.
error-expected-integer = „{ $key }“ muss eine ganze Zahl von { $min } bis { $max } sein.
error-expected-boolean = „{ $key }“ muss true oder false sein.
error-expected-choice = „{ $key }“ muss einer dieser Werte sein: { $choices }
error-expected-table = „{ $key }“ muss eine Tabelle mit Schlüsseln und Werten sein.

## Boards and variants

error-size = In dieser Variante muss jede Seite des Bretts { $min } bis { $max } Punkte haben.
error-board-side = Ein Brett hat 2 bis 25 Punkte pro Seite, nicht { $side }.
error-board-points = Ein Brett hat 2 bis 625 Punkte, nicht { $count }.
error-board-line = Linie { $number } des Bretts verbindet keine zwei verschiedenen Punkte.
error-board-point = Punkt { $number } des Bretts braucht einen Ort und einen bis acht Nachbarn.
error-diagram-symbol = „{ $symbol }“ bedeutet in einem Diagramm nichts. Nimm X für Schwarz, O für Weiß und „.“ für einen leeren Punkt.
error-diagram-ragged = Diese Reihe hat { $found } Punkte, die erste aber { $expected }.
error-no-such-point = Dieses Brett hat keinen Punkt { $point }.
error-extends-itself = Diese Variante erweitert sich selbst, direkt oder über andere.

## Scripts

error-script-syntax = Das ist kein gültiges Lua ({ $detail }).
error-script-failed = Das Skript ist fehlgeschlagen: { $detail }
error-script-endless = Das Skript wurde gestoppt, weil es zu lange lief. Ist hier eine Endlosschleife?
error-script-memory = Das Skript wurde gestoppt, weil es mehr als die erlaubten 64 MB Speicher braucht.
error-script-colon = Rufe das mit Doppelpunkt auf, wie in game:stone(point).
error-script-colour = Eine Farbe ist "black" oder "white", nicht { $found }.
error-script-whole = Hier wird ein Punkt oder eine ganze Zahl gebraucht, nicht { $found }.
error-script-text = Hier wird ein Grund oder ein Name als Text gebraucht, nicht { $found }.
error-script-layer = „{ $name }“ braucht als Ebene (layer) einen Punkt, als Variable keinen.
error-script-wrong-hook = game:{ $method } ist in einem „{ $hook }“-Hook nicht erlaubt.
error-script-no-move = Ein „{ $hook }“-Hook bekommt keinen Zug übergeben.
error-script-hook-arguments = variant.{ $hook } erwartet eine Funktion. Nur bei legal, after und turn darf davor ein Filter stehen.
error-script-declared-late = Hooks, Variablen und Komi werden beim Laden des Skripts deklariert, nicht in einem Hook.
error-script-too-many = Ein Skript darf davon höchstens { $limit } haben.
error-script-unsteady = Das Skript deklariert bei jedem Laden etwas anderes.

## Saved games

error-not-our-game = Diese Partiedatei lässt sich nicht fortsetzen. Sieh sie dir an und spiele von dort aus weiter.
error-record-board = Das Brett der Partiedatei ist nicht das dieser Variante.
warning-variant-changed = Die Regeln von „{ $variant }“ haben sich seit dieser Partie geändert.
warning-variant-gone = Die Variante „{ $variant }“ ist nicht mehr da. Die Steine kannst du dir trotzdem ansehen.
warning-rules-unknown = Die Partie nennt ihre Regeln „{ $name }“. Diesen Namen kennt Ponnuki nicht; gezählt werden Gebiet und Gefangene.
warning-rules-near = Die Partie nennt ihre Regeln „{ $name }“. Am nächsten kommt in Ponnuki „{ $variant }“, deshalb kann die Zählung abweichen.
warning-variant-unfit = „{ $variant }“ hat das Brett oder die Einstellungen dieser Partie nicht mehr. Die Steine kannst du dir trotzdem ansehen.
warning-seat-gone = Der Spieler „{ $player }“ ist hier nicht eingerichtet. Ein Mensch übernimmt seine Züge.
warning-open-borders = Einige Grenzen sind noch offen. Diese Zählung ist also vielleicht nicht das Ergebnis der Partie.

## Other programs

error-gnugo-missing = GNU Go ist nicht installiert.
error-engine-command = Der Befehl ist leer, oder ein Anführungszeichen ist nicht geschlossen.
error-engine-start = { $engine } ließ sich nicht starten ({ $detail }).
error-engine-rules = { $engine } kann mit diesen Regeln oder auf diesem Brett nicht spielen. Wähle einen anderen Spieler.
error-engine-died = { $engine } läuft nicht mehr.
error-engine-died-saying = { $engine } läuft nicht mehr. Letzte Meldung: { $detail }
error-engine-silent = { $engine } antwortet seit { $seconds } Sekunden nicht.
error-engine-babbles = Die Antwort von { $engine } war länger als die erlaubten 1 MB.
error-engine-unreadable = { $engine } hat eine Analyse geschickt, die sich nicht lesen lässt.
error-engine-refused = { $engine } hat den Befehl „{ $command }“ abgelehnt ({ $detail }).
error-engine-illegal = { $engine } hat „{ $answer }“ geantwortet. Das ist kein erlaubter Zug.
error-computer-refused = Die Regeln haben den Zug des Computers abgelehnt. { $reason }
error-stopped = Der Vorgang wurde gestoppt.

## The window

error-no-display = Es gibt kein Display für das Fenster: Weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt. Starte Ponnuki auf einem Desktop, verbinde dich mit „ssh -X“ oder starte es unter „xvfb-run“. Befehle wie „ponnuki gtp“ brauchen kein Display.
error-no-adapter = Es wurde kein Grafikadapter gefunden ({ $detail }). Nötig ist ein Vulkan-Treiber; der von Mesa läuft auch ohne Grafikkarte.
error-window-failed = Das Fenster ließ sich nicht öffnen ({ $detail }). Prüfe, ob das Display läuft und seine Bibliotheken installiert sind.
error-no-window = Diese Ausgabe von Ponnuki wurde ohne Fenster gebaut.
install-with = Zum Installieren führe aus: { $command }
install-gnugo-by-hand = Hole es von https://www.gnu.org/software/gnugo/ und lege es in deinen PATH, oder setze PONNUKI_GNUGO auf seinen Pfad.
install-driver-by-hand = Installiere oder aktualisiere den Grafiktreiber deines Systems.
error-agent-silent = { $engine } hat keine output.txt geschrieben.
error-agent-colour = In der ersten Zeile muss 1 für Schwarz oder 2 für Weiß stehen.
error-agent-row = Diese Zeile muss aus { $width } Ziffern bestehen, jede 0, 1 oder 2.
error-agent-lines = Die Datei muss { $count } Zeilen haben: eine Farbe und dann zwei Bretter.
