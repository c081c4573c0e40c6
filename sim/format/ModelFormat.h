#pragma once

#include "sim/format/Blobs.h"
#include "sim/model/Model.h"
#include "sim/model/VehicleSource.h"

namespace glacis {

Json writeModel(const Model& model, BlobSet& blobs);

/// Faults are recorded in `json`. Where there is none, every index in the model is in range.
Model readModel(const JsonReader& json, const BlobSource& blobs);

/// A mesh alone, whose pieces name the nodes and appearances of a model.
Json writeMesh(const Mesh& mesh, BlobSet& blobs);
Mesh readMesh(const JsonReader& json, const BlobSource& blobs, const Model& model);

Json writeWarnings(const std::vector<ImportWarning>& warnings);
std::vector<ImportWarning> readWarnings(const JsonReader& json);

} // namespace glacis
