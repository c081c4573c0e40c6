#include "editor/import/rig/Turrets.h"

#include <algorithm>

namespace glacis::rig {
namespace {

enum Owner : std::uint8_t { Nobody = 0, Hull = 1, Turret = 2 };

/// A voxel grid round the turret. Each cell records the owners of the surfaces in it and next to it.
class ContactGrid {
public:
    ContactGrid(const Bounds& region, double cell)
        : region_(region), cell_(std::max(cell, largest(region.size()) / 160)),
          counts_(glm::ivec3(region.size() / cell_) + 3),
          owners_(static_cast<std::size_t>(counts_.x) * counts_.y * counts_.z) {}

    void claim(const Island& island, Owner owner) {
        for (const Vec3& sample : island.samples) {
            for (int i = 0; i < 8 && region_.contains(sample); ++i) {
                owners_[cellOf(sample + (Vec3(i & 1, (i >> 1) & 1, i >> 2) - 0.5) * cell_)] |= owner;
            }
        }
    }

    /// Returns whichever of the hull and the turret the island touches more, or `ifTied`.
    Owner holderOf(const Island& island, Owner ifTied) const {
        int hull = 0;
        int turret = 0;
        for (const Vec3& sample : island.samples) {
            const unsigned owners = region_.contains(sample) ? owners_[cellOf(sample)] : 0;
            hull += (owners & Hull) != 0 ? 1 : 0;
            turret += (owners & Turret) != 0 ? 1 : 0;
        }
        if (hull == turret) {
            return hull == 0 ? Nobody : ifTied;
        }
        return hull > turret ? Hull : Turret;
    }

private:
    std::size_t cellOf(const Vec3& point) const {
        const glm::ivec3 at = (point - region_.min) / cell_ + 1.0;
        return (static_cast<std::size_t>(at.x) * counts_.y + at.y) * counts_.z + at.z;
    }

    Bounds region_;
    double cell_;
    glm::ivec3 counts_;
    std::vector<std::uint8_t> owners_;
};

/// Returns the island's radius if it is round and under the turret's shell, as a ring, a neck or a basket is.
std::optional<double> ringRadius(const Upperworks& works, const Island& shell, const Island& island) {
    const Bounds& own = island.bounds;
    const double narrow = std::min(shell.bounds.size().x, shell.bounds.size().z);
    const Vec3 off = (own.centre() - shell.bounds.centre()) / shell.bounds.size();
    const bool isUnder = std::abs(off.x) < 0.25 && std::abs(off.z) < 0.3 &&
                         own.centre().y < shell.bounds.min.y + shell.bounds.size().y * 0.2 &&
                         own.max.y > shell.bounds.min.y - works.width() * 0.05;
    return &island != &shell && isUnder && Range{0.3, 1.25}.contains(own.size().x / narrow)
               ? discRadius(works.shape, island, 1)
               : std::nullopt;
}

} // namespace

TurretAxis turretAxisOf(const Upperworks& works, const Island& shell, const Mat3& frame) {
    const double foot = shell.bounds.min.y;
    for (const Island& island : works.shape.islands()) {
        if (ringRadius(works, shell, island)) {
            return {{island.bounds.centre().x, foot, island.bounds.centre().z}, true};
        }
    }
    // Find the lowest slice that is wide enough to be the ring, and not a handle that hangs below it.
    const Bounds whole = works.shape.boundsOf(shell.triangles, frame);
    Bounds base = whole;
    for (const double share : {0.01, 0.03, 0.08, 0.2, 0.4}) {
        Bounds slice;
        std::vector<Vec3> corners;
        works.shape.forEachCorner(shell.triangles, [&](const Vec3& corner) {
            if (corner.y <= foot + std::min(whole.size().y, whole.size().x) * share) {
                slice.add(corners.emplace_back(corner * frame));
            }
        });
        const double narrow = std::min(slice.size().x, slice.size().z);
        if (narrow > std::min(whole.size().x, whole.size().z) * 0.35) {
            const auto isOutside = [&](const Vec3& corner) {
                return glm::length((corner - slice.centre()) * Vec3(1, 0, 1)) > narrow * 0.58;
            };
            if (std::ranges::none_of(corners, isOutside)) {
                return {frame * Vec3(slice.centre().x, foot, slice.centre().z), true};
            }
            base = slice;
            break;
        }
    }
    // The centre line of a turned turret crosses the hull's centre line at the turret's axis.
    if (const Vec3 facing = frame[2]; std::abs(facing.x) > 0.15) {
        const Vec3 middle = frame * Vec3(base.centre().x, foot, base.centre().z);
        const double along = (works.chassis.centre().x - middle.x) / facing.x;
        if (std::abs(along) < base.size().z * 0.3) {
            return {middle + facing * along};
        }
    }
    const Vec3 origin =
        works.shape.rotation() * works.shape.model().nodes[works.shape.nodeOf(shell.triangles[0])].origin * frame;
    const Vec3 off = glm::abs(origin - base.centre()) / base.size();
    const bool isOwnOrigin =
        origin.y > foot - whole.size().y * 0.6 && origin.y < whole.max.y && off.x < 0.08 && off.z < 0.25;
    // A turret that is longer than wide has a bustle, which hangs out behind the ring.
    const double ahead = std::clamp((base.size().z - base.size().x) * 0.3, 0.0, base.size().z * 0.08);
    return {frame *
            (isOwnOrigin ? Vec3(origin.x, foot, origin.z) : Vec3(base.centre().x, foot, base.centre().z + ahead))};
}

TriangleList turretTriangles(const Upperworks& works, const Island& shell, const TriangleList& gun) {
    const std::vector<Island>& islands = works.shape.islands();
    std::vector<bool> isGun(works.shape.model().mesh.triangles.size());
    for (const TriangleNumber number : gun) {
        isGun[number] = true;
    }
    const double foot = shell.bounds.min.y;
    const double width = works.width();
    Bounds region = shell.bounds.grown(width * 0.4);
    region.max.y = std::min(works.shape.bounds().max.y, region.max.y + width * 0.5);
    ContactGrid grid(region, width / 60);
    std::vector<Owner> owners(islands.size(), Nobody);
    std::vector<std::size_t> fresh;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        const Island& island = islands[i];
        const std::optional<double> ring = ringRadius(works, shell, island);
        if (&island == &shell || isGun[island.triangles[0]] ||
            (ring && island.bounds.max.y > foot - width * 0.01 &&
             *ring * 2 < std::min(shell.bounds.size().x, shell.bounds.size().z))) {
            owners[i] = Turret;
        } else if (island.bounds.min.y < foot - width * 0.04 &&
                   (island.centroid.y < foot + width * 0.03 || island.area > shell.area * 0.3)) {
            owners[i] = Hull;
        }
        if (owners[i] != Nobody) {
            fresh.push_back(i);
        }
    }
    // Ownership spreads by touch, a ring of neighbours at a time.
    for (int round = 0; round < 16 && !fresh.empty(); ++round) {
        for (const std::size_t i : std::exchange(fresh, {})) {
            // A barrel passes close over items on the deck, so it must not claim them.
            if (!isGun[islands[i].triangles[0]] || islands[i].bounds.radius() < shell.bounds.radius() * 0.6) {
                grid.claim(islands[i], owners[i]);
            }
        }
        for (std::size_t i = 0; i < islands.size(); ++i) {
            if (owners[i] == Nobody) {
                owners[i] = grid.holderOf(islands[i], islands[i].centroid.y > foot + width * 0.04 ? Turret : Hull);
                if (owners[i] != Nobody) {
                    fresh.push_back(i);
                }
            }
        }
    }
    TriangleList triangles;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        const Island& island = islands[i];
        const Vec3 overShell(island.centroid.x, shell.centroid.y, island.centroid.z);
        const bool hovers = owners[i] == Nobody && island.bounds.min.y > foot + width * 0.02 &&
                            shell.bounds.grown(width * 0.12).contains(overShell);
        if ((owners[i] == Turret || hovers) && !isGun[island.triangles[0]]) {
            append(triangles, island.triangles);
        }
    }
    return triangles;
}

const Island* findBareTurret(const Upperworks& works) {
    const Island* best = nullptr;
    double bestArea = 0;
    for (const Island& island : works.shape.islands()) {
        const Vec3 size = island.bounds.size();
        const double narrow = std::min(size.x, size.z);
        const bool isNamed = works.hintOf(island) == Hint::Turret;
        const bool looksLikeOne = Range{0.36, 0.8}.contains(narrow / works.width()) && size.y > narrow * 0.25 &&
                                  size.z < works.length() * 0.55 &&
                                  std::abs(island.centroid.x - works.chassis.centre().x) < works.width() * 0.12 &&
                                  std::abs(island.centroid.z - works.chassis.centre().z) < works.length() * 0.27 &&
                                  island.bounds.max.y > works.chassis.max.y - works.chassis.size().y * 0.1;
        const double area = island.area * (isNamed ? 10 : 1);
        if (area <= bestArea || !couldBeTurret(works, island, Mat3(1))) {
            continue;
        }
        const auto isItsNeck = [&](const Island& other) { return ringRadius(works, island, other).has_value(); };
        if (isNamed || looksLikeOne ||
            (narrow > works.width() * 0.36 && size.y > narrow * 0.3 &&
             std::ranges::any_of(works.shape.islands(), isItsNeck))) {
            best = &island;
            bestArea = area;
        }
    }
    return best;
}

} // namespace glacis::rig
