#pragma once

#include "editor/ui/panels/Form.h"

#include <QScrollArea>

namespace glacis {

/// A scrolling form, made afresh for each document and whenever its rows would differ.
template <typename AnyDesk>
class FormPanelOf : public QScrollArea {
public:
    explicit FormPanelOf(AnyDesk& desk) : desk_(desk) {
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setMinimumWidth(290);
        connect(&desk, &AnyDesk::panelsStale, this, &FormPanelOf::refresh);
    }

protected:
    /// Says whether other rows are needed than when it was last asked.
    virtual bool rowsChanged(const typename AnyDesk::Bench& bench) = 0;
    virtual void fill(FormOf<AnyDesk>& form, AnyDesk& desk) = 0;

private:
    void refresh() {
        if (desk_.bench() == nullptr) {
            return;
        }
        if (rowsChanged(*desk_.bench()) || shown_.lock() != desk_.current()) {
            shown_ = desk_.current();
            if (QWidget* old = takeWidget()) {
                old->deleteLater();
            }
            form_ = new FormOf<AnyDesk>(desk_);
            fill(*form_, desk_);
            setWidget(form_);
        }
        form_->refresh();
    }

    AnyDesk& desk_;
    std::weak_ptr<OpenDocument> shown_;
    FormOf<AnyDesk>* form_ = nullptr;
};

using FormPanel = FormPanelOf<Desk>;

} // namespace glacis
