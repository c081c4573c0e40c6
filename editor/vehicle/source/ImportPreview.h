#pragma once

#include "editor/import/VehicleImport.h"
#include "editor/vehicle/VehicleDrawing.h"
#include "sim/model/Measures.h"

namespace glacis {

/// A vehicle as an import would make it, beside a human figure and an arrow that points forward.
class ImportPreview {
public:
    ImportPreview(Vehicle vehicle, TextureImages textures);

    const Vehicle& vehicle() const { return vehicle_; }
    const IdTable<Part, PartMeasures>& measures() const { return measures_; }
    /// The bounds without ignored parts. `growth` multiplies the vehicle's size, here and below.
    Bounds modelBounds(double growth) const;
    double hullLengthM() const { return hullBounds(vehicle_, measures_).size().z; }
    /// The bounds including the human figure and the arrow.
    Bounds sceneBounds(double growth) const;
    Scene scene(double growth, Shading shading, const Camera& camera);

private:
    void addRigOverlay(Overlay& overlay, double growth, const Camera& camera) const;

    Vehicle vehicle_;
    IdTable<Part, PartMeasures> measures_;
    Vehicle figure_;
    TextureImages textures_;
    VehicleDrawing modelDrawing_;
    VehicleDrawing figureDrawing_;
};

/// A model that has been read, and awaits the user's import options.
struct AnalysedModel {
    explicit AnalysedModel(SourceModel source)
        : analysis(std::move(source)), textures(decodeTextures(analysis.source().model)) {}

    ModelAnalysis analysis;
    TextureImages textures;

    /// Returns options that leave everything to be guessed, and pick the first vehicle of a pack.
    ImportOptions firstGuess() const {
        return {.pick = analysis.entries().size() > 1 ? std::optional(1U) : std::nullopt};
    }
    /// A failure's message names the file.
    Result<Vehicle> import(const ImportOptions& options) const;
    Result<std::shared_ptr<ImportPreview>> preview(const ImportOptions& options) const;
};

} // namespace glacis
