<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>rowmend::AuditPage</name>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Last %Ln day</numerusform>
            <numerusform>Last %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>file(s)</source>
        <translation>
            <numerusform>file</numerusform>
            <numerusform>files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>need(s) attention</source>
        <translation>
            <numerusform>needs attention</numerusform>
            <numerusform>need attention</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::HealedPane</name>
    <message numerus="yes">
        <source>and %Ln more record(s)</source>
        <translation>
            <numerusform>and %Ln more record</numerusform>
            <numerusform>and %Ln more records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::MainWindow</name>
    <message numerus="yes">
        <source>%Ln file(s) left to inspect</source>
        <translation>
            <numerusform>%Ln file left to inspect</numerusform>
            <numerusform>%Ln files left to inspect</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) open</source>
        <translation>
            <numerusform>%Ln file open</numerusform>
            <numerusform>%Ln files open</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::PushForm</name>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in place of %Ln row(s)</source>
        <translation>
            <numerusform>in place of %Ln row</numerusform>
            <numerusform>in place of %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) to review</source>
        <translation>
            <numerusform>%Ln record to review</numerusform>
            <numerusform>%Ln records to review</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) in quarantine</source>
        <translation>
            <numerusform>%Ln record in quarantine</numerusform>
            <numerusform>%Ln records in quarantine</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::SaveStatus</name>
    <message numerus="yes">
        <source>Saved %Ln record(s) to %1.</source>
        <translation>
            <numerusform>Saved %Ln record to %1.</numerusform>
            <numerusform>Saved %Ln records to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln held-back record(s) went to %1.</source>
        <translation>
            <numerusform>%Ln held-back record went to %1.</numerusform>
            <numerusform>%Ln held-back records went to %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
