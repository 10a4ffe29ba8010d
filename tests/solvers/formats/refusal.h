#pragma once

#include "formats/reader.h"

/// The message with which the reader refuses the bytes, as a file called "file".
inline QString refusalOf(const QByteArray& bytes,
                         const gridwright::formats::ReadOptions& options = {}) {
    try {
        gridwright::formats::read(bytes, options);
    } catch (const gridwright::formats::FileError& error) {
        return error.describe("file");
    }
    return "not refused";
}
