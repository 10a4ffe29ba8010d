#include "formats/file_error.h"
#include "formats/flip/flip_form.h"

#include <algorithm>

namespace gridwright::formats {

using flip::Picture;

namespace {

bool isSpace(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

class PbmReader {
public:
    explicit PbmReader(const QByteArray& bytes) : bytes_(bytes) {}

    Picture read() {
        const int width = readSide();
        const int height = readSide();
        if (width != height)
            fail(Message::tr("the grid must be square, not %1 by %2").arg(height).arg(width));
        flip::Picture picture(width);
        if (bytes_[1] == '4')
            readBinary(picture);
        else
            readPlain(picture);
        return picture;
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw FileError(cause, 1 + bytes_.first(std::min(next_, bytes_.size() - 1)).count('\n'));
    }

    bool atEnd() const { return next_ >= bytes_.size(); }

    void skipComment() {
        if (!atEnd() && bytes_[next_] == '#')
            while (!atEnd() && bytes_[next_] != '\n' && bytes_[next_] != '\r')
                ++next_;
    }

    void skipSpace() {
        for (skipComment(); !atEnd() && isSpace(bytes_[next_]); skipComment())
            ++next_;
    }

    int readSide() {
        skipSpace();
        int side = 0;
        for (; !atEnd() && bytes_[next_] >= '0' && bytes_[next_] <= '9'; ++next_) {
            side = side * 10 + (bytes_[next_] - '0');
            if (side > flip::maxSide)
                fail(Message::tr("the side is too large: the limit is %1").arg(flip::maxSide));
        }
        if (side == 0)
            fail(Message::tr("a width and a height from 1 to %1 are missing").arg(flip::maxSide));
        return side;
    }

    void readPlain(flip::Picture& picture) {
        const int cells = picture.side() * picture.side();
        for (int cell = 0; cell < cells; ++cell, ++next_) {
            skipSpace();
            if (atEnd())
                fail(Message::tr("%1 cells promised, %2 found").arg(cells).arg(cell));
            if (bytes_[next_] != '0' && bytes_[next_] != '1')
                fail(Message::tr("%1 is not a cell")
                         .arg(quoted(QString(QLatin1Char(bytes_[next_])))));
            picture.setBlack({cell / picture.side(), cell % picture.side()}, bytes_[next_] == '1');
        }
        skipSpace();
        if (!atEnd())
            fail(Message::tr("more follows the %1 cells promised").arg(cells));
    }

    void readBinary(flip::Picture& picture) {
        skipComment();
        if (atEnd() || !isSpace(bytes_[next_]))
            fail(Message::tr("the picture does not follow its size"));
        const int rowBytes = (picture.side() + 7) / 8;
        const qsizetype size = rowBytes * picture.side();
        // Exactly one space ends the header, since the pixels may look like spaces too. A header
        // written on Windows ends in two, which only the length can show.
        const bool endsInTwo = bytes_.mid(next_, 2) == "\r\n" && bytes_.size() - next_ >= size + 2;
        const QByteArray pixels = bytes_.sliced(next_ + (endsInTwo ? 2 : 1));
        if (pixels.size() < size || (pixels.size() > size && pixels.sliced(size) != "\n"))
            fail(Message::tr("%1 bytes of pixels promised, %2 found").arg(size).arg(pixels.size()));
        for (int row = 0; row < picture.side(); ++row)
            for (int column = 0; column < picture.side(); ++column)
                picture.setBlack({row, column},
                                 (pixels[row * rowBytes + column / 8] & 0x80 >> column % 8) != 0);
    }

    const QByteArray& bytes_;
    qsizetype next_ = 2;
};

} // namespace

FlipState FormOf<FlipGame>::readPbm(const QByteArray& bytes) {
    return FlipState{PbmReader(bytes).read()};
}

} // namespace gridwright::formats
