#include "ui/board/board_painting.h"
#include "ui/look/theme.h"
#include "ui/side/side_panel.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace gridwright::ui {

namespace {

class RulePictures : public QWidget {
public:
    explicit RulePictures(std::vector<ScenePtr> scenes) : scenes_(std::move(scenes)) {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }

    QSize sizeHint() const override {
        return QSize(13, scenes_.size() > 2 ? 8 : 10) * fontMetrics().height();
    }
    QSize minimumSizeHint() const override { return {0, 1}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int gap = 26;
        constexpr int smallest = 44;
        const auto count = static_cast<int>(scenes_.size());
        const int side = std::min(height(), (width() - gap * (count - 1)) / count);
        if (side < smallest)
            return;
        QPainter painter(this);
        QRect place((width() - count * side - gap * (count - 1)) / 2, (height() - side) / 2, side,
                    side);
        for (const ScenePtr& scene : scenes_) {
            paintThumbnail(painter, *scene, place, Colors::of(palette()));
            if (scene != scenes_.back())
                icon("forward", QPalette::PlaceholderText)
                    .paint(&painter, place.right() + gap / 2 - 7, place.center().y() - 8, 16, 16);
            place.translate(side + gap, 0);
        }
    }

private:
    std::vector<ScenePtr> scenes_;
};

} // namespace

RuleCard::RuleCard(const Workbench& bench)
    : pictures_(new RulePictures(bench.info().rulePictures)) {
    QBoxLayout* column = columnIn(this);
    column->setSpacing(8);
    column->addWidget(pictures_);
    QLabel* rule = addText(*column, QPalette::PlaceholderText);
    rule->setObjectName("rule");
    const auto say = [rule, &bench] {
        rule->setText(bench.info().ruleOf(any::stateOf(bench.document().puzzle())));
    };
    connect(&bench.document(), &Document::puzzleChanged, this, say);
    say();
}

} // namespace gridwright::ui
