<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/spillway_game/Spillway">
    <file>style.css</file>
    <file>style-dark.css</file>
    <file>style-hc.css</file>
    <file alias="icons/scalable/apps/io.github.spillway_game.Spillway.svg">icons/app.svg</file>
    <file alias="icons/64x64/apps/spillway-window.png">icons/window.png</file>
  </gresource>
</gresources>
