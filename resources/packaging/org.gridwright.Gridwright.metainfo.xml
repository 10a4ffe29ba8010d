<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gridwright.Gridwright</id>
  <name>Gridwright</name>
  <summary>Solve and play flip, turret and queen puzzles</summary>
  <summary xml:lang="az">Rəngdəyişmə, qüllə və vəzir tapmacalarını həll edin və oynayın</summary>
  <summary xml:lang="cs">Řešte a hrajte hlavolamy s přebarvováním, věžičkami a dámami</summary>
  <summary xml:lang="hr">Rješavajte i igrajte zagonetke s promjenom boje, kupolama i damama</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Gridwright authors</developer_name>
  <description>
    <p>Gridwright is a workbench for three grid puzzles. Draw a puzzle or open one, then watch its answer step by step, or play it yourself with hints.</p>
    <p xml:lang="az">Gridwright tor üzərində üç tapmaca üçün emalatxanadır. Tapmaca çəkin və ya açın, sonra həllinə addım-addım baxın, yaxud ipucları ilə özünüz oynayın.</p>
    <p xml:lang="cs">Gridwright je dílna pro tři hlavolamy na mřížce. Nakreslete nebo otevřete hlavolam a sledujte jeho řešení krok za krokem, nebo si ho zahrajte sami s radami.</p>
    <p xml:lang="hr">Gridwright je radionica za tri zagonetke na mreži. Nacrtajte ili otvorite zagonetku pa pratite njezino rješenje korak po korak ili je igrajte sami uz savjete.</p>
    <ul>
      <li>Flip: make a picture by inverting as few squares as possible</li>
      <li xml:lang="az">Rəngdəyişmə: mümkün qədər az kvadratın rəngini dəyişərək şəkli alın</li>
      <li xml:lang="cs">Přebarvení: vytvořte obrázek přebarvením co nejmenšího počtu čtverců</li>
      <li xml:lang="hr">Promjena boje: napravite crtež mijenjajući boju što manjem broju kvadrata</li>
      <li>Turrets: turn, mirror and complete a panel on which no two turrets share a line</li>
      <li xml:lang="az">Qüllələr: heç bir iki qüllənin bir xətdə olmadığı paneli döndərin, əks etdirin və tamamlayın</li>
      <li xml:lang="cs">Věžičky: otáčejte, překlápějte a doplňujte panel, na kterém se žádné dvě věžičky neohrožují</li>
      <li xml:lang="hr">Kupole: rotirajte, zrcalite i dopunite panel na kojem nikoje dvije kupole nisu u istom retku, stupcu ni na istoj dijagonali</li>
      <li>Queens: cover a board with as few queens as possible, in every way</li>
      <li xml:lang="az">Vəzirlər: lövhəni mümkün qədər az vəzirlə, bütün üsullarla örtün</li>
      <li xml:lang="cs">Dámy: pokryjte šachovnici co nejmenším počtem dam, a to všemi způsoby</li>
      <li xml:lang="hr">Dame: pokrijte ploču sa što manje dama, na sve načine</li>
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
    <release version="1.2.0" date="2027-01-02"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
