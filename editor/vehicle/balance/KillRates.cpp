#include "editor/vehicle/balance/Analysis.h"
#include "sim/format/Csv.h"

namespace glacis {

namespace {

constexpr std::array rangesM{100, 500, 1000, 1500, 2000};
constexpr Vec2 killCellPx(78, 22);
constexpr Vec2 firstKillCellPx(180, 112);

void addKillRate(Overlay& table, const Vec2& corner, const ProtectionMap& map) {
    const double any = map.hits() > 0 ? 1 - map.shareOf(Kill::None) : 0;
    table.addRectangle(corner + 1.0, killCellPx - 2.0, ThicknessScale::colourAt(any));
    table.add(Overlay::Label{.at = corner + killCellPx / 2.0,
                             .text = fmt::format("{:.0f}% ({:.0f}%)", any * 100, map.shareOf(Kill::Catastrophic) * 100),
                             .colour = any > 0.6 ? colours::paper : colours::text,
                             .sizePx = 11});
}

} // namespace

Result<Sheet> killRatesSheet(const Inquiry& inquiry, const Progress& progress) {
    constexpr int raysASide = 72;
    const std::vector<ShotParameters> firings = shellsToList(inquiry);
    GLACIS_TRY(const Kills kills, killsFor(MapColouring::Kill, firings[0].rules));
    Sheet sheet{.csv = "vehicle,shell,rules,range_m,azimuth_deg,elevation_deg,none,mobility,firepower,catastrophic\n"};
    Overlay table;
    table.add(
        Overlay::Label{.at = {16, 20},
                       .text = fmt::format("The share of hits that kill, from azimuth {}° and elevation {}°, under {}",
                                           formatNumber(inquiry.azimuthDeg), formatNumber(inquiry.elevationDeg),
                                           firings[0].rules.name),
                       .anchor = {0, 0.5},
                       .sizePx = 13,
                       .bold = true});
    table.addText({16, 42}, "Any kill, and in brackets a catastrophic one. One shot at a fresh vehicle, with no roll.",
                  colours::dimText);
    const auto topOf = [](std::size_t row) { return firstKillCellPx.y + killCellPx.y * static_cast<double>(row); };
    for (std::size_t row = 0; row < firings.size(); ++row) {
        table.addText({16, topOf(row) + killCellPx.y / 2}, fmt::format("{:.26}", firings[row].shell.name),
                      colours::text, row == 0);
    }
    double xPx = firstKillCellPx.x;
    for (const Matchup& matchup : vehiclesToList(inquiry)) {
        const RayGrid grid = coveringGrid(*matchup.target, inquiry.azimuthDeg, inquiry.elevationDeg, raysASide);
        const bool hasInterior =
            std::ranges::count(matchup.target->posed().vehicle().boxes, BoxKind::Module, &Box::kind) > 0;
        table.addText({xPx, topOf(0) - 36},
                      fmt::format("{:.36}{}", matchup.vehicleName, hasInterior ? "" : " has no interior"),
                      colours::accent, true);
        for (const int rangeM : rangesM) {
            table.add(Overlay::Label{
                .at = {xPx + killCellPx.x / 2, topOf(0) - 12}, .text = fmt::format("{} m", rangeM), .sizePx = 11});
            for (std::size_t row = 0; row < firings.size() && !progress.cancelled(); ++row) {
                const ShotParameters parameters{firings[row].shell, firings[row].rules, static_cast<double>(rangeM)};
                const ProtectionMap map = makeProtectionMap(*matchup.target, parameters, grid, {}, kills);
                addKillRate(table, {xPx, topOf(row)}, map);
                sheet.csv += fmt::format("{},{},{},{},{},{},{:.4f},{:.4f},{:.4f},{:.4f}\n",
                                         csvText(matchup.vehicleName), csvText(parameters.shell.name),
                                         csvText(parameters.rules.name), rangeM, inquiry.azimuthDeg,
                                         inquiry.elevationDeg, map.shareOf(Kill::None), map.shareOf(Kill::Mobility),
                                         map.shareOf(Kill::Firepower), map.shareOf(Kill::Catastrophic));
            }
            xPx += killCellPx.x;
        }
        xPx += 24;
    }
    sheet.leastSizePx = {std::max(xPx, 620.0), topOf(firings.size()) + 16};
    sheet.draw = [table](const Vec2&) { return table; };
    return sheet;
}

} // namespace glacis
