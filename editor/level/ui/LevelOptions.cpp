#include "editor/level/ui/LevelOptions.h"

#include "editor/level/battles/HeatDrawing.h"

#include <QLayout>

namespace glacis {

Choice<int>::Entries teamEntries() {
    Choice<int>::Entries entries{{0, "None"}};
    for (int team = 1; team <= teamRange.max; ++team) {
        entries.emplace_back(team, QString::number(team));
    }
    return entries;
}

Choice<Surface>::Entries surfaceEntries(const Level& level) {
    Choice<Surface>::Entries entries;
    for (const Surface surface : level.surfaces.all()) {
        entries.emplace_back(surface, qt(capitalised(level.surfaces.type(surface).name)));
    }
    return entries;
}

Choice<Reference<Vehicle>>::Entries vehicleEntries(const LevelWorkspace& levels) {
    Choice<Reference<Vehicle>>::Entries entries;
    for (const Reference<Vehicle>& vehicle : levels.vehicles()) {
        const bool isSample = vehicle.file.empty() && levels.session()->vehicleCache.has(vehicle);
        entries.emplace_back(vehicle,
                             qt(isSample ? levels.session()->vehicleCache[vehicle]->name : asUtf8(vehicle.label())));
    }
    return entries;
}

LevelToolOptions::LevelToolOptions(LevelWorkspace& levels, const Buttons& buttons)
    : OptionRow(levels), tools_(levels.tools) {
    QLabel* name = headingLabel({});
    // The sculpt tool's name is hidden, since the brush buttons need the room and already identify it.
    addOption(
        {}, name, [this] { return tools_.tool != LevelToolKind::Sculpt; },
        [this, name] { name->setText(qt(toolOf(tools_.tool).name)); });
    addButtons(buttons.chunks, with({LevelToolKind::Chunks}));
    addButtons(buttons.brushes, with({LevelToolKind::Sculpt}));
    addBrushOptions(levels);
    addShapeOptions();
    addPlantingOptions();
    addButtons(buttons.fill, with({LevelToolKind::Fill}));
    addThingOptions();
}

OptionRow::Condition LevelToolOptions::with(const std::vector<LevelToolKind>& kinds) const {
    return [this, kinds] { return std::ranges::count(kinds, tools_.tool) > 0; };
}

void LevelToolOptions::addBrushOptions(LevelWorkspace& levels) {
    using enum LevelToolKind;
    const NumberFormat percent{"%", {0, 100}, 1, 0};
    auto* surface = new Choice<Surface>([&levels](Surface chosen) {
        levels.tools.paint.surface = chosen;
        levels.invalidate();
    });
    surface->setMinimumWidth(90);
    addOption({}, surface, with({Paint}), [surface, &levels] {
        surface->offer(surfaceEntries(levels.session()->level()), levels.tools.paint.surface);
    });
    addNumbers("Radius", {"m", LevelToolSettings::radiusRangeM, 0}, {&tools_.brush.radiusM},
               [this] { return tools_.hasBrush(); });
    const auto setsHeight = [this] { return tools_.tool == Sculpt && tools_.sculpting == Sculpting::SetHeight; };
    addNumbers("Strength", percent, {&tools_.brush.strength}, with({Sculpt, Paint}), 100);
    addNumbers("Falloff", percent, {&tools_.brush.falloff}, with({Sculpt, Paint}), 100);
    addNumbers("To", {"m", limits::heightM, 0.1, 2}, {&tools_.heightM}, setsHeight);
    addNumbers("On slopes", {"°", {0, 90}, 1, 0}, {&tools_.paint.slopeDeg.min, &tools_.paint.slopeDeg.max},
               with({Paint}));
    addNumbers("Above", {"m", limits::heightM, 1, 1, limits::heightM.min}, {&tools_.paint.heightM.min}, with({Paint}));
    addNumbers("Below", {"m", limits::heightM, 1, 1, limits::heightM.max}, {&tools_.paint.heightM.max}, with({Paint}));
}

void LevelToolOptions::addPlantingOptions() {
    using enum LevelToolKind;
    const auto counts = [this] { return tools_.tool == Fill && tools_.fillsByCount; };
    const Condition scatters = with({Scatter, Fill});
    addChoice({}, tools_.fillsByCount, with({Fill}), {{false, "To a density"}, {true, "To a count"}});
    addNumbers("Count", {"", {1, limits::objects}, 500, 0}, {&tools_.count}, counts);
    addNumbers("Density", {"/ha", LevelToolSettings::densityRange, 0}, {&tools_.perHectare},
               [=] { return scatters() && !counts(); });
    addNumbers("Spacing", {"m", {Scattering::spacingRangeM.min, 999}, 0.1}, {&tools_.spacingM}, scatters);
    addNumbers("Up to", {"°", {0, 90}, 1, 0}, {&tools_.maxSlopeDeg}, scatters);
    addNumbers("Size", {"%", {5, 999}, 1, 0}, {&tools_.sizePercent.min, &tools_.sizePercent.max},
               with({Place, Scatter, Fill}));
    addNumbers("Clumps", {"%", {0, 100}, 1, 0}, {&tools_.clumping}, scatters, 100);
    addNumbers("Soft edge", {"m", {0, 25}, 0.5, 0}, {&tools_.softEdgeM}, with({Fill}));
    addFlag("Any turn", tools_.turnsAtRandom, with({Place, Scatter}));
    addFlag("Place a prop as a building", tools_.placesBuildings, with({Place}));
}

void LevelToolOptions::addShapeOptions() {
    using enum LevelToolKind;
    addEnum("Style", tools_.buildingStyle, with({Building}));
    addEnum("Roof", tools_.roof, with({Building}));
    addEnum("Draws a", tools_.waterKind, with({Water}));
    addEnum("Draws a", tools_.fenceKind, with({Fence}));
    addEnum("Of", tools_.crop, with({Field}));
    addNumbers("A copy every", {"m", {0.2, 9999}, 0.1}, {&tools_.repeatEveryM}, with({Repeat}));
}

void LevelToolOptions::addThingOptions() {
    using enum LevelToolKind;
    addChoice({}, tools_.role, with({Unit}),
              {{UnitRole::Computer, "A fighting vehicle"},
               {UnitRole::Bot, "A bot"},
               {UnitRole::Target, "A practice target"}});
    addEnum("Kind", tools_.markerKind, with({Marker}));
    addEnum("A drag draws a", tools_.zoneShape, with({Marker}));
    addChoice(
        "Team", tools_.team,
        [this] {
            return (tools_.tool == Unit && tools_.role != UnitRole::Target) ||
                   (tools_.tool == Marker && tools_.markerKind == MarkerKind::Spawn);
        },
        teamEntries());
    addNumbers("Its ends above the ground", {"m", {0, 999}, 0.1}, {&tools_.rulerAboveM}, with({Ruler}));
}

AnalysisBar::AnalysisBar(LevelWorkspace& levels) : OptionRow(levels) {
    setObjectName("mapBar");
    layout()->setContentsMargins(10, 4, 8, 4);
    const auto view = [&levels]() -> LevelView& { return levels.session()->view; };
    auto* vehicle = new Choice<Reference<Vehicle>>([&levels](const Reference<Vehicle>& chosen) {
        levels.adjustView([&](LevelSession& session) { session.view.vehicle = chosen; });
    });
    vehicle->setMinimumWidth(150);
    addOption(
        "For", vehicle,
        [=] { return view().analysis != TerrainAnalysis::None && view().analysis != TerrainAnalysis::Heat; },
        [=, &levels] { vehicle->offer(vehicleEntries(levels), view().vehicle); });
    auto* heat = new Choice<Heat>(
        [&levels](Heat chosen) { levels.adjustView([&](LevelSession& session) { session.view.heat = chosen; }); });
    heat->setMinimumWidth(170);
    addOption(
        "Show", heat, [=] { return view().analysis == TerrainAnalysis::Heat; },
        [=] { heat->offer(heatEntries(), view().heat); });
    auto* run = new Choice<bool>([&levels](bool isEarlier) {
        levels.adjustView([&](LevelSession& session) { session.view.showsEarlierHeat = isEarlier; });
    });
    run->setMinimumWidth(130);
    addOption(
        "In", run, [=, &levels] { return view().analysis == TerrainAnalysis::Heat && levels.session()->earlierRun; },
        [=] { run->offer({{false, "The latest test"}, {true, "The test before"}}, view().showsEarlierHeat); });
    const auto addViewNumber = [&](const QString& caption, const NumberFormat& format, double LevelView::* member,
                                   const Condition& applies) {
        auto* field = new NumberField(format);
        field->onAnyChange([&levels, member](double value) {
            levels.adjustView([&](LevelSession& session) { session.view.*member = value; });
        });
        addOption(caption, field, applies, [=] { field->setValue(view().*member); });
    };
    addViewNumber("Out to", {"m", {10, 50'000}, 10, 0}, &LevelView::sightRangeM, [=] { return view().showsSight(); });
    addViewNumber("Contours every", {"m", {0.1, 5000}, 0.5}, &LevelView::contourM,
                  [=] { return view().showsContours; });
    hide();
    connect(&levels, &LevelWorkspace::panelsStale, this,
            [=, this] { setVisible(view().analysis != TerrainAnalysis::None || view().showsContours); });
}

Choice<Heat>::Entries heatEntries() {
    Choice<Heat>::Entries entries;
    for (const Heat kind : allOf<Heat>()) {
        entries.emplace_back(kind, qt(titleOf(kind)));
    }
    return entries;
}

} // namespace glacis
