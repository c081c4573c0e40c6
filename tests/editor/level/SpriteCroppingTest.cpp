#include "editor/level/objects/SpriteCropping.h"
#include "sim/core/Random.h"
#include "sim/core/Raster.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class SpriteCroppingTest : public QObject {
    Q_OBJECT

    /// A cone on a stem.
    static bool isInTree(const Vec2& share) {
        return share.y > 0.04 && share.y < 0.96 && std::abs(share.x - 0.5) < (share.y < 0.8 ? share.y * 0.4 : 0.04);
    }

    struct Drawn {
        Raster<float> shades;
        double areaPx = 0;
    };

    /// With a depth buffer, as a renderer would.
    static Drawn draw(std::span<const Sprite> sprites, const Camera& camera) {
        const GridRect screen{{}, roundedDown(camera.viewportPx - 1.0)};
        Drawn drawn{Raster<float>(screen, 0)};
        Raster<double> depths(screen, infinity);
        for (const Sprite& sprite : sprites) {
            const double wholePx = sprite.sizeM / camera.metresPerPixel(sprite.centreM);
            const Vec2 corner = camera.project(sprite.centreM).value() - wholePx * sprite.crop.z / 2;
            const double depth = glm::dot(Vec3(sprite.centreM), camera.forward());
            GridRect{roundedDown(corner + 0.5), roundedDown(corner + wholePx * sprite.crop.z - 0.5)}
                .within(screen)
                .forEach([&](GridPoint p) {
                    ++drawn.areaPx;
                    if (isInTree(Vec2(sprite.crop) + (p.vec() + 0.5 - corner) / wholePx) && depth < depths[p]) {
                        depths[p] = depth;
                        drawn.shades[p] = sprite.shade;
                    }
                });
        }
        return drawn;
    }

private Q_SLOTS:
    void aWoodLooksTheSameForFarFewerPixels() {
        Image picture{Sprite::sidePx, Sprite::sidePx};
        GridRect::ofSize(picture.width, picture.height).forEach([&](GridPoint p) {
            picture.pixels.emplace_back(isInTree((p.vec() + 0.5) / double{Sprite::sidePx}) ? 255 : 0);
        });
        Random random(3);
        std::vector<Sprite> wood;
        for (int tree = 1; tree <= 3000; ++tree) {
            wood.push_back({{random.between(-90, 90), 7, random.between(-90, 90)},
                            static_cast<float>(random.between(10, 18)),
                            0,
                            static_cast<float>(tree)});
        }
        for (const bool orthographic : {false, true}) {
            const Camera camera{.distanceM = 180, .orthographic = orthographic, .viewportPx = {500, 301}};
            const Drawn whole = draw(wood, camera);
            const Drawn cropped = draw(croppedToWhatShows(wood, std::array{Silhouette::of(picture)}, camera), camera);
            std::size_t differing = 0;
            whole.shades.rect.forEach([&](GridPoint p) { differing += whole.shades[p] != cropped.shades[p] ? 1 : 0; });
            QVERIFY2(differing < whole.shades.rect.area() / 500, std::to_string(differing).c_str());
            QVERIFY(cropped.areaPx < whole.areaPx / 2);
        }
    }
};

GLACIS_TEST(SpriteCroppingTest);

} // namespace glacis::test

#include "SpriteCroppingTest.moc"
