#include "tests/support/Worlds.h"

#include "sim/format/Catalogue.h"

namespace glacis::test {

const SharedVehicleType& typeOf(Sample sample) {
    static const std::array types{makeVehicleType(makePanzerIv()).value(), makeVehicleType(makeT34()).value(),
                                  makeVehicleType(makeModernTank()).value()};
    return types[static_cast<std::size_t>(sample)];
}

SharedVehicleType panzerWith(const std::function<void(Vehicle&)>& change) {
    Vehicle vehicle = typeOf(Sample::PanzerIv)->vehicle;
    change(vehicle);
    return makeVehicleType(vehicle, typeOf(Sample::PanzerIv)->index).value();
}

Level fieldOf(double sideM, const Lie& heightM) {
    const double cellM = sideM / 64;
    Level level = levelOf({4, 4}, [&](const Vec2& sample) { return heightM ? heightM(sample * cellM) : 0; });
    level.terrain.cellM = cellM;
    return level;
}

std::unique_ptr<World> worldOf(const Level& level, const Cast& units, const std::string& focus) {
    return startBattle({level, Catalogue<Rules>::load({"arcade"}).value(), units, std::nullopt, focus}).value();
}

void runFor(World& world, double seconds) {
    for (long step = std::lround(seconds * stepsPerS); step > 0; --step) {
        world.step();
    }
}

} // namespace glacis::test
