#include "ui/window/recent_model.h"

#include "formats/file_name.h"

#include <QDateTime>

namespace gridwright::ui {

namespace {

QString standingOf(const Entry& entry) {
    const QString time = timeText(entry.file.effort.seconds);
    const int hints = entry.file.effort.hints;
    if (entry.isModified)
        return RecentModel::tr("Changes not saved");
    switch (entry.stage) {
    case Stage::Set:
        return RecentModel::tr("Not yet solved");
    case Stage::Stopped:
        return RecentModel::tr("Search stopped");
    case Stage::Answered:
        return RecentModel::tr("Searched");
    case Stage::Playing:
        return (hints > 0 ? RecentModel::tr("Playing, %1, %n hint(s)", nullptr, hints)
                          : RecentModel::tr("Playing, %1"))
            .arg(time);
    case Stage::Won:
        return (hints > 0 ? RecentModel::tr("Won in %1, %n hint(s)", nullptr, hints)
                          : RecentModel::tr("Won in %1"))
            .arg(time);
    }
    return {};
}

/// For a worker.
RecentModel::Item itemOf(const Entry& entry, const Workbench& bench) {
    // A game with a target is known by that, and not by the steps towards it.
    const AnyState& state = entry.file.state;
    const Printed task = bench.info().printedTask(state, {});
    const ScenePtr thumbnail = task.target      ? task.target
                               : hasGame(state) ? bench.drawing().sceneOf(state, 0)
                                                : task.scene;
    const QDate day = QDateTime::fromMSecsSinceEpoch(entry.used).date();
    const QString which =
        RecentModel::tr("%1 %2×%3 · %4")
            .arg(nameOf(kindOf(state)))
            .arg(thumbnail->size().rows)
            .arg(thumbnail->size().columns)
            .arg(day == QDate::currentDate() ? RecentModel::tr("today")
                                             : QLocale().toString(day, QLocale::ShortFormat));
    return {entry.hold->number,         kindOf(state), entry.name, entry.title, entry.path,
            {which, standingOf(entry)}, thumbnail};
}

} // namespace

RecentModel::RecentModel(const PuzzleTabs& tabs, QObject* parent)
    : QAbstractListModel(parent), tabs_(tabs) {}

int RecentModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(items_.size());
}

QVariant RecentModel::data(const QModelIndex& index, int role) const {
    const Item& item = at(index);
    switch (role) {
    case Qt::DisplayRole:
        return item.title();
    case Qt::AccessibleDescriptionRole:
        return item.details.join(u'\n');
    case Qt::ToolTipRole:
        return "<qt>" +
               (item.path.empty() ? item.title() : formats::printable(item.path)).toHtmlEscaped();
    default:
        return {};
    }
}

bool RecentModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && !isFetching() && (!rest_ || !rest_->empty());
}

void RecentModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    job_.start(
        [this, &entries = shelf().entries, rest = rest_](const std::stop_token& stop) {
            constexpr int pageLength = 40;
            std::vector<EntryNumber> left = rest ? *rest : entries.listed(stop);
            for (int read = 0; read < pageLength && !left.empty() && !stop.stop_requested();
                 left.pop_back()) {
                if (const std::optional<Entry> entry = entries.numbered(left.back(), stop)) {
                    ++read;
                    job_.tell(
                        stop,
                        [this, item = itemOf(*entry, tabs_.of(kindOf(entry->file.state)).bench())] {
                            beginInsertRows({}, rowCount({}), rowCount({}));
                            items_.push_back(item);
                            endInsertRows();
                        });
                }
            }
            return left;
        },
        [this](const std::vector<EntryNumber>& left) {
            rest_ = left;
            emit fetched();
        });
}

void RecentModel::rename(const QModelIndex& index, const QString& name) {
    items_.at(index.row()).name = name;
    shelf().entries.rename(at(index).number, name);
    emit dataChanged(index, index);
}

void RecentModel::remove(const QModelIndex& index) {
    shelf().entries.remove(at(index).number);
    beginRemoveRows({}, index.row(), index.row());
    items_.erase(items_.begin() + index.row());
    endRemoveRows();
}

} // namespace gridwright::ui
