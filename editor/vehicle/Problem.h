#pragma once

#include "editor/core/Severity.h"
#include "editor/vehicle/leaks/Leak.h"
#include "sim/ballistics/TriangleIndex.h"
#include "sim/core/Result.h"
#include "sim/model/Measures.h"

#include <functional>

namespace glacis {

/// A kind's spelling is the problem's id on the command line.
enum class ProblemKind : std::uint8_t {
    MissingMaterial,
    MissingShell,
    BadShot,
    NoArmour,
    Leak,
    BareBacks,
    EmptyPlate,
    NoPivot,
    LooseGun,
    EmptyPart,
    StrayBox,
    NoTrackBoxes,
    NoSuspension,
    LopsidedSuspension,
    UnlikelySize,
    DegenerateTriangles,
    MissingTextures,
    Unmatched,
    UnsureGuess,
    ImportWarning,
    ModuleOutside,
    HeavyArmour
};
constexpr std::array<std::string_view, 22> spellings(ProblemKind) {
    return {"missing-material",
            "missing-shell",
            "bad-shot",
            "no-armour",
            "leak",
            "bare-backs",
            "empty-plate",
            "no-pivot",
            "loose-gun",
            "empty-part",
            "stray-box",
            "no-track-boxes",
            "no-suspension",
            "lopsided-suspension",
            "unlikely-size",
            "degenerate-triangles",
            "missing-textures",
            "unmatched",
            "unsure-guess",
            "import-warning",
            "module-outside",
            "heavy-armour"};
}

/// What the user must be asked before a fix can be made.
enum class Question : std::uint8_t { None, TextureFolder };

struct QuickFix {
    std::string label;                       ///< The label is also the name of the undo step.
    std::function<Result<>(Vehicle&)> apply; ///< May be slow. Null if the fix has a question.
    Question question = Question::None;
};

/// The pose and the direction from which a leak can be seen.
struct LeakView {
    Pose pose;
    Vec3 inward{0}; ///< A direction that enters the leak, in that pose.
    /// Makes the triangles that the first fix would add or change, as modelled.
    std::function<std::vector<Triangle>()> fixPreview;
};

struct Problem {
    ProblemKind kind = ProblemKind::ImportWarning;
    Severity severity = Severity::Warning;
    std::string message;
    Bounds placeM; ///< In the rest pose. Empty if the problem concerns the whole vehicle.
    /// The part, plate, box or shot that the problem is about, if there is just one.
    PartId part;
    PlateId plate;
    BoxId box;
    ShotId shot;
    std::shared_ptr<const TriangleList> triangles;
    std::optional<LeakView> leak;
    std::vector<QuickFix> fixes; ///< One or two fixes, the likelier first.
};

/// A vehicle with the measures that several checks share.
struct CheckedVehicle {
    const Vehicle& vehicle;
    const IdTable<Part, PartMeasures>& parts;
    const IdTable<Plate, PlateMeasures>& plates;
    const LeakReport* leaks = nullptr; ///< Null until the slow leak search, which runs separately, has finished.
    std::shared_ptr<const TriangleIndex> index; ///< Without it, modules are not checked against the armour.
};

void checkDefinitions(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkPlates(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkLeaks(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkRig(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkRunningGear(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkInterior(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkMesh(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkImport(const CheckedVehicle& checked, std::vector<Problem>& problems);

/// Describes the source's unmatched triangles. The source must have some.
std::string describeUnmatched(const VehicleSource& source);

/// Returns the problems, errors first. It does not scan the mesh, so it can run after every edit.
std::vector<Problem> findProblems(const CheckedVehicle& checked);

} // namespace glacis
