#pragma once

#include "editor/import/SourceModel.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// What the user said. The rest is worked out.
struct ImportOptions {
    std::optional<Axis> up;
    std::optional<Axis> forward;
    std::optional<double> scale;
    std::optional<double> hullLengthM; ///< In place of a scale.
    bool asIs = false;                 ///< Guess nothing, and leave the origin where it is.
};

struct LengthUnit {
    std::string_view name;
    double metres = 1;
    /// How much further from a tank's size, as a logarithm, the other readings must be for this one to be guessed.
    double reluctance = 0;
};

inline constexpr std::array lengthUnits{
    LengthUnit{"Metres", 1, 0},        LengthUnit{"Centimetres", 0.01, 0.3}, LengthUnit{"Millimetres", 0.001, 0.3},
    LengthUnit{"Inches", 0.0254, 0.9}, LengthUnit{"Feet", 0.3048, 1.6},
};

/// The scale that gives a model of this length, in its own units, a believable size.
double guessScale(double length);

/// The plan of the lower part of the model, where a barrel does not add to it. In the axes that `settings` give,
/// before its scale and offset.
Bounds hullFootprint(const Mesh& mesh, const ImportSettings& settings);

/// Unless the model is taken as it is, its origin goes to the ground under the middle of the hull.
Result<ImportSettings> settleImport(const Mesh& mesh, const ImportOptions& options);

/// Bakes the settings into the model. All of it is one part, the hull.
Vehicle makeVehicle(SourceModel source, const ImportSettings& settings);

} // namespace glacis
