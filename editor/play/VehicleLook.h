#pragma once

#include "editor/level/LevelSession.h"
#include "editor/play/Playback.h"

namespace glacis {

/// A vehicle cut into the pieces that move apart. It is slow to make.
class VehicleLook {
public:
    explicit VehicleLook(SharedVehicleType type);

    /// Near by it has links and turning wheels, then a plain band, and from afar its own tracks as they were modelled.
    void addActors(std::vector<Actor>& actors, const UnitFrame& unit, double timeS, double pixelsPerM) const;

private:
    using Shape = std::shared_ptr<const DetailedModel>;

    /// Adds the turrets, the guns and the spent tiles.
    void addMounts(std::vector<Actor>& actors, const UnitState& state, const PartTransforms& posed) const;
    const Shape& spentTile(TileId tile) const;

    SharedVehicleType type_;
    Animation animation_;
    Shape hull_;
    std::map<PartId, Shape> mounts_;             ///< Each turret and gun, with what is fixed to it.
    mutable std::map<TileId, Shape> spentTiles_; ///< Each is made when it is first needed.
    Shape ownTracks_;
    Shape runningGear_; ///< The wheels and the tracks as one.
    std::map<PartId, Shape> wheels_;
};

using VehicleLooks = std::map<const VehicleType*, std::shared_ptr<const VehicleLook>>;

/// Adds those of the world's units that it lacks.
void addLooks(VehicleLooks& looks, const World& world);

} // namespace glacis
