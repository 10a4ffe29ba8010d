#pragma once

#include "ui/model/answer.h"

#include <QIODevice>

#include <stop_token>

namespace gridwright::ui {

struct Figure {
    ScenePtr scene;
    QString caption;
};

/// Boards to be laid out as one picture. They are made one at a time, as there may be a thousand.
struct FigureSheet {
    QString title;
    int count = 1;
    std::function<Figure(int index)> figure;
};

enum class PictureFormat { Png, Svg, Pdf };

/// Always in the light colours, for print. Safe on any thread. Throws format::FileError.
void writePicture(const FigureSheet& sheet, PictureFormat format, QIODevice& device,
                  const std::stop_token& stop, const std::function<void(double done)>& onProgress);

} // namespace gridwright::ui
