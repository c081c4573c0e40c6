#pragma once

#include "sim/ballistics/PosedVehicle.h"

namespace glacis {

/// A posed vehicle with its materials looked up: all that the solver needs. Safe to share between threads.
class Target {
public:
    struct PlateEntry {
        std::size_t place = 0; ///< In the vehicle's list.
        double materialFactor = 1;
        bool isMain = false;
    };
    struct PlacedBox {
        std::size_t place = 0; ///< In the vehicle's list.
        Transform placement;   ///< From the box's own space to vehicle space, in this pose.
        Transform intoBox;
        double ballM2 = 0; ///< The square of the radius of a ball round the box.
    };

    /// Fails if a plate's material is missing.
    static Result<Target> make(PosedVehicle posed);
    /// The same vehicle in another pose. It reuses this target's materials, so it reads no file.
    Target inPose(const Pose& pose) const;

    const PosedVehicle& posed() const { return posed_; }
    const Plate& plate(PlateId id) const { return posed_.vehicle().plates[plates_[id].place]; }
    /// False for no plate.
    bool isMain(PlateId id) const { return plates_[id].isMain; }
    double materialFactor(PlateId id) const { return plates_[id].materialFactor; }
    const std::vector<PlacedBox>& boxes() const { return boxes_; }
    const Box& box(const PlacedBox& placed) const { return posed_.vehicle().boxes[placed.place]; }

private:
    explicit Target(PosedVehicle posed) : posed_(std::move(posed)), plates_(posed_.vehicle()) {}
    void placeBoxes();

    PosedVehicle posed_;
    IdTable<Plate, PlateEntry> plates_;
    std::vector<PlacedBox> boxes_;
};

} // namespace glacis
