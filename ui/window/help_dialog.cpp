#include "ui/window/help_dialog.h"

#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace gridwright::ui {

HelpDialog::HelpDialog(const QString& name, const PuzzleInfo& info, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("%1: Rules and Keys").arg(name));
    const std::vector<std::pair<QString, QString>> keys{
        {tr("F5, Esc"), tr("Solve, stop")},
        {tr("Space"), tr("Play or pause the answer")},
        {tr("←, →, Home, End"), tr("Step back, forward, to the start, to the end")},
        {tr("Page Up, Page Down"), tr("Previous or next placement or completion")},
        {tr("↑ or ↓"), tr("Show the board's cursor. The arrows then move it, until Esc")},
        {tr("Enter or Space"), tr("Click at the cursor")},
        {tr("X"), tr("Right-click at the cursor: a pencil mark in Play")},
        {tr("Shift and arrows"), tr("Drag from the cursor. Let go of Shift to finish")},
        {tr("Ctrl+E, Ctrl+P"), tr("Edit, Play")},
        {tr("N, Ctrl+N, Ctrl+T"), tr("Next puzzle, choose a size and level, today's puzzle")},
        {tr("H"), tr("Hint: where to look, then why, then the step")},
        {tr("F11"), tr("Full screen, for a projector")},
        {tr("Ctrl+1, 2, 3"), tr("Change tab")},
        {tr("Ctrl and +, −, 0"), tr("Zoom in, out, to fit. Ctrl and the wheel zooms too")}};
    QString table;
    for (const auto& [key, action] : keys)
        table += QStringLiteral("<tr><td><nobr><b>%1</b>&nbsp;&nbsp;</nobr></td><td>%2</td></tr>")
                     .arg(key, action);

    auto* text = new QTextBrowser;
    text->setAccessibleName(windowTitle());
    text->document()->setDocumentMargin(14);
    text->setHtml(QStringLiteral("<h2>%1</h2>%2<h3>%3</h3><table cellpadding=2>%4</table>")
                      .arg(name, info.help, tr("Keys"), table));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(text);
    column->addWidget(buttons);
    resize(640, 580);
}

} // namespace gridwright::ui
