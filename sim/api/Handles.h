#pragma once

#include "glacis/glacis.h"
#include "sim/world/Animation.h"
#include "sim/world/World.h"

#include <variant>

namespace glacis::api {

// What each kind of handle holds. An `info` points into its holder, which therefore never moves.

struct HeldShell {
    using Handle = GlacisShell;
    static constexpr std::string_view noun = "shell";

    Reference<Shell> reference; ///< Has the shell embedded.
};

struct HeldRules {
    using Handle = GlacisRules;
    static constexpr std::string_view noun = "rule set";

    Rules rules;
};

struct HeldVehicle {
    using Handle = GlacisVehicle;
    static constexpr std::string_view noun = "vehicle";

    SharedVehicleType type;
    Animation animation;
    std::vector<GlacisPartInfo> parts;
    std::vector<GlacisWeaponInfo> weapons;
    std::vector<GlacisBoxInfo> boxes;
    GlacisVehicleInfo info{};
};

struct HeldLevel {
    using Handle = GlacisLevel;
    static constexpr std::string_view noun = "level";

    Level level;
    Terrain ground;
    std::deque<std::string> vehiclePaths;
    std::deque<std::vector<GlacisVec3>> routes;
    std::vector<GlacisLevelUnit> units;
    GlacisLevelInfo info{};
};

struct HeldShot {
    using Handle = GlacisShot;
    static constexpr std::string_view noun = "shot";

    ShotResult result;
    std::string verdict;
    std::vector<GlacisLayer> layers;
    std::vector<GlacisFragment> fragments;
    std::vector<const char*> damaged;
    GlacisShotInfo info{};
};

struct HeldWorld {
    using Handle = GlacisWorld;
    static constexpr std::string_view noun = "world";

    std::unique_ptr<World> world;
    std::vector<std::shared_ptr<HeldVehicle>> vehicles; ///< One for each unit.
};

using AnyHeld =
    std::variant<std::monostate, std::shared_ptr<HeldShell>, std::shared_ptr<HeldRules>, std::shared_ptr<HeldVehicle>,
                 std::shared_ptr<HeldLevel>, std::shared_ptr<HeldShot>, std::shared_ptr<HeldWorld>>;

/// Returns a new id. None is ever used again.
std::uint64_t keep(AnyHeld held);
AnyHeld lookUp(std::uint64_t id);

template <typename Held>
typename Held::Handle handleFor(std::shared_ptr<Held> held) {
    return {keep(std::move(held))};
}

template <typename Held>
Result<std::shared_ptr<Held>> heldBy(typename Held::Handle handle) {
    const AnyHeld found = lookUp(handle.id);
    const auto* held = std::get_if<std::shared_ptr<Held>>(&found);
    return held != nullptr ? Result<std::shared_ptr<Held>>(*held)
                           : fail("That is not the handle of a {}, or it has been destroyed", Held::noun);
}

GlacisShell handleFor(const Shell& shell);
GlacisShot handleFor(ShotResult result);

} // namespace glacis::api
