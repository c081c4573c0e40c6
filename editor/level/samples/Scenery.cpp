#include "editor/level/samples/Scenery.h"

#include "editor/level/objects/ObjectEdits.h"

namespace glacis {

const std::vector<ObjectKind>& builtInKinds() {
    static const std::vector<ObjectKind> kinds = [] {
        std::vector<ObjectKind> all = makeTrees();
        std::ranges::move(makeProps(), std::back_inserter(all));
        return all;
    }();
    return kinds;
}

void addBuiltInKinds(Level& level) {
    for (const ObjectKind& kind : builtInKinds()) {
        if (findByName(level.kinds, kind.name) == nullptr) {
            addKind(level, kind);
        }
    }
}

} // namespace glacis
