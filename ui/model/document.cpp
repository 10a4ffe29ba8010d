#include "ui/model/document.h"

#include "games/any_game.h"
#include "games/state_change.h"

namespace gridwright::ui {

namespace {
constexpr int undoLimit = 1000;
}

class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& verb, const AnyState& state, Context context,
           bool isAdjustment = false)
        : QUndoCommand(verb), document_(document), change_(document.state_, state),
          before_(document.context_), after_(std::move(context)), isAdjustment_(isAdjustment) {}

    bool continuesWith(const QString& verb) const { return isAdjustment_ && verb == text(); }
    /// Only while this is the last change made.
    std::pair<AnyState, Context> start() const {
        return {change_.undone(document_.state_), before_};
    }

    void undo() override { document_.enter(change_.undone(document_.state_), before_, true); }
    void redo() override {
        document_.enter(change_.redone(document_.state_), after_, std::exchange(wasMade_, true));
    }
    int id() const override { return isAdjustment_ ? 0 : -1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto* next = dynamic_cast<const Change*>(command);
        if (!next || !continuesWith(next->text()))
            return false;
        const AnyState first = change_.undone(next->start().first);
        change_ = StateChange(first, document_.state_);
        after_ = next->after_;
        setObsolete(first == document_.state_);
        return true;
    }

private:
    Document& document_;
    StateChange change_;
    Context before_;
    Context after_;
    bool isAdjustment_;
    bool wasMade_ = false;
};

Document::Document(const AnyState& state) : state_(state), puzzle_(any::puzzleOf(state)) {
    history_.setUndoLimit(undoLimit);
}

Document::~Document() {
    // QUndoStack signals from its destructor, when its listeners may be half gone.
    history_.disconnect();
}

QString Document::title() const {
    return shownTitle(*context_.name, ownTitle());
}

QString Document::shownTitle(const QString& name, const QString& title) {
    if (!name.isEmpty())
        return name;
    return title.isEmpty() ? tr("Untitled") : title;
}

QString Document::ownTitle() const {
    return context_.isEdited && context_.origin->path.empty() ? QString() : context_.origin->title;
}

Origin Document::origin() const {
    Origin current = *context_.origin;
    current.title = title();
    return current;
}

bool Document::fileKeepsAnswer() const {
    return context_.origin->form == formats::Form::Gridwright && !context_.origin->path.empty();
}

bool Document::isModified() const {
    const Origin& source = *context_.origin;
    if (source.path.empty())
        return false;
    if (!source.unchanged)
        return true;
    return fileKeepsAnswer() ? source.hasBetterAnswer || !any::sameWork(*source.unchanged, state_)
                             : !samePuzzle(*source.unchanged, state_);
}

Entry Document::entry() const {
    const Origin& source = *context_.origin;
    return {{.state = state_, .puzzleId = puzzleId(), .effort = effort(), .jottings = jottings()},
            ownTitle(),
            source.path,
            source.form,
            source.digest,
            isModified(),
            *context_.name};
}

Document::Context Document::contextOf(const Entry& entry) {
    const formats::PuzzleFile& file = entry.file;
    Origin origin{entry.title, entry.path, entry.form, entry.digest};
    if (!entry.isModified)
        origin.unchanged = file.state;
    return {std::make_shared<Origin>(std::move(origin)), std::make_shared<QString>(entry.name),
            std::make_shared<Game>(Game{file.effort, file.puzzleId}), false, file.jottings};
}

Document::Context Document::contextAfter(const Context& context, const AnyState& before,
                                         const AnyState& after) {
    if (any::puzzleOf(before) == any::puzzleOf(after))
        return context;
    return {.origin = context.origin,
            .name = context.name,
            .isEdited = context.isEdited || !any::sameWork(any::restarted(before), after)};
}

void Document::edit(const QString& verb, const AnyState& state) {
    if (state != state_)
        history_.push(new Change(*this, verb, state, contextAfter(context_, state_, state)));
}

void Document::play(const QString& verb, const AnyState& state, const Jottings& jottings) {
    Context after = context_;
    after.jottings = jottings;
    if (state != state_ || jottings != context_.jottings)
        history_.push(new Change(*this, verb, state, after));
}

void Document::startAfresh(const QString& verb, const AnyState& state) {
    Context fresh = contextAfter(context_, state_, state);
    if (any::puzzleOf(state) != puzzle_)
        fresh.name = std::make_shared<QString>();
    if (state != state_)
        history_.push(new Change(*this, verb, state, fresh));
}

void Document::adjust(const QString& verb, const std::function<AnyState(const AnyState&)>& change) {
    const auto* last = dynamic_cast<const Change*>(history_.command(history_.index() - 1));
    const auto [start, context] =
        last && last->continuesWith(verb) ? last->start() : std::pair(state_, context_);
    if (const AnyState state = change(start); state != state_)
        history_.push(new Change(*this, verb, state, contextAfter(context, start, state), true));
}

void Document::replace(const QString& verb, const Entry& entry) {
    history_.push(new Change(*this, verb, entry.file.state, contextOf(entry)));
}

void Document::revert(const QString& verb, const Entry& entry) {
    Context saved = contextOf(entry);
    saved.name = context_.name;
    history_.push(new Change(*this, verb, entry.file.state, saved));
}

void Document::markSaved(const Origin& origin) {
    *context_.origin = origin;
    emit saved();
}

void Document::enter(AnyState state, const Context& context, bool byUndoOrRedo) {
    emit aboutToChange();
    state_ = std::move(state);
    context_ = context;
    if (AnyPuzzle now = any::puzzleOf(state_); now != puzzle_) {
        puzzle_ = std::move(now);
        emit puzzleChanged(byUndoOrRedo);
    }
    emit changed();
}

} // namespace gridwright::ui
