#include "ui/window/recent_model.h"

#include "formats/file_name.h"
#include "ui/shelf/entries.h"
#include "ui/shelf/record.h"

#include <QDateTime>

namespace gridwright::ui {

namespace {

QString standingOf(const Entry& entry) {
    const QString time = record::timeText(entry.file.effort.seconds);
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

} // namespace

QStringList RecentModel::Item::details() const {
    const BoardSize size = thumbnail->size();
    const QDate day = QDateTime::fromMSecsSinceEpoch(entry.used).date();
    return {tr("%1 %2×%3 · %4")
                .arg(nameOf(kindOf(entry.file.state)))
                .arg(size.rows)
                .arg(size.columns)
                .arg(day == QDate::currentDate() ? tr("today")
                                                 : QLocale().toString(day, QLocale::ShortFormat)),
            standingOf(entry)};
}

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
        return item.details().join(u'\n');
    case Qt::ToolTipRole:
        return "<qt>" +
               (item.entry.path.empty() ? item.title() : formats::printable(item.entry.path))
                   .toHtmlEscaped();
    default:
        return {};
    }
}

bool RecentModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && before_;
}

void RecentModel::fetchMore(const QModelIndex& parent) {
    constexpr int pageLength = 40;
    if (parent.isValid() || !before_)
        return;
    std::vector<Entry> page = shelf().read([before = *before_](Database& database) {
        return entries::listedBefore(database, before, pageLength);
    });
    if (page.empty())
        return before_.reset();
    before_ = page.back().used;
    beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(page.size()) - 1);
    for (Entry& entry : page) {
        // A game with a target is known by that, and not by the steps towards it.
        const AnyState& state = entry.file.state;
        const Workbench& bench = tabs_.of(kindOf(state)).bench();
        const Printed task = bench.info().printedTask(state, {});
        ScenePtr thumbnail = task.target      ? task.target
                             : hasGame(state) ? bench.drawing().sceneOf(state, 0)
                                              : task.scene;
        items_.push_back({std::move(entry), std::move(thumbnail)});
    }
    endInsertRows();
}

void RecentModel::rename(const QModelIndex& index, const QString& name) {
    Entry& entry = items_.at(index.row()).entry;
    entry.name = name;
    shelf().write([entry](Database& database) { entries::rename(database, entry, entry.name); });
    emit dataChanged(index, index);
}

void RecentModel::remove(const QModelIndex& index) {
    shelf().flush(); // Or a result that is waiting would be stored afterwards.
    shelf().write(
        [entry = at(index).entry](Database& database) { entries::remove(database, entry); });
    beginRemoveRows({}, index.row(), index.row());
    items_.erase(items_.begin() + index.row());
    endRemoveRows();
}

} // namespace gridwright::ui
