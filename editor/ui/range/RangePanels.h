#pragma once

#include "editor/ui/desk/RangeDesk.h"
#include "editor/ui/panels/FormPanel.h"
#include "editor/ui/panels/OptionRow.h"
#include "editor/ui/panels/ShotReport.h"

namespace glacis {

/// The clock: pause, step, speed, and a slider through the record.
class Timeline : public OptionRow {
public:
    Timeline(RangeDesk& ranges, const QList<QAction*>& buttons);
};

/// Who fires at whom from how far, a volley, the first unit's figures, and how a replay's expectations held.
class TrialPanel : public FormPanelOf<RangeDesk> {
public:
    using FormPanelOf::FormPanelOf;

private:
    bool rowsChanged(const RangeBench& /*bench*/) override { return false; }
    void fill(FormOf<RangeDesk>& form, RangeDesk& ranges) override;
};

/// Every shot of the run. A click goes back to it.
class RunShotList : public HintedList {
public:
    explicit RunShotList(RangeDesk& ranges);
};

class RunShotCard : public ShotReport {
public:
    explicit RunShotCard(RangeDesk& ranges);
};

/// The table of shots, for a spreadsheet.
std::string shotsAsCsv(const World& world);

} // namespace glacis
