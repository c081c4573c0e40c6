#pragma once

#include "editor/ui/panels/OptionRow.h"

namespace glacis {

/// The options of the current vehicle tool.
class ToolOptions : public OptionRow {
public:
    /// The suspension tool has a button for each of the actions.
    ToolOptions(Desk& desk, const QList<QAction*>& suspensionActions);

private:
    Condition with(const std::vector<ToolKind>& kinds) const;
    void addMirroring(Mirroring& setting, const Condition& applies);
    void addBoxOptions();
    void addMarkOptions();
    void addFireOptions();

    Desk& desk_;
};

} // namespace glacis
