#pragma once

#include "editor/ui/panels/Form.h"

#include <QScrollArea>

namespace glacis {

/// The figures of whatever is selected, or of the vehicle where nothing is.
class Inspector : public QScrollArea {
public:
    explicit Inspector(Desk& desk);

private:
    void refresh();

    Desk& desk_;
    std::weak_ptr<OpenVehicle> shownVehicle_;
    Selection shownSelection_;
    Role shownRole_ = Role::Hull;
    Form* form_ = nullptr;
};

/// Adds the rows for a selection.
void fillInspectorForm(Form& form, Desk& desk, const Selection& selection);

} // namespace glacis
