#include "ui/files/opener.h"

#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/proofs/verifier.h"
#include "games/any_game.h"
#include "ui/judge/judge_page.h"
#include "ui/proof/proof_page.h"

#include <QMimeData>
#include <QRegularExpression>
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

/// Throws FileError.
formats::Reading readPuzzle(const QByteArray& bytes, const formats::ReadOptions& options) {
    formats::Reading reading = formats::read(bytes, options);
    if (reading.form != formats::Form::Gridwright)
        reading.file.state = any::firstView(reading.file.state);
    return reading;
}

/// One that stands anywhere in a message. In the text of a puzzle, it is only a title.
std::optional<PuzzleId> idIn(const QString& text) {
    static const QRegularExpression word(R"((?i)\b[A-Z]\d+[EMH]-R?\d+\b(?!-\d))");
    constexpr qsizetype longestMessage = 4096;
    const std::optional<PuzzleId> id =
        PuzzleId::parse(word.match(text.left(longestMessage)).captured());
    if (!id || !kindOf(*id) || text.size() > longestMessage ||
        formats::containerOf(text.toUtf8()) != formats::Container::Text)
        return std::nullopt;
    try {
        formats::read(text.toUtf8());
        return text.trimmed().contains(u'\n') ? std::nullopt : id;
    } catch (const formats::FileError&) {
        return id;
    }
}

/// Each with the words that offer it.
using Others = std::vector<std::pair<QString, formats::Reading>>;

Others otherReadings(const formats::Reading& reading, const QByteArray& bytes) {
    Others others;
    for (const formats::Alternative& alternative : reading.alternatives) {
        try {
            if (formats::Reading other = readPuzzle(bytes, alternative.other);
                other.file != reading.file)
                others.emplace_back(alternative.offer, std::move(other));
        } catch (const formats::FileError&) { // Then the text rules that reading out.
        }
    }
    return others;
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
                  const Source& source) {
    PuzzleTab& tab = tabs_.of(games::kindOf(reading.file.state));
    tabs_.setCurrentWidget(&tab);
    Entry opened{reading.file, title, source.path, reading.form, source.digest};
    opened.isEdited = source.isPasted;
    QStringList notes = reading.notes;
    for (const formats::Alternative& alternative : reading.alternatives) {
        notes.removeAll(alternative.note);
        notes << alternative.note;
    }
    const auto others = reading.alternatives.empty()
                            ? Others()
                            : awaited([&] { return otherReadings(reading, source.bytes); });
    const auto tell = [=, this, &bench = tab.bench(),
                       bytes = others.empty() ? QByteArray() : source.bytes] {
        if (!notes.empty())
            emit bench.notice(tr("%1: %2").arg(title, notes.join(' ')));
        if (bench.document().isModified() && !bench.document().origin()->held)
            emit bench.notice(
                tr("%1 is as you left it, with changes that are not saved. To discard "
                   "them, open it again.")
                    .arg(title));
        // Another reading has no file, which would be read in the first way again.
        for (const auto& other : others)
            emit bench.offer(other.first, [=, this] {
                show(other.first, other.second, title, {bytes, true});
            });
    };
    if (source.path.empty()) {
        tab.bench().show(verb, opened);
        tell();
    } else {
        tab.bench().open(verb, opened, tell);
    }
    tab.focusBoard();
}

PuzzleTab* Opener::tabAnswered(const QByteArray& start) const {
    std::vector<PuzzleTab*> candidates{&tabs_.current()};
    candidates.insert(candidates.end(), tabs_.all().begin(), tabs_.all().end());
    for (PuzzleTab* tab : candidates)
        if (formats::isOutputFor(tab->bench().document().state(), start, tab == &tabs_.current()))
            return tab;
    return nullptr;
}

bool Opener::mayBeOutput(const Path& path, const QByteArray& bytes, bool isInNoForm) const {
    const Workbench& bench = tabs_.current().bench();
    if (!formats::hasJudge(bench.kind()))
        return false;
    if (const Path suffix = path.extension(); suffix == ".out" || suffix == ".ans")
        return true;
    const QString start = QString::fromUtf8(bytes);
    const auto count = [&](bool (QChar::*is)() const) { return std::ranges::count_if(start, is); };
    return bench.document().origin()->form == formats::Form::Contest && isInNoForm &&
           count(&QChar::isDigit) > count(&QChar::isLetter);
}

bool Opener::verifyIfProof(const Submission& submission, const QByteArray& start) {
    if (formats::containerOf(start) != formats::Container::Proof)
        return false;
    const proofs::Claim claim = awaited([&] {
        formats::ProofLines lines(submission.source());
        return formats::readClaim(lines);
    });
    const std::optional<AnyState> state = any::stateOf(claim);
    if (!state)
        throw formats::FileError(tr("the window cannot show the puzzle or the claim of this proof: "
                                    "check it with gridwright-cli verify"));
    PuzzleTab& tab = tabs_.of(kindOf(*state));
    tabs_.setCurrentWidget(&tab);
    if (any::problemOf(tab.bench().document().state(), claim.needed).claim != claim)
        show(tr("Open"), {{*state}}, submission.title, {});
    tab.bench().setMode(formats::Mode::Edit);
    if (tab.bench().mayReveal())
        tab.side().openPage(
            new ProofPage(tab.bench(), tr("Verify a proof"), claim.needed, submission));
    tab.focusBoard();
    return true;
}

void Opener::judge(PuzzleTab& tab, const Submission& submission) {
    tabs_.setCurrentWidget(&tab);
    tab.side().closePage();
    auto* page = new JudgePage(tab.bench(), submission, tab.board().scene());
    connect(page, &JudgePage::openWanted, this,
            [this, title = submission.title](const formats::Reading& reading) {
                show(tr("Open"), reading, title, {.isPasted = true});
            });
    tab.side().openPage(page);
    tab.focusBoard();
}

void Opener::checkFile(const Path& name) {
    const Submission submission{formats::titleOf(name), formats::absolutePath(name)};
    try {
        const QByteArray start = awaited([&] { return submission.start(); });
        if (verifyIfProof(submission, start))
            return;
        PuzzleTab* tab = tabAnswered(start);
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
        const formats::Reading reading = awaited(
            [&] { return readPuzzle(formats::loadBytes(input), {.required = place.marks.kind}); });
        tabs_.current().side().closePage();
        show(tr("Open"), reading, formats::titleOf(input), {});
    } catch (const formats::FileError& error) {
        return messenger_.error(tr("The file cannot be opened. Nothing has changed."),
                                error.describe(formats::printable(input)));
    }
    judge(tab, {.title = chosen.name + u'/' + formats::titleOf(output),
                .path = output,
                .isOnlyOutput = true});
    connect(tab.side().page(), &SidePage::closeWanted, this, &Opener::checkClass);
}

void Opener::bringIn(const Submission& submission, const QString& verb, const QString& title) {
    const QByteArray start = awaited([&] { return submission.start(); });
    if (verifyIfProof(submission, start))
        return;
    if (PuzzleTab* tab = tabAnswered(start))
        return judge(*tab, submission);
    const Path& path = submission.path;
    Source source{.isPasted = path.empty(), .path = path};
    std::optional<formats::Reading> reading;
    try {
        reading = awaited([&, preferred = tabs_.current().bench().kind()] {
            source.bytes = submission.bytes();
            source.digest = path.empty() ? QByteArray() : digestOf(source.bytes);
            return readPuzzle(source.bytes, {.preferred = preferred});
        });
    } catch (const formats::FileError& refusal) {
        if (const auto image = awaited([&] { return ImageReader::read(submission); })) {
            reading = readImage(*image);
        } else if (mayBeOutput(path, start, dynamic_cast<const formats::NoForm*>(&refusal))) {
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
    if (reading->isDoubtful && mayBeOutput(path, start, false))
        return judge(tabs_.current(), submission);
    const Document& document = tab.bench().document();
    const QByteArray digest = document.origin()->digest;
    if (!path.empty() && !saver_.mayLeave(tab))
        return;
    if (document.origin()->digest != digest && formats::isSameFile(document.origin()->path, path))
        return bringIn(submission, verb, title); // The question may have saved over it.
    show(verb, *reading, title, source);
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
    if (const std::optional<PuzzleId> id = idIn(text))
        return generate({*id});
    // A spreadsheet offers its cells as an image too, and their text is the exact one.
    const bool isImage = data.hasImage() && (text.isEmpty() || data.hasUrls());
    const QByteArray bytes = isImage ? data.data("image/png") : text.toUtf8();
    try {
        if (!isImage || !bytes.isEmpty())
            bringIn({.title = tr("Pasted text"), .text = bytes}, tr("Paste"),
                    formats::containerOf(bytes) == formats::Container::Challenge
                        ? tr("Challenge")
                        : tr("Pasted puzzle"));
        else if (const auto reading = readImage({data.imageData().value<QImage>()}))
            show(tr("Paste"), *reading, tr("Pasted puzzle"), {.isPasted = true});
    } catch (const formats::FileError& error) {
        messenger_.error(tr("That is not a puzzle. Nothing has changed."), error.describe(source));
    }
}

void Opener::generate(const Wish& wish) {
    if (const std::optional<Kind> game = kindOf(wish.first)) {
        PuzzleTab& tab = tabs_.of(*game);
        tabs_.setCurrentWidget(&tab);
        tab.supply().generate(wish);
        tab.focusBoard();
    }
}

} // namespace gridwright::ui
