#include "sim/model/Shell.h"

#include <algorithm>

namespace glacis {

double tablePenetrationMm(const Shell& shell, double rangeM) {
    const std::vector<PenetrationPoint>& table = shell.penetration;
    if (table.size() == 1 || rangeM <= table.front().rangeM) {
        return table.front().penetrationMm;
    }
    const auto far = std::ranges::lower_bound(table.begin(), table.end() - 1, rangeM, {}, &PenetrationPoint::rangeM);
    const auto near = far - 1;
    const double along = (rangeM - near->rangeM) / (far->rangeM - near->rangeM);
    return std::max(0.0, near->penetrationMm + along * (far->penetrationMm - near->penetrationMm));
}

} // namespace glacis
