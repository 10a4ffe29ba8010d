#pragma once

#include "ui/files/saver.h"
#include "ui/judge/submission.h"

class QMimeData;

namespace gridwright::ui {

/// Brings puzzles in from files, the clipboard and drops, each to its own tab. The whole input is
/// read before any tab is touched. A contest's output is judged, and replaces nothing.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(PuzzleTabs& tabs, Messenger& messenger, Saver& saver);

    void openFile(const Path& name);
    /// Judges the file as output, whatever it looks like.
    void checkFile(const Path& name);
    /// Files, an image, a puzzle or an output as text, or a puzzle's ID.
    void take(const QMimeData& data, const QString& source);
    void generate(const PuzzleId& id);
    void takeUp(const Entry& entry);

private:
    /// Nothing, if the user cancels the preview of an image.
    std::optional<formats::Reading> read(const QByteArray& bytes,
                                         const formats::ReadOptions& options);
    std::optional<formats::Reading> readImage(const QImage& image);
    void show(const QString& verb, const formats::Reading& reading, const QString& title,
              const Path& path = {}, const QByteArray& digest = {});
    /// The tab whose puzzle the text looks like output for, if any.
    PuzzleTab* tabAnswered(const Submission& submission) const;
    /// For an answer that only the reader knew for one. Returns whether it was.
    bool judgeIfAnswer(const formats::Reading& reading, const Submission& submission);
    void judge(PuzzleTab& tab, const Submission& submission);

    PuzzleTabs& tabs_;
    Messenger& messenger_;
    Saver& saver_;
};

} // namespace gridwright::ui
