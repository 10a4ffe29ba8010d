#include "ui/files/session_slot.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <algorithm>

namespace gridwright::ui {

namespace {

constexpr QStringView lockSuffix = u".lock";

QDir sessionFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
            "/gridwright/windows"};
}

} // namespace

SessionSlot::SessionSlot(const QString& path) : path_(path), lock_(path + lockSuffix.toString()) {
    // Qt never removes a lock that a live process holds. Any other is stale, whatever it says.
    lock_.setStaleLockTime(std::chrono::milliseconds(1));
    // Where nothing can be locked, the slot is still used: sharing it is the smaller risk.
    isAnothers_ =
        !lock_.tryLock(std::chrono::milliseconds(2)) && lock_.error() == QLockFile::LockFailedError;
}

std::vector<std::unique_ptr<SessionSlot>> SessionSlot::claim() {
    const QDir folder = sessionFolder();
    folder.mkpath(".");
    std::vector<std::unique_ptr<SessionSlot>> claimed;
    for (const QString& name : folder.entryList({"*.json"}, QDir::Files, QDir::Time))
        if (auto slot = std::make_unique<SessionSlot>(folder.filePath(name)); !slot->isAnothers_)
            claimed.push_back(std::move(slot));
    if (claimed.empty())
        claimed.push_back(std::make_unique<SessionSlot>(
            folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")));
    return claimed;
}

bool SessionSlot::otherWindowsAreOpen() const {
    const QDir folder = sessionFolder();
    return std::ranges::any_of(folder.entryList({"*.json.lock"}), [&](const QString& name) {
        const QString other = folder.filePath(name.chopped(lockSuffix.size()));
        return other != path_ && SessionSlot(other).isAnothers_;
    });
}

} // namespace gridwright::ui
