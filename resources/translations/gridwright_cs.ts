<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs_CZ">
<context>
    <name>Desktop</name>
    <message>
        <source>Puzzle Workbench</source>
        <translation>Dílna hlavolamů</translation>
    </message>
    <message>
        <source>Solve and play flip, turret and queen puzzles</source>
        <translation>Řešte a hrajte hlavolamy s přebarvováním, věžičkami a dámami</translation>
    </message>
    <message>
        <source>puzzle;queens;chess;domination;symmetry;solver;</source>
        <translation>hlavolam;dámy;šachy;dominance;souměrnost;řešitel;</translation>
    </message>
    <message>
        <source>Gridwright is a workbench for three grid puzzles. Draw a puzzle or open one, then watch its answer step by step, or play it yourself with hints.</source>
        <translation>Gridwright je dílna pro tři hlavolamy na mřížce. Nakreslete nebo otevřete hlavolam a sledujte jeho řešení krok za krokem, nebo si ho zahrajte sami s radami.</translation>
    </message>
    <message>
        <source>Flip: make a picture by inverting as few squares as possible</source>
        <translation>Přebarvení: vytvořte obrázek přebarvením co nejmenšího počtu čtverců</translation>
    </message>
    <message>
        <source>Turrets: turn, mirror and complete a panel on which no two turrets share a line</source>
        <translation>Věžičky: otáčejte, překlápějte a doplňujte panel, na kterém se žádné dvě věžičky neohrožují</translation>
    </message>
    <message>
        <source>Queens: cover a board with as few queens as possible, in every way</source>
        <translation>Dámy: pokryjte šachovnici co nejmenším počtem dam, a to všemi způsoby</translation>
    </message>
    <message>
        <source>Gridwright puzzle</source>
        <translation>Hlavolam Gridwright</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flip</source>
        <translation>Přebarvení</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lehká</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Střední</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Těžká</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Dámy</translation>
    </message>
    <message>
        <source>Turrets</source>
        <translation>Věžičky</translation>
    </message>
    <message>
        <source>This rests on a file, which was taken on trust.</source>
        <translation>Výsledek se opírá o&#xa0;soubor, který nebyl ověřen.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dnes</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Write the name of your own language, as its speakers look for it in a menu.</extracomment>
        <translation>Čeština</translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>K&#xa0;dokončení nebyl dostatek paměti.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>From 1 to %1</source>
        <translation>Od 1 do %1</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Zrušit</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevřít</translation>
    </message>
</context>
<context>
    <name>gridwright::formats::Message</name>
    <message>
        <source>could not be saved: %1</source>
        <extracomment>The file&apos;s name stands before this. %1 is the system&apos;s cause.</extracomment>
        <translation>soubor nelze uložit: %1</translation>
    </message>
    <message>
        <source>could not be saved: it is not an ordinary file</source>
        <translation>soubor nelze uložit: nejde o&#xa0;běžný soubor</translation>
    </message>
    <message>
        <source>Judging was stopped before the output ended.</source>
        <translation>Hodnocení bylo zastaveno před koncem výstupu.</translation>
    </message>
    <message numerus="yes">
        <source>Judging ended at %n fault(s).</source>
        <translation>
            <numerusform>Hodnocení skončilo po %n chybě.</numerusform>
            <numerusform>Hodnocení skončilo po %n chybách.</numerusform>
            <numerusform>Hodnocení skončilo po %n chybách.</numerusform>
        </translation>
    </message>
    <message>
        <source>The steps that you have played</source>
        <translation>Kroky, které jste zahráli</translation>
    </message>
    <message>
        <source>Your pencil marks</source>
        <translation>Vaše poznámky tužkou</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>The puzzle&apos;s ID</source>
        <translation>ID hlavolamu</translation>
    </message>
    <message>
        <source>line %1, %2</source>
        <extracomment>%2 is an error, which stands on its own.</extracomment>
        <translation>řádek %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 names a file, and %2 is an error in it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Takový soubor ani složka neexistuje</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Přístup byl odepřen</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Je to složka</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Není to složka</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Název souboru je příliš dlouhý</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Na disku není volné místo</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Soubor je příliš velký</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Disk je jen pro čtení</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Došlo k&#xa0;chybě vstupu nebo výstupu</translation>
    </message>
    <message>
        <source>could not be read: %1</source>
        <extracomment>The file&apos;s name stands before this. %1 is the system&apos;s cause.</extracomment>
        <translation>soubor nelze přečíst: %1</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>soubor je příliš velký: limit je %1 MiB</translation>
    </message>
    <message numerus="yes">
        <source>%9 must be %n cell(s), each # or .</source>
        <translation>
            <numerusform>položka %9 musí mít %n pole a každé musí být # nebo .</numerusform>
            <numerusform>položka %9 musí mít %n pole a každé musí být # nebo .</numerusform>
            <numerusform>položka %9 musí mít %n polí a každé musí být # nebo .</numerusform>
        </translation>
    </message>
    <message>
        <source>%9 do not make the picture</source>
        <translation>tahy v&#xa0;položce %9 obrázek nevytvoří</translation>
    </message>
    <message>
        <source>The number of moves, %1, is negative.</source>
        <translation>Počet tahů, %1, je záporný.</translation>
    </message>
    <message numerus="yes">
        <source>The output promises %n move(s), and ends after %1.</source>
        <translation>
            <numerusform>Výstup ohlašuje %n tah, ale obsahuje jich jen %1.</numerusform>
            <numerusform>Výstup ohlašuje %n tahy, ale obsahuje jich jen %1.</numerusform>
            <numerusform>Výstup ohlašuje %n tahů, ale obsahuje jich jen %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output promises %n move(s), and then goes on with %1.</source>
        <translation>
            <numerusform>Výstup ohlašuje %n tah, ale potom ještě následuje %1.</numerusform>
            <numerusform>Výstup ohlašuje %n tahy, ale potom ještě následuje %1.</numerusform>
            <numerusform>Výstup ohlašuje %n tahů, ale potom ještě následuje %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is neither black nor white</source>
        <translation>%1 není černá ani bílá</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both be cells of one picture</source>
        <translation>%1 a %2 nemohou být zároveň poli jednoho obrázku</translation>
    </message>
    <message>
        <source>%1 was read as black.</source>
        <translation>Znak %1 byl přečten jako černá.</translation>
    </message>
    <message>
        <source>%1 was read as white.</source>
        <translation>Znak %1 byl přečten jako bílá.</translation>
    </message>
    <message>
        <source>too many moves: the limit is %1</source>
        <translation>tahů je příliš mnoho: limit je %1</translation>
    </message>
    <message>
        <source>the move leaves the grid: the limit is %1</source>
        <translation>tah přesahuje mřížku: limit je %1</translation>
    </message>
    <message>
        <source>The text was read as moves that make the open picture.</source>
        <translation>Text byl přečten jako tahy, které vytvoří otevřený obrázek.</translation>
    </message>
    <message>
        <source>The text was read as moves. They name no grid, so they were made on one of %1 by %1.</source>
        <translation>Text byl přečten jako tahy. Mřížku neurčují, a proto byly provedeny na mřížce %1×%1.</translation>
    </message>
    <message>
        <source>A Flip picture is its side and then its rows, with # for black and . for white, as in: 3 ### #.# ###</source>
        <translation>Obrázek pro Přebarvení se zapisuje jako délka strany a za ní řádky, kde # je černá a . bílá, například: 3 ### #.# ###</translation>
    </message>
    <message>
        <source>a width and a height from 1 to %1 are missing</source>
        <translation>chybí šířka a výška od 1 do %1</translation>
    </message>
    <message>
        <source>the side is too large: the limit is %1</source>
        <translation>strana je příliš velká: limit je %1</translation>
    </message>
    <message>
        <source>the grid must be square, not %1 by %2</source>
        <translation>mřížka musí být čtvercová, ne %1×%2</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s) of pixels promised, %1 found</source>
        <translation>
            <numerusform>soubor ohlašuje %n bajt pixelů, ale má jich %1</numerusform>
            <numerusform>soubor ohlašuje %n bajty pixelů, ale má jich %1</numerusform>
            <numerusform>soubor ohlašuje %n bajtů pixelů, ale má jich %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) promised, %1 found</source>
        <translation>
            <numerusform>soubor ohlašuje %n pole, ale má jich %1</numerusform>
            <numerusform>soubor ohlašuje %n pole, ale má jich %1</numerusform>
            <numerusform>soubor ohlašuje %n polí, ale má jich %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a cell</source>
        <translation>%1 není pole</translation>
    </message>
    <message>
        <source>could not be read: it is not an ordinary file</source>
        <translation>soubor nelze přečíst: nejde o&#xa0;běžný soubor</translation>
    </message>
    <message>
        <source>the JSON is damaged: %1</source>
        <translation>JSON je poškozený: %1</translation>
    </message>
    <message>
        <source>%9 must be an object</source>
        <extracomment>In every such error, %9 is a key of the JSON, as in moves[2].</extracomment>
        <translation>položka %9 musí být objekt</translation>
    </message>
    <message>
        <source>%9 must be a whole number from %1 to %2</source>
        <translation>položka %9 musí být celé číslo od %1 do %2</translation>
    </message>
    <message>
        <source>%9 must be a number from %1 to %2</source>
        <translation>položka %9 musí být číslo od %1 do %2</translation>
    </message>
    <message>
        <source>%9 must be true or false</source>
        <translation>položka %9 musí být true nebo false</translation>
    </message>
    <message>
        <source>%9 must be a string</source>
        <translation>položka %9 musí být řetězec</translation>
    </message>
    <message numerus="yes">
        <source>%9 must be a list of %n item(s)</source>
        <translation>
            <numerusform>položka %9 musí být seznam o&#xa0;%n prvku</numerusform>
            <numerusform>položka %9 musí být seznam o&#xa0;%n prvcích</numerusform>
            <numerusform>položka %9 musí být seznam o&#xa0;%n prvcích</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%9 must be a list of %1 to %n item(s)</source>
        <translation>
            <numerusform>položka %9 musí být seznam o&#xa0;%1 až %n prvku</numerusform>
            <numerusform>položka %9 musí být seznam o&#xa0;%1 až %n prvcích</numerusform>
            <numerusform>položka %9 musí být seznam o&#xa0;%1 až %n prvcích</numerusform>
        </translation>
    </message>
    <message>
        <source>%9 is missing</source>
        <translation>položka %9 chybí</translation>
    </message>
    <message>
        <source>%9 is a square that is already taken</source>
        <translation>položka %9 je pole, které už je obsazené</translation>
    </message>
    <message>
        <source>this JSON is not a Gridwright file</source>
        <translation>tento JSON není soubor programu Gridwright</translation>
    </message>
    <message>
        <source>a newer Gridwright saved this file, in format version %1; this one reads up to version %2</source>
        <translation>soubor uložil novější Gridwright ve formátu verze %1; tento program čte nejvýše verzi %2</translation>
    </message>
    <message>
        <source>%9 must be %1 or %2</source>
        <translation>položka %9 musí být %1 nebo %2</translation>
    </message>
    <message>
        <source>The unknown key %1 was skipped.</source>
        <translation>Neznámý klíč %1 byl přeskočen.</translation>
    </message>
    <message numerus="yes">
        <source>%9 must be at most %n character(s)</source>
        <translation>
            <numerusform>položka %9 smí mít nejvýše %n znak</numerusform>
            <numerusform>položka %9 smí mít nejvýše %n znaky</numerusform>
            <numerusform>položka %9 smí mít nejvýše %n znaků</numerusform>
        </translation>
    </message>
    <message>
        <source>%9 must be edit or play</source>
        <extracomment>The two values stay in English.</extracomment>
        <translation>položka %9 musí být edit nebo play</translation>
    </message>
    <message>
        <source>The played steps were left out: %1.</source>
        <extracomment>%1 is an error, which stands on its own.</extracomment>
        <translation>Zahrané kroky byly vynechány: %1.</translation>
    </message>
    <message>
        <source>The pencil marks were left out: %1.</source>
        <translation>Poznámky tužkou byly vynechány: %1.</translation>
    </message>
    <message>
        <source>The supposed steps were left out: %1.</source>
        <translation>Předpokládané kroky byly vynechány: %1.</translation>
    </message>
    <message>
        <source>The rings were left out: %1.</source>
        <translation>Kroužky byly vynechány: %1.</translation>
    </message>
    <message>
        <source>The time played was left out: %1.</source>
        <translation>Odehraný čas byl vynechán: %1.</translation>
    </message>
    <message>
        <source>The saved answer was left out: %1.</source>
        <translation>Uložené řešení bylo vynecháno: %1.</translation>
    </message>
    <message>
        <source>%1 is not a square</source>
        <translation>%1 není pole</translation>
    </message>
    <message>
        <source>%1 is repeated or out of order</source>
        <translation>%1 se opakuje nebo není ve správném pořadí</translation>
    </message>
    <message>
        <source>this is not a proof, which starts with &quot;gridwright-proof&quot;</source>
        <translation>toto není důkaz: ten začíná slovem „gridwright-proof“</translation>
    </message>
    <message>
        <source>version %1 of the proof format needs a newer program</source>
        <translation>verze %1 formátu důkazu vyžaduje novější program</translation>
    </message>
    <message>
        <source>%1 is not a puzzle</source>
        <translation>%1 není hlavolam</translation>
    </message>
    <message>
        <source>%1 stands where &quot;needs&quot; or &quot;impossible&quot; belongs</source>
        <translation>%1 stojí tam, kam patří „needs“ nebo „impossible“</translation>
    </message>
    <message numerus="yes">
        <source>a line of a proof may have at most %n byte(s)</source>
        <translation>
            <numerusform>řádek důkazu smí mít nejvýše %n bajt</numerusform>
            <numerusform>řádek důkazu smí mít nejvýše %n bajty</numerusform>
            <numerusform>řádek důkazu smí mít nejvýše %n bajtů</numerusform>
        </translation>
    </message>
    <message>
        <source>the proof is cut short: it has no &quot;end&quot; line</source>
        <translation>důkaz je neúplný: chybí v&#xa0;něm řádek „end“</translation>
    </message>
    <message>
        <source>%1 has too few or too many words after it</source>
        <translation>za slovem %1 je příliš málo nebo příliš mnoho slov</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 není celé číslo od %2 do %3</translation>
    </message>
    <message>
        <source>no proof was written: the result is wrong, which is a bug</source>
        <translation>důkaz nebyl zapsán: výsledek je nesprávný, což je chyba programu</translation>
    </message>
    <message>
        <source>%9 does not solve the puzzle</source>
        <translation>položka %9 neřeší hlavolam</translation>
    </message>
    <message>
        <source>%9 does not follow the placement before it</source>
        <translation>položka %9 nenásleduje po předchozím rozestavení</translation>
    </message>
    <message>
        <source>%9 must count at least the placements saved</source>
        <translation>položka %9 nesmí být menší než počet uložených rozestavení</translation>
    </message>
    <message>
        <source>%1 is not a square written as row:column.</source>
        <translation>%1 není pole zapsané jako řádek:sloupec.</translation>
    </message>
    <message>
        <source>the number of columns is missing</source>
        <translation>chybí počet sloupců</translation>
    </message>
    <message>
        <source>a third number follows the rows and the columns</source>
        <translation>za počtem řádků a sloupců následuje třetí číslo</translation>
    </message>
    <message>
        <source>sides run from 1 to %1</source>
        <translation>strana může být od 1 do %1</translation>
    </message>
    <message numerus="yes">
        <source>line %9 has %n queen(s), not %1</source>
        <translation>
            <numerusform>řádek %9 má %n dámu, ne %1</numerusform>
            <numerusform>řádek %9 má %n dámy, ne %1</numerusform>
            <numerusform>řádek %9 má %n dam, ne %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The text was read as placements on the open board.</source>
        <translation>Text byl přečten jako rozestavení na otevřené šachovnici.</translation>
    </message>
    <message>
        <source>The text was read as placements. They name no board, but fit one of %1×%2.</source>
        <translation>Text byl přečten jako rozestavení. Šachovnici neurčují, ale hodí se na šachovnici %1×%2.</translation>
    </message>
    <message>
        <source>these queens are not an answer for the open board</source>
        <translation>tyto dámy nejsou řešením pro otevřenou šachovnici</translation>
    </message>
    <message>
        <source>these placements do not tell the size of their board</source>
        <translation>z&#xa0;těchto rozestavení nelze poznat velikost šachovnice</translation>
    </message>
    <message>
        <source>Only the first %1 were kept.</source>
        <translation>Ponecháno bylo jen prvních %1 rozestavení.</translation>
    </message>
    <message>
        <source>The drawing was read as a board of %1×%2. Its queens are not pinned, and no square is forbidden.</source>
        <translation>Kresba byla přečtena jako šachovnice %1×%2. Její dámy nejsou připnuté a žádné pole není zakázané.</translation>
    </message>
    <message>
        <source>A Queens board is its numbers of rows and of columns, as in: 4 6</source>
        <translation>Šachovnice pro Dámy se zapisuje počtem řádků a sloupců, například: 4 6</translation>
    </message>
    <message>
        <source>The pinned squares</source>
        <translation>Připnutá pole</translation>
    </message>
    <message>
        <source>The forbidden squares</source>
        <translation>Zakázaná pole</translation>
    </message>
    <message>
        <source>The rule that no queen attacks another</source>
        <translation>Pravidlo, že se dámy navzájem neohrožují</translation>
    </message>
    <message>
        <source>The choice of one placement from each symmetry class</source>
        <translation>Volba jednoho rozestavení z&#xa0;každé třídy souměrnosti</translation>
    </message>
    <message>
        <source>this is not a checkpoint of a table: name another file</source>
        <translation>toto není kontrolní bod tabulky: zadejte jiný soubor</translation>
    </message>
    <message>
        <source>the checkpoint is from a later version of Gridwright</source>
        <translation>kontrolní bod pochází z&#xa0;novější verze programu Gridwright</translation>
    </message>
    <message>
        <source>the checkpoint is from another table: --count or --independent differs</source>
        <translation>kontrolní bod patří k&#xa0;jiné tabulce: liší se --count nebo --independent</translation>
    </message>
    <message>
        <source>the checkpoint is damaged: remove it to start again</source>
        <translation>kontrolní bod je poškozený: smažte ho a začněte znovu</translation>
    </message>
    <message>
        <source>this is a proof, not a puzzle: check it with gridwright-cli verify, or open it in the window</source>
        <translation>toto je důkaz, ne hlavolam: ověřte ho příkazem gridwright-cli verify, nebo ho otevřete v&#xa0;okně</translation>
    </message>
    <message>
        <source>this is a %1 puzzle, not a %2 puzzle</source>
        <extracomment>%1 and %2 are names of puzzles, such as Flip, and are not inflected.</extracomment>
        <translation>toto je hlavolam %1, ne hlavolam %2</translation>
    </message>
    <message>
        <source>it already holds tests, such as %1: choose another folder</source>
        <translation>složka už obsahuje testy, například %1: zvolte jinou</translation>
    </message>
    <message>
        <source>the tests could not be saved: %1</source>
        <translation>testy nelze uložit: %1</translation>
    </message>
    <message>
        <source>it holds no tests, such as 01.in</source>
        <translation>složka neobsahuje žádné testy, jako je 01.in</translation>
    </message>
    <message>
        <source>Empty cells were read as empty rows.</source>
        <translation>Prázdné buňky byly přečteny jako prázdné řádky.</translation>
    </message>
    <message>
        <source>The text was read as a Life pattern, with its live cells black, on the smallest square grid that holds it.</source>
        <translation>Text byl přečten jako obrazec ze Hry života (živé buňky jsou černé) na nejmenší čtvercové mřížce, do které se vejde.</translation>
    </message>
    <message>
        <source>Empty cells were read as white or empty squares.</source>
        <translation>Prázdné buňky byly přečteny jako bílá nebo prázdná pole.</translation>
    </message>
    <message>
        <source>Spaces were read as white or empty squares.</source>
        <translation>Mezery byly přečteny jako bílá nebo prázdná pole.</translation>
    </message>
    <message>
        <source>line %9 has an empty cell: write 0 for a white cell, or - for an empty row</source>
        <translation>řádek %9 má prázdnou buňku: napište 0 pro bílé pole, nebo - pro prázdný řádek</translation>
    </message>
    <message>
        <source>too many lines: the limit is %1</source>
        <translation>řádků je příliš mnoho: limit je %1</translation>
    </message>
    <message>
        <source>there is no puzzle: the text is empty</source>
        <translation>není tu žádný hlavolam: text je prázdný</translation>
    </message>
    <message>
        <source>Line %1, %2, was skipped as a title or comment.</source>
        <translation>Řádek %1, %2, byl přeskočen jako nadpis nebo komentář.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) were skipped as titles or comments, from line %1, %2.</source>
        <translation>
            <numerusform>Jako nadpis nebo komentář byl přeskočen %n řádek, počínaje řádkem %1, %2.</numerusform>
            <numerusform>Jako nadpis nebo komentář byly přeskočeny %n řádky, počínaje řádkem %1, %2.</numerusform>
            <numerusform>Jako nadpis nebo komentář bylo přeskočeno %n řádků, počínaje řádkem %1, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %9 has %n cell(s), not %1</source>
        <translation>
            <numerusform>řádek %9 má %n pole, ne %1</numerusform>
            <numerusform>řádek %9 má %n pole, ne %1</numerusform>
            <numerusform>řádek %9 má %n polí, ne %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The labels of the rows or columns were skipped.</source>
        <translation>Popisky řádků nebo sloupců byly přeskočeny.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) promised, %1 found</source>
        <translation>
            <numerusform>text ohlašuje %n řádek, ale má jich %1</numerusform>
            <numerusform>text ohlašuje %n řádky, ale má jich %1</numerusform>
            <numerusform>text ohlašuje %n řádků, ale má jich %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid must be square, but has %1 columns and %n row(s)</source>
        <translation>
            <numerusform>mřížka musí být čtvercová, ale má %n řádek a počet sloupců je %1</numerusform>
            <numerusform>mřížka musí být čtvercová, ale má %n řádky a počet sloupců je %1</numerusform>
            <numerusform>mřížka musí být čtvercová, ale má %n řádků a počet sloupců je %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid must be square, but has %n column(s) and %1 rows</source>
        <translation>
            <numerusform>mřížka musí být čtvercová, ale má %n sloupec a počet řádků je %1</numerusform>
            <numerusform>mřížka musí být čtvercová, ale má %n sloupce a počet řádků je %1</numerusform>
            <numerusform>mřížka musí být čtvercová, ale má %n sloupců a počet řádků je %1</numerusform>
        </translation>
    </message>
    <message>
        <source>line %9 is too long to be part of a puzzle</source>
        <translation>řádek %9 je příliš dlouhý na to, aby byl součástí hlavolamu</translation>
    </message>
    <message>
        <source>%1 is too long to be part of an answer.</source>
        <translation>Slovo %1 je příliš dlouhé na to, aby bylo součástí řešení.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 není celé číslo.</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>Výstup je prázdný.</translation>
    </message>
    <message>
        <source>the text is in no form that Gridwright reads.</source>
        <translation>text není v&#xa0;žádném tvaru, který Gridwright umí číst.</translation>
    </message>
    <message>
        <source>this is an image: the window imports PNG, JPEG, GIF and BMP, and the command line reads only PBM</source>
        <extracomment>Here an image is a picture file.</extracomment>
        <translation>toto je obrázek: okno umí načíst PNG, JPEG, GIF a BMP, příkazový řádek jen PBM</translation>
    </message>
    <message>
        <source>The text was read as a %1 puzzle, but could also be a %2 puzzle.</source>
        <translation>Text byl přečten jako hlavolam %1, ale mohl by to být i hlavolam %2.</translation>
    </message>
    <message>
        <source>Open in %1</source>
        <translation>Otevřít na kartě %1</translation>
    </message>
    <message>
        <source>%1 is not the side of a panel</source>
        <translation>%1 není strana panelu</translation>
    </message>
    <message>
        <source>a side of 0 ends the panels, but more follows</source>
        <translation>strana 0 ukončuje panely, ale text ještě pokračuje</translation>
    </message>
    <message>
        <source>The 0 on line %1 ends the panels. What follows it was not read.</source>
        <translation>Číslo 0 na řádku %1 ukončuje panely. Co následuje, nebylo přečteno.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) promised, %1 found</source>
        <translation>
            <numerusform>text ohlašuje %n sloupec, ale má jich %1</numerusform>
            <numerusform>text ohlašuje %n sloupce, ale má jich %1</numerusform>
            <numerusform>text ohlašuje %n sloupců, ale má jich %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a column</source>
        <translation>%1 není sloupec</translation>
    </message>
    <message>
        <source>column %1 is outside %2 to %3</source>
        <translation>sloupec %1 je mimo rozsah %2 až %3</translation>
    </message>
    <message>
        <source>Each eight lines were read as the images of one panel.</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Každých osm řádků bylo přečteno jako obrazy jednoho panelu.</translation>
    </message>
    <message>
        <source>The numbers were read as columns, with no side before them.</source>
        <translation>Čísla byla přečtena jako sloupce, před kterými není uvedena strana.</translation>
    </message>
    <message>
        <source>0 was read as the first column. For an empty row, write -.</source>
        <translation>Číslo 0 bylo přečteno jako první sloupec. Pro prázdný řádek napište -.</translation>
    </message>
    <message>
        <source>The first number was read as the side. If it is a column, put the list in [brackets].</source>
        <translation>První číslo bylo přečteno jako strana. Pokud je to sloupec, dejte seznam do [hranatých závorek].</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) promised, 0 found: write - for each empty row, or give --size %n on the command line</source>
        <translation>
            <numerusform>text ohlašuje %n sloupec, ale nemá žádný: za každý prázdný řádek napište -, nebo na příkazovém řádku zadejte --size %n</numerusform>
            <numerusform>text ohlašuje %n sloupce, ale nemá žádný: za každý prázdný řádek napište -, nebo na příkazovém řádku zadejte --size %n</numerusform>
            <numerusform>text ohlašuje %n sloupců, ale nemá žádný: za každý prázdný řádek napište -, nebo na příkazovém řádku zadejte --size %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is outside %2 to %3</source>
        <translation>%1 je mimo rozsah %2 až %3</translation>
    </message>
    <message>
        <source>a turret stands on a blocked square</source>
        <translation>věžička stojí na zablokovaném poli</translation>
    </message>
    <message>
        <source>The pairs (row, column) were read as blocked squares.</source>
        <translation>Dvojice (řádek, sloupec) byly přečteny jako zablokovaná pole.</translation>
    </message>
    <message>
        <source>The pairs (row, column) were read as turrets.</source>
        <translation>Dvojice (řádek, sloupec) byly přečteny jako věžičky.</translation>
    </message>
    <message>
        <source>a pair must be one row and one column</source>
        <translation>dvojici musí tvořit jeden řádek a jeden sloupec</translation>
    </message>
    <message>
        <source>these pairs of row and column do not tell the side: write it on a line before them</source>
        <translation>z&#xa0;těchto dvojic řádku a sloupce nelze poznat stranu: napište ji na řádek před ně</translation>
    </message>
    <message>
        <source>%1 is not a position</source>
        <translation>%1 není pozice</translation>
    </message>
    <message>
        <source>%1 is not a queen</source>
        <translation>%1 není dáma</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n square(s), not %2</source>
        <translation>
            <numerusform>řádek %1 na panelu má %n pole, ne %2</numerusform>
            <numerusform>řádek %1 na panelu má %n pole, ne %2</numerusform>
            <numerusform>řádek %1 na panelu má %n polí, ne %2</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot tell which symbol is a turret: draw them as Q</source>
        <translation>nelze poznat, který znak je věžička: kreslete je jako Q</translation>
    </message>
    <message>
        <source>row %1 has more than one turret</source>
        <translation>v&#xa0;řádku %1 je více než jedna věžička</translation>
    </message>
    <message>
        <source>what follows board %1 is not a side and that many rows</source>
        <translation>za panelem %1 nenásleduje strana a odpovídající počet řádků</translation>
    </message>
    <message>
        <source>%1 was read as a blocked square.</source>
        <translation>Znak %1 byl přečten jako zablokované pole.</translation>
    </message>
    <message>
        <source>%1 was read as a turret.</source>
        <translation>Znak %1 byl přečten jako věžička.</translation>
    </message>
    <message>
        <source>%1 is not a chess square</source>
        <translation>%1 není šachové pole</translation>
    </message>
    <message>
        <source>The squares were read as on a chessboard of %1 by %1, with rank 1 at the bottom.</source>
        <translation>Pole byla přečtena jako na šachovnici %1×%1 s&#xa0;první řadou dole.</translation>
    </message>
    <message>
        <source>%9 puts a second turret in row %1</source>
        <translation>položka %9 staví do řádku %1 druhou věžičku</translation>
    </message>
    <message>
        <source>%9 are not those of the current panel</source>
        <translation>obrazy v&#xa0;položce %9 nepatří k&#xa0;aktuálnímu panelu</translation>
    </message>
    <message>
        <source>The output goes on after the last image, with %1.</source>
        <translation>Za posledním obrazem výstupu ještě následuje %1.</translation>
    </message>
    <message numerus="yes">
        <source>The line goes on after %n number(s), with %1.</source>
        <translation>
            <numerusform>Na řádku po %n čísle ještě následuje %1.</numerusform>
            <numerusform>Na řádku po %n číslech ještě následuje %1.</numerusform>
            <numerusform>Na řádku po %n číslech ještě následuje %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the FEN tag of the game was read.</source>
        <translation>Z&#xa0;partie byl přečten jen údaj FEN.</translation>
    </message>
    <message>
        <source>Only the lists in brackets were read.</source>
        <translation>Přečteny byly jen seznamy v&#xa0;hranatých závorkách.</translation>
    </message>
    <message>
        <source>-1 was read as an empty row.</source>
        <translation>Číslo -1 bylo přečteno jako prázdný řádek.</translation>
    </message>
    <message>
        <source>Each digit was read as a column.</source>
        <translation>Každá číslice byla přečtena jako sloupec.</translation>
    </message>
    <message>
        <source>The decimal points were skipped.</source>
        <translation>Desetinné tečky byly přeskočeny.</translation>
    </message>
    <message>
        <source>Each quoted string was read as a row.</source>
        <translation>Každý řetězec v&#xa0;uvozovkách byl přečten jako řádek.</translation>
    </message>
    <message>
        <source>The last line, line %1, was skipped as a remark or a count.</source>
        <translation>Poslední řádek, číslo %1, byl přeskočen jako poznámka nebo počet.</translation>
    </message>
    <message>
        <source>Rows and columns were read as counted from %1.</source>
        <translation>Řádky a sloupce byly přečteny jako číslované od %1.</translation>
    </message>
    <message>
        <source>To choose, give --from 0 or --from 1.</source>
        <translation>Chcete-li to určit, zadejte --from 0 nebo --from 1.</translation>
    </message>
    <message>
        <source>Count from %1</source>
        <translation>Číslovat od %1</translation>
    </message>
    <message>
        <source>To choose, give --marked turrets or --marked blocked.</source>
        <translation>Chcete-li to určit, zadejte --marked turrets nebo --marked blocked.</translation>
    </message>
    <message>
        <source>Read as Turrets</source>
        <translation>Číst jako věžičky</translation>
    </message>
    <message>
        <source>Read as Blocked</source>
        <translation>Číst jako zablokovaná pole</translation>
    </message>
    <message>
        <source>there is no panel before the closing 0</source>
        <translation>před závěrečnou 0 není žádný panel</translation>
    </message>
    <message>
        <source>too many panels: the limit is %1, except on the command line</source>
        <translation>panelů je příliš mnoho: mimo příkazový řádek je limit %1</translation>
    </message>
    <message>
        <source>A Turrets panel is its side and then the column of each row&apos;s turret, counted from 0, with - for an empty row, as in: 4 1 3 - 2</source>
        <translation>Panel pro Věžičky se zapisuje jako délka strany a za ní pro každý řádek číslo sloupce s&#xa0;věžičkou (od 0), nebo -, je-li řádek prázdný, například: 4 1 3 - 2</translation>
    </message>
    <message>
        <source>The blocked squares</source>
        <translation>Zablokovaná pole</translation>
    </message>
    <message>
        <source>panel %1 has a clash</source>
        <translation>na panelu %1 je konflikt</translation>
    </message>
    <message>
        <source>panel %1 has an empty row</source>
        <translation>panel %1 má prázdný řádek</translation>
    </message>
    <message>
        <source>rows %1 and %2 share a column</source>
        <translation>věžičky v&#xa0;řádcích %1 a %2 jsou ve stejném sloupci</translation>
    </message>
    <message>
        <source>rows %1 and %2 share a diagonal</source>
        <translation>věžičky v&#xa0;řádcích %1 a %2 jsou na stejné diagonále</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short</source>
        <translation>JSON je poškozený nebo neúplný</translation>
    </message>
    <message>
        <source>too many lists: the limit is %1</source>
        <translation>seznamů je příliš mnoho: limit je %1</translation>
    </message>
    <message>
        <source>In use by another program</source>
        <translation>Soubor používá jiný program</translation>
    </message>
    <message>
        <source>The line holds more than one placement. Each needs its own.</source>
        <translation>Řádek obsahuje více než jedno rozestavení. Každé patří na samostatný řádek.</translation>
    </message>
    <message>
        <source>it already holds %1, which judge did not write: choose another folder</source>
        <translation>složka už obsahuje soubor %1, který nezapsal příkaz judge: zvolte jinou</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>složku nelze vytvořit: %1</translation>
    </message>
    <message>
        <source>the verdict beside it is damaged</source>
        <translation>soubor s&#xa0;verdiktem k&#xa0;tomuto výstupu je poškozený</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is not plain text</source>
        <translation>je tu nulový bajt, takže to není prostý text</translation>
    </message>
    <message>
        <source>The line holds a zero byte.</source>
        <translation>Řádek obsahuje nulový bajt.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n number(s), and needs %1.</source>
        <translation>
            <numerusform>Řádek má %n číslo, ale správný počet je %1.</numerusform>
            <numerusform>Řádek má %n čísla, ale správný počet je %1.</numerusform>
            <numerusform>Řádek má %n čísel, ale správný počet je %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the challenge %1 has a typing slip, or is cut short</source>
        <translation>ve výzvě %1 je překlep, nebo není celá</translation>
    </message>
    <message>
        <source>the challenge %1 needs a newer Gridwright</source>
        <translation>výzva %1 vyžaduje novější Gridwright</translation>
    </message>
    <message>
        <source>The given moves</source>
        <translation>Zadané tahy</translation>
    </message>
    <message>
        <source>Only the first of its challenges was read.</source>
        <translation>Byla načtena jen první z&#xa0;výzev.</translation>
    </message>
</context>
<context>
    <name>gridwright::formats::StepChecker</name>
    <message>
        <source>every case is closed, and the proof goes on</source>
        <translation>všechny případy jsou uzavřené, ale důkaz pokračuje</translation>
    </message>
    <message>
        <source>the proof ends with a case that is not closed</source>
        <translation>důkaz končí případem, který není uzavřený</translation>
    </message>
    <message>
        <source>%1 comes after the end</source>
        <translation>%1 stojí až za koncem</translation>
    </message>
    <message>
        <source>%1 is not a step of a proof</source>
        <translation>%1 není krok důkazu</translation>
    </message>
    <message>
        <source>%1 is not a symmetry</source>
        <translation>%1 není souměrnost</translation>
    </message>
    <message>
        <source>the symmetry does not fit the board</source>
        <translation>souměrnost se k&#xa0;těmto rozměrům nehodí</translation>
    </message>
    <message>
        <source>the symmetry changes the puzzle</source>
        <translation>souměrnost mění hlavolam</translation>
    </message>
    <message>
        <source>the symmetry changes what is pinned or supposed</source>
        <translation>souměrnost mění to, co je připnuté nebo předpokládané</translation>
    </message>
    <message>
        <source>this is not the image of a choice that is ruled out</source>
        <translation>toto není obraz vyloučené volby</translation>
    </message>
    <message>
        <source>this choice is not forced</source>
        <translation>tato volba není vynucená</translation>
    </message>
    <message>
        <source>the case is not closed: the choices left may collect %1, and need only %2</source>
        <translation>případ není uzavřený: zbývající volby mohou získat součet %1 a stačí jim součet %2</translation>
    </message>
    <message>
        <source>there is no clash here</source>
        <translation>žádný konflikt tu není</translation>
    </message>
    <message>
        <source>%1 is not a weight</source>
        <translation>%1 není váha</translation>
    </message>
    <message>
        <source>an item is weighed twice</source>
        <translation>jednomu prvku je váha přiřazena dvakrát</translation>
    </message>
    <message>
        <source>an item has a kind of weight that it may not have</source>
        <translation>prvek má druh váhy, který mít nesmí</translation>
    </message>
    <message>
        <source>%1 is not an item of this puzzle</source>
        <translation>%1 není prvek tohoto hlavolamu</translation>
    </message>
    <message>
        <source>%1 is not a choice of this puzzle</source>
        <translation>%1 není volba v&#xa0;tomto hlavolamu</translation>
    </message>
    <message>
        <source>this choice is already made or ruled out</source>
        <translation>tato volba už je provedená nebo vyloučená</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipJudge</name>
    <message>
        <source>Move %1, &quot;%2&quot;, has a side of less than 1.</source>
        <translation>Tah %1, „%2“, má stranu menší než 1.</translation>
    </message>
    <message>
        <source>Move %2, &quot;%3&quot;, leaves the grid, which runs from 1 to %1.</source>
        <translation>Tah %2, „%3“, přesahuje mřížku, která sahá od 1 do %1.</translation>
    </message>
    <message numerus="yes">
        <source>The moves leave %n cell(s) wrong: %1.</source>
        <translation>
            <numerusform>Po tazích zůstává špatně %n pole: %1.</numerusform>
            <numerusform>Po tazích zůstávají špatně %n pole: %1.</numerusform>
            <numerusform>Po tazích zůstává špatně %n polí: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s), and the fewest is %1.</source>
        <translation>
            <numerusform>Řešení má %n tah, ale minimum je %1.</numerusform>
            <numerusform>Řešení má %n tahy, ale minimum je %1.</numerusform>
            <numerusform>Řešení má %n tahů, ale minimum je %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s), and %1 can do.</source>
        <translation>
            <numerusform>Řešení má %n tah, ale stačí %1.</numerusform>
            <numerusform>Řešení má %n tahy, ale stačí %1.</numerusform>
            <numerusform>Řešení má %n tahů, ale stačí %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is made, by a longer answer than needed.</source>
        <translation>Obrázek je vytvořen, ale řešení je delší, než je nutné.</translation>
    </message>
    <message numerus="yes">
        <source>The picture is made in %n move(s), and no fewer can do.</source>
        <translation>
            <numerusform>Obrázek je vytvořen na %n tah a méně jich nestačí.</numerusform>
            <numerusform>Obrázek je vytvořen na %n tahy a méně jich nestačí.</numerusform>
            <numerusform>Obrázek je vytvořen na %n tahů a méně jich nestačí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture is made in %n move(s), but the search was stopped having proved only that %1 are needed.</source>
        <translation>
            <numerusform>Obrázek je vytvořen na %n tah, ale hledání bylo zastaveno, když dokázalo jen to, že minimum je alespoň %1.</numerusform>
            <numerusform>Obrázek je vytvořen na %n tahy, ale hledání bylo zastaveno, když dokázalo jen to, že minimum je alespoň %1.</numerusform>
            <numerusform>Obrázek je vytvořen na %n tahů, ale hledání bylo zastaveno, když dokázalo jen to, že minimum je alespoň %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program counted rows and columns from 0, but they start at 1.</source>
        <translation>Program čísloval řádky a sloupce od 0, ale mají se číslovat od 1.</translation>
    </message>
    <message>
        <source>The program printed each move&apos;s column before its row, but the row comes first.</source>
        <translation>Program vypsal u&#xa0;každého tahu sloupec před řádkem, ale první má být řádek.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipLessons</name>
    <message>
        <source>Invert a square</source>
        <translation>Přebarvěte čtverec</translation>
    </message>
    <message>
        <source>Make the target in as few moves as you can. Drag from one dot to the dot opposite, to invert the square between them.</source>
        <translation>Vytvořte obrázek podle předlohy na co nejméně tahů. Tažením od jedné tečky k&#xa0;protější přebarvíte čtverec mezi nimi.</translation>
    </message>
    <message>
        <source>Follow the dots</source>
        <extracomment>A dot is a grid point where some move must have a corner.</extracomment>
        <translation>Řiďte se tečkami</translation>
    </message>
    <message>
        <source>Where two moves overlap, cells turn white again, but the dots still show their corners. Find two squares that have a dot on all four corners.</source>
        <translation>Kde se dva tahy překrývají, pole znovu zbělají, ale tečky stále ukazují jejich rohy. Najděte dva čtverce, které mají tečku ve všech čtyřech rozích.</translation>
    </message>
    <message>
        <source>A hidden corner</source>
        <translation>Skrytý roh</translation>
    </message>
    <message>
        <source>When two moves share a corner, its dot vanishes. Two moves have eight corners and here are six dots, so find two squares with three dots each.</source>
        <translation>Když mají dva tahy společný roh, jeho tečka zmizí. Dva tahy mají osm rohů a teček je tu šest, proto najděte dva čtverce, každý se třemi tečkami.</translation>
    </message>
    <message>
        <source>A stranded dot</source>
        <translation>Osamělá tečka</translation>
    </message>
    <message>
        <source>Here a move needs two dots, and two such squares use the bottom right dot. Suppose the smaller. Each move then needs four dots, and one dot is on no such square. So take it back, and invert the larger.</source>
        <translation>Každý tah tu musí mít alespoň dva rohy na tečkách a na pravé dolní tečce mají roh dva takové čtverce. Zkuste jako předpoklad ten menší. Každý další tah pak musí mít na tečkách všechny čtyři rohy, ale jedna tečka není rohem žádného takového čtverce. Vezměte tedy tah zpět a přebarvěte větší.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipProofWording</name>
    <message numerus="yes">
        <source>Why %n move(s) cannot make this picture.</source>
        <translation>
            <numerusform>Proč tento obrázek nelze vytvořit na %n tah.</numerusform>
            <numerusform>Proč tento obrázek nelze vytvořit na %n tahy.</numerusform>
            <numerusform>Proč tento obrázek nelze vytvořit na %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>No further move can have %1 at its top left.</source>
        <translation>Žádný další tah nemůže mít pole %1 vlevo nahoře.</translation>
    </message>
    <message>
        <source>The best move from %1 is %2, which would collect %3.</source>
        <extracomment>%1 is a cell, %2 a size such as 2×2, and %3 a sum.</extracomment>
        <translation>Nejlepší tah z&#xa0;pole %1 má velikost %2 a získal by součet %3.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 na %2</translation>
    </message>
    <message>
        <source>Suppose the answer has the %1 move %2. The board shows what is then left to make.</source>
        <translation>Předpokládejme, že řešení obsahuje tah %2 o&#xa0;velikosti %1. Mřížka ukazuje, co pak zbývá vytvořit.</translation>
    </message>
    <message>
        <source>A move collects the numbers on its corners, and an answer must collect them all. The small number in a cell is the most that an open move with that top left cell would collect, if that is anything.</source>
        <translation>Tah získá čísla ve svých rozích a řešení je musí získat všechna. Malé číslo v&#xa0;poli říká, kolik nejvýše by získal přípustný tah, který má toto pole vlevo nahoře, pokud vůbec něco získá.</translation>
    </message>
    <message>
        <source>A boxed number has no dot, so corners meet there in pairs. One move loses it and any other gains it, so an answer never loses by it. Point beside it to see the diagonal of that one move.</source>
        <translation>U&#xa0;čísla v&#xa0;rámečku není tečka, takže se tam rohy setkávají po dvojicích. Jeden tah toto číslo ztrácí a každý jiný ho získává, takže řešení na něm nikdy netratí. Najeďte myší vedle něj a uvidíte diagonálu toho jednoho tahu.</translation>
    </message>
    <message>
        <source>Of the moves still open, only %1 has a corner on the ringed dot. So the answer has it.</source>
        <translation>Z&#xa0;přípustných tahů má roh na zakroužkované tečce jen tah %1. Řešení ho tedy obsahuje.</translation>
    </message>
    <message>
        <source>No move is left, and the ringed dot remains.</source>
        <translation>Nezbývá žádný tah a zakroužkovaná tečka zůstává.</translation>
    </message>
    <message>
        <source>No move that is still open has a corner on the ringed dot.</source>
        <translation>Žádný přípustný tah nemá roh na zakroužkované tečce.</translation>
    </message>
    <message numerus="yes">
        <source>No open move has a corner on two of the %1 circled dots, so each needs a move of its own. That takes %1, and only %n move(s) can be made.</source>
        <translation>
            <numerusform>Žádný přípustný tah nemá rohy na dvou zakroužkovaných tečkách, takže každá potřebuje vlastní tah. Počet těchto teček je %1, ale udělat lze jen %n tah.</numerusform>
            <numerusform>Žádný přípustný tah nemá rohy na dvou zakroužkovaných tečkách, takže každá potřebuje vlastní tah. Počet těchto teček je %1, ale udělat lze jen %n tahy.</numerusform>
            <numerusform>Žádný přípustný tah nemá rohy na dvou zakroužkovaných tečkách, takže každá potřebuje vlastní tah. Počet těchto teček je %1, ale udělat lze jen %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any answer collects at least %1. A move that collects less than %2 leaves too much for the rest, so each such move is ruled out.</source>
        <translation>Každé řešení získá součet alespoň %1. Tah, který získá součet menší než %2, nechá na ostatní příliš mnoho, a proto je každý takový tah vyloučen.</translation>
    </message>
    <message numerus="yes">
        <source>The supposition fails, whichever way it is tried. So the picture needs at least %n move(s).</source>
        <translation>
            <numerusform>Každý případ vede ke sporu. Obrázek tedy vyžaduje alespoň %n tah.</numerusform>
            <numerusform>Každý případ vede ke sporu. Obrázek tedy vyžaduje alespoň %n tahy.</numerusform>
            <numerusform>Každý případ vede ke sporu. Obrázek tedy vyžaduje alespoň %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose the picture could be made without a move.</source>
        <translation>Předpokládejme, že obrázek lze vytvořit bez jediného tahu.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose the picture could be made in %n move(s).</source>
        <translation>
            <numerusform>Předpokládejme, že obrázek lze vytvořit na %n tah.</numerusform>
            <numerusform>Předpokládejme, že obrázek lze vytvořit na %n tahy.</numerusform>
            <numerusform>Předpokládejme, že obrázek lze vytvořit na %n tahů.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dot marks each point that touches one or three black cells. A move changes that only at its four corners, so every dot must be a corner of some move. We call a move open until it is ruled out, and then it gets a dotted outline.</source>
        <translation>Tečka označuje každý mřížový bod, který se dotýká jednoho nebo tří černých polí. Tah to změní jen ve svých čtyřech rozích, takže každá tečka musí být rohem některého tahu. Tah nazýváme přípustným, dokud není vyloučen; pak dostane tečkovaný obrys.</translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. Even the best %n move(s) still open can collect only %2, and %2 is less than %1.</source>
        <translation>
            <numerusform>Součet zakroužkovaných čísel je %1. Ani %n nejlepší přípustný tah nezíská součet větší než %2, a %2 je méně než %1.</numerusform>
            <numerusform>Součet zakroužkovaných čísel je %1. Ani %n nejlepší přípustné tahy nezískají součet větší než %2, a %2 je méně než %1.</numerusform>
            <numerusform>Součet zakroužkovaných čísel je %1. Ani %n nejlepších přípustných tahů nezíská součet větší než %2, a %2 je méně než %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No open move has corners on more than %2 of the %1 circled dots. So %n move(s) can reach at most %n × %2 = %3 of them, and %3 is less than %1.</source>
        <translation>
            <numerusform>Počet zakroužkovaných teček je %1 a žádný přípustný tah jich nemá v&#xa0;rozích více než %2. Proto %n tah zasáhne nejvýše %n × %2 = %3 z&#xa0;nich, a %3 je méně než %1.</numerusform>
            <numerusform>Počet zakroužkovaných teček je %1 a žádný přípustný tah jich nemá v&#xa0;rozích více než %2. Proto %n tahy zasáhnou nejvýše %n × %2 = %3 z&#xa0;nich, a %3 je méně než %1.</numerusform>
            <numerusform>Počet zakroužkovaných teček je %1 a žádný přípustný tah jich nemá v&#xa0;rozích více než %2. Proto %n tahů zasáhne nejvýše %n × %2 = %3 z&#xa0;nich, a %3 je méně než %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. No open move collects more than %2, so %n move(s) can collect at most %n × %2 = %3, and %3 is less than %1.</source>
        <translation>
            <numerusform>Součet zakroužkovaných čísel je %1. Žádný přípustný tah nezíská součet větší než %2, takže %n tah získá nejvýše %n × %2 = %3, a %3 je méně než %1.</numerusform>
            <numerusform>Součet zakroužkovaných čísel je %1. Žádný přípustný tah nezíská součet větší než %2, takže %n tahy získají nejvýše %n × %2 = %3, a %3 je méně než %1.</numerusform>
            <numerusform>Součet zakroužkovaných čísel je %1. Žádný přípustný tah nezíská součet větší než %2, takže %n tahů získá nejvýše %n × %2 = %3, a %3 je méně než %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Here is an answer with %n move(s), so that is the fewest.</source>
        <translation>
            <numerusform>Toto řešení má %n tah, a to je tedy minimum.</numerusform>
            <numerusform>Toto řešení má %n tahy, a to je tedy minimum.</numerusform>
            <numerusform>Toto řešení má %n tahů, a to je tedy minimum.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the answer cannot have the move %1.</source>
        <translation>Řešení tedy nemůže obsahovat tah %1.</translation>
    </message>
    <message>
        <source>So if the answer has the move %2, it cannot have the move %1.</source>
        <translation>Obsahuje-li tedy řešení tah %2, nemůže obsahovat tah %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipReasons</name>
    <message>
        <source>Look at the dot at %1. Which squares have it as a corner?</source>
        <extracomment>A dot is a grid point where some move must have a corner. In these hints, a dot or a square is named by a letter on the board.</extracomment>
        <translation>Podívejte se na tečku %1. Které čtverce ji mají v&#xa0;rohu?</translation>
    </message>
    <message>
        <source>One move is left, so its corners are the four dots. Invert %1.</source>
        <translation>Zbývá jeden tah, takže jeho rohy jsou tyto čtyři tečky. Přebarvěte čtverec %1.</translation>
    </message>
    <message>
        <source>Only one such square uses the dot at %1. So invert %2.</source>
        <translation>Na tečce %1 má roh jen jeden takový čtverec. Přebarvěte tedy čtverec %2.</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, and %n dot(s) remain.</source>
        <translation>
            <numerusform>Nezbývá žádný tah, ale zůstává %n tečka.</numerusform>
            <numerusform>Nezbývá žádný tah, ale zůstávají %n tečky.</numerusform>
            <numerusform>Nezbývá žádný tah, ale zůstává %n teček.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 dots, and only %2 corners in the %n move(s) left.</source>
        <translation>
            <numerusform>Počet teček je %1, ale zbývá %n tah a počet rohů je tak jen %2.</numerusform>
            <numerusform>Počet teček je %1, ale zbývají %n tahy a počet rohů je tak jen %2.</numerusform>
            <numerusform>Počet teček je %1, ale zbývá %n tahů a počet rohů je tak jen %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %1 dots for %n move(s), a move needs %2 corners on dots, and the dot at %3 is on no such square.</source>
        <translation>
            <numerusform>Počet teček je %1 a zbývá %n tah. Každý tah proto musí mít na tečkách alespoň %2 ze svých rohů, ale tečka %3 není rohem žádného takového čtverce.</numerusform>
            <numerusform>Počet teček je %1 a zbývají %n tahy. Každý tah proto musí mít na tečkách alespoň %2 ze svých rohů, ale tečka %3 není rohem žádného takového čtverce.</numerusform>
            <numerusform>Počet teček je %1 a zbývá %n tahů. Každý tah proto musí mít na tečkách alespoň %2 ze svých rohů, ale tečka %3 není rohem žádného takového čtverce.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %n move(s) have %1 corners for %1 dots, so every move is a square with a dot on each corner.</source>
        <translation>
            <numerusform>Máte %n tah. Počet rohů i počet teček je %1, takže každý tah je čtverec s&#xa0;tečkou v&#xa0;každém rohu.</numerusform>
            <numerusform>Máte %n tahy. Počet rohů i počet teček je %1, takže každý tah je čtverec s&#xa0;tečkou v&#xa0;každém rohu.</numerusform>
            <numerusform>Máte %n tahů. Počet rohů i počet teček je %1, takže každý tah je čtverec s&#xa0;tečkou v&#xa0;každém rohu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %n move(s) have %1 corners for %2 dots.</source>
        <translation>
            <numerusform>Máte %n tah. Počet jeho rohů je %1 a počet teček %2.</numerusform>
            <numerusform>Máte %n tahy. Počet jejich rohů je %1 a počet teček %2.</numerusform>
            <numerusform>Máte %n tahů. Počet jejich rohů je %1 a počet teček %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The spare corners meet in pairs and vanish, so every move is a square with at least %n corner(s) on dots.</source>
        <translation>
            <numerusform>Přebytečné rohy se setkají po dvojicích a zmizí, takže každý tah je čtverec, který má na tečkách alespoň %n roh.</numerusform>
            <numerusform>Přebytečné rohy se setkají po dvojicích a zmizí, takže každý tah je čtverec, který má na tečkách alespoň %n rohy.</numerusform>
            <numerusform>Přebytečné rohy se setkají po dvojicích a zmizí, takže každý tah je čtverec, který má na tečkách alespoň %n rohů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n such square(s) use the dot at %1.</source>
        <translation>
            <numerusform>Na tečce %1 má roh jen %n takový čtverec.</numerusform>
            <numerusform>Na tečce %1 mají roh jen %n takové čtverce.</numerusform>
            <numerusform>Na tečce %1 má roh jen %n takových čtverců.</numerusform>
        </translation>
    </message>
    <message>
        <source>So invert %1.</source>
        <translation>Přebarvěte tedy čtverec %1.</translation>
    </message>
    <message>
        <source>Suppose you inverted %1.</source>
        <translation>Předpokládejme, že přebarvíte čtverec %1.</translation>
    </message>
    <message>
        <source>That would use up the spare corners, and leave the dot at %1 on no square of four dots.</source>
        <translation>Tím by se přebytečné rohy vyčerpaly a tečka %1 by nebyla rohem žádného čtverce se čtyřmi tečkami.</translation>
    </message>
    <message numerus="yes">
        <source>Each move after that would need %n corner(s) on dots, and the dot at %1 would be on no square with so many.</source>
        <translation>
            <numerusform>Každý další tah by musel mít na tečkách %n roh, ale tečka %1 by nebyla rohem žádného takového čtverce.</numerusform>
            <numerusform>Každý další tah by musel mít na tečkách %n rohy, ale tečka %1 by nebyla rohem žádného takového čtverce.</numerusform>
            <numerusform>Každý další tah by musel mít na tečkách %n rohů, ale tečka %1 by nebyla rohem žádného takového čtverce.</numerusform>
        </translation>
    </message>
    <message>
        <source>%2 is the dot at the top left of %1.</source>
        <extracomment>%1 is a cell, and %2 the letter that marks the dot.</extracomment>
        <translation>%2 je tečka v&#xa0;levém horním rohu pole %1.</translation>
    </message>
    <message>
        <source>%2 is the dot at the top right of %1.</source>
        <translation>%2 je tečka v&#xa0;pravém horním rohu pole %1.</translation>
    </message>
    <message>
        <source>%2 is the dot at the bottom left of %1.</source>
        <translation>%2 je tečka v&#xa0;levém dolním rohu pole %1.</translation>
    </message>
    <message>
        <source>%2 is the dot at the bottom right of %1.</source>
        <translation>%2 je tečka v&#xa0;pravém dolním rohu pole %1.</translation>
    </message>
    <message>
        <source>%2 is the cell %1.</source>
        <translation>%2 je pole %1.</translation>
    </message>
    <message>
        <source>%3 is the square from %1 to %2.</source>
        <translation>%3 je čtverec od %1 do %2.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipSearch</name>
    <message numerus="yes">
        <source>Ruling out %Ln move(s).</source>
        <translation>
            <numerusform>Vylučují se řešení na %Ln tah.</numerusform>
            <numerusform>Vylučují se řešení na %Ln tahy.</numerusform>
            <numerusform>Vylučují se řešení na %Ln tahů.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipWording</name>
    <message>
        <source>Working out par…</source>
        <extracomment>Par is the fewest steps that solve the puzzle.</extracomment>
        <translation>Počítá se minimum…</translation>
    </message>
    <message>
        <source>Par could not be worked out.</source>
        <translation>Minimum se nepodařilo určit.</translation>
    </message>
    <message>
        <source>Par is between %L1 and %L2.</source>
        <translation>Minimum je mezi %L1 a %L2.</translation>
    </message>
    <message>
        <source>Nothing to make</source>
        <translation>Není co vytvářet</translation>
    </message>
    <message>
        <source>The target is white. Paint one in Edit, or take the next puzzle.</source>
        <translation>Předloha je bílá. Nakreslete ji v&#xa0;režimu Úpravy, nebo přejděte na další hlavolam.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %Ln move(s)</source>
        <translation>
            <numerusform>Vyřešeno na %Ln tah</numerusform>
            <numerusform>Vyřešeno na %Ln tahy</numerusform>
            <numerusform>Vyřešeno na %Ln tahů</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par: it cannot be done in fewer.</source>
        <translation>To je minimum: na méně tahů to nejde.</translation>
    </message>
    <message numerus="yes">
        <source>Made in %Ln move(s)</source>
        <translation>
            <numerusform>Vytvořeno na %Ln tah</numerusform>
            <numerusform>Vytvořeno na %Ln tahy</numerusform>
            <numerusform>Vytvořeno na %Ln tahů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %Ln. To take a move back, drag out its square again.</source>
        <translation>
            <numerusform>Jde to na %Ln tah. Tah vezmete zpět tak, že jeho čtverec vyznačíte znovu.</numerusform>
            <numerusform>Jde to na %Ln tahy. Tah vezmete zpět tak, že jeho čtverec vyznačíte znovu.</numerusform>
            <numerusform>Jde to na %Ln tahů. Tah vezmete zpět tak, že jeho čtverec vyznačíte znovu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made</source>
        <translation>
            <numerusform>Proveden %Ln tah</numerusform>
            <numerusform>Provedeny %Ln tahy</numerusform>
            <numerusform>Provedeno %Ln tahů</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), proved fewest</source>
        <translation>
            <numerusform>%Ln tah, dokázané minimum</numerusform>
            <numerusform>%Ln tahy, dokázané minimum</numerusform>
            <numerusform>%Ln tahů, dokázané minimum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s); at least %L1 needed</source>
        <translation>
            <numerusform>%Ln tah; minimum je alespoň %L1</numerusform>
            <numerusform>%Ln tahy; minimum je alespoň %L1</numerusform>
            <numerusform>%Ln tahů; minimum je alespoň %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the best answer found so far.</source>
        <translation>Toto je zatím nejlepší nalezené řešení.</translation>
    </message>
    <message>
        <source>They make the picture. Solve looks for the fewest.</source>
        <translation>Tyto tahy obrázek vytvoří. Minimum hledá tlačítko Vyřešit.</translation>
    </message>
    <message numerus="yes">
        <source>These %Ln move(s) make the picture, but are not proved to be the fewest.</source>
        <translation>
            <numerusform>Toto řešení na %Ln tah obrázek vytvoří, ale není dokázáno, že je nejkratší.</numerusform>
            <numerusform>Toto řešení na %Ln tahy obrázek vytvoří, ale není dokázáno, že je nejkratší.</numerusform>
            <numerusform>Toto řešení na %Ln tahů obrázek vytvoří, ale není dokázáno, že je nejkratší.</numerusform>
        </translation>
    </message>
    <message>
        <source>Invert the %1×%1 square at row %2, column %3.</source>
        <translation>Přebarvěte čtverec %1×%1 v&#xa0;řádku %2 a sloupci %3.</translation>
    </message>
    <message>
        <source>After the %1×%1 square at row %2, column %3, the picture cannot be finished in par. Take it back.</source>
        <translation>Po přebarvení čtverce %1×%1 v&#xa0;řádku %2 a sloupci %3 už obrázek nelze dokončit nejmenším počtem tahů. Vezměte tah zpět.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), fewest by a file&apos;s word</source>
        <translation>
            <numerusform>%Ln tah, minimum podle souboru</numerusform>
            <numerusform>%Ln tahy, minimum podle souboru</numerusform>
            <numerusform>%Ln tahů, minimum podle souboru</numerusform>
        </translation>
    </message>
    <message>
        <source>They make the picture. Solve can confirm that fewer cannot.</source>
        <translation>Tyto tahy obrázek vytvoří. Že méně nestačí, může potvrdit tlačítko Vyřešit.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), not proved fewest</source>
        <translation>
            <numerusform>%Ln tah, minimum není dokázáno</numerusform>
            <numerusform>%Ln tahy, minimum není dokázáno</numerusform>
            <numerusform>%Ln tahů, minimum není dokázáno</numerusform>
        </translation>
    </message>
    <message>
        <source>Paint a picture</source>
        <translation>Nakreslete obrázek</translation>
    </message>
    <message>
        <source>Solve then finds the fewest moves that make it.</source>
        <translation>Tlačítko Vyřešit pak najde nejmenší počet tahů, které ho vytvoří.</translation>
    </message>
    <message>
        <source>How few moves can make this picture?</source>
        <translation>Na kolik nejméně tahů vznikne tento obrázek?</translation>
    </message>
    <message numerus="yes">
        <source>Par is %Ln move(s).</source>
        <extracomment>Par is the fewest steps that solve the puzzle.</extracomment>
        <translation>
            <numerusform>Minimum je %Ln tah.</numerusform>
            <numerusform>Minimum jsou %Ln tahy.</numerusform>
            <numerusform>Minimum je %Ln tahů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid starts with %Ln given move(s), which par does not count.</source>
        <translation>
            <numerusform>Mřížka začíná s&#xa0;%Ln zadaným tahem, který se do minima nepočítá.</numerusform>
            <numerusform>Mřížka začíná se zadanými tahy (%Ln), které se do minima nepočítají.</numerusform>
            <numerusform>Mřížka začíná se zadanými tahy (%Ln), které se do minima nepočítají.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There (is|are) %Ln dot(s) to go.</source>
        <extracomment>A dot is a grid point where some move must have a corner.</extracomment>
        <translation>
            <numerusform>Zbývá %Ln tečka.</numerusform>
            <numerusform>Zbývají %Ln tečky.</numerusform>
            <numerusform>Zbývá %Ln teček.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::Grade</name>
    <message>
        <source>Too large to grade</source>
        <translation>Na ohodnocení je příliš velký</translation>
    </message>
    <message>
        <source>The search did not end in time. You can still make it fair.</source>
        <translation>Hledání neskončilo včas. Přesto z&#xa0;něj můžete udělat férový hlavolam.</translation>
    </message>
    <message>
        <source>Nothing to play</source>
        <translation>Není co hrát</translation>
    </message>
    <message>
        <source>No step is left for a player.</source>
        <translation>Na hráče nezbývá žádný krok.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Žádné řešení</translation>
    </message>
    <message>
        <source>The search ruled out every way. Take something away.</source>
        <translation>Hledání vyloučilo všechny možnosti. Něco odeberte.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Více řešení</translation>
    </message>
    <message>
        <source>One solution, beyond the rules</source>
        <translation>Jediné řešení, ale pravidla nestačí</translation>
    </message>
    <message>
        <source>A player would have to guess.</source>
        <translation>Hráč by musel hádat.</translation>
    </message>
    <message>
        <source>One solution · %1</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Jediné řešení · %1</translation>
    </message>
    <message numerus="yes">
        <source>The rules reach it in %n step(s), with no guess.</source>
        <translation>
            <numerusform>Pravidla k&#xa0;němu vedou v&#xa0;%n kroku, bez hádání.</numerusform>
            <numerusform>Pravidla k&#xa0;němu vedou ve %n krocích, bez hádání.</numerusform>
            <numerusform>Pravidla k&#xa0;němu vedou v&#xa0;%n krocích, bez hádání.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule can choose between them. Here are two, with only the steps in which they differ.</source>
        <translation>Žádné pravidlo mezi nimi nerozhodne. Zde jsou dvě, a to jen kroky, v&#xa0;nichž se liší.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::HintWording</name>
    <message>
        <source>See what follows from the cross marked “!”.</source>
        <translation>Podívejte se, co plyne z&#xa0;křížku označeného „!“.</translation>
    </message>
    <message>
        <source>See what follows from the step marked “!”.</source>
        <translation>Podívejte se, co plyne z&#xa0;kroku označeného „!“.</translation>
    </message>
    <message>
        <source>Set your later steps aside, and see what follows from the one marked “!”.</source>
        <translation>Pozdější kroky nechte stranou a podívejte se, co plyne z&#xa0;kroku označeného „!“.</translation>
    </message>
    <message>
        <source>So that step is wrong. Take it back.</source>
        <translation>Ten krok je tedy chybný. Vezměte ho zpět.</translation>
    </message>
    <message>
        <source>So that cross is wrong. Rub it out.</source>
        <translation>Ten křížek je tedy chybný. Vygumujte ho.</translation>
    </message>
    <message>
        <source>No rule applies here, so this hint comes from the search. Look at row %1.</source>
        <translation>Žádné pravidlo se tu nedá použít, a tak tato rada pochází z&#xa0;hledání. Podívejte se na řádek %1.</translation>
    </message>
    <message>
        <source>No rule applies here, but the search found a way on.</source>
        <translation>Žádné pravidlo se tu nedá použít, ale hledání našlo cestu dál.</translation>
    </message>
    <message>
        <source>This hint is the best that the search found in time. Look at row %1.</source>
        <translation>Tato rada je to nejlepší, co hledání stihlo najít. Podívejte se na řádek %1.</translation>
    </message>
    <message>
        <source>That is the best step found in time, and is not proved best.</source>
        <translation>Je to nejlepší krok, který hledání stihlo najít, ale není dokázáno, že lepší neexistuje.</translation>
    </message>
    <message>
        <source>One of your steps is wrong. Look at row %1.</source>
        <translation>Jeden z&#xa0;vašich kroků je chybný. Podívejte se na řádek %1.</translation>
    </message>
    <message>
        <source>One of your pencil marks is wrong. Look at row %1.</source>
        <translation>Jedna z&#xa0;vašich poznámek tužkou je chybná. Podívejte se na řádek %1.</translation>
    </message>
    <message>
        <source>The cross at %1 rules out a square that you need. Rub it out.</source>
        <translation>Křížek na %1 vylučuje pole, které potřebujete. Vygumujte ho.</translation>
    </message>
    <message>
        <source>This position cannot reach the best result, but time ran out before the search could tell which step is to blame.</source>
        <translation>Z&#xa0;této pozice nelze dosáhnout nejlepšího výsledku, ale čas vypršel dřív, než hledání zjistilo, který krok je chybný.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Tento hlavolam nemá řešení.</translation>
    </message>
    <message>
        <source>You have finished.</source>
        <translation>Máte hotovo.</translation>
    </message>
    <message>
        <source>The search found no step in the time that a hint may take.</source>
        <translation>Hledání nenašlo žádný krok v&#xa0;čase vyhrazeném pro radu.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::Judgement</name>
    <message>
        <source>Right</source>
        <translation>Správně</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Špatně</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>Chybný formát</translation>
    </message>
    <message>
        <source>The output is not in the contest&apos;s form.</source>
        <translation>Výstup nemá tvar předepsaný soutěží.</translation>
    </message>
    <message>
        <source>Cannot judge</source>
        <translation>Nelze ohodnotit</translation>
    </message>
    <message numerus="yes">
        <source>The output has %n more fault(s) like it.</source>
        <translation>
            <numerusform>Výstup má ještě %n podobnou chybu.</numerusform>
            <numerusform>Výstup má ještě %n podobné chyby.</numerusform>
            <numerusform>Výstup má ještě %n podobných chyb.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Řádek %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1 is a list of squares.</extracomment>
        <translation>
            <numerusform>%1 a %n další</numerusform>
            <numerusform>%1 a %n další</numerusform>
            <numerusform>%1 a %n dalších</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::NameList</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 nebo %2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>gridwright::games::Namer</name>
    <message>
        <source>%2 is the square %1.</source>
        <extracomment>%2 is a letter on the board.</extracomment>
        <translation>%2 je pole %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::PieceSymmetry</name>
    <message>
        <source>No symmetry</source>
        <translation>Bez souměrnosti</translation>
    </message>
    <message>
        <source>Every symmetry</source>
        <translation>Všechny souměrnosti</translation>
    </message>
    <message>
        <source>Quarter-turn symmetry</source>
        <translation>Souměrnost otočením o 90°</translation>
    </message>
    <message>
        <source>Both diagonal mirrors</source>
        <translation>Souměrnost podle obou diagonál</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Souměrnost podle obou os</translation>
    </message>
    <message>
        <source>Half-turn symmetry</source>
        <translation>Středová souměrnost</translation>
    </message>
    <message>
        <source>Diagonal symmetry</source>
        <translation>Souměrnost podle diagonály</translation>
    </message>
    <message>
        <source>Mirror symmetry</source>
        <translation>Osová souměrnost</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensJudge</name>
    <message>
        <source>&quot;%1&quot; is off the board, which runs from 0:0 to %2:%3.</source>
        <translation>„%1“ je mimo šachovnici, která sahá od 0:0 do %2:%3.</translation>
    </message>
    <message>
        <source>Two queens stand on %1.</source>
        <translation>Na poli %1 stojí dvě dámy.</translation>
    </message>
    <message>
        <source>The program counted rows and columns from 1, but they start at 0.</source>
        <translation>Program čísloval řádky a sloupce od 1, ale mají se číslovat od 0.</translation>
    </message>
    <message>
        <source>The program printed each queen&apos;s column before her row, but the row comes first.</source>
        <translation>Program vypsal u&#xa0;každé dámy sloupec před řádkem, ale první má být řádek.</translation>
    </message>
    <message numerus="yes">
        <source>These queens leave %n square(s) uncovered: %1.</source>
        <translation>
            <numerusform>Tyto dámy nepokrývají %n pole: %1.</numerusform>
            <numerusform>Tyto dámy nepokrývají %n pole: %1.</numerusform>
            <numerusform>Tyto dámy nepokrývají %n polí: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This placement has %n queen(s), and %1 can do.</source>
        <translation>
            <numerusform>Toto rozestavení má %n dámu, ale stačí %1.</numerusform>
            <numerusform>Toto rozestavení má %n dámy, ale stačí %1.</numerusform>
            <numerusform>Toto rozestavení má %n dam, ale stačí %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an image of %1, which stands for its class.</source>
        <extracomment>An image is a placement after a turn or a mirror. %1 is a placement.</extracomment>
        <translation>Toto je obraz rozestavení %1, které zastupuje svou třídu.</translation>
    </message>
    <message>
        <source>The pinned square %1 has no queen.</source>
        <translation>Na připnutém poli %1 není dáma.</translation>
    </message>
    <message>
        <source>The forbidden square %1 has a queen.</source>
        <translation>Na zakázaném poli %1 stojí dáma.</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 attack each other.</source>
        <translation>Dámy na %1 a %2 se navzájem ohrožují.</translation>
    </message>
    <message>
        <source>This placement was given before.</source>
        <translation>Toto rozestavení už bylo uvedeno.</translation>
    </message>
    <message>
        <source>Each placement covers the board, but the search was stopped before it had found the whole list.</source>
        <translation>Každé rozestavení pokrývá šachovnici, ale hledání bylo zastaveno dřív, než našlo celý seznam.</translation>
    </message>
    <message>
        <source>The search was stopped, so missing placements were not looked for.</source>
        <translation>Hledání bylo zastaveno, a tak se chybějící rozestavení nehledala.</translation>
    </message>
    <message>
        <source>No placement satisfies the constraints.</source>
        <translation>Žádné rozestavení nesplňuje podmínky.</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %2 placements of %n queen(s).</source>
        <translation>
            <numerusform>Výstup obsahuje %1 z&#xa0;celkem %2 rozestavení %n dámy.</numerusform>
            <numerusform>Výstup obsahuje %1 z&#xa0;celkem %2 rozestavení %n dam.</numerusform>
            <numerusform>Výstup obsahuje %1 z&#xa0;celkem %2 rozestavení %n dam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every placement of %n queen(s) is there: %1 in all.</source>
        <translation>
            <numerusform>Jsou tu všechna rozestavení %n dámy: celkem %1.</numerusform>
            <numerusform>Jsou tu všechna rozestavení %n dam: celkem %1.</numerusform>
            <numerusform>Jsou tu všechna rozestavení %n dam: celkem %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The placement %1 is missing.</source>
        <translation>Chybí rozestavení %1.</translation>
    </message>
    <message>
        <source>Many placements are missing, such as %1.</source>
        <translation>Chybí mnoho rozestavení, například %1.</translation>
    </message>
    <message>
        <source>Past number %1 of the whole list, some placement is missing or is given twice.</source>
        <translation>Za položkou číslo %1 úplného seznamu některé rozestavení chybí, nebo je uvedeno dvakrát.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensLessons</name>
    <message>
        <source>Cover the board</source>
        <translation>Pokryjte šachovnici</translation>
    </message>
    <message>
        <source>A queen covers her own square and all that she sees along a row, column or diagonal. Click to place one queen that covers the whole board.</source>
        <translation>Dáma pokrývá své vlastní pole a všechna, která vidí po řádku, sloupci nebo diagonále. Kliknutím postavte jednu dámu, která pokryje celou šachovnici.</translation>
    </message>
    <message>
        <source>The only seat</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>Jediná možnost</translation>
    </message>
    <message>
        <source>Queens may stand only on the seats, and two must cover this board. Just one seat sees the top right corner, so start there.</source>
        <translation>Dámy smějí stát jen na vyznačených povolených polích a tuto šachovnici musí pokrýt dvě. Pravý horní roh lze pokrýt jen z&#xa0;jednoho povoleného pole, proto začněte tam.</translation>
    </message>
    <message>
        <source>None to spare</source>
        <translation>Žádná nazbyt</translation>
    </message>
    <message>
        <source>No seat sees both the top right corner and the square below it, so they use up your two queens. Right-click or right-drag to cross out the seat that sees neither, then find a square that only one seat sees.</source>
        <translation>Žádná dáma nepokryje zároveň pravý horní roh a pole pod ním, takže na ně potřebujete obě dámy. Pravým tlačítkem škrtněte povolené pole, ze kterého dáma nepokryje ani jedno z&#xa0;nich, a pak najděte pole, které lze pokrýt jen z&#xa0;jednoho místa.</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Daleko od sebe</translation>
    </message>
    <message>
        <source>No seat sees two of the ringed squares. Press Ring, click a square with a large dot, and press Ring again. These four use up your queens, so right-click to cross out the seats that see none of them.</source>
        <translation>Žádná dáma nepokryje dvě ze zakroužkovaných polí. Stiskněte Kroužek, klikněte na pole s&#xa0;velkou tečkou a stiskněte Kroužek znovu. Na tato čtyři pole potřebujete všechny dámy, proto pravým tlačítkem škrtněte povolená pole, ze kterých dáma nepokryje žádné z&#xa0;nich.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensProofWording</name>
    <message numerus="yes">
        <source>Why %n queen(s) cannot cover this board.</source>
        <translation>
            <numerusform>Proč %n dáma nemůže pokrýt tuto šachovnici.</numerusform>
            <numerusform>Proč %n dámy nemohou pokrýt tuto šachovnici.</numerusform>
            <numerusform>Proč %n dam nemůže pokrýt tuto šachovnici.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why no placement keeps to the constraints.</source>
        <translation>Proč žádné rozestavení nesplňuje podmínky.</translation>
    </message>
    <message>
        <source>A queen on %1 would collect %2.</source>
        <translation>Dáma na %1 by získala součet %2.</translation>
    </message>
    <message>
        <source>No further queen can stand on %1.</source>
        <translation>Na %1 nemůže stát žádná další dáma.</translation>
    </message>
    <message>
        <source>Queen on %1</source>
        <translation>Dáma na %1</translation>
    </message>
    <message>
        <source>Suppose a queen stands on %1.</source>
        <translation>Předpokládejme, že na %1 stojí dáma.</translation>
    </message>
    <message>
        <source>A queen collects the circled numbers on the squares that she covers. The small number on each open square is what she would collect there. To cover the board, the queens must collect them all.</source>
        <translation>Dáma získá zakroužkovaná čísla na polích, která pokrývá. Malé číslo na každém volném poli říká, kolik by tam získala. Aby dámy pokryly šachovnici, musí získat všechna.</translation>
    </message>
    <message>
        <source>Of the squares still open, only %1 covers %2. So a queen stands there.</source>
        <translation>Pole %2 může dáma pokrýt už jen z&#xa0;volného pole %1. Musí tedy stát tam.</translation>
    </message>
    <message>
        <source>The pinned queen on %1 is attacked, or stands on a forbidden square.</source>
        <translation>Připnutá dáma na %1 je ohrožená, nebo stojí na zakázaném poli.</translation>
    </message>
    <message>
        <source>The pinned queens alone are more than that.</source>
        <translation>Už samotných připnutých dam je více.</translation>
    </message>
    <message>
        <source>No queen is left, and %1 is not covered.</source>
        <translation>Nezbývá žádná dáma a pole %1 není pokryté.</translation>
    </message>
    <message>
        <source>No square that is still open covers %1.</source>
        <translation>Pole %1 nelze pokrýt z&#xa0;žádného volného pole.</translation>
    </message>
    <message numerus="yes">
        <source>No open square covers two of the %1 circled squares, so each needs a queen of its own. That takes %1, and only %n queen(s) can be placed.</source>
        <translation>
            <numerusform>Z&#xa0;žádného volného pole nelze pokrýt dvě zakroužkovaná pole, takže každé potřebuje vlastní dámu. Počet těchto polí je %1, ale postavit lze jen %n dámu.</numerusform>
            <numerusform>Z&#xa0;žádného volného pole nelze pokrýt dvě zakroužkovaná pole, takže každé potřebuje vlastní dámu. Počet těchto polí je %1, ale postavit lze jen %n dámy.</numerusform>
            <numerusform>Z&#xa0;žádného volného pole nelze pokrýt dvě zakroužkovaná pole, takže každé potřebuje vlastní dámu. Počet těchto polí je %1, ale postavit lze jen %n dam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens that cover the circled squares collect at least %1. A queen that collects less than %2 leaves too much for the rest, so no queen stands where it would.</source>
        <translation>Dámy, které pokryjí zakroužkovaná pole, získají součet alespoň %1. Dáma, která získá součet menší než %2, nechá na ostatní příliš mnoho, a proto žádná nestojí tam, kde by získala tak málo.</translation>
    </message>
    <message>
        <source>Suppose the board could be covered without a queen.</source>
        <translation>Předpokládejme, že šachovnici lze pokrýt bez jediné dámy.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose the board could be covered with %n queen(s).</source>
        <translation>
            <numerusform>Předpokládejme, že šachovnici lze pokrýt %n dámou.</numerusform>
            <numerusform>Předpokládejme, že šachovnici lze pokrýt %n dámami.</numerusform>
            <numerusform>Předpokládejme, že šachovnici lze pokrýt %n dámami.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose there were a placement. Every way to cover the board will come to a dead end.</source>
        <translation>Předpokládejme, že nějaké rozestavení existuje. Ukážeme, že každý pokus pokrýt šachovnici vede ke sporu.</translation>
    </message>
    <message>
        <source>Dots mark the uncovered squares. We call a square open while a queen may still stand on it. One that is ruled out gets a cross.</source>
        <translation>Tečky označují nepokrytá pole. Pole nazýváme volným, dokud na něm ještě smí stát dáma. Vyloučené pole dostane křížek.</translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. Even on the best open squares, the %n queen(s) left can collect only %2, and %2 is less than %1.</source>
        <translation>
            <numerusform>Součet zakroužkovaných čísel je %1. I na nejlepších volných polích získá %n zbývající dáma jen součet %2, a %2 je méně než %1.</numerusform>
            <numerusform>Součet zakroužkovaných čísel je %1. I na nejlepších volných polích získají %n zbývající dámy jen součet %2, a %2 je méně než %1.</numerusform>
            <numerusform>Součet zakroužkovaných čísel je %1. I na nejlepších volných polích získá %n zbývajících dam jen součet %2, a %2 je méně než %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One queen is left, and no open square covers more than %2 of the %1 circled square(s). %2 is less than %1.</source>
        <translation>
            <numerusform>Počet zakroužkovaných polí je %1. Zbývá jedna dáma a z&#xa0;žádného volného pole jich nepokryje více než %2. Přitom %2 je méně než %1.</numerusform>
            <numerusform>Počet zakroužkovaných polí je %1. Zbývá jedna dáma a z&#xa0;žádného volného pole jich nepokryje více než %2. Přitom %2 je méně než %1.</numerusform>
            <numerusform>Počet zakroužkovaných polí je %1. Zbývá jedna dáma a z&#xa0;žádného volného pole jich nepokryje více než %2. Přitom %2 je méně než %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled numbers add up to %1. One queen is left, and on no open square does it collect more than %2. %2 is less than %1.</source>
        <translation>Součet zakroužkovaných čísel je %1. Zbývá jedna dáma a na žádném volném poli nezíská součet větší než %2. Přitom %2 je méně než %1.</translation>
    </message>
    <message numerus="yes">
        <source>No open square covers more than %2 of the %1 circled squares. So the %n queen(s) left can cover at most %n × %2 = %3 of them, and %3 is less than %1.</source>
        <translation>
            <numerusform>Počet zakroužkovaných polí je %1 a z&#xa0;žádného volného pole jich dáma nepokryje více než %2. Proto %n zbývající dáma pokryje nejvýše %n × %2 = %3 z&#xa0;nich, a %3 je méně než %1.</numerusform>
            <numerusform>Počet zakroužkovaných polí je %1 a z&#xa0;žádného volného pole jich dáma nepokryje více než %2. Proto %n zbývající dámy pokryjí nejvýše %n × %2 = %3 z&#xa0;nich, a %3 je méně než %1.</numerusform>
            <numerusform>Počet zakroužkovaných polí je %1 a z&#xa0;žádného volného pole jich dáma nepokryje více než %2. Proto %n zbývajících dam pokryje nejvýše %n × %2 = %3 z&#xa0;nich, a %3 je méně než %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. A queen on an open square collects at most %2, so the %n queen(s) left can collect at most %n × %2 = %3, and %3 is less than %1.</source>
        <translation>
            <numerusform>Součet zakroužkovaných čísel je %1. Dáma na volném poli získá součet nejvýše %2, takže %n zbývající dáma získá nejvýše %n × %2 = %3, a %3 je méně než %1.</numerusform>
            <numerusform>Součet zakroužkovaných čísel je %1. Dáma na volném poli získá součet nejvýše %2, takže %n zbývající dámy získají nejvýše %n × %2 = %3, a %3 je méně než %1.</numerusform>
            <numerusform>Součet zakroužkovaných čísel je %1. Dáma na volném poli získá součet nejvýše %2, takže %n zbývajících dam získá nejvýše %n × %2 = %3, a %3 je méně než %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every way fails, so no placement keeps to the constraints.</source>
        <translation>Každý případ vede ke sporu, takže žádné rozestavení nesplňuje podmínky.</translation>
    </message>
    <message numerus="yes">
        <source>The supposition fails, whichever way it is tried. So the board needs at least %n queen(s).</source>
        <translation>
            <numerusform>Každý případ vede ke sporu. Šachovnice tedy vyžaduje alespoň %n dámu.</numerusform>
            <numerusform>Každý případ vede ke sporu. Šachovnice tedy vyžaduje alespoň %n dámy.</numerusform>
            <numerusform>Každý případ vede ke sporu. Šachovnice tedy vyžaduje alespoň %n dam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Here is an answer with %n queen(s), so that is the fewest.</source>
        <translation>
            <numerusform>Toto řešení má %n dámu, a to je tedy minimum.</numerusform>
            <numerusform>Toto řešení má %n dámy, a to je tedy minimum.</numerusform>
            <numerusform>Toto řešení má %n dam, a to je tedy minimum.</numerusform>
        </translation>
    </message>
    <message>
        <source>So no queen can stand on %1.</source>
        <translation>Na %1 tedy dáma stát nemůže.</translation>
    </message>
    <message>
        <source>So if a queen stands on %2, no other can stand on %1.</source>
        <translation>Stojí-li tedy dáma na %2, nemůže další stát na %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensReasons</name>
    <message>
        <source>Look along row %1 for a square that is hard to cover.</source>
        <translation>Hledejte v&#xa0;řádku %1 pole, které se těžko pokrývá.</translation>
    </message>
    <message>
        <source>Square %1 must be covered, and no other open seat sees it. So a queen goes on %1 itself.</source>
        <translation>Pole %1 musí být pokryto a z&#xa0;žádného jiného povoleného pole to už nejde. Dáma tedy patří přímo na %1.</translation>
    </message>
    <message>
        <source>Look at square %1. Which open seats see it?</source>
        <extracomment>A seat is a square on which a queen may stand. It is open until it is ruled out. %1 is a letter on the board.</extracomment>
        <translation>Podívejte se na pole %1. Ze kterých povolených polí ho dáma ještě může pokrýt?</translation>
    </message>
    <message>
        <source>Square %1 must be covered, and only one open seat sees it. So a queen goes on %2.</source>
        <translation>Pole %1 musí být pokryto a jde to už jen z&#xa0;jednoho povoleného pole. Dáma tedy patří na %2.</translation>
    </message>
    <message>
        <source>One queen is left. Look at the squares that are still uncovered.</source>
        <translation>Zbývá jedna dáma. Podívejte se na pole, která ještě nejsou pokrytá.</translation>
    </message>
    <message>
        <source>The last queen must cover all that is left, and only one open seat sees it all. So she goes on %1.</source>
        <translation>Poslední dáma musí pokrýt vše, co zbývá, a to jde už jen z&#xa0;jednoho povoleného pole. Patří tedy na %1.</translation>
    </message>
    <message>
        <source>Two queens are left. Could one queen cover both %1?</source>
        <extracomment>%1 is a list of letters on the board, as in &quot;A and B&quot;.</extracomment>
        <translation>Zbývají dvě dámy. Mohla by jedna dáma pokrýt zároveň pole %1?</translation>
    </message>
    <message numerus="yes">
        <source>You have %n queen(s) left. Could one queen cover two of %1?</source>
        <translation>
            <numerusform>Zbývá vám %n dáma. Mohla by jedna dáma pokrýt dvě z&#xa0;polí %1?</numerusform>
            <numerusform>Zbývají vám %n dámy. Mohla by jedna dáma pokrýt dvě z&#xa0;polí %1?</numerusform>
            <numerusform>Zbývá vám %n dam. Mohla by jedna dáma pokrýt dvě z&#xa0;polí %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>No open seat sees both %1, so each needs a queen of its own.</source>
        <translation>Žádná dáma už nemůže pokrýt zároveň pole %1, takže každé potřebuje vlastní dámu.</translation>
    </message>
    <message>
        <source>No open seat sees two of %1, so each needs a queen of its own.</source>
        <translation>Žádná dáma už nemůže pokrýt dvě z&#xa0;polí %1, takže každé potřebuje vlastní dámu.</translation>
    </message>
    <message>
        <source>That uses up your two queens, and leaves none for a seat that sees neither.</source>
        <translation>Na to potřebujete obě dámy, takže žádná nemůže stát tam, odkud nepokryje ani jedno z&#xa0;těchto polí.</translation>
    </message>
    <message numerus="yes">
        <source>That uses up your %n queen(s), and leaves none for a seat that sees none of them.</source>
        <translation>
            <numerusform>Na to potřebujete svou %n dámu, takže žádná nemůže stát tam, odkud nepokryje ani jedno z&#xa0;těchto polí.</numerusform>
            <numerusform>Na to potřebujete všechny %n dámy, takže žádná nemůže stát tam, odkud nepokryje ani jedno z&#xa0;těchto polí.</numerusform>
            <numerusform>Na to potřebujete všech %n dam, takže žádná nemůže stát tam, odkud nepokryje ani jedno z&#xa0;těchto polí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So cross out the seat(s) on %1.</source>
        <translation>
            <numerusform>Škrtněte tedy povolené pole %1.</numerusform>
            <numerusform>Škrtněte tedy povolená pole %1.</numerusform>
            <numerusform>Škrtněte tedy povolená pole %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>So cross out that seat.</source>
        <translation>Takové povolené pole tedy škrtněte.</translation>
    </message>
    <message numerus="yes">
        <source>So cross out all %n such seat(s).</source>
        <translation>
            <numerusform>Škrtněte tedy %n takové povolené pole.</numerusform>
            <numerusform>Škrtněte tedy všechna %n taková povolená pole.</numerusform>
            <numerusform>Škrtněte tedy všech %n takových povolených polí.</numerusform>
        </translation>
    </message>
    <message>
        <source>No queen may attack another, so an attacked seat is not open.</source>
        <translation>Dámy se nesmějí navzájem ohrožovat, takže na ohroženém poli už další dáma stát nemůže.</translation>
    </message>
    <message>
        <source>One queen is left, and no open seat sees all that is uncovered.</source>
        <translation>Zbývá jedna dáma a z&#xa0;žádného zbývajícího povoleného pole nepokryje všechna nepokrytá pole.</translation>
    </message>
    <message>
        <source>The queens on %1 attack each other.</source>
        <translation>Dámy na polích %1 se navzájem ohrožují.</translation>
    </message>
    <message>
        <source>No queen is left, and square %1 is still uncovered.</source>
        <translation>Nezbývá žádná dáma a pole %1 je stále nepokryté.</translation>
    </message>
    <message>
        <source>Square %1 must be covered, and no open seat sees it.</source>
        <translation>Pole %1 musí být pokryto, ale z&#xa0;žádného povoleného pole to už nejde.</translation>
    </message>
    <message numerus="yes">
        <source>No open seat sees two of %1, so they need more than the %n queen(s) left.</source>
        <translation>
            <numerusform>Žádná dáma už nemůže pokrýt dvě z&#xa0;polí %1, takže na ně nestačí %n zbývající dáma.</numerusform>
            <numerusform>Žádná dáma už nemůže pokrýt dvě z&#xa0;polí %1, takže na ně nestačí %n zbývající dámy.</numerusform>
            <numerusform>Žádná dáma už nemůže pokrýt dvě z&#xa0;polí %1, takže na ně nestačí %n zbývajících dam.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensSearch</name>
    <message numerus="yes">
        <source>Listing the placements of %n queen(s).</source>
        <translation>
            <numerusform>Vypisují se rozestavení %n dámy.</numerusform>
            <numerusform>Vypisují se rozestavení %n dam.</numerusform>
            <numerusform>Vypisují se rozestavení %n dam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ruling out %n queen(s).</source>
        <translation>
            <numerusform>Vylučují se rozestavení %n dámy.</numerusform>
            <numerusform>Vylučují se rozestavení %n dam.</numerusform>
            <numerusform>Vylučují se rozestavení %n dam.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier version began this, so it starts again.</source>
        <translation>Tuto část začala starší verze, a proto začíná znovu.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensWording</name>
    <message>
        <source>Working out the least…</source>
        <translation>Počítá se minimum…</translation>
    </message>
    <message>
        <source>The least is %1.</source>
        <translation>Minimum je %1.</translation>
    </message>
    <message>
        <source>The least is between %1 and %2.</source>
        <translation>Minimum je mezi %1 a %2.</translation>
    </message>
    <message>
        <source>The least is %1 or more.</source>
        <translation>Minimum je %1 nebo více.</translation>
    </message>
    <message>
        <source>The least could not be worked out.</source>
        <translation>Minimum se nepodařilo určit.</translation>
    </message>
    <message>
        <source>Two queens attack each other</source>
        <translation>Dvě dámy se ohrožují</translation>
    </message>
    <message>
        <source>They are at %1 and %2.</source>
        <translation>Stojí na %1 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) uncovered</source>
        <translation>
            <numerusform>%Ln nepokryté pole</numerusform>
            <numerusform>%Ln nepokrytá pole</numerusform>
            <numerusform>%Ln nepokrytých polí</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the best placement found so far.</source>
        <translation>Toto je zatím nejlepší nalezené rozestavení.</translation>
    </message>
    <message numerus="yes">
        <source>%1 placement(s) counted so far, of which the list has %2.</source>
        <translation>
            <numerusform>Zatím bylo napočítáno %1 rozestavení, z&#xa0;toho v&#xa0;seznamu: %2.</numerusform>
            <numerusform>Zatím byla napočítána %1 rozestavení, z&#xa0;toho v&#xa0;seznamu: %2.</numerusform>
            <numerusform>Zatím bylo napočítáno %1 rozestavení, z&#xa0;toho v&#xa0;seznamu: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 placement(s) seen so far. The list is not complete.</source>
        <translation>
            <numerusform>Zatím bylo nalezeno %1 rozestavení. Seznam není úplný.</numerusform>
            <numerusform>Zatím byla nalezena %1 rozestavení. Seznam není úplný.</numerusform>
            <numerusform>Zatím bylo nalezeno %1 rozestavení. Seznam není úplný.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is one placement.</source>
        <translation>Existuje jediné rozestavení.</translation>
    </message>
    <message numerus="yes">
        <source>%1 placements, in %2 symmetry class(es).</source>
        <extracomment>The plural form follows %2.</extracomment>
        <translation>
            <numerusform>Celkem %1 rozestavení, která tvoří %2 třídu souměrnosti.</numerusform>
            <numerusform>Celkem %1 rozestavení, která tvoří %2 třídy souměrnosti.</numerusform>
            <numerusform>Celkem %1 rozestavení, která tvoří %2 tříd souměrnosti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way to place %n was ruled out.</source>
        <extracomment>%n is a number of queens.</extracomment>
        <translation>
            <numerusform>Všechna rozestavení %n dámy byla vyloučena.</numerusform>
            <numerusform>Všechna rozestavení %n dam byla vyloučena.</numerusform>
            <numerusform>Všechna rozestavení %n dam byla vyloučena.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %1 are listed; Save Answer writes all.</source>
        <translation>
            <numerusform>V&#xa0;seznamu je první %1 rozestavení; všechna zapíše příkaz Uložit řešení.</numerusform>
            <numerusform>V&#xa0;seznamu jsou první %1 rozestavení; všechna zapíše příkaz Uložit řešení.</numerusform>
            <numerusform>V&#xa0;seznamu je prvních %1 rozestavení; všechna zapíše příkaz Uložit řešení.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each placement covers the board. Solve looks for the least.</source>
        <translation>Každé rozestavení pokrývá šachovnici. Minimum hledá tlačítko Vyřešit.</translation>
    </message>
    <message>
        <source>No placement exists</source>
        <translation>Žádné rozestavení neexistuje</translation>
    </message>
    <message>
        <source>The search proved that no queens can cover the board under these conditions.</source>
        <translation>Hledání dokázalo, že za těchto podmínek nelze šachovnici dámami pokrýt.</translation>
    </message>
    <message>
        <source>No placement found yet</source>
        <translation>Zatím žádné rozestavení</translation>
    </message>
    <message numerus="yes">
        <source>One would take at least %n queen(s).</source>
        <translation>
            <numerusform>Muselo by mít alespoň %n dámu.</numerusform>
            <numerusform>Muselo by mít alespoň %n dámy.</numerusform>
            <numerusform>Muselo by mít alespoň %n dam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s); at least %1 needed</source>
        <translation>
            <numerusform>%n dáma; minimum je alespoň %1</numerusform>
            <numerusform>%n dámy; minimum je alespoň %1</numerusform>
            <numerusform>%n dam; minimum je alespoň %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), proved least</source>
        <translation>
            <numerusform>%n dáma, dokázané minimum</numerusform>
            <numerusform>%n dámy, dokázané minimum</numerusform>
            <numerusform>%n dam, dokázané minimum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) to cover</source>
        <translation>
            <numerusform>%Ln pole k pokrytí</numerusform>
            <numerusform>%Ln pole k pokrytí</numerusform>
            <numerusform>%Ln polí k pokrytí</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve finds the least number of queens, and every way to place them.</source>
        <translation>Tlačítko Vyřešit najde nejmenší počet dam a všechna jejich rozestavení.</translation>
    </message>
    <message numerus="yes">
        <source>Covered with %n queen(s)</source>
        <translation>
            <numerusform>Pokryto %n dámou</numerusform>
            <numerusform>Pokryto %n dámami</numerusform>
            <numerusform>Pokryto %n dámami</numerusform>
        </translation>
    </message>
    <message>
        <source>No square is left. To see whether fewer can do it, clear the board and solve.</source>
        <translation>Nezbývá žádné pole. Chcete-li zjistit, zda stačí méně dam, vymažte šachovnici a nechte ji vyřešit.</translation>
    </message>
    <message numerus="yes">
        <source>Solve finds the fewest to add to the %n pinned queen(s).</source>
        <translation>
            <numerusform>Připnuta je %n dáma. Tlačítko Vyřešit najde, kolik nejméně jich je třeba přidat.</numerusform>
            <numerusform>Připnuty jsou %n dámy. Tlačítko Vyřešit najde, kolik nejméně jich je třeba přidat.</numerusform>
            <numerusform>Připnuto je %n dam. Tlačítko Vyřešit najde, kolik nejméně jich je třeba přidat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the conditions in Edit, or take the next puzzle.</source>
        <translation>Změňte podmínky v&#xa0;režimu Úpravy, nebo přejděte na další hlavolam.</translation>
    </message>
    <message>
        <source>Nothing to cover</source>
        <translation>Není co pokrývat</translation>
    </message>
    <message>
        <source>The pinned queens cover the board. Remove some in Edit, or take the next puzzle.</source>
        <translation>Připnuté dámy pokrývají šachovnici. Některé odeberte v&#xa0;režimu Úpravy, nebo přejděte na další hlavolam.</translation>
    </message>
    <message>
        <source>That is the least: fewer cannot do it.</source>
        <translation>To je minimum: méně dam nestačí.</translation>
    </message>
    <message>
        <source>Too many queens</source>
        <translation>Příliš mnoho dam</translation>
    </message>
    <message numerus="yes">
        <source>These %n cover the board, but %1 can do it.</source>
        <translation>
            <numerusform>Šachovnici pokrývá %n dáma, ale stačí %1.</numerusform>
            <numerusform>Šachovnici pokrývají %n dámy, ale stačí %1.</numerusform>
            <numerusform>Šachovnici pokrývá %n dam, ale stačí %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) placed.</source>
        <translation>
            <numerusform>Postavena %n dáma.</numerusform>
            <numerusform>Postaveny %n dámy.</numerusform>
            <numerusform>Postaveno %n dam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the %2 placement(s) were kept in the file.</source>
        <translation>
            <numerusform>Soubor uchoval jen %1 z&#xa0;celkem %2 rozestavení.</numerusform>
            <numerusform>Soubor uchoval jen %1 z&#xa0;celkem %2 rozestavení.</numerusform>
            <numerusform>Soubor uchoval jen %1 z&#xa0;celkem %2 rozestavení.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) are not proved to be the least, and the list is not complete.</source>
        <translation>
            <numerusform>Není dokázáno, že %n dáma je minimum, a seznam není úplný.</numerusform>
            <numerusform>Není dokázáno, že %n dámy jsou minimum, a seznam není úplný.</numerusform>
            <numerusform>Není dokázáno, že %n dam je minimum, a seznam není úplný.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list of %1 placement(s) is not proved to be complete.</source>
        <translation>
            <numerusform>Není dokázáno, že je seznam %1 rozestavení úplný.</numerusform>
            <numerusform>Není dokázáno, že je seznam %1 rozestavení úplný.</numerusform>
            <numerusform>Není dokázáno, že je seznam %1 rozestavení úplný.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place a queen at row %1, column %2.</source>
        <translation>Postavte dámu do řádku %1 a sloupce %2.</translation>
    </message>
    <message>
        <source>With the queen at %1, the board cannot be covered by the least number. Take it back.</source>
        <translation>Stojí-li dáma na %1, nelze šachovnici pokrýt nejmenším počtem dam. Odeberte ji.</translation>
    </message>
    <message numerus="yes">
        <source>By its word, the whole list has %1 placement(s). Solve can confirm that.</source>
        <translation>
            <numerusform>Podle něj má úplný seznam %1 rozestavení. Potvrdit to může tlačítko Vyřešit.</numerusform>
            <numerusform>Podle něj má úplný seznam %1 rozestavení. Potvrdit to může tlačítko Vyřešit.</numerusform>
            <numerusform>Podle něj má úplný seznam %1 rozestavení. Potvrdit to může tlačítko Vyřešit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), not proved least</source>
        <translation>
            <numerusform>%n dáma, minimum není dokázáno</numerusform>
            <numerusform>%n dámy, minimum není dokázáno</numerusform>
            <numerusform>%n dam, minimum není dokázáno</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), least by a file&apos;s word</source>
        <translation>
            <numerusform>%n dáma, minimum podle souboru</numerusform>
            <numerusform>%n dámy, minimum podle souboru</numerusform>
            <numerusform>%n dam, minimum podle souboru</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::TableText</name>
    <message>
        <source>%1×%2 has not had its turn.</source>
        <translation>Šachovnice %1×%2 ještě nepřišla na řadu.</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs from %3 to %n queen(s).</source>
        <translation>
            <numerusform>Šachovnice %1×%2 vyžaduje %3 až %n dámu.</numerusform>
            <numerusform>Šachovnice %1×%2 vyžaduje %3 až %n dámy.</numerusform>
            <numerusform>Šachovnice %1×%2 vyžaduje %3 až %n dam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs %n queen(s), but the larger %3×%4 needs only %5.</source>
        <translation>
            <numerusform>Šachovnice %1×%2 vyžaduje %n dámu, ale větší šachovnice %3×%4 jen %5.</numerusform>
            <numerusform>Šachovnice %1×%2 vyžaduje %n dámy, ale větší šachovnice %3×%4 jen %5.</numerusform>
            <numerusform>Šachovnice %1×%2 vyžaduje %n dam, ale větší šachovnice %3×%4 jen %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs %n queen(s), or %3 if they may attack.</source>
        <translation>
            <numerusform>Šachovnice %1×%2 vyžaduje %n dámu; smějí-li se dámy ohrožovat, stačí %3.</numerusform>
            <numerusform>Šachovnice %1×%2 vyžaduje %n dámy; smějí-li se dámy ohrožovat, stačí %3.</numerusform>
            <numerusform>Šachovnice %1×%2 vyžaduje %n dam; smějí-li se dámy ohrožovat, stačí %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs %n queen(s).</source>
        <translation>
            <numerusform>Šachovnice %1×%2 vyžaduje %n dámu.</numerusform>
            <numerusform>Šachovnice %1×%2 vyžaduje %n dámy.</numerusform>
            <numerusform>Šachovnice %1×%2 vyžaduje %n dam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each cell counts the least placements on a board of that many rows and columns.</source>
        <translation>Každá buňka udává počet minimálních rozestavení na šachovnici s&#xa0;daným počtem řádků a sloupců.</translation>
    </message>
    <message>
        <source>Each cell is the fewest queens that cover a board of that many rows and columns.</source>
        <translation>Každá buňka udává nejmenší počet dam, které pokryjí šachovnici s&#xa0;daným počtem řádků a sloupců.</translation>
    </message>
    <message>
        <source>No queen may attack another.</source>
        <translation>Dámy se nesmějí navzájem ohrožovat.</translation>
    </message>
    <message>
        <source>A star marks a board where fewer would do if they could attack.</source>
        <translation>Hvězdička označuje šachovnici, na které by stačilo méně dam, kdyby se směly ohrožovat.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsJudge</name>
    <message>
        <source>Panel %1 of the input has turrets that attack each other.</source>
        <translation>Na panelu %1 ve vstupu se věžičky navzájem ohrožují.</translation>
    </message>
    <message>
        <source>Panel %1 of the input has an empty row. The contest&apos;s are full.</source>
        <translation>Panel %1 ve vstupu má prázdný řádek. Soutěžní panely jsou plné.</translation>
    </message>
    <message numerus="yes">
        <source>All %1 images of %n panel(s) are right.</source>
        <translation>
            <numerusform>Všech %1 obrazů %n panelu je správně.</numerusform>
            <numerusform>Všech %1 obrazů %n panelů je správně.</numerusform>
            <numerusform>Všech %1 obrazů %n panelů je správně.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %2 image(s) right.</source>
        <translation>
            <numerusform>Výstup má správně %1 z&#xa0;celkem %2 obrazu.</numerusform>
            <numerusform>Výstup má správně %1 z&#xa0;celkem %2 obrazů.</numerusform>
            <numerusform>Výstup má správně %1 z&#xa0;celkem %2 obrazů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Image 1 is the panel as given.</source>
        <translation>Obraz 1 je zadaný panel.</translation>
    </message>
    <message>
        <source>Image 2 is the 90° turn.</source>
        <translation>Obraz 2 vznikne otočením o&#xa0;90°.</translation>
    </message>
    <message>
        <source>Image 3 is the 180° turn.</source>
        <translation>Obraz 3 vznikne otočením o&#xa0;180°.</translation>
    </message>
    <message>
        <source>Image 4 is the 270° turn.</source>
        <translation>Obraz 4 vznikne otočením o&#xa0;270°.</translation>
    </message>
    <message>
        <source>Image 5 is the vertical mirror.</source>
        <translation>Obraz 5 vznikne souměrností podle svislé osy.</translation>
    </message>
    <message>
        <source>Image 6 is the anti-diagonal mirror.</source>
        <translation>Obraz 6 vznikne souměrností podle vedlejší diagonály.</translation>
    </message>
    <message>
        <source>Image 7 is the horizontal mirror.</source>
        <translation>Obraz 7 vznikne souměrností podle vodorovné osy.</translation>
    </message>
    <message>
        <source>Image 8 is the diagonal mirror.</source>
        <translation>Obraz 8 vznikne souměrností podle hlavní diagonály.</translation>
    </message>
    <message>
        <source>In panel %1, image %3 stands where image %2 belongs.</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>U&#xa0;panelu %1 stojí obraz %3 na místě obrazu %2.</translation>
    </message>
    <message>
        <source>In panel %1, image %2 counts its columns from 1, not from 0.</source>
        <translation>U&#xa0;panelu %1 má obraz %2 sloupce číslované od 1, ne od 0.</translation>
    </message>
    <message>
        <source>In panel %1, image %2 has the column &quot;%4&quot;, outside 0 to %3.</source>
        <translation>U&#xa0;panelu %1 má obraz %2 sloupec „%4“, který je mimo rozsah 0 až %3.</translation>
    </message>
    <message numerus="yes">
        <source>In panel %1, image %2 has %n turret(s) out of place: %3.</source>
        <translation>
            <numerusform>U&#xa0;panelu %1 má obraz %2 na nesprávném místě %n věžičku: %3.</numerusform>
            <numerusform>U&#xa0;panelu %1 má obraz %2 na nesprávném místě %n věžičky: %3.</numerusform>
            <numerusform>U&#xa0;panelu %1 má obraz %2 na nesprávném místě %n věžiček: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The output ends in panel %1, before image %2.</source>
        <translation>Výstup končí u&#xa0;panelu %1, před obrazem %2.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsLessons</name>
    <message>
        <source>A turret in every row</source>
        <translation>V každém řádku věžička</translation>
    </message>
    <message>
        <source>Every row needs a turret, and no two may share a row, column or diagonal. Click to place the two that are missing.</source>
        <translation>V&#xa0;každém řádku musí stát věžička a žádné dvě nesmějí být ve stejném řádku, sloupci ani na stejné diagonále. Kliknutím postavte dvě, které chybějí.</translation>
    </message>
    <message>
        <source>The last free square</source>
        <translation>Poslední volné pole</translation>
    </message>
    <message>
        <source>A blocked square holds no turret, though beams pass over it. Find a row or column with one free square, fill it, and look again.</source>
        <translation>Na zablokovaném poli věžička stát nesmí, ale paprsky přes něj procházejí. Najděte řádek nebo sloupec s&#xa0;jediným volným polem, obsaďte ho a hledejte znovu.</translation>
    </message>
    <message>
        <source>Cross squares out</source>
        <translation>Škrtejte pole</translation>
    </message>
    <message>
        <source>The top row has two free squares, so no turret may attack both. Right-click or right-drag to cross out the squares that do, and see which row is left with one.</source>
        <translation>Horní řádek má dvě volná pole, takže žádná věžička nesmí ohrožovat obě. Pravým tlačítkem škrtněte pole, ze kterých by ohrožovala obě, a podívejte se, ve kterém řádku zbude jediné volné.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Slepá ulička</translation>
    </message>
    <message>
        <source>Press Suppose, put a turret on the leftmost square of the fourth row from the top, and add the one that it forces. A row is left with no free square, so take it all back and cross that square out.</source>
        <translation>Stiskněte Předpoklad, postavte věžičku na pole úplně vlevo ve čtvrtém řádku shora a přidejte tu, kterou vynutí. V&#xa0;jednom řádku nezbude volné pole, proto vezměte vše zpět a výchozí pole škrtněte.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsProofWording</name>
    <message>
        <source>Why this panel cannot be completed.</source>
        <translation>Proč tento panel nelze doplnit.</translation>
    </message>
    <message>
        <source>Turret on %1</source>
        <translation>Věžička na %1</translation>
    </message>
    <message>
        <source>Suppose a turret stands on %1.</source>
        <translation>Předpokládejme, že na %1 stojí věžička.</translation>
    </message>
    <message>
        <source>Suppose the panel could be completed. Then every row and every column gets a turret, on a square that no other turret attacks. The proof follows every way to do that to a dead end.</source>
        <translation>Předpokládejme, že panel lze doplnit. Pak v&#xa0;každém řádku i sloupci stojí věžička na poli, které žádná jiná neohrožuje. Ukážeme, že každý takový pokus vede ke sporu.</translation>
    </message>
    <message>
        <source>Row %1 has only one square left, so a turret stands on %2.</source>
        <translation>V&#xa0;řádku %1 zbývá jediné pole, takže věžička stojí na %2.</translation>
    </message>
    <message>
        <source>Column %1 has only one square left, so a turret stands on %2.</source>
        <translation>Ve sloupci %1 zbývá jediné pole, takže věžička stojí na %2.</translation>
    </message>
    <message>
        <source>The given turret on %1 is attacked by another.</source>
        <translation>Zadanou věžičku na %1 ohrožuje jiná.</translation>
    </message>
    <message>
        <source>Every way fails, so the panel cannot be completed.</source>
        <translation>Každý případ vede ke sporu, takže panel nelze doplnit.</translation>
    </message>
    <message>
        <source>Row %1 needs a turret, and has no square left.</source>
        <translation>V&#xa0;řádku %1 musí stát věžička, ale nezbývá pro ni žádné pole.</translation>
    </message>
    <message>
        <source>Column %1 needs a turret, and has no square left.</source>
        <translation>Ve sloupci %1 musí stát věžička, ale nezbývá pro ni žádné pole.</translation>
    </message>
    <message>
        <source>So no turret can stand on %1.</source>
        <translation>Na %1 tedy věžička stát nemůže.</translation>
    </message>
    <message>
        <source>So if a turret stands on %2, no other can stand on %1.</source>
        <translation>Stojí-li tedy věžička na %2, nemůže další stát na %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsReasons</name>
    <message>
        <source>Look at row %1.</source>
        <translation>Podívejte se na řádek %1.</translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation>Podívejte se na sloupec %1.</translation>
    </message>
    <message>
        <source>Row %1 needs a turret.</source>
        <translation>V&#xa0;řádku %1 musí stát věžička.</translation>
    </message>
    <message>
        <source>Column %1 needs a turret.</source>
        <translation>Ve sloupci %1 musí stát věžička.</translation>
    </message>
    <message>
        <source>Look at the free squares of row %1. Could one turret attack them all?</source>
        <translation>Podívejte se na volná pole řádku %1. Mohla by je jedna věžička ohrožovat všechna?</translation>
    </message>
    <message>
        <source>Look at the free squares of column %1. Could one turret attack them all?</source>
        <translation>Podívejte se na volná pole sloupce %1. Mohla by je jedna věžička ohrožovat všechna?</translation>
    </message>
    <message>
        <source>The turret of row %1 must go on %2.</source>
        <translation>Věžička v&#xa0;řádku %1 musí stát na poli %2.</translation>
    </message>
    <message>
        <source>The turret of column %1 must go on %2.</source>
        <translation>Věžička ve sloupci %1 musí stát na poli %2.</translation>
    </message>
    <message>
        <source>A turret on %1 would attack both.</source>
        <translation>Věžička na poli %1 by ohrožovala obě.</translation>
    </message>
    <message>
        <source>A turret on %1 would attack all three.</source>
        <translation>Věžička na poli %1 by ohrožovala všechna tři.</translation>
    </message>
    <message>
        <source>So cross out %1.</source>
        <translation>Škrtněte tedy pole %1.</translation>
    </message>
    <message numerus="yes">
        <source>So cross out those %n square(s).</source>
        <translation>
            <numerusform>Škrtněte tedy toto %n pole.</numerusform>
            <numerusform>Škrtněte tedy tato %n pole.</numerusform>
            <numerusform>Škrtněte tedy těchto %n polí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Imagine a turret on each free square of row %1 in turn. What would it force?</source>
        <translation>Představte si věžičku postupně na každém volném poli řádku %1. Co by vynutila?</translation>
    </message>
    <message>
        <source>Imagine a turret on each free square of column %1 in turn. What would it force?</source>
        <translation>Představte si věžičku postupně na každém volném poli sloupce %1. Co by vynutila?</translation>
    </message>
    <message>
        <source>Suppose a turret stood on %1.</source>
        <translation>Předpokládejme, že věžička stojí na poli %1.</translation>
    </message>
    <message>
        <source>Then the turret of row %1 could only go on %2.</source>
        <translation>Pak by věžička v&#xa0;řádku %1 mohla stát jen na poli %2.</translation>
    </message>
    <message>
        <source>Then the turret of column %1 could only go on %2.</source>
        <translation>Pak by věžička ve sloupci %1 mohla stát jen na poli %2.</translation>
    </message>
    <message>
        <source>That leaves row %1 no free square, so cross out %2.</source>
        <translation>Tím v&#xa0;řádku %1 nezbude volné pole, proto škrtněte pole %2.</translation>
    </message>
    <message>
        <source>That leaves column %1 no free square, so cross out %2.</source>
        <translation>Tím ve sloupci %1 nezbude volné pole, proto škrtněte pole %2.</translation>
    </message>
    <message>
        <source>The turrets on %1 see each other.</source>
        <translation>Věžičky na polích %1 se navzájem ohrožují.</translation>
    </message>
    <message>
        <source>Row %1 needs a turret, and has no free square.</source>
        <translation>V&#xa0;řádku %1 musí stát věžička, ale není v&#xa0;něm volné pole.</translation>
    </message>
    <message>
        <source>Column %1 needs a turret, and has no free square.</source>
        <translation>Ve sloupci %1 musí stát věžička, ale není v&#xa0;něm volné pole.</translation>
    </message>
    <message>
        <source>It has only one square, so the turret goes on %1.</source>
        <extracomment>In these eight, &quot;it&quot; is the row or column of the sentence before.</extracomment>
        <translation>Je v&#xa0;něm jediné pole, takže věžička patří na %1.</translation>
    </message>
    <message>
        <source>Its other squares are blocked, so the turret goes on %1.</source>
        <translation>Jeho ostatní pole jsou zablokovaná, takže věžička patří na %1.</translation>
    </message>
    <message>
        <source>Its other squares are attacked, so the turret goes on %1.</source>
        <translation>Jeho ostatní pole jsou ohrožená, takže věžička patří na %1.</translation>
    </message>
    <message>
        <source>Its other squares are blocked or attacked, so the turret goes on %1.</source>
        <translation>Jeho ostatní pole jsou zablokovaná nebo ohrožená, takže věžička patří na %1.</translation>
    </message>
    <message>
        <source>Its other squares are crossed out, so the turret goes on %1.</source>
        <translation>Jeho ostatní pole jsou škrtnutá, takže věžička patří na %1.</translation>
    </message>
    <message>
        <source>Its other squares are blocked or crossed out, so the turret goes on %1.</source>
        <translation>Jeho ostatní pole jsou zablokovaná nebo škrtnutá, takže věžička patří na %1.</translation>
    </message>
    <message>
        <source>Its other squares are attacked or crossed out, so the turret goes on %1.</source>
        <translation>Jeho ostatní pole jsou ohrožená nebo škrtnutá, takže věžička patří na %1.</translation>
    </message>
    <message>
        <source>Its other squares are blocked, attacked or crossed out, so the turret goes on %1.</source>
        <translation>Jeho ostatní pole jsou zablokovaná, ohrožená nebo škrtnutá, takže věžička patří na %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsWording</name>
    <message numerus="yes">
        <source>The panel has %Ln clash(es)</source>
        <translation>
            <numerusform>Panel má %Ln konflikt</numerusform>
            <numerusform>Panel má %Ln konflikty</numerusform>
            <numerusform>Panel má %Ln konfliktů</numerusform>
        </translation>
    </message>
    <message>
        <source>Move a turret off each beam.</source>
        <translation>Z&#xa0;každé dvojice spojené paprskem jednu věžičku přesuňte.</translation>
    </message>
    <message numerus="yes">
        <source>%n different image(s)</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>
            <numerusform>Jen %n obraz</numerusform>
            <numerusform>%n různé obrazy</numerusform>
            <numerusform>%n různých obrazů</numerusform>
        </translation>
    </message>
    <message>
        <source>The panel has no symmetry.</source>
        <translation>Panel není nijak souměrný.</translation>
    </message>
    <message>
        <source>The panel has half-turn symmetry.</source>
        <translation>Panel je středově souměrný.</translation>
    </message>
    <message>
        <source>The panel has quarter-turn symmetry.</source>
        <translation>Panel se otočením o&#xa0;90° nezmění.</translation>
    </message>
    <message>
        <source>The panel has every symmetry of a square.</source>
        <translation>Panel má všechny souměrnosti čtverce.</translation>
    </message>
    <message numerus="yes">
        <source>A full panel of %n turret(s)</source>
        <translation>
            <numerusform>Plný panel, %n věžička</numerusform>
            <numerusform>Plný panel, %n věžičky</numerusform>
            <numerusform>Plný panel, %n věžiček</numerusform>
        </translation>
    </message>
    <message>
        <source>No two see each other. Solve shows its eight rotations and mirrors.</source>
        <translation>Žádné dvě se neohrožují. Tlačítko Vyřešit ukáže osm obrazů panelu v&#xa0;otočeních a osových souměrnostech.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty row(s)</source>
        <translation>
            <numerusform>%n prázdný řádek</numerusform>
            <numerusform>%n prázdné řádky</numerusform>
            <numerusform>%n prázdných řádků</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve finds every way to complete the panel.</source>
        <translation>Tlačítko Vyřešit najde všechny způsoby, jak panel doplnit.</translation>
    </message>
    <message numerus="yes">
        <source>Solve finds every way to complete the panel around its %Ln blocked square(s).</source>
        <translation>
            <numerusform>Panel má %Ln zablokované pole. Tlačítko Vyřešit najde všechny způsoby, jak ho doplnit.</numerusform>
            <numerusform>Panel má %Ln zablokovaná pole. Tlačítko Vyřešit najde všechny způsoby, jak ho doplnit.</numerusform>
            <numerusform>Panel má %Ln zablokovaných polí. Tlačítko Vyřešit najde všechny způsoby, jak ho doplnit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to place</source>
        <translation>Není co stavět</translation>
    </message>
    <message>
        <source>Every row has its turret. Remove some in Edit, or take the next puzzle.</source>
        <translation>Každý řádek už má věžičku. Některé odeberte v&#xa0;režimu Úpravy, nebo přejděte na další hlavolam.</translation>
    </message>
    <message>
        <source>The panel cannot be completed</source>
        <translation>Panel nelze doplnit</translation>
    </message>
    <message>
        <source>Change it in Edit, or take the next puzzle.</source>
        <translation>Změňte ho v&#xa0;režimu Úpravy, nebo přejděte na další hlavolam.</translation>
    </message>
    <message>
        <source>Two turrets clash</source>
        <translation>Dvě věžičky se ohrožují</translation>
    </message>
    <message>
        <source>Panel complete</source>
        <translation>Panel je hotový</translation>
    </message>
    <message>
        <source>No two turrets see each other.</source>
        <translation>Žádné dvě věžičky se neohrožují.</translation>
    </message>
    <message numerus="yes">
        <source>%n turret(s) to place</source>
        <translation>
            <numerusform>Zbývá postavit %n věžičku</numerusform>
            <numerusform>Zbývá postavit %n věžičky</numerusform>
            <numerusform>Zbývá postavit %n věžiček</numerusform>
        </translation>
    </message>
    <message>
        <source>The search ruled out every way to fill the empty rows.</source>
        <translation>Hledání vyloučilo všechny způsoby, jak zaplnit prázdné řádky.</translation>
    </message>
    <message>
        <source>No completion found</source>
        <translation>Žádné doplnění nenalezeno</translation>
    </message>
    <message>
        <source>The search was stopped before it could tell.</source>
        <translation>Hledání bylo zastaveno dřív, než rozhodlo.</translation>
    </message>
    <message numerus="yes">
        <source>At least %1 completion(s)</source>
        <translation>
            <numerusform>Alespoň %1 doplnění</numerusform>
            <numerusform>Alespoň %1 doplnění</numerusform>
            <numerusform>Alespoň %1 doplnění</numerusform>
        </translation>
    </message>
    <message>
        <source>They have not all been counted.</source>
        <translation>Nejsou spočítána všechna.</translation>
    </message>
    <message numerus="yes">
        <source>They fall into %1 symmetry class(es).</source>
        <translation>
            <numerusform>Tvoří %1 třídu souměrnosti.</numerusform>
            <numerusform>Tvoří %1 třídy souměrnosti.</numerusform>
            <numerusform>Tvoří %1 tříd souměrnosti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %1 are listed.</source>
        <translation>
            <numerusform>V&#xa0;seznamu je první %1 doplnění.</numerusform>
            <numerusform>V&#xa0;seznamu jsou první %1 doplnění.</numerusform>
            <numerusform>V&#xa0;seznamu je prvních %1 doplnění.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search found every way to fill the empty rows.</source>
        <translation>Hledání našlo všechny způsoby, jak zaplnit prázdné řádky.</translation>
    </message>
    <message numerus="yes">
        <source>%1 completion(s)</source>
        <translation>
            <numerusform>%1 doplnění</numerusform>
            <numerusform>%1 doplnění</numerusform>
            <numerusform>%1 doplnění</numerusform>
        </translation>
    </message>
    <message>
        <source>Place a turret at row %1, column %2.</source>
        <translation>Postavte věžičku do řádku %1 a sloupce %2.</translation>
    </message>
    <message>
        <source>With the turret at %1, the panel cannot be completed. Take it back.</source>
        <translation>Stojí-li věžička na %1, nelze panel doplnit. Odeberte ji.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 share a column.</source>
        <translation>Věžičky v&#xa0;řádcích %1 a %2 jsou ve stejném sloupci.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 share a diagonal.</source>
        <translation>Věžičky v&#xa0;řádcích %1 a %2 jsou na stejné diagonále.</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Zadaný panel</translation>
    </message>
    <message>
        <source>90° clockwise</source>
        <translation>90° doprava</translation>
    </message>
    <message>
        <source>180°</source>
        <translation>180°</translation>
    </message>
    <message>
        <source>270° clockwise</source>
        <translation>270° doprava</translation>
    </message>
    <message>
        <source>Vertical mirror</source>
        <extracomment>The axis is vertical, so left and right change places.</extracomment>
        <translation>Svislá osa</translation>
    </message>
    <message>
        <source>Anti-diagonal mirror</source>
        <translation>Vedlejší diagonála</translation>
    </message>
    <message>
        <source>Horizontal mirror</source>
        <translation>Vodorovná osa</translation>
    </message>
    <message>
        <source>Diagonal mirror</source>
        <translation>Hlavní diagonála</translation>
    </message>
</context>
<context>
    <name>gridwright::games::proofs::Wording</name>
    <message>
        <source>Case %1: %2</source>
        <translation>Případ %1: %2</translation>
    </message>
    <message>
        <source>In case %1: %2</source>
        <translation>V&#xa0;případě %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n like it</source>
        <extracomment>%1 is a heading, as in &quot;Queen on 2:3&quot;.</extracomment>
        <translation>
            <numerusform>%1 (+%n obdobný)</numerusform>
            <numerusform>%1 (+%n obdobné)</numerusform>
            <numerusform>%1 (+%n obdobných)</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Myšlenka důkazu</translation>
    </message>
    <message>
        <source>How to count</source>
        <translation>Jak počítat</translation>
    </message>
    <message>
        <source>The boxed numbers</source>
        <translation>Čísla v rámečcích</translation>
    </message>
    <message>
        <source>The conclusion</source>
        <translation>Závěr</translation>
    </message>
    <message>
        <source>%1, forced</source>
        <extracomment>%1 is a heading, as in &quot;Queen on 2:3&quot;.</extracomment>
        <translation>%1, vynuceně</translation>
    </message>
    <message>
        <source>The poorest are ruled out</source>
        <extracomment>The poorest moves or squares are those that collect least.</extracomment>
        <translation>Vyloučení malých součtů</translation>
    </message>
    <message>
        <source>None of those</source>
        <translation>Nic z toho</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>Součet</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Spor</translation>
    </message>
    <message>
        <source>This position will come up later.</source>
        <translation>K této pozici dojdeme později.</translation>
    </message>
    <message>
        <source>That leaves the case with none of those.</source>
        <translation>Zbývá případ, kdy nezvolíme nic z&#xa0;toho.</translation>
    </message>
    <message>
        <source>The steps of case %1 rule that out.</source>
        <translation>Kroky případu %1 ukážou, že to vede ke sporu.</translation>
    </message>
    <message>
        <source>Turning or mirroring the board does the same for %1.</source>
        <translation>Ze souměrnosti plyne totéž pro %1.</translation>
    </message>
    <message>
        <source>Nothing is left to try.</source>
        <translation>Každý případ vede ke sporu.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::AnnotatedScene</name>
    <message>
        <source>at fault</source>
        <translation>chybné</translation>
    </message>
    <message>
        <source>the step that follows</source>
        <translation>krok, který z toho plyne</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>vyloučené</translation>
    </message>
    <message>
        <source>supposed step</source>
        <translation>předpokládaný krok</translation>
    </message>
    <message>
        <source>supposed mark</source>
        <translation>předpokládaná značka</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>zakroužkované</translation>
    </message>
    <message>
        <source>a corner is ringed</source>
        <translation>roh je zakroužkovaný</translation>
    </message>
    <message>
        <source>on a highlighted line</source>
        <translation>na zvýrazněné linii</translation>
    </message>
    <message>
        <source>on a line of sight</source>
        <translation>na linii výhledu</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::AnswersModel</name>
    <message>
        <source>No. %1: %2</source>
        <translation>Č. %1: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::AnswersView</name>
    <message>
        <source>Position in the list</source>
        <translation>Pozice v seznamu</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Zavřít</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::BoardView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Řádek %1, sloupec %2: %3</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Hrací plocha</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::BookletFiles</name>
    <message>
        <source>PNG image</source>
        <translation>Obrázek PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Kresba SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Dokument PDF</translation>
    </message>
    <message>
        <source>TikZ for LaTeX</source>
        <translation>TikZ pro LaTeX</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animace GIF</translation>
    </message>
    <message>
        <source>the printer did not take the job</source>
        <translation>tiskárna úlohu nepřijala</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::CaseOutline</name>
    <message>
        <source>Cases</source>
        <translation>Případy</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ClassPage</name>
    <message>
        <source>Right</source>
        <extracomment>The heading of the column that counts a pupil&apos;s right answers.</extracomment>
        <translation>Správně</translation>
    </message>
    <message>
        <source>Check a class</source>
        <translation>Kontrola třídy</translation>
    </message>
    <message>
        <source>The tests</source>
        <translation>Testy</translation>
    </message>
    <message>
        <source>Folder of the Tests</source>
        <translation>Složka s testy</translation>
    </message>
    <message>
        <source>The outputs</source>
        <translation>Výstupy</translation>
    </message>
    <message>
        <source>Folder of the Outputs</source>
        <translation>Složka s výstupy</translation>
    </message>
    <message>
        <source>Copy it for a spreadsheet</source>
        <translation>Zkopírovat pro tabulkový procesor</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Tabulka je zkopírovaná</translation>
    </message>
    <message>
        <source>Copied the table, which lacks some pupils. %1</source>
        <translation>Tabulka je zkopírovaná, ale někteří žáci v&#xa0;ní chybějí. %1</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Zkontrolovat</translation>
    </message>
    <message>
        <source>Read the folders again</source>
        <translation>Znovu načíst složky</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>hodnoceni</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabulka CSV</translation>
    </message>
    <message>
        <source>Outputs, pupils by tests</source>
        <translation>Výstupy podle žáků a testů</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Probíhá kontrola…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Probíhá kontrola: %1…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Zvolit…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the %n test(s) came out right.</source>
        <translation>
            <numerusform>Správně vyřešené testy: %1/%n.</numerusform>
            <numerusform>Správně vyřešené testy: %1/%n.</numerusform>
            <numerusform>Správně vyřešené testy: %1/%n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pupil(s) got every test right.</source>
        <translation>
            <numerusform>Žáci, kteří mají správně všechny testy: %1/%n.</numerusform>
            <numerusform>Žáci, kteří mají správně všechny testy: %1/%n.</numerusform>
            <numerusform>Žáci, kteří mají správně všechny testy: %1/%n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Kopírovat tabulku</translation>
    </message>
    <message>
        <source>Files that were not used</source>
        <translation>Nepoužité soubory</translation>
    </message>
    <message>
        <source>Choose a folder of tests, and a folder of outputs.

Each output is named after its test, as 01.out is for 01.in.
The rest of its name, or its folder, names the pupil.</source>
        <translation>Zvolte složku s&#xa0;testy a složku s&#xa0;výstupy.

Každý výstup se jmenuje podle svého testu: 01.out patří k&#xa0;01.in.
Žáka určuje zbytek názvu souboru nebo jeho složka.</translation>
    </message>
    <message>
        <source>Click one to see why.</source>
        <translation>Kliknutím na značku zjistíte důvod.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) (is|are) not used. An output&apos;s name must hold that of just one test, as 01.out does.</source>
        <translation>
            <numerusform>Nebyl použit %n soubor nebo složka. Název výstupu musí obsahovat název právě jednoho testu, například 01.out.</numerusform>
            <numerusform>Nebyly použity %n soubory nebo složky. Název výstupu musí obsahovat název právě jednoho testu, například 01.out.</numerusform>
            <numerusform>Nebylo použito %n souborů nebo složek. Název výstupu musí obsahovat název právě jednoho testu, například 01.out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ClosestPage</name>
    <message>
        <source>The puzzle as it is given.</source>
        <translation>Hlavolam, jak je zadán.</translation>
    </message>
    <message>
        <source>Placement %1 of %2 covers the board</source>
        <translation>Rozestavení %1/%2 pokrývá šachovnici</translation>
    </message>
    <message>
        <source>Placement %1 of %2 leaves %3</source>
        <translation>Rozestavení %1/%2 nepokrývá pole %3</translation>
    </message>
    <message>
        <source>Try it with fewer</source>
        <translation>Zkusit méně dam</translation>
    </message>
    <message>
        <source>Closest placements</source>
        <translation>Nejlepší rozestavení</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Počet dam</translation>
    </message>
    <message>
        <source>No placement</source>
        <translation>Žádné rozestavení</translation>
    </message>
    <message numerus="yes">
        <source>The constraints allow none of exactly %n queen(s).</source>
        <translation>
            <numerusform>Podmínky nedovolují žádné rozestavení přesně %n dámy.</numerusform>
            <numerusform>Podmínky nedovolují žádné rozestavení přesně %n dam.</numerusform>
            <numerusform>Podmínky nedovolují žádné rozestavení přesně %n dam.</numerusform>
        </translation>
    </message>
    <message>
        <source>No placement found</source>
        <translation>Žádné rozestavení nenalezeno</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Hledání bylo zastaveno.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Hledá se…</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Zastavíte klávesou Esc.</translation>
    </message>
    <message>
        <source>No square is left</source>
        <translation>Nezbývá žádné pole</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left</source>
        <translation>
            <numerusform>Zbývá %n pole</numerusform>
            <numerusform>Zbývají %n pole</numerusform>
            <numerusform>Zbývá %n polí</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting the ways. Esc stops.</source>
        <translation>Počítají se způsoby. Zastavíte klávesou Esc.</translation>
    </message>
    <message>
        <source>The best so far. Still searching; Esc stops.</source>
        <translation>Zatím nejlepší. Hledání pokračuje; zastavíte ho klávesou Esc.</translation>
    </message>
    <message numerus="yes">
        <source>These queens cover the board, in %1 way(s).</source>
        <translation>
            <numerusform>Tyto dámy pokryjí šachovnici %1 způsobem.</numerusform>
            <numerusform>Tyto dámy pokryjí šachovnici %1 způsoby.</numerusform>
            <numerusform>Tyto dámy pokryjí šachovnici %1 způsoby.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No placement comes closer. It can be done in %1 way(s).</source>
        <translation>
            <numerusform>Žádné rozestavení nepokryje více polí. Lze toho dosáhnout %1 způsobem.</numerusform>
            <numerusform>Žádné rozestavení nepokryje více polí. Lze toho dosáhnout %1 způsoby.</numerusform>
            <numerusform>Žádné rozestavení nepokryje více polí. Lze toho dosáhnout %1 způsoby.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These queens cover the board, in at least %1 way(s).</source>
        <translation>
            <numerusform>Tyto dámy pokryjí šachovnici alespoň %1 způsobem.</numerusform>
            <numerusform>Tyto dámy pokryjí šachovnici alespoň %1 způsoby.</numerusform>
            <numerusform>Tyto dámy pokryjí šachovnici alespoň %1 způsoby.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best found before the search stopped, in %1 way(s) so far. It is not proved that none comes closer.</source>
        <translation>
            <numerusform>Nejlepší výsledek před zastavením hledání, dosažený zatím %1 způsobem. Není dokázáno, že nelze pokrýt více polí.</numerusform>
            <numerusform>Nejlepší výsledek před zastavením hledání, dosažený zatím %1 způsoby. Není dokázáno, že nelze pokrýt více polí.</numerusform>
            <numerusform>Nejlepší výsledek před zastavením hledání, dosažený zatím %1 způsoby. Není dokázáno, že nelze pokrýt více polí.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list has one of each symmetry class.</source>
        <translation>Seznam má jedno z&#xa0;každé třídy souměrnosti.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of them are listed.</source>
        <translation>
            <numerusform>V&#xa0;seznamu je jen %Ln z&#xa0;nich.</numerusform>
            <numerusform>V&#xa0;seznamu jsou jen %Ln z&#xa0;nich.</numerusform>
            <numerusform>V&#xa0;seznamu je jen %Ln z&#xa0;nich.</numerusform>
        </translation>
    </message>
    <message>
        <source>closest</source>
        <translation>nejlepsi</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Rozestavení</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Coach</name>
    <message>
        <source>Restart</source>
        <translation>Od začátku</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Kroužek</translation>
    </message>
    <message>
        <source>Suppose</source>
        <translation>Předpoklad</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Ponechat</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Vzít zpět</translation>
    </message>
    <message>
        <source>Follow Hint</source>
        <translation>Krok podle rady</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Přemýšlím…</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::CoachPanel</name>
    <message>
        <source>Pause the game</source>
        <translation>Pozastavit hru</translation>
    </message>
    <message>
        <source>Pause or resume (P)</source>
        <translation>Pozastavit nebo pokračovat (P)</translation>
    </message>
    <message>
        <source>The sentence before</source>
        <translation>Předchozí věta</translation>
    </message>
    <message>
        <source>The sentence before (B)</source>
        <translation>Předchozí věta (B)</translation>
    </message>
    <message>
        <source>The ID %1 gives the same puzzle on any computer</source>
        <translation>ID %1 dá na každém počítači stejný hlavolam</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::CompletionTimeline</name>
    <message>
        <source>The panel as it is given.</source>
        <translation>Panel, jak je zadán.</translation>
    </message>
    <message>
        <source>Turret %1 of %2 goes to row %3, column %4.</source>
        <translation>Věžička %1/%2 přijde do řádku %3 a sloupce %4.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ComposePage</name>
    <message>
        <source>Turns and mirrors</source>
        <translation>Otočení a souměrnosti</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Take one back</source>
        <translation>Jeden zpět</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Začít znovu</translation>
    </message>
    <message>
        <source>90°</source>
        <translation>90°</translation>
    </message>
    <message>
        <source>180°</source>
        <translation>180°</translation>
    </message>
    <message>
        <source>270°</source>
        <translation>270°</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Svislá</translation>
    </message>
    <message>
        <source>Anti-diagonal</source>
        <translation>Vedlejší diag.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Vodorovná</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Hlavní diag.</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Otočit po směru hodin</translation>
    </message>
    <message>
        <source>Mirror in an axis</source>
        <translation>Osa souměrnosti</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Composition</name>
    <message>
        <source>In one move: ____________________</source>
        <translation>Jedním tahem: ____________________</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Výsledek</translation>
    </message>
    <message>
        <source>Turn by 90° clockwise.</source>
        <translation>Otočte o 90° po směru hodin.</translation>
    </message>
    <message>
        <source>Turn by 180°.</source>
        <translation>Otočte o 180°.</translation>
    </message>
    <message>
        <source>Turn by 270° clockwise.</source>
        <translation>Otočte o 270° po směru hodin.</translation>
    </message>
    <message>
        <source>Mirror in the vertical axis.</source>
        <translation>Zobrazte souměrně podle svislé osy.</translation>
    </message>
    <message>
        <source>Mirror in the anti-diagonal.</source>
        <translation>Zobrazte souměrně podle vedlejší diagonály.</translation>
    </message>
    <message>
        <source>Mirror in the horizontal axis.</source>
        <translation>Zobrazte souměrně podle vodorovné osy.</translation>
    </message>
    <message>
        <source>Mirror in the diagonal.</source>
        <translation>Zobrazte souměrně podle hlavní diagonály.</translation>
    </message>
    <message>
        <source>Together they leave the panel as it was given.</source>
        <translation>Dohromady nechají panel tak, jak byl zadán.</translation>
    </message>
    <message>
        <source>Together they equal the 90° turn.</source>
        <translation>Dohromady dávají otočení o&#xa0;90°.</translation>
    </message>
    <message>
        <source>Together they equal the 180° turn.</source>
        <translation>Dohromady dávají otočení o&#xa0;180°.</translation>
    </message>
    <message>
        <source>Together they equal the 270° turn.</source>
        <translation>Dohromady dávají otočení o&#xa0;270°.</translation>
    </message>
    <message>
        <source>Together they equal the vertical mirror.</source>
        <translation>Dohromady dávají souměrnost podle svislé osy.</translation>
    </message>
    <message>
        <source>Together they equal the anti-diagonal mirror.</source>
        <translation>Dohromady dávají souměrnost podle vedlejší diagonály.</translation>
    </message>
    <message>
        <source>Together they equal the horizontal mirror.</source>
        <translation>Dohromady dávají souměrnost podle vodorovné osy.</translation>
    </message>
    <message>
        <source>Together they equal the diagonal mirror.</source>
        <translation>Dohromady dávají souměrnost podle hlavní diagonály.</translation>
    </message>
    <message>
        <source>Turns and mirrors</source>
        <translation>Otočení a osové souměrnosti</translation>
    </message>
    <message>
        <source>Make the moves in order, each from where the last one left the panel. Draw the result, with its corner mark, and name the one turn or mirror that does the same. The diagonal runs from the top left corner, and the anti-diagonal from the top right.</source>
        <translation>Proveďte tahy popořadě; každý navazuje na výsledek předchozího. Nakreslete výsledek i se značkou v&#xa0;rohu a určete, kterým jediným otočením nebo osovou souměrností lze tahy nahradit. Hlavní diagonála vede z&#xa0;levého horního rohu, vedlejší z&#xa0;pravého horního.</translation>
    </message>
    <message>
        <source>Choose a turn or a mirror, and then another. Watch the mark in the corner.</source>
        <translation>Zvolte otočení nebo osovou souměrnost a potom další. Sledujte značku v&#xa0;rohu.</translation>
    </message>
    <message>
        <source>The panel as it is given.</source>
        <translation>Panel, jak je zadán.</translation>
    </message>
    <message>
        <source>Move %1 of %2. %3</source>
        <translation>Tah %1/%2. %3</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Decks</name>
    <message>
        <source>Changes not saved</source>
        <translation>Neuložené změny</translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation>Zatím nevyřešeno</translation>
    </message>
    <message>
        <source>Search stopped</source>
        <translation>Hledání zastaveno</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Prohledáno</translation>
    </message>
    <message numerus="yes">
        <source>Playing, %1, %n hint(s)</source>
        <translation>
            <numerusform>Ve hře, %1, %n rada</numerusform>
            <numerusform>Ve hře, %1, %n rady</numerusform>
            <numerusform>Ve hře, %1, %n rad</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing, %1</source>
        <translation>Ve hře, %1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %1, %n hint(s)</source>
        <translation>
            <numerusform>Výhra za %1, %n rada</numerusform>
            <numerusform>Výhra za %1, %n rady</numerusform>
            <numerusform>Výhra za %1, %n rad</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Výhra za %1</translation>
    </message>
    <message>
        <source>%1 %2×%3</source>
        <translation>%1 %2×%3</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Vyřešeno</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevření</translation>
    </message>
    <message>
        <source>Each puzzle that you paint, make, play or search is kept here.</source>
        <translation>Zde zůstává každý hlavolam, který kreslíte, tvoříte, hrajete nebo necháte řešit.</translation>
    </message>
    <message>
        <source>You have solved another of this day</source>
        <translation>Z&#xa0;tohoto dne máte vyřešený jiný</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s).</source>
        <translation>
            <numerusform>Vaše série trvá %n den.</numerusform>
            <numerusform>Vaše série trvá %n dny.</numerusform>
            <numerusform>Vaše série trvá %n dní.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve any daily to start a streak.</source>
        <translation>Vyřešte kterýkoli denní hlavolam a začněte sérii.</translation>
    </message>
    <message numerus="yes">
        <source>You have made %1 of the %n picture(s).</source>
        <translation>
            <numerusform>Hotové obrázky: %1/%n.</numerusform>
            <numerusform>Hotové obrázky: %1/%n.</numerusform>
            <numerusform>Hotové obrázky: %1/%n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each lesson is a tiny puzzle that teaches one idea.</source>
        <translation>Každá lekce je malý hlavolam, který učí jednu myšlenku.</translation>
    </message>
    <message>
        <source>Open an example to solve it, or to start a puzzle of your own.</source>
        <translation>Otevřete příklad a vyřešte ho, nebo z&#xa0;něj udělejte vlastní hlavolam.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) solved</source>
        <translation>
            <numerusform>%Ln vyřešený hlavolam</numerusform>
            <numerusform>%Ln vyřešené hlavolamy</numerusform>
            <numerusform>%Ln vyřešených hlavolamů</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>Nejlepší čas %1</translation>
    </message>
    <message>
        <source>Each puzzle counts once, unless you saw its solution first. A best time is one with no hints. The record stays on this computer.</source>
        <translation>Každý hlavolam se počítá jednou, pokud jste předtím neviděli jeho řešení. Nejlepší čas platí jen pro hry bez rad. Výsledky zůstávají v&#xa0;tomto počítači.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Bez názvu</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ExportDialog</name>
    <message>
        <source>Print</source>
        <translation>Tisk</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>&amp;Obrázek</translation>
    </message>
    <message>
        <source>The board as it is now</source>
        <translation>Hrací plocha, jak vypadá teď</translation>
    </message>
    <message>
        <source>&amp;All steps</source>
        <translation>&amp;Všechny kroky</translation>
    </message>
    <message>
        <source>Every step of the answer, reasons or proof that is playing</source>
        <translation>Každý krok řešení, zdůvodnění nebo důkazu, který se přehrává</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>Pra&amp;covní list</translation>
    </message>
    <message>
        <source>Puzzles to solve on paper, with an answer key</source>
        <translation>Hlavolamy k&#xa0;řešení na papíře, s&#xa0;klíčem</translation>
    </message>
    <message>
        <source>A&amp;nimation</source>
        <translation>&amp;Animace</translation>
    </message>
    <message>
        <source>The playback as a GIF that loops</source>
        <translation>Přehrávání jako GIF ve smyčce</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Možnosti</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Nadpis</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Tisk…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportovat…</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Hlavolamy</translation>
    </message>
    <message>
        <source>New ones</source>
        <translation>Nové</translation>
    </message>
    <message>
        <source>The open one</source>
        <translation>Právě otevřený</translation>
    </message>
    <message>
        <source>Nu&amp;mber</source>
        <translation>Poč&amp;et</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ve&amp;likost</translation>
    </message>
    <message>
        <source>Le&amp;vel</source>
        <translation>Ú&amp;roveň</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Formát</translation>
    </message>
    <message>
        <source>Pape&amp;r</source>
        <translation>&amp;Papír</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The size of paper.</extracomment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Wi&amp;dth</source>
        <translation>Šíř&amp;ka</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>Klíč &amp;s řešením</translation>
    </message>
    <message>
        <source>&amp;Black and white</source>
        <translation>Černo&amp;bíle</translation>
    </message>
    <message>
        <source>Row and column &amp;labels</source>
        <translation>Pop&amp;isky řádků a sloupců</translation>
    </message>
    <message>
        <source>Title and &amp;caption</source>
        <translation>Na&amp;dpis a popisek</translation>
    </message>
    <message>
        <source>Ra&amp;ys from the pieces</source>
        <translation>Paprsky &amp;z figur</translation>
    </message>
    <message>
        <source>Type the code at the foot of a worksheet, to make it again</source>
        <translation>Zadejte kód z&#xa0;patičky pracovního listu, chcete-li ho vytvořit znovu</translation>
    </message>
    <message>
        <source>Cod&amp;e</source>
        <translation>Kó&amp;d</translation>
    </message>
    <message>
        <source>This code belongs to the %1 tab.</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Tento kód patří na kartu %1.</translation>
    </message>
    <message>
        <source>This is not the code of a worksheet, such as %1.</source>
        <translation>Toto není kód pracovního listu. Ten vypadá například takto: %1.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Výzvy</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ExportPreview</name>
    <message>
        <source>Previous page</source>
        <translation>Předchozí strana</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Další strana</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Pracuje se…</translation>
    </message>
    <message numerus="yes">
        <source>Plays for %Ln second(s), and starts again</source>
        <translation>
            <numerusform>Trvá %Ln sekundu a pak začne znovu</numerusform>
            <numerusform>Trvá %Ln sekundy a pak začne znovu</numerusform>
            <numerusform>Trvá %Ln sekund a pak začne znovu</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Strana %1/%2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Exporter</name>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>%1-steps</source>
        <extracomment>This and its like are names for files.</extracomment>
        <translation>%1-kroky</translation>
    </message>
    <message>
        <source>%1-worksheet</source>
        <translation>%1-pracovni-list</translation>
    </message>
    <message>
        <source>Copied the puzzle</source>
        <translation>Hlavolam je zkopírovaný</translation>
    </message>
    <message>
        <source>There is no answer yet.</source>
        <translation>Řešení zatím není.</translation>
    </message>
    <message>
        <source>Press Solve (%1) in Edit first.</source>
        <translation>Nejprve v&#xa0;režimu Úpravy stiskněte Vyřešit (%1).</translation>
    </message>
    <message>
        <source>This is not the contest&apos;s whole answer.</source>
        <translation>Toto není celé soutěžní řešení.</translation>
    </message>
    <message>
        <source>A search that runs to its end completes it.</source>
        <translation>Doplní ho hledání, které doběhne do konce.</translation>
    </message>
    <message>
        <source>This page has nothing to give yet.</source>
        <translation>Tato stránka zatím nemá co nabídnout.</translation>
    </message>
    <message>
        <source>Go back (Esc) for the puzzle&apos;s own answer.</source>
        <translation>Pro řešení samotného hlavolamu se vraťte zpět (Esc).</translation>
    </message>
    <message>
        <source>This is not the whole list.</source>
        <translation>Toto není celý seznam.</translation>
    </message>
    <message>
        <source>Copy It Anyway</source>
        <translation>Přesto kopírovat</translation>
    </message>
    <message>
        <source>Copied what is listed</source>
        <translation>Seznam je zkopírovaný</translation>
    </message>
    <message>
        <source>The answer was not copied.</source>
        <translation>Řešení nebylo zkopírováno.</translation>
    </message>
    <message>
        <source>It is too long for the clipboard. Use Save Answer.</source>
        <translation>Pro schránku je příliš dlouhé. Použijte příkaz Uložit řešení.</translation>
    </message>
    <message>
        <source>Copied the answer</source>
        <translation>Řešení je zkopírované</translation>
    </message>
    <message numerus="yes">
        <source>It is %1 line(s), and about %2.</source>
        <translation>
            <numerusform>Má %1 řádek a zabere asi %2.</numerusform>
            <numerusform>Má %1 řádky a zabere asi %2.</numerusform>
            <numerusform>Má %1 řádků a zabere asi %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer does not fit, so nothing was written.</source>
        <translation>Řešení se nevejde, a tak nebylo nic zapsáno.</translation>
    </message>
    <message>
        <source>The disk has %1 free.</source>
        <translation>Volné místo na disku je %1.</translation>
    </message>
    <message>
        <source>The answer is very long.</source>
        <translation>Řešení je velmi dlouhé.</translation>
    </message>
    <message>
        <source>Write It</source>
        <translation>Zapsat</translation>
    </message>
    <message>
        <source>Save It Anyway</source>
        <translation>Přesto uložit</translation>
    </message>
    <message>
        <source>Save What Is Listed</source>
        <translation>Uložit seznam</translation>
    </message>
    <message>
        <source>Save the Answer</source>
        <translation>Uložit řešení</translation>
    </message>
    <message>
        <source>%1-answer</source>
        <translation>%1-reseni</translation>
    </message>
    <message>
        <source>Contest output</source>
        <translation>Soutěžní výstup</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Nic nebylo zkopírováno.</translation>
    </message>
    <message>
        <source>Copied the board as an image</source>
        <translation>Hrací plocha je zkopírovaná jako obrázek</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Tiskne se…</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>Odesláno na tiskárnu %1</translation>
    </message>
    <message>
        <source>Stopped printing. The first pages may have been sent.</source>
        <translation>Tisk byl zastaven. První strany už mohly být odeslány.</translation>
    </message>
    <message>
        <source>Printing failed.</source>
        <translation>Tisk se nezdařil.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Zapisuje se soubor %1…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Soubor %1 je zapsaný</translation>
    </message>
    <message>
        <source>Stopped before writing %1</source>
        <translation>Zastaveno před zápisem souboru %1</translation>
    </message>
    <message>
        <source>The file was not written. Any earlier one is as it was.</source>
        <translation>Soubor nebyl zapsán. Případný dřívější zůstal beze změny.</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>hodnoceni</translation>
    </message>
    <message>
        <source>This table is no picture. Print it, or copy it as text.</source>
        <translation>Tato tabulka není obrázek. Vytiskněte ji, nebo ji zkopírujte jako text.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FaultTimeline</name>
    <message numerus="yes">
        <source>↳ %n more fault(s) like it</source>
        <translation>
            <numerusform>↳ ještě %n podobná chyba</numerusform>
            <numerusform>↳ ještě %n podobné chyby</numerusform>
            <numerusform>↳ ještě %n podobných chyb</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle as it is given.</source>
        <translation>Hlavolam, jak je zadán.</translation>
    </message>
    <message>
        <source>Fault %1 of %2</source>
        <translation>Chyba %1/%2</translation>
    </message>
    <message>
        <source>Fault %1 of %2: the board shows what belongs there</source>
        <translation>Chyba %1/%2: takto to má být správně</translation>
    </message>
    <message>
        <source>Fault %1 of %2: the board shows what the output gives</source>
        <translation>Chyba %1/%2: takto to uvádí výstup</translation>
    </message>
    <message>
        <source>↳ What belongs instead</source>
        <translation>↳ Co sem patří</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FigureWords</name>
    <message>
        <source>Target</source>
        <translation>Předloha</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FileDialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>Soubor %1 už existuje. Nahradit ho?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Nahradit</translation>
    </message>
    <message>
        <source>Open a Puzzle</source>
        <translation>Otevřít hlavolam</translation>
    </message>
    <message>
        <source>Puzzles and pictures (*.gridwright *.txt *.in *.out *.ans *.param *.proof *.csv *.tsv *.fen *.pgn *.cells *.pbm *.pgm *.xbm *.png *.jpg *.jpeg *.gif *.bmp);;All files (*)</source>
        <translation>Hlavolamy a obrázky (*.gridwright *.txt *.in *.out *.ans *.param *.proof *.csv *.tsv *.fen *.pgn *.cells *.pbm *.pgm *.xbm *.png *.jpg *.jpeg *.gif *.bmp);;Všechny soubory (*)</translation>
    </message>
    <message>
        <source>Check an Answer</source>
        <translation>Zkontrolovat řešení</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipBook</name>
    <message>
        <source>Die</source>
        <translation>Kostka</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>Brýle</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Zámek</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Fotoaparát</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Ryba</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Sova</translation>
    </message>
    <message>
        <source>Smiling face</source>
        <translation>Smajlík</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Prase</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Gingerbread</source>
        <translation>Perníček</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <translation>Medvídek</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Motýl</translation>
    </message>
    <message>
        <source>Music note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Floppy disk</source>
        <translation>Disketa</translation>
    </message>
    <message>
        <source>T-shirt</source>
        <translation>Tričko</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Velbloud</translation>
    </message>
    <message>
        <source>Chess rook</source>
        <translation>Šachová věž</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Slon</translation>
    </message>
    <message>
        <source>Lorry</source>
        <translation>Náklaďák</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>Hrnek</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <translation>Letadlo</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Pták</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Kotva</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Židle</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Srdce</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Pes</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Králík</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Lebka</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kočka</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>Žirafa</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Raketa</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Televize</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Sněhulák</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipInfo</name>
    <message numerus="yes">
        <source>Par is %Ln move(s).</source>
        <translation>
            <numerusform>Minimum je %Ln tah.</numerusform>
            <numerusform>Minimum jsou %Ln tahy.</numerusform>
            <numerusform>Minimum je %Ln tahů.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %Ln move(s), and perhaps in fewer.</source>
        <translation>
            <numerusform>Jde to na %Ln tah a možná i na méně.</numerusform>
            <numerusform>Jde to na %Ln tahy a možná i na méně.</numerusform>
            <numerusform>Jde to na %Ln tahů a možná i na méně.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), each by its top left cell: %1.</source>
        <translation>
            <numerusform>%Ln tah, určený levým horním polem: %1.</numerusform>
            <numerusform>%Ln tahy, každý určený levým horním polem: %1.</numerusform>
            <numerusform>%Ln tahů, každý určený levým horním polem: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move inverts a square of any size. Make the picture from a white grid in the fewest moves.</source>
        <translation>Tah přebarví čtverec libovolné velikosti: černá zbělá a bílá zčerná. Vytvořte obrázek z&#xa0;bílé mřížky na co nejméně tahů.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kočka</translation>
    </message>
    <message>
        <source>Three moves</source>
        <translation>Tři tahy</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Šachovnice</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>Plachetnice</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Klíč</translation>
    </message>
    <message>
        <source>%1×%1 at %2</source>
        <translation>%1×%1 na %2</translation>
    </message>
    <message>
        <source>&lt;p&gt;The grid starts white. A move picks a square of any size and inverts it. Make the picture in the fewest moves. Rows and columns count from 1.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Edit.&lt;/b&gt; Choose a tool, and drag on the grid. The Puzzle menu turns and mirrors the picture.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play.&lt;/b&gt; Drag out squares, from dot to dot or from cell to cell, until your grid matches the target. Your moves are outlined, and the same square again takes one back. Drag with the right button, or with Pencil, to pencil a square in.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Odd corners&lt;/b&gt;, drawn as dots, are the grid points that touch one or three wrong cells. A move changes its own four corners and no other, so every dot needs a move with a corner there.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Mřížka je na začátku bílá. Tah vybere čtverec libovolné velikosti a přebarví ho: černá pole zbělají a bílá zčernají. Vytvořte obrázek na co nejméně tahů. Řádky a sloupce se číslují od 1.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Úpravy.&lt;/b&gt; Vyberte nástroj a táhněte po mřížce. Nabídka Hlavolam obrázek otáčí a překlápí.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Hra.&lt;/b&gt; Vyznačujte čtverce tažením od tečky k&#xa0;tečce nebo od pole k&#xa0;poli, dokud se vaše mřížka neshoduje s&#xa0;předlohou. Vaše tahy mají obrys a opětovným vyznačením téhož čtverce vezmete tah zpět. Tažením pravým tlačítkem nebo nástrojem Tužka si čtverec načrtnete.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Liché rohy&lt;/b&gt;, kreslené jako tečky, jsou mřížové body, které se dotýkají jednoho nebo tří chybných polí. Tah změní své čtyři rohy a žádné jiné, takže každá tečka musí být rohem některého tahu.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A grid that does not start white has some moves given.</source>
        <translation>Mřížka, která není na začátku bílá, má některé tahy zadané.</translation>
    </message>
    <message>
        <source>Outline your squares on the grid beside the target.</source>
        <translation>Své čtverce obtáhněte na mřížce vedle předlohy.</translation>
    </message>
    <message>
        <source>A fair puzzle has one solution, and needs no guess. To make it so, some moves are given to the player, and outlined here. The picture stays as you painted it.</source>
        <translation>Férový hlavolam má jediné řešení a nevyžaduje hádání. Hráč proto dostane některé tahy zadané; zde jsou obtažené. Obrázek zůstane, jak jste ho nakreslili.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipScene</name>
    <message>
        <source>black</source>
        <translation>černé</translation>
    </message>
    <message>
        <source>white</source>
        <translation>bílé</translation>
    </message>
    <message>
        <source>should be white</source>
        <translation>má být bílé</translation>
    </message>
    <message>
        <source>should be black</source>
        <translation>má být černé</translation>
    </message>
    <message>
        <source>odd corner at top left</source>
        <translation>lichý roh vlevo nahoře</translation>
    </message>
    <message>
        <source>odd corner at top right</source>
        <translation>lichý roh vpravo nahoře</translation>
    </message>
    <message>
        <source>odd corner at bottom left</source>
        <translation>lichý roh vlevo dole</translation>
    </message>
    <message>
        <source>odd corner at bottom right</source>
        <translation>lichý roh vpravo dole</translation>
    </message>
    <message>
        <source>an outlined %1×%1 square starts here</source>
        <translation>zde začíná obtažený čtverec %1×%1</translation>
    </message>
    <message>
        <source>a pencilled %1×%1 square starts here</source>
        <translation>zde začíná načrtnutý čtverec %1×%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipTab</name>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Změna velikosti</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Náhodně</translation>
    </message>
    <message>
        <source>Colour every cell by chance</source>
        <translation>Obarvit každé pole náhodně</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vymazat</translation>
    </message>
    <message>
        <source>Make every cell white</source>
        <translation>Nastavit všechna pole na bílou</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tahy</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Předloha</translation>
    </message>
    <message>
        <source>Show odd corners</source>
        <translation>Ukázat liché rohy</translation>
    </message>
    <message>
        <source>The points where some move must have a corner</source>
        <translation>Mřížové body, ve kterých musí mít některý tah roh</translation>
    </message>
    <message>
        <source>Dot the Odd Corners</source>
        <extracomment>A dot is a grid point where some move must have a corner.</extracomment>
        <translation>Tečky v lichých rozích</translation>
    </message>
    <message>
        <source>Mark Differences</source>
        <translation>Označovat rozdíly</translation>
    </message>
    <message>
        <source>Random Picture</source>
        <translation>Náhodný obrázek</translation>
    </message>
    <message numerus="yes">
        <source>A game holds at most %Ln move(s). Take some back, or restart.</source>
        <translation>
            <numerusform>Hra pojme nejvýše %Ln tah. Některé vezměte zpět, nebo hrajte od začátku.</numerusform>
            <numerusform>Hra pojme nejvýše %Ln tahy. Některé vezměte zpět, nebo hrajte od začátku.</numerusform>
            <numerusform>Hra pojme nejvýše %Ln tahů. Některé vezměte zpět, nebo hrajte od začátku.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag out a square to pencil it in, or to rub it out.</source>
        <translation>Tažením čtverec načrtnete nebo vygumujete.</translation>
    </message>
    <message>
        <source>Drag from dot to dot to invert a square.</source>
        <translation>Tažením od tečky k&#xa0;tečce přebarvíte čtverec.</translation>
    </message>
    <message>
        <source>Drag out an outlined square again to take it back.</source>
        <translation>Obtažený čtverec vezmete zpět tak, že ho vyznačíte znovu.</translation>
    </message>
    <message>
        <source>Mirrored drawing</source>
        <translation>Souměrné kreslení</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>Otočit doprava</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>Překlopit zleva doprava</translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation>Překlopit shora dolů</translation>
    </message>
    <message>
        <source>Swap Black and White</source>
        <translation>Prohodit černou a bílou</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Další nástroje</translation>
    </message>
    <message>
        <source>The picture has changed, so its given moves are gone. Undo (%1) brings them back.</source>
        <translation>Obrázek se změnil, a zadané tahy proto zmizely. Příkaz Zpět (%1) je vrátí.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipTimeline</name>
    <message>
        <source>The grid is white already, so no move is needed.</source>
        <translation>Mřížka už je bílá, takže není třeba žádný tah.</translation>
    </message>
    <message>
        <source>Start from white. The marked cells are the picture to make.</source>
        <translation>Začíná se z&#xa0;bílé. Označená pole tvoří obrázek, který má vzniknout.</translation>
    </message>
    <message>
        <source>Move %1 of %2: invert the %3×%3 square at row %4, column %5</source>
        <translation>Tah %1/%2: přebarvěte čtverec %3×%3 v&#xa0;řádku %4 a sloupci %5</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::HeatMap</name>
    <message numerus="yes">
        <source>Uses of each square in the %1 placement(s) of the listed classes</source>
        <translation>
            <numerusform>Využití každého pole (%1 rozestavení z&#xa0;uvedených tříd)</numerusform>
            <numerusform>Využití každého pole (%1 rozestavení z&#xa0;uvedených tříd)</numerusform>
            <numerusform>Využití každého pole (%1 rozestavení z&#xa0;uvedených tříd)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Uses of each square in the %1 listed placement(s)</source>
        <translation>
            <numerusform>Využití každého pole (%1 rozestavení v&#xa0;seznamu)</numerusform>
            <numerusform>Využití každého pole (%1 rozestavení v&#xa0;seznamu)</numerusform>
            <numerusform>Využití každého pole (%1 rozestavení v&#xa0;seznamu)</numerusform>
        </translation>
    </message>
    <message>
        <source>used in %1 of %2</source>
        <translation>využití v&#xa0;rozestaveních: %1/%2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::HelpDialog</name>
    <message>
        <source>%1: Rules and Keys</source>
        <translation>%1: pravidla a klávesy</translation>
    </message>
    <message>
        <source>Solve, stop</source>
        <translation>Vyřešit, zastavit</translation>
    </message>
    <message>
        <source>Why not fewer? The proof, after a solve</source>
        <translation>Proč ne méně? Důkaz, po vyřešení</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Mezerník</translation>
    </message>
    <message>
        <source>Play or pause the answer</source>
        <translation>Přehrát nebo pozastavit řešení</translation>
    </message>
    <message>
        <source>←, →, Home, End</source>
        <translation>←, →, Home, End</translation>
    </message>
    <message>
        <source>Step back, forward, to the start, to the end</source>
        <translation>Krok zpět, vpřed, na začátek, na konec</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up, Page Down</translation>
    </message>
    <message>
        <source>Previous or next placement or completion</source>
        <translation>Předchozí nebo další rozestavení či doplnění</translation>
    </message>
    <message>
        <source>↑ or ↓</source>
        <translation>↑ nebo ↓</translation>
    </message>
    <message>
        <source>Show the board&apos;s cursor. The arrows then move it, until Esc</source>
        <translation>Zobrazit kurzor na hrací ploše. Šipky jím pak pohybují, dokud nestisknete Esc</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter nebo mezerník</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Kliknout v místě kurzoru</translation>
    </message>
    <message>
        <source>Right-click at the cursor: a pencil mark in Play</source>
        <translation>Kliknout v&#xa0;místě kurzoru pravým tlačítkem: při hře poznámka tužkou</translation>
    </message>
    <message>
        <source>Shift and arrows</source>
        <translation>Shift a šipky</translation>
    </message>
    <message>
        <source>Drag from the cursor. Let go of Shift to finish</source>
        <translation>Táhnout od kurzoru. Tažení skončí uvolněním klávesy Shift</translation>
    </message>
    <message>
        <source>Edit, Play</source>
        <translation>Úpravy, Hra</translation>
    </message>
    <message>
        <source>Hint: where to look, then why, then the step. Back a sentence</source>
        <translation>Rada: kam se dívat, pak proč, pak krok. O&#xa0;větu zpět</translation>
    </message>
    <message>
        <source>Suppose, or take it all back. Keep it</source>
        <translation>Předpokládat, nebo vzít vše zpět. Ponechat</translation>
    </message>
    <message>
        <source>Pencil, ring, pause</source>
        <translation>Tužka, kroužek, pauza</translation>
    </message>
    <message>
        <source>Full screen, for a projector</source>
        <translation>Celá obrazovka, pro projektor</translation>
    </message>
    <message>
        <source>Change tab</source>
        <translation>Přepnout kartu</translation>
    </message>
    <message>
        <source>Zoom in, out, to fit. The wheel zooms with the same key held</source>
        <translation>Přiblížit, oddálit, přizpůsobit. Se stejnou klávesou přibližuje i kolečko myši</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klávesy</translation>
    </message>
    <message>
        <source>Step back or forward, as from a presenter&apos;s remote</source>
        <translation>Krok zpět nebo vpřed, i z prezentéru</translation>
    </message>
    <message>
        <source>Shift and Page Up or Down</source>
        <translation>Shift a Page Up nebo Down</translation>
    </message>
    <message>
        <source>A blank puzzle, or in Play a new game</source>
        <translation>Prázdný hlavolam, při hře nová hra</translation>
    </message>
    <message>
        <source>Next puzzle, restart, today&apos;s puzzle</source>
        <translation>Další hlavolam, od začátku, dnešní hlavolam</translation>
    </message>
    <message>
        <source>Keys in Edit</source>
        <translation>Klávesy v&#xa0;režimu Úpravy</translation>
    </message>
    <message>
        <source>The library: your own puzzles, dailies, pictures, lessons and examples</source>
        <translation>Knihovna: vlastní a denní hlavolamy, obrázky, lekce a příklady</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ImageImport</name>
    <message>
        <source>the image is damaged, or too large to paste</source>
        <translation>obrázek je poškozený, nebo je na vložení příliš velký</translation>
    </message>
    <message>
        <source>Swap &amp;black and white</source>
        <translation>&amp;Prohodit černou a bílou</translation>
    </message>
    <message>
        <source>Picture from an Image</source>
        <translation>Obrázek ze souboru</translation>
    </message>
    <message>
        <source>The image is scaled to the grid, and cells darker than the threshold turn black.</source>
        <translation>Obrázek se přizpůsobí mřížce a pole tmavší než práh zčernají.</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ve&amp;likost</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>P&amp;ráh</translation>
    </message>
    <message>
        <source>Leave the &amp;margin out</source>
        <translation>Vynechat &amp;okraj</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ImageReader</name>
    <message>
        <source>the image is %1×%2 pixels, and the limit is %3 a side</source>
        <translation>obrázek má %1×%2 px, ale limit je %3 px na stranu</translation>
    </message>
    <message>
        <source>there is not enough memory to read the image</source>
        <translation>k&#xa0;načtení obrázku není dostatek paměti</translation>
    </message>
    <message>
        <source>the image is damaged, cut short, or of a rare kind</source>
        <translation>obrázek je poškozený, neúplný nebo neobvyklého druhu</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ImagesView</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>jako %1</translation>
    </message>
    <message>
        <source>Images</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Obrazy</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Job</name>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>K&#xa0;dokončení nebyl dostatek paměti.</translation>
    </message>
    <message>
        <source>There is too little memory, or there are too many threads, to do that.</source>
        <translation>Na to je málo paměti, nebo běží příliš mnoho vláken.</translation>
    </message>
    <message>
        <source>That failed because of a bug in Gridwright.</source>
        <translation>Nezdařilo se to kvůli chybě v&#xa0;programu Gridwright.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::JudgePage</name>
    <message>
        <source>Check an answer</source>
        <translation>Kontrola řešení</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Chyby</translation>
    </message>
    <message>
        <source>%1, as output for the open puzzle</source>
        <translation>%1 jako výstup pro otevřený hlavolam</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Probíhá kontrola…</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Zastavíte klávesou Esc.</translation>
    </message>
    <message>
        <source>Line %1 of the output:
%2</source>
        <translation>Řádek %1 výstupu:
%2</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>Přehrát toto řešení</translation>
    </message>
    <message>
        <source>Open it as a puzzle instead</source>
        <translation>Raději otevřít jako hlavolam</translation>
    </message>
    <message>
        <source>Replace the open puzzle with the one that this text gives</source>
        <translation>Nahradit otevřený hlavolam tím, který popisuje tento text</translation>
    </message>
    <message>
        <source>Cannot judge</source>
        <translation>Nelze ohodnotit</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Keeper</name>
    <message>
        <source>Steps from Another Window</source>
        <translation>Kroky z jiného okna</translation>
    </message>
    <message>
        <source>The last puzzle is kept in the library (%1).</source>
        <translation>Předchozí hlavolam zůstává v&#xa0;knihovně (%1).</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Library</name>
    <message>
        <source>Library</source>
        <translation>Knihovna</translation>
    </message>
    <message>
        <source>&amp;Yours</source>
        <translation>&amp;Vaše</translation>
    </message>
    <message>
        <source>&amp;Dailies</source>
        <translation>&amp;Denní</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>O&amp;brázky</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lekce</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Příklady</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <extracomment>The user&apos;s wins and best times.</extracomment>
        <translation>Výsledk&amp;y</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Hlavolamy</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Přejmenovat…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Odebrat…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Vymazat…</translation>
    </message>
    <message>
        <source>By weekday</source>
        <translation>Podle dne v&#xa0;týdnu</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Úroveň</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Den</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Přejmenovat</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Název</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Odebrat „%1“?</translation>
    </message>
    <message>
        <source>Its game goes too. Your files and your record stay.</source>
        <translation>Zmizí i&#xa0;jeho rozehraná hra. Vaše soubory a&#xa0;vaše výsledky zůstanou.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Odebrat</translation>
    </message>
    <message>
        <source>Clear your record?</source>
        <translation>Vymazat vaše výsledky?</translation>
    </message>
    <message>
        <source>The ticks on the dailies and the pictures go too. This cannot be undone.</source>
        <translation>Zmizí i značky u&#xa0;denních hlavolamů a obrázků. Nelze to vzít zpět.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vymazat</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MainButton</name>
    <message>
        <source>Stop</source>
        <translation>Zastavit</translation>
    </message>
    <message>
        <source>Stop the search (Esc)</source>
        <translation>Zastavit hledání (Esc)</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Zpět k&#xa0;zadání</translation>
    </message>
    <message>
        <source>Back to the board (Esc)</source>
        <translation>Zpět k&#xa0;zadání (Esc)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Pokračovat</translation>
    </message>
    <message>
        <source>Search on from where it stopped (%1)</source>
        <translation>Hledat dál od místa zastavení (%1)</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Vyřešit</translation>
    </message>
    <message>
        <source>Find the answer (%1)</source>
        <translation>Najít řešení (%1)</translation>
    </message>
    <message>
        <source>Back to play</source>
        <translation>Zpět ke hře</translation>
    </message>
    <message>
        <source>Back to your own steps (Esc)</source>
        <translation>Zpět k vlastním krokům (Esc)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hrát dál</translation>
    </message>
    <message>
        <source>Go on with the game (P)</source>
        <translation>Pokračovat ve hře (P)</translation>
    </message>
    <message>
        <source>Go on (N)</source>
        <translation>Pokračovat (N)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Rada</translation>
    </message>
    <message>
        <source>Show where to look (H)</source>
        <translation>Ukázat, kam se dívat (H)</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Proč?</translation>
    </message>
    <message>
        <source>Give the reason (H)</source>
        <translation>Říct důvod (H)</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>A dál?</translation>
    </message>
    <message>
        <source>Go on with the reason (H)</source>
        <translation>Pokračovat ve zdůvodnění (H)</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Provést</translation>
    </message>
    <message>
        <source>Make this step (H)</source>
        <translation>Provést tento krok (H)</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MainWindow</name>
    <message>
        <source>Some settings could not be read from %1, and have their defaults.</source>
        <translation>Některá nastavení nešlo přečíst ze souboru %1, a proto mají výchozí hodnoty.</translation>
    </message>
    <message>
        <source>A file is still being written.</source>
        <translation>Ještě se zapisuje soubor.</translation>
    </message>
    <message>
        <source>Closing now stops it.</source>
        <translation>Zavřením se zápis přeruší.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zavřít</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>Přetažený text</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MakerPage</name>
    <message>
        <source>Make a puzzle</source>
        <translation>Tvorba hlavolamu</translation>
    </message>
    <message>
        <source>Make it fair</source>
        <translation>Upravit na férový</translation>
    </message>
    <message>
        <source>Give it one solution, which the rules of this level reach</source>
        <translation>Zajistí jediné řešení, ke kterému vedou pravidla této úrovně</translation>
    </message>
    <message>
        <source>Copy as a challenge</source>
        <translation>Kopírovat jako výzvu</translation>
    </message>
    <message>
        <source>One line that starts this game in any Gridwright</source>
        <translation>Jeden řádek, který tuto hru spustí v&#xa0;každém programu Gridwright</translation>
    </message>
    <message>
        <source>Copied the challenge. Whoever pastes it into Gridwright can play it.</source>
        <translation>Výzva je zkopírována. Kdo ji vloží do programu Gridwright, může si ji zahrát.</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Probíhá hodnocení…</translation>
    </message>
    <message>
        <source>Make It Fair</source>
        <translation>Úprava na férový</translation>
    </message>
    <message>
        <source>No solution was found to build on. Take something away, and try again.</source>
        <translation>Nenašlo se řešení, ze kterého by šlo vyjít. Něco odeberte a zkuste to znovu.</translation>
    </message>
    <message>
        <source>It could not be graded</source>
        <translation>Ohodnocení se nezdařilo</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>První</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>Druhé</translation>
    </message>
    <message>
        <source>It is fair already, and adding to it cannot make it harder.</source>
        <translation>Už je férový a přidáváním ho ztížit nelze.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Marking</name>
    <message>
        <source>%1 holds no output for these tests, such as %2.out.</source>
        <translation>Složka %1 neobsahuje žádný výstup pro tyto testy, například %2.out.</translation>
    </message>
    <message>
        <source>Stopped before %1 was checked.</source>
        <translation>Zastaveno před kontrolou žáka „%1“.</translation>
    </message>
    <message>
        <source>The pupil has no output for this test.</source>
        <translation>Žák nemá pro tento test žádný výstup.</translation>
    </message>
    <message>
        <source>There is more than one output for this test, so none was judged: %1.</source>
        <translation>Pro tento test je tu více výstupů, a proto nebyl hodnocen žádný: %1.</translation>
    </message>
    <message>
        <source>When judge ran the program, it said: %1</source>
        <translation>Příkaz judge při běhu programu ohlásil: %1</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>This and the next seven fill the cells of a table of marks.</extracomment>
        <translation>správně</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>špatně</translation>
    </message>
    <message>
        <source>malformed</source>
        <translation>chybný formát</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>nehodnoceno</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>překročen čas</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>běhová chyba</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>chybí</translation>
    </message>
    <message>
        <source>more than one output</source>
        <translation>více výstupů</translation>
    </message>
    <message>
        <source>Pupil</source>
        <extracomment>The headings of the pupils&apos; names, and of the column that counts their right answers.</extracomment>
        <translation>Žák</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Správně</translation>
    </message>
    <message>
        <source>The signs mean: %1.</source>
        <translation>Značky znamenají: %1.</translation>
    </message>
    <message>
        <source>Stopped before any pupil was checked.</source>
        <translation>Zastaveno před kontrolou prvního žáka.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Menus</name>
    <message>
        <source>Toolbar</source>
        <translation>Panel nástrojů</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Soubor</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otevřít…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Uložit</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Uložit &amp;jako…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportovat…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Tisk…</translation>
    </message>
    <message>
        <source>&amp;Contest</source>
        <translation>&amp;Soutěž</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Konec</translation>
    </message>
    <message>
        <source>Copy &amp;Answer</source>
        <translation>&amp;Kopírovat řešení</translation>
    </message>
    <message>
        <source>Save Ans&amp;wer…</source>
        <translation>&amp;Uložit řešení…</translation>
    </message>
    <message>
        <source>&amp;Check an Answer…</source>
        <translation>&amp;Zkontrolovat řešení…</translation>
    </message>
    <message>
        <source>Check a C&amp;lass…</source>
        <translation>Zkontrolovat &amp;třídu…</translation>
    </message>
    <message>
        <source>Wr&amp;ite a Test Set…</source>
        <translation>&amp;Vytvořit sadu testů…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Ú&amp;pravy</translation>
    </message>
    <message>
        <source>&amp;Copy Puzzle</source>
        <translation>&amp;Kopírovat hlavolam</translation>
    </message>
    <message>
        <source>Copy &amp;Image</source>
        <extracomment>Here an image is a picture of the board.</extracomment>
        <translation>Kopírovat &amp;obrázek</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Vložit</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Vložený text</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Hlavolam</translation>
    </message>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation>Da&amp;lší hlavolam</translation>
    </message>
    <message>
        <source>To&amp;day&apos;s Puzzle</source>
        <translation>Dn&amp;ešní hlavolam</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Zobrazení</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Přiblížit</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Oddálit</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>Př&amp;izpůsobit oknu</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Celá obrazovka</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>&amp;Motiv podle systému</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Světlý motiv</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Tmavý motiv</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Add the English word, for someone who cannot read this language and wants to leave it.</extracomment>
        <translation>&amp;Jazyk (Language)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Jazyk systému</translation>
    </message>
    <message>
        <source>Label Squares a&amp;1–h8</source>
        <translation>Značit pole a&amp;1–h8</translation>
    </message>
    <message>
        <source>&amp;Clock in Play</source>
        <translation>Ho&amp;diny při hře</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animace</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Nápověda</translation>
    </message>
    <message>
        <source>&amp;Rules and Keys</source>
        <translation>&amp;Pravidla a klávesy</translation>
    </message>
    <message>
        <source>&amp;About Gridwright</source>
        <translation>&amp;O programu Gridwright</translation>
    </message>
    <message>
        <source>About Gridwright</source>
        <translation>O programu Gridwright</translation>
    </message>
    <message>
        <source>Gridwright %1
A workbench for flip, turret and queen puzzles.
Free software under the MIT licence, built with Qt.</source>
        <translation>Gridwright %1
Dílna pro hlavolamy s&#xa0;přebarvováním, věžičkami a dámami.
Svobodný software pod licencí MIT, vytvořený s&#xa0;Qt.</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <extracomment>%1 names what was done, as in Resize.</extracomment>
        <translation>Zpět: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Znovu: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Znovu</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nový</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nová hra…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nový</translation>
    </message>
    <message>
        <source>Leave the full screen</source>
        <translation>Opustit celou obrazovku</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Motiv</translation>
    </message>
    <message>
        <source>&amp;Copy Table</source>
        <translation>&amp;Kopírovat tabulku</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>Kni&amp;hovna…</translation>
    </message>
    <message>
        <source>Copy as a C&amp;hallenge</source>
        <translation>Kopírovat &amp;jako výzvu</translation>
    </message>
    <message>
        <source>&amp;Make a Puzzle of It</source>
        <translation>&amp;Vytvořit z&#xa0;toho hlavolam</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Migration</name>
    <message>
        <source>the file is damaged</source>
        <translation>soubor je poškozený</translation>
    </message>
    <message>
        <source>the file is not in a form that this version knows</source>
        <translation>soubor není ve tvaru, který tato verze zná</translation>
    </message>
    <message>
        <source>Not all of the last session could be restored. Its data is kept in this file.</source>
        <translation>Minulou relaci se nepodařilo obnovit celou. Její data zůstávají v&#xa0;tomto souboru.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MoveEstimate</name>
    <message numerus="yes">
        <source>It takes about %Ln move(s).</source>
        <translation>
            <numerusform>Stačí asi %Ln tah.</numerusform>
            <numerusform>Stačí asi %Ln tahy.</numerusform>
            <numerusform>Stačí asi %Ln tahů.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MovesModel</name>
    <message>
        <source>Move</source>
        <translation>Tah</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Řádek</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sloupec</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Strana</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::NewPuzzleDialog</name>
    <message>
        <source>New %1 Puzzle</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Nový hlavolam: %1</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ve&amp;likost</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ú&amp;roveň</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Hrát</translation>
    </message>
    <message>
        <source>&amp;Or a code</source>
        <translation>Nebo &amp;kód</translation>
    </message>
    <message>
        <source>To play a puzzle that was shared with you, type its ID or its challenge.</source>
        <translation>Chcete-li hrát hlavolam, který vám někdo poslal, zadejte jeho ID nebo výzvu.</translation>
    </message>
    <message>
        <source>That is not a whole ID, such as F6M-R2718, or a challenge with no typing slip.</source>
        <translation>Toto není celé ID, například F6M-R2718, ani výzva bez překlepu.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Opener</name>
    <message numerus="yes">
        <source>Only the first of its %n frame(s) was read.</source>
        <translation>
            <numerusform>Přečten byl jen první z&#xa0;celkem %n snímku.</numerusform>
            <numerusform>Přečten byl jen první z&#xa0;celkem %n snímků.</numerusform>
            <numerusform>Přečten byl jen první z&#xa0;celkem %n snímků.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is as you left it, with changes that are not saved. To discard them, open it again.</source>
        <translation>Soubor %1 je ve stavu, v&#xa0;jakém jste ho opustili, s&#xa0;neuloženými změnami. Chcete-li je zahodit, otevřete ho znovu.</translation>
    </message>
    <message>
        <source>the window cannot show the puzzle or the claim of this proof: check it with gridwright-cli verify</source>
        <translation>okno neumí zobrazit hlavolam nebo tvrzení tohoto důkazu: ověřte ho příkazem gridwright-cli verify</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otevření</translation>
    </message>
    <message>
        <source>Verify a proof</source>
        <translation>Ověření důkazu</translation>
    </message>
    <message>
        <source>The file cannot be checked.</source>
        <translation>Soubor nelze zkontrolovat.</translation>
    </message>
    <message>
        <source>The file cannot be opened. Nothing has changed.</source>
        <translation>Soubor nelze otevřít. Nic se nezměnilo.</translation>
    </message>
    <message>
        <source>%1 was checked as output, since it is no puzzle: %2</source>
        <translation>%1: obsah byl zkontrolován jako výstup, protože to není hlavolam (%2)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Vložený text</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Vložení</translation>
    </message>
    <message>
        <source>Pasted puzzle</source>
        <translation>Vložený hlavolam</translation>
    </message>
    <message>
        <source>That is not a puzzle. Nothing has changed.</source>
        <translation>Toto není hlavolam. Nic se nezměnilo.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Výzva</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Pager</name>
    <message>
        <source>Previous</source>
        <translation>Předchozí</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Další</translation>
    </message>
    <message>
        <source>Type a number and press Enter to go there</source>
        <translation>Napište číslo a klávesou Enter na něj přejděte</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Č.</translation>
    </message>
    <message>
        <source>The list is numbered from 1 to %1.</source>
        <translation>Seznam je číslovaný od 1 do %1.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>/ %1</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PaintTool</name>
    <message>
        <source>Pen</source>
        <translation>Pero</translation>
    </message>
    <message>
        <source>Drag to draw, and click to change one cell. The right button erases.</source>
        <translation>Tažením kreslíte, kliknutím změníte jedno pole. Pravé tlačítko maže.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Guma</translation>
    </message>
    <message>
        <source>Click or drag to make cells white.</source>
        <translation>Kliknutím nebo tažením pole zbělají.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Čára</translation>
    </message>
    <message>
        <source>Drag out a line. The right button draws it in white.</source>
        <translation>Tažením nakreslíte čáru. Pravé tlačítko ji kreslí bíle.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Obdélník</translation>
    </message>
    <message>
        <source>Drag out a rectangle. The right button draws it in white.</source>
        <translation>Tažením nakreslíte obdélník. Pravé tlačítko ho kreslí bíle.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipsa</translation>
    </message>
    <message>
        <source>Drag out an ellipse. The right button draws it in white.</source>
        <translation>Tažením nakreslíte elipsu. Pravé tlačítko ji kreslí bíle.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Výplň</translation>
    </message>
    <message>
        <source>Click an area to give it the other colour.</source>
        <translation>Kliknutím dáte oblasti opačnou barvu.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Čtverec</translation>
    </message>
    <message>
        <source>Drag out a square to invert it.</source>
        <translation>Tažením přebarvíte čtverec.</translation>
    </message>
    <message>
        <source>Shift</source>
        <extracomment>A verb: to move the whole picture.</extracomment>
        <translation>Posun</translation>
    </message>
    <message>
        <source>Drag the picture. What leaves one edge comes back at the other.</source>
        <translation>Táhněte obrázkem. Co zmizí na jednom okraji, vrátí se na druhém.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PanelsModel</name>
    <message>
        <source>%1.  %2×%2, clash</source>
        <translation>%1.  %2×%2, konflikt</translation>
    </message>
    <message>
        <source>%1.  %2×%2, partial</source>
        <translation>%1.  %2×%2, neúplný</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PlayTools</name>
    <message>
        <source>New puzzle…</source>
        <translation>Nový hlavolam…</translation>
    </message>
    <message>
        <source>Choose a size and level (%1)</source>
        <translation>Zvolit velikost a úroveň (%1)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od začátku</translation>
    </message>
    <message>
        <source>Take back every step and mark</source>
        <translation>Vzít zpět všechny kroky a značky</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Tužka</translation>
    </message>
    <message>
        <source>Make notes, as the right button does (M)</source>
        <translation>Dělat poznámky, stejně jako pravým tlačítkem (M)</translation>
    </message>
    <message>
        <source>Ring</source>
        <extracomment>A verb: to draw a ring round a square.</extracomment>
        <translation>Kroužek</translation>
    </message>
    <message>
        <source>Ring squares, to see which seats they share (R)</source>
        <translation>Zakroužkovat pole a zjistit, odkud jich dáma pokryje více najednou (R)</translation>
    </message>
    <message>
        <source>Suppose</source>
        <translation>Předpoklad</translation>
    </message>
    <message>
        <source>Try some steps, and then keep them or not (S)</source>
        <translation>Zkusit několik kroků a pak je ponechat, nebo ne (S)</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Vzít zpět</translation>
    </message>
    <message>
        <source>Take back all that is supposed (S)</source>
        <translation>Vzít zpět vše, co je jen předpokládané (S)</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Ponechat</translation>
    </message>
    <message>
        <source>Keep all that is supposed (K)</source>
        <translation>Ponechat vše, co je předpokládané (K)</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PlaybackBar</name>
    <message>
        <source>First step</source>
        <translation>První krok</translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation>První krok (Home)</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Krok zpět</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>Krok zpět (šipka vlevo)</translation>
    </message>
    <message>
        <source>Play steps</source>
        <translation>Přehrát kroky</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Přehrát nebo pozastavit (mezerník)</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Krok vpřed</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>Krok vpřed (šipka vpravo)</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Poslední krok</translation>
    </message>
    <message>
        <source>Last step (End)</source>
        <translation>Poslední krok (End)</translation>
    </message>
    <message>
        <source>Position in the answer</source>
        <translation>Pozice v řešení</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rychlost</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pozastavit</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Printing</name>
    <message numerus="yes">
        <source>the range has none of the %n page(s)</source>
        <translation>
            <numerusform>rozsah neobsahuje žádnou stranu dokumentu, který má %n stranu</numerusform>
            <numerusform>rozsah neobsahuje žádnou stranu dokumentu, který má %n strany</numerusform>
            <numerusform>rozsah neobsahuje žádnou stranu dokumentu, který má %n stran</numerusform>
        </translation>
    </message>
    <message>
        <source>the job was refused: %1</source>
        <translation>úloha byla odmítnuta: %1</translation>
    </message>
    <message>
        <source>the printer did not take the job</source>
        <translation>tiskárna úlohu nepřijala</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ProofPage</name>
    <message>
        <source>Why not fewer?</source>
        <translation>Proč ne méně?</translation>
    </message>
    <message>
        <source>Why is it impossible?</source>
        <translation>Proč to nejde?</translation>
    </message>
    <message numerus="yes">
        <source>%2 shows in %1 case(s) that no answer has fewer than %3.</source>
        <translation>
            <numerusform>%2 dokazuje rozborem %1 případu, že minimum je alespoň %3.</numerusform>
            <numerusform>%2 dokazuje rozborem %1 případů, že minimum je alespoň %3.</numerusform>
            <numerusform>%2 dokazuje rozborem %1 případů, že minimum je alespoň %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 shows in %1 case(s) that there is no answer.</source>
        <translation>
            <numerusform>%2 dokazuje rozborem %1 případu, že žádné řešení neexistuje.</numerusform>
            <numerusform>%2 dokazuje rozborem %1 případů, že žádné řešení neexistuje.</numerusform>
            <numerusform>%2 dokazuje rozborem %1 případů, že žádné řešení neexistuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>The proof holds</source>
        <translation>Důkaz platí</translation>
    </message>
    <message>
        <source>The proof does not hold</source>
        <translation>Důkaz neplatí</translation>
    </message>
    <message>
        <source>The proof cannot be read</source>
        <translation>Důkaz nelze přečíst</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Neověřeno</translation>
    </message>
    <message>
        <source>Stopped before the end of the proof.</source>
        <translation>Zastaveno před koncem důkazu.</translation>
    </message>
    <message>
        <source>A proof that you can check, case by case</source>
        <translation>Důkaz, který si můžete ověřit případ po případu</translation>
    </message>
    <message>
        <source>Save Proof…</source>
        <translation>Uložit důkaz…</translation>
    </message>
    <message>
        <source>Write a file that gridwright-cli verify can check</source>
        <translation>Zapsat soubor, který ověří příkaz gridwright-cli verify</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Zkusit znovu</translation>
    </message>
    <message numerus="yes">
        <source>Working the proof out: %1 case(s) so far…</source>
        <translation>
            <numerusform>Sestavuje se důkaz: zatím %1 případ…</numerusform>
            <numerusform>Sestavuje se důkaz: zatím %1 případy…</numerusform>
            <numerusform>Sestavuje se důkaz: zatím %1 případů…</numerusform>
        </translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Ověřuje se…</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Zastavíte klávesou Esc.</translation>
    </message>
    <message>
        <source>Working the proof out…</source>
        <translation>Sestavuje se důkaz…</translation>
    </message>
    <message>
        <source>It is too long to browse.</source>
        <translation>Na prohlížení je příliš dlouhý.</translation>
    </message>
    <message numerus="yes">
        <source>This proof is too long to browse: it has at least %1 case(s). Save Proof writes it for a program to check. On a large board that can take hours and many gigabytes, and you can stop it.</source>
        <translation>
            <numerusform>Tento důkaz je na prohlížení příliš dlouhý: má alespoň %1 případ. Tlačítko Uložit důkaz ho zapíše, aby ho mohl ověřit program. U&#xa0;velkého hlavolamu to může trvat hodiny a zabrat mnoho gigabajtů; zápis můžete zastavit.</numerusform>
            <numerusform>Tento důkaz je na prohlížení příliš dlouhý: má alespoň %1 případy. Tlačítko Uložit důkaz ho zapíše, aby ho mohl ověřit program. U&#xa0;velkého hlavolamu to může trvat hodiny a zabrat mnoho gigabajtů; zápis můžete zastavit.</numerusform>
            <numerusform>Tento důkaz je na prohlížení příliš dlouhý: má alespoň %1 případů. Tlačítko Uložit důkaz ho zapíše, aby ho mohl ověřit program. U&#xa0;velkého hlavolamu to může trvat hodiny a zabrat mnoho gigabajtů; zápis můžete zastavit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped before the proof was made.</source>
        <translation>Zastaveno dřív, než byl důkaz hotový.</translation>
    </message>
    <message>
        <source>There is no proof: the result is wrong, which is a bug.</source>
        <translation>Důkaz neexistuje: výsledek je nesprávný, což je chyba programu.</translation>
    </message>
    <message>
        <source>Its steps are not those that Gridwright takes. The ones below are Gridwright&apos;s, for the same claim.</source>
        <translation>Jeho kroky se liší od těch, které volí Gridwright. Níže jsou kroky programu Gridwright pro stejné tvrzení.</translation>
    </message>
    <message>
        <source>Save Proof</source>
        <translation>Uložit důkaz</translation>
    </message>
    <message>
        <source>Gridwright proof</source>
        <translation>Důkaz Gridwright</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Uloženo jako %1.</translation>
    </message>
    <message>
        <source>Stopped before the proof was finished, so no file was written.</source>
        <translation>Zastaveno před dokončením důkazu, a tak nebyl zapsán žádný soubor.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ProofScene</name>
    <message>
        <source>ruled out</source>
        <translation>vyloučené</translation>
    </message>
    <message>
        <source>number %1 at top left</source>
        <translation>číslo %1 vlevo nahoře</translation>
    </message>
    <message>
        <source>number %1 at top right</source>
        <translation>číslo %1 vpravo nahoře</translation>
    </message>
    <message>
        <source>number %1 at bottom left</source>
        <translation>číslo %1 vlevo dole</translation>
    </message>
    <message>
        <source>number %1 at bottom right</source>
        <translation>číslo %1 vpravo dole</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>číslo %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PuzzleSupply</name>
    <message>
        <source>Open Lesson</source>
        <translation>Otevření lekce</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od začátku</translation>
    </message>
    <message>
        <source>Back to the Puzzle</source>
        <translation>Návrat k hlavolamu</translation>
    </message>
    <message>
        <source>Open Picture</source>
        <translation>Otevření obrázku</translation>
    </message>
    <message>
        <source>Back to your puzzle</source>
        <translation>Zpět k hlavolamu</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Další lekce</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Další hlavolam</translation>
    </message>
    <message>
        <source>Next picture</source>
        <translation>Další obrázek</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Denní: %1</translation>
    </message>
    <message>
        <source>There was nothing to play. In Edit, Undo (%1) brings your board back.</source>
        <translation>Nebylo co hrát. V&#xa0;režimu Úpravy své zadání vrátíte příkazem Zpět (%1).</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PuzzleTab</name>
    <message>
        <source>Try the next level</source>
        <translation>Zkusit vyšší úroveň</translation>
    </message>
    <message>
        <source>A new puzzle of this size, one level harder</source>
        <translation>Nový hlavolam této velikosti, o&#xa0;úroveň těžší</translation>
    </message>
    <message>
        <source>Copy your result</source>
        <translation>Kopírovat výsledek</translation>
    </message>
    <message>
        <source>One line to share</source>
        <translation>Jeden řádek ke sdílení</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Zkopírováno: %1</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Naučit se hrát</translation>
    </message>
    <message>
        <source>A few tiny guided puzzles</source>
        <translation>Několik malých hlavolamů s&#xa0;návodem</translation>
    </message>
    <message>
        <source>Learn the hard rule</source>
        <translation>Naučit se těžké pravidlo</translation>
    </message>
    <message>
        <source>One tiny guided puzzle</source>
        <translation>Jeden malý hlavolam s návodem</translation>
    </message>
    <message>
        <source>Show the solution…</source>
        <translation>Ukázat řešení…</translation>
    </message>
    <message>
        <source>Play the whole chain of reasons (%1)</source>
        <translation>Přehrát celý řetěz úvah (%1)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Úpravy</translation>
    </message>
    <message>
        <source>Set the puzzle (%1)</source>
        <translation>Zadat hlavolam (%1)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Hra</translation>
    </message>
    <message>
        <source>Solve it yourself (%1)</source>
        <translation>Vyřešit ho vlastními silami (%1)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pozastaveno</translation>
    </message>
    <message>
        <source>Go back (Esc) to change the board.</source>
        <translation>Chcete-li změnit zadání, vraťte se zpět (Esc).</translation>
    </message>
    <message>
        <source>The puzzle has changed. Undo (%1) brings its answer back.</source>
        <translation>Hlavolam se změnil. Jeho řešení vrátíte příkazem Zpět (%1).</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>This and the next name what Undo takes back.</extracomment>
        <translation>Značka</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Ukázat řešení?</translation>
    </message>
    <message>
        <source>It gives the whole puzzle away, and a win then does not count. A hint gives only the next step.</source>
        <translation>Prozradí celý hlavolam a výhra se pak nepočítá. Rada prozradí jen další krok.</translation>
    </message>
    <message>
        <source>Show It</source>
        <translation>Ukázat</translation>
    </message>
    <message>
        <source>What you do now is only supposed. Follow it, then keep it or take it back.</source>
        <translation>Co teď uděláte, je jen předpoklad. Domyslete ho a pak ho ponechte, nebo vezměte zpět.</translation>
    </message>
    <message>
        <source>Play it now</source>
        <translation>Přehrát ho hned</translation>
    </message>
    <message>
        <source>Otherwise it plays when this one ends</source>
        <translation>Jinak se přehraje, až toto skončí</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>Knihovna…</translation>
    </message>
    <message>
        <source>Dailies, pictures, lessons and your own puzzles</source>
        <translation>Denní hlavolamy, obrázky, lekce a vaše vlastní hlavolamy</translation>
    </message>
    <message>
        <source>Make a puzzle of it</source>
        <translation>Vytvořit z&#xa0;toho hlavolam</translation>
    </message>
    <message>
        <source>Grade it, make it fair and send it</source>
        <translation>Ohodnoťte ho, upravte na férový a pošlete</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PuzzleTabs</name>
    <message>
        <source>Puzzles</source>
        <translation>Hlavolamy</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensInfo</name>
    <message>
        <source>A crossed square holds no queen, and must still be covered.</source>
        <translation>Na škrtnutém poli dáma stát nesmí, ale pokryto být musí.</translation>
    </message>
    <message>
        <source>A queen that is given stays, and counts.</source>
        <translation>Zadaná dáma zůstává na místě a počítá se.</translation>
    </message>
    <message>
        <source>No queen may attack another.</source>
        <translation>Dámy se nesmějí navzájem ohrožovat.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n queen(s).</source>
        <translation>
            <numerusform>Minimum je %n dáma.</numerusform>
            <numerusform>Minimum jsou %n dámy.</numerusform>
            <numerusform>Minimum je %n dam.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done with %n queen(s), and perhaps with fewer.</source>
        <translation>
            <numerusform>Stačí %n dáma a možná i méně.</numerusform>
            <numerusform>Stačí %n dámy a možná i méně.</numerusform>
            <numerusform>Stačí %n dam a možná i méně.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), at %1.</source>
        <translation>
            <numerusform>%n dáma, na poli %1.</numerusform>
            <numerusform>%n dámy, na polích %1.</numerusform>
            <numerusform>%n dam, na polích %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A queen covers her row, column and diagonals. Cover every square with the fewest queens.</source>
        <translation>Dáma pokrývá svůj řádek, sloupec a diagonály. Pokryjte všechna pole co nejmenším počtem dam.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Find the least number of queens that occupy or attack every square. A square is written row:column, counted from 0.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Edit.&lt;/b&gt; Click to pin a queen that every placement must contain. Right-click, or use the Forbid tool, to keep queens off a square; it must still be covered. Point at a queen to see the squares that only it covers.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play.&lt;/b&gt; Click to place or remove your own queens, and drag to move one. Where seats are drawn, queens may stand only on those. A dot marks each square that is still uncovered: point at one to see the seats that see it. Right-click or drag to cross out squares in pencil. With Ring, click uncovered squares to see which seats they share.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Najděte nejmenší počet dam, které obsadí nebo ohrozí všechna pole. Pole se zapisuje jako řádek:sloupec, číslováno od 0.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Úpravy.&lt;/b&gt; Kliknutím připnete dámu, kterou musí obsahovat každé rozestavení. Pravým tlačítkem nebo nástrojem Zakázat označíte pole, na kterém dáma stát nesmí; pokryto být přesto musí. Ukažte na dámu a uvidíte pole, která pokrývá jen ona.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Hra.&lt;/b&gt; Kliknutím stavíte a odebíráte vlastní dámy, tažením je přesouváte. Jsou-li vyznačena povolená pole, smějí dámy stát jen na nich. Tečka označuje každé dosud nepokryté pole: ukažte na ni a uvidíte povolená pole, ze kterých ho dáma pokryje. Pravým tlačítkem nebo tažením škrtáte pole tužkou. S&#xa0;nástrojem Kroužek klikejte na nepokrytá pole a uvidíte, odkud jich dáma pokryje více najednou.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>The chessboard</source>
        <translation>Šachovnice</translation>
    </message>
    <message>
        <source>11×11, a tight fit</source>
        <translation>11×11, jen tak tak</translation>
    </message>
    <message>
        <source>8×11, to compare with 9×11</source>
        <translation>8×11, pro srovnání s 9×11</translation>
    </message>
    <message>
        <source>13×13</source>
        <translation>13×13</translation>
    </message>
    <message>
        <source>14×25, to compare with 14×24</source>
        <translation>14×25, pro srovnání se 14×24</translation>
    </message>
    <message>
        <source>7×18, a very long list</source>
        <translation>7×18, velmi dlouhý seznam</translation>
    </message>
    <message>
        <source>The rounded tiles are seats, and queens may stand only on those.</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>Zaoblené dlaždice jsou povolená pole a dámy smějí stát jen na nich.</translation>
    </message>
    <message>
        <source>A fair puzzle has one solution, and needs no guess. To make it so, some squares are forbidden and some queens pinned. Pins that cover the board become its solution.</source>
        <translation>Férový hlavolam má jediné řešení a nevyžaduje hádání. Některá pole se proto zakážou a některé dámy připnou. Připnuté dámy, které pokrývají šachovnici, se stanou řešením.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensScene</name>
    <message>
        <source>No seat that is left sees this square.</source>
        <translation>Toto pole už dáma nepokryje z&#xa0;žádného povoleného pole.</translation>
    </message>
    <message numerus="yes">
        <source>This square is seen from the %n bracketed seat(s).</source>
        <translation>
            <numerusform>Toto pole pokryje dáma z&#xa0;orámovaného povoleného pole (celkem %n).</numerusform>
            <numerusform>Toto pole pokryje dáma z&#xa0;orámovaných povolených polí (celkem %n).</numerusform>
            <numerusform>Toto pole pokryje dáma z&#xa0;orámovaných povolených polí (celkem %n).</numerusform>
        </translation>
    </message>
    <message>
        <source>Other queens cover everything that this one does.</source>
        <translation>Vše, co pokrývá tato dáma, pokrývají i jiné.</translation>
    </message>
    <message numerus="yes">
        <source>Only this queen covers the %n bracketed square(s).</source>
        <translation>
            <numerusform>Jen tato dáma pokrývá %n orámované pole.</numerusform>
            <numerusform>Jen tato dáma pokrývá %n orámovaná pole.</numerusform>
            <numerusform>Jen tato dáma pokrývá %n orámovaných polí.</numerusform>
        </translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>připnuté</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>zakázané</translation>
    </message>
    <message>
        <source>seat</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>povolené pole</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>škrtnuté</translation>
    </message>
    <message numerus="yes">
        <source>queen, the only cover of %n square(s)</source>
        <translation>
            <numerusform>dáma, jako jediná pokrývá %n pole</numerusform>
            <numerusform>dáma, jako jediná pokrývá %n pole</numerusform>
            <numerusform>dáma, jako jediná pokrývá %n polí</numerusform>
        </translation>
    </message>
    <message>
        <source>covered</source>
        <translation>pokryté</translation>
    </message>
    <message>
        <source>uncovered</source>
        <translation>nepokryté</translation>
    </message>
    <message numerus="yes">
        <source>seen from %n seat(s)</source>
        <translation>
            <numerusform>pokryje ho dáma z&#xa0;celkem %n povoleného pole</numerusform>
            <numerusform>pokryje ho dáma z&#xa0;celkem %n povolených polí</numerusform>
            <numerusform>pokryje ho dáma z&#xa0;celkem %n povolených polí</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensTab</name>
    <message>
        <source>Dot Uncovered Squares</source>
        <translation>Tečky na nepokrytých polích</translation>
    </message>
    <message>
        <source>Show the Seats That See a Square</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>Ukazovat, odkud lze pole pokrýt</translation>
    </message>
    <message>
        <source>Try it with fewer</source>
        <translation>Zkusit méně dam</translation>
    </message>
    <message>
        <source>See how close fewer queens can come</source>
        <translation>Zjistit, kolik polí pokryje menší počet dam</translation>
    </message>
    <message>
        <source>A table of boards</source>
        <translation>Tabulka šachovnic</translation>
    </message>
    <message>
        <source>The least numbers for many sizes at once</source>
        <translation>Minima pro mnoho velikostí najednou</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Otevření šachovnice</translation>
    </message>
    <message>
        <source>A Ta&amp;ble of Queen Boards</source>
        <translation>&amp;Tabulka šachovnic</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>soumerna</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Rozestavení</translation>
    </message>
    <message>
        <source>Only the symmetric placements are listed.</source>
        <translation>V&#xa0;seznamu jsou jen souměrná rozestavení.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Řádky</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sloupce</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Připnout</translation>
    </message>
    <message>
        <source>Click a square that must hold a queen</source>
        <translation>Klikněte na pole, na kterém musí stát dáma</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Zakázat</translation>
    </message>
    <message>
        <source>Click a square that must stay empty</source>
        <translation>Klikněte na pole, které musí zůstat prázdné</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vymazat</translation>
    </message>
    <message>
        <source>Remove every pin and cross</source>
        <translation>Odstranit všechna připnutí a křížky</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Možnosti</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Seznam</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa četnosti</translation>
    </message>
    <message>
        <source>Show how often each square is used</source>
        <translation>Ukázat, jak často je které pole využito</translation>
    </message>
    <message>
        <source>Placement number</source>
        <translation>Číslo rozestavení</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Přehrávat dál</translation>
    </message>
    <message>
        <source>At the end of a placement, play the next one</source>
        <translation>Na konci rozestavení přehrát další</translation>
    </message>
    <message>
        <source>One of each symmetry class</source>
        <translation>Jedno z&#xa0;každé třídy souměrnosti</translation>
    </message>
    <message>
        <source>Leave out rotations and mirrors of a listed placement</source>
        <translation>Vynechat rozestavení, která vzniknou z&#xa0;už uvedených otočením nebo osovou souměrností</translation>
    </message>
    <message>
        <source>Non-attacking queens</source>
        <translation>Dámy se neohrožují</translation>
    </message>
    <message>
        <source>No queen may attack another</source>
        <translation>Dámy se nesmějí navzájem ohrožovat</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Změna velikosti</translation>
    </message>
    <message>
        <source>No queen may stand on %1.</source>
        <translation>Na poli %1 nesmí stát dáma.</translation>
    </message>
    <message>
        <source>The puzzle fixes the queen at %1.</source>
        <translation>Dáma na poli %1 je dána zadáním.</translation>
    </message>
    <message>
        <source>There is a queen at %1.</source>
        <translation>Na poli %1 stojí dáma.</translation>
    </message>
    <message>
        <source>Click uncovered squares to ring them.</source>
        <translation>Kliknutím zakroužkujete nepokrytá pole.</translation>
    </message>
    <message>
        <source>Click or drag to cross out squares.</source>
        <translation>Kliknutím nebo tažením škrtáte pole.</translation>
    </message>
    <message>
        <source>Click to place a queen. Right-click or drag to cross out squares.</source>
        <translation>Kliknutím postavíte dámu. Pravým tlačítkem nebo tažením škrtáte pole.</translation>
    </message>
    <message>
        <source>Press Solve, or first click to pin a queen and right-click to forbid a square.</source>
        <translation>Stiskněte Vyřešit, nebo nejprve kliknutím připněte dámu a pravým tlačítkem zakažte pole.</translation>
    </message>
    <message>
        <source>Click or drag to forbid squares. They must still be covered.</source>
        <translation>Kliknutím nebo tažením zakážete pole. Pokryta být přesto musí.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensTimeline</name>
    <message numerus="yes">
        <source>An empty board: %Ln square(s) uncovered</source>
        <translation>
            <numerusform>Prázdná šachovnice: %Ln nepokryté pole</numerusform>
            <numerusform>Prázdná šachovnice: %Ln nepokrytá pole</numerusform>
            <numerusform>Prázdná šachovnice: %Ln nepokrytých polí</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queen %1 of %2, at %3, covers %4 more: %Ln square(s) uncovered</source>
        <translation>
            <numerusform>Dáma %1/%2 na poli %3 pokrývá další pole (+%4): zbývá %Ln nepokryté pole</numerusform>
            <numerusform>Dáma %1/%2 na poli %3 pokrývá další pole (+%4): zbývají %Ln nepokrytá pole</numerusform>
            <numerusform>Dáma %1/%2 na poli %3 pokrývá další pole (+%4): zbývá %Ln nepokrytých polí</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ReasonsTimeline</name>
    <message>
        <source>The puzzle as it is given.</source>
        <translation>Hlavolam, jak je zadán.</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Krok %1/%2. %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Rings</name>
    <message numerus="yes">
        <source>The %n ringed square(s) share no seat, so each needs its own queen.</source>
        <extracomment>A seat is a square on which a queen may stand. To share one, any two squares will do.</extracomment>
        <translation>
            <numerusform>%n zakroužkované pole potřebuje vlastní dámu.</numerusform>
            <numerusform>Žádná dáma nepokryje dvě ze zakroužkovaných polí (celkem %n), takže každé potřebuje vlastní dámu.</numerusform>
            <numerusform>Žádná dáma nepokryje dvě ze zakroužkovaných polí (celkem %n), takže každé potřebuje vlastní dámu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed squares share the %n seat(s) with a thick outline.</source>
        <translation>
            <numerusform>Silně je obtaženo %n povolené pole, ze kterého dáma pokryje alespoň dvě zakroužkovaná.</numerusform>
            <numerusform>Silně jsou obtažena %n povolená pole, ze kterých dáma pokryje alespoň dvě zakroužkovaná.</numerusform>
            <numerusform>Silně je obtaženo %n povolených polí, ze kterých dáma pokryje alespoň dvě zakroužkovaná.</numerusform>
        </translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>zakroužkované</translation>
    </message>
    <message numerus="yes">
        <source>sees %n ringed square(s)</source>
        <translation>
            <numerusform>dáma odtud pokryje %n zakroužkované pole</numerusform>
            <numerusform>dáma odtud pokryje %n zakroužkovaná pole</numerusform>
            <numerusform>dáma odtud pokryje %n zakroužkovaných polí</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Saver</name>
    <message>
        <source>%1 has changed on disk since it was opened here.</source>
        <translation>Soubor %1 na disku se od otevření změnil.</translation>
    </message>
    <message>
        <source>Saving over it would lose those changes.</source>
        <translation>Jeho přepsáním by se tyto změny ztratily.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Uložit jako…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Přepsat</translation>
    </message>
    <message>
        <source>Save the Puzzle</source>
        <translation>Uložit hlavolam</translation>
    </message>
    <message>
        <source>Gridwright puzzle, with its answer</source>
        <translation>Hlavolam Gridwright i s&#xa0;řešením</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Soutěžní text</translation>
    </message>
    <message>
        <source>Contest text cannot hold these, which a .gridwright file keeps:</source>
        <translation>Soutěžní text nepojme tyto údaje, které soubor .gridwright uchová:</translation>
    </message>
    <message>
        <source>Save as Text Anyway</source>
        <translation>Přesto uložit jako text</translation>
    </message>
    <message>
        <source>The puzzle was not saved. Any earlier file is as it was.</source>
        <translation>Hlavolam nebyl uložen. Případný dřívější soubor zůstal beze změny.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Uloženo: %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Uložit změny do souboru %1?</translation>
    </message>
    <message>
        <source>The %1 tab has work that is not in the file.</source>
        <translation>Na kartě %1 je práce, která v&#xa0;souboru není.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Uložit</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Zahodit</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Zahození změn</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Session</name>
    <message>
        <source>Your latest work could not be kept.</source>
        <translation>Vaši poslední práci se nepodařilo uchovat.</translation>
    </message>
    <message>
        <source>Closing now loses it. Save puts a puzzle in a file.</source>
        <translation>Zavřením o&#xa0;ni přijdete. Příkaz Uložit zapíše hlavolam do souboru.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Přesto zavřít</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ShelfFile</name>
    <message>
        <source>The file is damaged.</source>
        <translation>Soubor je poškozený.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Soubor je jen pro čtení.</translation>
    </message>
    <message>
        <source>Another program has locked the file.</source>
        <translation>Soubor zamkl jiný program.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk je plný.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Soubor nelze otevřít.</translation>
    </message>
    <message>
        <source>SQLite gave the error number %1.</source>
        <translation>SQLite ohlásil chybu číslo %1.</translation>
    </message>
    <message>
        <source>A newer Gridwright wrote the file.</source>
        <translation>Soubor zapsal novější Gridwright.</translation>
    </message>
    <message>
        <source>The disk could not be read or written.</source>
        <translation>Z disku nešlo číst, nebo na něj nešlo zapsat.</translation>
    </message>
    <message>
        <source>Qt&apos;s driver for SQLite is not installed.</source>
        <translation>Ovladač Qt pro SQLite není nainstalován.</translation>
    </message>
    <message>
        <source>The file cannot be replaced.</source>
        <translation>Soubor nelze nahradit.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::SidePage</name>
    <message>
        <source>Back</source>
        <translation>Zpět</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Zpět (Esc)</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>kroky</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::SolutionPage</name>
    <message>
        <source>The solution</source>
        <translation>Řešení</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Úvahy</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Přemýšlím…</translation>
    </message>
    <message numerus="yes">
        <source>%n reason(s), and no guess. Your own steps are kept.</source>
        <translation>
            <numerusform>%n úvaha a žádné hádání. Vaše vlastní kroky zůstávají zachovány.</numerusform>
            <numerusform>%n úvahy a žádné hádání. Vaše vlastní kroky zůstávají zachovány.</numerusform>
            <numerusform>%n úvah a žádné hádání. Vaše vlastní kroky zůstávají zachovány.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), not all from rules. Your own steps are kept.</source>
        <translation>
            <numerusform>%n krok, který neplyne z&#xa0;pravidel. Vaše vlastní kroky zůstávají zachovány.</numerusform>
            <numerusform>%n kroky, ne všechny plynou z&#xa0;pravidel. Vaše vlastní kroky zůstávají zachovány.</numerusform>
            <numerusform>%n kroků, ne všechny plynou z&#xa0;pravidel. Vaše vlastní kroky zůstávají zachovány.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::StepSheet</name>
    <message numerus="yes">
        <source>%Ln board(s) of this size are too many for one picture. Choose PDF, which has pages, or an animation.</source>
        <translation>
            <numerusform>Do jednoho obrázku se nevejde %Ln hrací plocha této velikosti. Zvolte PDF, které má strany, nebo animaci.</numerusform>
            <numerusform>Do jednoho obrázku se nevejdou %Ln hrací plochy této velikosti. Zvolte PDF, které má strany, nebo animaci.</numerusform>
            <numerusform>Do jednoho obrázku se nevejde %Ln hracích ploch této velikosti. Zvolte PDF, které má strany, nebo animaci.</numerusform>
        </translation>
    </message>
    <message>
        <source>No steps are on the screen. Close this, and press Solve (%1).</source>
        <translation>Na obrazovce nejsou žádné kroky. Zavřete toto okno a stiskněte Vyřešit (%1).</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Tabulka je prázdná.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Store</name>
    <message>
        <source>The disk could not be read or written.</source>
        <translation>Z disku nešlo číst, nebo na něj nešlo zapsat.</translation>
    </message>
    <message>
        <source>The file cannot be replaced.</source>
        <translation>Soubor nelze nahradit.</translation>
    </message>
    <message>
        <source>The file that keeps your puzzles was damaged or read-only. It is set aside as %1, and a new one has all that could be read.</source>
        <translation>Soubor, který uchovává vaše hlavolamy, byl poškozený nebo jen pro čtení. Je odložen jako %1 a&#xa0;nový obsahuje vše, co šlo přečíst.</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>K&#xa0;dokončení nebyl dostatek paměti.</translation>
    </message>
    <message>
        <source>Your puzzles cannot be kept in %1. %2 Gridwright keeps trying, and Save puts a puzzle in a file.</source>
        <extracomment>%2 is a whole sentence with the cause.</extracomment>
        <translation>Vaše hlavolamy nelze uchovat v&#xa0;souboru %1. %2 Gridwright to zkouší dál a příkaz Uložit zapíše hlavolam do vlastního souboru.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::SymmetryRow</name>
    <message>
        <source>Only symmetric</source>
        <translation>Jen souměrná</translation>
    </message>
    <message>
        <source>List only those that a turn or a mirror leaves as they are</source>
        <translation>Uvést jen ta, která se otočením nebo osovou souměrností nezmění</translation>
    </message>
    <message>
        <source>Symmetric: %1 of the first %2.</source>
        <translation>Souměrná: %1/%2 (jen začátek seznamu).</translation>
    </message>
    <message>
        <source>Symmetric: %1 of %2.</source>
        <translation>Souměrná: %1/%2.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TablePage</name>
    <message>
        <source>A table of boards</source>
        <translation>Tabulka šachovnic</translation>
    </message>
    <message>
        <source>A range, a question mark or a blank is not yet proved.</source>
        <translation>Rozsah, otazník nebo prázdná buňka značí dosud nedokázanou hodnotu.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tabulka</translation>
    </message>
    <message>
        <source>Table with tabs</source>
        <translation>Tabulka s tabulátory</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabulka CSV</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>Tabulka pro LaTeX</translation>
    </message>
    <message>
        <source>Boards, rows by columns</source>
        <translation>Šachovnice podle řádků a sloupců</translation>
    </message>
    <message>
        <source>Each cell is a board of that many rows and columns. Click one to open it.</source>
        <translation>Každá buňka je šachovnice s&#xa0;daným počtem řádků a sloupců. Kliknutím ji otevřete.</translation>
    </message>
    <message>
        <source>Most rows</source>
        <translation>Řádků do</translation>
    </message>
    <message>
        <source>Most columns</source>
        <translation>Sloupců do</translation>
    </message>
    <message>
        <source>Least queens</source>
        <translation>Minimum dam</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Rozestavení</translation>
    </message>
    <message>
        <source>Non-attacking queens</source>
        <translation>Dámy se neohrožují</translation>
    </message>
    <message>
        <source>No queen may attack another</source>
        <translation>Dámy se nesmějí navzájem ohrožovat</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Kopírovat</translation>
    </message>
    <message>
        <source>Copy it for a spreadsheet</source>
        <translation>Zkopírovat pro tabulkový procesor</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Tabulka je zkopírovaná</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Hledat déle</translation>
    </message>
    <message>
        <source>Go on with the boards that are not proved</source>
        <translation>Pokračovat se šachovnicemi, u&#xa0;kterých chybí důkaz</translation>
    </message>
    <message>
        <source>Searching %1×%2…</source>
        <translation>Prohledává se šachovnice %1×%2…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Hledá se…</translation>
    </message>
    <message>
        <source>Every cell is proved.</source>
        <translation>Všechny hodnoty jsou dokázané.</translation>
    </message>
    <message>
        <source>A ring marks a board that needs more queens than a larger one.</source>
        <translation>Kroužek označuje šachovnici, která vyžaduje více dam než některá větší.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TestSetDialog</name>
    <message>
        <source>Stopped. No tests were written.</source>
        <translation>Zastaveno. Nebyly zapsány žádné testy.</translation>
    </message>
    <message numerus="yes">
        <source>The limits allow only %n distinct input(s). No tests were written.</source>
        <translation>
            <numerusform>Limity dovolují jen %n vstup. Nebyly zapsány žádné testy.</numerusform>
            <numerusform>Limity dovolují jen %n různé vstupy. Nebyly zapsány žádné testy.</numerusform>
            <numerusform>Limity dovolují jen %n různých vstupů. Nebyly zapsány žádné testy.</numerusform>
        </translation>
    </message>
    <message>
        <source>No tests were written.</source>
        <translation>Nebyly zapsány žádné testy.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n test(s) into %1.</source>
        <translation>
            <numerusform>Do složky %1 byl zapsán %n test.</numerusform>
            <numerusform>Do složky %1 byly zapsány %n testy.</numerusform>
            <numerusform>Do složky %1 bylo zapsáno %n testů.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a %1 Test Set</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Vytvořit sadu testů: %1</translation>
    </message>
    <message>
        <source>The same seed gives the same tests on any computer</source>
        <translation>Stejné semínko dá na každém počítači stejné testy</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>&amp;Počet testů</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Velikosti</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Semínko</translation>
    </message>
    <message>
        <source>01.in and 01.out</source>
        <translation>01.in a 01.out</translation>
    </message>
    <message>
        <source>For testlib, with a checker</source>
        <translation>Pro testlib, s&#xa0;kontrolním programem</translation>
    </message>
    <message>
        <source>For Kattis, with a checker</source>
        <translation>Pro Kattis, s&#xa0;kontrolním programem</translation>
    </message>
    <message>
        <source>For CMS, with a checker</source>
        <translation>Pro CMS, s&#xa0;kontrolním programem</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Uspořádání</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>S&amp;ložka</translation>
    </message>
    <message>
        <source>Sizes, seed and judge</source>
        <translation>Velikosti, semínko a soutěžní systém</translation>
    </message>
    <message>
        <source>Each test is an input and its output. Edge cases come first, and then the rest from easy to hard.</source>
        <translation>Každý test se skládá ze vstupu a výstupu. Nejprve jdou okrajové případy, potom ostatní od lehkých po těžké.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Zapsat</translation>
    </message>
    <message>
        <source>Smallest side</source>
        <translation>Nejmenší strana</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Největší strana</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Zvolit…</translation>
    </message>
    <message>
        <source>Folder for the Tests</source>
        <translation>Složka pro testy</translation>
    </message>
    <message>
        <source>Making the tests…</source>
        <translation>Vytvářejí se testy…</translation>
    </message>
    <message>
        <source>%1-tests</source>
        <translation>%1-testy</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsInfo</name>
    <message numerus="yes">
        <source>Place %n turret(s).</source>
        <translation>
            <numerusform>Postavte %n věžičku.</numerusform>
            <numerusform>Postavte %n věžičky.</numerusform>
            <numerusform>Postavte %n věžiček.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns by row: %1</source>
        <translation>Sloupce po řádcích: %1</translation>
    </message>
    <message>
        <source>A turret fires along its row, column and diagonals. Every row needs one, and no two may see each other.</source>
        <translation>Věžička střílí po svém řádku, sloupci a diagonálách. V&#xa0;každém řádku musí stát jedna a žádné dvě se nesmějí ohrožovat.</translation>
    </message>
    <message>
        <source>&lt;p&gt;An n×n panel holds n turrets, no two on a row, column or diagonal. It is written as the column of each row&apos;s turret, counted from 0, top row first. Solve shows its eight images. A blocked square holds no turret, and does not stop a beam.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Edit.&lt;/b&gt; Click to place or remove a turret, and drag to move one. Right-click, or use the Block tool, to block a square. A row holds one turret. A beam joins two that clash. With rows empty, Solve lists the completions and Fill the rest takes one. Editing an image makes that image the panel.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play.&lt;/b&gt; The framed turrets are fixed. Fill the other rows. Right-click or drag to cross out squares in pencil.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Na panelu n×n stojí n věžiček, žádné dvě ve stejném řádku, sloupci ani na stejné diagonále. Zápis panelu uvádí pro každý řádek shora dolů číslo sloupce s&#xa0;věžičkou (od 0). Tlačítko Vyřešit ukáže osm obrazů panelu. Na zablokovaném poli věžička stát nesmí, ale paprsek se o&#xa0;něj nezastaví.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Úpravy.&lt;/b&gt; Kliknutím věžičku postavíte nebo odeberete, tažením ji přesunete. Pravým tlačítkem nebo nástrojem Blokovat pole zablokujete. V&#xa0;řádku je jedna věžička. Dvě, které se ohrožují, spojuje paprsek. Jsou-li některé řádky prázdné, tlačítko Vyřešit vypíše doplnění a tlačítko Doplnit jedno z&#xa0;nich použije. Upravíte-li některý obraz, stane se panelem.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Hra.&lt;/b&gt; Věžičky v&#xa0;rámečku jsou pevné. Zaplňte ostatní řádky. Pravým tlačítkem nebo tažením škrtáte pole tužkou.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Eight turrets</source>
        <translation>Osm věžiček</translation>
    </message>
    <message>
        <source>Quarter-turn symmetry</source>
        <translation>Souměrnost otočením o 90°</translation>
    </message>
    <message>
        <source>Finish the panel</source>
        <translation>Dokončete panel</translation>
    </message>
    <message>
        <source>A contest file</source>
        <translation>Soutěžní soubor</translation>
    </message>
    <message>
        <source>A hatched square is blocked: it holds no turret, but beams pass over it.</source>
        <translation>Šrafované pole je zablokované: věžička na něm stát nesmí, ale paprsky přes něj procházejí.</translation>
    </message>
    <message>
        <source>A fair puzzle has one solution, and needs no guess. To make it so, some squares are blocked. The turrets of a full panel become its solution.</source>
        <translation>Férový hlavolam má jediné řešení a nevyžaduje hádání. Některá pole se proto zablokují. Věžičky plného panelu se stanou řešením.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsScene</name>
    <message>
        <source>fixed turret, in a clash</source>
        <translation>pevná věžička, v konfliktu</translation>
    </message>
    <message>
        <source>fixed turret</source>
        <translation>pevná věžička</translation>
    </message>
    <message>
        <source>turret, in a clash</source>
        <translation>věžička, v konfliktu</translation>
    </message>
    <message>
        <source>turret</source>
        <translation>věžička</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>zablokované</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>škrtnuté</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>ohrožené</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>prázdné</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsTab</name>
    <message>
        <source>Shade Attacked Squares</source>
        <translation>Stínovat ohrožená pole</translation>
    </message>
    <message>
        <source>&amp;Combine Turns and Mirrors</source>
        <translation>&amp;Skládat otočení a souměrnosti</translation>
    </message>
    <message>
        <source>Use the &amp;Image as the Panel</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Použít obraz &amp;jako panel</translation>
    </message>
    <message>
        <source>Use Image</source>
        <translation>Použití obrazu</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Velikost</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Změna velikosti</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Věžička</translation>
    </message>
    <message>
        <source>Click to place or remove a turret</source>
        <translation>Kliknutím věžičku postavíte nebo odeberete</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blokovat</translation>
    </message>
    <message>
        <source>Click or drag to block squares</source>
        <translation>Kliknutím nebo tažením zablokujete pole</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Náhodně</translation>
    </message>
    <message>
        <source>Make a full panel by chance</source>
        <translation>Vytvořit náhodný plný panel</translation>
    </message>
    <message>
        <source>Random Panel</source>
        <translation>Náhodný panel</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vymazat</translation>
    </message>
    <message>
        <source>Remove every turret and block</source>
        <translation>Odstranit všechny věžičky a blokace</translation>
    </message>
    <message>
        <source>Add panel</source>
        <translation>Přidat panel</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Doplnit</translation>
    </message>
    <message>
        <source>Fill the empty rows by chance</source>
        <translation>Náhodně zaplnit prázdné řádky</translation>
    </message>
    <message>
        <source>Fill the Rest</source>
        <translation>Doplnění panelu</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panely</translation>
    </message>
    <message>
        <source>Remove panel</source>
        <translation>Odebrat panel</translation>
    </message>
    <message>
        <source>Choose Panel</source>
        <translation>Volba panelu</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>The completions</source>
        <translation>Všechna doplnění</translation>
    </message>
    <message>
        <source>The eight images of one completion</source>
        <translation>Osm obrazů jednoho doplnění</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Možnosti</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Doplnění</translation>
    </message>
    <message>
        <source>Combine turns and mirrors</source>
        <translation>Skládat otočení a souměrnosti</translation>
    </message>
    <message>
        <source>Make one after another, and see which single one they equal</source>
        <translation>Proveďte je po sobě a zjistěte, kterým jediným zobrazením je lze nahradit</translation>
    </message>
    <message>
        <source>Completion number</source>
        <translation>Číslo doplnění</translation>
    </message>
    <message>
        <source>The panel cannot be completed.</source>
        <translation>Panel nelze doplnit.</translation>
    </message>
    <message>
        <source>The panel cannot be completed: the search ruled out every way.</source>
        <translation>Panel nelze doplnit: hledání vyloučilo všechny možnosti.</translation>
    </message>
    <message>
        <source>Add Panel</source>
        <translation>Přidání panelu</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Odebrání panelu</translation>
    </message>
    <message>
        <source>Edit Turret</source>
        <translation>Úprava věžičky</translation>
    </message>
    <message>
        <source>That square is blocked.</source>
        <translation>Toto pole je zablokované.</translation>
    </message>
    <message>
        <source>Row %1 has a fixed turret.</source>
        <translation>V řádku %1 je pevná věžička.</translation>
    </message>
    <message>
        <source>That square has a turret.</source>
        <translation>Na tomto poli stojí věžička.</translation>
    </message>
    <message>
        <source>Click or drag to cross out squares.</source>
        <translation>Kliknutím nebo tažením škrtáte pole.</translation>
    </message>
    <message>
        <source>Click to place a turret. Right-click or drag to cross out squares.</source>
        <translation>Kliknutím postavíte věžičku. Pravým tlačítkem nebo tažením škrtáte pole.</translation>
    </message>
    <message>
        <source>Click or drag to block squares. Beams pass over them.</source>
        <translation>Kliknutím nebo tažením zablokujete pole. Paprsky přes ně procházejí.</translation>
    </message>
    <message>
        <source>Click to place or remove a turret, and drag to move one. Right-click blocks a square.</source>
        <translation>Kliknutím věžičku postavíte nebo odeberete, tažením ji přesunete. Pravé tlačítko blokuje pole.</translation>
    </message>
    <message>
        <source>Eight images</source>
        <translation>Osm obrazů</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsTimeline</name>
    <message>
        <source>Image 1 of 8: the panel as given</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Obraz 1/8: zadaný panel</translation>
    </message>
    <message>
        <source>Image 2 of 8: turned 90° clockwise</source>
        <translation>Obraz 2/8: otočení o&#xa0;90° po směru hodin</translation>
    </message>
    <message>
        <source>Image 3 of 8: turned 180°</source>
        <translation>Obraz 3/8: otočení o&#xa0;180°</translation>
    </message>
    <message>
        <source>Image 4 of 8: turned 270° clockwise</source>
        <translation>Obraz 4/8: otočení o&#xa0;270° po směru hodin</translation>
    </message>
    <message>
        <source>Image 5 of 8: vertical mirror, left ↔ right</source>
        <translation>Obraz 5/8: souměrnost podle svislé osy, vlevo ↔ vpravo</translation>
    </message>
    <message>
        <source>Image 6 of 8: anti-diagonal mirror, top left ↔ bottom right</source>
        <translation>Obraz 6/8: souměrnost podle vedlejší diagonály, vlevo nahoře ↔ vpravo dole</translation>
    </message>
    <message>
        <source>Image 7 of 8: horizontal mirror, top ↔ bottom</source>
        <translation>Obraz 7/8: souměrnost podle vodorovné osy, nahoře ↔ dole</translation>
    </message>
    <message>
        <source>Image 8 of 8: diagonal mirror, top right ↔ bottom left</source>
        <translation>Obraz 8/8: souměrnost podle hlavní diagonály, vpravo nahoře ↔ vlevo dole</translation>
    </message>
    <message>
        <source>(the same as image %1)</source>
        <translation>(stejný jako obraz %1)</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::VerdictView</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message numerus="yes">
        <source>That should take about %n more second(s).</source>
        <translation>
            <numerusform>Potrvá to ještě asi %n sekundu.</numerusform>
            <numerusform>Potrvá to ještě asi %n sekundy.</numerusform>
            <numerusform>Potrvá to ještě asi %n sekund.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That should take about %n more minute(s).</source>
        <translation>
            <numerusform>Potrvá to ještě asi %n minutu.</numerusform>
            <numerusform>Potrvá to ještě asi %n minuty.</numerusform>
            <numerusform>Potrvá to ještě asi %n minut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That should take about %n more hour(s).</source>
        <translation>
            <numerusform>Potrvá to ještě asi %n hodinu.</numerusform>
            <numerusform>Potrvá to ještě asi %n hodiny.</numerusform>
            <numerusform>Potrvá to ještě asi %n hodin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That should take about %Ln more day(s).</source>
        <translation>
            <numerusform>Potrvá to ještě asi %Ln den.</numerusform>
            <numerusform>Potrvá to ještě asi %Ln dny.</numerusform>
            <numerusform>Potrvá to ještě asi %Ln dní.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Průběh</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Hledá se…</translation>
    </message>
    <message>
        <source>Searched for %1.</source>
        <extracomment>%1 is a time, as in 2.5 s.</extracomment>
        <translation>Hledání trvalo %1.</translation>
    </message>
    <message>
        <source>Searching for %1. Esc stops.</source>
        <translation>Hledá se už %1. Zastavíte klávesou Esc.</translation>
    </message>
    <message>
        <source>A better answer is waiting</source>
        <translation>Čeká lepší řešení</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::WinReport</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lekce %1: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Solved in %1, after seeing the solution.</source>
        <extracomment>%1 is a time, as in 2:05.</extracomment>
        <translation>Vyřešeno za %1, po zobrazení řešení.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %1, with %n hint(s).</source>
        <translation>
            <numerusform>Vyřešeno za %1, použita %n rada.</numerusform>
            <numerusform>Vyřešeno za %1, použity %n rady.</numerusform>
            <numerusform>Vyřešeno za %1, použito %n rad.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved in %1, with no hints.</source>
        <translation>Vyřešeno za %1, bez rad.</translation>
    </message>
    <message>
        <source>That beats your best time at this size and level, %1.</source>
        <translation>Tím jste překonali svůj nejlepší čas pro tuto velikost a úroveň, %1.</translation>
    </message>
    <message>
        <source>Your best time at this size and level is %1.</source>
        <translation>Váš nejlepší čas pro tuto velikost a úroveň je %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s).</source>
        <translation>
            <numerusform>Vaše série trvá %n den.</numerusform>
            <numerusform>Vaše série trvá %n dny.</numerusform>
            <numerusform>Vaše série trvá %n dní.</numerusform>
        </translation>
    </message>
    <message>
        <source>You look ready for the next level.</source>
        <translation>Zdá se, že už zvládnete vyšší úroveň.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>%1 za %2</translation>
    </message>
    <message>
        <source>%1 with hints</source>
        <translation>%1 s&#xa0;radami</translation>
    </message>
    <message>
        <source>This day is complete: %1.</source>
        <translation>Tento den máte hotový: %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Workbench</name>
    <message>
        <source>New Puzzle</source>
        <translation>Nový hlavolam</translation>
    </message>
    <message>
        <source>The ID %1 was left out, since it does not give this puzzle.</source>
        <translation>ID %1 bylo vynecháno, protože tomuto hlavolamu neodpovídá.</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>Otevření příkladu</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Worksheet</name>
    <message>
        <source>Name</source>
        <extracomment>The blank for a pupil&apos;s name.</extracomment>
        <translation>Jméno</translation>
    </message>
    <message>
        <source>Answer key. %1</source>
        <translation>Klíč s řešením. %1</translation>
    </message>
    <message>
        <source>%1, %2×%2, %3</source>
        <translation>%1, %2×%2, %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>Only %n different puzzle(s) of this size and level turned up. Ask for fewer, or for a larger size.</source>
        <translation>
            <numerusform>Pro tuto velikost a úroveň se našel jen %n hlavolam. Zvolte menší počet, nebo větší velikost.</numerusform>
            <numerusform>Pro tuto velikost a úroveň se našly jen %n různé hlavolamy. Zvolte menší počet, nebo větší velikost.</numerusform>
            <numerusform>Pro tuto velikost a úroveň se našlo jen %n různých hlavolamů. Zvolte menší počet, nebo větší velikost.</numerusform>
        </translation>
    </message>
    <message>
        <source>The open board is not a puzzle that can be played. Change it in Edit, or choose new puzzles.</source>
        <translation>Otevřené zadání není hlavolam, který lze hrát. Změňte ho v&#xa0;režimu Úpravy, nebo zvolte nové hlavolamy.</translation>
    </message>
    <message>
        <source>No answer was found in time. Close this, and press Solve (%1) in Edit first.</source>
        <translation>Řešení se nepodařilo najít včas. Zavřete toto okno a nejprve v&#xa0;režimu Úpravy stiskněte Vyřešit (%1).</translation>
    </message>
    <message>
        <source>The code of this sheet is %1.</source>
        <translation>Kód tohoto listu je %1.</translation>
    </message>
    <message>
        <source>A challenge belongs to the %1 tab.</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Jedna z&#xa0;výzev patří na kartu %1.</translation>
    </message>
    <message>
        <source>Paste one challenge or several. The Edit menu copies a puzzle as one.</source>
        <translation>Vložte jednu výzvu nebo více. Hlavolam jako výzvu zkopírujete v&#xa0;nabídce Úpravy.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Výzvy</translation>
    </message>
</context>
</TS>
