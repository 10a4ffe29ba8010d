#pragma once

#include <QCoreApplication>

#include <stdexcept>

namespace gridwright::cli {

/// The translation context of the command line.
class Message {
    Q_DECLARE_TR_FUNCTIONS(gridwright::cli::Message)
};

/// Ends the program with this message and exit code 2.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A Failure that is followed by a pointer to --help.
class UsageError : public Failure {
public:
    using Failure::Failure;
};

/// A stop or the time limit came, and nothing reads the output. The exit code is 3.
class Stalled : public Failure {
public:
    using Failure::Failure;
};

/// A stop or the time limit came while the input was being read.
class Interrupted : public std::exception {};

} // namespace gridwright::cli
