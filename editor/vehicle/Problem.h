#pragma once

#include "editor/core/Severity.h"
#include "editor/vehicle/leaks/Leak.h"
#include "sim/core/Result.h"
#include "sim/model/Measures.h"

#include <functional>

namespace glacis {

/// Its spelling is the problem's id on the command line.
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
    ImportWarning
};
constexpr std::array<std::string_view, 20> spellings(ProblemKind) {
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
            "import-warning"};
}

/// What the user must be asked before a fix can be made.
enum class Question : std::uint8_t { None, TextureFolder };

struct QuickFix {
    std::string label;                       ///< Also the name of its undo step.
    std::function<Result<>(Vehicle&)> apply; ///< It may be slow. Absent where there is a question.
    Question question = Question::None;
};

/// How to see a leak.
struct LeakView {
    Pose pose;
    Vec3 inward{0}; ///< A way in, in that pose.
};

struct Problem {
    ProblemKind kind = ProblemKind::ImportWarning;
    Severity severity = Severity::Warning;
    std::string message;
    Bounds placeM; ///< As modelled. Empty where it is the whole vehicle.
    /// The part, plate or shot that the problem is about, if there is just one.
    PartId part;
    PlateId plate;
    ShotId shot;
    std::shared_ptr<const TriangleList> triangles;
    std::optional<LeakView> leak;
    std::vector<QuickFix> fixes; ///< One or two, the likelier first.
};

/// A vehicle with the measures that several checks share.
struct CheckedVehicle {
    const Vehicle& vehicle;
    const IdTable<Part, PartMeasures>& parts;
    const IdTable<Plate, PlateMeasures>& plates;
    const LeakReport* leaks = nullptr; ///< Finding them is slow, so it is done apart, and they may not be known yet.
};

void checkDefinitions(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkPlates(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkLeaks(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkRig(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkRunningGear(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkMesh(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkImport(const CheckedVehicle& checked, std::vector<Problem>& problems);

/// For a source that has unmatched triangles.
std::string describeUnmatched(const VehicleSource& source);

/// Errors come first. It does not pass over the mesh, so it can follow every edit.
std::vector<Problem> findProblems(const CheckedVehicle& checked);

} // namespace glacis
