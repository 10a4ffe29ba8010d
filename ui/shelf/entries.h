#pragma once

#include "ui/shelf/entry.h"
#include "ui/shelf/store.h"

namespace gridwright::ui {

/// The shelf's entries. Safe from any thread.
class Entries {
public:
    explicit Entries(Store& store) : store_(store) {}

    /// Replaces the revision that the entry's hold names. If another window has written since, it
    /// becomes an entry of its own. `isWork` is as for Store::write(). Once it `isLeft`, no window
    /// that has it open already may replace it.
    void keep(Entry entry, bool isWork = false, bool isLeft = false);
    /// The file now holds these bytes, so the entries of its earlier contents no longer have it.
    void release(const Path& path, const QByteArray& digest);
    void rename(EntryNumber number, const QString& name);
    void remove(EntryNumber number);

    // These wait, so they are for a worker. What cannot be read is not found.
    std::optional<Entry> numbered(EntryNumber number, const std::stop_token& stop);
    std::optional<Entry> newest(Kind kind, const std::stop_token& stop);
    /// The newest entry of this one's file or, if it has none, of its ID or key.
    std::optional<Entry> visited(const Entry& opened, const std::stop_token& stop);
    /// Those that the library lists, oldest first.
    std::vector<EntryNumber> listed(const std::stop_token& stop);

private:
    std::optional<Entry> find(const Database::Row& wanted, const std::stop_token& stop);

    Store& store_;
    std::mutex mutex_;
    std::vector<std::weak_ptr<const Entry>> waiting_; ///< Each lives until it has been written.
};

} // namespace gridwright::ui
