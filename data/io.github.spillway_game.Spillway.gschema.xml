<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="spillway">
  <enum id="io.github.spillway_game.Spillway.FlowSpeed">
    <value nick="slow" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="very-fast" value="3"/>
  </enum>
  <enum id="io.github.spillway_game.Spillway.Pace">
    <value nick="gentle" value="0"/>
    <value nick="steady" value="1"/>
    <value nick="brisk" value="2"/>
  </enum>
  <schema id="io.github.spillway_game.Spillway" path="/io/github/spillway_game/Spillway/">
    <key name="delay" type="i">
      <range min="0" max="120"/>
      <default>30</default>
      <summary>Delay</summary>
      <description>Seconds before the water starts</description>
    </key>
    <key name="untimed" type="b">
      <default>false</default>
      <summary>Untimed</summary>
      <description>The water waits until you start fast flow</description>
    </key>
    <key name="daily-ghost" type="b">
      <default>true</default>
      <summary>Race the Ghost of Your Best Try</summary>
    </key>
    <key name="flow-speed" enum="io.github.spillway_game.Spillway.FlowSpeed">
      <default>"normal"</default>
      <summary>Flow Speed</summary>
    </key>
    <key name="pace" enum="io.github.spillway_game.Spillway.Pace">
      <default>"steady"</default>
      <summary>Pace</summary>
    </key>
    <key name="queue-length" type="i">
      <range min="1" max="4"/>
      <default>4</default>
      <summary>Queue Length</summary>
      <description>How many coming pieces you see</description>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Whether to play sounds</summary>
    </key>
    <key name="volume" type="i">
      <range min="0" max="100"/>
      <default>100</default>
      <summary>Volume</summary>
    </key>
    <key name="music-volume" type="i">
      <range min="0" max="100"/>
      <default>60</default>
      <summary>Music Volume</summary>
    </key>
    <key name="mono" type="b">
      <default>false</default>
      <summary>Mono Sound</summary>
    </key>
    <key name="keys" type="a{ss}">
      <default>{}</default>
      <summary>The keys that the player has changed</summary>
    </key>
    <key name="pad-buttons" type="a{ss}">
      <default>{}</default>
      <summary>The gamepad buttons that the player has changed</summary>
    </key>
    <key name="left-keys" type="a{ss}">
      <default>{}</default>
      <summary>Two Players: Left Keys</summary>
    </key>
    <key name="right-keys" type="a{ss}">
      <default>{}</default>
      <summary>Two Players: Right Keys</summary>
    </key>
    <key name="seats" type="a{ss}">
      <default>{}</default>
      <summary>What each player used in the last game of each mode for two</summary>
    </key>
    <key name="repeat-guard" type="i">
      <range min="100" max="500"/>
      <default>100</default>
      <summary>Ignore Repeated Presses</summary>
    </key>
    <key name="scanning" type="b">
      <default>false</default>
      <summary>One-Switch Scanning</summary>
    </key>
    <key name="scan-interval" type="i">
      <range min="300" max="5000"/>
      <default>1200</default>
      <summary>Scanning Interval</summary>
    </key>
    <key name="has-played" type="b">
      <default>false</default>
      <summary>Whether the player has laid a piece or left the lesson, which is then no longer offered</summary>
    </key>
    <key name="has-won" type="b">
      <default>false</default>
      <summary>Whether the player has won a round, and so needs no more tips</summary>
    </key>
    <key name="briskest-pace-offered" enum="io.github.spillway_game.Spillway.Pace">
      <default>"gentle"</default>
      <summary>The briskest pace that has been offered after easy wins</summary>
    </key>
    <key name="grade" type="i">
      <range min="1" max="6"/>
      <default>1</default>
      <summary>The grade of a new run of Watershed, if that is open</summary>
    </key>
    <key name="second-player" type="s">
      <choices>
        <choice value="person"/>
        <choice value="beginner"/>
        <choice value="casual"/>
        <choice value="best"/>
      </choices>
      <default>"person"</default>
      <summary>Who plays second?</summary>
    </key>
    <key name="last-mode" type="s">
      <default>"classic"</default>
      <summary>The mode last played</summary>
    </key>
    <key name="window-width" type="i">
      <range min="360" max="16384"/>
      <default>980</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="294" max="16384"/>
      <default>660</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="window-fullscreen" type="b">
      <default>false</default>
      <summary>Whether the window fills the screen</summary>
    </key>
  </schema>
</schemalist>
