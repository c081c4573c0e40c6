#pragma once

#include "editor/vehicle/VehicleScene.h"
#include "editor/widgets/Recomputed.h"

namespace glacis {

/// Keeps the leaks and the protection map in sync with the current document, off the UI thread.
class LiveFindings {
public:
    LiveFindings(const std::function<void()>& mapReady, const std::function<void()>& leaksReady);

    void clear();
    void followLeaks(const VehicleSession& session);
    /// Returns null until the leaks are known for the vehicle's model. The report may lag behind armour edits.
    std::shared_ptr<const LeakReport> leaks(const VehicleSession& session) const;
    bool seeksLeaks() const { return leaks_.isPending(); }
    bool isBusy() const { return leaks_.isPending() || sharp_.isPending(); }

    /// In the Protection view the result always has a map for the current camera: the sharp one, or until that is ready
    /// a coarse one, which takes a few milliseconds.
    Findings findingsFor(const VehicleSession& session, const Firing& firing, double pixelRatio);

private:
    using MapKey = std::tuple<std::shared_ptr<const Target>, ShotParameters, Camera, MapColouring>;
    using SharedMap = std::shared_ptr<const MapPicture>;

    Result<SharedMap> mapFor(const VehicleSession& session, const Firing& firing, double pixelRatio);

    Recomputed<Vehicle, std::shared_ptr<const LeakReport>> leaks_;
    Recomputed<MapKey, SharedMap> sharp_;
    Memo<MapKey, SharedMap> coarse_;
};

} // namespace glacis
