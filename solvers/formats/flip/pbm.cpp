#include "formats/flip/flip_form.h"

#include <QRegularExpression>

namespace gridwright::formats {

FlipState FormOf<FlipGame>::readPbm(const QByteArray& bytes) {
    static const QRegularExpression header(
        R"(^P.(?:\s++|#[^\r\n]*+)*+(\d++)(?:\s++|#[^\r\n]*+)*+(\d++)(?:#[^\r\n]*+)?\s)");
    const QString text = QString::fromLatin1(bytes);
    const QRegularExpressionMatch match = header.match(text);
    const int side = integerOf(match.capturedView(1)).value_or(0);
    const int height = integerOf(match.capturedView(2)).value_or(0);
    const auto lineAt = [&](qsizetype index) { return 1 + text.left(index).count(u'\n'); };
    const qint64 line = match.hasMatch() ? lineAt(match.capturedEnd(2)) : 1;
    if (std::min(side, height) == 0)
        throw FileError(
            Message::tr("a width and a height from 1 to %1 are missing").arg(flip::maxSide), line);
    if (std::max(side, height) > flip::maxSide)
        throw FileError(Message::tr("the side is too large: the limit is %1").arg(flip::maxSide),
                        line);
    if (side != height)
        throw FileError(Message::tr("the grid must be square, not %1 by %2").arg(height).arg(side),
                        line);

    const bool isBinary = bytes[1] == '4';
    const int rowBytes = isBinary ? (side + 7) / 8 : side;
    const int size = rowBytes * side;
    QString pixels = text.sliced(match.capturedEnd());
    bool isComment = false;
    pixels.removeIf([&](QChar cell) {
        isComment = cell == u'#' || (isComment && cell != u'\r' && cell != u'\n');
        return !isBinary && (isComment || cell.isSpace());
    });
    // Exactly one space ends the header, since the pixels may look like spaces too. A header
    // written on Windows ends in two, which only the length can show.
    if (pixels.size() > size && match.capturedView().endsWith(u'\r') && pixels[0] == u'\n')
        pixels.remove(0, 1);
    if (pixels.size() < size || (pixels.size() > size && pixels.sliced(size) != u"\n"))
        throw FileError((isBinary
                             ? Message::tr("%n byte(s) of pixels promised, %1 found", nullptr, size)
                             : Message::tr("%n cell(s) promised, %1 found", nullptr, size))
                            .arg(pixels.size()),
                        isBinary ? line : lineAt(text.size()));

    flip::Picture picture(side);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const QChar cell = pixels.at(row * rowBytes + (isBinary ? column / 8 : column));
            if (!isBinary && cell != u'0' && cell != u'1')
                throw FileError(Message::tr("%1 is not a cell").arg(quoted({&cell, 1})),
                                lineAt(text.indexOf(cell, match.capturedEnd())));
            picture.setBlack({row, column},
                             isBinary ? (cell.unicode() & 0x80 >> column % 8) != 0 : cell == u'1');
        }
    }
    return {picture};
}

} // namespace gridwright::formats
