#pragma once

#include "ui/model/rules.h"

namespace gridwright::ui {

std::unique_ptr<const Rules> makeTurretsRules();

} // namespace gridwright::ui
