#include "sim/world/ShotLog.h"

#include <xxhash.h>

namespace glacis {

std::size_t ShotLog::add(FiredShot shot) {
    shot.number = count();
    kept_.push_back(std::move(shot));
    while (count() - digested_ > leastKept && at(digested_).isOver) {
        digest_ = XXH3_64bits_withSeed(&at(digested_++).path.back().positionM, sizeof(Vec3), digest_);
        if (!keepsAll_) {
            kept_.pop_front();
            ++first_;
        }
    }
    return count() - 1;
}

void ShotLog::addToHash(std::vector<double>& values) const {
    if (digested_ > 0) {
        values.push_back(static_cast<double>(digest_ >> 11U));
    }
    for (std::size_t number = digested_; number < count(); ++number) {
        const Vec3& endM = at(number).path.back().positionM;
        values.insert(values.end(), {endM.x, endM.y, endM.z});
    }
}

} // namespace glacis
