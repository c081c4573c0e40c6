#include "editor/ui/panels/Inspector.h"

namespace glacis {

Inspector::Inspector(Desk& desk) : desk_(desk) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(290);
    connect(&desk, &Desk::panelsStale, this, &Inspector::refresh);
}

void Inspector::refresh() {
    const Workbench* bench = desk_.bench();
    if (bench == nullptr) {
        return;
    }
    // A part's role decides which rows it has.
    const Part* part = findById(bench->vehicle().parts, bench->view.selection.part);
    const Role role = part != nullptr ? part->role : Role::Hull;
    if (shownVehicle_.lock() != desk_.current() || shownSelection_ != bench->view.selection || shownRole_ != role) {
        shownRole_ = role;
        shownVehicle_ = desk_.current();
        shownSelection_ = bench->view.selection;
        if (QWidget* old = takeWidget()) {
            old->deleteLater();
        }
        form_ = new Form(desk_);
        fillInspectorForm(*form_, desk_, shownSelection_);
        setWidget(form_);
    }
    form_->refresh();
}

} // namespace glacis
