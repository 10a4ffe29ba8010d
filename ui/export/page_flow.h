#pragma once

#include "ui/export/typesetter.h"

#include <QPageSize>

#include <optional>

namespace gridwright::ui {

/// Figures in rows, under a title. It starts a page.
struct FigureSection {
    QString title{};
    QString before{};
    int count = 0;
    /// They are made one at a time, as there may be a thousand. All have one size of cell.
    std::function<Figure(int index)> figure{};
    int columns = 1;
    int rows = 1; ///< Boards shrink until a page holds this many rows.
    QString after{};
    QString blank{}; ///< What is to be written on a line above the title, such as a name.
    /// In place of figures, on paper. Its first row and column are headings.
    QList<QStringList> table{};
};

/// Fills sheets of the paper. Without one, it makes a single page as large as is needed.
Booklet flowed(const std::vector<FigureSection>& sections, FigureStyle style,
               std::optional<QPageSize::PageSizeId> paper, const ExportControl& control,
               const QString& footnote = {});

} // namespace gridwright::ui
