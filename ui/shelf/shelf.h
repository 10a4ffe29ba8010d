#pragma once

#include "ui/shelf/entries.h"
#include "ui/shelf/record.h"
#include "ui/shelf/results.h"

namespace gridwright::ui {

/// All that a person has painted, played and searched. docs/architecture.md has its five rules.
struct Shelf {
    explicit Shelf(const QString& dataFolder) : store(dataFolder) {}

    Store store;
    Entries entries{store};
    Results results{store};
    Record record{store};
};

} // namespace gridwright::ui
