#include "formats/file_error.h"
#include "ui/export/booklet_files.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <cstring>
#include <gif_lib.h>
#include <memory>

namespace gridwright::ui {

namespace {

/// No pixel of an opaque image has this value. It comes first in every palette.
constexpr QRgb unchanged = 0;

/// The part of a frame that differs from the one before.
struct GifPatch {
    QRect area{};
    std::vector<QRgb> pixels{};
    int centiseconds = 0;
};

const QRgb* rowOf(const QImage& image, int y) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(y));
}

QRect changedArea(const QImage& before, const QImage& after) {
    if (before.isNull())
        return after.rect();
    QRect area;
    for (int y = 0; y < after.height(); ++y) {
        const QRgb* was = rowOf(before, y);
        const QRgb* is = rowOf(after, y);
        if (std::memcmp(was, is, after.width() * sizeof(QRgb)) == 0)
            continue;
        int left = 0;
        int right = after.width() - 1;
        while (was[left] == is[left])
            ++left;
        while (was[right] == is[right])
            --right;
        area |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return area;
}

GifPatch patchBetween(const QImage& before, const QImage& after) {
    GifPatch patch{changedArea(before, after)};
    const auto [width, height] = std::pair(patch.area.width(), patch.area.height());
    patch.pixels.resize(static_cast<std::size_t>(width) * height);
    QRgb* out = patch.pixels.data();
    for (int y = patch.area.top(); y <= patch.area.bottom(); ++y) {
        const QRgb* was = before.isNull() ? nullptr : rowOf(before, y) + patch.area.left();
        const QRgb* is = rowOf(after, y) + patch.area.left();
        for (int x = 0; x < width; ++x)
            *out++ = was && was[x] == is[x] ? unchanged : is[x];
    }
    return patch;
}

/// Calls visit(colour, start, length) for each run of equal pixels.
template <typename Visit>
void forEachRun(const std::vector<QRgb>& pixels, const Visit& visit) {
    const QRgb* all = pixels.data();
    for (std::size_t start = 0, end = 0, size = pixels.size(); start < size; start = end) {
        while (end < size && all[end] == all[start])
            ++end;
        visit(all[start], start, end - start);
    }
}

/// The commonest colours are kept exactly, so flat areas neither band nor flicker. The others are
/// soft edges, and each gets a place only if nothing near it has one.
struct GifPalette {
    explicit GifPalette(const std::vector<QRgb>& pixels) {
        QHash<QRgb, std::size_t> uses;
        forEachRun(pixels,
                   [&](QRgb color, std::size_t, std::size_t length) { uses[color] += length; });
        uses.remove(unchanged);
        std::vector<std::pair<std::size_t, QRgb>> ranked;
        for (auto use = uses.cbegin(); use != uses.cend(); ++use)
            ranked.emplace_back(use.value(), use.key());
        std::ranges::sort(ranked, std::greater());
        for (const auto& entry : ranked)
            indexOf[entry.second] = placeOf(entry.second);
    }

    GifPixelType placeOf(QRgb color) {
        constexpr int keptExactly = 48;
        constexpr int nearEnough = 3 * 8 * 8;
        const auto [red, green, blue] = std::array{qRed(color), qGreen(color), qBlue(color)};
        int nearest = 0;
        int least = std::numeric_limits<int>::max();
        for (int index = 1; index < count; ++index) {
            const GifColorType other = colors[index];
            const int distance = (red - other.Red) * (red - other.Red) +
                                 (green - other.Green) * (green - other.Green) +
                                 (blue - other.Blue) * (blue - other.Blue);
            if (distance < least) {
                least = distance;
                nearest = index;
            }
        }
        if (count == std::ssize(colors) || (count > keptExactly && least <= nearEnough))
            return static_cast<GifPixelType>(nearest);
        colors[count] = {static_cast<GifByteType>(red), static_cast<GifByteType>(green),
                         static_cast<GifByteType>(blue)};
        return static_cast<GifPixelType>(count++);
    }

    std::array<GifColorType, 256> colors{};
    int count = 1;
    QHash<QRgb, GifPixelType> indexOf{{unchanged, 0}};
};

class GifStream {
public:
    GifStream(QIODevice& device, QSize size)
        : device_(device), file_(EGifOpen(&device, send, nullptr), close) {
        if (!file_)
            throw std::bad_alloc();
        EGifSetGifVersion(file_.get(), true);
        check(EGifPutScreenDesc(file_.get(), size.width(), size.height(), 8, 0, nullptr));
        const std::string_view looping = "NETSCAPE2.0";
        const std::array<GifByteType, 3> forEver{1, 0, 0};
        check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(file_.get(), static_cast<int>(looping.size()), looping.data()));
        check(EGifPutExtensionBlock(file_.get(), forEver.size(), forEver.data()));
        check(EGifPutExtensionTrailer(file_.get()));
    }

    void put(const GifPatch& patch) {
        GifPalette palette(patch.pixels);
        std::vector<GifPixelType> indices(patch.pixels.size());
        forEachRun(patch.pixels, [&](QRgb color, std::size_t start, std::size_t length) {
            std::memset(&indices[start], palette.indexOf.value(color), length);
        });
        const GraphicsControlBlock timing{DISPOSE_DO_NOT, false,
                                          std::min(patch.centiseconds, 0xffff), 0};
        std::array<GifByteType, 4> packed{};
        EGifGCBToExtension(&timing, packed.data());
        check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));
        const int bits = GifBitSize(palette.count);
        const ColorMapObject map{1 << bits, bits, false, palette.colors.data()};
        const QRect area = patch.area;
        check(EGifPutImageDesc(file_.get(), area.x(), area.y(), area.width(), area.height(), false,
                               &map));
        check(EGifPutLine(file_.get(), indices.data(), static_cast<int>(indices.size())));
    }

private:
    static int send(GifFileType* file, const GifByteType* bytes, int count) {
        return static_cast<int>(static_cast<QIODevice*>(file->UserData)
                                    ->write(reinterpret_cast<const char*>(bytes), count));
    }
    static void close(GifFileType* file) { EGifCloseFile(file, nullptr); }

    void check(int outcome) const {
        if (outcome == GIF_ERROR)
            throw formats::FileError(device_.errorString());
    }

    QIODevice& device_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

} // namespace

void writeGif(const Booklet& film, int width, QIODevice& device, const ExportControl& control) {
    const double scale = width / film.size.width();
    QImage shown = film.image(0, scale);
    GifStream stream(device, shown.size());
    // A frame's time comes before it in the file, so it waits until a different one is drawn.
    GifPatch waiting = patchBetween({}, shown);
    waiting.centiseconds = film.centiseconds.front();
    for (int frame = 1; frame < film.pages && !control.isStopped(); ++frame) {
        const QImage next = film.image(frame, scale);
        if (GifPatch patch = patchBetween(shown, next); !patch.area.isEmpty())
            stream.put(std::exchange(waiting, std::move(patch)));
        waiting.centiseconds += film.centiseconds[frame];
        shown = next;
        control.report(static_cast<double>(frame) / film.pages);
    }
    stream.put(waiting);
}

} // namespace gridwright::ui
