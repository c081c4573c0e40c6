<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-glacis-vehicle">
    <comment>Glacis vehicle</comment>
    <sub-class-of type="application/json"/>
    <icon name="glacis"/>
    <glob pattern="*.gvehicle"/>
  </mime-type>
  <mime-type type="application/x-glacis-level">
    <comment>Glacis level</comment>
    <sub-class-of type="application/json"/>
    <icon name="glacis"/>
    <glob pattern="*.glevel"/>
  </mime-type>
  <mime-type type="application/x-glacis-trial">
    <comment>Glacis trial</comment>
    <sub-class-of type="application/json"/>
    <icon name="glacis"/>
    <glob pattern="*.gtrial"/>
  </mime-type>
</mime-info>
