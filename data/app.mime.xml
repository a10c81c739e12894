<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spillway-level">
    <comment>Spillway level</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.spillway-level"/>
  </mime-type>
  <mime-type type="application/x-spillway-replay">
    <comment>Spillway replay</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.spillway-replay"/>
  </mime-type>
</mime-info>
