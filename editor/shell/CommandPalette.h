#pragma once

#include "editor/widgets/Labels.h"

#include <QDialog>

class QLineEdit;

namespace glacis {

/// Finds any action by a few letters of its name. It deletes itself when closed.
class CommandPalette : public QDialog {
public:
    CommandPalette(QList<QAction*> actions, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void runRow(QTreeWidgetItem* item);

    QList<QAction*> actions_;
    QList<QAction*> matches_;
    QLineEdit* search_;
    HintedList* list_;
};

/// Returns a name such as "Edit: Undo", made of the action's menu and its text.
QString fullNameOf(const QAction& action);

} // namespace glacis
