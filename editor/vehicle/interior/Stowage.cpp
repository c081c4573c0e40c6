#include "editor/vehicle/interior/Stowage.h"

namespace glacis {

namespace {

struct Candidate {
    double cost = 0;
    double scale = 1;
    glm::ivec3 shift{0};
};

/// Every way to move and shrink a module, the least change first.
const std::vector<Candidate>& candidates() {
    static const std::vector<Candidate> all = [] {
        constexpr std::array shifts{0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6, 8, -8, 11, -11, 14, -14, 18, -18, 24, -24};
        constexpr double costOfHalving = 16; // As much as moving by so many cells.
        std::vector<Candidate> made;
        for (const double scale : {1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3}) {
            for (const int x : shifts) {
                for (const int y : shifts) {
                    for (const int z : shifts) {
                        made.push_back(
                            {glm::length(Vec3(x * 1.5, y, z)) + (1 - scale) * 2 * costOfHalving, scale, {x, y, z}});
                    }
                }
            }
        }
        std::ranges::stable_sort(made, {}, &Candidate::cost);
        return made;
    }();
    return all;
}

int medianOf(std::vector<int> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace

bool Stowage::holds(const glm::ivec3& point) {
    const auto [entry, isNew] = known_.try_emplace({point.x, point.y, point.z});
    return entry->second = isNew ? enclosure_.holdsOrBridges(Vec3(point) * cellM_) : entry->second;
}

bool Stowage::holdsEdges(const glm::ivec3& low, const glm::ivec3& high) {
    const Bounds cells{Vec3(low), Vec3(high)};
    if (!std::ranges::all_of(cells.corners(), [this](const Vec3& corner) { return holds(corner); })) {
        return false;
    }
    return std::ranges::all_of(cells.edges(), [this](const std::pair<Vec3, Vec3>& edge) {
        const glm::ivec3 step = glm::sign(edge.second - edge.first);
        glm::ivec3 point = edge.first;
        while (point != glm::ivec3(edge.second) && holds(point)) {
            point += step;
        }
        return point == glm::ivec3(edge.second);
    });
}

Bounds Stowage::hullRoomM(const Bounds& hullM, double topM) {
    struct Column {
        int z = 0;
        int floor = 0;
        int height = 0;
    };
    const glm::ivec3 low = glm::floor(hullM.min / cellM_);
    const glm::ivec3 high = glm::ceil(Vec3(hullM.max.x, topM, hullM.max.z) / cellM_);
    const int x = (low.x + high.x) / 2;
    std::vector<Column> columns;
    int highest = 0;
    for (int z = low.z; z <= high.z; ++z) {
        Column& best = columns.emplace_back(Column{z});
        for (int y = low.y, run = 0; y <= high.y; ++y) {
            run = holds({x, y, z}) ? run + 1 : 0;
            best = run > best.height ? Column{z, y - run + 1, run} : best;
        }
        highest = std::max(highest, best.height);
    }
    std::erase_if(columns, [=](const Column& column) { return column.height < std::max(highest * 0.45, 3.0); });
    if (columns.empty()) {
        return {};
    }
    std::vector<int> floors;
    std::vector<int> roofs;
    std::vector<int> halfWidths;
    for (const Column& column : columns) {
        floors.push_back(column.floor);
        roofs.push_back(column.floor + column.height - 1);
        int& half = halfWidths.emplace_back();
        while (x + half < high.x && holds({x + half + 1, column.floor + column.height / 3, column.z})) {
            ++half;
        }
    }
    const int half = std::max(medianOf(halfWidths), 1);
    return {Vec3(x - half, medianOf(floors), columns.front().z) * cellM_,
            Vec3(x + half, medianOf(roofs), columns.back().z) * cellM_};
}

void Stowage::reserve(const Box& box) {
    takenM_.push_back(
        box.ownBounds().transformed((enclosure_.posed().transformOf(box.part) * box.placement()).matrix()));
}

bool Stowage::stow(Box& box, const Bounds& wantedM, double leastScale) {
    const Transform intoPart = enclosure_.posed().transformOf(box.part).inverse();
    for (const Candidate& candidate : candidates()) {
        const glm::ivec3 size = glm::max(glm::round(wantedM.size() * candidate.scale / cellM_), 2.0);
        const glm::ivec3 low = glm::ivec3(glm::round(wantedM.centre() / cellM_ - Vec3(size) / 2.0)) + candidate.shift;
        const Bounds placeM = Bounds{Vec3(low) * cellM_, Vec3(low + size) * cellM_}.grown(-cellM_ / 5);
        if (candidate.scale < leastScale ||
            std::ranges::any_of(
                takenM_, [&](const Bounds& taken) { return taken.gapTo(placeM) == 0; }) ||
            !holdsEdges(low, low + size)) {
            continue;
        }
        box.centreM = tidied(intoPart.point(placeM.centre()));
        box.sizeM = glm::max(tidied(placeM.size()), 0.001);
        box.rotationDeg = anglesOfRotation(intoPart.rotation);
        if (!enclosure_.pointOutside(box)) {
            reserve(box);
            return true;
        }
    }
    return false;
}

} // namespace glacis
