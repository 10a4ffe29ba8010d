#include "cli/queens/part_file.h"

#include "formats/queens/queens_form.h"
#include "formats/writer.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace gridwright::cli {

namespace {

/// Longer than any line of a part, even a header that forbids every square.
constexpr std::size_t longestLine = 1 << 15;

QRegularExpressionMatch matchClosing(const QString& text) {
    static const QRegularExpression closing(
        R"((?:^|\n)# end total (\d+) classes (\d+) check [0-9a-f]{16}\r?\n?\z)");
    return closing.match(text);
}

QString squaresText(const char* word, std::vector<Square> squares) {
    std::ranges::sort(squares);
    QString text;
    for (const Square square : squares)
        text += QStringLiteral(" %1 %2:%3").arg(word).arg(square.row).arg(square.column);
    return text;
}

} // namespace

void PartChecksum::add(std::span<const Square> placement) {
    for (const Square queen : placement)
        sum_.add(queen.row * queens::maxSide + queen.column + 1);
}

QString PartChecksum::closingLine(PlacementCount counted) const {
    Checksum whole = sum_;
    whole.add(counted.total + 1);
    whole.add(counted.classes + 1);
    return QStringLiteral("# end total %1 classes %2 check %3")
        .arg(counted.total)
        .arg(counted.classes)
        .arg(whole.value, 16, 16, QChar(u'0'));
}

PartWriter::PartWriter(Output& output, const queens::Puzzle& puzzle, queens::Shard shard,
                       bool isCountOnly)
    : output_(output) {
    const QString header =
        QStringLiteral("# part %1/%2 gridwright " GRIDWRIGHT_VERSION " size %3x%4 queens %5")
            .arg(shard.index + 1)
            .arg(shard.count)
            .arg(puzzle.size.rows)
            .arg(puzzle.size.columns)
            .arg(shard.queens) +
        (isCountOnly ? " count" : "") + (puzzle.unique ? " unique" : "") +
        (puzzle.independent ? " independent" : "") + squaresText("pin", puzzle.pinned) +
        squaresText("forbid", puzzle.forbidden) +
        QStringLiteral(" search %1").arg(queens::searchVersion);
    output_.text() += header.toStdString() + '\n';
    output_.flush();
}

void PartWriter::add(std::span<const Square> placement) {
    checksum_.add(placement);
    formats::appendPlacement(output_.text(), placement);
    output_.flushIfFull();
}

void PartWriter::finish(PlacementCount counted) {
    output_.text() += checksum_.closingLine(counted).toStdString() + '\n';
}

PartReader::PartReader(const Path& path, Session& session) : input_(path, session) {
    readHeader();
    constexpr qint64 longestClosing = 256;
    const std::optional<QByteArray> tail = input_.tail(longestClosing);
    if (tail && !matchClosing(QStringDecoder(decoder_->name()).decode(*tail)).hasMatch())
        failAsCutOff();
}

bool PartReader::advance() {
    const std::optional<std::string_view> line = nextLine();
    if (!line)
        failAsCutOff();
    if (line->starts_with('#')) {
        readClosing(*line);
        return false;
    }
    readPlacement(*line);
    checksum_.add(placement_);
    return true;
}

std::optional<std::string_view> PartReader::nextLine() {
    std::size_t end = 0;
    while ((end = buffer_.find('\n', start_)) == std::string::npos) {
        buffer_.erase(0, std::exchange(start_, 0));
        const QByteArray more = input_.read();
        if (more.isEmpty() || buffer_.size() > longestLine)
            return std::nullopt;
        if (!decoder_) // Windows PowerShell writes what it redirects as UTF-16.
            decoder_.emplace(formats::encodingOf(more));
        buffer_ += QString(decoder_->decode(more)).toStdString();
    }
    std::string_view line = std::string_view(buffer_).substr(start_, end - start_);
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    start_ = end + 1;
    ++lineNumber_;
    return line;
}

void PartReader::readHeader() {
    static const QRegularExpression pattern(
        R"(^# part (?<index>\d{1,9})/(?<search>(?<count>\d{1,9}) gridwright \S+ )"
        R"(size (?<rows>\d\d?)x(?<columns>\d\d?) queens (?<queens>[1-9]\d{0,3})(?<only> count)?.*)$)");
    const std::string_view line = nextLine().value_or("");
    const QRegularExpressionMatch match =
        pattern.match(QString::fromLatin1(line.data(), std::ssize(line)));
    const auto number = [&](QStringView name) { return match.captured(name).toInt(); };
    header_ = {{number(u"queens"), number(u"index") - 1, number(u"count")},
               {number(u"rows"), number(u"columns")},
               match.hasCaptured(u"only"),
               match.captured(u"search")};
    if (header_.shard.index < 0 || header_.shard.index >= header_.shard.count)
        fail(Message::tr("this is not the output of gridwright-cli queens --shard"));
    counted_.queens = header_.shard.queens;
}

void PartReader::readPlacement(std::string_view line) {
    const auto takeNumber = [&line](char after) {
        int number = -1;
        line.remove_prefix(std::from_chars(line.data(), line.data() + line.size(), number).ptr -
                           line.data());
        if (!line.starts_with(after))
            return -1;
        line.remove_prefix(1);
        return number;
    };
    placement_.resize(header_.shard.queens);
    bool isValid = !header_.isCountOnly;
    for (Square& queen : placement_) {
        queen = {takeNumber(':'), takeNumber(' ')};
        isValid &= header_.size.contains(queen);
    }
    if (!isValid || !line.empty())
        fail(Message::tr("the part is damaged: this is not one of its placements"));
}

void PartReader::readClosing(std::string_view line) {
    const QString text = QString::fromLatin1(line.data(), std::ssize(line));
    const QRegularExpressionMatch match = matchClosing(text);
    counted_.total = match.captured(1).toULongLong();
    counted_.classes = match.captured(2).toULongLong();
    if (text != checksum_.closingLine(counted_))
        fail(Message::tr("the part is damaged: its placements do not match its closing line"));
    if (nextLine())
        fail(Message::tr("more follows the end of the part: give each part as a file of its own"));
}

void PartReader::failAsCutOff() const {
    input_.fail(formats::FileError(
        Message::tr("part %1 is cut off: it has no closing line").arg(header_.shard.index + 1)));
}

void PartReader::fail(const QString& cause) const {
    input_.fail(formats::FileError(cause, lineNumber_));
}

} // namespace gridwright::cli
