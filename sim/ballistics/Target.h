#pragma once

#include "sim/ballistics/Condition.h"
#include "sim/ballistics/PosedVehicle.h"

#include <unordered_map>

namespace glacis {

/// A posed vehicle with its materials looked up: all that the solver needs. Safe to share between threads.
class Target {
public:
    struct PlateEntry {
        std::size_t place = 0; ///< In the vehicle's list.
        double materialFactor = 1;
        double chemicalFactor = 1;
        std::optional<Reactive> reactive;
        bool isMain = false;
        bool isEven = true; ///< Whether it has one thickness all over.
    };
    struct PlacedBox {
        std::size_t place = 0; ///< In the vehicle's list.
        Transform placement;   ///< From the box's own space to vehicle space, in this pose.
        Transform intoBox;
        double ballM2 = 0; ///< The square of the radius of a ball round the box.
    };

    /// Fails if a plate's material is missing.
    static Result<Target> make(PosedVehicle posed);
    /// The same vehicle in another pose and condition. It reuses this target's materials, so it reads no file.
    Target inPose(const Pose& pose, Condition condition = {}) const;

    const PosedVehicle& posed() const { return posed_; }
    const Plate& plate(PlateId id) const { return posed_.vehicle().plates[plates_[id].place]; }
    /// False for no plate.
    bool isMain(PlateId id) const { return plates_[id].isMain; }
    const PlateEntry& entry(PlateId id) const { return plates_[id]; }
    double materialFactor(PlateId id, bool againstChemical = false) const {
        return againstChemical ? plates_[id].chemicalFactor : plates_[id].materialFactor;
    }
    double thicknessAtMm(const SurfaceHit& hit) const {
        const Plate& own = plate(hit.plate);
        return plates_[hit.plate].isEven ? own.thicknessMm
                                         : own.thicknessAtMm(posed_.transformOf(hit.part).inverse().point(hit.point));
    }
    /// The tile of each triangle that is reactive armour.
    const std::unordered_map<TriangleNumber, TileId>& tiles() const { return *tiles_; }
    const Condition& condition() const { return condition_; }
    const std::vector<PlacedBox>& boxes() const { return boxes_; }
    const Box& box(const PlacedBox& placed) const { return posed_.vehicle().boxes[placed.place]; }

private:
    explicit Target(PosedVehicle posed) : posed_(std::move(posed)), plates_(posed_.vehicle()) {}
    void placeBoxes();
    void findTiles();

    PosedVehicle posed_;
    IdTable<Plate, PlateEntry> plates_;
    std::vector<PlacedBox> boxes_;
    std::shared_ptr<const std::unordered_map<TriangleNumber, TileId>> tiles_;
    Condition condition_;
};

} // namespace glacis
