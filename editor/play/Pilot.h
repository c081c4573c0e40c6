#pragma once

#include "editor/play/RangeBench.h"
#include "editor/tools/PointerInput.h"

namespace glacis {

/// Turns keys and the pointer into orders for the first unit. Where it takes none, the pointer moves a free camera.
class Pilot final : public PointerInput {
public:
    explicit Pilot(RangeBench& bench) : PointerInput(bench.stage.view.camera), bench_(bench) {}

    /// Whether the pointer aims, and does not move a free camera.
    bool isAtControls() const { return bench_.takesOrders() && bench_.view.camera != PlayCamera::Free; }

    /// Each from -1 to 1.
    void drive(double throttle, double steer);
    /// Call for each frame. It aims at the pointer, which turns the view from near its edge.
    void steerGun(const std::optional<Vec2>& pixel, double realS);
    void look(const Vec2& dragPx);
    void zoom(double notches);
    void toggleSight(const std::optional<Vec2>& pixel);
    Result<> fire();
    Result<> chooseShell(std::size_t number);
    /// Locks the unit at the pixel. Asked again there, it takes the next one behind, and after the last lets go.
    void toggleLock(const Vec2& pixel);

    void refreshFeedback() override {}
    void letGo() override { bench_.view.shot.reset(); }

private:
    std::optional<Vec3> surfaceAt(const Vec2& pixel) const override { return bench_.pointUnder(pixel); }
    std::unique_ptr<Gesture> pressTool(const Pointer& /*pointer*/) override { return nullptr; }
    void clickTool(const Pointer& /*pointer*/) override {}
    double flySpeedMps() const override { return 25; }

    RangeBench& bench_;
};

} // namespace glacis
