#include "editor/level/ui/LevelWorkspace.h"

#include "editor/level/Minimap.h"
#include "editor/level/ui/LevelLayout.h"
#include "editor/level/ui/LevelPreferences.h"
#include "editor/vehicle/samples/Samples.h"
#include "editor/widgets/Labels.h"
#include "sim/format/level/LevelFile.h"

namespace glacis {

LevelWorkspace::LevelWorkspace(DocumentManager& manager, FileFlow& flow, OpenVehicles& openVehicles)
    : WorkspaceOf(manager, flow,
                  {"level", "level", std::string(levelExtension), "map", "level-", ActionPlacement::NewLevel}),
      tools(settings::levelTools()), openVehicles_(openVehicles), cacheUpdater_(manager, openVehicles),
      groundOverlay_(std::chrono::milliseconds(40), [this] { documents.invalidateViewport(); }),
      minimap_(std::chrono::milliseconds(250), [this] { documents.invalidateViewport(); }),
      problems_(std::chrono::milliseconds(300), [this] { documents.invalidate(); }) {
    connect(&documents, &DocumentManager::panelsStale, this, &LevelWorkspace::followLevel);
    connect(&documents, &DocumentManager::viewportStale, this, &LevelWorkspace::followAnalysis);
}

void LevelWorkspace::chooseTool(LevelToolKind tool) {
    using enum LevelToolKind;
    const bool isAgain = std::exchange(tools.tool, tool) == tool;
    act([&](LevelSession& session) {
        LevelView& view = session.view;
        view.held.reset();
        // Choosing a drawing tool again starts another shape.
        if ((tool == Chunks) == view.selection.chunks.empty() ||
            (view.selection.onlyShape() && !tools.selects() && tool != Repeat && (!tools.drawsShapes() || isAgain))) {
            view.selection = {};
        }
        if (tool == Repeat && view.selection.count() > 0) {
            const Vec3 sizeM = session.selectionBounds().size();
            tools.repeatEveryM = std::max(tools.repeatEveryM, std::ceil(std::max(sizeM.x, sizeM.z) + 2));
        }
        if (tool == Sight && view.analysis != TerrainAnalysis::HullDown) {
            view.analysis = TerrainAnalysis::Sight;
        }
        view.analysis = tool == Watch ? TerrainAnalysis::Heat : view.analysis;
        return Result<>();
    });
}

void LevelWorkspace::takeToolResults() {
    const std::shared_ptr<OpenLevel> level = current();
    if (const std::optional<Error> error = level->input.takeError()) {
        Q_EMIT documents.said(qt(error->message), true);
    }
    if (const std::optional<BackgroundEdit<Level>> request = level->input.takeRequest()) {
        startEdit(*request, {});
    }
    if (const std::optional<BattleMoment> moment = level->input.takeMoment()) {
        Q_EMIT watchAsked(*moment);
    }
}

void LevelWorkspace::editInBackground(const BackgroundEdit<Level>& edit,
                                      const std::function<void(LevelSession&)>& then) {
    if (const std::shared_ptr<OpenLevel> level = current()) {
        level->input.cancel();
        startEdit(edit, then);
    }
}

void LevelWorkspace::startEdit(const BackgroundEdit<Level>& edit, const std::function<void(LevelSession&)>& then) {
    runEdit(current(), edit, [this, then](LevelSession& edited, const Result<std::string>& result) {
        if (!result || !result->empty()) {
            Q_EMIT documents.said(qt(result ? *result : result.error().message), !result);
        }
        if (result && then) {
            edited.tidyView();
            then(edited);
        }
    });
}

WorkspaceLayout* LevelWorkspace::makeLayout(Actions& actions) {
    return new LevelLayout(*this, actions);
}

Workspace::Status LevelWorkspace::status() const {
    return {std::string(session()->view.held ? "Click: put the chunks down · Ctrl+R: turn them · Esc: stop"
                                             : toolOf(tools.tool).hint),
            describeGround(*session(), current()->input.feedback(), pictures().groundOverlay)};
}

void LevelWorkspace::saveSettings() const {
    settings::setLevelTools(tools);
}

std::vector<Reference<Vehicle>> LevelWorkspace::vehicles() const {
    std::vector<Reference<Vehicle>> list;
    const auto add = [&](const Reference<Vehicle>& vehicle) {
        if (vehicle != Reference<Vehicle>{} && std::ranges::count(list, vehicle) == 0) {
            list.push_back(vehicle);
        }
    };
    std::ranges::for_each(allOf<Sample>(), [&](Sample sample) { add({std::string(nameOf(sample))}); });
    std::ranges::for_each(current()->offeredVehicles, [&](const Path& file) { add({{}, file}); });
    for (const DocumentOf<Vehicle>* open : openVehicles_.vehicleDocuments()) {
        add({{}, open->file()});
    }
    std::ranges::for_each(session()->level().units, add, &Unit::vehicle);
    add(session()->view.vehicle);
    std::ranges::stable_sort(list, {}, &Reference<Vehicle>::file);
    return list;
}

void LevelWorkspace::followLevel() {
    const std::shared_ptr<OpenLevel> open = current();
    if (!open || std::exchange(followed_, open).lock() != open) {
        groundOverlay_.clear();
        minimap_.clear();
        problems_.clear();
    }
    if (!open) {
        return;
    }
    LevelSession& shown = open->session;
    if (!shown.document.hasDraft()) {
        cacheUpdater_.update(shown.vehicleCache, vehicles());
        const Level& level = shown.level();
        const Terrain& ground = shown.ground();
        minimap_.want(shown.document.revision(), [level, ground](Progress&) {
            return std::make_shared<const Image>(drawLevelMap(level, ground, static_cast<int>(minimapSidePx) * 2));
        });
        const bool hidesAny = shown.view.hidden != LayerSet{};
        problems_.want({shown.document.revision(), shown.vehicleCache},
                       [level, ground, hidesAny, vehicleCache = shown.vehicleCache](Progress&) {
                           return findLevelProblems({level, hidesAny ? groundOf(level) : ground, vehicleCache});
                       });
    }
    Q_EMIT panelsStale();
}

void LevelWorkspace::followAnalysis() {
    const LevelSession* shown = session();
    if (shown == nullptr || (shown->document.hasDraft() && tools.tool != LevelToolKind::Sight)) {
        return;
    }
    if (const std::optional<AnalysisRequest> request = analysisRequestOf(*shown)) {
        groundOverlay_.want(*request, [request](Progress&) { return analyseGround(*request); });
    } else {
        groundOverlay_.clear();
    }
}

LevelPictures LevelWorkspace::pictures() const {
    const SharedGroundOverlay groundOverlay = groundOverlay_.latest().value_or(nullptr).value_or(nullptr);
    return {groundOverlay && groundOverlay->analysis == session()->view.analysis ? groundOverlay : nullptr,
            minimap_.latest().value_or(nullptr).value_or(nullptr)};
}

std::vector<LevelProblem> LevelWorkspace::problems() const {
    const auto& found = problems_.latest();
    return found && *found ? **found : std::vector<LevelProblem>();
}

bool LevelWorkspace::isBusy() const {
    return cacheUpdater_.isBusy() || groundOverlay_.isPending() || minimap_.isPending() || problems_.isPending();
}

} // namespace glacis
