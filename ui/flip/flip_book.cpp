#include "ui/flip/flip_tab.h"

namespace gridwright::ui {

class FlipBook {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FlipBook)
};

// By level, and then by par. The record knows a picture by its file, so none may be renamed.
std::vector<Example> flipBook() {
    using enum Level;
    const auto page = [](const QString& title, const QString& name, Level level) {
        return Example{title, "flip/book/" + name + ".txt", level};
    };
    return {
        page(FlipBook::tr("Die"), "die", Easy),
        page(FlipBook::tr("Glasses"), "glasses", Easy),
        page(FlipBook::tr("Padlock"), "padlock", Easy),
        page(FlipBook::tr("Camera"), "camera", Easy),
        page(FlipBook::tr("Domino"), "domino", Easy),
        page(FlipBook::tr("Fish"), "fish", Easy),
        page(FlipBook::tr("Owl"), "owl", Easy),
        page(FlipBook::tr("Smiling face"), "smiling-face", Easy),
        page(FlipBook::tr("Pig"), "pig", Easy),
        page(FlipBook::tr("Panda"), "panda", Easy),
        page(FlipBook::tr("Gingerbread"), "gingerbread-man", Easy),
        page(FlipBook::tr("Robot"), "robot", Easy),
        page(FlipBook::tr("Teddy bear"), "teddy-bear", Easy),
        page(FlipBook::tr("Butterfly"), "butterfly", Easy),
        page(FlipBook::tr("Music note"), "music-note", Medium),
        page(FlipBook::tr("Floppy disk"), "floppy-disk", Medium),
        page(FlipBook::tr("T-shirt"), "t-shirt", Medium),
        page(FlipBook::tr("Camel"), "camel", Medium),
        page(FlipBook::tr("Chess rook"), "chess-rook", Medium),
        page(FlipBook::tr("Elephant"), "elephant", Medium),
        page(FlipBook::tr("Lorry"), "lorry", Medium),
        page(FlipBook::tr("Mug"), "mug", Medium),
        page(FlipBook::tr("Aeroplane"), "aeroplane", Medium),
        page(FlipBook::tr("Bird"), "bird", Medium),
        page(FlipBook::tr("Anchor"), "anchor", Medium),
        page(FlipBook::tr("Chair"), "chair", Hard),
        page(FlipBook::tr("Heart"), "heart", Hard),
        page(FlipBook::tr("Dog"), "dog", Hard),
        page(FlipBook::tr("Car"), "car", Hard),
        page(FlipBook::tr("Rabbit"), "rabbit", Hard),
        page(FlipBook::tr("Skull"), "skull", Hard),
        page(FlipBook::tr("Cat"), "cat", Hard),
        page(FlipBook::tr("Giraffe"), "giraffe", Hard),
        page(FlipBook::tr("Rocket"), "rocket", Hard),
        page(FlipBook::tr("Television"), "television", Hard),
        page(FlipBook::tr("Snowman"), "snowman", Hard),
    };
}

} // namespace gridwright::ui
