#include "ui/export/page_flow.h"

#include <cmath>

namespace gridwright::ui {

namespace {

constexpr int bodyTextSize = 11;
constexpr int titleTextSize = 18;
constexpr double textGap = 12;
constexpr double rowGap = 22;
constexpr double columnGap = 16;

/// A line of text or a row of figures, which no page break divides.
struct Strip {
    double top = 0;
    std::function<void(const Surface& surface, double top)> paint;
};

class PageFlow {
public:
    PageFlow(FigureStyle style, QSizeF size, double margin)
        : body_(style, bodyTextSize), title_(style, titleTextSize), size_(size), margin_(margin) {}

    void add(const FigureSection& section, const ExportControl& control) {
        turnPage();
        addBlank(section.blank);
        addText(title_, section.title, QFont::Bold);
        addText(body_, section.before, QFont::Normal);
        section.table.empty() ? addFigures(section, control) : addTable(section.table);
        addText(body_, section.after, QFont::Normal);
    }

    Booklet finish(const QString& note) const {
        const auto count = static_cast<int>(pages_.size());
        const QSizeF size(size_.width(), std::isinf(size_.height()) ? y_ : size_.height());
        const QPointF foot(size.width() / 2, size.height() - margin_ + textGap);
        const QPointF noteAt(margin_ + body_.widthOf(note) / 2, foot.y());
        return {.size = size,
                .pages = count,
                .paint = [pages = pages_, body = body_, foot, note, noteAt](const Surface& surface,
                                                                            int page) {
                    for (const Strip& strip : pages[page])
                        strip.paint(surface, strip.top);
                    body.paintLine(surface.painter, note, noteAt, QFont::Normal);
                    if (pages.size() > 1)
                        body.paintLine(surface.painter, QString::number(page + 1), foot,
                                       QFont::Normal);
                }};
    }

private:
    double width() const { return size_.width() - 2 * margin_; }
    double roomLeft() const { return size_.height() - margin_ - y_; }

    void turnPage() {
        pages_.emplace_back();
        y_ = margin_;
    }

    void place(double height, const decltype(Strip::paint)& paint) {
        if (height > roomLeft() && !pages_.back().empty())
            turnPage();
        pages_.back().push_back({y_, paint});
        y_ += height;
    }

    void addText(const Typesetter& setter, const QString& text, QFont::Weight weight) {
        const double middle = size_.width() / 2;
        for (const QString& line : setter.linesOf(text, width(), weight))
            place(setter.lineHeight(),
                  [setter, line, middle, weight](const Surface& on, double top) {
                      setter.paintLine(on.painter, line, {middle, top}, weight);
                  });
        y_ += text.isEmpty() ? 0 : textGap;
    }

    void addBlank(const QString& label) {
        if (label.isEmpty())
            return;
        place(body_.lineHeight() + rowGap, [body = body_, label, left = margin_,
                                            length = width() / 2](const Surface& on, double top) {
            body.paintBlank(on.painter, label, {left, top}, length);
        });
    }

    /// Columns that do not fit go on below, and the headings are repeated wherever it breaks.
    void addTable(const QList<QStringList>& rows) {
        constexpr double padding = 12;
        QList<double> widths(rows.front().size(), 0.0);
        for (const QStringList& row : rows)
            for (qsizetype column = 0; column < row.size(); ++column)
                widths[column] = std::max(widths[column], body_.widthOf(row[column]) + padding);
        const double height = body_.lineHeight() + padding / 2;
        for (qsizetype first = 1, end = 1; first < widths.size(); first = end, y_ += rowGap) {
            for (double used = widths[0];
                 end == first || (end < widths.size() && used + widths[end] <= width()); ++end)
                used += widths[end];
            const auto addRow = [&](const QStringList& row) {
                place(height, [body = body_, cells = row.first(1) + row.sliced(first, end - first),
                               widths = widths.first(1) + widths.sliced(first, end - first),
                               left = margin_, height](const Surface& on, double top) {
                    body.paintRow(on.painter, cells, widths, {left, top}, height);
                });
            };
            for (qsizetype row = 1; row < rows.size(); ++row) {
                if ((row == 1 ? 2 : 1) * height > roomLeft())
                    turnPage();
                if (row == 1 || pages_.back().empty())
                    addRow(rows.front());
                addRow(rows[row]);
            }
        }
    }

    void addFigures(const FigureSection& section, const ExportControl& control) {
        FigureSlot slot{std::floor((width() + columnGap) / section.columns) - columnGap, 0};
        std::vector<double> besidesBoard((section.count - 1) / section.columns + 1);
        int rows = 1;
        double across = slot.width;
        for (int index = 0; index < section.count && !control.isStopped(); ++index) {
            const Figure figure = section.figure(index);
            double& height = besidesBoard[index / section.columns];
            height = std::max(height, body_.heightOf(figure, slot) + rowGap);
            rows = std::max(rows, figure.scene->size().rows);
            const double bare = body_.widthOf(figure, 0);
            across = std::min(across, (slot.width - bare) / (body_.widthOf(figure, 1) - bare));
        }
        const double tallest = std::min(2 * slot.width, std::floor(roomLeft() / section.rows) - 1 -
                                                            std::ranges::max(besidesBoard));
        slot.cell = std::clamp(std::min(across, tallest / rows), 1.0, 64.0);
        for (int row = 0; row < std::ssize(besidesBoard); ++row) {
            const int start = row * section.columns;
            const int count = std::min(section.columns, section.count - start);
            place(besidesBoard[row] + std::ceil(slot.cell * rows),
                  [body = body_, figure = section.figure, start, count, slot,
                   left = margin_](const Surface& on, double top) {
                      for (int place = 0; place < count && !on.stop.stop_requested(); ++place)
                          body.paint(on, figure(start + place),
                                     {left + place * (slot.width + columnGap), top}, slot);
                  });
        }
    }

    Typesetter body_;
    Typesetter title_;
    QSizeF size_;
    double margin_;
    std::vector<std::vector<Strip>> pages_;
    double y_ = 0;
};

} // namespace

Booklet flowed(const std::vector<FigureSection>& sections, FigureStyle style,
               std::optional<QPageSize::PageSizeId> paper, const ExportControl& control,
               const QString& footnote) {
    constexpr double paperMargin = 48;
    constexpr double looseMargin = 12;
    const auto looseSize = [&first = sections.front()] {
        const ScenePtr scene = first.figure(0).scene;
        const double column =
            std::max(300.0, 64 + std::max(7.0, leastCellFor(*scene)) * scene->size().columns);
        return QSizeF(first.columns * column + 2 * looseMargin,
                      std::numeric_limits<double>::infinity());
    };
    PageFlow flow(style,
                  paper ? QPageSize::size(*paper, QPageSize::Inch) * unitsPerInch : looseSize(),
                  paper ? paperMargin : looseMargin);
    for (const FigureSection& section : sections)
        flow.add(section, control);
    return flow.finish(footnote);
}

} // namespace gridwright::ui
