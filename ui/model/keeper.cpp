#include "ui/model/keeper.h"

#include "ui/look/keys.h"

namespace gridwright::ui {

namespace {
constexpr std::chrono::milliseconds keepingDelay{300};
constexpr int secondsBetweenClockWrites = 5;
} // namespace

Keeper::Keeper(Workbench& bench) : bench_(bench), kept_(bench.entry()), first_(kept_->hold) {
    delay_.setSingleShot(true);
    delay_.setInterval(keepingDelay);
    connect(&delay_, &QTimer::timeout, this, [this] { keep(); });
    connect(&bench, &Workbench::aboutToLookUp, this, &Keeper::leave);
    connect(&bench.shelf().store, &Store::renewed, this, &Keeper::leave);
    connect(&bench, &Workbench::changed, this, [this] {
        if (!delay_.isActive())
            delay_.start();
    });
    connect(&bench.coach(), &Coach::clockTicked, this, [this] {
        if (bench_.document().effort().seconds % secondsBetweenClockWrites == 0)
            keep();
    });
    connect(&bench.document(), &Document::aboutToChange, &catchingUp_, &Job::cancel);
    connect(&bench.document(), &Document::aboutToLeave, this, [this](bool isForAnEdit) {
        Entry left = bench_.entry();
        if (isForAnEdit) // It stays for its game or its search alone.
            left = {.file = std::move(left.file),
                    .title = left.path.empty() ? left.title : QString(),
                    .name = left.name,
                    .key = left.key,
                    .stage = left.stage,
                    .isEdited = left.isEdited && left.stage != Stage::Set,
                    .hold = left.hold};
        else if (!isLetGo_ && left.isListed() && left.stage != Stage::Won &&
                 !std::exchange(hasToldOfLibrary_, true))
            emit bench_.remark(
                tr("The last puzzle is kept in the library (%1).").arg(keyName(Key::Library)));
        keep(std::move(left), true);
        kept_.reset();
        isLetGo_ = false;
    });
}

void Keeper::resume(const Entry& entry) {
    QUndoStack& history = bench_.document().history();
    if (bench_.document().hold() != first_ || history.count() > 0 || bench_.isPlayMode() ||
        bench_.result() || bench_.isBusy() || bench_.isOpening())
        return;
    bench_.show({}, entry);
    history.clear();
    if (entry.used > 0) { // A start is no use of it.
        kept_ = bench_.entry();
        kept_->used = entry.used;
    }
}

void Keeper::keep(Entry entry, bool isLeft) {
    const bool isUsed = !kept_ || kept_->file != entry.file;
    entry.used = isUsed ? nextMoment() : kept_->used;
    if (isLetGo_ || (kept_ == entry && (!isLeft || entry.hold->number == EntryNumber::None)))
        return;
    const bool isWork = entry.path.empty() ? entry.isListed() : entry.isModified;
    kept_ = entry;
    bench_.shelf().entries.keep(std::move(entry), isUsed && isWork, isLeft);
}

void Keeper::catchUp() {
    catchingUp_.start(
        [&shelf = bench_.shelf(), hold = bench_.document().hold()](const std::stop_token& stop) {
            return shelf.entries.numbered(hold->number, stop);
        },
        [this](const std::optional<Entry>& found) {
            Document& document = bench_.document();
            Hold& hold = *document.hold();
            if (!found || found->hold->number != hold.number ||
                found->hold->revision == hold.revision ||
                found->digest != document.origin()->digest ||
                found->path != document.origin()->path ||
                !samePuzzle(found->file.state, document.state()) ||
                any::puzzleOf(found->file.state) != document.puzzle())
                return;
            hold.revision = found->hold->revision.load();
            formats::Effort& effort = document.effort();
            const formats::Effort& theirs = found->file.effort;
            effort = {std::max(effort.seconds, theirs.seconds),
                      std::max(effort.hints, theirs.hints),
                      effort.sawSolution || theirs.sawSolution};
            document.play(tr("Steps from Another Window"), found->file.state, found->file.jottings);
        });
}

} // namespace gridwright::ui
