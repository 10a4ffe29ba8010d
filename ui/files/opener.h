#pragma once

#include "ui/files/saver.h"

class QMimeData;

namespace gridwright::ui {

/// Brings puzzles in from files, the clipboard and drops, each to its own tab. The whole input is
/// read before any tab is touched.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(PuzzleTabs& tabs, Messenger& messenger, Saver& saver);

    void openFile(const QString& path);
    /// Files, an image, a puzzle as text, or a puzzle's ID.
    void take(const QMimeData& data, const QString& source);
    void generate(const PuzzleId& id);

private:
    /// Nothing, if the user cancels the preview of an image.
    std::optional<format::Reading> read(const QByteArray& bytes,
                                        const format::ReadOptions& options);
    std::optional<format::Reading> readImage(const QImage& image);
    void show(const QString& verb, const format::Reading& reading, const Origin& origin);

    PuzzleTabs& tabs_;
    Messenger& messenger_;
    Saver& saver_;
};

} // namespace gridwright::ui
