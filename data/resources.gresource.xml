<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/spillway_game/Spillway">
    <file>style.css</file>
    <file>paper-day.css</file>
    <file>paper-night.css</file>
    <file>paper-plain.css</file>
    <file alias="icons/scalable/apps/io.github.spillway_game.Spillway.svg">icons/app.svg</file>
    <file alias="icons/64x64/apps/spillway-window.png">icons/window.png</file>
  </gresource>
</gresources>
