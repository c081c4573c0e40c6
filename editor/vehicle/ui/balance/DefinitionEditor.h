#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/vehicle/ui/balance/SheetView.h"
#include "editor/widgets/DraftForm.h"

#include <QDialog>

namespace glacis {

/// Lists the built-in shells, rule sets or materials with the user's own, and edits a copy or a file. A draft is parsed
/// back before saving, so only definitions that every part of Glacis accepts are saved.
template <typename Definition>
class DefinitionEditor : public QDialog {
public:
    DefinitionEditor(VehicleWorkspace& workspace, QWidget* parent);

    void reject() override;
    /// Calls `then` once any unsaved changes have been saved or discarded.
    void settle(const std::function<void()>& then);

private:
    using Named = Reference<Definition>;

    QLayout* makeButtons();
    void load(const Named& named);
    void copy();
    void noteChange(Change change);
    void goToStep(std::size_t step);
    void save(const std::function<void()>& then);
    void write(const Path& file, const std::function<void()>& then);
    bool isUnsaved() const { return shown_ ? !shown_->file.empty() && draft_ != saved_ : true; }
    void refreshList();
    void refresh();

    VehicleWorkspace& workspace_;
    std::optional<Named> shown_; ///< Absent for a copy that has no file yet.
    Definition draft_;
    Definition saved_;
    std::vector<Definition> steps_;
    std::size_t step_ = 0;
    std::vector<Named> listed_;
    HintedList* list_;
    DraftForm* form_;
    SheetView* charts_ = nullptr;
    QLabel* status_ = wrappingLabel();
    std::vector<std::function<void()>> refreshers_;
};

extern template class DefinitionEditor<Shell>;
extern template class DefinitionEditor<Rules>;
extern template class DefinitionEditor<Material>;

} // namespace glacis
