#include "editor/checks/level/DrivableArea.h"

#include "sim/model/level/Mobility.h"

namespace glacis {
namespace {

constexpr int mostPointsAcross = 2100;
constexpr double kerbM = 0.8;
constexpr double headroomM = 2;

} // namespace

DrivableArea::DrivableArea(const Level& level, const Terrain& ground, const Specs& specs)
    : level_(level), ground_(ground) {
    const GridRect extent = ground.extent();
    const int samplesAcross = std::max(extent.width(), extent.depth());
    const int step = samplesAcross / mostPointsAcross + 1;
    groundStepM_ = step * ground.cellM;
    effort_ = climbEffort(level, ground, specs, {dividedDown(extent.min, step), dividedDown(extent.max, step)}, step);

    std::vector<LevelObject> props;
    forEachObject(ground, [&](const LevelObject& object) {
        const ObjectKind* kind = findById(level.kinds, object.planted.kind);
        if (kind != nullptr && !kind->isTree() && kind->anchoring == Anchoring::Fixed) {
            props.push_back(object);
        }
    });
    // Walls and gates need steps of about a metre, however coarse the ground is.
    if (!props.empty()) {
        stepsPerGroundStep_ = std::max(std::min(static_cast<int>(groundStepM_), mostPointsAcross / samplesAcross), 1);
    }
    mostRiseM_ = std::max(kerbM, stepM() * steepestGrade(specs, level.surfaces[Surface::Road]));
    reached_ = Raster<std::uint8_t>({effort_.rect.min * stepsPerGroundStep_, effort_.rect.max * stepsPerGroundStep_});
    columnNumbers_ = Raster<std::uint32_t>(points());
    for (const LevelObject& prop : props) {
        forEachSurfacePoint(*findById(level.kinds, prop.planted.kind)->shape, placementOf(ground, prop), stepM() / 2,
                            [this](const Vec3& atM) { addSolid(atM); });
    }
}

void DrivableArea::addSolid(const Vec3& atM) {
    const GridPoint point = nearestGridPoint(onMap(atM) / stepM());
    if (!points().contains(point)) {
        return;
    }
    if (columnNumbers_[point] == 0) {
        columnNumbers_[point] = static_cast<std::uint32_t>(columns_.size());
        columns_.emplace_back();
        if (const std::optional<double> groundM = heightAt(ground_, point.vec() * stepM())) {
            columns_.back().push_back({.heightM = {-infinity, *groundM}, .isBareGround = true});
        }
    }
    Column& column = columns_[columnNumbers_[point]];
    const auto first =
        std::ranges::find_if(column, [&](const Storey& storey) { return storey.heightM.max + headroomM > atM.y; });
    if (first == column.end() || first->heightM.min - headroomM >= atM.y) {
        column.insert(first, {.heightM = {atM.y, atM.y}});
        return;
    }
    // The end of a bridge may be let into a bank that is too steep by itself.
    first->isBareGround = first->isBareGround && atM.y < first->heightM.max - kerbM;
    first->heightM = joined(first->heightM, {atM.y, atM.y});
    if (const auto next = std::next(first); next != column.end() && next->heightM.min - headroomM < atM.y) {
        *first = {.heightM = joined(first->heightM, next->heightM)};
        column.erase(next);
    }
}

bool DrivableArea::isFirmGround(GridPoint point) const {
    const int half = stepsPerGroundStep_ / 2;
    return effort_.nearest(dividedDown(point + GridPoint{half, half}, stepsPerGroundStep_)) <= 1;
}

void DrivableArea::enter(GridPoint point, const std::optional<Foothold>& from, std::vector<Foothold>& entered) {
    const auto groundM = [&](GridPoint at) { return groundPointAt(ground_, at.vec() * stepM()).y; };
    const auto canStepTo = [&](const Foothold& to) {
        const auto heightM = [&](const Foothold& at) { return at.onPropM ? *at.onPropM : groundM(at.point); };
        const bool isFirm = to.onPropM ? level_.waterDepthM(*to.onPropM) <= wadingDepthM : isFirmGround(point);
        return isFirm &&
               (!from || !(from->onPropM || to.onPropM) || std::abs(heightM(to) - heightM(*from)) <= mostRiseM_);
    };
    Column& column = columns_[columnNumbers_[point]];
    if (column.empty() && !isReached(point) && canStepTo({point})) {
        reached_[point] = 1;
        entered.push_back({point});
    }
    for (Storey& storey : column) {
        const Foothold top{point, storey.isBareGround ? std::nullopt : std::optional(storey.heightM.max)};
        if (!storey.isReached && canStepTo(top)) {
            storey.isReached = true;
            reached_[point] = 1;
            entered.push_back(top);
        }
    }
}

void DrivableArea::spreadFrom(GridPoint start) {
    std::vector<Foothold> frontier;
    enter(start, std::nullopt, frontier);
    while (!frontier.empty()) {
        for (const Foothold& from : std::exchange(frontier, {})) {
            for (const GridPoint side : gridSides) {
                if (points().contains(from.point + side)) {
                    enter(from.point + side, from, frontier);
                }
            }
        }
    }
}

} // namespace glacis
