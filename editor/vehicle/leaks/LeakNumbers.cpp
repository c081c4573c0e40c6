#include "editor/vehicle/leaks/Leak.h"

namespace glacis {

void keepLeakNumbers(LeakReport& report, const LeakReport& earlier) {
    std::vector<const Leak*> unclaimed;
    for (const Leak& old : earlier.leaks) {
        if (old.number > 0) {
            unclaimed.push_back(&old);
        }
    }
    // Once none is left, the numbers start again.
    report.lastNumber = unclaimed.empty() ? 0 : earlier.lastNumber;
    for (std::size_t rank = 0; rank < report.leaks.size(); ++rank) {
        Leak& leak = report.leaks[rank];
        const auto gapM = [&](const Leak* old) {
            return old->part == leak.part ? glm::distance(old->pointM, leak.pointM) : infinity;
        };
        if (const auto same = std::ranges::min_element(unclaimed, {}, gapM);
            same != unclaimed.end() && gapM(*same) <= leak.placeM.radius() + 0.05) {
            leak.number = (*same)->number;
            unclaimed.erase(same);
        } else if (rank < LeakReport::mostListed) {
            leak.number = ++report.lastNumber;
        }
    }
}

} // namespace glacis
