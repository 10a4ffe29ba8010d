// How another entry comes to a workbench.

#include "ui/model/workbench.h"

namespace gridwright::ui {

namespace {

/// A file shows what it holds, unless the shelf has unsaved changes to those very bytes. Any other
/// puzzle goes on with its game.
Entry asLeft(Shelf& shelf, Entry opened, const std::stop_token& stop) {
    std::optional<Entry> left = shelf.entries.visited(opened, stop);
    if (!left)
        return opened;
    if (opened.path.empty()) {
        left->file.mode = opened.file.mode;
        return samePuzzle(left->file.state, opened.file.state) ? *left : opened;
    }
    // An image or a text may have been read in another way.
    if (!left->isModified && any::sameWork(left->file.state, opened.file.state))
        std::tie(opened.hold, opened.name, opened.isEdited, opened.stage) =
            std::tie(left->hold, left->name, left->isEdited, left->stage);
    return left->isModified ? takenUp(shelf, *left, stop) : opened;
}

} // namespace

Entry takenUp(Shelf& shelf, Entry entry, const std::stop_token& stop) try {
    if (entry.path.empty() ||
        (entry.form == formats::Form::Other && digestOfFile(entry.path) == entry.digest))
        return entry;
    const Entry now = entryOfFile(entry.path, kindOf(entry.file.state));
    const formats::PuzzleFile& held = now.file;
    if (held.answer) // Or Save would drop whatever of it the shelf has lost.
        shelf.results.learn(resultKeyOf(any::puzzleOf(held.state)), restored(*held.answer));
    if (now.digest != entry.digest && !entry.isModified)
        return asLeft(shelf, now, stop);
    entry.isModified |= !any::sameWork(held.state, entry.file.state);
    return entry;
} catch (const formats::FileError&) {
    entry.isModified = true; // Ours is now the only copy.
    return entry;
}

void Workbench::startAfresh(const QString& verb, const AnyState& state) {
    if (state != document_.state() || !document_.origin()->title.isEmpty() || result_)
        document_.replace(verb, {{state}});
}

void Workbench::open(const QString& verb, const Entry& opened, const std::function<void()>& then) {
    if (!opened.path.empty() || !opened.idOrKey().isEmpty())
        return lookUp(verb, std::bind_front(asLeft, std::ref(shelf_), opened), then);
    show(verb, opened);
    if (then)
        then();
}

void Workbench::openExample(const Example& example) {
    formats::PuzzleFile file = readExample(example);
    file.mode = mode_;
    open(tr("Open Example"), {file, example.title});
}

void Workbench::takeUp(const QString& verb, EntryNumber number) {
    lookUp(verb,
           [&shelf = shelf_, number](const std::stop_token& stop) {
               const std::optional<Entry> entry = shelf.entries.numbered(number, stop);
               return entry ? std::optional(takenUp(shelf, *entry, stop)) : std::nullopt;
           },
           {});
}

void Workbench::lookUp(const QString& verb,
                       const std::function<std::optional<Entry>(const std::stop_token&)>& find,
                       const std::function<void()>& then) {
    emit aboutToLookUp();
    openJob_.start(
        [&shelf = shelf_, find](const std::stop_token& stop) {
            std::optional<Entry> found = find(stop);
            if (found)
                shelf.results.load(resultKeyOf(any::puzzleOf(found->file.state)), stop);
            return found;
        },
        [=, this](const std::optional<Entry>& found) {
            if (!found)
                return;
            const EntryNumber number = found->hold->number;
            if (found->hold == document_.hold() ||
                (number != EntryNumber::None && number == document_.hold()->number)) {
                setMode(found->file.mode);
                emit opened();
            } else {
                show(verb, *found);
            }
            if (then)
                then();
        });
}

void Workbench::show(const QString& verb, const Entry& entry) {
    openJob_.cancel();
    document_.replace(verb, entry);
    if (!entry.path.empty() && !entry.isModified)
        shelf_.entries.release(entry.path, entry.digest);
    emit opened();
    setMode(entry.file.mode);
    const std::optional<Saved>& saved = entry.file.answer;
    if (saved && !isPlayMode() && isAtStake())
        forfeit(); // A file shows what it holds.
    saved ? showAnswer(*saved, entry.file.position) : solver_.recall({});
}

void Workbench::checkFile() {
    const std::shared_ptr<Origin> origin = document_.origin();
    checked_ = origin;
    if (origin->path.empty())
        return;
    fileJob_.start(
        [path = origin->path](const std::stop_token& /*stop*/) { return digestOfFile(path); },
        [this, origin, before = origin->digest](const QByteArray& digest) {
            if (origin->digest == before && digest != before)
                origin->held.reset();
            emit changed();
        });
}

void Workbench::showAnswer(const Saved& saved, double position) {
    solver_.recall(saved);
    if (saved.answers.empty())
        return;
    shownKey_ = solver_.key();
    shown_ = saved.answers.at(saved.shown);
    choice_ = Choice::Selected;
    answerTimeline_ = nullptr;
    showResult();
    emit resuming(position);
    if (choice_ == Choice::Selected && answerTimeline_ && position >= answerTimeline_->savedStart())
        playback_.seek(position - answerTimeline_->savedStart());
    emit changed();
}

} // namespace gridwright::ui
