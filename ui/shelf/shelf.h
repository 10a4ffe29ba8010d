#pragma once

#include "ui/shelf/database.h"
#include "ui/shelf/entry.h"

#include <QObject>

#include <condition_variable>
#include <thread>

namespace gridwright::ui {

/// All that a person has painted, played and searched, in one file that every window shares.
/// Writes wait a moment and go out on a worker, and those that fail wait until they succeed. A read
/// sees every write before it. Safe from any thread.
class Shelf : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Database&)>;

    Shelf();

    const QString& path() const { return path_; }

    void keep(const Revision& revision);
    void keep(const Finding& finding);
    void write(Work work);
    /// Writes now, and says whether nothing is left waiting.
    bool flush();
    /// Whether something that a person did is waiting.
    bool holdsUnwrittenWork() const;

    /// An empty value, if the file cannot be read.
    template <typename Read>
    auto read(const Read& readFrom) {
        decltype(readFrom(std::declval<Database&>())) found{};
        flushWrites();
        attempt([&](Database& database) { found = readFrom(database); });
        return found;
    }

    /// The newest first.
    std::vector<Entry> entriesOf(const AnyState& state);
    std::optional<Entry> newest(Kind kind);
    std::optional<Finding> findingAbout(const AnyPuzzle& puzzle);
    /// A puzzle that is being opened, as it was left. A game that it brings is its own.
    Entry asLeft(Entry opened);

signals:
    /// Something that the user should know.
    void notice(const QString& message);
    /// The file has been set aside, and a new one begun.
    void renewed();
    void told(QPrivateSignal);

private:
    struct Write {
        Work work;
        Revision revision{};
    };

    void enqueue(Write write);
    std::vector<Entry> find(const std::function<std::vector<Entry>(Database&)>& query,
                            const std::function<bool(const Entry&)>& matches);
    bool flushWrites();
    bool store(const Finding& finding);
    bool attempt(const Work& work);
    bool setAside(const QString& cause);
    bool isWaiting() const { return !writes_.empty() || !findings_.empty(); }
    void writeInBackground(const std::stop_token& stop);
    void showNotices();

    const QString path_;
    std::mutex writing_;
    std::mutex storing_;       ///< Apart, so that no read waits for a long list to be packed.
    mutable std::mutex mutex_; ///< For the five members below.
    std::vector<Write> writes_;
    std::vector<Finding> findings_; ///< One for each puzzle.
    QStringList notices_;
    bool isFailing_ = false;
    bool wasRenewed_ = false;
    std::condition_variable_any queued_;
    std::jthread writer_;
};

} // namespace gridwright::ui
