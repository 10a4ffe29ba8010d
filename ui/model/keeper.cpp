#include "ui/model/keeper.h"

#include "ui/look/keys.h"

namespace gridwright::ui {

namespace {
constexpr std::chrono::milliseconds keepingDelay{300};
constexpr int secondsBetweenClockWrites = 5;
} // namespace

Keeper::Keeper(Workbench& bench)
    : bench_(bench), line_(bench.document().name()), kept_(std::make_shared<Entry>(capture())) {
    delay_.setSingleShot(true);
    delay_.setInterval(keepingDelay);
    connect(&delay_, &QTimer::timeout, this, [this] { keep(); });
    connect(&bench, &Workbench::aboutToOpen, this, [this] { keep(); });
    connect(&bench, &Workbench::changed, this, [this] {
        if (!delay_.isActive())
            delay_.start();
    });
    connect(&bench.coach(), &Coach::clockTicked, this, [this] {
        if (bench_.document().effort().seconds % secondsBetweenClockWrites == 0)
            keep();
    });
    connect(&bench.document(), &Document::aboutToChange, this, [this] {
        beforeChange_ = capture();
        keepSelection();
    });
    connect(&bench.document(), &Document::changed, this, &Keeper::followDocument);
    connect(&bench.shelf(), &Shelf::renewed, this, [this] {
        if (const ResultPtr& result = bench_.solver().result())
            bench_.solver().shelve(*result, bench_.selected());
        bench_.shelf().keep(Revision{kept_});
    });
}

Entry Keeper::capture() const {
    const Snapshot snapshot = bench_.snapshot();
    Entry entry = bench_.document().entry();
    entry.file = snapshot.withoutAnswer;
    entry.stage = stageOf(entry.file, snapshot.result);
    if (bench_.isPlayMode() && bench_.coach().phase() == Phase::Won)
        entry.stage = Stage::Won;
    return entry;
}

void Keeper::keep(Entry entry) {
    if (!line_)
        return;
    if (!beforeChange_)
        keepSelection();
    entry.isListed =
        entry.stage != Stage::Set || !entry.path.empty() ||
        (kept_ && (kept_->isListed || !samePuzzle(kept_->file.state, entry.file.state)));
    if (kept_ && *kept_ == entry)
        return;
    const EntryPtr from = std::exchange(kept_, std::make_shared<Entry>(std::move(entry)));
    bench_.shelf().keep(Revision{kept_, from});
}

// The solver keeps each result itself, with its first answer showing.
void Keeper::keepSelection() {
    const Finding now{bench_.result(), bench_.selected()};
    const Finding before = std::exchange(selection_, now);
    if (now.result && now != before &&
        (now.shown > 0 || (before.shown > 0 && before.result == now.result)))
        bench_.solver().shelve(*now.result, now.shown);
}

void Keeper::followDocument() {
    const Document& document = bench_.document();
    const bool isAnother = line_ != document.name();
    if (beforeChange_ &&
        (isAnother || (beforeChange_->stage != Stage::Set &&
                       any::puzzleOf(beforeChange_->file.state) != document.puzzle())))
        keep(std::move(*beforeChange_));
    beforeChange_.reset();
    if (isAnother) {
        if (line_ && kept_->isListed && kept_->stage != Stage::Won &&
            !samePuzzle(kept_->file.state, document.state()) &&
            !std::exchange(hasToldOfRecent_, true))
            emit bench_.remark(
                tr("The last puzzle is kept in Recent (%1).").arg(keyName(Key::Recent)));
        line_ = document.name();
        kept_.reset();
        bench_.catchUpEffort(); // Undo may have brought back an earlier visit to the puzzle.
        keep();
    }
}

void Keeper::catchUp() {
    keep();
    Document& document = bench_.document();
    std::vector<Entry> entries = bench_.catchUpEffort();
    std::erase_if(entries, [&](const Entry& entry) {
        return entry.path != kept_->path || any::puzzleOf(entry.file.state) != document.puzzle();
    });
    if (entries.empty())
        return;
    const auto own = std::ranges::find(entries, document.state(),
                                       [](const Entry& entry) { return entry.file.state; });
    const Entry& latest = own == entries.end() ? entries.front() : *own;
    *document.name() = latest.name;
    document.play(tr("Steps from Another Window"), latest.file.state, latest.file.jottings);
    emit bench_.changed();
}

} // namespace gridwright::ui
