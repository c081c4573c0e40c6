#pragma once

#include "editor/core/PointerInput.h"
#include "editor/play/PlaySession.h"
#include "editor/play/Sticks.h"

namespace glacis {

/// Turns keys and the pointer into orders for the hero. Where it takes none, the pointer moves a free camera.
class Pilot final : public PointerInput {
public:
    explicit Pilot(PlaySession& session) : PointerInput(session.levelSession.view.camera), session_(session) {}

    /// Whether the pointer aims, and does not move a free camera.
    bool isAtControls() const { return session_.takesOrders() && session_.view.camera != PlayCamera::Free; }

    /// Throttle and steering each run from -1 to 1.
    void drive(double throttle, double steer);
    /// Call for each frame. It aims at the pointer, which turns the view from near its edge.
    void steerGun(const std::optional<Vec2>& pixel, double realS);
    void look(const Vec2& dragPx);
    void zoom(double notches);
    void toggleSight(const std::optional<Vec2>& pixel);
    Result<> fire();
    /// Call for each frame while the trigger is held. It keeps an automatic weapon firing.
    void holdTrigger();
    Result<> nextWeapon();
    Result<> chooseShell(std::size_t number);
    Result<> nextShell();
    /// Call for each frame. It does all that a gamepad or the touch controls ask but drive, and aim at the middle of
    /// the view.
    Result<> follow(const Sticks& sticks, double realS);
    /// Locks the unit at the pixel. Asked again there, it takes the next one behind, and after the last lets go.
    void toggleLock(const Vec2& pixel);

    void refreshFeedback() override {}
    void letGo() override { session_.view.shot.reset(); }

private:
    /// Gives an order for the weapon in hand.
    Result<> order(Order given);
    const Gunner& gunner() const { return session_.hero().gunners[session_.view.weapon]; }
    const WeaponState& weaponNow() const { return session_.hero().state.weapons[session_.view.weapon]; }

    std::optional<Vec3> surfaceAt(const Vec2& pixel) const override { return session_.pointUnder(pixel); }
    std::unique_ptr<Gesture> pressTool(const Pointer& /*pointer*/) override { return nullptr; }
    void clickTool(const Pointer& /*pointer*/) override {}
    double flySpeedMps() const override { return 25; }

    PlaySession& session_;
    Vec2 lastDrive_{0};
    std::set<PadAction> held_;
};

} // namespace glacis
