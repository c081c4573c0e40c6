#include "editor/import/RayFile.h"

#include "editor/import/NumberTable.h"
#include "editor/import/TextFile.h"
#include "sim/core/Limits.h"

namespace glacis {

Result<std::vector<Ray>> parseRays(std::string_view text) {
    constexpr std::array<std::string_view, 6> columns{"x", "y", "z", "dx", "dy", "dz"};
    GLACIS_TRY(const NumberTable table, parseNumberTable(text, columns));
    std::vector<Ray> rays;
    rays.reserve(table.lines.size());
    for (const std::size_t line : table.lines) {
        const double* v = &table.values[rays.size() * columns.size()];
        const std::optional<Ray> ray = rayAlong({v[0], v[1], v[2]}, {v[3], v[4], v[5]});
        if (!ray) {
            return fail("line {}: the direction is zero", line);
        }
        if (!isInSpace(ray->origin)) {
            return fail("line {}: the start is further out than the limit of {} m", line, limits::coordinateM.max);
        }
        rays.push_back(*ray);
    }
    return rays;
}

Result<std::vector<Ray>> loadRays(const Path& file) {
    return withContext(file.string(), readTextFile(file, limits::tableBytes).and_then(parseRays));
}

} // namespace glacis
