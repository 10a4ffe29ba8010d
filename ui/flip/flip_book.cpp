#include "ui/flip/flip_tab.h"

namespace gridwright::ui {

class FlipBook {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FlipBook)
};

// By level, and then about by par. The record knows a picture by its file, so none may be renamed.
std::vector<Example> flipBook() {
    using enum Level;
    const auto page = [](const QString& title, const QString& name, Level level) {
        return Example{title, "flip/book/" + name + ".txt", level};
    };
    return {
        page(FlipBook::tr("Die"), "die", Easy),
        page(FlipBook::tr("Glasses"), "glasses", Easy),
        page(FlipBook::tr("Floppy disk"), "floppy-disk", Easy),
        page(FlipBook::tr("T-shirt"), "t-shirt", Easy),
        page(FlipBook::tr("Chair"), "chair", Easy),
        page(FlipBook::tr("Padlock"), "padlock", Easy),
        page(FlipBook::tr("Chess rook"), "chess-rook", Easy),
        page(FlipBook::tr("Mug"), "mug", Easy),
        page(FlipBook::tr("Car"), "car", Easy),
        page(FlipBook::tr("Lorry"), "lorry", Easy),
        page(FlipBook::tr("Heart"), "heart", Easy),
        page(FlipBook::tr("Camera"), "camera", Easy),
        page(FlipBook::tr("Camel"), "camel", Easy),
        page(FlipBook::tr("Domino"), "domino", Easy),
        page(FlipBook::tr("Fish"), "fish", Easy),
        page(FlipBook::tr("Aeroplane"), "aeroplane", Easy),
        page(FlipBook::tr("Rabbit"), "rabbit", Easy),
        page(FlipBook::tr("Cat"), "cat", Easy),
        page(FlipBook::tr("Music note"), "music-note", Medium),
        page(FlipBook::tr("Bird"), "bird", Medium),
        page(FlipBook::tr("Giraffe"), "giraffe", Medium),
        page(FlipBook::tr("Anchor"), "anchor", Medium),
        page(FlipBook::tr("Owl"), "owl", Medium),
        page(FlipBook::tr("Pig"), "pig", Medium),
        page(FlipBook::tr("Snowman"), "snowman", Medium),
        page(FlipBook::tr("Butterfly"), "butterfly", Medium),
        page(FlipBook::tr("Dog"), "dog", Hard),
        page(FlipBook::tr("Elephant"), "elephant", Hard),
        page(FlipBook::tr("Skull"), "skull", Hard),
        page(FlipBook::tr("Television"), "television", Hard),
        page(FlipBook::tr("Smiling face"), "smiling-face", Hard),
        page(FlipBook::tr("Gingerbread"), "gingerbread-man", Hard),
        page(FlipBook::tr("Panda"), "panda", Hard),
        page(FlipBook::tr("Rocket"), "rocket", Hard),
        page(FlipBook::tr("Teddy bear"), "teddy-bear", Hard),
        page(FlipBook::tr("Robot"), "robot", Hard),
    };
}

} // namespace gridwright::ui
