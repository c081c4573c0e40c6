#include "app/cli/Firing.h"
#include "editor/render/FlatPainter.h"
#include "editor/vehicle/balance/MapPicture.h"
#include "sim/format/VehicleFile.h"

namespace glacis::cli {
namespace {

constexpr std::uint64_t largestMap = 4096;

/// The map, a pixel for each ray, with its legend under it.
Image mapWithLegend(const MapPicture& picture) {
    const Vec2 size(picture.image->width, picture.image->height);
    Overlay overlay;
    overlay.add(Overlay::Picture{picture.image, Vec2(0), size});
    addMapLegend(overlay, {8, size.y + 4}, picture);
    return paintFlat(overlay, {std::max(size.x, mapLegendSize.x + 16), size.y + mapLegendSize.y + 12}, colours::paper);
}

void describeMap(const ProtectionMap& map, Kills kills, Report& report) {
    const RayGrid& grid = map.grid;
    report.json = {{"size", grid.columns},
                   {"view",
                    {{"first", toJson(grid.first)},
                     {"step_x", toJson(grid.stepX)},
                     {"step_y", toJson(grid.stepY)},
                     {"direction", toJson(grid.direction)}}}};
    for (const Outcome outcome : allOf<Outcome>()) {
        report.json["outcomes"][std::string(nameOf(outcome))] = map.count(outcome);
        report.text += fmt::format(
            "  {:<12}{:>11}{}\n", nameOf(outcome), withThousands(map.count(outcome)),
            outcome == Outcome::Miss ? "" : fmt::format("{:>7.1f}% of the hits", map.shareOf(outcome) * 100));
    }
    report.json["leaks"] = map.leaks;
    report.text += fmt::format("  {:<12}{:>11}\n", "leaks", withThousands(map.leaks));
    for (std::size_t i = 0; kills == Kills::Found && i < map.kills.size(); ++i) {
        const auto kill = static_cast<Kill>(i);
        report.json["kills"][std::string(nameOf(kill))] = map.kills[i];
        report.text += fmt::format("{}  {:<12}{:>11}{:>7.1f}% of the hits\n", i == 0 ? "Kills\n" : "", nameOf(kill),
                                   withThousands(map.kills[i]), map.shareOf(kill) * 100);
    }
}

Result<Report> runMap(const Arguments& arguments) {
    const Path output = arguments.text("-o");
    GLACIS_TRY(const std::optional<double> azimuthDeg, arguments.number("--azimuth", limits::angleDeg));
    GLACIS_TRY(const std::optional<double> elevationDeg, arguments.number("--elevation", {-90, 90}));
    GLACIS_TRY(const std::optional<std::uint64_t> size, arguments.wholeNumber("--size"));
    GLACIS_TRY(const std::optional<MapColouring> colouring, arguments.choice<MapColouring>("--by"));
    GLACIS_TRY(Firing firing, firingOf(arguments));
    firing.rules = colouring == MapColouring::Kill && !arguments.has("--rules") ? realisticRules() : firing.rules;
    GLACIS_TRY(const ShotParameters parameters, loadShotParameters(firing));
    GLACIS_TRY(const Kills kills,
               withContext("--by kill", killsFor(colouring.value_or(MapColouring::Outcome), parameters.rules)));
    if (size && (*size == 0 || *size > largestMap)) {
        return fail("--size: {} is not from 1 to the limit of {}", *size, largestMap);
    }
    GLACIS_CHECK(checkOutputName(output, ".png"));
    GLACIS_TRY(const Vehicle vehicle, loadVehicle(arguments.text(vehicleArgument.name)));
    Report report{.text = fmt::format("Wrote {}\n", output.string())};
    GLACIS_TRY(const Target target, targetOf(vehicle, arguments, report));
    const RayGrid grid =
        coveringGrid(target, azimuthDeg.value_or(0), elevationDeg.value_or(0), static_cast<int>(size.value_or(1024)));
    const MapPicture picture =
        drawMap(std::make_shared<ProtectionMap>(makeProtectionMap(target, parameters, grid, {}, kills)), parameters,
                colouring.value_or(MapColouring::Outcome));
    GLACIS_CHECK(writeOutput(output, markedPng(encodePng(mapWithLegend(picture)), OutputKind::Map), OutputKind::Map,
                             arguments.replace()));
    describeMap(*picture.map, kills, report);
    return report;
}

} // namespace

Command mapCommand() {
    return {"map", "Fire a grid of parallel rays at a vehicle, and draw where the shell gets through",
            "map tank.gvehicle --shell '75 mm PzGr 39' --range 500 --azimuth 30 --elevation 10 -o map.png",
            withFiringOptions(
                {{"-o,--output", "MAP.png", "The picture to write. An earlier map is replaced", Need::Required},
                 {"--azimuth", "DEG", "Where the shots come from: 0 ahead, 90 to the vehicle's right (default: 0)"},
                 {"--elevation", "DEG", "How far from above (default: 0)"},
                 {"--size", "N", "Rays a side, up to 4096 (default: 1024)"},
                 {"--by", "WHAT",
                  "Colour by outcome, chance, thickness, angle or kill (default: outcome). By kill, the rules default "
                  "to realistic"},
                 forceOption}),
            runMap};
}

} // namespace glacis::cli
