#include "ui/tab/main_button.h"

#include "ui/look/flat_style.h"
#include "ui/look/keys.h"
#include "ui/look/theme.h"
#include "ui/tab/puzzle_tab.h"

namespace gridwright::ui {

MainButton::MainButton(PuzzleTab& tab) : tab_(tab) {
    setObjectName("main");
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(130, 32);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum);
    setProperty(FlatStyle::primaryProperty, true);
    QFont bold = font();
    bold.setBold(true);
    setFont(bold);
    connect(this, &QPushButton::clicked, this, [this] {
        const std::function<void()> act = act_; // It puts another in its own place.
        act();
    });
}

void MainButton::offer(const ButtonSpec& spec, std::function<void()> act) {
    setText(spec.text);
    setToolTip(spec.tip);
    setIcon(ui::icon(spec.icon, QPalette::HighlightedText));
    act_ = std::move(act);
}

void MainButton::refresh() {
    const auto solve = [this] { tab_.solve(); };
    if (tab_.isBusy())
        offer({tr("Stop"), "stop", tr("Stop the search (Esc)")}, [this] { tab_.stop(); });
    else if (tab_.bench().isPlayMode())
        offerPlay();
    else if (tab_.side().page() && tab_.side().page()->stage())
        offer({tr("Back to the board"), "back", tr("Back to the board (Esc)")},
              [this] { tab_.side().closePage(); });
    else if (tab_.bench().solver().isPaused())
        offer({tr("Continue"), "solve",
               tr("Search on from where it stopped (%1)").arg(keyName(Key::Solve))},
              solve);
    else
        offer({tr("Solve"), "solve", tr("Find the answer (%1)").arg(keyName(Key::Solve))}, solve);
}

void MainButton::offerPlay() {
    Coach& coach = tab_.bench().coach();
    const auto pressHint = [&coach] { coach.pressHint(); };
    if (tab_.side().page())
        offer({tr("Back to play"), "back", tr("Back to your own steps (Esc)")},
              [this] { tab_.side().closePage(); });
    else if (coach.isPaused())
        offer({tr("Resume"), "play", tr("Go on with the game (P)")},
              [&coach] { coach.setPaused(false); });
    else if (!coach.canHint())
        offer({tab_.supply().sequel().title, "next", tr("Go on (N)")},
              [this] { tab_.supply().next(); });
    else if (!coach.hint() || !coach.hint()->canBeFollowed())
        offer({tr("Hint"), "hint", tr("Show where to look (H)")}, pressHint);
    else if (coach.slideNumber() == 0)
        offer({tr("Why?"), "hint", tr("Give the reason (H)")}, pressHint);
    else if (coach.slideNumber() + 1 < coach.slideCount())
        offer({tr("And then?"), "hint", tr("Go on with the reason (H)")}, pressHint);
    else
        offer({tr("Do it"), "hint", tr("Make this step (H)")}, pressHint);
}

} // namespace gridwright::ui
