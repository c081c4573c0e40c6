#include "editor/vehicle/Problem.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/rig/PartEdits.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "editor/vehicle/samples/Samples.h"
#include "tests/support/Tanks.h"
#include "tests/support/Testing.h"

namespace glacis::test {

class ProblemsTest : public QObject {
    Q_OBJECT

    static std::vector<Problem> problemsOf(const Vehicle& vehicle) {
        return findProblems({vehicle, measureParts(vehicle), measurePlates(vehicle)});
    }

    static Vehicle sound(const Mockup& mockup = wholeTank()) {
        Vehicle vehicle = rigged(mockup);
        must(problemsOf(vehicle).at(0).fixes.at(0).apply(vehicle));
        return vehicle;
    }

    /// The vehicle has that problem alone, near that place, and its first fix clears it.
    static void verifyFixed(Vehicle vehicle, ProblemKind kind, const std::optional<Vec3>& placeM = {}) {
        const std::vector<Problem> problems = problemsOf(vehicle);
        QVERIFY2(problems.size() == 1, std::string(nameOf(kind)).c_str());
        QVERIFY2(problems[0].kind == kind, std::string(nameOf(kind)).c_str());
        QVERIFY(!placeM || problems[0].placeM.grown(0.01).contains(*placeM));
        VERIFY_OK(problems[0].fixes.at(0).apply(vehicle));
        QVERIFY2(problemsOf(vehicle).empty(), std::string(nameOf(kind)).c_str());
    }

    static void verifyFixed(const std::function<void(Vehicle&)>& spoil, ProblemKind kind,
                            const std::optional<Vec3>& placeM = {}) {
        Vehicle vehicle = sound();
        spoil(vehicle);
        verifyFixed(vehicle, kind, placeM);
    }

private Q_SLOTS:
    void theSamplesHaveNone() {
        for (const Sample sample : allOf<Sample>()) {
            QVERIFY(problemsOf(makeSample(sample)).empty());
        }
    }

    void eachHasAPlaceAndAFixThatClearsIt() {
        verifyFixed(rigged(wholeTank()), ProblemKind::NoArmour);
        verifyFixed([](Vehicle& v) { must(setPivot(v, mainGun(v)->id, Vec3(0))); }, ProblemKind::NoPivot,
                    Vec3(0, 2, 4));
        verifyFixed([](Vehicle& v) { must(hangPart(v, mainGun(v)->id, v.root())); }, ProblemKind::LooseGun,
                    Vec3(0, 2, 4));
        verifyFixed([](Vehicle& v) { v.suspension.clear(); }, ProblemKind::NoSuspension, Vec3(1.55, 0.4, 2));
        verifyFixed([](Vehicle& v) { v.suspension.pop_back(); }, ProblemKind::LopsidedSuspension, Vec3(1.55, 0.4, 2));
        verifyFixed([](Vehicle& v) { v.specs.centreOfMassM = Vec3(0, 1, 1.2); }, ProblemKind::LopsidedSuspension);
        verifyFixed([](Vehicle& v) { v.boxes.clear(); }, ProblemKind::NoTrackBoxes, Vec3(-1.55, 0.4, 2));
        verifyFixed([](Vehicle& v) { must(scaleVehicle(v, 100)); }, ProblemKind::UnlikelySize);
        verifyFixed([](Vehicle& v) { must(scaleVehicle(v, 0.07)); }, ProblemKind::UnlikelySize);
        verifyFixed([](Vehicle& v) { addBlankPlate(v, 10); }, ProblemKind::EmptyPlate);
        verifyFixed([](Vehicle& v) { addPart(v, "Empty", Role::Wheel, {}).value(); }, ProblemKind::EmptyPart);
        verifyFixed([](Vehicle& v) { v.plates[0].material = {.file = "/nowhere/steel.json"}; },
                    ProblemKind::MissingMaterial);
        verifyFixed([](Vehicle& v) { v.specs.mainWeapon().shells.push_back({"lost"}); }, ProblemKind::MissingShell);
        verifyFixed([](Vehicle& v) { v.shots.push_back({v.newId<SavedShot>(), {}, {.shell = {"lost"}}}); },
                    ProblemKind::BadShot);
        verifyFixed(sound(wholeTank().add("Mesh", {{{1, 1, 1}, {1, 1, 1.5}, {1, 1, 2}}})),
                    ProblemKind::DegenerateTriangles, Vec3(1, 1, 1.5));
    }

    void missingTexturesAreOneProblemThatAsksForAFolder() {
        Vehicle vehicle = sound();
        vehicle.source.warnings = {{WarningKind::Texture, "Texture not found: a.png"},
                                   {WarningKind::Texture, "Texture not found: b.png"}};
        const std::vector<Problem> problems = problemsOf(vehicle);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].message, "2 textures are missing: a.png, b.png");
        QCOMPARE(problems[0].fixes.at(0).question, Question::TextureFolder);
    }

    void theReadersNotesCanBeDismissedTogether() {
        Vehicle vehicle = sound();
        const ImportWarning texture{WarningKind::Texture, "Texture not found: a.png"};
        vehicle.source.warnings = {{WarningKind::Reading, "Material file not found: a.mtl"},
                                   {WarningKind::Reading, "Material file not found: b.mtl"},
                                   texture};
        const QuickFix fix = problemsOf(vehicle).at(0).fixes.at(1);
        QCOMPARE(fix.label, "Dismiss all 2");
        VERIFY_OK(fix.apply(vehicle));
        QVERIFY(vehicle.source.warnings == std::vector{texture});
    }
};

GLACIS_TEST(ProblemsTest);

} // namespace glacis::test

#include "ProblemsTest.moc"
