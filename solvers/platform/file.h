#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

namespace gridwright {

/// A file's name as the system has it. A QString would lose one that is not Unicode.
using Path = std::filesystem::path;

namespace platform {

/// An open file, pipe or terminal, whose bytes pass unchanged. A failure throws std::system_error.
class File {
public:
    enum class Access {
        Read,   ///< Does not wait for a pipe to get a writer.
        Write,  ///< The file must exist, and is not emptied.
        Create, ///< The file must not exist.
    };
    enum class Standard { Input, Output, Error };
    /// Asked now and then, perhaps on another thread, while the other end does nothing.
    using GiveUp = std::function<bool()>;

    File(const Path& path, Access access);
    explicit File(Standard stream) : descriptor_(static_cast<int>(stream)), isOwned_(false) {}
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    ~File();

    int descriptor() const { return descriptor_; }
    bool isTerminal() const;

    /// How many bytes came, which is 0 at the end, or nothing if the wait was given up.
    std::optional<std::size_t> readSome(std::span<char> buffer, const GiveUp& giveUp) const;
    /// Likewise. A closed pipe ends the program without a word, as it does other filters.
    std::optional<std::size_t> writeSome(std::string_view bytes, const GiveUp& giveUp) const;
    void write(std::string_view bytes) const {
        while (!bytes.empty())
            bytes.remove_prefix(writeSome(bytes, [] { return false; }).value_or(0));
    }

    /// Waits until all that was written is on the disk.
    void sync() const;
    /// A network disk may tell of a failed write only here.
    void close();

private:
    int descriptor_;
    bool isOwned_ = true;
};

/// Renames `from` over `to` in one step, and waits until their folder is on the disk.
void replaceFile(const Path& from, const Path& to);

/// What ends the input that is typed at a terminal, such as "Ctrl-D".
const char* endOfInputKey();

} // namespace platform

} // namespace gridwright
