#include "editor/import/rig/Mounts.h"

#include <tbb/parallel_invoke.h>

#include <algorithm>

namespace glacis::rig {
namespace {

/// Below this score, a tube is more likely a tool or an exhaust than a gun. A main gun scores about 0.1.
constexpr double leastGunScore = 0.008;
constexpr double clearGunScore = 0.06;

struct NodeShares {
    double all = 0;
    double turret = 0;
    double gun = 0;
    Bounds bounds;
};

/// Where the artist's nodes nearly agree with the parts that were found, the nodes decide the rest. Nodes that stand
/// for materials span the whole vehicle, so they match no part and are ignored.
void deferToNodes(const Upperworks& works, const Island* shell, Mount& mount) {
    enum class Piece : std::uint8_t { Hull, Turret, Gun };
    const Shape& shape = works.shape;
    std::vector<Piece> pieces(shape.model().mesh.triangles.size(), Piece::Hull);
    TriangleList none;
    TriangleList& turret = mount.turret ? mount.turret->triangles : none;
    TriangleList& gun = mount.gun ? mount.gun->triangles : none;
    const Bounds turretBounds = shape.boundsOf(turret);
    const Bounds gunReach = shape.boundsOf(gun).grown(works.width() * 0.25);
    Bounds turretReach = turretBounds.grown(works.width() * 0.4);
    turretReach.add(gunReach);
    std::ranges::for_each(turret, [&](TriangleNumber number) { pieces[number] = Piece::Turret; });
    std::ranges::for_each(gun, [&](TriangleNumber number) { pieces[number] = Piece::Gun; });
    std::vector<NodeShares> nodes(shape.model().nodes.size());
    for (const Island& island : shape.islands()) {
        for (const TriangleNumber number : island.triangles) {
            NodeShares& node = nodes[shape.nodeOf(number)];
            const Triangle triangle = shape.triangle(number);
            node.all += triangle.area();
            node.turret += pieces[number] == Piece::Turret ? triangle.area() : 0;
            node.gun += pieces[number] == Piece::Gun ? triangle.area() : 0;
            node.bounds.add(triangle.centre());
        }
    }
    const NodeShares* shellNode = shell != nullptr ? &nodes[shape.nodeOf(shell->triangles[0])] : nullptr;
    const auto isGunNode = [&](const NodeShares& node) {
        return &node != shellNode && node.gun > node.all * 0.4 && gunReach.contains(node.bounds);
    };
    const auto isTurretNode = [&](const NodeShares& node) {
        return node.turret + node.gun > node.all * 0.6 && node.turret > 0 && turretReach.contains(node.bounds);
    };
    const bool turretIsApart = shellNode != nullptr && isTurretNode(*shellNode);
    const bool gunIsApart =
        turretIsApart && std::ranges::any_of(nodes, [&](const NodeShares& node) {
            return isGunNode(node) && mount.gun &&
                   node.bounds.radius() > glm::distance(mount.gun->muzzle, mount.gun->trunnions) * 0.25;
        });
    turret.clear();
    gun.clear();
    for (const Island& island : shape.islands()) {
        const bool isLow = island.centroid.y < turretBounds.min.y + works.width() * 0.12;
        for (const TriangleNumber number : island.triangles) {
            const NodeShares& node = nodes[shape.nodeOf(number)];
            const Piece found = pieces[number];
            if (isGunNode(node) || (found == Piece::Gun && (!gunIsApart || &node != shellNode))) {
                gun.push_back(number);
            } else if (isTurretNode(node) ||
                       (found == Piece::Turret && (!turretIsApart || !isLow || node.turret >= node.all * 0.2))) {
                turret.push_back(number);
            }
        }
    }
}

/// A fixed fighting compartment has no ring and square corners, and is as wide as the hull or has its gun off to one
/// side.
bool isCasemate(const Upperworks& works, const FoundBarrel& barrel, const TurretAxis& axis) {
    const Hint hint = works.hintOf(*barrel.turret);
    if (hint == Hint::Casemate || hint == Hint::Turret || axis.isOnRing || std::abs(barrel.tube.direction.x) > 0.03) {
        return hint == Hint::Casemate;
    }
    const Bounds& bounds = barrel.turret->bounds;
    const double share = bounds.size().x / works.width();
    double cornerFill = 0;
    works.shape.forEachCorner(barrel.turret->triangles, [&](const Vec3& corner) {
        const Vec3 place = glm::abs(corner - bounds.centre()) / bounds.size();
        cornerFill = std::max(cornerFill, place.x + place.z);
    });
    return cornerFill > 0.96 &&
           (share > 0.86 || (share > 0.62 && std::abs(barrel.tube.tip.x - bounds.centre().x) > works.width() * 0.06));
}

Mount mountOf(const Upperworks& works, const FoundBarrel& barrel, const std::vector<FoundBarrel>& all) {
    Mount mount{.direction = barrel.tube.direction, .score = barrel.score};
    TurretAxis axis;
    tbb::parallel_invoke(
        [&] {
            axis = barrel.turret != nullptr ? turretAxisOf(works, *barrel.turret, levelFrame(mount.direction)) : axis;
        },
        [&] { mount.gun = {gunTriangles(works, barrel, all), trunnionsOf(works, barrel), barrel.tube.tip}; });
    if (barrel.turret != nullptr && !isCasemate(works, barrel, axis)) {
        const bool isVouchedFor =
            axis.isOnRing || works.hintOf(*barrel.turret) == Hint::Turret || std::abs(mount.direction.x) > 0.03;
        mount.turret = {turretTriangles(works, *barrel.turret, mount.gun->triangles), axis,
                        !isVouchedFor && barrel.turret->bounds.size().x > works.width() * 0.68};
    }
    mount.gun->mayHaveTurret = barrel.turret != nullptr && !mount.turret;
    deferToNodes(works, mount.turret ? barrel.turret : nullptr, mount);
    return mount;
}

/// Beside the main gun, only a slim barrel in a turret of its own counts, or one nearly as large in the hull.
bool isSecondGun(const Upperworks& works, const FoundBarrel& barrel, const Tube& main) {
    const Tube& tube = barrel.tube;
    if (barrel.turret == nullptr) {
        return barrel.isMounted && barrel.score > leastGunScore * 2 && tube.radius > main.radius * 0.7 &&
               tube.radius < main.radius * 2 && tube.length > tube.radius * 12 &&
               glm::dot(tube.direction, main.direction) > 0.9;
    }
    const Bounds place = tube.placeOf(works.shape, barrel.turret->triangles);
    const Vec3 size = place.size();
    return !tube.isFlat && barrel.score > leastGunScore * 0.4 && tube.length > tube.radius * 9 &&
           std::abs(place.centre().x) < size.x * 0.25 && place.min.y < -tube.radius * 2 && place.max.y > tube.radius &&
           size.y > works.width() * 0.08 && std::max(size.x, size.z) < std::min(size.x, size.z) * 1.7 &&
           place.max.z > -tube.length - tube.radius * 3;
}

std::vector<Mount> mountsWithBarrels(Shape shape, const Bounds& chassis) {
    constexpr std::size_t mostMounts = 6;
    std::vector<Mount> mounts;
    Tube main;
    while (mounts.size() < mostMounts) {
        const Upperworks works{shape, chassis};
        const std::vector<FoundBarrel> barrels = findBarrels(works);
        const auto next = std::ranges::find_if(barrels, [&](const FoundBarrel& barrel) {
            return mounts.empty() ? barrel.score > leastGunScore : isSecondGun(works, barrel, main);
        });
        if (next == barrels.end()) {
            break;
        }
        main = mounts.empty() ? next->tube : main;
        shape = shape.without(mounts.emplace_back(mountOf(works, *next, barrels)).triangles());
    }
    return mounts;
}

/// Finds a gun by its node's name, for one that is too small or too odd to be found by its shape.
std::optional<FoundGun> gunByName(const Upperworks& works, const Island& shell) {
    TriangleList triangles;
    for (const Island& island : works.shape.islands()) {
        if (&island != &shell && works.hintOf(island) == Hint::Gun &&
            island.bounds.gapTo(shell.bounds) < works.width() * 0.1) {
            append(triangles, island.triangles);
        }
    }
    const Bounds bounds = works.shape.boundsOf(triangles);
    return triangles.empty() ? std::nullopt
                             : std::optional(FoundGun{triangles, bounds.centre(), bounds.centre(), true});
}

} // namespace

TriangleList Mount::triangles() const {
    TriangleList all = turret ? turret->triangles : TriangleList();
    append(all, gun ? gun->triangles : TriangleList());
    return all;
}

std::vector<Mount> findMounts(const Shape& shape, const Bounds& chassis) {
    const auto hasTurret = [](const Mount& mount) { return mount.turret.has_value(); };
    const auto scoreOf = [](const std::vector<Mount>& mounts) { return mounts.empty() ? 0 : mounts[0].score; };
    std::vector<Mount> mounts = mountsWithBarrels(shape, chassis);
    if (std::ranges::any_of(mounts, hasTurret) && scoreOf(mounts) > clearGunScore) {
        return mounts;
    }
    // The barrel may be welded to the turret, or the turret to the hull.
    std::vector<Mount> welded = mountsWithBarrels(shape.cutAtJoins(), chassis);
    if (!welded.empty() && scoreOf(welded) > scoreOf(mounts) * 1.7) {
        // Where only the gun was welded on, the rest is best left uncut.
        std::vector<Mount> freed = mountsWithBarrels(shape.withIsland(welded[0].gun->triangles), chassis);
        if (std::ranges::any_of(freed, hasTurret) && scoreOf(freed) > scoreOf(welded) * 0.5) {
            return freed;
        }
    }
    const bool findsTurret = std::ranges::any_of(welded, hasTurret) && std::ranges::none_of(mounts, hasTurret) &&
                             scoreOf(welded) > scoreOf(mounts) * 0.7;
    if (findsTurret || scoreOf(welded) > scoreOf(mounts) * 1.7) {
        if (!mounts.empty() && welded[0].turret && !welded[0].turret->axis.isOnRing) {
            welded[0].turret->mayBeFixed = findsTurret;
        }
        return welded;
    }
    const Upperworks works{shape, chassis};
    if (const Island* shell = mounts.empty() ? findBareTurret(works) : nullptr) {
        Mount& mount = mounts.emplace_back(Mount{.gun = gunByName(works, *shell)});
        mount.turret = {turretTriangles(works, *shell, mount.triangles()), turretAxisOf(works, *shell, Mat3(1))};
        deferToNodes(works, shell, mount);
    }
    return mounts;
}

} // namespace glacis::rig
