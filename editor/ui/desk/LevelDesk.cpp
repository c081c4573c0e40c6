#include "editor/ui/desk/LevelDesk.h"

#include "editor/samples/Samples.h"
#include "editor/ui/desk/Settings.h"
#include "editor/ui/kit/Labels.h"
#include "editor/view/level/Minimap.h"

namespace glacis {

LevelDesk::LevelDesk(Desk& shared)
    : desk(shared), tools(settings::levelTools()), keeper_(shared),
      wash_(std::chrono::milliseconds(40), [this] { desk.touchViewport(); }),
      minimap_(std::chrono::milliseconds(250), [this] { desk.touchViewport(); }),
      problems_(std::chrono::milliseconds(300), [this] { desk.touch(); }) {
    connect(&desk, &Desk::panelsStale, this, &LevelDesk::followLevel);
    connect(&desk, &Desk::viewportStale, this, &LevelDesk::followSurvey);
}

std::shared_ptr<OpenLevel> LevelDesk::add(LevelBench bench, SavedChunks saved) {
    tools.tool = LevelToolKind::Select;
    auto level = std::make_shared<OpenLevel>(std::move(bench), std::move(saved), tools);
    desk.add(level);
    return level;
}

void LevelDesk::chooseTool(LevelToolKind tool) {
    using enum LevelToolKind;
    const bool isAgain = std::exchange(tools.tool, tool) == tool;
    act([&](LevelBench& bench) {
        LevelView& view = bench.view;
        view.held.reset();
        // Choosing the road tool again starts another road.
        if ((tool == Chunks) == view.selection.chunks.empty() ||
            (view.selection.road && !tools.selects() && (tool != Road || isAgain))) {
            view.selection = {};
        }
        if (tool == Sight && view.survey != Survey::HullDown) {
            view.survey = Survey::Sight;
        }
        return Result<>();
    });
}

void LevelDesk::act(const std::function<Result<>(LevelBench&)>& action) {
    if (const std::shared_ptr<OpenLevel> level = current()) {
        desk.actOn(*level, [&] { return action(level->bench); });
    }
}

void LevelDesk::adjustView(const std::function<void(LevelBench&)>& change) {
    if (LevelBench* shown = bench()) {
        change(*shown);
    }
    touch();
}

void LevelDesk::heedTool() {
    const std::shared_ptr<OpenLevel> level = current();
    if (const std::optional<Error> complaint = level->input.takeComplaint()) {
        Q_EMIT desk.said(qt(complaint->message), true);
    }
    if (const std::optional<SlowLevelEdit> request = level->input.takeRequest()) {
        start(level, *request, {});
    }
}

void LevelDesk::editSlowly(const SlowLevelEdit& edit, const std::function<void(LevelBench&)>& then) {
    if (const std::shared_ptr<OpenLevel> level = current()) {
        level->input.cancel();
        start(level, edit, then);
    }
}

void LevelDesk::start(const std::weak_ptr<OpenLevel>& level, const SlowLevelEdit& edit,
                      const std::function<void(LevelBench&)>& then) {
    using Worked = std::pair<Level, std::string>;
    if (level.expired()) {
        return;
    }
    const DocumentOf<Level>& asked = level.lock()->bench.document;
    const auto work = [before = asked.value(), edit](Progress& progress) -> Result<Worked> {
        Level after = before;
        GLACIS_TRY(std::string report, edit.apply(after, progress));
        return Worked{std::move(after), std::move(report)};
    };
    desk.jobs.run<Worked>(edit.stepName, work, [=, this, revision = asked.revision()](const Result<Worked>& worked) {
        const std::shared_ptr<OpenLevel> open = level.lock();
        if (!open || open->bench.document.hasDraft() || open->bench.document.revision() != revision) {
            QTimer::singleShot(50, this, [=, this] { start(level, edit, then); });
            return;
        }
        const Result<> result = open->bench.document.edit(
            edit.stepName, [&](Level& edited) { return worked.map([&](const Worked& made) { edited = made.first; }); });
        open->tidyView();
        if (!result || !worked->second.empty()) {
            Q_EMIT desk.said(qt(result ? worked->second : result.error().message), !result);
        }
        if (result && then) {
            then(open->bench);
        }
        touch();
    });
}

std::vector<Reference<Vehicle>> LevelDesk::vehicles() const {
    std::vector<Reference<Vehicle>> list;
    const auto add = [&](const Reference<Vehicle>& vehicle) {
        if (vehicle != Reference<Vehicle>{} && std::ranges::count(list, vehicle) == 0) {
            list.push_back(vehicle);
        }
    };
    std::ranges::for_each(allOf<Sample>(), [&](Sample sample) { add({std::string(nameOf(sample))}); });
    std::ranges::for_each(current()->offeredVehicles, [&](const Path& file) { add({{}, file}); });
    for (const std::shared_ptr<OpenVehicle>& open : desk.openVehicles()) {
        add({{}, open->bench.document.file()});
    }
    std::ranges::for_each(bench()->level().units, add, &Unit::vehicle);
    add(bench()->view.vehicle);
    std::ranges::stable_sort(list, {}, &Reference<Vehicle>::file);
    return list;
}

void LevelDesk::followLevel() {
    const std::shared_ptr<OpenLevel> open = current();
    if (!open || std::exchange(followed_, open).lock() != open) {
        wash_.clear();
        minimap_.clear();
        problems_.clear();
    }
    if (!open) {
        return;
    }
    LevelBench& shown = open->bench;
    if (!shown.document.hasDraft()) {
        keeper_.stock(shown.garage, vehicles());
        const Level& level = shown.level();
        const Terrain& ground = shown.ground();
        minimap_.want(shown.document.revision(), [level, ground](Progress&) {
            return std::make_shared<const Image>(drawLevelMap(level, ground, static_cast<int>(minimapSidePx) * 2));
        });
        const bool hidesRoads = shown.view.hidden.has(LevelLayer::Roads);
        problems_.want({shown.document.revision(), shown.garage},
                       [level, ground, hidesRoads, garage = shown.garage](Progress&) {
                           return findLevelProblems({level, hidesRoads ? groundOf(level) : ground, garage});
                       });
    }
    Q_EMIT panelsStale();
}

void LevelDesk::followSurvey() {
    const LevelBench* shown = bench();
    if (shown == nullptr || shown->document.hasDraft()) {
        return;
    }
    if (const std::optional<SurveyQuestion> question = surveyQuestionOf(*shown)) {
        wash_.want(*question, [question](Progress&) { return surveyGround(*question); });
    } else {
        wash_.clear();
    }
}

LevelPictures LevelDesk::pictures() const {
    const SharedWash wash = wash_.latest().value_or(nullptr).value_or(nullptr);
    return {wash && wash->survey == bench()->view.survey ? wash : nullptr,
            minimap_.latest().value_or(nullptr).value_or(nullptr)};
}

std::vector<LevelProblem> LevelDesk::problems() const {
    const auto& found = problems_.latest();
    return found && *found ? **found : std::vector<LevelProblem>();
}

bool LevelDesk::isBusy() const {
    return keeper_.isBusy() || wash_.isPending() || minimap_.isPending() || problems_.isPending();
}

} // namespace glacis
