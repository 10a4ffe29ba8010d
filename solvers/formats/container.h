#pragma once

#include <QByteArray>

namespace gridwright::formats {

enum class Container { Json, Pbm, Text };

/// How an input is laid out, which its first bytes tell.
Container containerOf(const QByteArray& start);

} // namespace gridwright::formats
