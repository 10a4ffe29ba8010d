#include "ui/window/language.h"

#include "ui/model/preferences.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QTranslator>

#include <mutex>

namespace gridwright::ui {

namespace {

constexpr const char* translationFolder = ":/translations";
//: Write the name of your own language, as its speakers look for it in a menu.
constexpr const char* ownName = QT_TRANSLATE_NOOP("Language", "English");

/// The newest Qt gives no translation to a thread that asks while another does.
class SharedTranslator : public QTranslator {
    QString translate(const char* context, const char* source, const char* meaning,
                      int count) const override {
        const std::scoped_lock turn(mutex_);
        return QTranslator::translate(context, source, meaning, count);
    }

    mutable std::mutex mutex_;
};

} // namespace

std::vector<Language> allLanguages() {
    std::vector<Language> all{{QLocale(QLocale::English, QLocale::UnitedKingdom), ownName}};
    for (const QString& file : QDir(translationFolder).entryList())
        if (QTranslator texts; texts.load(file, translationFolder))
            all.push_back({QLocale(texts.language()), texts.translate("Language", ownName)});
    return all;
}

QLocale localeFor(const std::optional<QLocale>& chosen, const QLocale& system) {
    const std::vector<Language> all = allLanguages();
    for (const QString& wanted : chosen.value_or(system).uiLanguages()) {
        for (const auto& [locale, name] : all) {
            if (locale.language() != QLocale(wanted).language())
                continue;
            // Boards and files have the digits 0 to 9, so the rest of the window has too.
            const bool fits = system.language() == locale.language() && system.zeroDigit() == u"0";
            return fits ? system : locale;
        }
    }
    return all.front().locale;
}

void usePreferredLocale() {
    static SharedTranslator qts;
    static SharedTranslator ours;
    const QLocale locale = localeFor(preferences::language(), QLocale::system());
    QLocale::setDefault(locale);
    // The system's own locale would offer its other languages too.
    const QLocale alone(locale.name());
    const auto load = [&](QTranslator& texts, const QString& name, const QString& folder) {
        QCoreApplication::removeTranslator(&texts);
        if (texts.load(alone, name, "_", folder))
            QCoreApplication::installTranslator(&texts);
    };
    load(qts, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    load(ours, "gridwright", translationFolder);
}

} // namespace gridwright::ui
