#pragma once

#include <QString>

#include <optional>

namespace gridwright::ui {

/// Puts a sound shelf of this version in the place of a faulty or older one, with every row that
/// can be read. A faulty one is set aside, and its new name is returned. Throws Database::Error,
/// and then leaves the file as it was.
std::optional<QString> rebuild(const QString& path, bool isFaulty);

} // namespace gridwright::ui
