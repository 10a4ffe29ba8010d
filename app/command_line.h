#pragma once

#include "formats/file_name.h"

#include <QCoreApplication>

/// QCommandLineParser takes QStrings, which would lose a name that is not Unicode. So a word goes
/// through it undecoded, with a QChar for each of the system's own units.
namespace gridwright {

/// Needs the application object.
inline QStringList undecodedWords(int argc, char** argv) {
    if (sizeof(Path::value_type) > 1) // There argv has lost what the code page lacks.
        return QCoreApplication::arguments();
    QStringList words;
    for (const char* word : std::span(argv, argc))
        words << QString::fromLatin1(word);
    return words;
}

inline Path pathOfWord(const QString& word) {
    return Path::string_type(word.utf16(), word.utf16() + word.size());
}

inline QString textOfWord(const QString& word) {
    return formats::textOf(pathOfWord(word));
}

} // namespace gridwright
