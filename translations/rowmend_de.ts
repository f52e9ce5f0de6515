<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>rowmend::AlertsDialog</name>
    <message>
        <source>Alert settings</source>
        <translation>Alarmeinstellungen</translation>
    </message>
    <message>
        <source>Show a &amp;notification on this desktop</source>
        <translation>&amp;Benachrichtigung auf diesem Desktop anzeigen</translation>
    </message>
    <message>
        <source>Addresses, with commas between</source>
        <translation>Adressen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>&amp;Mail server</source>
        <translation>&amp;Mailserver</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>Ben&amp;utzer</translation>
    </message>
    <message>
        <source>If the server asks for one</source>
        <translation>Falls der Server einen verlangt</translation>
    </message>
    <message>
        <source>&amp;Certificate file</source>
        <translation>&amp;Zertifikatsdatei</translation>
    </message>
    <message>
        <source>Only where the system does not trust the server</source>
        <translation>Nur wenn das System dem Server nicht vertraut</translation>
    </message>
    <message>
        <source>Send &amp;a test</source>
        <translation>&amp;Test senden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Where alerts go</source>
        <translation>Wohin Alarme gehen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Senden…</translation>
    </message>
    <message>
        <source>Fill in at least one way first.</source>
        <translation>Füllen Sie zuerst mindestens einen Weg aus.</translation>
    </message>
    <message>
        <source>E-mail &amp;to</source>
        <translation>E-Mail &amp;an</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>&amp;Or password from</source>
        <translation>&amp;Oder Passwort aus</translation>
    </message>
    <message>
        <source>An environment variable, such as MAIL_PASSWORD</source>
        <translation>Eine Umgebungsvariable, etwa MAIL_PASSWORD</translation>
    </message>
    <message>
        <source>&amp;Webhook address from</source>
        <translation>&amp;Webhook-Adresse aus</translation>
    </message>
    <message>
        <source>An environment variable, such as SLACK_WEBHOOK</source>
        <translation>Eine Umgebungsvariable, etwa SLACK_WEBHOOK</translation>
    </message>
    <message>
        <source>E-mail through &amp;Snowflake</source>
        <translation>E-Mail über Snow&amp;flake</translation>
    </message>
    <message>
        <source>The destination that is to send it</source>
        <translation>Das Ziel, das sie senden soll</translation>
    </message>
    <message>
        <source>Snowflake e-mail &amp;integration</source>
        <translation>E-Mail-&amp;Integration in Snowflake</translation>
    </message>
    <message>
        <source>As your Snowflake administrator named it</source>
        <translation>Wie Ihre Snowflake-Administration sie benannt hat</translation>
    </message>
    <message>
        <source>Each alert goes once in every way that you fill in. Passwords and webhook addresses are never written to a file.</source>
        <translation>Jeder Alarm geht einmal über jeden Weg, den Sie ausfüllen. Passwörter und Webhook-Adressen werden nie in eine Datei geschrieben.</translation>
    </message>
    <message>
        <source>In the system keychain. Type here to change it.</source>
        <translation>Im Schlüsselbund. Zum Ändern hier tippen.</translation>
    </message>
    <message>
        <source>It will be kept in the system keychain</source>
        <translation>Es wird im Schlüsselbund des Systems abgelegt</translation>
    </message>
</context>
<context>
    <name>rowmend::AlignedView</name>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>%1 · column %2, %3</source>
        <translation>%1 · Spalte %2, %3</translation>
    </message>
    <message>
        <source>Raw lines beside the healed table</source>
        <translation>Rohzeilen neben der reparierten Tabelle</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Raw line: %1</source>
        <translation>Rohzeile: %1</translation>
    </message>
</context>
<context>
    <name>rowmend::AnswerPreviews</name>
    <message>
        <source>Reading the file with this answer…</source>
        <translation>Die Datei wird mit dieser Antwort gelesen…</translation>
    </message>
    <message>
        <source>This answer has no preview: %1</source>
        <translation>Für diese Antwort gibt es keine Vorschau: %1</translation>
    </message>
</context>
<context>
    <name>rowmend::AuditFilters</name>
    <message>
        <source>Range of days</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Feed</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Letzter Tag</numerusform>
            <numerusform>Letzte %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Custom range</source>
        <translation>Eigener Zeitraum</translation>
    </message>
    <message>
        <source>All feeds</source>
        <translation>Alle Feeds</translation>
    </message>
    <message>
        <source>All destinations</source>
        <translation>Alle Ziele</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A filter and its value.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
</context>
<context>
    <name>rowmend::AuditOverview</name>
    <message>
        <source>More damage than usual</source>
        <translation>Mehr Schäden als üblich</translation>
    </message>
    <message>
        <source>Counts do not add up</source>
        <translation>Zahlen gehen nicht auf</translation>
    </message>
    <message>
        <source>raw lines</source>
        <translation>Rohzeilen</translation>
    </message>
    <message>
        <source>records out</source>
        <translation>Sätze ausgegeben</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>Only of the files that were delivered</source>
        <translation>Nur aus den Dateien, die geliefert wurden</translation>
    </message>
    <message>
        <source>Files whose latest run did not deliver, or held records back</source>
        <translation>Dateien, deren letzter Lauf nicht geliefert oder Datensätze zurückgehalten hat</translation>
    </message>
    <message>
        <source>Show only these</source>
        <translation>Nur diese anzeigen</translation>
    </message>
    <message>
        <source>Open that run</source>
        <translation>Diesen Lauf öffnen</translation>
    </message>
    <message>
        <source>Drag or scroll to zoom</source>
        <translation>Zum Zoomen ziehen oder scrollen</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Raw versus healed, by file</source>
        <translation>Roh und repariert, je Datei</translation>
    </message>
    <message>
        <source>Damage rate of each file</source>
        <translation>Schadensquote jeder Datei</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Je Datei</translation>
    </message>
    <message>
        <source>Damage rate</source>
        <translation>Schadensquote</translation>
    </message>
    <message>
        <source>Damage by column</source>
        <translation>Schäden nach Spalte</translation>
    </message>
    <message>
        <source>By column</source>
        <translation>Nach Spalte</translation>
    </message>
    <message>
        <source>Click a bar to filter; double-click a run for its decisions</source>
        <translation>Klick auf einen Balken filtert; Doppelklick auf einen Lauf zeigt seine Entscheidungen</translation>
    </message>
    <message>
        <source>Double-click a feed to see only its files</source>
        <translation>Doppelklick auf einen Feed zeigt nur dessen Dateien</translation>
    </message>
    <message numerus="yes">
        <source>file(s)</source>
        <translation>
            <numerusform>Datei</numerusform>
            <numerusform>Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>healed (%1)</source>
        <translation>repariert (%1)</translation>
    </message>
    <message numerus="yes">
        <source>need(s) attention</source>
        <translation>
            <numerusform>zu klären</numerusform>
            <numerusform>zu klären</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The counts of %Ln run(s) do not add up.</source>
        <translation>
            <numerusform>Die Zahlen von %Ln Lauf gehen nicht auf.</numerusform>
            <numerusform>Die Zahlen von %Ln Läufen gehen nicht auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feed(s)</source>
        <translation>
            <numerusform>%Ln Feed</numerusform>
            <numerusform>%Ln Feeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln getting worse</source>
        <translation>
            <numerusform>%1, %Ln wird schlechter</numerusform>
            <numerusform>%1, %Ln werden schlechter</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::AuditPage</name>
    <message>
        <source>Show all runs</source>
        <translation>Alle Läufe anzeigen</translation>
    </message>
    <message>
        <source>Reading the runs…</source>
        <translation>Läufe werden gelesen…</translation>
    </message>
    <message>
        <source>The audit cannot be read</source>
        <translation>Das Audit ist nicht lesbar</translation>
    </message>
    <message>
        <source>Nothing has been pushed yet</source>
        <translation>Noch wurde nichts übertragen</translation>
    </message>
    <message>
        <source>Every push is recorded here, a failed one too: what came in, what was healed or held back, and who approved it. Open a file under Review, and choose Approve and push.</source>
        <translation>Jede Übertragung wird hier festgehalten, auch eine fehlgeschlagene: was ankam, was repariert oder zurückgehalten wurde und wer sie freigab. Öffnen Sie unter „Prüfen“ eine Datei und wählen Sie „Freigeben und übertragen“.</translation>
    </message>
    <message>
        <source>No run matches these filters</source>
        <translation>Kein Lauf passt zu diesen Filtern</translation>
    </message>
    <message numerus="yes">
        <source>The audit holds %Ln run(s).</source>
        <translation>
            <numerusform>Das Audit enthält %Ln Lauf.</numerusform>
            <numerusform>Das Audit enthält %Ln Läufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whose runs</source>
        <translation>Herkunft der Läufe</translation>
    </message>
    <message>
        <source>This workspace</source>
        <translation>Dieser Arbeitsbereich</translation>
    </message>
    <message>
        <source>Shared log of %1</source>
        <translation>Gemeinsames Protokoll von %1</translation>
    </message>
</context>
<context>
    <name>rowmend::CauseList</name>
    <message>
        <source>%1 to review</source>
        <translation>%1 zu prüfen</translation>
    </message>
    <message>
        <source>%1 quarantined</source>
        <translation>%1 in Quarantäne</translation>
    </message>
    <message>
        <source>%1 healed</source>
        <translation>%1 repariert</translation>
    </message>
    <message>
        <source>Go to these records, one after another</source>
        <translation>Diese Datensätze nacheinander ansteuern</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Load each as its likeliest reading. One Undo takes them all back.</source>
        <translation>Jeden in seiner wahrscheinlichsten Lesart laden. Ein einziges „Rückgängig“ nimmt alle zurück.</translation>
    </message>
    <message>
        <source>Keep them out of the load. One Undo takes them all back.</source>
        <translation>Diese Datensätze nicht laden. Ein einziges „Rückgängig“ nimmt alle zurück.</translation>
    </message>
    <message>
        <source>Take back your decisions on them, and let Rowmend’s stand</source>
        <translation>Ihre Entscheidungen dazu zurücknehmen und die von Rowmend gelten lassen</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Accept all %1</source>
        <translation>Alle %1 annehmen</translation>
    </message>
    <message>
        <source>Quarantine all %1</source>
        <translation>Alle %1 in Quarantäne</translation>
    </message>
</context>
<context>
    <name>rowmend::ChannelsView</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Committed offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Parsed</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Inserted</source>
        <translation>Eingefügt</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Last error</source>
        <translation>Letzter Fehler</translation>
    </message>
    <message>
        <source>Another writer’s channel</source>
        <translation>Kanal eines anderen Senders</translation>
    </message>
    <message>
        <source>Asking Snowflake…</source>
        <translation>Snowflake wird abgefragt…</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unvollendet</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Rows rejected</source>
        <translation>Zeilen abgelehnt</translation>
    </message>
    <message>
        <source>This workspace has streamed nothing to this table. To see another writer’s channel, type its name above and press Enter.</source>
        <translation>Dieser Arbeitsbereich hat nichts in diese Tabelle gestreamt. Um den Kanal eines anderen Senders zu sehen, geben Sie oben seinen Namen ein und drücken Sie die Eingabetaste.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to recover</source>
        <translation>
            <numerusform>%Ln gestört</numerusform>
            <numerusform>%Ln gestört</numerusform>
        </translation>
    </message>
    <message>
        <source>Resu&amp;me</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Re&amp;open…</source>
        <translation>&amp;Neu öffnen…</translation>
    </message>
    <message>
        <source>Sending the rest…</source>
        <translation>Der Rest wird gesendet…</translation>
    </message>
    <message>
        <source>Reopen channel</source>
        <translation>Kanal neu öffnen</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>&amp;Neu öffnen</translation>
    </message>
    <message>
        <source>Snowflake’s status: %1.</source>
        <translation>Status laut Snowflake: %1.</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnChart</name>
    <message numerus="yes">
        <source>%1: %Ln record(s)</source>
        <extracomment>%1 is a value or a range of values.</extracomment>
        <translation>
            <numerusform>%1: %Ln Datensatz</numerusform>
            <numerusform>%1: %Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>tallest: %1</source>
        <translation>Maximum: %1</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnMessages</name>
    <message>
        <source>Integer</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Decimal</source>
        <translation>Dezimal</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>Gleitkomma</translation>
    </message>
    <message>
        <source>Boolean</source>
        <translation>Boolesch</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>Zeitstempel</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1, required</source>
        <extracomment>%1 is a type, such as &quot;Date&quot;.</extracomment>
        <translation>%1, Pflichtfeld</translation>
    </message>
    <message>
        <source>Text (codes)</source>
        <translation>Text (Codes)</translation>
    </message>
    <message>
        <source>It has no values.</source>
        <translation>Die Spalte hat keine Werte.</translation>
    </message>
    <message numerus="yes">
        <source>All but %Ln value(s) fit the type %1.</source>
        <translation>
            <numerusform>Bis auf %Ln Wert passen alle zum Typ %1.</numerusform>
            <numerusform>Bis auf %Ln Werte passen alle zum Typ %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every value fits the type %1.</source>
        <translation>Jeder Wert passt zum Typ %1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>By value</source>
        <translation>Nach Wert</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>By date</source>
        <translation>Nach Datum</translation>
    </message>
    <message>
        <source>By length in characters</source>
        <translation>Nach Länge in Zeichen</translation>
    </message>
    <message>
        <source>%1 to below %2</source>
        <translation>%1 bis unter %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Text: as numbers, these codes could lose digits.</source>
        <translation>Text: Als Zahlen könnten diese Codes Ziffern verlieren.</translation>
    </message>
    <message>
        <source>Text.</source>
        <translation>Text.</translation>
    </message>
    <message>
        <source>Its values can be read in two ways.</source>
        <translation>Die Werte lassen sich auf zwei Arten lesen.</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnModel</name>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Distribution</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Loads as</source>
        <translation>Laden als</translation>
    </message>
    <message>
        <source>Before the push</source>
        <translation>Vorabprüfung</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Name is taken</source>
        <translation>Name vergeben</translation>
    </message>
    <message>
        <source>Not in the table</source>
        <translation>Nicht in der Tabelle</translation>
    </message>
    <message>
        <source>%1 rejected</source>
        <translation>%1 abgelehnt</translation>
    </message>
    <message>
        <source>Not in the recipe</source>
        <translation>Nicht im Rezept</translation>
    </message>
    <message>
        <source>All fit</source>
        <translation>Alle passen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung…</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Sum or range</source>
        <translation>Summe oder Bereich</translation>
    </message>
    <message>
        <source>checked as %1</source>
        <extracomment>%1 is a type, such as &quot;Date&quot;.</extracomment>
        <translation>geprüft als %1</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Needs an answer</source>
        <translation>Antwort nötig</translation>
    </message>
    <message>
        <source>Will be added</source>
        <translation>Wird hinzugefügt</translation>
    </message>
    <message>
        <source>Will be widened</source>
        <translation>Wird erweitert</translation>
    </message>
    <message>
        <source>Similar spellings</source>
        <translation>Ähnlich geschrieben</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnNotices</name>
    <message>
        <source>Add the new columns</source>
        <translation>Neue Spalten hinzufügen</translation>
    </message>
    <message>
        <source>%1 Which is right?</source>
        <translation>%1 Was ist richtig?</translation>
    </message>
    <message>
        <source>The file’s columns differ from those of table %1 (%2). A push will ask before it leaves them empty.</source>
        <translation>Die Spalten der Datei weichen von denen der Tabelle %1 ab (%2). Die Übertragung fragt nach, bevor sie Spalten leer lässt.</translation>
    </message>
    <message>
        <source>The file’s columns differ from those of table %1 (%2). Add the new ones to the table, map them, or leave them out.</source>
        <translation>Die Spalten der Datei weichen von denen der Tabelle %1 ab (%2). Fügen Sie die neuen der Tabelle hinzu, ordnen Sie sie zu oder lassen Sie sie aus.</translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnsPage</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Reading the columns</source>
        <translation>Spalten werden gelesen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>Keine Datei geöffnet</translation>
    </message>
    <message>
        <source>Open a file to see what its columns hold, and what a table would reject.</source>
        <translation>Öffnen Sie eine Datei, um zu sehen, was ihre Spalten enthalten und was eine Tabelle ablehnen würde.</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>Its columns are shown as soon as it is inspected.</source>
        <translation>Die Spalten erscheinen, sobald die Datei analysiert ist.</translation>
    </message>
    <message>
        <source>Its inspection was cancelled. Reload it to see its columns.</source>
        <translation>Die Analyse wurde abgebrochen. Laden Sie die Datei neu, um ihre Spalten zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) would be rejected</source>
        <translation>
            <numerusform>%Ln Datensatz würde abgelehnt</numerusform>
            <numerusform>%Ln Datensätze würden abgelehnt</numerusform>
        </translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>Existing table</source>
        <translation>Vorhandene Tabelle</translation>
    </message>
    <message>
        <source>Staged to %1</source>
        <translation>Bereitstellung in %1</translation>
    </message>
    <message>
        <source>Find a column</source>
        <translation>Spalte suchen</translation>
    </message>
    <message>
        <source>Load all as te&amp;xt</source>
        <translation>Alles als Te&amp;xt laden</translation>
    </message>
    <message>
        <source>Use the pr&amp;oposed types</source>
        <translation>Typ&amp;vorschläge nutzen</translation>
    </message>
    <message>
        <source>Convert dates, numbers and yes or no, so that the table can sum and sort them</source>
        <translation>Datumswerte, Zahlen und Ja/Nein umwandeln, damit die Tabelle sie summieren und sortieren kann</translation>
    </message>
    <message>
        <source>Stop converting values, except for columns that have a type in the table</source>
        <translation>Werte nicht mehr umwandeln, außer in Spalten, die in der Tabelle einen Typ haben</translation>
    </message>
</context>
<context>
    <name>rowmend::ComparedModel</name>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>no column</source>
        <translation>keine Spalte</translation>
    </message>
    <message>
        <source>no field of its own</source>
        <translation>kein eigenes Feld</translation>
    </message>
</context>
<context>
    <name>rowmend::ConnectionField</name>
    <message>
        <source>ODBC connection string</source>
        <translation>ODBC-Verbindungszeichenfolge</translation>
    </message>
    <message>
        <source>None: only stage the files</source>
        <translation>Ohne: Dateien nur bereitstellen</translation>
    </message>
    <message>
        <source>As in the connection string</source>
        <translation>Wie in der Verbindungszeichenfolge</translation>
    </message>
    <message>
        <source>Key pair</source>
        <translation>Schlüsselpaar</translation>
    </message>
    <message>
        <source>Access token</source>
        <translation>Zugriffstoken</translation>
    </message>
    <message>
        <source>Browser (single sign-on)</source>
        <translation>Browser (Single Sign-on)</translation>
    </message>
    <message>
        <source>Pick a driver or a data source above, or type KEY=value;KEY=value.</source>
        <translation>Wählen Sie oben einen Treiber oder eine Datenquelle oder geben Sie KEY=value;KEY=value ein.</translation>
    </message>
    <message>
        <source>&amp;Warehouse</source>
        <translation>&amp;Warehouse</translation>
    </message>
    <message>
        <source>&amp;Login</source>
        <translation>&amp;Anmeldung</translation>
    </message>
    <message>
        <source>&amp;Connection</source>
        <translation>Ver&amp;bindung</translation>
    </message>
    <message>
        <source>Driver: %1</source>
        <translation>Treiber: %1</translation>
    </message>
    <message>
        <source>Data source: %1</source>
        <translation>Datenquelle: %1</translation>
    </message>
    <message>
        <source>Password with a second factor</source>
        <translation>Passwort mit zweitem Faktor</translation>
    </message>
    <message>
        <source>Password alone (trial accounts)</source>
        <translation>Nur Passwort (Testkonten)</translation>
    </message>
</context>
<context>
    <name>rowmend::Copying</name>
    <message>
        <source>Nothing copied: the limit is %1 rows and %2 MiB. Select less, or save the healed file.</source>
        <translation>Nichts kopiert: Die Grenze liegt bei %1 Zeilen und %2 MiB. Wählen Sie weniger aus oder speichern Sie die reparierte Datei.</translation>
    </message>
    <message>
        <source>Nothing copied: no record comes of these lines. Copy the raw lines instead.</source>
        <translation>Nichts kopiert: Diese Zeilen ergeben keinen Datensatz. Kopieren Sie stattdessen die Rohzeilen.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz kopiert</numerusform>
            <numerusform>%Ln Datensätze kopiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln raw line(s)</source>
        <translation>
            <numerusform>%Ln Rohzeile kopiert</numerusform>
            <numerusform>%Ln Rohzeilen kopiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s)</source>
        <translation>
            <numerusform>%Ln Zelle kopiert</numerusform>
            <numerusform>%Ln Zellen kopiert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with an apostrophe before what would paste as a formula</source>
        <translation>%1, mit Apostroph vor allem, was als Formel eingefügt würde</translation>
    </message>
</context>
<context>
    <name>rowmend::CostDialog</name>
    <message>
        <source>Snowpipe or COPY</source>
        <translation>Snowpipe oder COPY</translation>
    </message>
    <message>
        <source>&amp;GB a day, uncompressed</source>
        <translation>&amp;GB pro Tag, unkomprimiert</translation>
    </message>
    <message>
        <source>COPY &amp;runs a day</source>
        <translation>COPY-&amp;Läufe pro Tag</translation>
    </message>
    <message>
        <source>&amp;Seconds a run</source>
        <translation>&amp;Sekunden pro Lauf</translation>
    </message>
    <message>
        <source>Seconds to &amp;auto-suspend</source>
        <translation>Sekunden bis &amp;Auto-Suspend</translation>
    </message>
    <message>
        <source>&amp;Warehouse credits an hour</source>
        <translation>&amp;Warehouse-Credits pro Stunde</translation>
    </message>
    <message>
        <source>Snow&amp;pipe credits a GB</source>
        <translation>Snow&amp;pipe-Credits pro GB</translation>
    </message>
    <message>
        <source>The volume is an example: the audit has no delivery in the last 30 days.</source>
        <translation>Das Volumen ist ein Beispiel: Das Audit enthält keine Lieferung aus den letzten 30 Tagen.</translation>
    </message>
    <message>
        <source>Credits a day</source>
        <translation>Credits pro Tag</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>What loading costs</source>
        <translation>Was das Laden kostet</translation>
    </message>
    <message>
        <source>The volume is that of the audit’s last 30 days.</source>
        <translation>Das Volumen entspricht den letzten 30 Tagen im Audit.</translation>
    </message>
    <message>
        <source>Give a number in each field, none below zero, and a price for Snowpipe.</source>
        <translation>Geben Sie in jedes Feld eine Zahl ein, keine unter null, und einen Preis für Snowpipe.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rowmend::CountsStrip</name>
    <message>
        <source>Header: %1
Clean: %2
Healed: %3
To review: %4
Quarantined: %5
Dropped: %6
Raw lines in all: %7</source>
        <translation>Kopfzeile: %1
Intakt: %2
Repariert: %3
Zu prüfen: %4
In Quarantäne: %5
Verworfen: %6
Rohzeilen insgesamt: %7</translation>
    </message>
    <message>
        <source>raw lines</source>
        <translation>Rohzeilen</translation>
    </message>
    <message>
        <source>records out</source>
        <translation>Sätze ausgegeben</translation>
    </message>
    <message>
        <source>healed</source>
        <translation>repariert</translation>
    </message>
    <message>
        <source>to review</source>
        <translation>zu prüfen</translation>
    </message>
    <message>
        <source>quarantined</source>
        <translation>in Quarantäne</translation>
    </message>
    <message>
        <source>Still inspecting…</source>
        <translation>Analyse läuft noch…</translation>
    </message>
    <message>
        <source>✓ Every line accounted for</source>
        <translation>✓ Jede Zeile erfasst</translation>
    </message>
    <message>
        <source>The lines do not add up</source>
        <translation>Zeilenzahlen gehen nicht auf</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Preview of the file’s start</source>
        <translation>Vorschau des Dateianfangs</translation>
    </message>
    <message>
        <source>The file is incomplete</source>
        <translation>Die Datei ist unvollständig</translation>
    </message>
    <message>
        <source>✓ Every line accounted for, and the total agrees</source>
        <translation>✓ Jede Zeile erfasst, und die Summe stimmt</translation>
    </message>
</context>
<context>
    <name>rowmend::DamagedColumnsChart</name>
    <message>
        <source>No damage was traced to a column</source>
        <translation>Kein Schaden ließ sich einer Spalte zuordnen</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln finding(s)</source>
        <translation>
            <numerusform>%1: %Ln Befund</numerusform>
            <numerusform>%1: %Ln Befunde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::DaySpan</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>d MMM yyyy HH:mm</source>
        <translation>d. MMM yyyy HH:mm</translation>
    </message>
</context>
<context>
    <name>rowmend::DaysChart</name>
    <message>
        <source>No new files</source>
        <translation>Keine neuen Dateien</translation>
    </message>
    <message>
        <source>Files: %1
Raw lines: %2
Records out: %3
Healed: %4 (%5)
Held back: %6</source>
        <translation>Dateien: %1
Rohzeilen: %2
Ausgegebene Datensätze: %3
Repariert: %4 (%5)
Zurückgehalten: %6</translation>
    </message>
    <message>
        <source>raw lines</source>
        <translation>Rohzeilen</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>yyyy</source>
        <translation>yyyy</translation>
    </message>
    <message>
        <source>Raw versus healed</source>
        <translation>Roh und repariert</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>sauber</translation>
    </message>
    <message>
        <source>healed</source>
        <translation>repariert</translation>
    </message>
</context>
<context>
    <name>rowmend::Decider</name>
    <message>
        <source>%1, in the column %2</source>
        <translation>%1, in der Spalte %2</translation>
    </message>
    <message>
        <source>Each of them will load as its likeliest reading. One Undo takes them all back.</source>
        <translation>Jeder wird in seiner wahrscheinlichsten Lesart geladen. Ein einziges „Rückgängig“ nimmt alle zurück.</translation>
    </message>
    <message>
        <source>Accept all like this</source>
        <translation>Alle dieser Art annehmen</translation>
    </message>
    <message numerus="yes">
        <source>Accept %Ln suggestion(s)?</source>
        <translation>
            <numerusform>%Ln Vorschlag annehmen?</numerusform>
            <numerusform>%Ln Vorschläge annehmen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Alle annehmen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>rowmend::DecisionCard</name>
    <message>
        <source>over 99% likely</source>
        <translation>über 99&#xa0;% sicher</translation>
    </message>
    <message>
        <source>under 1% likely</source>
        <translation>unter 1&#xa0;% sicher</translation>
    </message>
    <message>
        <source>%L1% likely</source>
        <translation>%L1&#xa0;% sicher</translation>
    </message>
    <message>
        <source>You can decide once the whole file is inspected</source>
        <translation>Sie können entscheiden, sobald die ganze Datei analysiert ist</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Join, split, drop</source>
        <translation>Zeilen ändern</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Record view</source>
        <translation>Satzansicht</translation>
    </message>
    <message>
        <source>Accept all %1 like this</source>
        <translation>Alle %1 annehmen</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Line %1 names the columns.</source>
        <translation>Zeile %1 benennt die Spalten.</translation>
    </message>
    <message>
        <source>The record on line %1 loads as it came.</source>
        <translation>Der Datensatz in Zeile %1 wird unverändert geladen.</translation>
    </message>
    <message>
        <source>Select a line, or go to the next finding.</source>
        <translation>Wählen Sie eine Zeile oder gehen Sie zum nächsten Befund.</translation>
    </message>
    <message>
        <source>Nothing is wrong with this file: every record loads as it came.</source>
        <translation>Diese Datei ist in Ordnung: Jeder Datensatz wird unverändert geladen.</translation>
    </message>
    <message>
        <source>Nothing is wrong so far.</source>
        <translation>Bisher ist alles in Ordnung.</translation>
    </message>
    <message>
        <source>Choose the header’s lines…</source>
        <translation>Kopfzeilen wählen…</translation>
    </message>
    <message>
        <source>Take the names from other lines, or put these back among the records</source>
        <translation>Die Namen aus anderen Zeilen nehmen oder diese wieder zu Datensätzen machen</translation>
    </message>
    <message>
        <source>Nothing to do here, unless you disagree</source>
        <translation>Nichts zu tun, wenn Sie zustimmen</translation>
    </message>
    <message>
        <source>All %1 of this kind</source>
        <translation>Alle %1 dieser Art</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>The value in %1 does not convert. Edit it, or change the column’s type.</source>
        <translation>Der Wert in %1 lässt sich nicht umwandeln. Bearbeiten Sie ihn, oder ändern Sie den Typ der Spalte.</translation>
    </message>
    <message>
        <source>Select a row to edit it.</source>
        <translation>Wählen Sie eine Zeile, um sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>No line is damaged. The Columns page shows whether every value converts.</source>
        <translation>Keine Zeile ist beschädigt. Die Seite „Spalten“ zeigt, ob sich jeder Wert umwandeln lässt.</translation>
    </message>
    <message>
        <source>No line is damaged, but the file is incomplete.</source>
        <translation>Keine Zeile ist beschädigt, aber die Datei ist unvollständig.</translation>
    </message>
</context>
<context>
    <name>rowmend::DeliveriesCard</name>
    <message>
        <source>Deliveries</source>
        <translation>Lieferungen</translation>
    </message>
    <message>
        <source>&amp;Withdraw…</source>
        <translation>Z&amp;urückziehen…</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>Rowmend has delivered nothing to this table.</source>
        <translation>Rowmend hat nichts an diese Tabelle geliefert.</translation>
    </message>
    <message>
        <source>Its rows do not say which delivery they came with, so it cannot be withdrawn</source>
        <translation>Die Zeilen nennen ihre Lieferung nicht, daher lässt sie sich nicht zurückziehen</translation>
    </message>
    <message>
        <source>Delete the chosen delivery’s rows from the table</source>
        <translation>Die Zeilen der gewählten Lieferung aus der Tabelle löschen</translation>
    </message>
    <message>
        <source>On its way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Dr&amp;op the empty table…</source>
        <translation>Leere Tabelle &amp;löschen…</translation>
    </message>
</context>
<context>
    <name>rowmend::DestinationChoice</name>
    <message>
        <source>Destinations…</source>
        <translation>Ziele…</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>rowmend::DestinationForm</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>S3, or a compatible store</source>
        <translation>S3 oder kompatibler Speicher</translation>
    </message>
    <message>
        <source>Snowflake stage</source>
        <translation>Snowflake-Stage</translation>
    </message>
    <message>
        <source>Sta&amp;ge</source>
        <translation>Sta&amp;ge</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>L&amp;ocation</source>
        <translation>&amp;Ort</translation>
    </message>
    <message>
        <source>From the AWS settings</source>
        <translation>Aus den AWS-Einstellungen</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>Only for other stores than AWS: https://host:port</source>
        <translation>Nur für andere Speicher als AWS: https://host:port</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>External stage</source>
        <translation>Externe Stage</translation>
    </message>
    <message>
        <source>Snowflake’s name for this location: @DB.SCHEMA.STAGE</source>
        <translation>Name dieses Orts in Snowflake: @DB.SCHEMA.STAGE</translation>
    </message>
    <message>
        <source>The password, the token or the key’s passphrase. It is never written to a file.</source>
        <translation>Das Passwort, das Token oder die Passphrase des Schlüssels. Wird nie in eine Datei geschrieben.</translation>
    </message>
    <message>
        <source>None is needed</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>From an environment variable</source>
        <translation>Aus einer Umgebungsvariablen</translation>
    </message>
    <message>
        <source>In the system keychain</source>
        <translation>Im Schlüsselbund des Systems</translation>
    </message>
    <message>
        <source>From a variable, or else the keychain</source>
        <translation>Aus Variable, sonst Schlüsselbund</translation>
    </message>
    <message>
        <source>S&amp;ecret</source>
        <translation>Se&amp;cret</translation>
    </message>
    <message>
        <source>&amp;Variable</source>
        <translation>&amp;Variable</translation>
    </message>
    <message>
        <source>For the &amp;keychain</source>
        <translation>&amp;Für Schlüsselbund</translation>
    </message>
    <message>
        <source>Add columns for the file, line and delivery</source>
        <translation>Spalten für Datei, Zeile und Lieferung ergänzen</translation>
    </message>
    <message>
        <source>Add nothing: loads cannot be withdrawn</source>
        <translation>Nichts ergänzen: kein Zurückziehen möglich</translation>
    </message>
    <message>
        <source>&amp;Provenance</source>
        <translation>Her&amp;kunft</translation>
    </message>
    <message>
        <source>S&amp;hare the audit in the table pipeline_audit_log</source>
        <translation>Au&amp;dit in der Tabelle pipeline_audit_log teilen</translation>
    </message>
    <message>
        <source>Stage folder</source>
        <translation>Stage-Ordner</translation>
    </message>
    <message>
        <source>Leave it empty to keep the stored one</source>
        <translation>Leer lassen, um das gespeicherte zu behalten</translation>
    </message>
    <message>
        <source>Password, token or passphrase</source>
        <translation>Passwort, Token oder Passphrase</translation>
    </message>
    <message>
        <source>Add Snowflake’s file name and load time</source>
        <translation>Dateiname und Ladezeit von Snowflake ergänzen</translation>
    </message>
    <message>
        <source>Forever</source>
        <translation>Für immer</translation>
    </message>
    <message>
        <source>Streaming needs none</source>
        <translation>Für Streaming nicht nötig</translation>
    </message>
    <message>
        <source>Allow this endpoint although it is not encrypted</source>
        <translation>Diesen Endpunkt erlauben, obwohl er unverschlüsselt ist</translation>
    </message>
    <message>
        <source>KMS key</source>
        <translation>KMS-Schlüssel</translation>
    </message>
    <message>
        <source>Only where the bucket demands one</source>
        <translation>Nur wenn der Bucket einen verlangt</translation>
    </message>
    <message>
        <source>An environment variable, such as DW_PASSWORD</source>
        <translation>Eine Umgebungsvariable, etwa DW_PASSWORD</translation>
    </message>
    <message>
        <source>Days to keep staged files</source>
        <translation>Tage in der Stage</translation>
    </message>
    <message>
        <source>After that many days, files that have loaded are deleted from the stage. The record of their deliveries stays.</source>
        <translation>Geladene Dateien werden danach aus der Stage gelöscht. Der Nachweis ihrer Lieferungen bleibt.</translation>
    </message>
</context>
<context>
    <name>rowmend::DestinationsDialog</name>
    <message>
        <source>Destinations</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>Verbindung &amp;testen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Where files are staged and loaded</source>
        <translation>Wo Dateien bereitgestellt und geladen werden</translation>
    </message>
    <message>
        <source>The destinations cannot be read</source>
        <translation>Die Ziele sind nicht lesbar</translation>
    </message>
    <message>
        <source>Mend %1 in a text editor. It is left as it is.</source>
        <translation>Korrigieren Sie %1 in einem Texteditor. Die Datei bleibt unangetastet.</translation>
    </message>
    <message>
        <source>Settings of the destination</source>
        <translation>Einstellungen des Ziels</translation>
    </message>
    <message>
        <source>Saving writes destinations.toml anew, without its comments. The earlier one is kept as destinations.toml.bak.</source>
        <translation>Beim Speichern wird destinations.toml neu geschrieben, ohne Kommentare. Die alte Fassung bleibt als destinations.toml.bak erhalten.</translation>
    </message>
    <message>
        <source>The built-in destination</source>
        <translation>Das eingebaute Ziel</translation>
    </message>
    <message>
        <source>It stages in %1 and loads into the workspace’s own SQLite database. Add a destination for Snowflake, PostgreSQL, another ODBC database, S3 or a folder.</source>
        <translation>Es stellt in %1 bereit und lädt in die SQLite-Datenbank des Arbeitsbereichs. Fügen Sie ein Ziel für Snowflake, PostgreSQL, eine andere ODBC-Datenbank, S3 oder einen Ordner hinzu.</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>Give the destination a name.</source>
        <translation>Geben Sie dem Ziel einen Namen.</translation>
    </message>
    <message>
        <source>Two destinations are named “%1”. Rename one of them.</source>
        <translation>Zwei Ziele heißen „%1“. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>Give the stage’s location: the files of every push go there.</source>
        <translation>Geben Sie den Ort der Stage an: Dorthin gehen die Dateien jeder Übertragung.</translation>
    </message>
    <message>
        <source>Type the secret that the keychain is to keep for “%1”.</source>
        <translation>Geben Sie das Secret ein, das der Schlüsselbund für „%1“ speichern soll.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichern…</translation>
    </message>
</context>
<context>
    <name>rowmend::DraftModel</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>A clean record nearby</source>
        <translation>Intakter Nachbarsatz</translation>
    </message>
    <message>
        <source>no column</source>
        <translation>keine Spalte</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
</context>
<context>
    <name>rowmend::ErrorTableView</name>
    <message>
        <source>Error table</source>
        <translation>Fehlertabelle</translation>
    </message>
    <message>
        <source>Turn error &amp;logging on…</source>
        <translation>Protoko&amp;ll einschalten…</translation>
    </message>
    <message>
        <source>E&amp;mpty it…</source>
        <translation>L&amp;eeren…</translation>
    </message>
    <message>
        <source>Reinsert &amp;all like this…</source>
        <translation>&amp;Gleichartige einfügen…</translation>
    </message>
    <message>
        <source>Rows by error</source>
        <translation>Zeilen nach Fehler</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Rows with the chosen error</source>
        <translation>Zeilen mit dem gewählten Fehler</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Possible once every row has been reinserted or dismissed</source>
        <translation>Möglich, sobald jede Zeile neu eingefügt oder verworfen ist</translation>
    </message>
    <message>
        <source>Reading the error table…</source>
        <translation>Die Fehlertabelle wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) open</source>
        <translation>
            <numerusform>%Ln Zeile offen</numerusform>
            <numerusform>%Ln Zeilen offen</numerusform>
        </translation>
    </message>
    <message>
        <source>Error logging is off for this table, so Snowflake only counts the streamed rows that it rejects, and keeps none of them.</source>
        <translation>Das Fehlerprotokoll ist für diese Tabelle ausgeschaltet. Snowflake zählt daher die gestreamten Zeilen nur, die es ablehnt, und bewahrt keine davon auf.</translation>
    </message>
    <message>
        <source>Choose a table above.</source>
        <translation>Wählen Sie oben eine Tabelle.</translation>
    </message>
    <message>
        <source>The error table is empty.</source>
        <translation>Die Fehlertabelle ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln row(s) have all been dealt with.</source>
        <translation>
            <numerusform>Ihre einzige Zeile ist erledigt.</numerusform>
            <numerusform>Ihre %Ln Zeilen sind alle erledigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reinserting…</source>
        <translation>Wird neu eingefügt…</translation>
    </message>
    <message>
        <source>None of these rows fits the table yet. Correct them one by one.</source>
        <translation>Noch passt keine dieser Zeilen in die Tabelle. Korrigieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>Reinsert rows</source>
        <translation>Zeilen neu einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Reinsert the %Ln row(s) with this error whose repair fits the table, each as it is shown?</source>
        <translation>
            <numerusform>Die eine Zeile mit diesem Fehler, deren Reparatur in die Tabelle passt, wie angezeigt neu einfügen?</numerusform>
            <numerusform>Die %Ln Zeilen mit diesem Fehler, deren Reparatur in die Tabelle passt, jeweils wie angezeigt neu einfügen?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Reinsert</source>
        <translation>&amp;Neu einfügen</translation>
    </message>
    <message>
        <source>Dismiss row</source>
        <translation>Zeile verwerfen</translation>
    </message>
    <message>
        <source>A dismissed row counts as dealt with, and never reaches the table.</source>
        <translation>Eine verworfene Zeile gilt als erledigt und gelangt nie in die Tabelle.</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Asking Snowflake…</source>
        <translation>Snowflake wird abgefragt…</translation>
    </message>
    <message>
        <source>Turn error logging on</source>
        <translation>Fehlerprotokoll einschalten</translation>
    </message>
    <message>
        <source>&amp;Turn it on</source>
        <translation>&amp;Einschalten</translation>
    </message>
    <message>
        <source>Empty the error table</source>
        <translation>Fehlertabelle leeren</translation>
    </message>
    <message>
        <source>&amp;Empty it</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>Nutzdaten</translation>
    </message>
</context>
<context>
    <name>rowmend::ExportButton</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Charts as &amp;PNG…</source>
        <translation>Diagramme als &amp;PNG…</translation>
    </message>
    <message>
        <source>PNG images</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>Charts as P&amp;DF…</source>
        <translation>Diagramme als P&amp;DF…</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>Runs as &amp;CSV…</source>
        <translation>Läufe als &amp;CSV…</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nichts wurde exportiert</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>One-page &amp;report as PDF…</source>
        <translation>Einseitiger &amp;Bericht als PDF…</translation>
    </message>
    <message>
        <source>One-page report as &amp;HTML…</source>
        <translation>Einseitiger Bericht als &amp;HTML…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
</context>
<context>
    <name>rowmend::FeedQualityTable</name>
    <message>
        <source>Feeds</source>
        <translation>Feeds</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Feed</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Damage rate</source>
        <translation>Schadensquote</translation>
    </message>
    <message>
        <source>Latest file</source>
        <translation>Neueste Datei</translation>
    </message>
    <message>
        <source>Column to blame</source>
        <translation>Verursachende Spalte</translation>
    </message>
    <message>
        <source>Rate of each file</source>
        <translation>Quote jeder Datei</translation>
    </message>
    <message>
        <source>Getting worse</source>
        <translation>Wird schlechter</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichbleibend</translation>
    </message>
</context>
<context>
    <name>rowmend::FeedsCard</name>
    <message>
        <source>No deadline</source>
        <translation>Keine Frist</translation>
    </message>
    <message>
        <source>No recipe</source>
        <translation>Kein Rezept</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Verspätet</translation>
    </message>
    <message>
        <source>On time</source>
        <translation>Pünktlich</translation>
    </message>
    <message>
        <source>About %1, going by the last files</source>
        <translation>Etwa %1, nach den letzten Dateien geschätzt</translation>
    </message>
    <message>
        <source>When files are due</source>
        <translation>Wann Dateien fällig sind</translation>
    </message>
    <message>
        <source>At no set time</source>
        <translation>Zu keiner festen Zeit</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A watch raises an alert if the feed’s file has not come by then.</source>
        <translation>Eine Überwachung löst einen Alarm aus, wenn die Datei des Feeds bis dahin nicht da ist.</translation>
    </message>
    <message>
        <source>When are the files of %1 due?</source>
        <translation>Wann sind die Dateien von %1 fällig?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Feeds</translation>
    </message>
    <message>
        <source>When files are &amp;due…</source>
        <translation>&amp;Fälligkeit…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Feed</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>Nächste Datei</translation>
    </message>
    <message>
        <source>Last files</source>
        <translation>Letzte Dateien</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>A feed is a series of files with the same layout. It appears here once you push a file or save a recipe.</source>
        <translation>Ein Feed ist eine Reihe von Dateien mit gleichem Aufbau. Er erscheint hier, sobald Sie eine Datei übertragen oder ein Rezept speichern.</translation>
    </message>
    <message>
        <source>Open one of its files, and choose Save as recipe first</source>
        <translation>Öffnen Sie zuerst eine seiner Dateien, und wählen Sie „Als Rezept speichern“</translation>
    </message>
    <message>
        <source>Save a recipe to set when files are due</source>
        <translation>Speichern Sie ein Rezept, um die Fälligkeit festzulegen</translation>
    </message>
</context>
<context>
    <name>rowmend::FeedsPage</name>
    <message>
        <source>Watched folders</source>
        <translation>Überwachte Ordner</translation>
    </message>
    <message>
        <source>Chan&amp;ge…</source>
        <translation>Ä&amp;ndern…</translation>
    </message>
    <message>
        <source>Rem&amp;ove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation>&amp;Ordner überwachen…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Geht an</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Last look</source>
        <translation>Zuletzt geprüft</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Send &amp;again</source>
        <translation>Erneut &amp;senden</translation>
    </message>
    <message>
        <source>Alert &amp;settings…</source>
        <translation>Einste&amp;llungen…</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Stop watching it. Its files and what they delivered stay.</source>
        <translation>Nicht mehr überwachen. Die Dateien und was sie geliefert haben, bleiben erhalten.</translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>Überwachung beenden</translation>
    </message>
    <message>
        <source>Stop watching %1? Its files and what they delivered stay.</source>
        <translation>%1 nicht mehr überwachen? Die Dateien und was sie geliefert haben, bleiben erhalten.</translation>
    </message>
    <message>
        <source>&amp;Stop watching</source>
        <translation>Überwachung &amp;beenden</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Überwacht</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>As each recipe says</source>
        <translation>Wie im jeweiligen Rezept</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Ständig</translation>
    </message>
    <message>
        <source>Once a feed has a recipe, its next file needs no one. Watch the folder or S3 prefix where it arrives, and each new file is healed and pushed while this window is open.</source>
        <translation>Hat ein Feed ein Rezept, braucht seine nächste Datei niemanden mehr. Überwachen Sie den Ordner oder das S3-Präfix, wo sie ankommt, und jede neue Datei wird repariert und übertragen, solange dieses Fenster offen ist.</translation>
    </message>
    <message>
        <source>There has been no alert in the last 30 days.</source>
        <translation>In den letzten 30 Tagen gab es keinen Alarm.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln not sent</source>
        <translation>
            <numerusform>%Ln nicht gesendet</numerusform>
            <numerusform>%Ln nicht gesendet</numerusform>
        </translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>For&amp;tsetzen</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>Pa&amp;usieren</translation>
    </message>
    <message>
        <source>&amp;Look now</source>
        <translation>&amp;Jetzt nachsehen</translation>
    </message>
    <message>
        <source>Details of the alert</source>
        <translation>Einzelheiten des Alarms</translation>
    </message>
</context>
<context>
    <name>rowmend::FetchDialog</name>
    <message>
        <source>Fetch rejected rows</source>
        <translation>Abgelehnte Zeilen abrufen</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Abrufen</translation>
    </message>
    <message>
        <source>A COPY statement</source>
        <translation>COPY-Anweisung</translation>
    </message>
    <message>
        <source>A pipe</source>
        <translation>Pipe</translation>
    </message>
    <message>
        <source>The table’s error table</source>
        <translation>Fehlertabelle der Tabelle</translation>
    </message>
    <message>
        <source>From Snowflake’s query history</source>
        <translation>Aus dem Abfrageverlauf von Snowflake</translation>
    </message>
    <message>
        <source>Detected. Or type it, such as | or tab</source>
        <translation>Wird erkannt. Oder eingeben, etwa | oder tab</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;Query id</source>
        <translation>Abfrage-&amp;ID</translation>
    </message>
    <message>
        <source>&amp;Pipe</source>
        <translation>&amp;Pipe</translation>
    </message>
    <message>
        <source>&amp;Delimiter</source>
        <translation>&amp;Trennzeichen</translation>
    </message>
    <message>
        <source>For a load that went on past its errors. Each row is added once, however often it is fetched.</source>
        <translation>Für einen Ladevorgang, der trotz Fehlern weiterlief. Jede Zeile wird nur einmal aufgenommen, egal wie oft sie abgerufen wird.</translation>
    </message>
    <message>
        <source>Rows that another load into %1 left behind</source>
        <translation>Zeilen, die ein anderer Ladevorgang in %1 zurückließ</translation>
    </message>
    <message>
        <source>Fetching…</source>
        <translation>Abrufen…</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %Ln new rejected row(s).</source>
        <translation>
            <numerusform>%Ln neue abgelehnte Zeile abgerufen.</numerusform>
            <numerusform>%Ln neue abgelehnte Zeilen abgerufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no new rejected rows.</source>
        <translation>Es gibt keine neuen abgelehnten Zeilen.</translation>
    </message>
</context>
<context>
    <name>rowmend::FieldEditor</name>
    <message numerus="yes">
        <source>%1 of %Ln field(s)</source>
        <translation>
            <numerusform>%1 von %Ln Feld</numerusform>
            <numerusform>%1 von %Ln Feldern</numerusform>
        </translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation>Datensatz %1: %2</translation>
    </message>
    <message>
        <source>Every record fits</source>
        <translation>Jeder Datensatz passt</translation>
    </message>
    <message>
        <source>Edit line %1</source>
        <translation>Zeile %1 bearbeiten</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Merge with next</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>Make one value of this field and the next, with the delimiter between them</source>
        <translation>Dieses und das nächste Feld zu einem Wert verbinden, mit dem Trennzeichen dazwischen</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Insert an empty field here, and move the rest down</source>
        <translation>Hier ein leeres Feld einfügen und den Rest nach unten schieben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Remove this field, and move the rest up</source>
        <translation>Dieses Feld entfernen und den Rest nach oben schieben</translation>
    </message>
    <message>
        <source>Fill up</source>
        <translation>Auffüllen</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Make every missing field at the end NULL</source>
        <translation>Jedes am Ende fehlende Feld auf NULL setzen</translation>
    </message>
    <message>
        <source>NULL or empty</source>
        <translation>NULL oder leer</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Make this value NULL, or empty text if it is NULL</source>
        <translation>Diesen Wert auf NULL setzen, oder auf leeren Text, wenn er NULL ist</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Type to replace a value, or press Enter to change it. %1 saves.</source>
        <translation>Tippen ersetzt einen Wert, mit der Eingabetaste ändern Sie ihn. %1 speichert.</translation>
    </message>
    <message>
        <source>U+FFFD stands for bytes that are not text. It is saved like that unless you replace it.</source>
        <translation>U+FFFD steht für Bytes, die kein Text sind. Es wird so gespeichert, wenn Sie es nicht ersetzen.</translation>
    </message>
    <message>
        <source>Each record needs one field for each column. Merge, insert or remove fields until it has.</source>
        <translation>Jeder Datensatz braucht ein Feld pro Spalte. Verbinden, ergänzen oder entfernen Sie Felder, bis es passt.</translation>
    </message>
    <message>
        <source>Your changes are not saved. Press Esc again to discard them.</source>
        <translation>Ihre Änderungen sind nicht gespeichert. Drücken Sie erneut Esc, um sie zu verwerfen.</translation>
    </message>
</context>
<context>
    <name>rowmend::FieldModel</name>
    <message>
        <source>NULL</source>
        <translation>NULL</translation>
    </message>
    <message>
        <source>empty text</source>
        <translation>leerer Text</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
</context>
<context>
    <name>rowmend::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Try the sample files</source>
        <translation>Beispiel&amp;dateien testen</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Cancel inspection</source>
        <translation>&amp;Analyse abbrechen</translation>
    </message>
    <message>
        <source>Cancel &amp;all inspections</source>
        <translation>Alle Analysen abbre&amp;chen</translation>
    </message>
    <message>
        <source>Re&amp;move from list</source>
        <translation>Aus Liste &amp;entfernen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Cl&amp;ear list</source>
        <translation>Liste lee&amp;ren</translation>
    </message>
    <message>
        <source>Read the file again, as it is now</source>
        <translation>Die Datei in ihrem jetzigen Stand neu lesen</translation>
    </message>
    <message>
        <source>The file itself and your decisions on it are kept</source>
        <translation>Die Datei selbst und Ihre Entscheidungen dazu bleiben erhalten</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Nothing was opened</source>
        <translation>Nichts wurde geöffnet</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Open from S&amp;3…</source>
        <translation>Aus S&amp;3 öffnen…</translation>
    </message>
    <message>
        <source>Select all files</source>
        <translation>Alle Dateien auswählen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Then push them together, or give them the current file’s settings</source>
        <translation>Übertragen Sie sie dann gemeinsam, oder geben Sie ihnen die Einstellungen der aktuellen Datei</translation>
    </message>
    <message>
        <source>Paste a ta&amp;ble</source>
        <translation>Ta&amp;belle einfügen</translation>
    </message>
    <message>
        <source>Open the cells or the text that you have copied in another program</source>
        <translation>Zellen oder Text öffnen, die Sie in einem anderen Programm kopiert haben</translation>
    </message>
    <message>
        <source>All files (%1)</source>
        <translation>Alle Dateien (%1)</translation>
    </message>
    <message>
        <source>Delimited and fixed-width text (%1)</source>
        <translation>Text mit Trennzeichen oder fester Breite (%1)</translation>
    </message>
    <message>
        <source>Workbooks and web pages (%1)</source>
        <translation>Arbeitsmappen und Webseiten (%1)</translation>
    </message>
    <message>
        <source>Archives (%1)</source>
        <translation>Archive (%1)</translation>
    </message>
    <message>
        <source>The clipboard holds no table. Copy at least two rows, and paste again.</source>
        <translation>Die Zwischenablage enthält keine Tabelle. Kopieren Sie mindestens zwei Zeilen und fügen Sie sie erneut ein.</translation>
    </message>
</context>
<context>
    <name>rowmend::FileList</name>
    <message>
        <source>Queued</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Choose a recipe</source>
        <translation>Rezept wählen</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Spaltendrift</translation>
    </message>
    <message>
        <source>%1 to review</source>
        <translation>%1 zu prüfen</translation>
    </message>
    <message>
        <source>%1 quarantined</source>
        <translation>%1 in Quarantäne</translation>
    </message>
    <message>
        <source>%1 held back</source>
        <translation>%1 zurückgehalten</translation>
    </message>
    <message>
        <source>Waits for an answer</source>
        <translation>Wartet auf Antwort</translation>
    </message>
    <message>
        <source>%1 seen, kept out</source>
        <translation>%1 gesehen, bleibt draußen</translation>
    </message>
    <message>
        <source>There are no data files in that folder. To try a file of another type, open it by itself.</source>
        <translation>In diesem Ordner gibt es keine Datendateien. Eine Datei anderen Typs können Sie einzeln öffnen.</translation>
    </message>
</context>
<context>
    <name>rowmend::FileListStore</name>
    <message numerus="yes">
        <source>%Ln record(s) are held back until you decide.</source>
        <translation>
            <numerusform>%Ln Datensatz wird zurückgehalten, bis Sie entscheiden.</numerusform>
            <numerusform>%Ln Datensätze werden zurückgehalten, bis Sie entscheiden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its columns are not the expected ones (%1).</source>
        <translation>Ihre Spalten sind nicht die erwarteten (%1).</translation>
    </message>
</context>
<context>
    <name>rowmend::FileView</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
</context>
<context>
    <name>rowmend::FilesChart</name>
    <message>
        <source>healed</source>
        <translation>repariert</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>No files</source>
        <translation>Keine Dateien</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>Raw lines: %1
Records out: %2
Healed: %3
Held back: %4
Rejected: %5
Damage rate: %6</source>
        <translation>Rohzeilen: %1
Ausgegeben: %2
Repariert: %3
Zurückgehalten: %4
Abgelehnt: %5
Schadensquote: %6</translation>
    </message>
</context>
<context>
    <name>rowmend::FilterOptions</name>
    <message>
        <source>State of the findings</source>
        <translation>Zustand der Befunde</translation>
    </message>
    <message>
        <source>In any state</source>
        <translation>Jeder Zustand</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ist leer</translation>
    </message>
</context>
<context>
    <name>rowmend::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Searching… %L1%</source>
        <translation>Suche… %L1&#xa0;%</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde gestoppt.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche…</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nicht gefunden.</translation>
    </message>
    <message>
        <source>Not found in what is inspected so far.</source>
        <translation>Im bisher analysierten Teil nicht gefunden.</translation>
    </message>
    <message>
        <source>Line %1.</source>
        <translation>Zeile %1.</translation>
    </message>
    <message>
        <source>Line %1, in the healed value.</source>
        <translation>Zeile %1, im reparierten Wert.</translation>
    </message>
    <message>
        <source>Went on from the top.</source>
        <translation>Am Anfang fortgesetzt.</translation>
    </message>
    <message>
        <source>Went on from the end.</source>
        <translation>Am Ende fortgesetzt.</translation>
    </message>
</context>
<context>
    <name>rowmend::FindingList</name>
    <message>
        <source>Findings in this file</source>
        <translation>Befunde in dieser Datei</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Alle Befunde</translation>
    </message>
</context>
<context>
    <name>rowmend::GoToBar</name>
    <message>
        <source>Go to line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Enter a number from 1 to %1.</source>
        <translation>Geben Sie eine Zahl von 1 bis %1 ein.</translation>
    </message>
    <message>
        <source>There is no such line. %1</source>
        <translation>Diese Zeile gibt es nicht. %1</translation>
    </message>
</context>
<context>
    <name>rowmend::HeaderRowsDialog</name>
    <message>
        <source>Header rows</source>
        <translation>Kopfzeilen</translation>
    </message>
    <message>
        <source>The SQL that removes them</source>
        <translation>Das SQL, das sie entfernt</translation>
    </message>
    <message>
        <source>Remove them…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>In a header row, more than half of the values are the names of their own columns. Rows that are alike are shown once.</source>
        <translation>In einer Kopfzeile sind mehr als die Hälfte der Werte die Namen ihrer eigenen Spalten. Gleiche Zeilen werden nur einmal gezeigt.</translation>
    </message>
    <message>
        <source>Header rows in %1</source>
        <translation>Kopfzeilen in %1</translation>
    </message>
    <message>
        <source>Remove header rows</source>
        <translation>Kopfzeilen entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln header row(s) from table %1 in %2? This cannot be undone.</source>
        <translation>
            <numerusform>%Ln Kopfzeile aus Tabelle %1 in %2 löschen? Das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%Ln Kopfzeilen aus Tabelle %1 in %2 löschen? Das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Searching the table…</source>
        <translation>Tabelle wird durchsucht…</translation>
    </message>
    <message numerus="yes">
        <source>The table has %Ln header row(s).</source>
        <translation>
            <numerusform>Die Tabelle hat %Ln Kopfzeile.</numerusform>
            <numerusform>Die Tabelle hat %Ln Kopfzeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has no header rows.</source>
        <translation>Die Tabelle hat keine Kopfzeilen.</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Löschen…</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln header row(s).</source>
        <translation>
            <numerusform>%Ln Kopfzeile gelöscht.</numerusform>
            <numerusform>%Ln Kopfzeilen gelöscht.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::HealedPane</name>
    <message>
        <source>Healed</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>as it will load</source>
        <translation>wie es geladen wird</translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more record(s)</source>
        <translation>
            <numerusform>und %Ln weiterer Datensatz</numerusform>
            <numerusform>und %Ln weitere Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Empty: loads as NULL</source>
        <translation>Leer: wird als NULL geladen</translation>
    </message>
    <message>
        <source>as the highlighted answer reads it</source>
        <translation>wie die markierte Antwort sie liest</translation>
    </message>
    <message>
        <source>%1 does not convert, so its record is rejected</source>
        <translation>%1 lässt sich nicht umwandeln, daher wird der Datensatz abgelehnt</translation>
    </message>
</context>
<context>
    <name>rowmend::InputBar</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
</context>
<context>
    <name>rowmend::JobStatus</name>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
</context>
<context>
    <name>rowmend::KeptDecisionModel</name>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entschieden von</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Recipe %1</source>
        <translation>Rezept %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) in column %1 were accepted by one rule.</source>
        <translation>
            <numerusform>%Ln Vorschlag in Spalte %1 wurde durch eine Regel angenommen.</numerusform>
            <numerusform>%Ln Vorschläge in Spalte %1 wurden durch eine Regel angenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) were accepted by one rule.</source>
        <translation>
            <numerusform>%Ln Vorschlag wurde durch eine Regel angenommen.</numerusform>
            <numerusform>%Ln Vorschläge wurden durch eine Regel angenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Alle dieser Art</translation>
    </message>
</context>
<context>
    <name>rowmend::KeptDecisions</name>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>The file needed no decisions.</source>
        <translation>Die Datei brauchte keine Entscheidungen.</translation>
    </message>
    <message>
        <source>No decisions were kept with this run.</source>
        <translation>Zu diesem Lauf wurden keine Entscheidungen gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s)</source>
        <translation>
            <numerusform>%Ln Entscheidung</numerusform>
            <numerusform>%Ln Entscheidungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln decision(s): all that a person made, and examples of the rest</source>
        <translation>
            <numerusform>%1 von %Ln Entscheidung: alle von Hand getroffenen und Beispiele der übrigen</numerusform>
            <numerusform>%1 von %Ln Entscheidungen: alle von Hand getroffenen und Beispiele der übrigen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::KeyBar</name>
    <message>
        <source>Use it as the &amp;key</source>
        <translation>Als S&amp;chlüssel nutzen</translation>
    </message>
    <message>
        <source>A record whose key the file or the table has already is then not loaded twice</source>
        <translation>Ein Datensatz, dessen Schlüssel schon in der Datei oder der Tabelle steht, wird dann nicht doppelt geladen</translation>
    </message>
    <message>
        <source>Records with the same key and different values</source>
        <translation>Datensätze mit gleichem Schlüssel und verschiedenen Werten</translation>
    </message>
    <message>
        <source>If duplicates differ, reject them</source>
        <translation>Ungleiche Duplikate: ablehnen</translation>
    </message>
    <message>
        <source>If duplicates differ, keep the first</source>
        <translation>Ungleiche Duplikate: erstes behalten</translation>
    </message>
    <message>
        <source>If duplicates differ, keep the last</source>
        <translation>Ungleiche Duplikate: letztes behalten</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Schlüssel: %1</translation>
    </message>
    <message>
        <source>%1 seems to identify each record.</source>
        <translation>%1 scheint jeden Datensatz zu identifizieren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) in the file left out</source>
        <translation>
            <numerusform>%Ln Duplikat in der Datei ausgelassen</numerusform>
            <numerusform>%Ln Duplikate in der Datei ausgelassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) in the table already</source>
        <translation>
            <numerusform>%Ln Schlüssel schon in der Tabelle</numerusform>
            <numerusform>%Ln Schlüssel schon in der Tabelle</numerusform>
        </translation>
    </message>
    <message>
        <source>The table’s key: %1</source>
        <translation>Schlüssel der Tabelle: %1</translation>
    </message>
</context>
<context>
    <name>rowmend::KindsChart</name>
    <message>
        <source>Other kinds</source>
        <translation>Andere Arten</translation>
    </message>
    <message>
        <source>No damage was found</source>
        <translation>Keine Schäden gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 in %Ln file(s)</source>
        <extracomment>A kind of damage, and how often it was found.</extracomment>
        <translation>
            <numerusform>%1: %2 in %Ln Datei</numerusform>
            <numerusform>%1: %2 in %Ln Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more kind(s)</source>
        <translation>
            <numerusform>und %Ln weitere Art</numerusform>
            <numerusform>und %Ln weitere Arten</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage by kind</source>
        <translation>Schäden nach Art</translation>
    </message>
</context>
<context>
    <name>rowmend::LoadCard</name>
    <message>
        <source>&amp;Load this column</source>
        <translation>Diese Spalte &amp;laden</translation>
    </message>
    <message>
        <source>How it loads</source>
        <translation>So wird geladen</translation>
    </message>
    <message>
        <source>Type a new name, or choose a column of the table</source>
        <translation>Neuen Namen eingeben oder eine Spalte der Tabelle wählen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>T&amp;ype</source>
        <translation>T&amp;yp</translation>
    </message>
    <message>
        <source>In the table: %1</source>
        <translation>In der Tabelle: %1</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Part of the k&amp;ey</source>
        <translation>T&amp;eil des Schlüssels</translation>
    </message>
    <message>
        <source>Re&amp;quired</source>
        <translation>Pfl&amp;ichtfeld</translation>
    </message>
    <message>
        <source>As found in each file</source>
        <translation>Wie je Datei erkannt</translation>
    </message>
    <message>
        <source>d is the day, M the month, y the year, H the hour and m the minute. Put ; between formats.</source>
        <translation>d ist der Tag, M der Monat, y das Jahr, H die Stunde und m die Minute. Trennen Sie Formate mit ; voneinander.</translation>
    </message>
    <message>
        <source>Decimal point: 1,234.56</source>
        <translation>Dezimalpunkt: 1,234.56</translation>
    </message>
    <message>
        <source>Decimal comma: 1.234,56</source>
        <translation>Dezimalkomma: 1.234,56</translation>
    </message>
    <message>
        <source>Reject a record in which this column is empty</source>
        <translation>Datensatz ablehnen, wenn diese Spalte leer ist</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>Decimals</source>
        <translation>Nachkomma</translation>
    </message>
    <message>
        <source>Digits after the decimal point</source>
        <translation>Anzahl der Nachkommastellen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>The table’s column is text, so values are not converted.</source>
        <translation>Die Spalte der Tabelle ist Text, daher werden Werte nicht umgewandelt.</translation>
    </message>
    <message>
        <source>The push adds this column to the table.</source>
        <translation>Die Übertragung fügt der Tabelle diese Spalte hinzu.</translation>
    </message>
    <message>
        <source>The table has no such column.</source>
        <translation>Die Tabelle hat keine solche Spalte.</translation>
    </message>
    <message>
        <source>Digits in all</source>
        <translation>Ziffern insgesamt</translation>
    </message>
    <message>
        <source>The greatest number of characters</source>
        <translation>Höchstzahl der Zeichen</translation>
    </message>
    <message>
        <source>Change the r&amp;ules…</source>
        <translation>Re&amp;geln ändern…</translation>
    </message>
    <message>
        <source>Add r&amp;ules…</source>
        <translation>Re&amp;geln hinzufügen…</translation>
    </message>
    <message>
        <source>“%1” is not a format. Write it like dd.MM.yyyy.</source>
        <translation>„%1“ ist kein Format. Schreiben Sie es wie dd.MM.yyyy.</translation>
    </message>
    <message>
        <source>The table was loaded by this key, and keeps it</source>
        <translation>Die Tabelle wurde mit diesem Schlüssel geladen und behält ihn</translation>
    </message>
</context>
<context>
    <name>rowmend::LoadingFields</name>
    <message>
        <source>COPY, at once</source>
        <translation>COPY, sofort</translation>
    </message>
    <message>
        <source>Snowpipe</source>
        <translation>Snowpipe</translation>
    </message>
    <message>
        <source>Snowpipe Streaming</source>
        <translation>Snowpipe Streaming</translation>
    </message>
    <message>
        <source>Load &amp;by</source>
        <translation>&amp;Laden per</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Pipe</translation>
    </message>
    <message>
        <source>Channel names</source>
        <translation>Kanalnamen</translation>
    </message>
    <message>
        <source>They start with ROWMEND</source>
        <translation>Sie beginnen mit ROWMEND</translation>
    </message>
    <message>
        <source>REST key file</source>
        <translation>REST-Schlüsseldatei</translation>
    </message>
    <message>
        <source>REST account</source>
        <translation>REST-Konto</translation>
    </message>
    <message>
        <source>REST user</source>
        <translation>REST-Benutzer</translation>
    </message>
    <message>
        <source>Passphrase variable</source>
        <translation>Passphrase-Variable</translation>
    </message>
    <message>
        <source>REST endpoint</source>
        <translation>REST-Endpunkt</translation>
    </message>
    <message>
        <source>Only for a private link: https://host</source>
        <translation>Nur für einen Private Link: https://host</translation>
    </message>
    <message>
        <source>The table’s default pipe</source>
        <translation>Die Standard-Pipe der Tabelle</translation>
    </message>
    <message>
        <source>Only for a pipe that does not auto-ingest</source>
        <translation>Nur für eine Pipe ohne Auto-Ingest</translation>
    </message>
    <message>
        <source>Leave it empty to use the secret above</source>
        <translation>Leer lassen, um das Geheimnis oben zu verwenden</translation>
    </message>
</context>
<context>
    <name>rowmend::LoadsDialog</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>rowmend::MainWindow</name>
    <message>
        <source>About Rowmend</source>
        <translation>Über Rowmend</translation>
    </message>
    <message>
        <source>Rowmend %1
A workbench for delimited files that will not load.

Workspace: %2

Made with Qt, and with QCustomPlot under the GNU GPL.</source>
        <translation>Rowmend %1
Eine Werkbank für Dateien mit Trennzeichen, die sich nicht laden lassen.

Arbeitsbereich: %2

Erstellt mit Qt und mit QCustomPlot unter der GNU GPL.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht funktioniert</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Spalten</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>A&amp;udit</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>&amp;Next area</source>
        <translation>&amp;Nächster Bereich</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>&amp;Previous area</source>
        <translation>&amp;Vorheriger Bereich</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>&amp;Save healed…</source>
        <translation>Repariert &amp;speichern…</translation>
    </message>
    <message>
        <source>Save q&amp;uarantine…</source>
        <translation>&amp;Quarantäne speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>E&amp;xport HTML report…</source>
        <translation>&amp;HTML-Bericht exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Write the healed records to a new file</source>
        <translation>Die reparierten Datensätze in eine neue Datei schreiben</translation>
    </message>
    <message>
        <source>Write the records that are held back to a file, each with its lines and the reason</source>
        <translation>Die zurückgehaltenen Datensätze in eine Datei schreiben, jeweils mit Zeilen und Grund</translation>
    </message>
    <message>
        <source>Write one page on what is wrong with the file, for whoever produced it</source>
        <translation>Die Mängel der Datei für ihren Ersteller auf einer Seite zusammenfassen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Re&amp;cipe</source>
        <translation>&amp;Rezept</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>&amp;About Rowmend</source>
        <translation>Über &amp;Rowmend</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left to inspect</source>
        <translation>
            <numerusform>Noch %Ln Datei zu analysieren</numerusform>
            <numerusform>Noch %Ln Dateien zu analysieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) open</source>
        <translation>
            <numerusform>%Ln Datei geöffnet</numerusform>
            <numerusform>%Ln Dateien geöffnet</numerusform>
        </translation>
    </message>
    <message>
        <source>The window’s settings could not be saved in %1.</source>
        <translation>Die Fenstereinstellungen konnten nicht in %1 gespeichert werden.</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Desti&amp;nations…</source>
        <translation>Z&amp;iele…</translation>
    </message>
    <message>
        <source>Set up where files are staged and loaded</source>
        <translation>Festlegen, wo Dateien bereitgestellt und geladen werden</translation>
    </message>
    <message>
        <source>&amp;Feeds</source>
        <translation>&amp;Feeds</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>&amp;Watch a folder…</source>
        <translation>&amp;Ordner überwachen…</translation>
    </message>
    <message>
        <source>&amp;Alert settings…</source>
        <translation>&amp;Alarmeinstellungen…</translation>
    </message>
    <message>
        <source>Snowflake &amp;set-up scripts…</source>
        <translation>Snowflake-&amp;Einrichtungsskripte…</translation>
    </message>
    <message>
        <source>Snowpipe or &amp;COPY…</source>
        <translation>Snowpipe oder &amp;COPY…</translation>
    </message>
    <message>
        <source>Automatio&amp;n</source>
        <translation>Auto&amp;matisierung</translation>
    </message>
    <message>
        <source>Answer this first, so that the file is saved as you see it.</source>
        <translation>Antworten Sie zuerst, damit die Datei so gespeichert wird, wie Sie sie sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) waiting for an answer</source>
        <translation>
            <numerusform>%Ln Datei wartet auf Antwort</numerusform>
            <numerusform>%Ln Dateien warten auf Antwort</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Tables</source>
        <translation>&amp;Tabellen</translation>
    </message>
    <message>
        <source>To &amp;do</source>
        <translation>&amp;Zu tun</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>To do · %1</source>
        <translation>Zu tun · %1</translation>
    </message>
    <message>
        <source>The row came from line %1 of %2. That file has been moved, or was pushed from elsewhere. Open it, and then choose the row again.</source>
        <translation>Die Zeile stammt aus Zeile %1 von %2. Diese Datei wurde verschoben oder von anderswo übertragen. Öffnen Sie sie, und wählen Sie die Zeile dann erneut.</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>Die Datei hat sich geändert</translation>
    </message>
    <message>
        <source>%1 is not as it was when it was pushed, so line %2 may now hold another record.</source>
        <translation>%1 ist nicht mehr so wie bei der Übertragung. In Zeile %2 kann daher jetzt ein anderer Datensatz stehen.</translation>
    </message>
    <message>
        <source>The file cannot be found</source>
        <translation>Die Datei ist nicht zu finden</translation>
    </message>
    <message>
        <source>Save selected as one f&amp;ile…</source>
        <translation>Auswahl als e&amp;ine Datei speichern…</translation>
    </message>
    <message>
        <source>Combine the selected files by column name, with a column for each record’s file</source>
        <translation>Die gewählten Dateien nach Spaltennamen zusammenführen, mit einer Spalte für die Herkunft</translation>
    </message>
</context>
<context>
    <name>rowmend::Marks</name>
    <message>
        <source>%1 · %2 held back</source>
        <translation>%1 · %2 zurückgehalten</translation>
    </message>
    <message>
        <source>%1, seen</source>
        <translation>%1, gesehen</translation>
    </message>
</context>
<context>
    <name>rowmend::Messages</name>
    <message>
        <source>No way to send alerts is set up. Add [alerts] to %1.</source>
        <translation>Es ist kein Weg zum Senden von Alarmen eingerichtet. Ergänzen Sie [alerts] in %1.</translation>
    </message>
    <message>
        <source>No alert has been raised.</source>
        <translation>Es wurde kein Alarm ausgelöst.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Raw lines</source>
        <translation>Rohzeilen</translation>
    </message>
    <message>
        <source>Records out</source>
        <translation>Ausgegeben</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>In all: files %1, raw lines %2, records out %3 (healed %4), rows loaded %5. Files that need attention: %6.</source>
        <translation>Insgesamt: Dateien %1, Rohzeilen %2, ausgegebene Datensätze %3 (repariert %4), geladene Zeilen %5. Zu klärende Dateien: %6.</translation>
    </message>
    <message>
        <source>The counts of run %1 of %2 do not add up.</source>
        <translation>Die Zahlen des Laufs %1 von %2 gehen nicht auf.</translation>
    </message>
    <message>
        <source>Alert “%1”. %2</source>
        <translation>Alarm „%1“. %2</translation>
    </message>
    <message>
        <source>No runs yet. Each push is recorded here.</source>
        <translation>Noch keine Läufe. Jede Übertragung wird hier festgehalten.</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>Kein Lauf passt.</translation>
    </message>
    <message>
        <source>This workspace has streamed nothing to table %1.</source>
        <translation>Dieser Arbeitsbereich hat nichts in Tabelle %1 gestreamt.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The error table has no open rows. Dealt with: %1.</source>
        <translation>Die Fehlertabelle hat keine offenen Zeilen. Erledigt: %1.</translation>
    </message>
    <message>
        <source>Wrote %1. Check and correct each “row” in it, and then run rowmend channel reinsert on it.</source>
        <translation>%1 wurde geschrieben. Prüfen und korrigieren Sie darin jedes „row“ und führen Sie dann rowmend channel reinsert mit der Datei aus.</translation>
    </message>
    <message>
        <source>Error logging is on.</source>
        <translation>Das Fehlerprotokoll ist eingeschaltet.</translation>
    </message>
    <message>
        <source>Dismissed rows never reach the table.</source>
        <translation>Verworfene Zeilen gelangen nie in die Tabelle.</translation>
    </message>
    <message>
        <source>Rows dismissed: %1.</source>
        <translation>Verworfene Zeilen: %1.</translation>
    </message>
    <message>
        <source>Not every id is that of an open row. List them with rowmend channel errors.</source>
        <translation>Nicht jede ID gehört zu einer offenen Zeile. Listen Sie sie mit rowmend channel errors auf.</translation>
    </message>
    <message>
        <source>The audit has no delivery in the last 30 days to go by. Give --gb-per-day and --runs-per-day.</source>
        <translation>Das Audit enthält keine Lieferung aus den letzten 30 Tagen als Anhaltspunkt. Geben Sie --gb-per-day und --runs-per-day an.</translation>
    </message>
    <message>
        <source>Credits a day (GB: %1, runs: %2):</source>
        <translation>Credits pro Tag (GB: %1, Läufe: %2):</translation>
    </message>
    <message>
        <source>This drops table %1 if it is empty.</source>
        <translation>Dies löscht Tabelle %1, wenn sie leer ist.</translation>
    </message>
    <message>
        <source>Table %1 has been dropped.</source>
        <translation>Tabelle %1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>This deletes the rows that table %1 had from %2 (%3), and any restaged from them.</source>
        <translation>Dies löscht die Zeilen, die Tabelle %1 aus %2 erhalten hat (%3), und alle daraus erneut bereitgestellten.</translation>
    </message>
    <message>
        <source>Withdrawn. Rows deleted: %1.</source>
        <translation>Zurückgezogen. Gelöschte Zeilen: %1.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>ODBC drivers: %1</source>
        <translation>ODBC-Treiber: %1</translation>
    </message>
    <message>
        <source>ODBC data sources: %1</source>
        <translation>ODBC-Datenquellen: %1</translation>
    </message>
    <message>
        <source>To use it, add keychain = true to the destination.</source>
        <translation>Um es zu nutzen, ergänzen Sie beim Ziel keychain = true.</translation>
    </message>
    <message>
        <source>The held-back records are in %1.</source>
        <translation>Die zurückgehaltenen Datensätze stehen in %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The pipe has had no file in the last 14 days.</source>
        <translation>Die Pipe hat in den letzten 14 Tagen keine Datei erhalten.</translation>
    </message>
    <message>
        <source>To heal a skipped or ignored file and deliver it under a new name, run rowmend pipe restage FILE.</source>
        <translation>Um eine übersprungene oder ignorierte Datei zu reparieren und unter neuem Namen zu liefern, führen Sie rowmend pipe restage FILE aus.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Credits</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>All its rows have now been loaded.</source>
        <translation>Alle ihre Zeilen sind jetzt geladen.</translation>
    </message>
    <message>
        <source>Fetched it to %1.</source>
        <translation>Abgerufen nach %1.</translation>
    </message>
    <message>
        <source>The pipe is paused.</source>
        <translation>Die Pipe ist pausiert.</translation>
    </message>
    <message>
        <source>The pipe is resumed.</source>
        <translation>Die Pipe läuft wieder.</translation>
    </message>
    <message>
        <source>No delivery is under way.</source>
        <translation>Keine Lieferung ist unterwegs.</translation>
    </message>
    <message>
        <source>The remaining files were not pushed.</source>
        <translation>Die übrigen Dateien wurden nicht übertragen.</translation>
    </message>
    <message>
        <source>--replaces takes one file, and does not go with --mode replace.</source>
        <translation>--replaces gilt für eine Datei und passt nicht zu --mode replace.</translation>
    </message>
    <message>
        <source>No recipes yet. Save one with: rowmend recipe save NAME FILE</source>
        <translation>Noch keine Rezepte. Speichern Sie eines mit: rowmend recipe save NAME FILE</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Header rows in table %1: %2</source>
        <translation>Kopfzeilen in Tabelle %1: %2</translation>
    </message>
    <message>
        <source>This deletes them from the table.</source>
        <translation>Dies löscht sie aus der Tabelle.</translation>
    </message>
    <message>
        <source>Rows deleted: %1.</source>
        <translation>Gelöschte Zeilen: %1.</translation>
    </message>
    <message>
        <source>New rejected rows fetched: %1.</source>
        <translation>Neu abgerufene abgelehnte Zeilen: %1.</translation>
    </message>
    <message>
        <source>Wrote %1. Mend its lines in place, or in the window, and then run rowmend restage on it.</source>
        <translation>%1 wurde geschrieben. Reparieren Sie die Zeilen direkt in der Datei oder im Fenster und führen Sie dann rowmend restage darauf aus.</translation>
    </message>
    <message>
        <source>--in-warehouse needs --recipe and at least one file.</source>
        <translation>--in-warehouse braucht --recipe und mindestens eine Datei.</translation>
    </message>
    <message>
        <source>%1 is not a file of rejected rows, or its .origins.json is no longer beside it. Fetch them with rowmend rejects.</source>
        <translation>%1 ist keine Datei mit abgelehnten Zeilen, oder ihre .origins.json liegt nicht mehr daneben. Rufen Sie die Zeilen mit rowmend rejects ab.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was changed. To go ahead, add --yes.</source>
        <translation>Es wurde nichts geändert. Um fortzufahren, ergänzen Sie --yes.</translation>
    </message>
    <message>
        <source>Type yes to go ahead.</source>
        <extracomment>The word &quot;yes&quot; stays English.</extracomment>
        <translation>Geben Sie yes ein, um fortzufahren.</translation>
    </message>
    <message>
        <source>%1: raw lines %2, records out %3 (healed %4), to review %5, quarantined %6, dropped lines %7</source>
        <translation>%1: Rohzeilen %2, ausgegebene Datensätze %3 (repariert %4), zu prüfen %5, in Quarantäne %6, verworfene Zeilen %7</translation>
    </message>
    <message>
        <source>The file&apos;s columns have drifted from its recipe&apos;s (%1).</source>
        <translation>Die Spalten der Datei weichen von ihrem Rezept ab (%1).</translation>
    </message>
    <message>
        <source>The first answer is used here, but a push waits until you give one.</source>
        <translation>Hier gilt die erste Antwort, aber eine Übertragung wartet, bis Sie eine geben.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>No watch is saved. Add one with rowmend watch DIR --save.</source>
        <translation>Keine Überwachung ist gespeichert. Fügen Sie eine mit rowmend watch DIR --save hinzu.</translation>
    </message>
    <message>
        <source>Nothing new is ready.</source>
        <translation>Es liegt nichts Neues bereit.</translation>
    </message>
    <message>
        <source>Looking after the saved watches.</source>
        <translation>Die gespeicherten Überwachungen laufen.</translation>
    </message>
    <message>
        <source>Watching %1.</source>
        <translation>%1 wird überwacht.</translation>
    </message>
    <message>
        <source>Its schedule is next due at %1.</source>
        <translation>Nächster Termin laut Zeitplan: %1.</translation>
    </message>
    <message>
        <source>Stopped. The next start goes on from here.</source>
        <translation>Beendet. Der nächste Start macht hier weiter.</translation>
    </message>
    <message>
        <source>Saved. %1 is watched while the window is open, or rowmend watch --saved runs.</source>
        <translation>Gespeichert. %1 wird überwacht, solange das Fenster offen ist oder rowmend watch --saved läuft.</translation>
    </message>
    <message>
        <source>%1 is no longer watched.</source>
        <translation>%1 wird nicht mehr überwacht.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands need none: see rowmend --help.</source>
        <translation>Es gibt kein Display für das Fenster. Die Unterbefehle brauchen keines: siehe rowmend --help.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Mit %1 verbunden.</translation>
    </message>
    <message>
        <source>The stage %1 can be reached.</source>
        <translation>Die Stage %1 ist erreichbar.</translation>
    </message>
    <message>
        <source>empty, but required</source>
        <translation>leer trotz Pflichtfeld</translation>
    </message>
    <message>
        <source>not of its type</source>
        <translation>vom falschen Typ</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>zu lang</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>zu groß</translation>
    </message>
    <message>
        <source>too precise, and would be rounded</source>
        <translation>zu genau und würde gerundet</translation>
    </message>
    <message>
        <source>not kept as it is written by that type</source>
        <translation>würde von diesem Typ nicht so gespeichert, wie er geschrieben ist</translation>
    </message>
    <message>
        <source>written with a character that the database cannot store</source>
        <translation>mit einem Zeichen geschrieben, das die Datenbank nicht speichern kann</translation>
    </message>
    <message>
        <source>a value that is too long</source>
        <translation>ein zu langer Wert</translation>
    </message>
    <message>
        <source>an empty value where one is required</source>
        <translation>ein leerer Wert in einem Pflichtfeld</translation>
    </message>
    <message>
        <source>a duplicate key</source>
        <translation>ein doppelter Schlüssel</translation>
    </message>
    <message>
        <source>a value that does not fit its type</source>
        <translation>ein Wert, der nicht zu seinem Typ passt</translation>
    </message>
    <message>
        <source>a constraint of the table</source>
        <translation>eine Einschränkung der Tabelle</translation>
    </message>
    <message>
        <source>a missing permission</source>
        <translation>eine fehlende Berechtigung</translation>
    </message>
    <message>
        <source>details only in Rowmend&apos;s own audit</source>
        <translation>Einzelheiten nur im eigenen Audit von Rowmend</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>The push was cut off before it finished. Push the file again: no record will arrive twice.</source>
        <translation>Die Übertragung wurde vorzeitig unterbrochen. Übertragen Sie die Datei erneut: Kein Datensatz kommt doppelt an.</translation>
    </message>
    <message>
        <source>An alert was not sent, and will be tried again. %1</source>
        <translation>Ein Alarm wurde nicht gesendet; es folgt ein neuer Versuch. %1</translation>
    </message>
    <message>
        <source>A test of the alerts</source>
        <translation>Ein Test der Alarme</translation>
    </message>
    <message>
        <source>Alerts from Rowmend reach you. Nothing is wrong.</source>
        <translation>Alarme von Rowmend erreichen Sie. Alles ist in Ordnung.</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Snowflake&apos;s e-mail</source>
        <translation>E-Mail über Snowflake</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>%1: sent.</source>
        <translation>%1: gesendet.</translation>
    </message>
    <message>
        <source>%1: not sent. %2</source>
        <translation>%1: nicht gesendet. %2</translation>
    </message>
    <message>
        <source>%1: not tried yet.</source>
        <translation>%1: noch nicht versucht.</translation>
    </message>
    <message>
        <source>No line was read.</source>
        <translation>Es wurde keine Zeile gelesen.</translation>
    </message>
    <message>
        <source>Raw lines %1, records out %2 (healed %3), to review %4, quarantined %5, loaded %6, rejected %7.</source>
        <translation>Rohzeilen %1, ausgegebene Datensätze %2 (repariert %3), zu prüfen %4, in Quarantäne %5, geladen %6, abgelehnt %7.</translation>
    </message>
    <message>
        <source>Open the file in Rowmend and compare its columns. Nothing was loaded.</source>
        <translation>Öffnen Sie die Datei in Rowmend und vergleichen Sie ihre Spalten. Es wurde nichts geladen.</translation>
    </message>
    <message>
        <source>Nothing was loaded. Compare the file with what the table accepts, and push it again.</source>
        <translation>Nichts wurde geladen. Vergleichen Sie die Datei mit dem, was die Tabelle annimmt, und senden Sie sie erneut.</translation>
    </message>
    <message>
        <source>Nothing was loaded. Ask for the file again.</source>
        <translation>Es wurde nichts geladen. Fordern Sie die Datei neu an.</translation>
    </message>
    <message>
        <source>Recover the rejected rows as the error says. The others were delivered.</source>
        <translation>Holen Sie die abgelehnten Zeilen nach, wie es der Fehler beschreibt. Die übrigen wurden geliefert.</translation>
    </message>
    <message>
        <source>Mend the cause, and push the file again. A watch tries again by itself where the cause may pass.</source>
        <translation>Beheben Sie die Ursache und übertragen Sie die Datei erneut. Kann die Ursache vorübergehend sein, versucht eine Überwachung es von selbst noch einmal.</translation>
    </message>
    <message>
        <source>The whole file waits for a choice. Open it in Rowmend.</source>
        <translation>Die ganze Datei wartet auf eine Entscheidung. Öffnen Sie sie in Rowmend.</translation>
    </message>
    <message>
        <source>It has %1 records, where the feed&apos;s files usually have about %2.</source>
        <translation>Sie hat %1 Datensätze, die Dateien des Feeds sonst etwa %2.</translation>
    </message>
    <message>
        <source>The files there were not processed.</source>
        <translation>Die Dateien dort wurden nicht verarbeitet.</translation>
    </message>
    <message>
        <source>Make it readable again. The watch then goes on by itself.</source>
        <translation>Machen Sie den Ort wieder lesbar. Die Überwachung läuft dann von selbst weiter.</translation>
    </message>
    <message>
        <source>It has had no file yet.</source>
        <translation>Bisher kam keine Datei.</translation>
    </message>
    <message>
        <source>Its last file, %1, came at %2 with %3 records.</source>
        <translation>Die letzte Datei, %1, kam am %2 mit %3 Datensätzen.</translation>
    </message>
    <message>
        <source>A file of feed “%1” was due by %2.</source>
        <translation>Eine Datei des Feeds „%1“ war bis %2 fällig.</translation>
    </message>
    <message>
        <source>Ask its producer, and check that it still arrives where it is watched for, and under the same name.</source>
        <translation>Fragen Sie den Ersteller und prüfen Sie, ob die Datei noch am überwachten Ort und unter demselben Namen ankommt.</translation>
    </message>
    <message>
        <source>Too broken</source>
        <translation>Zu defekt</translation>
    </message>
    <message>
        <source>Load failed</source>
        <translation>Laden fehlgeschlagen</translation>
    </message>
    <message>
        <source>Records held back</source>
        <translation>Sätze zurückgehalten</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Spaltendrift</translation>
    </message>
    <message>
        <source>Pipe stalled</source>
        <translation>Pipe stockt</translation>
    </message>
    <message>
        <source>Channel invalid</source>
        <translation>Kanal ungültig</translation>
    </message>
    <message>
        <source>Feed is late</source>
        <translation>Feed verspätet</translation>
    </message>
    <message>
        <source>Unusual size</source>
        <translation>Auffällige Größe</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Datei: %1</translation>
    </message>
    <message>
        <source>Table: %1 in %2</source>
        <translation>Tabelle: %1 in %2</translation>
    </message>
    <message>
        <source>Counts: %1</source>
        <translation>Zahlen: %1</translation>
    </message>
    <message>
        <source>First error: %1</source>
        <translation>Erster Fehler: %1</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Nächster Schritt: %1</translation>
    </message>
    <message>
        <source>The server refused these recipients: %1.</source>
        <translation>Der Server hat diese Empfänger abgelehnt: %1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Changed since delivery</source>
        <translation>Seit Lieferung geändert</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>What became of each line</source>
        <translation>Was aus jeder Zeile wurde</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>In Quarantäne</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>The records in those lines</source>
        <translation>Die Datensätze dieser Zeilen</translation>
    </message>
    <message>
        <source>Records found</source>
        <translation>Gefundene Datensätze</translation>
    </message>
    <message>
        <source>Out, clean</source>
        <translation>Ausgegeben, intakt</translation>
    </message>
    <message>
        <source>Out, healed</source>
        <translation>Ausgegeben, repariert</translation>
    </message>
    <message>
        <source>Held back to review</source>
        <translation>Zur Prüfung zurückgehalten</translation>
    </message>
    <message>
        <source>Held back in quarantine</source>
        <translation>In Quarantäne gehalten</translation>
    </message>
    <message>
        <source>Where the records went</source>
        <translation>Wohin die Datensätze gingen</translation>
    </message>
    <message>
        <source>Rejected by the table</source>
        <translation>Von der Tabelle abgelehnt</translation>
    </message>
    <message>
        <source>Delivered earlier</source>
        <translation>Früher geliefert</translation>
    </message>
    <message>
        <source>pipeline_audit_log was not updated, and will be with the next push. %1</source>
        <translation>pipeline_audit_log wurde nicht aktualisiert; die nächste Übertragung holt das nach. %1</translation>
    </message>
    <message>
        <source>Nothing is held back any more, so %1 was removed.</source>
        <translation>Es wird nichts mehr zurückgehalten, daher wurde %1 entfernt.</translation>
    </message>
    <message>
        <source>The records that were held back earlier are now in %1.</source>
        <translation>Die früher zurückgehaltenen Datensätze stehen jetzt in %1.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>Put double quotes around each value that holds the delimiter or a line break.</source>
        <translation>Setzen Sie jeden Wert, der das Trennzeichen oder einen Zeilenumbruch enthält, in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>Quote single values, not whole lines, and write each quote mark inside a value twice.</source>
        <translation>Setzen Sie einzelne Werte in Anführungszeichen, nicht ganze Zeilen, und verdoppeln Sie jedes Anführungszeichen in einem Wert.</translation>
    </message>
    <message>
        <source>Write one field for each column on every line, empty ones too, with the same delimiter throughout.</source>
        <translation>Schreiben Sie in jeder Zeile ein Feld pro Spalte, auch leere, und durchgehend dasselbe Trennzeichen.</translation>
    </message>
    <message>
        <source>Write each record on one line, and remove any limit on the length of a line.</source>
        <translation>Schreiben Sie jeden Datensatz in eine Zeile und heben Sie jede Begrenzung der Zeilenlänge auf.</translation>
    </message>
    <message>
        <source>Send messages and warnings elsewhere than the records, and check that the export finished.</source>
        <translation>Schreiben Sie Meldungen und Warnungen nicht zu den Datensätzen, und prüfen Sie, ob der Export vollständig war.</translation>
    </message>
    <message>
        <source>Write each type of record to a file of its own.</source>
        <translation>Schreiben Sie jede Satzart in eine eigene Datei.</translation>
    </message>
    <message>
        <source>Write the header as one row, with a name for each column.</source>
        <translation>Schreiben Sie die Kopfzeile als eine Zeile, mit einem Namen für jede Spalte.</translation>
    </message>
    <message>
        <source>Write every column for every record, in the order of the header.</source>
        <translation>Schreiben Sie für jeden Datensatz jede Spalte, in der Reihenfolge der Kopfzeile.</translation>
    </message>
    <message>
        <source>End every record with a line break, and let only one program write to the file at a time.</source>
        <translation>Beenden Sie jeden Datensatz mit einem Zeilenumbruch und lassen Sie immer nur ein Programm in die Datei schreiben.</translation>
    </message>
    <message>
        <source>Write the whole file as UTF-8, and decode each source once, in its own encoding.</source>
        <translation>Schreiben Sie die ganze Datei in UTF-8 und dekodieren Sie jede Quelle einmal, in ihrer eigenen Kodierung.</translation>
    </message>
    <message>
        <source>Write the header once, at the top, and start a new file when the columns change.</source>
        <translation>Schreiben Sie die Kopfzeile einmal, ganz oben, und beginnen Sie eine neue Datei, wenn sich die Spalten ändern.</translation>
    </message>
    <message>
        <source>Export the header and the records alone, without the lines of a printed report.</source>
        <translation>Exportieren Sie nur Kopfzeile und Datensätze, ohne die Zeilen eines Druckberichts.</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Mangel</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>To prevent this: %1</source>
        <translation>So vermeiden Sie das: %1</translation>
    </message>
    <message>
        <source>Found on lines %1</source>
        <translation>Gefunden in den Zeilen %1</translation>
    </message>
    <message>
        <source>Dropped lines</source>
        <translation>Verworfene Zeilen</translation>
    </message>
    <message>
        <source>Findings in %1</source>
        <translation>Befunde in %1</translation>
    </message>
    <message>
        <source>Nothing is wrong with this file.</source>
        <translation>Diese Datei ist in Ordnung.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>language code</comment>
        <extracomment>The code of the language that this catalogue is in.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>SQL would hold back more than 50,000 lines. Push this file from the desktop instead.</source>
        <translation>SQL würde über 50.000 Zeilen zurückhalten. Übertragen Sie diese Datei stattdessen vom Desktop aus.</translation>
    </message>
    <message>
        <source>The unloaded records are still in %1.</source>
        <translation>Die entladenen Datensätze liegen noch in %1.</translation>
    </message>
    <message>
        <source>Held back by its push: %1</source>
        <extracomment>%1 is a kind of damage, such as &quot;Cut short&quot;.</extracomment>
        <translation>Beim Übertragen zurückgehalten: %1</translation>
    </message>
    <message>
        <source>The compressed stream breaks off inside this record</source>
        <translation>Der komprimierte Datenstrom bricht in diesem Datensatz ab</translation>
    </message>
    <message>
        <source>The record is cut short inside a value</source>
        <translation>Der Datensatz ist mitten in einem Wert abgeschnitten</translation>
    </message>
    <message>
        <source>The record is cut short, with %1 of %2 fields</source>
        <translation>Der Datensatz ist abgeschnitten und hat %1 von %2 Feldern</translation>
    </message>
    <message>
        <source>The record looks whole, but a line beside it may be part of it</source>
        <translation>Der Datensatz wirkt vollständig, doch eine Nachbarzeile könnte dazugehören</translation>
    </message>
    <message>
        <source>A line break inside %1 split one record over %2 lines</source>
        <translation>Ein Zeilenumbruch in %1 hat einen Datensatz auf %2 Zeilen verteilt</translation>
    </message>
    <message>
        <source>The record has %1 fields instead of %2, and the surplus reads as text inside %3</source>
        <translation>Der Datensatz hat %1 statt %2 Felder, und der Überschuss liest sich als Text in %3</translation>
    </message>
    <message>
        <source>The record has %1 fields instead of %2, and the surplus beside %3 is empty</source>
        <translation>Der Datensatz hat %1 statt %2 Felder, und der Überschuss neben %3 ist leer</translation>
    </message>
    <message>
        <source>The record lacks the delimiter that frames all the others</source>
        <translation>Dem Datensatz fehlt das Trennzeichen, das alle anderen einrahmt</translation>
    </message>
    <message>
        <source>The record has %1 of %2 fields, as if the delimiter after %3 was lost</source>
        <translation>Der Datensatz hat %1 von %2 Feldern, als fehlte das Trennzeichen nach %3</translation>
    </message>
    <message>
        <source>The quotes on this line do not pair up</source>
        <translation>Die Anführungszeichen dieser Zeile bilden keine Paare</translation>
    </message>
    <message>
        <source>A quote mark in %1 is not doubled or not closed</source>
        <translation>Ein Anführungszeichen in %1 ist nicht verdoppelt oder nicht geschlossen</translation>
    </message>
    <message>
        <source>The line holds bytes that its encoding does not define</source>
        <translation>Die Zeile enthält Bytes, die ihre Kodierung nicht kennt</translation>
    </message>
    <message>
        <source>The line is written in %1, unlike the rest</source>
        <translation>Die Zeile ist anders als die übrigen in %1 kodiert</translation>
    </message>
    <message>
        <source>The header does not read as %1 names, the number of columns in the records</source>
        <translation>Die Kopfzeile ergibt nicht %1 Namen, so viele Spalten haben aber die Datensätze</translation>
    </message>
    <message>
        <source>The line reads as a trailer</source>
        <translation>Die Zeile liest sich als Schlusszeile</translation>
    </message>
    <message>
        <source>The line is a trailer with a record count of %1</source>
        <translation>Die Zeile ist eine Schlusszeile mit der Datensatzanzahl %1</translation>
    </message>
    <message>
        <source>The record has %1 of %2 fields, and what is missing cannot be told</source>
        <translation>Der Datensatz hat %1 von %2 Feldern, und was fehlt, ist nicht erkennbar</translation>
    </message>
    <message>
        <source>The record has %1 fields instead of %2, and no column plainly owns the surplus</source>
        <translation>Der Datensatz hat %1 statt %2 Felder, und der Überschuss gehört zu keiner Spalte eindeutig</translation>
    </message>
    <message>
        <source>The record stands under a header with other columns (%1)</source>
        <translation>Der Datensatz steht unter einer Kopfzeile mit anderen Spalten (%1)</translation>
    </message>
    <message>
        <source>A header with other columns starts here (%1)</source>
        <translation>Hier beginnt eine Kopfzeile mit anderen Spalten (%1)</translation>
    </message>
    <message>
        <source>The record was wrapped at %1 characters</source>
        <translation>Der Datensatz wurde nach %1 Zeichen umbrochen</translation>
    </message>
    <message>
        <source>The text in %1 runs on in a row that is otherwise empty</source>
        <translation>Der Text in %1 geht in einer sonst leeren Zeile weiter</translation>
    </message>
    <message>
        <source>From %1 on, some values seem to stand in the wrong columns</source>
        <translation>Ab %1 scheinen einige Werte in den falschen Spalten zu stehen</translation>
    </message>
    <message>
        <source>Like many others, the line ends after exactly %1 characters, so its end may be lost</source>
        <translation>Wie viele andere endet die Zeile nach genau %1 Zeichen, sodass ihr Ende fehlen kann</translation>
    </message>
    <message>
        <source>Rowmend found nothing wrong with the record</source>
        <translation>Rowmend hat am Datensatz keinen Fehler gefunden</translation>
    </message>
    <message>
        <source>check that each name stands above its own values</source>
        <translation>prüfen Sie, ob jeder Name über seinen Werten steht</translation>
    </message>
    <message>
        <source>it was mended</source>
        <translation>das wurde repariert</translation>
    </message>
    <message>
        <source>its rows are joined</source>
        <translation>die Zeilen werden zusammengesetzt</translation>
    </message>
    <message>
        <source>it is dropped</source>
        <translation>die Zeile wird verworfen</translation>
    </message>
    <message>
        <source>its lines are joined with nothing between them</source>
        <translation>seine Zeilen werden ohne Zwischenraum verbunden</translation>
    </message>
    <message>
        <source>the two rows are joined</source>
        <translation>die beiden Zeilen werden verbunden</translation>
    </message>
    <message>
        <source>each pair is read as one</source>
        <translation>jedes Paar wird als eines gelesen</translation>
    </message>
    <message>
        <source>they are joined, since every field then fits its column</source>
        <translation>die Zeilen werden verbunden, da dann jedes Feld zu seiner Spalte passt</translation>
    </message>
    <message>
        <source>they are parted where both values fit their columns</source>
        <translation>sie werden dort getrennt, wo beide Werte zu ihren Spalten passen</translation>
    </message>
    <message>
        <source>it is converted to UTF-8</source>
        <translation>der Text wird in UTF-8 umgewandelt</translation>
    </message>
    <message>
        <source>it is taken off the end of the record</source>
        <translation>sie wird vom Ende des Datensatzes entfernt</translation>
    </message>
    <message>
        <source>the values are kept without them</source>
        <translation>die Werte werden ohne diese Zeichen übernommen</translation>
    </message>
    <message>
        <source>it is mended, as asked</source>
        <translation>das wird wie gewünscht repariert</translation>
    </message>
    <message>
        <source>it is mended, since no other reading fits the columns</source>
        <translation>das wird repariert, da keine andere Lesart zu den Spalten passt</translation>
    </message>
    <message>
        <source>a saved decision no longer fits these lines, so they are quarantined</source>
        <translation>eine gespeicherte Entscheidung passt nicht mehr zu diesen Zeilen, daher kommen sie in Quarantäne</translation>
    </message>
    <message>
        <source>%1 accepted all suggestions like this one</source>
        <translation>%1 hat alle Vorschläge dieser Art angenommen</translation>
    </message>
    <message>
        <source>recipe “%1” accepts suggestions like this one</source>
        <translation>das Rezept „%1“ nimmt Vorschläge dieser Art an</translation>
    </message>
    <message>
        <source>a value would then not fit its column, so it is held back for review</source>
        <translation>ein Wert würde dann nicht zu seiner Spalte passen, daher wird die Stelle zur Prüfung zurückgehalten</translation>
    </message>
    <message>
        <source>no other record needed this repair, so it is held back for review</source>
        <translation>kein anderer Datensatz brauchte diese Reparatur, daher wird er zur Prüfung zurückgehalten</translation>
    </message>
    <message>
        <source>that is not certain, so it is held back for review</source>
        <translation>das ist nicht sicher, daher wird die Stelle zur Prüfung zurückgehalten</translation>
    </message>
    <message>
        <source>%1 dropped it</source>
        <translation>%1 hat die Zeile verworfen</translation>
    </message>
    <message>
        <source>%1 edited it</source>
        <translation>%1 hat die Stelle bearbeitet</translation>
    </message>
    <message>
        <source>the suggestion is accepted, as asked</source>
        <translation>der Vorschlag wird wie gewünscht angenommen</translation>
    </message>
    <message>
        <source>%1 kept it as a record</source>
        <translation>%1 hat die Zeile als Datensatz behalten</translation>
    </message>
    <message>
        <source>%1 accepted this reading</source>
        <translation>%1 hat diese Lesart angenommen</translation>
    </message>
    <message>
        <source>%1 quarantined it</source>
        <translation>%1 hat die Stelle unter Quarantäne gestellt</translation>
    </message>
    <message>
        <source>that repair is turned off, so it is quarantined</source>
        <translation>diese Reparatur ist abgeschaltet, daher kommt die Stelle in Quarantäne</translation>
    </message>
    <message>
        <source>it is quarantined</source>
        <translation>die Stelle kommt in Quarantäne</translation>
    </message>
    <message>
        <source>that repair is turned off, so it stays</source>
        <translation>diese Reparatur ist abgeschaltet, daher bleibt die Stelle unverändert</translation>
    </message>
    <message>
        <source>%1 chose to read this as one record, and it has a field for each column.</source>
        <translation>%1 hat entschieden, dies als einen Datensatz zu lesen, und er hat ein Feld pro Spalte.</translation>
    </message>
    <message>
        <source>This was left over when %1 cut the lines anew. It has a field for each column, and is held back for review.</source>
        <translation>Dies blieb übrig, als %1 die Zeilen neu aufteilte. Es hat ein Feld pro Spalte und wird zur Prüfung zurückgehalten.</translation>
    </message>
    <message>
        <source>As %1 cut the lines, the record holds bytes that are not text. It is quarantined until it is edited.</source>
        <translation>So wie %1 die Zeilen aufgeteilt hat, enthält der Datensatz Bytes, die kein Text sind. Er bleibt in Quarantäne, bis er bearbeitet wird.</translation>
    </message>
    <message>
        <source>As %1 cut the lines, the record has %2 fields instead of %3. It is quarantined until it is joined, split or edited to fit.</source>
        <translation>So wie %1 die Zeilen aufgeteilt hat, hat der Datensatz %2 statt %3 Felder. Er bleibt in Quarantäne, bis er passend verbunden, geteilt oder bearbeitet wird.</translation>
    </message>
    <message>
        <source>%1; %2.</source>
        <extracomment>What is wrong with some lines; what became of them.</extracomment>
        <translation>%1; %2.</translation>
    </message>
    <message>
        <source>Drop the line</source>
        <translation>Zeile verwerfen</translation>
    </message>
    <message>
        <source>Deliver the record as edited</source>
        <translation>Datensatz wie bearbeitet liefern</translation>
    </message>
    <message>
        <source>Deliver the record without the text before it</source>
        <translation>Datensatz ohne den Text davor liefern</translation>
    </message>
    <message>
        <source>Deliver the record without the inserted text</source>
        <translation>Datensatz ohne den eingefügten Text liefern</translation>
    </message>
    <message>
        <source>Split it at the other delimiter</source>
        <translation>Am anderen Trennzeichen teilen</translation>
    </message>
    <message>
        <source>Keep it as a record</source>
        <translation>Als Datensatz behalten</translation>
    </message>
    <message>
        <source>Deliver the record as shown</source>
        <translation>Datensatz wie gezeigt liefern</translation>
    </message>
    <message>
        <source>Join the lines inside %1: “%2”</source>
        <translation>Zeilen in %1 verbinden: „%2“</translation>
    </message>
    <message>
        <source>Keep the delimiter inside %1: “%2”</source>
        <translation>Trennzeichen in %1 behalten: „%2“</translation>
    </message>
    <message>
        <source>Leave out the empty field beside %1</source>
        <translation>Leeres Feld neben %1 auslassen</translation>
    </message>
    <message>
        <source>Part %1 “%2” from %3 “%4”</source>
        <translation>%1 „%2“ von %3 „%4“ trennen</translation>
    </message>
    <message>
        <source>Read %1 as “%2”</source>
        <translation>%1 als „%2“ lesen</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>These are rejected rows of table %1 in %2, and a push restages them there.</source>
        <translation>Dies sind abgelehnte Zeilen der Tabelle %1 in %2; eine Übertragung stellt sie dort erneut bereit.</translation>
    </message>
    <message>
        <source>Using the settings that were chosen for this file.</source>
        <translation>Es gelten die für diese Datei gewählten Einstellungen.</translation>
    </message>
    <message>
        <source>Using recipe “%1”, as changed for this file.</source>
        <translation>Es gilt das Rezept „%1“, für diese Datei geändert.</translation>
    </message>
    <message>
        <source>Using recipe “%1”.</source>
        <translation>Es gilt das Rezept „%1“.</translation>
    </message>
    <message>
        <source>Records that share a rejected row with one that is held back, or with none at all, are not sent: %1. Decide on the rest of their lines first.</source>
        <translation>Datensätze, die eine abgelehnte Zeile mit einem zurückgehaltenen teilen oder zu gar keiner gehören, werden nicht gesendet: %1. Entscheiden Sie zuerst über den Rest ihrer Zeilen.</translation>
    </message>
    <message>
        <source>None of these rejected rows is ready to be restaged. Review them first.</source>
        <translation>Keine dieser abgelehnten Zeilen kann schon erneut bereitgestellt werden. Prüfen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The file is incomplete: its compressed stream breaks off, so records are missing at the end. Ask for the file again.</source>
        <translation>Die Datei ist unvollständig: Ihr komprimierter Datenstrom bricht ab, sodass am Ende Datensätze fehlen. Fordern Sie die Datei neu an.</translation>
    </message>
    <message>
        <source>The file is incomplete: its trailer gives a record count of %1, but it holds %2. Ask for the file again.</source>
        <translation>Die Datei ist unvollständig: Ihre Schlusszeile nennt die Datensatzanzahl %1, sie enthält aber %2. Fordern Sie die Datei neu an.</translation>
    </message>
    <message>
        <source>%1 of %2, rows: %3</source>
        <extracomment>%1 is a file, %2 a time and %3 a number.</extracomment>
        <translation>%1 vom %2, Zeilen: %3</translation>
    </message>
    <message>
        <source>%1, delivery %2</source>
        <translation>%1, Lieferung %2</translation>
    </message>
    <message>
        <source>The rows of this content have been taken out of table %1. Push it yourself if they are to come back.</source>
        <translation>Die Zeilen dieses Inhalts wurden aus der Tabelle %1 entfernt. Übertragen Sie ihn selbst, wenn sie zurückkommen sollen.</translation>
    </message>
    <message>
        <source>Table %1 has had a newer snapshot since, which this one would replace. Push it yourself if that is right.</source>
        <translation>Tabelle %1 hat inzwischen einen neueren Snapshot erhalten, den dieser ersetzen würde. Übertragen Sie ihn selbst, wenn das so gewollt ist.</translation>
    </message>
    <message>
        <source>Skipped: table %1 keeps the rows that it had from this file name.</source>
        <translation>Übersprungen: Tabelle %1 behält die Zeilen, die sie unter diesem Dateinamen erhalten hat.</translation>
    </message>
    <message>
        <source>Already delivered to table %1: nothing is added.</source>
        <translation>Bereits an Tabelle %1 geliefert: Nichts wird hinzugefügt.</translation>
    </message>
    <message>
        <source>The push was cancelled, and the table is as it was.</source>
        <translation>Die Übertragung wurde abgebrochen, und die Tabelle ist unverändert.</translation>
    </message>
    <message>
        <source>Its rows were withdrawn from table %1 on %2 (%3).</source>
        <extracomment>%2 is a time, and %3 a login or &quot;automatic&quot;.</extracomment>
        <translation>Ihre Zeilen wurden am %2 aus Tabelle %1 entfernt (%3).</translation>
    </message>
    <message>
        <source>Its rows have since been taken out of table %1.</source>
        <translation>Die Zeilen wurden inzwischen aus Tabelle %1 entfernt.</translation>
    </message>
    <message>
        <source>Loaded into table %1. Rows sent: %2. Rows counted there: %3.</source>
        <translation>In Tabelle %1 geladen. Gesendete Zeilen: %2. Dort gezählte Zeilen: %3.</translation>
    </message>
    <message>
        <source>Staged for table %1. Records: %2.</source>
        <translation>Für Tabelle %1 bereitgestellt. Datensätze: %2.</translation>
    </message>
    <message>
        <source>Rows removed: %1.</source>
        <translation>Entfernte Zeilen: %1.</translation>
    </message>
    <message>
        <source>Held back: %1 to review, %2 quarantined.</source>
        <translation>Zurückgehalten: %1 zu prüfen, %2 in Quarantäne.</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>DOS, Western European</source>
        <translation>DOS, westeuropäisch</translation>
    </message>
    <message>
        <source>DOS, Central European</source>
        <translation>DOS, mitteleuropäisch</translation>
    </message>
    <message>
        <source>Old Mac</source>
        <translation>Alter Mac</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>The file has no column names</source>
        <translation>Die Datei hat keine Spaltennamen</translation>
    </message>
    <message>
        <source>Line %1 names the columns</source>
        <translation>Zeile %1 benennt die Spalten</translation>
    </message>
    <message>
        <source>Lines %1 to %2 together name the columns</source>
        <translation>Die Zeilen %1 bis %2 benennen zusammen die Spalten</translation>
    </message>
    <message>
        <source>The first column has no name</source>
        <translation>Die erste Spalte hat keinen Namen</translation>
    </message>
    <message>
        <source>Column %1 has no name</source>
        <translation>Spalte %1 hat keinen Namen</translation>
    </message>
    <message>
        <source>%1 columns: the last ones are empty</source>
        <translation>%1 Spalten: Die letzten sind leer</translation>
    </message>
    <message>
        <source>%1 columns: some names belong together</source>
        <translation>%1 Spalten: Einige Namen gehören zusammen</translation>
    </message>
    <message>
        <source>%1 columns: the header is missing a name or a delimiter</source>
        <translation>%1 Spalten: In der Kopfzeile fehlt ein Name oder ein Trennzeichen</translation>
    </message>
    <message>
        <source>%1 columns: some values hold the delimiter</source>
        <translation>%1 Spalten: Einige Werte enthalten das Trennzeichen</translation>
    </message>
    <message>
        <source>Which spelling is right?</source>
        <translation>Welche Schreibweise stimmt?</translation>
    </message>
    <message>
        <source>What separates the columns?</source>
        <translation>Was trennt die Spalten?</translation>
    </message>
    <message>
        <source>Which values belong under which names?</source>
        <translation>Welche Werte gehören zu welchen Namen?</translation>
    </message>
    <message>
        <source>Which lines name the columns?</source>
        <translation>Welche Zeilen benennen die Spalten?</translation>
    </message>
    <message>
        <source>The file does not say its encoding, and its accented letters can be read in more than one way.</source>
        <translation>Die Datei nennt ihre Kodierung nicht, und ihre Sonderzeichen lassen sich auf mehrere Arten lesen.</translation>
    </message>
    <message>
        <source>Two different delimiters each split the lines into even columns.</source>
        <translation>Zwei verschiedene Trennzeichen teilen die Zeilen jeweils in gleich viele Spalten.</translation>
    </message>
    <message>
        <source>No delimiter splits the lines evenly, yet each line seems to hold several values.</source>
        <translation>Kein Trennzeichen teilt die Zeilen gleichmäßig, doch jede Zeile scheint mehrere Werte zu enthalten.</translation>
    </message>
    <message>
        <source>The records have more values than the header has names.</source>
        <translation>Die Datensätze haben mehr Werte, als die Kopfzeile Namen hat.</translation>
    </message>
    <message>
        <source>The header has more names than the records have values.</source>
        <translation>Die Kopfzeile hat mehr Namen, als die Datensätze Werte haben.</translation>
    </message>
    <message>
        <source>The first row could be a header, but it also looks like the records below it.</source>
        <translation>Die erste Zeile könnte eine Kopfzeile sein, ähnelt aber auch den Datensätzen darunter.</translation>
    </message>
    <message>
        <source>It is not clear where the header ends and the records begin.</source>
        <translation>Es ist unklar, wo die Kopfzeilen enden und die Datensätze beginnen.</translation>
    </message>
    <message>
        <source>There is text above the records, but no row that plainly names each column.</source>
        <translation>Über den Datensätzen steht Text, aber keine Zeile, die eindeutig jede Spalte benennt.</translation>
    </message>
    <message>
        <source>Nothing: the file has one column</source>
        <translation>Nichts: Die Datei hat eine Spalte</translation>
    </message>
    <message>
        <source>The file waits for an answer: %1 %2 Open it in Rowmend to compare the answers, or give one (%3).</source>
        <extracomment>%1 is the question, %2 says why it is asked, and %3 lists flags.</extracomment>
        <translation>Die Datei wartet auf eine Antwort: %1 %2 Öffnen Sie sie in Rowmend, um die Antworten zu vergleichen, oder geben Sie eine an (%3).</translation>
    </message>
    <message>
        <source>No delimiter</source>
        <translation>Kein Trennzeichen</translation>
    </message>
    <message>
        <source>Delimiter “%1”</source>
        <translation>Trennzeichen „%1“</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Pipe</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Ctrl-%1</source>
        <translation>Strg-%1</translation>
    </message>
    <message>
        <source>%1 records were wrapped at %2 characters.</source>
        <translation>%1 Datensätze wurden nach %2 Zeichen umbrochen.</translation>
    </message>
    <message>
        <source>%1 lines were cut at %2 characters, and the rest of each is lost.</source>
        <translation>%1 Zeilen wurden nach %2 Zeichen abgeschnitten, und der Rest ist jeweils verloren.</translation>
    </message>
    <message>
        <source>%1 records break at the same text, “%2”, which may not belong to them.</source>
        <translation>%1 Datensätze brechen am selben Text um, „%2“, der vielleicht nicht zu ihnen gehört.</translation>
    </message>
    <message>
        <source>%1 records break after exactly %2 characters.</source>
        <translation>%1 Datensätze brechen nach genau %2 Zeichen um.</translation>
    </message>
    <message>
        <source>%1 records are split over lines, many of them inside a number or a word.</source>
        <translation>%1 Datensätze sind auf mehrere Zeilen verteilt, viele mitten in einer Zahl oder einem Wort.</translation>
    </message>
    <message>
        <source>From line %1 on, %2 records have a field too many.</source>
        <translation>Ab Zeile %1 haben %2 Datensätze ein Feld zu viel.</translation>
    </message>
    <message>
        <source>%1 records have a field too many, which may be a value of its own.</source>
        <translation>%1 Datensätze haben ein Feld zu viel, das ein eigener Wert sein kann.</translation>
    </message>
    <message>
        <source>%1 records have a field too many, and it is mostly “%2”.</source>
        <translation>%1 Datensätze haben ein Feld zu viel, und meist ist es „%2“.</translation>
    </message>
    <message>
        <source>From line %1 on, %2 records lack a field.</source>
        <translation>Ab Zeile %1 fehlt %2 Datensätzen ein Feld.</translation>
    </message>
    <message>
        <source>%1 records lack a field, which may have been left out.</source>
        <translation>%1 Datensätzen fehlt ein Feld, das ausgelassen worden sein kann.</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Noted</source>
        <translation>Vermerkt</translation>
    </message>
    <message>
        <source>Partly loaded</source>
        <translation>Teils geladen</translation>
    </message>
    <message>
        <source>Staged</source>
        <translation>Bereitgestellt</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Eingereiht</translation>
    </message>
    <message>
        <source>Already delivered</source>
        <translation>Bereits geliefert</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Prüfung nötig</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Entpacken</translation>
    </message>
    <message>
        <source>Inspecting</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Staging</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Uploading</source>
        <translation>Hochladen</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Waiting for the database to answer the login</source>
        <translation>Warten auf die Antwort der Datenbank zur Anmeldung</translation>
    </message>
    <message>
        <source>Waiting for the database</source>
        <translation>Warten auf die Datenbank</translation>
    </message>
    <message>
        <source>Waiting for the server to answer</source>
        <translation>Warten auf die Antwort des Servers</translation>
    </message>
    <message>
        <source>Waiting for another job or program that is using this workspace</source>
        <translation>Warten auf einen anderen Auftrag oder ein Programm, das diesen Arbeitsbereich nutzt</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>keine Kopfzeile</translation>
    </message>
    <message>
        <source>header on lines %1 to %2</source>
        <translation>Kopfzeilen %1 bis %2</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>Kopfzeile in Zeile %1</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>eine Spalte</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 Spalten</translation>
    </message>
    <message>
        <source>Column “%1” is loaded as “%2”.</source>
        <translation>Spalte „%1“ wird als „%2“ geladen.</translation>
    </message>
    <message>
        <source>Records that earlier pushes had sent already: %1.</source>
        <translation>Datensätze, die frühere Übertragungen schon gesendet hatten: %1.</translation>
    </message>
    <message>
        <source>Left out of the load: %1.</source>
        <translation>Beim Laden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Column drift was accepted (%1).</source>
        <translation>Die Spaltendrift wurde akzeptiert (%1).</translation>
    </message>
    <message>
        <source>Table %1 lacks the columns that say where a row came from, so this load cannot be taken out again.</source>
        <translation>Der Tabelle %1 fehlen die Spalten für die Herkunft einer Zeile, daher lässt sich diese Lieferung nicht wieder entfernen.</translation>
    </message>
    <message>
        <source>Column drift: most of the file&apos;s columns are unknown. It may have no header.</source>
        <translation>Spaltendrift: Die meisten Spalten der Datei sind unbekannt. Vielleicht hat sie keine Kopfzeile.</translation>
    </message>
    <message>
        <source>Another file of this replacement was not loaded, so table %1 is as it was.</source>
        <translation>Eine andere Datei dieser Ersetzung wurde nicht geladen, daher ist Tabelle %1 unverändert.</translation>
    </message>
    <message>
        <source>Another file could not be read, and may be part of this replacement. Mend it or leave it out, and push again.</source>
        <translation>Eine andere Datei konnte nicht gelesen werden und gehört vielleicht zu dieser Ersetzung. Korrigieren Sie sie oder lassen Sie sie weg, und übertragen Sie erneut.</translation>
    </message>
    <message>
        <source>Old parts were not cleared, and will be with the next push. %1</source>
        <translation>Alte Teile wurden nicht entfernt; die nächste Übertragung holt das nach. %1</translation>
    </message>
    <message>
        <source>%1 would be empty, unlike the records nearby</source>
        <translation>%1 wäre leer, anders als in den Nachbarsätzen</translation>
    </message>
    <message>
        <source>%1 is then empty, as in %2 of %3 records nearby</source>
        <translation>%1 ist dann leer, wie in %2 von %3 Nachbarsätzen</translation>
    </message>
    <message>
        <source>%1 would be “%2”, but is empty nearby</source>
        <translation>%1 wäre „%2“, ist in den Nachbarsätzen aber leer</translation>
    </message>
    <message>
        <source>%1 would be “%2”, not a number or date</source>
        <translation>%1 wäre „%2“, weder Zahl noch Datum</translation>
    </message>
    <message>
        <source>%1 would be “%2”, unlike its values nearby</source>
        <translation>%1 wäre „%2“, anders als in den Nachbarsätzen</translation>
    </message>
    <message>
        <source>%1 would be far longer than it is nearby</source>
        <translation>%1 wäre weit länger als in den Nachbarsätzen</translation>
    </message>
    <message>
        <source>%1 is then a number or date, as it is nearby</source>
        <translation>%1 ist dann Zahl oder Datum, wie in den Nachbarsätzen</translation>
    </message>
    <message>
        <source>%1 is then “%2”, as in other records</source>
        <translation>%1 ist dann „%2“, wie in anderen Datensätzen</translation>
    </message>
    <message>
        <source>%1 then has its usual form</source>
        <translation>%1 hat dann die übliche Form</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <translation>%1, aber %2</translation>
    </message>
    <message>
        <source>it takes too long to try</source>
        <translation>die Auswertung dauert zu lange</translation>
    </message>
    <message>
        <source>Line %1 reset</source>
        <translation>Zeile %1 zurückgesetzt</translation>
    </message>
    <message>
        <source>Line %1 dropped</source>
        <translation>Zeile %1 verworfen</translation>
    </message>
    <message>
        <source>Record split above line %1</source>
        <translation>Datensatz vor Zeile %1 geteilt</translation>
    </message>
    <message>
        <source>Line %1 joined with its neighbour</source>
        <translation>Zeile %1 mit Nachbarzeile verbunden</translation>
    </message>
    <message>
        <source>Line %1 read as a record</source>
        <translation>Zeile %1 als Datensatz gelesen</translation>
    </message>
    <message>
        <source>Line %1 quarantined</source>
        <translation>Zeile %1 unter Quarantäne gestellt</translation>
    </message>
    <message>
        <source>Line %1 edited</source>
        <translation>Zeile %1 bearbeitet</translation>
    </message>
    <message>
        <source>Line %1 accepted</source>
        <translation>Zeile %1 angenommen</translation>
    </message>
    <message>
        <source>All suggestions like line %1 accepted (%2)</source>
        <translation>Alle Vorschläge wie in Zeile %1 angenommen (%2)</translation>
    </message>
    <message>
        <source>%1 records quarantined</source>
        <translation>%1 Datensätze unter Quarantäne gestellt</translation>
    </message>
    <message>
        <source>%1 records accepted</source>
        <translation>%1 Datensätze angenommen</translation>
    </message>
    <message>
        <source>Decisions from line %1 on reset</source>
        <translation>Entscheidungen ab Zeile %1 zurückgesetzt</translation>
    </message>
    <message>
        <source>Files queued: %1. Those staged before %2 were left out, since a COPY has loaded some of them.</source>
        <translation>Eingereihte Dateien: %1. Die vor %2 bereitgestellten wurden ausgelassen, da ein COPY einige davon geladen hat.</translation>
    </message>
    <message>
        <source>Files queued: %1. A refresh reaches back 7 days only, and passes over names that the pipe has seen.</source>
        <translation>Eingereihte Dateien: %1. Eine Aktualisierung reicht nur 7 Tage zurück und übergeht Namen, die die Pipe schon kennt.</translation>
    </message>
    <message>
        <source>%1 seems not to be fully written, and is left for a later look.</source>
        <translation>%1 scheint noch nicht fertig geschrieben zu sein und wird später erneut geprüft.</translation>
    </message>
    <message>
        <source>Snowpipe is cheaper, up to %1 GB a day.</source>
        <translation>Snowpipe ist günstiger, bis zu %1 GB pro Tag.</translation>
    </message>
    <message>
        <source>COPY is cheaper, from %1 GB a day on.</source>
        <translation>COPY ist günstiger, ab %1 GB pro Tag.</translation>
    </message>
    <message>
        <source>With so many runs the warehouse never suspends, so COPY would cost no more than its 24 hours.</source>
        <translation>Bei so vielen Läufen wird das Warehouse nie angehalten, daher würde COPY nicht mehr als dessen 24 Stunden kosten.</translation>
    </message>
    <message>
        <source>This is not one valid JSON object with a key for each column.</source>
        <translation>Dies ist kein einzelnes gültiges JSON-Objekt mit einem Schlüssel je Spalte.</translation>
    </message>
    <message>
        <source>Table %1 has no column “%2”. Rename the key, or take it out.</source>
        <translation>Tabelle %1 hat keine Spalte „%2“. Benennen Sie den Schlüssel um oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>%1 is %2 (%3).</source>
        <extracomment>%2 is such as &quot;too long&quot;, and %3 a type.</extracomment>
        <translation>%1 ist %2 (%3).</translation>
    </message>
    <message>
        <source>Only the whole payload of a single row can be reinserted.</source>
        <translation>Nur die vollständigen Nutzdaten einer einzelnen Zeile lassen sich neu einfügen.</translation>
    </message>
    <message>
        <source>The table has more rows of this delivery than were sent. Withdraw it, and push the file again.</source>
        <translation>Die Tabelle hat mehr Zeilen dieser Lieferung, als gesendet wurden. Ziehen Sie die Lieferung zurück und übertragen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Rows that the pipe rejected: %1. The first error: %2. Snowflake did not hand them all back. Mend the cause, withdraw the delivery and push it again.</source>
        <translation>Von der Pipe abgelehnte Zeilen: %1. Der erste Fehler: %2. Snowflake hat nicht alle zurückgegeben. Beheben Sie die Ursache, ziehen Sie die Lieferung zurück und übertragen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Pipe %1 is then told of the parts by insertFiles.</source>
        <translation>Pipe %1 erfährt dann per insertFiles von den Teilen.</translation>
    </message>
    <message>
        <source>Pipe %1 then ingests the parts by itself.</source>
        <translation>Pipe %1 lädt die Teile dann von selbst.</translation>
    </message>
    <message>
        <source>Snowflake accepts the key pair.</source>
        <translation>Snowflake akzeptiert das Schlüsselpaar.</translation>
    </message>
    <message>
        <source>The rows go over REST, through channel %1 of pipe %2.</source>
        <translation>Die Zeilen gehen per REST durch Kanal %1 der Pipe %2.</translation>
    </message>
    <message>
        <source>A pipe on an internal stage has to be told of each file. Give destination %1 a key pair (account, user and private_key_file).</source>
        <translation>Eine Pipe auf einer internen Stage muss von jeder Datei erfahren. Geben Sie dem Ziel %1 ein Schlüsselpaar (account, user und private_key_file).</translation>
    </message>
    <message>
        <source>The pipe is commented out, since destination %1 loads by COPY and both would load each file. To use it, set load = &quot;pipe&quot; first.</source>
        <translation>Die Pipe ist auskommentiert, da das Ziel %1 per COPY lädt und beide jede Datei laden würden. Um sie zu nutzen, setzen Sie zuerst load = &quot;pipe&quot;.</translation>
    </message>
    <message>
        <source>Fill in the address to mail on failure, or name it in the alerts&apos; settings. It must be a verified user&apos;s in that account.</source>
        <translation>Tragen Sie die Adresse ein, die bei Fehlern eine E-Mail erhält, oder nennen Sie sie in den Alarmeinstellungen. Sie muss einem verifizierten Benutzer dieses Kontos gehören.</translation>
    </message>
    <message>
        <source>The tasks are left out. %1</source>
        <translation>Die Tasks sind ausgelassen. %1</translation>
    </message>
    <message>
        <source>Pipe %1 is %2. Files pending: %3.</source>
        <translation>Pipe %1 hat den Status %2. Ausstehende Dateien: %3.</translation>
    </message>
    <message>
        <source>Its database is a replica, or is failing over. Deliver to the primary one, or wait.</source>
        <translation>Ihre Datenbank ist ein Replikat oder mitten im Failover. Liefern Sie an die primäre oder warten Sie.</translation>
    </message>
    <message>
        <source>Only Snowflake&apos;s support can start it again.</source>
        <translation>Nur der Support von Snowflake kann sie wieder starten.</translation>
    </message>
    <message>
        <source>It is not allowed to read its stage. Check the storage integration and the role&apos;s two policies.</source>
        <translation>Sie darf ihre Stage nicht lesen. Prüfen Sie die Storage-Integration und die beiden Richtlinien der Rolle.</translation>
    </message>
    <message>
        <source>Something that it needs was dropped or changed. Restore that and create the pipe again. A new pipe has forgotten its files, so a refresh would load them twice.</source>
        <translation>Etwas, das sie braucht, wurde gelöscht oder geändert. Stellen Sie es wieder her und legen Sie die Pipe neu an. Eine neue Pipe kennt ihre Dateien nicht mehr; eine Aktualisierung würde sie daher doppelt laden.</translation>
    </message>
    <message>
        <source>Its COPY fails. Mend the table, the stage or the file format that the error names.</source>
        <translation>Ihr COPY schlägt fehl. Korrigieren Sie, was der Fehler nennt: die Tabelle, die Stage oder das Dateiformat.</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Superseded</source>
        <translation>Überholt</translation>
    </message>
    <message>
        <source>Restaged</source>
        <translation>Neu bereitgestellt</translation>
    </message>
    <message>
        <source>It was staged again under its old name, which the pipe ignores for 14 days.</source>
        <translation>Sie wurde erneut unter ihrem alten Namen bereitgestellt, den die Pipe 14 Tage lang ignoriert.</translation>
    </message>
    <message>
        <source>It was skipped, and other content has since come under its name. Unless that corrected it, push it again.</source>
        <translation>Sie wurde übersprungen, und seither kam anderer Inhalt unter ihrem Namen. War das nicht ihre Korrektur, übertragen Sie sie erneut.</translation>
    </message>
    <message>
        <source>The pipe has loaded %1 rows from the earlier %2. They stay in the table, so any that the new file repeats would be there twice. Delete them first.</source>
        <translation>Die Pipe hat %1 Zeilen aus der früheren Datei %2 geladen. Sie bleiben in der Tabelle; was die neue Datei wiederholt, stünde also doppelt darin. Löschen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Committed offset %1, parsed %2, inserted %3, errors %4.</source>
        <translation>Bestätigter Offset %1, gelesen %2, eingefügt %3, Fehler %4.</translation>
    </message>
    <message>
        <source>The last error, at or before offset %1: %2</source>
        <translation>Der letzte Fehler, bei oder vor Offset %1: %2</translation>
    </message>
    <message>
        <source>Channel %1 is open again. Its writer has to go on just past offset “%2”.</source>
        <translation>Kanal %1 ist wieder offen. Sein Sender muss direkt nach Offset „%2“ weitermachen.</translation>
    </message>
    <message>
        <source>The error table is empty. Its rows are kept in %1.</source>
        <translation>Die Fehlertabelle ist leer. Ihre Zeilen sind in %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>Snowflake has no such channel. It forgets one that has been idle for 30 days.</source>
        <translation>Snowflake kennt diesen Kanal nicht. Es vergisst Kanäle, die 30 Tage ungenutzt waren.</translation>
    </message>
    <message>
        <source>Its rejected rows are in the error table, if error logging was on.</source>
        <translation>Seine abgelehnten Zeilen stehen in der Fehlertabelle, falls das Fehlerprotokoll eingeschaltet war.</translation>
    </message>
    <message>
        <source>Mend first: restore the pipe or the table, or mend its columns. Only then reopen it.</source>
        <translation>Beheben Sie zuerst die Ursache: Stellen Sie die Pipe oder die Tabelle wieder her oder korrigieren Sie deren Spalten. Öffnen Sie ihn erst dann neu.</translation>
    </message>
    <message>
        <source>Reopening channel %1 shuts its writer out, and discards the rows that are not committed yet. The writer has to send those again.</source>
        <translation>Wird Kanal %1 neu geöffnet, ist sein Sender ausgesperrt, und noch nicht bestätigte Zeilen werden verworfen. Der Sender muss sie erneut senden.</translation>
    </message>
    <message>
        <source>This changes every write to table %1, not only streaming. An INSERT, UPDATE or MERGE with a bad row will no longer fail: it will log that row and go on. Jobs that rely on the failure will not notice.</source>
        <translation>Dies ändert jeden Schreibvorgang in Tabelle %1, nicht nur das Streaming. Ein INSERT, UPDATE oder MERGE mit einer fehlerhaften Zeile schlägt nicht mehr fehl, sondern protokolliert die Zeile und läuft weiter. Jobs, die sich auf den Fehlschlag verlassen, bemerken das nicht.</translation>
    </message>
    <message>
        <source>This empties the error table of %1 for good, and keeps a copy in the workspace. Stop whatever else writes to the table first: a row that fails in the same moment would be lost.</source>
        <translation>Dies leert die Fehlertabelle von %1 endgültig und legt eine Kopie im Arbeitsbereich ab. Stoppen Sie zuerst alles andere, was in die Tabelle schreibt: Eine Zeile, die im selben Moment fehlschlägt, ginge verloren.</translation>
    </message>
    <message>
        <source>Snowflake kept only the start of this payload, so it is never reinserted. Send it again from its source, and dismiss it here.</source>
        <translation>Snowflake hat nur den Anfang dieser Nutzdaten behalten, daher werden sie nie neu eingefügt. Senden Sie sie erneut aus ihrer Quelle und verwerfen Sie sie hier.</translation>
    </message>
    <message>
        <source>No whole row can be read from this payload; it may have been cut short. Write the row yourself, or dismiss it.</source>
        <translation>Aus diesen Nutzdaten lässt sich keine ganze Zeile lesen; vielleicht sind sie abgeschnitten. Schreiben Sie die Zeile selbst oder verwerfen Sie sie.</translation>
    </message>
    <message>
        <source>It is not UTF-8. The stray bytes were read as Windows-1252: check the accents.</source>
        <translation>Dies ist kein UTF-8. Die abweichenden Bytes wurden als Windows-1252 gelesen: Prüfen Sie Umlaute und Akzente.</translation>
    </message>
    <message>
        <source>It is not valid JSON. Check the nearest valid row, which stands beside it.</source>
        <translation>Dies ist kein gültiges JSON. Prüfen Sie die ähnlichste gültige Zeile, die daneben steht.</translation>
    </message>
    <message>
        <source>It is valid JSON, with a value that is bad or missing. Correct that value.</source>
        <translation>Dies ist gültiges JSON, doch ein Wert ist fehlerhaft oder fehlt. Korrigieren Sie diesen Wert.</translation>
    </message>
    <message>
        <source>Rows reinserted: %1.</source>
        <translation>Neu eingefügte Zeilen: %1.</translation>
    </message>
    <message>
        <source>Rejected again, and still open: %1.</source>
        <translation>Erneut abgelehnt und weiterhin offen: %1.</translation>
    </message>
    <message>
        <source>Already dealt with, and left out: %1.</source>
        <translation>Bereits erledigt und ausgelassen: %1.</translation>
    </message>
    <message>
        <source>SQL takes this line for a total</source>
        <translation>SQL hält diese Zeile für eine Summenzeile</translation>
    </message>
    <message>
        <source>SQL is not sure of this line, or of one beside it</source>
        <translation>SQL ist sich bei dieser Zeile oder einer Nachbarzeile nicht sicher</translation>
    </message>
    <message>
        <source>Table %1 in destination %2 has had no deliveries.</source>
        <translation>Tabelle %1 im Ziel %2 hat keine Lieferungen erhalten.</translation>
    </message>
    <message>
        <source>Table %1 in destination %2 has no rejected rows waiting.</source>
        <translation>Für Tabelle %1 im Ziel %2 warten keine abgelehnten Zeilen.</translation>
    </message>
    <message>
        <source>ambiguous</source>
        <translation>mehrdeutig</translation>
    </message>
    <message>
        <source>misfits: %1</source>
        <translation>unpassende Werte: %1</translation>
    </message>
    <message>
        <source>values with several spellings: %1</source>
        <translation>Werte mit mehreren Schreibweisen: %1</translation>
    </message>
    <message>
        <source>could be the key</source>
        <translation>könnte der Schlüssel sein</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Sum or range</source>
        <translation>Summe oder Bereich</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>The file has no columns.</source>
        <translation>Die Datei hat keine Spalten.</translation>
    </message>
    <message>
        <source>below its minimum</source>
        <translation>unter dem Minimum</translation>
    </message>
    <message>
        <source>above its maximum</source>
        <translation>über dem Maximum</translation>
    </message>
    <message>
        <source>not one of the allowed values</source>
        <translation>keiner der erlaubten Werte</translation>
    </message>
    <message>
        <source>not of the required pattern</source>
        <translation>nicht nach dem verlangten Muster</translation>
    </message>
    <message>
        <source>a repeat of an earlier record&apos;s value</source>
        <translation>eine Wiederholung aus einem früheren Datensatz</translation>
    </message>
    <message>
        <source>also the key of a record with other values</source>
        <translation>auch der Schlüssel eines Datensatzes mit anderen Werten</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Not sent, since it breaks a type, a rule or the key</source>
        <translation>Nicht gesendet, da ein Typ, eine Regel oder der Schlüssel verletzt wird</translation>
    </message>
    <message>
        <source>Loaded into table %1 by key. Rows inserted: %2, updated: %3, unchanged: %4.</source>
        <translation>Nach Schlüssel in Tabelle %1 geladen. Zeilen eingefügt: %2, aktualisiert: %3, unverändert: %4.</translation>
    </message>
    <message>
        <source>a code whose leading zero a number would lose</source>
        <translation>ein Code, der als Zahl seine führende Null verlöre</translation>
    </message>
    <message>
        <source>not a whole number like %1</source>
        <translation>keine ganze Zahl wie %1</translation>
    </message>
    <message>
        <source>not a number like %1</source>
        <translation>keine Zahl wie %1</translation>
    </message>
    <message>
        <source>not a date like %1</source>
        <translation>kein Datum wie %1</translation>
    </message>
    <message>
        <source>not a time like %1</source>
        <translation>keine Uhrzeit wie %1</translation>
    </message>
    <message>
        <source>not a date and time like %1</source>
        <translation>kein Datum mit Uhrzeit wie %1</translation>
    </message>
    <message>
        <source>not a word for yes or no</source>
        <translation>kein Wort für Ja oder Nein</translation>
    </message>
    <message>
        <source>codes, which a number would change</source>
        <translation>Codes, die sich als Zahl ändern würden</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>Ja oder Nein</translation>
    </message>
    <message>
        <source>Excel serial numbers</source>
        <translation>Excel-Datumszahlen</translation>
    </message>
    <message>
        <source>like %1</source>
        <extracomment>%1 is a date or a number.</extracomment>
        <translation>wie %1</translation>
    </message>
    <message>
        <source>years %1 to %2</source>
        <translation>Jahre %1 bis %2</translation>
    </message>
    <message>
        <source>as the month&apos;s first day</source>
        <translation>als Monatserster</translation>
    </message>
    <message>
        <source>divided by 100</source>
        <translation>geteilt durch 100</translation>
    </message>
    <message>
        <source>stored in UTC</source>
        <translation>in UTC gespeichert</translation>
    </message>
    <message>
        <source>empty if %1</source>
        <translation>leer bei %1</translation>
    </message>
    <message>
        <source>replacements: %1</source>
        <translation>Ersetzungen: %1</translation>
    </message>
    <message>
        <source>not one of %1</source>
        <translation>keiner der Werte %1</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>Records that are rejected: %1. The first is on line %2, where %3 is %4.</source>
        <extracomment>%3 is a column, and %4 is such as &quot;too long&quot;.</extracomment>
        <translation>Abgelehnte Datensätze: %1. Der erste steht in Zeile %2, dort ist %3 %4.</translation>
    </message>
    <message>
        <source>Duplicates left out: %1.</source>
        <translation>Ausgelassene Duplikate: %1.</translation>
    </message>
    <message>
        <source>Column “%1” was widened to %2.</source>
        <translation>Spalte „%1“ wurde auf %2 erweitert.</translation>
    </message>
    <message>
        <source>Column “%1” is %2 (%3).</source>
        <extracomment>%2 is a type, and %3 is such as &quot;like 31.12.2025&quot;.</extracomment>
        <translation>Spalte „%1“ hat den Typ %2 (%3).</translation>
    </message>
    <message>
        <source>These columns are text in the table, so their values are not converted: %1. To get types, load the files into a new table.</source>
        <translation>Diese Spalten sind in der Tabelle Text, daher werden ihre Werte nicht umgewandelt: %1. Um Typen zu erhalten, laden Sie die Dateien in eine neue Tabelle.</translation>
    </message>
    <message>
        <source>The dates in %1 could have the day or the month first.</source>
        <translation>Bei den Datumswerten in %1 könnte der Tag oder der Monat vorn stehen.</translation>
    </message>
    <message>
        <source>The months in %1 have names that differ in meaning between languages.</source>
        <translation>Die Monatsnamen in %1 bedeuten je nach Sprache etwas anderes.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>%1 is a word, and %2 is the name of a month.</extracomment>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 has decimals</source>
        <translation>%1 hat Nachkommastellen</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>decimal point</source>
        <translation>Dezimalpunkt</translation>
    </message>
    <message>
        <source>The file waits for an answer: %1 Give it on the Columns page, or with a flag (%2).</source>
        <extracomment>%1 says what is unclear, and %2 lists flags.</extracomment>
        <translation>Die Datei wartet auf eine Antwort: %1 Antworten Sie auf der Seite „Spalten“ oder mit einer Option (%2).</translation>
    </message>
    <message>
        <source>The total on line %1 agrees with the sum of %2: %3.</source>
        <translation>Die Kontrollsumme in Zeile %1 stimmt mit der Summe von %2 überein: %3.</translation>
    </message>
    <message>
        <source>The total on line %1 (%3) agrees with the sum of %2 (%4), apart from rounding.</source>
        <translation>Die Kontrollsumme in Zeile %1 (%3) stimmt bis auf Rundung mit der Summe von %2 (%4) überein.</translation>
    </message>
    <message>
        <source>The file is incomplete: its total on line %1 is %3, but %2 adds up to %4. Ask for the file again.</source>
        <translation>Die Datei ist unvollständig: Ihre Kontrollsumme in Zeile %1 ist %3, aber %2 ergibt %4. Fordern Sie die Datei erneut an.</translation>
    </message>
    <message>
        <source>The figure on line %1 (%3) is not the sum of %2 (%4). It may be another kind of figure, or include held-back records.</source>
        <translation>Die Zahl in Zeile %1 (%3) ist nicht die Summe von %2 (%4). Vielleicht bedeutet sie etwas anderes oder enthält zurückgehaltene Datensätze.</translation>
    </message>
    <message>
        <source>Added to the table: %1.</source>
        <translation>Zur Tabelle hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>The file lacks columns that were added to the table later: %1.</source>
        <translation>Der Datei fehlen Spalten, die der Tabelle später hinzugefügt wurden: %1.</translation>
    </message>
    <message>
        <source>Recipe “%1” now has the new columns too.</source>
        <translation>Das Rezept „%1“ hat jetzt auch die neuen Spalten.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The table has this key already, with other values</source>
        <translation>Die Tabelle hat diesen Schlüssel schon, mit anderen Werten</translation>
    </message>
    <message>
        <source>other formats: %1</source>
        <translation>andere Formate: %1</translation>
    </message>
    <message>
        <source>below the minimum of %1</source>
        <translation>unter dem Minimum %1</translation>
    </message>
    <message>
        <source>above the maximum of %1</source>
        <translation>über dem Maximum %1</translation>
    </message>
    <message>
        <source>not a match for the pattern %1</source>
        <translation>nicht nach dem Muster %1</translation>
    </message>
    <message>
        <source>In %1, the point or comma could mark decimals or thousands.</source>
        <translation>Die Zahlen in %1 könnten Nachkommastellen oder Tausendertrennzeichen haben.</translation>
    </message>
    <message>
        <source>To include them, edit them or change the column&apos;s type or rules.</source>
        <translation>Um sie aufzunehmen, bearbeiten Sie sie oder ändern Sie Typ oder Regeln der Spalte.</translation>
    </message>
    <message>
        <source>To use it, add keychain = true to [alerts].</source>
        <translation>Um es zu verwenden, ergänzen Sie keychain = true unter [alerts].</translation>
    </message>
    <message>
        <source>Nothing needs you.</source>
        <translation>Nichts wartet auf Sie.</translation>
    </message>
    <message>
        <source>Nobody was notified, because no e-mail, webhook or desktop notification was set up.</source>
        <translation>Niemand wurde benachrichtigt, da weder E-Mail noch Webhook noch Desktop-Benachrichtigung eingerichtet war.</translation>
    </message>
    <message>
        <source>It was delivered. Ask its producer whether it is right, and withdraw it on the Tables page if not.</source>
        <translation>Sie wurde geliefert. Fragen Sie den Ersteller, ob sie stimmt, und ziehen Sie sie sonst auf der Seite „Tabellen“ zurück.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Files with a problem</source>
        <translation>Dateien mit Problem</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>MMM yyyy</translation>
    </message>
    <message>
        <source>Raw versus healed</source>
        <translation>Roh und repariert</translation>
    </message>
    <message>
        <source>Damage rate of the latest files</source>
        <translation>Schadensquote der neuesten Dateien</translation>
    </message>
    <message>
        <source>None was recorded.</source>
        <translation>Es wurden keine erfasst.</translation>
    </message>
    <message>
        <source>Damage by kind</source>
        <translation>Schäden nach Art</translation>
    </message>
    <message>
        <source>Damage by column</source>
        <translation>Schäden nach Spalte</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Feed</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Last file</source>
        <translation>Letzte Datei</translation>
    </message>
    <message>
        <source>File by file</source>
        <translation>Datei für Datei</translation>
    </message>
    <message>
        <source>Getting worse</source>
        <translation>Wird schlechter</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Feeds</translation>
    </message>
    <message>
        <source>Its counts do not add up.</source>
        <translation>Seine Zahlen gehen nicht auf.</translation>
    </message>
    <message>
        <source>Records that did not reach table %1: %2.</source>
        <translation>Datensätze, die Tabelle %1 nicht erreicht haben: %2.</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>Was schiefging</translation>
    </message>
    <message>
        <source>Nothing. Every file was delivered.</source>
        <translation>Nichts. Jede Datei wurde geliefert.</translation>
    </message>
    <message>
        <source>Data quality report</source>
        <translation>Bericht zur Datenqualität</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Feed %1 had far more damage than usual on %2: %3 of the records in %4, against %5 before.</source>
        <translation>Feed %1 hatte am %2 weit mehr Schäden als üblich: %3 der Datensätze in %4, zuvor %5.</translation>
    </message>
    <message>
        <source>It rose most in column %1.</source>
        <translation>Am stärksten stiegen sie in Spalte %1.</translation>
    </message>
    <message>
        <source>new in the file: %1</source>
        <translation>neu in der Datei: %1</translation>
    </message>
    <message>
        <source>missing from the file: %1</source>
        <translation>fehlt in der Datei: %1</translation>
    </message>
    <message>
        <source>in another order</source>
        <translation>in anderer Reihenfolge</translation>
    </message>
    <message>
        <source>%1 records dropped</source>
        <translation>%1 Datensätze verworfen</translation>
    </message>
    <message>
        <source>Records that are not in table %1 yet: %2.</source>
        <translation>Datensätze, die noch nicht in Tabelle %1 sind: %2.</translation>
    </message>
    <message>
        <source>Failed, retrying</source>
        <translation>Fehler, neuer Versuch</translation>
    </message>
    <message>
        <source>No recipe</source>
        <translation>Kein Rezept</translation>
    </message>
    <message>
        <source>It has been reviewed, but not pushed again.</source>
        <translation>Sie wurde geprüft, aber nicht erneut übertragen.</translation>
    </message>
    <message>
        <source>Waits for an answer</source>
        <translation>Wartet auf Antwort</translation>
    </message>
    <message>
        <source>Records to review</source>
        <translation>Zu prüfende Datensätze</translation>
    </message>
    <message>
        <source>Waits for you</source>
        <translation>Wartet auf Sie</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>Abgelehnte Zeilen</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Behoben</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Filter %1 entfernen</translation>
    </message>
    <message>
        <source>Column to blame</source>
        <translation>Verursachende Spalte</translation>
    </message>
    <message>
        <source>It has the same content as %1.</source>
        <translation>Sie hat denselben Inhalt wie %1.</translation>
    </message>
    <message>
        <source>Another file cannot be loaded, and a table is replaced by all its files or by none.</source>
        <translation>Eine andere Datei lässt sich nicht laden, und eine Tabelle wird durch alle ihre Dateien ersetzt oder durch keine.</translation>
    </message>
    <message>
        <source>The file is gone</source>
        <translation>Die Datei ist weg</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>The file’s damage: %1.</source>
        <translation>Schäden der Datei: %1.</translation>
    </message>
    <message>
        <source>Type the secret, or nothing to remove it, and press Enter.</source>
        <translation>Geben Sie das Secret ein (oder nichts, um es zu entfernen) und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
    <message>
        <source>Sheet %1, row %2</source>
        <translation>Blatt %1, Zeile %2</translation>
    </message>
    <message>
        <source>The file is incomplete: formulas have no stored result (%1, the first in cell %2). Open the workbook in a spreadsheet, recalculate it and save it.</source>
        <translation>Die Datei ist unvollständig: Formeln haben kein gespeichertes Ergebnis (%1, die erste in Zelle %2). Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, berechnen Sie sie neu und speichern Sie sie.</translation>
    </message>
    <message>
        <source>Which sheet is to be read?</source>
        <translation>Welches Blatt soll gelesen werden?</translation>
    </message>
    <message>
        <source>Where do the columns begin?</source>
        <translation>Wo beginnen die Spalten?</translation>
    </message>
    <message>
        <source>The workbook has several sheets with data.</source>
        <translation>Die Arbeitsmappe hat mehrere Blätter mit Daten.</translation>
    </message>
    <message>
        <source>The values are lined up with spaces, but not every boundary between two columns is certain.</source>
        <translation>Die Werte sind mit Leerzeichen ausgerichtet, aber nicht jede Grenze zwischen zwei Spalten ist sicher.</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>Blatt %1</translation>
    </message>
    <message>
        <source>Nowhere: the file has one column</source>
        <translation>Nirgends: Die Datei hat eine Spalte</translation>
    </message>
    <message>
        <source>%1 columns of fixed width</source>
        <translation>%1 Spalten fester Breite</translation>
    </message>
    <message>
        <source>header on rows %1 to %2</source>
        <translation>Kopfzeile in Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>header on row %1</source>
        <translation>Kopfzeile in Zeile %1</translation>
    </message>
    <message>
        <source>HTML table</source>
        <translation>HTML-Tabelle</translation>
    </message>
    <message>
        <source>Fixed width</source>
        <translation>Feste Breite</translation>
    </message>
    <message>
        <source>%1 lacks these columns, which stay empty in its records: %2.</source>
        <translation>In %1 fehlen diese Spalten, die in ihren Datensätzen leer bleiben: %2.</translation>
    </message>
    <message>
        <source>%1 has the same content as %2, so its records are there twice.</source>
        <translation>%1 hat denselben Inhalt wie %2, daher stehen die Datensätze doppelt darin.</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Last line</source>
        <translation>Letzte Zeile</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Raw text</source>
        <translation>Rohtext</translation>
    </message>
    <message>
        <source>Section %1, lines %2 to %3</source>
        <translation>Abschnitt %1, Zeilen %2 bis %3</translation>
    </message>
    <message>
        <source>These parts of %1 are not read: %2.</source>
        <translation>Diese Teile von %1 werden nicht gelesen: %2.</translation>
    </message>
    <message>
        <source>Which section is to be read?</source>
        <translation>Welcher Abschnitt soll gelesen werden?</translation>
    </message>
    <message>
        <source>The file has several sections, each with its own header.</source>
        <translation>Die Datei hat mehrere Abschnitte, jeder mit eigener Kopfzeile.</translation>
    </message>
    <message>
        <source>All of them, as one table</source>
        <translation>Alle, als eine Tabelle</translation>
    </message>
    <message>
        <source>Section %1</source>
        <translation>Abschnitt %1</translation>
    </message>
    <message>
        <source>%1 may be part of this replacement, and cannot be loaded yet. Settle that file first.</source>
        <translation>%1 gehört vielleicht zu dieser Ersetzung und kann noch nicht geladen werden. Klären Sie zuerst diese Datei.</translation>
    </message>
</context>
<context>
    <name>rowmend::Minimap</name>
    <message>
        <source>Map of the findings</source>
        <translation>Karte der Befunde</translation>
    </message>
    <message>
        <source>The findings of the whole file. Click or drag to go there.</source>
        <translation>Die Befunde der ganzen Datei. Klicken oder ziehen Sie, um dorthin zu springen.</translation>
    </message>
</context>
<context>
    <name>rowmend::Pane</name>
    <message>
        <source>%1, only the chosen findings</source>
        <translation>%1, nur die gewählten Befunde</translation>
    </message>
    <message>
        <source>%1, from column %2</source>
        <translation>%1, ab Spalte %2</translation>
    </message>
    <message>
        <source>%1, only the records with one value</source>
        <translation>%1, nur die Datensätze mit einem Wert</translation>
    </message>
</context>
<context>
    <name>rowmend::PipeView</name>
    <message>
        <source>&amp;Queue missed files…</source>
        <translation>&amp;Verpasste einreihen…</translation>
    </message>
    <message>
        <source>Files of the last 14 days</source>
        <translation>Dateien der letzten 14 Tage</translation>
    </message>
    <message>
        <source>Review and re&amp;stage</source>
        <translation>Prüfen und &amp;neu bereitstellen</translation>
    </message>
    <message>
        <source>The pipe’s files</source>
        <translation>Die Dateien der Pipe</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Credits a day</source>
        <translation>Credits pro Tag</translation>
    </message>
    <message>
        <source>Asking Snowflake…</source>
        <translation>Snowflake wird abgefragt…</translation>
    </message>
    <message>
        <source>Queue missed files</source>
        <translation>Verpasste Dateien einreihen</translation>
    </message>
    <message>
        <source>This refreshes the pipe: it queues the staged files whose names it has not seen. It reaches back 7 days only, and never tries a skipped file again.</source>
        <translation>Dies aktualisiert die Pipe: Sie reiht die bereitgestellten Dateien ein, deren Namen sie noch nicht kennt. Das reicht nur 7 Tage zurück, und eine übersprungene Datei wird nie erneut versucht.</translation>
    </message>
    <message>
        <source>&amp;Queue them</source>
        <translation>&amp;Einreihen</translation>
    </message>
    <message>
        <source>The destination’s, or DB.SCHEMA.PIPE</source>
        <translation>Pipe des Ziels oder DB.SCHEMA.PIPE</translation>
    </message>
    <message>
        <source>&amp;Pipe</source>
        <translation>P&amp;ipe</translation>
    </message>
    <message>
        <source>To see a pipe that this destination does not name, type its name and press Enter.</source>
        <translation>Um eine Pipe zu sehen, die dieses Ziel nicht nennt, geben Sie ihren Namen ein und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>Pa&amp;usieren</translation>
    </message>
    <message>
        <source>Resu&amp;me</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>The pipe has had no file in the last 14 days.</source>
        <translation>Die Pipe hat in den letzten 14 Tagen keine Datei erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln not loaded</source>
        <translation>
            <numerusform>%Ln nicht geladen</numerusform>
            <numerusform>%Ln nicht geladen</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message numerus="yes">
        <source>%1
%2 credits
%3 in %Ln file(s)</source>
        <translation>
            <numerusform>%1
%2 Credits
%3 in %Ln Datei</numerusform>
            <numerusform>%1
%2 Credits
%3 in %Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in 14 days</source>
        <translation>%1 in 14 Tagen</translation>
    </message>
    <message>
        <source>Snowflake shows usage only to a role with MONITOR USAGE. It said: %1</source>
        <translation>Snowflake zeigt den Verbrauch nur einer Rolle mit MONITOR USAGE. Die Antwort: %1</translation>
    </message>
    <message>
        <source>It has used no credits in the last 14 days.</source>
        <translation>Sie hat in den letzten 14 Tagen keine Credits verbraucht.</translation>
    </message>
    <message>
        <source>Restage a loaded file</source>
        <translation>Geladene Datei erneut bereitstellen</translation>
    </message>
    <message>
        <source>&amp;Review it</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Load a skipped part</source>
        <translation>Übersprungenen Teil laden</translation>
    </message>
    <message>
        <source>You have approved these records already. A COPY now loads those that the table takes, and the others open in Review.</source>
        <translation>Sie haben diese Datensätze bereits freigegeben. Ein COPY lädt jetzt die, die die Tabelle annimmt; die übrigen öffnen sich in „Prüfen“.</translation>
    </message>
    <message>
        <source>&amp;Load and review</source>
        <translation>&amp;Laden und prüfen</translation>
    </message>
    <message>
        <source>Fetching the file…</source>
        <translation>Die Datei wird abgerufen…</translation>
    </message>
    <message>
        <source>All its rows have now been loaded.</source>
        <translation>Alle ihre Zeilen sind jetzt geladen.</translation>
    </message>
</context>
<context>
    <name>rowmend::PushActions</name>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Push all files…</source>
        <translation>Alle Dateien übertragen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Return</source>
        <translation>Ctrl+Shift+Return</translation>
    </message>
    <message>
        <source>See what will go to the warehouse, and send it</source>
        <translation>Sehen, was ins Warehouse geht, und es senden</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Push %Ln file(s)…</source>
        <translation>
            <numerusform>%Ln Datei über&amp;tragen…</numerusform>
            <numerusform>%Ln Dateien über&amp;tragen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Resta&amp;ge…</source>
        <translation>Erne&amp;ut bereitstellen…</translation>
    </message>
    <message>
        <source>Approve and &amp;push…</source>
        <translation>Freigeben und über&amp;tragen…</translation>
    </message>
    <message>
        <source>Answer this first. Nothing is pushed on a guess.</source>
        <translation>Antworten Sie zuerst. Auf eine Vermutung hin wird nichts übertragen.</translation>
    </message>
</context>
<context>
    <name>rowmend::PushChoices</name>
    <message>
        <source>Add to the table’s rows</source>
        <translation>An die Tabelle anfügen</translation>
    </message>
    <message>
        <source>Replace all of the table’s rows</source>
        <translation>Alle Zeilen der Tabelle ersetzen</translation>
    </message>
    <message>
        <source>Replace the earlier file’s rows</source>
        <translation>Zeilen der früheren Datei ersetzen</translation>
    </message>
    <message>
        <source>Add to the earlier file’s rows</source>
        <translation>Zeilen der früheren Datei ergänzen</translation>
    </message>
    <message>
        <source>Skip the new file</source>
        <translation>Neue Datei überspringen</translation>
    </message>
    <message>
        <source>Refused if more than %L1% of the records are held back or rejected</source>
        <translation>Abgewiesen, wenn über %L1&#xa0;% der Datensätze zurückgehalten oder abgelehnt werden</translation>
    </message>
    <message numerus="yes">
        <source>Refused if at least %Ln record(s) are held back or rejected</source>
        <translation>
            <numerusform>Abgewiesen, wenn mindestens %Ln Datensatz zurückgehalten oder abgelehnt wird</numerusform>
            <numerusform>Abgewiesen, wenn mindestens %Ln Datensätze zurückgehalten oder abgelehnt werden</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Add new keys, and update the rows of known ones</source>
        <translation>Neue Schlüssel hinzufügen, bekannte aktualisieren</translation>
    </message>
    <message>
        <source>The new table will hold only text, which cannot be summed. The Columns page sets types, and a key that loads a repeated record once.</source>
        <translation>Die neue Tabelle enthält nur Text, der sich nicht summieren lässt. Die Seite „Spalten“ legt Typen fest, und einen Schlüssel, der einen wiederholten Datensatz nur einmal lädt.</translation>
    </message>
</context>
<context>
    <name>rowmend::PushDialog</name>
    <message>
        <source>Show in Audit</source>
        <translation>Im Audit anzeigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Approve and push</source>
        <translation>Freigeben und übertragen</translation>
    </message>
    <message>
        <source>Progress of the push</source>
        <translation>Fortschritt der Übertragung</translation>
    </message>
    <message>
        <source>Push %1</source>
        <translation>%1 übertragen</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The SQL that will be run</source>
        <translation>Das SQL, das ausgeführt wird</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Show rejected rows</source>
        <translation>Abgelehnte Zeilen zeigen</translation>
    </message>
    <message>
        <source>Restage</source>
        <translation>Erneut bereitstellen</translation>
    </message>
    <message>
        <source>Restage %1</source>
        <translation>%1 erneut bereitstellen</translation>
    </message>
    <message>
        <source>Hide S&amp;QL</source>
        <translation>S&amp;QL ausblenden</translation>
    </message>
    <message>
        <source>Show S&amp;QL</source>
        <translation>S&amp;QL anzeigen</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Anfrage an %1…</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln column(s) and push</source>
        <translation>
            <numerusform>%Ln Spalte ergänzen und übertragen</numerusform>
            <numerusform>%Ln Spalten ergänzen und übertragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Tabelle zeigen</translation>
    </message>
</context>
<context>
    <name>rowmend::PushFileRows</name>
    <message>
        <source>Ready in part</source>
        <translation>Teilweise bereit</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Spaltendrift</translation>
    </message>
    <message>
        <source>Cannot be pushed</source>
        <translation>Nicht übertragbar</translation>
    </message>
    <message>
        <source>Creates the table.</source>
        <translation>Legt die Tabelle an.</translation>
    </message>
    <message>
        <source>The table gains: %1.</source>
        <translation>Die Tabelle erhält: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Replaces %Ln row(s).</source>
        <translation>
            <numerusform>Ersetzt %Ln Zeile.</numerusform>
            <numerusform>Ersetzt %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are held back.</source>
        <translation>
            <numerusform>%Ln Datensatz wird zurückgehalten.</numerusform>
            <numerusform>%Ln Datensätze werden zurückgehalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) are in the table already.</source>
        <translation>
            <numerusform>%Ln Schlüssel ist schon in der Tabelle.</numerusform>
            <numerusform>%Ln Schlüssel sind schon in der Tabelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file has anything to send.</source>
        <translation>Keine Datei hat etwas zu senden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will send %1 records.</source>
        <translation>
            <numerusform>%Ln Datei sendet %1 Datensätze.</numerusform>
            <numerusform>%Ln Dateien senden %1 Datensätze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will wait for you. Select one to see why.</source>
        <translation>
            <numerusform>%Ln Datei wartet auf Sie. Wählen Sie sie, um den Grund zu sehen.</numerusform>
            <numerusform>%Ln Dateien warten auf Sie. Wählen Sie eine, um den Grund zu sehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Table %1 loses its %Ln row(s), and will hold only these files.</source>
        <translation>
            <numerusform>Tabelle %1 verliert ihre %Ln Zeile und enthält dann nur diese Dateien.</numerusform>
            <numerusform>Tabelle %1 verliert ihre %Ln Zeilen und enthält dann nur diese Dateien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) delivered.</source>
        <translation>
            <numerusform>%Ln Datei geliefert.</numerusform>
            <numerusform>%Ln Dateien geliefert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows added: %1, updated: %2.</source>
        <translation>Zeilen hinzugefügt: %1, aktualisiert: %2.</translation>
    </message>
    <message>
        <source>Rows added: %1.</source>
        <translation>Zeilen hinzugefügt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) were held back or rejected.</source>
        <translation>
            <numerusform>%Ln Datensatz wurde zurückgehalten oder abgelehnt.</numerusform>
            <numerusform>%Ln Datensätze wurden zurückgehalten oder abgelehnt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) were not delivered.</source>
        <translation>
            <numerusform>%Ln Datei wurde nicht geliefert.</numerusform>
            <numerusform>%Ln Dateien wurden nicht geliefert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::PushFilesDialog</name>
    <message>
        <source>Approve and push</source>
        <translation>Freigeben und übertragen</translation>
    </message>
    <message>
        <source>Each file’s own</source>
        <translation>Wie je Datei festgelegt</translation>
    </message>
    <message>
        <source>Add or widen columns, so that the files fit</source>
        <translation>Spalten ergänzen oder erweitern, damit die Dateien passen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Open in &amp;Review</source>
        <translation>Unter „&amp;Prüfen“ öffnen</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Tabelle zeigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Push %Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei übertragen</numerusform>
            <numerusform>%Ln Dateien übertragen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modus</translation>
    </message>
    <message>
        <source>Progress of the push</source>
        <translation>Fortschritt der Übertragung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left to inspect</source>
        <translation>
            <numerusform>Noch %Ln Datei zu analysieren</numerusform>
            <numerusform>Noch %Ln Dateien zu analysieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the columns and push</source>
        <translation>Spalten ergänzen und übertragen</translation>
    </message>
    <message>
        <source>Pushing…</source>
        <translation>Wird übertragen…</translation>
    </message>
    <message>
        <source>The push stopped before this file.</source>
        <translation>Die Übertragung endete vor dieser Datei.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>As set: %1</source>
        <translation>Wie festgelegt: %1</translation>
    </message>
    <message>
        <source>A record whose key has been loaded already is left out if it is the same, and rejected if it differs. To update such rows instead, change the mode.</source>
        <translation>Ein Datensatz, dessen Schlüssel schon geladen ist, wird ausgelassen, wenn er gleich ist, und abgelehnt, wenn er abweicht. Um solche Zeilen stattdessen zu aktualisieren, ändern Sie den Modus.</translation>
    </message>
    <message>
        <source>Checking the files…</source>
        <translation>Die Dateien werden geprüft…</translation>
    </message>
    <message>
        <source>Convert dates and numbers, so that they can be summed</source>
        <translation>Datumswerte und Zahlen umwandeln, damit sie sich summieren lassen</translation>
    </message>
</context>
<context>
    <name>rowmend::PushForm</name>
    <message>
        <source>Working it out…</source>
        <translation>Wird ermittelt…</translation>
    </message>
    <message>
        <source>Load by column name although the columns differ</source>
        <translation>Trotz abweichender Spalten nach Spaltennamen laden</translation>
    </message>
    <message>
        <source>Choose what to do…</source>
        <translation>Vorgehen wählen…</translation>
    </message>
    <message>
        <source>Push the good records although so many are held back</source>
        <translation>Gute Datensätze übertragen, obwohl so viele zurückgehalten werden</translation>
    </message>
    <message>
        <source>Push what there is although the file is incomplete</source>
        <translation>Vorhandenes übertragen, obwohl die Datei unvollständig ist</translation>
    </message>
    <message>
        <source>Show the values</source>
        <translation>Werte anzeigen</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modus</translation>
    </message>
    <message>
        <source>To send</source>
        <translation>Zu senden</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Error limit</source>
        <translation>Fehlergrenze</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Warehouse</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Spalten</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Spaltendrift</translation>
    </message>
    <message>
        <source>Too broken</source>
        <translation>Zu defekt</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>New table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>Existing table</source>
        <translation>Vorhandene Tabelle</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will not load</source>
        <translation>
            <numerusform>%Ln Datensatz wird nicht geladen</numerusform>
            <numerusform>%Ln Datensätze werden nicht geladen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of them healed</source>
        <translation>davon %1 repariert</translation>
    </message>
    <message>
        <source>%1 delivered before</source>
        <translation>%1 bereits geliefert</translation>
    </message>
    <message>
        <source>%1 delivered before in another reading, and not sent again</source>
        <translation>%1 bereits in anderer Lesart geliefert und nicht erneut gesendet</translation>
    </message>
    <message numerus="yes">
        <source>in place of %Ln row(s)</source>
        <translation>
            <numerusform>anstelle von %Ln Zeile</numerusform>
            <numerusform>anstelle von %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) to review</source>
        <translation>
            <numerusform>%Ln Datensatz zu prüfen</numerusform>
            <numerusform>%Ln Datensätze zu prüfen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) in quarantine</source>
        <translation>
            <numerusform>%Ln Datensatz in Quarantäne</numerusform>
            <numerusform>%Ln Datensätze in Quarantäne</numerusform>
        </translation>
    </message>
    <message>
        <source>Column %1: “%2” is left out</source>
        <translation>Spalte %1: „%2“ wird ausgelassen</translation>
    </message>
    <message>
        <source>Column %1: “%2” → %3</source>
        <translation>Spalte %1: „%2“ → %3</translation>
    </message>
    <message>
        <source>This load cannot be withdrawn: its rows will not say which delivery they came with.</source>
        <translation>Diese Lieferung lässt sich nicht zurückziehen: Ihre Zeilen werden nicht angeben, mit welcher Lieferung sie kamen.</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>Kein Zurück</translation>
    </message>
    <message>
        <source>None. The files are only staged.</source>
        <translation>Keines. Die Dateien werden nur bereitgestellt.</translation>
    </message>
    <message>
        <source>Send the file again</source>
        <translation>Datei erneut senden</translation>
    </message>
    <message>
        <source>Rows are gone</source>
        <translation>Zeilen fehlen</translation>
    </message>
    <message>
        <source>&amp;In place of</source>
        <translation>&amp;Anstelle von</translation>
    </message>
    <message>
        <source>Choose the file that this one corrects…</source>
        <translation>Datei wählen, die diese korrigiert…</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Add or widen columns, so that the file fits</source>
        <translation>Spalten hinzufügen oder erweitern, damit die Datei passt</translation>
    </message>
    <message>
        <source>Answer on the Columns page</source>
        <translation>Unter „Spalten“ antworten</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The table gains: %1</source>
        <translation>Neu in der Tabelle: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) in the file left out</source>
        <translation>
            <numerusform>%Ln Duplikat in der Datei ausgelassen</numerusform>
            <numerusform>%Ln Duplikate in der Datei ausgelassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) in the table already</source>
        <translation>
            <numerusform>%Ln Schlüssel schon in der Tabelle</numerusform>
            <numerusform>%Ln Schlüssel schon in der Tabelle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is widened to %2</source>
        <translation>%1 wird auf %2 erweitert</translation>
    </message>
    <message>
        <source>Same name a&amp;gain</source>
        <translation>&amp;Gleicher Name erneut</translation>
    </message>
    <message>
        <source>Compared with the recipe, %1</source>
        <translation>Gegenüber dem Rezept %1</translation>
    </message>
    <message>
        <source>Compared with the table, %1</source>
        <translation>Gegenüber der Tabelle %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nichts Neues</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), once the problem below is solved</source>
        <translation>
            <numerusform>%Ln Datensatz, sobald das Problem unten gelöst ist</numerusform>
            <numerusform>%Ln Datensätze, sobald das Problem unten gelöst ist</numerusform>
        </translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Match renamed columns on the Columns page</source>
        <translation>Umbenannte Spalten auf der Seite „Spalten“ zuordnen</translation>
    </message>
</context>
<context>
    <name>rowmend::QuestionCard</name>
    <message>
        <source>None of these…</source>
        <translation>Keine davon…</translation>
    </message>
    <message>
        <source>Point at an answer to see it below, and click to give it. You can change it afterwards.</source>
        <translation>Zeigen Sie auf eine Antwort, um sie unten zu sehen, und klicken Sie, um sie zu geben. Sie lässt sich später ändern.</translation>
    </message>
    <message>
        <source>Point at an answer to see it below, and click to give it. The recipe “%1” keeps it for the feed.</source>
        <translation>Zeigen Sie auf eine Antwort, um sie unten zu sehen, und klicken Sie, um sie zu geben. Das Rezept „%1“ behält sie für den Feed.</translation>
    </message>
</context>
<context>
    <name>rowmend::RawPane</name>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>as received</source>
        <translation>wie empfangen</translation>
    </message>
    <message>
        <source>This file has no header</source>
        <translation>Diese Datei hat keine Kopfzeile</translation>
    </message>
    <message>
        <source>The names are joined from lines %1 to %2</source>
        <translation>Die Namen sind aus den Zeilen %1 bis %2 zusammengesetzt</translation>
    </message>
    <message>
        <source>cells, divided by commas</source>
        <translation>Zellen, durch Kommas getrennt</translation>
    </message>
</context>
<context>
    <name>rowmend::ReadingDialog</name>
    <message>
        <source>Read as</source>
        <translation>Lesen als</translation>
    </message>
    <message>
        <source>The start of the file</source>
        <translation>Der Anfang der Datei</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Read like this</source>
        <translation>So lesen</translation>
    </message>
    <message>
        <source>&amp;Back to detection</source>
        <translation>Wieder &amp;erkennen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>So wird %1 gelesen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Split into fields. Looking for repairs…</source>
        <translation>In Felder zerlegt. Reparaturen werden gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Datensatz</numerusform>
            <numerusform>%Ln Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 healed</source>
        <translation>%1 repariert</translation>
    </message>
    <message>
        <source>%1 held back</source>
        <translation>%1 zurückgehalten</translation>
    </message>
    <message>
        <source>%1, in the start of the file</source>
        <extracomment>%1 is such as &quot;5 columns · 900 records · 2 healed · 0 held back&quot;.</extracomment>
        <translation>%1, am Anfang der Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>A file in S3 has no preview. It is fetched again and read as you choose here.</source>
        <translation>Für eine Datei in S3 gibt es keine Vorschau. Sie wird neu abgerufen und so gelesen, wie Sie es hier wählen.</translation>
    </message>
    <message>
        <source>Click to add or remove a boundary, or drag one.</source>
        <translation>Klicken setzt oder entfernt eine Grenze, Ziehen verschiebt sie.</translation>
    </message>
</context>
<context>
    <name>rowmend::ReadingForm</name>
    <message>
        <source>Mend mo&amp;jibake, such as Ã© for é</source>
        <translation>Mo&amp;jibake reparieren, etwa Ã© statt é</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>The quote and the escape are each one ASCII character.</source>
        <translation>Anführungs- und Escapezeichen sind je ein ASCII-Zeichen.</translation>
    </message>
    <message>
        <source>&amp;File in archive</source>
        <translation>&amp;Datei im Archiv</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>K&amp;odierung</translation>
    </message>
    <message>
        <source>That is not a known encoding. Use a name such as UTF-8, windows-1252 or Shift_JIS.</source>
        <translation>Diese Kodierung ist unbekannt. Verwenden Sie einen Namen wie UTF-8, windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
        <source>&amp;Delimiter</source>
        <translation>&amp;Trennzeichen</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Pipe</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Ctrl-A</source>
        <translation>Strg-A</translation>
    </message>
    <message>
        <source>The delimiter cannot hold a line break.</source>
        <translation>Das Trennzeichen darf keinen Zeilenumbruch enthalten.</translation>
    </message>
    <message>
        <source>&amp;Quote</source>
        <translation>&amp;Anführung</translation>
    </message>
    <message>
        <source>Double quote</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Single quote</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>E&amp;scape</source>
        <translation>Es&amp;cape</translation>
    </message>
    <message>
        <source>Backslash</source>
        <translation>Backslash</translation>
    </message>
    <message>
        <source>&amp;Header line</source>
        <translation>&amp;Kopfzeile</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>&amp;Spalten</translation>
    </message>
    <message>
        <source>Give the columns as a number from 1 to %1.</source>
        <translation>Geben Sie die Spalten als Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>Choose from the list, or type your own</source>
        <translation>Aus der Liste wählen oder selbst eingeben</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>&amp;Repairs to make</source>
        <translation>&amp;Reparaturen</translation>
    </message>
    <message>
        <source>Repairs to make</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>The delimiter must differ from the quote and from the escape.</source>
        <translation>Das Trennzeichen muss sich von Anführungs- und Escapezeichen unterscheiden.</translation>
    </message>
    <message>
        <source>Detect: %1</source>
        <translation>Erkennen: %1</translation>
    </message>
    <message>
        <source>&amp;Terminator</source>
        <translation>Satzendezeic&amp;hen</translation>
    </message>
    <message>
        <source>Line break alone</source>
        <translation>Nur Zeilenumbruch</translation>
    </message>
    <message>
        <source>Ctrl-B</source>
        <translation>Strg-B</translation>
    </message>
    <message>
        <source>Record separator</source>
        <translation>Datensatztrenner</translation>
    </message>
    <message>
        <source>The terminator cannot have a line break inside it.</source>
        <translation>Das Satzendezeichen darf keinen Zeilenumbruch in seinem Inneren haben.</translation>
    </message>
    <message>
        <source>Give the header line as a number from 1 on, or several lines as the first and the last, such as 3-5.</source>
        <translation>Geben Sie die Kopfzeile als Zahl ab 1 an, oder mehrere Zeilen als erste und letzte, etwa 3-5.</translation>
    </message>
    <message>
        <source>U&amp;nnamed column</source>
        <translation>Spalte ohne &amp;Namen</translation>
    </message>
    <message>
        <source>Give the unnamed column as a number from 1 to %1.</source>
        <translation>Geben Sie die Spalte ohne Namen als Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>&amp;Line breaks</source>
        <translation>Zeilen&amp;umbrüche</translation>
    </message>
    <message>
        <source>Become a space</source>
        <translation>Werden Leerzeichen</translation>
    </message>
    <message>
        <source>Are kept</source>
        <translation>Bleiben erhalten</translation>
    </message>
    <message>
        <source>Are taken out</source>
        <translation>Werden entfernt</translation>
    </message>
    <message>
        <source>Choose from the list what becomes of line breaks.</source>
        <translation>Wählen Sie aus der Liste, was aus Zeilenumbrüchen wird.</translation>
    </message>
    <message>
        <source>What ends each record. Choose from the list, or type your own.</source>
        <translation>Was jeden Datensatz beendet. Wählen Sie aus der Liste oder geben Sie es selbst ein.</translation>
    </message>
    <message>
        <source>The line of the column names, or the lines to join them from, such as 3-5</source>
        <translation>Die Zeile mit den Spaltennamen oder die Zeilen, aus denen sie zusammengesetzt werden, etwa 3-5</translation>
    </message>
    <message>
        <source>The number of a column that the header has no name for</source>
        <translation>Die Nummer einer Spalte, für die die Kopfzeile keinen Namen hat</translation>
    </message>
    <message>
        <source>What becomes of a line break that split a record</source>
        <translation>Was aus einem Zeilenumbruch wird, der einen Datensatz zerteilt hat</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Fixed &amp;widths</source>
        <translation>Feste Breiten</translation>
    </message>
    <message>
        <source>Give the width of each column, with commas between them, such as 8,20,12.</source>
        <translation>Geben Sie die Breite jeder Spalte an, durch Kommas getrennt, etwa 8,20,12.</translation>
    </message>
    <message>
        <source>The number of characters in each column, such as 8,20,12</source>
        <translation>Die Zahl der Zeichen in jeder Spalte, etwa 8,20,12</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Give the section as a number from 1 on.</source>
        <translation>Geben Sie den Abschnitt als Zahl ab 1 an.</translation>
    </message>
    <message>
        <source>All, as one table</source>
        <translation>Alle, als eine Tabelle</translation>
    </message>
</context>
<context>
    <name>rowmend::RecipeDialog</name>
    <message>
        <source>Save as recipe</source>
        <translation>Als Rezept speichern</translation>
    </message>
    <message>
        <source>Also any file with this &amp;header</source>
        <translation>Auch jede Datei mit dieser &amp;Kopfzeile</translation>
    </message>
    <message>
        <source>Wait for a choice</source>
        <translation>Auf Auswahl warten</translation>
    </message>
    <message>
        <source>The recipe as TOML</source>
        <translation>Das Rezept als TOML</translation>
    </message>
    <message>
        <source>* stands for any text and ? for one character. Put ; between patterns.</source>
        <translation>* steht für beliebigen Text, ? für ein Zeichen. Trennen Sie Muster mit ; voneinander.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Treat the next file like this one</source>
        <translation>Die nächste Datei wie diese behandeln</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Files named</source>
        <translation>&amp;Dateinamen</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modus</translation>
    </message>
    <message>
        <source>&amp;Error limit</source>
        <translation>&amp;Fehlergrenze</translation>
    </message>
    <message>
        <source>Always &amp;accept</source>
        <translation>&amp;Immer annehmen</translation>
    </message>
    <message>
        <source>Refuse above this percentage</source>
        <translation>Über diesem Prozentsatz abweisen</translation>
    </message>
    <message>
        <source>Refuse from this many records</source>
        <translation>Ab so vielen Datensätzen abweisen</translation>
    </message>
    <message>
        <source>Any error stops all files</source>
        <translation>Jeder Fehler stoppt alle Dateien</translation>
    </message>
    <message>
        <source>Never refuse a file</source>
        <translation>Nie eine Datei abweisen</translation>
    </message>
    <message>
        <source>Records that are held back or rejected count as errors</source>
        <translation>Zurückgehaltene und abgelehnte Datensätze zählen als Fehler</translation>
    </message>
    <message>
        <source>Amount of the error limit</source>
        <translation>Höhe der Fehlergrenze</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A kind of damage and a column: &quot;Extra delimiters in comments&quot;.</extracomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Give the error limit as a percentage from 0 to 100, or as a whole number of records from 1 on.</source>
        <translation>Geben Sie die Fehlergrenze als Prozentsatz von 0 bis 100 oder als ganze Zahl von Datensätzen ab 1 an.</translation>
    </message>
    <message>
        <source>Replace recipe</source>
        <translation>Rezept ersetzen</translation>
    </message>
    <message>
        <source>Save recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>There is already a recipe “%1”. Replace it, or choose another name.</source>
        <translation>Es gibt bereits ein Rezept „%1“. Ersetzen Sie es oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>With no file name and no header to go by, no file will pick this recipe up by itself.</source>
        <translation>Ohne Dateinamen und Kopfzeile wird dieses Rezept keiner Datei automatisch zugeordnet.</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>The recipe also keeps how this file is read, its columns, their types, rules and names, and the key. Suggestions that you accept all at once in Review become its standing choices.</source>
        <translation>Das Rezept speichert auch, wie diese Datei gelesen wird, ihre Spalten mit Typen, Regeln und Namen sowie den Schlüssel. Vorschläge, die Sie unter „Prüfen“ alle auf einmal annehmen, werden zu seinen festen Entscheidungen.</translation>
    </message>
    <message>
        <source>At no set time</source>
        <translation>Zu keiner festen Zeit</translation>
    </message>
    <message>
        <source>Same name a&amp;gain</source>
        <translation>&amp;Gleicher Name erneut</translation>
    </message>
    <message>
        <source>A watch raises an alert if the feed’s file has not come by then</source>
        <translation>Eine Überwachung löst einen Alarm aus, wenn die Datei des Feeds bis dahin nicht da ist</translation>
    </message>
    <message>
        <source>any</source>
        <translation>egal</translation>
    </message>
    <message>
        <source>Fi&amp;les are due</source>
        <translation>Dateien sind f&amp;ällig</translation>
    </message>
    <message>
        <source>Alert on si&amp;ze</source>
        <translation>Alarm bei Gr&amp;öße</translation>
    </message>
    <message>
        <source>% more or fewer records than usual</source>
        <translation>% mehr oder weniger Datensätze als üblich</translation>
    </message>
</context>
<context>
    <name>rowmend::RecipeListDialog</name>
    <message>
        <source>Recipes</source>
        <translation>Rezepte</translation>
    </message>
    <message>
        <source>The recipe as TOML</source>
        <translation>Das Rezept als TOML</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Use for this file</source>
        <translation>Für diese &amp;Datei nutzen</translation>
    </message>
    <message>
        <source>Use &amp;no recipe</source>
        <translation>&amp;Kein Rezept nutzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Recipes for %1</source>
        <translation>Rezepte für %1</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Files named</source>
        <translation>Dateinamen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Not valid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>There are no recipes yet. Set a file up as you want it, and choose “Save as recipe”.</source>
        <translation>Es gibt noch keine Rezepte. Richten Sie eine Datei wie gewünscht ein und wählen Sie „Als Rezept speichern“.</translation>
    </message>
    <message>
        <source>Delete the recipe “%1”? That cannot be undone. What was loaded with it stays.</source>
        <translation>Rezept „%1“ löschen? Das lässt sich nicht rückgängig machen. Was damit geladen wurde, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Delete recipe</source>
        <translation>Rezept löschen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
</context>
<context>
    <name>rowmend::RecordView</name>
    <message>
        <source>Fields of the selected record</source>
        <translation>Felder des gewählten Datensatzes</translation>
    </message>
    <message>
        <source>No line is selected</source>
        <translation>Keine Zeile ausgewählt</translation>
    </message>
    <message>
        <source>The left and right arrow keys go from record to record.</source>
        <translation>Die Pfeiltasten links und rechts wechseln den Datensatz.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Lines %1 to %2</source>
        <translation>Zeilen %1 bis %2</translation>
    </message>
    <message>
        <source>quarantined, so nothing loads</source>
        <translation>in Quarantäne, nichts wird geladen</translation>
    </message>
    <message>
        <source>dropped, so nothing loads</source>
        <translation>verworfen, nichts wird geladen</translation>
    </message>
    <message>
        <source>every value loads as it came</source>
        <translation>jeder Wert wird unverändert geladen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln field(s) changed</source>
        <translation>
            <numerusform>%Ln Feld geändert</numerusform>
            <numerusform>%Ln Felder geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), %1</source>
        <translation>
            <numerusform>%Ln Datensatz, %1</numerusform>
            <numerusform>%Ln Datensätze, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::RejectedRowsCard</name>
    <message>
        <source>Rejected rows</source>
        <translation>Abgelehnte Zeilen</translation>
    </message>
    <message>
        <source>Fetch from &amp;another load…</source>
        <translation>Weitere abru&amp;fen…</translation>
    </message>
    <message>
        <source>Review the&amp;se</source>
        <translation>D&amp;iese prüfen</translation>
    </message>
    <message>
        <source>Review a&amp;ll</source>
        <translation>All&amp;e prüfen</translation>
    </message>
    <message>
        <source>Rejected rows by error</source>
        <translation>Abgelehnte Zeilen nach Fehler</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Examples of the chosen error</source>
        <translation>Beispiele für den gewählten Fehler</translation>
    </message>
    <message>
        <source>Original file</source>
        <translation>Originaldatei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Open the rows with the chosen error in Review, to mend and restage them</source>
        <translation>Die Zeilen mit dem gewählten Fehler in „Prüfen“ öffnen, um sie zu reparieren und erneut bereitzustellen</translation>
    </message>
    <message>
        <source>Open all the rejected rows in Review, to mend and restage them</source>
        <translation>Alle abgelehnten Zeilen in „Prüfen“ öffnen, um sie zu reparieren und erneut bereitzustellen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) waiting</source>
        <translation>
            <numerusform>%Ln Zeile wartet</numerusform>
            <numerusform>%Ln Zeilen warten</numerusform>
        </translation>
    </message>
    <message>
        <source>This destination only stages files, so nothing here can reject a row.</source>
        <translation>Dieses Ziel stellt Dateien nur bereit, daher kann hier keine Zeile abgelehnt werden.</translation>
    </message>
    <message>
        <source>No rejected rows are waiting.</source>
        <translation>Es warten keine abgelehnten Zeilen.</translation>
    </message>
</context>
<context>
    <name>rowmend::RejectsCard</name>
    <message>
        <source>Values that would be rejected</source>
        <translation>Werte, die abgelehnt würden</translation>
    </message>
    <message>
        <source>Show in Review</source>
        <translation>In „Prüfen“ zeigen</translation>
    </message>
    <message>
        <source>Would be rejected</source>
        <translation>Würde abgelehnt</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Hold these records back, so that the rest loads in full. It can be undone.</source>
        <translation>Diese Datensätze zurückhalten, damit der Rest vollständig geladen wird. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung…</translation>
    </message>
    <message>
        <source>Quarantine %1</source>
        <translation>%1 in Quarantäne</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s), of which the first %1 are listed.</source>
        <translation>
            <numerusform>%Ln Wert, davon sind die ersten %1 aufgeführt.</numerusform>
            <numerusform>%Ln Werte, davon sind die ersten %1 aufgeführt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) would keep their records from loading.</source>
        <translation>
            <numerusform>%Ln Wert würde das Laden seines Datensatzes verhindern.</numerusform>
            <numerusform>%Ln Werte würden das Laden ihrer Datensätze verhindern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: this column is left out.</source>
        <translation>Nichts: Diese Spalte wird ausgelassen.</translation>
    </message>
    <message>
        <source>Nothing: every value fits.</source>
        <translation>Nichts: Jeder Wert passt.</translation>
    </message>
    <message>
        <source>Nothing: this column takes any text. Choose a type to find the values that do not fit it.</source>
        <translation>Nichts: Diese Spalte nimmt jeden Text an. Wählen Sie einen Typ, um unpassende Werte zu finden.</translation>
    </message>
    <message>
        <source>%1 (table)</source>
        <extracomment>%1 is such as &quot;too long&quot;.</extracomment>
        <translation>%1 (Tabelle)</translation>
    </message>
    <message>
        <source>Widen</source>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Let the push change the table’s column to %1</source>
        <translation>Die Spalte der Tabelle beim Übertragen auf %1 ändern</translation>
    </message>
</context>
<context>
    <name>rowmend::RepairCard</name>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Dism&amp;iss…</source>
        <translation>&amp;Verwerfen…</translation>
    </message>
    <message>
        <source>Rein&amp;sert</source>
        <translation>Neu e&amp;infügen</translation>
    </message>
    <message>
        <source>As it was sent</source>
        <translation>Wie gesendet</translation>
    </message>
    <message>
        <source>As it will be reinserted</source>
        <translation>Wie sie neu eingefügt wird</translation>
    </message>
    <message>
        <source>Cannot be reinserted</source>
        <translation>Nicht einfügbar</translation>
    </message>
    <message>
        <source>Fits the table</source>
        <translation>Passt in die Tabelle</translation>
    </message>
    <message>
        <source>May be rejected again</source>
        <translation>Erneute Ablehnung möglich</translation>
    </message>
    <message>
        <source>Needs a correction</source>
        <translation>Muss korrigiert werden</translation>
    </message>
</context>
<context>
    <name>rowmend::ResultExportButton</name>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Write all these rows to a CSV file</source>
        <translation>Alle diese Zeilen in eine CSV-Datei schreiben</translation>
    </message>
    <message>
        <source>Export rows</source>
        <translation>Zeilen exportieren</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln Zeile nach %1 exportiert.</numerusform>
            <numerusform>%Ln Zeilen nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) got an apostrophe, so that a spreadsheet shows them as text.</source>
        <translation>
            <numerusform>%Ln Wert erhielt einen Apostroph, damit eine Tabellenkalkulation ihn als Text zeigt.</numerusform>
            <numerusform>%Ln Werte erhielten einen Apostroph, damit eine Tabellenkalkulation sie als Text zeigt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ReviewActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;whole records</source>
        <translation>&amp;Ganze Datensätze kopieren</translation>
    </message>
    <message>
        <source>C</source>
        <comment>copy records</comment>
        <translation>C</translation>
    </message>
    <message>
        <source>Copy raw &amp;lines</source>
        <translation>R&amp;ohzeilen kopieren</translation>
    </message>
    <message>
        <source>Shift+C</source>
        <comment>copy raw lines</comment>
        <translation>Shift+C</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>&amp;Nächster Treffer</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find &amp;previous</source>
        <translation>&amp;Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>Gehe zu &amp;Zeile…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Take back your latest decision in this file</source>
        <translation>Ihre letzte Entscheidung in dieser Datei zurücknehmen</translation>
    </message>
    <message>
        <source>Make the decision again that you took back</source>
        <translation>Die zurückgenommene Entscheidung erneut treffen</translation>
    </message>
    <message>
        <source>&amp;Next finding</source>
        <translation>&amp;Nächster Befund</translation>
    </message>
    <message>
        <source>N</source>
        <comment>next</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>&amp;Previous finding</source>
        <translation>&amp;Vorheriger Befund</translation>
    </message>
    <message>
        <source>P</source>
        <comment>previous</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Least sure &amp;first</source>
        <translation>&amp;Unsichere zuerst</translation>
    </message>
    <message>
        <source>F</source>
        <comment>least sure first</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>Show &amp;only these lines</source>
        <translation>Nu&amp;r diese Zeilen</translation>
    </message>
    <message>
        <source>O</source>
        <comment>only these lines</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>Record &amp;view</source>
        <translation>Satzansi&amp;cht</translation>
    </message>
    <message>
        <source>V</source>
        <comment>record view</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>Visit the findings by how sure Rowmend is, not down the page</source>
        <translation>Die Befunde danach durchgehen, wie sicher Rowmend ist, statt von oben nach unten</translation>
    </message>
    <message>
        <source>Hide all lines but those of the findings chosen in the side bar</source>
        <translation>Alle Zeilen ausblenden außer denen der Befunde, die in der Seitenleiste gewählt sind</translation>
    </message>
    <message>
        <source>List the selected record down the page, raw against healed</source>
        <translation>Die Felder des gewählten Datensatzes untereinander auflisten, roh und repariert</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Annehmen</translation>
    </message>
    <message>
        <source>A</source>
        <comment>accept</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>Load these lines as the chosen reading has them</source>
        <translation>Diese Zeilen in der gewählten Lesart laden</translation>
    </message>
    <message>
        <source>Accept all &amp;like this…</source>
        <translation>Alle &amp;dieser Art annehmen…</translation>
    </message>
    <message>
        <source>L</source>
        <comment>accept all like this</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>Accept every waiting suggestion of this kind in this column</source>
        <translation>Jeden offenen Vorschlag dieser Art in dieser Spalte annehmen</translation>
    </message>
    <message>
        <source>&amp;Edit fields…</source>
        <translation>&amp;Felder bearbeiten…</translation>
    </message>
    <message>
        <source>E</source>
        <comment>edit</comment>
        <translation>E</translation>
    </message>
    <message>
        <source>Change the values of this record</source>
        <translation>Die Werte dieses Datensatzes ändern</translation>
    </message>
    <message>
        <source>&amp;Quarantine</source>
        <translation>&amp;Quarantäne</translation>
    </message>
    <message>
        <source>Q</source>
        <comment>quarantine</comment>
        <translation>Q</translation>
    </message>
    <message>
        <source>Keep these lines out of the load</source>
        <translation>Diese Zeilen vom Laden ausschließen</translation>
    </message>
    <message>
        <source>Join &amp;with the line above</source>
        <translation>Mit &amp;oberer Zeile verbinden</translation>
    </message>
    <message>
        <source>U</source>
        <comment>join upwards</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>Read the line above and these lines as one record</source>
        <translation>Die Zeile darüber und diese Zeilen als einen Datensatz lesen</translation>
    </message>
    <message>
        <source>&amp;Join with the line below</source>
        <translation>&amp;Mit unterer Zeile verbinden</translation>
    </message>
    <message>
        <source>J</source>
        <comment>join</comment>
        <translation>J</translation>
    </message>
    <message>
        <source>Read these lines and the line below as one record</source>
        <translation>Diese Zeilen und die Zeile darunter als einen Datensatz lesen</translation>
    </message>
    <message>
        <source>&amp;Split here</source>
        <translation>Hier &amp;teilen</translation>
    </message>
    <message>
        <source>S</source>
        <comment>split</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Start a new record with this line, or inside it if it starts one already</source>
        <translation>Mit dieser Zeile einen neuen Datensatz beginnen, oder in ihr, wenn sie schon einen beginnt</translation>
    </message>
    <message>
        <source>Split &amp;inside the line…</source>
        <translation>&amp;In der Zeile teilen…</translation>
    </message>
    <message>
        <source>I</source>
        <comment>split inside</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>Pick the place in this line where a new record starts</source>
        <translation>Die Stelle in dieser Zeile wählen, an der ein neuer Datensatz beginnt</translation>
    </message>
    <message>
        <source>&amp;Drop the line</source>
        <translation>Zeile ver&amp;werfen</translation>
    </message>
    <message>
        <source>D</source>
        <comment>drop</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Leave this one line out, since it is not a record</source>
        <translation>Diese eine Zeile auslassen, da sie kein Datensatz ist</translation>
    </message>
    <message>
        <source>Put &amp;back</source>
        <translation>Zurück&amp;holen</translation>
    </message>
    <message>
        <source>B</source>
        <comment>put back</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>Load this dropped line as a record</source>
        <translation>Diese verworfene Zeile als Datensatz laden</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>R</source>
        <comment>reset</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>Take back your decision on these lines, and let Rowmend’s stand</source>
        <translation>Ihre Entscheidung zu diesen Zeilen zurücknehmen und die von Rowmend gelten lassen</translation>
    </message>
    <message>
        <source>Choose reading %1</source>
        <translation>Lesart %1 wählen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Show only records with t&amp;his value</source>
        <translation>Nur Datensätze mit diesem Wert zei&amp;gen</translation>
    </message>
    <message>
        <source>Shift+O</source>
        <comment>only this value</comment>
        <translation>Shift+O</translation>
    </message>
    <message>
        <source>&amp;Accept their likeliest readings</source>
        <translation>Ihre wahrscheinlichsten Lesarten &amp;annehmen</translation>
    </message>
    <message>
        <source>Keep them in &amp;quarantine, as seen</source>
        <translation>Als gesehen in &amp;Quarantäne lassen</translation>
    </message>
    <message>
        <source>&amp;Drop them, since they are not records</source>
        <translation>&amp;Verwerfen, da es keine Datensätze sind</translation>
    </message>
    <message>
        <source>All held-back records of this &amp;kind</source>
        <translation>Alle zurückgehaltenen Datensätze dieser Art</translation>
    </message>
</context>
<context>
    <name>rowmend::ReviewPage</name>
    <message>
        <source>Drop a file that will not load</source>
        <translation>Datei lädt nicht? Hier ablegen</translation>
    </message>
    <message>
        <source>Rowmend finds split records, repeated headers and other damage in CSV, TSV and other delimited files, plain or compressed. It shows each repair beside the raw lines, and pushes what you approve to the warehouse.

Drop files or a folder anywhere on this window. They are never changed.</source>
        <translation>Rowmend findet zerteilte Datensätze, wiederholte Kopfzeilen und andere Schäden in CSV, TSV und anderen Dateien mit Trennzeichen, auch komprimierten. Es zeigt jede Reparatur neben den Rohzeilen und überträgt ins Warehouse, was Sie freigeben.

Legen Sie Dateien oder einen Ordner irgendwo in diesem Fenster ab. Sie werden nie verändert.</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>Dateien oder Ordner hier ablegen</translation>
    </message>
    <message>
        <source>FILES</source>
        <translation>DATEIEN</translation>
    </message>
    <message>
        <source>FINDINGS IN THIS FILE</source>
        <translation>BEFUNDE DIESER DATEI</translation>
    </message>
    <message>
        <source>%1 cannot be read</source>
        <translation>%1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>Its inspection was cancelled.</source>
        <translation>Die Analyse wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1… %L2%</source>
        <translation>%1… %L2&#xa0;%</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle wählen</translation>
    </message>
</context>
<context>
    <name>rowmend::ReviewSession</name>
    <message>
        <source>There are no such findings.</source>
        <translation>Es gibt keine solchen Befunde.</translation>
    </message>
    <message>
        <source>That was the last one: back at the first.</source>
        <translation>Das war der letzte: zurück zum ersten.</translation>
    </message>
    <message>
        <source>That was the first one: on to the last.</source>
        <translation>Das war der erste: weiter zum letzten.</translation>
    </message>
    <message>
        <source>%1. That was the last one to decide.</source>
        <translation>%1. Das war der letzte offene Befund.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>That changes nothing here</source>
        <translation>Das ändert hier nichts</translation>
    </message>
</context>
<context>
    <name>rowmend::RowGrid</name>
    <message numerus="yes">
        <source>%Ln row(s) selected</source>
        <translation>
            <numerusform>%Ln Zeile ausgewählt</numerusform>
            <numerusform>%Ln Zeilen ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Count: %1</source>
        <translation>Anzahl: %1</translation>
    </message>
    <message>
        <source>Sum: %1</source>
        <translation>Summe: %1</translation>
    </message>
    <message>
        <source>These are too many rows to copy. Export them instead.</source>
        <translation>Das sind zu viele Zeilen zum Kopieren. Exportieren Sie sie stattdessen.</translation>
    </message>
</context>
<context>
    <name>rowmend::RowsView</name>
    <message>
        <source>Month of %1</source>
        <extracomment>%1 is a column of dates.</extracomment>
        <translation>Monat von %1</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Sum of %1</source>
        <translation>Summe von %1</translation>
    </message>
    <message>
        <source>Show in Revie&amp;w</source>
        <translation>Rohzeile zei&amp;gen</translation>
    </message>
    <message>
        <source>Open the selected row’s file at its raw line</source>
        <translation>Die Datei der gewählten Zeile an ihrer Rohzeile öffnen</translation>
    </message>
    <message>
        <source>Su&amp;m by</source>
        <translation>Su&amp;mmieren nach</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>There is no table %1 in %2.</source>
        <translation>In %2 gibt es keine Tabelle %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln Gruppe</numerusform>
            <numerusform>%Ln Gruppen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln row(s)</source>
        <translation>
            <numerusform>%1 von %Ln Zeile</numerusform>
            <numerusform>%1 von %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a heading to sort and to sum. Right-click a value to filter by it.</source>
        <translation>Ein Klick auf eine Überschrift sortiert und summiert. Ein Rechtsklick auf einen Wert filtert danach.</translation>
    </message>
    <message>
        <source>Double-click a group to see its rows.</source>
        <translation>Ein Doppelklick auf eine Gruppe zeigt ihre Zeilen.</translation>
    </message>
    <message>
        <source>This table has no column of numbers to sum. The Columns page gives a new table types.</source>
        <translation>Diese Tabelle hat keine Zahlenspalte zum Summieren. Auf der Seite „Spalten“ erhält eine neue Tabelle Typen.</translation>
    </message>
    <message>
        <source>Nothing: show the rows</source>
        <translation>Nichts: Zeilen zeigen</translation>
    </message>
    <message>
        <source>The table has changed since it was counted. Choose Refresh.</source>
        <translation>Die Tabelle hat sich seit dem Zählen geändert. Wählen Sie „Aktualisieren“.</translation>
    </message>
    <message>
        <source>Adding up…</source>
        <translation>Wird summiert…</translation>
    </message>
    <message>
        <source>This row does not say which file and line it came from.</source>
        <translation>Diese Zeile gibt nicht an, aus welcher Datei und Zeile sie stammt.</translation>
    </message>
    <message>
        <source>&amp;Hide rows with “%1”</source>
        <translation>Zeilen mit „%1“ &amp;ausblenden</translation>
    </message>
    <message>
        <source>Show &amp;only rows with “%1”</source>
        <translation>&amp;Nur Zeilen mit „%1“ zeigen</translation>
    </message>
    <message>
        <source>&amp;Select the column</source>
        <translation>&amp;Spalte auswählen</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>rowmend::RulesDialog</name>
    <message>
        <source>Rules and replacements</source>
        <translation>Regeln und Ersetzungen</translation>
    </message>
    <message>
        <source>&amp;Unique: no value comes twice in a file</source>
        <translation>&amp;Eindeutig: kein Wert doppelt in einer Datei</translation>
    </message>
    <message>
        <source>Any value. Or the allowed ones, one on each line</source>
        <translation>Jeder Wert. Oder die erlaubten, einer pro Zeile</translation>
    </message>
    <message>
        <source>One on each line, such as: Mueller GmbH -&gt; Müller GmbH</source>
        <translation>Eine pro Zeile, etwa: Mueller GmbH -&gt; Müller GmbH</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>At &amp;least</source>
        <translation>M&amp;indestens</translation>
    </message>
    <message>
        <source>Such as -1000.5 or 2026-01-01</source>
        <translation>Etwa -1000.5 oder 2026-01-01</translation>
    </message>
    <message>
        <source>At &amp;most</source>
        <translation>&amp;Höchstens</translation>
    </message>
    <message>
        <source>&amp;Pattern</source>
        <translation>&amp;Muster</translation>
    </message>
    <message>
        <source>A regular expression, such as RE-\d{5}</source>
        <translation>Ein regulärer Ausdruck, etwa RE-\d{5}</translation>
    </message>
    <message>
        <source>&amp;One of</source>
        <translation>Erlaubte &amp;Werte</translation>
    </message>
    <message>
        <source>&amp;Words for missing</source>
        <translation>Wörter für „&amp;leer“</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>E&amp;rsetzen</translation>
    </message>
    <message>
        <source>Values are replaced and converted first. A record that then breaks a rule is rejected.</source>
        <translation>Werte werden zuerst ersetzt und umgewandelt. Verletzt ein Datensatz dann eine Regel, wird er abgelehnt.</translation>
    </message>
    <message>
        <source>Rules for %1</source>
        <translation>Regeln für %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Write a limit as a number with a decimal point, or as a date like 2026-01-31.</source>
        <translation>Schreiben Sie eine Grenze als Zahl mit Dezimalpunkt oder als Datum wie 2026-01-31.</translation>
    </message>
    <message>
        <source>The pattern is not a regular expression. Check its brackets.</source>
        <translation>Das Muster ist kein regulärer Ausdruck. Prüfen Sie die Klammern.</translation>
    </message>
    <message>
        <source>Write each replacement as the old value, then -&gt;, then the new one.</source>
        <translation>Schreiben Sie jede Ersetzung so: alter Wert, dann -&gt;, dann neuer Wert.</translation>
    </message>
    <message>
        <source>One on each line. Leave empty to detect them (not in text)</source>
        <translation>Werden erkannt, außer in Text. Oder eines pro Zeile</translation>
    </message>
</context>
<context>
    <name>rowmend::RunDialog</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Unaccounted for</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>Nothing was staged.</source>
        <translation>Nichts wurde bereitgestellt.</translation>
    </message>
    <message numerus="yes">
        <source>An earlier run staged %Ln record(s) on %1, as delivery %2:</source>
        <translation>
            <numerusform>Ein früherer Lauf hat %Ln Datensatz am %1 als Lieferung %2 bereitgestellt:</numerusform>
            <numerusform>Ein früherer Lauf hat %Ln Datensätze am %1 als Lieferung %2 bereitgestellt:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) were staged on %1, as delivery %2:</source>
        <translation>
            <numerusform>%Ln Datensatz wurde am %1 als Lieferung %2 bereitgestellt:</numerusform>
            <numerusform>%Ln Datensätze wurden am %1 als Lieferung %2 bereitgestellt:</numerusform>
        </translation>
    </message>
    <message>
        <source>no longer in the stage</source>
        <translation>nicht mehr in der Stage</translation>
    </message>
    <message>
        <source>✕ The counts of this run do not add up. Compare the table with the staged parts before you rely on it.</source>
        <translation>✕ Die Zahlen dieses Laufs gehen nicht auf. Vergleichen Sie die Tabelle mit den bereitgestellten Teilen, bevor Sie sich auf sie verlassen.</translation>
    </message>
    <message>
        <source>Only the workspace that made this run knows its parts and its decisions.</source>
        <translation>Nur der Arbeitsbereich, aus dem dieser Lauf stammt, kennt seine Teile und Entscheidungen.</translation>
    </message>
    <message>
        <source>Alert “%1” on %2. %3</source>
        <translation>Alarm „%1“ am %2. %3</translation>
    </message>
    <message>
        <source>Review the file</source>
        <translation>Datei prüfen</translation>
    </message>
</context>
<context>
    <name>rowmend::RunModel</name>
    <message>
        <source>%1 · does not add up</source>
        <translation>%1 · geht nicht auf</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Feed</translation>
    </message>
    <message>
        <source>Raw lines</source>
        <translation>Rohzeilen</translation>
    </message>
    <message>
        <source>Records out</source>
        <translation>Ausgegeben</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>rowmend::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>rowmend::S3Dialog</name>
    <message>
        <source>Open from S3</source>
        <translation>Aus S3 öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>An address that ends in / opens every file below it. The store is reached as by a destination in the same bucket, or else by your AWS settings.</source>
        <translation>Eine Adresse, die auf / endet, öffnet alle Dateien darunter. Der Zugriff erfolgt wie bei einem Ziel im selben Bucket, sonst über Ihre AWS-Einstellungen.</translation>
    </message>
</context>
<context>
    <name>rowmend::SaveStatus</name>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>Abgebrochen. Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>Nothing was saved</source>
        <translation>Nichts wurde gespeichert</translation>
    </message>
    <message>
        <source>Save healed file</source>
        <translation>Reparierte Datei speichern</translation>
    </message>
    <message>
        <source>Save quarantine</source>
        <translation>Quarantäne speichern</translation>
    </message>
    <message>
        <source>Export HTML report</source>
        <translation>HTML-Bericht exportieren</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln record(s) to %1.</source>
        <translation>
            <numerusform>%Ln Datensatz in %1 gespeichert.</numerusform>
            <numerusform>%Ln Datensätze in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln held-back record(s) went to %1.</source>
        <translation>
            <numerusform>%Ln zurückgehaltener Datensatz steht in %1.</numerusform>
            <numerusform>%Ln zurückgehaltene Datensätze stehen in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln held-back record(s) to %1.</source>
        <translation>
            <numerusform>%Ln zurückgehaltener Datensatz in %1 gespeichert.</numerusform>
            <numerusform>%Ln zurückgehaltene Datensätze in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved the report to %1.</source>
        <translation>Bericht in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Delimited text (%1)</source>
        <translation>Text mit Trennzeichen (%1)</translation>
    </message>
    <message>
        <source>Excel workbook (%1)</source>
        <translation>Excel-Arbeitsmappe (%1)</translation>
    </message>
    <message>
        <source>%1 still waits for an answer, and was read by the first one.</source>
        <translation>%1 wartet noch auf eine Antwort und wurde nach der ersten gelesen.</translation>
    </message>
</context>
<context>
    <name>rowmend::SchedulePicker</name>
    <message>
        <source>Day of the week</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>Day of the month</source>
        <translation>Tag des Monats</translation>
    </message>
    <message>
        <source>at</source>
        <extracomment>It stands before a time of day.</extracomment>
        <translation>um</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Length of the gap</source>
        <translation>Länge des Abstands</translation>
    </message>
    <message>
        <source>Unit of the gap</source>
        <translation>Einheit des Abstands</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Cron-Ausdruck</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>Jede Stunde</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>Jeden Tag</translation>
    </message>
    <message>
        <source>Weekdays</source>
        <translation>Montag bis Freitag</translation>
    </message>
    <message>
        <source>Every week on</source>
        <translation>Jede Woche am</translation>
    </message>
    <message>
        <source>Every month on day</source>
        <translation>Jeden Monat am Tag</translation>
    </message>
    <message>
        <source>At least once in</source>
        <translation>Mindestens einmal in</translation>
    </message>
    <message>
        <source>Other, in cron’s notation</source>
        <translation>Anders, in Cron-Schreibweise</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tagen</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Nächstes Mal: %1</translation>
    </message>
    <message>
        <source>Give the gap as a whole number.</source>
        <translation>Geben Sie den Abstand als ganze Zahl an.</translation>
    </message>
    <message>
        <source>Give the minute, hour, day, month and weekday, and perhaps a time zone.</source>
        <translation>Geben Sie Minute, Stunde, Tag, Monat und Wochentag an, bei Bedarf auch eine Zeitzone.</translation>
    </message>
    <message>
        <source>Give the time as in 06:00 or 18:30.</source>
        <translation>Geben Sie die Zeit wie 06:00 oder 18:30 an.</translation>
    </message>
    <message>
        <source>Every day at %1</source>
        <translation>Jeden Tag um %1</translation>
    </message>
    <message>
        <source>Weekdays at %1</source>
        <translation>Montag bis Freitag um %1</translation>
    </message>
    <message>
        <source>Every %1 at %2</source>
        <translation>Jeden %1 um %2</translation>
    </message>
    <message>
        <source>Day %1 of each month at %2</source>
        <translation>Am %1. jedes Monats um %2</translation>
    </message>
    <message numerus="yes">
        <source>At least once in %Ln day(s)</source>
        <translation>
            <numerusform>Mindestens einmal in %Ln Tag</numerusform>
            <numerusform>Mindestens einmal in %Ln Tagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least once in %Ln hour(s)</source>
        <translation>
            <numerusform>Mindestens einmal in %Ln Stunde</numerusform>
            <numerusform>Mindestens einmal in %Ln Stunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::Sentence</name>
    <message>
        <source>Its good rows have now been loaded. The others are among the table&apos;s rejected rows{1}.</source>
        <translation>Ihre fehlerfreien Zeilen sind jetzt geladen. Die übrigen stehen bei den abgelehnten Zeilen der Tabelle{1}.</translation>
    </message>
    <message>
        <source>There is a recipe “%1” already. Choose another name, or replace it{1}.</source>
        <translation>Es gibt bereits ein Rezept „%1“. Wählen Sie einen anderen Namen oder ersetzen Sie es{1}.</translation>
    </message>
    <message>
        <source>--in-warehouse replaces by one file only. Replace by the first, and add the others{1}.</source>
        <translation>--in-warehouse ersetzt nur durch eine Datei. Ersetzen Sie durch die erste, und ergänzen Sie die übrigen{1}.</translation>
    </message>
    <message>
        <source>Name files from rowmend rejects, or a table{1}.</source>
        <translation>Geben Sie Dateien aus rowmend rejects oder eine Tabelle an{1}.</translation>
    </message>
    <message>
        <source>%1 is not among the saved watches{1}.</source>
        <translation>%1 gehört nicht zu den gespeicherten Überwachungen{1}.</translation>
    </message>
    <message>
        <source>%1 does not exist. Check its name and folder.</source>
        <translation>%1 existiert nicht. Prüfen Sie Namen und Ordner.</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2). Check its permissions, or copy it to a local folder.</source>
        <translation>%1 ist nicht lesbar (%2). Prüfen Sie die Berechtigungen oder kopieren Sie die Datei in einen lokalen Ordner.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file. Name a file in it, or open the folder in the window.</source>
        <translation>%1 ist ein Ordner, keine Datei. Geben Sie eine Datei darin an oder öffnen Sie den Ordner im Fenster.</translation>
    </message>
    <message>
        <source>There is no space left to write %1 (%2). Free some disk space or choose another place, and try again.</source>
        <translation>Zum Schreiben von %1 ist kein Platz mehr (%2). Geben Sie Speicherplatz frei oder wählen Sie einen anderen Ort und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Check that its folder exists, has space and allows writing.</source>
        <translation>%1 kann nicht geschrieben werden (%2). Prüfen Sie, ob der Ordner existiert, Platz hat und beschreibbar ist.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file. Raise the memory limit or close other programs, and try again.</source>
        <translation>Der Arbeitsspeicher reicht für diese Datei nicht aus. Erhöhen Sie das Speicherlimit oder schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Something unexpected went wrong (%1). Please report it.</source>
        <translation>Ein unerwarteter Fehler ist aufgetreten (%1). Bitte melden Sie ihn.</translation>
    </message>
    <message>
        <source>Column drift: the header of %1 is not that of recipe “%2”, so nothing was loaded. Open the file on the desktop to see how it differs.</source>
        <translation>Spaltendrift: Die Kopfzeile von %1 ist nicht die des Rezepts „%2“, daher wurde nichts geladen. Öffnen Sie die Datei auf dem Desktop, um die Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>Table %1 would have more than the %2 columns that its warehouse allows. Leave some out, or save the healed file instead.</source>
        <translation>Tabelle %1 hätte mehr als die %2 Spalten, die ihr Warehouse erlaubt. Lassen Sie einige aus oder speichern Sie stattdessen die reparierte Datei.</translation>
    </message>
    <message>
        <source>Two columns would be loaded as “%1”. Rename one, or leave it out.</source>
        <translation>Zwei Spalten würden als „%1“ geladen. Benennen Sie eine um oder lassen Sie sie aus.</translation>
    </message>
    <message>
        <source>Every column is left out. Choose at least one to load.</source>
        <translation>Alle Spalten sind ausgelassen. Wählen Sie mindestens eine zum Laden.</translation>
    </message>
    <message>
        <source>Table %1 rejected more rows than the error limit allows, so the load was undone. The first error: %2. Mend the rows, or load the rest{1}.</source>
        <translation>Tabelle %1 hat mehr Zeilen abgelehnt, als die Fehlergrenze erlaubt, daher wurde das Laden rückgängig gemacht. Der erste Fehler: %2. Korrigieren Sie die Zeilen, oder laden Sie den Rest{1}.</translation>
    </message>
    <message>
        <source>Destination %1 only stages files, and has no warehouse to ask or to take rows out of. Add to it instead, or give it an ODBC connection.</source>
        <translation>Das Ziel %1 stellt nur Dateien bereit und hat kein Warehouse, das sich abfragen ließe oder aus dem sich Zeilen entfernen ließen. Fügen Sie stattdessen an oder geben Sie ihm eine ODBC-Verbindung.</translation>
    </message>
    <message>
        <source>Delivery %1 was cut off with only some of its parts in %2. Push its file again with the same decisions, or delete those parts.</source>
        <translation>Lieferung %1 wurde unterbrochen, und nur einige ihrer Teile liegen in %2. Übertragen Sie die Datei mit denselben Entscheidungen erneut oder löschen Sie diese Teile.</translation>
    </message>
    <message>
        <source>There is no table %1 in destination %2. Check its name and its schema.</source>
        <translation>Im Ziel %2 gibt es keine Tabelle %1. Prüfen Sie Namen und Schema.</translation>
    </message>
    <message>
        <source>Delivery %1 of %2 is still on its way through a pipe or a channel, so its rows cannot be taken out yet. Try again once it has ended.</source>
        <translation>Lieferung %1 von %2 ist noch durch eine Pipe oder einen Kanal unterwegs, daher lassen sich ihre Zeilen noch nicht entfernen. Versuchen Sie es erneut, wenn sie abgeschlossen ist.</translation>
    </message>
    <message>
        <source>Only PostgreSQL and Snowflake can heal in SQL, and destination %1 is neither. Push the file from the desktop.</source>
        <translation>Nur PostgreSQL und Snowflake können in SQL reparieren, und das Ziel %1 ist keines von beiden. Übertragen Sie die Datei vom Desktop aus.</translation>
    </message>
    <message>
        <source>Rows that the warehouse rejected: %1. The first error: %2. They are kept there, to be mended and restaged{1}.</source>
        <translation>Vom Warehouse abgelehnte Zeilen: %1. Der erste Fehler: %2. Sie bleiben dort und können repariert und erneut bereitgestellt werden{1}.</translation>
    </message>
    <message>
        <source>%1 has more than 100,000 columns, the limit. Check its delimiter and line ends.</source>
        <translation>%1 überschreitet die Grenze von 100.000 Spalten. Prüfen Sie Trennzeichen und Zeilenenden.</translation>
    </message>
    <message>
        <source>No header starts on line %1. Name a line at the top of the file, or none{1}.</source>
        <translation>In Zeile %1 beginnt keine Kopfzeile. Geben Sie eine Zeile am Anfang der Datei an oder keine{1}.</translation>
    </message>
    <message>
        <source>The lines of %1 do not add up, so nothing was written. This is a fault in Rowmend; please report it.</source>
        <translation>Die Zeilenzahlen von %1 gehen nicht auf, daher wurde nichts geschrieben. Das ist ein Fehler in Rowmend; bitte melden Sie ihn.</translation>
    </message>
    <message>
        <source>Each record needs exactly one value for each column, %1 in all. Add or remove fields until it has.</source>
        <translation>Jeder Datensatz braucht genau einen Wert pro Spalte, insgesamt %1. Ergänzen oder entfernen Sie Felder, bis es passt.</translation>
    </message>
    <message>
        <source>Split records</source>
        <translation>Zerteilte Datensätze</translation>
    </message>
    <message>
        <source>Wrapped at one width</source>
        <translation>Fest umbrochen</translation>
    </message>
    <message>
        <source>Continuation rows</source>
        <translation>Fortsetzungszeilen</translation>
    </message>
    <message>
        <source>Extra delimiters</source>
        <translation>Trennzeichen zu viel</translation>
    </message>
    <message>
        <source>Surplus empty fields</source>
        <translation>Leere Felder zu viel</translation>
    </message>
    <message>
        <source>Lost delimiters</source>
        <translation>Trennzeichen fehlt</translation>
    </message>
    <message>
        <source>Glued records</source>
        <translation>Verklebte Datensätze</translation>
    </message>
    <message>
        <source>Several records stand on one line</source>
        <translation>Mehrere Datensätze stehen in einer Zeile</translation>
    </message>
    <message>
        <source>Other delimiter</source>
        <translation>Anderes Trennzeichen</translation>
    </message>
    <message>
        <source>The record is written with another delimiter than the rest</source>
        <translation>Der Datensatz hat ein anderes Trennzeichen als die übrigen</translation>
    </message>
    <message>
        <source>Stray quotes</source>
        <translation>Lose Anführungszeichen</translation>
    </message>
    <message>
        <source>Lines in quotes</source>
        <translation>Zeilen in Anführung</translation>
    </message>
    <message>
        <source>The whole line is wrapped in quotes</source>
        <translation>Die ganze Zeile steht in Anführungszeichen</translation>
    </message>
    <message>
        <source>Doubled quotes</source>
        <translation>Doppelte Anführung</translation>
    </message>
    <message>
        <source>Every quote mark on the line is written twice</source>
        <translation>Jedes Anführungszeichen der Zeile ist doppelt geschrieben</translation>
    </message>
    <message>
        <source>Wrong encoding</source>
        <translation>Falsche Kodierung</translation>
    </message>
    <message>
        <source>Mojibake</source>
        <translation>Mojibake</translation>
    </message>
    <message>
        <source>The text was once misread as Windows-1252, so that “é” became “Ã©”</source>
        <translation>Der Text wurde einmal fälschlich als Windows-1252 gelesen, sodass aus „é“ „Ã©“ wurde</translation>
    </message>
    <message>
        <source>NUL bytes</source>
        <translation>NUL-Bytes</translation>
    </message>
    <message>
        <source>The line holds NUL bytes</source>
        <translation>Die Zeile enthält NUL-Bytes</translation>
    </message>
    <message>
        <source>File marks</source>
        <translation>Dateimarken</translation>
    </message>
    <message>
        <source>The line holds a byte order mark, a page break or an end-of-file mark</source>
        <translation>Die Zeile enthält eine Byte-Order-Mark, einen Seitenumbruch oder eine Dateiende-Marke</translation>
    </message>
    <message>
        <source>Repeated headers</source>
        <translation>Kopfzeile wiederholt</translation>
    </message>
    <message>
        <source>The header is repeated here</source>
        <translation>Die Kopfzeile wiederholt sich hier</translation>
    </message>
    <message>
        <source>Reordered headers</source>
        <translation>Kopfzeile umsortiert</translation>
    </message>
    <message>
        <source>The header comes again in another order, and the records below it are matched by name</source>
        <translation>Die Kopfzeile kehrt in anderer Reihenfolge wieder, und die Datensätze darunter werden nach Namen zugeordnet</translation>
    </message>
    <message>
        <source>Damaged header</source>
        <translation>Kopfzeile beschädigt</translation>
    </message>
    <message>
        <source>Blank lines</source>
        <translation>Leerzeilen</translation>
    </message>
    <message>
        <source>The line is blank</source>
        <translation>Die Zeile ist leer</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>The line is a title or page heading</source>
        <translation>Die Zeile ist ein Titel oder Seitenkopf</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>The line is a comment</source>
        <translation>Die Zeile ist ein Kommentar</translation>
    </message>
    <message>
        <source>Rulers</source>
        <translation>Trennlinien</translation>
    </message>
    <message>
        <source>The line is a ruler</source>
        <translation>Die Zeile ist eine Trennlinie</translation>
    </message>
    <message>
        <source>Units rows</source>
        <translation>Einheitenzeilen</translation>
    </message>
    <message>
        <source>The line gives units or types for the columns</source>
        <translation>Die Zeile nennt Einheiten oder Typen der Spalten</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>The line reads as a total</source>
        <translation>Die Zeile liest sich als Summe</translation>
    </message>
    <message>
        <source>Footnotes</source>
        <translation>Fußnoten</translation>
    </message>
    <message>
        <source>The line is a note below the table</source>
        <translation>Die Zeile ist eine Anmerkung unter der Tabelle</translation>
    </message>
    <message>
        <source>Trailers</source>
        <translation>Schlusszeilen</translation>
    </message>
    <message>
        <source>Header on several rows</source>
        <translation>Mehrzeilige Kopfzeile</translation>
    </message>
    <message>
        <source>No single row of the header names every column</source>
        <translation>Keine einzelne Kopfzeile benennt alle Spalten</translation>
    </message>
    <message>
        <source>Interrupted writes</source>
        <translation>Schreiben unterbrochen</translation>
    </message>
    <message>
        <source>The line has extra text that is no part of the record</source>
        <translation>Die Zeile enthält zusätzlichen Text, der nicht zum Datensatz gehört</translation>
    </message>
    <message>
        <source>Misplaced values</source>
        <translation>Verrutschte Werte</translation>
    </message>
    <message>
        <source>Cut short</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Missing fields</source>
        <translation>Fehlende Felder</translation>
    </message>
    <message>
        <source>Too many fields</source>
        <translation>Zu viele Felder</translation>
    </message>
    <message>
        <source>Stray text</source>
        <translation>Fremdtext</translation>
    </message>
    <message>
        <source>The line is no record, and fits neither of its neighbours</source>
        <translation>Die Zeile ist kein Datensatz und passt zu keiner Nachbarzeile</translation>
    </message>
    <message>
        <source>Log messages</source>
        <translation>Protokollmeldungen</translation>
    </message>
    <message>
        <source>The line is an error or log message, not a record</source>
        <translation>Die Zeile ist eine Fehler- oder Protokollmeldung, kein Datensatz</translation>
    </message>
    <message>
        <source>Other record types</source>
        <translation>Andere Satzarten</translation>
    </message>
    <message>
        <source>The line starts with another record type than the rest</source>
        <translation>Die Zeile beginnt mit einer anderen Satzart als die übrigen</translation>
    </message>
    <message>
        <source>Schema drift</source>
        <translation>Schemadrift</translation>
    </message>
    <message>
        <source>Cut at one width</source>
        <translation>Fest abgeschnitten</translation>
    </message>
    <message>
        <source>Inserted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Like many others, the record breaks at text that another program may have written</source>
        <translation>Wie viele andere bricht der Datensatz an einem Text um, der von einem anderen Programm stammen kann</translation>
    </message>
    <message>
        <source>Unusual line breaks</source>
        <translation>Auffällige Umbrüche</translation>
    </message>
    <message>
        <source>Like many others, the record is split where no person would have pressed Enter</source>
        <translation>Wie viele andere ist der Datensatz dort zerteilt, wo niemand die Eingabetaste gedrückt hätte</translation>
    </message>
    <message>
        <source>Added field</source>
        <translation>Feld hinzugefügt</translation>
    </message>
    <message>
        <source>Like many others, the record has a field too many, which may be a value of its own</source>
        <translation>Wie viele andere hat der Datensatz ein Feld zu viel, das ein eigener Wert sein kann</translation>
    </message>
    <message>
        <source>Removed field</source>
        <translation>Feld entfernt</translation>
    </message>
    <message>
        <source>Like many others, the record lacks a field, which may have been left out</source>
        <translation>Wie vielen anderen fehlt dem Datensatz ein Feld, das ausgelassen worden sein kann</translation>
    </message>
    <message>
        <source>Edited records</source>
        <translation>Bearbeitete Datensätze</translation>
    </message>
    <message>
        <source>Dropped lines</source>
        <translation>Verworfene Zeilen</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Zurückgestellt</translation>
    </message>
    <message>
        <source>Nothing was loaded. Review the file in Rowmend, or send its producer a report{1} and ask for it again.</source>
        <translation>Es wurde nichts geladen. Prüfen Sie die Datei in Rowmend oder senden Sie ihrem Ersteller einen Bericht{1} und fordern Sie sie neu an.</translation>
    </message>
    <message>
        <source>The output %1 is the input file, and Rowmend never changes its source. Choose another name.</source>
        <translation>Die Ausgabe %1 ist die Eingabedatei, und Rowmend ändert nie seine Quelle. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is named for two outputs. Give the healed file, the report and the quarantine a place each.</source>
        <translation>%1 ist für zwei Ausgaben angegeben. Geben Sie der reparierten Datei, dem Bericht und der Quarantäne je einen eigenen Ort.</translation>
    </message>
    <message>
        <source>“%1” is not a usable regular expression (%2). Correct it, or search for plain text.</source>
        <translation>„%1“ ist kein brauchbarer regulärer Ausdruck (%2). Korrigieren Sie ihn oder suchen Sie nach einfachem Text.</translation>
    </message>
    <message>
        <source>Recipe “%1” fits, but it opens files in another way, and a pipe cannot be read twice. Name it{1}.</source>
        <translation>Das Rezept „%1“ passt, öffnet Dateien aber anders, und eine Pipe lässt sich nicht zweimal lesen. Geben Sie es ausdrücklich an{1}.</translation>
    </message>
    <message>
        <source>There is an open question about how to read %1. Answer it first, so that the recipe keeps the answer.</source>
        <translation>Es ist noch offen, wie %1 zu lesen ist. Beantworten Sie zuerst die Frage, damit das Rezept die Antwort behält.</translation>
    </message>
    <message>
        <source>The webhook&apos;s address is a secret and must travel encrypted, so it must start with https://. Change its variable.</source>
        <translation>Die Adresse des Webhooks ist ein Secret und muss daher mit https:// beginnen. Ändern Sie seine Variable.</translation>
    </message>
    <message>
        <source>%1 did not take the alert (%2). Check the settings for alerts.</source>
        <translation>%1 hat den Alarm nicht angenommen (%2). Prüfen Sie die Alarmeinstellungen.</translation>
    </message>
    <message>
        <source>The held-back lines wait among the table&apos;s rejected rows, to be reviewed on the desktop{1}.</source>
        <translation>Die zurückgehaltenen Zeilen warten bei den abgelehnten Zeilen der Tabelle auf die Prüfung am Desktop{1}.</translation>
    </message>
    <message>
        <source>it stays as it came, unless you ask for it to be mended{1}</source>
        <translation>er bleibt unverändert, sofern Sie keine Reparatur verlangen{1}</translation>
    </message>
    <message>
        <source>Several recipes match this file (%1), so none is used. Choose one before it is pushed{1}.</source>
        <translation>Mehrere Rezepte passen zu dieser Datei (%1), daher wird keines genutzt. Wählen Sie vor dem Übertragen eines aus{1}.</translation>
    </message>
    <message>
        <source>Only %1 is read from this archive, and not %2. To read another, name it{1}.</source>
        <translation>Aus diesem Archiv wird nur %1 gelesen, nicht aber %2. Um eine andere zu lesen, nennen Sie sie{1}.</translation>
    </message>
    <message>
        <source>To push what there is, allow incomplete files{1}.</source>
        <translation>Um das Vorhandene zu übertragen, lassen Sie unvollständige Dateien zu{1}.</translation>
    </message>
    <message>
        <source>Too broken to push: it holds back %1 of %2 records, which is over the error limit. Review them, or push the rest anyway{1}.</source>
        <translation>Zu defekt zum Übertragen: Mit %1 von %2 Datensätzen wird mehr zurückgehalten, als die Fehlergrenze erlaubt. Prüfen Sie sie oder übertragen Sie den Rest trotzdem{1}.</translation>
    </message>
    <message>
        <source>Table %1 has already had %2 files of this name with other content: %3. Choose the one whose rows this file replaces{1}, or add or skip this file{2}.</source>
        <translation>Tabelle %1 hat bereits %2 Dateien dieses Namens mit anderem Inhalt erhalten: %3. Wählen Sie die, deren Zeilen diese Datei ersetzt{1}, oder ergänzen oder überspringen Sie diese Datei{2}.</translation>
    </message>
    <message>
        <source>Table %1 has already had a file of this name with other content: %2. Choose whether this one replaces its rows, is added to them, or is skipped{1}.</source>
        <translation>Tabelle %1 hat bereits eine Datei dieses Namens mit anderem Inhalt erhalten: %2. Wählen Sie, ob die neue deren Zeilen ersetzt, sie ergänzt oder übersprungen wird{1}.</translation>
    </message>
    <message>
        <source>This file was delivered to table %1, but the table no longer has any of its rows. Send it again if they are to come back{1}.</source>
        <translation>Diese Datei wurde an Tabelle %1 geliefert, aber die Tabelle hat keine ihrer Zeilen mehr. Senden Sie sie erneut, wenn sie zurückkommen sollen{1}.</translation>
    </message>
    <message>
        <source>This file has no records to load, and would remove rows from table %1 (%2). If that is right, say so{1}.</source>
        <translation>Diese Datei hat keine Datensätze zum Laden und würde Zeilen aus Tabelle %1 entfernen (%2). Bestätigen Sie, wenn das richtig ist{1}.</translation>
    </message>
    <message>
        <source>Records that were already delivered now read differently (at least %1), and are not sent a second time. To put the table right, replace this file&apos;s rows{1}.</source>
        <translation>Bereits gelieferte Datensätze lauten jetzt anders (mindestens %1) und werden kein zweites Mal gesendet. Um die Tabelle zu berichtigen, ersetzen Sie die Zeilen dieser Datei{1}.</translation>
    </message>
    <message>
        <source>Some rows that this file sent earlier are no longer in table %1. Send it again if they are to come back{1}.</source>
        <translation>Einige Zeilen, die diese Datei früher gesendet hat, sind nicht mehr in Tabelle %1. Senden Sie sie erneut, wenn sie zurückkommen sollen{1}.</translation>
    </message>
    <message>
        <source>Table %1 has fewer rows than were delivered, and without _delivery_id it is not known whose are missing. To be sure, push all its files together{1}.</source>
        <translation>Tabelle %1 hat weniger Zeilen, als geliefert wurden, und ohne _delivery_id ist unbekannt, wessen Zeilen fehlen. Übertragen Sie zur Sicherheit alle ihre Dateien zusammen{1}.</translation>
    </message>
    <message>
        <source>Nothing is added: these rows have been restaged, or their delivery has been withdrawn. Fetch any that still wait{1}.</source>
        <translation>Es wird nichts hinzugefügt: Diese Zeilen wurden bereits nachgeliefert, oder ihre Lieferung wurde zurückgezogen. Holen Sie die, die noch warten{1}.</translation>
    </message>
    <message>
        <source>Recipe “%1” has this file&apos;s columns, but is meant for files of other names. Confirm the recipe{1}, or name a table{2}.</source>
        <translation>Rezept „%1“ hat die Spalten dieser Datei, ist aber für Dateien mit anderen Namen gedacht. Bestätigen Sie das Rezept{1}, oder nennen Sie eine Tabelle{2}.</translation>
    </message>
    <message>
        <source>Earlier files of this feed went to a table for each month. Say whether this one goes to %1 or to %2{1}.</source>
        <translation>Frühere Dateien dieses Feeds gingen in eine Tabelle je Monat. Geben Sie an, ob diese in %1 oder in %2 gehört{1}.</translation>
    </message>
    <message>
        <source>No recipe matches this file, so it waits for a person. Review it and save a recipe, or name a table{1}.</source>
        <translation>Kein Rezept passt zu dieser Datei, daher wartet sie auf Ihr Eingreifen. Prüfen Sie sie und speichern Sie ein Rezept oder geben Sie eine Tabelle an{1}.</translation>
    </message>
    <message>
        <source>That needs Snowflake, and destination %1 connects to another database. Check its stage and its connection string.</source>
        <translation>Das erfordert Snowflake, doch das Ziel %1 verbindet sich mit einer anderen Datenbank. Prüfen Sie seine Stage und seine Verbindungszeichenfolge.</translation>
    </message>
    <message>
        <source>Snowflake cannot read the stage of destination %1. Use an internal stage (@DB.SCHEMA.STAGE), or an S3 stage with its external_stage.</source>
        <translation>Snowflake kann die Stage des Ziels %1 nicht lesen. Verwenden Sie eine interne Stage (@DB.SCHEMA.STAGE) oder eine S3-Stage mit ihrer external_stage.</translation>
    </message>
    <message>
        <source>Snowflake does not give the status of pipe %1 (%2), so its loads could not be followed. Grant MONITOR on the pipe to this role.</source>
        <translation>Snowflake nennt den Status der Pipe %1 nicht (%2), daher ließen sich ihre Ladevorgänge nicht verfolgen. Erteilen Sie dieser Rolle MONITOR auf der Pipe.</translation>
    </message>
    <message>
        <source>Lock table %1 must have exactly one row. Drop it, and the next push creates it again.</source>
        <translation>Die Sperrtabelle %1 muss genau eine Zeile haben. Löschen Sie sie; das nächste Senden legt sie neu an.</translation>
    </message>
    <message>
        <source>Snowflake rejected rows for table %1 and did not hand them all back, so the load was undone. The first error: %2. Mend that, or set ERROR_LOGGING = TRUE on the table.</source>
        <translation>Snowflake hat Zeilen für die Tabelle %1 abgelehnt und nicht alle zurückgegeben, daher wurde das Laden rückgängig gemacht. Der erste Fehler: %2. Beheben Sie ihn, oder setzen Sie ERROR_LOGGING = TRUE für die Tabelle.</translation>
    </message>
    <message>
        <source>Snowflake did not take %1 (%2), and the table is as it was. Check that the destination names the right stage, and push again.</source>
        <translation>Snowflake hat %1 nicht angenommen (%2), und die Tabelle ist unverändert. Prüfen Sie, ob das Ziel die richtige Stage nennt, und übertragen Sie erneut.</translation>
    </message>
    <message>
        <source>The path of the workspace, %1, holds *, ? or [, which Snowflake&apos;s PUT takes for a pattern. Move the workspace.</source>
        <translation>Der Pfad des Arbeitsbereichs, %1, enthält *, ? oder [, was PUT in Snowflake als Muster auffasst. Verschieben Sie den Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Snowflake heals files that are on a stage, and “%1” is not one. Name it as @DB.SCHEMA.STAGE/path/file.</source>
        <translation>Snowflake repariert Dateien in einer Stage, und „%1“ ist keine solche. Geben Sie sie als @DB.SCHEMA.STAGE/path/file an.</translation>
    </message>
    <message>
        <source>%1 is not an RSA private key in PEM form, or its passphrase is wrong. Check private_key_file and passphrase_env.</source>
        <translation>%1 ist kein privater RSA-Schlüssel im PEM-Format, oder die Passphrase ist falsch. Prüfen Sie private_key_file und passphrase_env.</translation>
    </message>
    <message>
        <source>Destination %1 has no key pair to call Snowflake with. Give it account, user and private_key_file, or let its pipe auto-ingest.</source>
        <translation>Das Ziel %1 hat kein Schlüsselpaar, um Snowflake aufzurufen. Geben Sie ihm account, user und private_key_file oder lassen Sie seine Pipe per Auto-Ingest laden.</translation>
    </message>
    <message>
        <source>Snowflake did not answer for destination %1 after several tries (%2). Try again later: no record will arrive twice.</source>
        <translation>Snowflake hat für das Ziel %1 auch nach mehreren Versuchen nicht geantwortet (%2). Versuchen Sie es später erneut: Kein Datensatz kommt doppelt an.</translation>
    </message>
    <message>
        <source>Snowflake refused a request of destination %1 (%2). Check the account and the pipe, and try again: no record will arrive twice.</source>
        <translation>Snowflake hat eine Anfrage des Ziels %1 abgewiesen (%2). Prüfen Sie Konto und Pipe und versuchen Sie es erneut: Kein Datensatz kommt doppelt an.</translation>
    </message>
    <message>
        <source>Snowflake denied destination %1 access, also with a new token (%2). Reopening cannot help. Check the user, its public key and its role&apos;s rights, and try again.</source>
        <translation>Snowflake hat dem Ziel %1 den Zugriff verweigert, auch mit einem neuen Token (%2). Neu öffnen hilft nicht. Prüfen Sie den Benutzer, seinen öffentlichen Schlüssel und die Rechte seiner Rolle und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Destination %1 names no pipe for this table. Give it one, or name the pipe or the table{1}.</source>
        <translation>Das Ziel %1 nennt keine Pipe für diese Tabelle. Tragen Sie eine ein oder geben Sie die Pipe oder die Tabelle an{1}.</translation>
    </message>
    <message>
        <source>Pipe %1 would not load these records as they are, so nothing was staged. Its COPY needs: %2. The set-up scripts have one that fits{1}.</source>
        <translation>Pipe %1 würde diese Datensätze nicht unverändert laden, daher wurde nichts bereitgestellt. Ihr COPY braucht: %2. Die Einrichtungsskripte enthalten eine passende{1}.</translation>
    </message>
    <message>
        <source>There is no table %1 in destination %2, and a pipe cannot create one. Run the set-up scripts first{1}.</source>
        <translation>Im Ziel %2 gibt es keine Tabelle %1, und eine Pipe kann keine anlegen. Führen Sie zuerst die Einrichtungsskripte aus{1}.</translation>
    </message>
    <message>
        <source>Pipe %2 has no skipped or ignored file %1 that is still on its stage, or it is a part that a colleague pushed. Choose one from its list{1}.</source>
        <translation>Pipe %2 hat keine übersprungene oder ignorierte Datei %1, die noch in ihrer Stage liegt, oder es ist ein Teil, den jemand anderes übertragen hat. Wählen Sie eine aus ihrer Liste{1}.</translation>
    </message>
    <message>
        <source>A push of %1 to destination %2 was cut off, and some of its rows may still arrive. Push it there again, or withdraw that delivery{1}.</source>
        <translation>Eine Übertragung von %1 an das Ziel %2 wurde unterbrochen, und einige ihrer Zeilen können noch ankommen. Übertragen Sie erneut dorthin, oder ziehen Sie diese Lieferung zurück{1}.</translation>
    </message>
    <message>
        <source>Channel %1 had to be reopened again and again (%2). See that nothing else writes to it, and push the file again: no record will arrive twice.</source>
        <translation>Kanal %1 musste immer wieder neu geöffnet werden (%2). Sorgen Sie dafür, dass nichts anderes in ihn schreibt, und übertragen Sie die Datei erneut: Kein Datensatz kommt doppelt an.</translation>
    </message>
    <message>
        <source>Channel %1 is invalid, and reopening alone will not help (%2). Restore the pipe or the table, or mend its columns. Then resume it{1}.</source>
        <translation>Kanal %1 ist ungültig, und ihn nur neu zu öffnen hilft nicht (%2). Stellen Sie die Pipe oder die Tabelle wieder her oder korrigieren Sie deren Spalten. Setzen Sie ihn dann fort{1}.</translation>
    </message>
    <message>
        <source>Snowflake no longer knows how far channel %1 had come, so going on might double rows. Withdraw delivery %2{1}, and push its file again.</source>
        <translation>Snowflake weiß nicht mehr, wie weit Kanal %1 gekommen war; ein Fortsetzen könnte daher Zeilen verdoppeln. Ziehen Sie Lieferung %2 zurück{1} und übertragen Sie ihre Datei erneut.</translation>
    </message>
    <message>
        <source>Record %2 of %1 is over the 4 MB that a channel takes at once, so nothing was sent. Push the file to a destination that loads by COPY.</source>
        <translation>Datensatz %2 von %1 ist größer als die 4 MB, die ein Kanal auf einmal annimmt, daher wurde nichts gesendet. Übertragen Sie die Datei an ein Ziel, das per COPY lädt.</translation>
    </message>
    <message>
        <source>Error logging is off for table %1, so Snowflake keeps none of the rows that it rejects. Turn it on first{1}.</source>
        <translation>Das Fehlerprotokoll ist für Tabelle %1 ausgeschaltet, daher bewahrt Snowflake keine der abgelehnten Zeilen auf. Schalten Sie es zuerst ein{1}.</translation>
    </message>
    <message>
        <source>The error table of %1 has rows that nobody has dealt with (%2), so it was not emptied. Reinsert or dismiss them first.</source>
        <translation>Die Fehlertabelle von %1 hat unerledigte Zeilen (%2) und wurde daher nicht geleert. Fügen Sie diese zuerst neu ein oder verwerfen Sie sie.</translation>
    </message>
    <message>
        <source>%1: this line is not a JSON object with an id and a row, so nothing was reinserted. Mend it, and keep each object on one line.</source>
        <translation>%1: Diese Zeile ist kein JSON-Objekt mit id und row, daher wurde nichts neu eingefügt. Korrigieren Sie sie und lassen Sie jedes Objekt in einer Zeile.</translation>
    </message>
    <message>
        <source>They only add rows, and recipe “%1” replaces some. Watch this feed from the desktop.</source>
        <translation>Sie fügen nur Zeilen hinzu, das Rezept „%1“ ersetzt aber welche. Überwachen Sie diesen Feed vom Desktop aus.</translation>
    </message>
    <message>
        <source>The pipe skipped its file. Records not loaded: %1. The first error: %2. Review it among the pipe&apos;s files{1}.</source>
        <translation>Die Pipe hat die Datei übersprungen, daher sind %1 Datensätze nicht geladen. Der erste Fehler: %2. Prüfen Sie sie bei den Dateien der Pipe{1}.</translation>
    </message>
    <message>
        <source>Rows that the channel rejected: %1. The last error: %2. With error logging on they are in the error table{1}; otherwise find them in the file, and push them alone.</source>
        <translation>Vom Kanal abgelehnte Zeilen: %1. Der letzte Fehler: %2. Bei eingeschalteter Fehlerprotokollierung stehen sie in der Fehlertabelle{1}; andernfalls suchen Sie sie in der Datei und übertragen Sie nur diese.</translation>
    </message>
    <message>
        <source>Rows that the channel rejected: %1. The last error: %2. With error logging on they are in the error table{1}; otherwise withdraw the delivery and push it again.</source>
        <translation>Vom Kanal abgelehnte Zeilen: %1. Der letzte Fehler: %2. Bei eingeschaltetem Fehlerprotokoll stehen sie in der Fehlertabelle{1}; andernfalls ziehen Sie die Lieferung zurück und übertragen sie erneut.</translation>
    </message>
    <message>
        <source>Rows that the pipe rejected: %1. The first error: %2. They are among the table&apos;s rejected rows{1}.</source>
        <translation>Von der Pipe abgelehnte Zeilen: %1. Der erste Fehler: %2. Sie stehen bei den abgelehnten Zeilen der Tabelle{1}.</translation>
    </message>
    <message>
        <source>Fill in the ARN of the AWS role that Snowflake is to assume{1}.</source>
        <translation>Tragen Sie den ARN der AWS-Rolle ein, die Snowflake annehmen soll{1}.</translation>
    </message>
    <message>
        <source>It has not reported on the file for an hour. Check the bucket&apos;s notifications, and refresh the pipe{1}.</source>
        <translation>Sie hat seit einer Stunde nichts zur Datei gemeldet. Prüfen Sie die Benachrichtigungen des Buckets und aktualisieren Sie die Pipe{1}.</translation>
    </message>
    <message>
        <source>Files wait until it is resumed{1}.</source>
        <translation>Dateien warten, bis sie fortgesetzt wird{1}.</translation>
    </message>
    <message>
        <source>Check the connection and the pipe{1}.</source>
        <translation>Prüfen Sie die Verbindung und die Pipe{1}.</translation>
    </message>
    <message>
        <source>Resume it: it goes on just past its last committed offset{1}.</source>
        <translation>Setzen Sie ihn fort: Er macht direkt nach seinem letzten bestätigten Offset weiter{1}.</translation>
    </message>
    <message>
        <source>Reopen it, and have its writer go on just past the last committed offset{1}.</source>
        <translation>Öffnen Sie ihn neu und lassen Sie seinen Sender direkt nach dem letzten bestätigten Offset weitermachen{1}.</translation>
    </message>
    <message>
        <source>This is a record of a file. Fetch it into the table&apos;s rejected rows, and mend it there{1}.</source>
        <translation>Dies ist ein Datensatz aus einer Datei. Holen Sie ihn zu den abgelehnten Zeilen der Tabelle und reparieren Sie ihn dort{1}.</translation>
    </message>
    <message>
        <source>The endpoint %1 is not encrypted. Use https://, or set allow_http = true in the bucket&apos;s destination if the network is safe.</source>
        <translation>Der Endpunkt %1 ist unverschlüsselt. Verwenden Sie https://, oder setzen Sie allow_http = true im Ziel des Buckets, wenn das Netz sicher ist.</translation>
    </message>
    <message>
        <source>No AWS keys were found. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or put keys into profile %1. For a role or single sign-on, export its keys first.</source>
        <translation>Keine AWS-Schlüssel gefunden. Setzen Sie AWS_ACCESS_KEY_ID und AWS_SECRET_ACCESS_KEY oder tragen Sie Schlüssel im Profil %1 ein. Bei einer Rolle oder Single Sign-on exportieren Sie zuerst deren Schlüssel.</translation>
    </message>
    <message>
        <source>%1 could not be reached after several tries (%2). Check the endpoint and the network, and try again.</source>
        <translation>%1 war auch nach mehreren Versuchen nicht erreichbar (%2). Prüfen Sie Endpunkt und Netzwerk und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The store refused the request for %1 (%2). Check the name, the region, the keys and their permissions.</source>
        <translation>Der Speicherdienst hat die Anfrage für %1 abgewiesen (%2). Prüfen Sie den Namen, die Region, die Schlüssel und deren Berechtigungen.</translation>
    </message>
    <message>
        <source>%1 is empty. Check that the export or transfer that made it has finished.</source>
        <translation>%1 ist leer. Prüfen Sie, ob der Export oder Transfer der Datei abgeschlossen ist.</translation>
    </message>
    <message>
        <source>%1 is a binary file, not delimited text. Export its data as CSV; if it is text after all, name its encoding{1}.</source>
        <translation>%1 ist eine Binärdatei, kein Text mit Trennzeichen. Exportieren Sie die Daten als CSV; falls es doch Text ist, geben Sie die Kodierung an{1}.</translation>
    </message>
    <message>
        <source>%1 is packed with %2, which Rowmend does not read. Unpack it first, or use gzip or zip.</source>
        <translation>%1 ist mit %2 gepackt, was Rowmend nicht liest. Entpacken Sie die Datei zuerst oder verwenden Sie gzip oder zip.</translation>
    </message>
    <message>
        <source>%1 is a damaged, incomplete or encrypted archive (%2). Ask for the file again, or unpack it yourself.</source>
        <translation>%1 ist ein beschädigtes, unvollständiges oder verschlüsseltes Archiv (%2). Fordern Sie die Datei neu an oder entpacken Sie sie selbst.</translation>
    </message>
    <message>
        <source>The archive %1 holds several files: %2. Unpack it, or name one of them{1}.</source>
        <translation>Das Archiv %1 enthält mehrere Dateien: %2. Entpacken Sie es oder geben Sie eine davon an{1}.</translation>
    </message>
    <message>
        <source>The archive %1 has no file of that name. Choose one of: %2.</source>
        <translation>Das Archiv %1 enthält keine Datei dieses Namens. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Use a name such as UTF-8, UTF-16LE, windows-1252 or Shift_JIS.</source>
        <translation>„%1“ ist keine bekannte Kodierung. Verwenden Sie einen Namen wie UTF-8, UTF-16LE, windows-1252 oder Shift_JIS.</translation>
    </message>
    <message>
        <source>%1 has a line of more than 64 MiB, the limit for one record. Check that it is delimited text with line ends.</source>
        <translation>%1 hat eine Zeile von über 64 MiB, der Grenze für einen Datensatz. Prüfen Sie, ob es Text mit Trennzeichen und Zeilenenden ist.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than 1 GiB and more than 300 times its size, the limit. If you trust it, unpack it yourself.</source>
        <translation>%1 überschreitet entpackt die Grenze von 1 GiB und dem 300-Fachen der eigenen Größe. Wenn Sie der Datei vertrauen, entpacken Sie sie selbst.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read, so nothing was delivered. Open it again and review its new content.</source>
        <translation>%1 wurde seit dem Lesen geändert, daher wurde nichts geliefert. Öffnen Sie die Datei erneut und prüfen Sie den neuen Inhalt.</translation>
    </message>
    <message>
        <source>The warehouse %1 refused: %2. The table is as it was; mend the cause and try again.</source>
        <translation>Das Warehouse %1 hat den Vorgang abgewiesen: %2. Die Tabelle ist unverändert; beheben Sie die Ursache und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The SQLite ODBC driver, which loads the built-in warehouse, is missing. Install it (on Debian: apt install libsqliteodbc) and push again.</source>
        <translation>Der SQLite-ODBC-Treiber, der das eingebaute Warehouse lädt, fehlt. Installieren Sie ihn (unter Debian: apt install libsqliteodbc) und übertragen Sie erneut.</translation>
    </message>
    <message>
        <source>The ODBC driver or data source of %1 was not found (%2). Install the driver, or name one that is installed{1}.</source>
        <translation>Der ODBC-Treiber oder die Datenquelle von %1 wurde nicht gefunden (%2). Installieren Sie den Treiber oder geben Sie einen installierten an{1}.</translation>
    </message>
    <message>
        <source>%1 could not be reached, or refused the login: %2. Check its connection string and its secret.</source>
        <translation>%1 war nicht erreichbar oder hat die Anmeldung verweigert: %2. Prüfen Sie die Verbindungszeichenfolge und das Secret.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost (%2). Push the file again: no record will arrive twice.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen (%2). Übertragen Sie die Datei erneut: Kein Datensatz kommt doppelt an.</translation>
    </message>
    <message>
        <source>%1 did not answer in time (%2 seconds). It may be busy, or another program may have the table or the database file locked. Try again later: no record will arrive twice. A destination in destinations.toml can raise that limit.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet (%2 Sekunden). Vielleicht ist es ausgelastet, oder ein anderes Programm sperrt die Tabelle oder die Datenbankdatei. Versuchen Sie es später erneut: Kein Datensatz kommt doppelt an. Ein Ziel in destinations.toml kann diese Grenze erhöhen.</translation>
    </message>
    <message>
        <source>%1 did not answer the login in time (%2 seconds). Check that its server is running, and its host, its port and any firewall on the way.</source>
        <translation>%1 hat die Anmeldung nicht rechtzeitig beantwortet (%2 Sekunden). Prüfen Sie, ob der Server läuft, sowie Host, Port und jede Firewall auf dem Weg.</translation>
    </message>
    <message>
        <source>Stopped while %1 was committing, so the change may or may not have been made. Run it again: no record will arrive twice.</source>
        <translation>Abgebrochen, während %1 den Commit ausführte; die Änderung kann also erfolgt sein oder nicht. Führen Sie es erneut aus: Kein Datensatz kommt doppelt an.</translation>
    </message>
    <message>
        <source>The server of %1 offers no TLS, so the data would cross the network unencrypted. Turn TLS on there, or add %2 to the connection string if the network is safe.</source>
        <translation>Der Server von %1 bietet kein TLS an, die Daten gingen also unverschlüsselt durchs Netz. Schalten Sie dort TLS ein, oder ergänzen Sie %2 in der Verbindungszeichenfolge, wenn das Netz sicher ist.</translation>
    </message>
    <message>
        <source>Table %1 did not gain as many rows as were sent (%2), so the load was undone. Check the table&apos;s triggers and constraints.</source>
        <translation>Tabelle %1 ist nicht um so viele Zeilen gewachsen, wie gesendet wurden (%2), daher wurde das Laden rückgängig gemacht. Prüfen Sie die Trigger und Constraints der Tabelle.</translation>
    </message>
    <message>
        <source>“%1” cannot name a table. Use printable characters, not more than the database allows, and do not start with sqlite_ or _rowmend.</source>
        <translation>„%1“ ist kein gültiger Tabellenname. Verwenden Sie druckbare Zeichen, nicht mehr, als die Datenbank erlaubt, und beginnen Sie nicht mit sqlite_ oder _rowmend.</translation>
    </message>
    <message>
        <source>Those rows of table %1 have no _delivery_id, so they cannot be found again. Leave them and only add rows, or replace all its rows{1}.</source>
        <translation>Diese Zeilen der Tabelle %1 haben keine _delivery_id und lassen sich daher nicht wiederfinden. Lassen Sie sie stehen und fügen Sie nur Zeilen hinzu, oder ersetzen Sie alle Zeilen{1}.</translation>
    </message>
    <message>
        <source>Other pushes kept changing table %1, so this one did nothing. Push the file again.</source>
        <translation>Andere Übertragungen haben Tabelle %1 laufend geändert, daher hat diese nichts bewirkt. Übertragen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1: the warehouse rejected a row (%2). Under this error limit a load is all or nothing, so the table is as it was. Mend the row, or load the rest{1}.</source>
        <translation>%1: Das Warehouse hat eine Zeile abgelehnt (%2). Bei dieser Fehlergrenze wird alles oder nichts geladen, die Tabelle ist also unverändert. Reparieren Sie die Zeile oder laden Sie den Rest{1}.</translation>
    </message>
    <message>
        <source>Table %1 cannot undo a load that fails (%2), so nothing was written. Use a table that has transactions, such as one with ENGINE=InnoDB.</source>
        <translation>Tabelle %1 kann ein fehlgeschlagenes Laden nicht rückgängig machen (%2), daher wurde nichts geschrieben. Verwenden Sie eine Tabelle mit Transaktionen, etwa mit ENGINE=InnoDB.</translation>
    </message>
    <message>
        <source>Table %1 ended the load&apos;s transaction (%2), so nothing was loaded. Mend that row, or change the table&apos;s trigger so that it rejects only the row.</source>
        <translation>Tabelle %1 hat die Transaktion beendet (%2), daher wurde nichts geladen. Korrigieren Sie diese Zeile, oder ändern Sie den Trigger der Tabelle so, dass er nur die Zeile ablehnt.</translation>
    </message>
    <message>
        <source>Deleting rows of table %1 would also delete or change rows of %2, so nothing was done. Add the rows instead{1}, or change that foreign key.</source>
        <translation>Das Löschen von Zeilen in Tabelle %1 würde auch Zeilen in %2 löschen oder ändern, daher wurde nichts getan. Fügen Sie die Zeilen stattdessen hinzu{1}, oder ändern Sie diesen Fremdschlüssel.</translation>
    </message>
    <message>
        <source>Table %1 kept rows that were to be deleted (%2), so nothing was changed. Check its triggers and its row policies.</source>
        <translation>Tabelle %1 hat Zeilen behalten, die gelöscht werden sollten (%2); daher wurde nichts geändert. Prüfen Sie ihre Trigger und Zeilenrichtlinien.</translation>
    </message>
    <message>
        <source>Table %1 was not dropped: it is missing, has rows, or is not as Rowmend made it. Withdraw its deliveries first, or drop it in the database.</source>
        <translation>Tabelle %1 wurde nicht gelöscht: Sie fehlt, enthält Zeilen oder ist nicht so, wie Rowmend sie angelegt hat. Ziehen Sie zuerst ihre Lieferungen zurück, oder löschen Sie sie in der Datenbank.</translation>
    </message>
    <message>
        <source>Table %1 rejected more than 50,000 rows, so the load was undone. The first error: %2. Check the column mapping and the table&apos;s types.</source>
        <translation>Tabelle %1 hat über 50.000 Zeilen abgelehnt, daher wurde das Laden rückgängig gemacht. Der erste Fehler: %2. Prüfen Sie die Spaltenzuordnung und die Typen der Tabelle.</translation>
    </message>
    <message>
        <source>A value for table %1 holds a NUL byte, which PostgreSQL cannot store. Let Rowmend take NUL bytes out, or edit the record.</source>
        <translation>Ein Wert für Tabelle %1 enthält ein NUL-Byte, das PostgreSQL nicht speichern kann. Lassen Sie Rowmend NUL-Bytes entfernen oder bearbeiten Sie den Datensatz.</translation>
    </message>
    <message>
        <source>Table %2 has no delivery %1, or it has been withdrawn already. Choose one from its list{1}.</source>
        <translation>Tabelle %2 hat keine Lieferung %1, oder diese wurde schon zurückgezogen. Wählen Sie eine aus der Liste{1}.</translation>
    </message>
    <message>
        <source>The table %1 was written by a newer Rowmend and has been left alone. Update Rowmend.</source>
        <translation>Die Tabelle %1 wurde von einem neueren Rowmend geschrieben und bleibt unverändert. Aktualisieren Sie Rowmend.</translation>
    </message>
    <message>
        <source>There is no destination “%1”. The built-in one is called local; others are set in %2.</source>
        <translation>Es gibt kein Ziel „%1“. Das eingebaute heißt local; weitere werden in %2 festgelegt.</translation>
    </message>
    <message>
        <source>There is no recipe “%1” in %2. Choose one of those there{1}.</source>
        <translation>In %2 gibt es kein Rezept „%1“. Wählen Sie eines der vorhandenen{1}.</translation>
    </message>
    <message>
        <source>“%1” cannot name a recipe. Use up to 60 letters, digits, spaces, dots, hyphens and underscores, and start with a letter or digit.</source>
        <translation>„%1“ ist kein gültiger Rezeptname. Verwenden Sie bis zu 60 Buchstaben, Ziffern, Leerzeichen, Punkte, Binde- und Unterstriche und beginnen Sie mit einem Buchstaben oder einer Ziffer.</translation>
    </message>
    <message>
        <source>%1: this file was written by a newer Rowmend and has been left alone. Update Rowmend, or move it out of its folder.</source>
        <translation>%1: Diese Datei stammt von einem neueren Rowmend und bleibt unangetastet. Aktualisieren Sie Rowmend oder verschieben Sie sie aus ihrem Ordner.</translation>
    </message>
    <message>
        <source>%1: this line is not valid TOML (%2). Correct it, or move the file out of its folder.</source>
        <translation>%1: Diese Zeile ist kein gültiges TOML (%2). Korrigieren Sie sie oder verschieben Sie die Datei aus ihrem Ordner.</translation>
    </message>
    <message>
        <source>%1: the key “%2” on this line is unknown. Correct it or remove it.</source>
        <translation>%1: Der Schlüssel „%2“ in dieser Zeile ist unbekannt. Korrigieren oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>%1: the value on this line is not valid. Expected: %2</source>
        <translation>%1: Der Wert in dieser Zeile ist ungültig. Erwartet: %2</translation>
    </message>
    <message>
        <source>%1 exceeds the limits for a settings file: 4 MiB for a file, and 8 dotted parts for a key. Shorten it.</source>
        <translation>%1 überschreitet die Grenzen für eine Einstellungsdatei: 4 MiB je Datei und 8 durch Punkte getrennte Teile je Schlüssel. Kürzen Sie die Datei.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Close that program, and try again: no record will arrive twice.</source>
        <translation>Ein anderes Programm hält %1 gesperrt. Schließen Sie es und versuchen Sie es erneut: Kein Datensatz kommt doppelt an.</translation>
    </message>
    <message>
        <source>The workspace %1 is open to other users, and cannot be made private. Name a folder of your own{1}.</source>
        <translation>Der Arbeitsbereich %1 steht anderen Benutzern offen und lässt sich nicht privat machen. Nennen Sie einen eigenen Ordner{1}.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Rowmend and has been left alone. Update Rowmend, or use another workspace{1}.</source>
        <translation>%1 stammt von einem neueren Rowmend und bleibt unangetastet. Aktualisieren Sie Rowmend oder verwenden Sie einen anderen Arbeitsbereich{1}.</translation>
    </message>
    <message>
        <source>The workspace file %1 is damaged (%2) and has been left alone. Restore it from a backup, or use another workspace{1}.</source>
        <translation>Die Datei %1 des Arbeitsbereichs ist beschädigt (%2) und bleibt unangetastet. Stellen Sie sie aus einer Sicherung wieder her oder verwenden Sie einen anderen Arbeitsbereich{1}.</translation>
    </message>
    <message>
        <source>%1: this destination is not valid. Expected: %2</source>
        <translation>%1: Dieses Ziel ist ungültig. Erwartet: %2</translation>
    </message>
    <message>
        <source>%1: the connection string holds a secret (%2), and secrets never go into a file. Write ? as that key&apos;s whole value, and name a variable (password_env) or use the keychain.</source>
        <translation>%1: Die Verbindungszeichenfolge enthält ein Geheimnis (%2), und Geheimnisse gehören nie in eine Datei. Schreiben Sie ? als ganzen Wert dieses Schlüssels, und nennen Sie eine Variable (password_env) oder nutzen Sie den Schlüsselbund.</translation>
    </message>
    <message>
        <source>The variable that destination %1 names in password_env is not set. Set it to the password, token or passphrase.</source>
        <translation>Die Variable, die das Ziel %1 in password_env nennt, ist nicht gesetzt. Setzen Sie sie auf das Passwort, das Token oder die Passphrase.</translation>
    </message>
    <message>
        <source>The system keychain did not give or take the secret of %1 (%2). If it has none for this workspace, store one{1}. Without a keychain, name a variable instead (password_env).</source>
        <translation>Der Schlüsselbund des Systems hat das Geheimnis von %1 nicht herausgegeben oder angenommen (%2). Hat er keines für diesen Arbeitsbereich, speichern Sie eines{1}. Ohne Schlüsselbund nennen Sie stattdessen eine Variable (password_env).</translation>
    </message>
    <message>
        <source>Lines of %1 were added, removed or moved, so it is no longer known which rejected row each is. Delete the file and fetch the rows again; then edit lines only in place.</source>
        <translation>In %1 wurden Zeilen hinzugefügt, entfernt oder verschoben, sodass sie sich den abgelehnten Zeilen nicht mehr zuordnen lassen. Löschen Sie die Datei, rufen Sie die Zeilen neu ab und bearbeiten Sie sie nur an Ort und Stelle.</translation>
    </message>
    <message>
        <source>%1: the settings for alerts are not valid. Expected: %2</source>
        <translation>%1: Die Alarmeinstellungen sind ungültig. Erwartet: %2</translation>
    </message>
    <message>
        <source>The variable that %1 names is not set. Set it to the secret.</source>
        <translation>Die Variable, die %1 nennt, ist nicht gesetzt. Setzen Sie sie auf das Secret.</translation>
    </message>
    <message>
        <source>No earlier file has this name, so no rows were replaced. If this file corrects one of another name, push it again and name that delivery{1}.</source>
        <translation>Keine frühere Datei hat diesen Namen, daher wurden keine Zeilen ersetzt. Wenn diese Datei eine mit anderem Namen korrigiert, übertragen Sie sie erneut und nennen Sie jene Lieferung{1}.</translation>
    </message>
    <message>
        <source>Column drift: the file&apos;s columns differ from those of table %1 (%2). New columns can be added to the table{1}, mapped or left out. Columns that only the table has can be left empty{2}.</source>
        <translation>Spaltendrift: Die Spalten der Datei weichen von denen der Tabelle %1 ab (%2). Neue Spalten lassen sich der Tabelle hinzufügen{1}, zuordnen oder auslassen. Spalten, die nur die Tabelle hat, können leer bleiben{2}.</translation>
    </message>
    <message>
        <source>A merge needs a key: the columns that say which row a record updates. Choose one on the Columns page{1}.</source>
        <translation>Zum Zusammenführen braucht es einen Schlüssel: die Spalten, die angeben, welche Zeile ein Datensatz aktualisiert. Wählen Sie einen auf der Seite „Spalten“{1}.</translation>
    </message>
    <message>
        <source>The key names “%1”, but the file loads no such column. Check its spelling on the Columns page{1}.</source>
        <translation>Der Schlüssel nennt „%1“, aber die Datei lädt keine solche Spalte. Prüfen Sie die Schreibweise auf der Seite „Spalten“{1}.</translation>
    </message>
    <message>
        <source>SQL cannot follow recipe “%1”. It needs two or more columns and a delimiter of one character, and no escape character, kept line breaks, types, rules or key. Push this feed from the desktop.</source>
        <translation>SQL kann dem Rezept „%1“ nicht folgen. Es braucht mindestens zwei Spalten und ein Trennzeichen aus einem Zeichen und darf kein Escapezeichen, keine beibehaltenen Zeilenumbrüche, keine Typen, keine Regeln und keinen Schlüssel haben. Übertragen Sie diesen Feed vom Desktop aus.</translation>
    </message>
    <message>
        <source>Column %1 can be widened to %2, which takes its values{1}.</source>
        <translation>Spalte %1 lässt sich auf %2 erweitern, damit ihre Werte passen{1}.</translation>
    </message>
    <message>
        <source>Edit them, or say which record of a key to keep{1}.</source>
        <translation>Bearbeiten Sie sie oder geben Sie an, welcher Datensatz je Schlüssel bleiben soll{1}.</translation>
    </message>
    <message>
        <source>Later files have updated rows of this one in table %1 (%2). Merge it again if its own values are to come back{1}.</source>
        <translation>Spätere Dateien haben Zeilen dieser Datei in Tabelle %1 aktualisiert (%2). Führen Sie sie erneut zusammen, wenn wieder ihre eigenen Werte gelten sollen{1}.</translation>
    </message>
    <message>
        <source>Column drift: the file&apos;s columns differ from its recipe&apos;s (%1). New columns can be added to the recipe and the table{1}. Otherwise load it by column name all the same{2}, or save the recipe again from this file.</source>
        <translation>Spaltendrift: Die Spalten der Datei weichen von ihrem Rezept ab (%1). Neue Spalten lassen sich dem Rezept und der Tabelle hinzufügen{1}. Laden Sie die Datei sonst trotzdem nach Spaltennamen{2} oder speichern Sie das Rezept aus dieser Datei neu.</translation>
    </message>
    <message>
        <source>Table %1 has several rows with the same key (%2), so nothing was loaded. Choose a key that is unique there, or load all its files anew{1}.</source>
        <translation>Tabelle %1 hat mehrere Zeilen mit demselben Schlüssel (%2), daher wurde nichts geladen. Wählen Sie einen Schlüssel, der dort eindeutig ist, oder laden Sie alle ihre Dateien neu{1}.</translation>
    </message>
    <message>
        <source>Table %1 takes different keys of this file for the same (%2), so nothing was loaded. They may differ only in case or in spaces. Make their spellings agree.</source>
        <translation>Tabelle %1 hält verschiedene Schlüssel dieser Datei für gleich (%2), daher wurde nichts geladen. Vielleicht unterscheiden sie sich nur in Groß- und Kleinschreibung oder Leerzeichen. Vereinheitlichen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Table %1 is in a database where Rowmend cannot load by key. SQLite, PostgreSQL, MariaDB and Snowflake can. Push without a key.</source>
        <translation>Tabelle %1 liegt in einer Datenbank, in die Rowmend nicht nach Schlüssel laden kann. Mit SQLite, PostgreSQL, MariaDB und Snowflake geht das. Übertragen Sie ohne Schlüssel.</translation>
    </message>
    <message>
        <source>This database cannot add or widen columns of table %1 in the middle of a replacement. Name the file that has those columns first.</source>
        <translation>Diese Datenbank kann während des Ersetzens keine Spalten der Tabelle %1 hinzufügen oder erweitern. Nennen Sie die Datei mit diesen Spalten zuerst.</translation>
    </message>
    <message>
        <source>The merge of %2 cannot be withdrawn, since the earlier values of its rows in table %1 are not kept. Merge a corrected file, or the earlier file again{1}, or load all the table&apos;s files anew{2}.</source>
        <translation>%2 hat Zeilen der Tabelle %1 aktualisiert, deren frühere Werte nicht aufbewahrt werden, und lässt sich daher nicht zurückziehen. Führen Sie eine korrigierte oder erneut die frühere Datei mit der Tabelle zusammen{1} oder laden Sie alle Dateien der Tabelle neu{2}.</translation>
    </message>
    <message>
        <source>Some of those rows of table %1 are also records of %2, and must stay. Withdraw that file first, merge a corrected file, or load all the table&apos;s files anew{1}.</source>
        <translation>Einige dieser Zeilen der Tabelle %1 kamen auch mit %2 und würden dann fehlen. Ziehen Sie zuerst jene Datei zurück, führen Sie eine korrigierte Datei mit der Tabelle zusammen oder laden Sie alle Dateien der Tabelle neu{1}.</translation>
    </message>
    <message>
        <source>Mend what the error names, and resume the channel on the Tables page{1}.</source>
        <translation>Beheben Sie, was der Fehler nennt, und setzen Sie den Kanal auf der Seite „Tabellen“ fort{1}.</translation>
    </message>
    <message>
        <source>Review the file among the pipe&apos;s files, on the Tables page{1}.</source>
        <translation>Prüfen Sie die Datei unter den Dateien der Pipe auf der Seite „Tabellen“{1}.</translation>
    </message>
    <message>
        <source>Review the held-back records on the Tables page{1}. The others were delivered.</source>
        <translation>Prüfen Sie die zurückgehaltenen Datensätze auf der Seite „Tabellen“{1}. Die übrigen wurden geliefert.</translation>
    </message>
    <message>
        <source>Nothing that waits has the id %1. Choose one from the list{1}.</source>
        <translation>Nichts, was wartet, hat die Kennung %1. Wählen Sie eine aus der Liste{1}.</translation>
    </message>
    <message>
        <source>Table %1 is empty. Drop it on the Tables page, and the next push creates it again with new columns{1}.</source>
        <translation>Tabelle %1 ist leer. Löschen Sie sie auf der Seite „Tabellen“, dann legt die nächste Übertragung sie mit neuen Spalten wieder an{1}.</translation>
    </message>
    <message>
        <source>Queued for table %1, and not loaded yet. Records: %2. The Tables page follows them{1}.</source>
        <translation>Für Tabelle %1 eingereiht und noch nicht geladen. Datensätze: %2. Die Seite „Tabellen“ verfolgt sie{1}.</translation>
    </message>
    <message>
        <source>Rows that the table rejected earlier are still missing: %1. Restage them from the Tables page{1}.</source>
        <translation>Zeilen, die die Tabelle früher abgelehnt hat, fehlen noch: %1. Stellen Sie sie von der Seite „Tabellen“ aus erneut bereit{1}.</translation>
    </message>
    <message>
        <source>Only a query can be run here, so start with SELECT or WITH. Nothing was run.</source>
        <translation>Hier lässt sich nur eine Abfrage ausführen. Beginnen Sie mit SELECT oder WITH. Es wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Only one query can be run at a time. Remove what follows the semicolon.</source>
        <translation>Es lässt sich nur eine Abfrage auf einmal ausführen. Entfernen Sie, was auf das Semikolon folgt.</translation>
    </message>
    <message>
        <source>A query with “%1” could change something, so it was not run. If that is the name of a column, put it in quotes.</source>
        <translation>Eine Abfrage mit „%1“ könnte etwas ändern und wurde daher nicht ausgeführt. Ist das der Name einer Spalte, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The database did not run the query: %1</source>
        <translation>Die Datenbank hat die Abfrage nicht ausgeführt: %1</translation>
    </message>
    <message>
        <source>Misaligned lines</source>
        <translation>Verrutschte Zeilen</translation>
    </message>
    <message>
        <source>The line&apos;s values do not stand in their columns</source>
        <translation>Die Werte der Zeile stehen nicht in ihren Spalten</translation>
    </message>
    <message>
        <source>Rowmend cannot write %2 files, so %1 was not written. Choose a name that ends in .csv, .csv.gz or .xlsx.</source>
        <translation>Rowmend kann keine %2-Dateien schreiben, daher wurde %1 nicht geschrieben. Wählen Sie einen Namen mit der Endung .csv, .csv.gz oder .xlsx.</translation>
    </message>
    <message>
        <source>A sheet takes at most 1,048,576 rows and 16,384 columns, so %1 was not written. Choose a name that ends in .csv.</source>
        <translation>Ein Blatt fasst höchstens 1.048.576 Zeilen und 16.384 Spalten, daher wurde %1 nicht geschrieben. Wählen Sie einen Namen mit der Endung .csv.</translation>
    </message>
    <message>
        <source>A cell takes at most 32,767 characters, and row %2 has a longer value, so %1 was not written. Choose a name that ends in .csv.</source>
        <translation>Eine Zelle fasst höchstens 32.767 Zeichen, und Zeile %2 hat einen längeren Wert, daher wurde %1 nicht geschrieben. Wählen Sie einen Namen mit der Endung .csv.</translation>
    </message>
    <message>
        <source>Only sheet %1 is read from this workbook, and not %2. To read another, name it{1}.</source>
        <translation>Aus dieser Arbeitsmappe wird nur das Blatt %1 gelesen, nicht aber %2. Um ein anderes zu lesen, nennen Sie es{1}.</translation>
    </message>
    <message>
        <source>%1 is not delimited text, so it cannot be healed inside the warehouse. Push it instead.</source>
        <translation>%1 ist kein Text mit Trennzeichen und lässt sich daher nicht im Warehouse reparieren. Übertragen Sie die Datei stattdessen.</translation>
    </message>
    <message>
        <source>%1 seems to be an EBCDIC file from a mainframe. Name its encoding{1}, and the widths of its columns{2}.</source>
        <translation>%1 scheint eine EBCDIC-Datei von einem Großrechner zu sein. Nennen Sie ihre Kodierung{1} und die Breiten ihrer Spalten{2}.</translation>
    </message>
    <message>
        <source>%1 has no line ends, and does not divide into records of %2 characters. Check the widths{1}, and that the file is complete.</source>
        <translation>%1 hat keine Zeilenenden und lässt sich nicht in Datensätze zu %2 Zeichen teilen. Prüfen Sie die Breiten{1} und ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>%1 is an office document of a kind that Rowmend does not read. If it is a spreadsheet, save it as xlsx or CSV and open that.</source>
        <translation>%1 ist ein Office-Dokument einer Art, die Rowmend nicht liest. Ist es eine Tabelle, speichern Sie sie als xlsx oder CSV und öffnen Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 is an encrypted workbook. Open it in a spreadsheet, save a copy without the password and open that.</source>
        <translation>%1 ist eine verschlüsselte Arbeitsmappe. Öffnen Sie sie in einer Tabellenkalkulation, speichern Sie eine Kopie ohne Kennwort und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>%1 is a damaged or incomplete workbook (%2). Ask for the file again, or open it in a spreadsheet and save a copy.</source>
        <translation>%1 ist eine beschädigte oder unvollständige Arbeitsmappe (%2). Fordern Sie die Datei erneut an, oder öffnen Sie sie in einer Tabellenkalkulation und speichern Sie eine Kopie.</translation>
    </message>
    <message>
        <source>%1 has no sheet of that name with data. Choose one of: %2.</source>
        <translation>%1 hat kein Blatt dieses Namens mit Daten. Wählen Sie eines von: %2.</translation>
    </message>
    <message>
        <source>%1 has more than 10,000 sheets, the limit. Save the sheet that you need as a workbook of its own.</source>
        <translation>%1 hat mehr als 10.000 Blätter, die Obergrenze. Speichern Sie das benötigte Blatt als eigene Arbeitsmappe.</translation>
    </message>
    <message>
        <source>%1 has a sheet with more than 16 million rows, 100,000 columns or 4 million merged ranges, the limits. Export its data as CSV.</source>
        <translation>%1 hat ein Blatt mit mehr als 16 Millionen Zeilen, 100.000 Spalten oder 4 Millionen verbundenen Bereichen, den Obergrenzen. Exportieren Sie die Daten als CSV.</translation>
    </message>
    <message>
        <source>%1 needs more than 1 GiB of memory for its shared strings or cells, the limit. Save the sheet as CSV and open that.</source>
        <translation>%1 braucht für die gemeinsamen Texte oder Zellen mehr als 1 GiB Speicher, die Obergrenze. Speichern Sie das Blatt als CSV und öffnen Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 has tags that are nested more than 200 deep, the limit. Open it in a spreadsheet, save it as CSV and open that.</source>
        <translation>%1 hat Tags, die tiefer als 200 Ebenen verschachtelt sind, die Obergrenze. Öffnen Sie die Datei in einer Tabellenkalkulation, speichern Sie sie als CSV und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>%1 is a web page or an XML document without a table. If it is an error page, export or download the data again.</source>
        <translation>%1 ist eine Webseite oder ein XML-Dokument ohne Tabelle. Ist es eine Fehlerseite, exportieren oder laden Sie die Daten erneut.</translation>
    </message>
    <message>
        <source>%1 is a web page that breaks off inside its table, so records may be missing. Export or download it again.</source>
        <translation>%1 ist eine Webseite, die mitten in ihrer Tabelle abbricht, daher können Datensätze fehlen. Exportieren oder laden Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 is packed more than five times over, the limit. If you trust it, unpack it yourself.</source>
        <translation>%1 ist mehr als fünffach gepackt, die Obergrenze. Wenn Sie der Datei vertrauen, entpacken Sie sie selbst.</translation>
    </message>
    <message>
        <source>The archive %1 holds more than 100,000 files, the limit. Unpack it yourself.</source>
        <translation>Das Archiv %1 enthält mehr als 100.000 Dateien, die Obergrenze. Entpacken Sie es selbst.</translation>
    </message>
    <message>
        <source>%1 has no section of that number, since it has only %2. Choose another{1}.</source>
        <translation>%1 hat keinen Abschnitt mit dieser Nummer, sondern nur %2. Wählen Sie einen anderen{1}.</translation>
    </message>
    <message>
        <source>Other sections</source>
        <translation>Andere Abschnitte</translation>
    </message>
    <message>
        <source>The lines belong to another section of the file</source>
        <translation>Die Zeilen gehören zu einem anderen Abschnitt der Datei</translation>
    </message>
    <message>
        <source>The file has several tables (%1). To read one by itself, give its number{1}.</source>
        <translation>Die Datei hat mehrere Tabellen (%1). Um eine allein zu lesen, geben Sie ihre Nummer an{1}.</translation>
    </message>
    <message>
        <source>Only section %2 of the file is read (%1). To read another, give its number{1}.</source>
        <translation>Nur Abschnitt %2 der Datei wird gelesen (%1). Um einen anderen zu lesen, geben Sie seine Nummer an{1}.</translation>
    </message>
</context>
<context>
    <name>rowmend::SettingsActions</name>
    <message>
        <source>Rea&amp;d as…</source>
        <translation>&amp;Lesen als…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Save as recipe…</source>
        <translation>Als Rezept &amp;speichern…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Recipes…</source>
        <translation>&amp;Rezepte…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Forget this file’s settings…</source>
        <translation>Dateieinstellungen &amp;vergessen…</translation>
    </message>
    <message>
        <source>Change the ans&amp;wer</source>
        <translation>Ant&amp;wort ändern</translation>
    </message>
    <message>
        <source>Choose the delimiter, quote, encoding or header line yourself</source>
        <translation>Trennzeichen, Anführungszeichen, Kodierung oder Kopfzeile selbst wählen</translation>
    </message>
    <message>
        <source>Read and load the feed’s next files like this one</source>
        <translation>Die nächsten Dateien des Feeds wie diese lesen und laden</translation>
    </message>
    <message>
        <source>See, use and delete recipes</source>
        <translation>Rezepte ansehen, nutzen und löschen</translation>
    </message>
    <message>
        <source>Take back your answer, and see the question again</source>
        <translation>Ihre Antwort zurücknehmen und die Frage wieder anzeigen</translation>
    </message>
    <message>
        <source>Let recipes and detection decide again</source>
        <translation>Wieder Rezepte und Erkennung entscheiden lassen</translation>
    </message>
    <message>
        <source>The file’s settings were not saved</source>
        <translation>Die Dateieinstellungen wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>Answer this first, so that the recipe keeps your answer and not a guess.</source>
        <translation>Antworten Sie zuerst, damit das Rezept Ihre Antwort behält und keine Vermutung.</translation>
    </message>
    <message>
        <source>Saved the recipe “%1”.</source>
        <translation>Rezept „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>Forget settings</source>
        <translation>Einstellungen vergessen</translation>
    </message>
    <message>
        <source>Forget the recipe, reading, types, names and table that you chose for %1? Your decisions on its records are kept.</source>
        <translation>Rezept, Leseeinstellungen, Typen, Namen und Tabelle vergessen, die Sie für %1 gewählt haben? Ihre Entscheidungen zu den Datensätzen bleiben erhalten.</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>&amp;Vergessen</translation>
    </message>
    <message>
        <source>Add the new columns</source>
        <translation>Neue Spalten hinzufügen</translation>
    </message>
    <message>
        <source>Let the push add them to the table and to the recipe</source>
        <translation>Beim Übertragen der Tabelle und dem Rezept hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Use these settings for the other files</source>
        <translation>Diese Einstellungen für die a&amp;nderen Dateien verwenden</translation>
    </message>
    <message>
        <source>Read and load the selected files, or else those with a name like this one’s, in the same way</source>
        <translation>Die ausgewählten Dateien, sonst die mit ähnlichem Namen, genauso lesen und laden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more file(s) now have these settings.</source>
        <translation>
            <numerusform>%Ln weitere Datei hat jetzt diese Einstellungen.</numerusform>
            <numerusform>%Ln weitere Dateien haben jetzt diese Einstellungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use for the other %Ln file(s)</source>
        <translation>
            <numerusform>Für %Ln weitere Datei verwenden</numerusform>
            <numerusform>Für die anderen %Ln Dateien verwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>Diese Einstellungen verwenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the files have settings of their own. Replace them?</source>
        <translation>
            <numerusform>%Ln der Dateien hat eigene Einstellungen. Diese ersetzen?</numerusform>
            <numerusform>%Ln der Dateien haben eigene Einstellungen. Diese ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>E&amp;rsetzen</translation>
    </message>
</context>
<context>
    <name>rowmend::SettingsStrip</name>
    <message>
        <source>Use it</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Show the question</source>
        <translation>Frage zeigen</translation>
    </message>
    <message>
        <source>Recipes that match</source>
        <translation>Passende Rezepte</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Rejected rows</source>
        <translation>Abgelehnte Zeilen</translation>
    </message>
    <message>
        <source>Choose a recipe</source>
        <translation>Rezept wählen</translation>
    </message>
    <message>
        <source>Column drift</source>
        <translation>Spaltendrift</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>Eigene Einstellungen</translation>
    </message>
    <message>
        <source>No recipe</source>
        <translation>Kein Rezept</translation>
    </message>
    <message>
        <source>These columns are a guess until you say how the file is to be read.</source>
        <translation>Diese Spalten sind eine Vermutung, bis Sie sagen, wie die Datei zu lesen ist.</translation>
    </message>
    <message>
        <source>These rows did not reach table %1 in %2. Mend them, and choose Restage to send them back under their original file and line.</source>
        <translation>Diese Zeilen haben Tabelle %1 in %2 nicht erreicht. Reparieren Sie sie und wählen Sie „Erneut bereitstellen“, um sie unter ihrer ursprünglichen Datei und Zeile zurückzusenden.</translation>
    </message>
    <message>
        <source>%1. Save a recipe, and the feed’s next files will not ask.</source>
        <extracomment>%1 is an answer, such as &quot;Line 3 names the columns&quot;.</extracomment>
        <translation>%1. Speichern Sie ein Rezept, dann entfällt die Frage bei den nächsten Dateien des Feeds.</translation>
    </message>
    <message>
        <source>%1. The recipe “%2” keeps that for the feed.</source>
        <translation>%1. Das Rezept „%2“ behält das für den Feed.</translation>
    </message>
    <message>
        <source>What you choose here holds for this file. Save it as a recipe for the feed’s next files.</source>
        <translation>Was Sie hier wählen, gilt für diese Datei. Speichern Sie es als Rezept für die nächsten Dateien des Feeds.</translation>
    </message>
    <message>
        <source>The file’s columns differ from the recipe’s (%1), so a push will ask first.</source>
        <extracomment>%1 is such as &quot;new in the file: tax&quot;.</extracomment>
        <translation>Die Spalten der Datei weichen vom Rezept ab (%1), daher fragt die Übertragung erst nach.</translation>
    </message>
    <message>
        <source>A push adds or widens the table’s columns as it needs.</source>
        <translation>Eine Übertragung ergänzt oder erweitert die Spalten der Tabelle nach Bedarf.</translation>
    </message>
    <message>
        <source>To update the rows that have the same keys, change the mode there.</source>
        <translation>Um die Zeilen mit denselben Schlüsseln zu aktualisieren, ändern Sie dort den Modus.</translation>
    </message>
    <message>
        <source>One of several</source>
        <translation>Eines von mehreren</translation>
    </message>
    <message>
        <source>It may open with another encoding, header line, sheet or file of its archive.</source>
        <translation>Vielleicht lässt sie sich mit anderer Kodierung, Kopfzeile, einem anderen Blatt oder einer anderen Datei ihres Archivs öffnen.</translation>
    </message>
</context>
<context>
    <name>rowmend::SetupDialog</name>
    <message>
        <source>Snowflake set-up scripts</source>
        <translation>Snowflake-Einrichtungsskripte</translation>
    </message>
    <message>
        <source>&amp;Auto-ingest, even with a key pair</source>
        <translation>&amp;Auto-Ingest, auch mit Schlüsselpaar</translation>
    </message>
    <message>
        <source>The chosen script</source>
        <translation>Das gewählte Skript</translation>
    </message>
    <message>
        <source>&amp;Copy this one</source>
        <translation>Dieses &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Save all…</source>
        <translation>Alle &amp;speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Set a feed up in Snowflake</source>
        <translation>Einen Feed in Snowflake einrichten</translation>
    </message>
    <message>
        <source>Folder for the scripts</source>
        <translation>Ordner für die Skripte</translation>
    </message>
    <message>
        <source>Beside the stage</source>
        <translation>Neben der Stage</translation>
    </message>
    <message>
        <source>Where raw files arrive for the tasks: s3://bucket/prefix/</source>
        <translation>Wo Rohdateien für die Tasks ankommen: s3://bucket/prefix/</translation>
    </message>
    <message>
        <source>The connection’s</source>
        <translation>Wie in der Verbindung</translation>
    </message>
    <message>
        <source>Scripts, in the order in which they are used</source>
        <translation>Skripte in der Reihenfolge ihrer Verwendung</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Rezept</translation>
    </message>
    <message>
        <source>AWS r&amp;ole</source>
        <translation>AWS-R&amp;olle</translation>
    </message>
    <message>
        <source>&amp;Inbox</source>
        <translation>&amp;Eingang</translation>
    </message>
    <message>
        <source>&amp;Warehouse</source>
        <translation>&amp;Warehouse</translation>
    </message>
    <message>
        <source>Sc&amp;hedule</source>
        <translation>Zeit&amp;plan</translation>
    </message>
    <message>
        <source>First add a destination on Snowflake, under File ▸ Destinations.</source>
        <translation>Fügen Sie zuerst unter Datei ▸ Ziele ein Ziel auf Snowflake hinzu.</translation>
    </message>
    <message>
        <source>First open a file of the feed, and choose Save as recipe.</source>
        <translation>Öffnen Sie zuerst eine Datei des Feeds und wählen Sie „Als Rezept speichern“.</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>In %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>rowmend::ShortcutList</name>
    <message>
        <source>No command or key matches.</source>
        <translation>Kein Befehl und keine Taste passt.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Search for a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Other commands</source>
        <translation>Weitere Befehle</translation>
    </message>
    <message>
        <source>Moving about</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>Nächstes oder vorheriges Element</translation>
    </message>
    <message>
        <source>Line above or below</source>
        <translation>Zeile nach oben oder unten</translation>
    </message>
    <message>
        <source>Page above or below</source>
        <translation>Seite nach oben oder unten</translation>
    </message>
    <message>
        <source>First or last line</source>
        <translation>Erste oder letzte Zeile</translation>
    </message>
    <message>
        <source>Left or right</source>
        <translation>Links oder rechts</translation>
    </message>
    <message>
        <source>Close a dialog</source>
        <translation>Dialog schließen</translation>
    </message>
    <message>
        <source>In the audit</source>
        <translation>Im Audit</translation>
    </message>
    <message>
        <source>Previous or next bar</source>
        <translation>Vorheriger oder nächster Balken</translation>
    </message>
    <message>
        <source>Filter by the bar, or open the run</source>
        <translation>Nach Balken filtern oder Lauf öffnen</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Vergrößern oder verkleinern</translation>
    </message>
    <message>
        <source>Show the whole range again</source>
        <translation>Wieder den ganzen Zeitraum zeigen</translation>
    </message>
</context>
<context>
    <name>rowmend::SplitDialog</name>
    <message>
        <source>Split line %1</source>
        <translation>Zeile %1 teilen</translation>
    </message>
    <message>
        <source>The raw line</source>
        <translation>Die Rohzeile</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Split and check…</source>
        <translation>Teilen und prüfen…</translation>
    </message>
    <message>
        <source>Click where the second record starts, or move there with the arrow keys. You can check both records before they are saved.</source>
        <translation>Klicken Sie dorthin, wo der zweite Datensatz beginnt, oder nutzen Sie die Pfeiltasten. Vor dem Speichern können Sie beide Datensätze prüfen.</translation>
    </message>
</context>
<context>
    <name>rowmend::SqlHealDialog</name>
    <message>
        <source>Heal in the warehouse</source>
        <translation>Im Warehouse reparieren</translation>
    </message>
    <message>
        <source>The SQL that will be run</source>
        <translation>Das SQL, das ausgeführt wird</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Snowflake: @stage/path/file. PostgreSQL: a file, or s3://bucket/file</source>
        <translation>Snowflake: @stage/path/file. PostgreSQL: eine Datei oder s3://bucket/file</translation>
    </message>
    <message>
        <source>The recipe’s</source>
        <translation>Wie im Rezept</translation>
    </message>
    <message>
        <source>The SQL is shown here before any of it runs.</source>
        <translation>Das SQL wird hier gezeigt, bevor etwas davon ausgeführt wird.</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>&amp;Rezept</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>For files too large for a desktop, on Snowflake and PostgreSQL. SQL drops repeated headers and joins split records. Lines that it cannot be sure of join the table’s rejected rows.</source>
        <translation>Für Dateien, die für einen Desktop zu groß sind, in Snowflake und PostgreSQL. SQL verwirft wiederholte Kopfzeilen und verbindet zerteilte Datensätze. Unsichere Zeilen kommen zu den abgelehnten Zeilen der Tabelle.</translation>
    </message>
    <message>
        <source>Heal a file in %1</source>
        <translation>Eine Datei in %1 reparieren</translation>
    </message>
    <message>
        <source>The SQL is made from a recipe, and there is none yet. Open a sample of the feed, and choose Save as recipe.</source>
        <translation>Das SQL entsteht aus einem Rezept, und es gibt noch keines. Öffnen Sie eine Beispieldatei des Feeds und wählen Sie „Als Rezept speichern“.</translation>
    </message>
    <message>
        <source>File to heal</source>
        <translation>Zu reparierende Datei</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Healing and loading…</source>
        <translation>Reparieren und laden…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Show the SQL</source>
        <translation>SQL anzeigen</translation>
    </message>
</context>
<context>
    <name>rowmend::SqlView</name>
    <message>
        <source>SQL query</source>
        <translation>SQL-Abfrage</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Running the query…</source>
        <translation>Die Abfrage läuft…</translation>
    </message>
    <message>
        <source>These are the first %1 rows. Export writes all of them.</source>
        <translation>Dies sind die ersten %1 Zeilen. Der Export schreibt alle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Run the query (%1)</source>
        <translation>Die Abfrage ausführen (%1)</translation>
    </message>
    <message>
        <source>Only queries can be run here. A statement that would change something is refused.</source>
        <translation>Hier laufen nur Abfragen. Eine Anweisung, die etwas ändern würde, wird abgelehnt.</translation>
    </message>
</context>
<context>
    <name>rowmend::TablesPage</name>
    <message>
        <source>F&amp;ind header rows…</source>
        <translation>&amp;Kopfzeilen suchen…</translation>
    </message>
    <message>
        <source>Heal in the wareho&amp;use…</source>
        <translation>Im &amp;Warehouse reparieren…</translation>
    </message>
    <message>
        <source>The tables cannot be read</source>
        <translation>Die Tabellen lassen sich nicht lesen</translation>
    </message>
    <message>
        <source>Choose Refresh to try again.</source>
        <translation>Wählen Sie „Aktualisieren“, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Look for headers that an earlier load let into the table as rows</source>
        <translation>Nach Kopfzeilen suchen, die früher als Zeilen in die Tabelle geladen wurden</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Snowpipe</source>
        <translation>Snowpipe</translation>
    </message>
    <message>
        <source>Streaming channels</source>
        <translation>Streaming-Kanäle</translation>
    </message>
    <message>
        <source>Error table</source>
        <translation>Fehlertabelle</translation>
    </message>
    <message>
        <source>Reading the tables of %1…</source>
        <translation>Die Tabellen von %1 werden gelesen…</translation>
    </message>
    <message>
        <source>Nothing has been delivered to %1 yet</source>
        <translation>An %1 wurde noch nichts geliefert</translation>
    </message>
    <message>
        <source>After a push, this page shows the table’s rows, the files that they came from, and any rows that were rejected. For a table in another schema, type its name above.</source>
        <translation>Nach einer Übertragung zeigt diese Seite die Zeilen der Tabelle, die Dateien, aus denen sie stammen, und abgelehnte Zeilen. Für eine Tabelle in einem anderen Schema geben Sie oben ihren Namen ein.</translation>
    </message>
    <message>
        <source>Deliveries · %1</source>
        <translation>Lieferungen · %1</translation>
    </message>
    <message>
        <source>Rejected rows · %1</source>
        <translation>Abgelehnte Zeilen · %1</translation>
    </message>
    <message>
        <source>Rowmend delivered %1 rows to this table, but it has only %2. Something else has deleted rows.</source>
        <translation>Rowmend hat %1 Zeilen in diese Tabelle geliefert, sie hat aber nur %2. Etwas anderes hat Zeilen gelöscht.</translation>
    </message>
    <message>
        <source>Fetching the rejected rows…</source>
        <translation>Abgelehnte Zeilen werden abgerufen…</translation>
    </message>
    <message>
        <source>Those rows have been dealt with meanwhile.</source>
        <translation>Diese Zeilen sind inzwischen erledigt.</translation>
    </message>
    <message>
        <source>Withdraw delivery</source>
        <translation>Lieferung zurückziehen</translation>
    </message>
    <message numerus="yes">
        <source>Delete the %Ln row(s) that table %1 in %2 had from %3, and any that were restaged from them? The file can then be pushed again.</source>
        <translation>
            <numerusform>Die eine Zeile löschen, die Tabelle %1 in %2 aus %3 erhalten hat, und alle daraus erneut bereitgestellten? Die Datei lässt sich dann erneut übertragen.</numerusform>
            <numerusform>Die %Ln Zeilen löschen, die Tabelle %1 in %2 aus %3 erhalten hat, und alle daraus erneut bereitgestellten? Die Datei lässt sich dann erneut übertragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Withdraw</source>
        <translation>&amp;Zurückziehen</translation>
    </message>
    <message>
        <source>Withdrawing…</source>
        <translation>Zurückziehen…</translation>
    </message>
    <message numerus="yes">
        <source>Withdrawn. %Ln row(s) were deleted.</source>
        <translation>
            <numerusform>Zurückgezogen. %Ln Zeile wurde gelöscht.</numerusform>
            <numerusform>Zurückgezogen. %Ln Zeilen wurden gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop table</source>
        <translation>Tabelle löschen</translation>
    </message>
    <message>
        <source>Drop table %1 in %2? It is empty, and the next push creates it again with new columns.</source>
        <translation>Tabelle %1 in %2 löschen? Sie ist leer, und die nächste Übertragung legt sie mit ihren eigenen Spalten neu an.</translation>
    </message>
    <message>
        <source>&amp;Drop</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Dropping…</source>
        <translation>Wird gelöscht…</translation>
    </message>
    <message>
        <source>Table %1 has been dropped.</source>
        <translation>Tabelle %1 wurde gelöscht.</translation>
    </message>
</context>
<context>
    <name>rowmend::TodoPage</name>
    <message>
        <source>Answer i&amp;t</source>
        <translation>Beant&amp;worten</translation>
    </message>
    <message>
        <source>Review i&amp;t</source>
        <translation>Prü&amp;fen</translation>
    </message>
    <message>
        <source>&amp;Try again…</source>
        <translation>Erneut vers&amp;uchen…</translation>
    </message>
    <message>
        <source>Decide and &amp;push…</source>
        <translation>Entscheiden und über&amp;tragen…</translation>
    </message>
    <message>
        <source>Show &amp;the rows</source>
        <translation>Zeilen zei&amp;gen</translation>
    </message>
    <message>
        <source>Show the &amp;table</source>
        <translation>Tabelle zei&amp;gen</translation>
    </message>
    <message>
        <source>Show &amp;the feeds</source>
        <translation>Feeds zei&amp;gen</translation>
    </message>
    <message>
        <source>Show in Audi&amp;t</source>
        <translation>Im Audit zei&amp;gen</translation>
    </message>
    <message>
        <source>Dism&amp;iss</source>
        <translation>&amp;Ignorieren</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>File or feed</source>
        <translation>Datei oder Feed</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Take it off this list, and leave it as it is</source>
        <translation>Von dieser Liste nehmen und so lassen, wie es ist</translation>
    </message>
    <message>
        <source>Nothing needs you. Questions, held-back records, changed columns, rejected rows, failed pushes and alerts are listed here until they have been dealt with.</source>
        <translation>Nichts wartet auf Sie. Fragen, zurückgehaltene Datensätze, geänderte Spalten, abgelehnte Zeilen, gescheiterte Übertragungen und Alarme stehen hier, bis sie erledigt sind.</translation>
    </message>
    <message>
        <source>The newest %1 of %2</source>
        <translation>Die neuesten %1 von %2</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Zu tun</translation>
    </message>
</context>
<context>
    <name>rowmend::ValuesCard</name>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Frequent values</source>
        <translation>Häufige Werte</translation>
    </message>
    <message>
        <source>Show the longest value in Review</source>
        <translation>Längsten Wert in „Prüfen“ zeigen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>These are the figures of a sample, until the whole file is read.</source>
        <translation>Diese Zahlen stammen aus einer Stichprobe, bis die ganze Datei gelesen ist.</translation>
    </message>
    <message>
        <source>Longest: %1</source>
        <translation>Längster: %1</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln different value(s)</source>
        <translation>
            <numerusform>%Ln eindeutiger Wert</numerusform>
            <numerusform>%Ln verschiedene Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>Many different values. Which are the most frequent is an estimate.</source>
        <translation>Viele verschiedene Werte. Die häufigsten sind geschätzt.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Angleichen</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Converted</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>“%1” is also spelt %2</source>
        <translation>„%1“ kommt auch als %2 vor</translation>
    </message>
    <message>
        <source>Replace %1 by “%2”</source>
        <translation>%1 durch „%2“ ersetzen</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>passt nicht</translation>
    </message>
</context>
<context>
    <name>rowmend::WatchDialog</name>
    <message>
        <source>Watch a folder</source>
        <translation>Ordner überwachen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Überwachen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A folder, or s3://bucket/prefix/</source>
        <translation>Ein Ordner oder s3://bucket/prefix/</translation>
    </message>
    <message>
        <source>As each file’s recipe says</source>
        <translation>Wie im Rezept der jeweiligen Datei</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>&amp;Wann</translation>
    </message>
    <message>
        <source>Each file in and below it is pushed once it is fully written, those that are there now too. Without a table, a file that has no recipe waits for you.</source>
        <translation>Jede Datei darin und in den Unterordnern wird übertragen, sobald sie fertig geschrieben ist, auch die schon vorhandenen. Ohne Tabelle wartet eine Datei, die kein Rezept hat, auf Sie.</translation>
    </message>
    <message>
        <source>Push new files as they arrive</source>
        <translation>Neue Dateien bei Ankunft übertragen</translation>
    </message>
    <message>
        <source>Folder to watch</source>
        <translation>Zu überwachender Ordner</translation>
    </message>
    <message>
        <source>Checking the folder…</source>
        <translation>Der Ordner wird geprüft…</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Ständig</translation>
    </message>
</context>
<context>
    <name>rowmend::WatchService</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rowmend::WidthRuler</name>
    <message>
        <source>The start of the file, with the boundaries of its columns</source>
        <translation>Der Anfang der Datei mit den Grenzen ihrer Spalten</translation>
    </message>
</context>
</TS>
