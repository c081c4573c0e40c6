#include "sim/world/TrackPath.h"

namespace glacis {
namespace {

/// Clockwise, from the lowest x.
std::vector<Vec2> convexOutline(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](const Vec2& p) { return std::pair(p.x, p.y); });
    std::vector<Vec2> outline;
    for (int half = 0; half < 2; ++half) {
        const std::size_t first = outline.size();
        for (const Vec2& p : points) {
            while (outline.size() >= first + 2 &&
                   glm::determinant(glm::dmat2(outline.back() - outline.end()[-2], p - outline.back())) >= -1e-9) {
                outline.pop_back();
            }
            outline.push_back(p);
        }
        outline.pop_back();
        std::ranges::reverse(points);
    }
    return outline;
}

double loopLengthM(std::span<const Vec2> loop) {
    double lengthM = 0;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        lengthM += glm::distance(loop[i], loop[(i + 1) % loop.size()]);
    }
    return lengthM;
}

} // namespace

std::optional<TrackPath> TrackPath::of(const VehicleType& type, bool isLeft) {
    const Vehicle& vehicle = type.vehicle;
    IdTable<Part, bool> isTrack(vehicle);
    std::ranges::for_each(vehicle.parts, [&](const Part& part) { isTrack[part.id] = part.role == Role::Track; });
    std::vector<Vec2> points;
    Bounds bounds;
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (const Triangle t = vehicle.mesh().triangle(number);
            isTrack[vehicle.trianglePart[number]] && (t.centre().x > 0) == isLeft) {
            for (const Vec3& corner : {t.a, t.b, t.c}) {
                points.emplace_back(corner.z, corner.y);
                bounds.add(corner);
            }
        }
    }
    TrackPath path;
    for (std::size_t i = 0; i < type.springs[0].size(); ++i) {
        if (const SuspensionPoint& point = vehicle.suspension[i]; point.isLeft() == isLeft) {
            path.stations_.push_back({point.positionM.z, i});
            path.hubM_ = point.positionM.y;
        }
    }
    if (smallest(bounds.size()) < 0.02 || path.stations_.size() < 2) {
        return std::nullopt;
    }
    std::ranges::sort(path.stations_, {}, &Station::zM);
    path.stations_.insert(path.stations_.begin(), {std::min(bounds.min.z, path.stations_.front().zM - 0.1)});
    path.stations_.push_back({std::max(bounds.max.z, path.stations_.back().zM + 0.1)});
    path.middleM_ = bounds.centre().x;
    path.widthM_ = bounds.size().x;
    path.thicknessM_ = std::clamp(type.trackM, bounds.size().z / 130, bounds.size().z / 60);
    // Long sides are cut up, so that they can bend over each wheel.
    const std::vector<Vec2> outline = convexOutline(std::move(points));
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2& to = outline[(i + 1) % outline.size()];
        const double cuts = std::ceil(glm::distance(outline[i], to) / (bounds.size().z / 24));
        for (int cut = 0; cut < cuts; ++cut) {
            path.restM_.push_back(glm::mix(outline[i], to, cut / cuts));
        }
    }
    path.links_ = static_cast<int>(loopLengthM(path.restM_) / (bounds.size().z / 36));
    return path;
}

std::vector<Vec2> TrackPath::loop(std::span<const float> risesM) const {
    const auto riseAt = [&](const Station& station) {
        return station.spring && *station.spring < risesM.size() ? double{risesM[*station.spring]} : 0;
    };
    std::vector<Vec2> points = restM_;
    for (Vec2& point : points) {
        const auto next = std::ranges::lower_bound(stations_, point.x, {}, &Station::zM);
        if (point.y < hubM_ && next != stations_.begin() && next != stations_.end()) {
            point.y +=
                std::lerp(riseAt(next[-1]), riseAt(*next), (point.x - next[-1].zM) / (next->zM - next[-1].zM + 1e-9));
        }
    }
    return points;
}

std::vector<Mat4> TrackPath::pieces(std::span<const float> risesM, std::optional<double> runM) const {
    const std::vector<Vec2> points = loop(risesM);
    const int count = runM ? links_ : links_ / 3;
    const double pitchM = loopLengthM(points) / count;
    std::vector<Vec2> pins;
    double aheadM = glm::fract(runM.value_or(0) * count / loopLengthM(restM_)) * pitchM;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2& to = points[(i + 1) % points.size()];
        const double lengthM = glm::distance(points[i], to);
        while (aheadM < lengthM && std::ssize(pins) < count) {
            pins.push_back(glm::mix(points[i], to, aheadM / lengthM));
            aheadM += pitchM;
        }
        aheadM -= lengthM;
    }
    std::vector<Mat4> placements;
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const Vec2 along = pins[(i + 1) % pins.size()] - pins[i];
        const Vec2 outward = Vec2(-along.y, along.x) * (thicknessM_ / (glm::length(along) + 1e-9));
        const Vec2 middle = pins[i] + (along - outward) / 2.0;
        placements.push_back(Transform{
            {axisX * widthM_, {0, outward.y, outward.x}, {0, along.y, along.x}},
            {middleM_, middle.y,
             middle.x}}.matrix());
    }
    return placements;
}

} // namespace glacis
