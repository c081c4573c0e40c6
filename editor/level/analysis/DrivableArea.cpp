#include "editor/level/analysis/DrivableArea.h"

#include "sim/model/level/Mobility.h"

namespace glacis {
namespace {

constexpr int mostPointsAcross = 2100;
constexpr double kerbM = 0.8;
constexpr double headroomM = 2;

} // namespace

DrivableArea::DrivableArea(const Level& level, const Terrain& ground, const Specs& specs, double widthM)
    : level_(level), ground_(ground), halfWidthM_(widthM / 2), wadingDepthM_(specs.wadingDepthM) {
    const GridRect extent = ground.extent();
    const int samplesAcross = std::max(extent.width(), extent.depth());
    const int step = samplesAcross / mostPointsAcross + 1;
    groundStepM_ = step * ground.cellM;
    effort_ = climbEffort(level, ground, specs, {dividedDown(extent.min, step), dividedDown(extent.max, step)}, step);

    std::vector<std::pair<const DetailedModel*, Mat4>> props;
    forEachSolid(
        level, ground, extent,
        [](const ObjectKind& kind) { return !kind.isTree() && kind.anchoring == Anchoring::Fixed; },
        [&](const ObjectKind& kind, const Mat4& placement) { props.emplace_back(kind.shape.get(), placement); });
    // Walls and gates need steps of about half a metre, however coarse the ground is.
    if (!props.empty()) {
        stepsPerGroundStep_ =
            std::max(std::min(static_cast<int>(groundStepM_ * 2), mostPointsAcross / samplesAcross), 1);
    }
    mostRiseM_ = std::max(kerbM, stepM() * steepestGrade(specs, level.surfaces[Surface::Road]));
    mostSideRiseM_ = std::max(kerbM, halfWidthM_ * steepestGrade(specs, level.surfaces[Surface::Road]));
    reached_ = Raster<std::uint8_t>({effort_.rect.min * stepsPerGroundStep_, effort_.rect.max * stepsPerGroundStep_});
    columnNumbers_ = besideNumbers_ = Raster<std::uint32_t>(points());
    for (const auto& [model, placement] : props) {
        forEachSurfacePoint(*model, placement, stepM() / 2, [this](const Vec3& atM) {
            addSolid(atM);
            addNeighbouringSolid(atM);
        });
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

void DrivableArea::addNeighbouringSolid(const Vec3& atM) {
    // A gap is passable if a grid point falls near its middle. The slack allows for points being off centre.
    const double reach = halfWidthM_ / stepM() - 0.3;
    const Vec2 at = onMap(atM) / stepM();
    GridRect{roundedDown(at - reach), roundedDown(at + reach)}.within(points()).forEach([&](GridPoint p) {
        if (glm::distance(p.vec(), at) > reach) {
            return;
        }
        if (besideNumbers_[p] == 0) {
            besideNumbers_[p] = static_cast<std::uint32_t>(besideM_.size());
            besideM_.emplace_back();
        }
        std::vector<Range>& ranges = besideM_[besideNumbers_[p]];
        const auto near = std::ranges::find_if(
            ranges, [&](const Range& range) { return Range{range.min - kerbM, range.max + kerbM}.contains(atM.y); });
        Range& range = near != ranges.end() ? *near : ranges.emplace_back(Range{atM.y, atM.y});
        range = joined(range, {atM.y, atM.y});
    });
}

bool DrivableArea::hasRoomAt(const Foothold& foothold) const {
    const std::vector<Range>& beside = besideM_[besideNumbers_[foothold.point]];
    const auto groundM = [&](GridPoint at) { return groundPointAt(ground_, at.vec() * stepM()).y; };
    const double heightM = foothold.onPropM ? *foothold.onPropM : beside.empty() ? 0 : groundM(foothold.point);
    if (std::ranges::any_of(beside, [&](const Range& solid) {
            return solid.max > heightM + mostSideRiseM_ && solid.min < heightM + headroomM;
        })) {
        return false;
    }
    // Steep ground already blocks the sample beside it, so the width to check is reduced.
    const int out =
        static_cast<int>(std::round((halfWidthM_ - (foothold.onPropM ? 0 : groundStepM_ / 2)) / stepM() - 0.25));
    return out <= 0 || std::ranges::all_of(gridSides, [&](GridPoint side) {
               const GridPoint under = points().clamped(foothold.point + side * out);
               const auto carries = [&](const Storey& storey) {
                   return !storey.isBareGround && storey.heightM.max >= heightM - mostSideRiseM_ &&
                          storey.heightM.min < heightM + headroomM;
               };
               return std::ranges::any_of(columns_[columnNumbers_[under]], carries) ||
                      (foothold.onPropM ? groundM(under) >= heightM - mostSideRiseM_ : isFirmGround(under));
           });
}

bool DrivableArea::isFirmGround(GridPoint point) const {
    const int half = stepsPerGroundStep_ / 2;
    return effort_.nearest(dividedDown(point + GridPoint{half, half}, stepsPerGroundStep_)) <= 1;
}

void DrivableArea::enter(GridPoint point, const std::optional<Foothold>& from, std::vector<Foothold>& entered) {
    const auto groundM = [&](GridPoint at) { return groundPointAt(ground_, at.vec() * stepM()).y; };
    const auto canStepTo = [&](const Foothold& to) {
        const auto heightM = [&](const Foothold& at) { return at.onPropM ? *at.onPropM : groundM(at.point); };
        const bool isFirm =
            to.onPropM ? waterDepthAt(level_, ground_, atHeight(point.vec() * stepM(), *to.onPropM)) <= wadingDepthM_
                       : isFirmGround(point);
        return isFirm &&
               (!from || !(from->onPropM || to.onPropM) || std::abs(heightM(to) - heightM(*from)) <= mostRiseM_) &&
               hasRoomAt(to);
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
