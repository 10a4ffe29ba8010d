#pragma once

#include "format/reader.h"

/// The message with which the reader refuses the bytes, as a file called "file".
inline QString refusalOf(const QByteArray& bytes,
                         const gridwright::format::ReadOptions& options = {}) {
    try {
        gridwright::format::read(bytes, options);
    } catch (const gridwright::format::FileError& error) {
        return error.describe("file");
    }
    return "not refused";
}
