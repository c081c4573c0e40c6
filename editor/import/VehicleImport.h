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
    std::optional<double> hullLengthM; ///< In place of a scale.
    std::optional<std::uint32_t> pick; ///< Which vehicle of a pack, from 1. With 0, all of it as one.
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
/// The unit that gives a vehicle of this size, without its barrel and aerials, a believable one. Nothing if none does.
std::optional<double> guessUnit(const Vec3& size);
/// The scale that gives it the size of a medium tank.
double typicalScale(double length, double width);

/// One of the vehicles in a model.
struct PackEntry {
    std::string name; ///< Of the node that holds most of it. It may be empty.
    std::size_t triangles = 0;
    Bounds bounds; ///< In the model's space.
};

/// A model taken apart once, from which a vehicle can be made with any options. Safe to share between threads.
class ModelAnalysis {
public:
    explicit ModelAnalysis(SourceModel source);
    ModelAnalysis(const ModelAnalysis&) = delete;
    ModelAnalysis& operator=(const ModelAnalysis&) = delete;

    const SourceModel& source() const { return source_; }
    /// More than one makes it a pack.
    const std::vector<PackEntry>& entries() const { return entries_; }
    /// One vehicle of a pack, counted from 0, with whatever lies nearest to it.
    SourceModel extract(std::size_t entry) const;

    /// Upright, facing +Z, in metres, with its origin on the ground under the middle of its hull, and rigged.
    /// A vehicle that Glacis exported comes back as it was, unless axes or a size are given.
    /// A pack with no pick is refused with a numbered list.
    Result<Vehicle> import(const ImportOptions& options) const;

private:
    Result<Vehicle> importWhole(const ImportOptions& options) const;
    Result<Vehicle> importEntry(std::size_t entry, const ImportOptions& options) const;
    /// Whether most of those that show which way they face do so against this axis.
    bool packFacesAgainst(Axis forward, const ImportOptions& options) const;

    SourceModel source_;
    bool isExport_ = source_.files.size() == 1 && isExportedVehicle(source_.files.front());
    MeshTopology topology_;
    rig::Shape shape_;
    std::vector<rig::VehicleIslands> vehicles_;
    std::vector<PackEntry> entries_;
};

Result<Vehicle> importVehicle(SourceModel source, const ImportOptions& options);

/// Bakes the settings into the model. All of it is one part, the hull.
Vehicle makeVehicle(SourceModel source, const ImportSettings& settings);

} // namespace glacis
