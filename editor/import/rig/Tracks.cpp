#include "editor/import/rig/Tracks.h"

#include "editor/import/rig/NameHints.h"

#include <algorithm>

namespace glacis::rig {
namespace {

/// A track may be one band, several pieces or hundreds of links. In each case the pieces on the ground give the width
/// and the lateral position of each kind of piece, and the rest of the track is matched against those.
class TrackFinder {
public:
    TrackFinder(const Shape& shape, const Bounds& chassis, const std::vector<FoundWheel>& wheels, double side)
        : shape_(shape), chassis_(chassis), size_(chassis.size()), side_(side) {
        for (const FoundWheel& wheel : wheels) {
            if (wheel.spans || aside(wheel.hub.x) > 0) {
                const double outer = side > 0 ? wheel.across.max : wheel.across.min;
                const double inner =
                    wheel.spans ? outer - side * size_.x * 0.18 : wheel.across.min + wheel.across.max - outer;
                wheels_.add({outer, wheel.bottom(), wheel.hub.z - wheel.radius});
                wheels_.add({inner, wheel.hub.y + wheel.radius, wheel.hub.z + wheel.radius});
                hubHeight_ = std::min(hubHeight_, wheel.hub.y);
                wheelRadius_ = std::max(wheelRadius_, wheel.radius);
            }
        }
        for (const Island& island : shape.islands()) {
            if (std::min(aside(island.bounds.min.x), aside(island.bounds.max.x)) > size_.x * 0.04 && isInLine(island) &&
                island.bounds.max.y < chassis.min.y + size_.y * 0.85) {
                onThisSide_.push_back(&island);
            }
        }
    }

    FoundTrack find() {
        findSeeds();
        FoundTrack track;
        const std::vector<Hint> hints = hintsOfNodes(shape_.model());
        for (const Island* island : onThisSide_) {
            const bool isNamed = hints[shape_.nodeOf(island->triangles[0])] == Hint::Track;
            if (belongs(*island) || (isNamed && reach().grown(size_.z * 0.05).contains(island->bounds))) {
                append(track.triangles, island->triangles);
                track.bounds.add(island->bounds);
            }
        }
        if (track.bounds.size().z < size_.z * 0.4) {
            track = {};
        }
        // A wheel's hub may stand out beyond the track, and the box keeps to the track's width.
        const Bounds own = track.bounds;
        track.bounds.add(wheels_);
        if (!own.empty()) {
            track.bounds.min.x = own.min.x;
            track.bounds.max.x = own.max.x;
        }
        track.bounds = track.bounds.empty() ? weldedTrack() : track.bounds;
        return track;
    }

private:
    double aside(double x) const { return (x - chassis_.centre().x) * side_; }

    bool isInLine(const Island& island) const {
        return wheels_.empty() || (island.bounds.max.x > wheels_.min.x - size_.x * 0.05 &&
                                   island.bounds.min.x < wheels_.max.x + size_.x * 0.05);
    }

    bool isSameLane(const Bounds& a, const Bounds& b) const {
        const double slack = std::max(a.size().x * 0.03, size_.x * 0.001);
        return std::abs(a.min.x - b.min.x) < slack && std::abs(a.max.x - b.max.x) < slack;
    }

    bool isBand(const Island& island) const {
        return island.bounds.size().z > size_.z * 0.45 && island.bounds.size().y > size_.y * 0.1;
    }

    /// Whether an island is one of many identical links that go round the wheels.
    bool isOneOfManyLinks(const Island& island) const {
        if (wheels_.empty() || island.bounds.size().x < wheels_.size().x * 0.6 ||
            island.bounds.size().z > size_.z * 0.1) {
            return false;
        }
        Bounds spread;
        int copies = 0;
        for (const Island* other : onThisSide_) {
            if (other->triangles.size() == island.triangles.size() && isSameLane(island.bounds, other->bounds)) {
                spread.add(other->bounds.centre());
                ++copies;
            }
        }
        return copies >= 6 && spread.size().y > wheelRadius_ && spread.size().z > wheels_.size().z * 0.9;
    }

    void findSeeds() {
        const double ground = chassis_.min.y;
        const double lowRun =
            wheels_.empty() ? ground + size_.y * 0.03
                            : std::max(wheels_.min.y + (hubHeight_ - wheels_.min.y) * 0.1, ground + size_.y * 0.01);
        std::vector<Bounds> tried;
        for (const Island* island : onThisSide_) {
            const Bounds& bounds = island->bounds;
            const auto sameLane = [&](const Bounds& other) { return isSameLane(bounds, other); };
            const bool isLow = bounds.min.y < lowRun;
            const bool isNew = !isLow && tried.size() < 200 && std::ranges::none_of(tried, sameLane);
            if (isNew && bounds.size().x >= wheels_.size().x * 0.6 && bounds.size().z <= size_.z * 0.1) {
                tried.push_back(bounds);
            }
            if (isLow || (isNew && isOneOfManyLinks(*island))) {
                seeds_.add(bounds);
                band_.add(isBand(*island) ? bounds : Bounds{});
                if (std::ranges::none_of(lanes_, sameLane) && lanes_.size() < 200) {
                    lanes_.push_back(bounds);
                }
            }
        }
    }

    /// Returns the largest box that the track could fill.
    Bounds reach() const {
        Bounds reach = seeds_;
        reach.add(wheels_);
        if (!band_.empty()) {
            // Links stand out from the band as far above as they do below.
            return reach.grown((band_.min.y - seeds_.min.y) + band_.size().y * 0.03);
        }
        if (wheels_.empty() && !reach.empty()) {
            reach.add({reach.min.x, chassis_.min.y + size_.y * 0.55, chassis_.min.z});
            reach.add({reach.min.x, chassis_.min.y, chassis_.max.z});
        }
        return reach.grown(std::max(wheelRadius_ * 0.7, size_.z * 0.03));
    }

    bool belongs(const Island& island) const {
        // A mudguard may be just as wide as the track, and is a long piece that lies above a whole band.
        const bool isGuard = !band_.empty() && island.bounds.size().z > size_.z * 0.3 &&
                             island.bounds.min.y > band_.centre().y - band_.size().y * 0.3 &&
                             island.bounds.max.y > band_.max.y;
        const Bounds limit = reach();
        return !isGuard && island.bounds.max.y <= limit.max.y &&
               std::ranges::any_of(lanes_, [&](const Bounds& lane) { return isSameLane(lane, island.bounds); });
    }

    /// Where the hull itself touches the ground only along its sides, those strips are its tracks.
    Bounds weldedTrack() const {
        Bounds strip;
        bool bellyTouches = false;
        shape_.forEachSample([&](const Vec3& point, double) {
            if (point.y < chassis_.min.y + size_.y * 0.02) {
                strip.add(aside(point.x) > 0 ? Bounds{point, point} : Bounds{});
                bellyTouches = bellyTouches || std::abs(aside(point.x)) < size_.x * 0.08;
            }
        });
        if (bellyTouches || strip.size().z < size_.z * 0.25) {
            return {};
        }
        const double top = chassis_.min.y + std::min(size_.y * 0.42, size_.z * 0.22);
        Bounds track = strip;
        shape_.forEachSample([&](const Vec3& point, double) {
            track.add(point.y < top && point.x > strip.min.x && point.x < strip.max.x ? Bounds{point, point}
                                                                                      : Bounds{});
        });
        return track;
    }

    const Shape& shape_;
    Bounds chassis_;
    Vec3 size_;
    double side_;
    Bounds wheels_;
    double hubHeight_ = infinity;
    double wheelRadius_ = 0;
    std::vector<const Island*> onThisSide_;
    Bounds seeds_;
    Bounds band_;
    std::vector<Bounds> lanes_;
};

} // namespace

std::array<FoundTrack, 2> findTracks(const Shape& shape, const Bounds& chassis, const std::vector<FoundWheel>& wheels) {
    return {TrackFinder(shape, chassis, wheels, 1).find(), TrackFinder(shape, chassis, wheels, -1).find()};
}

} // namespace glacis::rig
