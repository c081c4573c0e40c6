#include "editor/vehicle/Problem.h"
#include "editor/vehicle/armour/ArmourEdits.h"
#include "editor/vehicle/rig/ShapeEdits.h"
#include "sim/core/Text.h"

namespace glacis {
namespace {

QuickFix dismissing(std::string label, const std::vector<ImportWarning>& warnings) {
    return {std::move(label), [warnings](Vehicle& vehicle) {
                std::erase_if(vehicle.source.warnings,
                              [&](const ImportWarning& warning) { return std::ranges::count(warnings, warning) > 0; });
                return Result<>();
            }};
}

bool isReadingNote(const ImportWarning& warning) {
    return warning.kind == WarningKind::Reading;
}

Result<> dismissReadingNotes(Vehicle& vehicle) {
    std::erase_if(vehicle.source.warnings, isReadingNote);
    return {};
}

/// All the missing textures make one problem, since one folder usually holds them all.
Problem missingTextures(const std::vector<ImportWarning>& warnings) {
    Problem problem{
        .kind = ProblemKind::MissingTextures,
        .fixes = {{.label = "Locate…", .question = Question::TextureFolder}, dismissing("Dismiss", warnings)}};
    std::vector<std::string_view> names;
    for (const ImportWarning& warning : warnings) {
        const std::size_t colon = warning.message.find(": ");
        names.push_back(std::string_view(warning.message).substr(colon == std::string::npos ? 0 : colon + 2));
        problem.placeM.add(warning.place);
    }
    problem.message = warnings.size() == 1
                          ? warnings[0].message
                          : fmt::format("{} textures are missing: {}", warnings.size(), fmt::join(names, ", "));
    return problem;
}

Problem unmatchedTriangles(const Vehicle& vehicle) {
    const TriangleList& triangles = *vehicle.source.unmatched;
    Problem problem{.kind = ProblemKind::Unmatched,
                    .message = describeUnmatched(vehicle.source),
                    .triangles = vehicle.source.unmatched};
    for (std::size_t i = 0; i < triangles.size(); i += triangles.size() / 2000 + 1) {
        problem.placeM.add(vehicle.mesh().boundsOf({&triangles[i], 1}));
    }
    const auto mark = [](Vehicle& edited) {
        const std::shared_ptr<const TriangleList> unmatched = std::exchange(edited.source.unmatched, nullptr);
        return unmatched ? markLikeNeighbours(edited, *unmatched) : Result<>();
    };
    problem.fixes = {{"Mark like the neighbours", mark}, {"Dismiss", [](Vehicle& edited) {
                                                              edited.source.unmatched.reset();
                                                              return Result<>();
                                                          }}};
    return problem;
}

} // namespace

std::string describeUnmatched(const VehicleSource& source) {
    return fmt::format("The re-import could not match {}, with no old surface near. They are unmarked",
                       counted(source.unmatched->size(), "new triangle"));
}

void checkImport(const CheckedVehicle& checked, std::vector<Problem>& problems) {
    if (checked.vehicle.source.unmatched) {
        problems.push_back(unmatchedTriangles(checked.vehicle));
    }
    const auto notes = std::ranges::count_if(checked.vehicle.source.warnings, isReadingNote);
    std::vector<ImportWarning> textures;
    for (const ImportWarning& warning : checked.vehicle.source.warnings) {
        Problem problem{
            .message = warning.message, .placeM = warning.place, .fixes = {dismissing("Dismiss", {warning})}};
        switch (warning.kind) {
        case WarningKind::Texture:
            textures.push_back(warning);
            continue;
        case WarningKind::Reading:
            if (notes > 1) {
                problem.fixes.push_back({fmt::format("Dismiss all {}", notes), dismissReadingNotes});
            }
            break;
        case WarningKind::Reimport:
            problem.kind = ProblemKind::Unmatched;
            break;
        case WarningKind::Forward:
            problem.fixes.insert(problem.fixes.begin(), {"Turn it round", turnVehicleRound});
            [[fallthrough]];
        default:
            problem.kind = ProblemKind::UnsureGuess;
        }
        problems.push_back(std::move(problem));
    }
    if (!textures.empty()) {
        problems.push_back(missingTextures(textures));
    }
}

} // namespace glacis
