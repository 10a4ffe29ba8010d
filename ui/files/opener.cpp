#include "ui/files/opener.h"

#include "ui/flip/image_import.h"
#include "ui/window/preferences.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace gridwright::ui {

Opener::Opener(PuzzleTabs& tabs, Messenger& messenger, Saver& saver)
    : tabs_(tabs), messenger_(messenger), saver_(saver) {}

std::optional<format::Reading> Opener::readImage(const QImage& image) {
    const std::optional<flip::Picture> picture = ImageImport::pictureFrom(image, &tabs_);
    if (!picture)
        return std::nullopt;
    return format::Reading{{format::FlipSheet{*picture}}};
}

std::optional<format::Reading> Opener::read(const QByteArray& bytes,
                                            const format::ReadOptions& options) {
    try {
        return format::read(bytes, options);
    } catch (const format::FileError&) {
        const QImage image = ImageImport::decode(bytes);
        if (image.isNull())
            throw;
        return readImage(image);
    }
}

void Opener::show(const QString& verb, const format::Reading& reading, const Origin& origin) {
    PuzzleTab& tab = tabs_.of(format::kindOf(reading.file.sheet));
    tabs_.setCurrentWidget(&tab);
    format::PuzzleFile file = reading.file;
    if (reading.form != format::Form::Gridwright)
        file.sheet = tab.bench().rules().firstView(file.sheet);
    tab.bench().open(verb, file, origin);
    tab.focusBoard();
    messenger_.dismiss();
    if (!reading.notes.empty())
        messenger_.notice(tr("%1: %2").arg(origin.title, reading.notes.join(' ')));
}

void Opener::openFile(const QString& path) {
    const QFileInfo info(path);
    try {
        const QByteArray bytes = format::loadBytes(path);
        const std::optional<format::Reading> reading =
            read(bytes, {.preferred = format::kindOf(tabs_.current().bench().document().sheet())});
        if (!reading)
            return;
        PuzzleTab& tab = tabs_.of(format::kindOf(reading->file.sheet));
        const Document& document = tab.bench().document();
        const bool wasModified = document.isModified();
        if (!saver_.mayLeave(tab))
            return;
        // If the question saved over this very file, the tab already shows what it now holds.
        if (wasModified && !document.isModified() && QFileInfo(document.origin().path) == info)
            return;
        show(tr("Open"), *reading,
             {info.fileName(), info.absoluteFilePath(), reading->form, digestOf(bytes),
              reading->file.sheet});
        preferences::addRecentFile(info.absoluteFilePath());
    } catch (const format::FileError& error) {
        messenger_.error(tr("The file cannot be opened. Nothing has changed."),
                         error.describe(path));
    }
}

void Opener::take(const QMimeData& data, const QString& source) {
    if (const QList<QUrl> urls = data.urls(); !urls.empty() && urls.front().isLocalFile()) {
        for (const QUrl& url : urls)
            openFile(url.toLocalFile());
        return;
    }
    const QString text = data.text();
    if (const std::optional<PuzzleId> id = PuzzleId::parse(text); id && tabs_.generating(*id))
        return generate(*id);
    const Document& current = tabs_.current().bench().document();
    try {
        // A spreadsheet offers its cells as an image too, and their text is the exact one.
        const bool isImage = data.hasImage() && (text.isEmpty() || data.hasUrls());
        const std::optional<format::Reading> reading =
            isImage ? readImage(data.imageData().value<QImage>())
                    : read(text.toUtf8(),
                           {.preferred = format::kindOf(current.sheet()), .open = current.sheet()});
        if (!reading)
            return;
        if (reading->file.sheet == current.sheet())
            show(tr("Paste"), *reading, current.origin());
        else
            show(tr("Paste"), *reading, {.title = tr("Pasted puzzle")});
    } catch (const format::FileError& error) {
        messenger_.error(tr("That is not a puzzle. Nothing has changed."), error.describe(source));
    }
}

void Opener::generate(const PuzzleId& id) {
    if (PuzzleTab* tab = tabs_.generating(id)) {
        tabs_.setCurrentWidget(tab);
        tab->bench().generate(id);
        tab->focusBoard();
    }
}

} // namespace gridwright::ui
