#include "ui/files/opener.h"

#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/proofs/verifier.h"
#include "games/any_game.h"
#include "ui/judge/judge_page.h"
#include "ui/proof/proof_page.h"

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

std::optional<formats::Reading> Opener::readImage(const DecodedImage& image) {
    for (const PuzzleTab* tab : tabs_.all()) {
        if (const auto& fromImage = tab->bench().info().fromImage) {
            const std::optional<AnyState> state = fromImage(image.pixels, &tabs_);
            if (!state)
                break;
            formats::Reading reading{{*state}};
            if (image.frames > 1)
                reading.notes << tr("Only the first of its %n frame(s) was read.", nullptr,
                                    image.frames);
            return reading;
        }
    }
    return std::nullopt;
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
    QStringList notes = reading.notes;
    for (const formats::Alternative& alternative : reading.alternatives) {
        notes.removeAll(alternative.note);
        notes << alternative.note;
    }
    if (!notes.empty())
        emit tab.bench().notice(tr("%1: %2").arg(title, notes.join(' ')));
    if (!path.empty() && document.isModified())
        emit tab.bench().notice(
            tr("%1 is as you left it, with changes that are not saved. To discard "
               "them, open it again.")
                .arg(title));
}

// Another reading has no file, which would be read in the first way again.
void Opener::offerAlternatives(const formats::Reading& reading, const QByteArray& bytes,
                               const QString& title) {
    for (const formats::Alternative& alternative : reading.alternatives) {
        try {
            const formats::Reading other = formats::read(bytes, alternative.other);
            if (other.file == reading.file)
                continue;
            emit tabs_.current().bench().offer(alternative.offer,
                                               [=, this, verb = alternative.offer] {
                                                   show(verb, other, title);
                                                   offerAlternatives(other, bytes, title);
                                               });
        } catch (const formats::FileError&) { // Then the text rules that reading out.
        }
    }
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

bool Opener::mayBeOutput(const Submission& submission, bool isInNoForm) const {
    const Workbench& bench = tabs_.current().bench();
    if (!formats::hasJudge(bench.kind()))
        return false;
    if (const Path suffix = submission.path.extension(); suffix == ".out" || suffix == ".ans")
        return true;
    const QString start = QString::fromUtf8(submission.start());
    const auto count = [&](bool (QChar::*is)() const) { return std::ranges::count_if(start, is); };
    return bench.document().origin().form == formats::Form::Contest && isInNoForm &&
           count(&QChar::isDigit) > count(&QChar::isLetter);
}

bool Opener::verifyIfProof(const Submission& submission) {
    if (formats::containerOf(submission.start()) != formats::Container::Proof)
        return false;
    formats::ProofLines lines(submission.source());
    const proofs::Claim claim = formats::readClaim(lines);
    const std::optional<AnyState> state = any::stateOf(claim);
    if (!state)
        throw formats::FileError(tr("the window cannot show the puzzle or the claim of this proof: "
                                    "check it with gridwright-cli verify"));
    PuzzleTab& tab = tabs_.of(kindOf(*state));
    tabs_.setCurrentWidget(&tab);
    if (any::problemOf(tab.bench().document().state(), claim.needed).claim != claim)
        show(tr("Open"), {{*state}}, submission.title);
    tab.bench().setMode(formats::Mode::Edit);
    tab.side().openPage(new ProofPage(tab.bench(), tr("Verify a proof"), claim.needed, submission));
    tab.focusBoard();
    return true;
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
        if (verifyIfProof(submission))
            return;
        PuzzleTab* tab = tabAnswered(submission);
        judge(tab ? *tab : tabs_.current(), submission);
    } catch (const formats::FileError& error) {
        messenger_.error(tr("The file cannot be checked."),
                         error.describe(formats::printable(submission.path)));
    }
}

void Opener::checkClass() {
    PuzzleTab& tab = tabs_.current();
    tab.bench().setMode(formats::Mode::Edit);
    auto* page = new ClassPage(tab.bench(), class_);
    connect(page, &ClassPage::marked, this, [this](const Marks& marks) { class_ = {marks}; });
    connect(page, &ClassPage::outputChosen, this, &Opener::judgeFromClass);
    tab.side().openPage(page);
}

void Opener::judgeFromClass(const ClassPage::Place& place) {
    class_ = place;
    const Path& input = place.marks.tests[place.test].path;
    const Pupil& chosen = place.marks.pupils[place.pupil];
    const Path output = chosen.marks[place.test].output.value_or(Path());
    PuzzleTab& tab = tabs_.of(place.marks.kind);
    try {
        const formats::Reading reading =
            formats::read(formats::loadBytes(input), {.required = tab.bench().kind()});
        tabs_.current().side().closePage();
        show(tr("Open"), reading, formats::titleOf(input));
    } catch (const formats::FileError& error) {
        return messenger_.error(tr("The file cannot be opened. Nothing has changed."),
                                error.describe(formats::printable(input)));
    }
    judge(tab, {chosen.name + u'/' + formats::titleOf(output), output});
    connect(tab.side().page(), &SidePage::closeWanted, this, &Opener::checkClass);
}

void Opener::bringIn(const Submission& submission, const QString& verb, const QString& title) {
    if (verifyIfProof(submission))
        return;
    if (PuzzleTab* tab = tabAnswered(submission))
        return judge(*tab, submission);
    QByteArray bytes;
    std::optional<formats::Reading> reading;
    try {
        bytes = submission.bytes();
        reading = formats::read(bytes, {.preferred = tabs_.current().bench().kind()});
    } catch (const formats::FileError& refusal) {
        if (const std::optional<DecodedImage> image = ImageReader::read(submission)) {
            reading = readImage(*image);
        } else if (mayBeOutput(submission, dynamic_cast<const formats::NoForm*>(&refusal))) {
            judge(tabs_.current(), submission);
            emit tabs_.current().bench().notice(
                tr("%1 was checked as output, since it is no puzzle: %2")
                    .arg(submission.title, QString::fromUtf8(refusal.what()).section(u'\n', 0, 0)));
        } else {
            throw;
        }
    }
    if (!reading)
        return;
    PuzzleTab& tab = tabs_.of(games::kindOf(reading->file.state));
    if (reading->file.answer && reading->form != formats::Form::Gridwright)
        return judge(tab, submission);
    if (reading->isDoubtful && mayBeOutput(submission, false))
        return judge(tabs_.current(), submission);
    const Path& path = submission.path;
    const Document& document = tab.bench().document();
    const bool wasModified = document.isModified();
    if (!path.empty() && !saver_.mayLeave(tab))
        return;
    if (!path.empty() && wasModified && formats::isSameFile(document.origin().path, path))
        return bringIn(submission, verb, title); // The question may have saved over it.
    show(verb, *reading, title, path, path.empty() ? QByteArray() : digestOf(bytes));
    offerAlternatives(*reading, bytes, title);
}

void Opener::openFile(const Path& name) {
    const Path path = formats::absolutePath(name);
    try {
        bringIn({formats::titleOf(path), path}, tr("Open"), formats::titleOf(path));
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
    // A result that someone has shared is one line, which ends in the ID.
    const QString lastWord =
        text.trimmed().contains(u'\n') ? QString() : text.trimmed().section(u' ', -1);
    if (const std::optional<PuzzleId> id = PuzzleId::parse(lastWord); id && kindOf(*id))
        return generate(*id);
    // A spreadsheet offers its cells as an image too, and their text is the exact one.
    const bool isImage = data.hasImage() && (text.isEmpty() || data.hasUrls());
    const QByteArray bytes = isImage ? data.data("image/png") : text.toUtf8();
    try {
        if (!isImage || !bytes.isEmpty())
            bringIn({.title = tr("Pasted text"), .text = bytes}, tr("Paste"), tr("Pasted puzzle"));
        else if (const auto reading = readImage({data.imageData().value<QImage>()}))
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
