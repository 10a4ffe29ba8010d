#include "ui/files/image_reader.h"

#include "formats/file_error.h"
#include "formats/input_file.h"
#include "formats/limits.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <cerrno>

namespace gridwright::ui {

namespace {

/// Qt's own limit would refuse a photo, on the clipboard too.
void allowLargestImages() {
    constexpr qint64 mostBytesInPixel = 8;
    QImageReader::setAllocationLimit(mostBytesInPixel * ImageReader::largestSide *
                                     ImageReader::largestSide / formats::mebibyte);
}
Q_COREAPP_STARTUP_FUNCTION(allowLargestImages)

struct PngChunk {
    qint64 start = 0;
    QByteArray data;

    template <typename Number>
    Number number(qsizetype index) const {
        return qFromBigEndian<Number>(data.leftJustified(16, '\0').constData() +
                                      index * sizeof(Number));
    }
};

constexpr qint64 chunkFrameBytes = 12;

/// The start of a chunk that comes before the pixels, if the source is a PNG that has it.
std::optional<PngChunk> pngChunk(QIODevice& source, QByteArrayView name) {
    const auto rewind = qScopeGuard([&] { source.seek(0); });
    if (!source.read(8).startsWith("\x89PNG"))
        return std::nullopt;
    for (QByteArray head; (head = source.read(8)).size() == 8 && !head.endsWith("IDAT");) {
        const qint64 start = source.pos() - head.size();
        const qint64 length = qFromBigEndian<quint32>(head.constData());
        if (head.endsWith(name))
            return PngChunk{start, source.read(std::min<qint64>(length, 16))};
        if (source.skip(length + 4) < 0)
            break;
    }
    return std::nullopt;
}

} // namespace

std::optional<DecodedImage> ImageReader::read(const Submission& submission) {
    QBuffer buffer;
    buffer.setData(submission.text);
    buffer.open(QIODevice::ReadOnly);
    std::optional<formats::InputFile> file;
    QIODevice& source =
        submission.path.empty() ? static_cast<QIODevice&>(buffer) : file.emplace(submission.path);

    const std::optional<PngChunk> header = pngChunk(source, "IHDR");
    const std::optional<PngChunk> key = pngChunk(source, "tRNS");
    const std::optional<PngChunk> animation = pngChunk(source, "acTL"); // Qt does not know it.
    // Qt garbles a PNG of 16 bits that has a transparent colour, so we apply that ourselves.
    const bool isKeyed = header && key && header->number<quint8>(8) == 16;
    std::optional<DecodedImage> image;
    if (isKeyed) {
        QBuffer opaque;
        opaque.setData(source.readAll().remove(key->start, key->data.size() + chunkFrameBytes));
        image = decode(opaque);
    } else {
        image = decode(source);
    }
    if (image && isKeyed) {
        const auto part = [&](int index) {
            return key->number<quint16>(key->data.size() > 2 ? index : 0);
        };
        QImage& pixels = image->pixels;
        pixels.convertTo(QImage::Format_RGBA64);
        std::ranges::replace(
            std::span(reinterpret_cast<quint64*>(pixels.bits()), pixels.sizeInBytes() / 8),
            quint64{qRgba64(part(0), part(1), part(2), 0xFFFF)}, quint64{0});
    }
    if (image && animation)
        image->frames = animation->number<qint32>(0);
    return image;
}

std::optional<DecodedImage> ImageReader::decode(QIODevice& source) {
    QImageReader reader(&source);
    const QByteArray format = reader.format();
    // A BMP that is stored from the top down has a negative height.
    const QSize size(reader.size().width(), std::abs(reader.size().height()));
    // Some formats are claimed on two letters, so without a size only a PNG or a JPEG is believed.
    const bool isImage = !size.isEmpty() || format == "png" || format == "jpeg";
    // An SVG has no pixels to threshold, and may name other files.
    if (!isImage || format.startsWith("svg"))
        return std::nullopt;
    if (size.width() > largestSide || size.height() > largestSide)
        throw formats::FileError(tr("the image is %1×%2 pixels, and the limit is %3 a side")
                                     .arg(size.width())
                                     .arg(size.height())
                                     .arg(largestSide));
    reader.setAutoTransform(true);
    const int frames = reader.imageCount();
    return DecodedImage{readShrunk(reader), frames};
}

QImage ImageReader::readShrunk(QImageReader& reader) {
    constexpr int shrunkSide = 512;
    constexpr int keptSide = 4096; // A larger image is shrunk roughly.
    const auto shrunk = [](QSize size, int side) {
        return size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}).boundedTo(size);
    };
    // These two are shrunk as they are read. Qt would first widen any other to 32 bits a pixel.
    const bool isColour = QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() == 32;
    const int side = std::max(reader.size().width(), reader.size().height());
    if (reader.format() == "jpeg" ? side > shrunkSide
                                  : reader.format() == "png" && isColour && side > keptSide)
        reader.setScaledSize(shrunk(reader.size(), shrunkSide));

    errno = 0;
    QImage image = reader.read();
    if (!image.isNull())
        image = image.scaled(shrunk(image.size(), keptSide));
    if (image.isNull() && errno == ENOMEM)
        throw formats::FileError(tr("there is not enough memory to read the image"));
    if (image.isNull())
        throw formats::FileError(tr("the image is damaged, cut short, or of a rare kind"));
    return image;
}

} // namespace gridwright::ui
