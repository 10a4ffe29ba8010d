#pragma once

#include "ui/files/image_reader.h"
#include "ui/files/saver.h"
#include "ui/judge/class_page.h"
#include "ui/judge/submission.h"

class QMimeData;

namespace gridwright::ui {

/// Brings puzzles in from files, the clipboard and drops, each to its own tab. The whole input is
/// read before any tab is touched. A contest's output is judged, and replaces nothing. A proof is
/// verified.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener(PuzzleTabs& tabs, Messenger& messenger, Saver& saver);

    void openFile(const Path& name);
    /// Judges the file as output, whatever it looks like.
    void checkFile(const Path& name);
    /// Shows the table of a class's outputs, as it was last left.
    void checkClass();
    /// Files, an image, a puzzle or an output as text, or a puzzle's ID.
    void take(const QMimeData& data, const QString& source);
    void generate(const Wish& wish);

private:
    /// What a puzzle was read from.
    struct Source {
        QByteArray bytes{}; ///< If they may be read in another way.
        bool isPasted = false;
        Path path{};
        QByteArray digest{};
    };

    /// Throws FileError.
    void bringIn(const Submission& submission, const QString& verb, const QString& title);
    /// Nothing, if the user cancels the preview.
    std::optional<formats::Reading> readImage(const DecodedImage& image);
    /// Returns whether it was one. Throws FileError.
    bool verifyIfProof(const Submission& submission, const QByteArray& start);
    void show(const QString& verb, const formats::Reading& reading, const QString& title,
              const Source& source);
    /// The tab whose puzzle the text looks like output for, if any.
    PuzzleTab* tabAnswered(const QByteArray& start) const;
    /// For a text that is no sound puzzle: whether its name says so, or it is numbers in no form
    /// while a contest's input is open.
    bool mayBeOutput(const Path& path, const QByteArray& bytes, bool isInNoForm) const;
    void judge(PuzzleTab& tab, const Submission& submission);
    /// Opens the test, and judges the pupil's output for it. Back leads to the table.
    void judgeFromClass(const ClassPage::Place& place);

    PuzzleTabs& tabs_;
    Messenger& messenger_;
    Saver& saver_;
    ClassPage::Place class_;
};

} // namespace gridwright::ui
