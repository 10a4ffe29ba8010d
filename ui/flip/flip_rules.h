#pragma once

#include "ui/model/rules.h"

namespace gridwright::ui {

std::unique_ptr<const Rules> makeFlipRules();

} // namespace gridwright::ui
