#include "ui/look/theme.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

#include <utility>

namespace gridwright::ui {

namespace {

class SymbolEngine : public QIconEngine {
public:
    SymbolEngine(QString name, QPalette::ColorRole role, QColor Colors::*tone = nullptr)
        : name_(std::move(name)), role_(role), tone_(tone) {}

    QIconEngine* clone() const override { return new SymbolEngine(name_, role_, tone_); }

    QSize actualSize(const QSize& room, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return room.boundedTo(room.transposed());
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QGuiApplication::palette();
        const QColor color =
            tone_ && mode == QIcon::Normal
                ? Colors::of(palette).*tone_
                : palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                mode == QIcon::Selected ? QPalette::HighlightedText : role_);
        const QString key = name_ + color.name() + QString::number(size.width());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(":/symbols/" + name_ + ".png")
                     .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), color);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString name_;
    QPalette::ColorRole role_;
    QColor Colors::*tone_;
};

} // namespace

QIcon icon(const QString& name, QPalette::ColorRole role) {
    return QIcon(new SymbolEngine(name, role));
}

QIcon icon(const QString& name, QColor Colors::*tone) {
    return QIcon(new SymbolEngine(name, QPalette::ButtonText, tone));
}

QIcon iconFor(QStyle::StandardPixmap standard) {
    switch (standard) {
    case QStyle::SP_MessageBoxInformation:
        return icon("information", &Colors::accent);
    case QStyle::SP_MessageBoxQuestion:
        return icon("help", &Colors::accent);
    case QStyle::SP_MessageBoxWarning:
        return icon("warning", &Colors::mark);
    case QStyle::SP_MessageBoxCritical:
        return icon("error", &Colors::bad);
    case QStyle::SP_DirIcon:
    case QStyle::SP_DirOpenIcon:
    case QStyle::SP_DirClosedIcon:
    case QStyle::SP_DirLinkIcon:
        return icon("folder", &Colors::accent);
    case QStyle::SP_DirHomeIcon:
        return icon("home", &Colors::accent);
    case QStyle::SP_FileIcon:
    case QStyle::SP_FileLinkIcon:
        return icon("file", &Colors::quietText);
    case QStyle::SP_ComputerIcon:
    case QStyle::SP_DesktopIcon:
    case QStyle::SP_DriveHDIcon:
        return icon("computer", &Colors::accent);
    case QStyle::SP_ArrowBack:
    case QStyle::SP_FileDialogBack:
        return icon("back");
    case QStyle::SP_ArrowForward:
        return icon("forward");
    case QStyle::SP_FileDialogToParent:
        return icon("up");
    case QStyle::SP_FileDialogNewFolder:
        return icon("new-folder");
    case QStyle::SP_FileDialogListView:
        return icon("list");
    case QStyle::SP_FileDialogDetailedView:
        return icon("table");
    case QStyle::SP_LineEditClearButton:
        return icon("close");
    default:
        return {};
    }
}

} // namespace gridwright::ui
