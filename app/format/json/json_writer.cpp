// QJsonDocument sorts keys and gives every number a line of its own. This layout starts with the
// format's name, for file managers, and gives each row, move or placement one line, for people.

#include "format/json/json_values.h"
#include "format/writer.h"

namespace gridwright::format {

namespace {

class ObjectWriter {
public:
    explicit ObjectWriter(int depth) : indent_(2 * depth, ' ') {}

    void add(const char* key, const QJsonValue& value) {
        QByteArrayList items;
        for (const auto& item : value.toArray())
            items << compactJson(item);
        addText(key, items.isEmpty() ? compactJson(value) : block('[', items, ']', indent_ + "  "));
    }

    void addText(const char* key, const QByteArray& json) {
        members_ << '"' + QByteArray(key) + "\": " + json;
    }

    QByteArray text() const { return block('{', members_, '}', indent_); }

private:
    static QByteArray block(char open, const QByteArrayList& items, char close,
                            const QByteArray& indent) {
        const QByteArray newLine = '\n' + indent + "  ";
        return open + newLine + items.join(',' + newLine) + '\n' + indent + close;
    }

    QByteArray indent_;
    QByteArrayList members_;
};

void addMembers(ObjectWriter& out, const FlipSheet& sheet) {
    const QString text = QString::fromLatin1(toContestText(sheet));
    out.add("picture",
            QJsonArray::fromStringList(text.split(u'\n').sliced(1, sheet.picture.side())));
}

void addMembers(ObjectWriter& out, const TurretsSheet& sheet) {
    out.add("panels", jsonOf(sheet.panels));
    out.add("current", sheet.current);
}

void addMembers(ObjectWriter& out, const QueensSheet& sheet) {
    out.add("rows", sheet.puzzle.size.rows);
    out.add("columns", sheet.puzzle.size.columns);
    out.add("pinned", jsonOf(sheet.puzzle.pinned));
    out.add("forbidden", jsonOf(sheet.puzzle.forbidden));
    out.add("independent", sheet.puzzle.independent);
    out.add("unique", sheet.puzzle.unique);
}

void addMembers(ObjectWriter& out, const FlipAnswer& answer) {
    out.add("moves", jsonOf(answer.moves));
    out.add("lowerBound", answer.claimedLowerBound);
}

void addMembers(ObjectWriter& out, const TurretsAnswer& answer) {
    out.add("images", jsonOf(answer.images));
}

void addMembers(ObjectWriter& out, const QueensAnswer& answer) {
    out.add("placements", jsonOf(answer.placements));
    out.add("shown", answer.shown);
    out.add("lowerBound", answer.claimedLowerBound);
    if (answer.claimedCount) // As a string, since a JSON number may keep only 53 bits.
        out.add("count", QString::number(*answer.claimedCount));
}

} // namespace

QByteArray toJson(const PuzzleFile& file) {
    ObjectWriter out(0);
    out.add("format", jsonFormatName);
    out.add("version", jsonVersion);
    out.add("puzzle", jsonPuzzleNames.at(file.sheet.index()));
    if (!file.puzzleId.isEmpty())
        out.add("id", file.puzzleId);
    std::visit(
        [&](const auto& sheet) {
            addMembers(out, sheet);
            out.add("played", jsonOf(sheet.played));
        },
        file.sheet);
    out.add("mode", file.mode == Mode::Play ? "play" : "edit");
    if (file.answer) {
        ObjectWriter answer(1);
        std::visit([&](const auto& each) { addMembers(answer, each); }, *file.answer);
        out.addText("answer", answer.text());
    }
    out.add("position", file.position);
    return out.text() + '\n';
}

} // namespace gridwright::format
