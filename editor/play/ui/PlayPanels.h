#pragma once

#include "editor/play/ui/PlayWorkspace.h"
#include "editor/vehicle/ui/panels/ShotReport.h"
#include "editor/workspace/FormPanel.h"
#include "editor/workspace/OptionRow.h"

namespace glacis {

/// The clock: pause, step, speed, and a slider through the record.
class Timeline : public OptionRow {
public:
    Timeline(PlayWorkspace& workspace, const QList<QAction*>& buttons);
};

/// Who fires at whom from how far, a volley, the first unit's figures, and how a replay's expectations held.
class TrialPanel : public FormPanelOf<PlayWorkspace> {
public:
    using FormPanelOf::FormPanelOf;

private:
    bool rowsChanged(const PlaySession& /*session*/) override { return false; }
    void fill(FormOf<PlayWorkspace>& form, PlayWorkspace& workspace) override;
};

/// Every shot of the run. A click goes back to it.
class RunShotList : public HintedList {
public:
    explicit RunShotList(PlayWorkspace& workspace);
};

class RunShotCard : public ShotReport {
public:
    explicit RunShotCard(PlayWorkspace& workspace);
};

/// The table of shots, for a spreadsheet.
std::string shotsAsCsv(const World& world);

} // namespace glacis
