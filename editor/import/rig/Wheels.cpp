#include "editor/import/rig/Wheels.h"

#include <algorithm>

namespace glacis::rig {
namespace {

double sideOnDistance(const Vec3& a, const Vec3& b) {
    return std::hypot(a.y - b.y, a.z - b.z);
}

/// Each disc that could be a wheel or a piece of one, the largest first.
std::vector<FoundWheel> wheelDiscs(const Shape& shape, const Bounds& chassis) {
    const Vec3 size = chassis.size();
    std::vector<FoundWheel> discs;
    for (const Island& island : shape.islands()) {
        const Bounds& bounds = island.bounds;
        const double aside = std::abs(bounds.centre().x - chassis.centre().x);
        const bool spans = aside < size.x * 0.05 && bounds.size().x > size.x * 0.8;
        const bool isAtSide = aside > size.x * 0.2 && bounds.size().x < size.x * 0.4;
        if ((spans || isAtSide) && bounds.size().z > size.z * 0.022 && bounds.size().z < size.z * 0.5 &&
            bounds.min.y < chassis.min.y + size.y * 0.55) {
            if (const std::optional<double> radius = discRadius(shape, island, 0)) {
                discs.push_back({.hub = bounds.centre(),
                                 .radius = *radius,
                                 .across = {bounds.min.x, bounds.max.x},
                                 .spans = spans});
            }
        }
    }
    std::ranges::stable_sort(discs, std::greater(), &FoundWheel::radius);
    return discs;
}

std::vector<FoundWheel> mergeDiscs(const std::vector<FoundWheel>& discs, const Bounds& chassis) {
    std::vector<FoundWheel> wheels;
    for (const FoundWheel& disc : discs) {
        const auto holds = [&](const FoundWheel& wheel) {
            const bool sameSide =
                wheel.spans || (wheel.hub.x > chassis.centre().x) == (disc.hub.x > chassis.centre().x);
            return sameSide && sideOnDistance(wheel.hub, disc.hub) + disc.radius < wheel.radius * 1.15;
        };
        const auto wheel = std::ranges::find_if(wheels, holds);
        if (wheel == wheels.end()) {
            // Axles are skipped, and so is any disc beyond a believable number of wheels.
            if ((!disc.spans || disc.radius > discs.front().radius * 0.6) && wheels.size() < 96) {
                wheels.push_back(disc);
            }
        } else if (!disc.spans && disc.radius > wheel->radius * 0.8) {
            wheel->across = {std::min(wheel->across.min, disc.across.min),
                             std::max(wheel->across.max, disc.across.max)};
            wheel->hub.x = (wheel->across.min + wheel->across.max) / 2;
        }
    }
    return wheels;
}

/// Road wheels are alike, and their bottoms lie on one line near the ground.
void markRoadWheels(std::vector<FoundWheel>& wheels, const Bounds& chassis) {
    const auto inRowWith = [](const FoundWheel& model, const FoundWheel& wheel) {
        return std::abs(wheel.bottom() - model.bottom()) < model.radius * 0.25 && wheel.radius > model.radius * 0.7 &&
               wheel.radius < model.radius * 1.3;
    };
    const auto weight = [&](const FoundWheel& model) {
        double sum = 0;
        Bounds hubs;
        for (const FoundWheel& wheel : wheels) {
            if (inRowWith(model, wheel)) {
                sum += wheel.radius;
                hubs.add(wheel.hub);
            }
        }
        const double clearance = (model.bottom() - chassis.min.y) / chassis.size().y;
        return clearance < 0.2 && hubs.size().z > chassis.size().z * 0.2 ? sum / (1 + std::pow(clearance / 0.1, 2)) : 0;
    };
    const FoundWheel model = std::ranges::max(wheels, {}, weight);
    if (weight(model) == 0) {
        return;
    }
    Bounds row;
    for (FoundWheel& wheel : wheels) {
        if (inRowWith(model, wheel)) {
            wheel.kind = WheelKind::Road;
            row.add(wheel.hub);
        }
    }
    for (FoundWheel& wheel : wheels) {
        if (wheel.hub.z > row.min.z && wheel.hub.z < row.max.z && wheel.bottom() < model.bottom() &&
            wheel.radius > model.radius * 0.7) {
            wheel.kind = WheelKind::Road;
        }
    }
    // A sprocket or an idler may hang nearly as low, and then differs from the wheels between the ends.
    std::vector<FoundWheel> inner;
    const auto isAtEnd = [&](const FoundWheel& wheel) {
        return std::min(wheel.hub.z - row.min.z, row.max.z - wheel.hub.z) < model.radius * 0.3;
    };
    std::ranges::copy_if(wheels, std::back_inserter(inner),
                         [&](const FoundWheel& wheel) { return wheel.kind == WheelKind::Road && !isAtEnd(wheel); });
    for (FoundWheel& wheel : wheels) {
        const auto isLike = [&](const FoundWheel& other) {
            return std::abs(wheel.radius / other.radius - 1) < 0.12 &&
                   wheel.bottom() < other.bottom() + other.radius * 0.17;
        };
        if (wheel.kind == WheelKind::Road && inner.size() >= 4 && std::ranges::none_of(inner, isLike)) {
            wheel.kind = WheelKind::End;
        }
    }
}

/// Drops the discs that are not in line with the road wheels: winches, lamps, spare wheels.
void keepRunningGear(std::vector<FoundWheel>& wheels, const Bounds& chassis) {
    Bounds row; // The x axis is folded onto one side.
    double radius = 0;
    const auto aside = [&](double x) { return std::abs(x - chassis.centre().x); };
    for (const FoundWheel& wheel : wheels) {
        if (wheel.kind == WheelKind::Road) {
            row.add({wheel.spans ? 0 : aside(wheel.across.min), wheel.hub.y, wheel.hub.z});
            row.add({aside(wheel.across.max), wheel.hub.y, wheel.hub.z});
            radius = std::max(radius, wheel.radius);
        }
    }
    if (row.empty()) {
        wheels.clear();
    }
    const Bounds lane = row.grown(chassis.size().x * 0.03);
    std::erase_if(wheels, [&](const FoundWheel& wheel) {
        return !Range{lane.min.x, lane.max.x}.contains(aside(wheel.hub.x)) || wheel.radius < radius * 0.25 ||
               wheel.bottom() > row.max.y + std::max(radius * 1.6, chassis.size().z * 0.13);
    });
    for (FoundWheel& wheel : wheels) {
        if (wheel.kind == WheelKind::End && wheel.hub.z > row.min.z - radius * 0.5 &&
            wheel.hub.z < row.max.z + radius * 0.5 && wheel.radius < radius * 0.85 && wheel.hub.y > row.max.y) {
            wheel.kind = WheelKind::Roller;
        }
    }
    // A small disc that lies no higher than the road wheels is the housing of a suspension arm.
    std::erase_if(wheels, [&](const FoundWheel& wheel) {
        return wheel.kind == WheelKind::Roller && wheel.radius < radius * 0.5 && wheel.hub.y < row.max.y + radius * 0.9;
    });
    // A small disc behind the rim of a larger wheel is the housing of an idler's crank.
    std::erase_if(wheels, [all = wheels, &aside](const FoundWheel& wheel) {
        return wheel.kind == WheelKind::End && std::ranges::any_of(all, [&](const FoundWheel& other) {
                   return wheel.radius < other.radius * 0.7 &&
                          sideOnDistance(wheel.hub, other.hub) < other.radius * 1.15 &&
                          aside(wheel.hub.x) < aside(other.hub.x) - other.radius * 0.3;
               });
    });
}

void gatherPieces(const Shape& shape, std::vector<FoundWheel>& wheels, const Bounds& chassis) {
    for (const Island& island : shape.islands()) {
        FoundWheel* home = nullptr;
        const Vec3 middle = island.bounds.centre();
        for (FoundWheel& wheel : wheels) {
            // Hub caps and axles stand out from the wheel. A suspension arm is beside it too, but off its axis.
            const double offAxis = sideOnDistance(middle, wheel.hub) / wheel.radius;
            const double slack = offAxis < 0.15 ? chassis.size().x * 0.1 : wheel.radius * 0.12;
            const bool isBeside =
                middle.x > wheel.across.min - slack && middle.x < wheel.across.max + slack &&
                island.bounds.size().x < wheel.across.max - wheel.across.min + chassis.size().x * 0.15;
            if (!isBeside || offAxis > 1.02 ||
                (home != nullptr && sideOnDistance(middle, home->hub) / home->radius < offAxis)) {
                continue;
            }
            double furthest = 0;
            shape.forEachCorner(island.triangles, [&](const Vec3& corner) {
                furthest = std::max(furthest, sideOnDistance(corner, wheel.hub));
            });
            home = furthest < wheel.radius * (offAxis < 0.15 ? 1.2 : 1.03) ? &wheel : home;
        }
        if (home != nullptr) {
            append(home->triangles, island.triangles);
        }
    }
    std::erase_if(wheels, [](const FoundWheel& wheel) { return wheel.triangles.empty(); });
}

} // namespace

Bounds chassisOf(const Shape& shape) {
    const Bounds bulk = shape.bulk();
    const double top = bulk.min.y + bulk.size().y * 0.45;
    Bounds chassis;
    for (const Island& island : shape.islands()) {
        if (island.bounds.max.y <= top) {
            chassis.add(island.bounds);
        } else if (island.bounds.min.y <= top) {
            for (const Vec3& sample : island.samples) {
                chassis.add(sample.y <= top ? Bounds{sample, sample} : Bounds{});
            }
        }
    }
    chassis = chassis.empty() ? shape.bounds() : chassis;
    chassis.min.y = shape.bounds().min.y;
    chassis.max.y = std::max(chassis.max.y, bulk.max.y);
    return chassis;
}

std::vector<FoundWheel> findWheels(const Shape& shape, const Bounds& chassis) {
    std::vector<FoundWheel> wheels = mergeDiscs(wheelDiscs(shape, chassis), chassis);
    if (!wheels.empty()) {
        markRoadWheels(wheels, chassis);
        keepRunningGear(wheels, chassis);
        gatherPieces(shape, wheels, chassis);
    }
    return wheels;
}

} // namespace glacis::rig
