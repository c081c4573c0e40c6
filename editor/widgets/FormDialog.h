#pragma once

#include "editor/widgets/DraftForm.h"

#include <QDialog>

class QHBoxLayout;

namespace glacis {

/// A dialog with a form, a line that previews the result, and an accept button. It deletes itself when closed.
class FormDialog : public QDialog {
protected:
    FormDialog(QWidget* parent, const QString& title, const QString& verb);

    DraftForm& form() const { return *form_; }
    /// Adds a widget to the left of the form.
    void addBeside(QWidget* widget);
    /// Call once the form is filled, and after any change to the options that bypasses the form.
    void refresh();
    /// Makes the options consistent, and returns a summary of their result or the reason why they are invalid.
    virtual Result<std::string> review() = 0;

    void keyPressEvent(QKeyEvent* event) override;

private:
    DraftForm* form_;
    QHBoxLayout* body_;
    QLabel* outcome_;
    QPushButton* go_;
};

} // namespace glacis
