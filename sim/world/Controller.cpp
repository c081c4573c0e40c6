#include "sim/world/Controller.h"

#include "sim/world/World.h"

namespace glacis {

void Script::add(Order order) {
    hasHadOrders_ = true;
    choosesShell_ = choosesShell_ || order.load;
    const auto place =
        std::ranges::upper_bound(pending(), order.timeS + stepS / 2, {}, &Order::timeS) - pending().begin();
    orders_.insert(orders_.begin() + static_cast<std::ptrdiff_t>(next_) + place, std::move(order));
    nextS_ = orders_[next_].timeS;
}

void Script::command(World& world, UnitNumber unit) {
    while (nextS_ < world.timeS() + stepS / 2) {
        world.obey(unit, orders_[next_]);
        world.announce(unit, orders_[next_]);
        nextS_ = ++next_ < orders_.size() ? orders_[next_].timeS : infinity;
    }
    if (constexpr std::size_t batch = 64; !keepsPast_ && next_ >= batch) {
        orders_.erase(orders_.begin(), orders_.begin() + static_cast<std::ptrdiff_t>(std::exchange(next_, 0)));
    }
}

} // namespace glacis
