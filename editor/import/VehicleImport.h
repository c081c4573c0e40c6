#pragma once

#include "editor/import/ExportedVehicle.h"
#include "editor/import/rig/Sorting.h"
#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// The choices that the user made. Any that is absent is guessed.
struct ImportOptions {
    std::optional<Axis> up;
    std::optional<Axis> forward;
    std::optional<double> scale;
    std::optional<double> hullLengthM; ///< An alternative to giving a scale.
    std::optional<std::uint32_t> pick; ///< Which vehicle of a pack, from 1. 0 imports the pack as one.
    bool straightens = true;           ///< Whether a model that was saved askew is laid along the axes.
    bool asIs = false;                 ///< Guess nothing, and leave the origin where it is.

    bool operator==(const ImportOptions&) const = default;
};

struct LengthUnit {
    std::string_view name;
    double metres = 1;
};

inline constexpr std::array lengthUnits{LengthUnit{"Metres", 1}, LengthUnit{"Centimetres", 0.01},
                                        LengthUnit{"Millimetres", 0.001}, LengthUnit{"Inches", 0.0254},
                                        LengthUnit{"Feet", 0.3048}};

/// Whether a hull, with its tracks, has a size that a real vehicle might.
bool isBelievableSize(double lengthM, double widthM);
/// Returns the unit that makes `size` (without barrel and aerials) believable for a vehicle, or nothing if none does.
std::optional<double> guessUnit(const Vec3& size);
/// Returns the scale that gives a hull the size of a medium tank.
double typicalScale(double length, double width);

/// One of the vehicles in a model.
struct PackEntry {
    std::string name; ///< The name of the node that holds most of the vehicle. May be empty.
    std::size_t triangles = 0;
    Bounds bounds; ///< In the model's space.
};

/// A model analysed once, from which a vehicle can be imported with any options. Safe to share between threads.
class ModelAnalysis {
public:
    explicit ModelAnalysis(SourceModel source);
    ModelAnalysis(const ModelAnalysis&) = delete;
    ModelAnalysis& operator=(const ModelAnalysis&) = delete;

    const SourceModel& source() const { return source_; }
    /// A model with more than one entry is a pack.
    const std::vector<PackEntry>& entries() const { return entries_; }
    /// One vehicle of a pack, counted from 0, with whatever lies nearest to it.
    SourceModel extract(std::size_t entry) const;

    /// Returns the vehicle upright, facing +Z, in metres and rigged, with its origin on the ground under the hull's
    /// middle. A vehicle that Glacis exported comes back as it was, unless axes or a size are given. A pack with no
    /// pick is refused with a numbered list.
    Result<Vehicle> import(const ImportOptions& options) const;

private:
    Result<Vehicle> importWhole(const ImportOptions& options) const;
    Result<Vehicle> importEntry(std::size_t entry, const ImportOptions& options) const;
    /// Whether most of the pack's vehicles that have a clear heading face away from `forward`.
    bool packFacesAgainst(Axis forward, const ImportOptions& options) const;

    SourceModel source_;
    bool isExport_ = source_.files.size() == 1 && isExportedVehicle(source_.files.front());
    MeshTopology topology_;
    rig::Shape shape_;
    std::vector<rig::VehicleIslands> vehicles_;
    std::vector<PackEntry> entries_;
};

Result<Vehicle> importVehicle(SourceModel source, const ImportOptions& options);

/// Bakes the settings into the model, and makes a vehicle whose only part is the hull.
Vehicle makeVehicle(SourceModel source, const ImportSettings& settings);

} // namespace glacis
