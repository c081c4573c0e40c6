#pragma once

#include "sim/world/Tank.h"

namespace glacis {

class World;

/// Whatever drives a unit. It reads the world, and acts on it only by giving its unit orders.
class Controller {
public:
    Controller() = default;
    Controller(const Controller&) = default;
    Controller& operator=(const Controller&) = default;
    virtual ~Controller() = default;

    /// Called before each step.
    virtual void command(World& world, UnitNumber unit) = 0;
    /// Called when any unit, `ordered`, has obeyed an order from its script or its player.
    virtual void noteOrder(World& /*world*/, UnitNumber /*unit*/, UnitNumber /*ordered*/, const Order& /*order*/) {}
    /// Called when a shell has hit the unit.
    virtual void noteHit(World& /*world*/, UnitNumber /*unit*/, UnitNumber /*shooter*/) {}
};

/// Whatever judges a whole run. It may add units.
class Referee {
public:
    Referee() = default;
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;
    virtual ~Referee() = default;

    virtual void judge(World& world) = 0;
};

/// Gives a list of orders, each at its time. A player's orders are added to it, so a played run can be saved.
class Script final : public Controller {
public:
    /// Unless it keeps its past, it forgets the orders that it has given.
    explicit Script(bool keepsPast) : keepsPast_(keepsPast) {}

    void add(Order order);
    void command(World& world, UnitNumber unit) override;

    const std::vector<Order>& orders() const { return orders_; }
    std::span<const Order> pending() const { return std::span(orders_).subspan(next_); }
    bool hasHadOrders() const { return hasHadOrders_; }
    /// Whether any order has said which shell to load.
    bool choosesShell() const { return choosesShell_; }

private:
    std::vector<Order> orders_;
    std::size_t next_ = 0;
    double nextS_ = infinity;
    bool keepsPast_;
    bool hasHadOrders_ = false;
    bool choosesShell_ = false;
};

} // namespace glacis
