#pragma once

#include <QVariant>

#include <functional>
#include <mutex>
#include <vector>

namespace gridwright::ui {

/// A connection to the shelf's SQLite file, for one piece of work on one thread. Nothing stays
/// open between them, so another window may replace the file. Every failure throws Error.
class Database {
public:
    struct Error {
        QString cause;
        bool isTheFilesFault = false; ///< It is damaged or read-only, and a new one would work.
    };
    using Row = QVariantList;

    /// Makes the file and its tables if they are not there.
    explicit Database(const QString& path);

    std::vector<Row> run(const QString& sql, const QVariantList& values = {});
    /// All of the work is stored, or none of it.
    void transact(const std::function<void()>& work);

private:
    /// Closing it rolls back what is not committed.
    struct Connection {
        ~Connection();
    };

    /// One connection at a time, by a lock that ThreadSanitizer can see.
    std::scoped_lock<std::mutex> turn_;
    Connection connection_;
};

} // namespace gridwright::ui
