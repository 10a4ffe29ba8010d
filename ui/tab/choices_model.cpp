#include "ui/tab/choices_model.h"

namespace gridwright::ui {

void ChoicesModel::show(const ChoiceList& list, Page page, std::vector<Choice> choices) {
    beginResetModel();
    list_ = list;
    page_ = page;
    choices_ = std::move(choices);
    endResetModel();
}

std::optional<Choice> ChoicesModel::choiceAt(const QModelIndex& index) const {
    const int place = index.row() * page_.columns + index.column();
    return index.isValid() && place < std::ssize(choices_) ? std::optional(choices_[place])
                                                           : std::nullopt;
}

QModelIndex ChoicesModel::indexOf(Choice choice) const {
    const auto place = static_cast<int>(std::ranges::find(choices_, choice) - choices_.begin());
    return place < std::ssize(choices_) ? index(place / page_.columns, place % page_.columns)
                                        : QModelIndex();
}

int ChoicesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : page_.rows;
}

int ChoicesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : page_.columns;
}

QVariant ChoicesModel::data(const QModelIndex& index, int role) const {
    const std::optional<Choice> choice = choiceAt(index);
    if (!choice ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
        return {};
    const std::vector<Square> pieces = list_.piecesOf(*choice);
    QStringList squares;
    for (const Square piece : pieces)
        squares << Notation{list_.size, 0, labels()}.square(piece);
    const QString text = squares.join("  ");
    if (role == Qt::DisplayRole)
        return text;
    return tr("No. %1: %2").arg(grouped(*choice + 1), text) + '\n' +
           describeSymmetry(list_.size, pieces);
}

} // namespace gridwright::ui
