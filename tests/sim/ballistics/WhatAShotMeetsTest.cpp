#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class WhatAShotMeetsTest : public QObject {
    Q_OBJECT

    static constexpr PlateKind spaced = PlateKind::Spaced;
    static inline const ShotParameters ap = roundOf(ShellType::Ap, 75, 200);

    /// "outcome: layer result, layer result", and "leak" if it is one.
    static QString story(const ShotResult& shot) {
        std::vector<std::string> layers;
        layers.reserve(shot.layers.size());
        for (const Layer& layer : shot.layers) {
            layers.push_back(fmt::format("{} {}", layer.name, nameOf(layer.result)));
        }
        return QString::fromStdString(
            fmt::format("{}{}: {}", nameOf(shot.outcome), shot.leak ? " leak" : "", fmt::join(layers, ", ")));
    }

private Q_SLOTS:
    void unmarkedTrianglesAreDecoration() {
        QCOMPARE(story(shoot(Mockup().add("Tools", sheet({0, 0, 1})), ap)), "miss: ");
        QCOMPARE(story(shoot(Mockup().add("Tools", sheet({0, 0, 1})).add("A", sheet({}), 300), ap)),
                 "stopped: A stopped");
        QCOMPARE(story(shoot(Mockup().add("Behind the gun", sheet({0, 0, 21}), 300), ap)), "miss: ");
    }

    void partsMoveWithThePose() {
        Vehicle vehicle = Mockup()
                              .add("Hull", sheet({0, -5, 0}), 1)
                              .add("Face", sheet({0, 0, 2}, 0, 0.5), 80)
                              .add("Shield", sheet({0, 0, 5}, 0, 0.1), 30)
                              .vehicle();
        const PartId turret = addPart(vehicle, "Turret", Role::Turret, {2, 3}).value();
        const PartId gun = addPart(vehicle, "Gun", Role::Gun, {4, 5}).value();
        VERIFY_OK(setPivot(vehicle, turret, {0, 0, 0}));
        VERIFY_OK(setPivot(vehicle, gun, {0, 0, 2}));

        // The vehicle's right is -X. Raised by 30°, the shield is 3 sin 30° up, and 2 + 3 cos 30° out.
        const Target turned = targetOf(vehicle, {90, 30});
        const Layer face = resolveShot(turned, ap, {{-20, 0, 0}, axisX}).layers.at(0);
        QCOMPARE(face.name, "Face");
        VERIFY_NEAR(face.point, Vec3(-2, 0, 0), 1e-6);
        const Layer shield = resolveShot(turned, ap, {{-20, 1.5, 0}, axisX}).layers.at(0);
        VERIFY_NEAR(shield.point, Vec3(-4.598076, 1.5, 0), 1e-5);
        VERIFY_NEAR(shield.angleDeg, 30, 1e-5);
        QCOMPARE(resolveShot(turned, ap, headOn).outcome, Outcome::Miss);

        VERIFY_OK(setRole(vehicle, gun, Role::Ignored));
        QCOMPARE(story(resolveShot(targetOf(vehicle), ap, headOn)), "penetration: Face penetrated");
    }

    void crossingsAtOnePlaceCountOnce() {
        const auto pair = [&](double gapM) {
            return Mockup().add("Thin", sheet({0, 0, gapM}), 10, spaced).add("Thick", sheet({}), 30, spaced);
        };
        QCOMPARE(story(shoot(pair(0), ap)), "passed: Thick penetrated");
        QCOMPARE(story(shoot(pair(0.00009), ap)), "passed: Thick penetrated");
        QCOMPARE(story(shoot(pair(0.00011), ap)), "passed: Thin penetrated, Thick penetrated");
        // 60 / cos 60° is more than 100.
        QCOMPARE(story(shoot(Mockup().add("Flat", sheet({}), 100).add("Sloped", sheet({}, 60), 60), ap)),
                 "penetration: Sloped penetrated");
    }

    void frontsComeBeforeBacks() {
        QCOMPARE(
            story(shoot(Mockup().add("Back", flipped(sheet({0, 0, 0.00005})), 300).add("Front", sheet({}), 20), ap)),
            "penetration: Front penetrated");
    }

    void aSpacedPlateOnAMainOneIsNoHole() {
        QCOMPARE(
            story(shoot(Mockup().add("Hull", cuboid({0, 0, -1}, Vec3(2)), 20).add("Patch", sheet({}), 30, spaced), ap)),
            "penetration: Patch penetrated");
    }

    void theWayOutOfASpacedPlateIsFree() {
        const Mockup skirts = Mockup()
                                  .add("Skirt", cuboid({0, 0, 2}, {2, 2, 0.01}), 5, spaced)
                                  .add("Skirt", cuboid({0, 0, -2}, {2, 2, 0.01}), 5, spaced);
        QCOMPARE(story(shoot(skirts, ap)), "passed: Skirt penetrated, Skirt penetrated");
        QCOMPARE(
            story(shoot(Mockup().add("A", sheet({0, 0, 1}), 5, spaced).add("B", flipped(sheet({})), 5, spaced), ap)),
            "passed: A penetrated, B penetrated");
    }

    void aBoxCountsOnceAtItsPlainThickness() {
        const Mockup track = Mockup().add("Far", sheet({0, 50, 0}), 1).addBox("Track", BoxKind::Track, {}, Vec3(2), 20);
        const ShotResult grazing = shoot(track, ap, rayAlong({0, 1.5, 5}, {0, -0.1, -1}).value());
        QCOMPARE(story(grazing), "passed: Track penetrated");
        QCOMPARE(grazing.layers[0].kind, LayerKind::Track);
        QCOMPARE(grazing.layers[0].resistance.effectiveMm, 20.0);
        VERIFY_NEAR(grazing.layers[0].point, Vec3(0, 1, 0), 1e-9);
        QCOMPARE(story(shoot(track, roundOf(ShellType::Ap, 75, 19))), "stopped: Track stopped");
        QCOMPARE(story(shoot(track, ap, {{0, 0, 0.5}, -axisZ})), "miss: ");
    }

    void aBoxTurnsWithItsOwnRotationAndItsPart() {
        Vehicle vehicle =
            Mockup().add("Far", sheet({0, 50, 0})).addBox("Rack", BoxKind::Module, {0, 0, 3}, {4, 1, 1}, 5).vehicle();
        vehicle.boxes[0].rotationDeg = {0, 90, 0};
        VERIFY_NEAR(resolveShot(targetOf(vehicle), ap, headOn).layers.at(0).point.z, 5, 1e-9);
        vehicle.boxes[0].part = addPart(vehicle, "Turret", Role::Turret, {}).value();
        VERIFY_NEAR(resolveShot(targetOf(vehicle, {180, 0}), ap, headOn).layers.at(0).point.z, -1, 1e-9);
    }

    void onlyModulesCountInside() {
        const Mockup tank = Mockup()
                                .add("Hull", cuboid({}, Vec3(6)), 50)
                                .add("Bulkhead", sheet({0, 0, 2.5}), 500, spaced)
                                .addBox("Track", BoxKind::Track, {0, 0, 2}, Vec3(0.2), 500)
                                .addBox("Crew", BoxKind::Module, {0, 0, 1}, Vec3(1), 10)
                                .addBox("Engine", BoxKind::Module, {0, 0, -1}, Vec3(1), 100)
                                .addBox("Drum", BoxKind::Module, {0, 0, -4}, Vec3(1), 1);
        const ShotResult through = shoot(tank, ap);
        QCOMPARE(story(through), "penetration: Hull penetrated, Crew penetrated, Engine penetrated");
        QCOMPARE(through.layers[2].penetrationMm, 140.0);
        VERIFY_NEAR(through.farWall.value_or(Vec3()).z, -3, 1e-9);
        QCOMPARE(story(shoot(tank, roundOf(ShellType::Ap, 75, 55))), "penetration: Hull penetrated, Crew stopped");
        QCOMPARE(story(shoot(tank, ap, {{0, 0, -20}, axisZ})),
                 "penetration: Drum penetrated, Hull penetrated, Engine penetrated, Crew penetrated");
    }

    void aMainPlateMetFromBehindIsALeak() {
        QCOMPARE(story(shoot(Mockup().add("A", flipped(sheet({})), 20), ap)), "penetration leak: A penetrated");
        QCOMPARE(story(shoot(Mockup().add("A", flipped(sheet({})), 300), ap)), "stopped leak: A stopped");
        QCOMPARE(story(shoot(Mockup().add("A", flipped(sheet({}, 80)), 50), ap)), "ricochet leak: A ricochet");
        QCOMPARE(story(shoot(Mockup().add("S", sheet({0, 0, 1}), 300, spaced).add("A", flipped(sheet({})), 20), ap)),
                 "stopped: S stopped");
    }

    void aRicochetCanHitAgain() {
        // Off 75° it climbs at 30°, and is 3 tan 30° up at z = -3.
        const Mockup glacis = Mockup().add("Glacis", sheet({}, 75), 50);
        const Vec3 second(0, 1.7320508, -3);
        const ShotResult trapped = shoot(Mockup(glacis).add("Turret", sheet(second), 100), ap);
        QCOMPARE(story(trapped), "penetration: Glacis ricochet, Turret penetrated");
        VERIFY_NEAR(trapped.layers[1].point, second, 1e-5);
        VERIFY_NEAR(trapped.layers[1].angleDeg, 30, 1e-4);
        QCOMPARE(trapped.layers[1].penetrationMm, 150.0);
        VERIFY_NEAR(shoot(Mockup(glacis).add("Turret", sheet(second), 140), ap).chance,
                    (1.25 - 140 / std::cos(glm::radians(25.0)) / 150) / 0.5, 1e-4);

        QCOMPARE(story(shoot(Mockup(glacis).add("Turret", sheet(second), 300), ap)),
                 "stopped: Glacis ricochet, Turret stopped");
        QCOMPARE(story(shoot(Mockup(glacis).add("Screen", sheet(second), 5, spaced), ap)),
                 "ricochet: Glacis ricochet, Screen penetrated");
        QCOMPARE(story(shoot(Mockup(glacis).add("Turret", flipped(sheet(second)), 10), ap)),
                 "penetration: Glacis ricochet, Turret penetrated");
        // The second plate deflects it steeply upward, toward a third.
        QCOMPARE(story(shoot(
                     Mockup(glacis).add("Turret", sheet(second, 45), 50).add("Roof", cuboid({0, 6, 0}, {40, 1, 40}), 1),
                     ap)),
                 "ricochet: Glacis ricochet, Turret ricochet");
        QCOMPARE(story(shoot(Mockup(glacis).add("Twin", flipped(sheet({}, 75)), 50), ap)), "ricochet: Glacis ricochet");
    }

    void aRicochetIntoACornerMeetsTheOtherWall() {
        const Triangles deck{{{-1, 0, 0}, {0, 0, 2}, {1, 0, 0}}};
        const Triangles wall{{{-1, 0, 0}, {1, 0, 0}, {0, 2, 0}}};
        QCOMPARE(story(shoot(Mockup().add("Deck", deck, 50).add("Wall", wall, 160), ap,
                             rayAlong({0, 1, 10}, {0, -1, -10}).value())),
                 "stopped: Deck ricochet, Wall stopped");
    }

    void heatAndHeHaveTheirOwnRules() {
        const ShotParameters heat = roundOf(ShellType::Heat, 100, 300);
        const Mockup steep = Mockup().add("Roof", sheet({}, 86), 10);
        QCOMPARE(story(shoot(steep, heat)), "ricochet: Roof ricochet");
        QCOMPARE(shoot(steep, heat).layers[0].leftMm, 300.0);
        QCOMPARE(story(shoot(Mockup(steep).add("Screen", sheet({0, 0, 0.1}), 1, spaced), heat)),
                 "penetration: Screen penetrated, Roof penetrated");
        QCOMPARE(shoot(Mockup().add("Screen", sheet({0, 0, 3}), 1, spaced).add("A", sheet({}), 1), heat)
                     .layers.at(1)
                     .penetrationMm,
                 0.0);

        const Mockup side = Mockup()
                                .add("Skirt", sheet({0, 0, 2}), 5, spaced)
                                .addBox("Track", BoxKind::Track, {0, 0, 1}, Vec3(1), 10)
                                .add("A", sheet({}), 10);
        QCOMPARE(shoot(side, roundOf(ShellType::He, 122, 60)).layers.at(2).penetrationMm, 15.0);
        QCOMPARE(shoot(side, roundOf(ShellType::He, 122, 60)).layers.at(2).resistance.effectiveMm, 10.0);
        QCOMPARE(shoot(side, roundOf(ShellType::He, 122, 60, "simple")).layers.at(2).penetrationMm, 45.0);
    }

    void aMissingMaterialIsAFailure() {
        const Vehicle vehicle = Mockup().add("A", sheet({}), 10, PlateKind::Main, "mithril").vehicle();
        VERIFY_CONTAINS(failureOf(Target::make({vehicle, std::make_shared<TriangleIndex>(vehicle.model), Pose{}})),
                        "mithril");
    }
};

GLACIS_TEST(WhatAShotMeetsTest);

} // namespace glacis::test

#include "WhatAShotMeetsTest.moc"
