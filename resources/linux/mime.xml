<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-pipe-separated-values">
    <comment>Pipe-separated values</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psv"/>
  </mime-type>
</mime-info>
