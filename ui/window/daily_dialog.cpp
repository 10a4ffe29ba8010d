#include "ui/look/theme.h"
#include "ui/model/preferences.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/window/dialogs.h"

#include <QCalendarWidget>
#include <QComboBox>
#include <QPushButton>
#include <QTextCharFormat>
#include <QVBoxLayout>

namespace gridwright::ui {

namespace {

/// Under each day's number stand the signs of the games that were solved.
class Calendar : public QCalendarWidget {
public:
    Calendar(const PuzzleTabs& tabs, const Record& wins) : tabs_(tabs), wins_(wins) {
        setVerticalHeaderFormat(NoVerticalHeader);
        setDateRange({firstDailyYear, 1, 1}, QDate::currentDate());
        for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
            setWeekdayTextFormat(day, {});
        // Qt would give the month's bar the colour of a selection, and its own arrows.
        QPalette quiet = palette();
        quiet.setBrush(QPalette::Highlight, quiet.window());
        quiet.setBrush(QPalette::HighlightedText, quiet.windowText());
        setPalette(quiet);
        for (const auto& [name, arrow] : {std::pair("qt_calendar_prevmonth", "back"),
                                          std::pair("qt_calendar_nextmonth", "forward")})
            if (auto* button = findChild<QToolButton*>(name))
                button->setIcon(icon(arrow));
        setMinimumSize(24 * fontMetrics().height(), 21 * fontMetrics().height());
    }

protected:
    void paintCell(QPainter* painter, const QRect& rect, QDate day) const override {
        const Colors colors = Colors::of(palette());
        painter->save();
        painter->fillRect(rect, colors.background);
        if (day == selectedDate())
            paintChosen(*painter, rect.adjusted(1, 1, -1, -1), colors);
        const bool isOpen = day.month() == monthShown() && day <= maximumDate();
        painter->setPen(isOpen ? colors.text : blended(colors.text, colors.background, 0.6));
        painter->drawText(rect.adjusted(0, 3, 0, 0), Qt::AlignHCenter, QString::number(day.day()));
        const int side = std::min(rect.height() / 2 - 4, (rect.width() - 8) / tabs_.count());
        QRect sign(rect.center().x() + 1 - side * tabs_.count() / 2, rect.center().y() + 1, side,
                   side);
        for (const PuzzleTab* tab : tabs_.all()) {
            if (wins_.hasDaily(tab->bench().kind(), day))
                icon(tab->bench().info().icon, &Colors::good).paint(painter, sign);
            sign.translate(side, 0);
        }
        painter->restore();
    }

private:
    const PuzzleTabs& tabs_;
    const Record& wins_;
};

} // namespace

DailyDialog::DailyDialog(PuzzleTabs& tabs) : QDialog(&tabs) {
    setWindowTitle(tr("Daily Puzzles"));
    const Record& wins = tabs.current().bench().shelf().record;
    auto* column = new QVBoxLayout(this);
    const int days = wins.streak(QDate::currentDate());
    QLabel* streak = addHeading(*column);
    streak->setObjectName("streak");
    streak->setText(days > 0 ? tr("Your streak is %n day(s)", nullptr, days)
                             : tr("Solve any daily to start a streak"));
    auto* calendar = new Calendar(tabs, wins);
    calendar->setAccessibleName(tr("Day"));
    column->addWidget(calendar, 1);

    QBoxLayout* foot = rowIn(addGroup(*column));
    auto* level = new QComboBox;
    level->setAccessibleName(tr("Level"));
    level->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    level->addItem({});
    for (const Level each : allLevels)
        level->addItem(nameOf(each));
    const std::optional<Level> usual = preferences::dailyLevel();
    level->setCurrentIndex(usual ? static_cast<int>(*usual) + 1 : 0);
    foot->addWidget(new QLabel(tr("Level")));
    foot->addWidget(level);
    foot->addStretch();
    std::vector<std::pair<const Workbench*, QPushButton*>> games;
    for (const PuzzleTab* tab : tabs.all()) {
        const Kind game = tab->bench().kind();
        //: %1 is the name of a puzzle, such as Flip, and is not inflected.
        auto* button = new QPushButton(tr("Play %1").arg(nameOf(game)));
        foot->addWidget(button);
        button->setAutoDefault(false);
        button->setDefault(tab == &tabs.current());
        connect(button, &QPushButton::clicked, this, [this, game, calendar] {
            chosen_ = dailyPuzzle(game, calendar->selectedDate());
            accept();
        });
        if (button->isDefault())
            connect(calendar, &QCalendarWidget::activated, button, &QPushButton::click);
        games.emplace_back(&tab->bench(), button);
    }

    const auto showDay = [=, &wins] {
        const QDate day = calendar->selectedDate();
        level->setItemText(0, tr("By weekday: %1").arg(nameOf(levelOfTheDay(day))));
        for (const auto& [bench, button] : games) {
            const bool isSolved = wins.hasWon(dailyPuzzle(bench->kind(), day).text());
            button->setIcon(icon(isSolved ? "check" : bench->info().icon));
            button->setAccessibleDescription(isSolved ? tr("Solved") : QString());
        }
    };
    connect(calendar, &QCalendarWidget::selectionChanged, this, showDay);
    connect(level, &QComboBox::currentIndexChanged, this, [showDay](int index) {
        preferences::setDailyLevel(index > 0 ? std::optional(allLevels[index - 1]) : std::nullopt);
        showDay();
    });
    showDay();
}

} // namespace gridwright::ui
