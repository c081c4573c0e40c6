#pragma once

#include "editor/widgets/Labels.h"

#include <QFileDialog>
#include <QMessageBox>

// Message boxes and file dialogs. None blocks its caller, and each deletes itself when it closes.

namespace glacis {

/// Makes a message box that shows its text as plain text, never as markup.
QMessageBox* makeMessageBox(QWidget* parent, const QString& title, const QString& text,
                            QMessageBox::StandardButtons buttons);
void showFailure(QWidget* parent, const QString& headline, const Error& error);
/// Shows lines of the form "name: value" as a table.
void showReport(QWidget* parent, const QString& title, const QString& text);

/// Asks whether to save something, and does nothing on Cancel.
void askAboutChanges(QWidget* parent, const QString& name, const std::function<void()>& save,
                     const std::function<void()>& discard);

/// The folder in which a file was last chosen.
Path lastFolder();
void setLastFolder(const Path& folder);
/// The folder in which a vehicle, a level or a trial was last opened or saved. A first Save starts there.
Path lastDocumentFolder();
void setLastDocumentFolder(const Path& folder);
/// Makes a file dialog that starts in the last folder, and hides documents' data folders.
QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& filters);
/// Asks where to write a file of the same kind as the one suggested.
void askToSave(QWidget* parent, const QString& title, const Path& suggested,
               const std::function<void(const Path&)>& chosen);

} // namespace glacis
