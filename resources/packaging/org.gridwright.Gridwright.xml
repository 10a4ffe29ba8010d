<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridwright">
    <comment>Gridwright puzzle</comment>
    <comment xml:lang="az">Gridwright tapmacası</comment>
    <comment xml:lang="cs">Hlavolam Gridwright</comment>
    <comment xml:lang="hr">Zagonetka Gridwright</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.gridwright.Gridwright"/>
    <glob pattern="*.gridwright"/>
    <magic priority="60">
      <match type="string" offset="1:16" value="&quot;format&quot;: &quot;gridwright&quot;"/>
    </magic>
  </mime-type>
</mime-info>
