#include "editor/widgets/Prompts.h"

#include "editor/widgets/OwnDefinitions.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"

#include <QAbstractButton>
#include <QFileSystemModel>
#include <QHeaderView>
#include <QListView>
#include <QTreeView>

namespace glacis {
namespace {

/// Tidies Qt's own file dialog, which is used where the desktop has no native one.
void tidyFileLists(QFileDialog& dialog) {
    auto* details = dialog.findChild<QTreeView*>("treeView");
    auto* list = dialog.findChild<QListView*>("listView");
    auto* files = details != nullptr ? qobject_cast<QFileSystemModel*>(details->model()) : nullptr;
    if (files == nullptr || list == nullptr) {
        return;
    }
    dialog.resize(760, 460);
    details->header()->setStretchLastSection(false);
    details->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    details->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    // Hide data folders, which would be listed above every document. A proxy model makes Qt drop some typed names.
    const auto hideDataFolders = [=] {
        const QModelIndex folder = list->rootIndex();
        for (int row = 0; row < files->rowCount(folder); ++row) {
            const QString name = files->fileName(files->index(row, 0, folder));
            if (name.endsWith(qt(vehicleExtension) + ".data") || name.endsWith(qt(levelExtension) + ".data")) {
                list->setRowHidden(row, true);
                details->setRowHidden(row, folder, true);
            }
        }
    };
    QObject::connect(files, &QFileSystemModel::directoryLoaded, &dialog, hideDataFolders, Qt::QueuedConnection);
    QObject::connect(files, &QFileSystemModel::layoutChanged, &dialog, hideDataFolders, Qt::QueuedConnection);
    QObject::connect(&dialog, &QFileDialog::directoryEntered, &dialog, hideDataFolders, Qt::QueuedConnection);
    // Deselect folders in a multiple selection, or Open after Select All would enter one.
    QItemSelectionModel* selection = list->selectionModel();
    QObject::connect(selection, &QItemSelectionModel::selectionChanged, &dialog, [=] {
        const QModelIndexList rows = selection->selectedRows();
        QItemSelection folders;
        for (const QModelIndex& row : rows) {
            if (rows.size() > 1 && files->isDir(row)) {
                folders.select(row, row);
            }
        }
        if (!folders.isEmpty()) {
            selection->select(folders, QItemSelectionModel::Deselect | QItemSelectionModel::Rows);
        }
    });
}

} // namespace

QMessageBox* makeMessageBox(QWidget* parent, const QString& title, const QString& text,
                            QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, {}, buttons, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

void showFailure(QWidget* parent, const QString& headline, const Error& error) {
    QMessageBox* box = makeMessageBox(parent, "Glacis", headline + "\n\n" + qt(error.message), QMessageBox::Ok);
    box->setIconPixmap(themeIcon("exclamation-octagon-fill", colours::error).pixmap(32));
    box->open();
}

void askAboutChanges(QWidget* parent, const QString& name, const std::function<void()>& save,
                     const std::function<void()>& discard) {
    QMessageBox* box =
        makeMessageBox(parent, "Unsaved changes", QString("Save the changes to \"%1\" before closing it?").arg(name),
                       QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Discard)->setText("Don't save");
    box->setDefaultButton(QMessageBox::Save);
    QObject::connect(box, &QDialog::finished, parent, [save, discard](int answer) {
        if (answer == QMessageBox::Save) {
            save();
        } else if (answer == QMessageBox::Discard) {
            discard();
        }
    });
    box->open();
}

namespace {

Path storedFolder(const QString& key) {
    const QString folder = settingsStore().value(key).toString();
    return pathOf(!folder.isEmpty() && QDir(folder).exists() ? folder : QDir::homePath());
}

} // namespace

Path lastDocumentFolder() {
    return storedFolder("files/documents");
}

void setLastDocumentFolder(const Path& folder) {
    settingsStore().setValue("files/documents", pathText(folder));
}

Path lastFolder() {
    return storedFolder("files/folder");
}

void setLastFolder(const Path& folder) {
    settingsStore().setValue("files/folder", pathText(folder));
}

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filters) {
    auto* dialog = new QFileDialog(parent, title, pathText(lastFolder()), filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    tidyFileLists(*dialog);
    return dialog;
}

void askToSave(QWidget* parent, const QString& title, const Path& suggested,
               const std::function<void(const Path&)>& chosen) {
    const QString suffix = pathText(suggested.extension()).mid(1);
    QFileDialog* dialog = makeFileDialog(parent, title, "*." + suffix);
    dialog->setDirectory(pathText(suggested.parent_path()));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(pathText(suggested.filename()));
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [chosen](const QString& file) {
        setLastFolder(pathOf(file).parent_path());
        chosen(pathOf(file));
    });
    dialog->open();
}

void showReport(QWidget* parent, const QString& title, const QString& text) {
    QMessageBox* box = makeMessageBox(parent, title, {}, QMessageBox::Close);
    QString rows;
    for (const QString& line : text.toHtmlEscaped().split('\n', Qt::SkipEmptyParts)) {
        constexpr qsizetype longestFigure = 40;
        const QString value = line.section(": ", 1);
        const QString row = value.size() > longestFigure ? "<tr><td colspan=2 width=480><b>%1</b><br>%2</td></tr>"
                                                         : "<tr><td>%1</td><td>%2</td></tr>";
        rows += row.arg(line.section(": ", 0, 0), value);
    }
    box->setTextFormat(Qt::RichText);
    box->setText("<table cellspacing=6>" + rows + "</table>");
    box->open();
}

} // namespace glacis
