#pragma once

#include "editor/vehicle/ui/balance/AnalysisDialog.h"
#include "editor/vehicle/ui/balance/DefinitionEditor.h"
#include "editor/workspace/Actions.h"

namespace glacis {

/// The windows that stay open beside the main one: the analysis and the library's editors. Each is made when it is
/// first asked for.
class SideWindows {
public:
    SideWindows(VehicleWorkspace& workspace, QWidget* parent) : workspace_(workspace), parent_(parent) {}

    std::vector<ActionSpec> actions();
    /// Calls `then` once every editor's changes have been saved or discarded.
    void settle(const std::function<void()>& then);

private:
    template <typename Definition>
    using Editor = std::unique_ptr<DefinitionEditor<Definition>>;

    template <typename Definition>
    ActionSpec editorAction(const QString& key, const QString& text);

    VehicleWorkspace& workspace_;
    QWidget* parent_;
    std::unique_ptr<AnalysisDialog> analysis_;
    std::tuple<Editor<Shell>, Editor<Rules>, Editor<Material>> editors_;
};

} // namespace glacis
