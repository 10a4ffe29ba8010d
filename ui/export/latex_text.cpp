#include "ui/export/booklet_files.h"

#include <map>

namespace gridwright::ui {

std::optional<QString> latexFor(const QString& text) {
    // The empty groups keep ligatures from forming.
    static const std::map<char16_t, const char*> symbols{
        {u'\\', R"($\backslash$)"},
        {u'{', R"($\{$)"},
        {u'}', R"($\}$)"},
        {u'$', R"({\char36})"},
        {u'&', R"(\&)"},
        {u'#', R"(\#)"},
        {u'%', R"(\%)"},
        {u'_', R"(\_)"},
        {u'^', R"(\^{})"},
        {u'~', R"(\~{})"},
        {u'<', "$<$"},
        {u'>', "$>$"},
        {u'|', "$|$"},
        {u'"', R"({\ttfamily\char34})"},
        {u'`', R"(\`{})"},
        {u'\'', "'{}"},
        {u'-', "-{}"},
        {u'\u00a0', "~"},
        {u'×', R"($\times$)"},
        {u'·', R"($\cdot$)"},
        {u'°', R"($^\circ$)"},
        {u'↔', R"($\leftrightarrow$)"},
        {u'–', "--{}"},
        {u'—', "---{}"},
        {u'…', R"(\dots{})"},
        {u'‘', "{`}"},
        {u'’', "'{}"},
        {u'“', "{``}"},
        {u'”', "''{}"},
        {u'„', "{,},"},
        {u'ď', R"(d\kern-.05em'{})"},
        {u'ť', R"(t\kern-.1em'{})"},
        {u'ı', R"(\i{})"},
        // LaTeX's usual fonts lack these, so they are made of other letters.
        {u'ə', R"(\rotatebox[origin=c]{180}{e})"},
        {u'Ə', R"(\resizebox{!}{1.6ex}{\rotatebox[origin=c]{180}{e}})"},
        {u'đ', R"(d\llap{\rule[1.2ex]{.3em}{.04em}})"},
        {u'Đ', R"(\rlap{\rule[.75ex]{.35em}{.04em}}D)"},
        {u'ß', R"(\ss{})"},
        {u'æ', R"(\ae{})"},
        {u'Æ', R"(\AE{})"},
        {u'ø', R"(\o{})"},
        {u'Ø', R"(\O{})"},
        {u'œ', R"(\oe{})"},
        {u'Œ', R"(\OE{})"}};
    static const std::map<char16_t, char> accents{
        {0x300, '`'}, {0x301, '\''}, {0x302, '^'}, {0x303, '~'}, {0x304, '='}, {0x306, 'u'},
        {0x307, '.'}, {0x308, '"'},  {0x30a, 'r'}, {0x30b, 'H'}, {0x30c, 'v'}, {0x327, 'c'}};
    QString latex;
    for (const QChar character : text.normalized(QString::NormalizationForm_C)) {
        const QString parts = QString(character).normalized(QString::NormalizationForm_D);
        const bool isAccented = parts.size() == 2 && parts[0].isLetter() && parts[0] <= u'z' &&
                                accents.contains(parts[1].unicode());
        if (symbols.contains(character.unicode()))
            latex += QLatin1StringView(symbols.at(character.unicode()));
        else if (character >= u' ' && character <= u'z')
            latex += character;
        else if (isAccented)
            latex += QStringLiteral("\\%1{%2}")
                         .arg(QString(QLatin1Char(accents.at(parts[1].unicode()))),
                              parts[0] == u'i' ? QStringLiteral("\\i") : parts.first(1));
        else
            return std::nullopt;
    }
    return latex;
}

} // namespace gridwright::ui
