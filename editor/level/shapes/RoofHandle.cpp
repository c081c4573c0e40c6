#include "editor/level/LevelTool.h"

namespace glacis {

namespace {

Id<Building> selectedBuilding(const LevelSelection& selection) {
    return {selection.onlyShape().value};
}

class RoofDrag : public LevelGesture {
public:
    RoofDrag(LevelToolContext& context, const Pointer& start)
        : LevelGesture(context, "Change height"), startPx_(start.pixel),
          heightM_(findById(session().level().buildings, selectedBuilding(selectionBefore()))->heightM) {
        const Camera& camera = session().view.camera;
        metresPerPx_ = camera.metresPerPixel(roofHandleOf(session()).value()) / std::max(camera.up().y, 0.3);
    }

    void update(const Pointer& pointer) override {
        const double heightM =
            std::clamp(std::round((heightM_ + (startPx_.y - pointer.pixel.y) * metresPerPx_) * 10) / 10,
                       Building::heightRangeM.min, Building::heightRangeM.max);
        context().feedback.drag.label = formatNumber(heightM) + " m";
        redraft([&](Level& level) {
            findById(level.buildings, selectedBuilding(selectionBefore()))->heightM = heightM;
            return selectionBefore();
        });
    }

private:
    Vec2 startPx_;
    double heightM_;
    double metresPerPx_ = 0;
};

} // namespace

std::optional<Vec3> roofHandleOf(const LevelSession& session) {
    const Building* building = findById(session.level().buildings, selectedBuilding(session.view.selection));
    if (building == nullptr || building->pointsM.size() < 3) {
        return std::nullopt;
    }
    const Vec3 topM = session.onGround(centreOf(building->pointsM)) + axisY * building->heightM;
    return topM + axisY * (session.view.camera.metresPerPixel(topM) * 22);
}

std::unique_ptr<Gesture> pullBuildingUp(LevelToolContext& context, const Pointer& pointer) {
    return context.mayEdit(LevelLayer::Buildings) ? std::make_unique<RoofDrag>(context, pointer) : nullptr;
}

} // namespace glacis
