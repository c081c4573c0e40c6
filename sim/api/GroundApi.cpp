#include "sim/api/Calls.h"
#include "sim/api/Handles.h"
#include "sim/model/level/Sight.h"

using namespace glacis;
using namespace glacis::api;

bool glacisLevelHeight(GlacisLevel level, double xM, double zM, double* heightM) {
    return guarded([=]() -> Result<> {
        GLACIS_CHECK(checkNotNull({heightM}));
        GLACIS_TRY(const auto held, heldBy<HeldLevel>(level));
        const std::optional<double> found = isInSpace({xM, 0, zM}) ? heightAt(held->ground, {xM, zM}) : std::nullopt;
        *heightM = found.value_or(0);
        return found ? Result<>() : fail("That point is off the terrain");
    });
}

bool glacisLevelHeights(GlacisLevel level, float* heightsM, std::size_t capacity) {
    return guarded([=]() -> Result<> {
        GLACIS_CHECK(checkNotNull({heightsM}));
        GLACIS_TRY(const auto held, heldBy<HeldLevel>(level));
        const HeightRaster heights = readHeights(held->ground, held->ground.extent());
        if (capacity < heights.values.size()) {
            return fail("The level has {} heights, and there is room for {}", heights.values.size(), capacity);
        }
        std::ranges::copy(heights.values, heightsM);
        return {};
    });
}

bool glacisLevelLook(GlacisLevel level, GlacisVec3 fromM, GlacisVec3 toM, GlacisSight* sight) {
    return guarded([=]() -> Result<> {
        constexpr std::array blockers{GlacisStruckNothing, GlacisStruckTerrain, GlacisStruckProp, GlacisStruckBuilding};
        GLACIS_CHECK(checkNotNull({sight}));
        GLACIS_TRY(const auto held, heldBy<HeldLevel>(level));
        if (!isInSpace(inward(fromM)) || !isInSpace(inward(toM))) {
            return fail("A point is out of range");
        }
        const SightLine line = lookAlong(held->level, held->ground, inward(fromM), inward(toM));
        *sight = {line.clearM, blockers[static_cast<std::size_t>(line.blocker)], static_cast<std::int32_t>(line.trees)};
        return {};
    });
}
