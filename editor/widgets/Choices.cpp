#include "editor/widgets/Choices.h"

namespace glacis {

Choice<Axis>::Entries axisEntries(std::optional<Axis> taken) {
    Choice<Axis>::Entries entries;
    for (const Axis axis : allOf<Axis>()) {
        if (!taken || !areParallel(axis, *taken)) {
            entries.emplace_back(axis, qt(nameOf(axis)).toUpper());
        }
    }
    return entries;
}

} // namespace glacis
