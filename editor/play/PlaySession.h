#pragma once

#include "editor/level/LevelSession.h"
#include "editor/play/Playback.h"
#include "editor/vehicle/shots/Replay.h"
#include "sim/net/Peer.h"

namespace glacis {

enum class PlayCamera : std::uint8_t { Chase, Sight, Free };
constexpr std::array<std::string_view, 3> spellings(PlayCamera) {
    return {"chase", "sight", "free"};
}

struct PlayView {
    PlayCamera camera = PlayCamera::Chase;
    double headingDeg = 0; ///< Of the chase camera and the sight.
    double pitchDeg = 0;   ///< Up from where each looks by itself.
    double chaseM = 20;
    double zoom = 4;
    std::size_t weapon = 0;   ///< The one that the player aims and fires.
    std::optional<Vec3> aimM; ///< Where the player last pointed. In a match with others, the gun learns of it later.
    bool showsPanels = true;
    bool showsForces = false;
    bool showsPaths = true;
    bool showsShellView = false;
    std::optional<std::size_t> shot; ///< The one that was chosen. Otherwise the card follows the first unit's last.
};

/// A trial, one run of it, and the view of that.
class PlaySession : public SessionOf<Trial, PlayView> {
public:
    /// The hero, which is the first unit unless it is played with others, is driven by hand, or follows its orders like
    /// the rest.
    enum class Manner : std::uint8_t { Played, Replayed };

    PlaySession(DocumentOf<Trial> opened, Manner chosen, const Level& level, std::shared_ptr<World> world,
                std::shared_ptr<Peer> joined = nullptr);

    Manner manner;
    const std::shared_ptr<Peer>
        peer; ///< Null unless it is played with others. The match then goes on while it is paused.
    const UnitNumber heroUnit;
    Playback playback;
    LevelSession levelSession; ///< The level, without what the run draws itself. Its camera is the one in use.
    std::map<const PropBody*, std::shared_ptr<const DetailedModel>>
        fallenModels;                     ///< For the structures that have moved.
    std::shared_ptr<const Image> minimap; ///< Null unless it is a match.

    const World& world() const { return playback.world(); }
    const Tank& hero() const { return world().tanks()[heroUnit]; }
    const UnitState& heroState() const { return playback.frame().units[heroUnit].state; }
    const WeaponState& heroWeapon() const { return heroState().weapons[view.weapon]; }
    /// The first hit of a shot that met a unit. The last one that was asked for is kept.
    const SolvedShot& solvedHit(std::size_t shot) const;
    const XRay& xRayOf(std::size_t shot) const;
    /// The trial as it was when this run began.
    const Trial& started() const { return started_; }
    bool isMatch() const { return matchOf(world()).isOn(); }
    /// Whether the player knows where a unit is. In a match, an enemy must be in sight of one of the player's team.
    bool isKnown(UnitNumber unit) const;
    bool takesOrders() const { return manner == Manner::Played && playback.isLive() && !playback.isPaused; }

    /// With a new world for the document as it is now, on the same level.
    void restart(std::shared_ptr<World> world);
    /// Hands the document's figures to the run. Returns whether that is enough, or whether it must start again.
    bool followDocument();

    /// Gives the player's unit an order.
    Result<> give(Order order);
    /// Whether an order that passes one of the tests has been given, and not yet obeyed.
    bool awaits(const std::function<bool(const Order&)>& test,
                const std::function<bool(const NetOrder&)>& netTest) const;
    /// Steps the world of a match with others, as far as its turns and the clock allow. Call it often.
    void keepUp(double realS);

    /// A replay pauses at its end, and so does a match.
    void advance(double realS);
    /// From a shot that was being looked at, it goes back to the present.
    void resume();
    void showTime(double timeS);
    /// Pauses at its end, and looks across it.
    void showShot(std::size_t shot);
    std::optional<std::size_t> shownShot() const;
    /// Puts the chase camera or the sight where the first unit is now.
    void placeCamera();

    /// The first unit, prop or ground at a pixel, or else a point far along that ray.
    Vec3 pointUnder(const Vec2& pixel) const;
    Vec3 pointAlong(const Ray& ray) const;

private:
    double owedS_ = 0; ///< How far the clock is ahead of the world of a match with others.
    Trial started_;
    Trial followed_;
    mutable Memo<std::size_t, SolvedShot> solvedHit_;
    mutable Memo<std::size_t, XRay> xRay_;
    std::size_t liftedProps_ = 0; ///< How many of those that have moved are gone from `levelSession`.
};

} // namespace glacis
