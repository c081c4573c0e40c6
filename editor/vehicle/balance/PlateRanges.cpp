#include "editor/vehicle/balance/Analysis.h"
#include "sim/ballistics/Balance.h"
#include "sim/core/Text.h"
#include "sim/format/Csv.h"

namespace glacis {
namespace {

constexpr Vec2 cellPx(78, 22);
constexpr Vec2 firstCellPx(290, 96);

/// Breaks a name into two lines, at the last space that leaves the first line short enough.
std::string columnHead(const std::string& name) {
    if (const std::size_t space = name.rfind(' ', 7); space != std::string::npos) {
        return fmt::format("{}\n{:.11}", name.substr(0, space), name.substr(space + 1));
    }
    return fmt::format("{:.11}", name);
}

void addReach(Overlay& overlay, const Vec2& corner, const PlateReach& reach) {
    const double place = std::sqrt(reach.withinM.value_or(0) / PlateReach::furthestM);
    if (reach.withinM) {
        overlay.addRectangle(corner + 1.0, cellPx - 2.0, ThicknessScale::colourAt(place));
    }
    const std::string text =
        !reach.withinM ? (reach.ricochets ? "ricochets" : "never")
                       : formatNumber(*reach.withinM, 0) + (*reach.withinM == PlateReach::furthestM ? "+" : "");
    overlay.add(Overlay::Label{.at = corner + cellPx / 2.0,
                               .text = text,
                               .colour = !reach.withinM ? colours::dimText
                                         : place > 0.6  ? colours::paper
                                                        : colours::text,
                               .sizePx = 11});
}

} // namespace

Result<Sheet> plateRangesSheet(const Inquiry& inquiry, const Progress& /*progress*/) {
    const std::vector<ShotParameters> firings = shellsToList(inquiry);
    const std::vector<PenetrationCurve> curves(firings.begin(), firings.end());
    Overlay table;
    table.add(Overlay::Label{.at = {16, 20},
                             .text = fmt::format("The range in metres within which each plate is penetrated, under {}",
                                                 firings[0].rules.name),
                             .anchor = {0, 0.5},
                             .sizePx = 13,
                             .bold = true});
    table.addText({16, 42},
                  fmt::format("By itself and with no roll, by level fire from {}° to the side of where it faces.",
                              formatNumber(inquiry.sideAngleDeg)),
                  colours::dimText);
    for (std::size_t i = 0; i < firings.size(); ++i) {
        table.add(Overlay::Label{.at = firstCellPx + Vec2(cellPx.x * static_cast<double>(i) + 6, -4),
                                 .text = columnHead(firings[i].shell.name),
                                 .anchor = {0, 1},
                                 .sizePx = 11,
                                 .bold = i == 0});
    }
    Sheet sheet{.csv = "vehicle,plate,thickness_mm,angle_deg,shell,rules,result,within_m\n"};
    double yPx = firstCellPx.y;
    for (const Matchup& matchup : vehiclesToList(inquiry)) {
        const Vehicle& vehicle = matchup.target->posed().vehicle();
        const IdTable<Plate, double> slopesDeg = plateSlopesDeg(vehicle);
        table.addText({16, yPx - cellPx.y / 2},
                      fmt::format("{:.36}{}", matchup.vehicleName, vehicle.plates.empty() ? " has no plates" : ""),
                      colours::accent, true);
        for (const Plate& plate : vehicle.plates) {
            const double angleDeg = glm::degrees(
                std::acos(std::cos(glm::radians(slopesDeg[plate.id])) * std::cos(glm::radians(inquiry.sideAngleDeg))));
            table.addText({16, yPx + cellPx.y / 2}, fmt::format("{:.26}", plate.name));
            table.addText({186, yPx + cellPx.y / 2},
                          fmt::format("{} mm at {}°", formatNumber(plate.thicknessMm), formatNumber(angleDeg, 0)),
                          colours::dimText);
            const bool isEdgeOn = angleDeg > 89;
            if (isEdgeOn) {
                table.addText({firstCellPx.x + 6, yPx + cellPx.y / 2}, "Level fire meets it edge on", colours::dimText);
                sheet.csv += fmt::format("{},{},{},{:.1f},,,edge on,\n", csvText(matchup.vehicleName),
                                         csvText(plate.name), plate.thicknessMm, angleDeg);
            }
            for (std::size_t i = 0; i < firings.size() && !isEdgeOn; ++i) {
                const PlateReach reach = curves[i].reachAgainst(plate, matchup.target->entry(plate.id), angleDeg);
                addReach(table, {firstCellPx.x + cellPx.x * static_cast<double>(i), yPx}, reach);
                sheet.csv += fmt::format("{},{},{},{:.1f},{},{},{},{}\n", csvText(matchup.vehicleName),
                                         csvText(plate.name), plate.thicknessMm, angleDeg,
                                         csvText(firings[i].shell.name), csvText(firings[i].rules.name),
                                         reach.ricochets ? "ricochet"
                                         : reach.withinM ? "penetrated"
                                                         : "stopped",
                                         reach.withinM ? formatNumber(*reach.withinM, 0) : "");
            }
            yPx += cellPx.y;
        }
        yPx += cellPx.y * 1.5;
    }
    sheet.leastSizePx = {firstCellPx.x + cellPx.x * static_cast<double>(firings.size()) + 16, yPx};
    sheet.draw = [table](const Vec2&) { return table; };
    return sheet;
}

} // namespace glacis
