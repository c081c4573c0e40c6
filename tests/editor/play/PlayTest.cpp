#include "editor/level/objects/ObjectEdits.h"
#include "editor/level/objects/Scatter.h"
#include "editor/level/units/ClearSpot.h"
#include "editor/play/Pilot.h"
#include "editor/play/PlayScene.h"
#include "editor/play/RangeTrials.h"
#include "editor/play/SampleAssets.h"
#include "editor/play/Sounds.h"
#include "sim/battle/TrialRun.h"
#include "sim/format/TrialFile.h"
#include "sim/world/TrackPath.h"
#include "tests/support/Testing.h"
#include "tests/support/Worlds.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <numeric>

namespace glacis::test {

class PlayTest : public QObject {
    Q_OBJECT

    TrialAssets assets_ = assetsWithSamples();
    const Trial range_ = rangeTrial({"panzer-iv-h"}, {"t-34-85"});

    std::shared_ptr<World> loaded(const Trial& trial) {
        return loadWorldSetup(trial, assets_).and_then(startBattle).value();
    }
    PlaySession played() {
        return {{range_, "Play"}, PlaySession::Manner::Played, assets_.level(*range_.level).value(), loaded(range_)};
    }

private Q_SLOTS:
    void anyFrameRateGivesTheSameState() {
        const Trial battle = loadTrial(sourceFolder() / "resources/trials/valley.gtrial").value();
        std::set<std::uint64_t> hashes;
        for (const double frameS : {1.0 / 7, 1.0 / 60, 1.0 / 333}) {
            Playback playback(loaded(battle));
            while (playback.timeS() < battle.durationS) {
                playback.goTo(std::min(playback.timeS() + frameS, battle.durationS));
            }
            QVERIFY(playback.world().shots().count() > 0);
            hashes.insert(playback.world().stateHash());
        }
        QCOMPARE(hashes.size(), 1U);
        Trial other = battle;
        other.seed = battle.seed.value() + 1;
        Progress progress;
        QVERIFY(!hashes.contains(runTrial(other, assets_, progress)->world->stateHash()));
    }

    void anyNumberOfThreadsGivesTheSameState() {
        Level level = fieldOf(512, [](const Vec2& at) { return std::sin(at.x / 30) * 3; });
        VERIFY_OK(scatter(level, level.terrain, {}, {.kinds = {kindNamed(level, "pine")}, .count = 1500}, 1));
        Cast units;
        for (int unit = 0; unit < 400; ++unit) {
            units.push_back({{.atM = GridPoint{unit % 20, unit / 20}.vec() * 12.0 + 100.0,
                              .headingDeg = unit * 37.0,
                              .orders = {{0, 1, 0.1}}},
                             typeOf(Sample::PanzerIv)});
        }
        std::set<std::uint64_t> hashes;
        for (const int threads : {1, 4}) {
            const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism,
                                              static_cast<std::size_t>(threads));
            const std::unique_ptr<World> world = worldOf(level, units);
            tbb::task_arena(threads).execute([&] { runFor(*world, 2); });
            QVERIFY(!world->movedProps().empty());
            hashes.insert(world->stateHash());
        }
        QCOMPARE(hashes.size(), 1U);
    }

    void aRunStartsClearOfTreesAndWater() {
        Level level = fieldOf(256, [](const Vec2& at) { return (at.x - 140) / 10; });
        level.waterM = 0;
        VERIFY_OK(scatter(level, level.terrain, {}, {.kinds = {kindNamed(level, "pine")}, .count = 500}, 1));
        const LevelObject tree = objectsIn(level.terrain).at(250);
        for (const Vec2& wantedM : {tree.atM(level.terrain), Vec2(120, 128)}) {
            const Vec2 atM = clearSpotNear(level, level.terrain, wantedM);
            QVERIFY(atM.x > 143);
            QVERIFY(glm::distance(atM, wantedM) < 60);
            QVERIFY(objectsNear(level.terrain, atM, 4).empty());
        }
        QCOMPARE(clearSpotNear(fieldOf(256), fieldOf(256).terrain, {30, 40}), Vec2(30, 40));
    }

    void noTreeHidesTheTankFromTheChaseCamera() {
        const auto treesDrawnWithOneAt = [](const Vec2& atM) {
            Level level = fieldOf(256);
            addObjects(level.terrain, {objectAt(level.terrain, {.kind = kindNamed(level, "oak")}, atM).value()});
            const TrialUnit player{.name = "Player", .atM = {128, 128}};
            PlaySession session({levelTrial({"field"}, "Run", player), "Play"}, PlaySession::Manner::Played, level,
                                worldOf(level, {{player, typeOf(Sample::PanzerIv)}}));
            VehicleLooks looks;
            addLooks(looks, session.world());
            LevelDrawing drawing;
            const Scene scene = playScene(session, looks, drawing, Quality::Low);
            return std::ranges::count(scene.world->batches, true, &InstanceBatch::isFoliage);
        };
        // It faces north, so the camera is to the south.
        QCOMPARE(treesDrawnWithOneAt({128, 137}), 0);
        QCOMPARE(treesDrawnWithOneAt({128, 123}), 1);
    }

    void aRunThatIsSavedPlaysAgainAlike() {
        PlaySession session = played();
        Pilot pilot(session);
        pilot.toggleLock(session.levelSession.view.camera.project(session.world().tanks()[1].centreM()).value() +
                         Vec2(0, -9));
        for (int frame = 0; frame < 200; ++frame) {
            pilot.steerGun(Vec2(400, 100), 0);
            pilot.drive(frame < 90 ? 1 : 0, frame < 20 ? 0.5 : 0);
            QVERIFY(frame != 150 || pilot.fire());
            QVERIFY(frame != 160 || failureOf(pilot.fire()) == "Reloading");
            session.advance(0.037);
        }
        QCOMPARE(session.world().nameOfHit(session.world().shots().at(0)), "Target");
        const Scratch scratch;
        must(saveTrial(trialOfRun(session.started(), session.world()), scratch / "run.gtrial"));
        Progress progress;
        const TrialResult again = runTrial(loadTrial(scratch / "run.gtrial").value(), assets_, progress).value();
        QCOMPARE(again.world->stateHash(), session.world().stateHash());
        QCOMPARE(describeVerdicts(again.verdicts), "1 of 1 expectation held");
    }

    void scrubbingShowsThePastAndChangesNothing() {
        PlaySession session = played();
        Pilot(session).drive(1, 0);
        session.showTime(3);
        const Vec3 thenM = session.heroState().hull.translation;
        session.showTime(8);
        const std::uint64_t hash = session.world().stateHash();
        QVERIFY(glm::distance(session.heroState().hull.translation, thenM) > 10);
        session.showTime(3);
        VERIFY_NEAR(session.heroState().hull.translation, thenM, 0.01);
        QVERIFY(!session.takesOrders());
        QVERIFY(session.world().stateHash() == hash);
    }

    void aFigureTakesEffectAtOnceAndIsUndone() {
        PlaySession session = played();
        Pilot(session).drive(1, 0);
        must(session.document.edit("Slow", [](Trial& trial) {
            return Result<>().map([&] { setStartingSpec(trial, {&Specs::topSpeedKmh}, 7.2); });
        }));
        QVERIFY(session.followDocument());
        session.showTime(5);
        VERIFY_NEAR(glm::length(session.heroState().velocityMps), 2, 0.06);
        session.document.undo();
        QVERIFY(session.followDocument());
        session.showTime(9);
        QVERIFY(glm::length(session.heroState().velocityMps) > 4);
    }

    void theLowerRunFollowsAWheel() {
        const VehicleType& type = *typeOf(Sample::T34);
        const auto wheel = static_cast<std::size_t>(
            std::ranges::min_element(
                type.vehicle.suspension, {},
                [](const SuspensionPoint& point) { return point.isLeft() ? std::abs(point.positionM.z) : infinity; }) -
            type.vehicle.suspension.begin());
        const Vec3 footM = type.vehicle.suspension[wheel].positionM * Vec3(1, 0, 1);
        const auto nearestLinkM = [&](float riseM, double runM) {
            std::vector<float> risesM(type.vehicle.suspension.size());
            risesM[wheel] = riseM;
            const auto distanceM = [&](const Mat4& link) { return glm::distance(Vec3(link[3]), footM); };
            return Vec3(std::ranges::min(TrackPath::of(type, true)->pieces(risesM, runM), {}, distanceM)[3]);
        };
        VERIFY_NEAR(nearestLinkM(0, 0).y, 0, 0.06);
        VERIFY_NEAR(nearestLinkM(0.2F, 0).y, 0.2, 0.08);
        // Going ahead, the links on the ground go back under the hull.
        VERIFY_NEAR(std::remainder(nearestLinkM(0, 0.005).z - nearestLinkM(0, 0).z, 0.17), -0.005, 0.002);
    }

    void aFarShotIsHeardLateAndFaint() {
        const auto heard = [](double distanceM) {
            SoundMixer mixer;
            mixer.start({WorldEvent::Kind::Firing}, distanceM);
            const std::vector<float> samples = mixer.mix(std::size_t{SoundMixer::samplesPerS} * 3);
            const auto onset = std::ranges::find_if(samples, [](float sample) { return sample != 0; });
            return Vec2(static_cast<double>(onset - samples.begin()) / SoundMixer::samplesPerS,
                        std::ranges::max(samples));
        };
        VERIFY_NEAR(heard(340).x, 1, 0.02);
        QVERIFY(Range({0.2, 1}).contains(heard(5).y));
        QVERIFY(heard(340).y < heard(5).y / 2);
    }

    void theAimStopsAtABuilding() {
        Level level = levelOf({8, 8});
        level.buildings.push_back({.id = level.newId<Building>(), .pointsM = {{40, 40}, {60, 40}, {60, 50}, {40, 50}}});
        const PlaySession session({{}, "Play"}, PlaySession::Manner::Played, level,
                                  worldOf(level, {{{.atM = {50, 100}}, typeOf(Sample::T34)}}));
        VERIFY_NEAR(session.pointAlong({{50, 3, 90}, -axisZ}), Vec3(50, 3, 50), 0.2);
    }
};

GLACIS_TEST(PlayTest);

} // namespace glacis::test

#include "PlayTest.moc"
