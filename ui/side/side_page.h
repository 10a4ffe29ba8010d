#pragma once

#include "ui/model/workbench.h"
#include "ui/widgets/file_dialogs.h"

#include <QWidget>

class QBoxLayout;

namespace gridwright::ui {

/// What is on the screen in place of the puzzle's whole answer, for Copy Answer and Save Answer.
struct Listing {
    QString text; ///< Empty if there is nothing yet.
    QString name; ///< Of its file, without the suffix.
    FileType type;
    QString shortfall{}; ///< A sentence on what it lacks, if anything.
    std::vector<std::pair<FileType, QString>> otherForms{}; ///< In which it can also be saved.
    QString copied = text;
};

/// A table with tabs as a CSV file that a spreadsheet opens rightly in the user's country.
QString csvOf(const QString& tabbed);

/// What a page shows in the board's place, for an export: a scene, or else rows of words.
struct StageFigure {
    ScenePtr scene{};
    QString caption{};
    QString heading{};
    QList<QStringList> table{};
};

/// Takes over a tab's side panel, works something out, and may put its own timeline on the board.
/// The tab closes and deletes it on Back or Esc, and when the puzzle or the mode changes or a
/// search starts.
class SidePage : public QWidget {
    Q_OBJECT

public:
    SidePage(Workbench& bench, const QString& title);

    QString title() const { return title_; }
    /// If so, the board can be edited, shows no answer, and wears the page's annotation.
    virtual bool followsEdits() const { return false; }
    virtual Annotation annotation() const { return {}; }
    /// A widget of the page's own, to take the board's place.
    virtual QWidget* stage() const { return nullptr; }
    virtual StageFigure stageFigure() const { return {}; }
    /// As it stands, the words of each step that the page has put on the board.
    virtual Listing listing() const;
    /// While it is, the tab's main button and Esc call stop().
    bool isBusy() const { return job_.isRunning(); }
    /// Whether it is busy with a file, which closing the window would cut short.
    virtual bool isWriting() const { return false; }
    virtual void stop() { job_.stop(); }
    /// For good: cancels its job, and takes its timeline off the board.
    void retire();

signals:
    void closeWanted();
    void changed();

protected:
    Workbench& bench() const { return bench_; }
    QBoxLayout& column() const { return *column_; }
    /// Puts the timeline on the board and in the playback bar, at its resting step.
    void present(const TimelinePtr& timeline);

    /// As Job::start(). No result arrives once the page has closed.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        if (!retired_)
            job_.start(std::move(work), std::move(done));
    }
    /// As Job::tell().
    void tell(const std::stop_token& stop, std::function<void()> show) {
        job_.tell(stop, std::move(show));
    }
    /// Squares now have other names, so any words that name them are made again.
    virtual void relabel() {}
    /// The work threw, or could not start.
    virtual void showFailure(const QString& cause) = 0;

private:
    Workbench& bench_;
    QString title_;
    QBoxLayout* column_;
    std::weak_ptr<const Timeline> presented_;
    bool retired_ = false;
    Job job_{this};
};

} // namespace gridwright::ui
