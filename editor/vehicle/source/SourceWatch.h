#pragma once

#include "sim/model/VehicleSource.h"

namespace glacis {

/// Notices when the files that a vehicle was imported from no longer hold what was imported.
/// It looks at sizes and times, since exporters replace a file in ways that a watch on the file itself would miss.
class SourceWatch {
public:
    /// Call about once a second. Returns true once for each change, when the files have stopped changing. Their content
    /// must then be compared, since a file can be touched and stay the same.
    bool needsComparing(const VehicleSource& source);
    /// Records the result of the comparison that `needsComparing` asked for.
    void noteChanged(const VehicleSource& source, std::vector<Path> files);

    /// Returns the changed files to offer for re-import.
    std::vector<Path> changed(const VehicleSource& source) const;
    /// Stops reporting the changed files, until they change again.
    void ignore() { changed_.clear(); }

private:
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;

    std::vector<SourceInput> inputs_;
    std::vector<Stamp> stamps_;
    bool isCompared_ = true;
    std::vector<Path> changed_;
};

} // namespace glacis
