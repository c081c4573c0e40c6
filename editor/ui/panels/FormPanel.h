#pragma once

#include "editor/ui/panels/Form.h"

#include <QScrollArea>

namespace glacis {

/// A scrolling form, made afresh for each document and whenever its rows would differ.
class FormPanel : public QScrollArea {
public:
    explicit FormPanel(Desk& desk);

protected:
    /// Says whether other rows are needed than when it was last asked.
    virtual bool rowsChanged(const Workbench& bench) = 0;
    virtual void fill(Form& form, Desk& desk) = 0;

private:
    void refresh();

    Desk& desk_;
    std::weak_ptr<OpenVehicle> shownVehicle_;
    Form* form_ = nullptr;
};

} // namespace glacis
