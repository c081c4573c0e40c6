#include "editor/vehicle/source/SourceWatch.h"

#include <utility>

namespace glacis {

bool SourceWatch::needsComparing(const VehicleSource& source) {
    std::vector<Stamp> stamps;
    for (const SourceInput& input : source.inputs) {
        std::error_code gone; // A missing file has a stamp of its own.
        stamps.emplace_back(std::filesystem::file_size(input.file, gone),
                            std::filesystem::last_write_time(input.file, gone));
    }
    if (source.inputs == inputs_ && stamps == stamps_) {
        return !std::exchange(isCompared_, true);
    }
    inputs_ = source.inputs;
    stamps_ = std::move(stamps);
    isCompared_ = false;
    changed_.clear();
    return false;
}

void SourceWatch::noteChanged(const VehicleSource& source, std::vector<Path> files) {
    if (source.inputs == inputs_ && isCompared_) {
        changed_ = std::move(files);
    }
}

std::vector<Path> SourceWatch::changed(const VehicleSource& source) const {
    return source.inputs == inputs_ ? changed_ : std::vector<Path>();
}

} // namespace glacis
