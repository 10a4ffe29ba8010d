#include "ui/look/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <utility>

namespace gridwright::ui {

namespace {

class SymbolEngine : public QIconEngine {
public:
    SymbolEngine(QString name, QPalette::ColorRole role) : name_(std::move(name)), role_(role) {}

    QIconEngine* clone() const override { return new SymbolEngine(name_, role_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : role_);
        const QString key = name_ + color.name() + QString::number(size.width());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(QStringLiteral(":/icons/symbols.svg")).render(&painter, name_, pixmap.rect());
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), color);
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString name_;
    QPalette::ColorRole role_;
};

} // namespace

QIcon icon(const QString& name, QPalette::ColorRole role) {
    return QIcon(new SymbolEngine(name, role));
}

} // namespace gridwright::ui
