#include "ui/files/image_reader.h"

#include "formats/file_error.h"
#include "formats/input_file.h"
#include "formats/limits.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>

#include <cerrno>
#include <future>

namespace gridwright::ui {

namespace {

/// Qt's own limit would refuse a photo, on the clipboard too.
void allowLargestImages() {
    constexpr qint64 mostBytesInPixel = 8;
    QImageReader::setAllocationLimit(mostBytesInPixel * ImageReader::largestSide *
                                     ImageReader::largestSide / formats::mebibyte);
}
Q_COREAPP_STARTUP_FUNCTION(allowLargestImages)

} // namespace

QImage ImageReader::decode(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    return decode(buffer);
}

QImage ImageReader::load(const Path& path) {
    formats::InputFile file(path);
    return decode(file);
}

QImage ImageReader::decode(QIODevice& source) {
    QImageReader reader(&source);
    const QSize size = reader.size();
    // An SVG has no pixels to threshold, and may name other files.
    if (size.isEmpty() || reader.format().startsWith("svg"))
        return {};
    if (size.width() > largestSide || size.height() > largestSide)
        throw formats::FileError(tr("the image is %1×%2 pixels, and the limit is %3 a side")
                                     .arg(size.width())
                                     .arg(size.height())
                                     .arg(largestSide));
    reader.setAutoTransform(true);
    // Deferred if no thread can start.
    std::future<QImage> image = std::async([&reader] { return readShrunk(reader); });
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    while (image.wait_for(std::chrono::milliseconds(30)) == std::future_status::timeout)
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
    return image.get();
}

QImage ImageReader::readShrunk(QImageReader& reader) {
    constexpr int keptSide = 4 * shrunkSide;
    const auto shrunk = [](QSize size, int side) {
        return size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}).boundedTo(size);
    };
    // These two are shrunk as they are read. Qt would first widen any other to 32 bits a pixel.
    const bool isColour = QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() == 32;
    if (const QSize size = shrunk(reader.size(), shrunkSide);
        size != reader.size() &&
        (reader.format() == "jpeg" || (reader.format() == "png" && isColour)))
        reader.setScaledSize(size);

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
