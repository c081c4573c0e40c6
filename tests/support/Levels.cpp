#include "tests/support/Levels.h"

#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/samples/Scenery.h"
#include "editor/level/terrain/ChunkEdits.h"
#include "tests/support/Fixtures.h"

namespace glacis::test {

Level levelOf(GridPoint chunks, const Lie& heightM) {
    Level level = newLevel(chunks, 16, 1).value();
    level.name = "Test";
    addBuiltInKinds(level);
    if (heightM) {
        HeightRaster heights(level.terrain.extent());
        heights.rect.forEach([&](GridPoint p) { heights[p] = static_cast<float>(heightM(p.vec())); });
        writeHeights(level.terrain, heights);
    }
    return level;
}

KindId kindNamed(const Level& level, const std::string& name) {
    return findByName(level.kinds, name)->id;
}

void placeBridge(Level& level, const Vec3& topM, const Vec3& sizeM) {
    const Vec3 footM = groundPointAt(level.terrain, onMap(topM));
    const Vehicle deck = Mockup().add("Deck", cuboid(topM - footM - axisY * (sizeM.y / 2), sizeM)).vehicle();
    const KindId bridge = addKind(
        level, {.name = "Bridge",
                .objectClass = ObjectClass::Prop,
                .anchoring = Anchoring::Fixed,
                .collision = CollisionShape::Mesh,
                .shape = std::make_shared<DetailedModel>(DetailedModel{*deck.model, {}, deck.mesh().bounds()})});
    placeObject(level, {.kind = bridge}, footM).value();
}

std::vector<LevelObject> objectsIn(const Terrain& terrain) {
    std::vector<LevelObject> objects;
    forEachObject(terrain, [&](const LevelObject& object) { objects.push_back(object); });
    return objects;
}

double widestCrackM(const Terrain& terrain) {
    std::map<GridPoint, float> seen;
    double widestM = 0;
    for (const GridPoint place : terrain.chunks.places()) {
        const HeightRaster& heights = *terrain.chunks.at(place)->heightsM;
        heights.rect.forEach([&](GridPoint p) {
            const float first = seen.try_emplace(place * terrain.tiles + p, heights[p]).first->second;
            widestM = std::max<double>(widestM, std::abs(first - heights[p]));
        });
    }
    return widestM;
}

} // namespace glacis::test
