<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="az_AZ">
<context>
    <name>Desktop</name>
    <message>
        <source>Puzzle Workbench</source>
        <translation>Tapmaca emalatxanası</translation>
    </message>
    <message>
        <source>Solve and play flip, turret and queen puzzles</source>
        <translation>Rəngdəyişmə, qüllə və vəzir tapmacalarını həll edin və oynayın</translation>
    </message>
    <message>
        <source>puzzle;queens;chess;domination;symmetry;solver;</source>
        <translation>tapmaca;vəzirlər;şahmat;dominantlıq;simmetriya;həll;</translation>
    </message>
    <message>
        <source>Gridwright is a workbench for three grid puzzles. Draw a puzzle or open one, then watch its answer step by step, or play it yourself with hints.</source>
        <translation>Gridwright tor üzərində üç tapmaca üçün emalatxanadır. Tapmaca çəkin və ya açın, sonra həllinə addım-addım baxın, yaxud ipucları ilə özünüz oynayın.</translation>
    </message>
    <message>
        <source>Flip: make a picture by inverting as few squares as possible</source>
        <translation>Rəngdəyişmə: mümkün qədər az kvadratın rəngini dəyişərək şəkli alın</translation>
    </message>
    <message>
        <source>Turrets: turn, mirror and complete a panel on which no two turrets share a line</source>
        <translation>Qüllələr: heç bir iki qüllənin bir xətdə olmadığı paneli döndərin, əks etdirin və tamamlayın</translation>
    </message>
    <message>
        <source>Queens: cover a board with as few queens as possible, in every way</source>
        <translation>Vəzirlər: lövhəni mümkün qədər az vəzirlə, bütün üsullarla örtün</translation>
    </message>
    <message>
        <source>Gridwright puzzle</source>
        <translation>Gridwright tapmacası</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Flip</source>
        <translation>Rəngdəyişmə</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Asan</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Çətin</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Vəzirlər</translation>
    </message>
    <message>
        <source>Turrets</source>
        <translation>Qüllələr</translation>
    </message>
    <message>
        <source>This rests on a file, which was taken on trust.</source>
        <translation>Nəticə yoxlanılmadan qəbul edilmiş fayla əsaslanır.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bu gün</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Write the name of your own language, as its speakers look for it in a menu.</extracomment>
        <translation>Azərbaycanca</translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>Bunu başa çatdırmaq üçün yaddaş çatmadı.</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>From 1 to %1</source>
        <translation>Aralıq: 1–%1</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Oldu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İmtina</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bağla</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
</context>
<context>
    <name>gridwright::formats::Message</name>
    <message>
        <source>could not be saved: %1</source>
        <extracomment>The file&apos;s name stands before this. %1 is the system&apos;s cause.</extracomment>
        <translation>faylı saxlamaq mümkün olmadı: %1</translation>
    </message>
    <message>
        <source>could not be saved: it is not an ordinary file</source>
        <translation>faylı saxlamaq mümkün olmadı: bu, adi fayl deyil</translation>
    </message>
    <message>
        <source>Judging was stopped before the output ended.</source>
        <translation>Yoxlama çıxış bitməmiş dayandırıldı.</translation>
    </message>
    <message numerus="yes">
        <source>Judging ended at %n fault(s).</source>
        <translation>
            <numerusform>Yoxlama %n səhvdən sonra bitdi.</numerusform>
            <numerusform>Yoxlama %n səhvdən sonra bitdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The steps that you have played</source>
        <translation>Oynadığınız addımlar</translation>
    </message>
    <message>
        <source>Your pencil marks</source>
        <translation>Karandaş qeydləriniz</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Həll</translation>
    </message>
    <message>
        <source>The puzzle&apos;s ID</source>
        <translation>Tapmacanın ID-si</translation>
    </message>
    <message>
        <source>line %1, %2</source>
        <extracomment>%2 is an error, which stands on its own.</extracomment>
        <translation>sətir %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 names a file, and %2 is an error in it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Belə fayl və ya qovluq yoxdur</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Girişə icazə yoxdur</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Bu, qovluqdur</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Bu, qovluq deyil</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Faylın adı çox uzundur</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Diskdə boş yer qalmayıb</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Fayl çox böyükdür</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Disk yalnız oxumaq üçündür</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Giriş-çıxış xətası baş verdi</translation>
    </message>
    <message>
        <source>could not be read: %1</source>
        <extracomment>The file&apos;s name stands before this. %1 is the system&apos;s cause.</extracomment>
        <translation>faylı oxumaq mümkün olmadı: %1</translation>
    </message>
    <message>
        <source>too large: the limit is %1 MiB</source>
        <translation>fayl çox böyükdür: ən çoxu %1 MiB ola bilər</translation>
    </message>
    <message numerus="yes">
        <source>%9 must be %n cell(s), each # or .</source>
        <translation>
            <numerusform>%9 sahəsində %n xana olmalıdır, hər biri # və ya .</numerusform>
            <numerusform>%9 sahəsində %n xana olmalıdır, hər biri # və ya .</numerusform>
        </translation>
    </message>
    <message>
        <source>%9 do not make the picture</source>
        <translation>%9 sahəsindəki gedişlər şəkli vermir</translation>
    </message>
    <message>
        <source>The number of moves, %1, is negative.</source>
        <translation>Gedişlərin sayı (%1) mənfidir.</translation>
    </message>
    <message numerus="yes">
        <source>The output promises %n move(s), and ends after %1.</source>
        <translation>
            <numerusform>Çıxışda %n gediş elan olunub, amma o, %1 gedişdən sonra bitir.</numerusform>
            <numerusform>Çıxışda %n gediş elan olunub, amma o, %1 gedişdən sonra bitir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The output promises %n move(s), and then goes on with %1.</source>
        <translation>
            <numerusform>Çıxışda %n gediş elan olunub, amma onlardan sonra əlavə mətn gəlir: %1.</numerusform>
            <numerusform>Çıxışda %n gediş elan olunub, amma onlardan sonra əlavə mətn gəlir: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is neither black nor white</source>
        <translation>%1 nə qaradır, nə də ağ</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both be cells of one picture</source>
        <translation>%1 və %2 eyni şəklin xanaları ola bilməz</translation>
    </message>
    <message>
        <source>%1 was read as black.</source>
        <translation>%1 işarəsi qara kimi oxundu.</translation>
    </message>
    <message>
        <source>%1 was read as white.</source>
        <translation>%1 işarəsi ağ kimi oxundu.</translation>
    </message>
    <message>
        <source>too many moves: the limit is %1</source>
        <translation>gedişlər həddən çoxdur: ən çoxu %1 gediş ola bilər</translation>
    </message>
    <message>
        <source>the move leaves the grid: the limit is %1</source>
        <translation>gediş tordan kənara çıxır: torun tərəfi ən çoxu %1 ola bilər</translation>
    </message>
    <message>
        <source>The text was read as moves that make the open picture.</source>
        <translation>Mətn cari şəkli verən gedişlər kimi oxundu.</translation>
    </message>
    <message>
        <source>The text was read as moves. They name no grid, so they were made on one of %1 by %1.</source>
        <translation>Mətn gedişlər kimi oxundu. Tor göstərilmədiyi üçün onlar %1×%1 ölçülü torda edildi.</translation>
    </message>
    <message>
        <source>A Flip picture is its side and then its rows, with # for black and . for white, as in: 3 ### #.# ###</source>
        <translation>Rəngdəyişmə tapmacasında şəkil əvvəl tərəfi, sonra sətirləri ilə yazılır: # qaradır, . ağdır. Məsələn: 3 ### #.# ###</translation>
    </message>
    <message>
        <source>a width and a height from 1 to %1 are missing</source>
        <translation>1–%1 aralığında en və hündürlük göstərilməyib</translation>
    </message>
    <message>
        <source>the side is too large: the limit is %1</source>
        <translation>tərəf çox böyükdür: ən çoxu %1 ola bilər</translation>
    </message>
    <message>
        <source>the grid must be square, not %1 by %2</source>
        <translation>tor kvadrat olmalıdır, %1×%2 yox</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s) of pixels promised, %1 found</source>
        <translation>
            <numerusform>%n bayt piksel elan olunub, %1 bayt tapıldı</numerusform>
            <numerusform>%n bayt piksel elan olunub, %1 bayt tapıldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) promised, %1 found</source>
        <translation>
            <numerusform>%n xana elan olunub, %1 xana tapıldı</numerusform>
            <numerusform>%n xana elan olunub, %1 xana tapıldı</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a cell</source>
        <translation>%1 xana deyil</translation>
    </message>
    <message>
        <source>could not be read: it is not an ordinary file</source>
        <translation>faylı oxumaq mümkün olmadı: bu, adi fayl deyil</translation>
    </message>
    <message>
        <source>the JSON is damaged: %1</source>
        <translation>JSON zədələnib: %1</translation>
    </message>
    <message>
        <source>%9 must be an object</source>
        <extracomment>In every such error, %9 is a key of the JSON, as in moves[2].</extracomment>
        <translation>%9 sahəsi obyekt olmalıdır</translation>
    </message>
    <message>
        <source>%9 must be a whole number from %1 to %2</source>
        <translation>%9 sahəsi %1–%2 aralığında tam ədəd olmalıdır</translation>
    </message>
    <message>
        <source>%9 must be a number from %1 to %2</source>
        <translation>%9 sahəsi %1–%2 aralığında ədəd olmalıdır</translation>
    </message>
    <message>
        <source>%9 must be true or false</source>
        <translation>%9 sahəsi true və ya false olmalıdır</translation>
    </message>
    <message>
        <source>%9 must be a string</source>
        <translation>%9 sahəsi mətn olmalıdır</translation>
    </message>
    <message numerus="yes">
        <source>%9 must be a list of %n item(s)</source>
        <translation>
            <numerusform>%9 sahəsi %n elementli siyahı olmalıdır</numerusform>
            <numerusform>%9 sahəsi %n elementli siyahı olmalıdır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%9 must be a list of %1 to %n item(s)</source>
        <translation>
            <numerusform>%9 sahəsi %1–%n elementli siyahı olmalıdır</numerusform>
            <numerusform>%9 sahəsi %1–%n elementli siyahı olmalıdır</numerusform>
        </translation>
    </message>
    <message>
        <source>%9 is missing</source>
        <translation>%9 sahəsi yoxdur</translation>
    </message>
    <message>
        <source>%9 is a square that is already taken</source>
        <translation>%9 sahəsindəki xana artıq tutulub</translation>
    </message>
    <message>
        <source>this JSON is not a Gridwright file</source>
        <translation>bu JSON Gridwright faylı deyil</translation>
    </message>
    <message>
        <source>a newer Gridwright saved this file, in format version %1; this one reads up to version %2</source>
        <translation>bu faylı daha yeni Gridwright saxlayıb (formatın versiyası: %1); bu proqram ən çoxu %2 nömrəli versiyanı oxuyur</translation>
    </message>
    <message>
        <source>%9 must be %1 or %2</source>
        <translation>%9 sahəsi %1 və ya %2 olmalıdır</translation>
    </message>
    <message>
        <source>The unknown key %1 was skipped.</source>
        <translation>Naməlum %1 açarı nəzərə alınmadı.</translation>
    </message>
    <message numerus="yes">
        <source>%9 must be at most %n character(s)</source>
        <translation>
            <numerusform>%9 sahəsində ən çoxu %n simvol ola bilər</numerusform>
            <numerusform>%9 sahəsində ən çoxu %n simvol ola bilər</numerusform>
        </translation>
    </message>
    <message>
        <source>%9 must be edit or play</source>
        <extracomment>The two values stay in English.</extracomment>
        <translation>%9 sahəsi edit və ya play olmalıdır</translation>
    </message>
    <message>
        <source>The played steps were left out: %1.</source>
        <extracomment>%1 is an error, which stands on its own.</extracomment>
        <translation>Oynanmış addımlar yüklənmədi: %1.</translation>
    </message>
    <message>
        <source>The pencil marks were left out: %1.</source>
        <translation>Karandaş qeydləri yüklənmədi: %1.</translation>
    </message>
    <message>
        <source>The supposed steps were left out: %1.</source>
        <translation>Fərz edilən addımlar yüklənmədi: %1.</translation>
    </message>
    <message>
        <source>The rings were left out: %1.</source>
        <translation>Dairələr yüklənmədi: %1.</translation>
    </message>
    <message>
        <source>The time played was left out: %1.</source>
        <translation>Oyun vaxtı yüklənmədi: %1.</translation>
    </message>
    <message>
        <source>The saved answer was left out: %1.</source>
        <translation>Saxlanmış həll yüklənmədi: %1.</translation>
    </message>
    <message>
        <source>%1 is not a square</source>
        <translation>%1 xana deyil</translation>
    </message>
    <message>
        <source>%1 is repeated or out of order</source>
        <translation>%1 təkrarlanır və ya öz sırasında deyil</translation>
    </message>
    <message>
        <source>this is not a proof, which starts with &quot;gridwright-proof&quot;</source>
        <translation>bu, isbat deyil: isbat “gridwright-proof” sözü ilə başlayır</translation>
    </message>
    <message>
        <source>version %1 of the proof format needs a newer program</source>
        <translation>isbat formatının %1 versiyası üçün daha yeni proqram lazımdır</translation>
    </message>
    <message>
        <source>%1 is not a puzzle</source>
        <translation>%1 tapmaca deyil</translation>
    </message>
    <message>
        <source>%1 stands where &quot;needs&quot; or &quot;impossible&quot; belongs</source>
        <translation>“needs” və ya “impossible” olmalı yerdə %1 yazılıb</translation>
    </message>
    <message numerus="yes">
        <source>a line of a proof may have at most %n byte(s)</source>
        <translation>
            <numerusform>isbatın bir sətri ən çoxu %n bayt ola bilər</numerusform>
            <numerusform>isbatın bir sətri ən çoxu %n bayt ola bilər</numerusform>
        </translation>
    </message>
    <message>
        <source>the proof is cut short: it has no &quot;end&quot; line</source>
        <translation>isbat yarımçıqdır: “end” sətri yoxdur</translation>
    </message>
    <message>
        <source>%1 has too few or too many words after it</source>
        <translation>%1 sözündən sonra sözlər ya azdır, ya da çoxdur</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 yazısı %2–%3 aralığında tam ədəd deyil</translation>
    </message>
    <message>
        <source>no proof was written: the result is wrong, which is a bug</source>
        <translation>isbat yazılmadı: nəticə yanlışdır, bu isə proqramın xətasıdır</translation>
    </message>
    <message>
        <source>%9 does not solve the puzzle</source>
        <translation>%9 sahəsi tapmacanı həll etmir</translation>
    </message>
    <message>
        <source>%9 does not follow the placement before it</source>
        <translation>%9 sahəsi sıra ilə əvvəlki düzülüşdən sonra gəlmir</translation>
    </message>
    <message>
        <source>%9 must count at least the placements saved</source>
        <translation>%9 sahəsi saxlanmış düzülüşlərin sayından az ola bilməz</translation>
    </message>
    <message>
        <source>%1 is not a square written as row:column.</source>
        <translation>%1 sətir:sütun şəklində yazılmış xana deyil.</translation>
    </message>
    <message>
        <source>the number of columns is missing</source>
        <translation>sütunların sayı göstərilməyib</translation>
    </message>
    <message>
        <source>a third number follows the rows and the columns</source>
        <translation>sətir və sütun sayından sonra üçüncü ədəd gəlir</translation>
    </message>
    <message>
        <source>sides run from 1 to %1</source>
        <translation>tərəf 1–%1 aralığında olmalıdır</translation>
    </message>
    <message numerus="yes">
        <source>line %9 has %n queen(s), not %1</source>
        <translation>
            <numerusform>%9 nömrəli sətirdə %1 yox, %n vəzir var</numerusform>
            <numerusform>%9 nömrəli sətirdə %1 yox, %n vəzir var</numerusform>
        </translation>
    </message>
    <message>
        <source>The text was read as placements on the open board.</source>
        <translation>Mətn cari lövhədəki düzülüşlər kimi oxundu.</translation>
    </message>
    <message>
        <source>The text was read as placements. They name no board, but fit one of %1×%2.</source>
        <translation>Mətn düzülüşlər kimi oxundu. Lövhə göstərilməyib, amma onlar %1×%2 ölçülü lövhəyə uyğundur.</translation>
    </message>
    <message>
        <source>these queens are not an answer for the open board</source>
        <translation>bu vəzirlər cari lövhənin həlli deyil</translation>
    </message>
    <message>
        <source>these placements do not tell the size of their board</source>
        <translation>bu düzülüşlərdən lövhənin ölçüsü bilinmir</translation>
    </message>
    <message>
        <source>Only the first %1 were kept.</source>
        <translation>Yalnız ilk %1 düzülüş saxlanıldı.</translation>
    </message>
    <message>
        <source>The drawing was read as a board of %1×%2. Its queens are not pinned, and no square is forbidden.</source>
        <translation>Rəsm %1×%2 ölçülü lövhə kimi oxundu. Vəzirləri bərkidilməyib və heç bir xana qadağan deyil.</translation>
    </message>
    <message>
        <source>A Queens board is its numbers of rows and of columns, as in: 4 6</source>
        <translation>Vəzirlər lövhəsi sətir və sütun sayı ilə yazılır. Məsələn: 4 6</translation>
    </message>
    <message>
        <source>The pinned squares</source>
        <translation>Bərkidilmiş xanalar</translation>
    </message>
    <message>
        <source>The forbidden squares</source>
        <translation>Qadağan xanalar</translation>
    </message>
    <message>
        <source>The rule that no queen attacks another</source>
        <translation>Vəzirlərin bir-birini vurmaması qaydası</translation>
    </message>
    <message>
        <source>The choice of one placement from each symmetry class</source>
        <translation>Hər simmetriya sinfindən bir düzülüş seçimi</translation>
    </message>
    <message>
        <source>this is not a checkpoint of a table: name another file</source>
        <translation>bu, cədvəlin nəzarət nöqtəsi deyil: başqa fayl göstərin</translation>
    </message>
    <message>
        <source>the checkpoint is from a later version of Gridwright</source>
        <translation>nəzarət nöqtəsi Gridwright proqramının daha yeni versiyasındandır</translation>
    </message>
    <message>
        <source>the checkpoint is from another table: --count or --independent differs</source>
        <translation>nəzarət nöqtəsi başqa cədvələ aiddir: --count və ya --independent fərqlidir</translation>
    </message>
    <message>
        <source>the checkpoint is damaged: remove it to start again</source>
        <translation>nəzarət nöqtəsi zədələnib: yenidən başlamaq üçün onu silin</translation>
    </message>
    <message>
        <source>this is a proof, not a puzzle: check it with gridwright-cli verify, or open it in the window</source>
        <translation>bu, tapmaca deyil, isbatdır: onu gridwright-cli verify ilə yoxlayın və ya pəncərədə açın</translation>
    </message>
    <message>
        <source>this is a %1 puzzle, not a %2 puzzle</source>
        <extracomment>%1 and %2 are names of puzzles, such as Flip, and are not inflected.</extracomment>
        <translation>bu, %2 tapmacası deyil, %1 tapmacasıdır</translation>
    </message>
    <message>
        <source>it already holds tests, such as %1: choose another folder</source>
        <translation>qovluqda artıq testlər var, məsələn %1: başqa qovluq seçin</translation>
    </message>
    <message>
        <source>the tests could not be saved: %1</source>
        <translation>testləri saxlamaq mümkün olmadı: %1</translation>
    </message>
    <message>
        <source>it holds no tests, such as 01.in</source>
        <translation>qovluqda 01.in kimi test yoxdur</translation>
    </message>
    <message>
        <source>Empty cells were read as empty rows.</source>
        <translation>Boş xanalar boş sətirlər kimi oxundu.</translation>
    </message>
    <message>
        <source>The text was read as a Life pattern, with its live cells black, on the smallest square grid that holds it.</source>
        <translation>Mətn “Həyat” oyununun fiquru kimi oxundu: canlı xanalar qaradır, tor isə onu tutan ən kiçik kvadratdır.</translation>
    </message>
    <message>
        <source>Empty cells were read as white or empty squares.</source>
        <translation>Cədvəlin boş xanaları ağ və ya boş xanalar kimi oxundu.</translation>
    </message>
    <message>
        <source>Spaces were read as white or empty squares.</source>
        <translation>Boşluqlar ağ və ya boş xanalar kimi oxundu.</translation>
    </message>
    <message>
        <source>line %9 has an empty cell: write 0 for a white cell, or - for an empty row</source>
        <translation>%9 nömrəli sətirdə boş xana var: ağ xana üçün 0, boş sətir üçün - yazın</translation>
    </message>
    <message>
        <source>too many lines: the limit is %1</source>
        <translation>sətirlər həddən çoxdur: ən çoxu %1 sətir ola bilər</translation>
    </message>
    <message>
        <source>there is no puzzle: the text is empty</source>
        <translation>tapmaca yoxdur: mətn boşdur</translation>
    </message>
    <message>
        <source>Line %1, %2, was skipped as a title or comment.</source>
        <translation>%1 nömrəli sətir (%2) başlıq və ya şərh hesab edildi və nəzərə alınmadı.</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) were skipped as titles or comments, from line %1, %2.</source>
        <translation>
            <numerusform>%1 nömrəli sətirdən (%2) başlayaraq %n sətir başlıq və ya şərh hesab edildi və nəzərə alınmadı.</numerusform>
            <numerusform>%1 nömrəli sətirdən (%2) başlayaraq %n sətir başlıq və ya şərh hesab edildi və nəzərə alınmadı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>line %9 has %n cell(s), not %1</source>
        <translation>
            <numerusform>%9 nömrəli sətirdə %1 yox, %n xana var</numerusform>
            <numerusform>%9 nömrəli sətirdə %1 yox, %n xana var</numerusform>
        </translation>
    </message>
    <message>
        <source>The labels of the rows or columns were skipped.</source>
        <translation>Sətir və ya sütun nişanları nəzərə alınmadı.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) promised, %1 found</source>
        <translation>
            <numerusform>%n sətir elan olunub, %1 sətir tapıldı</numerusform>
            <numerusform>%n sətir elan olunub, %1 sətir tapıldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid must be square, but has %1 columns and %n row(s)</source>
        <translation>
            <numerusform>tor kvadrat olmalıdır, amma %1 sütunu və %n sətri var</numerusform>
            <numerusform>tor kvadrat olmalıdır, amma %1 sütunu və %n sətri var</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid must be square, but has %n column(s) and %1 rows</source>
        <translation>
            <numerusform>tor kvadrat olmalıdır, amma %n sütunu və %1 sətri var</numerusform>
            <numerusform>tor kvadrat olmalıdır, amma %n sütunu və %1 sətri var</numerusform>
        </translation>
    </message>
    <message>
        <source>line %9 is too long to be part of a puzzle</source>
        <translation>%9 nömrəli sətir tapmacanın hissəsi olmaq üçün çox uzundur</translation>
    </message>
    <message>
        <source>%1 is too long to be part of an answer.</source>
        <translation>%1 həllin hissəsi olmaq üçün çox uzundur.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 tam ədəd deyil.</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>Çıxış boşdur.</translation>
    </message>
    <message>
        <source>the text is in no form that Gridwright reads.</source>
        <translation>mətn Gridwright proqramının oxuduğu formaların heç birində deyil.</translation>
    </message>
    <message>
        <source>this is an image: the window imports PNG, JPEG, GIF and BMP, and the command line reads only PBM</source>
        <extracomment>Here an image is a picture file.</extracomment>
        <translation>bu, təsvir faylıdır: pəncərə PNG, JPEG, GIF və BMP açır, əmr sətri isə yalnız PBM oxuyur</translation>
    </message>
    <message>
        <source>The text was read as a %1 puzzle, but could also be a %2 puzzle.</source>
        <translation>Mətn %1 tapmacası kimi oxundu, amma %2 tapmacası da ola bilər.</translation>
    </message>
    <message>
        <source>Open in %1</source>
        <translation>%1 bölməsində aç</translation>
    </message>
    <message>
        <source>%1 is not the side of a panel</source>
        <translation>%1 panelin tərəfi deyil</translation>
    </message>
    <message>
        <source>a side of 0 ends the panels, but more follows</source>
        <translation>tərəfin 0 olması panellərin sonunu bildirir, amma mətn davam edir</translation>
    </message>
    <message>
        <source>The 0 on line %1 ends the panels. What follows it was not read.</source>
        <translation>%1 nömrəli sətirdəki 0 panelləri bitirir. Ondan sonrakılar oxunmadı.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) promised, %1 found</source>
        <translation>
            <numerusform>%n sütun elan olunub, %1 sütun tapıldı</numerusform>
            <numerusform>%n sütun elan olunub, %1 sütun tapıldı</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a column</source>
        <translation>%1 sütun deyil</translation>
    </message>
    <message>
        <source>column %1 is outside %2 to %3</source>
        <translation>%1 nömrəli sütun %2–%3 aralığından kənardadır</translation>
    </message>
    <message>
        <source>Each eight lines were read as the images of one panel.</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Hər səkkiz sətir bir panelin obrazları kimi oxundu.</translation>
    </message>
    <message>
        <source>The numbers were read as columns, with no side before them.</source>
        <translation>Ədədlər qarşısında tərəf yazılmayan sütunlar kimi oxundu.</translation>
    </message>
    <message>
        <source>0 was read as the first column. For an empty row, write -.</source>
        <translation>0 birinci sütun kimi oxundu. Boş sətir üçün - yazın.</translation>
    </message>
    <message>
        <source>The first number was read as the side. If it is a column, put the list in [brackets].</source>
        <translation>Birinci ədəd tərəf kimi oxundu. Əgər o, sütundursa, siyahını [kvadrat mötərizəyə] alın.</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s) promised, 0 found: write - for each empty row, or give --size %n on the command line</source>
        <translation>
            <numerusform>%n sütun elan olunub, heç biri tapılmadı: hər boş sətir üçün - yazın və ya əmr sətrində --size %n verin</numerusform>
            <numerusform>%n sütun elan olunub, heç biri tapılmadı: hər boş sətir üçün - yazın və ya əmr sətrində --size %n verin</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is outside %2 to %3</source>
        <translation>%1 ədədi %2–%3 aralığından kənardadır</translation>
    </message>
    <message>
        <source>a turret stands on a blocked square</source>
        <translation>qüllə bağlı xanada durur</translation>
    </message>
    <message>
        <source>The pairs (row, column) were read as blocked squares.</source>
        <translation>(sətir, sütun) cütləri bağlı xanalar kimi oxundu.</translation>
    </message>
    <message>
        <source>The pairs (row, column) were read as turrets.</source>
        <translation>(sətir, sütun) cütləri qüllələr kimi oxundu.</translation>
    </message>
    <message>
        <source>a pair must be one row and one column</source>
        <translation>cüt bir sətir və bir sütundan ibarət olmalıdır</translation>
    </message>
    <message>
        <source>these pairs of row and column do not tell the side: write it on a line before them</source>
        <translation>bu sətir və sütun cütlərindən tərəf bilinmir: onu cütlərdən əvvəlki sətirdə yazın</translation>
    </message>
    <message>
        <source>%1 is not a position</source>
        <translation>%1 mövqe deyil</translation>
    </message>
    <message>
        <source>%1 is not a queen</source>
        <translation>%1 vəzir deyil</translation>
    </message>
    <message numerus="yes">
        <source>row %1 has %n square(s), not %2</source>
        <translation>
            <numerusform>lövhənin %1 nömrəli sətrində %2 yox, %n xana var</numerusform>
            <numerusform>lövhənin %1 nömrəli sətrində %2 yox, %n xana var</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot tell which symbol is a turret: draw them as Q</source>
        <translation>hansı işarənin qüllə olduğu bilinmir: onları Q ilə çəkin</translation>
    </message>
    <message>
        <source>row %1 has more than one turret</source>
        <translation>%1 nömrəli sətirdə birdən çox qüllə var</translation>
    </message>
    <message>
        <source>what follows board %1 is not a side and that many rows</source>
        <translation>%1 nömrəli lövhədən sonra tərəf və o qədər sətir gəlmir</translation>
    </message>
    <message>
        <source>%1 was read as a blocked square.</source>
        <translation>%1 işarəsi bağlı xana kimi oxundu.</translation>
    </message>
    <message>
        <source>%1 was read as a turret.</source>
        <translation>%1 işarəsi qüllə kimi oxundu.</translation>
    </message>
    <message>
        <source>%1 is not a chess square</source>
        <translation>%1 şahmat xanası deyil</translation>
    </message>
    <message>
        <source>The squares were read as on a chessboard of %1 by %1, with rank 1 at the bottom.</source>
        <translation>Xanalar birinci üfüqisi aşağıda olan %1×%1 ölçülü şahmat taxtasındakı kimi oxundu.</translation>
    </message>
    <message>
        <source>%9 puts a second turret in row %1</source>
        <translation>%9 sahəsi %1 nömrəli sətrə ikinci qüllə qoyur</translation>
    </message>
    <message>
        <source>%9 are not those of the current panel</source>
        <translation>%9 sahəsindəki obrazlar cari panelə aid deyil</translation>
    </message>
    <message>
        <source>The output goes on after the last image, with %1.</source>
        <translation>Çıxışda sonuncu obrazdan sonra əlavə mətn gəlir: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The line goes on after %n number(s), with %1.</source>
        <translation>
            <numerusform>Sətirdə %n ədəddən sonra əlavə mətn gəlir: %1.</numerusform>
            <numerusform>Sətirdə %n ədəddən sonra əlavə mətn gəlir: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the FEN tag of the game was read.</source>
        <translation>Partiyanın yalnız FEN teqi oxundu.</translation>
    </message>
    <message>
        <source>Only the lists in brackets were read.</source>
        <translation>Yalnız kvadrat mötərizədəki siyahılar oxundu.</translation>
    </message>
    <message>
        <source>-1 was read as an empty row.</source>
        <translation>-1 boş sətir kimi oxundu.</translation>
    </message>
    <message>
        <source>Each digit was read as a column.</source>
        <translation>Hər rəqəm bir sütun kimi oxundu.</translation>
    </message>
    <message>
        <source>The decimal points were skipped.</source>
        <translation>Onluq nöqtələr nəzərə alınmadı.</translation>
    </message>
    <message>
        <source>Each quoted string was read as a row.</source>
        <translation>Dırnaq içindəki hər mətn bir sətir kimi oxundu.</translation>
    </message>
    <message>
        <source>The last line, line %1, was skipped as a remark or a count.</source>
        <translation>Sonuncu, %1 nömrəli sətir qeyd və ya say hesab edildi və nəzərə alınmadı.</translation>
    </message>
    <message>
        <source>Rows and columns were read as counted from %1.</source>
        <translation>Sətir və sütunların %1 ilə başlayaraq nömrələndiyi qəbul edildi.</translation>
    </message>
    <message>
        <source>To choose, give --from 0 or --from 1.</source>
        <translation>Seçmək üçün --from 0 və ya --from 1 verin.</translation>
    </message>
    <message>
        <source>Count from %1</source>
        <translation>Nömrələməyə %1 ilə başla</translation>
    </message>
    <message>
        <source>To choose, give --marked turrets or --marked blocked.</source>
        <translation>Seçmək üçün --marked turrets və ya --marked blocked verin.</translation>
    </message>
    <message>
        <source>Read as Turrets</source>
        <translation>Qüllə kimi oxu</translation>
    </message>
    <message>
        <source>Read as Blocked</source>
        <translation>Bağlı xana kimi oxu</translation>
    </message>
    <message>
        <source>there is no panel before the closing 0</source>
        <translation>sondakı sıfırdan əvvəl panel yoxdur</translation>
    </message>
    <message>
        <source>too many panels: the limit is %1, except on the command line</source>
        <translation>panellər həddən çoxdur: əmr sətrindən kənarda ən çoxu %1 panel ola bilər</translation>
    </message>
    <message>
        <source>A Turrets panel is its side and then the column of each row&apos;s turret, counted from 0, with - for an empty row, as in: 4 1 3 - 2</source>
        <translation>Qüllələr paneli əvvəl tərəfi, sonra hər sətirdəki qüllənin sıfırdan sayılan sütunu ilə yazılır; boş sətir üçün - qoyulur. Məsələn: 4 1 3 - 2</translation>
    </message>
    <message>
        <source>The blocked squares</source>
        <translation>Bağlı xanalar</translation>
    </message>
    <message>
        <source>panel %1 has a clash</source>
        <translation>%1 nömrəli paneldə toqquşma var</translation>
    </message>
    <message>
        <source>panel %1 has an empty row</source>
        <translation>%1 nömrəli paneldə boş sətir var</translation>
    </message>
    <message>
        <source>rows %1 and %2 share a column</source>
        <translation>%1 və %2 nömrəli sətirlərin qüllələri eyni sütundadır</translation>
    </message>
    <message>
        <source>rows %1 and %2 share a diagonal</source>
        <translation>%1 və %2 nömrəli sətirlərin qüllələri eyni diaqonaldadır</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short</source>
        <translation>JSON zədələnib və ya yarımçıqdır</translation>
    </message>
    <message>
        <source>too many lists: the limit is %1</source>
        <translation>siyahılar həddən çoxdur: ən çoxu %1 siyahı ola bilər</translation>
    </message>
    <message>
        <source>In use by another program</source>
        <translation>Başqa proqram tərəfindən istifadə olunur</translation>
    </message>
    <message>
        <source>The line holds more than one placement. Each needs its own.</source>
        <translation>Sətirdə birdən çox düzülüş var. Hər biri ayrıca sətirdə olmalıdır.</translation>
    </message>
    <message>
        <source>it already holds %1, which judge did not write: choose another folder</source>
        <translation>qovluqda artıq judge əmrinin yazmadığı %1 faylı var: başqa qovluq seçin</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>qovluğu yaratmaq mümkün olmadı: %1</translation>
    </message>
    <message>
        <source>the verdict beside it is damaged</source>
        <translation>bu çıxışın yanındakı nəticə faylı zədələnib</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is not plain text</source>
        <translation>burada sıfır bayt var, deməli, bu, sadə mətn deyil</translation>
    </message>
    <message>
        <source>The line holds a zero byte.</source>
        <translation>Sətirdə sıfır bayt var.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n number(s), and needs %1.</source>
        <translation>
            <numerusform>Sətirdə %n ədəd var, amma %1 ədəd olmalıdır.</numerusform>
            <numerusform>Sətirdə %n ədəd var, amma %1 ədəd olmalıdır.</numerusform>
        </translation>
    </message>
    <message>
        <source>the challenge %1 has a typing slip, or is cut short</source>
        <translation>%1 çağırışında yazı səhvi var və ya o, yarımçıqdır</translation>
    </message>
    <message>
        <source>the challenge %1 needs a newer Gridwright</source>
        <translation>%1 çağırışı üçün daha yeni Gridwright lazımdır</translation>
    </message>
    <message>
        <source>The given moves</source>
        <translation>Verilmiş gedişlər</translation>
    </message>
    <message>
        <source>Only the first of its challenges was read.</source>
        <translation>Çağırışlardan yalnız birincisi oxundu.</translation>
    </message>
</context>
<context>
    <name>gridwright::formats::StepChecker</name>
    <message>
        <source>every case is closed, and the proof goes on</source>
        <translation>bütün hallara baxılıb, amma isbat davam edir</translation>
    </message>
    <message>
        <source>the proof ends with a case that is not closed</source>
        <translation>isbat bitir, amma hallardan biri ziddiyyətə gətirilməyib</translation>
    </message>
    <message>
        <source>%1 comes after the end</source>
        <translation>%1 sondan sonra gəlir</translation>
    </message>
    <message>
        <source>%1 is not a step of a proof</source>
        <translation>%1 isbatın addımı deyil</translation>
    </message>
    <message>
        <source>%1 is not a symmetry</source>
        <translation>%1 simmetriya deyil</translation>
    </message>
    <message>
        <source>the symmetry does not fit the board</source>
        <translation>simmetriya lövhəyə uyğun gəlmir</translation>
    </message>
    <message>
        <source>the symmetry changes the puzzle</source>
        <translation>simmetriya tapmacanı dəyişir</translation>
    </message>
    <message>
        <source>the symmetry changes what is pinned or supposed</source>
        <translation>simmetriya bərkidilmiş və ya fərz edilmiş seçimləri dəyişir</translation>
    </message>
    <message>
        <source>this is not the image of a choice that is ruled out</source>
        <translation>bu, istisna edilmiş seçimin obrazı deyil</translation>
    </message>
    <message>
        <source>this choice is not forced</source>
        <translation>bu seçim məcburi deyil</translation>
    </message>
    <message>
        <source>the case is not closed: the choices left may collect %1, and need only %2</source>
        <translation>bu halda ziddiyyət alınmır: qalan seçimlər %1 xal toplaya bilər, cəmi %2 xal isə kifayətdir</translation>
    </message>
    <message>
        <source>there is no clash here</source>
        <translation>burada toqquşma yoxdur</translation>
    </message>
    <message>
        <source>%1 is not a weight</source>
        <translation>%1 çəki deyil</translation>
    </message>
    <message>
        <source>an item is weighed twice</source>
        <translation>bir elementə iki dəfə çəki verilib</translation>
    </message>
    <message>
        <source>an item has a kind of weight that it may not have</source>
        <translation>elementə ona verilə bilməyən növdə çəki verilib</translation>
    </message>
    <message>
        <source>%1 is not an item of this puzzle</source>
        <translation>%1 bu tapmacanın elementi deyil</translation>
    </message>
    <message>
        <source>%1 is not a choice of this puzzle</source>
        <translation>%1 bu tapmacada seçim deyil</translation>
    </message>
    <message>
        <source>this choice is already made or ruled out</source>
        <translation>bu seçim artıq edilib və ya istisna olunub</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipJudge</name>
    <message>
        <source>Move %1, &quot;%2&quot;, has a side of less than 1.</source>
        <translation>%1 nömrəli gedişin (“%2”) tərəfi 1-dən kiçikdir.</translation>
    </message>
    <message>
        <source>Move %2, &quot;%3&quot;, leaves the grid, which runs from 1 to %1.</source>
        <translation>%2 nömrəli gediş (“%3”) 1–%1 aralığındakı tordan kənara çıxır.</translation>
    </message>
    <message numerus="yes">
        <source>The moves leave %n cell(s) wrong: %1.</source>
        <translation>
            <numerusform>Gedişlərdən sonra %n xana səhv qalır: %1.</numerusform>
            <numerusform>Gedişlərdən sonra %n xana səhv qalır: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s), and the fewest is %1.</source>
        <translation>
            <numerusform>Həlldə %n gediş var, minimum isə %1 gedişdir.</numerusform>
            <numerusform>Həlldə %n gediş var, minimum isə %1 gedişdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n move(s), and %1 can do.</source>
        <translation>
            <numerusform>Həlldə %n gediş var, halbuki %1 gediş kifayətdir.</numerusform>
            <numerusform>Həlldə %n gediş var, halbuki %1 gediş kifayətdir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture is made, by a longer answer than needed.</source>
        <translation>Şəkil alınıb, amma həll lazım olduğundan uzundur.</translation>
    </message>
    <message numerus="yes">
        <source>The picture is made in %n move(s), and no fewer can do.</source>
        <translation>
            <numerusform>Şəkil %n gedişə alınıb və daha azı ilə mümkün deyil.</numerusform>
            <numerusform>Şəkil %n gedişə alınıb və daha azı ilə mümkün deyil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The picture is made in %n move(s), but the search was stopped having proved only that %1 are needed.</source>
        <translation>
            <numerusform>Şəkil %n gedişə alınıb, amma axtarış dayandırılanda yalnız ən azı %1 gediş lazım olduğu isbat edilmişdi.</numerusform>
            <numerusform>Şəkil %n gedişə alınıb, amma axtarış dayandırılanda yalnız ən azı %1 gediş lazım olduğu isbat edilmişdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program counted rows and columns from 0, but they start at 1.</source>
        <translation>Proqram sətir və sütunları 0-dan sayıb, onlar isə 1-dən başlayır.</translation>
    </message>
    <message>
        <source>The program printed each move&apos;s column before its row, but the row comes first.</source>
        <translation>Proqram hər gedişin sütununu sətrindən əvvəl yazıb, halbuki əvvəl sətir gəlir.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipLessons</name>
    <message>
        <source>Invert a square</source>
        <translation>Kvadratın rəngini dəyişin</translation>
    </message>
    <message>
        <source>Make the target in as few moves as you can. Drag from one dot to the dot opposite, to invert the square between them.</source>
        <translation>Hədəfi mümkün qədər az gedişə alın. Kvadratın rəngini dəyişmək üçün onun bir təpəsindəki nöqtədən qarşı təpəsindəki nöqtəyə sürükləyin.</translation>
    </message>
    <message>
        <source>Follow the dots</source>
        <extracomment>A dot is a grid point where some move must have a corner.</extracomment>
        <translation>Nöqtələri izləyin</translation>
    </message>
    <message>
        <source>Where two moves overlap, cells turn white again, but the dots still show their corners. Find two squares that have a dot on all four corners.</source>
        <translation>İki gedişin üst-üstə düşdüyü yerdə xanalar yenidən ağarır, amma nöqtələr yenə də onların təpələrini göstərir. Dörd təpəsinin hamısında nöqtə olan iki kvadrat tapın.</translation>
    </message>
    <message>
        <source>A hidden corner</source>
        <translation>Gizli təpə</translation>
    </message>
    <message>
        <source>When two moves share a corner, its dot vanishes. Two moves have eight corners and here are six dots, so find two squares with three dots each.</source>
        <translation>İki gedişin ortaq təpəsi olanda oradakı nöqtə yox olur. İki gedişin səkkiz təpəsi var, burada isə altı nöqtə var. Deməli, hər birində üç nöqtə olan iki kvadrat tapın.</translation>
    </message>
    <message>
        <source>A stranded dot</source>
        <translation>Tənha nöqtə</translation>
    </message>
    <message>
        <source>Here a move needs two dots, and two such squares use the bottom right dot. Suppose the smaller. Each move then needs four dots, and one dot is on no such square. So take it back, and invert the larger.</source>
        <translation>Burada gedişin iki təpəsi nöqtələrdə olmalıdır və aşağı sağ nöqtə iki belə kvadratın təpəsidir. Fərz edin ki, kiçiyini seçdiniz. Onda hər gedişə dörd nöqtə lazım olur, nöqtələrdən biri isə heç bir belə kvadratın təpəsi deyil. Ona görə gedişi geri alın və böyük kvadratın rəngini dəyişin.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipProofWording</name>
    <message numerus="yes">
        <source>Why %n move(s) cannot make this picture.</source>
        <translation>
            <numerusform>Bu şəkli niyə %n gedişə almaq olmur?</numerusform>
            <numerusform>Bu şəkli niyə %n gedişə almaq olmur?</numerusform>
        </translation>
    </message>
    <message>
        <source>No further move can have %1 at its top left.</source>
        <translation>Sonrakı heç bir gedişin yuxarı sol xanası %1 ola bilməz.</translation>
    </message>
    <message>
        <source>The best move from %1 is %2, which would collect %3.</source>
        <extracomment>%1 is a cell, %2 a size such as 2×2, and %3 a sum.</extracomment>
        <translation>%1 xanasından ən yaxşı gediş %2 ölçülüdür və %3 xal toplayardı.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, xana %2</translation>
    </message>
    <message>
        <source>Suppose the answer has the %1 move %2. The board shows what is then left to make.</source>
        <translation>Fərz edək ki, həlldə %1 ölçülü %2 gedişi var. Lövhə bundan sonra nəyin qaldığını göstərir.</translation>
    </message>
    <message>
        <source>A move collects the numbers on its corners, and an answer must collect them all. The small number in a cell is the most that an open move with that top left cell would collect, if that is anything.</source>
        <translation>Gediş öz təpələrindəki ədədlər qədər xal toplayır, həll isə bütün xalları toplamalıdır. Xanadakı kiçik ədəd yuxarı sol xanası bu olan mümkün gedişin ən çoxu neçə xal toplayacağını göstərir (əgər xal toplayırsa).</translation>
    </message>
    <message>
        <source>A boxed number has no dot, so corners meet there in pairs. One move loses it and any other gains it, so an answer never loses by it. Point beside it to see the diagonal of that one move.</source>
        <translation>Çərçivədəki ədədin yerində nöqtə yoxdur, deməli, orada təpələr cüt-cüt üst-üstə düşür. Bir gediş bu qədər xal itirir, qalan hər gediş isə qazanır, ona görə həll burada heç vaxt xal itirmir. Həmin bir gedişin diaqonalını görmək üçün göstəricini ədədin yanına aparın.</translation>
    </message>
    <message>
        <source>Of the moves still open, only %1 has a corner on the ringed dot. So the answer has it.</source>
        <translation>Mümkün gedişlərdən yalnız %1 gedişinin təpəsi dairəyə alınmış nöqtədədir. Deməli, o, həllə daxildir.</translation>
    </message>
    <message>
        <source>No move is left, and the ringed dot remains.</source>
        <translation>Gediş qalmayıb, dairəyə alınmış nöqtə isə qalır.</translation>
    </message>
    <message>
        <source>No move that is still open has a corner on the ringed dot.</source>
        <translation>Mümkün gedişlərdən heç birinin təpəsi dairəyə alınmış nöqtədə deyil.</translation>
    </message>
    <message numerus="yes">
        <source>No open move has a corner on two of the %1 circled dots, so each needs a move of its own. That takes %1, and only %n move(s) can be made.</source>
        <translation>
            <numerusform>Dairəyə alınmış %1 nöqtədən heç bir ikisi eyni mümkün gedişin təpəsi deyil, ona görə hər nöqtəyə ayrıca gediş lazımdır. Bu, %1 gediş edir, halbuki yalnız %n gediş etmək olar.</numerusform>
            <numerusform>Dairəyə alınmış %1 nöqtədən heç bir ikisi eyni mümkün gedişin təpəsi deyil, ona görə hər nöqtəyə ayrıca gediş lazımdır. Bu, %1 gediş edir, halbuki yalnız %n gediş etmək olar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any answer collects at least %1. A move that collects less than %2 leaves too much for the rest, so each such move is ruled out.</source>
        <translation>Hər həll ən azı %1 xal toplayır. Gediş %2 xaldan az toplasa, qalan gedişlər çatışmayan xalları toplaya bilməz, ona görə belə gedişlər istisna olunur.</translation>
    </message>
    <message numerus="yes">
        <source>The supposition fails, whichever way it is tried. So the picture needs at least %n move(s).</source>
        <translation>
            <numerusform>Hər bir hal ziddiyyətə gətirir. Deməli, şəkil üçün ən azı %n gediş lazımdır.</numerusform>
            <numerusform>Hər bir hal ziddiyyətə gətirir. Deməli, şəkil üçün ən azı %n gediş lazımdır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose the picture could be made without a move.</source>
        <translation>Fərz edək ki, şəkli heç bir gediş etmədən almaq olar.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose the picture could be made in %n move(s).</source>
        <translation>
            <numerusform>Fərz edək ki, şəkli %n gedişə almaq olar.</numerusform>
            <numerusform>Fərz edək ki, şəkli %n gedişə almaq olar.</numerusform>
        </translation>
    </message>
    <message>
        <source>A dot marks each point that touches one or three black cells. A move changes that only at its four corners, so every dot must be a corner of some move. We call a move open until it is ruled out, and then it gets a dotted outline.</source>
        <translation>Bir və ya üç qara xanaya toxunan hər düyün nöqtə ilə işarələnib. Gediş bunu yalnız öz dörd təpəsində dəyişir, deməli, hər nöqtə hansısa gedişin təpəsi olmalıdır. Hələ istisna edilməmiş gedişə mümkün gediş deyəcəyik. İstisna edilən gediş qırıq xətlə haşiyələnir.</translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. Even the best %n move(s) still open can collect only %2, and %2 is less than %1.</source>
        <translation>
            <numerusform>Dairədəki ədədlərin cəmi %1 edir. Mümkün gedişlərdən hətta ən yaxşı %n gediş də ən çoxu %2 xal toplaya bilər, %2 isə %1 ədədindən kiçikdir.</numerusform>
            <numerusform>Dairədəki ədədlərin cəmi %1 edir. Mümkün gedişlərdən hətta ən yaxşı %n gediş də ən çoxu %2 xal toplaya bilər, %2 isə %1 ədədindən kiçikdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No open move has corners on more than %2 of the %1 circled dots. So %n move(s) can reach at most %n × %2 = %3 of them, and %3 is less than %1.</source>
        <translation>
            <numerusform>Dairəyə alınmış %1 nöqtədən ən çoxu %2 nöqtə eyni mümkün gedişin təpəsi ola bilər. Deməli, %n gediş ən çoxu %n × %2 = %3 nöqtəyə çata bilər, %3 isə %1 ədədindən kiçikdir.</numerusform>
            <numerusform>Dairəyə alınmış %1 nöqtədən ən çoxu %2 nöqtə eyni mümkün gedişin təpəsi ola bilər. Deməli, %n gediş ən çoxu %n × %2 = %3 nöqtəyə çata bilər, %3 isə %1 ədədindən kiçikdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. No open move collects more than %2, so %n move(s) can collect at most %n × %2 = %3, and %3 is less than %1.</source>
        <translation>
            <numerusform>Dairədəki ədədlərin cəmi %1 edir. Hər mümkün gediş ən çoxu %2 xal toplayır, deməli, %n gediş ən çoxu %n × %2 = %3 xal toplaya bilər, %3 isə %1 ədədindən kiçikdir.</numerusform>
            <numerusform>Dairədəki ədədlərin cəmi %1 edir. Hər mümkün gediş ən çoxu %2 xal toplayır, deməli, %n gediş ən çoxu %n × %2 = %3 xal toplaya bilər, %3 isə %1 ədədindən kiçikdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Here is an answer with %n move(s), so that is the fewest.</source>
        <translation>
            <numerusform>Bu həlldə %n gediş var, deməli, minimum budur.</numerusform>
            <numerusform>Bu həlldə %n gediş var, deməli, minimum budur.</numerusform>
        </translation>
    </message>
    <message>
        <source>So the answer cannot have the move %1.</source>
        <translation>Deməli, həlldə %1 gedişi ola bilməz.</translation>
    </message>
    <message>
        <source>So if the answer has the move %2, it cannot have the move %1.</source>
        <translation>Deməli, həlldə %2 gedişi varsa, %1 gedişi ola bilməz.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipReasons</name>
    <message>
        <source>Look at the dot at %1. Which squares have it as a corner?</source>
        <extracomment>A dot is a grid point where some move must have a corner. In these hints, a dot or a square is named by a letter on the board.</extracomment>
        <translation>%1 nöqtəsinə baxın. O, hansı kvadratların təpəsidir?</translation>
    </message>
    <message>
        <source>One move is left, so its corners are the four dots. Invert %1.</source>
        <translation>Bir gediş qalıb, deməli, onun təpələri bu dörd nöqtədir. %1 kvadratının rəngini dəyişin.</translation>
    </message>
    <message>
        <source>Only one such square uses the dot at %1. So invert %2.</source>
        <translation>%1 nöqtəsi yalnız bir belə kvadratın təpəsidir. Ona görə %2 kvadratının rəngini dəyişin.</translation>
    </message>
    <message numerus="yes">
        <source>No move is left, and %n dot(s) remain.</source>
        <translation>
            <numerusform>Gediş qalmayıb, amma %n nöqtə qalır.</numerusform>
            <numerusform>Gediş qalmayıb, amma %n nöqtə qalır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 dots, and only %2 corners in the %n move(s) left.</source>
        <translation>
            <numerusform>%1 nöqtə var, qalan %n gedişin isə cəmi %2 təpəsi var.</numerusform>
            <numerusform>%1 nöqtə var, qalan %n gedişin isə cəmi %2 təpəsi var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %1 dots for %n move(s), a move needs %2 corners on dots, and the dot at %3 is on no such square.</source>
        <translation>
            <numerusform>%n gedişə %1 nöqtə düşəndə hər gedişin ən azı %2 təpəsi nöqtələrdə olmalıdır, %3 nöqtəsi isə heç bir belə kvadratın təpəsi deyil.</numerusform>
            <numerusform>%n gedişə %1 nöqtə düşəndə hər gedişin ən azı %2 təpəsi nöqtələrdə olmalıdır, %3 nöqtəsi isə heç bir belə kvadratın təpəsi deyil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %n move(s) have %1 corners for %1 dots, so every move is a square with a dot on each corner.</source>
        <translation>
            <numerusform>Qalan %n gedişinizin %1 təpəsi var, lövhədə də düz %1 nöqtə var. Deməli, hər gediş bütün təpələrində nöqtə olan kvadratdır.</numerusform>
            <numerusform>Qalan %n gedişinizin %1 təpəsi var, lövhədə də düz %1 nöqtə var. Deməli, hər gediş bütün təpələrində nöqtə olan kvadratdır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %n move(s) have %1 corners for %2 dots.</source>
        <translation>
            <numerusform>Qalan %n gedişinizin %1 təpəsi var, lövhədə isə %2 nöqtə var.</numerusform>
            <numerusform>Qalan %n gedişinizin %1 təpəsi var, lövhədə isə %2 nöqtə var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The spare corners meet in pairs and vanish, so every move is a square with at least %n corner(s) on dots.</source>
        <translation>
            <numerusform>Artıq qalan təpələr cüt-cüt üst-üstə düşüb yox olur, deməli, hər gediş ən azı %n təpəsi nöqtələrdə olan kvadratdır.</numerusform>
            <numerusform>Artıq qalan təpələr cüt-cüt üst-üstə düşüb yox olur, deməli, hər gediş ən azı %n təpəsi nöqtələrdə olan kvadratdır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n such square(s) use the dot at %1.</source>
        <translation>
            <numerusform>%1 nöqtəsi yalnız %n belə kvadratın təpəsidir.</numerusform>
            <numerusform>%1 nöqtəsi yalnız %n belə kvadratın təpəsidir.</numerusform>
        </translation>
    </message>
    <message>
        <source>So invert %1.</source>
        <translation>Ona görə %1 kvadratının rəngini dəyişin.</translation>
    </message>
    <message>
        <source>Suppose you inverted %1.</source>
        <translation>Fərz edək ki, %1 kvadratının rəngini dəyişdiniz.</translation>
    </message>
    <message>
        <source>That would use up the spare corners, and leave the dot at %1 on no square of four dots.</source>
        <translation>Onda artıq qalan təpələr qurtarardı və %1 nöqtəsi dörd nöqtəli heç bir kvadratın təpəsi olmazdı.</translation>
    </message>
    <message numerus="yes">
        <source>Each move after that would need %n corner(s) on dots, and the dot at %1 would be on no square with so many.</source>
        <translation>
            <numerusform>Bundan sonra hər gedişin ən azı %n təpəsi nöqtələrdə olmalı olardı, %1 nöqtəsi isə heç bir belə kvadratın təpəsi olmazdı.</numerusform>
            <numerusform>Bundan sonra hər gedişin ən azı %n təpəsi nöqtələrdə olmalı olardı, %1 nöqtəsi isə heç bir belə kvadratın təpəsi olmazdı.</numerusform>
        </translation>
    </message>
    <message>
        <source>%2 is the dot at the top left of %1.</source>
        <extracomment>%1 is a cell, and %2 the letter that marks the dot.</extracomment>
        <translation>%2 hərfi %1 xanasının yuxarı sol təpəsindəki nöqtəni göstərir.</translation>
    </message>
    <message>
        <source>%2 is the dot at the top right of %1.</source>
        <translation>%2 hərfi %1 xanasının yuxarı sağ təpəsindəki nöqtəni göstərir.</translation>
    </message>
    <message>
        <source>%2 is the dot at the bottom left of %1.</source>
        <translation>%2 hərfi %1 xanasının aşağı sol təpəsindəki nöqtəni göstərir.</translation>
    </message>
    <message>
        <source>%2 is the dot at the bottom right of %1.</source>
        <translation>%2 hərfi %1 xanasının aşağı sağ təpəsindəki nöqtəni göstərir.</translation>
    </message>
    <message>
        <source>%2 is the cell %1.</source>
        <translation>%2 hərfi %1 xanasını göstərir.</translation>
    </message>
    <message>
        <source>%3 is the square from %1 to %2.</source>
        <translation>%3 hərfi %1 xanasından %2 xanasına qədər olan kvadratı göstərir.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipSearch</name>
    <message numerus="yes">
        <source>Ruling out %Ln move(s).</source>
        <translation>
            <numerusform>%Ln gedişli həllər istisna edilir.</numerusform>
            <numerusform>%Ln gedişli həllər istisna edilir.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::FlipWording</name>
    <message>
        <source>Working out par…</source>
        <extracomment>Par is the fewest steps that solve the puzzle.</extracomment>
        <translation>Minimum hesablanır…</translation>
    </message>
    <message>
        <source>Par could not be worked out.</source>
        <translation>Minimumu hesablamaq mümkün olmadı.</translation>
    </message>
    <message>
        <source>Par is between %L1 and %L2.</source>
        <translation>Minimum %L1 ilə %L2 gediş arasındadır.</translation>
    </message>
    <message>
        <source>Nothing to make</source>
        <translation>Alınacaq şəkil yoxdur</translation>
    </message>
    <message>
        <source>The target is white. Paint one in Edit, or take the next puzzle.</source>
        <translation>Hədəf ağdır. Redaktə rejimində şəkil çəkin və ya növbəti tapmacaya keçin.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %Ln move(s)</source>
        <translation>
            <numerusform>%Ln gedişə həll olundu</numerusform>
            <numerusform>%Ln gedişə həll olundu</numerusform>
        </translation>
    </message>
    <message>
        <source>That is par: it cannot be done in fewer.</source>
        <translation>Bu, minimumdur: daha az gedişlə mümkün deyil.</translation>
    </message>
    <message numerus="yes">
        <source>Made in %Ln move(s)</source>
        <translation>
            <numerusform>%Ln gedişə alındı</numerusform>
            <numerusform>%Ln gedişə alındı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %Ln. To take a move back, drag out its square again.</source>
        <translation>
            <numerusform>Bunu %Ln gedişə etmək olar. Gedişi geri almaq üçün onun kvadratını yenidən çəkin.</numerusform>
            <numerusform>Bunu %Ln gedişə etmək olar. Gedişi geri almaq üçün onun kvadratını yenidən çəkin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) made</source>
        <translation>
            <numerusform>%Ln gediş edilib</numerusform>
            <numerusform>%Ln gediş edilib</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), proved fewest</source>
        <translation>
            <numerusform>%Ln gediş, isbat olunmuş minimum</numerusform>
            <numerusform>%Ln gediş, isbat olunmuş minimum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s); at least %L1 needed</source>
        <translation>
            <numerusform>%Ln gediş; ən azı %L1 gediş lazımdır</numerusform>
            <numerusform>%Ln gediş; ən azı %L1 gediş lazımdır</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the best answer found so far.</source>
        <translation>Bu, indiyədək tapılan ən yaxşı həlldir.</translation>
    </message>
    <message>
        <source>They make the picture. Solve looks for the fewest.</source>
        <translation>Bu gedişlər şəkli verir. Minimumu “Həll et” axtarır.</translation>
    </message>
    <message numerus="yes">
        <source>These %Ln move(s) make the picture, but are not proved to be the fewest.</source>
        <translation>
            <numerusform>Bu %Ln gediş şəkli verir, amma minimum olduğu isbat edilməyib.</numerusform>
            <numerusform>Bu %Ln gediş şəkli verir, amma minimum olduğu isbat edilməyib.</numerusform>
        </translation>
    </message>
    <message>
        <source>Invert the %1×%1 square at row %2, column %3.</source>
        <translation>%1×%1 ölçülü kvadratın rəngini dəyişin: sətir %2, sütun %3.</translation>
    </message>
    <message>
        <source>After the %1×%1 square at row %2, column %3, the picture cannot be finished in par. Take it back.</source>
        <translation>%1×%1 ölçülü kvadratın (sətir %2, sütun %3) rəngini dəyişəndən sonra şəkli minimum gedişlə bitirmək olmur. Bu gedişi geri alın.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), fewest by a file&apos;s word</source>
        <translation>
            <numerusform>%Ln gediş, fayla görə minimum</numerusform>
            <numerusform>%Ln gediş, fayla görə minimum</numerusform>
        </translation>
    </message>
    <message>
        <source>They make the picture. Solve can confirm that fewer cannot.</source>
        <translation>Bu gedişlər şəkli verir. Daha azının çatmadığını “Həll et” təsdiqləyə bilər.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), not proved fewest</source>
        <translation>
            <numerusform>%Ln gediş, minimum isbat olunmayıb</numerusform>
            <numerusform>%Ln gediş, minimum isbat olunmayıb</numerusform>
        </translation>
    </message>
    <message>
        <source>Paint a picture</source>
        <translation>Şəkil çəkin</translation>
    </message>
    <message>
        <source>Solve then finds the fewest moves that make it.</source>
        <translation>Sonra “Həll et” onu ən az gedişlə almağın yolunu tapır.</translation>
    </message>
    <message>
        <source>How few moves can make this picture?</source>
        <translation>Bu şəkil ən az neçə gedişlə alınar?</translation>
    </message>
    <message numerus="yes">
        <source>Par is %Ln move(s).</source>
        <extracomment>Par is the fewest steps that solve the puzzle.</extracomment>
        <translation>
            <numerusform>Minimum %Ln gedişdir.</numerusform>
            <numerusform>Minimum %Ln gedişdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid starts with %Ln given move(s), which par does not count.</source>
        <translation>
            <numerusform>Tor minimuma daxil olmayan %Ln verilmiş gedişlə başlayır.</numerusform>
            <numerusform>Tor minimuma daxil olmayan %Ln verilmiş gedişlə başlayır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There (is|are) %Ln dot(s) to go.</source>
        <extracomment>A dot is a grid point where some move must have a corner.</extracomment>
        <translation>
            <numerusform>Daha %Ln nöqtə qalıb.</numerusform>
            <numerusform>Daha %Ln nöqtə qalıb.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::Grade</name>
    <message>
        <source>Too large to grade</source>
        <translation>Qiymətləndirmək üçün çox böyükdür</translation>
    </message>
    <message>
        <source>The search did not end in time. You can still make it fair.</source>
        <translation>Axtarış vaxtında bitmədi. Onu yenə də ədalətli edə bilərsiniz.</translation>
    </message>
    <message>
        <source>Nothing to play</source>
        <translation>Oynamağa heç nə yoxdur</translation>
    </message>
    <message>
        <source>No step is left for a player.</source>
        <translation>Oyunçu üçün heç bir addım qalmayıb.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Həlli yoxdur</translation>
    </message>
    <message>
        <source>The search ruled out every way. Take something away.</source>
        <translation>Axtarış bütün yolları istisna etdi. Nəyisə götürün.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Bir neçə həlli var</translation>
    </message>
    <message>
        <source>One solution, beyond the rules</source>
        <translation>Bir həlli var, amma qaydalar yetmir</translation>
    </message>
    <message>
        <source>A player would have to guess.</source>
        <translation>Oyunçu təxmin etməli olacaq.</translation>
    </message>
    <message>
        <source>One solution · %1</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Bir həlli var · %1</translation>
    </message>
    <message numerus="yes">
        <source>The rules reach it in %n step(s), with no guess.</source>
        <translation>
            <numerusform>Qaydalar ona təxminsiz, %n addımda aparır.</numerusform>
            <numerusform>Qaydalar ona təxminsiz, %n addımda aparır.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rule can choose between them. Here are two, with only the steps in which they differ.</source>
        <translation>Heç bir qayda onların arasında seçim edə bilmir. Budur ikisi, yalnız fərqləndikləri addımlarla.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::HintWording</name>
    <message>
        <source>See what follows from the cross marked “!”.</source>
        <translation>Görün yanında “!” olan × işarəsindən nə nəticə çıxır.</translation>
    </message>
    <message>
        <source>See what follows from the step marked “!”.</source>
        <translation>Görün “!” ilə işarələnmiş addımdan nə nəticə çıxır.</translation>
    </message>
    <message>
        <source>Set your later steps aside, and see what follows from the one marked “!”.</source>
        <translation>Sonrakı addımlarınızı kənara qoyun və görün “!” ilə işarələnmiş addımdan nə nəticə çıxır.</translation>
    </message>
    <message>
        <source>So that step is wrong. Take it back.</source>
        <translation>Deməli, bu addım səhvdir. Onu geri alın.</translation>
    </message>
    <message>
        <source>So that cross is wrong. Rub it out.</source>
        <translation>Deməli, bu × işarəsi səhvdir. Onu pozun.</translation>
    </message>
    <message>
        <source>No rule applies here, so this hint comes from the search. Look at row %1.</source>
        <translation>Burada heç bir qayda işləmir, ona görə bu ipucu axtarışla tapılıb. %1 nömrəli sətrə baxın.</translation>
    </message>
    <message>
        <source>No rule applies here, but the search found a way on.</source>
        <translation>Burada heç bir qayda işləmir, amma axtarış davam yolunu tapdı.</translation>
    </message>
    <message>
        <source>This hint is the best that the search found in time. Look at row %1.</source>
        <translation>Bu ipucu ayrılan vaxtda axtarışın tapa bildiyi ən yaxşısıdır. %1 nömrəli sətrə baxın.</translation>
    </message>
    <message>
        <source>That is the best step found in time, and is not proved best.</source>
        <translation>Bu, ayrılan vaxtda tapılan ən yaxşı addımdır, amma ən yaxşı olduğu isbat edilməyib.</translation>
    </message>
    <message>
        <source>One of your steps is wrong. Look at row %1.</source>
        <translation>Addımlarınızdan biri səhvdir. %1 nömrəli sətrə baxın.</translation>
    </message>
    <message>
        <source>One of your pencil marks is wrong. Look at row %1.</source>
        <translation>Karandaş qeydlərinizdən biri səhvdir. %1 nömrəli sətrə baxın.</translation>
    </message>
    <message>
        <source>The cross at %1 rules out a square that you need. Rub it out.</source>
        <translation>%1 xanası sizə lazımdır, amma × ilə işarələnib. İşarəni pozun.</translation>
    </message>
    <message>
        <source>This position cannot reach the best result, but time ran out before the search could tell which step is to blame.</source>
        <translation>Bu mövqedən ən yaxşı nəticəyə çatmaq olmur, amma axtarış hansı addımın səhv olduğunu tapmamış vaxt bitdi.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Bu tapmacanın həlli yoxdur.</translation>
    </message>
    <message>
        <source>You have finished.</source>
        <translation>Tapmacanı artıq həll etmisiniz.</translation>
    </message>
    <message>
        <source>The search found no step in the time that a hint may take.</source>
        <translation>Axtarış ipucu üçün ayrılan vaxtda heç bir addım tapmadı.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::Judgement</name>
    <message>
        <source>Right</source>
        <translation>Düzgün</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Səhv</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>Yanlış format</translation>
    </message>
    <message>
        <source>The output is not in the contest&apos;s form.</source>
        <translation>Çıxış yarışın tələb etdiyi formada deyil.</translation>
    </message>
    <message>
        <source>Cannot judge</source>
        <translation>Yoxlamaq mümkün deyil</translation>
    </message>
    <message numerus="yes">
        <source>The output has %n more fault(s) like it.</source>
        <translation>
            <numerusform>Çıxışda daha %n oxşar səhv var.</numerusform>
            <numerusform>Çıxışda daha %n oxşar səhv var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Sətir %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1 is a list of squares.</extracomment>
        <translation>
            <numerusform>%1 və daha %n xana</numerusform>
            <numerusform>%1 və daha %n xana</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::NameList</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 və %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 və ya %2</translation>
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
        <translation>%2 hərfi %1 xanasını göstərir.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::PieceSymmetry</name>
    <message>
        <source>No symmetry</source>
        <translation>Simmetriya yoxdur</translation>
    </message>
    <message>
        <source>Every symmetry</source>
        <translation>Bütün simmetriyalar</translation>
    </message>
    <message>
        <source>Quarter-turn symmetry</source>
        <translation>90° dönmə simmetriyası</translation>
    </message>
    <message>
        <source>Both diagonal mirrors</source>
        <translation>Hər iki diaqonala nəzərən simmetriya</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Hər iki oxa nəzərən simmetriya</translation>
    </message>
    <message>
        <source>Half-turn symmetry</source>
        <translation>Mərkəzi simmetriya</translation>
    </message>
    <message>
        <source>Diagonal symmetry</source>
        <translation>Diaqonala nəzərən simmetriya</translation>
    </message>
    <message>
        <source>Mirror symmetry</source>
        <translation>Oxa nəzərən simmetriya</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensJudge</name>
    <message>
        <source>&quot;%1&quot; is off the board, which runs from 0:0 to %2:%3.</source>
        <translation>“%1” lövhədən kənardadır; lövhə 0:0 xanasından %2:%3 xanasına qədərdir.</translation>
    </message>
    <message>
        <source>Two queens stand on %1.</source>
        <translation>%1 xanasında iki vəzir durur.</translation>
    </message>
    <message>
        <source>The program counted rows and columns from 1, but they start at 0.</source>
        <translation>Proqram sətir və sütunları 1-dən sayıb, onlar isə 0-dan başlayır.</translation>
    </message>
    <message>
        <source>The program printed each queen&apos;s column before her row, but the row comes first.</source>
        <translation>Proqram hər vəzirin sütununu sətrindən əvvəl yazıb, halbuki əvvəl sətir gəlir.</translation>
    </message>
    <message numerus="yes">
        <source>These queens leave %n square(s) uncovered: %1.</source>
        <translation>
            <numerusform>Bu vəzirlər %n xananı örtmür: %1.</numerusform>
            <numerusform>Bu vəzirlər %n xananı örtmür: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This placement has %n queen(s), and %1 can do.</source>
        <translation>
            <numerusform>Bu düzülüşdə %n vəzir var, halbuki %1 vəzir kifayətdir.</numerusform>
            <numerusform>Bu düzülüşdə %n vəzir var, halbuki %1 vəzir kifayətdir.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is an image of %1, which stands for its class.</source>
        <extracomment>An image is a placement after a turn or a mirror. %1 is a placement.</extracomment>
        <translation>Bu, öz sinfini təmsil edən %1 düzülüşünün obrazıdır.</translation>
    </message>
    <message>
        <source>The pinned square %1 has no queen.</source>
        <translation>Bərkidilmiş %1 xanasında vəzir yoxdur.</translation>
    </message>
    <message>
        <source>The forbidden square %1 has a queen.</source>
        <translation>Qadağan %1 xanasında vəzir var.</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 attack each other.</source>
        <translation>%1 və %2 xanalarındakı vəzirlər bir-birini vurur.</translation>
    </message>
    <message>
        <source>This placement was given before.</source>
        <translation>Bu düzülüş əvvəl də verilib.</translation>
    </message>
    <message>
        <source>Each placement covers the board, but the search was stopped before it had found the whole list.</source>
        <translation>Hər düzülüş lövhəni örtür, amma axtarış bütün siyahını tapmamış dayandırıldı.</translation>
    </message>
    <message>
        <source>The search was stopped, so missing placements were not looked for.</source>
        <translation>Axtarış dayandırıldı, ona görə çatışmayan düzülüşlər axtarılmadı.</translation>
    </message>
    <message>
        <source>No placement satisfies the constraints.</source>
        <translation>Heç bir düzülüş şərtləri ödəmir.</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %2 placements of %n queen(s).</source>
        <translation>
            <numerusform>Çıxışda %n vəzirin %2 düzülüşündən %1 düzülüş var.</numerusform>
            <numerusform>Çıxışda %n vəzirin %2 düzülüşündən %1 düzülüş var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every placement of %n queen(s) is there: %1 in all.</source>
        <translation>
            <numerusform>%n vəzirin bütün düzülüşləri verilib: cəmi %1 düzülüş.</numerusform>
            <numerusform>%n vəzirin bütün düzülüşləri verilib: cəmi %1 düzülüş.</numerusform>
        </translation>
    </message>
    <message>
        <source>The placement %1 is missing.</source>
        <translation>%1 düzülüşü çatışmır.</translation>
    </message>
    <message>
        <source>Many placements are missing, such as %1.</source>
        <translation>Çoxlu düzülüş çatışmır, məsələn %1.</translation>
    </message>
    <message>
        <source>Past number %1 of the whole list, some placement is missing or is given twice.</source>
        <translation>Tam siyahının %1 nömrəli düzülüşündən sonra hansısa düzülüş çatışmır və ya iki dəfə verilib.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensLessons</name>
    <message>
        <source>Cover the board</source>
        <translation>Lövhəni örtün</translation>
    </message>
    <message>
        <source>A queen covers her own square and all that she sees along a row, column or diagonal. Click to place one queen that covers the whole board.</source>
        <translation>Vəzir öz xanasını və sətir, sütun və ya diaqonal boyu gördüyü bütün xanaları örtür. Klikləyərək bütün lövhəni örtən bir vəzir qoyun.</translation>
    </message>
    <message>
        <source>The only seat</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>Yeganə xana</translation>
    </message>
    <message>
        <source>Queens may stand only on the seats, and two must cover this board. Just one seat sees the top right corner, so start there.</source>
        <translation>Vəzirlər yalnız lövhədə göstərilən icazəli xanalarda dura bilər. Bu lövhəni iki vəzir örtməlidir. Yuxarı sağ künc yalnız bir icazəli xanadan görünür, oradan başlayın.</translation>
    </message>
    <message>
        <source>None to spare</source>
        <translation>Ehtiyat vəzir yoxdur</translation>
    </message>
    <message>
        <source>No seat sees both the top right corner and the square below it, so they use up your two queens. Right-click or right-drag to cross out the seat that sees neither, then find a square that only one seat sees.</source>
        <translation>Vəzir heç bir icazəli xanadan həm yuxarı sağ küncü, həm də onun altındakı xananı görmür, deməli, hər iki vəziriniz onlara sərf olunur. Onların heç birini görməyən icazəli xananı sağ düyməni basaraq × ilə işarələyin, sonra yalnız bir icazəli xanadan görünən xananı tapın.</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Bir-birindən uzaq</translation>
    </message>
    <message>
        <source>No seat sees two of the ringed squares. Press Ring, click a square with a large dot, and press Ring again. These four use up your queens, so right-click to cross out the seats that see none of them.</source>
        <translation>Vəzir hansı icazəli xanada dursa da, dairəyə alınmış xanalardan ikisini eyni anda görmür. “Dairə” düyməsini basın, böyük nöqtəli xanaya klikləyin və “Dairə” düyməsini yenidən basın. Bütün vəzirləriniz bu dörd xanaya sərf olunur, ona görə onların heç birini görməyən icazəli xanaları sağ düyməni basaraq × ilə işarələyin.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensProofWording</name>
    <message numerus="yes">
        <source>Why %n queen(s) cannot cover this board.</source>
        <translation>
            <numerusform>Bu lövhəni niyə %n vəzirlə örtmək olmur?</numerusform>
            <numerusform>Bu lövhəni niyə %n vəzirlə örtmək olmur?</numerusform>
        </translation>
    </message>
    <message>
        <source>Why no placement keeps to the constraints.</source>
        <translation>Niyə heç bir düzülüş şərtləri ödəmir?</translation>
    </message>
    <message>
        <source>A queen on %1 would collect %2.</source>
        <translation>%1 xanasındakı vəzir %2 xal toplayardı.</translation>
    </message>
    <message>
        <source>No further queen can stand on %1.</source>
        <translation>%1 xanasına daha vəzir qoymaq olmaz.</translation>
    </message>
    <message>
        <source>Queen on %1</source>
        <translation>Vəzir %1</translation>
    </message>
    <message>
        <source>Suppose a queen stands on %1.</source>
        <translation>Fərz edək ki, %1 xanasında vəzir durur.</translation>
    </message>
    <message>
        <source>A queen collects the circled numbers on the squares that she covers. The small number on each open square is what she would collect there. To cover the board, the queens must collect them all.</source>
        <translation>Vəzir örtdüyü xanalardakı dairəyə alınmış ədədlər qədər xal toplayır. Hər mümkün xanadakı kiçik ədəd vəzirin orada neçə xal toplayacağını göstərir. Lövhəni örtmək üçün vəzirlər bütün xalları toplamalıdır.</translation>
    </message>
    <message>
        <source>Of the squares still open, only %1 covers %2. So a queen stands there.</source>
        <translation>Vəzir %2 xanasını yalnız bir mümkün xanadan örtə bilər: %1. Deməli, orada vəzir durur.</translation>
    </message>
    <message>
        <source>The pinned queen on %1 is attacked, or stands on a forbidden square.</source>
        <translation>%1 xanasındakı bərkidilmiş vəzir zərbə altındadır və ya qadağan xanada durur.</translation>
    </message>
    <message>
        <source>The pinned queens alone are more than that.</source>
        <translation>Təkcə bərkidilmiş vəzirlərin sayı bundan çoxdur.</translation>
    </message>
    <message>
        <source>No queen is left, and %1 is not covered.</source>
        <translation>Vəzir qalmayıb, %1 xanası isə örtülməyib.</translation>
    </message>
    <message>
        <source>No square that is still open covers %1.</source>
        <translation>Vəzir %1 xanasını heç bir mümkün xanadan örtə bilmir.</translation>
    </message>
    <message numerus="yes">
        <source>No open square covers two of the %1 circled squares, so each needs a queen of its own. That takes %1, and only %n queen(s) can be placed.</source>
        <translation>
            <numerusform>Vəzir hansı mümkün xanada dursa da, dairəyə alınmış %1 xanadan ikisini eyni anda örtmür, ona görə hər birinə ayrıca vəzir lazımdır. Bu, %1 vəzir edir, halbuki yalnız %n vəzir qoymaq olar.</numerusform>
            <numerusform>Vəzir hansı mümkün xanada dursa da, dairəyə alınmış %1 xanadan ikisini eyni anda örtmür, ona görə hər birinə ayrıca vəzir lazımdır. Bu, %1 vəzir edir, halbuki yalnız %n vəzir qoymaq olar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens that cover the circled squares collect at least %1. A queen that collects less than %2 leaves too much for the rest, so no queen stands where it would.</source>
        <translation>Dairəyə alınmış xanaları örtən vəzirlər ən azı %1 xal toplayır. Vəzir hansısa xanada %2 xaldan az toplasa, qalan vəzirlər çatışmayan xalları toplaya bilməz, ona görə belə xanada vəzir dura bilməz.</translation>
    </message>
    <message>
        <source>Suppose the board could be covered without a queen.</source>
        <translation>Fərz edək ki, lövhəni vəzirsiz örtmək olar.</translation>
    </message>
    <message numerus="yes">
        <source>Suppose the board could be covered with %n queen(s).</source>
        <translation>
            <numerusform>Fərz edək ki, lövhəni %n vəzirlə örtmək olar.</numerusform>
            <numerusform>Fərz edək ki, lövhəni %n vəzirlə örtmək olar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Suppose there were a placement. Every way to cover the board will come to a dead end.</source>
        <translation>Fərz edək ki, belə düzülüş var. Göstərəcəyik ki, hər bir hal ziddiyyətə gətirir.</translation>
    </message>
    <message>
        <source>Dots mark the uncovered squares. We call a square open while a queen may still stand on it. One that is ruled out gets a cross.</source>
        <translation>Nöqtələr örtülməmiş xanaları göstərir. Vəzirin hələ dura biləcəyi xanaya mümkün xana deyəcəyik. İstisna edilən xana × ilə işarələnir.</translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. Even on the best open squares, the %n queen(s) left can collect only %2, and %2 is less than %1.</source>
        <translation>
            <numerusform>Dairədəki ədədlərin cəmi %1 edir. Qalan %n vəzir hətta ən yaxşı mümkün xanalarda da ən çoxu %2 xal toplaya bilər, %2 isə %1 ədədindən kiçikdir.</numerusform>
            <numerusform>Dairədəki ədədlərin cəmi %1 edir. Qalan %n vəzir hətta ən yaxşı mümkün xanalarda da ən çoxu %2 xal toplaya bilər, %2 isə %1 ədədindən kiçikdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One queen is left, and no open square covers more than %2 of the %1 circled square(s). %2 is less than %1.</source>
        <translation>
            <numerusform>Bir vəzir qalıb və o, hansı mümkün xanada dursa da, dairəyə alınmış %1 xanadan ən çoxu %2 xananı örtür. %2 isə %1 ədədindən kiçikdir.</numerusform>
            <numerusform>Bir vəzir qalıb və o, hansı mümkün xanada dursa da, dairəyə alınmış %1 xanadan ən çoxu %2 xananı örtür. %2 isə %1 ədədindən kiçikdir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The circled numbers add up to %1. One queen is left, and on no open square does it collect more than %2. %2 is less than %1.</source>
        <translation>Dairədəki ədədlərin cəmi %1 edir. Bir vəzir qalıb və o, hansı mümkün xanada dursa da, ən çoxu %2 xal toplayır. %2 isə %1 ədədindən kiçikdir.</translation>
    </message>
    <message numerus="yes">
        <source>No open square covers more than %2 of the %1 circled squares. So the %n queen(s) left can cover at most %n × %2 = %3 of them, and %3 is less than %1.</source>
        <translation>
            <numerusform>Vəzir hansı mümkün xanada dursa da, dairəyə alınmış %1 xanadan ən çoxu %2 xananı örtür. Deməli, qalan %n vəzir ən çoxu %n × %2 = %3 xananı örtə bilər, %3 isə %1 ədədindən kiçikdir.</numerusform>
            <numerusform>Vəzir hansı mümkün xanada dursa da, dairəyə alınmış %1 xanadan ən çoxu %2 xananı örtür. Deməli, qalan %n vəzir ən çoxu %n × %2 = %3 xananı örtə bilər, %3 isə %1 ədədindən kiçikdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The circled numbers add up to %1. A queen on an open square collects at most %2, so the %n queen(s) left can collect at most %n × %2 = %3, and %3 is less than %1.</source>
        <translation>
            <numerusform>Dairədəki ədədlərin cəmi %1 edir. Mümkün xanadakı vəzir ən çoxu %2 xal toplayır, deməli, qalan %n vəzir ən çoxu %n × %2 = %3 xal toplaya bilər, %3 isə %1 ədədindən kiçikdir.</numerusform>
            <numerusform>Dairədəki ədədlərin cəmi %1 edir. Mümkün xanadakı vəzir ən çoxu %2 xal toplayır, deməli, qalan %n vəzir ən çoxu %n × %2 = %3 xal toplaya bilər, %3 isə %1 ədədindən kiçikdir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every way fails, so no placement keeps to the constraints.</source>
        <translation>Hər bir hal ziddiyyətə gətirir, deməli, heç bir düzülüş şərtləri ödəmir.</translation>
    </message>
    <message numerus="yes">
        <source>The supposition fails, whichever way it is tried. So the board needs at least %n queen(s).</source>
        <translation>
            <numerusform>Hər bir hal ziddiyyətə gətirir. Deməli, lövhə üçün ən azı %n vəzir lazımdır.</numerusform>
            <numerusform>Hər bir hal ziddiyyətə gətirir. Deməli, lövhə üçün ən azı %n vəzir lazımdır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Here is an answer with %n queen(s), so that is the fewest.</source>
        <translation>
            <numerusform>Bu həlldə %n vəzir var, deməli, minimum budur.</numerusform>
            <numerusform>Bu həlldə %n vəzir var, deməli, minimum budur.</numerusform>
        </translation>
    </message>
    <message>
        <source>So no queen can stand on %1.</source>
        <translation>Deməli, %1 xanasında vəzir dura bilməz.</translation>
    </message>
    <message>
        <source>So if a queen stands on %2, no other can stand on %1.</source>
        <translation>Deməli, %2 xanasında vəzir durursa, %1 xanasında başqası dura bilməz.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensReasons</name>
    <message>
        <source>Look along row %1 for a square that is hard to cover.</source>
        <translation>%1 nömrəli sətirdə örtülməsi çətin olan xananı axtarın.</translation>
    </message>
    <message>
        <source>Square %1 must be covered, and no other open seat sees it. So a queen goes on %1 itself.</source>
        <translation>%1 xanası örtülməlidir və başqa heç bir mümkün xanadan görünmür. Deməli, vəzir %1 xanasının özünə qoyulur.</translation>
    </message>
    <message>
        <source>Look at square %1. Which open seats see it?</source>
        <extracomment>A seat is a square on which a queen may stand. It is open until it is ruled out. %1 is a letter on the board.</extracomment>
        <translation>%1 xanasına baxın. Vəzir onu hansı mümkün xanalardan görə bilər?</translation>
    </message>
    <message>
        <source>Square %1 must be covered, and only one open seat sees it. So a queen goes on %2.</source>
        <translation>%1 xanası örtülməlidir və yalnız bir mümkün xanadan görünür. Deməli, vəzir %2 xanasına qoyulur.</translation>
    </message>
    <message>
        <source>One queen is left. Look at the squares that are still uncovered.</source>
        <translation>Bir vəzir qalıb. Hələ örtülməmiş xanalara baxın.</translation>
    </message>
    <message>
        <source>The last queen must cover all that is left, and only one open seat sees it all. So she goes on %1.</source>
        <translation>Sonuncu vəzir qalan bütün xanaları örtməlidir və bunu yalnız bir mümkün xanadan edə bilər. Deməli, o, %1 xanasına qoyulur.</translation>
    </message>
    <message>
        <source>Two queens are left. Could one queen cover both %1?</source>
        <extracomment>%1 is a list of letters on the board, as in &quot;A and B&quot;.</extracomment>
        <translation>İki vəzir qalıb. Bir vəzir %1 xanalarının hər ikisini örtə bilərmi?</translation>
    </message>
    <message numerus="yes">
        <source>You have %n queen(s) left. Could one queen cover two of %1?</source>
        <translation>
            <numerusform>%n vəziriniz qalıb. Bir vəzir %1 xanalarından ikisini örtə bilərmi?</numerusform>
            <numerusform>%n vəziriniz qalıb. Bir vəzir %1 xanalarından ikisini örtə bilərmi?</numerusform>
        </translation>
    </message>
    <message>
        <source>No open seat sees both %1, so each needs a queen of its own.</source>
        <translation>Vəzir heç bir mümkün xanadan %1 xanalarının hər ikisini görmür, ona görə hər birinə ayrıca vəzir lazımdır.</translation>
    </message>
    <message>
        <source>No open seat sees two of %1, so each needs a queen of its own.</source>
        <translation>Vəzir heç bir mümkün xanadan %1 xanalarından ikisini eyni anda görmür, ona görə hər birinə ayrıca vəzir lazımdır.</translation>
    </message>
    <message>
        <source>That uses up your two queens, and leaves none for a seat that sees neither.</source>
        <translation>Hər iki vəziriniz buna sərf olunur, deməli, bu xanaların heç birini görməyən yerə qoymağa vəzir qalmır.</translation>
    </message>
    <message numerus="yes">
        <source>That uses up your %n queen(s), and leaves none for a seat that sees none of them.</source>
        <translation>
            <numerusform>%n vəzirinizin hamısı buna sərf olunur, deməli, bu xanaların heç birini görməyən yerə qoymağa vəzir qalmır.</numerusform>
            <numerusform>%n vəzirinizin hamısı buna sərf olunur, deməli, bu xanaların heç birini görməyən yerə qoymağa vəzir qalmır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So cross out the seat(s) on %1.</source>
        <translation>
            <numerusform>Ona görə %1 xanasını × ilə işarələyin.</numerusform>
            <numerusform>Ona görə %1 xanalarını × ilə işarələyin.</numerusform>
        </translation>
    </message>
    <message>
        <source>So cross out that seat.</source>
        <translation>Ona görə həmin xananı × ilə işarələyin.</translation>
    </message>
    <message numerus="yes">
        <source>So cross out all %n such seat(s).</source>
        <translation>
            <numerusform>Ona görə %n belə xananın hamısını × ilə işarələyin.</numerusform>
            <numerusform>Ona görə %n belə xananın hamısını × ilə işarələyin.</numerusform>
        </translation>
    </message>
    <message>
        <source>No queen may attack another, so an attacked seat is not open.</source>
        <translation>Vəzirlər bir-birini vurmamalıdır, ona görə zərbə altındakı xanaya vəzir qoymaq olmaz.</translation>
    </message>
    <message>
        <source>One queen is left, and no open seat sees all that is uncovered.</source>
        <translation>Bir vəzir qalıb və o, örtülməmiş xanaların hamısını heç bir mümkün xanadan görmür.</translation>
    </message>
    <message>
        <source>The queens on %1 attack each other.</source>
        <translation>%1 xanalarındakı vəzirlər bir-birini vurur.</translation>
    </message>
    <message>
        <source>No queen is left, and square %1 is still uncovered.</source>
        <translation>Vəzir qalmayıb, %1 xanası isə hələ örtülməyib.</translation>
    </message>
    <message>
        <source>Square %1 must be covered, and no open seat sees it.</source>
        <translation>%1 xanası örtülməlidir, amma heç bir mümkün xanadan görünmür.</translation>
    </message>
    <message numerus="yes">
        <source>No open seat sees two of %1, so they need more than the %n queen(s) left.</source>
        <translation>
            <numerusform>Vəzir heç bir mümkün xanadan %1 xanalarından ikisini eyni anda görmür, deməli, qalan %n vəzir onlar üçün kifayət etmir.</numerusform>
            <numerusform>Vəzir heç bir mümkün xanadan %1 xanalarından ikisini eyni anda görmür, deməli, qalan %n vəzir onlar üçün kifayət etmir.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensSearch</name>
    <message numerus="yes">
        <source>Listing the placements of %n queen(s).</source>
        <translation>
            <numerusform>%n vəzirin düzülüşləri siyahıya alınır.</numerusform>
            <numerusform>%n vəzirin düzülüşləri siyahıya alınır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ruling out %n queen(s).</source>
        <translation>
            <numerusform>%n vəzirli düzülüşlər istisna edilir.</numerusform>
            <numerusform>%n vəzirli düzülüşlər istisna edilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier version began this, so it starts again.</source>
        <translation>Bu hissəyə proqramın köhnə versiyası başladığı üçün axtarış yenidən başlayır.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::QueensWording</name>
    <message>
        <source>Working out the least…</source>
        <translation>Minimum hesablanır…</translation>
    </message>
    <message>
        <source>The least is %1.</source>
        <translation>Minimum %1 vəzirdir.</translation>
    </message>
    <message>
        <source>The least is between %1 and %2.</source>
        <translation>Minimum %1 ilə %2 vəzir arasındadır.</translation>
    </message>
    <message>
        <source>The least is %1 or more.</source>
        <translation>Ən azı %1 vəzir lazımdır.</translation>
    </message>
    <message>
        <source>The least could not be worked out.</source>
        <translation>Minimumu hesablamaq mümkün olmadı.</translation>
    </message>
    <message>
        <source>Two queens attack each other</source>
        <translation>İki vəzir bir-birini vurur</translation>
    </message>
    <message>
        <source>They are at %1 and %2.</source>
        <translation>Onlar %1 və %2 xanalarındadır.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) uncovered</source>
        <translation>
            <numerusform>%Ln xana örtülməyib</numerusform>
            <numerusform>%Ln xana örtülməyib</numerusform>
        </translation>
    </message>
    <message>
        <source>This is the best placement found so far.</source>
        <translation>Bu, indiyədək tapılan ən yaxşı düzülüşdür.</translation>
    </message>
    <message numerus="yes">
        <source>%1 placement(s) counted so far, of which the list has %2.</source>
        <translation>
            <numerusform>İndiyədək %1 düzülüş sayılıb, siyahıda isə %2 düzülüş var.</numerusform>
            <numerusform>İndiyədək %1 düzülüş sayılıb, siyahıda isə %2 düzülüş var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 placement(s) seen so far. The list is not complete.</source>
        <translation>
            <numerusform>İndiyədək %1 düzülüş tapılıb. Siyahı tam deyil.</numerusform>
            <numerusform>İndiyədək %1 düzülüş tapılıb. Siyahı tam deyil.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is one placement.</source>
        <translation>Yalnız bir düzülüş var.</translation>
    </message>
    <message numerus="yes">
        <source>%1 placements, in %2 symmetry class(es).</source>
        <extracomment>The plural form follows %2.</extracomment>
        <translation>
            <numerusform>%2 simmetriya sinfində %1 düzülüş var.</numerusform>
            <numerusform>%2 simmetriya sinfində %1 düzülüş var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way to place %n was ruled out.</source>
        <extracomment>%n is a number of queens.</extracomment>
        <translation>
            <numerusform>%n vəzirin bütün düzülüşləri istisna edildi.</numerusform>
            <numerusform>%n vəzirin bütün düzülüşləri istisna edildi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %1 are listed; Save Answer writes all.</source>
        <translation>
            <numerusform>Siyahıda ilk %1 düzülüş var; “Həlli saxla” hamısını yazır.</numerusform>
            <numerusform>Siyahıda ilk %1 düzülüş var; “Həlli saxla” hamısını yazır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each placement covers the board. Solve looks for the least.</source>
        <translation>Hər düzülüş lövhəni örtür. Minimumu “Həll et” axtarır.</translation>
    </message>
    <message>
        <source>No placement exists</source>
        <translation>Düzülüş yoxdur</translation>
    </message>
    <message>
        <source>The search proved that no queens can cover the board under these conditions.</source>
        <translation>Axtarış isbat etdi ki, bu şərtlərlə lövhəni vəzirlərlə örtmək olmur.</translation>
    </message>
    <message>
        <source>No placement found yet</source>
        <translation>Hələ düzülüş tapılmayıb</translation>
    </message>
    <message numerus="yes">
        <source>One would take at least %n queen(s).</source>
        <translation>
            <numerusform>Onun üçün ən azı %n vəzir lazım olardı.</numerusform>
            <numerusform>Onun üçün ən azı %n vəzir lazım olardı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s); at least %1 needed</source>
        <translation>
            <numerusform>%n vəzir; ən azı %1 vəzir lazımdır</numerusform>
            <numerusform>%n vəzir; ən azı %1 vəzir lazımdır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), proved least</source>
        <translation>
            <numerusform>%n vəzir, isbat olunmuş minimum</numerusform>
            <numerusform>%n vəzir, isbat olunmuş minimum</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s) to cover</source>
        <translation>
            <numerusform>%Ln xana örtülməlidir</numerusform>
            <numerusform>%Ln xana örtülməlidir</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve finds the least number of queens, and every way to place them.</source>
        <translation>“Həll et” ən az vəzir sayını və onların bütün düzülüşlərini tapır.</translation>
    </message>
    <message numerus="yes">
        <source>Covered with %n queen(s)</source>
        <translation>
            <numerusform>%n vəzirlə örtüldü</numerusform>
            <numerusform>%n vəzirlə örtüldü</numerusform>
        </translation>
    </message>
    <message>
        <source>No square is left. To see whether fewer can do it, clear the board and solve.</source>
        <translation>Örtülməmiş xana qalmayıb. Daha az vəzirlə mümkün olub-olmadığını görmək üçün lövhəni təmizləyib həll edin.</translation>
    </message>
    <message numerus="yes">
        <source>Solve finds the fewest to add to the %n pinned queen(s).</source>
        <translation>
            <numerusform>“Həll et” bərkidilmiş %n vəzirə ən azı neçəsini əlavə etmək lazım olduğunu tapır.</numerusform>
            <numerusform>“Həll et” bərkidilmiş %n vəzirə ən azı neçəsini əlavə etmək lazım olduğunu tapır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the conditions in Edit, or take the next puzzle.</source>
        <translation>Redaktə rejimində şərtləri dəyişin və ya növbəti tapmacaya keçin.</translation>
    </message>
    <message>
        <source>Nothing to cover</source>
        <translation>Örtüləcək xana yoxdur</translation>
    </message>
    <message>
        <source>The pinned queens cover the board. Remove some in Edit, or take the next puzzle.</source>
        <translation>Bərkidilmiş vəzirlər lövhəni örtür. Redaktə rejimində bəzilərini götürün və ya növbəti tapmacaya keçin.</translation>
    </message>
    <message>
        <source>That is the least: fewer cannot do it.</source>
        <translation>Bu, minimumdur: daha az vəzirlə mümkün deyil.</translation>
    </message>
    <message>
        <source>Too many queens</source>
        <translation>Vəzirlər çoxdur</translation>
    </message>
    <message numerus="yes">
        <source>These %n cover the board, but %1 can do it.</source>
        <translation>
            <numerusform>Bu %n vəzir lövhəni örtür, amma %1 vəzir kifayətdir.</numerusform>
            <numerusform>Bu %n vəzir lövhəni örtür, amma %1 vəzir kifayətdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) placed.</source>
        <translation>
            <numerusform>%n vəzir qoyulub.</numerusform>
            <numerusform>%n vəzir qoyulub.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the %2 placement(s) were kept in the file.</source>
        <translation>
            <numerusform>Faylda %2 düzülüşdən yalnız %1 düzülüş saxlanılıb.</numerusform>
            <numerusform>Faylda %2 düzülüşdən yalnız %1 düzülüş saxlanılıb.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) are not proved to be the least, and the list is not complete.</source>
        <translation>
            <numerusform>%n vəzirin minimum olduğu isbat edilməyib və siyahı tam deyil.</numerusform>
            <numerusform>%n vəzirin minimum olduğu isbat edilməyib və siyahı tam deyil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The list of %1 placement(s) is not proved to be complete.</source>
        <translation>
            <numerusform>%1 düzülüşlük siyahının tam olduğu isbat edilməyib.</numerusform>
            <numerusform>%1 düzülüşlük siyahının tam olduğu isbat edilməyib.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place a queen at row %1, column %2.</source>
        <translation>Vəziri bura qoyun: sətir %1, sütun %2.</translation>
    </message>
    <message>
        <source>With the queen at %1, the board cannot be covered by the least number. Take it back.</source>
        <translation>%1 xanasında vəzir dursa, lövhəni minimum sayda vəzirlə örtmək olmur. Onu geri götürün.</translation>
    </message>
    <message numerus="yes">
        <source>By its word, the whole list has %1 placement(s). Solve can confirm that.</source>
        <translation>
            <numerusform>Fayla görə tam siyahıda %1 düzülüş var. Bunu “Həll et” təsdiqləyə bilər.</numerusform>
            <numerusform>Fayla görə tam siyahıda %1 düzülüş var. Bunu “Həll et” təsdiqləyə bilər.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), not proved least</source>
        <translation>
            <numerusform>%n vəzir, minimum isbat olunmayıb</numerusform>
            <numerusform>%n vəzir, minimum isbat olunmayıb</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), least by a file&apos;s word</source>
        <translation>
            <numerusform>%n vəzir, fayla görə minimum</numerusform>
            <numerusform>%n vəzir, fayla görə minimum</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::games::TableText</name>
    <message>
        <source>%1×%2 has not had its turn.</source>
        <translation>%1×%2 lövhəsinə hələ növbə çatmayıb.</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs from %3 to %n queen(s).</source>
        <translation>
            <numerusform>%1×%2 lövhəsinə %3–%n vəzir lazımdır.</numerusform>
            <numerusform>%1×%2 lövhəsinə %3–%n vəzir lazımdır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs %n queen(s), but the larger %3×%4 needs only %5.</source>
        <translation>
            <numerusform>%1×%2 lövhəsinə %n vəzir lazımdır, daha böyük %3×%4 lövhəsinə isə cəmi %5 vəzir.</numerusform>
            <numerusform>%1×%2 lövhəsinə %n vəzir lazımdır, daha böyük %3×%4 lövhəsinə isə cəmi %5 vəzir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs %n queen(s), or %3 if they may attack.</source>
        <translation>
            <numerusform>%1×%2 lövhəsinə %n vəzir lazımdır; vəzirlər bir-birini vura bilsə, %3 vəzir kifayətdir.</numerusform>
            <numerusform>%1×%2 lövhəsinə %n vəzir lazımdır; vəzirlər bir-birini vura bilsə, %3 vəzir kifayətdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1×%2 needs %n queen(s).</source>
        <translation>
            <numerusform>%1×%2 lövhəsinə %n vəzir lazımdır.</numerusform>
            <numerusform>%1×%2 lövhəsinə %n vəzir lazımdır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each cell counts the least placements on a board of that many rows and columns.</source>
        <translation>Hər xana uyğun sayda sətri və sütunu olan lövhədə minimal düzülüşlərin sayını göstərir.</translation>
    </message>
    <message>
        <source>Each cell is the fewest queens that cover a board of that many rows and columns.</source>
        <translation>Hər xana uyğun sayda sətri və sütunu olan lövhəni örtən ən az vəzir sayını göstərir.</translation>
    </message>
    <message>
        <source>No queen may attack another.</source>
        <translation>Vəzirlər bir-birini vurmamalıdır.</translation>
    </message>
    <message>
        <source>A star marks a board where fewer would do if they could attack.</source>
        <translation>Ulduz elə lövhəni göstərir ki, vəzirlər bir-birini vura bilsəydi, daha azı kifayət edərdi.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsJudge</name>
    <message>
        <source>Panel %1 of the input has turrets that attack each other.</source>
        <translation>Girişin %1 nömrəli panelində qüllələr bir-birini vurur.</translation>
    </message>
    <message>
        <source>Panel %1 of the input has an empty row. The contest&apos;s are full.</source>
        <translation>Girişin %1 nömrəli panelində boş sətir var. Yarışın panelləri doludur.</translation>
    </message>
    <message numerus="yes">
        <source>All %1 images of %n panel(s) are right.</source>
        <translation>
            <numerusform>%n panelin %1 obrazının hamısı düzgündür.</numerusform>
            <numerusform>%n panelin %1 obrazının hamısı düzgündür.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %2 image(s) right.</source>
        <translation>
            <numerusform>Çıxışda %2 obrazdan %1 obraz düzgündür.</numerusform>
            <numerusform>Çıxışda %2 obrazdan %1 obraz düzgündür.</numerusform>
        </translation>
    </message>
    <message>
        <source>Image 1 is the panel as given.</source>
        <translation>1-ci obraz verilmiş paneldir.</translation>
    </message>
    <message>
        <source>Image 2 is the 90° turn.</source>
        <translation>2-ci obraz 90° dönmə ilə alınır.</translation>
    </message>
    <message>
        <source>Image 3 is the 180° turn.</source>
        <translation>3-cü obraz 180° dönmə ilə alınır.</translation>
    </message>
    <message>
        <source>Image 4 is the 270° turn.</source>
        <translation>4-cü obraz 270° dönmə ilə alınır.</translation>
    </message>
    <message>
        <source>Image 5 is the vertical mirror.</source>
        <translation>5-ci obraz şaquli oxa nəzərən simmetriya ilə alınır.</translation>
    </message>
    <message>
        <source>Image 6 is the anti-diagonal mirror.</source>
        <translation>6-cı obraz köməkçi diaqonala nəzərən simmetriya ilə alınır.</translation>
    </message>
    <message>
        <source>Image 7 is the horizontal mirror.</source>
        <translation>7-ci obraz üfüqi oxa nəzərən simmetriya ilə alınır.</translation>
    </message>
    <message>
        <source>Image 8 is the diagonal mirror.</source>
        <translation>8-ci obraz baş diaqonala nəzərən simmetriya ilə alınır.</translation>
    </message>
    <message>
        <source>In panel %1, image %3 stands where image %2 belongs.</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>%1 nömrəli paneldə %2 nömrəli obrazın yerində %3 nömrəli obraz verilib.</translation>
    </message>
    <message>
        <source>In panel %1, image %2 counts its columns from 1, not from 0.</source>
        <translation>%1 nömrəli panelin %2 nömrəli obrazında sütunlar 0-dan yox, 1-dən sayılıb.</translation>
    </message>
    <message>
        <source>In panel %1, image %2 has the column &quot;%4&quot;, outside 0 to %3.</source>
        <translation>%1 nömrəli panelin %2 nömrəli obrazında “%4” sütunu 0–%3 aralığından kənardadır.</translation>
    </message>
    <message numerus="yes">
        <source>In panel %1, image %2 has %n turret(s) out of place: %3.</source>
        <translation>
            <numerusform>%1 nömrəli panelin %2 nömrəli obrazında %n qüllə öz yerində deyil: %3.</numerusform>
            <numerusform>%1 nömrəli panelin %2 nömrəli obrazında %n qüllə öz yerində deyil: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The output ends in panel %1, before image %2.</source>
        <translation>Çıxış %1 nömrəli paneldə, %2 nömrəli obrazdan əvvəl bitir.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsLessons</name>
    <message>
        <source>A turret in every row</source>
        <translation>Hər sətirdə bir qüllə</translation>
    </message>
    <message>
        <source>Every row needs a turret, and no two may share a row, column or diagonal. Click to place the two that are missing.</source>
        <translation>Hər sətrə bir qüllə lazımdır və heç bir iki qüllə eyni sətirdə, sütunda və ya diaqonalda ola bilməz. Klikləyərək çatışmayan iki qülləni qoyun.</translation>
    </message>
    <message>
        <source>The last free square</source>
        <translation>Son sərbəst xana</translation>
    </message>
    <message>
        <source>A blocked square holds no turret, though beams pass over it. Find a row or column with one free square, fill it, and look again.</source>
        <translation>Bağlı xanada qüllə dura bilməz, amma şüalar onun üstündən keçir. Yalnız bir sərbəst xanası olan sətri və ya sütunu tapın, onu doldurun və yenidən baxın.</translation>
    </message>
    <message>
        <source>Cross squares out</source>
        <translation>Xanaları × ilə işarələyin</translation>
    </message>
    <message>
        <source>The top row has two free squares, so no turret may attack both. Right-click or right-drag to cross out the squares that do, and see which row is left with one.</source>
        <translation>Yuxarı sətirdə iki sərbəst xana var, deməli, heç bir qüllə onların ikisini eyni anda vurmamalıdır. Hər ikisini vuran xanaları sağ düyməni basaraq × ilə işarələyin və görün hansı sətirdə bir xana qalır.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Ziddiyyət</translation>
    </message>
    <message>
        <source>Press Suppose, put a turret on the leftmost square of the fourth row from the top, and add the one that it forces. A row is left with no free square, so take it all back and cross that square out.</source>
        <translation>“Fərz et” düyməsini basın, yuxarıdan dördüncü sətrin ən soldakı xanasına qüllə qoyun və bundan sonra yeri məcburi olan qülləni əlavə edin. Sətirlərin birində sərbəst xana qalmır, ona görə hamısını geri alın və ilk seçdiyiniz xananı × ilə işarələyin.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsProofWording</name>
    <message>
        <source>Why this panel cannot be completed.</source>
        <translation>Bu paneli niyə tamamlamaq olmur?</translation>
    </message>
    <message>
        <source>Turret on %1</source>
        <translation>Qüllə %1</translation>
    </message>
    <message>
        <source>Suppose a turret stands on %1.</source>
        <translation>Fərz edək ki, %1 xanasında qüllə durur.</translation>
    </message>
    <message>
        <source>Suppose the panel could be completed. Then every row and every column gets a turret, on a square that no other turret attacks. The proof follows every way to do that to a dead end.</source>
        <translation>Fərz edək ki, paneli tamamlamaq olar. Onda hər sətirdə və hər sütunda başqa qüllənin vurmadığı xanada bir qüllə olur. Göstərəcəyik ki, hər bir hal ziddiyyətə gətirir.</translation>
    </message>
    <message>
        <source>Row %1 has only one square left, so a turret stands on %2.</source>
        <translation>%1 nömrəli sətirdə yalnız bir xana qalıb, deməli, qüllə %2 xanasında durur.</translation>
    </message>
    <message>
        <source>Column %1 has only one square left, so a turret stands on %2.</source>
        <translation>%1 nömrəli sütunda yalnız bir xana qalıb, deməli, qüllə %2 xanasında durur.</translation>
    </message>
    <message>
        <source>The given turret on %1 is attacked by another.</source>
        <translation>%1 xanasında verilmiş qülləni başqa qüllə vurur.</translation>
    </message>
    <message>
        <source>Every way fails, so the panel cannot be completed.</source>
        <translation>Hər bir hal ziddiyyətə gətirir, deməli, paneli tamamlamaq olmur.</translation>
    </message>
    <message>
        <source>Row %1 needs a turret, and has no square left.</source>
        <translation>%1 nömrəli sətrə qüllə lazımdır, amma orada xana qalmayıb.</translation>
    </message>
    <message>
        <source>Column %1 needs a turret, and has no square left.</source>
        <translation>%1 nömrəli sütuna qüllə lazımdır, amma orada xana qalmayıb.</translation>
    </message>
    <message>
        <source>So no turret can stand on %1.</source>
        <translation>Deməli, %1 xanasında qüllə dura bilməz.</translation>
    </message>
    <message>
        <source>So if a turret stands on %2, no other can stand on %1.</source>
        <translation>Deməli, %2 xanasında qüllə durursa, %1 xanasında başqası dura bilməz.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsReasons</name>
    <message>
        <source>Look at row %1.</source>
        <translation>%1 nömrəli sətrə baxın.</translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation>%1 nömrəli sütuna baxın.</translation>
    </message>
    <message>
        <source>Row %1 needs a turret.</source>
        <translation>%1 nömrəli sətrə qüllə lazımdır.</translation>
    </message>
    <message>
        <source>Column %1 needs a turret.</source>
        <translation>%1 nömrəli sütuna qüllə lazımdır.</translation>
    </message>
    <message>
        <source>Look at the free squares of row %1. Could one turret attack them all?</source>
        <translation>%1 nömrəli sətrin sərbəst xanalarına baxın. Bir qüllə onların hamısını vura bilərmi?</translation>
    </message>
    <message>
        <source>Look at the free squares of column %1. Could one turret attack them all?</source>
        <translation>%1 nömrəli sütunun sərbəst xanalarına baxın. Bir qüllə onların hamısını vura bilərmi?</translation>
    </message>
    <message>
        <source>The turret of row %1 must go on %2.</source>
        <translation>%1 nömrəli sətrin qülləsi %2 xanasına qoyulmalıdır.</translation>
    </message>
    <message>
        <source>The turret of column %1 must go on %2.</source>
        <translation>%1 nömrəli sütunun qülləsi %2 xanasına qoyulmalıdır.</translation>
    </message>
    <message>
        <source>A turret on %1 would attack both.</source>
        <translation>%1 xanasındakı qüllə hər ikisini vurardı.</translation>
    </message>
    <message>
        <source>A turret on %1 would attack all three.</source>
        <translation>%1 xanasındakı qüllə hər üçünü vurardı.</translation>
    </message>
    <message>
        <source>So cross out %1.</source>
        <translation>Ona görə %1 xanasını × ilə işarələyin.</translation>
    </message>
    <message numerus="yes">
        <source>So cross out those %n square(s).</source>
        <translation>
            <numerusform>Ona görə həmin %n xananı × ilə işarələyin.</numerusform>
            <numerusform>Ona görə həmin %n xananı × ilə işarələyin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Imagine a turret on each free square of row %1 in turn. What would it force?</source>
        <translation>%1 nömrəli sətrin hər sərbəst xanasında növbə ilə qüllə təsəvvür edin. Onda hansı addım məcburi olur?</translation>
    </message>
    <message>
        <source>Imagine a turret on each free square of column %1 in turn. What would it force?</source>
        <translation>%1 nömrəli sütunun hər sərbəst xanasında növbə ilə qüllə təsəvvür edin. Onda hansı addım məcburi olur?</translation>
    </message>
    <message>
        <source>Suppose a turret stood on %1.</source>
        <translation>Fərz edək ki, qüllə %1 xanasında durur.</translation>
    </message>
    <message>
        <source>Then the turret of row %1 could only go on %2.</source>
        <translation>Onda %1 nömrəli sətrin qülləsi yalnız %2 xanasına qoyula bilərdi.</translation>
    </message>
    <message>
        <source>Then the turret of column %1 could only go on %2.</source>
        <translation>Onda %1 nömrəli sütunun qülləsi yalnız %2 xanasına qoyula bilərdi.</translation>
    </message>
    <message>
        <source>That leaves row %1 no free square, so cross out %2.</source>
        <translation>Beləliklə, %1 nömrəli sətirdə sərbəst xana qalmır, ona görə %2 xanasını × ilə işarələyin.</translation>
    </message>
    <message>
        <source>That leaves column %1 no free square, so cross out %2.</source>
        <translation>Beləliklə, %1 nömrəli sütunda sərbəst xana qalmır, ona görə %2 xanasını × ilə işarələyin.</translation>
    </message>
    <message>
        <source>The turrets on %1 see each other.</source>
        <translation>%1 xanalarındakı qüllələr bir-birini görür.</translation>
    </message>
    <message>
        <source>Row %1 needs a turret, and has no free square.</source>
        <translation>%1 nömrəli sətrə qüllə lazımdır, amma orada sərbəst xana yoxdur.</translation>
    </message>
    <message>
        <source>Column %1 needs a turret, and has no free square.</source>
        <translation>%1 nömrəli sütuna qüllə lazımdır, amma orada sərbəst xana yoxdur.</translation>
    </message>
    <message>
        <source>It has only one square, so the turret goes on %1.</source>
        <extracomment>In these eight, &quot;it&quot; is the row or column of the sentence before.</extracomment>
        <translation>Onun yalnız bir xanası var, deməli, qüllə %1 xanasına qoyulur.</translation>
    </message>
    <message>
        <source>Its other squares are blocked, so the turret goes on %1.</source>
        <translation>Onun qalan xanaları bağlıdır, deməli, qüllə %1 xanasına qoyulur.</translation>
    </message>
    <message>
        <source>Its other squares are attacked, so the turret goes on %1.</source>
        <translation>Onun qalan xanaları zərbə altındadır, deməli, qüllə %1 xanasına qoyulur.</translation>
    </message>
    <message>
        <source>Its other squares are blocked or attacked, so the turret goes on %1.</source>
        <translation>Onun qalan xanaları bağlıdır və ya zərbə altındadır, deməli, qüllə %1 xanasına qoyulur.</translation>
    </message>
    <message>
        <source>Its other squares are crossed out, so the turret goes on %1.</source>
        <translation>Onun qalan xanaları × ilə işarələnib, deməli, qüllə %1 xanasına qoyulur.</translation>
    </message>
    <message>
        <source>Its other squares are blocked or crossed out, so the turret goes on %1.</source>
        <translation>Onun qalan xanaları bağlıdır və ya × ilə işarələnib, deməli, qüllə %1 xanasına qoyulur.</translation>
    </message>
    <message>
        <source>Its other squares are attacked or crossed out, so the turret goes on %1.</source>
        <translation>Onun qalan xanaları zərbə altındadır və ya × ilə işarələnib, deməli, qüllə %1 xanasına qoyulur.</translation>
    </message>
    <message>
        <source>Its other squares are blocked, attacked or crossed out, so the turret goes on %1.</source>
        <translation>Onun qalan xanaları bağlıdır, zərbə altındadır və ya × ilə işarələnib, deməli, qüllə %1 xanasına qoyulur.</translation>
    </message>
</context>
<context>
    <name>gridwright::games::TurretsWording</name>
    <message numerus="yes">
        <source>The panel has %Ln clash(es)</source>
        <translation>
            <numerusform>Paneldə %Ln toqquşma var</numerusform>
            <numerusform>Paneldə %Ln toqquşma var</numerusform>
        </translation>
    </message>
    <message>
        <source>Move a turret off each beam.</source>
        <translation>Hər şüadakı qüllələrdən birinin yerini dəyişin.</translation>
    </message>
    <message numerus="yes">
        <source>%n different image(s)</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>
            <numerusform>Yalnız %n obraz</numerusform>
            <numerusform>%n müxtəlif obraz</numerusform>
        </translation>
    </message>
    <message>
        <source>The panel has no symmetry.</source>
        <translation>Panelin simmetriyası yoxdur.</translation>
    </message>
    <message>
        <source>The panel has half-turn symmetry.</source>
        <translation>Panel mərkəzi simmetrikdir.</translation>
    </message>
    <message>
        <source>The panel has quarter-turn symmetry.</source>
        <translation>Panel 90° dönəndə dəyişmir.</translation>
    </message>
    <message>
        <source>The panel has every symmetry of a square.</source>
        <translation>Paneldə kvadratın bütün simmetriyaları var.</translation>
    </message>
    <message numerus="yes">
        <source>A full panel of %n turret(s)</source>
        <translation>
            <numerusform>%n qülləli dolu panel</numerusform>
            <numerusform>%n qülləli dolu panel</numerusform>
        </translation>
    </message>
    <message>
        <source>No two see each other. Solve shows its eight rotations and mirrors.</source>
        <translation>Heç bir ikisi bir-birini görmür. “Həll et” onun dönmə və simmetriya ilə alınan səkkiz obrazını göstərir.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty row(s)</source>
        <translation>
            <numerusform>%n boş sətir</numerusform>
            <numerusform>%n boş sətir</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve finds every way to complete the panel.</source>
        <translation>“Həll et” paneli tamamlamağın bütün yollarını tapır.</translation>
    </message>
    <message numerus="yes">
        <source>Solve finds every way to complete the panel around its %Ln blocked square(s).</source>
        <translation>
            <numerusform>“Həll et” %Ln bağlı xanası olan paneli tamamlamağın bütün yollarını tapır.</numerusform>
            <numerusform>“Həll et” %Ln bağlı xanası olan paneli tamamlamağın bütün yollarını tapır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to place</source>
        <translation>Qoyulacaq qüllə yoxdur</translation>
    </message>
    <message>
        <source>Every row has its turret. Remove some in Edit, or take the next puzzle.</source>
        <translation>Hər sətirdə artıq qüllə var. Redaktə rejimində bəzilərini götürün və ya növbəti tapmacaya keçin.</translation>
    </message>
    <message>
        <source>The panel cannot be completed</source>
        <translation>Paneli tamamlamaq olmur</translation>
    </message>
    <message>
        <source>Change it in Edit, or take the next puzzle.</source>
        <translation>Onu Redaktə rejimində dəyişin və ya növbəti tapmacaya keçin.</translation>
    </message>
    <message>
        <source>Two turrets clash</source>
        <translation>İki qüllə bir-birini vurur</translation>
    </message>
    <message>
        <source>Panel complete</source>
        <translation>Panel tamamlandı</translation>
    </message>
    <message>
        <source>No two turrets see each other.</source>
        <translation>Heç bir iki qüllə bir-birini görmür.</translation>
    </message>
    <message numerus="yes">
        <source>%n turret(s) to place</source>
        <translation>
            <numerusform>%n qüllə qoyulmalıdır</numerusform>
            <numerusform>%n qüllə qoyulmalıdır</numerusform>
        </translation>
    </message>
    <message>
        <source>The search ruled out every way to fill the empty rows.</source>
        <translation>Axtarış boş sətirləri doldurmağın bütün yollarını istisna etdi.</translation>
    </message>
    <message>
        <source>No completion found</source>
        <translation>Tamamlama tapılmadı</translation>
    </message>
    <message>
        <source>The search was stopped before it could tell.</source>
        <translation>Axtarış nəticəyə gəlməmiş dayandırıldı.</translation>
    </message>
    <message numerus="yes">
        <source>At least %1 completion(s)</source>
        <translation>
            <numerusform>Ən azı %1 tamamlama</numerusform>
            <numerusform>Ən azı %1 tamamlama</numerusform>
        </translation>
    </message>
    <message>
        <source>They have not all been counted.</source>
        <translation>Onların hamısı sayılmayıb.</translation>
    </message>
    <message numerus="yes">
        <source>They fall into %1 symmetry class(es).</source>
        <translation>
            <numerusform>Onlar %1 simmetriya sinfinə ayrılır.</numerusform>
            <numerusform>Onlar %1 simmetriya sinfinə ayrılır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %1 are listed.</source>
        <translation>
            <numerusform>Siyahıda ilk %1 tamamlama var.</numerusform>
            <numerusform>Siyahıda ilk %1 tamamlama var.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search found every way to fill the empty rows.</source>
        <translation>Axtarış boş sətirləri doldurmağın bütün yollarını tapdı.</translation>
    </message>
    <message numerus="yes">
        <source>%1 completion(s)</source>
        <translation>
            <numerusform>%1 tamamlama</numerusform>
            <numerusform>%1 tamamlama</numerusform>
        </translation>
    </message>
    <message>
        <source>Place a turret at row %1, column %2.</source>
        <translation>Qülləni bura qoyun: sətir %1, sütun %2.</translation>
    </message>
    <message>
        <source>With the turret at %1, the panel cannot be completed. Take it back.</source>
        <translation>%1 xanasında qüllə dursa, paneli tamamlamaq olmur. Onu geri götürün.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 share a column.</source>
        <translation>%1 və %2 nömrəli sətirlərin qüllələri eyni sütundadır.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 share a diagonal.</source>
        <translation>%1 və %2 nömrəli sətirlərin qüllələri eyni diaqonaldadır.</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Verildiyi kimi</translation>
    </message>
    <message>
        <source>90° clockwise</source>
        <translation>90° sağa</translation>
    </message>
    <message>
        <source>180°</source>
        <translation>180°</translation>
    </message>
    <message>
        <source>270° clockwise</source>
        <translation>270° sağa</translation>
    </message>
    <message>
        <source>Vertical mirror</source>
        <extracomment>The axis is vertical, so left and right change places.</extracomment>
        <translation>Şaquli ox</translation>
    </message>
    <message>
        <source>Anti-diagonal mirror</source>
        <translation>Köməkçi diaqonal</translation>
    </message>
    <message>
        <source>Horizontal mirror</source>
        <translation>Üfüqi ox</translation>
    </message>
    <message>
        <source>Diagonal mirror</source>
        <translation>Baş diaqonal</translation>
    </message>
</context>
<context>
    <name>gridwright::games::proofs::Wording</name>
    <message>
        <source>Case %1: %2</source>
        <translation>Hal %1: %2</translation>
    </message>
    <message>
        <source>In case %1: %2</source>
        <translation>%1 halında: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n like it</source>
        <extracomment>%1 is a heading, as in &quot;Queen on 2:3&quot;.</extracomment>
        <translation>
            <numerusform>%1 (+%n oxşar)</numerusform>
            <numerusform>%1 (+%n oxşar)</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>İdeya</translation>
    </message>
    <message>
        <source>How to count</source>
        <translation>Necə saymalı</translation>
    </message>
    <message>
        <source>The boxed numbers</source>
        <translation>Çərçivədəki ədədlər</translation>
    </message>
    <message>
        <source>The conclusion</source>
        <translation>Nəticə</translation>
    </message>
    <message>
        <source>%1, forced</source>
        <extracomment>%1 is a heading, as in &quot;Queen on 2:3&quot;.</extracomment>
        <translation>%1, məcburi</translation>
    </message>
    <message>
        <source>The poorest are ruled out</source>
        <extracomment>The poorest moves or squares are those that collect least.</extracomment>
        <translation>Az xallılar istisna olunur</translation>
    </message>
    <message>
        <source>None of those</source>
        <translation>Bunların heç biri</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>Cəm</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Ziddiyyət</translation>
    </message>
    <message>
        <source>This position will come up later.</source>
        <translation>Bu mövqe sonra qarşımıza çıxacaq.</translation>
    </message>
    <message>
        <source>That leaves the case with none of those.</source>
        <translation>Bunların heç birinin olmadığı hal qalır.</translation>
    </message>
    <message>
        <source>The steps of case %1 rule that out.</source>
        <translation>%1 halının addımları göstərir ki, bu, ziddiyyətə gətirir.</translation>
    </message>
    <message>
        <source>Turning or mirroring the board does the same for %1.</source>
        <translation>Lövhəni döndərməklə və ya əks etdirməklə %1 üçün də eyni nəticə alınır.</translation>
    </message>
    <message>
        <source>Nothing is left to try.</source>
        <translation>Bütün hallar ziddiyyətə gətirdi.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::AnnotatedScene</name>
    <message>
        <source>at fault</source>
        <translation>səhv</translation>
    </message>
    <message>
        <source>the step that follows</source>
        <translation>bundan çıxan addım</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>istisna edilib</translation>
    </message>
    <message>
        <source>supposed step</source>
        <translation>fərz edilən addım</translation>
    </message>
    <message>
        <source>supposed mark</source>
        <translation>fərz edilən qeyd</translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>dairəyə alınıb</translation>
    </message>
    <message>
        <source>a corner is ringed</source>
        <translation>təpəsi dairəyə alınıb</translation>
    </message>
    <message>
        <source>on a highlighted line</source>
        <translation>vurğulanmış xətdə</translation>
    </message>
    <message>
        <source>on a line of sight</source>
        <translation>görmə xəttində</translation>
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
        <translation>№ %1: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::AnswersView</name>
    <message>
        <source>Position in the list</source>
        <translation>Siyahıdakı yer</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Bağla</translation>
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
        <translation>Sətir %1, sütun %2: %3</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Lövhə</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::BookletFiles</name>
    <message>
        <source>PNG image</source>
        <translation>PNG təsviri</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG rəsmi</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF sənədi</translation>
    </message>
    <message>
        <source>TikZ for LaTeX</source>
        <translation>LaTeX üçün TikZ</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF animasiyası</translation>
    </message>
    <message>
        <source>the printer did not take the job</source>
        <translation>printer tapşırığı qəbul etmədi</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::CaseOutline</name>
    <message>
        <source>Cases</source>
        <translation>Hallar</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ClassPage</name>
    <message>
        <source>Right</source>
        <extracomment>The heading of the column that counts a pupil&apos;s right answers.</extracomment>
        <translation>Düzgün</translation>
    </message>
    <message>
        <source>Check a class</source>
        <translation>Sinfin yoxlanması</translation>
    </message>
    <message>
        <source>The tests</source>
        <translation>Testlər</translation>
    </message>
    <message>
        <source>Folder of the Tests</source>
        <translation>Testlərin qovluğu</translation>
    </message>
    <message>
        <source>The outputs</source>
        <translation>Çıxışlar</translation>
    </message>
    <message>
        <source>Folder of the Outputs</source>
        <translation>Çıxışların qovluğu</translation>
    </message>
    <message>
        <source>Copy it for a spreadsheet</source>
        <translation>Elektron cədvəl üçün kopyala</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Cədvəl kopyalandı</translation>
    </message>
    <message>
        <source>Copied the table, which lacks some pupils. %1</source>
        <translation>Cədvəl kopyalandı, amma bəzi şagirdlər orada yoxdur. %1</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Yenə yoxla</translation>
    </message>
    <message>
        <source>Read the folders again</source>
        <translation>Qovluqları yenidən oxu</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>qiymetler</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV cədvəli</translation>
    </message>
    <message>
        <source>Outputs, pupils by tests</source>
        <translation>Şagirdlər və testlər üzrə çıxışlar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Yoxlanılır…</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Yoxlanılır: %1…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Seç…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the %n test(s) came out right.</source>
        <translation>
            <numerusform>%n testdən %1 test düzgün çıxdı.</numerusform>
            <numerusform>%n testdən %1 test düzgün çıxdı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pupil(s) got every test right.</source>
        <translation>
            <numerusform>%n şagirddən %1 nəfərin bütün testləri düzgündür.</numerusform>
            <numerusform>%n şagirddən %1 nəfərin bütün testləri düzgündür.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Cədvəli kopyala</translation>
    </message>
    <message>
        <source>Files that were not used</source>
        <translation>İstifadə olunmayan fayllar</translation>
    </message>
    <message>
        <source>Choose a folder of tests, and a folder of outputs.

Each output is named after its test, as 01.out is for 01.in.
The rest of its name, or its folder, names the pupil.</source>
        <translation>Testlərin qovluğunu və çıxışların qovluğunu seçin.

Hər çıxış öz testinin adını daşıyır: 01.in üçün 01.out.
Şagirdi fayl adının qalan hissəsi və ya onun qovluğu göstərir.</translation>
    </message>
    <message>
        <source>Click one to see why.</source>
        <translation>Səbəbi görmək üçün işarəyə klikləyin.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) or folder(s) (is|are) not used. An output&apos;s name must hold that of just one test, as 01.out does.</source>
        <translation>
            <numerusform>%n fayl və ya qovluq istifadə olunmadı. Çıxışın adında yalnız bir testin adı olmalıdır, məsələn 01.out.</numerusform>
            <numerusform>%n fayl və ya qovluq istifadə olunmadı. Çıxışın adında yalnız bir testin adı olmalıdır, məsələn 01.out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ClosestPage</name>
    <message>
        <source>The puzzle as it is given.</source>
        <translation>Tapmaca verildiyi kimi.</translation>
    </message>
    <message>
        <source>Placement %1 of %2 covers the board</source>
        <translation>Düzülüş %1/%2: lövhə örtülüb</translation>
    </message>
    <message>
        <source>Placement %1 of %2 leaves %3</source>
        <translation>Düzülüş %1/%2, örtülməyənlər: %3</translation>
    </message>
    <message>
        <source>Try it with fewer</source>
        <translation>Daha az vəzirlə sına</translation>
    </message>
    <message>
        <source>Closest placements</source>
        <translation>Ən yaxın düzülüşlər</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Vəzir sayı</translation>
    </message>
    <message>
        <source>No placement</source>
        <translation>Düzülüş yoxdur</translation>
    </message>
    <message numerus="yes">
        <source>The constraints allow none of exactly %n queen(s).</source>
        <translation>
            <numerusform>Şərtlər düz %n vəzirdən ibarət heç bir düzülüşə imkan vermir.</numerusform>
            <numerusform>Şərtlər düz %n vəzirdən ibarət heç bir düzülüşə imkan vermir.</numerusform>
        </translation>
    </message>
    <message>
        <source>No placement found</source>
        <translation>Düzülüş tapılmadı</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Axtarış dayandırıldı.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Axtarılır…</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Esc dayandırır.</translation>
    </message>
    <message>
        <source>No square is left</source>
        <translation>Xana qalmayıb</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) left</source>
        <translation>
            <numerusform>%n xana qalır</numerusform>
            <numerusform>%n xana qalır</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting the ways. Esc stops.</source>
        <translation>Üsullar sayılır. Esc dayandırır.</translation>
    </message>
    <message>
        <source>The best so far. Still searching; Esc stops.</source>
        <translation>İndiyədək ən yaxşısı. Axtarış davam edir; Esc dayandırır.</translation>
    </message>
    <message numerus="yes">
        <source>These queens cover the board, in %1 way(s).</source>
        <translation>
            <numerusform>Bu vəzirlər lövhəni %1 üsulla örtür.</numerusform>
            <numerusform>Bu vəzirlər lövhəni %1 üsulla örtür.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No placement comes closer. It can be done in %1 way(s).</source>
        <translation>
            <numerusform>Daha yaxşı düzülüş yoxdur. Bu nəticəni %1 üsulla almaq olar.</numerusform>
            <numerusform>Daha yaxşı düzülüş yoxdur. Bu nəticəni %1 üsulla almaq olar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These queens cover the board, in at least %1 way(s).</source>
        <translation>
            <numerusform>Bu vəzirlər lövhəni ən azı %1 üsulla örtür.</numerusform>
            <numerusform>Bu vəzirlər lövhəni ən azı %1 üsulla örtür.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best found before the search stopped, in %1 way(s) so far. It is not proved that none comes closer.</source>
        <translation>
            <numerusform>Axtarış dayananadək tapılan ən yaxşı nəticə, hələlik %1 üsulla. Daha yaxşısının olmadığı isbat edilməyib.</numerusform>
            <numerusform>Axtarış dayananadək tapılan ən yaxşı nəticə, hələlik %1 üsulla. Daha yaxşısının olmadığı isbat edilməyib.</numerusform>
        </translation>
    </message>
    <message>
        <source>The list has one of each symmetry class.</source>
        <translation>Siyahıda hər simmetriya sinfindən biri var.</translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of them are listed.</source>
        <translation>
            <numerusform>Siyahıda onlardan yalnız %Ln düzülüş var.</numerusform>
            <numerusform>Siyahıda onlardan yalnız %Ln düzülüş var.</numerusform>
        </translation>
    </message>
    <message>
        <source>closest</source>
        <translation>en-yaxin</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Düzülüşlər</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Coach</name>
    <message>
        <source>Restart</source>
        <translation>Yenidən başla</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Dairə</translation>
    </message>
    <message>
        <source>Suppose</source>
        <translation>Fərz et</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Qalsın</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>Geri götür</translation>
    </message>
    <message>
        <source>Follow Hint</source>
        <translation>İpucu üzrə addım</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünürəm…</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::CoachPanel</name>
    <message>
        <source>Pause the game</source>
        <translation>Oyuna fasilə ver</translation>
    </message>
    <message>
        <source>Pause or resume (P)</source>
        <translation>Fasilə ver və ya davam et (P)</translation>
    </message>
    <message>
        <source>The sentence before</source>
        <translation>Əvvəlki cümlə</translation>
    </message>
    <message>
        <source>The sentence before (B)</source>
        <translation>Əvvəlki cümlə (B)</translation>
    </message>
    <message>
        <source>The ID %1 gives the same puzzle on any computer</source>
        <translation>%1 ID-si hər kompüterdə eyni tapmacanı verir</translation>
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
        <translation>Panel verildiyi kimi.</translation>
    </message>
    <message>
        <source>Turret %1 of %2 goes to row %3, column %4.</source>
        <translation>Qüllə %1/%2 bura qoyulur: sətir %3, sütun %4.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ComposePage</name>
    <message>
        <source>Turns and mirrors</source>
        <translation>Dönmə və simmetriyalar</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Gedişlər</translation>
    </message>
    <message>
        <source>Take one back</source>
        <translation>Birini geri al</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Yenidən başla</translation>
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
        <translation>Şaquli</translation>
    </message>
    <message>
        <source>Anti-diagonal</source>
        <translation>Köməkçi diaq.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Üfüqi</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Baş diaq.</translation>
    </message>
    <message>
        <source>Turn clockwise</source>
        <translation>Saat əqrəbi istiqamətində döndər</translation>
    </message>
    <message>
        <source>Mirror in an axis</source>
        <translation>Oxa nəzərən əks etdir</translation>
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
        <translation>Bir gedişlə: ____________________</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Nəticə</translation>
    </message>
    <message>
        <source>Turn by 90° clockwise.</source>
        <translation>Saat əqrəbi istiqamətində 90° döndərin.</translation>
    </message>
    <message>
        <source>Turn by 180°.</source>
        <translation>180° döndərin.</translation>
    </message>
    <message>
        <source>Turn by 270° clockwise.</source>
        <translation>Saat əqrəbi istiqamətində 270° döndərin.</translation>
    </message>
    <message>
        <source>Mirror in the vertical axis.</source>
        <translation>Şaquli oxa nəzərən əks etdirin.</translation>
    </message>
    <message>
        <source>Mirror in the anti-diagonal.</source>
        <translation>Köməkçi diaqonala nəzərən əks etdirin.</translation>
    </message>
    <message>
        <source>Mirror in the horizontal axis.</source>
        <translation>Üfüqi oxa nəzərən əks etdirin.</translation>
    </message>
    <message>
        <source>Mirror in the diagonal.</source>
        <translation>Baş diaqonala nəzərən əks etdirin.</translation>
    </message>
    <message>
        <source>Together they leave the panel as it was given.</source>
        <translation>Onlar birlikdə paneli əvvəlki vəziyyətinə qaytarır.</translation>
    </message>
    <message>
        <source>Together they equal the 90° turn.</source>
        <translation>Birlikdə onlar 90° dönməyə bərabərdir.</translation>
    </message>
    <message>
        <source>Together they equal the 180° turn.</source>
        <translation>Birlikdə onlar 180° dönməyə bərabərdir.</translation>
    </message>
    <message>
        <source>Together they equal the 270° turn.</source>
        <translation>Birlikdə onlar 270° dönməyə bərabərdir.</translation>
    </message>
    <message>
        <source>Together they equal the vertical mirror.</source>
        <translation>Birlikdə onlar şaquli oxa nəzərən simmetriyaya bərabərdir.</translation>
    </message>
    <message>
        <source>Together they equal the anti-diagonal mirror.</source>
        <translation>Birlikdə onlar köməkçi diaqonala nəzərən simmetriyaya bərabərdir.</translation>
    </message>
    <message>
        <source>Together they equal the horizontal mirror.</source>
        <translation>Birlikdə onlar üfüqi oxa nəzərən simmetriyaya bərabərdir.</translation>
    </message>
    <message>
        <source>Together they equal the diagonal mirror.</source>
        <translation>Birlikdə onlar baş diaqonala nəzərən simmetriyaya bərabərdir.</translation>
    </message>
    <message>
        <source>Turns and mirrors</source>
        <translation>Dönmə və simmetriyalar</translation>
    </message>
    <message>
        <source>Make the moves in order, each from where the last one left the panel. Draw the result, with its corner mark, and name the one turn or mirror that does the same. The diagonal runs from the top left corner, and the anti-diagonal from the top right.</source>
        <translation>Gedişləri sıra ilə edin: hər birini əvvəlki gedişdən alınan panelə tətbiq edin. Nəticəni küncdəki işarə ilə birlikdə çəkin və eyni nəticəni bir gedişlə verən dönməni və ya ox simmetriyasını yazın. Baş diaqonal yuxarı sol küncdən, köməkçi diaqonal isə yuxarı sağ küncdən başlayır.</translation>
    </message>
    <message>
        <source>Choose a turn or a mirror, and then another. Watch the mark in the corner.</source>
        <translation>Dönmə və ya simmetriya, sonra daha birini seçin. Küncdəki işarəni izləyin.</translation>
    </message>
    <message>
        <source>The panel as it is given.</source>
        <translation>Panel verildiyi kimi.</translation>
    </message>
    <message>
        <source>Move %1 of %2. %3</source>
        <translation>Gediş %1/%2. %3</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Decks</name>
    <message>
        <source>Changes not saved</source>
        <translation>Dəyişikliklər saxlanmayıb</translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation>Hələ həll olunmayıb</translation>
    </message>
    <message>
        <source>Search stopped</source>
        <translation>Axtarış dayandırılıb</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Axtarış bitib</translation>
    </message>
    <message numerus="yes">
        <source>Playing, %1, %n hint(s)</source>
        <translation>
            <numerusform>Oyun, %1, %n ipucu</numerusform>
            <numerusform>Oyun, %1, %n ipucu</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing, %1</source>
        <translation>Oyun, %1</translation>
    </message>
    <message numerus="yes">
        <source>Won in %1, %n hint(s)</source>
        <translation>
            <numerusform>Qələbə, %1, %n ipucu</numerusform>
            <numerusform>Qələbə, %1, %n ipucu</numerusform>
        </translation>
    </message>
    <message>
        <source>Won in %1</source>
        <translation>Qələbə, %1</translation>
    </message>
    <message>
        <source>%1 %2×%3</source>
        <translation>%1 %2×%3</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Həll olunub</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Faylın açılması</translation>
    </message>
    <message>
        <source>Each puzzle that you paint, make, play or search is kept here.</source>
        <translation>Çəkdiyiniz, qurduğunuz, oynadığınız və ya həll etdirdiyiniz hər tapmaca burada saxlanılır.</translation>
    </message>
    <message>
        <source>You have solved another of this day</source>
        <translation>Bu günün başqa birini həll etmisiniz</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s).</source>
        <translation>
            <numerusform>Seriyanız %n gündür.</numerusform>
            <numerusform>Seriyanız %n gündür.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve any daily to start a streak.</source>
        <translation>Seriyaya başlamaq üçün istənilən gündəlik tapmacanı həll edin.</translation>
    </message>
    <message numerus="yes">
        <source>You have made %1 of the %n picture(s).</source>
        <translation>
            <numerusform>%n şəkildən %1 şəkil hazırdır.</numerusform>
            <numerusform>%n şəkildən %1 şəkil hazırdır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each lesson is a tiny puzzle that teaches one idea.</source>
        <translation>Hər dərs bir fikri öyrədən kiçik tapmacadır.</translation>
    </message>
    <message>
        <source>Open an example to solve it, or to start a puzzle of your own.</source>
        <translation>Nümunəni həll etmək və ya ondan öz tapmacanızı qurmaq üçün açın.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) solved</source>
        <translation>
            <numerusform>%Ln tapmaca həll olunub</numerusform>
            <numerusform>%Ln tapmaca həll olunub</numerusform>
        </translation>
    </message>
    <message>
        <source>Best time %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Each puzzle counts once, unless you saw its solution first. A best time is one with no hints. The record stays on this computer.</source>
        <translation>Hər tapmaca bir dəfə sayılır; həllinə əvvəlcədən baxdığınız isə sayılmır. Ən yaxşı vaxt yalnız ipucusuz oyunlar üçündür. Nəticələr bu kompüterdə qalır.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Adsız</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ExportDialog</name>
    <message>
        <source>Print</source>
        <translation>Çap</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>İxrac</translation>
    </message>
    <message>
        <source>&amp;Figure</source>
        <translation>Şə&amp;kil</translation>
    </message>
    <message>
        <source>The board as it is now</source>
        <translation>Lövhənin indiki görünüşü</translation>
    </message>
    <message>
        <source>&amp;All steps</source>
        <translation>&amp;Bütün addımlar</translation>
    </message>
    <message>
        <source>Every step of the answer, reasons or proof that is playing</source>
        <translation>Göstərilən həllin, mühakimənin və ya isbatın hər addımı</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>İş &amp;vərəqi</translation>
    </message>
    <message>
        <source>Puzzles to solve on paper, with an answer key</source>
        <translation>Kağızda həll üçün tapmacalar, cavabları ilə</translation>
    </message>
    <message>
        <source>A&amp;nimation</source>
        <translation>&amp;Animasiya</translation>
    </message>
    <message>
        <source>The playback as a GIF that loops</source>
        <translation>Nümayiş təkrarlanan GIF kimi</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Seçimlər</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>Başlı&amp;q</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Çap et…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>İxrac et…</translation>
    </message>
    <message>
        <source>&amp;Puzzles</source>
        <translation>&amp;Tapmacalar</translation>
    </message>
    <message>
        <source>New ones</source>
        <translation>Yeniləri</translation>
    </message>
    <message>
        <source>The open one</source>
        <translation>Cari tapmaca</translation>
    </message>
    <message>
        <source>Nu&amp;mber</source>
        <translation>&amp;Say</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ö&amp;lçü</translation>
    </message>
    <message>
        <source>Le&amp;vel</source>
        <translation>Səv&amp;iyyə</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Pape&amp;r</source>
        <translation>Kağı&amp;z</translation>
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
        <translation>&amp;En</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> piksel</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>&amp;Cavablar vərəqi</translation>
    </message>
    <message>
        <source>&amp;Black and white</source>
        <translation>Ağ-qa&amp;ra</translation>
    </message>
    <message>
        <source>Row and column &amp;labels</source>
        <translation>Sətir və sütun &amp;nişanları</translation>
    </message>
    <message>
        <source>Title and &amp;caption</source>
        <translation>Başlıq və iza&amp;h</translation>
    </message>
    <message>
        <source>Ra&amp;ys from the pieces</source>
        <translation>Fiq&amp;urların şüaları</translation>
    </message>
    <message>
        <source>Type the code at the foot of a worksheet, to make it again</source>
        <translation>İş vərəqini yenidən hazırlamaq üçün onun aşağısındakı kodu yazın</translation>
    </message>
    <message>
        <source>Cod&amp;e</source>
        <translation>K&amp;od</translation>
    </message>
    <message>
        <source>This code belongs to the %1 tab.</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Bu kod %1 bölməsinə aiddir.</translation>
    </message>
    <message>
        <source>This is not the code of a worksheet, such as %1.</source>
        <translation>Bu, iş vərəqinin kodu deyil. Kod belə olur: %1.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Çağırışlar</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ExportPreview</name>
    <message>
        <source>Previous page</source>
        <translation>Əvvəlki səhifə</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Növbəti səhifə</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Hazırlanır…</translation>
    </message>
    <message numerus="yes">
        <source>Plays for %Ln second(s), and starts again</source>
        <translation>
            <numerusform>%Ln saniyə çəkir və yenidən başlayır</numerusform>
            <numerusform>%Ln saniyə çəkir və yenidən başlayır</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Səhifə %1/%2</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Exporter</name>
    <message>
        <source>Stop</source>
        <translation>Dayandır</translation>
    </message>
    <message>
        <source>%1-steps</source>
        <extracomment>This and its like are names for files.</extracomment>
        <translation>%1-addimlar</translation>
    </message>
    <message>
        <source>%1-worksheet</source>
        <translation>%1-is-vereqi</translation>
    </message>
    <message>
        <source>Copied the puzzle</source>
        <translation>Tapmaca kopyalandı</translation>
    </message>
    <message>
        <source>There is no answer yet.</source>
        <translation>Hələ həll yoxdur.</translation>
    </message>
    <message>
        <source>Press Solve (%1) in Edit first.</source>
        <translation>Əvvəlcə Redaktə rejimində “Həll et” düyməsini basın (%1).</translation>
    </message>
    <message>
        <source>This is not the contest&apos;s whole answer.</source>
        <translation>Bu, yarışın tələb etdiyi tam həll deyil.</translation>
    </message>
    <message>
        <source>A search that runs to its end completes it.</source>
        <translation>Sonadək gedən axtarış onu tamamlayacaq.</translation>
    </message>
    <message>
        <source>This page has nothing to give yet.</source>
        <translation>Bu səhifədə hələ nəticə yoxdur.</translation>
    </message>
    <message>
        <source>Go back (Esc) for the puzzle&apos;s own answer.</source>
        <translation>Tapmacanın öz həlli üçün geri qayıdın (Esc).</translation>
    </message>
    <message>
        <source>This is not the whole list.</source>
        <translation>Bu, tam siyahı deyil.</translation>
    </message>
    <message>
        <source>Copy It Anyway</source>
        <translation>Yenə də kopyala</translation>
    </message>
    <message>
        <source>Copied what is listed</source>
        <translation>Siyahı kopyalandı</translation>
    </message>
    <message>
        <source>The answer was not copied.</source>
        <translation>Həll kopyalanmadı.</translation>
    </message>
    <message>
        <source>It is too long for the clipboard. Use Save Answer.</source>
        <translation>O, mübadilə buferi üçün çox uzundur. “Həlli saxla” əmrindən istifadə edin.</translation>
    </message>
    <message>
        <source>Copied the answer</source>
        <translation>Həll kopyalandı</translation>
    </message>
    <message numerus="yes">
        <source>It is %1 line(s), and about %2.</source>
        <translation>
            <numerusform>O, %1 sətirdir və təxminən %2 yer tutur.</numerusform>
            <numerusform>O, %1 sətirdir və təxminən %2 yer tutur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer does not fit, so nothing was written.</source>
        <translation>Həll sığmır, ona görə heç nə yazılmadı.</translation>
    </message>
    <message>
        <source>The disk has %1 free.</source>
        <translation>Diskdə %1 boş yer var.</translation>
    </message>
    <message>
        <source>The answer is very long.</source>
        <translation>Həll çox uzundur.</translation>
    </message>
    <message>
        <source>Write It</source>
        <translation>Yaz</translation>
    </message>
    <message>
        <source>Save It Anyway</source>
        <translation>Yenə də saxla</translation>
    </message>
    <message>
        <source>Save What Is Listed</source>
        <translation>Siyahını saxla</translation>
    </message>
    <message>
        <source>Save the Answer</source>
        <translation>Həlli saxla</translation>
    </message>
    <message>
        <source>%1-answer</source>
        <translation>%1-hell</translation>
    </message>
    <message>
        <source>Contest output</source>
        <translation>Yarış çıxışı</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>Heç nə kopyalanmadı.</translation>
    </message>
    <message>
        <source>Copied the board as an image</source>
        <translation>Lövhə təsvir kimi kopyalandı</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>İxrac</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Çap olunur…</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>%1 printerinə göndərildi</translation>
    </message>
    <message>
        <source>Stopped printing. The first pages may have been sent.</source>
        <translation>Çap dayandırıldı. İlk səhifələr göndərilmiş ola bilər.</translation>
    </message>
    <message>
        <source>Printing failed.</source>
        <translation>Çap alınmadı.</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 yazılır…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 yazıldı</translation>
    </message>
    <message>
        <source>Stopped before writing %1</source>
        <translation>%1 yazılmamış dayandırıldı</translation>
    </message>
    <message>
        <source>The file was not written. Any earlier one is as it was.</source>
        <translation>Fayl yazılmadı. Əvvəlki fayl varsa, olduğu kimi qalıb.</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>qiymetler</translation>
    </message>
    <message>
        <source>This table is no picture. Print it, or copy it as text.</source>
        <translation>Bu cədvəl şəkil deyil. Onu çap edin və ya mətn kimi kopyalayın.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FaultTimeline</name>
    <message numerus="yes">
        <source>↳ %n more fault(s) like it</source>
        <translation>
            <numerusform>↳ daha %n oxşar səhv</numerusform>
            <numerusform>↳ daha %n oxşar səhv</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle as it is given.</source>
        <translation>Tapmaca verildiyi kimi.</translation>
    </message>
    <message>
        <source>Fault %1 of %2</source>
        <translation>Səhv %1/%2</translation>
    </message>
    <message>
        <source>Fault %1 of %2: the board shows what belongs there</source>
        <translation>Səhv %1/%2: lövhə orada nə olmalı olduğunu göstərir</translation>
    </message>
    <message>
        <source>Fault %1 of %2: the board shows what the output gives</source>
        <translation>Səhv %1/%2: lövhə çıxışda nə verildiyini göstərir</translation>
    </message>
    <message>
        <source>↳ What belongs instead</source>
        <translation>↳ Əvəzində nə olmalıdır</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FigureWords</name>
    <message>
        <source>Target</source>
        <translation>Hədəf</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FileDialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 artıq mövcuddur. Əvəz edilsin?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Əvəz et</translation>
    </message>
    <message>
        <source>Open a Puzzle</source>
        <translation>Tapmaca aç</translation>
    </message>
    <message>
        <source>Puzzles and pictures (*.gridwright *.txt *.in *.out *.ans *.param *.proof *.csv *.tsv *.fen *.pgn *.cells *.pbm *.pgm *.xbm *.png *.jpg *.jpeg *.gif *.bmp);;All files (*)</source>
        <translation>Tapmacalar və şəkillər (*.gridwright *.txt *.in *.out *.ans *.param *.proof *.csv *.tsv *.fen *.pgn *.cells *.pbm *.pgm *.xbm *.png *.jpg *.jpeg *.gif *.bmp);;Bütün fayllar (*)</translation>
    </message>
    <message>
        <source>Check an Answer</source>
        <translation>Həlli yoxla</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipBook</name>
    <message>
        <source>Die</source>
        <translation>Zər</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>Eynək</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Qıfıl</translation>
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
        <translation>Balıq</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Bayquş</translation>
    </message>
    <message>
        <source>Smiling face</source>
        <translation>Gülər üz</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Donuz</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Gingerbread</source>
        <translation>Peçenye</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <translation>Oyuncaq ayı</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Kəpənək</translation>
    </message>
    <message>
        <source>Music note</source>
        <translation>Not</translation>
    </message>
    <message>
        <source>Floppy disk</source>
        <translation>Disket</translation>
    </message>
    <message>
        <source>T-shirt</source>
        <translation>Futbolka</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Dəvə</translation>
    </message>
    <message>
        <source>Chess rook</source>
        <translation>Şahmat topu</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Lorry</source>
        <translation>Yük maşını</translation>
    </message>
    <message>
        <source>Mug</source>
        <translation>Fincan</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <translation>Təyyarə</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Quş</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Lövbər</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Stul</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Ürək</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>İt</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Maşın</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Dovşan</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Kəllə</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Pişik</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>Zürafə</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Raket</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Televizor</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Qar adamı</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipInfo</name>
    <message numerus="yes">
        <source>Par is %Ln move(s).</source>
        <translation>
            <numerusform>Minimum %Ln gedişdir.</numerusform>
            <numerusform>Minimum %Ln gedişdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done in %Ln move(s), and perhaps in fewer.</source>
        <translation>
            <numerusform>Bunu %Ln gedişə, bəlkə də daha az gedişə etmək olar.</numerusform>
            <numerusform>Bunu %Ln gedişə, bəlkə də daha az gedişə etmək olar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), each by its top left cell: %1.</source>
        <translation>
            <numerusform>%Ln gediş, hər biri yuxarı sol xanası ilə: %1.</numerusform>
            <numerusform>%Ln gediş, hər biri yuxarı sol xanası ilə: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A move inverts a square of any size. Make the picture from a white grid in the fewest moves.</source>
        <translation>Gediş istənilən ölçülü kvadratın rəngini dəyişir: ağ xanalar qara, qara xanalar ağ olur. Ağ tordan şəkli ən az gedişlə alın.</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Pişik</translation>
    </message>
    <message>
        <source>Three moves</source>
        <translation>Üç gediş</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Şahmat taxtası</translation>
    </message>
    <message>
        <source>Sailing boat</source>
        <translation>Yelkənli qayıq</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Açar</translation>
    </message>
    <message>
        <source>%1×%1 at %2</source>
        <translation>%1×%1 (%2)</translation>
    </message>
    <message>
        <source>&lt;p&gt;The grid starts white. A move picks a square of any size and inverts it. Make the picture in the fewest moves. Rows and columns count from 1.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Edit.&lt;/b&gt; Choose a tool, and drag on the grid. The Puzzle menu turns and mirrors the picture.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play.&lt;/b&gt; Drag out squares, from dot to dot or from cell to cell, until your grid matches the target. Your moves are outlined, and the same square again takes one back. Drag with the right button, or with Pencil, to pencil a square in.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Odd corners&lt;/b&gt;, drawn as dots, are the grid points that touch one or three wrong cells. A move changes its own four corners and no other, so every dot needs a move with a corner there.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Tor əvvəlcə ağdır. Gediş istənilən ölçülü kvadratı seçir və onun rəngini dəyişir: ağ xanalar qara, qara xanalar ağ olur. Şəkli ən az gedişlə alın. Sətir və sütunlar 1-dən sayılır.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Redaktə.&lt;/b&gt; Alət seçin və tor üzərində sürükləyin. “Tapmaca” menyusu şəkli döndərir və əks etdirir.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Oyun.&lt;/b&gt; Torunuz hədəflə eyni olana qədər nöqtədən nöqtəyə və ya xanadan xanaya kvadratlar çəkin. Gedişləriniz haşiyələnir, eyni kvadratı təkrar çəkmək gedişi geri alır. Kvadratı karandaşla qeyd etmək üçün sağ düymə ilə və ya “Karandaş” aləti ilə sürükləyin.&lt;/p&gt;&lt;p&gt;Nöqtə kimi çəkilən &lt;b&gt;tək təpələr&lt;/b&gt; torun bir və ya üç səhv xanaya toxunan düyünləridir. Gediş yalnız öz dörd təpəsini dəyişir, deməli, hər nöqtəyə təpəsi orada olan gediş lazımdır.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A grid that does not start white has some moves given.</source>
        <translation>Başlanğıcda ağ olmayan torda bəzi gedişlər verilib.</translation>
    </message>
    <message>
        <source>Outline your squares on the grid beside the target.</source>
        <translation>Kvadratlarınızı hədəfin yanındakı torda çəkin.</translation>
    </message>
    <message>
        <source>A fair puzzle has one solution, and needs no guess. To make it so, some moves are given to the player, and outlined here. The picture stays as you painted it.</source>
        <translation>Ədalətli tapmacanın bir həlli var və təxmin tələb etmir. Bunun üçün bəzi gedişlər oyunçuya verilir və burada haşiyələnir. Şəkil çəkdiyiniz kimi qalır.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipScene</name>
    <message>
        <source>black</source>
        <translation>qara</translation>
    </message>
    <message>
        <source>white</source>
        <translation>ağ</translation>
    </message>
    <message>
        <source>should be white</source>
        <translation>ağ olmalıdır</translation>
    </message>
    <message>
        <source>should be black</source>
        <translation>qara olmalıdır</translation>
    </message>
    <message>
        <source>odd corner at top left</source>
        <translation>yuxarı solda tək təpə</translation>
    </message>
    <message>
        <source>odd corner at top right</source>
        <translation>yuxarı sağda tək təpə</translation>
    </message>
    <message>
        <source>odd corner at bottom left</source>
        <translation>aşağı solda tək təpə</translation>
    </message>
    <message>
        <source>odd corner at bottom right</source>
        <translation>aşağı sağda tək təpə</translation>
    </message>
    <message>
        <source>an outlined %1×%1 square starts here</source>
        <translation>burada haşiyələnmiş %1×%1 kvadrat başlayır</translation>
    </message>
    <message>
        <source>a pencilled %1×%1 square starts here</source>
        <translation>burada karandaşla çəkilmiş %1×%1 kvadrat başlayır</translation>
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
        <translation>Ölçü</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Ölçünün dəyişməsi</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Təsadüfi</translation>
    </message>
    <message>
        <source>Colour every cell by chance</source>
        <translation>Hər xananı təsadüfi boya</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Təmizlə</translation>
    </message>
    <message>
        <source>Make every cell white</source>
        <translation>Bütün xanaları ağ et</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Gedişlər</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Hədəf</translation>
    </message>
    <message>
        <source>Show odd corners</source>
        <translation>Tək təpələri göstər</translation>
    </message>
    <message>
        <source>The points where some move must have a corner</source>
        <translation>Hansısa gedişin təpəsi olmalı olan düyünlər</translation>
    </message>
    <message>
        <source>Dot the Odd Corners</source>
        <extracomment>A dot is a grid point where some move must have a corner.</extracomment>
        <translation>Tək təpələrə nöqtə qoy</translation>
    </message>
    <message>
        <source>Mark Differences</source>
        <translation>Fərqləri işarələ</translation>
    </message>
    <message>
        <source>Random Picture</source>
        <translation>Təsadüfi şəkil</translation>
    </message>
    <message numerus="yes">
        <source>A game holds at most %Ln move(s). Take some back, or restart.</source>
        <translation>
            <numerusform>Oyunda ən çoxu %Ln gediş ola bilər. Bəzilərini geri alın və ya yenidən başlayın.</numerusform>
            <numerusform>Oyunda ən çoxu %Ln gediş ola bilər. Bəzilərini geri alın və ya yenidən başlayın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag out a square to pencil it in, or to rub it out.</source>
        <translation>Karandaşla qeyd etmək və ya pozmaq üçün kvadrat çəkin.</translation>
    </message>
    <message>
        <source>Drag from dot to dot to invert a square.</source>
        <translation>Kvadratın rəngini dəyişmək üçün nöqtədən nöqtəyə sürükləyin.</translation>
    </message>
    <message>
        <source>Drag out an outlined square again to take it back.</source>
        <translation>Geri almaq üçün haşiyələnmiş kvadratı yenidən çəkin.</translation>
    </message>
    <message>
        <source>Mirrored drawing</source>
        <translation>Simmetrik çəkmə</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>Saat əqrəbi istiqamətində döndər</translation>
    </message>
    <message>
        <source>Mirror Left to Right</source>
        <translation>Soldan sağa əks etdir</translation>
    </message>
    <message>
        <source>Mirror Top to Bottom</source>
        <translation>Yuxarıdan aşağı əks etdir</translation>
    </message>
    <message>
        <source>Swap Black and White</source>
        <translation>Ağ ilə qaranın yerini dəyiş</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>Digər alətlər</translation>
    </message>
    <message>
        <source>The picture has changed, so its given moves are gone. Undo (%1) brings them back.</source>
        <translation>Şəkil dəyişdiyi üçün verilmiş gedişlər silindi. Geri al (%1) onları qaytarır.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::FlipTimeline</name>
    <message>
        <source>The grid is white already, so no move is needed.</source>
        <translation>Tor onsuz da ağdır, ona görə gediş lazım deyil.</translation>
    </message>
    <message>
        <source>Start from white. The marked cells are the picture to make.</source>
        <translation>Ağ tordan başlanır. İşarələnmiş xanalar alınmalı olan şəkildir.</translation>
    </message>
    <message>
        <source>Move %1 of %2: invert the %3×%3 square at row %4, column %5</source>
        <translation>Gediş %1/%2: %3×%3 ölçülü kvadratın rəngini dəyişin (sətir %4, sütun %5)</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::HeatMap</name>
    <message numerus="yes">
        <source>Uses of each square in the %1 placement(s) of the listed classes</source>
        <translation>
            <numerusform>Siyahıdakı siniflərin %1 düzülüşündə hər xananın istifadə sayı</numerusform>
            <numerusform>Siyahıdakı siniflərin %1 düzülüşündə hər xananın istifadə sayı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Uses of each square in the %1 listed placement(s)</source>
        <translation>
            <numerusform>Siyahıdakı %1 düzülüşdə hər xananın istifadə sayı</numerusform>
            <numerusform>Siyahıdakı %1 düzülüşdə hər xananın istifadə sayı</numerusform>
        </translation>
    </message>
    <message>
        <source>used in %1 of %2</source>
        <translation>%2 düzülüşdən %1 düzülüşdə istifadə olunur</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::HelpDialog</name>
    <message>
        <source>%1: Rules and Keys</source>
        <translation>%1: qaydalar və düymələr</translation>
    </message>
    <message>
        <source>Solve, stop</source>
        <translation>Həll et, dayandır</translation>
    </message>
    <message>
        <source>Why not fewer? The proof, after a solve</source>
        <translation>Niyə daha az olmur? Həlldən sonra isbat</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluq</translation>
    </message>
    <message>
        <source>Play or pause the answer</source>
        <translation>Həlli göstər və ya fasilə ver</translation>
    </message>
    <message>
        <source>←, →, Home, End</source>
        <translation>←, →, Home, End</translation>
    </message>
    <message>
        <source>Step back, forward, to the start, to the end</source>
        <translation>Bir addım geri, irəli, əvvələ, sona</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up, Page Down</translation>
    </message>
    <message>
        <source>Previous or next placement or completion</source>
        <translation>Əvvəlki və ya növbəti düzülüş, yaxud tamamlama</translation>
    </message>
    <message>
        <source>↑ or ↓</source>
        <translation>↑ və ya ↓</translation>
    </message>
    <message>
        <source>Show the board&apos;s cursor. The arrows then move it, until Esc</source>
        <translation>Lövhənin kursorunu göstər. Esc basılanadək oxlar onu hərəkət etdirir</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter və ya Boşluq</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>Kursorun yerində klik</translation>
    </message>
    <message>
        <source>Right-click at the cursor: a pencil mark in Play</source>
        <translation>Kursorun yerində sağ klik: oyunda karandaş qeydi</translation>
    </message>
    <message>
        <source>Shift and arrows</source>
        <translation>Shift və oxlar</translation>
    </message>
    <message>
        <source>Drag from the cursor. Let go of Shift to finish</source>
        <translation>Kursordan sürüklə. Bitirmək üçün Shift düyməsini buraxın</translation>
    </message>
    <message>
        <source>Edit, Play</source>
        <translation>Redaktə, Oyun</translation>
    </message>
    <message>
        <source>Hint: where to look, then why, then the step. Back a sentence</source>
        <translation>İpucu: hara baxmalı, sonra niyə, sonra addım. Bir cümlə geri</translation>
    </message>
    <message>
        <source>Suppose, or take it all back. Keep it</source>
        <translation>Fərz et və ya hamısını geri götür. Qalsın</translation>
    </message>
    <message>
        <source>Pencil, ring, pause</source>
        <translation>Karandaş, dairə, fasilə</translation>
    </message>
    <message>
        <source>Full screen, for a projector</source>
        <translation>Tam ekran, proyektor üçün</translation>
    </message>
    <message>
        <source>Change tab</source>
        <translation>Bölməni dəyiş</translation>
    </message>
    <message>
        <source>Zoom in, out, to fit. The wheel zooms with the same key held</source>
        <translation>Böyüt, kiçilt, sığdır. Eyni düymə basılı olanda siçanın çarxı da böyüdür</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Düymələr</translation>
    </message>
    <message>
        <source>Step back or forward, as from a presenter&apos;s remote</source>
        <translation>Bir addım geri və ya irəli, təqdimat pultu ilə də</translation>
    </message>
    <message>
        <source>Shift and Page Up or Down</source>
        <translation>Shift və Page Up və ya Down</translation>
    </message>
    <message>
        <source>A blank puzzle, or in Play a new game</source>
        <translation>Boş tapmaca, oyunda isə yeni oyun</translation>
    </message>
    <message>
        <source>Next puzzle, restart, today&apos;s puzzle</source>
        <translation>Növbəti tapmaca, yenidən başlama, günün tapmacası</translation>
    </message>
    <message>
        <source>Keys in Edit</source>
        <translation>Redaktədə düymələr</translation>
    </message>
    <message>
        <source>The library: your own puzzles, dailies, pictures, lessons and examples</source>
        <translation>Kitabxana: öz tapmacalarınız, gündəliklər, şəkillər, dərslər və nümunələr</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ImageImport</name>
    <message>
        <source>the image is damaged, or too large to paste</source>
        <translation>təsvir zədələnib və ya yapışdırmaq üçün çox böyükdür</translation>
    </message>
    <message>
        <source>Swap &amp;black and white</source>
        <translation>&amp;Ağ ilə qaranın yerini dəyiş</translation>
    </message>
    <message>
        <source>Picture from an Image</source>
        <translation>Təsvirdən şəkil</translation>
    </message>
    <message>
        <source>The image is scaled to the grid, and cells darker than the threshold turn black.</source>
        <translation>Təsvir tora sığdırılır və seçilmiş həddən daha tünd xanalar qara olur.</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ö&amp;lçü</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>&amp;Hədd</translation>
    </message>
    <message>
        <source>Leave the &amp;margin out</source>
        <translation>&amp;Kənar boşluğu at</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ImageReader</name>
    <message>
        <source>the image is %1×%2 pixels, and the limit is %3 a side</source>
        <translation>təsvir %1×%2 pikseldir, tərəfi isə ən çoxu %3 piksel ola bilər</translation>
    </message>
    <message>
        <source>there is not enough memory to read the image</source>
        <translation>təsviri oxumaq üçün yaddaş çatmır</translation>
    </message>
    <message>
        <source>the image is damaged, cut short, or of a rare kind</source>
        <translation>təsvir zədələnib, yarımçıqdır və ya nadir növdəndir</translation>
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
        <translation>%1 ilə eyni</translation>
    </message>
    <message>
        <source>Images</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Obrazlar</translation>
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
        <translation>Bunu başa çatdırmaq üçün yaddaş çatmadı.</translation>
    </message>
    <message>
        <source>There is too little memory, or there are too many threads, to do that.</source>
        <translation>Bunun üçün yaddaş azdır və ya axınlar həddən çoxdur.</translation>
    </message>
    <message>
        <source>That failed because of a bug in Gridwright.</source>
        <translation>Gridwright proqramındakı xəta üzündən bu alınmadı.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::JudgePage</name>
    <message>
        <source>Check an answer</source>
        <translation>Həllin yoxlanması</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Səhvlər</translation>
    </message>
    <message>
        <source>%1, as output for the open puzzle</source>
        <translation>%1, cari tapmacanın çıxışı kimi</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Yoxlanılır…</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Esc dayandırır.</translation>
    </message>
    <message>
        <source>Line %1 of the output:
%2</source>
        <translation>Çıxışın %1 nömrəli sətri:
%2</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>Bu həlli göstər</translation>
    </message>
    <message>
        <source>Open it as a puzzle instead</source>
        <translation>Əvəzində tapmaca kimi aç</translation>
    </message>
    <message>
        <source>Replace the open puzzle with the one that this text gives</source>
        <translation>Cari tapmacanı bu mətnin verdiyi tapmaca ilə əvəz et</translation>
    </message>
    <message>
        <source>Cannot judge</source>
        <translation>Yoxlamaq mümkün deyil</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Keeper</name>
    <message>
        <source>Steps from Another Window</source>
        <translation>Başqa pəncərədən addımlar</translation>
    </message>
    <message>
        <source>The last puzzle is kept in the library (%1).</source>
        <translation>Son tapmaca kitabxanada saxlanılır (%1).</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Library</name>
    <message>
        <source>Library</source>
        <translation>Kitabxana</translation>
    </message>
    <message>
        <source>&amp;Yours</source>
        <translation>&amp;Sizinkilər</translation>
    </message>
    <message>
        <source>&amp;Dailies</source>
        <translation>&amp;Gündəlik</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>Şə&amp;killər</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Dərslər</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>Nü&amp;munələr</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <extracomment>The user&apos;s wins and best times.</extracomment>
        <translation>&amp;Nəticələr</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Tapmacalar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Adını dəyiş…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Sil…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>Təmizlə…</translation>
    </message>
    <message>
        <source>By weekday</source>
        <translation>Həftənin gününə görə</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Səviyyə</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Gün</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Adını dəyiş</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>“%1” silinsin?</translation>
    </message>
    <message>
        <source>Its game goes too. Your files and your record stay.</source>
        <translation>Onun oyunu da silinəcək. Fayllarınız və öz nəticələriniz qalır.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Clear your record?</source>
        <translation>Nəticələriniz silinsin?</translation>
    </message>
    <message>
        <source>The ticks on the dailies and the pictures go too. This cannot be undone.</source>
        <translation>Gündəlik tapmacalardakı və şəkillərdəki işarələr də silinəcək. Bunu geri almaq olmur.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Təmizlə</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MainButton</name>
    <message>
        <source>Stop</source>
        <translation>Dayandır</translation>
    </message>
    <message>
        <source>Stop the search (Esc)</source>
        <translation>Axtarışı dayandır (Esc)</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Lövhəyə qayıt</translation>
    </message>
    <message>
        <source>Back to the board (Esc)</source>
        <translation>Lövhəyə qayıt (Esc)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Davam et</translation>
    </message>
    <message>
        <source>Search on from where it stopped (%1)</source>
        <translation>Dayandığı yerdən axtar (%1)</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Həll et</translation>
    </message>
    <message>
        <source>Find the answer (%1)</source>
        <translation>Həlli tap (%1)</translation>
    </message>
    <message>
        <source>Back to play</source>
        <translation>Oyuna qayıt</translation>
    </message>
    <message>
        <source>Back to your own steps (Esc)</source>
        <translation>Öz addımlarınıza qayıdın (Esc)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Oyuna davam et</translation>
    </message>
    <message>
        <source>Go on with the game (P)</source>
        <translation>Oyuna davam et (P)</translation>
    </message>
    <message>
        <source>Go on (N)</source>
        <translation>Davam et (N)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Show where to look (H)</source>
        <translation>Hara baxmalı olduğunu göstər (H)</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Niyə?</translation>
    </message>
    <message>
        <source>Give the reason (H)</source>
        <translation>Səbəbini de (H)</translation>
    </message>
    <message>
        <source>And then?</source>
        <translation>Bəs sonra?</translation>
    </message>
    <message>
        <source>Go on with the reason (H)</source>
        <translation>İzaha davam et (H)</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Addımı at</translation>
    </message>
    <message>
        <source>Make this step (H)</source>
        <translation>Bu addımı at (H)</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MainWindow</name>
    <message>
        <source>Some settings could not be read from %1, and have their defaults.</source>
        <translation>Bəzi parametrləri %1 faylından oxumaq mümkün olmadı, ona görə ilkin qiymətlər götürüldü.</translation>
    </message>
    <message>
        <source>A file is still being written.</source>
        <translation>Fayl hələ yazılır.</translation>
    </message>
    <message>
        <source>Closing now stops it.</source>
        <translation>İndi bağlasanız, yazılma dayanacaq.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bağla</translation>
    </message>
    <message>
        <source>Dropped text</source>
        <translation>Sürüklənmiş mətn</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MakerPage</name>
    <message>
        <source>Make a puzzle</source>
        <translation>Tapmaca qurmaq</translation>
    </message>
    <message>
        <source>Make it fair</source>
        <translation>Ədalətli et</translation>
    </message>
    <message>
        <source>Give it one solution, which the rules of this level reach</source>
        <translation>Bu səviyyənin qaydaları ilə tapılan yeganə həll verir</translation>
    </message>
    <message>
        <source>Copy as a challenge</source>
        <translation>Çağırış kimi kopyala</translation>
    </message>
    <message>
        <source>One line that starts this game in any Gridwright</source>
        <translation>Bu oyunu istənilən Gridwright-da başladan bir sətir</translation>
    </message>
    <message>
        <source>Copied the challenge. Whoever pastes it into Gridwright can play it.</source>
        <translation>Çağırış kopyalandı. Onu Gridwright-a yapışdıran oynaya bilər.</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Qiymətləndirilir…</translation>
    </message>
    <message>
        <source>Make It Fair</source>
        <translation>Ədalətli etmə</translation>
    </message>
    <message>
        <source>No solution was found to build on. Take something away, and try again.</source>
        <translation>Əsas götürmək üçün həll tapılmadı. Nəyisə götürüb yenidən cəhd edin.</translation>
    </message>
    <message>
        <source>It could not be graded</source>
        <translation>Qiymətləndirmək alınmadı</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Birinci</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>İkinci</translation>
    </message>
    <message>
        <source>It is fair already, and adding to it cannot make it harder.</source>
        <translation>O artıq ədalətlidir, nəsə əlavə etməklə onu çətinləşdirmək olmaz.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Marking</name>
    <message>
        <source>%1 holds no output for these tests, such as %2.out.</source>
        <translation>%1 qovluğunda bu testlər üçün %2.out kimi çıxış yoxdur.</translation>
    </message>
    <message>
        <source>Stopped before %1 was checked.</source>
        <translation>%1 yoxlanmamış dayandırıldı.</translation>
    </message>
    <message>
        <source>The pupil has no output for this test.</source>
        <translation>Şagirdin bu test üçün çıxışı yoxdur.</translation>
    </message>
    <message>
        <source>There is more than one output for this test, so none was judged: %1.</source>
        <translation>Bu test üçün birdən çox çıxış var, ona görə heç biri yoxlanmadı: %1.</translation>
    </message>
    <message>
        <source>When judge ran the program, it said: %1</source>
        <translation>Proqram işə salınanda judge əmri bunu bildirdi: %1</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>This and the next seven fill the cells of a table of marks.</extracomment>
        <translation>düzgün</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>səhv</translation>
    </message>
    <message>
        <source>malformed</source>
        <translation>yanlış format</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>yoxlanmayıb</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>vaxt limiti aşılıb</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>icra xətası</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>yoxdur</translation>
    </message>
    <message>
        <source>more than one output</source>
        <translation>birdən çox çıxış</translation>
    </message>
    <message>
        <source>Pupil</source>
        <extracomment>The headings of the pupils&apos; names, and of the column that counts their right answers.</extracomment>
        <translation>Şagird</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Düzgün</translation>
    </message>
    <message>
        <source>The signs mean: %1.</source>
        <translation>İşarələrin mənası: %1.</translation>
    </message>
    <message>
        <source>Stopped before any pupil was checked.</source>
        <translation>Heç bir şagird yoxlanmamış dayandırıldı.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Menus</name>
    <message>
        <source>Toolbar</source>
        <translation>Alətlər paneli</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fayl</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Saxla</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Fərqli saxla…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>İxrac &amp;et…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Ça&amp;p et…</translation>
    </message>
    <message>
        <source>&amp;Contest</source>
        <translation>Ya&amp;rış</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;x</translation>
    </message>
    <message>
        <source>Copy &amp;Answer</source>
        <translation>&amp;Həlli kopyala</translation>
    </message>
    <message>
        <source>Save Ans&amp;wer…</source>
        <translation>Həlli &amp;saxla…</translation>
    </message>
    <message>
        <source>&amp;Check an Answer…</source>
        <translation>Həlli &amp;yoxla…</translation>
    </message>
    <message>
        <source>Check a C&amp;lass…</source>
        <translation>S&amp;infi yoxla…</translation>
    </message>
    <message>
        <source>Wr&amp;ite a Test Set…</source>
        <translation>&amp;Test toplusu yaz…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Düzəliş</translation>
    </message>
    <message>
        <source>&amp;Copy Puzzle</source>
        <translation>&amp;Tapmacanı kopyala</translation>
    </message>
    <message>
        <source>Copy &amp;Image</source>
        <extracomment>Here an image is a picture of the board.</extracomment>
        <translation>Təsviri &amp;kopyala</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Yapışdır</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Yapışdırılmış mətn</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Tapmaca</translation>
    </message>
    <message>
        <source>&amp;Next Puzzle</source>
        <translation>Növbəti &amp;tapmaca</translation>
    </message>
    <message>
        <source>To&amp;day&apos;s Puzzle</source>
        <translation>&amp;Günün tapmacası</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüş</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Böyüt</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Kiçilt</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Pəncərəyə sığdır</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>&amp;Tam ekran</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>&amp;Sistem mövzusu</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Açıq mövzu</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tünd &amp;mövzu</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <extracomment>Add the English word, for someone who cannot read this language and wants to leave it.</extracomment>
        <translation>&amp;Dil (Language)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Sistemin dili</translation>
    </message>
    <message>
        <source>Label Squares a&amp;1–h8</source>
        <translation>Xanaları a&amp;1–h8 kimi adlandır</translation>
    </message>
    <message>
        <source>&amp;Clock in Play</source>
        <translation>O&amp;yunda saat</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>A&amp;nimasiya</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Kömək</translation>
    </message>
    <message>
        <source>&amp;Rules and Keys</source>
        <translation>&amp;Qaydalar və düymələr</translation>
    </message>
    <message>
        <source>&amp;About Gridwright</source>
        <translation>&amp;Gridwright haqqında</translation>
    </message>
    <message>
        <source>About Gridwright</source>
        <translation>Gridwright haqqında</translation>
    </message>
    <message>
        <source>Gridwright %1
A workbench for flip, turret and queen puzzles.
Free software under the MIT licence, built with Qt.</source>
        <translation>Gridwright %1
Rəngdəyişmə, qüllə və vəzir tapmacaları üçün emalatxana.
MIT lisenziyalı azad proqram, Qt ilə hazırlanıb.</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <extracomment>%1 names what was done, as in Resize.</extracomment>
        <translation>Geri al: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Təkrar et: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Təkrar et</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Yeni</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Yeni oyun…</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Yeni</translation>
    </message>
    <message>
        <source>Leave the full screen</source>
        <translation>Tam ekrandan çıx</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Mövzu</translation>
    </message>
    <message>
        <source>&amp;Copy Table</source>
        <translation>&amp;Cədvəli kopyala</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>&amp;Kitabxana…</translation>
    </message>
    <message>
        <source>Copy as a C&amp;hallenge</source>
        <translation>Çağı&amp;rış kimi kopyala</translation>
    </message>
    <message>
        <source>&amp;Make a Puzzle of It</source>
        <translation>Bundan tapmaca &amp;qur</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Migration</name>
    <message>
        <source>the file is damaged</source>
        <translation>fayl zədələnib</translation>
    </message>
    <message>
        <source>the file is not in a form that this version knows</source>
        <translation>fayl bu versiyanın tanıdığı formada deyil</translation>
    </message>
    <message>
        <source>Not all of the last session could be restored. Its data is kept in this file.</source>
        <translation>Son seansı tam bərpa etmək mümkün olmadı. Onun məlumatları bu faylda saxlanılır.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MoveEstimate</name>
    <message numerus="yes">
        <source>It takes about %Ln move(s).</source>
        <translation>
            <numerusform>Təxminən %Ln gediş lazımdır.</numerusform>
            <numerusform>Təxminən %Ln gediş lazımdır.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::MovesModel</name>
    <message>
        <source>Move</source>
        <translation>Gediş</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Sətir</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Tərəf</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::NewPuzzleDialog</name>
    <message>
        <source>New %1 Puzzle</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Yeni tapmaca: %1</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Ö&amp;lçü</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Səviyyə</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>&amp;Or a code</source>
        <translation>Və ya &amp;kod</translation>
    </message>
    <message>
        <source>To play a puzzle that was shared with you, type its ID or its challenge.</source>
        <translation>Sizə göndərilən tapmacanı oynamaq üçün onun ID-sini və ya çağırışını yazın.</translation>
    </message>
    <message>
        <source>That is not a whole ID, such as F6M-R2718, or a challenge with no typing slip.</source>
        <translation>Bu nə F6M-R2718 kimi tam ID-dir, nə də səhvsiz yazılmış çağırış.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Opener</name>
    <message numerus="yes">
        <source>Only the first of its %n frame(s) was read.</source>
        <translation>
            <numerusform>Onun %n kadrından yalnız birincisi oxundu.</numerusform>
            <numerusform>Onun %n kadrından yalnız birincisi oxundu.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is as you left it, with changes that are not saved. To discard them, open it again.</source>
        <translation>%1 faylı saxlanmamış dəyişikliklərlə, qoyduğunuz kimi qalıb. Dəyişiklikləri ləğv etmək üçün faylı yenidən açın.</translation>
    </message>
    <message>
        <source>the window cannot show the puzzle or the claim of this proof: check it with gridwright-cli verify</source>
        <translation>pəncərə bu isbatın tapmacasını və ya iddiasını göstərə bilmir: onu gridwright-cli verify ilə yoxlayın</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Faylın açılması</translation>
    </message>
    <message>
        <source>Verify a proof</source>
        <translation>İsbatın yoxlanması</translation>
    </message>
    <message>
        <source>The file cannot be checked.</source>
        <translation>Faylı yoxlamaq mümkün deyil.</translation>
    </message>
    <message>
        <source>The file cannot be opened. Nothing has changed.</source>
        <translation>Faylı açmaq mümkün deyil. Heç nə dəyişmədi.</translation>
    </message>
    <message>
        <source>%1 was checked as output, since it is no puzzle: %2</source>
        <translation>%1 tapmaca olmadığı üçün çıxış kimi yoxlanıldı: %2</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Yapışdırılmış mətn</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapışdırma</translation>
    </message>
    <message>
        <source>Pasted puzzle</source>
        <translation>Yapışdırılmış tapmaca</translation>
    </message>
    <message>
        <source>That is not a puzzle. Nothing has changed.</source>
        <translation>Bu, tapmaca deyil. Heç nə dəyişmədi.</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Çağırış</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Pager</name>
    <message>
        <source>Previous</source>
        <translation>Əvvəlki</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Növbəti</translation>
    </message>
    <message>
        <source>Type a number and press Enter to go there</source>
        <translation>Keçmək üçün nömrəni yazıb Enter basın</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>The list is numbered from 1 to %1.</source>
        <translation>Siyahı 1–%1 aralığında nömrələnib.</translation>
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
        <translation>Qələm</translation>
    </message>
    <message>
        <source>Drag to draw, and click to change one cell. The right button erases.</source>
        <translation>Çəkmək üçün sürükləyin, bir xananı dəyişmək üçün klikləyin. Sağ düymə pozur.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Pozan</translation>
    </message>
    <message>
        <source>Click or drag to make cells white.</source>
        <translation>Xanaları ağartmaq üçün klikləyin və ya sürükləyin.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Xətt</translation>
    </message>
    <message>
        <source>Drag out a line. The right button draws it in white.</source>
        <translation>Sürükləyərək xətt çəkin. Sağ düymə onu ağ rənglə çəkir.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Düzbucaqlı</translation>
    </message>
    <message>
        <source>Drag out a rectangle. The right button draws it in white.</source>
        <translation>Sürükləyərək düzbucaqlı çəkin. Sağ düymə onu ağ rənglə çəkir.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellips</translation>
    </message>
    <message>
        <source>Drag out an ellipse. The right button draws it in white.</source>
        <translation>Sürükləyərək ellips çəkin. Sağ düymə onu ağ rənglə çəkir.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Doldurma</translation>
    </message>
    <message>
        <source>Click an area to give it the other colour.</source>
        <translation>Sahəni digər rəngə boyamaq üçün ona klikləyin.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Kvadrat</translation>
    </message>
    <message>
        <source>Drag out a square to invert it.</source>
        <translation>Rəngini dəyişmək istədiyiniz kvadratı çəkin.</translation>
    </message>
    <message>
        <source>Shift</source>
        <extracomment>A verb: to move the whole picture.</extracomment>
        <translation>Sürüşdürmə</translation>
    </message>
    <message>
        <source>Drag the picture. What leaves one edge comes back at the other.</source>
        <translation>Şəkli sürükləyin. Bir kənardan çıxan hissə o biri kənardan qayıdır.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PanelsModel</name>
    <message>
        <source>%1.  %2×%2, clash</source>
        <translation>%1.  %2×%2, toqquşma</translation>
    </message>
    <message>
        <source>%1.  %2×%2, partial</source>
        <translation>%1.  %2×%2, natamam</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PlayTools</name>
    <message>
        <source>New puzzle…</source>
        <translation>Yeni tapmaca…</translation>
    </message>
    <message>
        <source>Choose a size and level (%1)</source>
        <translation>Ölçü və səviyyə seç (%1)</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Yenidən başla</translation>
    </message>
    <message>
        <source>Take back every step and mark</source>
        <translation>Bütün addımları və qeydləri geri al</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Karandaş</translation>
    </message>
    <message>
        <source>Make notes, as the right button does (M)</source>
        <translation>Sağ düymə kimi qeydlər et (M)</translation>
    </message>
    <message>
        <source>Ring</source>
        <extracomment>A verb: to draw a ring round a square.</extracomment>
        <translation>Dairə</translation>
    </message>
    <message>
        <source>Ring squares, to see which seats they share (R)</source>
        <translation>Xanaları dairəyə al və hansı icazəli xanalardan birlikdə göründüklərinə bax (R)</translation>
    </message>
    <message>
        <source>Suppose</source>
        <translation>Fərz et</translation>
    </message>
    <message>
        <source>Try some steps, and then keep them or not (S)</source>
        <translation>Bir neçə addımı sına, sonra saxla və ya geri götür (S)</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Geri götür</translation>
    </message>
    <message>
        <source>Take back all that is supposed (S)</source>
        <translation>Fərz edilən hər şeyi geri götür (S)</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Qalsın</translation>
    </message>
    <message>
        <source>Keep all that is supposed (K)</source>
        <translation>Fərz edilən hər şey qalsın (K)</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PlaybackBar</name>
    <message>
        <source>First step</source>
        <translation>İlk addım</translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation>İlk addım (Home)</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Bir addım geri</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>Bir addım geri (sol ox)</translation>
    </message>
    <message>
        <source>Play steps</source>
        <translation>Addımları göstər</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Başlat və ya fasilə ver (Boşluq)</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Bir addım irəli</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>Bir addım irəli (sağ ox)</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Son addım</translation>
    </message>
    <message>
        <source>Last step (End)</source>
        <translation>Son addım (End)</translation>
    </message>
    <message>
        <source>Position in the answer</source>
        <translation>Həlldəki yer</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Sürət</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Fasilə</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Printing</name>
    <message numerus="yes">
        <source>the range has none of the %n page(s)</source>
        <translation>
            <numerusform>aralığa %n səhifənin heç biri düşmür</numerusform>
            <numerusform>aralığa %n səhifənin heç biri düşmür</numerusform>
        </translation>
    </message>
    <message>
        <source>the job was refused: %1</source>
        <translation>tapşırıq rədd edildi: %1</translation>
    </message>
    <message>
        <source>the printer did not take the job</source>
        <translation>printer tapşırığı qəbul etmədi</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ProofPage</name>
    <message>
        <source>Why not fewer?</source>
        <translation>Niyə daha az olmur?</translation>
    </message>
    <message>
        <source>Why is it impossible?</source>
        <translation>Niyə mümkün deyil?</translation>
    </message>
    <message numerus="yes">
        <source>%2 shows in %1 case(s) that no answer has fewer than %3.</source>
        <translation>
            <numerusform>%2 faylı %1 hala baxaraq göstərir ki, minimum %3 ədədindən kiçik deyil.</numerusform>
            <numerusform>%2 faylı %1 hala baxaraq göstərir ki, minimum %3 ədədindən kiçik deyil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 shows in %1 case(s) that there is no answer.</source>
        <translation>
            <numerusform>%2 faylı %1 hala baxaraq göstərir ki, həll yoxdur.</numerusform>
            <numerusform>%2 faylı %1 hala baxaraq göstərir ki, həll yoxdur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The proof holds</source>
        <translation>İsbat doğrudur</translation>
    </message>
    <message>
        <source>The proof does not hold</source>
        <translation>İsbat doğru deyil</translation>
    </message>
    <message>
        <source>The proof cannot be read</source>
        <translation>İsbatı oxumaq mümkün deyil</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Yoxlanılmayıb</translation>
    </message>
    <message>
        <source>Stopped before the end of the proof.</source>
        <translation>İsbatın sonuna çatmamış dayandırıldı.</translation>
    </message>
    <message>
        <source>A proof that you can check, case by case</source>
        <translation>Hər halını özünüz yoxlaya biləcəyiniz isbat</translation>
    </message>
    <message>
        <source>Save Proof…</source>
        <translation>İsbatı saxla…</translation>
    </message>
    <message>
        <source>Write a file that gridwright-cli verify can check</source>
        <translation>gridwright-cli verify ilə yoxlana bilən fayl yaz</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Yenə sına</translation>
    </message>
    <message numerus="yes">
        <source>Working the proof out: %1 case(s) so far…</source>
        <translation>
            <numerusform>İsbat qurulur: hələlik %1 hal…</numerusform>
            <numerusform>İsbat qurulur: hələlik %1 hal…</numerusform>
        </translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Yoxlanılır…</translation>
    </message>
    <message>
        <source>Esc stops.</source>
        <translation>Esc dayandırır.</translation>
    </message>
    <message>
        <source>Working the proof out…</source>
        <translation>İsbat qurulur…</translation>
    </message>
    <message>
        <source>It is too long to browse.</source>
        <translation>O, baxmaq üçün çox uzundur.</translation>
    </message>
    <message numerus="yes">
        <source>This proof is too long to browse: it has at least %1 case(s). Save Proof writes it for a program to check. On a large board that can take hours and many gigabytes, and you can stop it.</source>
        <translation>
            <numerusform>Bu isbat baxmaq üçün çox uzundur: ən azı %1 halı var. “İsbatı saxla” onu proqramın yoxlaması üçün yazır. Böyük lövhədə bu, saatlarla vaxt və çoxlu giqabayt apara bilər; istəsəniz, dayandıra bilərsiniz.</numerusform>
            <numerusform>Bu isbat baxmaq üçün çox uzundur: ən azı %1 halı var. “İsbatı saxla” onu proqramın yoxlaması üçün yazır. Böyük lövhədə bu, saatlarla vaxt və çoxlu giqabayt apara bilər; istəsəniz, dayandıra bilərsiniz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped before the proof was made.</source>
        <translation>İsbat qurulmamış dayandırıldı.</translation>
    </message>
    <message>
        <source>There is no proof: the result is wrong, which is a bug.</source>
        <translation>İsbat yoxdur: nəticə yanlışdır, bu isə proqramın xətasıdır.</translation>
    </message>
    <message>
        <source>Its steps are not those that Gridwright takes. The ones below are Gridwright&apos;s, for the same claim.</source>
        <translation>Onun addımları Gridwright proqramının seçdiklərindən fərqlidir. Aşağıda eyni iddia üçün proqramın öz addımları verilib.</translation>
    </message>
    <message>
        <source>Save Proof</source>
        <translation>İsbatı saxla</translation>
    </message>
    <message>
        <source>Gridwright proof</source>
        <translation>Gridwright isbatı</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 kimi saxlanıldı.</translation>
    </message>
    <message>
        <source>Stopped before the proof was finished, so no file was written.</source>
        <translation>İsbat bitməmiş dayandırıldı, ona görə fayl yazılmadı.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ProofScene</name>
    <message>
        <source>ruled out</source>
        <translation>istisna edilib</translation>
    </message>
    <message>
        <source>number %1 at top left</source>
        <translation>yuxarı solda %1 ədədi</translation>
    </message>
    <message>
        <source>number %1 at top right</source>
        <translation>yuxarı sağda %1 ədədi</translation>
    </message>
    <message>
        <source>number %1 at bottom left</source>
        <translation>aşağı solda %1 ədədi</translation>
    </message>
    <message>
        <source>number %1 at bottom right</source>
        <translation>aşağı sağda %1 ədədi</translation>
    </message>
    <message>
        <source>number %1</source>
        <translation>%1 ədədi</translation>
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
        <translation>Dərsin açılması</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Yenidən başla</translation>
    </message>
    <message>
        <source>Back to the Puzzle</source>
        <translation>Tapmacaya qayıdış</translation>
    </message>
    <message>
        <source>Open Picture</source>
        <translation>Şəklin açılması</translation>
    </message>
    <message>
        <source>Back to your puzzle</source>
        <translation>Tapmacaya qayıt</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Növbəti dərs</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Növbəti tapmaca</translation>
    </message>
    <message>
        <source>Next picture</source>
        <translation>Növbəti şəkil</translation>
    </message>
    <message>
        <source>Daily %1</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Gündəlik: %1</translation>
    </message>
    <message>
        <source>There was nothing to play. In Edit, Undo (%1) brings your board back.</source>
        <translation>Oynanacaq bir şey yox idi. Redaktə rejimində “Geri al” (%1) lövhənizi qaytarır.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PuzzleTab</name>
    <message>
        <source>Try the next level</source>
        <translation>Növbəti səviyyəni sına</translation>
    </message>
    <message>
        <source>A new puzzle of this size, one level harder</source>
        <translation>Bu ölçüdə, bir səviyyə çətin yeni tapmaca</translation>
    </message>
    <message>
        <source>Copy your result</source>
        <translation>Nəticəni kopyala</translation>
    </message>
    <message>
        <source>One line to share</source>
        <translation>Paylaşmaq üçün bir sətir</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopyalandı: %1</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Oynamağı öyrən</translation>
    </message>
    <message>
        <source>A few tiny guided puzzles</source>
        <translation>İzahlı bir neçə kiçik tapmaca</translation>
    </message>
    <message>
        <source>Learn the hard rule</source>
        <translation>Çətin qaydanı öyrən</translation>
    </message>
    <message>
        <source>One tiny guided puzzle</source>
        <translation>İzahlı bir kiçik tapmaca</translation>
    </message>
    <message>
        <source>Show the solution…</source>
        <translation>Həlli göstər…</translation>
    </message>
    <message>
        <source>Play the whole chain of reasons (%1)</source>
        <translation>Bütün mühakimə zəncirini göstər (%1)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Redaktə</translation>
    </message>
    <message>
        <source>Set the puzzle (%1)</source>
        <translation>Tapmacanı qur (%1)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Solve it yourself (%1)</source>
        <translation>Özün həll et (%1)</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Fasilə</translation>
    </message>
    <message>
        <source>Go back (Esc) to change the board.</source>
        <translation>Lövhəni dəyişmək üçün geri qayıdın (Esc).</translation>
    </message>
    <message>
        <source>The puzzle has changed. Undo (%1) brings its answer back.</source>
        <translation>Tapmaca dəyişdi. “Geri al” (%1) onun həllini qaytarır.</translation>
    </message>
    <message>
        <source>Mark</source>
        <extracomment>This and the next name what Undo takes back.</extracomment>
        <translation>Qeyd</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Addım</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Həll göstərilsin?</translation>
    </message>
    <message>
        <source>It gives the whole puzzle away, and a win then does not count. A hint gives only the next step.</source>
        <translation>O, bütün tapmacanın sirrini açır və bundan sonra qələbə sayılmır. İpucu isə yalnız növbəti addımı verir.</translation>
    </message>
    <message>
        <source>Show It</source>
        <translation>Göstər</translation>
    </message>
    <message>
        <source>What you do now is only supposed. Follow it, then keep it or take it back.</source>
        <translation>İndi etdikləriniz yalnız fərziyyədir. Nə alındığına baxın, sonra saxlayın və ya geri götürün.</translation>
    </message>
    <message>
        <source>Play it now</source>
        <translation>İndi göstər</translation>
    </message>
    <message>
        <source>Otherwise it plays when this one ends</source>
        <translation>Əks halda bu bitəndə göstəriləcək</translation>
    </message>
    <message>
        <source>Library…</source>
        <translation>Kitabxana…</translation>
    </message>
    <message>
        <source>Dailies, pictures, lessons and your own puzzles</source>
        <translation>Gündəliklər, şəkillər, dərslər və öz tapmacalarınız</translation>
    </message>
    <message>
        <source>Make a puzzle of it</source>
        <translation>Bundan tapmaca qur</translation>
    </message>
    <message>
        <source>Grade it, make it fair and send it</source>
        <translation>Qiymətləndirin, ədalətli edin və göndərin</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::PuzzleTabs</name>
    <message>
        <source>Puzzles</source>
        <translation>Tapmacalar</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensInfo</name>
    <message>
        <source>A crossed square holds no queen, and must still be covered.</source>
        <translation>× ilə işarələnmiş xanada vəzir dura bilməz, amma həmin xana da örtülməlidir.</translation>
    </message>
    <message>
        <source>A queen that is given stays, and counts.</source>
        <translation>Verilmiş vəzir yerində qalır və sayılır.</translation>
    </message>
    <message>
        <source>No queen may attack another.</source>
        <translation>Vəzirlər bir-birini vurmamalıdır.</translation>
    </message>
    <message numerus="yes">
        <source>Par is %n queen(s).</source>
        <translation>
            <numerusform>Minimum %n vəzirdir.</numerusform>
            <numerusform>Minimum %n vəzirdir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can be done with %n queen(s), and perhaps with fewer.</source>
        <translation>
            <numerusform>Bunu %n vəzirlə, bəlkə də daha azı ilə etmək olar.</numerusform>
            <numerusform>Bunu %n vəzirlə, bəlkə də daha azı ilə etmək olar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), at %1.</source>
        <translation>
            <numerusform>%n vəzir: %1.</numerusform>
            <numerusform>%n vəzir: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A queen covers her row, column and diagonals. Cover every square with the fewest queens.</source>
        <translation>Vəzir öz sətrini, sütununu və diaqonallarını örtür. Bütün xanaları ən az vəzirlə örtün.</translation>
    </message>
    <message>
        <source>&lt;p&gt;Find the least number of queens that occupy or attack every square. A square is written row:column, counted from 0.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Edit.&lt;/b&gt; Click to pin a queen that every placement must contain. Right-click, or use the Forbid tool, to keep queens off a square; it must still be covered. Point at a queen to see the squares that only it covers.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play.&lt;/b&gt; Click to place or remove your own queens, and drag to move one. Where seats are drawn, queens may stand only on those. A dot marks each square that is still uncovered: point at one to see the seats that see it. Right-click or drag to cross out squares in pencil. With Ring, click uncovered squares to see which seats they share.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Hər xananı tutmaq və ya vurmaq üçün lazım olan ən az vəzir sayını tapın. Xana sətir:sütun kimi yazılır, nömrələmə sıfırdan başlayır.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Redaktə.&lt;/b&gt; Hər düzülüşdə mütləq olacaq vəziri bərkitmək üçün klikləyin. Xananı vəzirlərə qadağan etmək üçün sağ düymə ilə klikləyin və ya “Qadağan et” alətindən istifadə edin; o xana yenə də örtülməlidir. Göstəricini vəzirin üstünə aparsanız, yalnız onun örtdüyü xanaları görərsiniz.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Oyun.&lt;/b&gt; Öz vəzirlərinizi qoymaq və götürmək üçün klikləyin, yerini dəyişmək üçün sürükləyin. Lövhədə icazəli xanalar göstərilibsə, vəzirlər yalnız onlarda dura bilər. Hələ örtülməmiş hər xanada nöqtə var: onun hansı icazəli xanalardan göründüyünə baxmaq üçün göstəricini üstünə aparın. Xanaları × ilə işarələmək üçün sağ düymə ilə klikləyin və ya sürükləyin. “Dairə” aləti ilə örtülməmiş xanalara klikləsəniz, onların hansı icazəli xanalardan birlikdə göründüyünü bilərsiniz.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>The chessboard</source>
        <translation>Şahmat taxtası</translation>
    </message>
    <message>
        <source>11×11, a tight fit</source>
        <translation>11×11, güclə çatır</translation>
    </message>
    <message>
        <source>8×11, to compare with 9×11</source>
        <translation>8×11, 9×11 ilə müqayisə üçün</translation>
    </message>
    <message>
        <source>13×13</source>
        <translation>13×13</translation>
    </message>
    <message>
        <source>14×25, to compare with 14×24</source>
        <translation>14×25, 14×24 ilə müqayisə üçün</translation>
    </message>
    <message>
        <source>7×18, a very long list</source>
        <translation>7×18, çox uzun siyahı</translation>
    </message>
    <message>
        <source>The rounded tiles are seats, and queens may stand only on those.</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>Yumru künclü lövhəciklər icazəli xanalardır, vəzirlər yalnız onlarda dura bilər.</translation>
    </message>
    <message>
        <source>A fair puzzle has one solution, and needs no guess. To make it so, some squares are forbidden and some queens pinned. Pins that cover the board become its solution.</source>
        <translation>Ədalətli tapmacanın bir həlli var və təxmin tələb etmir. Bunun üçün bəzi xanalar qadağan edilir, bəzi vəzirlər bərkidilir. Lövhəni örtən bərkidilmiş vəzirlər onun həlli olur.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensScene</name>
    <message>
        <source>No seat that is left sees this square.</source>
        <translation>Bu xana qalan icazəli xanaların heç birindən görünmür.</translation>
    </message>
    <message numerus="yes">
        <source>This square is seen from the %n bracketed seat(s).</source>
        <translation>
            <numerusform>Bu xana çərçivəyə alınmış %n icazəli xanadan görünür.</numerusform>
            <numerusform>Bu xana çərçivəyə alınmış %n icazəli xanadan görünür.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other queens cover everything that this one does.</source>
        <translation>Bu vəzirin örtdüyü hər şeyi başqa vəzirlər də örtür.</translation>
    </message>
    <message numerus="yes">
        <source>Only this queen covers the %n bracketed square(s).</source>
        <translation>
            <numerusform>Çərçivəyə alınmış %n xananı yalnız bu vəzir örtür.</numerusform>
            <numerusform>Çərçivəyə alınmış %n xananı yalnız bu vəzir örtür.</numerusform>
        </translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>bərkidilib</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>qadağandır</translation>
    </message>
    <message>
        <source>seat</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>icazəli xana</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>× ilə işarələnib</translation>
    </message>
    <message numerus="yes">
        <source>queen, the only cover of %n square(s)</source>
        <translation>
            <numerusform>vəzir, %n xananı yalnız o örtür</numerusform>
            <numerusform>vəzir, %n xananı yalnız o örtür</numerusform>
        </translation>
    </message>
    <message>
        <source>covered</source>
        <translation>örtülüb</translation>
    </message>
    <message>
        <source>uncovered</source>
        <translation>örtülməyib</translation>
    </message>
    <message numerus="yes">
        <source>seen from %n seat(s)</source>
        <translation>
            <numerusform>%n icazəli xanadan görünür</numerusform>
            <numerusform>%n icazəli xanadan görünür</numerusform>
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
        <translation>Örtülməmiş xanalara nöqtə qoy</translation>
    </message>
    <message>
        <source>Show the Seats That See a Square</source>
        <extracomment>A seat is a square on which a queen may stand.</extracomment>
        <translation>Xananın göründüyü yerləri göstər</translation>
    </message>
    <message>
        <source>Try it with fewer</source>
        <translation>Daha az vəzirlə sına</translation>
    </message>
    <message>
        <source>See how close fewer queens can come</source>
        <translation>Daha az vəzirlə neçə xananın örtülə bildiyinə bax</translation>
    </message>
    <message>
        <source>A table of boards</source>
        <translation>Lövhələr cədvəli</translation>
    </message>
    <message>
        <source>The least numbers for many sizes at once</source>
        <translation>Bir çox ölçü üçün minimumlar bir yerdə</translation>
    </message>
    <message>
        <source>Open Board</source>
        <translation>Lövhənin açılması</translation>
    </message>
    <message>
        <source>A Ta&amp;ble of Queen Boards</source>
        <translation>&amp;Vəzir lövhələri cədvəli</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>simmetrik</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Düzülüşlər</translation>
    </message>
    <message>
        <source>Only the symmetric placements are listed.</source>
        <translation>Siyahıda yalnız simmetrik düzülüşlər var.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Sətirlər</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Bərkit</translation>
    </message>
    <message>
        <source>Click a square that must hold a queen</source>
        <translation>Vəzirin mütləq duracağı xanaya klikləyin</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Qadağan et</translation>
    </message>
    <message>
        <source>Click a square that must stay empty</source>
        <translation>Boş qalmalı olan xanaya klikləyin</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Təmizlə</translation>
    </message>
    <message>
        <source>Remove every pin and cross</source>
        <translation>Bütün bərkidilmiş vəzirləri və × işarələrini götür</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Seçimlər</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Qalereya</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Siyahı</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Tezlik xəritəsi</translation>
    </message>
    <message>
        <source>Show how often each square is used</source>
        <translation>Hər xananın nə qədər tez-tez işləndiyini göstər</translation>
    </message>
    <message>
        <source>Placement number</source>
        <translation>Düzülüşün nömrəsi</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ardıcıl göstər</translation>
    </message>
    <message>
        <source>At the end of a placement, play the next one</source>
        <translation>Düzülüş bitəndə növbətisini göstər</translation>
    </message>
    <message>
        <source>One of each symmetry class</source>
        <translation>Hər simmetriya sinfindən biri</translation>
    </message>
    <message>
        <source>Leave out rotations and mirrors of a listed placement</source>
        <translation>Siyahıdakı düzülüşün dönmə və simmetriya ilə alınan obrazlarını göstərmə</translation>
    </message>
    <message>
        <source>Non-attacking queens</source>
        <translation>Bir-birini vurmayan vəzirlər</translation>
    </message>
    <message>
        <source>No queen may attack another</source>
        <translation>Vəzirlər bir-birini vurmamalıdır</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Ölçünün dəyişməsi</translation>
    </message>
    <message>
        <source>No queen may stand on %1.</source>
        <translation>%1 xanasında vəzir dura bilməz.</translation>
    </message>
    <message>
        <source>The puzzle fixes the queen at %1.</source>
        <translation>%1 xanasındakı vəzir tapmacanın şərtində verilib.</translation>
    </message>
    <message>
        <source>There is a queen at %1.</source>
        <translation>%1 xanasında vəzir var.</translation>
    </message>
    <message>
        <source>Click uncovered squares to ring them.</source>
        <translation>Dairəyə almaq üçün örtülməmiş xanalara klikləyin.</translation>
    </message>
    <message>
        <source>Click or drag to cross out squares.</source>
        <translation>Xanaları × ilə işarələmək üçün klikləyin və ya sürükləyin.</translation>
    </message>
    <message>
        <source>Click to place a queen. Right-click or drag to cross out squares.</source>
        <translation>Vəzir qoymaq üçün klikləyin. Xanaları × ilə işarələmək üçün sağ düymə ilə klikləyin və ya sürükləyin.</translation>
    </message>
    <message>
        <source>Press Solve, or first click to pin a queen and right-click to forbid a square.</source>
        <translation>“Həll et” düyməsini basın və ya əvvəlcə kliklə vəzir bərkidin, sağ kliklə xananı qadağan edin.</translation>
    </message>
    <message>
        <source>Click or drag to forbid squares. They must still be covered.</source>
        <translation>Xanaları qadağan etmək üçün klikləyin və ya sürükləyin. Onlar yenə də örtülməlidir.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::QueensTimeline</name>
    <message numerus="yes">
        <source>An empty board: %Ln square(s) uncovered</source>
        <translation>
            <numerusform>Boş lövhə: %Ln xana örtülməyib</numerusform>
            <numerusform>Boş lövhə: %Ln xana örtülməyib</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queen %1 of %2, at %3, covers %4 more: %Ln square(s) uncovered</source>
        <translation>
            <numerusform>Vəzir %1/%2, %3 xanasında, daha %4 xananı örtür: %Ln xana örtülməyib</numerusform>
            <numerusform>Vəzir %1/%2, %3 xanasında, daha %4 xananı örtür: %Ln xana örtülməyib</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ReasonsTimeline</name>
    <message>
        <source>The puzzle as it is given.</source>
        <translation>Tapmaca verildiyi kimi.</translation>
    </message>
    <message>
        <source>Step %1 of %2. %3</source>
        <translation>Addım %1/%2. %3</translation>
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
            <numerusform>Dairəyə alınmış %n xanadan heç bir ikisini eyni vəzir örtə bilməz, ona görə hər birinə ayrıca vəzir lazımdır.</numerusform>
            <numerusform>Dairəyə alınmış %n xanadan heç bir ikisini eyni vəzir örtə bilməz, ona görə hər birinə ayrıca vəzir lazımdır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ringed squares share the %n seat(s) with a thick outline.</source>
        <translation>
            <numerusform>Qalın haşiyəli %n icazəli xanadan vəzir dairəyə alınmış xanaların ən azı ikisini görür.</numerusform>
            <numerusform>Qalın haşiyəli %n icazəli xanadan vəzir dairəyə alınmış xanaların ən azı ikisini görür.</numerusform>
        </translation>
    </message>
    <message>
        <source>ringed</source>
        <translation>dairəyə alınıb</translation>
    </message>
    <message numerus="yes">
        <source>sees %n ringed square(s)</source>
        <translation>
            <numerusform>dairəyə alınmış %n xananı görür</numerusform>
            <numerusform>dairəyə alınmış %n xananı görür</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Saver</name>
    <message>
        <source>%1 has changed on disk since it was opened here.</source>
        <translation>%1 burada açılandan sonra diskdə dəyişib.</translation>
    </message>
    <message>
        <source>Saving over it would lose those changes.</source>
        <translation>Üstündən saxlasanız, həmin dəyişikliklər itəcək.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Fərqli saxla…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Üstündən yaz</translation>
    </message>
    <message>
        <source>Save the Puzzle</source>
        <translation>Tapmacanı saxla</translation>
    </message>
    <message>
        <source>Gridwright puzzle, with its answer</source>
        <translation>Gridwright tapmacası, həlli ilə</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>Yarış mətni</translation>
    </message>
    <message>
        <source>Contest text cannot hold these, which a .gridwright file keeps:</source>
        <translation>Yarış mətni .gridwright faylının saxladığı bu məlumatları saxlaya bilmir:</translation>
    </message>
    <message>
        <source>Save as Text Anyway</source>
        <translation>Yenə də mətn kimi saxla</translation>
    </message>
    <message>
        <source>The puzzle was not saved. Any earlier file is as it was.</source>
        <translation>Tapmaca saxlanmadı. Əvvəlki fayl varsa, olduğu kimi qalıb.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 saxlanıldı</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Dəyişikliklər %1 faylında saxlansın?</translation>
    </message>
    <message>
        <source>The %1 tab has work that is not in the file.</source>
        <translation>%1 bölməsində faylda olmayan iş var.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Saxla</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Saxlama</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Dəyişikliklərin ləğvi</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Session</name>
    <message>
        <source>Your latest work could not be kept.</source>
        <translation>Son işinizi saxlamaq mümkün olmadı.</translation>
    </message>
    <message>
        <source>Closing now loses it. Save puts a puzzle in a file.</source>
        <translation>İndi bağlasanız, o itəcək. “Saxla” tapmacanı fayla yazır.</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Yenə də bağla</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::ShelfFile</name>
    <message>
        <source>The file is damaged.</source>
        <translation>Fayl zədələnib.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Fayl yalnız oxumaq üçündür.</translation>
    </message>
    <message>
        <source>Another program has locked the file.</source>
        <translation>Faylı başqa proqram kilidləyib.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Disk doludur.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Faylı açmaq mümkün deyil.</translation>
    </message>
    <message>
        <source>SQLite gave the error number %1.</source>
        <translation>SQLite %1 nömrəli xəta verdi.</translation>
    </message>
    <message>
        <source>A newer Gridwright wrote the file.</source>
        <translation>Faylı daha yeni Gridwright yazıb.</translation>
    </message>
    <message>
        <source>The disk could not be read or written.</source>
        <translation>Diski oxumaq və ya ona yazmaq mümkün olmadı.</translation>
    </message>
    <message>
        <source>Qt&apos;s driver for SQLite is not installed.</source>
        <translation>Qt-nin SQLite drayveri quraşdırılmayıb.</translation>
    </message>
    <message>
        <source>The file cannot be replaced.</source>
        <translation>Faylı əvəz etmək mümkün deyil.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::SidePage</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Geri (Esc)</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>addimlar</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Mətn</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::SolutionPage</name>
    <message>
        <source>The solution</source>
        <translation>Həll</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Mühakimələr</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünürəm…</translation>
    </message>
    <message numerus="yes">
        <source>%n reason(s), and no guess. Your own steps are kept.</source>
        <translation>
            <numerusform>%n mühakimə, heç bir təxmin yoxdur. Öz addımlarınız saxlanılır.</numerusform>
            <numerusform>%n mühakimə, heç bir təxmin yoxdur. Öz addımlarınız saxlanılır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s), not all from rules. Your own steps are kept.</source>
        <translation>
            <numerusform>%n addım, hamısı qaydalardan çıxmır. Öz addımlarınız saxlanılır.</numerusform>
            <numerusform>%n addım, hamısı qaydalardan çıxmır. Öz addımlarınız saxlanılır.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ui::StepSheet</name>
    <message numerus="yes">
        <source>%Ln board(s) of this size are too many for one picture. Choose PDF, which has pages, or an animation.</source>
        <translation>
            <numerusform>Bu ölçüdə %Ln lövhə bir şəkil üçün çoxdur. Səhifələri olan PDF və ya animasiya seçin.</numerusform>
            <numerusform>Bu ölçüdə %Ln lövhə bir şəkil üçün çoxdur. Səhifələri olan PDF və ya animasiya seçin.</numerusform>
        </translation>
    </message>
    <message>
        <source>No steps are on the screen. Close this, and press Solve (%1).</source>
        <translation>Ekranda addım yoxdur. Bu pəncərəni bağlayın və “Həll et” düyməsini basın (%1).</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Cədvəl boşdur.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Store</name>
    <message>
        <source>The disk could not be read or written.</source>
        <translation>Diski oxumaq və ya ona yazmaq mümkün olmadı.</translation>
    </message>
    <message>
        <source>The file cannot be replaced.</source>
        <translation>Faylı əvəz etmək mümkün deyil.</translation>
    </message>
    <message>
        <source>The file that keeps your puzzles was damaged or read-only. It is set aside as %1, and a new one has all that could be read.</source>
        <translation>Tapmacalarınızı saxlayan fayl zədələnmişdi və ya yalnız oxumaq üçün idi. O, %1 adı ilə kənara qoyuldu, oxuna bilən hər şey isə yeni fayldadır.</translation>
    </message>
    <message>
        <source>There was not enough memory to finish that.</source>
        <translation>Bunu başa çatdırmaq üçün yaddaş çatmadı.</translation>
    </message>
    <message>
        <source>Your puzzles cannot be kept in %1. %2 Gridwright keeps trying, and Save puts a puzzle in a file.</source>
        <extracomment>%2 is a whole sentence with the cause.</extracomment>
        <translation>Tapmacalarınızı %1 faylında saxlamaq mümkün deyil. %2 Gridwright cəhd etməyə davam edir, “Saxla” isə tapmacanı ayrıca fayla yazır.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::SymmetryRow</name>
    <message>
        <source>Only symmetric</source>
        <translation>Yalnız simmetrik</translation>
    </message>
    <message>
        <source>List only those that a turn or a mirror leaves as they are</source>
        <translation>Yalnız dönmə və ya ox simmetriyası zamanı dəyişməyənləri göstər</translation>
    </message>
    <message>
        <source>Symmetric: %1 of the first %2.</source>
        <translation>Simmetrik: %1 (ilk %2 arasında).</translation>
    </message>
    <message>
        <source>Symmetric: %1 of %2.</source>
        <translation>Simmetrik: %1/%2.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TablePage</name>
    <message>
        <source>A table of boards</source>
        <translation>Lövhələr cədvəli</translation>
    </message>
    <message>
        <source>A range, a question mark or a blank is not yet proved.</source>
        <translation>Aralıq, sual işarəsi və ya boş xana nəticənin hələ isbat edilmədiyini bildirir.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>cedvel</translation>
    </message>
    <message>
        <source>Table with tabs</source>
        <translation>Tabulyasiyalı cədvəl</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV cədvəli</translation>
    </message>
    <message>
        <source>LaTeX table</source>
        <translation>LaTeX cədvəli</translation>
    </message>
    <message>
        <source>Boards, rows by columns</source>
        <translation>Sətir və sütunlar üzrə lövhələr</translation>
    </message>
    <message>
        <source>Each cell is a board of that many rows and columns. Click one to open it.</source>
        <translation>Hər xana uyğun sayda sətri və sütunu olan lövhədir. Açmaq üçün klikləyin.</translation>
    </message>
    <message>
        <source>Most rows</source>
        <translation>Ən çox sətir</translation>
    </message>
    <message>
        <source>Most columns</source>
        <translation>Ən çox sütun</translation>
    </message>
    <message>
        <source>Least queens</source>
        <translation>Ən az vəzir</translation>
    </message>
    <message>
        <source>Placements</source>
        <translation>Düzülüşlər</translation>
    </message>
    <message>
        <source>Non-attacking queens</source>
        <translation>Bir-birini vurmayan vəzirlər</translation>
    </message>
    <message>
        <source>No queen may attack another</source>
        <translation>Vəzirlər bir-birini vurmamalıdır</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Copy it for a spreadsheet</source>
        <translation>Elektron cədvəl üçün kopyala</translation>
    </message>
    <message>
        <source>Copied the table</source>
        <translation>Cədvəl kopyalandı</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>Daha çox axtar</translation>
    </message>
    <message>
        <source>Go on with the boards that are not proved</source>
        <translation>Nəticəsi isbat edilməmiş lövhələrlə davam et</translation>
    </message>
    <message>
        <source>Searching %1×%2…</source>
        <translation>%1×%2 lövhəsində axtarılır…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Axtarılır…</translation>
    </message>
    <message>
        <source>Every cell is proved.</source>
        <translation>Bütün nəticələr isbat edilib.</translation>
    </message>
    <message>
        <source>A ring marks a board that needs more queens than a larger one.</source>
        <translation>Özündən böyük lövhədən daha çox vəzir tələb edən lövhə dairəyə alınıb.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TestSetDialog</name>
    <message>
        <source>Stopped. No tests were written.</source>
        <translation>Dayandırıldı. Heç bir test yazılmadı.</translation>
    </message>
    <message numerus="yes">
        <source>The limits allow only %n distinct input(s). No tests were written.</source>
        <translation>
            <numerusform>Məhdudiyyətlər yalnız %n müxtəlif girişə imkan verir. Heç bir test yazılmadı.</numerusform>
            <numerusform>Məhdudiyyətlər yalnız %n müxtəlif girişə imkan verir. Heç bir test yazılmadı.</numerusform>
        </translation>
    </message>
    <message>
        <source>No tests were written.</source>
        <translation>Heç bir test yazılmadı.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n test(s) into %1.</source>
        <translation>
            <numerusform>%1 qovluğuna %n test yazıldı.</numerusform>
            <numerusform>%1 qovluğuna %n test yazıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a %1 Test Set</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Test toplusu yaz: %1</translation>
    </message>
    <message>
        <source>The same seed gives the same tests on any computer</source>
        <translation>Eyni başlanğıc ədəd hər kompüterdə eyni testləri verir</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>&amp;Test sayı</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Ölçülər</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Başlanğıc ədəd</translation>
    </message>
    <message>
        <source>01.in and 01.out</source>
        <translation>01.in və 01.out</translation>
    </message>
    <message>
        <source>For testlib, with a checker</source>
        <translation>testlib üçün, yoxlayıcı ilə</translation>
    </message>
    <message>
        <source>For Kattis, with a checker</source>
        <translation>Kattis üçün, yoxlayıcı ilə</translation>
    </message>
    <message>
        <source>For CMS, with a checker</source>
        <translation>CMS üçün, yoxlayıcı ilə</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Quruluş</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>Q&amp;ovluq</translation>
    </message>
    <message>
        <source>Sizes, seed and judge</source>
        <translation>Ölçülər, başlanğıc ədəd və yoxlama sistemi</translation>
    </message>
    <message>
        <source>Each test is an input and its output. Edge cases come first, and then the rest from easy to hard.</source>
        <translation>Hər test girişdən və onun çıxışından ibarətdir. Əvvəl sərhəd halları, sonra qalanları asandan çətinə doğru gəlir.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Yaz</translation>
    </message>
    <message>
        <source>Smallest side</source>
        <translation>Ən kiçik tərəf</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Ən böyük tərəf</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Seç…</translation>
    </message>
    <message>
        <source>Folder for the Tests</source>
        <translation>Testlər üçün qovluq</translation>
    </message>
    <message>
        <source>Making the tests…</source>
        <translation>Testlər hazırlanır…</translation>
    </message>
    <message>
        <source>%1-tests</source>
        <translation>%1-testler</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsInfo</name>
    <message numerus="yes">
        <source>Place %n turret(s).</source>
        <translation>
            <numerusform>%n qüllə qoyun.</numerusform>
            <numerusform>%n qüllə qoyun.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns by row: %1</source>
        <translation>Sətirlər üzrə sütunlar: %1</translation>
    </message>
    <message>
        <source>A turret fires along its row, column and diagonals. Every row needs one, and no two may see each other.</source>
        <translation>Qüllə öz sətri, sütunu və diaqonalları boyu atəş açır. Hər sətrə bir qüllə lazımdır və heç bir ikisi bir-birini görməməlidir.</translation>
    </message>
    <message>
        <source>&lt;p&gt;An n×n panel holds n turrets, no two on a row, column or diagonal. It is written as the column of each row&apos;s turret, counted from 0, top row first. Solve shows its eight images. A blocked square holds no turret, and does not stop a beam.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Edit.&lt;/b&gt; Click to place or remove a turret, and drag to move one. Right-click, or use the Block tool, to block a square. A row holds one turret. A beam joins two that clash. With rows empty, Solve lists the completions and Fill the rest takes one. Editing an image makes that image the panel.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Play.&lt;/b&gt; The framed turrets are fixed. Fill the other rows. Right-click or drag to cross out squares in pencil.&lt;/p&gt;</source>
        <translation>&lt;p&gt;n×n ölçülü paneldə n qüllə var və heç bir ikisi eyni sətirdə, sütunda və ya diaqonalda deyil. Panel yuxarı sətirdən başlayaraq hər sətirdəki qüllənin sıfırdan sayılan sütunu ilə yazılır. “Həll et” onun səkkiz obrazını göstərir. Bağlı xanada qüllə dura bilməz, amma şüa onun üstündən keçir.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Redaktə.&lt;/b&gt; Qülləni qoymaq və götürmək üçün klikləyin, yerini dəyişmək üçün sürükləyin. Xananı bağlamaq üçün sağ düymə ilə klikləyin və ya “Maneə” alətindən istifadə edin. Sətirdə bir qüllə olur. Bir-birini vuran iki qülləni şüa birləşdirir. Boş sətirlər varsa, “Həll et” tamamlamaları sadalayır, “Tamamla” isə onlardan birini seçir. Obrazı redaktə etdikdə həmin obraz panel olur.&lt;/p&gt;&lt;p&gt;&lt;b&gt;Oyun.&lt;/b&gt; Çərçivədəki qüllələr sabitdir. Qalan sətirləri doldurun. Xanaları × ilə işarələmək üçün sağ düymə ilə klikləyin və ya sürükləyin.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Eight turrets</source>
        <translation>Səkkiz qüllə</translation>
    </message>
    <message>
        <source>Quarter-turn symmetry</source>
        <translation>90° dönmə simmetriyası</translation>
    </message>
    <message>
        <source>Finish the panel</source>
        <translation>Paneli tamamlayın</translation>
    </message>
    <message>
        <source>A contest file</source>
        <translation>Yarış faylı</translation>
    </message>
    <message>
        <source>A hatched square is blocked: it holds no turret, but beams pass over it.</source>
        <translation>Ştrixli xana bağlıdır: orada qüllə dura bilməz, amma şüalar onun üstündən keçir.</translation>
    </message>
    <message>
        <source>A fair puzzle has one solution, and needs no guess. To make it so, some squares are blocked. The turrets of a full panel become its solution.</source>
        <translation>Ədalətli tapmacanın bir həlli var və təxmin tələb etmir. Bunun üçün bəzi xanalar bağlanır. Dolu panelin qüllələri onun həlli olur.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsScene</name>
    <message>
        <source>fixed turret, in a clash</source>
        <translation>sabit qüllə, toqquşmada</translation>
    </message>
    <message>
        <source>fixed turret</source>
        <translation>sabit qüllə</translation>
    </message>
    <message>
        <source>turret, in a clash</source>
        <translation>qüllə, toqquşmada</translation>
    </message>
    <message>
        <source>turret</source>
        <translation>qüllə</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bağlıdır</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>× ilə işarələnib</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>zərbə altındadır</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>boş</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsTab</name>
    <message>
        <source>Shade Attacked Squares</source>
        <translation>Zərbə altındakı xanaları kölgələ</translation>
    </message>
    <message>
        <source>&amp;Combine Turns and Mirrors</source>
        <translation>Dönmə və simmetriyaları &amp;birləşdir</translation>
    </message>
    <message>
        <source>Use the &amp;Image as the Panel</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Obra&amp;zı panel kimi götür</translation>
    </message>
    <message>
        <source>Use Image</source>
        <translation>Obrazın götürülməsi</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ölçü</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Ölçünün dəyişməsi</translation>
    </message>
    <message>
        <source>Turret</source>
        <translation>Qüllə</translation>
    </message>
    <message>
        <source>Click to place or remove a turret</source>
        <translation>Qülləni qoymaq və ya götürmək üçün klikləyin</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Maneə</translation>
    </message>
    <message>
        <source>Click or drag to block squares</source>
        <translation>Xanaları bağlamaq üçün klikləyin və ya sürükləyin</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Təsadüfi</translation>
    </message>
    <message>
        <source>Make a full panel by chance</source>
        <translation>Təsadüfi dolu panel yarat</translation>
    </message>
    <message>
        <source>Random Panel</source>
        <translation>Təsadüfi panel</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Təmizlə</translation>
    </message>
    <message>
        <source>Remove every turret and block</source>
        <translation>Bütün qüllələri və maneələri götür</translation>
    </message>
    <message>
        <source>Add panel</source>
        <translation>Panel artır</translation>
    </message>
    <message>
        <source>Fill the rest</source>
        <translation>Tamamla</translation>
    </message>
    <message>
        <source>Fill the empty rows by chance</source>
        <translation>Boş sətirləri təsadüfi doldur</translation>
    </message>
    <message>
        <source>Fill the Rest</source>
        <translation>Panelin tamamlanması</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panellər</translation>
    </message>
    <message>
        <source>Remove panel</source>
        <translation>Paneli sil</translation>
    </message>
    <message>
        <source>Choose Panel</source>
        <translation>Panel seçimi</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Qalereya</translation>
    </message>
    <message>
        <source>The completions</source>
        <translation>Bütün tamamlamalar</translation>
    </message>
    <message>
        <source>The eight images of one completion</source>
        <translation>Bir tamamlamanın səkkiz obrazı</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Seçimlər</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Tamamlamalar</translation>
    </message>
    <message>
        <source>Combine turns and mirrors</source>
        <translation>Dönmə və simmetriyaları birləşdir</translation>
    </message>
    <message>
        <source>Make one after another, and see which single one they equal</source>
        <translation>Onları ardıcıl edin və eyni nəticəni bir gedişlə necə almaq olduğuna baxın</translation>
    </message>
    <message>
        <source>Completion number</source>
        <translation>Tamamlamanın nömrəsi</translation>
    </message>
    <message>
        <source>The panel cannot be completed.</source>
        <translation>Paneli tamamlamaq olmur.</translation>
    </message>
    <message>
        <source>The panel cannot be completed: the search ruled out every way.</source>
        <translation>Paneli tamamlamaq olmur: axtarış bütün yolları istisna etdi.</translation>
    </message>
    <message>
        <source>Add Panel</source>
        <translation>Panelin əlavə edilməsi</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Panelin silinməsi</translation>
    </message>
    <message>
        <source>Edit Turret</source>
        <translation>Qüllənin redaktəsi</translation>
    </message>
    <message>
        <source>That square is blocked.</source>
        <translation>Bu xana bağlıdır.</translation>
    </message>
    <message>
        <source>Row %1 has a fixed turret.</source>
        <translation>%1 nömrəli sətirdə sabit qüllə var.</translation>
    </message>
    <message>
        <source>That square has a turret.</source>
        <translation>Bu xanada qüllə var.</translation>
    </message>
    <message>
        <source>Click or drag to cross out squares.</source>
        <translation>Xanaları × ilə işarələmək üçün klikləyin və ya sürükləyin.</translation>
    </message>
    <message>
        <source>Click to place a turret. Right-click or drag to cross out squares.</source>
        <translation>Qüllə qoymaq üçün klikləyin. Xanaları × ilə işarələmək üçün sağ düymə ilə klikləyin və ya sürükləyin.</translation>
    </message>
    <message>
        <source>Click or drag to block squares. Beams pass over them.</source>
        <translation>Xanaları bağlamaq üçün klikləyin və ya sürükləyin. Şüalar onların üstündən keçir.</translation>
    </message>
    <message>
        <source>Click to place or remove a turret, and drag to move one. Right-click blocks a square.</source>
        <translation>Qülləni qoymaq və götürmək üçün klikləyin, yerini dəyişmək üçün sürükləyin. Sağ klik xananı bağlayır.</translation>
    </message>
    <message>
        <source>Eight images</source>
        <translation>Səkkiz obraz</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::TurretsTimeline</name>
    <message>
        <source>Image 1 of 8: the panel as given</source>
        <extracomment>An image is the panel after a turn or a mirror, as in geometry.</extracomment>
        <translation>Obraz 1/8: panel verildiyi kimi</translation>
    </message>
    <message>
        <source>Image 2 of 8: turned 90° clockwise</source>
        <translation>Obraz 2/8: saat əqrəbi istiqamətində 90° dönmə</translation>
    </message>
    <message>
        <source>Image 3 of 8: turned 180°</source>
        <translation>Obraz 3/8: 180° dönmə</translation>
    </message>
    <message>
        <source>Image 4 of 8: turned 270° clockwise</source>
        <translation>Obraz 4/8: saat əqrəbi istiqamətində 270° dönmə</translation>
    </message>
    <message>
        <source>Image 5 of 8: vertical mirror, left ↔ right</source>
        <translation>Obraz 5/8: şaquli oxa nəzərən simmetriya, sol ↔ sağ</translation>
    </message>
    <message>
        <source>Image 6 of 8: anti-diagonal mirror, top left ↔ bottom right</source>
        <translation>Obraz 6/8: köməkçi diaqonala nəzərən simmetriya, yuxarı sol ↔ aşağı sağ</translation>
    </message>
    <message>
        <source>Image 7 of 8: horizontal mirror, top ↔ bottom</source>
        <translation>Obraz 7/8: üfüqi oxa nəzərən simmetriya, yuxarı ↔ aşağı</translation>
    </message>
    <message>
        <source>Image 8 of 8: diagonal mirror, top right ↔ bottom left</source>
        <translation>Obraz 8/8: baş diaqonala nəzərən simmetriya, yuxarı sağ ↔ aşağı sol</translation>
    </message>
    <message>
        <source>(the same as image %1)</source>
        <translation>(%1 nömrəli obrazla eynidir)</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::VerdictView</name>
    <message>
        <source>%L1 s</source>
        <translation>%L1 san</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 dəq %2 san</translation>
    </message>
    <message numerus="yes">
        <source>That should take about %n more second(s).</source>
        <translation>
            <numerusform>Bu, təxminən daha %n saniyə çəkəcək.</numerusform>
            <numerusform>Bu, təxminən daha %n saniyə çəkəcək.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That should take about %n more minute(s).</source>
        <translation>
            <numerusform>Bu, təxminən daha %n dəqiqə çəkəcək.</numerusform>
            <numerusform>Bu, təxminən daha %n dəqiqə çəkəcək.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That should take about %n more hour(s).</source>
        <translation>
            <numerusform>Bu, təxminən daha %n saat çəkəcək.</numerusform>
            <numerusform>Bu, təxminən daha %n saat çəkəcək.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That should take about %Ln more day(s).</source>
        <translation>
            <numerusform>Bu, təxminən daha %Ln gün çəkəcək.</numerusform>
            <numerusform>Bu, təxminən daha %Ln gün çəkəcək.</numerusform>
        </translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Gedişat</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Axtarılır…</translation>
    </message>
    <message>
        <source>Searched for %1.</source>
        <extracomment>%1 is a time, as in 2.5 s.</extracomment>
        <translation>Axtarış %1 çəkdi.</translation>
    </message>
    <message>
        <source>Searching for %1. Esc stops.</source>
        <translation>Axtarış gedir: %1. Esc dayandırır.</translation>
    </message>
    <message>
        <source>A better answer is waiting</source>
        <translation>Daha yaxşı həll gözləyir</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::WinReport</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>Dərs %1: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Solved in %1, after seeing the solution.</source>
        <extracomment>%1 is a time, as in 2:05.</extracomment>
        <translation>Həllə baxandan sonra %1 ərzində həll olundu.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %1, with %n hint(s).</source>
        <translation>
            <numerusform>%n ipucu ilə %1 ərzində həll olundu.</numerusform>
            <numerusform>%n ipucu ilə %1 ərzində həll olundu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved in %1, with no hints.</source>
        <translation>İpucusuz %1 ərzində həll olundu.</translation>
    </message>
    <message>
        <source>That beats your best time at this size and level, %1.</source>
        <translation>Bu ölçü və səviyyədə ən yaxşı vaxtınızı (%1) yaxşılaşdırdınız.</translation>
    </message>
    <message>
        <source>Your best time at this size and level is %1.</source>
        <translation>Bu ölçü və səviyyədə ən yaxşı vaxtınız: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Your streak is %n day(s).</source>
        <translation>
            <numerusform>Seriyanız %n gündür.</numerusform>
            <numerusform>Seriyanız %n gündür.</numerusform>
        </translation>
    </message>
    <message>
        <source>You look ready for the next level.</source>
        <translation>Deyəsən, növbəti səviyyəyə hazırsınız.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>%1 %2 ərzində</translation>
    </message>
    <message>
        <source>%1 with hints</source>
        <translation>%1 ipucları ilə</translation>
    </message>
    <message>
        <source>This day is complete: %1.</source>
        <translation>Bu gün tamamlandı: %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Workbench</name>
    <message>
        <source>New Puzzle</source>
        <translation>Yeni tapmaca</translation>
    </message>
    <message>
        <source>The ID %1 was left out, since it does not give this puzzle.</source>
        <translation>%1 ID-si bu tapmacanı vermədiyi üçün nəzərə alınmadı.</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>Nümunənin açılması</translation>
    </message>
</context>
<context>
    <name>gridwright::ui::Worksheet</name>
    <message>
        <source>Name</source>
        <extracomment>The blank for a pupil&apos;s name.</extracomment>
        <translation>Ad və soyad</translation>
    </message>
    <message>
        <source>Answer key. %1</source>
        <translation>Cavablar. %1</translation>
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
            <numerusform>Bu ölçü və səviyyədə yalnız %n müxtəlif tapmaca tapıldı. Daha az say və ya daha böyük ölçü seçin.</numerusform>
            <numerusform>Bu ölçü və səviyyədə yalnız %n müxtəlif tapmaca tapıldı. Daha az say və ya daha böyük ölçü seçin.</numerusform>
        </translation>
    </message>
    <message>
        <source>The open board is not a puzzle that can be played. Change it in Edit, or choose new puzzles.</source>
        <translation>Cari lövhə oynana bilən tapmaca deyil. Onu Redaktə rejimində dəyişin və ya yeni tapmacalar seçin.</translation>
    </message>
    <message>
        <source>No answer was found in time. Close this, and press Solve (%1) in Edit first.</source>
        <translation>Həll ayrılan vaxtda tapılmadı. Bu pəncərəni bağlayın və əvvəlcə Redaktə rejimində “Həll et” düyməsini basın (%1).</translation>
    </message>
    <message>
        <source>The code of this sheet is %1.</source>
        <translation>Bu vərəqin kodu: %1.</translation>
    </message>
    <message>
        <source>A challenge belongs to the %1 tab.</source>
        <extracomment>%1 is the name of a puzzle, such as Flip, and is not inflected.</extracomment>
        <translation>Çağırışlardan biri %1 bölməsinə aiddir.</translation>
    </message>
    <message>
        <source>Paste one challenge or several. The Edit menu copies a puzzle as one.</source>
        <translation>Bir və ya bir neçə çağırış yapışdırın. Düzəliş menyusu tapmacanı çağırış kimi kopyalayır.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Çağırışlar</translation>
    </message>
</context>
</TS>
