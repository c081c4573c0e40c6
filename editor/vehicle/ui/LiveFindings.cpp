#include "editor/vehicle/ui/LiveFindings.h"

#include "editor/vehicle/leaks/FindLeaks.h"

namespace glacis {

LiveFindings::LiveFindings(const std::function<void()>& mapReady, const std::function<void()>& leaksReady)
    : leaks_(std::chrono::milliseconds(300), leaksReady), sharp_(std::chrono::milliseconds(60), mapReady) {}

void LiveFindings::clear() {
    leaks_.clear();
    sharp_.clear();
    coarse_ = {};
}

void LiveFindings::followLeaks(const VehicleSession& session) {
    Vehicle armour = asShotsSeeIt(session.vehicle());
    armour.pose = {};
    for (Plate& plate : armour.plates) {
        plate = {.id = plate.id, .kind = plate.kind};
    }
    armour.boxes.clear();
    armour.specs = {};
    const std::shared_ptr<const LeakReport> earlier = leaks_.latest().value_or(nullptr).value_or(nullptr);
    leaks_.want(armour, [armour, earlier, meshCache = session.meshCache()](Progress& progress) {
        LeakReport report = findLeaks(armour, meshCache.index, *meshCache.topology, progress);
        keepLeakNumbers(report, earlier ? *earlier : LeakReport{});
        return std::make_shared<const LeakReport>(std::move(report));
    });
}

std::shared_ptr<const LeakReport> LiveFindings::leaks(const VehicleSession& session) const {
    const std::shared_ptr<const LeakReport> report = leaks_.latest().value_or(nullptr).value_or(nullptr);
    return report && report->model == session.vehicle().model ? report : nullptr;
}

Result<LiveFindings::SharedMap> LiveFindings::mapFor(const VehicleSession& session, const Firing& firing,
                                                     double pixelRatio) {
    constexpr double coarseRays = 24'000;
    constexpr double mostRays = 2.5e6;
    GLACIS_TRY(const std::shared_ptr<const Target> shotAt, Result<std::shared_ptr<const Target>>(session.target()));
    GLACIS_TRY(const ShotParameters fired, loadShotParameters(firing));
    const MapKey key(shotAt, fired, session.view.camera, session.view.mapColouring);
    GLACIS_TRY(const Kills kills, killsFor(session.view.mapColouring, fired.rules));
    // A kill takes about fifty times as long to find, so its maps are coarser.
    const double share = kills == Kills::Found ? 0.2 : 1;
    const auto make = [key, kills, share](double rays, const Progress& progress) {
        const auto& [target, parameters, camera, colouring] = key;
        return std::make_shared<const MapPicture>(drawMap(
            std::make_shared<ProtectionMap>(makeProtectionMap(
                *target, parameters, gridOfView(camera, rays * share), [&] { return progress.cancelled(); }, kills)),
            parameters, colouring));
    };
    const Vec2 pixels = session.view.camera.viewportPx * pixelRatio;
    sharp_.want(key,
                [=](Progress& progress) { return make(std::min(pixels.x * pixels.y / share, mostRays), progress); });
    const std::optional<Result<SharedMap>>& sharp = sharp_.latest();
    return sharp && !sharp_.isPending() ? *sharp : coarse_.get(key, [&] { return make(coarseRays, {}); });
}

Findings LiveFindings::findingsFor(const VehicleSession& session, const Firing& firing, double pixelRatio) {
    Findings findings{.leaks = leaks(session)};
    if (session.view.shading != Shading::Protection) {
        sharp_.clear();
    } else if (const Result<SharedMap> map = mapFor(session, firing, pixelRatio)) {
        findings.map = *map;
    } else {
        findings.whyNoMap = map.error().message;
    }
    return findings;
}

} // namespace glacis
