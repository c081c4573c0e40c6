#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/terrain/GroundTiles.h"
#include "editor/level/terrain/Sculpt.h"
#include "sim/core/Random.h"
#include "tests/support/Levels.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class GroundTilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsKeptLooksLikeWhatIsMadeAfresh() {
        Level level = levelOf({24, 24}, [](const Vec2& at) { return std::sin(at.x / 20) * 4; });
        const GroundStyle style = GroundStyle::of(level);
        GroundTiles kept;
        Random random(5);
        for (int edit = 0; edit < 40; ++edit) {
            const Vec2 atM(random.between(0, 384), random.between(0, 384));
            if (edit % 3 == 0) {
                addObjects(level.terrain, {objectAt(level.terrain, {.kind = kindNamed(level, "oak")}, atM).value()});
            } else {
                sculpt(level.terrain, {Sculpting::Raise, {random.between(2, 30)}, atHeight(atM, 0)});
            }
            const Frustum frustum(
                {.target = {190, 0, 190}, .elevationDeg = 40, .distanceM = edit % 4 == 0 ? 150.0 : 700}, nullptr);
            const std::size_t most = edit % 5 == 0 ? 4 : 60;
            QVERIFY(std::ranges::equal(
                kept.cover(level.terrain, style, frustum, most).tiles,
                GroundTiles().cover(level.terrain, style, frustum, most).tiles, [](const auto& a, const auto& b) {
                    return a->picture.pixels == b->picture.pixels &&
                           std::ranges::equal(a->vertices, b->vertices, {}, &GroundTile::Vertex::positionM,
                                              &GroundTile::Vertex::positionM);
                }));
        }
    }
};

GLACIS_TEST(GroundTilesTest);

} // namespace glacis::test

#include "GroundTilesTest.moc"
