#pragma once

#include <gridwright/resume.h>

#include <string_view>

/// What the searches that can be resumed do alike.
namespace gridwright {

inline constexpr std::size_t checksumBytes = 8;

/// Adds the bytes to the sum, and gives it with its lowest byte first. It ends a checkpoint.
inline std::string checksumOf(std::string_view bytes, Checksum sum = {}) {
    for (const char byte : bytes)
        sum.add(static_cast<unsigned char>(byte));
    std::string written;
    for (std::size_t index = 0; index < checksumBytes; ++index)
        written.push_back(static_cast<char>(sum.value >> 8 * index));
    return written;
}

/// A checkpoint without its checksum, if that is right.
inline std::optional<std::string_view> checkedBody(std::string_view bytes, Checksum start = {}) {
    const std::string_view body = bytes.substr(0, bytes.size() - checksumBytes);
    return bytes.ends_with(checksumOf(body, start)) ? std::optional(body) : std::nullopt;
}

/// The control, with its progress also going to the Resume.
template <typename Answer, typename TimeLeft>
Control reportingTo(const BasicResume<Answer>& resume, Control control, TimeLeft timeLeft) {
    if (resume.onProgress)
        control.onProgress = [&resume, timeLeft, passOn = control.onProgress](const Progress& now) {
            if (passOn)
                passOn(now);
            resume.onProgress(now, timeLeft());
        };
    return control;
}

} // namespace gridwright
