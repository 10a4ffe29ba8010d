#pragma once

#include "formats/reader.h"

namespace gridwright::formats {

Reading readJson(const QByteArray& utf8);

} // namespace gridwright::formats
