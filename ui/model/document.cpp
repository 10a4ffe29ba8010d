#include "ui/model/document.h"

namespace gridwright::ui {

namespace {
constexpr int undoLimit = 1000;
}

class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& verb, State after, bool isAdjustment = false)
        : QUndoCommand(verb), document_(document), before_(document.state_),
          after_(std::move(after)), isAdjustment_(isAdjustment) {}

    const State& before() const { return before_; }
    bool continuesWith(const QString& verb) const { return isAdjustment_ && verb == text(); }

    void undo() override { document_.enter(before_); }
    void redo() override { document_.enter(after_); }
    int id() const override { return isAdjustment_ ? 0 : -1; }

    bool mergeWith(const QUndoCommand* next) override {
        if (!continuesWith(next->text()))
            return false;
        after_ = static_cast<const Change*>(next)->after_;
        setObsolete(after_.sheet == before_.sheet);
        return true;
    }

private:
    Document& document_;
    State before_;
    State after_;
    bool isAdjustment_;
};

Document::Document(const Rules& rules, const format::Sheet& sheet)
    : rules_(rules), state_{sheet, {}, std::make_shared<Origin>()},
      question_(rules.question(sheet)) {
    history_.setUndoLimit(undoLimit);
}

Document::~Document() {
    // QUndoStack signals from its destructor, when its listeners may be half gone.
    history_.disconnect();
}

bool Document::isModified() const {
    const std::optional<format::Sheet>& unchanged = origin().unchanged;
    return !unchanged || !rules_.sameWork(*unchanged, sheet());
}

Document::State Document::edited(const State& state, const format::Sheet& sheet) const {
    const bool samePuzzle = rules_.question(sheet) == rules_.question(state.sheet);
    return {sheet, samePuzzle ? state.puzzleId : QString(), state.origin};
}

void Document::edit(const QString& verb, const format::Sheet& sheet) {
    if (sheet != state_.sheet)
        history_.push(new Change(*this, verb, edited(state_, sheet)));
}

void Document::adjust(const QString& verb,
                      const std::function<format::Sheet(format::Sheet)>& change) {
    const auto* last = static_cast<const Change*>(history_.command(history_.index() - 1));
    const State& start = last && last->continuesWith(verb) ? last->before() : state_;
    if (const format::Sheet sheet = change(start.sheet); sheet != state_.sheet)
        history_.push(new Change(*this, verb, edited(start, sheet), true));
}

void Document::replace(const QString& verb, const format::PuzzleFile& file, const Origin& origin) {
    history_.push(
        new Change(*this, verb, {file.sheet, file.puzzleId, std::make_shared<Origin>(origin)}));
}

void Document::markSaved(const Origin& origin) {
    *state_.origin = origin;
    emit saved();
}

void Document::enter(const State& state) {
    state_ = state;
    if (format::Sheet question = rules_.question(state_.sheet); question != question_) {
        question_ = std::move(question);
        emit questionChanged();
    }
    emit changed();
}

} // namespace gridwright::ui
