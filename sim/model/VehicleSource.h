#pragma once

#include "sim/core/Field.h"
#include "sim/model/ImportSettings.h"
#include "sim/model/Model.h"
#include "sim/platform/Files.h"

namespace glacis {

/// Axes, Forward, Size and Rig are guesses that may be wrong.
enum class WarningKind : std::uint8_t { Reading, Texture, Axes, Forward, Size, Rig, Reimport };
constexpr std::array<std::string_view, 7> spellings(WarningKind) {
    return {"reading", "texture", "axes", "forward", "size", "rig", "reimport"};
}

/// Something that an import could not do, or is not sure of.
struct ImportWarning {
    WarningKind kind = WarningKind::Reading;
    std::string message;
    Bounds place; ///< In the mesh's own space. Empty where it concerns the whole.

    bool operator==(const ImportWarning&) const = default;
};

/// A file that the geometry was read from: a model, or a buffer that it names.
struct SourceInput {
    Path file;
    std::string fingerprint; ///< The hash of its content when it was read.

    static void fields(auto declare) {
        declare(&SourceInput::file, Field{"file"}.required());
        declare(&SourceInput::fingerprint, Field{"fingerprint"}.required());
    }
    bool operator==(const SourceInput&) const = default;
};

/// Where a vehicle's model came from. Paths are absolute, and the vehicle's file stores them relative to itself.
struct VehicleSource {
    std::vector<Path> files;
    std::vector<Path> armourFiles; ///< Those of a separate armour mesh. Their triangles follow the others.
    Path textureFolder;            ///< One more place to look for textures, or empty.
    std::vector<SourceInput> inputs;
    ImportSettings settings;
    std::vector<ImportWarning> warnings;
    /// The triangles for which the last re-import found no old surface, in order. Null where there are none.
    std::shared_ptr<const TriangleList> unmatched;
    /// The triangles that face the other way than in the source, because the user flipped them.
    std::shared_ptr<const TriangleList> flipped;

    static void fields(auto declare) {
        declare(&VehicleSource::files, Field{"files"});
        declare(&VehicleSource::armourFiles, Field{"armour_files"});
        declare(&VehicleSource::textureFolder, Field{"texture_folder"});
        declare(&VehicleSource::inputs, Field{"inputs"});
    }
    bool operator==(const VehicleSource&) const = default;
};

} // namespace glacis
