#include "ui/model/document.h"

#include "games/any_game.h"
#include "games/state_change.h"

namespace gridwright::ui {

namespace {
constexpr int undoLimit = 1000;
}

class Document::Change : public QUndoCommand {
public:
    enum class Sort { Other, Adjustment, Play };

    Change(Document& document, const QString& verb, const AnyState& state, Context context,
           Sort sort = Sort::Other)
        : QUndoCommand(verb), document_(document), change_(document.state_, state),
          before_(document.context_), after_(std::move(context)), sort_(sort) {}

    Sort sort() const { return sort_; }
    bool continuesWith(const QString& verb) const {
        return sort_ == Sort::Adjustment && verb == text();
    }
    /// Only while this is the last change made.
    std::pair<AnyState, Context> start() const {
        return {change_.undone(document_.state_), before_};
    }

    void undo() override { document_.enter(change_.undone(document_.state_), before_, true); }
    void redo() override {
        document_.enter(change_.redone(document_.state_), after_, std::exchange(wasMade_, true));
    }
    int id() const override { return sort_ == Sort::Adjustment ? 0 : -1; }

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
    Sort sort_;
    bool wasMade_ = false;
};

Document::Document(const Entry& entry)
    : state_(entry.file.state), puzzle_(any::puzzleOf(state_)), context_(contextOf(entry)) {
    history_.setUndoLimit(undoLimit);
}

Document::~Document() {
    // QUndoStack signals from its destructor, when its listeners may be half gone.
    history_.disconnect();
}

QString Document::title() const {
    return shownTitle(context_.origin->name, ownTitle());
}

QString Document::shownTitle(const QString& name, const QString& title) {
    if (!name.isEmpty())
        return name;
    return title.isEmpty() ? tr("Untitled") : title;
}

QString Document::ownTitle() const {
    return context_.isEdited && context_.origin->path.empty() ? QString() : context_.origin->title;
}

bool Document::fileKeepsAnswer() const {
    return context_.origin->form == formats::Form::Gridwright && !context_.origin->path.empty();
}

bool Document::isModified() const {
    const Origin& source = *context_.origin;
    return !source.path.empty() &&
           (!source.held || (source.hasBetterAnswer && fileKeepsAnswer()) ||
            source.held->effort.hints != effort().hints || source.held->jottings != jottings() ||
            !any::sameWork(source.held->state, state_));
}

Entry Document::entry() const {
    const Origin& source = *context_.origin;
    return {{.state = state_, .puzzleId = puzzleId(), .effort = effort(), .jottings = jottings()},
            ownTitle(),
            source.path,
            source.form,
            source.digest,
            isModified(),
            source.name,
            context_.game->key,
            stage(),
            source.isEdited || context_.isEdited,
            0,
            context_.hold};
}

bool Document::isPlayAt(int index) const {
    const auto* change = dynamic_cast<const Change*>(history_.command(index));
    return change && change->sort() == Change::Sort::Play;
}

Document::Context Document::contextOf(const Entry& entry) {
    const formats::PuzzleFile& file = entry.file;
    Origin origin{entry.title, entry.path, entry.form,    entry.digest,
                  {},          entry.name, entry.isEdited};
    if (!entry.path.empty() && !entry.isModified)
        origin.held = {.state = file.state, .effort = file.effort, .jottings = file.jottings};
    return {std::make_shared<Origin>(std::move(origin)), entry.hold,
            std::make_shared<Game>(Game{file.effort, file.puzzleId, entry.key, entry.stage}), false,
            file.jottings};
}

Document::Context Document::contextAfter(const AnyState& after) const {
    if (any::puzzleOf(after) == puzzle_ && !hasGame(state_))
        return context_;
    const bool isEdit = !samePuzzle(state_, after); // Or it only turns to another of several.
    const bool staysBehind =
        stage() >= Stage::Playing || (isEdit && (stage() != Stage::Set || !puzzleId().isEmpty()));
    return {.origin = context_.origin,
            .hold = staysBehind ? std::make_shared<Hold>() : context_.hold,
            .isEdited = context_.isEdited || isEdit};
}

void Document::edit(const QString& verb, const AnyState& state) {
    if (state != state_)
        history_.push(new Change(*this, verb, state, contextAfter(state)));
}

void Document::play(const QString& verb, const AnyState& state, const Jottings& jottings) {
    Context after = context_;
    after.jottings = jottings;
    if (state != state_ || jottings != context_.jottings)
        history_.push(new Change(*this, verb, state, after, Change::Sort::Play));
}

std::pair<AnyState, Document::Context> Document::startOfRun(const QString& verb) const {
    const auto* last = dynamic_cast<const Change*>(history_.command(history_.index() - 1));
    return last && last->continuesWith(verb) ? last->start() : std::pair(state_, context_);
}

void Document::adjust(const QString& verb, const std::function<AnyState(const AnyState&)>& change) {
    const auto [start, context] = startOfRun(verb);
    if (const AnyState state = change(start); state != state_)
        history_.push(new Change(*this, verb, state, state == start ? context : contextAfter(state),
                                 Change::Sort::Adjustment));
}

void Document::replace(const QString& verb, const Entry& entry) {
    history_.push(new Change(*this, verb, entry.file.state, contextOf(entry)));
}

void Document::enter(AnyState state, const Context& context, bool byUndoOrRedo) {
    if (context.hold != context_.hold)
        emit aboutToLeave(context.origin == context_.origin);
    emit aboutToChange();
    state_ = std::move(state);
    const bool isReplaced = std::exchange(context_, context).origin != context.origin;
    if (AnyPuzzle now = any::puzzleOf(state_); now != puzzle_ || isReplaced) {
        puzzle_ = std::move(now);
        emit puzzleChanged(byUndoOrRedo);
    }
    emit changed();
}

} // namespace gridwright::ui
