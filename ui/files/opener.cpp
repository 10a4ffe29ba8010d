#include "ui/files/opener.h"

#include "formats/contest_output.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "games/any_game.h"
#include "ui/files/image_reader.h"
#include "ui/judge/judge_page.h"

#include <QMimeData>
#include <QUrl>

namespace gridwright::ui {

namespace {

Path pathIn(const QUrl& url) {
    const QString text = url.toLocalFile();
    // Only the encoded form keeps bytes that are not UTF-8.
    if (!text.contains(QChar::ReplacementCharacter))
        return formats::pathOf(text);
    return QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()).toStdString();
}

} // namespace

Opener::Opener(PuzzleTabs& tabs, Messenger& messenger, Saver& saver)
    : tabs_(tabs), messenger_(messenger), saver_(saver) {}

std::optional<formats::Reading> Opener::readImage(const QImage& image) {
    for (const PuzzleTab* tab : tabs_.all()) {
        if (const auto& fromImage = tab->bench().info().fromImage) {
            const std::optional<AnyState> state = fromImage(image, &tabs_);
            return state ? std::optional(formats::Reading{{*state}}) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<formats::Reading> Opener::read(const QByteArray& bytes,
                                             const formats::ReadOptions& options) {
    try {
        return formats::read(bytes, options);
    } catch (const formats::FileError&) {
        const QImage image = ImageReader::decode(bytes);
        if (image.isNull())
            throw;
        return readImage(image);
    }
}

void Opener::show(const QString& verb, const formats::Reading& reading, const QString& title,
                  const Path& path, const QByteArray& digest) {
    PuzzleTab& tab = tabs_.of(games::kindOf(reading.file.state));
    tabs_.setCurrentWidget(&tab);
    const Document& document = tab.bench().document();
    Entry opened{reading.file, title, path, reading.form, digest};
    if (reading.form != formats::Form::Gridwright)
        opened.file.state = any::firstView(opened.file.state);
    // A paste of what is already there must not part it from its file.
    if (path.empty() && reading.file.state == document.state()) {
        opened = document.entry();
        opened.file = reading.file;
    }
    tab.bench().open(verb, opened);
    tab.focusBoard();
    if (!reading.notes.empty())
        emit tab.bench().notice(tr("%1: %2").arg(title, reading.notes.join(' ')));
    if (!path.empty() && document.isModified())
        emit tab.bench().notice(
            tr("%1 is as you left it, with changes that are not saved. To discard "
               "them, open it again.")
                .arg(title));
}

void Opener::takeUp(const Entry& entry) {
    PuzzleTab& tab = tabs_.of(games::kindOf(entry.file.state));
    tabs_.setCurrentWidget(&tab);
    tab.bench().takeUp(tr("Open Recent"), entry);
    tab.focusBoard();
}

PuzzleTab* Opener::tabAnswered(const Submission& submission) const {
    const QByteArray start = submission.start();
    std::vector<PuzzleTab*> candidates{&tabs_.current()};
    candidates.insert(candidates.end(), tabs_.all().begin(), tabs_.all().end());
    for (PuzzleTab* tab : candidates)
        if (formats::isOutputFor(tab->bench().document().state(), start, tab == &tabs_.current()))
            return tab;
    return nullptr;
}

bool Opener::judgeIfAnswer(const formats::Reading& reading, const Submission& submission) {
    const bool isAnswer = reading.file.answer && reading.form != formats::Form::Gridwright;
    if (isAnswer)
        judge(tabs_.of(kindOf(reading.file.state)), submission);
    return isAnswer;
}

void Opener::judge(PuzzleTab& tab, const Submission& submission) {
    tabs_.setCurrentWidget(&tab);
    tab.side().closePage();
    auto* page = new JudgePage(tab.bench(), submission, tab.board().scene());
    connect(page, &JudgePage::openWanted, this,
            [this, title = submission.title](const formats::Reading& reading) {
                show(tr("Open"), reading, title);
            });
    tab.side().openPage(page);
    tab.focusBoard();
}

void Opener::checkFile(const Path& name) {
    const Submission submission{formats::titleOf(name), formats::absolutePath(name)};
    try {
        PuzzleTab* tab = tabAnswered(submission);
        judge(tab ? *tab : tabs_.current(), submission);
    } catch (const formats::FileError& error) {
        messenger_.error(tr("The file cannot be checked."),
                         error.describe(formats::printable(submission.path)));
    }
}

void Opener::openFile(const Path& name) {
    const Path path = formats::absolutePath(name);
    const Submission submission{formats::titleOf(path), path};
    try {
        if (PuzzleTab* tab = tabAnswered(submission))
            return judge(*tab, submission);
        QByteArray bytes;
        std::optional<formats::Reading> reading;
        try {
            bytes = formats::loadBytes(path);
            reading = formats::read(bytes, {.preferred = tabs_.current().bench().kind()});
        } catch (const formats::FileError&) {
            const QImage image = ImageReader::load(path);
            if (image.isNull())
                throw;
            reading = readImage(image);
        }
        if (!reading || judgeIfAnswer(*reading, submission))
            return;
        PuzzleTab& tab = tabs_.of(games::kindOf(reading->file.state));
        const Document& document = tab.bench().document();
        const bool wasModified = document.isModified();
        if (!saver_.mayLeave(tab))
            return;
        if (wasModified && formats::isSameFile(document.origin().path, path))
            return openFile(path); // The question may have saved over it.
        show(tr("Open"), *reading, submission.title, path, digestOf(bytes));
    } catch (const formats::FileError& error) {
        messenger_.error(tr("The file cannot be opened. Nothing has changed."),
                         error.describe(formats::printable(path)));
    }
}

void Opener::take(const QMimeData& data, const QString& source) {
    if (const QList<QUrl> urls = data.urls(); !urls.empty() && urls.front().isLocalFile()) {
        for (const QUrl& url : urls)
            openFile(pathIn(url));
        return;
    }
    const QString text = data.text();
    if (const std::optional<PuzzleId> id = PuzzleId::parse(text); id && kindOf(*id))
        return generate(*id);
    const Submission submission{.title = tr("Pasted text"), .text = text.toUtf8()};
    if (PuzzleTab* tab = tabAnswered(submission))
        return judge(*tab, submission);
    try {
        // A spreadsheet offers its cells as an image too, and their text is the exact one.
        const bool isImage = data.hasImage() && (text.isEmpty() || data.hasUrls());
        const std::optional<formats::Reading> reading =
            isImage ? readImage(data.imageData().value<QImage>())
                    : read(submission.text, {.preferred = tabs_.current().bench().kind()});
        if (reading && !judgeIfAnswer(*reading, submission))
            show(tr("Paste"), *reading, tr("Pasted puzzle"));
    } catch (const formats::FileError& error) {
        messenger_.error(tr("That is not a puzzle. Nothing has changed."), error.describe(source));
    }
}

void Opener::generate(const PuzzleId& id) {
    if (const std::optional<Kind> game = kindOf(id)) {
        PuzzleTab& tab = tabs_.of(*game);
        tabs_.setCurrentWidget(&tab);
        tab.supply().generate(id);
        tab.focusBoard();
    }
}

} // namespace gridwright::ui
