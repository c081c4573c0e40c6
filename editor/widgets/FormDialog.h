#pragma once

#include "editor/widgets/DraftForm.h"

#include <QDialog>

class QHBoxLayout;

namespace glacis {

/// Options, a line that says what will come of them, and a button that goes ahead. It deletes itself when closed.
class FormDialog : public QDialog {
protected:
    FormDialog(QWidget* parent, const QString& title, const QString& verb);

    DraftForm& form() const { return *form_; }
    /// To the left of the form.
    void addBeside(QWidget* widget);
    /// Call once the form is filled, and after any change that is made past it.
    void refresh();
    /// Brings the options into step, and says what they give or why they will not do.
    virtual Result<std::string> review() = 0;

    void keyPressEvent(QKeyEvent* event) override;

private:
    DraftForm* form_;
    QHBoxLayout* body_;
    QLabel* outcome_;
    QPushButton* go_;
};

} // namespace glacis
