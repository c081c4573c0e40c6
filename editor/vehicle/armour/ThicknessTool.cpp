#include "editor/vehicle/armour/ThicknessTool.h"

#include "editor/vehicle/armour/ArmourEdits.h"

namespace glacis {

namespace {

class ThicknessStroke : public EditGesture<VehicleSession> {
public:
    ThicknessStroke(VehicleSession& session, ToolSettings settings, const Pointer& pointer, PlateId plate)
        : EditGesture(session, pointer.ctrl ? "Erase thickness" : "Vary thickness"), settings_(std::move(settings)),
          plate_(plate), erases_(pointer.ctrl), lastPx_(pointer.pixel) {}

    void update(const Pointer& pointer) override {
        constexpr double spacingPx = 4;
        const Vec2 fromPx = std::exchange(lastPx_, pointer.pixel);
        const auto steps = static_cast<int>(std::clamp(glm::distance(fromPx, pointer.pixel) / spacingPx, 1.0, 400.0));
        for (int step = 1; step <= steps; ++step) {
            if (const std::optional<SurfaceHit> hit =
                    session().hitAt(glm::mix(fromPx, pointer.pixel, 1.0 * step / steps));
                hit && hit->plate == plate_) {
                dab(*hit);
            }
        }
    }

private:
    void dab(const SurfaceHit& hit) {
        const bool paints = settings_.thicknessWay == ThicknessWay::Paint;
        const Vec3 atM = tidied(session().posed().transformOf(hit.part).inverse().point(hit.point));
        const double reachM = paints ? settings_.brushRadiusM : session().view.camera.metresPerPixel(hit.point) * 14;
        if (lastM_ && !erases_ && (!paints || glm::distance(*lastM_, atM) < reachM / 2)) {
            return;
        }
        lastM_ = atM;
        std::vector<Vec3> placesM{atM};
        const Vec3 imageM = tidied(mirrorOf(session().vehicle(), hit.part).point(atM));
        if (settings_.markMirroring == Mirroring::On && glm::distance(imageM, atM) > reachM / 2) {
            placesM.push_back(imageM);
        }
        session().document.draft([&](Vehicle& vehicle) {
            Plate plate = *findById(vehicle.plates, plate_);
            for (const Vec3& placeM : placesM) {
                // A new dab replaces those that it covers, and a new point one that is in the same place.
                std::erase_if(plate.thicknessPoints, [&](const ThicknessPoint& old) {
                    const double offM = glm::distance(old.atM, placeM);
                    return erases_ ? offM < reachM : paints == (old.radiusM > 0) && offM + old.radiusM <= reachM * 1.2;
                });
                if (!erases_) {
                    plate.thicknessPoints.push_back({placeM, settings_.thicknessMm, paints ? reachM : 0});
                }
            }
            return putPlate(vehicle, plate).map([](PlateId) {});
        });
    }

    ToolSettings settings_;
    PlateId plate_;
    bool erases_;
    Vec2 lastPx_;
    std::optional<Vec3> lastM_;
};

} // namespace

std::unique_ptr<Gesture> pressThickness(VehicleToolContext& context, const Pointer& pointer) {
    const PlateId plate = context.session.hitAt(pointer.pixel).value_or(SurfaceHit{}).plate;
    if (!plate) {
        return nullptr;
    }
    auto stroke = std::make_unique<ThicknessStroke>(context.session, context.settings, pointer, plate);
    stroke->update(pointer);
    return stroke;
}

} // namespace glacis
