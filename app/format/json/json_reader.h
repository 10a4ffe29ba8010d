#pragma once

#include "format/reader.h"

namespace gridwright::format {

Reading readJson(const QByteArray& utf8);

} // namespace gridwright::format
