#include "ui/lists/answers_model.h"

namespace gridwright::ui {

void AnswersModel::show(const AnswerList& list, Page page, std::vector<AnswerIndex> answers) {
    beginResetModel();
    list_ = list;
    page_ = page;
    answers_ = std::move(answers);
    endResetModel();
}

std::optional<AnswerIndex> AnswersModel::answerAt(const QModelIndex& index) const {
    const int place = index.row() * page_.columns + index.column();
    return index.isValid() && place < std::ssize(answers_) ? std::optional(answers_[place])
                                                           : std::nullopt;
}

QModelIndex AnswersModel::indexOf(AnswerIndex answer) const {
    const auto place = static_cast<int>(std::ranges::find(answers_, answer) - answers_.begin());
    return place < std::ssize(answers_) ? index(place / page_.columns, place % page_.columns)
                                        : QModelIndex();
}

int AnswersModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : page_.rows;
}

int AnswersModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : page_.columns;
}

QVariant AnswersModel::data(const QModelIndex& index, int role) const {
    const std::optional<AnswerIndex> answer = answerAt(index);
    if (!answer ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
        return {};
    const std::vector<Square> pieces = list_.piecesOf(*answer);
    QStringList squares;
    for (const Square piece : pieces)
        squares << Notation{list_.size, 0, labels()}.square(piece);
    const QString text = squares.join("  ");
    if (role == Qt::DisplayRole)
        return text;
    return tr("No. %1: %2").arg(grouped(*answer + 1), text) + '\n' +
           describeSymmetry(list_.size, pieces);
}

} // namespace gridwright::ui
