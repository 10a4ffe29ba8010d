#include "driver.h"
#include "games/queens/table_wording.h"
#include "ui/export/booklet_files.h"
#include "ui/model/preferences.h"
#include "ui/window/language.h"

#include <QLabel>
#include <QMenuBar>
#include <QTest>

#include <mutex>

namespace gridwright::ui {

/// Installed before the translations, it is asked only for what they lack.
class MissedTexts : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*n*/) const override {
        const std::scoped_lock lock(mutex_);
        if (!QByteArrayView(context).startsWith('Q'))
            texts_ << source;
        return {};
    }

    QStringList take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(texts_, {});
    }

private:
    mutable std::mutex mutex_;
    mutable QStringList texts_;
};

class LanguageTest : public Driver {
    Q_OBJECT

    void reopen() {
        crash();
        usePreferredLocale();
        openWindow();
    }

    void speak(const QLocale& language) {
        preferences::setLanguage(language);
        reopen();
    }

    /// As `menu`, by the whole English texts.
    void menuOf(const std::vector<const char*>& path) const {
        QStringList texts;
        for (const char* source : path)
            texts << Menus::tr(source).remove(u'&');
        menu(texts);
    }

    void keysThenLook(const QString& list) {
        keys(list);
        waitUntilIdle();
        verifyNothingClips();
    }

    void lookAtDialog(const std::vector<const char*>& path) {
        onDialog([this](QWidget& dialog) {
            verifyNothingClips(&dialog);
            const QSize size = dialog.size();
            dialog.close();
            QVERIFY2(size.width() <= 1024 && size.height() <= 640,
                     qPrintable(dialog.windowTitle()));
        });
        menuOf(path);
    }

    static void verifyMnemonicsDiffer(const QList<QAction*>& actions) {
        QSet<QKeySequence> taken;
        for (const QAction* action : actions) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(action->text()));
            taken << key;
            if (action->menu())
                verifyMnemonicsDiffer(action->menu()->actions());
        }
    }

    static void addTranslations() {
        QTest::addColumn<QLocale>("language");
        for (const auto& [locale, name] : allLanguages())
            if (locale.language() != QLocale::English)
                QTest::newRow(qPrintable(locale.name())) << locale;
    }

private slots:
    void init() {
        Driver::init();
        speak(allLanguages().front().locale);
    }

    void theSystemsLanguageIsUsedUnlessAnotherIsChosen() {
        const auto used = [](const std::optional<QLocale>& chosen, const char* system) {
            return localeFor(chosen, QLocale(system)).name();
        };
        QCOMPARE(used({}, "cs_CZ"), "cs_CZ");
        QCOMPARE(used({}, "hr_BA"), "hr_BA");
        QCOMPARE(used({}, "az_AZ"), "az_AZ");
        QCOMPARE(used({}, "en_US"), "en_US");
        QCOMPARE(used({}, "tr_TR"), "en_GB");
        QCOMPARE(used({}, "C"), "en_GB");
        QCOMPARE(used(QLocale("hr_HR"), "cs_CZ"), "hr_HR");
        QCOMPARE(used(QLocale("en_GB"), "cs_CZ"), "en_GB");
        QCOMPARE(used(QLocale("fi_FI"), "en_US"), "en_GB");
    }

    void everySystemGetsTheDigitsOfTheBoard() {
        for (const QLocale& system : QLocale::matchingLocales(
                 QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory))
            QCOMPARE(localeFor({}, system).toString(190), "190");
    }

    void choosingALanguageKeepsTheGame() {
        play("T8E-R1");
        hint();
        press("Do it");
        const AnyState game = bench().document().state();
        menu({"View", "Language", "English"});
        QVERIFY(window().isVisible() && !window().reopens());
        menu({"View", "Language", "Čeština"});
        QVERIFY(!window().isVisible() && window().reopens());
        reopen();
        QVERIFY(bench().document().state() == game);
        QVERIFY(find<QAbstractButton>("Rada"));
        menu({"Zobrazení", "Jazyk (Language)", "Jazyk systému"});
        QVERIFY(window().reopens() && !preferences::language());
    }

    void aWindowThatStaysOpenKeepsItsLanguage() {
        saveAs("cat.gridwright");
        click({0, 0});
        replyWith("Cancel");
        menu({"View", "Language", "Hrvatski"});
        QVERIFY(window().isVisible() && !window().reopens());
        QCOMPARE(preferences::language().value_or(QLocale::c()).language(), QLocale::English);
    }

    void aLanguageThatAnotherWindowChoseCanStillBeChosen() {
        preferences::setLanguage(QLocale("cs_CZ"));
        menu({"View", "Language", "Čeština"});
        QVERIFY(window().reopens());
    }

    void countsTakeTheirPluralForms_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QStringList>("headlines");
        QTest::newRow("en") << "en"
                            << QStringList{"1 empty row", "4 empty rows", "5 empty rows",
                                           "21 empty rows", "22 empty rows"};
        QTest::newRow("az") << "az"
                            << QStringList{"1 boş sətir", "4 boş sətir", "5 boş sətir",
                                           "21 boş sətir", "22 boş sətir"};
        QTest::newRow("cs") << "cs"
                            << QStringList{"1 prázdný řádek", "4 prázdné řádky",
                                           "5 prázdných řádků", "21 prázdných řádků",
                                           "22 prázdných řádků"};
        QTest::newRow("hr") << "hr"
                            << QStringList{"1 prazan redak", "4 prazna retka", "5 praznih redaka",
                                           "21 prazan redak", "22 prazna retka"};
    }

    void countsTakeTheirPluralForms() {
        QFETCH(const QString, language);
        speak(QLocale(language));
        QStringList shown;
        for (const int side : {1, 4, 5, 21, 22}) {
            paste(QString::number(side) + QString(" -").repeated(side));
            shown << headline();
        }
        QTEST(shown, "headlines");
    }

    void anErrorAndItsCauseAreTranslated() {
        speak(QLocale("cs"));
        replyWith("OK");
        window().openFile(formats::pathOf(path("none.txt")));
        QCOMPARE(message(), "Soubor nelze otevřít. Nic se nezměnilo.\n\n" +
                                QDir::toNativeSeparators(path("none.txt")) +
                                ": soubor nelze přečíst: Takový soubor ani složka neexistuje");
    }

    void twoThreadsAreTranslatedAtOnce() {
        speak(QLocale("cs"));
        const auto countEnglish = [] {
            int count = 0;
            for (int round = 0; round < testing::rounds(50'000); ++round)
                count += Menus::tr("Undo") == u"Undo" ? 1 : 0;
            return count;
        };
        std::future other = std::async(std::launch::async, countEnglish);
        const int own = countEnglish();
        QCOMPARE(own + other.get(), 0);
    }

    void everyScreenIsTranslatedAndFits_data() { addTranslations(); }

    void everyScreenIsTranslatedAndFits() {
        QFETCH(const QLocale, language);
        MissedTexts missed;
        QCoreApplication::installTranslator(&missed);
        speak(language);
        missed.take(); // The last window closed in English.
        reopen();
        window().resize(1024, 640);
        verifyMnemonicsDiffer(window().menuBar()->actions());

        for (const char* id : {"F8H-R7", "T12H-R1", "Q10H-R1"}) {
            play(id);
            for (int press = 0; press < 12; ++press)
                keysThenLook("H");
            lesson(0);
            for (const char* key : {"N", "N"})
                keysThenLook(key);
            lesson(3);
            keysThenLook("S");
            keysThenLook("S");
            win();
            verifyNothingClips();
        }
        for (PuzzleTab* each : window().tabs().all()) {
            for (const Example& example : std::span(each->bench().info().examples).first(3)) {
                Driver::example(example.title);
                for (const char* key : {"Ctrl+E", "F5", "W", "Right", "End", "Esc"})
                    keysThenLook(key);
            }
        }
        for (PuzzleTab* each : window().tabs().all()) {
            window().tabs().setCurrentWidget(each);
            menu({Menus::tr("&Puzzle").remove(u'&'), each->commands().front().text.remove(u'&')});
            keysThenLook("Right");
            menuOf({"&Puzzle", "&Make a Puzzle of It"});
            QTRY_VERIFY_WITH_TIMEOUT(!label("grade").isEmpty(), timeout);
            verifyNothingClips();
            keys("Esc");
        }
        press(QCoreApplication::translate("gridwright::ui::QueensTab", "Try it with fewer"));
        keysThenLook("Right");
        keys("Esc, Ctrl+1");
        menuOf({"&File", "&Contest", "Check a C&lass…"});
        keysThenLook("Right");
        keys("Esc");
        keys("Ctrl+G");
        lookAtDialog({"&File", "&New Game…"});
        lookAtDialog({"&File", "&Export…"});
        lookAtDialog({"&File", "&Contest", "Wr&ite a Test Set…"});
        for (int section = 0; section <= static_cast<int>(Library::Section::Record); ++section)
            inLibrary(static_cast<Library::Section>(section),
                      [this](const CardList& list) { verifyNothingClips(list.window()); });
        crash();
        QCOMPARE(missed.take().join(u'\n'), "");
    }

    void savedFilesAreTheSameInEveryLanguage_data() { addTranslations(); }

    void savedFilesAreTheSameInEveryLanguage() {
        const auto saved = [this](const QString& name) {
            paste("9 9");
            keys("F5");
            waitUntilIdle();
            saveAs(name);
            const BoardTable table({.rows = {1, 3}, .columns = {1, 3}, .independent = true});
            return read(name) + TableText(table).latexText().toUtf8();
        };
        QFETCH(const QLocale, language);
        const QByteArray english = saved("english.gridwright");
        QVERIFY(english.contains("\"placements\""));
        speak(language);
        QCOMPARE(saved("other.gridwright"), english);
    }

    void latexHasEveryLetterOfTheTranslations_data() { addTranslations(); }

    void latexHasEveryLetterOfTheTranslations() {
        QFETCH(const QLocale, language);
        QFile file(QFINDTESTDATA("../../resources/translations/gridwright_" +
                                 QLocale::languageToCode(language.language()) + ".ts"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QSet<QChar> letters;
        for (const QChar character : QString::fromUtf8(file.readAll()))
            if (character.isLetter())
                letters << character;
        for (const QChar letter : letters)
            QVERIFY2(latexFor(letter), qPrintable(QString(letter)));
    }
};

} // namespace gridwright::ui

using gridwright::ui::LanguageTest;
GRIDWRIGHT_TEST(LanguageTest)
#include "language_test.moc"
