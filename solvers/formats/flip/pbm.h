#pragma once

#include <gridwright/flip.h>

#include <QByteArray>

/// Netpbm's black and white format, plain (P1) or binary (P4).
namespace gridwright::formats {

/// The bytes start with P1 or P4.
flip::Picture readPbm(const QByteArray& bytes);

} // namespace gridwright::formats
