#include "ui/export/booklet.h"

#include <cmath>

namespace gridwright::ui {

ExportControl ExportControl::part(double from, double to) const {
    return {stop, [whole = report, from, to](double done) { whole(std::lerp(from, to, done)); }};
}

QImage Booklet::image(int page, double scale, const std::stop_token& stop) const {
    QImage picture((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    paint({painter, scale, stop}, page);
    painter.end();
    return picture;
}

} // namespace gridwright::ui
