#include "editor/ui/panels/FormPanel.h"

#include <QScrollBar>

namespace glacis {

FormPanel::FormPanel(Desk& desk) : desk_(desk) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(290);
    connect(&desk, &Desk::panelsStale, this, &FormPanel::refresh);
}

void FormPanel::refresh() {
    const Workbench* bench = desk_.bench();
    if (bench == nullptr) {
        return;
    }
    if (rowsChanged(*bench) || shownVehicle_.lock() != desk_.current()) {
        shownVehicle_ = desk_.current();
        if (QWidget* old = takeWidget()) {
            old->deleteLater();
        }
        form_ = new Form(desk_);
        fill(*form_, desk_);
        setWidget(form_);
    }
    form_->refresh();
}

} // namespace glacis
