<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.rowmend.rowmend</id>
  <name>Rowmend</name>
  <summary>Heal delimited files that will not load</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Rowmend opens a CSV, TSV or other delimited file, shows what is broken, and sets each repair beside the raw
      lines. It never changes the source, accounts for every line, and holds a record back rather than guess.
    </p>
    <p>
      It pushes what you approve to Snowflake, PostgreSQL, MariaDB or SQLite, each record once. It can watch a folder for the
      next file, and raises an alert when one is too broken.
    </p>
  </description>
  <launchable type="desktop-id">rowmend.desktop</launchable>
  <provides>
    <binary>rowmend</binary>
    <mediatype>text/csv</mediatype>
    <mediatype>text/tab-separated-values</mediatype>
    <mediatype>text/x-pipe-separated-values</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
