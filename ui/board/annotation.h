#pragma once

#include "games/explanation.h"
#include "ui/board/scene.h"

namespace gridwright::ui {

/// `base` with the annotation drawn over it, or `base` itself if there is nothing to draw.
ScenePtr annotated(ScenePtr base, Annotation annotation);

} // namespace gridwright::ui
