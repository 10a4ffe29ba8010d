<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridwright.Gridwright</id>
  <name>Gridwright</name>
  <summary>Solve and play flip, turret and queen puzzles</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Gridwright authors</developer_name>
  <description>
    <p>
      Gridwright is a workbench for three grid puzzles. Draw a puzzle or open one, then watch
      its answer step by step, or play it yourself with hints.
    </p>
    <ul>
      <li>Flip: make a picture by inverting as few squares as possible</li>
      <li>Turrets: turn, mirror and complete a panel on which no two turrets share a line</li>
      <li>Queens: cover a board with as few queens as possible, in every way</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.gridwright.Gridwright.desktop</launchable>
  <provides>
    <binary>gridwright</binary>
    <binary>gridwright-cli</binary>
    <mediatype>application/x-gridwright</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
