<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>rowmend::AuditFilters</name>
    <message numerus="yes">
        <source>Last %Ln day(s)</source>
        <translation>
            <numerusform>Last %Ln day</numerusform>
            <numerusform>Last %Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::AuditOverview</name>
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
    <message numerus="yes">
        <source>The counts of %Ln run(s) do not add up.</source>
        <translation>
            <numerusform>The counts of %Ln run do not add up.</numerusform>
            <numerusform>The counts of %Ln runs do not add up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feed(s)</source>
        <translation>
            <numerusform>%Ln feed</numerusform>
            <numerusform>%Ln feeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln getting worse</source>
        <translation>
            <numerusform>%1, %Ln getting worse</numerusform>
            <numerusform>%1, %Ln getting worse</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::AuditPage</name>
    <message numerus="yes">
        <source>The audit holds %Ln run(s).</source>
        <translation>
            <numerusform>The audit holds %Ln run.</numerusform>
            <numerusform>The audit holds %Ln runs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ChannelsView</name>
    <message numerus="yes">
        <source>%Ln to recover</source>
        <translation>
            <numerusform>%Ln to recover</numerusform>
            <numerusform>%Ln to recover</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnChart</name>
    <message numerus="yes">
        <source>%1: %Ln record(s)</source>
        <extracomment>%1 is a value or a range of values.</extracomment>
        <translation>
            <numerusform>%1: %Ln record</numerusform>
            <numerusform>%1: %Ln records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnMessages</name>
    <message numerus="yes">
        <source>All but %Ln value(s) fit the type %1.</source>
        <translation>
            <numerusform>All but %Ln value fit the type %1.</numerusform>
            <numerusform>All but %Ln values fit the type %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ColumnsPage</name>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) would be rejected</source>
        <translation>
            <numerusform>%Ln record would be rejected</numerusform>
            <numerusform>%Ln records would be rejected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::Copying</name>
    <message numerus="yes">
        <source>Copied %Ln record(s)</source>
        <translation>
            <numerusform>Copied %Ln record</numerusform>
            <numerusform>Copied %Ln records</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln raw line(s)</source>
        <translation>
            <numerusform>Copied %Ln raw line</numerusform>
            <numerusform>Copied %Ln raw lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s)</source>
        <translation>
            <numerusform>Copied %Ln cell</numerusform>
            <numerusform>Copied %Ln cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::DamagedColumnsChart</name>
    <message numerus="yes">
        <source>%1: %Ln finding(s)</source>
        <translation>
            <numerusform>%1: %Ln finding</numerusform>
            <numerusform>%1: %Ln findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::Decider</name>
    <message numerus="yes">
        <source>Accept %Ln suggestion(s)?</source>
        <translation>
            <numerusform>Accept %Ln suggestion?</numerusform>
            <numerusform>Accept %Ln suggestions?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ErrorTableView</name>
    <message numerus="yes">
        <source>%Ln row(s) open</source>
        <translation>
            <numerusform>%Ln row open</numerusform>
            <numerusform>%Ln rows open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln row(s) have all been dealt with.</source>
        <translation>
            <numerusform>Its one row has been dealt with.</numerusform>
            <numerusform>Its %Ln rows have all been dealt with.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reinsert the %Ln row(s) with this error whose repair fits the table, each as it is shown?</source>
        <translation>
            <numerusform>Reinsert the one row with this error whose repair fits the table, as it is shown?</numerusform>
            <numerusform>Reinsert the %Ln rows with this error whose repair fits the table, each as it is shown?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::FeedsPage</name>
    <message numerus="yes">
        <source>%Ln not sent</source>
        <translation>
            <numerusform>%Ln not sent</numerusform>
            <numerusform>%Ln not sent</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::FetchDialog</name>
    <message numerus="yes">
        <source>Fetched %Ln new rejected row(s).</source>
        <translation>
            <numerusform>Fetched %Ln new rejected row.</numerusform>
            <numerusform>Fetched %Ln new rejected rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::FieldEditor</name>
    <message numerus="yes">
        <source>%1 of %Ln field(s)</source>
        <translation>
            <numerusform>%1 of %Ln field</numerusform>
            <numerusform>%1 of %Ln fields</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::FileListStore</name>
    <message numerus="yes">
        <source>%Ln record(s) are held back until you decide.</source>
        <translation>
            <numerusform>%Ln record is held back until you decide.</numerusform>
            <numerusform>%Ln records are held back until you decide.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::HeaderRowsDialog</name>
    <message numerus="yes">
        <source>Delete %Ln header row(s) from table %1 in %2? This cannot be undone.</source>
        <translation>
            <numerusform>Delete %Ln header row from table %1 in %2? This cannot be undone.</numerusform>
            <numerusform>Delete %Ln header rows from table %1 in %2? This cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table has %Ln header row(s).</source>
        <translation>
            <numerusform>The table has %Ln header row.</numerusform>
            <numerusform>The table has %Ln header rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln header row(s).</source>
        <translation>
            <numerusform>Deleted %Ln header row.</numerusform>
            <numerusform>Deleted %Ln header rows.</numerusform>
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
    <name>rowmend::KeptDecisionModel</name>
    <message numerus="yes">
        <source>%Ln suggestion(s) in column %1 were accepted by one rule.</source>
        <translation>
            <numerusform>%Ln suggestion in column %1 was accepted by one rule.</numerusform>
            <numerusform>%Ln suggestions in column %1 were accepted by one rule.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggestion(s) were accepted by one rule.</source>
        <translation>
            <numerusform>%Ln suggestion was accepted by one rule.</numerusform>
            <numerusform>%Ln suggestions were accepted by one rule.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::KeptDecisions</name>
    <message numerus="yes">
        <source>%Ln decision(s)</source>
        <translation>
            <numerusform>%Ln decision</numerusform>
            <numerusform>%Ln decisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln decision(s): all that a person made, and examples of the rest</source>
        <translation>
            <numerusform>%1 of %Ln decision: all that a person made, and examples of the rest</numerusform>
            <numerusform>%1 of %Ln decisions: all that a person made, and examples of the rest</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::KeyBar</name>
    <message numerus="yes">
        <source>%Ln duplicate(s) in the file left out</source>
        <translation>
            <numerusform>%Ln duplicate in the file left out</numerusform>
            <numerusform>%Ln duplicates in the file left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) in the table already</source>
        <translation>
            <numerusform>%Ln key in the table already</numerusform>
            <numerusform>%Ln keys in the table already</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::KindsChart</name>
    <message numerus="yes">
        <source>%1: %2 in %Ln file(s)</source>
        <extracomment>A kind of damage, and how often it was found.</extracomment>
        <translation>
            <numerusform>%1: %2 in %Ln file</numerusform>
            <numerusform>%1: %2 in %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more kind(s)</source>
        <translation>
            <numerusform>and %Ln more kind</numerusform>
            <numerusform>and %Ln more kinds</numerusform>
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
    <message numerus="yes">
        <source>%Ln file(s) waiting for an answer</source>
        <translation>
            <numerusform>%Ln file waits for an answer</numerusform>
            <numerusform>%Ln files wait for an answer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::PipeView</name>
    <message numerus="yes">
        <source>%Ln not loaded</source>
        <translation>
            <numerusform>%Ln not loaded</numerusform>
            <numerusform>%Ln not loaded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1
%2 credits
%3 in %Ln file(s)</source>
        <translation>
            <numerusform>%1
%2 credits
%3 in %Ln file</numerusform>
            <numerusform>%1
%2 credits
%3 in %Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::PushActions</name>
    <message numerus="yes">
        <source>&amp;Push %Ln file(s)…</source>
        <translation>
            <numerusform>&amp;Push %Ln file…</numerusform>
            <numerusform>&amp;Push %Ln files…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::PushChoices</name>
    <message numerus="yes">
        <source>Refused if at least %Ln record(s) are held back or rejected</source>
        <translation>
            <numerusform>Refused if at least %Ln record is held back or rejected</numerusform>
            <numerusform>Refused if at least %Ln records are held back or rejected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::PushDialog</name>
    <message numerus="yes">
        <source>Add %Ln column(s) and push</source>
        <translation>
            <numerusform>Add %Ln column and push</numerusform>
            <numerusform>Add %Ln columns and push</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::PushFileRows</name>
    <message numerus="yes">
        <source>Replaces %Ln row(s).</source>
        <translation>
            <numerusform>Replaces %Ln row.</numerusform>
            <numerusform>Replaces %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) are held back.</source>
        <translation>
            <numerusform>%Ln record is held back.</numerusform>
            <numerusform>%Ln records are held back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) are in the table already.</source>
        <translation>
            <numerusform>%Ln key is in the table already.</numerusform>
            <numerusform>%Ln keys are in the table already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will send %1 records.</source>
        <translation>
            <numerusform>%Ln file will send %1 records.</numerusform>
            <numerusform>%Ln files will send %1 records.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will wait for you. Select one to see why.</source>
        <translation>
            <numerusform>%Ln file will wait for you. Select it to see why.</numerusform>
            <numerusform>%Ln files will wait for you. Select one to see why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Table %1 loses its %Ln row(s), and will hold only these files.</source>
        <translation>
            <numerusform>Table %1 loses its %Ln row, and will hold only these files.</numerusform>
            <numerusform>Table %1 loses its %Ln rows, and will hold only these files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) delivered.</source>
        <translation>
            <numerusform>%Ln file delivered.</numerusform>
            <numerusform>%Ln files delivered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) were held back or rejected.</source>
        <translation>
            <numerusform>%Ln record was held back or rejected.</numerusform>
            <numerusform>%Ln records were held back or rejected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) were not delivered.</source>
        <translation>
            <numerusform>%Ln file was not delivered.</numerusform>
            <numerusform>%Ln files were not delivered.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::PushFilesDialog</name>
    <message numerus="yes">
        <source>Push %Ln file(s)</source>
        <translation>
            <numerusform>Push %Ln file</numerusform>
            <numerusform>Push %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) left to inspect</source>
        <translation>
            <numerusform>%Ln file left to inspect</numerusform>
            <numerusform>%Ln files left to inspect</numerusform>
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
    <message numerus="yes">
        <source>%Ln record(s) will not load</source>
        <translation>
            <numerusform>%Ln record will not load</numerusform>
            <numerusform>%Ln records will not load</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) in the file left out</source>
        <translation>
            <numerusform>%Ln duplicate in the file left out</numerusform>
            <numerusform>%Ln duplicates in the file left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) in the table already</source>
        <translation>
            <numerusform>%Ln key in the table already</numerusform>
            <numerusform>%Ln keys in the table already</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), once the problem below is solved</source>
        <translation>
            <numerusform>%Ln record, once the problem below is solved</numerusform>
            <numerusform>%Ln records, once the problem below is solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ReadingDialog</name>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln record</numerusform>
            <numerusform>%Ln records</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::RecordView</name>
    <message numerus="yes">
        <source>%Ln field(s) changed</source>
        <translation>
            <numerusform>%Ln field changed</numerusform>
            <numerusform>%Ln fields changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s), %1</source>
        <translation>
            <numerusform>%Ln record, %1</numerusform>
            <numerusform>%Ln records, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::RejectedRowsCard</name>
    <message numerus="yes">
        <source>%Ln row(s) waiting</source>
        <translation>
            <numerusform>%Ln row waiting</numerusform>
            <numerusform>%Ln rows waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::RejectsCard</name>
    <message numerus="yes">
        <source>%Ln value(s), of which the first %1 are listed.</source>
        <translation>
            <numerusform>%Ln value, of which the first %1 are listed.</numerusform>
            <numerusform>%Ln values, of which the first %1 are listed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) would keep their records from loading.</source>
        <translation>
            <numerusform>%Ln value would keep its record from loading.</numerusform>
            <numerusform>%Ln values would keep their records from loading.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ResultExportButton</name>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln row to %1.</numerusform>
            <numerusform>Exported %Ln rows to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) got an apostrophe, so that a spreadsheet shows them as text.</source>
        <translation>
            <numerusform>%Ln value got an apostrophe, so that a spreadsheet shows it as text.</numerusform>
            <numerusform>%Ln values got an apostrophe, so that a spreadsheet shows them as text.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::RowGrid</name>
    <message numerus="yes">
        <source>%Ln row(s) selected</source>
        <translation>
            <numerusform>%Ln row selected</numerusform>
            <numerusform>%Ln rows selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::RowsView</name>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln group</numerusform>
            <numerusform>%Ln groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln row(s)</source>
        <translation>
            <numerusform>%1 of %Ln row</numerusform>
            <numerusform>%1 of %Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::RunDialog</name>
    <message numerus="yes">
        <source>An earlier run staged %Ln record(s) on %1, as delivery %2:</source>
        <translation>
            <numerusform>An earlier run staged %Ln record on %1, as delivery %2:</numerusform>
            <numerusform>An earlier run staged %Ln records on %1, as delivery %2:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) were staged on %1, as delivery %2:</source>
        <translation>
            <numerusform>%Ln record was staged on %1, as delivery %2:</numerusform>
            <numerusform>%Ln records were staged on %1, as delivery %2:</numerusform>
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
    <message numerus="yes">
        <source>Saved %Ln held-back record(s) to %1.</source>
        <translation>
            <numerusform>Saved %Ln held-back record to %1.</numerusform>
            <numerusform>Saved %Ln held-back records to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::SchedulePicker</name>
    <message numerus="yes">
        <source>At least once in %Ln day(s)</source>
        <translation>
            <numerusform>At least once in %Ln day</numerusform>
            <numerusform>At least once in %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least once in %Ln hour(s)</source>
        <translation>
            <numerusform>At least once in %Ln hour</numerusform>
            <numerusform>At least once in %Ln hours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::SettingsActions</name>
    <message numerus="yes">
        <source>%Ln more file(s) now have these settings.</source>
        <translation>
            <numerusform>%Ln more file now has these settings.</numerusform>
            <numerusform>%Ln more files now have these settings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of the files have settings of their own. Replace them?</source>
        <translation>
            <numerusform>%Ln of the files has settings of its own. Replace them?</numerusform>
            <numerusform>%Ln of the files have settings of their own. Replace them?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use for the other %Ln file(s)</source>
        <translation>
            <numerusform>Use for %Ln other file</numerusform>
            <numerusform>Use for the other %Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::SqlView</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::TablesPage</name>
    <message numerus="yes">
        <source>Delete the %Ln row(s) that table %1 in %2 had from %3, and any that were restaged from them? The file can then be pushed again.</source>
        <translation>
            <numerusform>Delete the %Ln row that table %1 in %2 had from %3, and any that were restaged from it? The file can then be pushed again.</numerusform>
            <numerusform>Delete the %Ln rows that table %1 in %2 had from %3, and any that were restaged from them? The file can then be pushed again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Withdrawn. %Ln row(s) were deleted.</source>
        <translation>
            <numerusform>Withdrawn. %Ln row was deleted.</numerusform>
            <numerusform>Withdrawn. %Ln rows were deleted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rowmend::ValuesCard</name>
    <message numerus="yes">
        <source>%Ln different value(s)</source>
        <translation>
            <numerusform>%Ln different value</numerusform>
            <numerusform>%Ln different values</numerusform>
        </translation>
    </message>
</context>
</TS>
