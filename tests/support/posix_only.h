#pragma once

#include <QOperatingSystemVersion>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#define NEEDS_POSIX(what)
#else
/// Skips the rest of a test that needs what only POSIX has.
#define NEEDS_POSIX(what) QSKIP("Windows has no " what ".")
#endif

namespace gridwright::testing {

constexpr bool isWindows =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// Stands in for a full disk while it lives, for this process and those that it starts.
class FileSizeLimit {
public:
#ifdef Q_OS_UNIX
    explicit FileSizeLimit(rlim_t bytes) {
        ::getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() {
        ::setrlimit(RLIMIT_FSIZE, &before_);
    }

private:
    rlimit before_{};
#else
    explicit FileSizeLimit(int /*bytes*/) {}
#endif
};

} // namespace gridwright::testing
