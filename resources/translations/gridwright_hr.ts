<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hr_HR">
<context>
    <name>Desktop</name>
    <message>
        <source>Puzzle Workbench</source>
        <translation>Radionica zagonetki</translation>
    </message>
    <message>
        <source>Solve and play flip, turret and queen puzzles</source>
        <translation>Rješavajte i igrajte zagonetke s promjenom boje, kupolama i damama</translation>
    </message>
    <message>
        <source>puzzle;queens;chess;domination;symmetry;solver;</source>
        <translation>zagonetka;dame;kraljice;šah;dominacija;simetrija;rješavač;</translation>
    </message>
    <message>
        <source>Gridwright is a workbench for three grid puzzles. Draw a puzzle or open one, then watch its answer step by step, or play it yourself with hints.</source>
        <translation>Gridwright je radionica za tri zagonetke na mreži. Nacrtajte ili otvorite zagonetku pa pratite njezino rješenje korak po korak ili je igrajte sami uz savjete.</translation>
    </message>
    <message>
        <source>Flip: make a picture by inverting as few squares as possible</source>
        <translation>Promjena boje: napravite crtež mijenjajući boju što manjem broju kvadrata</translation>
    </message>
    <message>
        <source>Turrets: turn, mirror and complete a panel on which no two turrets share a line</source>
        <translation>Kupole: rotirajte, zrcalite i dopunite panel na kojem nikoje dvije kupole nisu u istom retku, stupcu ni na istoj dijagonali</translation>
    </message>
    <message>
        <source>Queens: cover a board with as few queens as possible, in every way</source>
        <translation>Dame: pokrijte ploču sa što manje dama, na sve načine</translation>
    </message>
    <message>
        <source>Gridwright puzzle</source>
        <translation>Zagonetka Gridwright</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flip</source>
        <translation>Promjena boje</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Lako</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Srednje</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Teško</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>Turrets</source>
        <translation>Kupole</translation>
    </message>
    <message>
        <source>This rests on a file, which was taken on trust.</source>
        <translation>Rezultat se oslanja na datoteku koja nije provjerena.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Danas</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Write the name of your own language, as its speakers look for it in a menu.</extracomment>
        <translation>Hrvatski</translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>Nije bilo dovoljno memorije da se to dovrši.</translation>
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
        <translation>U redu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Odustani</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zatvori</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otvori</translation>
    </message>
</context>
<context>
    <name>gridwright::formats::Message</name>
    <message>
        <source>could not be saved: %1</source>
        <extracomment>The file&apos;s name stands before this. %1 is the system&apos;s cause.</extracomment>
        <translation>datoteku nije moguće spremiti: %1</translation>
    </message>
    <message>
        <source>could not be saved: it is not an ordinary file</source>
        <translation>datoteku nije moguće spremiti: to nije obična datoteka</translation>
    </message>
    <message>
        <source>Judging was stopped before the output ended.</source>
        <translation>Ocjenjivanje je zaustavljeno prije kraja izlaza.</translation>
    </message>
    <message numerus="yes">
        <source>Judging ended at %n fault(s).</source>
        <translation>
            <numerusform>Ocjenjivanje je završilo nakon %n pogreške.</numerusform>
            <numerusform>Ocjenjivanje je završilo nakon %n pogreške.</numerusform>
            <numerusform>Ocjenjivanje je završilo nakon %n pogrešaka.</numerusform>
        </translation>
    </message>
    <message>
        <source>The steps that you have played</source>
        <translation>Koraci koje ste odigrali</translation>
    </message>
    <message>
        <source>Your pencil marks</source>
        <translation>Vaše bilješke olovkom</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Rješenje</translation>
    </message>
    <message>
        <source>The puzzle&apos;s ID</source>
        <translation>ID zagonetke</translation>
    </message>
    <message>
        <source>line %1, %2</source>
        <extracomment>%2 is an error, which stands on its own.</extracomment>
        <translation>redak %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 names a file, and %2 is an error in it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Takva datoteka ili mapa ne postoji</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Pristup je odbijen</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>To je mapa</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>To nije mapa</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Naziv datoteke je predug</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Na disku nema slobodnog mjesta</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Datoteka je prevelika</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Disk je samo za čitanje</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Došlo je do ulazno-izlazne pogreške</translation>
    </message>
    <message>
        <source>could not be read: %1</source>
        <extracomment>The file&apos;s name stands before this. %1 is the system&apos;s cause.</extracomment>
        <translation>datoteku nije moguće pročitati: %1</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>datoteka je prevelika: granica je %1 MiB</translation>
    </message>
    <message numerus="yes">
        <source>%9 must be %n cell(s), each # or .</source>
        <translation>
            <numerusform>stavka %9 mora imati %n polje, a svako mora biti # ili .</numerusform>
            <numerusform>stavka %9 mora imati %n polja, a svako mora biti # ili .</numerusform>
            <numerusform>stavka %9 mora imati %n polja, a svako mora biti # ili .</numerusform>
        </translation>
    </message>
    <message>
        <source>%9 do not make the picture</source>
        <translation>potezi u stavci %9 ne daju crtež</translation>
    </message>
    <message>
        <source>The number of moves, %1, is negative.</source>
        <translation>Broj poteza (%1) je negativan.</translation>
    </message>
    <message numerus="yes">
        <source>The output promises %n move(s), and ends after %1.</source>
        <translation>
            <numerusform>Izlaz najavljuje %n potez, a sadrži ih samo %1.</numerusform>
            <numerusform>Izlaz najavljuje %n poteza, a sadrži ih samo %1.</numerusform>
            <numerusform>Izlaz najavljuje %n poteza, a sadrži ih samo %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output promises %n move(s), and then goes on with %1.</source>
        <translation>
            <numerusform>Izlaz najavljuje %n potez, a zatim još slijedi %1.</numerusform>
            <numerusform>Izlaz najavljuje %n poteza, a zatim još slijedi %1.</numerusform>
            <numerusform>Izlaz najavljuje %n poteza, a zatim još slijedi %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is neither black nor white</source>
        <translation>%1 nije ni crno ni bijelo</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both be cells of one picture</source>
        <translation>%1 i %2 ne mogu biti polja istog crteža</translation>
    </message>
    <message>
        <source>%1 was read as black.</source>
        <translation>Znak %1 pročitan je kao crno.</translation>
    </message>
    <message>
        <source>%1 was read as white.</source>
        <translation>Znak %1 pročitan je kao bijelo.</translation>
    </message>
    <message>
        <source>too many moves: the limit is %1</source>
        <translation>poteza je previše: granica je %1</translation>
    </message>
    <message>
        <source>the move leaves the grid: the limit is %1</source>
        <translation>potez izlazi iz mreže: granica je %1</translation>
    </message>
    <message>
        <source>The text was read as moves that make the open picture.</source>
        <translation>Tekst je pročitan kao potezi koji daju otvoreni crtež.</translation>
    </message>
    <message>
        <source>The text was read as moves. They name no grid, so they were made on one of %1 by %1.</source>
        <translation>Tekst je pročitan kao potezi. Mreža nije navedena, pa su odigrani na mreži %1×%1.</translation>
    </message>
    <message>
        <source>A Flip picture is its side and then its rows, with # for black and . for white, as in: 3 ### #.# ###</source>
        <translation>Crtež za zagonetku Promjena boje zapisuje se duljinom stranice, a zatim redcima, gdje je # crno, a . bijelo, na primjer: 3 ### #.# ###</translation>
    </message>
    <message>
        <source>a width and a height from 1 to %1 are missing</source>
        <translation>nedostaju širina i visina od 1 do %1</translation>
    </message>
    <message>
        <source>the side is too large: the limit is %1</source>
        <translation>stranica je prevelika: granica je %1</translation>
    </message>
    <message>
        <source>the grid must be square, not %1 by %2</source>
        <translation>mreža mora biti kvadratna, a ne %1×%2</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s) of pixels promised, %1 found</source>
        <translation>
            <numerusform>datoteka najavljuje %n bajt piksela, a ima ih %1</numerusform>
            <numerusform>datoteka najavljuje %n bajta piksela, a ima ih %1</numerusform>
            <numerusform>datoteka najavljuje %n bajtova piksela, a ima ih %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) promised, %1 found</source>
        <translation>
            <numerusform>datoteka najavljuje %n polje, a ima ih %1</numerusform>
            <numerusform>datoteka najavljuje %n polja, a ima ih %1</numerusform>
            <numerusform>datoteka najavljuje %n polja, a ima ih %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a cell</source>
        <translation>%1 nije polje</translation>
    </message>
    <message>
        <source>could not be read: it is not an ordinary file</source>
        <translation>datoteku nije moguće pročitati: to nije obična datoteka</translation>
    </message>
    <message>
        <source>the JSON is damaged: %1</source>
        <translation>JSON je oštećen: %1</translation>
    </message>
    <message>
        <source>%9 must be an object</source>
        <extracomment>In every such error, %9 is a key of the JSON, as in moves[2].</extracomment>
        <translation>stavka %9 mora biti objekt</translation>
    </message>
    <message>
        <source>%9 must be a whole number from %1 to %2</source>
        <translation>stavka %9 mora biti cijeli broj od %1 do %2</translation>
    </message>
    <message>
        <source>%9 must be a number from %1 to %2</source>
        <translation>stavka %9 mora biti broj od %1 do %2</translation>
    </message>
    <message>
        <source>%9 must be true or false</source>
        <translation>stavka %9 mora biti true ili false</translation>
    </message>
    <message>
        <source>%9 must be a string</source>
        <translation>stavka %9 mora biti niz znakova</translation>
    </message>
    <message numerus="yes">
        <source>%9 must be a list of %n item(s)</source>
        <translation>
            <numerusform>stavka %9 mora biti popis koji ima %n element</numerusform>
            <numerusform>stavka %9 mora biti popis koji ima %n elementa</numerusform>
            <numerusform>stavka %9 mora biti popis koji ima %n elemenata</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%9 must be a list of %1 to %n item(s)</source>
        <translation>
            <numerusform>stavka %9 mora biti popis koji ima najmanje %1, a najviše %n element</numerusform>
            <numerusform>stavka %9 mora biti popis koji ima najmanje %1, a najviše %n elementa</numerusform>
            <numerusform>stavka %9 mora biti popis koji ima najmanje %1, a najviše %n elemenata</numerusform>
        </translation>
    </message>
    <message>
        <source>%9 is missing</source>
        <translation>nedostaje stavka %9</translation>
    </message>
    <message>
        <source>%9 is a square that is already taken</source>
        <translation>stavka %9 je polje koje je već zauzeto</translation>
    </message>
    <message>
        <source>this JSON is not a Gridwright file</source>
        <translation>ovaj JSON nije datoteka programa Gridwright</translation>
    </message>
    <message>
        <source>a newer Gridwright saved this file, in format version %1; this one reads up to version %2</source>
        <translation>datoteku je spremio noviji Gridwright, u inačici formata %1; ovaj čita najviše inačicu %2</translation>
    </message>
    <message>
        <source>%9 must be %1 or %2</source>
        <translation>stavka %9 mora biti %1 ili %2</translation>
    </message>
    <message>
        <source>The unknown key %1 was skipped.</source>
        <translation>Nepoznati ključ %1 je preskočen.</translation>
    </message>
    <message numerus="yes">
        <source>%9 must be at most %n character(s)</source>
        <translation>
            <numerusform>stavka %9 smije imati najviše %n znak</numerusform>
            <numerusform>stavka %9 smije imati najviše %n znaka</numerusform>
            <numerusform>stavka %9 smije imati najviše %n znakova</numerusform>
        </translation>
    </message>
    <message>
        <source>%9 must be edit or play</source>
        <extracomment>The two values stay in English.</extracomment>
        <translation>stavka %9 mora biti edit ili play</translation>
    </message>
    <message>
        <source>The played steps were left out: %1.</source>
        <extracomment>%1 is an error, which stands on its own.</extracomment>
        <translation>Odigrani koraci su izostavljeni: %1.</translation>
    </message>
    <message>
        <source>The pencil marks were left out: %1.</source>
        <translation>Bilješke olovkom su izostavljene: %1.</translation>
    </message>
    <message>
        <source>The supposed steps were left out: %1.</source>
        <translation>Pretpostavljeni koraci su izostavljeni: %1.</translation>
    </message>
    <message>
        <source>The rings were left out: %1.</source>
        <translation>Krugovi su izostavljeni: %1.</translation>
    </message>
    <message>
        <source>The time played was left out: %1.</source>
        <translation>Vrijeme igre je izostavljeno: %1.</translation>
    </message>
    <message>
        <source>The saved answer was left out: %1.</source>
        <translation>Spremljeno rješenje je izostavljeno: %1.</translation>
    </message>
    <message>
        <source>%1 is not a square</source>
        <translation>%1 nije polje</translation>
    </message>
    <message>
        <source>%1 is repeated or out of order</source>
        <translation>%1 se ponavlja ili nije po redu</translation>
    </message>
    <message>
        <source>this is not a proof, which starts with &quot;gridwright-proof&quot;</source>
        <translation>ovo nije dokaz: dokaz počinje riječju „gridwright-proof”</translation>
    </message>
    <message>
        <source>version %1 of the proof format needs a newer program</source>
        <translation>za inačicu %1 formata dokaza potreban je noviji program</translation>
    </message>
    <message>
        <source>%1 is not a puzzle</source>
        <translation>%1 nije zagonetka</translation>
    </message>
    <message>
        <source>%1 stands where &quot;needs&quot; or &quot;impossible&quot; belongs</source>
        <translation>%1 stoji ondje gdje treba biti „needs” ili „impossible”</translation>
    </message>
    <message numerus="yes">
        <source>a line of a proof may have at most %n byte(s)</source>
        <translation>
            <numerusform>redak dokaza smije imati najviše %n bajt</numerusform>
            <numerusform>redak dokaza smije imati najviše %n bajta</numerusform>
            <numerusform>redak dokaza smije imati najviše %n bajtova</numerusform>
        </translation>
    </message>
    <message>
        <source>the proof is cut short: it has no &quot;end&quot; line</source>
        <translation>dokaz je nepotpun: nema retka „end”</translation>
    </message>
    <message>
        <source>%1 has too few or too many words after it</source>
        <translation>iza riječi %1 ima premalo ili previše riječi</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 nije cijeli broj od %2 do %3</translation>
    </message>
    <message>
        <source>no proof was written: the result is wrong, which is a bug</source>
        <translation>dokaz nije zapisan: rezultat je netočan, što je pogreška u programu</translation>
    </message>
    <message>
        <source>%9 does not solve the puzzle</source>
        <translation>stavka %9 ne rješava zagonetku</translation>
    </message>
    <message>
        <source>%9 does not follow the placement before it</source>
        <translation>stavka %9 ne slijedi iza prethodnog rasporeda</translation>
    </message>
    <message>
        <source>%9 must count at least the placements saved</source>
        <translation>stavka %9 ne smije biti manja od broja spremljenih rasporeda</translation>
    </message>
    <message>
        <source>%1 is not a square written as row:column.</source>
        <translation>%1 nije polje zapisano kao redak:stupac.</translation>
    </message>
    <message>
        <source>the number of columns is missing</source>
        <translation>nedostaje broj stupaca</translation>
    </message>
    <message>
        <source>a third number follows the rows and the columns</source>
        <translation>iza broja redaka i stupaca slijedi treći broj</translation>
    </message>
    <message>
        <source>sides run from 1 to %1</source>
        <translation>stranica može biti od 1 do %1</translation>
    </message>
    <message numerus="yes">
        <source>line %9 has %n queen(s), not %1</source>
        <translation>
            <numerusform>redak %9 ima %n damu, a ne %1</numerusform>
            <numerusform>redak %9 ima %n dame, a ne %1</numerusform>
            <numerusform>redak %9 ima %n dama, a ne %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The text was read as placements on the open board.</source>
        <translation>Tekst je pročitan kao rasporedi na otvorenoj ploči.</translation>
    </message>
    <message>
        <source>The text was read as placements. They name no board, but fit one of %1×%2.</source>
        <translation>Tekst je pročitan kao rasporedi. Ploča nije navedena, ali odgovaraju ploči %1×%2.</translation>
    </message>
    <message>
        <source>these queens are not an answer for the open board</source>
        <translation>ove dame nisu rješenje za otvorenu ploču</translation>
    </message>
    <message>
        <source>these placements do not tell the size of their board</source>
        <translation>iz ovih se rasporeda ne vidi veličina ploče</translation>
    </message>
    <message>
        <source>Only the first %1 were kept.</source>
        <translation>Zadržan je samo početak popisa, do rasporeda broj %1.</translation>
    </message>
    <message>
        <source>The drawing was read as a board of %1×%2. Its queens are not pinned, and no square is forbidden.</source>
        <translation>Crtež je pročitan kao ploča %1×%2. Dame na njoj nisu učvršćene i nijedno polje nije zabranjeno.</translation>
    </message>
    <message>
        <source>A Queens board is its numbers of rows and of columns, as in: 4 6</source>
        <translation>Ploča za Dame zapisuje se brojem redaka i stupaca, na primjer: 4 6</translation>
    </message>
    <message>
        <source>The pinned squares</source>
        <translation>Učvršćena polja</translation>
    </message>
    <message>
        <source>The forbidden squares</source>
        <translation>Zabranjena polja</translation>
    </message>
    <message>
        <source>The rule that no queen attacks another</source>
        <translation>Pravilo da se dame međusobno ne napadaju</translation>
    </message>
    <message>
        <source>The choice of one placement from each symmetry class</source>
        <translation>Odabir jednog rasporeda iz svake klase simetrije</translation>
    </message>
    <message>
        <source>this is not a checkpoint of a table: name another file</source>
        <translation>ovo nije kontrolna točka tablice: navedite drugu datoteku</translation>
    </message>
    <message>
        <source>the checkpoint is from a later version of Gridwright</source>
        <translation>kontrolna točka potječe iz novije inačice programa Gridwright</translation>
    </message>
    <message>
        <source>the checkpoint is from another table: --count or --independent differs</source>
        <translation>kontrolna točka pripada drugoj tablici: razlikuje se --count ili --independent</translation>
    </message>
    <message>
        <source>the checkpoint is damaged: remove it to start again</source>
        <translation>kontrolna točka je oštećena: uklonite je i počnite ispočetka</translation>
    </message>
    <message>
        <source>this is a proof, not a puzzle: check it with gridwright-cli verify, or open it in the window</source>
        <translation>ovo je dokaz, a ne zagonetka: provjerite ga naredbom gridwright-cli verify ili ga otvorite u prozoru</translation>
    </message>
    <message>
        <source>this is a %1 puzzle, not a %2 puzzle</source>
        <extracomment>%1 and %2 are names of puzzles, such as Flip, and are not inflected.</extracomment>
        <translation>ovo je zagonetka %1, a ne zagonetka %2</translation>
    </message>
    <message>
        <source>it already holds tests, such as %1: choose another folder</source>
        <translation>mapa već sadrži testove, na primjer %1: odaberite drugu</translation>
    </message>
    <message>
        <source>the tests could not be saved: %1</source>
        <translation>testove nije moguće spremiti: %1</translation>
    </message>
    <message>
        <source>it holds no tests, such as 01.in</source>
        <translation>mapa ne sadrži testove, kao što je 01.in</translation>
    </message>
    <message>
        <source>Empty cells were read as empty rows.</source>
        <translation>Prazne ćelije pročitane su kao prazni redci.</translation>
    </message>
    <message>
        <source>The text was read as a Life pattern, with its live cells black, on the smallest square grid that holds it.</source>
        <translation>Tekst je pročitan kao uzorak iz Igre života, sa živim stanicama u crnoj boji, na najmanjoj kvadratnoj mreži u koju stane.</translation>
    </message>
    <message>
        <source>Empty cells were read as white or empty squares.</source>
        <translation>Prazne ćelije pročitane su kao bijela ili prazna polja.</translation>
    </message>
    <message>
        <source>Spaces were read as white or empty squares.</source>
        <translation>Razmaci su pročitani kao bijela ili prazna polja.</translation>
    </message>
    <message>
        <source>line %9 has an empty cell: write 0 for a white cell, or - for an empty row</source>
        <translation>redak %9 ima praznu ćeliju: napišite 0 za bijelo polje ili - za prazan redak</translation>
    </message>
    <message>
        <source>too many lines: the limit is %1</source>
        <translation>redaka je previše: granica je %1</translation>
    </message>
    <message>
        <source>there is no puzzle: the text is empty</source>
        <translation>nema zagonetke: tekst je prazan</translation>
    </message>
    <message>
        <source>Line %1, %2, was skipped as a title or comment.</source>
        <translation>Redak %1, %2, preskočen je kao naslov ili komentar.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) were skipped as titles or comments, from line %1, %2.</source>
        <translation>
            <numerusform>Kao naslov ili komentar preskočen je %n redak, počevši od retka %1, %2.</numerusform>
            <numerusform>Kao naslov ili komentar preskočena su %n retka, počevši od retka %1, %2.</numerusform>
            <numerusform>Kao naslov ili komentar preskočeno je %n redaka, počevši od retka %1, %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %9 has %n cell(s), not %1</source>
        <translation>
            <numerusform>redak %9 ima %n polje, a ne %1</numerusform>
            <numerusform>redak %9 ima %n polja, a ne %1</numerusform>
            <numerusform>redak %9 ima %n polja, a ne %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The labels of the rows or columns were skipped.</source>
        <translation>Oznake redaka ili stupaca su preskočene.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) promised, %1 found</source>
        <translation>
            <numerusform>tekst najavljuje %n redak, a ima ih %1</numerusform>
            <numerusform>tekst najavljuje %n retka, a ima ih %1</numerusform>
            <numerusform>tekst najavljuje %n redaka, a ima ih %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid must be square, but has %1 columns and %n row(s)</source>
        <translation>
            <numerusform>mreža mora biti kvadratna, ali ima %n redak, a broj stupaca je %1</numerusform>
            <numerusform>mreža mora biti kvadratna, ali ima %n retka, a broj stupaca je %1</numerusform>
            <numerusform>mreža mora biti kvadratna, ali ima %n redaka, a broj stupaca je %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid must be square, but has %n column(s) and %1 rows</source>
        <translation>
            <numerusform>mreža mora biti kvadratna, ali ima %n stupac, a broj redaka je %1</numerusform>
            <numerusform>mreža mora biti kvadratna, ali ima %n stupca, a broj redaka je %1</numerusform>
            <numerusform>mreža mora biti kvadratna, ali ima %n stupaca, a broj redaka je %1</numerusform>
        </translation>
    </message>
    <message>
        <source>line %9 is too long to be part of a puzzle</source>
        <translation>redak %9 predug je da bi bio dio zagonetke</translation>
    </message>
    <message>
        <source>%1 is too long to be part of an answer.</source>
        <translation>Riječ %1 preduga je da bi bila dio rješenja.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 nije cijeli broj.</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>Izlaz je prazan.</translation>
    </message>
    <message>
        <source>the text is in no form that Gridwright reads.</source>
        <translation>tekst nije ni u jednom obliku koji Gridwright čita.</translation>
    </message>
    <message>
        <source>this is an image: the window imports PNG, JPEG, GIF and BMP, and the command line reads only PBM</source>
        <extracomment>Here an image is a picture file.</extracomment>
        <translation>ovo je slikovna datoteka: prozor učitava PNG, JPEG, GIF i BMP, a naredbeni redak samo PBM</translation>
    </message>
    <message>
        <source>The text was read as a %1 puzzle, but could also be a %2 puzzle.</source>
        <translation>Tekst je pročitan kao zagonetka %1, ali mogao bi biti i zagonetka %2.</translation>
    </message>
    <message>
        <source>Open in %1</source>
        <translation>Otvori na kartici %1</translation>
    </message>
    <message>
        <source>%1 is not the side of a panel</source>
        <translation>%1 nije stranica panela</translation>
    </message>
    <message>
        <source>a side of 0 ends the panels, but more follows</source>
        <translation>stranica 0 označava kraj popisa panela, ali tekst se nastavlja</translation>
    </message>
    <message>
        <source>The 0 on line %1 ends the panels. What follows it was not read.</source>
        <translation>Broj 0 u retku %1 označava kraj popisa panela. Ono što slijedi nije pročitano.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) promised, %1 found</source>
        <translation>
            <numerusform>tekst najavljuje %n stupac, a ima ih %1</numerusform>
            <numerusform>tekst najavljuje %n stupca, a ima ih %1</numerusform>
            <numerusform>tekst najavljuje %n stupaca, a ima ih %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a column</source>
        <translation>%1 nije stupac</translation>
    </message>
    <message>
        <source>column %1 is outside %2 to %3</source>
        <translation>stupac %1 je izvan raspona od %2 do %3</translation>
    </message>
    <message>
        <source>Each eight lines were read as the images of one panel.</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Svakih osam redaka pročitano je kao slike jednog panela.</translation>
    </message>
    <message>
        <source>The numbers were read as columns, with no side before them.</source>
        <translation>Brojevi su pročitani kao stupci, bez stranice ispred njih.</translation>
    </message>
    <message>
        <source>0 was read as the first column. For an empty row, write -.</source>
        <translation>Broj 0 pročitan je kao prvi stupac. Za prazan redak napišite -.</translation>
    </message>
    <message>
        <source>The first number was read as the side. If it is a column, put the list in [brackets].</source>
        <translation>Prvi broj pročitan je kao stranica. Ako je to stupac, stavite popis u [uglate zagrade].</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) promised, 0 found: write - for each empty row, or give --size %n on the command line</source>
        <translation>
            <numerusform>tekst najavljuje %n stupac, a nema nijedan: za svaki prazan redak napišite - ili u naredbenom retku navedite --size %n</numerusform>
            <numerusform>tekst najavljuje %n stupca, a nema nijedan: za svaki prazan redak napišite - ili u naredbenom retku navedite --size %n</numerusform>
            <numerusform>tekst najavljuje %n stupaca, a nema nijedan: za svaki prazan redak napišite - ili u naredbenom retku navedite --size %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is outside %2 to %3</source>
        <translation>%1 je izvan raspona od %2 do %3</translation>
    </message>
    <message>
        <source>a turret stands on a blocked square</source>
        <translation>kupola stoji na blokiranom polju</translation>
    </message>
    <message>
        <source>The pairs (row, column) were read as blocked squares.</source>
        <translation>Parovi (redak, stupac) pročitani su kao blokirana polja.</translation>
    </message>
    <message>
        <source>The pairs (row, column) were read as turrets.</source>
        <translation>Parovi (redak, stupac) pročitani su kao kupole.</translation>
    </message>
    <message>
        <source>a pair must be one row and one column</source>
        <translation>par moraju činiti jedan redak i jedan stupac</translation>
    </message>
    <message>
        <source>these pairs of row and column do not tell the side: write it on a line before them</source>
        <translation>iz ovih se parova retka i stupca ne vidi stranica: napišite je u redak ispred njih</translation>
    </message>
    <message>
        <source>%1 is not a position</source>
        <translation>%1 nije pozicija</translation>
    </message>
    <message>
        <source>%1 is not a queen</source>
        <translation>%1 nije dama</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n square(s), not %2</source>
        <translation>
            <numerusform>redak ploče %1 ima %n polje, a ne %2</numerusform>
            <numerusform>redak ploče %1 ima %n polja, a ne %2</numerusform>
            <numerusform>redak ploče %1 ima %n polja, a ne %2</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot tell which symbol is a turret: draw them as Q</source>
        <translation>nije jasno koji je znak kupola: crtajte ih kao Q</translation>
    </message>
    <message>
        <source>row %1 has more than one turret</source>
        <translation>u retku %1 ima više od jedne kupole</translation>
    </message>
    <message>
        <source>what follows board %1 is not a side and that many rows</source>
        <translation>iza ploče %1 ne slijede stranica i toliko redaka</translation>
    </message>
    <message>
        <source>%1 was read as a blocked square.</source>
        <translation>Znak %1 pročitan je kao blokirano polje.</translation>
    </message>
    <message>
        <source>%1 was read as a turret.</source>
        <translation>Znak %1 pročitan je kao kupola.</translation>
    </message>
    <message>
        <source>%1 is not a chess square</source>
        <translation>%1 nije šahovsko polje</translation>
    </message>
    <message>
        <source>The squares were read as on a chessboard of %1 by %1, with rank 1 at the bottom.</source>
        <translation>Polja su pročitana kao na šahovnici %1×%1, s prvim redom na dnu.</translation>
    </message>
    <message>
        <source>%9 puts a second turret in row %1</source>
        <translation>stavka %9 stavlja drugu kupolu u redak %1</translation>
    </message>
    <message>
        <source>%9 are not those of the current panel</source>
        <translation>slike u stavci %9 ne pripadaju trenutačnom panelu</translation>
    </message>
    <message>
        <source>The output goes on after the last image, with %1.</source>
        <translation>Iza posljednje slike u izlazu još slijedi %1.</translation>
    </message>
    <message numerus="yes">
        <source>The line goes on after %n number(s), with %1.</source>
        <translation>
            <numerusform>U retku nakon %n broja još slijedi %1.</numerusform>
            <numerusform>U retku nakon %n broja još slijedi %1.</numerusform>
            <numerusform>U retku nakon %n brojeva još slijedi %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the FEN tag of the game was read.</source>
        <translation>Iz partije je pročitana samo oznaka FEN.</translation>
    </message>
    <message>
        <source>Only the lists in brackets were read.</source>
        <translation>Pročitani su samo popisi u uglatim zagradama.</translation>
    </message>
    <message>
        <source>-1 was read as an empty row.</source>
        <translation>Broj -1 pročitan je kao prazan redak.</translation>
    </message>
    <message>
        <source>Each digit was read as a column.</source>
        <translation>Svaka znamenka pročitana je kao stupac.</translation>
    </message>
    <message>
        <source>The decimal points were skipped.</source>
        <translation>Decimalne točke su preskočene.</translation>
    </message>
    <message>
        <source>Each quoted string was read as a row.</source>
        <translation>Svaki niz u navodnicima pročitan je kao redak.</translation>
    </message>
    <message>
        <source>The last line, line %1, was skipped as a remark or a count.</source>
        <translation>Posljednji redak (%1) preskočen je kao napomena ili ukupan broj.</translation>
    </message>
    <message>
        <source>Rows and columns were read as counted from %1.</source>
        <translation>Redci i stupci pročitani su kao da se broje od %1.</translation>
    </message>
    <message>
        <source>To choose, give --from 0 or --from 1.</source>
        <translation>Za odabir navedite --from 0 ili --from 1.</translation>
    </message>
    <message>
        <source>Count from %1</source>
        <translation>Broji od %1</translation>
    </message>
    <message>
        <source>To choose, give --marked turrets or --marked blocked.</source>
        <translation>Za odabir navedite --marked turrets ili --marked blocked.</translation>
    </message>
    <message>
        <source>Read as Turrets</source>
        <translation>Čitaj kao kupole</translation>
    </message>
    <message>
        <source>Read as Blocked</source>
        <translation>Čitaj kao blokirana polja</translation>
    </message>
    <message>
        <source>there is no panel before the closing 0</source>
        <translation>ispred završne 0 nema nijednog panela</translation>
    </message>
    <message>
        <source>too many panels: the limit is %1, except on the command line</source>
        <translation>panela je previše: izvan naredbenog retka granica je %1</translation>
    </message>
    <message>
        <source>A Turrets panel is its side and then the column of each row&apos;s turret, counted from 0, with - for an empty row, as in: 4 1 3 - 2</source>
        <translation>Panel za Kupole zapisuje se duljinom stranice, a zatim stupcem kupole u svakom retku, brojeći od 0, uz - za prazan redak, na primjer: 4 1 3 - 2</translation>
    </message>
    <message>
        <source>The blocked squares</source>
        <translation>Blokirana polja</translation>
    </message>
    <message>
        <source>panel %1 has a clash</source>
        <translation>na panelu %1 postoji sukob</translation>
    </message>
    <message>
        <source>panel %1 has an empty row</source>
        <translation>panel %1 ima prazan redak</translation>
    </message>
    <message>
        <source>rows %1 and %2 share a column</source>
        <translation>kupole u redcima %1 i %2 u istom su stupcu</translation>
    </message>
    <message>
        <source>rows %1 and %2 share a diagonal</source>
        <translation>kupole u redcima %1 i %2 na istoj su dijagonali</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short</source>
        <translation>JSON je oštećen ili nepotpun</translation>
    </message>
    <message>
        <source>too many lists: the limit is %1</source>
        <translation>popisa je previše: granica je %1</translation>
    </message>
    <message>
        <source>In use by another program</source>
        <translation>Datoteku koristi drugi program</translation>
    </message>
    <message>
        <source>The line holds more than one placement. Each needs its own.</source>
        <translation>Redak sadrži više od jednog rasporeda. Svaki treba biti u svojem retku.</translation>
    </message>
    <message>
        <source>it already holds %1, which judge did not write: choose another folder</source>
        <translation>mapa već sadrži datoteku %1, koju nije zapisala naredba judge: odaberite drugu</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>mapu nije moguće stvoriti: %1</translation>
    </message>
    <message>
        <source>the verdict beside it is damaged</source>
        <translation>datoteka s ocjenom uz ovaj izlaz je oštećena</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is not plain text</source>
        <translation>ovdje je nulti bajt, pa ovo nije običan tekst</translation>
    </message>
    <message>
        <source>The line holds a zero byte.</source>
        <translation>Redak sadrži nulti bajt.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n number(s), and needs %1.</source>
        <translation>
            <numerusform>Redak ima %n broj, a treba ih biti %1.</numerusform>
            <numerusform>Redak ima %n broja, a treba ih biti %1.</numerusform>
            <numerusform>Redak ima %n brojeva, a treba ih biti %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the challenge %1 has a typing slip, or is cut short</source>
        <translation>u izazovu %1 je pogreška u tipkanju ili nije cijeli</translation>
    </message>
    <message>
        <source>the challenge %1 needs a newer Gridwright</source>
        <translation>izazov %1 traži noviji Gridwright</translation>
    </message>
    <message>
        <source>The given moves</source>
        <translation>Zadani potezi</translation>
    </message>
    <message>
        <source>Only the first of its challenges was read.</source>
        <translation>Učitan je samo prvi od izazova.</translation>
    </message>
</context>
<context>
    <name>gridwright::formats::StepChecker</name>
    <message>
        <source>every case is closed, and the proof goes on</source>
        <translation>svi su slučajevi zatvoreni, a dokaz se nastavlja</translation>
    </message>
    <message>
        <source>the proof ends with a case that is not closed</source>
        <translation>dokaz završava slučajem koji nije zatvoren</translation>
    </message>
    <message>
        <source>%1 comes after the end</source>
        <translation>%1 dolazi nakon kraja</translation>
    </message>
    <message>
        <source>%1 is not a step of a proof</source>
        <translation>%1 nije korak dokaza</translation>
    </message>
    <message>
        <source>%1 is not a symmetry</source>
        <translation>%1 nije simetrija</translation>
    </message>
    <message>
        <source>the symmetry does not fit the board</source>
        <translation>simetrija ne odgovara ploči</translation>
    </message>
    <message>
        <source>the symmetry changes the puzzle</source>
        <translation>simetrija mijenja zagonetku</translation>
    </message>
    <message>
        <source>the symmetry changes what is pinned or supposed</source>
        <translation>simetrija mijenja ono što je učvršćeno ili pretpostavljeno</translation>
    </message>
    <message>
        <source>this is not the image of a choice that is ruled out</source>
        <translation>ovo nije slika isključenog izbora</translation>
    </message>
    <message>
        <source>this choice is not forced</source>
        <translation>ovaj izbor nije jedini mogući</translation>
    </message>
    <message>
        <source>the case is not closed: the choices left may collect %1, and need only %2</source>
        <translation>slučaj nije zatvoren: preostali izbori mogu skupiti zbroj %1, a dovoljan je zbroj %2</translation>
    </message>
    <message>
        <source>there is no clash here</source>
        <translation>ovdje nema sukoba</translation>
    </message>
    <message>
        <source>%1 is not a weight</source>
        <translation>%1 nije težina</translation>
    </message>
    <message>
        <source>an item is weighed twice</source>
        <translation>jednom je elementu težina zadana dvaput</translation>
    </message>
    <message>
        <source>an item has a kind of weight that it may not have</source>
        <translation>element ima vrstu težine koju ne smije imati</translation>
    </message>
    <message>
        <source>%1 is not an item of this puzzle</source>
        <translation>%1 nije element ove zagonetke</translation>
    </message>
    <message>
        <source>%1 is not a choice of this puzzle</source>
        <translation>%1 nije izbor u ovoj zagonetki</translation>
    </message>
    <message>
        <source>this choice is already made or ruled out</source>
        <translation>ovaj je izbor već napravljen ili isključen</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipJudge</name>
    <message>
        <source>Move %1, &quot;%2&quot;, has a side of less than 1.</source>
        <translation>Potez %1, „%2”, ima stranicu manju od 1.</translation>
    </message>
    <message>
        <source>Move %2, &quot;%3&quot;, leaves the grid, which runs from 1 to %1.</source>
        <translation>Potez %2, „%3”, izlazi iz mreže, koja ide od 1 do %1.</translation>
    </message>
    <message numerus="yes">
        <source>The moves leave %n cell(s) wrong: %1.</source>
        <translation>
            <numerusform>Nakon poteza ostaje %n pogrešno polje: %1.</numerusform>
            <numerusform>Nakon poteza ostaju %n pogrešna polja: %1.</numerusform>
            <numerusform>Nakon poteza ostaje %n pogrešnih polja: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s), and the fewest is %1.</source>
        <translation>
            <numerusform>Rješenje ima %n potez, a minimum je %1.</numerusform>
            <numerusform>Rješenje ima %n poteza, a minimum je %1.</numerusform>
            <numerusform>Rješenje ima %n poteza, a minimum je %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s), and %1 can do.</source>
        <translation>
            <numerusform>Rješenje ima %n potez, a dovoljno ih je odigrati %1.</numerusform>
            <numerusform>Rješenje ima %n poteza, a dovoljno ih je odigrati %1.</numerusform>
            <numerusform>Rješenje ima %n poteza, a dovoljno ih je odigrati %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is made, by a longer answer than needed.</source>
        <translation>Crtež je napravljen, ali je rješenje dulje nego što treba.</translation>
    </message>
    <message numerus="yes">
        <source>The picture is made in %n move(s), and no fewer can do.</source>
        <translation>
            <numerusform>Crtež je napravljen u %n potezu, a u manje se ne može.</numerusform>
            <numerusform>Crtež je napravljen u %n poteza, a u manje se ne može.</numerusform>
            <numerusform>Crtež je napravljen u %n poteza, a u manje se ne može.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture is made in %n move(s), but the search was stopped having proved only that %1 are needed.</source>
        <translation>
            <numerusform>Crtež je napravljen u %n potezu, ali je pretraga zaustavljena kad je dokazala samo da je minimum barem %1.</numerusform>
            <numerusform>Crtež je napravljen u %n poteza, ali je pretraga zaustavljena kad je dokazala samo da je minimum barem %1.</numerusform>
            <numerusform>Crtež je napravljen u %n poteza, ali je pretraga zaustavljena kad je dokazala samo da je minimum barem %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program counted rows and columns from 0, but they start at 1.</source>
        <translation>Program je brojio retke i stupce od 0, a oni počinju od 1.</translation>
    </message>
    <message>
        <source>The program printed each move&apos;s column before its row, but the row comes first.</source>
        <translation>Program je za svaki potez ispisao stupac prije retka, a redak dolazi prvi.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipLessons</name>
    <message>
        <source>Invert a square</source>
        <translation>Promijenite boju kvadrata</translation>
    </message>
    <message>
        <source>Make the target in as few moves as you can. Drag from one dot to the dot opposite, to invert the square between them.</source>
        <translation>Napravite zadani crtež u što manje poteza. Povucite od jedne točke do nasuprotne da promijenite boju kvadrata između njih.</translation>
    </message>
    <message>
        <source>Follow the dots</source>
        <extracomment>A dot is a grid point where some move must have a corner.</extracomment>
        <translation>Slijedite točke</translation>
    </message>
    <message>
        <source>Where two moves overlap, cells turn white again, but the dots still show their corners. Find two squares that have a dot on all four corners.</source>
        <translation>Gdje se dva poteza preklapaju, polja ponovno postaju bijela, ali točke i dalje pokazuju vrhove tih poteza. Nađite dva kvadrata koja imaju točku u sva četiri vrha.</translation>
    </message>
    <message>
        <source>A hidden corner</source>
        <translation>Skriveni vrh</translation>
    </message>
    <message>
        <source>When two moves share a corner, its dot vanishes. Two moves have eight corners and here are six dots, so find two squares with three dots each.</source>
        <translation>Kad dva poteza imaju zajednički vrh, njegova točka nestaje. Dva poteza imaju osam vrhova, a ovdje je šest točaka, pa nađite dva kvadrata s po tri točke.</translation>
    </message>
    <message>
        <source>A stranded dot</source>
        <translation>Usamljena točka</translation>
    </message>
    <message>
        <source>Here a move needs two dots, and two such squares use the bottom right dot. Suppose the smaller. Each move then needs four dots, and one dot is on no such square. So take it back, and invert the larger.</source>
        <translation>Ovdje potez mora imati točke u dva vrha, a donja desna točka vrh je dvaju takvih kvadrata. Pretpostavite manji. Svaki potez tada treba četiri točke, a jedna točka nije ni na jednom takvom kvadratu. Zato odbacite manji i promijenite boju većega.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipProofWording</name>
    <message numerus="yes">
        <source>Why %n move(s) cannot make this picture.</source>
        <translation>
            <numerusform>Zašto se ovaj crtež ne može napraviti u %n potezu.</numerusform>
            <numerusform>Zašto se ovaj crtež ne može napraviti u %n poteza.</numerusform>
            <numerusform>Zašto se ovaj crtež ne može napraviti u %n poteza.</numerusform>
        </translation>
    </message>
    <message>
        <source>No further move can have %1 at its top left.</source>
        <translation>Polje %1 ne može biti gornje lijevo polje nijednog daljnjeg poteza.</translation>
    </message>
    <message>
        <source>The best move from %1 is %2, which would collect %3.</source>
        <extracomment>%1 is a cell, %2 a size such as 2×2, and %3 a sum.</extracomment>
        <translation>Najbolji potez s polja %1 veličine je %2 i skupio bi zbroj %3.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 na %2</translation>
    </message>
    <message>
        <source>Suppose the answer has the %1 move %2. The board shows what is then left to make.</source>
        <translation>Pretpostavimo da rješenje sadrži potez %2 veličine %1. Ploča pokazuje što tada preostaje napraviti.</translation>
    </message>
    <message>
        <source>A move collects the numbers on its corners, and an answer must collect them all. The small number in a cell is the most that an open move with that top left cell would collect, if that is anything.</source>
        <translation>Potez skuplja brojeve u svojim vrhovima, a rješenje ih mora skupiti sve. Mali broj u polju najveći je zbroj koji bi skupio dopušteni potez kojemu je to gornje lijevo polje, ako uopće išta skuplja.</translation>
    </message>
    <message>
        <source>A boxed number has no dot, so corners meet there in pairs. One move loses it and any other gains it, so an answer never loses by it. Point beside it to see the diagonal of that one move.</source>
        <translation>Uz uokvireni broj nema točke, pa se vrhovi ondje sastaju u parovima. Jedan potez taj broj gubi, a svaki drugi ga dobiva, pa rješenje na njemu nikad ne gubi. Postavite pokazivač pokraj njega da vidite dijagonalu tog jednog poteza.</translation>
    </message>
    <message>
        <source>Of the moves still open, only %1 has a corner on the ringed dot. So the answer has it.</source>
        <translation>Od dopuštenih poteza samo potez %1 ima vrh u zaokruženoj točki. Dakle, rješenje ga sadrži.</translation>
    </message>
    <message>
        <source>No move is left, and the ringed dot remains.</source>
        <translation>Više nema poteza, a zaokružena točka nije nestala.</translation>
    </message>
    <message>
        <source>No move that is still open has a corner on the ringed dot.</source>
        <translation>Nijedan dopušteni potez nema vrh u zaokruženoj točki.</translation>
    </message>
    <message numerus="yes">
        <source>No open move has a corner on two of the %1 circled dots, so each needs a move of its own. That takes %1, and only %n move(s) can be made.</source>
        <translation>
            <numerusform>Nikoje dvije zaokružene točke nisu vrhovi istog dopuštenog poteza, pa svakoj treba zaseban potez. Treba ih, dakle, %1, a može se odigrati samo %n potez.</numerusform>
            <numerusform>Nikoje dvije zaokružene točke nisu vrhovi istog dopuštenog poteza, pa svakoj treba zaseban potez. Treba ih, dakle, %1, a mogu se odigrati samo %n poteza.</numerusform>
            <numerusform>Nikoje dvije zaokružene točke nisu vrhovi istog dopuštenog poteza, pa svakoj treba zaseban potez. Treba ih, dakle, %1, a može se odigrati samo %n poteza.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any answer collects at least %1. A move that collects less than %2 leaves too much for the rest, so each such move is ruled out.</source>
        <translation>Svako rješenje skuplja zbroj od barem %1. Ako potez skupi zbroj manji od %2, ostali potezi ne mogu skupiti ostatak, pa je svaki takav potez isključen.</translation>
    </message>
    <message numerus="yes">
        <source>The supposition fails, whichever way it is tried. So the picture needs at least %n move(s).</source>
        <translation>
            <numerusform>Pretpostavka u svakom slučaju vodi na kontradikciju. Dakle, za crtež je potreban barem %n potez.</numerusform>
            <numerusform>Pretpostavka u svakom slučaju vodi na kontradikciju. Dakle, za crtež su potrebna barem %n poteza.</numerusform>
            <numerusform>Pretpostavka u svakom slučaju vodi na kontradikciju. Dakle, za crtež je potrebno barem %n poteza.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose the picture could be made without a move.</source>
        <translation>Pretpostavimo da se crtež može napraviti bez ijednog poteza.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose the picture could be made in %n move(s).</source>
        <translation>
            <numerusform>Pretpostavimo da se crtež može napraviti u %n potezu.</numerusform>
            <numerusform>Pretpostavimo da se crtež može napraviti u %n poteza.</numerusform>
            <numerusform>Pretpostavimo da se crtež može napraviti u %n poteza.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dot marks each point that touches one or three black cells. A move changes that only at its four corners, so every dot must be a corner of some move. We call a move open until it is ruled out, and then it gets a dotted outline.</source>
        <translation>Točkom je označen svaki čvor mreže koji dodiruje jedno ili tri crna polja. Potez to mijenja samo u svoja četiri vrha, pa svaka točka mora biti vrh nekog poteza. Potez zovemo dopuštenim dok ga ne isključimo; tada dobiva točkasti obrub.</translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. Even the best %n move(s) still open can collect only %2, and %2 is less than %1.</source>
        <translation>
            <numerusform>Zbroj zaokruženih brojeva je %1. Čak i %n najbolji dopušteni potez može skupiti samo zbroj %2, a %2 je manje od %1.</numerusform>
            <numerusform>Zbroj zaokruženih brojeva je %1. Čak i %n najbolja dopuštena poteza mogu skupiti samo zbroj %2, a %2 je manje od %1.</numerusform>
            <numerusform>Zbroj zaokruženih brojeva je %1. Čak i %n najboljih dopuštenih poteza može skupiti samo zbroj %2, a %2 je manje od %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No open move has corners on more than %2 of the %1 circled dots. So %n move(s) can reach at most %n × %2 = %3 of them, and %3 is less than %1.</source>
        <translation>
            <numerusform>Zaokruženih točaka ima %1, a dopušteni potez vrhovima ih doseže najviše %2. Zato ih %n potez može dosegnuti najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
            <numerusform>Zaokruženih točaka ima %1, a dopušteni potez vrhovima ih doseže najviše %2. Zato ih %n poteza mogu dosegnuti najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
            <numerusform>Zaokruženih točaka ima %1, a dopušteni potez vrhovima ih doseže najviše %2. Zato ih %n poteza može dosegnuti najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. No open move collects more than %2, so %n move(s) can collect at most %n × %2 = %3, and %3 is less than %1.</source>
        <translation>
            <numerusform>Zbroj zaokruženih brojeva je %1. Nijedan dopušteni potez ne skuplja zbroj veći od %2, pa %n potez može skupiti zbroj od najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
            <numerusform>Zbroj zaokruženih brojeva je %1. Nijedan dopušteni potez ne skuplja zbroj veći od %2, pa %n poteza mogu skupiti zbroj od najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
            <numerusform>Zbroj zaokruženih brojeva je %1. Nijedan dopušteni potez ne skuplja zbroj veći od %2, pa %n poteza može skupiti zbroj od najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Here is an answer with %n move(s), so that is the fewest.</source>
        <translation>
            <numerusform>Ovo rješenje ima %n potez, pa je to minimum.</numerusform>
            <numerusform>Ovo rješenje ima %n poteza, pa je to minimum.</numerusform>
            <numerusform>Ovo rješenje ima %n poteza, pa je to minimum.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the answer cannot have the move %1.</source>
        <translation>Dakle, rješenje ne može sadržavati potez %1.</translation>
    </message>
    <message>
        <source>So if the answer has the move %2, it cannot have the move %1.</source>
        <translation>Dakle, ako rješenje sadrži potez %2, ne može sadržavati potez %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipReasons</name>
    <message>
        <source>Look at the dot at %1. Which squares have it as a corner?</source>
        <extracomment>A dot is a grid point where some move must have a corner. In these hints, a dot or a square is named by a letter on the board.</extracomment>
        <translation>Pogledajte točku %1. Kojim je kvadratima ona vrh?</translation>
    </message>
    <message>
        <source>One move is left, so its corners are the four dots. Invert %1.</source>
        <translation>Ostao je jedan potez, pa su njegovi vrhovi ove četiri točke. Promijenite boju kvadrata %1.</translation>
    </message>
    <message>
        <source>Only one such square uses the dot at %1. So invert %2.</source>
        <translation>Samo jedan takav kvadrat ima vrh u točki %1. Zato promijenite boju kvadrata %2.</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, and %n dot(s) remain.</source>
        <translation>
            <numerusform>Više nema poteza, a ostala je još %n točka.</numerusform>
            <numerusform>Više nema poteza, a ostale su još %n točke.</numerusform>
            <numerusform>Više nema poteza, a ostalo je još %n točaka.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 dots, and only %2 corners in the %n move(s) left.</source>
        <translation>
            <numerusform>Točaka ima %1, a ostao je %n potez, pa vrhova ima samo %2.</numerusform>
            <numerusform>Točaka ima %1, a ostala su %n poteza, pa vrhova ima samo %2.</numerusform>
            <numerusform>Točaka ima %1, a ostalo je %n poteza, pa vrhova ima samo %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %1 dots for %n move(s), a move needs %2 corners on dots, and the dot at %3 is on no such square.</source>
        <translation>
            <numerusform>Točaka ima %1, a ostao je %n potez. Zato potez mora imati točku u barem %2 od svojih vrhova, a točka %3 nije ni na jednom takvom kvadratu.</numerusform>
            <numerusform>Točaka ima %1, a ostala su %n poteza. Zato potez mora imati točku u barem %2 od svojih vrhova, a točka %3 nije ni na jednom takvom kvadratu.</numerusform>
            <numerusform>Točaka ima %1, a ostalo je %n poteza. Zato potez mora imati točku u barem %2 od svojih vrhova, a točka %3 nije ni na jednom takvom kvadratu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %n move(s) have %1 corners for %1 dots, so every move is a square with a dot on each corner.</source>
        <translation>
            <numerusform>Imate %n potez, pa vrhova ukupno ima %1, koliko i točaka. Zato je svaki potez kvadrat s točkom u svakom vrhu.</numerusform>
            <numerusform>Imate %n poteza, pa vrhova ukupno ima %1, koliko i točaka. Zato je svaki potez kvadrat s točkom u svakom vrhu.</numerusform>
            <numerusform>Imate %n poteza, pa vrhova ukupno ima %1, koliko i točaka. Zato je svaki potez kvadrat s točkom u svakom vrhu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %n move(s) have %1 corners for %2 dots.</source>
        <translation>
            <numerusform>Imate %n potez, pa vrhova ukupno ima %1. Točaka ima %2.</numerusform>
            <numerusform>Imate %n poteza, pa vrhova ukupno ima %1. Točaka ima %2.</numerusform>
            <numerusform>Imate %n poteza, pa vrhova ukupno ima %1. Točaka ima %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The spare corners meet in pairs and vanish, so every move is a square with at least %n corner(s) on dots.</source>
        <translation>
            <numerusform>Vrhovi koji su višak sastaju se u parovima i nestaju, pa je svaki potez kvadrat s točkom u barem %n vrhu.</numerusform>
            <numerusform>Vrhovi koji su višak sastaju se u parovima i nestaju, pa je svaki potez kvadrat s točkom u barem %n vrha.</numerusform>
            <numerusform>Vrhovi koji su višak sastaju se u parovima i nestaju, pa je svaki potez kvadrat s točkom u barem %n vrhova.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n such square(s) use the dot at %1.</source>
        <translation>
            <numerusform>Samo %n takav kvadrat ima vrh u točki %1.</numerusform>
            <numerusform>Samo %n takva kvadrata imaju vrh u točki %1.</numerusform>
            <numerusform>Samo %n takvih kvadrata ima vrh u točki %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>So invert %1.</source>
        <translation>Zato promijenite boju kvadrata %1.</translation>
    </message>
    <message>
        <source>Suppose you inverted %1.</source>
        <translation>Pretpostavimo da promijenite boju kvadrata %1.</translation>
    </message>
    <message>
        <source>That would use up the spare corners, and leave the dot at %1 on no square of four dots.</source>
        <translation>Time bi se potrošio višak vrhova, a točka %1 ne bi bila ni na jednom kvadratu s četiri točke.</translation>
    </message>
    <message numerus="yes">
        <source>Each move after that would need %n corner(s) on dots, and the dot at %1 would be on no square with so many.</source>
        <translation>
            <numerusform>Svaki sljedeći potez morao bi imati točku u barem %n vrhu, a točka %1 ne bi bila ni na jednom takvom kvadratu.</numerusform>
            <numerusform>Svaki sljedeći potez morao bi imati točku u barem %n vrha, a točka %1 ne bi bila ni na jednom takvom kvadratu.</numerusform>
            <numerusform>Svaki sljedeći potez morao bi imati točku u barem %n vrhova, a točka %1 ne bi bila ni na jednom takvom kvadratu.</numerusform>
        </translation>
    </message>
    <message>
        <source>%2 is the dot at the top left of %1.</source>
        <extracomment>%1 is a cell, and %2 the letter that marks the dot.</extracomment>
        <translation>%2 je točka u gornjem lijevom vrhu polja %1.</translation>
    </message>
    <message>
        <source>%2 is the dot at the top right of %1.</source>
        <translation>%2 je točka u gornjem desnom vrhu polja %1.</translation>
    </message>
    <message>
        <source>%2 is the dot at the bottom left of %1.</source>
        <translation>%2 je točka u donjem lijevom vrhu polja %1.</translation>
    </message>
    <message>
        <source>%2 is the dot at the bottom right of %1.</source>
        <translation>%2 je točka u donjem desnom vrhu polja %1.</translation>
    </message>
    <message>
        <source>%2 is the cell %1.</source>
        <translation>%2 je polje %1.</translation>
    </message>
    <message>
        <source>%3 is the square from %1 to %2.</source>
        <translation>%3 je kvadrat od %1 do %2.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipSearch</name>
    <message numerus="yes">
        <source>Ruling out %Ln move(s).</source>
        <translation>
            <numerusform>Isključuju se rješenja u %Ln potezu.</numerusform>
            <numerusform>Isključuju se rješenja u %Ln poteza.</numerusform>
            <numerusform>Isključuju se rješenja u %Ln poteza.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipWording</name>
    <message>
        <source>Working out par…</source>
        <extracomment>Par is the fewest steps that solve the puzzle.</extracomment>
        <translation>Računa se minimum…</translation>
    </message>
    <message>
        <source>Par could not be worked out.</source>
        <translation>Minimum nije bilo moguće odrediti.</translation>
    </message>
    <message>
        <source>Par is between %L1 and %L2.</source>
        <translation>Minimum je između %L1 i %L2.</translation>
    </message>
    <message>
        <source>Nothing to make</source>
        <translation>Nema se što napraviti</translation>
    </message>
    <message>
        <source>The target is white. Paint one in Edit, or take the next puzzle.</source>
        <translation>Zadani je crtež bijel. Nacrtajte novi u Uređivanju ili prijeđite na sljedeću zagonetku.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %Ln move(s)</source>
        <translation>
            <numerusform>Riješeno u %Ln potezu</numerusform>
            <numerusform>Riješeno u %Ln poteza</numerusform>
            <numerusform>Riješeno u %Ln poteza</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par: it cannot be done in fewer.</source>
        <translation>To je minimum: s manje se poteza ne može.</translation>
    </message>
    <message numerus="yes">
        <source>Made in %Ln move(s)</source>
        <translation>
            <numerusform>Napravljeno u %Ln potezu</numerusform>
            <numerusform>Napravljeno u %Ln poteza</numerusform>
            <numerusform>Napravljeno u %Ln poteza</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %Ln. To take a move back, drag out its square again.</source>
        <translation>
            <numerusform>Može se u %Ln potezu. Potez poništavate tako da ponovno razvučete njegov kvadrat.</numerusform>
            <numerusform>Može se u %Ln poteza. Potez poništavate tako da ponovno razvučete njegov kvadrat.</numerusform>
            <numerusform>Može se u %Ln poteza. Potez poništavate tako da ponovno razvučete njegov kvadrat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made</source>
        <translation>
            <numerusform>Odigran %Ln potez</numerusform>
            <numerusform>Odigrana %Ln poteza</numerusform>
            <numerusform>Odigrano %Ln poteza</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), proved fewest</source>
        <translation>
            <numerusform>%Ln potez, dokazani minimum</numerusform>
            <numerusform>%Ln poteza, dokazani minimum</numerusform>
            <numerusform>%Ln poteza, dokazani minimum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s); at least %L1 needed</source>
        <translation>
            <numerusform>%Ln potez; minimum je barem %L1</numerusform>
            <numerusform>%Ln poteza; minimum je barem %L1</numerusform>
            <numerusform>%Ln poteza; minimum je barem %L1</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the best answer found so far.</source>
        <translation>Ovo je dosad najbolje nađeno rješenje.</translation>
    </message>
    <message>
        <source>They make the picture. Solve looks for the fewest.</source>
        <translation>Ovi potezi daju crtež. Gumb Riješi traži minimum.</translation>
    </message>
    <message numerus="yes">
        <source>These %Ln move(s) make the picture, but are not proved to be the fewest.</source>
        <translation>
            <numerusform>Ovo rješenje u %Ln potezu daje crtež, ali nije dokazano da je najkraće.</numerusform>
            <numerusform>Ovo rješenje u %Ln poteza daje crtež, ali nije dokazano da je najkraće.</numerusform>
            <numerusform>Ovo rješenje u %Ln poteza daje crtež, ali nije dokazano da je najkraće.</numerusform>
        </translation>
    </message>
    <message>
        <source>Invert the %1×%1 square at row %2, column %3.</source>
        <translation>Promijenite boju kvadrata %1×%1 koji počinje u retku %2 i stupcu %3.</translation>
    </message>
    <message>
        <source>After the %1×%1 square at row %2, column %3, the picture cannot be finished in par. Take it back.</source>
        <translation>Nakon kvadrata %1×%1 koji počinje u retku %2 i stupcu %3 crtež se ne može dovršiti u najmanjem broju poteza. Poništite taj potez.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), fewest by a file&apos;s word</source>
        <translation>
            <numerusform>%Ln potez, minimum prema datoteci</numerusform>
            <numerusform>%Ln poteza, minimum prema datoteci</numerusform>
            <numerusform>%Ln poteza, minimum prema datoteci</numerusform>
        </translation>
    </message>
    <message>
        <source>They make the picture. Solve can confirm that fewer cannot.</source>
        <translation>Ovi potezi daju crtež. Gumb Riješi može potvrditi da se u manje poteza ne može.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), not proved fewest</source>
        <translation>
            <numerusform>%Ln potez, minimum nije dokazan</numerusform>
            <numerusform>%Ln poteza, minimum nije dokazan</numerusform>
            <numerusform>%Ln poteza, minimum nije dokazan</numerusform>
        </translation>
    </message>
    <message>
        <source>Paint a picture</source>
        <translation>Nacrtajte crtež</translation>
    </message>
    <message>
        <source>Solve then finds the fewest moves that make it.</source>
        <translation>Gumb Riješi zatim nalazi najmanji broj poteza za njega.</translation>
    </message>
    <message>
        <source>How few moves can make this picture?</source>
        <translation>Koliko najmanje poteza treba za ovaj crtež?</translation>
    </message>
    <message numerus="yes">
        <source>Par is %Ln move(s).</source>
        <extracomment>Par is the fewest steps that solve the puzzle.</extracomment>
        <translation>
            <numerusform>Minimum je %Ln potez.</numerusform>
            <numerusform>Minimum je %Ln poteza.</numerusform>
            <numerusform>Minimum je %Ln poteza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid starts with %Ln given move(s), which par does not count.</source>
        <translation>
            <numerusform>Mreža počinje s %Ln zadanim potezom, što se ne broji u minimum.</numerusform>
            <numerusform>Mreža počinje s %Ln zadana poteza, što se ne broji u minimum.</numerusform>
            <numerusform>Mreža počinje s %Ln zadanih poteza, što se ne broji u minimum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There (is|are) %Ln dot(s) to go.</source>
        <extracomment>A dot is a grid point where some move must have a corner.</extracomment>
        <translation>
            <numerusform>Još %Ln točka.</numerusform>
            <numerusform>Još %Ln točke.</numerusform>
            <numerusform>Još %Ln točaka.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::Grade</name>
    <message>
        <source>Too large to grade</source>
        <translation>Prevelika za ocjenu</translation>
    </message>
    <message>
        <source>The search did not end in time. You can still make it fair.</source>
        <translation>Pretraga nije završila na vrijeme. I dalje je možete učiniti poštenom.</translation>
    </message>
    <message>
        <source>Nothing to play</source>
        <translation>Nema se što igrati</translation>
    </message>
    <message>
        <source>No step is left for a player.</source>
        <translation>Igraču nije ostao nijedan korak.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Nema rješenja</translation>
    </message>
    <message>
        <source>The search ruled out every way. Take something away.</source>
        <translation>Pretraga je isključila sve mogućnosti. Uklonite nešto.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Više rješenja</translation>
    </message>
    <message>
        <source>One solution, beyond the rules</source>
        <translation>Jedno rješenje, ali pravila nisu dovoljna</translation>
    </message>
    <message>
        <source>A player would have to guess.</source>
        <translation>Igrač bi morao pogađati.</translation>
    </message>
    <message>
        <source>One solution · %1</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Jedno rješenje · %1</translation>
    </message>
    <message numerus="yes">
        <source>The rules reach it in %n step(s), with no guess.</source>
        <translation>
            <numerusform>Pravila do njega vode u %n koraku, bez pogađanja.</numerusform>
            <numerusform>Pravila do njega vode u %n koraka, bez pogađanja.</numerusform>
            <numerusform>Pravila do njega vode u %n koraka, bez pogađanja.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule can choose between them. Here are two, with only the steps in which they differ.</source>
        <translation>Nijedno pravilo ne može odabrati među njima. Evo dvaju, samo s koracima u kojima se razlikuju.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::HintWording</name>
    <message>
        <source>See what follows from the cross marked “!”.</source>
        <translation>Pogledajte što slijedi iz križića označenog znakom „!”.</translation>
    </message>
    <message>
        <source>See what follows from the step marked “!”.</source>
        <translation>Pogledajte što slijedi iz koraka označenog znakom „!”.</translation>
    </message>
    <message>
        <source>Set your later steps aside, and see what follows from the one marked “!”.</source>
        <translation>Zanemarite kasnije korake i pogledajte što slijedi iz onoga označenog znakom „!”.</translation>
    </message>
    <message>
        <source>So that step is wrong. Take it back.</source>
        <translation>Dakle, taj je korak pogrešan. Poništite ga.</translation>
    </message>
    <message>
        <source>So that cross is wrong. Rub it out.</source>
        <translation>Dakle, taj je križić pogrešan. Obrišite ga.</translation>
    </message>
    <message>
        <source>No rule applies here, so this hint comes from the search. Look at row %1.</source>
        <translation>Ovdje se ne može primijeniti nijedno pravilo, pa ovaj savjet dolazi iz pretrage. Pogledajte redak %1.</translation>
    </message>
    <message>
        <source>No rule applies here, but the search found a way on.</source>
        <translation>Ovdje se ne može primijeniti nijedno pravilo, ali je pretraga našla kako nastaviti.</translation>
    </message>
    <message>
        <source>This hint is the best that the search found in time. Look at row %1.</source>
        <translation>Ovaj je savjet najbolje što je pretraga stigla naći. Pogledajte redak %1.</translation>
    </message>
    <message>
        <source>That is the best step found in time, and is not proved best.</source>
        <translation>To je najbolji korak koji je pretraga stigla naći, ali nije dokazano da boljeg nema.</translation>
    </message>
    <message>
        <source>One of your steps is wrong. Look at row %1.</source>
        <translation>Jedan je od vaših koraka pogrešan. Pogledajte redak %1.</translation>
    </message>
    <message>
        <source>One of your pencil marks is wrong. Look at row %1.</source>
        <translation>Jedna je od vaših bilješki olovkom pogrešna. Pogledajte redak %1.</translation>
    </message>
    <message>
        <source>The cross at %1 rules out a square that you need. Rub it out.</source>
        <translation>Križić na polju %1 pogrešan je jer vam to polje treba. Obrišite ga.</translation>
    </message>
    <message>
        <source>This position cannot reach the best result, but time ran out before the search could tell which step is to blame.</source>
        <translation>Iz ove se pozicije ne može doći do najboljeg rezultata, ali je vrijeme isteklo prije nego što je pretraga otkrila koji je korak pogrešan.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Ova zagonetka nema rješenja.</translation>
    </message>
    <message>
        <source>You have finished.</source>
        <translation>Završili ste.</translation>
    </message>
    <message>
        <source>The search found no step in the time that a hint may take.</source>
        <translation>Pretraga nije našla nijedan korak u vremenu predviđenom za savjet.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::Judgement</name>
    <message>
        <source>Right</source>
        <translation>Točno</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Netočno</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>Pogrešan oblik</translation>
    </message>
    <message>
        <source>The output is not in the contest&apos;s form.</source>
        <translation>Izlaz nije u obliku koji natjecanje traži.</translation>
    </message>
    <message>
        <source>Cannot judge</source>
        <translation>Nije moguće ocijeniti</translation>
    </message>
    <message numerus="yes">
        <source>The output has %n more fault(s) like it.</source>
        <translation>
            <numerusform>Izlaz ima još %n sličnu pogrešku.</numerusform>
            <numerusform>Izlaz ima još %n slične pogreške.</numerusform>
            <numerusform>Izlaz ima još %n sličnih pogrešaka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Redak %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1 is a list of squares.</extracomment>
        <translation>
            <numerusform>%1 i još %n</numerusform>
            <numerusform>%1 i još %n</numerusform>
            <numerusform>%1 i još %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::NameList</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 i %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ili %2</translation>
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
        <translation>%2 je polje %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::PieceSymmetry</name>
    <message>
        <source>No symmetry</source>
        <translation>Bez simetrije</translation>
    </message>
    <message>
        <source>Every symmetry</source>
        <translation>Sve simetrije</translation>
    </message>
    <message>
        <source>Quarter-turn symmetry</source>
        <translation>Rotacijska simetrija (90°)</translation>
    </message>
    <message>
        <source>Both diagonal mirrors</source>
        <translation>Simetrija: obje dijagonale</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Simetrija: obje osi</translation>
    </message>
    <message>
        <source>Half-turn symmetry</source>
        <translation>Centralna simetrija</translation>
    </message>
    <message>
        <source>Diagonal symmetry</source>
        <translation>Dijagonalna simetrija</translation>
    </message>
    <message>
        <source>Mirror symmetry</source>
        <translation>Osna simetrija</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensJudge</name>
    <message>
        <source>&quot;%1&quot; is off the board, which runs from 0:0 to %2:%3.</source>
        <translation>„%1” je izvan ploče, koja ide od 0:0 do %2:%3.</translation>
    </message>
    <message>
        <source>Two queens stand on %1.</source>
        <translation>Na polju %1 stoje dvije dame.</translation>
    </message>
    <message>
        <source>The program counted rows and columns from 1, but they start at 0.</source>
        <translation>Program je brojio retke i stupce od 1, a oni počinju od 0.</translation>
    </message>
    <message>
        <source>The program printed each queen&apos;s column before her row, but the row comes first.</source>
        <translation>Program je za svaku damu ispisao stupac prije retka, a redak dolazi prvi.</translation>
    </message>
    <message numerus="yes">
        <source>These queens leave %n square(s) uncovered: %1.</source>
        <translation>
            <numerusform>Ove dame ostavljaju %n nepokriveno polje: %1.</numerusform>
            <numerusform>Ove dame ostavljaju %n nepokrivena polja: %1.</numerusform>
            <numerusform>Ove dame ostavljaju %n nepokrivenih polja: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This placement has %n queen(s), and %1 can do.</source>
        <translation>
            <numerusform>Ovaj raspored ima %n damu, a dovoljno ih je postaviti %1.</numerusform>
            <numerusform>Ovaj raspored ima %n dame, a dovoljno ih je postaviti %1.</numerusform>
            <numerusform>Ovaj raspored ima %n dama, a dovoljno ih je postaviti %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an image of %1, which stands for its class.</source>
        <extracomment>An image is a placement after a turn or a mirror. %1 is a placement.</extracomment>
        <translation>Ovo je slika rasporeda %1, koji predstavlja svoju klasu.</translation>
    </message>
    <message>
        <source>The pinned square %1 has no queen.</source>
        <translation>Na učvršćenom polju %1 nema dame.</translation>
    </message>
    <message>
        <source>The forbidden square %1 has a queen.</source>
        <translation>Na zabranjenom polju %1 stoji dama.</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 attack each other.</source>
        <translation>Dame na poljima %1 i %2 međusobno se napadaju.</translation>
    </message>
    <message>
        <source>This placement was given before.</source>
        <translation>Ovaj je raspored već naveden.</translation>
    </message>
    <message>
        <source>Each placement covers the board, but the search was stopped before it had found the whole list.</source>
        <translation>Svaki raspored pokriva ploču, ali je pretraga zaustavljena prije nego što je našla cijeli popis.</translation>
    </message>
    <message>
        <source>The search was stopped, so missing placements were not looked for.</source>
        <translation>Pretraga je zaustavljena, pa rasporedi koji nedostaju nisu traženi.</translation>
    </message>
    <message>
        <source>No placement satisfies the constraints.</source>
        <translation>Nijedan raspored ne zadovoljava uvjete.</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %2 placements of %n queen(s).</source>
        <translation>
            <numerusform>Rasporeda od %n dame ima %2, a izlaz ih sadrži %1.</numerusform>
            <numerusform>Rasporeda od %n dame ima %2, a izlaz ih sadrži %1.</numerusform>
            <numerusform>Rasporeda od %n dama ima %2, a izlaz ih sadrži %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every placement of %n queen(s) is there: %1 in all.</source>
        <translation>
            <numerusform>Tu su svi rasporedi od %n dame: ukupno %1.</numerusform>
            <numerusform>Tu su svi rasporedi od %n dame: ukupno %1.</numerusform>
            <numerusform>Tu su svi rasporedi od %n dama: ukupno %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The placement %1 is missing.</source>
        <translation>Nedostaje raspored %1.</translation>
    </message>
    <message>
        <source>Many placements are missing, such as %1.</source>
        <translation>Nedostaju mnogi rasporedi, na primjer %1.</translation>
    </message>
    <message>
        <source>Past number %1 of the whole list, some placement is missing or is given twice.</source>
        <translation>Nakon stavke broj %1 u potpunom popisu neki raspored nedostaje ili je naveden dvaput.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensLessons</name>
    <message>
        <source>Cover the board</source>
        <translation>Pokrijte ploču</translation>
    </message>
    <message>
        <source>A queen covers her own square and all that she sees along a row, column or diagonal. Click to place one queen that covers the whole board.</source>
        <translation>Dama pokriva svoje polje i sva koja vidi duž retka, stupca ili dijagonale. Klikom postavite jednu damu koja pokriva cijelu ploču.</translation>
    </message>
    <message>
        <source>The only seat</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>Samo jedno polje</translation>
    </message>
    <message>
        <source>Queens may stand only on the seats, and two must cover this board. Just one seat sees the top right corner, so start there.</source>
        <translation>Dame smiju stajati samo na istaknutim, dopuštenim poljima, a ovu ploču moraju pokriti dvije. Gornji desni kut vidi se samo s jednog od tih polja, pa počnite ondje.</translation>
    </message>
    <message>
        <source>None to spare</source>
        <translation>Nijedna nije višak</translation>
    </message>
    <message>
        <source>No seat sees both the top right corner and the square below it, so they use up your two queens. Right-click or right-drag to cross out the seat that sees neither, then find a square that only one seat sees.</source>
        <translation>Jedna dama ne može pokriti i gornji desni kut i polje ispod njega, pa vam za njih trebaju obje. Desnom tipkom miša prekrižite dopušteno polje s kojeg se ne vidi nijedno od njih, a zatim nađite polje koje se vidi samo s jednog dopuštenog.</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Daleko jedno od drugoga</translation>
    </message>
    <message>
        <source>No seat sees two of the ringed squares. Press Ring, click a square with a large dot, and press Ring again. These four use up your queens, so right-click to cross out the seats that see none of them.</source>
        <translation>Jedna dama ne može pokriti dva zaokružena polja. Pritisnite Zaokruži, kliknite polje s velikom točkom i ponovno pritisnite Zaokruži. Za ta četiri polja trebaju vam sve dame, pa desnom tipkom miša prekrižite dopuštena polja s kojih se ne vidi nijedno od njih.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensProofWording</name>
    <message numerus="yes">
        <source>Why %n queen(s) cannot cover this board.</source>
        <translation>
            <numerusform>Zašto %n dama ne može pokriti ovu ploču.</numerusform>
            <numerusform>Zašto %n dame ne mogu pokriti ovu ploču.</numerusform>
            <numerusform>Zašto %n dama ne može pokriti ovu ploču.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why no placement keeps to the constraints.</source>
        <translation>Zašto nijedan raspored ne zadovoljava uvjete.</translation>
    </message>
    <message>
        <source>A queen on %1 would collect %2.</source>
        <translation>Dama na polju %1 skupila bi zbroj %2.</translation>
    </message>
    <message>
        <source>No further queen can stand on %1.</source>
        <translation>Na polje %1 više se ne može postaviti dama.</translation>
    </message>
    <message>
        <source>Queen on %1</source>
        <translation>Dama na %1</translation>
    </message>
    <message>
        <source>Suppose a queen stands on %1.</source>
        <translation>Pretpostavimo da na polju %1 stoji dama.</translation>
    </message>
    <message>
        <source>A queen collects the circled numbers on the squares that she covers. The small number on each open square is what she would collect there. To cover the board, the queens must collect them all.</source>
        <translation>Dama skuplja zaokružene brojeve na poljima koja pokriva. Mali broj na svakom slobodnom polju zbroj je koji bi ondje skupila. Da bi pokrile ploču, dame moraju skupiti sve zaokružene brojeve.</translation>
    </message>
    <message>
        <source>Of the squares still open, only %1 covers %2. So a queen stands there.</source>
        <translation>Polje %2 može se pokriti samo s jednog slobodnog polja, a to je %1. Dakle, ondje stoji dama.</translation>
    </message>
    <message>
        <source>The pinned queen on %1 is attacked, or stands on a forbidden square.</source>
        <translation>Učvršćena dama na polju %1 napadnuta je ili stoji na zabranjenom polju.</translation>
    </message>
    <message>
        <source>The pinned queens alone are more than that.</source>
        <translation>Već samih učvršćenih dama ima više od toga.</translation>
    </message>
    <message>
        <source>No queen is left, and %1 is not covered.</source>
        <translation>Nije ostala nijedna dama, a polje %1 nije pokriveno.</translation>
    </message>
    <message>
        <source>No square that is still open covers %1.</source>
        <translation>Polje %1 ne može se pokriti ni s jednog slobodnog polja.</translation>
    </message>
    <message numerus="yes">
        <source>No open square covers two of the %1 circled squares, so each needs a queen of its own. That takes %1, and only %n queen(s) can be placed.</source>
        <translation>
            <numerusform>Nikoja dva zaokružena polja ne mogu se pokriti s istog slobodnog polja, pa svakome treba zasebna dama. Treba ih, dakle, %1, a postaviti možemo samo %n damu.</numerusform>
            <numerusform>Nikoja dva zaokružena polja ne mogu se pokriti s istog slobodnog polja, pa svakome treba zasebna dama. Treba ih, dakle, %1, a postaviti možemo samo %n dame.</numerusform>
            <numerusform>Nikoja dva zaokružena polja ne mogu se pokriti s istog slobodnog polja, pa svakome treba zasebna dama. Treba ih, dakle, %1, a postaviti možemo samo %n dama.</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens that cover the circled squares collect at least %1. A queen that collects less than %2 leaves too much for the rest, so no queen stands where it would.</source>
        <translation>Dame koje pokriju zaokružena polja skupljaju zbroj od barem %1. Ako dama skupi zbroj manji od %2, ostale ne mogu skupiti ostatak, pa na takvom polju ne stoji nijedna.</translation>
    </message>
    <message>
        <source>Suppose the board could be covered without a queen.</source>
        <translation>Pretpostavimo da se ploča može pokriti bez ijedne dame.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose the board could be covered with %n queen(s).</source>
        <translation>
            <numerusform>Pretpostavimo da ploču može pokriti %n dama.</numerusform>
            <numerusform>Pretpostavimo da ploču mogu pokriti %n dame.</numerusform>
            <numerusform>Pretpostavimo da ploču može pokriti %n dama.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose there were a placement. Every way to cover the board will come to a dead end.</source>
        <translation>Pretpostavimo da raspored postoji. Pokazat ćemo da svaki način pokrivanja ploče vodi na kontradikciju.</translation>
    </message>
    <message>
        <source>Dots mark the uncovered squares. We call a square open while a queen may still stand on it. One that is ruled out gets a cross.</source>
        <translation>Točke označavaju nepokrivena polja. Polje zovemo slobodnim dok na njemu još smije stajati dama. Isključeno polje dobiva križić.</translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. Even on the best open squares, the %n queen(s) left can collect only %2, and %2 is less than %1.</source>
        <translation>
            <numerusform>Zbroj zaokruženih brojeva je %1. Čak i na najboljim slobodnim poljima %n preostala dama može skupiti samo zbroj %2, a %2 je manje od %1.</numerusform>
            <numerusform>Zbroj zaokruženih brojeva je %1. Čak i na najboljim slobodnim poljima %n preostale dame mogu skupiti samo zbroj %2, a %2 je manje od %1.</numerusform>
            <numerusform>Zbroj zaokruženih brojeva je %1. Čak i na najboljim slobodnim poljima %n preostalih dama može skupiti samo zbroj %2, a %2 je manje od %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One queen is left, and no open square covers more than %2 of the %1 circled square(s). %2 is less than %1.</source>
        <translation>
            <numerusform>Zaokruženih polja ima %1. Ostala je jedna dama, a ni s jednog slobodnog polja ne može ih pokriti više od %2, što je manje od %1.</numerusform>
            <numerusform>Zaokruženih polja ima %1. Ostala je jedna dama, a ni s jednog slobodnog polja ne može ih pokriti više od %2, što je manje od %1.</numerusform>
            <numerusform>Zaokruženih polja ima %1. Ostala je jedna dama, a ni s jednog slobodnog polja ne može ih pokriti više od %2, što je manje od %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled numbers add up to %1. One queen is left, and on no open square does it collect more than %2. %2 is less than %1.</source>
        <translation>Zbroj zaokruženih brojeva je %1. Ostala je jedna dama, a ni na jednom slobodnom polju ne skuplja zbroj veći od %2, što je manje od %1.</translation>
    </message>
    <message numerus="yes">
        <source>No open square covers more than %2 of the %1 circled squares. So the %n queen(s) left can cover at most %n × %2 = %3 of them, and %3 is less than %1.</source>
        <translation>
            <numerusform>Zaokruženih polja ima %1, a ni s jednog slobodnog polja ne može ih se pokriti više od %2. Zato ih %n preostala dama može pokriti najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
            <numerusform>Zaokruženih polja ima %1, a ni s jednog slobodnog polja ne može ih se pokriti više od %2. Zato ih %n preostale dame mogu pokriti najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
            <numerusform>Zaokruženih polja ima %1, a ni s jednog slobodnog polja ne može ih se pokriti više od %2. Zato ih %n preostalih dama može pokriti najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. A queen on an open square collects at most %2, so the %n queen(s) left can collect at most %n × %2 = %3, and %3 is less than %1.</source>
        <translation>
            <numerusform>Zbroj zaokruženih brojeva je %1. Dama na slobodnom polju skuplja zbroj od najviše %2, pa %n preostala dama može skupiti zbroj od najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
            <numerusform>Zbroj zaokruženih brojeva je %1. Dama na slobodnom polju skuplja zbroj od najviše %2, pa %n preostale dame mogu skupiti zbroj od najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
            <numerusform>Zbroj zaokruženih brojeva je %1. Dama na slobodnom polju skuplja zbroj od najviše %2, pa %n preostalih dama može skupiti zbroj od najviše %n × %2 = %3, a %3 je manje od %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every way fails, so no placement keeps to the constraints.</source>
        <translation>Svaki slučaj vodi na kontradikciju, pa nijedan raspored ne zadovoljava uvjete.</translation>
    </message>
    <message numerus="yes">
        <source>The supposition fails, whichever way it is tried. So the board needs at least %n queen(s).</source>
        <translation>
            <numerusform>Pretpostavka u svakom slučaju vodi na kontradikciju. Dakle, za ploču je potrebna barem %n dama.</numerusform>
            <numerusform>Pretpostavka u svakom slučaju vodi na kontradikciju. Dakle, za ploču su potrebne barem %n dame.</numerusform>
            <numerusform>Pretpostavka u svakom slučaju vodi na kontradikciju. Dakle, za ploču je potrebno barem %n dama.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Here is an answer with %n queen(s), so that is the fewest.</source>
        <translation>
            <numerusform>Ovo rješenje ima %n damu, pa je to minimum.</numerusform>
            <numerusform>Ovo rješenje ima %n dame, pa je to minimum.</numerusform>
            <numerusform>Ovo rješenje ima %n dama, pa je to minimum.</numerusform>
        </translation>
    </message>
    <message>
        <source>So no queen can stand on %1.</source>
        <translation>Dakle, na polju %1 ne može stajati dama.</translation>
    </message>
    <message>
        <source>So if a queen stands on %2, no other can stand on %1.</source>
        <translation>Dakle, ako dama stoji na polju %2, druga ne može stajati na polju %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensReasons</name>
    <message>
        <source>Look along row %1 for a square that is hard to cover.</source>
        <translation>U retku %1 potražite polje koje je teško pokriti.</translation>
    </message>
    <message>
        <source>Square %1 must be covered, and no other open seat sees it. So a queen goes on %1 itself.</source>
        <translation>Polje %1 mora biti pokriveno, a ne vidi se ni s jednog drugog polja koje je još dopušteno. Zato dama ide upravo na polje %1.</translation>
    </message>
    <message>
        <source>Look at square %1. Which open seats see it?</source>
        <extracomment>A seat is a square on which a queen may stand. It is open until it is ruled out. %1 is a letter on the board.</extracomment>
        <translation>Pogledajte polje %1. S kojih se preostalih dopuštenih polja ono vidi?</translation>
    </message>
    <message>
        <source>Square %1 must be covered, and only one open seat sees it. So a queen goes on %2.</source>
        <translation>Polje %1 mora biti pokriveno, a vidi se samo s jednog preostalog dopuštenog polja. Zato dama ide na polje %2.</translation>
    </message>
    <message>
        <source>One queen is left. Look at the squares that are still uncovered.</source>
        <translation>Ostala je jedna dama. Pogledajte polja koja još nisu pokrivena.</translation>
    </message>
    <message>
        <source>The last queen must cover all that is left, and only one open seat sees it all. So she goes on %1.</source>
        <translation>Posljednja dama mora pokriti sve što je ostalo, a sve se to vidi samo s jednog preostalog dopuštenog polja. Zato ona ide na polje %1.</translation>
    </message>
    <message>
        <source>Two queens are left. Could one queen cover both %1?</source>
        <extracomment>%1 is a list of letters on the board, as in &quot;A and B&quot;.</extracomment>
        <translation>Ostale su dvije dame. Bi li jedna dama mogla istodobno pokriti polja %1?</translation>
    </message>
    <message numerus="yes">
        <source>You have %n queen(s) left. Could one queen cover two of %1?</source>
        <translation>
            <numerusform>Ostala vam je %n dama. Bi li jedna dama mogla pokriti dva od polja %1?</numerusform>
            <numerusform>Ostale su vam %n dame. Bi li jedna dama mogla pokriti dva od polja %1?</numerusform>
            <numerusform>Ostalo vam je %n dama. Bi li jedna dama mogla pokriti dva od polja %1?</numerusform>
        </translation>
    </message>
    <message>
        <source>No open seat sees both %1, so each needs a queen of its own.</source>
        <translation>Ni s jednog preostalog dopuštenog polja dama ne pokriva oba polja %1, pa svakome treba zasebna dama.</translation>
    </message>
    <message>
        <source>No open seat sees two of %1, so each needs a queen of its own.</source>
        <translation>Ni s jednog preostalog dopuštenog polja dama ne pokriva dva od polja %1, pa svakome treba zasebna dama.</translation>
    </message>
    <message>
        <source>That uses up your two queens, and leaves none for a seat that sees neither.</source>
        <translation>Za njih vam trebaju obje dame, pa nijedna ne može stajati ondje gdje ne pokriva nijedno od tih polja.</translation>
    </message>
    <message numerus="yes">
        <source>That uses up your %n queen(s), and leaves none for a seat that sees none of them.</source>
        <translation>
            <numerusform>Za njih vam treba %n dama, koliko ih i imate, pa nijedna ne može stajati ondje gdje ne pokriva nijedno od tih polja.</numerusform>
            <numerusform>Za njih vam trebaju sve %n dame, pa nijedna ne može stajati ondje gdje ne pokriva nijedno od tih polja.</numerusform>
            <numerusform>Za njih vam treba svih %n dama, pa nijedna ne može stajati ondje gdje ne pokriva nijedno od tih polja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So cross out the seat(s) on %1.</source>
        <translation>
            <numerusform>Zato prekrižite polje %1.</numerusform>
            <numerusform>Zato prekrižite polja %1.</numerusform>
            <numerusform>Zato prekrižite polja %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>So cross out that seat.</source>
        <translation>Zato prekrižite takvo dopušteno polje.</translation>
    </message>
    <message numerus="yes">
        <source>So cross out all %n such seat(s).</source>
        <translation>
            <numerusform>Zato prekrižite %n takvo dopušteno polje.</numerusform>
            <numerusform>Zato prekrižite sva %n takva dopuštena polja.</numerusform>
            <numerusform>Zato prekrižite svih %n takvih dopuštenih polja.</numerusform>
        </translation>
    </message>
    <message>
        <source>No queen may attack another, so an attacked seat is not open.</source>
        <translation>Dame se ne smiju međusobno napadati, pa napadnuto polje više nije dopušteno.</translation>
    </message>
    <message>
        <source>One queen is left, and no open seat sees all that is uncovered.</source>
        <translation>Ostala je jedna dama, a ni s jednog preostalog dopuštenog polja ne može pokriti sva nepokrivena polja.</translation>
    </message>
    <message>
        <source>The queens on %1 attack each other.</source>
        <translation>Dame na poljima %1 međusobno se napadaju.</translation>
    </message>
    <message>
        <source>No queen is left, and square %1 is still uncovered.</source>
        <translation>Nije ostala nijedna dama, a polje %1 još nije pokriveno.</translation>
    </message>
    <message>
        <source>Square %1 must be covered, and no open seat sees it.</source>
        <translation>Polje %1 mora biti pokriveno, a ne vidi se ni s jednog preostalog dopuštenog polja.</translation>
    </message>
    <message numerus="yes">
        <source>No open seat sees two of %1, so they need more than the %n queen(s) left.</source>
        <translation>
            <numerusform>Ni s jednog preostalog dopuštenog polja dama ne pokriva dva od polja %1, pa za njih nije dovoljna %n preostala dama.</numerusform>
            <numerusform>Ni s jednog preostalog dopuštenog polja dama ne pokriva dva od polja %1, pa za njih nisu dovoljne %n preostale dame.</numerusform>
            <numerusform>Ni s jednog preostalog dopuštenog polja dama ne pokriva dva od polja %1, pa za njih nije dovoljno %n preostalih dama.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensSearch</name>
    <message numerus="yes">
        <source>Listing the placements of %n queen(s).</source>
        <translation>
            <numerusform>Popisuju se rasporedi od %n dame.</numerusform>
            <numerusform>Popisuju se rasporedi od %n dame.</numerusform>
            <numerusform>Popisuju se rasporedi od %n dama.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ruling out %n queen(s).</source>
        <translation>
            <numerusform>Isključuju se rasporedi od %n dame.</numerusform>
            <numerusform>Isključuju se rasporedi od %n dame.</numerusform>
            <numerusform>Isključuju se rasporedi od %n dama.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier version began this, so it starts again.</source>
        <translation>Ovaj je dio započela starija inačica, pa kreće ispočetka.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensWording</name>
    <message>
        <source>Working out the least…</source>
        <translation>Računa se minimum…</translation>
    </message>
    <message>
        <source>The least is %1.</source>
        <translation>Minimum je %1.</translation>
    </message>
    <message>
        <source>The least is between %1 and %2.</source>
        <translation>Minimum je između %1 i %2.</translation>
    </message>
    <message>
        <source>The least is %1 or more.</source>
        <translation>Minimum je %1 ili više.</translation>
    </message>
    <message>
        <source>The least could not be worked out.</source>
        <translation>Minimum nije bilo moguće odrediti.</translation>
    </message>
    <message>
        <source>Two queens attack each other</source>
        <translation>Dvije se dame napadaju</translation>
    </message>
    <message>
        <source>They are at %1 and %2.</source>
        <translation>Stoje na poljima %1 i %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) uncovered</source>
        <translation>
            <numerusform>%Ln nepokriveno polje</numerusform>
            <numerusform>%Ln nepokrivena polja</numerusform>
            <numerusform>%Ln nepokrivenih polja</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the best placement found so far.</source>
        <translation>Ovo je dosad najbolji nađeni raspored.</translation>
    </message>
    <message numerus="yes">
        <source>%1 placement(s) counted so far, of which the list has %2.</source>
        <translation>
            <numerusform>Dosad je izbrojen %1 raspored, a popis ih sadrži %2.</numerusform>
            <numerusform>Dosad su izbrojena %1 rasporeda, a popis ih sadrži %2.</numerusform>
            <numerusform>Dosad je izbrojeno %1 rasporeda, a popis ih sadrži %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 placement(s) seen so far. The list is not complete.</source>
        <translation>
            <numerusform>Dosad je nađen %1 raspored. Popis nije potpun.</numerusform>
            <numerusform>Dosad su nađena %1 rasporeda. Popis nije potpun.</numerusform>
            <numerusform>Dosad je nađeno %1 rasporeda. Popis nije potpun.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is one placement.</source>
        <translation>Postoji samo jedan raspored.</translation>
    </message>
    <message numerus="yes">
        <source>%1 placements, in %2 symmetry class(es).</source>
        <extracomment>The plural form follows %2.</extracomment>
        <translation>
            <numerusform>Rasporeda ima %1, a čine %2 klasu simetrije.</numerusform>
            <numerusform>Rasporeda ima %1, a čine %2 klase simetrije.</numerusform>
            <numerusform>Rasporeda ima %1, a čine %2 klasa simetrije.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way to place %n was ruled out.</source>
        <extracomment>%n is a number of queens.</extracomment>
        <translation>
            <numerusform>Isključeni su svi rasporedi od %n dame.</numerusform>
            <numerusform>Isključeni su svi rasporedi od %n dame.</numerusform>
            <numerusform>Isključeni su svi rasporedi od %n dama.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %1 are listed; Save Answer writes all.</source>
        <translation>
            <numerusform>Na popisu je prvi %1 raspored; naredba Spremi rješenje zapisuje sve.</numerusform>
            <numerusform>Na popisu su prva %1 rasporeda; naredba Spremi rješenje zapisuje sve.</numerusform>
            <numerusform>Na popisu je prvih %1 rasporeda; naredba Spremi rješenje zapisuje sve.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each placement covers the board. Solve looks for the least.</source>
        <translation>Svaki raspored pokriva ploču. Gumb Riješi traži minimum.</translation>
    </message>
    <message>
        <source>No placement exists</source>
        <translation>Raspored ne postoji</translation>
    </message>
    <message>
        <source>The search proved that no queens can cover the board under these conditions.</source>
        <translation>Pretraga je dokazala da se uz ove uvjete ploča ne može pokriti damama.</translation>
    </message>
    <message>
        <source>No placement found yet</source>
        <translation>Još nije nađen raspored</translation>
    </message>
    <message numerus="yes">
        <source>One would take at least %n queen(s).</source>
        <translation>
            <numerusform>Morao bi imati barem %n damu.</numerusform>
            <numerusform>Morao bi imati barem %n dame.</numerusform>
            <numerusform>Morao bi imati barem %n dama.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s); at least %1 needed</source>
        <translation>
            <numerusform>%n dama; minimum je barem %1</numerusform>
            <numerusform>%n dame; minimum je barem %1</numerusform>
            <numerusform>%n dama; minimum je barem %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), proved least</source>
        <translation>
            <numerusform>%n dama, dokazani minimum</numerusform>
            <numerusform>%n dame, dokazani minimum</numerusform>
            <numerusform>%n dama, dokazani minimum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) to cover</source>
        <translation>
            <numerusform>Treba pokriti %Ln polje</numerusform>
            <numerusform>Treba pokriti %Ln polja</numerusform>
            <numerusform>Treba pokriti %Ln polja</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve finds the least number of queens, and every way to place them.</source>
        <translation>Gumb Riješi nalazi najmanji broj dama i sve njihove rasporede.</translation>
    </message>
    <message numerus="yes">
        <source>Covered with %n queen(s)</source>
        <translation>
            <numerusform>Ploču pokriva %n dama</numerusform>
            <numerusform>Ploču pokrivaju %n dame</numerusform>
            <numerusform>Ploču pokriva %n dama</numerusform>
        </translation>
    </message>
    <message>
        <source>No square is left. To see whether fewer can do it, clear the board and solve.</source>
        <translation>Sva su polja pokrivena. Da vidite može li s manje dama, očistite ploču i pritisnite Riješi.</translation>
    </message>
    <message numerus="yes">
        <source>Solve finds the fewest to add to the %n pinned queen(s).</source>
        <translation>
            <numerusform>Gumb Riješi nalazi koliko najmanje dama treba dodati uz %n učvršćenu damu.</numerusform>
            <numerusform>Gumb Riješi nalazi koliko najmanje dama treba dodati uz %n učvršćene dame.</numerusform>
            <numerusform>Gumb Riješi nalazi koliko najmanje dama treba dodati uz %n učvršćenih dama.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the conditions in Edit, or take the next puzzle.</source>
        <translation>Promijenite uvjete u Uređivanju ili prijeđite na sljedeću zagonetku.</translation>
    </message>
    <message>
        <source>Nothing to cover</source>
        <translation>Nema se što pokriti</translation>
    </message>
    <message>
        <source>The pinned queens cover the board. Remove some in Edit, or take the next puzzle.</source>
        <translation>Učvršćene dame pokrivaju ploču. Uklonite neke u Uređivanju ili prijeđite na sljedeću zagonetku.</translation>
    </message>
    <message>
        <source>That is the least: fewer cannot do it.</source>
        <translation>To je minimum: s manje se dama ne može.</translation>
    </message>
    <message>
        <source>Too many queens</source>
        <translation>Previše dama</translation>
    </message>
    <message numerus="yes">
        <source>These %n cover the board, but %1 can do it.</source>
        <translation>
            <numerusform>Ploču pokriva %n dama, a dovoljno ih je postaviti %1.</numerusform>
            <numerusform>Ploču pokrivaju %n dame, a dovoljno ih je postaviti %1.</numerusform>
            <numerusform>Ploču pokriva %n dama, a dovoljno ih je postaviti %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) placed.</source>
        <translation>
            <numerusform>Postavljena je %n dama.</numerusform>
            <numerusform>Postavljene su %n dame.</numerusform>
            <numerusform>Postavljeno je %n dama.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the %2 placement(s) were kept in the file.</source>
        <translation>
            <numerusform>Datoteka čuva samo %1 od ukupno %2 rasporeda.</numerusform>
            <numerusform>Datoteka čuva samo %1 od ukupno %2 rasporeda.</numerusform>
            <numerusform>Datoteka čuva samo %1 od ukupno %2 rasporeda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) are not proved to be the least, and the list is not complete.</source>
        <translation>
            <numerusform>Nije dokazano da je %n dama minimum, a popis nije potpun.</numerusform>
            <numerusform>Nije dokazano da su %n dame minimum, a popis nije potpun.</numerusform>
            <numerusform>Nije dokazano da je %n dama minimum, a popis nije potpun.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list of %1 placement(s) is not proved to be complete.</source>
        <translation>
            <numerusform>Nije dokazano da je popis od %1 rasporeda potpun.</numerusform>
            <numerusform>Nije dokazano da je popis od %1 rasporeda potpun.</numerusform>
            <numerusform>Nije dokazano da je popis od %1 rasporeda potpun.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place a queen at row %1, column %2.</source>
        <translation>Postavite damu na polje u retku %1 i stupcu %2.</translation>
    </message>
    <message>
        <source>With the queen at %1, the board cannot be covered by the least number. Take it back.</source>
        <translation>Ako dama stoji na polju %1, ploča se ne može pokriti najmanjim brojem dama. Uklonite tu damu.</translation>
    </message>
    <message numerus="yes">
        <source>By its word, the whole list has %1 placement(s). Solve can confirm that.</source>
        <translation>
            <numerusform>Prema datoteci cijeli popis ima %1 raspored. Gumb Riješi to može potvrditi.</numerusform>
            <numerusform>Prema datoteci cijeli popis ima %1 rasporeda. Gumb Riješi to može potvrditi.</numerusform>
            <numerusform>Prema datoteci cijeli popis ima %1 rasporeda. Gumb Riješi to može potvrditi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), not proved least</source>
        <translation>
            <numerusform>%n dama, minimum nije dokazan</numerusform>
            <numerusform>%n dame, minimum nije dokazan</numerusform>
            <numerusform>%n dama, minimum nije dokazan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), least by a file&apos;s word</source>
        <translation>
            <numerusform>%n dama, minimum prema datoteci</numerusform>
            <numerusform>%n dame, minimum prema datoteci</numerusform>
            <numerusform>%n dama, minimum prema datoteci</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::TableText</name>
    <message>
        <source>%1×%2 has not had its turn.</source>
        <translation>Ploča %1×%2 još nije došla na red.</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs from %3 to %n queen(s).</source>
        <translation>
            <numerusform>Za ploču %1×%2 treba postaviti najmanje %3, a najviše %n damu.</numerusform>
            <numerusform>Za ploču %1×%2 treba postaviti najmanje %3, a najviše %n dame.</numerusform>
            <numerusform>Za ploču %1×%2 treba postaviti najmanje %3, a najviše %n dama.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs %n queen(s), but the larger %3×%4 needs only %5.</source>
        <translation>
            <numerusform>Za ploču %1×%2 treba postaviti %n damu, a za veću ploču %3×%4 samo %5.</numerusform>
            <numerusform>Za ploču %1×%2 treba postaviti %n dame, a za veću ploču %3×%4 samo %5.</numerusform>
            <numerusform>Za ploču %1×%2 treba postaviti %n dama, a za veću ploču %3×%4 samo %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs %n queen(s), or %3 if they may attack.</source>
        <translation>
            <numerusform>Za ploču %1×%2 treba postaviti %n damu, odnosno %3 ako se smiju napadati.</numerusform>
            <numerusform>Za ploču %1×%2 treba postaviti %n dame, odnosno %3 ako se smiju napadati.</numerusform>
            <numerusform>Za ploču %1×%2 treba postaviti %n dama, odnosno %3 ako se smiju napadati.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs %n queen(s).</source>
        <translation>
            <numerusform>Za ploču %1×%2 treba postaviti %n damu.</numerusform>
            <numerusform>Za ploču %1×%2 treba postaviti %n dame.</numerusform>
            <numerusform>Za ploču %1×%2 treba postaviti %n dama.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each cell counts the least placements on a board of that many rows and columns.</source>
        <translation>Svaka ćelija daje broj rasporeda s najmanje dama na ploči s toliko redaka i stupaca.</translation>
    </message>
    <message>
        <source>Each cell is the fewest queens that cover a board of that many rows and columns.</source>
        <translation>Svaka ćelija daje najmanji broj dama koje pokrivaju ploču s toliko redaka i stupaca.</translation>
    </message>
    <message>
        <source>No queen may attack another.</source>
        <translation>Dame se ne smiju međusobno napadati.</translation>
    </message>
    <message>
        <source>A star marks a board where fewer would do if they could attack.</source>
        <translation>Zvjezdica označava ploču na kojoj bi bilo dovoljno manje dama kad bi se smjele napadati.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsJudge</name>
    <message>
        <source>Panel %1 of the input has turrets that attack each other.</source>
        <translation>Na panelu %1 iz ulaza kupole se međusobno napadaju.</translation>
    </message>
    <message>
        <source>Panel %1 of the input has an empty row. The contest&apos;s are full.</source>
        <translation>Panel %1 iz ulaza ima prazan redak. Natjecateljski su paneli puni.</translation>
    </message>
    <message numerus="yes">
        <source>All %1 images of %n panel(s) are right.</source>
        <translation>
            <numerusform>Točne su sve slike za %n panel: ukupno %1.</numerusform>
            <numerusform>Točne su sve slike za %n panela: ukupno %1.</numerusform>
            <numerusform>Točne su sve slike za %n panela: ukupno %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %2 image(s) right.</source>
        <translation>
            <numerusform>Točnih slika u izlazu ima %1 od ukupno %2.</numerusform>
            <numerusform>Točnih slika u izlazu ima %1 od ukupno %2.</numerusform>
            <numerusform>Točnih slika u izlazu ima %1 od ukupno %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Image 1 is the panel as given.</source>
        <translation>Slika 1 je zadani panel.</translation>
    </message>
    <message>
        <source>Image 2 is the 90° turn.</source>
        <translation>Slika 2 nastaje rotacijom za 90°.</translation>
    </message>
    <message>
        <source>Image 3 is the 180° turn.</source>
        <translation>Slika 3 nastaje rotacijom za 180°.</translation>
    </message>
    <message>
        <source>Image 4 is the 270° turn.</source>
        <translation>Slika 4 nastaje rotacijom za 270°.</translation>
    </message>
    <message>
        <source>Image 5 is the vertical mirror.</source>
        <translation>Slika 5 nastaje zrcaljenjem s obzirom na vertikalnu os.</translation>
    </message>
    <message>
        <source>Image 6 is the anti-diagonal mirror.</source>
        <translation>Slika 6 nastaje zrcaljenjem s obzirom na sporednu dijagonalu.</translation>
    </message>
    <message>
        <source>Image 7 is the horizontal mirror.</source>
        <translation>Slika 7 nastaje zrcaljenjem s obzirom na horizontalnu os.</translation>
    </message>
    <message>
        <source>Image 8 is the diagonal mirror.</source>
        <translation>Slika 8 nastaje zrcaljenjem s obzirom na glavnu dijagonalu.</translation>
    </message>
    <message>
        <source>In panel %1, image %3 stands where image %2 belongs.</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Kod panela %1 slika %3 stoji na mjestu slike %2.</translation>
    </message>
    <message>
        <source>In panel %1, image %2 counts its columns from 1, not from 0.</source>
        <translation>Kod panela %1 slika %2 ima stupce brojene od 1, a ne od 0.</translation>
    </message>
    <message>
        <source>In panel %1, image %2 has the column &quot;%4&quot;, outside 0 to %3.</source>
        <translation>Kod panela %1 slika %2 ima stupac „%4”, koji je izvan raspona od 0 do %3.</translation>
    </message>
    <message numerus="yes">
        <source>In panel %1, image %2 has %n turret(s) out of place: %3.</source>
        <translation>
            <numerusform>Kod panela %1 slika %2 ima %n kupolu na pogrešnom mjestu: %3.</numerusform>
            <numerusform>Kod panela %1 slika %2 ima %n kupole na pogrešnom mjestu: %3.</numerusform>
            <numerusform>Kod panela %1 slika %2 ima %n kupola na pogrešnom mjestu: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The output ends in panel %1, before image %2.</source>
        <translation>Izlaz završava kod panela %1, prije slike %2.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsLessons</name>
    <message>
        <source>A turret in every row</source>
        <translation>Kupola u svakom retku</translation>
    </message>
    <message>
        <source>Every row needs a turret, and no two may share a row, column or diagonal. Click to place the two that are missing.</source>
        <translation>Svakom retku treba kupola, a nikoje dvije ne smiju biti u istom retku ni stupcu ni na istoj dijagonali. Klikom postavite dvije koje nedostaju.</translation>
    </message>
    <message>
        <source>The last free square</source>
        <translation>Posljednje slobodno polje</translation>
    </message>
    <message>
        <source>A blocked square holds no turret, though beams pass over it. Find a row or column with one free square, fill it, and look again.</source>
        <translation>Na blokiranom polju ne smije biti kupole, ali zrake prelaze preko njega. Nađite redak ili stupac s jednim slobodnim poljem, popunite ga i pogledajte ponovno.</translation>
    </message>
    <message>
        <source>Cross squares out</source>
        <translation>Prekrižite polja</translation>
    </message>
    <message>
        <source>The top row has two free squares, so no turret may attack both. Right-click or right-drag to cross out the squares that do, and see which row is left with one.</source>
        <translation>Gornji redak ima dva slobodna polja, pa nijedna kupola ne smije napadati oba. Desnom tipkom miša prekrižite polja s kojih bi napadala oba i pogledajte u kojem retku ostaje samo jedno.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Slijepa ulica</translation>
    </message>
    <message>
        <source>Press Suppose, put a turret on the leftmost square of the fourth row from the top, and add the one that it forces. A row is left with no free square, so take it all back and cross that square out.</source>
        <translation>Pritisnite Pretpostavi, stavite kupolu na krajnje lijevo polje četvrtog retka odozgo i dodajte onu koja iz toga nužno slijedi. Jedan redak ostaje bez slobodnog polja, pa sve odbacite i prekrižite početno polje.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsProofWording</name>
    <message>
        <source>Why this panel cannot be completed.</source>
        <translation>Zašto se ovaj panel ne može dopuniti.</translation>
    </message>
    <message>
        <source>Turret on %1</source>
        <translation>Kupola na %1</translation>
    </message>
    <message>
        <source>Suppose a turret stands on %1.</source>
        <translation>Pretpostavimo da na polju %1 stoji kupola.</translation>
    </message>
    <message>
        <source>Suppose the panel could be completed. Then every row and every column gets a turret, on a square that no other turret attacks. The proof follows every way to do that to a dead end.</source>
        <translation>Pretpostavimo da se panel može dopuniti. Tada svaki redak i svaki stupac dobiva kupolu, na polju koje ne napada nijedna druga. Pokazat ćemo da svaki takav pokušaj vodi na kontradikciju.</translation>
    </message>
    <message>
        <source>Row %1 has only one square left, so a turret stands on %2.</source>
        <translation>U retku %1 ostalo je samo jedno polje, pa kupola stoji na polju %2.</translation>
    </message>
    <message>
        <source>Column %1 has only one square left, so a turret stands on %2.</source>
        <translation>U stupcu %1 ostalo je samo jedno polje, pa kupola stoji na polju %2.</translation>
    </message>
    <message>
        <source>The given turret on %1 is attacked by another.</source>
        <translation>Zadanu kupolu na polju %1 napada druga kupola.</translation>
    </message>
    <message>
        <source>Every way fails, so the panel cannot be completed.</source>
        <translation>Svaki slučaj vodi na kontradikciju, pa se panel ne može dopuniti.</translation>
    </message>
    <message>
        <source>Row %1 needs a turret, and has no square left.</source>
        <translation>Retku %1 treba kupola, a u njemu nije ostalo nijedno polje.</translation>
    </message>
    <message>
        <source>Column %1 needs a turret, and has no square left.</source>
        <translation>Stupcu %1 treba kupola, a u njemu nije ostalo nijedno polje.</translation>
    </message>
    <message>
        <source>So no turret can stand on %1.</source>
        <translation>Dakle, na polju %1 ne može stajati kupola.</translation>
    </message>
    <message>
        <source>So if a turret stands on %2, no other can stand on %1.</source>
        <translation>Dakle, ako kupola stoji na polju %2, druga ne može stajati na polju %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsReasons</name>
    <message>
        <source>Look at row %1.</source>
        <translation>Pogledajte redak %1.</translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation>Pogledajte stupac %1.</translation>
    </message>
    <message>
        <source>Row %1 needs a turret.</source>
        <translation>Retku %1 treba kupola.</translation>
    </message>
    <message>
        <source>Column %1 needs a turret.</source>
        <translation>Stupcu %1 treba kupola.</translation>
    </message>
    <message>
        <source>Look at the free squares of row %1. Could one turret attack them all?</source>
        <translation>Pogledajte slobodna polja retka %1. Bi li ih jedna kupola mogla napadati sva?</translation>
    </message>
    <message>
        <source>Look at the free squares of column %1. Could one turret attack them all?</source>
        <translation>Pogledajte slobodna polja stupca %1. Bi li ih jedna kupola mogla napadati sva?</translation>
    </message>
    <message>
        <source>The turret of row %1 must go on %2.</source>
        <translation>Kupola u retku %1 mora ići na polje %2.</translation>
    </message>
    <message>
        <source>The turret of column %1 must go on %2.</source>
        <translation>Kupola u stupcu %1 mora ići na polje %2.</translation>
    </message>
    <message>
        <source>A turret on %1 would attack both.</source>
        <translation>Kupola na polju %1 napadala bi oba polja.</translation>
    </message>
    <message>
        <source>A turret on %1 would attack all three.</source>
        <translation>Kupola na polju %1 napadala bi sva tri polja.</translation>
    </message>
    <message>
        <source>So cross out %1.</source>
        <translation>Zato prekrižite polje %1.</translation>
    </message>
    <message numerus="yes">
        <source>So cross out those %n square(s).</source>
        <translation>
            <numerusform>Zato prekrižite to %n polje.</numerusform>
            <numerusform>Zato prekrižite ta %n polja.</numerusform>
            <numerusform>Zato prekrižite tih %n polja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Imagine a turret on each free square of row %1 in turn. What would it force?</source>
        <translation>Zamislite kupolu redom na svakom slobodnom polju retka %1. Što bi iz toga slijedilo?</translation>
    </message>
    <message>
        <source>Imagine a turret on each free square of column %1 in turn. What would it force?</source>
        <translation>Zamislite kupolu redom na svakom slobodnom polju stupca %1. Što bi iz toga slijedilo?</translation>
    </message>
    <message>
        <source>Suppose a turret stood on %1.</source>
        <translation>Pretpostavimo da kupola stoji na polju %1.</translation>
    </message>
    <message>
        <source>Then the turret of row %1 could only go on %2.</source>
        <translation>Tada bi kupola u retku %1 mogla ići samo na polje %2.</translation>
    </message>
    <message>
        <source>Then the turret of column %1 could only go on %2.</source>
        <translation>Tada bi kupola u stupcu %1 mogla ići samo na polje %2.</translation>
    </message>
    <message>
        <source>That leaves row %1 no free square, so cross out %2.</source>
        <translation>Time redak %1 ostaje bez slobodnog polja, pa prekrižite polje %2.</translation>
    </message>
    <message>
        <source>That leaves column %1 no free square, so cross out %2.</source>
        <translation>Time stupac %1 ostaje bez slobodnog polja, pa prekrižite polje %2.</translation>
    </message>
    <message>
        <source>The turrets on %1 see each other.</source>
        <translation>Kupole na poljima %1 vide jedna drugu.</translation>
    </message>
    <message>
        <source>Row %1 needs a turret, and has no free square.</source>
        <translation>Retku %1 treba kupola, a nema slobodnog polja.</translation>
    </message>
    <message>
        <source>Column %1 needs a turret, and has no free square.</source>
        <translation>Stupcu %1 treba kupola, a nema slobodnog polja.</translation>
    </message>
    <message>
        <source>It has only one square, so the turret goes on %1.</source>
        <extracomment>In these eight, &quot;it&quot; is the row or column of the sentence before.</extracomment>
        <translation>Ima samo jedno polje, pa kupola ide na polje %1.</translation>
    </message>
    <message>
        <source>Its other squares are blocked, so the turret goes on %1.</source>
        <translation>Sva su mu druga polja blokirana, pa kupola ide na polje %1.</translation>
    </message>
    <message>
        <source>Its other squares are attacked, so the turret goes on %1.</source>
        <translation>Sva su mu druga polja napadnuta, pa kupola ide na polje %1.</translation>
    </message>
    <message>
        <source>Its other squares are blocked or attacked, so the turret goes on %1.</source>
        <translation>Sva su mu druga polja blokirana ili napadnuta, pa kupola ide na polje %1.</translation>
    </message>
    <message>
        <source>Its other squares are crossed out, so the turret goes on %1.</source>
        <translation>Sva su mu druga polja prekrižena, pa kupola ide na polje %1.</translation>
    </message>
    <message>
        <source>Its other squares are blocked or crossed out, so the turret goes on %1.</source>
        <translation>Sva su mu druga polja blokirana ili prekrižena, pa kupola ide na polje %1.</translation>
    </message>
    <message>
        <source>Its other squares are attacked or crossed out, so the turret goes on %1.</source>
        <translation>Sva su mu druga polja napadnuta ili prekrižena, pa kupola ide na polje %1.</translation>
    </message>
    <message>
        <source>Its other squares are blocked, attacked or crossed out, so the turret goes on %1.</source>
        <translation>Sva su mu druga polja blokirana, napadnuta ili prekrižena, pa kupola ide na polje %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsWording</name>
    <message numerus="yes">
        <source>The panel has %Ln clash(es)</source>
        <translation>
            <numerusform>Panel ima %Ln sukob</numerusform>
            <numerusform>Panel ima %Ln sukoba</numerusform>
            <numerusform>Panel ima %Ln sukoba</numerusform>
        </translation>
    </message>
    <message>
        <source>Move a turret off each beam.</source>
        <translation>Sa svake zrake maknite jednu kupolu.</translation>
    </message>
    <message numerus="yes">
        <source>%n different image(s)</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>
            <numerusform>Samo %n slika</numerusform>
            <numerusform>%n različite slike</numerusform>
            <numerusform>%n različitih slika</numerusform>
        </translation>
    </message>
    <message>
        <source>The panel has no symmetry.</source>
        <translation>Panel nema nikakvu simetriju.</translation>
    </message>
    <message>
        <source>The panel has half-turn symmetry.</source>
        <translation>Panel je centralnosimetričan.</translation>
    </message>
    <message>
        <source>The panel has quarter-turn symmetry.</source>
        <translation>Panel se ne mijenja rotacijom za 90°.</translation>
    </message>
    <message>
        <source>The panel has every symmetry of a square.</source>
        <translation>Panel ima sve simetrije kvadrata.</translation>
    </message>
    <message numerus="yes">
        <source>A full panel of %n turret(s)</source>
        <translation>
            <numerusform>Pun panel: %n kupola</numerusform>
            <numerusform>Pun panel: %n kupole</numerusform>
            <numerusform>Pun panel: %n kupola</numerusform>
        </translation>
    </message>
    <message>
        <source>No two see each other. Solve shows its eight rotations and mirrors.</source>
        <translation>Nikoje se dvije međusobno ne vide. Gumb Riješi pokazuje osam rotacija i zrcaljenja panela.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty row(s)</source>
        <translation>
            <numerusform>%n prazan redak</numerusform>
            <numerusform>%n prazna retka</numerusform>
            <numerusform>%n praznih redaka</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve finds every way to complete the panel.</source>
        <translation>Gumb Riješi nalazi sve načine da se panel dopuni.</translation>
    </message>
    <message numerus="yes">
        <source>Solve finds every way to complete the panel around its %Ln blocked square(s).</source>
        <translation>
            <numerusform>Gumb Riješi nalazi sve načine da se dopuni panel koji ima %Ln blokirano polje.</numerusform>
            <numerusform>Gumb Riješi nalazi sve načine da se dopuni panel koji ima %Ln blokirana polja.</numerusform>
            <numerusform>Gumb Riješi nalazi sve načine da se dopuni panel koji ima %Ln blokiranih polja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to place</source>
        <translation>Nema se što postaviti</translation>
    </message>
    <message>
        <source>Every row has its turret. Remove some in Edit, or take the next puzzle.</source>
        <translation>Svaki redak već ima kupolu. Uklonite neke u Uređivanju ili prijeđite na sljedeću zagonetku.</translation>
    </message>
    <message>
        <source>The panel cannot be completed</source>
        <translation>Panel se ne može dopuniti</translation>
    </message>
    <message>
        <source>Change it in Edit, or take the next puzzle.</source>
        <translation>Promijenite ga u Uređivanju ili prijeđite na sljedeću zagonetku.</translation>
    </message>
    <message>
        <source>Two turrets clash</source>
        <translation>Dvije se kupole napadaju</translation>
    </message>
    <message>
        <source>Panel complete</source>
        <translation>Panel je dovršen</translation>
    </message>
    <message>
        <source>No two turrets see each other.</source>
        <translation>Nikoje se dvije kupole međusobno ne vide.</translation>
    </message>
    <message numerus="yes">
        <source>%n turret(s) to place</source>
        <translation>
            <numerusform>Postavite još %n kupolu</numerusform>
            <numerusform>Postavite još %n kupole</numerusform>
            <numerusform>Postavite još %n kupola</numerusform>
        </translation>
    </message>
    <message>
        <source>The search ruled out every way to fill the empty rows.</source>
        <translation>Pretraga je isključila sve načine da se popune prazni redci.</translation>
    </message>
    <message>
        <source>No completion found</source>
        <translation>Nije nađena nijedna dopuna</translation>
    </message>
    <message>
        <source>The search was stopped before it could tell.</source>
        <translation>Pretraga je zaustavljena prije nego što je to utvrdila.</translation>
    </message>
    <message numerus="yes">
        <source>At least %1 completion(s)</source>
        <translation>
            <numerusform>Barem %1 dopuna</numerusform>
            <numerusform>Barem %1 dopune</numerusform>
            <numerusform>Barem %1 dopuna</numerusform>
        </translation>
    </message>
    <message>
        <source>They have not all been counted.</source>
        <translation>Nisu sve izbrojene.</translation>
    </message>
    <message numerus="yes">
        <source>They fall into %1 symmetry class(es).</source>
        <translation>
            <numerusform>Čine %1 klasu simetrije.</numerusform>
            <numerusform>Čine %1 klase simetrije.</numerusform>
            <numerusform>Čine %1 klasa simetrije.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %1 are listed.</source>
        <translation>
            <numerusform>Na popisu je prva %1 dopuna.</numerusform>
            <numerusform>Na popisu su prve %1 dopune.</numerusform>
            <numerusform>Na popisu je prvih %1 dopuna.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search found every way to fill the empty rows.</source>
        <translation>Pretraga je našla sve načine da se popune prazni redci.</translation>
    </message>
    <message numerus="yes">
        <source>%1 completion(s)</source>
        <translation>
            <numerusform>%1 dopuna</numerusform>
            <numerusform>%1 dopune</numerusform>
            <numerusform>%1 dopuna</numerusform>
        </translation>
    </message>
    <message>
        <source>Place a turret at row %1, column %2.</source>
        <translation>Postavite kupolu na polje u retku %1 i stupcu %2.</translation>
    </message>
    <message>
        <source>With the turret at %1, the panel cannot be completed. Take it back.</source>
        <translation>Ako kupola stoji na polju %1, panel se ne može dopuniti. Uklonite tu kupolu.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 share a column.</source>
        <translation>Kupole u redcima %1 i %2 u istom su stupcu.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 share a diagonal.</source>
        <translation>Kupole u redcima %1 i %2 na istoj su dijagonali.</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Kako je zadan</translation>
    </message>
    <message>
        <source>90° clockwise</source>
        <translation>90° udesno</translation>
    </message>
    <message>
        <source>180°</source>
        <translation>180°</translation>
    </message>
    <message>
        <source>270° clockwise</source>
        <translation>270° udesno</translation>
    </message>
    <message>
        <source>Vertical mirror</source>
        <extracomment>The axis is vertical, so left and right change places.</extracomment>
        <translation>Vertikalna os</translation>
    </message>
    <message>
        <source>Anti-diagonal mirror</source>
        <translation>Sporedna dijagonala</translation>
    </message>
    <message>
        <source>Horizontal mirror</source>
        <translation>Horizontalna os</translation>
    </message>
    <message>
        <source>Diagonal mirror</source>
        <translation>Glavna dijagonala</translation>
    </message>
</context>
<context>
    <name>gridwright::games::proofs::Wording</name>
    <message>
        <source>Case %1: %2</source>
        <translation>Slučaj %1: %2</translation>
    </message>
    <message>
        <source>In case %1: %2</source>
        <translation>U slučaju %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n like it</source>
        <extracomment>%1 is a heading, as in &quot;Queen on 2:3&quot;.</extracomment>
        <translation>
            <numerusform>%1 i još %n sličan</numerusform>
            <numerusform>%1 i još %n slična</numerusform>
            <numerusform>%1 i još %n sličnih</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Ideja</translation>
    </message>
    <message>
        <source>How to count</source>
        <translation>Kako brojiti</translation>
    </message>
    <message>
        <source>The boxed numbers</source>
        <translation>Uokvireni brojevi</translation>
    </message>
    <message>
        <source>The conclusion</source>
        <translation>Zaključak</translation>
    </message>
    <message>
        <source>%1, forced</source>
        <extracomment>%1 is a heading, as in &quot;Queen on 2:3&quot;.</extracomment>
        <translation>%1, nužno</translation>
    </message>
    <message>
        <source>The poorest are ruled out</source>
        <extracomment>The poorest moves or squares are those that collect least.</extracomment>
        <translation>Mali zbrojevi otpadaju</translation>
    </message>
    <message>
        <source>None of those</source>
        <translation>Ništa od toga</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>Zbroj</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Kontradikcija</translation>
    </message>
    <message>
        <source>This position will come up later.</source>
        <translation>Do ove ćemo pozicije doći kasnije.</translation>
    </message>
    <message>
        <source>That leaves the case with none of those.</source>
        <translation>Preostaje slučaj u kojem ne vrijedi nijedna od tih pretpostavki.</translation>
    </message>
    <message>
        <source>The steps of case %1 rule that out.</source>
        <translation>Koraci slučaja %1 pokazuju da to vodi na kontradikciju.</translation>
    </message>
    <message>
        <source>Turning or mirroring the board does the same for %1.</source>
        <translation>Rotacijom ili zrcaljenjem ploče vidimo da isto vrijedi za %1.</translation>
    </message>
    <message>
        <source>Nothing is left to try.</source>
        <translation>Svaki slučaj vodi na kontradikciju.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::AnnotatedScene</name>
    <message>
        <source>at fault</source>
        <translation>pogrešno</translation>
    </message>
    <message>
        <source>the step that follows</source>
        <translation>korak koji slijedi</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>isključeno</translation>
    </message>
    <message>
        <source>supposed step</source>
        <translation>pretpostavljeni korak</translation>
    </message>
    <message>
        <source>supposed mark</source>
        <translation>pretpostavljena oznaka</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>zaokruženo</translation>
    </message>
    <message>
        <source>a corner is ringed</source>
        <translation>vrh je zaokružen</translation>
    </message>
    <message>
        <source>on a highlighted line</source>
        <translation>na istaknutoj liniji</translation>
    </message>
    <message>
        <source>on a line of sight</source>
        <translation>na liniji napada</translation>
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
        <translation>Br. %1: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::AnswersView</name>
    <message>
        <source>Position in the list</source>
        <translation>Položaj na popisu</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Zatvori</translation>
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
        <translation>Redak %1, stupac %2: %3</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Ploča</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::BookletFiles</name>
    <message>
        <source>PNG image</source>
        <translation>Slika PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Crtež SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Dokument PDF</translation>
    </message>
    <message>
        <source>TikZ for LaTeX</source>
        <translation>TikZ za LaTeX</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>Animacija GIF</translation>
    </message>
    <message>
        <source>the printer did not take the job</source>
        <translation>pisač nije prihvatio zadatak</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::CaseOutline</name>
    <message>
        <source>Cases</source>
        <translation>Slučajevi</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ClassPage</name>
    <message>
        <source>Right</source>
        <extracomment>The heading of the column that counts a pupil&apos;s right answers.</extracomment>
        <translation>Točno</translation>
    </message>
    <message>
        <source>Check a class</source>
        <translation>Provjera razreda</translation>
    </message>
    <message>
        <source>The tests</source>
        <translation>Testovi</translation>
    </message>
    <message>
        <source>Folder of the Tests</source>
        <translation>Mapa s testovima</translation>
    </message>
    <message>
        <source>The outputs</source>
        <translation>Izlazi</translation>
    </message>
    <message>
        <source>Folder of the Outputs</source>
        <translation>Mapa s izlazima</translation>
    </message>
    <message>
        <source>Copy it for a spreadsheet</source>
        <translation>Kopiraj za proračunsku tablicu</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Tablica je kopirana</translation>
    </message>
    <message>
        <source>Copied the table, which lacks some pupils. %1</source>
        <translation>Tablica je kopirana, ali u njoj nedostaju neki učenici. %1</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Provjeri opet</translation>
    </message>
    <message>
        <source>Read the folders again</source>
        <translation>Ponovno učitaj mape</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>ocjene</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tablica CSV</translation>
    </message>
    <message>
        <source>Outputs, pupils by tests</source>
        <translation>Izlazi po učenicima i testovima</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Provjera je u tijeku…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Provjerava se: %1…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Odaberi…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the %n test(s) came out right.</source>
        <translation>
            <numerusform>Točno: %1 od %n testa.</numerusform>
            <numerusform>Točno: %1 od %n testa.</numerusform>
            <numerusform>Točno: %1 od %n testova.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pupil(s) got every test right.</source>
        <translation>
            <numerusform>Svi testovi točni: %1 od %n učenika.</numerusform>
            <numerusform>Svi testovi točni: %1 od %n učenika.</numerusform>
            <numerusform>Svi testovi točni: %1 od %n učenika.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Kopiraj tablicu</translation>
    </message>
    <message>
        <source>Files that were not used</source>
        <translation>Neiskorištene datoteke</translation>
    </message>
    <message>
        <source>Choose a folder of tests, and a folder of outputs.

Each output is named after its test, as 01.out is for 01.in.
The rest of its name, or its folder, names the pupil.</source>
        <translation>Odaberite mapu s testovima i mapu s izlazima.

Svaki se izlaz zove po svojem testu: 01.out pripada testu 01.in.
Učenika određuje ostatak naziva datoteke ili njezina mapa.</translation>
    </message>
    <message>
        <source>Click one to see why.</source>
        <translation>Kliknite znak da vidite razlog.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) (is|are) not used. An output&apos;s name must hold that of just one test, as 01.out does.</source>
        <translation>
            <numerusform>%n datoteka ili mapa nije iskorištena. Naziv izlaza mora sadržavati naziv točno jednog testa, na primjer 01.out.</numerusform>
            <numerusform>%n datoteke ili mape nisu iskorištene. Naziv izlaza mora sadržavati naziv točno jednog testa, na primjer 01.out.</numerusform>
            <numerusform>%n datoteka ili mapa nije iskorišteno. Naziv izlaza mora sadržavati naziv točno jednog testa, na primjer 01.out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ClosestPage</name>
    <message>
        <source>The puzzle as it is given.</source>
        <translation>Zagonetka kako je zadana.</translation>
    </message>
    <message>
        <source>Placement %1 of %2 covers the board</source>
        <translation>Raspored %1 od %2 pokriva ploču</translation>
    </message>
    <message>
        <source>Placement %1 of %2 leaves %3</source>
        <translation>Raspored %1 od %2 ne pokriva %3</translation>
    </message>
    <message>
        <source>Try it with fewer</source>
        <translation>Pokušaj s manje dama</translation>
    </message>
    <message>
        <source>Closest placements</source>
        <translation>Najbliži rasporedi</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Broj dama</translation>
    </message>
    <message>
        <source>No placement</source>
        <translation>Nema rasporeda</translation>
    </message>
    <message numerus="yes">
        <source>The constraints allow none of exactly %n queen(s).</source>
        <translation>
            <numerusform>Uvjeti ne dopuštaju nijedan raspored s točno %n damom.</numerusform>
            <numerusform>Uvjeti ne dopuštaju nijedan raspored s točno %n dame.</numerusform>
            <numerusform>Uvjeti ne dopuštaju nijedan raspored s točno %n dama.</numerusform>
        </translation>
    </message>
    <message>
        <source>No placement found</source>
        <translation>Nije nađen nijedan raspored</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Pretraga je zaustavljena.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Traži se…</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Tipka Esc zaustavlja.</translation>
    </message>
    <message>
        <source>No square is left</source>
        <translation>Sve je pokriveno</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left</source>
        <translation>
            <numerusform>Ostaje %n polje</numerusform>
            <numerusform>Ostaju %n polja</numerusform>
            <numerusform>Ostaje %n polja</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting the ways. Esc stops.</source>
        <translation>Broje se načini. Tipka Esc zaustavlja.</translation>
    </message>
    <message>
        <source>The best so far. Still searching; Esc stops.</source>
        <translation>Dosad najbolje. Pretraga još traje; tipka Esc je zaustavlja.</translation>
    </message>
    <message numerus="yes">
        <source>These queens cover the board, in %1 way(s).</source>
        <translation>
            <numerusform>Ove dame pokrivaju ploču na %1 način.</numerusform>
            <numerusform>Ove dame pokrivaju ploču na %1 načina.</numerusform>
            <numerusform>Ove dame pokrivaju ploču na %1 načina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No placement comes closer. It can be done in %1 way(s).</source>
        <translation>
            <numerusform>Nijedan raspored ne pokriva više. Toliko se može pokriti na %1 način.</numerusform>
            <numerusform>Nijedan raspored ne pokriva više. Toliko se može pokriti na %1 načina.</numerusform>
            <numerusform>Nijedan raspored ne pokriva više. Toliko se može pokriti na %1 načina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These queens cover the board, in at least %1 way(s).</source>
        <translation>
            <numerusform>Ove dame pokrivaju ploču na barem %1 način.</numerusform>
            <numerusform>Ove dame pokrivaju ploču na barem %1 načina.</numerusform>
            <numerusform>Ove dame pokrivaju ploču na barem %1 načina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best found before the search stopped, in %1 way(s) so far. It is not proved that none comes closer.</source>
        <translation>
            <numerusform>Najbolje što je nađeno prije zaustavljanja pretrage, dosad na %1 način. Nije dokazano da se ne može bolje.</numerusform>
            <numerusform>Najbolje što je nađeno prije zaustavljanja pretrage, dosad na %1 načina. Nije dokazano da se ne može bolje.</numerusform>
            <numerusform>Najbolje što je nađeno prije zaustavljanja pretrage, dosad na %1 načina. Nije dokazano da se ne može bolje.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list has one of each symmetry class.</source>
        <translation>Na popisu je po jedan iz svake klase simetrije.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of them are listed.</source>
        <translation>
            <numerusform>Na popisu je samo %Ln od njih.</numerusform>
            <numerusform>Na popisu su samo %Ln od njih.</numerusform>
            <numerusform>Na popisu je samo %Ln od njih.</numerusform>
        </translation>
    </message>
    <message>
        <source>closest</source>
        <translation>najblizi</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Rasporedi</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Coach</name>
    <message>
        <source>Restart</source>
        <translation>Ispočetka</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Zaokruži</translation>
    </message>
    <message>
        <source>Suppose</source>
        <translation>Pretpostavi</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Zadrži</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Odbaci</translation>
    </message>
    <message>
        <source>Follow Hint</source>
        <translation>Korak po savjetu</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam…</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::CoachPanel</name>
    <message>
        <source>Pause the game</source>
        <translation>Pauziraj igru</translation>
    </message>
    <message>
        <source>Pause or resume (P)</source>
        <translation>Pauziraj ili nastavi (P)</translation>
    </message>
    <message>
        <source>The sentence before</source>
        <translation>Prethodna rečenica</translation>
    </message>
    <message>
        <source>The sentence before (B)</source>
        <translation>Prethodna rečenica (B)</translation>
    </message>
    <message>
        <source>The ID %1 gives the same puzzle on any computer</source>
        <translation>ID %1 daje istu zagonetku na svakom računalu</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 od %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::CompletionTimeline</name>
    <message>
        <source>The panel as it is given.</source>
        <translation>Panel kako je zadan.</translation>
    </message>
    <message>
        <source>Turret %1 of %2 goes to row %3, column %4.</source>
        <translation>Kupola %1 od %2 ide na polje u retku %3 i stupcu %4.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ComposePage</name>
    <message>
        <source>Turns and mirrors</source>
        <translation>Rotacije i zrcaljenja</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Potezi</translation>
    </message>
    <message>
        <source>Take one back</source>
        <translation>Poništi jedan</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ispočetka</translation>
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
        <translation>Vertikalna</translation>
    </message>
    <message>
        <source>Anti-diagonal</source>
        <translation>Sporedna dijag.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontalna</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Glavna dijag.</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Rotiraj u smjeru kazaljke</translation>
    </message>
    <message>
        <source>Mirror in an axis</source>
        <translation>Zrcali s obzirom na os</translation>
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
        <translation>Jednim potezom: ____________________</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>Turn by 90° clockwise.</source>
        <translation>Rotirajte za 90° u smjeru kazaljke na satu.</translation>
    </message>
    <message>
        <source>Turn by 180°.</source>
        <translation>Rotirajte za 180°.</translation>
    </message>
    <message>
        <source>Turn by 270° clockwise.</source>
        <translation>Rotirajte za 270° u smjeru kazaljke na satu.</translation>
    </message>
    <message>
        <source>Mirror in the vertical axis.</source>
        <translation>Zrcalite s obzirom na vertikalnu os.</translation>
    </message>
    <message>
        <source>Mirror in the anti-diagonal.</source>
        <translation>Zrcalite s obzirom na sporednu dijagonalu.</translation>
    </message>
    <message>
        <source>Mirror in the horizontal axis.</source>
        <translation>Zrcalite s obzirom na horizontalnu os.</translation>
    </message>
    <message>
        <source>Mirror in the diagonal.</source>
        <translation>Zrcalite s obzirom na glavnu dijagonalu.</translation>
    </message>
    <message>
        <source>Together they leave the panel as it was given.</source>
        <translation>Zajedno vraćaju panel u početni položaj.</translation>
    </message>
    <message>
        <source>Together they equal the 90° turn.</source>
        <translation>Zajedno daju rotaciju za 90°.</translation>
    </message>
    <message>
        <source>Together they equal the 180° turn.</source>
        <translation>Zajedno daju rotaciju za 180°.</translation>
    </message>
    <message>
        <source>Together they equal the 270° turn.</source>
        <translation>Zajedno daju rotaciju za 270°.</translation>
    </message>
    <message>
        <source>Together they equal the vertical mirror.</source>
        <translation>Zajedno daju zrcaljenje s obzirom na vertikalnu os.</translation>
    </message>
    <message>
        <source>Together they equal the anti-diagonal mirror.</source>
        <translation>Zajedno daju zrcaljenje s obzirom na sporednu dijagonalu.</translation>
    </message>
    <message>
        <source>Together they equal the horizontal mirror.</source>
        <translation>Zajedno daju zrcaljenje s obzirom na horizontalnu os.</translation>
    </message>
    <message>
        <source>Together they equal the diagonal mirror.</source>
        <translation>Zajedno daju zrcaljenje s obzirom na glavnu dijagonalu.</translation>
    </message>
    <message>
        <source>Turns and mirrors</source>
        <translation>Rotacije i zrcaljenja</translation>
    </message>
    <message>
        <source>Make the moves in order, each from where the last one left the panel. Draw the result, with its corner mark, and name the one turn or mirror that does the same. The diagonal runs from the top left corner, and the anti-diagonal from the top right.</source>
        <translation>Odigrajte poteze redom, svaki iz položaja u kojem je panel ostao nakon prethodnoga. Nacrtajte rezultat, s oznakom u kutu, i imenujte jednu rotaciju ili zrcaljenje s istim učinkom. Glavna dijagonala kreće iz gornjeg lijevog kuta, a sporedna iz gornjeg desnog.</translation>
    </message>
    <message>
        <source>Choose a turn or a mirror, and then another. Watch the mark in the corner.</source>
        <translation>Odaberite rotaciju ili zrcaljenje, a zatim još jedno. Pratite oznaku u kutu.</translation>
    </message>
    <message>
        <source>The panel as it is given.</source>
        <translation>Panel kako je zadan.</translation>
    </message>
    <message>
        <source>Move %1 of %2. %3</source>
        <translation>Potez %1 od %2. %3</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Decks</name>
    <message>
        <source>Changes not saved</source>
        <translation>Nespremljene promjene</translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation>Još nije riješeno</translation>
    </message>
    <message>
        <source>Search stopped</source>
        <translation>Pretraga zaustavljena</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Pretraženo</translation>
    </message>
    <message numerus="yes">
        <source>Playing, %1, %n hint(s)</source>
        <translation>
            <numerusform>U igri, %1, %n savjet</numerusform>
            <numerusform>U igri, %1, %n savjeta</numerusform>
            <numerusform>U igri, %1, %n savjeta</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing, %1</source>
        <translation>U igri, %1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %1, %n hint(s)</source>
        <translation>
            <numerusform>Riješeno za %1, %n savjet</numerusform>
            <numerusform>Riješeno za %1, %n savjeta</numerusform>
            <numerusform>Riješeno za %1, %n savjeta</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Riješeno za %1</translation>
    </message>
    <message>
        <source>%1 %2×%3</source>
        <translation>%1 %2×%3</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Riješeno</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otvaranje</translation>
    </message>
    <message>
        <source>Each puzzle that you paint, make, play or search is kept here.</source>
        <translation>Ovdje se čuva svaka zagonetka koju crtate, sastavljate, igrate ili date riješiti.</translation>
    </message>
    <message>
        <source>You have solved another of this day</source>
        <translation>Riješili ste drugu od tog dana</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s).</source>
        <translation>
            <numerusform>Vaš niz traje %n dan.</numerusform>
            <numerusform>Vaš niz traje %n dana.</numerusform>
            <numerusform>Vaš niz traje %n dana.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve any daily to start a streak.</source>
        <translation>Riješite bilo koju dnevnu zagonetku i započnite niz.</translation>
    </message>
    <message numerus="yes">
        <source>You have made %1 of the %n picture(s).</source>
        <translation>
            <numerusform>Napravili ste %1 od %n crteža.</numerusform>
            <numerusform>Napravili ste %1 od %n crteža.</numerusform>
            <numerusform>Napravili ste %1 od %n crteža.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each lesson is a tiny puzzle that teaches one idea.</source>
        <translation>Svaka je lekcija mala zagonetka koja poučava jednu zamisao.</translation>
    </message>
    <message>
        <source>Open an example to solve it, or to start a puzzle of your own.</source>
        <translation>Otvorite primjer i riješite ga ili od njega počnite svoju zagonetku.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) solved</source>
        <translation>
            <numerusform>%Ln riješena zagonetka</numerusform>
            <numerusform>%Ln riješene zagonetke</numerusform>
            <numerusform>%Ln riješenih zagonetki</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Each puzzle counts once, unless you saw its solution first. A best time is one with no hints. The record stays on this computer.</source>
        <translation>Svaka se zagonetka računa jednom, osim ako ste prije toga vidjeli rješenje. Najbolje vrijeme mjeri se samo bez savjeta. Rezultati ostaju na ovom računalu.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Bez naslova</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ExportDialog</name>
    <message>
        <source>Print</source>
        <translation>Ispis</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Izvoz</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>&amp;Slika</translation>
    </message>
    <message>
        <source>The board as it is now</source>
        <translation>Ploča kakva je sada</translation>
    </message>
    <message>
        <source>&amp;All steps</source>
        <translation>Svi &amp;koraci</translation>
    </message>
    <message>
        <source>Every step of the answer, reasons or proof that is playing</source>
        <translation>Svaki korak rješenja, obrazloženja ili dokaza koji se prikazuje</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>Radni &amp;list</translation>
    </message>
    <message>
        <source>Puzzles to solve on paper, with an answer key</source>
        <translation>Zagonetke za rješavanje na papiru, s rješenjima</translation>
    </message>
    <message>
        <source>A&amp;nimation</source>
        <translation>Ani&amp;macija</translation>
    </message>
    <message>
        <source>The playback as a GIF that loops</source>
        <translation>Prikaz kao GIF koji se ponavlja</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Mogućnosti</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>N&amp;aslov</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Ispiši…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Izvezi…</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Zagonetke</translation>
    </message>
    <message>
        <source>New ones</source>
        <translation>Nove</translation>
    </message>
    <message>
        <source>The open one</source>
        <translation>Otvorena</translation>
    </message>
    <message>
        <source>Nu&amp;mber</source>
        <translation>&amp;Broj</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Veličina</translation>
    </message>
    <message>
        <source>Le&amp;vel</source>
        <translation>&amp;Razina</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Pape&amp;r</source>
        <translation>&amp;Papir</translation>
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
        <translation>Š&amp;irina</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>Lis&amp;t s rješenjima</translation>
    </message>
    <message>
        <source>&amp;Black and white</source>
        <translation>&amp;Crno-bijelo</translation>
    </message>
    <message>
        <source>Row and column &amp;labels</source>
        <translation>&amp;Oznake redaka i stupaca</translation>
    </message>
    <message>
        <source>Title and &amp;caption</source>
        <translation>&amp;Naslov i opis</translation>
    </message>
    <message>
        <source>Ra&amp;ys from the pieces</source>
        <translation>Zrak&amp;e iz figura</translation>
    </message>
    <message>
        <source>Type the code at the foot of a worksheet, to make it again</source>
        <translation>Upišite kod s dna radnog lista da biste ga ponovno izradili</translation>
    </message>
    <message>
        <source>Cod&amp;e</source>
        <translation>K&amp;od</translation>
    </message>
    <message>
        <source>This code belongs to the %1 tab.</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Ovaj kod pripada kartici %1.</translation>
    </message>
    <message>
        <source>This is not the code of a worksheet, such as %1.</source>
        <translation>Ovo nije kod radnog lista, kao što je %1.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Izazovi</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ExportPreview</name>
    <message>
        <source>Previous page</source>
        <translation>Prethodna stranica</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Sljedeća stranica</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Priprema se…</translation>
    </message>
    <message numerus="yes">
        <source>Plays for %Ln second(s), and starts again</source>
        <translation>
            <numerusform>Traje %Ln sekundu pa kreće ispočetka</numerusform>
            <numerusform>Traje %Ln sekunde pa kreće ispočetka</numerusform>
            <numerusform>Traje %Ln sekundi pa kreće ispočetka</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Stranica %1 od %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Exporter</name>
    <message>
        <source>Stop</source>
        <translation>Zaustavi</translation>
    </message>
    <message>
        <source>%1-steps</source>
        <extracomment>This and its like are names for files.</extracomment>
        <translation>%1-koraci</translation>
    </message>
    <message>
        <source>%1-worksheet</source>
        <translation>%1-radni-list</translation>
    </message>
    <message>
        <source>Copied the puzzle</source>
        <translation>Zagonetka je kopirana</translation>
    </message>
    <message>
        <source>There is no answer yet.</source>
        <translation>Rješenja još nema.</translation>
    </message>
    <message>
        <source>Press Solve (%1) in Edit first.</source>
        <translation>Najprije u Uređivanju pritisnite Riješi (%1).</translation>
    </message>
    <message>
        <source>This is not the contest&apos;s whole answer.</source>
        <translation>Ovo nije cijelo natjecateljsko rješenje.</translation>
    </message>
    <message>
        <source>A search that runs to its end completes it.</source>
        <translation>Dopunit će ga pretraga koja dođe do kraja.</translation>
    </message>
    <message>
        <source>This page has nothing to give yet.</source>
        <translation>Na ovoj stranici još nema rezultata.</translation>
    </message>
    <message>
        <source>Go back (Esc) for the puzzle&apos;s own answer.</source>
        <translation>Za rješenje same zagonetke vratite se natrag (Esc).</translation>
    </message>
    <message>
        <source>This is not the whole list.</source>
        <translation>Ovo nije cijeli popis.</translation>
    </message>
    <message>
        <source>Copy It Anyway</source>
        <translation>Ipak kopiraj</translation>
    </message>
    <message>
        <source>Copied what is listed</source>
        <translation>Popis je kopiran</translation>
    </message>
    <message>
        <source>The answer was not copied.</source>
        <translation>Rješenje nije kopirano.</translation>
    </message>
    <message>
        <source>It is too long for the clipboard. Use Save Answer.</source>
        <translation>Predugo je za međuspremnik. Upotrijebite naredbu Spremi rješenje.</translation>
    </message>
    <message>
        <source>Copied the answer</source>
        <translation>Rješenje je kopirano</translation>
    </message>
    <message numerus="yes">
        <source>It is %1 line(s), and about %2.</source>
        <translation>
            <numerusform>Ima %1 redak i zauzima oko %2.</numerusform>
            <numerusform>Ima %1 retka i zauzima oko %2.</numerusform>
            <numerusform>Ima %1 redaka i zauzima oko %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer does not fit, so nothing was written.</source>
        <translation>Rješenje ne stane, pa ništa nije zapisano.</translation>
    </message>
    <message>
        <source>The disk has %1 free.</source>
        <translation>Slobodan prostor na disku: %1.</translation>
    </message>
    <message>
        <source>The answer is very long.</source>
        <translation>Rješenje je vrlo dugo.</translation>
    </message>
    <message>
        <source>Write It</source>
        <translation>Zapiši</translation>
    </message>
    <message>
        <source>Save It Anyway</source>
        <translation>Ipak spremi</translation>
    </message>
    <message>
        <source>Save What Is Listed</source>
        <translation>Spremi popis</translation>
    </message>
    <message>
        <source>Save the Answer</source>
        <translation>Spremi rješenje</translation>
    </message>
    <message>
        <source>%1-answer</source>
        <translation>%1-rjesenje</translation>
    </message>
    <message>
        <source>Contest output</source>
        <translation>Natjecateljski izlaz</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Ništa nije kopirano.</translation>
    </message>
    <message>
        <source>Copied the board as an image</source>
        <translation>Ploča je kopirana kao slika</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Izvoz</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Ispisuje se…</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>Poslano na pisač %1</translation>
    </message>
    <message>
        <source>Stopped printing. The first pages may have been sent.</source>
        <translation>Ispis je zaustavljen. Prve su stranice možda već poslane.</translation>
    </message>
    <message>
        <source>Printing failed.</source>
        <translation>Ispis nije uspio.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Zapisuje se datoteka %1…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Zapisana je datoteka %1</translation>
    </message>
    <message>
        <source>Stopped before writing %1</source>
        <translation>Zaustavljeno prije zapisivanja datoteke %1</translation>
    </message>
    <message>
        <source>The file was not written. Any earlier one is as it was.</source>
        <translation>Datoteka nije zapisana. Ako je postojala starija, ostala je kakva je bila.</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>ocjene</translation>
    </message>
    <message>
        <source>This table is no picture. Print it, or copy it as text.</source>
        <translation>Ova tablica nije slika. Ispišite je ili je kopirajte kao tekst.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FaultTimeline</name>
    <message numerus="yes">
        <source>↳ %n more fault(s) like it</source>
        <translation>
            <numerusform>↳ još %n slična pogreška</numerusform>
            <numerusform>↳ još %n slične pogreške</numerusform>
            <numerusform>↳ još %n sličnih pogrešaka</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle as it is given.</source>
        <translation>Zagonetka kako je zadana.</translation>
    </message>
    <message>
        <source>Fault %1 of %2</source>
        <translation>Pogreška %1 od %2</translation>
    </message>
    <message>
        <source>Fault %1 of %2: the board shows what belongs there</source>
        <translation>Pogreška %1 od %2: ploča pokazuje što ondje treba biti</translation>
    </message>
    <message>
        <source>Fault %1 of %2: the board shows what the output gives</source>
        <translation>Pogreška %1 od %2: ploča pokazuje što piše u izlazu</translation>
    </message>
    <message>
        <source>↳ What belongs instead</source>
        <translation>↳ Što treba biti</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FigureWords</name>
    <message>
        <source>Target</source>
        <translation>Zadani crtež</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FileDialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>Datoteka %1 već postoji. Želite li je zamijeniti?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zamijeni</translation>
    </message>
    <message>
        <source>Open a Puzzle</source>
        <translation>Otvori zagonetku</translation>
    </message>
    <message>
        <source>Puzzles and pictures (*.gridwright *.txt *.in *.out *.ans *.param *.proof *.csv *.tsv *.fen *.pgn *.cells *.pbm *.pgm *.xbm *.png *.jpg *.jpeg *.gif *.bmp);;All files (*)</source>
        <translation>Zagonetke i slike (*.gridwright *.txt *.in *.out *.ans *.param *.proof *.csv *.tsv *.fen *.pgn *.cells *.pbm *.pgm *.xbm *.png *.jpg *.jpeg *.gif *.bmp);;Sve datoteke (*)</translation>
    </message>
    <message>
        <source>Check an Answer</source>
        <translation>Provjeri rješenje</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipBook</name>
    <message>
        <source>Die</source>
        <translation>Kocka</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>Naočale</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Lokot</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Fotoaparat</translation>
    </message>
    <message>
        <source>Domino</source>
        <translation>Domino</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Riba</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Sova</translation>
    </message>
    <message>
        <source>Smiling face</source>
        <translation>Smješko</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Svinja</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Gingerbread</source>
        <translation>Medenjak</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <translation>Medvjedić</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Leptir</translation>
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
        <translation>Majica</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Deva</translation>
    </message>
    <message>
        <source>Chess rook</source>
        <translation>Šahovski top</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Slon</translation>
    </message>
    <message>
        <source>Lorry</source>
        <translation>Kamion</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>Šalica</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <translation>Zrakoplov</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Ptica</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Sidro</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Stolac</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Srce</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Zec</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Lubanja</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Mačka</translation>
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
        <translation>Televizor</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Snjegović</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipInfo</name>
    <message numerus="yes">
        <source>Par is %Ln move(s).</source>
        <translation>
            <numerusform>Minimum je %Ln potez.</numerusform>
            <numerusform>Minimum je %Ln poteza.</numerusform>
            <numerusform>Minimum je %Ln poteza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %Ln move(s), and perhaps in fewer.</source>
        <translation>
            <numerusform>Može se u %Ln potezu, a možda i u manje.</numerusform>
            <numerusform>Može se u %Ln poteza, a možda i u manje.</numerusform>
            <numerusform>Može se u %Ln poteza, a možda i u manje.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), each by its top left cell: %1.</source>
        <translation>
            <numerusform>%Ln potez, svaki zadan gornjim lijevim poljem: %1.</numerusform>
            <numerusform>%Ln poteza, svaki zadan gornjim lijevim poljem: %1.</numerusform>
            <numerusform>%Ln poteza, svaki zadan gornjim lijevim poljem: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move inverts a square of any size. Make the picture from a white grid in the fewest moves.</source>
        <translation>Potez mijenja boju svih polja u kvadratu bilo koje veličine. Od bijele mreže napravite crtež u što manje poteza.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Mačka</translation>
    </message>
    <message>
        <source>Three moves</source>
        <translation>Tri poteza</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Šahovnica</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>Jedrilica</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ključ</translation>
    </message>
    <message>
        <source>%1×%1 at %2</source>
        <translation>%1×%1 na %2</translation>
    </message>
    <message>
        <source>&lt;p&gt;The grid starts white. A move picks a square of any size and inverts it. Make the picture in the fewest moves. Rows and columns count from 1.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Edit.&lt;/b&gt; Choose a tool, and drag on the grid. The Puzzle menu turns and mirrors the picture.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play.&lt;/b&gt; Drag out squares, from dot to dot or from cell to cell, until your grid matches the target. Your moves are outlined, and the same square again takes one back. Drag with the right button, or with Pencil, to pencil a square in.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Odd corners&lt;/b&gt;, drawn as dots, are the grid points that touch one or three wrong cells. A move changes its own four corners and no other, so every dot needs a move with a corner there.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Mreža je na početku bijela. U svakom potezu odabirete kvadrat bilo koje veličine i mijenjate boju svih njegovih polja. Napravite crtež u što manje poteza. Redci i stupci broje se od 1.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Uređivanje.&lt;/b&gt; Odaberite alat i povlačite po mreži. Izbornik Zagonetka rotira i zrcali crtež.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Igra.&lt;/b&gt; Razvlačite kvadrate, od točke do točke ili od polja do polja, dok vaša mreža ne bude jednaka zadanom crtežu. Vaši su potezi obrubljeni, a potez poništavate tako da ponovno razvučete isti kvadrat. Povlačenjem desnom tipkom miša ili alatom Olovka skicirate kvadrat.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Neparni vrhovi&lt;/b&gt;, nacrtani kao točke, čvorovi su mreže koji dodiruju jedno ili tri pogrešna polja. Potez mijenja svoja četiri vrha i nijedan drugi, pa svakoj točki treba potez koji u njoj ima vrh.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A grid that does not start white has some moves given.</source>
        <translation>Ako mreža na početku nije bijela, neki su potezi zadani.</translation>
    </message>
    <message>
        <source>Outline your squares on the grid beside the target.</source>
        <translation>Svoje kvadrate ucrtajte u mrežu pokraj zadanog crteža.</translation>
    </message>
    <message>
        <source>A fair puzzle has one solution, and needs no guess. To make it so, some moves are given to the player, and outlined here. The picture stays as you painted it.</source>
        <translation>Poštena zagonetka ima jedno rješenje i ne traži pogađanje. Zato igrač dobiva neke poteze zadane; ovdje su ocrtani. Crtež ostaje kakav ste nacrtali.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipScene</name>
    <message>
        <source>black</source>
        <translation>crno</translation>
    </message>
    <message>
        <source>white</source>
        <translation>bijelo</translation>
    </message>
    <message>
        <source>should be white</source>
        <translation>treba biti bijelo</translation>
    </message>
    <message>
        <source>should be black</source>
        <translation>treba biti crno</translation>
    </message>
    <message>
        <source>odd corner at top left</source>
        <translation>neparni vrh gore lijevo</translation>
    </message>
    <message>
        <source>odd corner at top right</source>
        <translation>neparni vrh gore desno</translation>
    </message>
    <message>
        <source>odd corner at bottom left</source>
        <translation>neparni vrh dolje lijevo</translation>
    </message>
    <message>
        <source>odd corner at bottom right</source>
        <translation>neparni vrh dolje desno</translation>
    </message>
    <message>
        <source>an outlined %1×%1 square starts here</source>
        <translation>ovdje počinje obrubljeni kvadrat %1×%1</translation>
    </message>
    <message>
        <source>a pencilled %1×%1 square starts here</source>
        <translation>ovdje počinje skicirani kvadrat %1×%1</translation>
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
        <translation>Veličina</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Promjena veličine</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Nasumično</translation>
    </message>
    <message>
        <source>Colour every cell by chance</source>
        <translation>Oboji svako polje nasumično</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Očisti</translation>
    </message>
    <message>
        <source>Make every cell white</source>
        <translation>Oboji sva polja bijelo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Potezi</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zadani crtež</translation>
    </message>
    <message>
        <source>Show odd corners</source>
        <translation>Prikaži neparne vrhove</translation>
    </message>
    <message>
        <source>The points where some move must have a corner</source>
        <translation>Čvorovi u kojima neki potez mora imati vrh</translation>
    </message>
    <message>
        <source>Dot the Odd Corners</source>
        <extracomment>A dot is a grid point where some move must have a corner.</extracomment>
        <translation>Točke u neparnim vrhovima</translation>
    </message>
    <message>
        <source>Mark Differences</source>
        <translation>Označi razlike</translation>
    </message>
    <message>
        <source>Random Picture</source>
        <translation>Nasumični crtež</translation>
    </message>
    <message numerus="yes">
        <source>A game holds at most %Ln move(s). Take some back, or restart.</source>
        <translation>
            <numerusform>Igra može imati najviše %Ln potez. Poništite neke ili počnite ispočetka.</numerusform>
            <numerusform>Igra može imati najviše %Ln poteza. Poništite neke ili počnite ispočetka.</numerusform>
            <numerusform>Igra može imati najviše %Ln poteza. Poništite neke ili počnite ispočetka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag out a square to pencil it in, or to rub it out.</source>
        <translation>Razvucite kvadrat da ga skicirate ili obrišete.</translation>
    </message>
    <message>
        <source>Drag from dot to dot to invert a square.</source>
        <translation>Povucite od točke do točke da promijenite boju kvadrata.</translation>
    </message>
    <message>
        <source>Drag out an outlined square again to take it back.</source>
        <translation>Ponovno razvucite obrubljeni kvadrat da poništite taj potez.</translation>
    </message>
    <message>
        <source>Mirrored drawing</source>
        <translation>Zrcalno crtanje</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>Rotiraj udesno</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>Zrcali slijeva nadesno</translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation>Zrcali odozgo nadolje</translation>
    </message>
    <message>
        <source>Swap Black and White</source>
        <translation>Zamijeni crno i bijelo</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Više alata</translation>
    </message>
    <message>
        <source>The picture has changed, so its given moves are gone. Undo (%1) brings them back.</source>
        <translation>Crtež se promijenio, pa su zadani potezi nestali. Poništi (%1) ih vraća.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipTimeline</name>
    <message>
        <source>The grid is white already, so no move is needed.</source>
        <translation>Mreža je već bijela, pa ne treba nijedan potez.</translation>
    </message>
    <message>
        <source>Start from white. The marked cells are the picture to make.</source>
        <translation>Kreće se od bijele mreže. Označena polja čine crtež koji treba napraviti.</translation>
    </message>
    <message>
        <source>Move %1 of %2: invert the %3×%3 square at row %4, column %5</source>
        <translation>Potez %1 od %2: promijenite boju kvadrata %3×%3 u retku %4 i stupcu %5</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::HeatMap</name>
    <message numerus="yes">
        <source>Uses of each square in the %1 placement(s) of the listed classes</source>
        <translation>
            <numerusform>Koliko se puta svako polje koristi u %1 rasporedu iz navedenih klasa</numerusform>
            <numerusform>Koliko se puta svako polje koristi u %1 rasporeda iz navedenih klasa</numerusform>
            <numerusform>Koliko se puta svako polje koristi u %1 rasporeda iz navedenih klasa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Uses of each square in the %1 listed placement(s)</source>
        <translation>
            <numerusform>Koliko se puta svako polje koristi u %1 navedenom rasporedu</numerusform>
            <numerusform>Koliko se puta svako polje koristi u %1 navedena rasporeda</numerusform>
            <numerusform>Koliko se puta svako polje koristi u %1 navedenih rasporeda</numerusform>
        </translation>
    </message>
    <message>
        <source>used in %1 of %2</source>
        <translation>broj rasporeda s damom na ovom polju: %1 od %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::HelpDialog</name>
    <message>
        <source>%1: Rules and Keys</source>
        <translation>%1: pravila i tipke</translation>
    </message>
    <message>
        <source>Solve, stop</source>
        <translation>Riješi, zaustavi</translation>
    </message>
    <message>
        <source>Why not fewer? The proof, after a solve</source>
        <translation>Zašto ne manje? Dokaz, nakon rješavanja</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Razmaknica</translation>
    </message>
    <message>
        <source>Play or pause the answer</source>
        <translation>Pokreni ili pauziraj prikaz rješenja</translation>
    </message>
    <message>
        <source>←, →, Home, End</source>
        <translation>←, →, Home, End</translation>
    </message>
    <message>
        <source>Step back, forward, to the start, to the end</source>
        <translation>Korak natrag, naprijed, na početak, na kraj</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up, Page Down</translation>
    </message>
    <message>
        <source>Previous or next placement or completion</source>
        <translation>Prethodni ili sljedeći raspored ili dopuna</translation>
    </message>
    <message>
        <source>↑ or ↓</source>
        <translation>↑ ili ↓</translation>
    </message>
    <message>
        <source>Show the board&apos;s cursor. The arrows then move it, until Esc</source>
        <translation>Prikaži kursor na ploči. Strelice ga zatim pomiču, do tipke Esc</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter ili razmaknica</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Klik na mjestu kursora</translation>
    </message>
    <message>
        <source>Right-click at the cursor: a pencil mark in Play</source>
        <translation>Desni klik na mjestu kursora: u igri bilješka olovkom</translation>
    </message>
    <message>
        <source>Shift and arrows</source>
        <translation>Shift i strelice</translation>
    </message>
    <message>
        <source>Drag from the cursor. Let go of Shift to finish</source>
        <translation>Povlačenje od kursora. Za kraj otpustite Shift</translation>
    </message>
    <message>
        <source>Edit, Play</source>
        <translation>Uređivanje, Igra</translation>
    </message>
    <message>
        <source>Hint: where to look, then why, then the step. Back a sentence</source>
        <translation>Savjet: gdje gledati, zatim zašto, zatim korak. Rečenica natrag</translation>
    </message>
    <message>
        <source>Suppose, or take it all back. Keep it</source>
        <translation>Pretpostavi ili sve odbaci. Zadrži</translation>
    </message>
    <message>
        <source>Pencil, ring, pause</source>
        <translation>Olovka, zaokruživanje, pauza</translation>
    </message>
    <message>
        <source>Full screen, for a projector</source>
        <translation>Cijeli zaslon, za projektor</translation>
    </message>
    <message>
        <source>Change tab</source>
        <translation>Promijeni karticu</translation>
    </message>
    <message>
        <source>Zoom in, out, to fit. The wheel zooms with the same key held</source>
        <translation>Povećaj, smanji, prilagodi. Uz istu tipku može i kotačićem miša</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tipke</translation>
    </message>
    <message>
        <source>Step back or forward, as from a presenter&apos;s remote</source>
        <translation>Korak natrag ili naprijed, i daljinskim za prezentacije</translation>
    </message>
    <message>
        <source>Shift and Page Up or Down</source>
        <translation>Shift i Page Up ili Down</translation>
    </message>
    <message>
        <source>A blank puzzle, or in Play a new game</source>
        <translation>Prazna zagonetka, a u igri nova igra</translation>
    </message>
    <message>
        <source>Next puzzle, restart, today&apos;s puzzle</source>
        <translation>Sljedeća zagonetka, ispočetka, današnja zagonetka</translation>
    </message>
    <message>
        <source>Keys in Edit</source>
        <translation>Tipke u uređivanju</translation>
    </message>
    <message>
        <source>The library: your own puzzles, dailies, pictures, lessons and examples</source>
        <translation>Zbirka: vaše i dnevne zagonetke, crteži, lekcije i primjeri</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ImageImport</name>
    <message>
        <source>the image is damaged, or too large to paste</source>
        <translation>slika je oštećena ili prevelika za lijepljenje</translation>
    </message>
    <message>
        <source>Swap &amp;black and white</source>
        <translation>&amp;Zamijeni crno i bijelo</translation>
    </message>
    <message>
        <source>Picture from an Image</source>
        <translation>Crtež iz slike</translation>
    </message>
    <message>
        <source>The image is scaled to the grid, and cells darker than the threshold turn black.</source>
        <translation>Slika se prilagođava mreži, a polja tamnija od praga postaju crna.</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Veličina</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Prag</translation>
    </message>
    <message>
        <source>Leave the &amp;margin out</source>
        <translation>Izostavi &amp;rub</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ImageReader</name>
    <message>
        <source>the image is %1×%2 pixels, and the limit is %3 a side</source>
        <translation>slika ima %1×%2 px, a granica je %3 px po stranici</translation>
    </message>
    <message>
        <source>there is not enough memory to read the image</source>
        <translation>nema dovoljno memorije za učitavanje slike</translation>
    </message>
    <message>
        <source>the image is damaged, cut short, or of a rare kind</source>
        <translation>slika je oštećena, nepotpuna ili rijetke vrste</translation>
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
        <translation>kao %1</translation>
    </message>
    <message>
        <source>Images</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Slike</translation>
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
        <translation>Nije bilo dovoljno memorije da se to dovrši.</translation>
    </message>
    <message>
        <source>There is too little memory, or there are too many threads, to do that.</source>
        <translation>Za to ima premalo memorije ili previše dretvi.</translation>
    </message>
    <message>
        <source>That failed because of a bug in Gridwright.</source>
        <translation>To nije uspjelo zbog pogreške u programu Gridwright.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::JudgePage</name>
    <message>
        <source>Check an answer</source>
        <translation>Provjera rješenja</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Pogreške</translation>
    </message>
    <message>
        <source>%1, as output for the open puzzle</source>
        <translation>%1, kao izlaz za otvorenu zagonetku</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Provjera je u tijeku…</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Tipka Esc zaustavlja.</translation>
    </message>
    <message>
        <source>Line %1 of the output:
%2</source>
        <translation>Redak %1 izlaza:
%2</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>Prikaži ovo rješenje</translation>
    </message>
    <message>
        <source>Open it as a puzzle instead</source>
        <translation>Radije otvori kao zagonetku</translation>
    </message>
    <message>
        <source>Replace the open puzzle with the one that this text gives</source>
        <translation>Zamijeni otvorenu zagonetku onom koju opisuje ovaj tekst</translation>
    </message>
    <message>
        <source>Cannot judge</source>
        <translation>Nije moguće ocijeniti</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Keeper</name>
    <message>
        <source>Steps from Another Window</source>
        <translation>Koraci iz drugog prozora</translation>
    </message>
    <message>
        <source>The last puzzle is kept in the library (%1).</source>
        <translation>Prethodna zagonetka čuva se u zbirci (%1).</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Library</name>
    <message>
        <source>Library</source>
        <translation>Zbirka</translation>
    </message>
    <message>
        <source>&amp;Yours</source>
        <translation>&amp;Vaše</translation>
    </message>
    <message>
        <source>&amp;Dailies</source>
        <translation>&amp;Dnevne</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>&amp;Crteži</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lekcije</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Primjeri</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <extracomment>The user&apos;s wins and best times.</extracomment>
        <translation>&amp;Rezultati</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Zagonetke</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Preimenuj…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Ukloni…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Obriši…</translation>
    </message>
    <message>
        <source>By weekday</source>
        <translation>Po danu u tjednu</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Razina</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Dan</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Preimenuj</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naziv</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Ukloniti „%1”?</translation>
    </message>
    <message>
        <source>Its game goes too. Your files and your record stay.</source>
        <translation>Nestat će i njezina igra. Vaše datoteke i vaši rezultati ostaju.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ukloni</translation>
    </message>
    <message>
        <source>Clear your record?</source>
        <translation>Obrisati vaše rezultate?</translation>
    </message>
    <message>
        <source>The ticks on the dailies and the pictures go too. This cannot be undone.</source>
        <translation>Nestat će i kvačice na dnevnim zagonetkama i crtežima. To se ne može poništiti.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Očisti</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MainButton</name>
    <message>
        <source>Stop</source>
        <translation>Zaustavi</translation>
    </message>
    <message>
        <source>Stop the search (Esc)</source>
        <translation>Zaustavi pretragu (Esc)</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Natrag na ploču</translation>
    </message>
    <message>
        <source>Back to the board (Esc)</source>
        <translation>Natrag na ploču (Esc)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Nastavi</translation>
    </message>
    <message>
        <source>Search on from where it stopped (%1)</source>
        <translation>Traži dalje od mjesta gdje je pretraga stala (%1)</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Riješi</translation>
    </message>
    <message>
        <source>Find the answer (%1)</source>
        <translation>Nađi rješenje (%1)</translation>
    </message>
    <message>
        <source>Back to play</source>
        <translation>Natrag na igru</translation>
    </message>
    <message>
        <source>Back to your own steps (Esc)</source>
        <translation>Natrag na vlastite korake (Esc)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Nastavi igru</translation>
    </message>
    <message>
        <source>Go on with the game (P)</source>
        <translation>Nastavi s igrom (P)</translation>
    </message>
    <message>
        <source>Go on (N)</source>
        <translation>Dalje (N)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Savjet</translation>
    </message>
    <message>
        <source>Show where to look (H)</source>
        <translation>Pokaži gdje gledati (H)</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Zašto?</translation>
    </message>
    <message>
        <source>Give the reason (H)</source>
        <translation>Reci razlog (H)</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>A zatim?</translation>
    </message>
    <message>
        <source>Go on with the reason (H)</source>
        <translation>Nastavi obrazloženje (H)</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Odigraj</translation>
    </message>
    <message>
        <source>Make this step (H)</source>
        <translation>Odigraj ovaj korak (H)</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MainWindow</name>
    <message>
        <source>Some settings could not be read from %1, and have their defaults.</source>
        <translation>Neke postavke nije bilo moguće pročitati iz datoteke %1, pa imaju zadane vrijednosti.</translation>
    </message>
    <message>
        <source>A file is still being written.</source>
        <translation>Datoteka se još zapisuje.</translation>
    </message>
    <message>
        <source>Closing now stops it.</source>
        <translation>Zatvaranjem se zapisivanje prekida.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zatvori</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>Dovučeni tekst</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MakerPage</name>
    <message>
        <source>Make a puzzle</source>
        <translation>Izrada zagonetke</translation>
    </message>
    <message>
        <source>Make it fair</source>
        <translation>Učini je poštenom</translation>
    </message>
    <message>
        <source>Give it one solution, which the rules of this level reach</source>
        <translation>Daje joj jedno rješenje, do kojeg vode pravila ove razine</translation>
    </message>
    <message>
        <source>Copy as a challenge</source>
        <translation>Kopiraj kao izazov</translation>
    </message>
    <message>
        <source>One line that starts this game in any Gridwright</source>
        <translation>Jedan redak koji pokreće ovu igru u svakom programu Gridwright</translation>
    </message>
    <message>
        <source>Copied the challenge. Whoever pastes it into Gridwright can play it.</source>
        <translation>Izazov je kopiran. Tko ga zalijepi u Gridwright, može ga igrati.</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Ocjenjivanje…</translation>
    </message>
    <message>
        <source>Make It Fair</source>
        <translation>Izrada poštene zagonetke</translation>
    </message>
    <message>
        <source>No solution was found to build on. Take something away, and try again.</source>
        <translation>Nije nađeno rješenje od kojeg bi se pošlo. Uklonite nešto i pokušajte ponovno.</translation>
    </message>
    <message>
        <source>It could not be graded</source>
        <translation>Ocjenjivanje nije uspjelo</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Prvo</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>Drugo</translation>
    </message>
    <message>
        <source>It is fair already, and adding to it cannot make it harder.</source>
        <translation>Već je poštena, a dodavanjem se ne može otežati.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Marking</name>
    <message>
        <source>%1 holds no output for these tests, such as %2.out.</source>
        <translation>Mapa %1 ne sadrži nijedan izlaz za ove testove, kao što je %2.out.</translation>
    </message>
    <message>
        <source>Stopped before %1 was checked.</source>
        <translation>Zaustavljeno prije provjere učenika „%1”.</translation>
    </message>
    <message>
        <source>The pupil has no output for this test.</source>
        <translation>Učenik nema izlaz za ovaj test.</translation>
    </message>
    <message>
        <source>There is more than one output for this test, so none was judged: %1.</source>
        <translation>Za ovaj test ima više izlaza, pa nijedan nije ocijenjen: %1.</translation>
    </message>
    <message>
        <source>When judge ran the program, it said: %1</source>
        <translation>Naredba judge je pri izvođenju programa javila: %1</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>This and the next seven fill the cells of a table of marks.</extracomment>
        <translation>točno</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>netočno</translation>
    </message>
    <message>
        <source>malformed</source>
        <translation>pogrešan oblik</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>neocijenjeno</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>prekoračeno vrijeme</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>greška pri izvođenju</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>nedostaje</translation>
    </message>
    <message>
        <source>more than one output</source>
        <translation>više izlaza</translation>
    </message>
    <message>
        <source>Pupil</source>
        <extracomment>The headings of the pupils&apos; names, and of the column that counts their right answers.</extracomment>
        <translation>Učenik</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Točno</translation>
    </message>
    <message>
        <source>The signs mean: %1.</source>
        <translation>Znakovi znače: %1.</translation>
    </message>
    <message>
        <source>Stopped before any pupil was checked.</source>
        <translation>Zaustavljeno prije provjere prvog učenika.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Menus</name>
    <message>
        <source>Toolbar</source>
        <translation>Alatna traka</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datoteka</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Otvori…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Spremi</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Spremi &amp;kao…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>I&amp;zvezi…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Is&amp;piši…</translation>
    </message>
    <message>
        <source>&amp;Contest</source>
        <translation>N&amp;atjecanje</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Izađi</translation>
    </message>
    <message>
        <source>Copy &amp;Answer</source>
        <translation>&amp;Kopiraj rješenje</translation>
    </message>
    <message>
        <source>Save Ans&amp;wer…</source>
        <translation>&amp;Spremi rješenje…</translation>
    </message>
    <message>
        <source>&amp;Check an Answer…</source>
        <translation>&amp;Provjeri rješenje…</translation>
    </message>
    <message>
        <source>Check a C&amp;lass…</source>
        <translation>Provjeri &amp;razred…</translation>
    </message>
    <message>
        <source>Wr&amp;ite a Test Set…</source>
        <translation>&amp;Izradi skup testova…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Uredi</translation>
    </message>
    <message>
        <source>&amp;Copy Puzzle</source>
        <translation>&amp;Kopiraj zagonetku</translation>
    </message>
    <message>
        <source>Copy &amp;Image</source>
        <extracomment>Here an image is a picture of the board.</extracomment>
        <translation>Kopiraj &amp;sliku ploče</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Zalijepi</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Zalijepljeni tekst</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Zagonetka</translation>
    </message>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation>S&amp;ljedeća zagonetka</translation>
    </message>
    <message>
        <source>To&amp;day&apos;s Puzzle</source>
        <translation>&amp;Današnja zagonetka</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Prikaz</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Povećaj</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Smanji</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>P&amp;rilagodi prozoru</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Cijeli zaslon</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>&amp;Tema sustava</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>S&amp;vijetla tema</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>T&amp;amna tema</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Add the English word, for someone who cannot read this language and wants to leave it.</extracomment>
        <translation>&amp;Jezik (Language)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Jezik sustava</translation>
    </message>
    <message>
        <source>Label Squares a&amp;1–h8</source>
        <translation>Oznake polja a&amp;1–h8</translation>
    </message>
    <message>
        <source>&amp;Clock in Play</source>
        <translation>Sat u &amp;igri</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>A&amp;nimacija</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>P&amp;omoć</translation>
    </message>
    <message>
        <source>&amp;Rules and Keys</source>
        <translation>&amp;Pravila i tipke</translation>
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
Radionica za zagonetke s promjenom boje, kupolama i damama.
Slobodan softver pod licencijom MIT, izrađen s pomoću Qt-a.</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <extracomment>%1 names what was done, as in Resize.</extracomment>
        <translation>Poništi: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Poništi</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Ponovi: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponovi</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nova igra…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Novo</translation>
    </message>
    <message>
        <source>Leave the full screen</source>
        <translation>Izađi iz cijelog zaslona</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Copy Table</source>
        <translation>&amp;Kopiraj tablicu</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>Z&amp;birka…</translation>
    </message>
    <message>
        <source>Copy as a C&amp;hallenge</source>
        <translation>Kopiraj kao &amp;izazov</translation>
    </message>
    <message>
        <source>&amp;Make a Puzzle of It</source>
        <translation>&amp;Napravi od toga zagonetku</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Migration</name>
    <message>
        <source>the file is damaged</source>
        <translation>datoteka je oštećena</translation>
    </message>
    <message>
        <source>the file is not in a form that this version knows</source>
        <translation>datoteka nije u obliku koji ova inačica poznaje</translation>
    </message>
    <message>
        <source>Not all of the last session could be restored. Its data is kept in this file.</source>
        <translation>Prošlu sesiju nije bilo moguće vratiti u cijelosti. Njezini se podaci čuvaju u ovoj datoteci.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MoveEstimate</name>
    <message numerus="yes">
        <source>It takes about %Ln move(s).</source>
        <translation>
            <numerusform>Treba otprilike %Ln potez.</numerusform>
            <numerusform>Trebaju otprilike %Ln poteza.</numerusform>
            <numerusform>Treba otprilike %Ln poteza.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MovesModel</name>
    <message>
        <source>Move</source>
        <translation>Potez</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Redak</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Stupac</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Stranica</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::NewPuzzleDialog</name>
    <message>
        <source>New %1 Puzzle</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Nova zagonetka: %1</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Veličina</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Razina</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Igraj</translation>
    </message>
    <message>
        <source>&amp;Or a code</source>
        <translation>Ili &amp;kod</translation>
    </message>
    <message>
        <source>To play a puzzle that was shared with you, type its ID or its challenge.</source>
        <translation>Za zagonetku koju vam je netko poslao upišite njezin ID ili izazov.</translation>
    </message>
    <message>
        <source>That is not a whole ID, such as F6M-R2718, or a challenge with no typing slip.</source>
        <translation>To nije cijeli ID, kao što je F6M-R2718, ni izazov bez pogreške u tipkanju.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Opener</name>
    <message numerus="yes">
        <source>Only the first of its %n frame(s) was read.</source>
        <translation>
            <numerusform>Pročitana je samo prva od ukupno %n sličice.</numerusform>
            <numerusform>Pročitana je samo prva od ukupno %n sličice.</numerusform>
            <numerusform>Pročitana je samo prva od ukupno %n sličica.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is as you left it, with changes that are not saved. To discard them, open it again.</source>
        <translation>Datoteka %1 onakva je kakvu ste je ostavili, s nespremljenim promjenama. Da ih odbacite, otvorite je ponovno.</translation>
    </message>
    <message>
        <source>the window cannot show the puzzle or the claim of this proof: check it with gridwright-cli verify</source>
        <translation>prozor ne može prikazati zagonetku ili tvrdnju ovog dokaza: provjerite ga naredbom gridwright-cli verify</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otvaranje</translation>
    </message>
    <message>
        <source>Verify a proof</source>
        <translation>Provjera dokaza</translation>
    </message>
    <message>
        <source>The file cannot be checked.</source>
        <translation>Datoteku nije moguće provjeriti.</translation>
    </message>
    <message>
        <source>The file cannot be opened. Nothing has changed.</source>
        <translation>Datoteku nije moguće otvoriti. Ništa se nije promijenilo.</translation>
    </message>
    <message>
        <source>%1 was checked as output, since it is no puzzle: %2</source>
        <translation>%1: sadržaj je provjeren kao izlaz jer nije zagonetka (%2)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Zalijepljeni tekst</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lijepljenje</translation>
    </message>
    <message>
        <source>Pasted puzzle</source>
        <translation>Zalijepljena zagonetka</translation>
    </message>
    <message>
        <source>That is not a puzzle. Nothing has changed.</source>
        <translation>To nije zagonetka. Ništa se nije promijenilo.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Izazov</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Pager</name>
    <message>
        <source>Previous</source>
        <translation>Prethodno</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sljedeće</translation>
    </message>
    <message>
        <source>Type a number and press Enter to go there</source>
        <translation>Upišite broj i pritisnite Enter da odete onamo</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Br.</translation>
    </message>
    <message>
        <source>The list is numbered from 1 to %1.</source>
        <translation>Popis je numeriran od 1 do %1.</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>od %1</translation>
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
        <translation>Povlačenjem crtate, a klikom mijenjate jedno polje. Desna tipka briše.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gumica</translation>
    </message>
    <message>
        <source>Click or drag to make cells white.</source>
        <translation>Klikom ili povlačenjem polja postaju bijela.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Crta</translation>
    </message>
    <message>
        <source>Drag out a line. The right button draws it in white.</source>
        <translation>Povucite crtu. Desna je tipka crta bijelom bojom.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Pravokutnik</translation>
    </message>
    <message>
        <source>Drag out a rectangle. The right button draws it in white.</source>
        <translation>Razvucite pravokutnik. Desna ga tipka crta bijelom bojom.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipsa</translation>
    </message>
    <message>
        <source>Drag out an ellipse. The right button draws it in white.</source>
        <translation>Razvucite elipsu. Desna je tipka crta bijelom bojom.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Ispuna</translation>
    </message>
    <message>
        <source>Click an area to give it the other colour.</source>
        <translation>Kliknite područje da mu promijenite boju.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Kvadrat</translation>
    </message>
    <message>
        <source>Drag out a square to invert it.</source>
        <translation>Razvucite kvadrat da mu promijenite boju.</translation>
    </message>
    <message>
        <source>Shift</source>
        <extracomment>A verb: to move the whole picture.</extracomment>
        <translation>Pomak</translation>
    </message>
    <message>
        <source>Drag the picture. What leaves one edge comes back at the other.</source>
        <translation>Povucite crtež. Što izađe na jednom rubu, vraća se na drugom.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PanelsModel</name>
    <message>
        <source>%1.  %2×%2, clash</source>
        <translation>%1.  %2×%2, sukob</translation>
    </message>
    <message>
        <source>%1.  %2×%2, partial</source>
        <translation>%1.  %2×%2, nepotpun</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PlayTools</name>
    <message>
        <source>New puzzle…</source>
        <translation>Nova zagonetka…</translation>
    </message>
    <message>
        <source>Choose a size and level (%1)</source>
        <translation>Odaberi veličinu i razinu (%1)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ispočetka</translation>
    </message>
    <message>
        <source>Take back every step and mark</source>
        <translation>Poništi sve korake i oznake</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Olovka</translation>
    </message>
    <message>
        <source>Make notes, as the right button does (M)</source>
        <translation>Piši bilješke, kao desnom tipkom miša (M)</translation>
    </message>
    <message>
        <source>Ring</source>
        <extracomment>A verb: to draw a ring round a square.</extracomment>
        <translation>Zaokruži</translation>
    </message>
    <message>
        <source>Ring squares, to see which seats they share (R)</source>
        <translation>Zaokruži polja i vidi odakle jedna dama pokriva barem dva (R)</translation>
    </message>
    <message>
        <source>Suppose</source>
        <translation>Pretpostavi</translation>
    </message>
    <message>
        <source>Try some steps, and then keep them or not (S)</source>
        <translation>Isprobaj nekoliko koraka pa ih zadrži ili odbaci (S)</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Odbaci</translation>
    </message>
    <message>
        <source>Take back all that is supposed (S)</source>
        <translation>Odbaci sve što je pretpostavljeno (S)</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Zadrži</translation>
    </message>
    <message>
        <source>Keep all that is supposed (K)</source>
        <translation>Zadrži sve što je pretpostavljeno (K)</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PlaybackBar</name>
    <message>
        <source>First step</source>
        <translation>Prvi korak</translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation>Prvi korak (Home)</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Korak natrag</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>Korak natrag (strelica lijevo)</translation>
    </message>
    <message>
        <source>Play steps</source>
        <translation>Pokreni korake</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Pokreni ili pauziraj (razmaknica)</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Korak naprijed</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>Korak naprijed (strelica desno)</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Posljednji korak</translation>
    </message>
    <message>
        <source>Last step (End)</source>
        <translation>Posljednji korak (End)</translation>
    </message>
    <message>
        <source>Position in the answer</source>
        <translation>Položaj u rješenju</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Brzina</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauziraj</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Printing</name>
    <message numerus="yes">
        <source>the range has none of the %n page(s)</source>
        <translation>
            <numerusform>raspon ne obuhvaća nijednu stranicu dokumenta, koji ima %n stranicu</numerusform>
            <numerusform>raspon ne obuhvaća nijednu stranicu dokumenta, koji ima %n stranice</numerusform>
            <numerusform>raspon ne obuhvaća nijednu stranicu dokumenta, koji ima %n stranica</numerusform>
        </translation>
    </message>
    <message>
        <source>the job was refused: %1</source>
        <translation>zadatak je odbijen: %1</translation>
    </message>
    <message>
        <source>the printer did not take the job</source>
        <translation>pisač nije prihvatio zadatak</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ProofPage</name>
    <message>
        <source>Why not fewer?</source>
        <translation>Zašto ne manje?</translation>
    </message>
    <message>
        <source>Why is it impossible?</source>
        <translation>Zašto je nemoguće?</translation>
    </message>
    <message numerus="yes">
        <source>%2 shows in %1 case(s) that no answer has fewer than %3.</source>
        <translation>
            <numerusform>%2 razmatranjem %1 slučaja pokazuje da je minimum barem %3.</numerusform>
            <numerusform>%2 razmatranjem %1 slučaja pokazuje da je minimum barem %3.</numerusform>
            <numerusform>%2 razmatranjem %1 slučajeva pokazuje da je minimum barem %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 shows in %1 case(s) that there is no answer.</source>
        <translation>
            <numerusform>%2 razmatranjem %1 slučaja pokazuje da rješenje ne postoji.</numerusform>
            <numerusform>%2 razmatranjem %1 slučaja pokazuje da rješenje ne postoji.</numerusform>
            <numerusform>%2 razmatranjem %1 slučajeva pokazuje da rješenje ne postoji.</numerusform>
        </translation>
    </message>
    <message>
        <source>The proof holds</source>
        <translation>Dokaz vrijedi</translation>
    </message>
    <message>
        <source>The proof does not hold</source>
        <translation>Dokaz ne vrijedi</translation>
    </message>
    <message>
        <source>The proof cannot be read</source>
        <translation>Dokaz nije moguće pročitati</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Nije provjereno</translation>
    </message>
    <message>
        <source>Stopped before the end of the proof.</source>
        <translation>Zaustavljeno prije kraja dokaza.</translation>
    </message>
    <message>
        <source>A proof that you can check, case by case</source>
        <translation>Dokaz koji možete provjeriti, slučaj po slučaj</translation>
    </message>
    <message>
        <source>Save Proof…</source>
        <translation>Spremi dokaz…</translation>
    </message>
    <message>
        <source>Write a file that gridwright-cli verify can check</source>
        <translation>Zapiši datoteku koju može provjeriti naredba gridwright-cli verify</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Pokušaj ponovno</translation>
    </message>
    <message numerus="yes">
        <source>Working the proof out: %1 case(s) so far…</source>
        <translation>
            <numerusform>Sastavlja se dokaz: dosad %1 slučaj…</numerusform>
            <numerusform>Sastavlja se dokaz: dosad %1 slučaja…</numerusform>
            <numerusform>Sastavlja se dokaz: dosad %1 slučajeva…</numerusform>
        </translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Provjerava se…</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Tipka Esc zaustavlja.</translation>
    </message>
    <message>
        <source>Working the proof out…</source>
        <translation>Sastavlja se dokaz…</translation>
    </message>
    <message>
        <source>It is too long to browse.</source>
        <translation>Predug je za pregledavanje.</translation>
    </message>
    <message numerus="yes">
        <source>This proof is too long to browse: it has at least %1 case(s). Save Proof writes it for a program to check. On a large board that can take hours and many gigabytes, and you can stop it.</source>
        <translation>
            <numerusform>Ovaj je dokaz predug za pregledavanje: ima barem %1 slučaj. Gumb Spremi dokaz zapisuje ga da bi ga provjerio program. Za veliku ploču to može trajati satima i zauzeti mnogo gigabajta, a zapisivanje možete zaustaviti.</numerusform>
            <numerusform>Ovaj je dokaz predug za pregledavanje: ima barem %1 slučaja. Gumb Spremi dokaz zapisuje ga da bi ga provjerio program. Za veliku ploču to može trajati satima i zauzeti mnogo gigabajta, a zapisivanje možete zaustaviti.</numerusform>
            <numerusform>Ovaj je dokaz predug za pregledavanje: ima barem %1 slučajeva. Gumb Spremi dokaz zapisuje ga da bi ga provjerio program. Za veliku ploču to može trajati satima i zauzeti mnogo gigabajta, a zapisivanje možete zaustaviti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped before the proof was made.</source>
        <translation>Zaustavljeno prije nego što je dokaz sastavljen.</translation>
    </message>
    <message>
        <source>There is no proof: the result is wrong, which is a bug.</source>
        <translation>Dokaza nema: rezultat je netočan, što je pogreška u programu.</translation>
    </message>
    <message>
        <source>Its steps are not those that Gridwright takes. The ones below are Gridwright&apos;s, for the same claim.</source>
        <translation>Njegovi koraci nisu oni koje bira Gridwright. Dolje su koraci programa Gridwright za istu tvrdnju.</translation>
    </message>
    <message>
        <source>Save Proof</source>
        <translation>Spremi dokaz</translation>
    </message>
    <message>
        <source>Gridwright proof</source>
        <translation>Dokaz Gridwright</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Spremljeno kao %1.</translation>
    </message>
    <message>
        <source>Stopped before the proof was finished, so no file was written.</source>
        <translation>Zaustavljeno prije dovršetka dokaza, pa datoteka nije zapisana.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ProofScene</name>
    <message>
        <source>ruled out</source>
        <translation>isključeno</translation>
    </message>
    <message>
        <source>number %1 at top left</source>
        <translation>broj %1 gore lijevo</translation>
    </message>
    <message>
        <source>number %1 at top right</source>
        <translation>broj %1 gore desno</translation>
    </message>
    <message>
        <source>number %1 at bottom left</source>
        <translation>broj %1 dolje lijevo</translation>
    </message>
    <message>
        <source>number %1 at bottom right</source>
        <translation>broj %1 dolje desno</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>broj %1</translation>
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
        <translation>Otvaranje lekcije</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ispočetka</translation>
    </message>
    <message>
        <source>Back to the Puzzle</source>
        <translation>Povratak na zagonetku</translation>
    </message>
    <message>
        <source>Open Picture</source>
        <translation>Otvaranje crteža</translation>
    </message>
    <message>
        <source>Back to your puzzle</source>
        <translation>Natrag na zagonetku</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Sljedeća lekcija</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Sljedeća zagonetka</translation>
    </message>
    <message>
        <source>Next picture</source>
        <translation>Sljedeći crtež</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Dnevna: %1</translation>
    </message>
    <message>
        <source>There was nothing to play. In Edit, Undo (%1) brings your board back.</source>
        <translation>Na ploči nije bilo ničega za igru. U načinu uređivanja svoju ploču vraćate naredbom Poništi (%1).</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PuzzleTab</name>
    <message>
        <source>Try the next level</source>
        <translation>Prijeđi na višu razinu</translation>
    </message>
    <message>
        <source>A new puzzle of this size, one level harder</source>
        <translation>Nova zagonetka ove veličine, za razinu teža</translation>
    </message>
    <message>
        <source>Copy your result</source>
        <translation>Kopiraj rezultat</translation>
    </message>
    <message>
        <source>One line to share</source>
        <translation>Jedan redak za dijeljenje</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopirano: %1</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Nauči igrati</translation>
    </message>
    <message>
        <source>A few tiny guided puzzles</source>
        <translation>Nekoliko malih zagonetki s uputama</translation>
    </message>
    <message>
        <source>Learn the hard rule</source>
        <translation>Nauči teško pravilo</translation>
    </message>
    <message>
        <source>One tiny guided puzzle</source>
        <translation>Jedna mala zagonetka s uputama</translation>
    </message>
    <message>
        <source>Show the solution…</source>
        <translation>Prikaži rješenje…</translation>
    </message>
    <message>
        <source>Play the whole chain of reasons (%1)</source>
        <translation>Prikaži cijeli lanac zaključaka (%1)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Uređivanje</translation>
    </message>
    <message>
        <source>Set the puzzle (%1)</source>
        <translation>Zadaj zagonetku (%1)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Igra</translation>
    </message>
    <message>
        <source>Solve it yourself (%1)</source>
        <translation>Riješi je samostalno (%1)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauzirano</translation>
    </message>
    <message>
        <source>Go back (Esc) to change the board.</source>
        <translation>Da promijenite ploču, vratite se natrag (Esc).</translation>
    </message>
    <message>
        <source>The puzzle has changed. Undo (%1) brings its answer back.</source>
        <translation>Zagonetka se promijenila. Njezino rješenje vraćate naredbom Poništi (%1).</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>This and the next name what Undo takes back.</extracomment>
        <translation>Oznaka</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Korak</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Prikazati rješenje?</translation>
    </message>
    <message>
        <source>It gives the whole puzzle away, and a win then does not count. A hint gives only the next step.</source>
        <translation>Ono otkriva cijelu zagonetku i pobjeda se tada ne računa. Savjet otkriva samo sljedeći korak.</translation>
    </message>
    <message>
        <source>Show It</source>
        <translation>Prikaži</translation>
    </message>
    <message>
        <source>What you do now is only supposed. Follow it, then keep it or take it back.</source>
        <translation>Sve što sada učinite samo je pretpostavka. Pogledajte što iz nje slijedi pa je zadržite ili odbacite.</translation>
    </message>
    <message>
        <source>Play it now</source>
        <translation>Prikaži ga odmah</translation>
    </message>
    <message>
        <source>Otherwise it plays when this one ends</source>
        <translation>Inače će se prikazati kad ovo završi</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>Zbirka…</translation>
    </message>
    <message>
        <source>Dailies, pictures, lessons and your own puzzles</source>
        <translation>Dnevne zagonetke, crteži, lekcije i vaše zagonetke</translation>
    </message>
    <message>
        <source>Make a puzzle of it</source>
        <translation>Napravi od toga zagonetku</translation>
    </message>
    <message>
        <source>Grade it, make it fair and send it</source>
        <translation>Ocijenite je, učinite poštenom i pošaljite</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PuzzleTabs</name>
    <message>
        <source>Puzzles</source>
        <translation>Zagonetke</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensInfo</name>
    <message>
        <source>A crossed square holds no queen, and must still be covered.</source>
        <translation>Na prekriženom polju ne smije biti dame, ali ono ipak mora biti pokriveno.</translation>
    </message>
    <message>
        <source>A queen that is given stays, and counts.</source>
        <translation>Zadana dama ostaje na mjestu i ulazi u ukupan broj.</translation>
    </message>
    <message>
        <source>No queen may attack another.</source>
        <translation>Dame se ne smiju međusobno napadati.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n queen(s).</source>
        <translation>
            <numerusform>Minimum je %n dama.</numerusform>
            <numerusform>Minimum je %n dame.</numerusform>
            <numerusform>Minimum je %n dama.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done with %n queen(s), and perhaps with fewer.</source>
        <translation>
            <numerusform>Dovoljna je %n dama, a možda i manje.</numerusform>
            <numerusform>Dovoljne su %n dame, a možda i manje.</numerusform>
            <numerusform>Dovoljno je %n dama, a možda i manje.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), at %1.</source>
        <translation>
            <numerusform>%n dama, na polju %1.</numerusform>
            <numerusform>%n dame, na poljima %1.</numerusform>
            <numerusform>%n dama, na poljima %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A queen covers her row, column and diagonals. Cover every square with the fewest queens.</source>
        <translation>Dama pokriva svoj redak, stupac i dijagonale. Pokrijte sva polja sa što manje dama.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Find the least number of queens that occupy or attack every square. A square is written row:column, counted from 0.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Edit.&lt;/b&gt; Click to pin a queen that every placement must contain. Right-click, or use the Forbid tool, to keep queens off a square; it must still be covered. Point at a queen to see the squares that only it covers.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play.&lt;/b&gt; Click to place or remove your own queens, and drag to move one. Where seats are drawn, queens may stand only on those. A dot marks each square that is still uncovered: point at one to see the seats that see it. Right-click or drag to cross out squares in pencil. With Ring, click uncovered squares to see which seats they share.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Nađite najmanji broj dama koje zauzimaju ili napadaju sva polja. Polje se zapisuje kao redak:stupac, brojeći od 0.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Uređivanje.&lt;/b&gt; Klikom učvršćujete damu koju mora sadržavati svaki raspored. Desnim klikom ili alatom Zabrani damama zabranjujete polje; ono ipak mora biti pokriveno. Postavite pokazivač na damu da vidite polja koja pokriva samo ona.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Igra.&lt;/b&gt; Klikom postavljate i uklanjate svoje dame, a povlačenjem ih pomičete. Ako su dopuštena polja istaknuta, dame smiju stajati samo na njima. Točka označava svako još nepokriveno polje: postavite pokazivač na nju da vidite dopuštena polja s kojih se to polje vidi. Desnim klikom ili povlačenjem križate polja olovkom. Alatom Zaokruži kliknite nepokrivena polja da vidite odakle jedna dama može pokriti barem dva.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>The chessboard</source>
        <translation>Šahovnica</translation>
    </message>
    <message>
        <source>11×11, a tight fit</source>
        <translation>11×11, za dlaku</translation>
    </message>
    <message>
        <source>8×11, to compare with 9×11</source>
        <translation>8×11, za usporedbu s 9×11</translation>
    </message>
    <message>
        <source>13×13</source>
        <translation>13×13</translation>
    </message>
    <message>
        <source>14×25, to compare with 14×24</source>
        <translation>14×25, za usporedbu s 14×24</translation>
    </message>
    <message>
        <source>7×18, a very long list</source>
        <translation>7×18, vrlo dug popis</translation>
    </message>
    <message>
        <source>The rounded tiles are seats, and queens may stand only on those.</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>Zaobljene pločice su dopuštena polja i dame smiju stajati samo na njima.</translation>
    </message>
    <message>
        <source>A fair puzzle has one solution, and needs no guess. To make it so, some squares are forbidden and some queens pinned. Pins that cover the board become its solution.</source>
        <translation>Poštena zagonetka ima jedno rješenje i ne traži pogađanje. Zato se neka polja zabranjuju, a neke dame učvršćuju. Učvršćene dame koje pokrivaju ploču postaju rješenje.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensScene</name>
    <message>
        <source>No seat that is left sees this square.</source>
        <translation>Ovo se polje ne vidi ni s jednog preostalog dopuštenog polja.</translation>
    </message>
    <message numerus="yes">
        <source>This square is seen from the %n bracketed seat(s).</source>
        <translation>
            <numerusform>Ovo polje može pokriti dama na %n uokvirenom polju.</numerusform>
            <numerusform>Ovo polje može pokriti dama na bilo kojem od %n uokvirena polja.</numerusform>
            <numerusform>Ovo polje može pokriti dama na bilo kojem od %n uokvirenih polja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other queens cover everything that this one does.</source>
        <translation>Sve što pokriva ova dama pokrivaju i druge.</translation>
    </message>
    <message numerus="yes">
        <source>Only this queen covers the %n bracketed square(s).</source>
        <translation>
            <numerusform>Samo ova dama pokriva %n uokvireno polje.</numerusform>
            <numerusform>Samo ova dama pokriva %n uokvirena polja.</numerusform>
            <numerusform>Samo ova dama pokriva %n uokvirenih polja.</numerusform>
        </translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>učvršćeno</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>zabranjeno</translation>
    </message>
    <message>
        <source>seat</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>dopušteno polje</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>prekriženo</translation>
    </message>
    <message numerus="yes">
        <source>queen, the only cover of %n square(s)</source>
        <translation>
            <numerusform>dama, jedina pokriva %n polje</numerusform>
            <numerusform>dama, jedina pokriva %n polja</numerusform>
            <numerusform>dama, jedina pokriva %n polja</numerusform>
        </translation>
    </message>
    <message>
        <source>covered</source>
        <translation>pokriveno</translation>
    </message>
    <message>
        <source>uncovered</source>
        <translation>nepokriveno</translation>
    </message>
    <message numerus="yes">
        <source>seen from %n seat(s)</source>
        <translation>
            <numerusform>vidi ga %n dopušteno polje</numerusform>
            <numerusform>vide ga %n dopuštena polja</numerusform>
            <numerusform>vidi ga %n dopuštenih polja</numerusform>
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
        <translation>Točke na nepokrivenim poljima</translation>
    </message>
    <message>
        <source>Show the Seats That See a Square</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>Prikaži odakle se polje može pokriti</translation>
    </message>
    <message>
        <source>Try it with fewer</source>
        <translation>Pokušaj s manje dama</translation>
    </message>
    <message>
        <source>See how close fewer queens can come</source>
        <translation>Pogledaj koliko se može pokriti s manje dama</translation>
    </message>
    <message>
        <source>A table of boards</source>
        <translation>Tablica ploča</translation>
    </message>
    <message>
        <source>The least numbers for many sizes at once</source>
        <translation>Minimumi za mnogo veličina odjednom</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Otvaranje ploče</translation>
    </message>
    <message>
        <source>A Ta&amp;ble of Queen Boards</source>
        <translation>&amp;Tablica ploča za dame</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>simetricni</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Rasporedi</translation>
    </message>
    <message>
        <source>Only the symmetric placements are listed.</source>
        <translation>Na popisu su samo simetrični rasporedi.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Redci</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Stupci</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Učvrsti</translation>
    </message>
    <message>
        <source>Click a square that must hold a queen</source>
        <translation>Kliknite polje na kojem mora stajati dama</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Zabrani</translation>
    </message>
    <message>
        <source>Click a square that must stay empty</source>
        <translation>Kliknite polje koje mora ostati prazno</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Očisti</translation>
    </message>
    <message>
        <source>Remove every pin and cross</source>
        <translation>Ukloni sve učvršćene dame i križiće</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Mogućnosti</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerija</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Popis</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Karta učestalosti</translation>
    </message>
    <message>
        <source>Show how often each square is used</source>
        <translation>Prikaži koliko se često koje polje koristi</translation>
    </message>
    <message>
        <source>Placement number</source>
        <translation>Redni broj rasporeda</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Prikazuj dalje</translation>
    </message>
    <message>
        <source>At the end of a placement, play the next one</source>
        <translation>Na kraju rasporeda prikaži sljedeći</translation>
    </message>
    <message>
        <source>One of each symmetry class</source>
        <translation>Po jedan iz svake klase simetrije</translation>
    </message>
    <message>
        <source>Leave out rotations and mirrors of a listed placement</source>
        <translation>Izostavi rotacije i zrcaljenja već navedenih rasporeda</translation>
    </message>
    <message>
        <source>Non-attacking queens</source>
        <translation>Dame se ne napadaju</translation>
    </message>
    <message>
        <source>No queen may attack another</source>
        <translation>Dame se ne smiju međusobno napadati</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Promjena veličine</translation>
    </message>
    <message>
        <source>No queen may stand on %1.</source>
        <translation>Na polju %1 ne smije stajati dama.</translation>
    </message>
    <message>
        <source>The puzzle fixes the queen at %1.</source>
        <translation>Dama na polju %1 zadana je zagonetkom.</translation>
    </message>
    <message>
        <source>There is a queen at %1.</source>
        <translation>Na polju %1 stoji dama.</translation>
    </message>
    <message>
        <source>Click uncovered squares to ring them.</source>
        <translation>Klikom zaokružujete nepokrivena polja.</translation>
    </message>
    <message>
        <source>Click or drag to cross out squares.</source>
        <translation>Klikom ili povlačenjem križate polja.</translation>
    </message>
    <message>
        <source>Click to place a queen. Right-click or drag to cross out squares.</source>
        <translation>Klikom postavljate damu. Desnim klikom ili povlačenjem križate polja.</translation>
    </message>
    <message>
        <source>Press Solve, or first click to pin a queen and right-click to forbid a square.</source>
        <translation>Pritisnite Riješi ili najprije klikom učvrstite damu, a desnim klikom zabranite polje.</translation>
    </message>
    <message>
        <source>Click or drag to forbid squares. They must still be covered.</source>
        <translation>Klikom ili povlačenjem zabranjujete polja. Ona ipak moraju biti pokrivena.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensTimeline</name>
    <message numerus="yes">
        <source>An empty board: %Ln square(s) uncovered</source>
        <translation>
            <numerusform>Prazna ploča: %Ln nepokriveno polje</numerusform>
            <numerusform>Prazna ploča: %Ln nepokrivena polja</numerusform>
            <numerusform>Prazna ploča: %Ln nepokrivenih polja</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queen %1 of %2, at %3, covers %4 more: %Ln square(s) uncovered</source>
        <translation>
            <numerusform>Dama %1 od %2, na polju %3, pokriva još %4 od nepokrivenih polja: ostaje %Ln polje</numerusform>
            <numerusform>Dama %1 od %2, na polju %3, pokriva još %4 od nepokrivenih polja: ostaju %Ln polja</numerusform>
            <numerusform>Dama %1 od %2, na polju %3, pokriva još %4 od nepokrivenih polja: ostaje %Ln polja</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ReasonsTimeline</name>
    <message>
        <source>The puzzle as it is given.</source>
        <translation>Zagonetka kako je zadana.</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Korak %1 od %2. %3</translation>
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
            <numerusform>Zaokruženih polja ima %n, a jedna dama ne može pokriti dva, pa svakome treba zasebna dama.</numerusform>
            <numerusform>Zaokruženih polja ima %n, a jedna dama ne može pokriti dva, pa svakome treba zasebna dama.</numerusform>
            <numerusform>Zaokruženih polja ima %n, a jedna dama ne može pokriti dva, pa svakome treba zasebna dama.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed squares share the %n seat(s) with a thick outline.</source>
        <translation>
            <numerusform>Dama na %n polju s debelim obrubom pokriva barem dva zaokružena polja.</numerusform>
            <numerusform>Dama na bilo kojem od %n polja s debelim obrubom pokriva barem dva zaokružena.</numerusform>
            <numerusform>Dama na bilo kojem od %n polja s debelim obrubom pokriva barem dva zaokružena.</numerusform>
        </translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>zaokruženo</translation>
    </message>
    <message numerus="yes">
        <source>sees %n ringed square(s)</source>
        <translation>
            <numerusform>vidi %n zaokruženo polje</numerusform>
            <numerusform>vidi %n zaokružena polja</numerusform>
            <numerusform>vidi %n zaokruženih polja</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Saver</name>
    <message>
        <source>%1 has changed on disk since it was opened here.</source>
        <translation>Datoteka %1 promijenila se na disku otkad je ovdje otvorena.</translation>
    </message>
    <message>
        <source>Saving over it would lose those changes.</source>
        <translation>Spremanjem preko nje te bi se promjene izgubile.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Spremi kao…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Prebriši</translation>
    </message>
    <message>
        <source>Save the Puzzle</source>
        <translation>Spremi zagonetku</translation>
    </message>
    <message>
        <source>Gridwright puzzle, with its answer</source>
        <translation>Zagonetka Gridwright, s rješenjem</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Natjecateljski tekst</translation>
    </message>
    <message>
        <source>Contest text cannot hold these, which a .gridwright file keeps:</source>
        <translation>Natjecateljski tekst ne može sadržavati ovo, što datoteka .gridwright čuva:</translation>
    </message>
    <message>
        <source>Save as Text Anyway</source>
        <translation>Ipak spremi kao tekst</translation>
    </message>
    <message>
        <source>The puzzle was not saved. Any earlier file is as it was.</source>
        <translation>Zagonetka nije spremljena. Ako je postojala starija datoteka, ostala je kakva je bila.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Spremljeno: %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Spremiti promjene u datoteku %1?</translation>
    </message>
    <message>
        <source>The %1 tab has work that is not in the file.</source>
        <translation>Na kartici %1 ima promjena kojih nema u datoteci.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Spremi</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odbaci</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Odbacivanje promjena</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Session</name>
    <message>
        <source>Your latest work could not be kept.</source>
        <translation>Vaš najnoviji rad nije bilo moguće sačuvati.</translation>
    </message>
    <message>
        <source>Closing now loses it. Save puts a puzzle in a file.</source>
        <translation>Zatvaranjem ćete ga izgubiti. Naredba Spremi zapisuje zagonetku u datoteku.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Ipak zatvori</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ShelfFile</name>
    <message>
        <source>The file is damaged.</source>
        <translation>Datoteka je oštećena.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Datoteka je samo za čitanje.</translation>
    </message>
    <message>
        <source>Another program has locked the file.</source>
        <translation>Datoteku je zaključao drugi program.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk je pun.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Datoteku nije moguće otvoriti.</translation>
    </message>
    <message>
        <source>SQLite gave the error number %1.</source>
        <translation>SQLite je javio pogrešku broj %1.</translation>
    </message>
    <message>
        <source>A newer Gridwright wrote the file.</source>
        <translation>Datoteku je zapisao noviji Gridwright.</translation>
    </message>
    <message>
        <source>The disk could not be read or written.</source>
        <translation>Disk nije bilo moguće pročitati ili na njega pisati.</translation>
    </message>
    <message>
        <source>Qt&apos;s driver for SQLite is not installed.</source>
        <translation>Qt-ov upravljački program za SQLite nije instaliran.</translation>
    </message>
    <message>
        <source>The file cannot be replaced.</source>
        <translation>Datoteku nije moguće zamijeniti.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::SidePage</name>
    <message>
        <source>Back</source>
        <translation>Natrag</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Natrag (Esc)</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>koraci</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::SolutionPage</name>
    <message>
        <source>The solution</source>
        <translation>Rješenje</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Zaključci</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Razmišljam…</translation>
    </message>
    <message numerus="yes">
        <source>%n reason(s), and no guess. Your own steps are kept.</source>
        <translation>
            <numerusform>%n zaključak, bez pogađanja. Vaši koraci ostaju sačuvani.</numerusform>
            <numerusform>%n zaključka, bez pogađanja. Vaši koraci ostaju sačuvani.</numerusform>
            <numerusform>%n zaključaka, bez pogađanja. Vaši koraci ostaju sačuvani.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), not all from rules. Your own steps are kept.</source>
        <translation>
            <numerusform>%n korak; ne slijedi sve iz pravila. Vaši koraci ostaju sačuvani.</numerusform>
            <numerusform>%n koraka; ne slijedi sve iz pravila. Vaši koraci ostaju sačuvani.</numerusform>
            <numerusform>%n koraka; ne slijedi sve iz pravila. Vaši koraci ostaju sačuvani.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::StepSheet</name>
    <message numerus="yes">
        <source>%Ln board(s) of this size are too many for one picture. Choose PDF, which has pages, or an animation.</source>
        <translation>
            <numerusform>%Ln ploča ove veličine ne stane na jednu sliku. Odaberite PDF, koji ima stranice, ili animaciju.</numerusform>
            <numerusform>%Ln ploče ove veličine ne stanu na jednu sliku. Odaberite PDF, koji ima stranice, ili animaciju.</numerusform>
            <numerusform>%Ln ploča ove veličine ne stane na jednu sliku. Odaberite PDF, koji ima stranice, ili animaciju.</numerusform>
        </translation>
    </message>
    <message>
        <source>No steps are on the screen. Close this, and press Solve (%1).</source>
        <translation>Na zaslonu nema koraka. Zatvorite ovaj prozor i pritisnite Riješi (%1).</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Tablica je prazna.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Store</name>
    <message>
        <source>The disk could not be read or written.</source>
        <translation>Disk nije bilo moguće pročitati ili na njega pisati.</translation>
    </message>
    <message>
        <source>The file cannot be replaced.</source>
        <translation>Datoteku nije moguće zamijeniti.</translation>
    </message>
    <message>
        <source>The file that keeps your puzzles was damaged or read-only. It is set aside as %1, and a new one has all that could be read.</source>
        <translation>Datoteka u kojoj se čuvaju vaše zagonetke bila je oštećena ili samo za čitanje. Odložena je kao %1, a nova sadrži sve što se moglo pročitati.</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>Nije bilo dovoljno memorije da se to dovrši.</translation>
    </message>
    <message>
        <source>Your puzzles cannot be kept in %1. %2 Gridwright keeps trying, and Save puts a puzzle in a file.</source>
        <extracomment>%2 is a whole sentence with the cause.</extracomment>
        <translation>Vaše zagonetke nije moguće čuvati u datoteci %1. %2 Gridwright pokušava i dalje, a naredba Spremi zapisuje zagonetku u zasebnu datoteku.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::SymmetryRow</name>
    <message>
        <source>Only symmetric</source>
        <translation>Samo simetrično</translation>
    </message>
    <message>
        <source>List only those that a turn or a mirror leaves as they are</source>
        <translation>Navedi samo ono što se rotacijom ili zrcaljenjem ne mijenja</translation>
    </message>
    <message>
        <source>Symmetric: %1 of the first %2.</source>
        <translation>Simetrično: %1 od prvih %2.</translation>
    </message>
    <message>
        <source>Symmetric: %1 of %2.</source>
        <translation>Simetrično: %1 od %2.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TablePage</name>
    <message>
        <source>A table of boards</source>
        <translation>Tablica ploča</translation>
    </message>
    <message>
        <source>A range, a question mark or a blank is not yet proved.</source>
        <translation>Raspon, upitnik ili prazna ćelija znače da broj još nije dokazan.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>tablica</translation>
    </message>
    <message>
        <source>Table with tabs</source>
        <translation>Tablica s tabulatorima</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tablica CSV</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>Tablica za LaTeX</translation>
    </message>
    <message>
        <source>Boards, rows by columns</source>
        <translation>Ploče po redcima i stupcima</translation>
    </message>
    <message>
        <source>Each cell is a board of that many rows and columns. Click one to open it.</source>
        <translation>Svaka je ćelija ploča s toliko redaka i stupaca. Klikom je otvarate.</translation>
    </message>
    <message>
        <source>Most rows</source>
        <translation>Redaka do</translation>
    </message>
    <message>
        <source>Most columns</source>
        <translation>Stupaca do</translation>
    </message>
    <message>
        <source>Least queens</source>
        <translation>Najmanje dama</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Rasporedi</translation>
    </message>
    <message>
        <source>Non-attacking queens</source>
        <translation>Dame se ne napadaju</translation>
    </message>
    <message>
        <source>No queen may attack another</source>
        <translation>Dame se ne smiju međusobno napadati</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Kopiraj</translation>
    </message>
    <message>
        <source>Copy it for a spreadsheet</source>
        <translation>Kopiraj za proračunsku tablicu</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Tablica je kopirana</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Traži dulje</translation>
    </message>
    <message>
        <source>Go on with the boards that are not proved</source>
        <translation>Nastavi s pločama koje nisu dokazane</translation>
    </message>
    <message>
        <source>Searching %1×%2…</source>
        <translation>Pretražuje se ploča %1×%2…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Traži se…</translation>
    </message>
    <message>
        <source>Every cell is proved.</source>
        <translation>Sve su ćelije dokazane.</translation>
    </message>
    <message>
        <source>A ring marks a board that needs more queens than a larger one.</source>
        <translation>Krug označava ploču kojoj treba više dama nego nekoj većoj.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TestSetDialog</name>
    <message>
        <source>Stopped. No tests were written.</source>
        <translation>Zaustavljeno. Nije zapisan nijedan test.</translation>
    </message>
    <message numerus="yes">
        <source>The limits allow only %n distinct input(s). No tests were written.</source>
        <translation>
            <numerusform>Ograničenja dopuštaju samo %n ulaz. Nije zapisan nijedan test.</numerusform>
            <numerusform>Ograničenja dopuštaju samo %n različita ulaza. Nije zapisan nijedan test.</numerusform>
            <numerusform>Ograničenja dopuštaju samo %n različitih ulaza. Nije zapisan nijedan test.</numerusform>
        </translation>
    </message>
    <message>
        <source>No tests were written.</source>
        <translation>Nije zapisan nijedan test.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n test(s) into %1.</source>
        <translation>
            <numerusform>U mapu %1 zapisan je %n test.</numerusform>
            <numerusform>U mapu %1 zapisana su %n testa.</numerusform>
            <numerusform>U mapu %1 zapisano je %n testova.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a %1 Test Set</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Izradi skup testova: %1</translation>
    </message>
    <message>
        <source>The same seed gives the same tests on any computer</source>
        <translation>Isto sjeme daje iste testove na svakom računalu</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>&amp;Broj testova</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Veličine</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Sjeme</translation>
    </message>
    <message>
        <source>01.in and 01.out</source>
        <translation>01.in i 01.out</translation>
    </message>
    <message>
        <source>For testlib, with a checker</source>
        <translation>Za testlib, s programom za provjeru</translation>
    </message>
    <message>
        <source>For Kattis, with a checker</source>
        <translation>Za Kattis, s programom za provjeru</translation>
    </message>
    <message>
        <source>For CMS, with a checker</source>
        <translation>Za CMS, s programom za provjeru</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Oblik</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>Sizes, seed and judge</source>
        <translation>Veličine, sjeme i evaluator</translation>
    </message>
    <message>
        <source>Each test is an input and its output. Edge cases come first, and then the rest from easy to hard.</source>
        <translation>Svaki test čine ulaz i njegov izlaz. Najprije dolaze rubni slučajevi, a zatim ostali, od lakih do teških.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Zapiši</translation>
    </message>
    <message>
        <source>Smallest side</source>
        <translation>Najmanja stranica</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Najveća stranica</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>O&amp;daberi…</translation>
    </message>
    <message>
        <source>Folder for the Tests</source>
        <translation>Mapa za testove</translation>
    </message>
    <message>
        <source>Making the tests…</source>
        <translation>Izrađuju se testovi…</translation>
    </message>
    <message>
        <source>%1-tests</source>
        <translation>%1-testovi</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsInfo</name>
    <message numerus="yes">
        <source>Place %n turret(s).</source>
        <translation>
            <numerusform>Postavite %n kupolu.</numerusform>
            <numerusform>Postavite %n kupole.</numerusform>
            <numerusform>Postavite %n kupola.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns by row: %1</source>
        <translation>Stupci po redcima: %1</translation>
    </message>
    <message>
        <source>A turret fires along its row, column and diagonals. Every row needs one, and no two may see each other.</source>
        <translation>Kupola gađa duž svojeg retka, stupca i dijagonala. Svakom retku treba jedna i nikoje se dvije ne smiju međusobno vidjeti.</translation>
    </message>
    <message>
        <source>&lt;p&gt;An n×n panel holds n turrets, no two on a row, column or diagonal. It is written as the column of each row&apos;s turret, counted from 0, top row first. Solve shows its eight images. A blocked square holds no turret, and does not stop a beam.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Edit.&lt;/b&gt; Click to place or remove a turret, and drag to move one. Right-click, or use the Block tool, to block a square. A row holds one turret. A beam joins two that clash. With rows empty, Solve lists the completions and Fill the rest takes one. Editing an image makes that image the panel.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play.&lt;/b&gt; The framed turrets are fixed. Fill the other rows. Right-click or drag to cross out squares in pencil.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Na panelu n×n stoji n kupola i nikoje dvije nisu u istom retku ni stupcu ni na istoj dijagonali. Panel se zapisuje stupcem kupole u svakom retku, brojeći od 0, počevši od gornjeg retka. Gumb Riješi pokazuje osam slika panela. Na blokiranom polju ne smije biti kupole, ali ono ne zaustavlja zraku.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Uređivanje.&lt;/b&gt; Klikom postavljate ili uklanjate kupolu, a povlačenjem je pomičete. Desnim klikom ili alatom Blokiraj blokirate polje. U retku je jedna kupola. Dvije koje se napadaju spaja zraka. Ako ima praznih redaka, gumb Riješi popisuje dopune, a gumb Dopuni uzima jednu od njih. Uređivanjem slike ta slika postaje panel.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Igra.&lt;/b&gt; Uokvirene su kupole zadane. Popunite ostale retke. Desnim klikom ili povlačenjem križate polja olovkom.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Eight turrets</source>
        <translation>Osam kupola</translation>
    </message>
    <message>
        <source>Quarter-turn symmetry</source>
        <translation>Rotacijska simetrija (90°)</translation>
    </message>
    <message>
        <source>Finish the panel</source>
        <translation>Dovršite panel</translation>
    </message>
    <message>
        <source>A contest file</source>
        <translation>Natjecateljska datoteka</translation>
    </message>
    <message>
        <source>A hatched square is blocked: it holds no turret, but beams pass over it.</source>
        <translation>Iscrtkano polje je blokirano: na njemu ne smije biti kupole, ali zrake prelaze preko njega.</translation>
    </message>
    <message>
        <source>A fair puzzle has one solution, and needs no guess. To make it so, some squares are blocked. The turrets of a full panel become its solution.</source>
        <translation>Poštena zagonetka ima jedno rješenje i ne traži pogađanje. Zato se neka polja blokiraju. Kupole punog panela postaju rješenje.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsScene</name>
    <message>
        <source>fixed turret, in a clash</source>
        <translation>zadana kupola, u sukobu</translation>
    </message>
    <message>
        <source>fixed turret</source>
        <translation>zadana kupola</translation>
    </message>
    <message>
        <source>turret, in a clash</source>
        <translation>kupola, u sukobu</translation>
    </message>
    <message>
        <source>turret</source>
        <translation>kupola</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>blokirano</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>prekriženo</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>napadnuto</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>prazno</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsTab</name>
    <message>
        <source>Shade Attacked Squares</source>
        <translation>Zasjenči napadnuta polja</translation>
    </message>
    <message>
        <source>&amp;Combine Turns and Mirrors</source>
        <translation>Spoji rota&amp;cije i zrcaljenja</translation>
    </message>
    <message>
        <source>Use the &amp;Image as the Panel</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Upotri&amp;jebi sliku kao panel</translation>
    </message>
    <message>
        <source>Use Image</source>
        <translation>Upotreba slike</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Veličina</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Promjena veličine</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Kupola</translation>
    </message>
    <message>
        <source>Click to place or remove a turret</source>
        <translation>Klikom postavljate ili uklanjate kupolu</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blokiraj</translation>
    </message>
    <message>
        <source>Click or drag to block squares</source>
        <translation>Klikom ili povlačenjem blokirate polja</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Nasumično</translation>
    </message>
    <message>
        <source>Make a full panel by chance</source>
        <translation>Napravi nasumičan pun panel</translation>
    </message>
    <message>
        <source>Random Panel</source>
        <translation>Nasumični panel</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Očisti</translation>
    </message>
    <message>
        <source>Remove every turret and block</source>
        <translation>Ukloni sve kupole i blokade</translation>
    </message>
    <message>
        <source>Add panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Dopuni</translation>
    </message>
    <message>
        <source>Fill the empty rows by chance</source>
        <translation>Nasumično popuni prazne retke</translation>
    </message>
    <message>
        <source>Fill the Rest</source>
        <translation>Dopuna panela</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneli</translation>
    </message>
    <message>
        <source>Remove panel</source>
        <translation>Ukloni panel</translation>
    </message>
    <message>
        <source>Choose Panel</source>
        <translation>Odabir panela</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerija</translation>
    </message>
    <message>
        <source>The completions</source>
        <translation>Sve dopune</translation>
    </message>
    <message>
        <source>The eight images of one completion</source>
        <translation>Osam slika jedne dopune</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Mogućnosti</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Dopune</translation>
    </message>
    <message>
        <source>Combine turns and mirrors</source>
        <translation>Spoji rotacije i zrcaljenja</translation>
    </message>
    <message>
        <source>Make one after another, and see which single one they equal</source>
        <translation>Izvedi ih jedno za drugim i pogledaj koja rotacija ili zrcaljenje daje isti rezultat</translation>
    </message>
    <message>
        <source>Completion number</source>
        <translation>Redni broj dopune</translation>
    </message>
    <message>
        <source>The panel cannot be completed.</source>
        <translation>Panel se ne može dopuniti.</translation>
    </message>
    <message>
        <source>The panel cannot be completed: the search ruled out every way.</source>
        <translation>Panel se ne može dopuniti: pretraga je isključila sve mogućnosti.</translation>
    </message>
    <message>
        <source>Add Panel</source>
        <translation>Dodavanje panela</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Uklanjanje panela</translation>
    </message>
    <message>
        <source>Edit Turret</source>
        <translation>Uređivanje kupole</translation>
    </message>
    <message>
        <source>That square is blocked.</source>
        <translation>To je polje blokirano.</translation>
    </message>
    <message>
        <source>Row %1 has a fixed turret.</source>
        <translation>U retku %1 je zadana kupola.</translation>
    </message>
    <message>
        <source>That square has a turret.</source>
        <translation>Na tom polju stoji kupola.</translation>
    </message>
    <message>
        <source>Click or drag to cross out squares.</source>
        <translation>Klikom ili povlačenjem križate polja.</translation>
    </message>
    <message>
        <source>Click to place a turret. Right-click or drag to cross out squares.</source>
        <translation>Klikom postavljate kupolu. Desnim klikom ili povlačenjem križate polja.</translation>
    </message>
    <message>
        <source>Click or drag to block squares. Beams pass over them.</source>
        <translation>Klikom ili povlačenjem blokirate polja. Zrake prelaze preko njih.</translation>
    </message>
    <message>
        <source>Click to place or remove a turret, and drag to move one. Right-click blocks a square.</source>
        <translation>Klikom postavljate ili uklanjate kupolu, a povlačenjem je pomičete. Desni klik blokira polje.</translation>
    </message>
    <message>
        <source>Eight images</source>
        <translation>Osam slika</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsTimeline</name>
    <message>
        <source>Image 1 of 8: the panel as given</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Slika 1 od 8: panel kako je zadan</translation>
    </message>
    <message>
        <source>Image 2 of 8: turned 90° clockwise</source>
        <translation>Slika 2 od 8: rotacija za 90° u smjeru kazaljke na satu</translation>
    </message>
    <message>
        <source>Image 3 of 8: turned 180°</source>
        <translation>Slika 3 od 8: rotacija za 180°</translation>
    </message>
    <message>
        <source>Image 4 of 8: turned 270° clockwise</source>
        <translation>Slika 4 od 8: rotacija za 270° u smjeru kazaljke na satu</translation>
    </message>
    <message>
        <source>Image 5 of 8: vertical mirror, left ↔ right</source>
        <translation>Slika 5 od 8: zrcaljenje s obzirom na vertikalnu os, lijevo ↔ desno</translation>
    </message>
    <message>
        <source>Image 6 of 8: anti-diagonal mirror, top left ↔ bottom right</source>
        <translation>Slika 6 od 8: zrcaljenje s obzirom na sporednu dijagonalu, gore lijevo ↔ dolje desno</translation>
    </message>
    <message>
        <source>Image 7 of 8: horizontal mirror, top ↔ bottom</source>
        <translation>Slika 7 od 8: zrcaljenje s obzirom na horizontalnu os, gore ↔ dolje</translation>
    </message>
    <message>
        <source>Image 8 of 8: diagonal mirror, top right ↔ bottom left</source>
        <translation>Slika 8 od 8: zrcaljenje s obzirom na glavnu dijagonalu, gore desno ↔ dolje lijevo</translation>
    </message>
    <message>
        <source>(the same as image %1)</source>
        <translation>(jednaka slici %1)</translation>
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
            <numerusform>Trajat će još otprilike %n sekundu.</numerusform>
            <numerusform>Trajat će još otprilike %n sekunde.</numerusform>
            <numerusform>Trajat će još otprilike %n sekundi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That should take about %n more minute(s).</source>
        <translation>
            <numerusform>Trajat će još otprilike %n minutu.</numerusform>
            <numerusform>Trajat će još otprilike %n minute.</numerusform>
            <numerusform>Trajat će još otprilike %n minuta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That should take about %n more hour(s).</source>
        <translation>
            <numerusform>Trajat će još otprilike %n sat.</numerusform>
            <numerusform>Trajat će još otprilike %n sata.</numerusform>
            <numerusform>Trajat će još otprilike %n sati.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That should take about %Ln more day(s).</source>
        <translation>
            <numerusform>Trajat će još otprilike %Ln dan.</numerusform>
            <numerusform>Trajat će još otprilike %Ln dana.</numerusform>
            <numerusform>Trajat će još otprilike %Ln dana.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Napredak</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Traži se…</translation>
    </message>
    <message>
        <source>Searched for %1.</source>
        <extracomment>%1 is a time, as in 2.5 s.</extracomment>
        <translation>Pretraga je trajala %1.</translation>
    </message>
    <message>
        <source>Searching for %1. Esc stops.</source>
        <translation>Pretraga traje %1. Tipka Esc je zaustavlja.</translation>
    </message>
    <message>
        <source>A better answer is waiting</source>
        <translation>Čeka bolje rješenje</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::WinReport</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Lekcija %1: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Solved in %1, after seeing the solution.</source>
        <extracomment>%1 is a time, as in 2:05.</extracomment>
        <translation>Riješeno za %1, nakon gledanja rješenja.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %1, with %n hint(s).</source>
        <translation>
            <numerusform>Riješeno za %1, uz %n savjet.</numerusform>
            <numerusform>Riješeno za %1, uz %n savjeta.</numerusform>
            <numerusform>Riješeno za %1, uz %n savjeta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved in %1, with no hints.</source>
        <translation>Riješeno za %1, bez savjeta.</translation>
    </message>
    <message>
        <source>That beats your best time at this size and level, %1.</source>
        <translation>To je bolje od vašeg najboljeg vremena za ovu veličinu i razinu, %1.</translation>
    </message>
    <message>
        <source>Your best time at this size and level is %1.</source>
        <translation>Vaše najbolje vrijeme za ovu veličinu i razinu je %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s).</source>
        <translation>
            <numerusform>Vaš niz traje %n dan.</numerusform>
            <numerusform>Vaš niz traje %n dana.</numerusform>
            <numerusform>Vaš niz traje %n dana.</numerusform>
        </translation>
    </message>
    <message>
        <source>You look ready for the next level.</source>
        <translation>Čini se da ste spremni za sljedeću razinu.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>%1 za %2</translation>
    </message>
    <message>
        <source>%1 with hints</source>
        <translation>%1 uz savjete</translation>
    </message>
    <message>
        <source>This day is complete: %1.</source>
        <translation>Ovaj je dan dovršen: %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Workbench</name>
    <message>
        <source>New Puzzle</source>
        <translation>Nova zagonetka</translation>
    </message>
    <message>
        <source>The ID %1 was left out, since it does not give this puzzle.</source>
        <translation>ID %1 je izostavljen jer ne daje ovu zagonetku.</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>Otvaranje primjera</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Worksheet</name>
    <message>
        <source>Name</source>
        <extracomment>The blank for a pupil&apos;s name.</extracomment>
        <translation>Ime i prezime</translation>
    </message>
    <message>
        <source>Answer key. %1</source>
        <translation>Rješenja. %1</translation>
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
            <numerusform>Za ovu veličinu i razinu nađena je samo %n zagonetka. Zatražite manji broj ili veću ploču.</numerusform>
            <numerusform>Za ovu veličinu i razinu nađene su samo %n različite zagonetke. Zatražite manji broj ili veću ploču.</numerusform>
            <numerusform>Za ovu veličinu i razinu nađeno je samo %n različitih zagonetki. Zatražite manji broj ili veću ploču.</numerusform>
        </translation>
    </message>
    <message>
        <source>The open board is not a puzzle that can be played. Change it in Edit, or choose new puzzles.</source>
        <translation>Otvorena ploča nije zagonetka koja se može igrati. Promijenite je u Uređivanju ili odaberite nove zagonetke.</translation>
    </message>
    <message>
        <source>No answer was found in time. Close this, and press Solve (%1) in Edit first.</source>
        <translation>Rješenje nije nađeno na vrijeme. Zatvorite ovaj prozor i najprije u Uređivanju pritisnite Riješi (%1).</translation>
    </message>
    <message>
        <source>The code of this sheet is %1.</source>
        <translation>Kod ovog lista je %1.</translation>
    </message>
    <message>
        <source>A challenge belongs to the %1 tab.</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Jedan izazov pripada kartici %1.</translation>
    </message>
    <message>
        <source>Paste one challenge or several. The Edit menu copies a puzzle as one.</source>
        <translation>Zalijepite jedan izazov ili više njih. Zagonetku kao izazov kopirate u izborniku Uredi.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Izazovi</translation>
    </message>
</context>
</TS>
