#include "ui/side/side_page.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace gridwright::ui {

// Excel takes a file without a byte-order mark for the local code page, and splits at semicolons
// where the decimal sign is a comma.
QString csvOf(const QString& tabbed) {
    const bool isCommaTaken =
        QLocale::system().decimalPoint() == u"," || QLocale().decimalPoint() == u",";
    QString csv(QChar::ByteOrderMark);
    for (const QString& line : tabbed.split(u'\n', Qt::SkipEmptyParts)) {
        QStringList fields = line.split(u'\t');
        for (QString& field : fields)
            if (field.contains(u',') || field.contains(u';') || field.contains(u'"'))
                field = u'"' + field.replace(u'"', R"("")") + u'"';
        csv += fields.join(isCommaTaken ? u';' : u',') + u'\n';
    }
    return csv;
}

SidePage::SidePage(Workbench& bench, const QString& title)
    : bench_(bench), title_(title), column_(columnIn(this)) {
    column_->setSpacing(8);
    QBoxLayout* head = rowIn(addGroup(*column_));
    connect(addIconButton(*head, {tr("Back"), "back", tr("Back (Esc)")}), &QToolButton::clicked,
            this, &SidePage::closeWanted);
    QLabel* heading = addHeading(*head);
    heading->setObjectName("pageTitle");
    heading->setText(title);
    head->setStretchFactor(heading, 1);
    connect(&job_, &Job::runningChanged, this, &SidePage::changed);
    connect(&job_, &Job::failed, this, &SidePage::showFailure);
    connect(&bench, &Workbench::changed, this, [this, shown = labels()]() mutable {
        if (std::exchange(shown, labels()) != labels())
            relabel();
    });
}

Listing SidePage::listing() const {
    QString text;
    if (const TimelinePtr timeline = presented_.lock())
        for (int step = 0; step <= timeline->steps(); ++step)
            text += timeline->fullCaption(step) + u'\n';
    return {text, tr("steps"), {tr("Text"), "txt"}};
}

void SidePage::present(const TimelinePtr& timeline) {
    if (retired_)
        return;
    presented_ = timeline;
    bench_.present(timeline, title_);
}

void SidePage::retire() {
    retired_ = true;
    job_.cancel();
    if (bench_.isPresenting() && presented_.lock() == bench_.timeline())
        bench_.present(nullptr);
}

} // namespace gridwright::ui
