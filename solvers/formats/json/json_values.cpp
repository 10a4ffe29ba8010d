#include "formats/json/json_values.h"

#include <QJsonDocument>

namespace gridwright::formats {

QJsonArray jsonOf(Square square) {
    return {square.row, square.column};
}

QJsonArray jsonOf(flip::Move move) {
    return {move.corner.row + 1, move.corner.column + 1, move.side};
}

QJsonArray jsonOf(const turrets::Panel& panel) {
    QJsonArray columns;
    for (int row = 0; row < panel.side(); ++row)
        columns.append(panel.column(row) ? QJsonValue(*panel.column(row)) : QJsonValue());
    return columns;
}

QByteArray compactJson(const QJsonValue& value) {
    // A document is an array or an object, so the value travels inside an array.
    QJsonArray wrapper;
    wrapper.append(value);
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace gridwright::formats
