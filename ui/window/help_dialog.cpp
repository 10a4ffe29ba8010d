#include "ui/look/keys.h"
#include "ui/widgets/controls.h"
#include "ui/window/dialogs.h"

#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace gridwright::ui {

HelpDialog::HelpDialog(const QString& name, const PuzzleInfo& info, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("%1: Rules and Keys").arg(name));
    const auto list = [](const QStringList& names) { return names.join(", "); };
    const std::vector<KeyHelp> keys{
        {list({keyName(Key::Solve), keyName(Key::Stop)}), tr("Solve, stop")},
        {keyName(Qt::Key_W), tr("Why not fewer? The proof, after a solve")},
        {tr("Space"), tr("Play or pause the answer")},
        {tr("←, →, Home, End"), tr("Step back, forward, to the start, to the end")},
        {tr("Page Up, Page Down"), tr("Step back or forward, as from a presenter's remote")},
        {tr("Shift and Page Up or Down"), tr("Previous or next placement or completion")},
        {tr("↑ or ↓"), tr("Show the board's cursor. The arrows then move it, until Esc")},
        {tr("Enter or Space"), tr("Click at the cursor")},
        {"X", tr("Right-click at the cursor: a pencil mark in Play")},
        {tr("Shift and arrows"), tr("Drag from the cursor. Let go of Shift to finish")},
        {list({keyName(Key::Edit), keyName(Key::Play)}), tr("Edit, Play")},
        {keyName(Key::New), tr("A blank puzzle, or in Play a new game")},
        {list({keyName(Qt::Key_N), keyName(Key::Restart), keyName(Key::Today)}),
         tr("Next puzzle, restart, today's puzzle")},
        {keyName(Key::Library),
         tr("The library: your own puzzles, dailies, pictures, lessons and examples")},
        {"H, B", tr("Hint: where to look, then why, then the step. Back a sentence")},
        {"S, K", tr("Suppose, or take it all back. Keep it")},
        {"M, R, P", tr("Pencil, ring, pause")},
        {keyName(Key::FullScreen), tr("Full screen, for a projector")},
        {keyName(keyOfTab(0)) + ", 2, 3", tr("Change tab")},
        {list({keyName(Key::ZoomIn), keyName(Key::ZoomOut), keyName(Key::ZoomToFit)}),
         tr("Zoom in, out, to fit. The wheel zooms with the same key held")}};
    const auto table = [](const QString& heading, const std::vector<KeyHelp>& lines) {
        QString rows;
        for (const auto& [key, action] : lines)
            rows +=
                QStringLiteral("<tr><td><nobr><b>%1</b>&nbsp;&nbsp;</nobr></td><td>%2</td></tr>")
                    .arg(key, action);
        return lines.empty() ? rows
                             : QStringLiteral("<h3>%1</h3><table cellpadding=2>%2</table>")
                                   .arg(heading, rows);
    };

    auto* text = new QTextBrowser;
    text->setAccessibleName(windowTitle());
    text->document()->setDocumentMargin(14);
    text->setHtml("<h2>" + name + "</h2>" + info.help + table(tr("Keys in Edit"), info.keys) +
                  table(tr("Keys"), keys));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(text);
    column->addWidget(buttons);
    resizeWithinScreen(*this, {640, 580});
}

} // namespace gridwright::ui
