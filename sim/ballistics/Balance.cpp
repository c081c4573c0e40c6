#include "sim/ballistics/Balance.h"

#include "sim/ballistics/Penetration.h"
#include "sim/ballistics/Resistance.h"

#include <numeric>
#include <ranges>

namespace glacis {

std::vector<AzimuthShare> sharesByAzimuth(const Target& target, const ShotParameters& parameters, double elevationDeg,
                                          const std::function<bool()>& isCancelled) {
    constexpr int stepDeg = 5;
    constexpr int size = 200;
    std::vector<AzimuthShare> shares;
    for (int azimuthDeg = 0; azimuthDeg < 360 && !(isCancelled && isCancelled()); azimuthDeg += stepDeg) {
        const ProtectionMap map =
            makeProtectionMap(target, parameters, coveringGrid(target, azimuthDeg, elevationDeg, size));
        double chances = 0;
        for (const ShotSummary& shot : map.rows | std::views::join) {
            chances += shot.chance;
        }
        const auto hits = static_cast<double>(std::max<std::size_t>(map.hits(), 1));
        shares.push_back({static_cast<double>(azimuthDeg), map.shareOf(Outcome::Penetration), chances / hits});
    }
    return shares;
}

IdTable<Plate, double> plateSlopesDeg(const Vehicle& vehicle) {
    IdTable<Plate, std::vector<Vec2>> faces(vehicle); // The slope, and the area that level fire sees.
    const IdTable<Part, bool> inUse = partsInUse(vehicle);
    for (TriangleNumber number = 0; number < vehicle.mesh().triangleCount(); ++number) {
        if (const PlateId plate = vehicle.trianglePlate[number]; plate && inUse[vehicle.trianglePart[number]]) {
            const Triangle triangle = vehicle.mesh().triangle(number);
            faces[plate].emplace_back(glm::degrees(std::asin(std::min(1.0, std::abs(triangle.normal().y)))),
                                      triangle.area() * (glm::length(triangle.normal() * Vec3(1, 0, 1)) + 0.01));
        }
    }
    IdTable<Plate, double> slopes(vehicle);
    for (const Plate& plate : vehicle.plates) {
        std::vector<Vec2>& own = faces[plate.id];
        std::ranges::sort(own, {}, [](const Vec2& face) { return face.x; });
        double leftM2 = std::accumulate(own.begin(), own.end(), Vec2(0)).y / 2;
        for (auto face = own.begin(); face != own.end() && leftM2 > 0; ++face) {
            slopes[plate.id] = face->x;
            leftM2 -= face->y;
        }
    }
    return slopes;
}

PenetrationCurve::PenetrationCurve(ShotParameters parameters) : parameters_(std::move(parameters)) {
    for (int step = 0; step * stepM <= PlateReach::furthestM; ++step) {
        parameters_.rangeM = step * stepM;
        penetrationsMm_.push_back(arrivalPenetrationMm(parameters_));
    }
}

PlateReach PenetrationCurve::reachAgainst(const Plate& plate, const Target::PlateEntry& material,
                                          double angleDeg) const {
    Layer layer{.kind = plate.kind == PlateKind::Main ? LayerKind::Main : LayerKind::Spaced,
                .plate = plate.id,
                .angleDeg = std::min(angleDeg, 89.99),
                .nominalMm = plate.thicknessMm,
                .materialFactor =
                    isChemical(parameters_.shell.type) ? material.chemicalFactor : material.materialFactor};
    layer.resistance = resistanceOf(layer, parameters_, true);
    if (layer.resistance.ricochetChance >= 0.5) {
        return {.ricochets = true};
    }
    if (const std::optional<Reactive>& reactive = material.reactive;
        reactive && !parameters_.isBullet() && parameters_.shell.tandemMm < layer.resistance.effectiveMm) {
        addReactive(layer.resistance, *reactive, parameters_.shell.type);
    }
    layer.kind = LayerKind::Main; // So that it is the one that decides.
    const double neededMm = neededPenetrationMm({&layer, 1}, parameters_);
    const auto fails =
        std::ranges::find_if(penetrationsMm_, [=](double penetrationMm) { return penetrationMm < neededMm; });
    if (fails == penetrationsMm_.begin() || fails == penetrationsMm_.end()) {
        return {.withinM = fails == penetrationsMm_.end() ? std::optional(PlateReach::furthestM) : std::nullopt};
    }
    return {.withinM =
                (static_cast<double>(fails - penetrationsMm_.begin()) - (neededMm - *fails) / (*(fails - 1) - *fails)) *
                stepM};
}

} // namespace glacis
