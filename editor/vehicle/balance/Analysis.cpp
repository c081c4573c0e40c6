#include "editor/vehicle/balance/Analysis.h"

#include "editor/vehicle/balance/Charts.h"
#include "sim/ballistics/Aim.h"
#include "sim/ballistics/Balance.h"
#include "sim/ballistics/Penetration.h"
#include "sim/ballistics/Trajectory.h"
#include "sim/core/Text.h"
#include "sim/format/Catalogue.h"
#include "sim/format/Csv.h"

namespace glacis {
namespace {

constexpr std::string_view matchupHeader = "vehicle,shell,rules,range_m";

std::string matchupCells(const Matchup& matchup) {
    const ShotParameters& parameters = matchup.parameters;
    return fmt::format("{},{},{},{}", csvText(matchup.vehicleName), csvText(parameters.shell.name),
                       csvText(parameters.rules.name), formatNumber(parameters.rangeM));
}

Overlay titled(std::string title) {
    Overlay overlay;
    overlay.add(
        Overlay::Label{.at = {16, 20}, .text = std::move(title), .anchor = {0, 0.5}, .sizePx = 13, .bold = true});
    return overlay;
}

/// Returns ray grids that share one scale, so that a larger vehicle looks larger.
std::vector<RayGrid> gridsOf(const Inquiry& inquiry) {
    constexpr int size = 640;
    std::vector<RayGrid> grids;
    double stepM = 0;
    for (const Matchup& matchup : inquiry.matchups) {
        stepM = std::max(
            stepM, glm::length(
                       grids.emplace_back(coveringGrid(*matchup.target, inquiry.azimuthDeg, inquiry.elevationDeg, size))
                           .stepX));
    }
    for (RayGrid& grid : grids) {
        const double growth = stepM / glm::length(grid.stepX);
        grid.first -= (grid.stepX + grid.stepY) * (growth - 1) * (size - 1.0) / 2.0;
        grid.stepX *= growth;
        grid.stepY *= growth;
    }
    return grids;
}

/// Returns the fraction of the maps' height, about their middle, that is not empty.
double usedHeight(const std::vector<MapPicture>& pictures) {
    double used = 0.1;
    for (const MapPicture& picture : pictures) {
        const auto& rows = picture.map->rows;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (std::ranges::any_of(rows[row], [](const ShotSummary& shot) { return shot.outcome != Outcome::Miss; })) {
                used = std::max(used, std::abs(1 - 2.0 * static_cast<double>(row) / static_cast<double>(rows.size())));
            }
        }
    }
    return used;
}

} // namespace

std::vector<ShotParameters> shellsToList(const Inquiry& inquiry) {
    std::vector<ShotParameters> firings;
    const auto add = [&](const Shell& shell) {
        if (std::ranges::count(firings, shell, &ShotParameters::shell) == 0) {
            firings.push_back({shell, inquiry.matchups.at(0).parameters.rules});
        }
    };
    std::ranges::for_each(inquiry.matchups, [&](const Matchup& matchup) { add(matchup.parameters.shell); });
    std::ranges::for_each(Catalogue<Shell>::builtIns(), add);
    return firings;
}

Result<Sheet> mapsSheet(const Inquiry& inquiry, const Progress& progress) {
    double topMm = 0;
    for (const Matchup& matchup : inquiry.matchups) {
        topMm = std::max(topMm, scaleTopMm(arrivalPenetrationMm(matchup.parameters)));
    }
    Sheet sheet{.csv = fmt::format("{},azimuth_deg,elevation_deg,penetration_mm,passed,stopped,ricochet,penetration\n",
                                   matchupHeader)};
    std::vector<MapPicture> pictures;
    for (const RayGrid& grid : gridsOf(inquiry)) {
        const Matchup& matchup = inquiry.matchups[pictures.size()];
        GLACIS_TRY(const Kills kills, killsFor(inquiry.colouring, matchup.parameters.rules));
        const auto map = std::make_shared<const ProtectionMap>(
            makeProtectionMap(*matchup.target, matchup.parameters, grid, [&] { return progress.cancelled(); }, kills));
        pictures.push_back(drawMap(map, matchup.parameters, inquiry.colouring, topMm));
        sheet.csv += fmt::format("{},{},{},{:.1f},{:.4f},{:.4f},{:.4f},{:.4f}\n", matchupCells(matchup),
                                 inquiry.azimuthDeg, inquiry.elevationDeg, map->penetrationMm,
                                 map->shareOf(Outcome::Passed), map->shareOf(Outcome::Stopped),
                                 map->shareOf(Outcome::Ricochet), map->shareOf(Outcome::Penetration));
    }
    sheet.draw = [inquiry, pictures, used = usedHeight(pictures)](const Vec2& sizePx) {
        Overlay overlay =
            titled(fmt::format("From azimuth {}° and elevation {}°, under {}", formatNumber(inquiry.azimuthDeg),
                               formatNumber(inquiry.elevationDeg), inquiry.matchups[0].parameters.rules.name));
        const Vec2 cell(sizePx.x / static_cast<double>(pictures.size()), sizePx.y - 76 - mapLegendSize.y);
        const double sidePx = std::min(cell.x - 24, cell.y / used);
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            const Vec2 corner(cell.x * static_cast<double>(i), 60);
            overlay.add(Overlay::Picture{pictures[i].image, corner + (cell - sidePx) / 2.0, Vec2(sidePx)});
            overlay.add(Overlay::Label{.at = corner + Vec2(cell.x / 2, -12),
                                       .text = fmt::format("{:.40}", inquiry.matchups[i].vehicleName),
                                       .bold = true});
            addMapLegend(overlay, corner + Vec2((cell.x - mapLegendSize.x) / 2, cell.y + 8), pictures[i]);
        }
        return overlay;
    };
    return sheet;
}

Result<Sheet> azimuthSheet(const Inquiry& inquiry, const Progress& progress) {
    Sheet sheet{.csv = fmt::format("{},elevation_deg,azimuth_deg,penetrable,mean_chance\n", matchupHeader)};
    std::vector<ChartSeries> all;
    for (const Matchup& matchup : inquiry.matchups) {
        ChartSeries& series = all.emplace_back(
            ChartSeries{fmt::format("{:.30}, {:.30}", matchup.vehicleName, matchup.parameters.shell.name)});
        for (const AzimuthShare& share : sharesByAzimuth(*matchup.target, matchup.parameters, inquiry.elevationDeg,
                                                         [&] { return progress.cancelled(); })) {
            series.points.emplace_back(share.azimuthDeg, share.penetrable);
            sheet.csv += fmt::format("{},{},{},{:.4f},{:.4f}\n", matchupCells(matchup), inquiry.elevationDeg,
                                     share.azimuthDeg, share.penetrable, share.meanChance);
        }
    }
    const ShotParameters& parameters = inquiry.matchups.at(0).parameters;
    sheet.draw = [all, title = fmt::format("The share of hits that get in, at {} m and elevation {}°, under {}",
                                           formatNumber(parameters.rangeM), formatNumber(inquiry.elevationDeg),
                                           parameters.rules.name)](const Vec2& sizePx) {
        Overlay overlay = titled(title);
        addPolarChart(overlay, sizePx / 2.0 + Vec2(0, 24), std::min(sizePx.x, sizePx.y - 56) / 2 - 34, all);
        addSeriesLegend(overlay, {16, 46}, all);
        return overlay;
    };
    return sheet;
}

Result<Sheet> flightSheet(const Inquiry& inquiry, const Progress& /*progress*/) {
    Sheet sheet{.csv = "shell,rules,elevation_deg,range_m,time_s,speed_mps,height_m,penetration_mm\n"};
    std::array<std::vector<ChartSeries>, 3> charts;
    for (const Matchup& matchup : inquiry.matchups) {
        const ShotParameters& parameters = matchup.parameters;
        // A shell that cannot reach that far is shown at its longest range.
        const tl::expected<double, OutOfReach> laid =
            elevationFor(Flight(parameters.shell, parameters.rules), inquiry.landingM);
        const double elevationDeg = laid ? *laid : laid.error().elevationDeg;
        GLACIS_TRY(const std::vector<TrajectoryRow> rows,
                   flyTrajectory(parameters.shell, parameters.rules,
                                 {elevationDeg, 0, inquiry.landingM / 100,
                                  laid ? std::optional(inquiry.landingM) : std::nullopt}));
        const std::string name =
            fmt::format("{:.24}, {:.12}: {} m in {} s, raised {}°{}", parameters.shell.name, parameters.rules.name,
                        formatNumber(rows.back().rangeM, 0), formatNumber(rows.back().timeS, 2),
                        formatNumber(elevationDeg, 2), laid ? "" : ", and no further");
        std::ranges::for_each(charts, [&](std::vector<ChartSeries>& chart) { chart.push_back({name}); });
        for (const TrajectoryRow& row : rows) {
            charts[0].back().points.emplace_back(row.rangeM, row.heightM);
            charts[1].back().points.emplace_back(row.rangeM, row.speedMps);
            charts[2].back().points.emplace_back(row.rangeM, row.penetrationMm);
            sheet.csv += fmt::format("{},{},{:.4f},{:.1f},{:.4f},{:.2f},{:.3f},{:.2f}\n",
                                     csvText(parameters.shell.name), csvText(parameters.rules.name), elevationDeg,
                                     row.rangeM, row.timeS, row.speedMps, row.heightM, row.penetrationMm);
        }
    }
    sheet.leastSizePx = {380, 420};
    sheet.draw = [charts](const Vec2& sizePx) {
        constexpr std::array titles{"Height, m", "Speed, m/s", "Penetration square on, mm"};
        Overlay overlay = titled("Flight from sea level");
        addSeriesLegend(overlay, {16, 44}, charts[0]);
        const double topPx = 42 + 18 * static_cast<double>(charts[0].size());
        const double heightPx = (sizePx.y - topPx - 6) / 3;
        for (std::size_t i = 0; i < charts.size(); ++i) {
            addRangeChart(overlay, {0, topPx + heightPx * static_cast<double>(i)}, {sizePx.x, heightPx}, titles[i],
                          charts[i]);
        }
        return overlay;
    };
    return sheet;
}

} // namespace glacis
