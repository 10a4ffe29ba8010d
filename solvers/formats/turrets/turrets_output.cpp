#include "formats/file_error.h"
#include "formats/text/grid.h"
#include "formats/turrets/panel_stream.h"
#include "formats/turrets/turrets_form.h"
#include "formats/writer.h"
#include "games/turrets/turrets_judging.h"

#include <QSet>

#include <algorithm>

namespace gridwright::formats {

namespace {

/// Gives each panel's images to the judge, one to a line.
class ImageReader {
public:
    ImageReader(OutputWords& output, const Terms& terms, Judgement& judgement)
        : output_(output), judgement_(judgement), judge_(terms, judgement) {}

    /// Returns whether there is a point in going on to the next panel.
    bool readImagesOf(const turrets::Panel& panel) try {
        if (!judge_.startPanel(panel))
            return false;
        if (judge_.panelIndex() == 0)
            output_.refuseEmpty();
        for (const Symmetry symmetry : allSymmetries) {
            if (output_.peek())
                readImage(symmetry, panel.side());
            else if (!std::exchange(hasEnded_, true))
                judge_.addMissing(symmetry);
        }
        return !judgement_.isFull();
    } catch (MalformedOutput& malformed) {
        malformed.panel = judge_.panelIndex();
        throw;
    }

    void finish() {
        judge_.finish();
        if (output_.peek())
            throw MalformedOutput{output_.line(),
                                  Message::tr("The output goes on after the last image, with %1.")
                                      .arg(quoted(output_.word()))};
    }

private:
    void readImage(Symmetry symmetry, int side) {
        columns_.clear();
        QString stray;
        const qint64 line = output_.readNumbers(side, [&](int column) {
            columns_.push_back(column);
            if (stray.isEmpty() && (column < 0 || column >= side))
                stray = output_.word();
        });
        judge_.add(line, symmetry, columns_, stray);
    }

    OutputWords& output_;
    Judgement& judgement_;
    TurretsJudge judge_;
    std::vector<int> columns_;
    bool hasEnded_ = false;
};

/// However they are spaced, since too narrow a format runs numbers together.
bool isColumnsOf(const turrets::Panel& panel, const Line& line) {
    QString digits;
    for (const Square turret : panel.turrets())
        digits += QString::number(turret.column);
    return panel.isFull() && cellsOf(line) == digits;
}

} // namespace

bool FormOf<TurretsGame>::looksLikeOutput(const TurretsState& open, Lines start, bool /*isShown*/) {
    const QList<QStringView>& first = start.front().tokens;
    const auto isLikeFirst = [&](const Line& line) {
        const bool isAsLong = line.tokens.size() == first.size() ||
                              cellsOf(line).size() == cellsOf(start.front()).size();
        return isAsLong && line.text.front().isDigit() &&
               std::ranges::all_of(line.tokens, isColumnToken);
    };
    const auto startsWithSide = [](const Line& line) {
        return integerOf(line.tokens.front()) == line.tokens.size() - 1;
    };
    const Lines alike(start.begin(), std::ranges::find_if_not(start, isLikeFirst));
    if (alike.size() < 2 || std::ranges::all_of(alike, startsWithSide))
        return false;
    constexpr std::size_t mostOfEight = 6;
    const bool isPicture = QSet<QStringView>(first.begin(), first.end()).size() <= 2;
    return isColumnsOf(open.panels.front(), start.front()) ||
           (alike.size() >= mostOfEight && first.size() > 3 && !isPicture);
}

void FormOf<TurretsGame>::judgeOutput(const TurretsState& input, OutputWords& output,
                                      const Terms& terms, Judgement& judgement) {
    ImageReader reader(output, terms, judgement);
    for (const turrets::Panel& panel : input.panels)
        if (!reader.readImagesOf(panel))
            return;
    reader.finish();
}

void FormOf<TurretsGame>::judgeLongInput(const ByteSource& source, OutputWords& output,
                                         const Terms& terms, Judgement& judgement) {
    PanelStream input(source);
    ImageReader reader(output, terms, judgement);
    while (const std::optional<SourcedPanel> next = input.next())
        if (!reader.readImagesOf(next->panel))
            return;
    reader.finish();
}

bool FormOf<TurretsGame>::appendOutput(std::string& out, const TurretsState& input,
                                       const Control& /*control*/) {
    for (const turrets::Panel& panel : input.panels)
        appendImages(out, panel);
    return true;
}

} // namespace gridwright::formats
