#include "ui/turrets/images_view.h"

#include "games/turrets/turrets_game.h"
#include "ui/board/board_painting.h"
#include "ui/look/theme.h"
#include "ui/turrets/composition.h"

#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace gridwright::ui {

namespace {

constexpr int imageCount = allSymmetries.size();

class ImageDelegate : public QStyledItemDelegate {
public:
    ImageDelegate(const std::shared_ptr<const TurretsTimeline>& timeline, QObject* parent)
        : QStyledItemDelegate(parent), timeline_(timeline) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (!timeline_)
            return;
        const auto& timeline = *timeline_;
        const int step = index.row();
        const Colors colors = Colors::of(option.palette);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const QRect row = option.rect.adjusted(3, 3, -6, -3);
        paintThumbnail(*painter, *timeline.frame(step),
                       QRectF(row.topLeft(), QSizeF(row.height(), row.height())), colors);
        const QRect arrows(row.left() + row.height() + 8, row.center().y() - 10, 20, 20);
        icon(iconNameOf(allSymmetries[step]))
            .paint(painter, arrows, Qt::AlignCenter, selected ? QIcon::Selected : QIcon::Normal);

        const QFontMetrics& metrics = option.fontMetrics;
        QRect line(QPoint(arrows.right() + 9, row.center().y() - metrics.height()),
                   QPoint(row.right(), row.center().y()));
        const auto write = [&](const QString& text, Qt::Alignment side, const QColor& color) {
            painter->setPen(selected ? option.palette.highlightedText().color() : color);
            painter->drawText(line, side | Qt::AlignVCenter,
                              metrics.elidedText(text, Qt::ElideRight, line.width()));
        };
        write(ImagesView::tr("%1. %2").arg(step + 1).arg(nameOf(allSymmetries[step])),
              Qt::AlignLeft, colors.text);
        line.translate(0, metrics.height() + 1);
        if (const std::optional<int> earlier = timeline.repeats(step)) {
            const QString same = ImagesView::tr("same as %1").arg(*earlier + 1);
            write(same, Qt::AlignRight, colors.accent);
            line.adjust(0, 0, -metrics.horizontalAdvance(same) - 8, 0);
        }
        write(vectorOf(timeline.image(step), labels()), Qt::AlignLeft, colors.quietText);
    }

private:
    const std::shared_ptr<const TurretsTimeline>& timeline_;
};

} // namespace

ImagesView::ImagesView(Workbench& bench)
    //: An image is the panel after a turn or a mirror, as in geometry.
    : ResultTable(tr("Images"), new QStandardItemModel(imageCount, 1)), bench_(bench) {
    setItemDelegate(new ImageDelegate(shown_, this));
    heightOfRows = [this] {
        const int twoLines = 2 * fontMetrics().height() + 6;
        return std::clamp(height() / imageCount, twoLines, 2 * twoLines);
    };
    connect(&bench.playback(), &Playback::changed, this,
            [this] { showCurrent(bench_.playback().step()); });
    connect(this, &ResultTable::picked, this,
            [this](const QModelIndex& index) { bench_.playback().playStep(index.row()); });
}

void ImagesView::setImages(const std::shared_ptr<const TurretsTimeline>& images) {
    const bool isRelabelled = std::exchange(labels_, labels()) != labels();
    if ((std::exchange(shown_, images) == images && !isRelabelled) || !shown_)
        return;
    const auto& timeline = *shown_;
    for (int step = 0; step < imageCount; ++step) {
        const QString vector = vectorOf(timeline.image(step), labels());
        model()->setItemData(model()->index(step, 0),
                             {{Qt::DisplayRole, tr("%1: %2").arg(timeline.caption(step), vector)},
                              {Qt::ToolTipRole, "<p>" + vector + "</p>"}});
    }
    viewport()->update();
}

} // namespace gridwright::ui
