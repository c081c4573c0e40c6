#pragma once

#include "editor/ui/kit/Labels.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"

#include <QFileSystemModel>
#include <QSortFilterProxyModel>

namespace glacis {

/// Keeps the documents' data folders out of a file dialog, where they would be listed above every document.
class DataFolderFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    /// The source puts folders first, and sorts sizes and dates by value.
    void sort(int column, Qt::SortOrder order) override { sourceModel()->sort(column, order); }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override {
        const QString name = sourceModel()->index(row, 0, parent).data(QFileSystemModel::FileNameRole).toString();
        return !name.endsWith(qt(vehicleExtension) + ".data") && !name.endsWith(qt(levelExtension) + ".data");
    }
};

} // namespace glacis
