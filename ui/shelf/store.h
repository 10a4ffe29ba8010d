#pragma once

#include "ui/shelf/database.h"

#include <QObject>

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace gridwright::ui {

/// The shelf's file, which every window shares, and the one thread that touches it. Writes wait a
/// moment, and those that fail wait until they succeed. A read comes after every write before it.
/// Safe from any thread.
class Store : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Database&)>;

    /// Its file is `gridwright/shelf.sqlite`, in the folder where programs keep their data.
    explicit Store(const QString& dataFolder);

    const QString& path() const { return path_; }

    /// It takes the place of a write that is still waiting under the same name, if it has one.
    /// `isWork` says that a person would miss it.
    void write(Work work, const QString& name = {}, bool isWork = false);
    bool holdsUnwrittenWork() const;

    // These two wait, so they are for a worker.
    /// Nothing, if the file cannot be read or the stop comes first.
    std::optional<Database::Rows> read(const QString& sql, const QVariantList& values,
                                       const std::stop_token& stop);
    /// Writes now, and says whether nothing is left waiting.
    bool flush();

signals:
    /// Something that the user should know.
    void notice(const QString& message);
    /// That notice no longer holds.
    void withdrawn(const QString& message);
    /// The file has been set aside, and the new one may lack something.
    void renewed();
    void told(QPrivateSignal);

private:
    struct Write {
        Work work;
        QString name;
        bool isWork = false;
    };
    struct Read {
        QString sql;
        QVariantList values;
        std::optional<Database::Rows> rows{};
        bool isDone = false;
    };

    void serve(const std::stop_token& stop);
    void serveRound();
    std::optional<Database::Error> attempt(const Work& work);
    std::optional<Database::Error> perform(
        const Work& work, const std::function<void()>& first = [] {});
    void renew(bool isFaulty);
    void tell(std::function<void()> news);

    const QString path_;
    // The thread's own. The file is open only during a round, so another window may replace it.
    std::optional<Database> database_;
    QString failure_; ///< What the user was told, while it lasts.
    bool hasSetAside_ = false;

    mutable std::mutex mutex_; ///< For the three below.
    std::vector<std::shared_ptr<const Write>> writes_;
    std::vector<std::shared_ptr<Read>> reads_;
    std::vector<std::function<void()>> news_;
    std::condition_variable_any changed_;
    std::jthread thread_;
};

} // namespace gridwright::ui
