#pragma once

#include "editor/vehicle/OpenVehicles.h"
#include "editor/vehicle/balance/MapPicture.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/vehicle/source/ImportPreview.h"
#include "editor/vehicle/ui/LiveFindings.h"
#include "editor/vehicle/ui/OpenVehicle.h"
#include "editor/workspace/WorkspaceOf.h"

namespace glacis {

class ImportDialog;
class SideWindows;

using VehicleEdit = std::function<Result<>(Vehicle&, Progress&)>;

/// The workspace for rigging, armouring and shooting at a vehicle. Its panels are refreshed even while it is inactive.
class VehicleWorkspace : public WorkspaceOf<OpenVehicle>, public OpenVehicles {
    Q_OBJECT

public:
    VehicleWorkspace(DocumentManager& manager, FileFlow& flow);
    ~VehicleWorkspace() override;

    ToolSettings tools;
    LiveFindings findings{[this] { documents.invalidateViewport(); }, [this] { invalidate(); }};

    bool showsMap() const { return isInFront() && session()->view.shading == Shading::Protection; }
    /// Also brings up the view that the tool needs, such as the armour view for marking.
    void chooseTool(ToolKind tool);
    /// Runs an edit of the active vehicle as one undo step. Without `then`, a failure goes to the status bar.
    void editInBackground(const std::string& stepName, const VehicleEdit& edit,
                          const std::function<void(VehicleSession&, const Result<>&)>& then = {});
    /// Adds a box, and switches to a tool that can move it.
    void addBox(std::optional<ModuleType> module);

    /// Also switches to the x-ray view, and to rules that go on behind the armour.
    void layOutInterior();
    /// Changes the Fire tool's rules to the realistic ones, unless its own go on behind the armour.
    void useRulesBehindArmour();

    /// Picking a shell or rules of one's own here counts as `fireWith`.
    void setFiring(const Firing& firing);
    /// Sets the Fire tool's shell or rules. Play uses them too, for as long as the tool keeps them.
    void fireWith(const Reference<Shell>& shell);
    void fireWith(const Reference<Rules>& rules);
    /// Returns what the user chose with "Fire with it". Play uses that in place of the vehicle's first shell or the
    /// level's rules. It also follows the Fire tool to the realistic rules.
    std::optional<Reference<Shell>> shellForPlay() const {
        return chosenShell_ == tools.firing.shell ? chosenShell_ : std::nullopt;
    }
    std::optional<Reference<Rules>> rulesForPlay() const {
        const Reference<Rules>& rules = tools.firing.rules;
        return chosenRules_ == rules || rules == realisticRules() ? std::optional(rules) : std::nullopt;
    }
    /// Call when a shell's, a rule set's or a material's file has been written.
    void rereadDefinitions();

    std::vector<const DocumentOf<Vehicle>*> vehicleDocuments() const override;
    ActionGroups actions() override;
    WorkspaceLayout* makeLayout(Actions& actions) override;
    Status status() const override;
    bool isBusy() const override { return findings.isBusy(); }
    void askToClose(const Then& then) override;
    void saveSettings() const override;

    // The following functions are defined in VehicleFiles.cpp.
    StartItems startItems() override;
    void open(const Path& file) override;
    void import(std::vector<Path>& offered) override;
    bool update(const Path& model, const std::vector<Path>& known) override;
    void recover(const RecoveryNote& note, const ThenWithTab& then) override;
    void reload() override;
    Exporter exporter() override;
    void importModels(const std::vector<Path>& models) override;
    void openSample(Sample sample);
    void askToImport();
    /// The following functions change the active vehicle in one undo step. Empty `models` means the original sources.
    void reimport(const std::vector<Path>& models = {});
    void askToReimport();
    void askForArmourMesh();
    void askForModuleMesh(BoxId box);
    void askForTextureFolder();

Q_SIGNALS:
    void hullLengthWanted();
    void firingChosen();

private:
    struct ReadModel {
        std::shared_ptr<const AnalysedModel> model;
        std::shared_ptr<ImportPreview> guess;
    };

    void startSlowSelection();

    void show(VehicleSession opened);
    void openSession(std::string title, std::function<Result<VehicleSession>(Progress&)> make, const Path& file = {});
    void askAboutNextImport();
    void finishImport(const std::shared_ptr<const AnalysedModel>& model, const ImportOptions& options,
                      const std::optional<Vehicle>& made);
    void editFromFiles(const std::string& stepName, const VehicleEdit& edit);

    std::optional<Reference<Shell>> chosenShell_;
    std::optional<Reference<Rules>> chosenRules_;
    std::unique_ptr<SideWindows> sideWindows_;
    ImportDialog* importDialog_ = nullptr;
    std::deque<ReadModel> waitingImports_;
};

} // namespace glacis
