#pragma once

#include "sim/model/Measures.h"

#include <functional>

namespace glacis {

enum class Severity : std::uint8_t { Warning, Error };

struct QuickFix {
    std::string label; ///< Also the name of its undo step.
    std::function<Result<>(Vehicle&)> apply;
};

struct Problem {
    Severity severity = Severity::Warning;
    std::string message;
    /// What it concerns, where that is one thing.
    PartId part;
    PlateId plate;
    ShotId shot;
    std::optional<QuickFix> fix;
};

/// A vehicle with the measures that several checks share.
struct CheckedVehicle {
    const Vehicle& vehicle;
    const IdTable<Part, PartMeasures>& parts;
    const IdTable<Plate, PlateMeasures>& plates;
};

void checkDefinitions(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkPlates(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkRig(const CheckedVehicle& checked, std::vector<Problem>& problems);
void checkImport(const CheckedVehicle& checked, std::vector<Problem>& problems);

/// Errors come first.
std::vector<Problem> findProblems(const CheckedVehicle& checked);

} // namespace glacis
