#pragma once

#include <QVariant>

#include <functional>
#include <vector>

namespace gridwright::ui {

/// A connection to one SQLite file, on one thread. Every failure throws Error.
class Database {
public:
    static constexpr int version = 2;

    struct Error {
        enum class Kind {
            Locked,
            Faulty, ///< The file is damaged or read-only, and a new one would work.
            Older,  ///< An earlier release wrote it.
            Other,
        };
        Kind kind = Kind::Other;
        QString cause{};
    };
    /// By the names of its columns.
    using Row = QVariantMap;
    using Rows = std::vector<Row>;

    /// `patience` is how long a statement waits for another program's lock.
    Database(const QString& path, std::chrono::milliseconds patience);

    /// Makes the shelf's tables if the file is new, and refuses any other version.
    void requireShelf() const;
    void forEach(const QString& sql, const QVariantList& values,
                 const std::function<void(const Row&)>& visit) const;
    Rows run(const QString& sql, const QVariantList& values = {}) const;
    /// Adds the row, or replaces the one with its key. Returns its number.
    qint64 put(const QString& table, const Row& row) const;
    /// All of the work is stored, or none of it.
    void transact(const std::function<void()>& work) const;

private:
    /// Closing it rolls back what is not committed.
    struct Connection {
        ~Connection();
        QString name;
    };

    Connection connection_;
};

} // namespace gridwright::ui
