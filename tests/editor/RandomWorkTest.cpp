#include "editor/level/LevelCommands.h"
#include "editor/level/LevelInput.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "tests/editor/vehicle/Hand.h"
#include "tests/support/Levels.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

namespace glacis::test {

/// Thousands of gestures with every tool, anywhere. What they leave must save and open, and undo must lead all the way
/// back.
class RandomWorkTest : public QObject {
    Q_OBJECT

    using Files = std::map<std::string, Bytes>;
    Random random_{8};

    template <typename Enum>
    Enum any() {
        return static_cast<Enum>(random_.next() % enumCount<Enum>);
    }
    bool oneIn(std::uint64_t count) { return random_.next() % count == 0; }

    void gesture(PointerInput& input, const Bounds& whereM) {
        const auto anywhere = [&] {
            const Vec3 share(random_.between(0, 1), random_.between(0, 1), random_.between(0, 1));
            return input.camera().project(glm::mix(whereM.min, whereM.max, share)).value_or(Vec2(0));
        };
        const Camera before = input.camera();
        Pointer pointer{anywhere(), oneIn(6), oneIn(8)};
        input.move(pointer);
        input.press(Button::Left, pointer);
        for (std::uint64_t moves = random_.next() % 4; moves > 0; --moves) {
            pointer.pixel = glm::mix(pointer.pixel, anywhere(), 0.3);
            input.move(pointer);
        }
        if (oneIn(12)) {
            input.cancel();
        }
        input.release(Button::Left, pointer);
        input.camera() = before;
    }

    static void workAndUndo(History& history, int rounds, const std::function<void()>& work,
                            const std::function<Files()>& saved) {
        std::map<std::size_t, Files> snapshots;
        for (int round = 0; round < rounds; ++round) {
            if (round % 500 == 0) {
                snapshots[history.currentStep()] = saved();
            }
            work();
        }
        QVERIFY2(history.currentStep() > 1000, qPrintable(QString::number(history.currentStep())));
        QVERIFY(saved() != snapshots.at(0));
        for (auto snapshot = snapshots.rbegin(); snapshot != snapshots.rend(); ++snapshot) {
            while (history.currentStep() > snapshot->first) {
                history.undo();
            }
            QVERIFY(saved() == snapshot->second);
        }
    }

private Q_SLOTS:
    void onALevel() {
        LevelSession session({levelOf({6, 6}), "New"});
        session.view.camera = {.target = {48, 0, 48}, .azimuthDeg = 20, .elevationDeg = 60, .distanceM = 260};
        session.view.showsMinimap = false;
        LevelToolSettings tools{.brush = {6}};
        LevelInput input(session, tools);
        const auto work = [&] {
            tools.tool = oneIn(3) ? tools.tool : any<LevelToolKind>();
            tools.sculpting = any<Sculpting>();
            tools.paint.surface = static_cast<Surface>(static_cast<std::size_t>(any<Pattern>()) % standardSurfaces);
            session.view.kinds = {session.level().kinds[random_.next() % session.level().kinds.size()].id};
            gesture(input, {{-10, 0, -10}, {106, 0, 106}});
            if (const std::optional<BackgroundEdit<Level>> slow = input.takeRequest()) {
                Progress progress;
                session.document.edit(
                    slow->stepName, [&](Level& level) { return slow->apply(level, progress).map([](const auto&) {}); });
            }
            session.tidyView();
            if (const LevelSelection& selection = session.view.selection; selection.count() > 0 && oneIn(4)) {
                (oneIn(2) || selection.onlyShape()      ? deleteSelected
                 : selection.chunks.empty() || oneIn(2) ? duplicateSelected
                 : oneIn(2)                             ? turnChunks
                                                        : stampSelectedChunks)(session);
            }
            if (oneIn(10)) {
                input.letGo();
            }
            session.tidyView();
        };
        workAndUndo(session.document, 3000, work, [&] {
            const Scratch scratch;
            must(saveLevel(session.level(), scratch / "l.glevel"));
            const Level read = loadLevel(scratch / "l.glevel").value();
            must(read.terrain == session.level().terrain && widestCrackM(read.terrain) == 0
                     ? checkNothingIsLost(read)
                     : fail("The terrain came back changed"));
            return scratch.contents();
        });
    }

    void onAVehicle() {
        Vehicle tank = rigged(wholeTank());
        std::ranges::for_each(std::array{20.0, 45.0, 80.0}, [&](double mm) { addBlankPlate(tank, mm); });
        Hand hand{sessionOf(tank)};
        VehicleSession& session = hand.session;
        const auto work = [&] {
            hand.tools.tool = any<ToolKind>();
            hand.tools.selectBy = any<SelectBy>();
            hand.tools.eraserShape = any<MarkShape>();
            hand.tools.markMirroring = oneIn(3) ? Mirroring::On : Mirroring::Off;
            session.view.activePlate = session.vehicle().plates[random_.next() % session.vehicle().plates.size()].id;
            session.view.camera.azimuthDeg = random_.between(0, 360);
            gesture(hand.input, {{-1.5, 0, -3}, {1.5, 2.4, 3}});
            session.tidyView();
        };
        workAndUndo(session.document, 4000, work, [&] {
            const Scratch scratch;
            must(saveVehicle(session.vehicle(), scratch / "v.gvehicle"));
            must(loadVehicle(scratch / "v.gvehicle").map([](const Vehicle&) {}));
            return scratch.contents();
        });
    }
};

GLACIS_TEST(RandomWorkTest);

} // namespace glacis::test

#include "RandomWorkTest.moc"
