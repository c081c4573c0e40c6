#include "editor/widgets/FormDialog.h"

#include <QKeyEvent>
#include <QPushButton>

namespace glacis {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& verb)
    : QDialog(parent), form_(new DraftForm([this](Change) { refresh(); })), body_(new QHBoxLayout),
      outcome_(wrappingLabel()), go_(new QPushButton(verb)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    form_->setMinimumWidth(330);
    body_->addWidget(form_, 1);
    outcome_->setObjectName("outcome");
    outcome_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    outcome_->setContentsMargins(14, 0, 14, 0);
    outcome_->setMinimumHeight(48);
    outcome_->setAlignment(Qt::AlignTop);
    auto* cancel = new QPushButton("Cancel");
    cancel->setAutoDefault(false);
    go_->setDefault(true);
    go_->setFocus();
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(go_, &QPushButton::clicked, this, [this] {
        finishTyping();
        if (go_->isEnabled()) {
            accept();
        }
    });
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(go_);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetMinimumSize);
    column->addLayout(body_, 1);
    column->addWidget(outcome_);
    column->addLayout(buttons);
}

void FormDialog::addBeside(QWidget* widget) {
    body_->insertWidget(body_->count() - 1, widget);
}

void FormDialog::refresh() {
    const Result<std::string> outcome = review();
    form_->refresh();
    outcome_->setText(qt(outcome ? *outcome : capitalised(outcome.error().message)));
    setTextColour(outcome_, outcome ? colours::text : colours::error);
    outcome_->setMinimumHeight(
        std::max(48, outcome_->heightForWidth(std::max(outcome_->width(), form_->minimumWidth()))));
    go_->setEnabled(outcome.has_value());
}

void FormDialog::keyPressEvent(QKeyEvent* event) {
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // A number field consumes the Return that ends its typing.
    if (enters && go_->isEnabled()) {
        go_->click();
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace glacis
