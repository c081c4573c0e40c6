#pragma once

#include "editor/import/heights/Heightmap.h"
#include "editor/level/LevelProblem.h"
#include "editor/level/map/MapImport.h"
#include "editor/level/samples/SampleLevels.h"
#include "editor/level/ui/BattleRunner.h"
#include "editor/level/ui/OpenLevel.h"
#include "editor/level/ui/VehicleCacheUpdater.h"
#include "editor/widgets/Recomputed.h"
#include "editor/workspace/WorkspaceOf.h"

namespace glacis {

/// The workspace for building levels. Its panels are refreshed only while it is active.
class LevelWorkspace : public WorkspaceOf<OpenLevel> {
    Q_OBJECT

public:
    LevelWorkspace(DocumentManager& manager, FileFlow& flow, OpenVehicles& openVehicles);

    LevelToolSettings tools;
    BattleRunner battles{*this};
    /// What was last cut or copied, in the level as it was then. All levels share it.
    std::optional<std::pair<Level, LevelSelection>> clipboard;

    void chooseTool(LevelToolKind tool);
    /// Runs an edit of the active level as one undo step. Its summary or its error goes to the status bar.
    void editInBackground(const BackgroundEdit<Level>& edit, const std::function<void(LevelSession&)>& then = {});
    /// Call after input. It shows the tool's error, and starts the edit that the tool asked for.
    void takeToolResults();

    /// Returns the samples, followed by every vehicle file that is open, used by a unit, or added to the palette.
    std::vector<Reference<Vehicle>> vehicles() const;
    /// The pictures and the problems are computed in the background, so they may lag behind the level.
    LevelPictures pictures() const;
    std::vector<LevelProblem> problems() const;
    bool seeksProblems() const { return problems_.isPending(); }

    ActionGroups actions() override;
    WorkspaceLayout* makeLayout(Actions& actions) override;
    Status status() const override;
    bool isBusy() const override;
    void saveSettings() const override;

    // The following functions are defined in LevelFiles.cpp.
    StartItems startItems() override;
    void open(const Path& file) override;
    void import(std::vector<Path>& offered) override;
    void recover(const RecoveryNote& note, const ThenWithTab& then) override;
    void reload() override;
    Exporter exporter() override;
    void openSample(SampleLevel sample);
    void askForNewLevel();
    void askToImportHeightmap();
    /// The following functions act on the active level.
    void askToExportHeights();
    void askToExportGodotProject();
    /// Of any level, which is made in the background.
    void askToExportGodotProject(const std::string& name, const std::function<Level()>& makeLevel,
                                 const VehicleLoader& load);
    void askForScenery(ObjectClass objectClass);
    /// Adds the chosen vehicle to the palette, and gives it to every unit that uses `replaced`.
    void askForUnitVehicle(const std::optional<Reference<Vehicle>>& replaced = {});

    // The following functions are defined in SceneryFiles.cpp, and act on the active level.
    void askToImportMap();
    void askToImportSurface();
    void askToOpenPrefab();
    void askToSavePrefab();

    /// Takes each vehicle that is open as it is in its tab.
    VehicleLoader vehicleLoader() const;

Q_SIGNALS:
    void watchAsked(const glacis::BattleMoment& moment);

private:
    void importMaps(const std::vector<Path>& paths);
    void openPrefabs(const std::vector<Path>& paths);
    void startEdit(const BackgroundEdit<Level>& edit, const std::function<void(LevelSession&)>& then);
    void followLevel();
    void followAnalysis();

    void show(LevelSession opened, SavedChunks saved);
    void openSession(std::string title, std::function<Result<LevelSession>(Progress&)> make,
                     const std::shared_ptr<SavedChunks>& saved = std::make_shared<SavedChunks>(), const Path& file = {},
                     const Then& then = {});
    /// Several files are tiles of one heightmap. The maps are laid on the level once it is made.
    void importHeightmap(const std::vector<Path>& tiles, const HeightmapHints& hints = {},
                         const std::vector<Path>& maps = {});
    void importHeightmaps(const std::vector<Path>& paths, const std::vector<Path>& maps = {});
    void askWhatModelsAre(const std::vector<Path>& paths);
    void importScenery(const std::vector<Path>& paths, ObjectClass objectClass);

    OpenVehicles& openVehicles_;
    std::weak_ptr<OpenLevel> followed_;
    VehicleCacheUpdater cacheUpdater_;
    Recomputed<AnalysisRequest, SharedGroundOverlay> groundOverlay_;
    Recomputed<std::uint64_t, std::shared_ptr<const Image>> minimap_;
    Recomputed<std::pair<std::uint64_t, VehicleCache>, std::vector<LevelProblem>> problems_;
    std::map<std::string, Path> godotProjects_; ///< Where each name was last exported to.
};

} // namespace glacis
