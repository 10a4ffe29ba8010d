#include "driver.h"
#include "formats/writer.h"
#include "games/flip/flip_game.h"
#include "ui/flip/pixel_grid.h"

#include <QBuffer>
#include <QClipboard>
#include <QImageReader>
#include <QMimeData>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QtEndian>

using namespace gridwright;
using namespace gridwright::ui;

namespace {

constexpr const char* hook = "4\n.##.\n.#..\n.#.#\n....\n";

QImage hookIn(QImage::Format format, const QColor& ink, const QColor& ground) {
    const flip::Picture picture =
        std::get<games::FlipState>(formats::read(hook).file.state).picture;
    QImage image(4, 4, format);
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < 4; ++column)
            image.setPixelColor(column, row, picture.isBlack({row, column}) ? ink : ground);
    return image;
}

QByteArray encoded(const QImage& image, const char* format = "png") {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray bigEndian(quint32 number) {
    QByteArray bytes(4, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

/// A PNG with one more chunk after its header.
QByteArray withChunk(QByteArray png, const QByteArray& name, const QByteArray& data) {
    quint32 crc = ~0U;
    for (const char byte : QByteArray(name + data)) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
    }
    return png.insert(33, bigEndian(data.size()) + name + data + bigEndian(~crc));
}

} // namespace

class ImageTest : public Driver {
    Q_OBJECT

    QByteArray picture() const { return formats::toContestText(bench().document().state()); }
    void acceptPreview() {
        onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
    }

private slots:
    void anExactImageOpensAsItIs() {
        QImage image(32, 32, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setPixelColor(4, 1, Qt::black);
        QPainter(&image).fillRect(8, 8, 16, 16, Qt::black);
        write("dot.png", encoded(image));
        open("dot.png");
        QVERIFY(flip::makes({{{{1, 4}, 1}, {{8, 8}, 16}}}, state<games::FlipState>().picture));
    }

    void anyOtherImageIsPreviewed() {
        QImage image(200, 200, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter(&image).fillRect(0, 0, 100, 100, Qt::darkBlue);
        write("photo.png", encoded(image));
        onDialog([](QWidget& dialog) {
            auto* size = dialog.findChild<QSpinBox*>();
            size->selectAll();
            QTest::keyClicks(size, "4\r");
        });
        open("photo.png");
        QVERIFY(flip::makes({{{{0, 0}, 2}}}, state<games::FlipState>().picture));
    }

    void aLargePhotoOpens() {
        QImage image(8000, 6000, QImage::Format_Grayscale8);
        image.fill(Qt::black);
        // With its tail, each is past the limit for a puzzle's file, as most such photos are.
        for (const QString name : {"photo.jpg", "photo.png"}) {
            QVERIFY(image.save(path(name)));
            QVERIFY(QFile::resize(path(name), formats::maxFileBytes + 1));
            acceptPreview();
            open(name);
            QVERIFY(window().windowTitle().startsWith(name));
            const flip::Picture picture = state<games::FlipState>().picture;
            QVERIFY(picture.isBlack({8, 8}) && !picture.isBlack({0, 8}));
        }
        QVERIFY(QImageReader::allocationLimit() * formats::mebibyte >= image.sizeInBytes() * 4);
    }

    void aHugeOrBrokenImageIsRefused() {
        QImage wide(9000, 1, QImage::Format_Mono);
        wide.fill(0);
        write("wide.png", encoded(wide));
        replyWith("OK");
        open("wide.png");
        QVERIFY(message().contains("the limit is 8192"));
        for (const int length : {20, 400}) {
            write("cut.png", encoded(window().grab().toImage()).left(length));
            replyWith("OK");
            open("cut.png");
            QVERIFY(message().contains("is damaged, cut short"));
        }
    }

    void aWhiteIconOnAClearGroundIsPreviewedByItsShape() {
        write("icon.png", encoded(hookIn(QImage::Format_ARGB32, Qt::white, Qt::transparent)));
        acceptPreview();
        open("icon.png");
        QCOMPARE(picture(), hook);
    }

    void aTransparentColourOfSixteenBitsIsClear() {
        const QColor nearlyBlack = QColor::fromRgba64(1, 2, 3);
        const QByteArray colour =
            withChunk(encoded(hookIn(QImage::Format_RGBX64, Qt::black, nearlyBlack)), "tRNS",
                      QByteArray::fromHex("000100020003"));
        QByteArray levels = QByteArray(hook).sliced(2).replace('\n', "");
        levels.replace('#', QByteArray(2, '\0')).replace('.', "\1\1");
        const QImage grey(reinterpret_cast<const uchar*>(levels.constData()), 4, 4,
                          QImage::Format_Grayscale16);
        for (const QByteArray& bytes : {colour, withChunk(encoded(grey), "tRNS", "\1\1")}) {
            paste("1 #");
            write("key.png", bytes);
            open("key.png");
            QCOMPARE(picture(), hook);
        }
        paste("1 #");
        auto* copied = new QMimeData;
        copied->setImageData(QImage::fromData(colour));
        copied->setData("image/png", colour);
        QGuiApplication::clipboard()->setMimeData(copied);
        keys("Ctrl+V");
        QCOMPARE(picture(), hook);
    }

    void aBitmapMayBeStoredFromTheTopDown() {
        QImage image = hookIn(QImage::Format_RGB32, Qt::black, Qt::white);
        QByteArray bytes = encoded(image.transformed(QTransform::fromScale(1, -1)), "bmp");
        qToLittleEndian<qint32>(-image.height(), bytes.data() + 22);
        write("down.bmp", bytes);
        open("down.bmp");
        QCOMPARE(picture(), hook);
    }

    void anAnimationSaysThatItsOtherFramesAreLeftOut() {
        const QByteArray frame = QByteArray::fromHex("2c0000000001000100000202440100");
        write("two.gif", QByteArray::fromHex("47494638396101000100800000000000ffffff") +
                             frame.repeated(2) + ';');
        open("two.gif");
        QCOMPARE(picture(), "1\n#\n");
        QCOMPARE(label("notice"), "two.gif: Only the first of its 2 frames was read.");

        const QByteArray still = encoded(hookIn(QImage::Format_RGB32, Qt::black, Qt::white));
        write("three.png", withChunk(still, "acTL", bigEndian(3) + bigEndian(0)));
        open("three.png");
        QCOMPARE(label("notice"), "three.png: Only the first of its 3 frames was read.");
    }

    void enlargedPixelArtIsOfferedAtItsOwnSize() {
        for (const int factor : {3, 37, 600}) {
            paste("1 #");
            const QImage art = hookIn(QImage::Format_RGB32, Qt::red, Qt::yellow);
            write("art.png", encoded(art.scaled(art.size() * factor)));
            acceptPreview();
            open("art.png");
            QCOMPARE(picture(), hook);
        }
    }

    void theBestGridRecoversPixelArtHoweverItWasSaved() {
        QRandomGenerator random(5);
        int misses = 0;
        for (int round = 0; round < testing::rounds(20); ++round) {
            // A black rim keeps it from being mistaken for its margin.
            const int side = random.bounded(6, 41);
            QImage art(side, side, QImage::Format_Grayscale8);
            art.fill(0);
            for (int y = 1; y + 1 < side; ++y)
                for (int x = 1; x + 1 < side; ++x)
                    art.scanLine(y)[x] = 255 * random.bounded(2);
            const int pixels = random.bounded(4 * side, 441);
            const int margin = round % 2 * random.bounded(1, 30);
            QImage image(pixels + 2 * margin, pixels + 2 * margin, QImage::Format_Grayscale8);
            image.fill(255);
            for (int y = 0; y < pixels; ++y)
                for (int x = 0; x < pixels; ++x)
                    image.scanLine(margin + y)[margin + x] =
                        art.scanLine(y * side / pixels)[x * side / pixels];
            if (round % 3 == 1)
                image = QImage::fromData(encoded(image, "jpeg"))
                            .convertToFormat(QImage::Format_Grayscale8);

            const flip::Picture found = pictureOf(image, bestGridFor(image), midGrey, false);
            const flip::Picture given = pictureOf(art, {art.rect(), side}, midGrey, false);
            misses += found.side() >= side && found == resized(given, found.side()) ? 0 : 1;
        }
        // A margin of just half or a third of a cell is also that of a finer picture.
        QCOMPARE_LE(misses, 1);
    }

    void anOddMarginIsLeftOutUnlessItIsAskedFor() {
        QImage image(127, 127, QImage::Format_RGB32);
        image.fill(Qt::white);
        const QImage art = hookIn(QImage::Format_RGB32, Qt::white, Qt::black);
        QPainter(&image).drawImage(13, 14, art.scaled(100, 100));
        write("margin.png", encoded(image));
        acceptPreview();
        open("margin.png");
        QCOMPARE(picture(), "4\n#..#\n#.##\n#.#.\n####\n");
        paste("1 #");
        onDialog([](QWidget& dialog) {
            QTest::mouseClick(dialog.findChildren<QCheckBox*>().back(), Qt::LeftButton, {}, {8, 8});
            dialog.findChild<QSpinBox*>()->selectAll();
            QTest::keyClicks(dialog.findChild<QSpinBox*>(), "10\r");
        });
        open("margin.png");
        QVERIFY(picture().startsWith("10\n..........\n.##....##.\n"));
    }

    void anOblongImageStandsInTheMiddle() {
        const QImage art = hookIn(QImage::Format_RGB32, Qt::black, Qt::white).copy(0, 0, 4, 2);
        write("wide.png", encoded(art.scaled(103, 51)));
        acceptPreview();
        open("wide.png");
        QCOMPARE(picture(), "4\n....\n.##.\n.#..\n....\n");
    }
};

GRIDWRIGHT_TEST(ImageTest)
#include "image_test.moc"
