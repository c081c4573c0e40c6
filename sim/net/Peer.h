#pragma once

#include "sim/net/Link.h"
#include "sim/net/Turns.h"

#include <chrono>
#include <deque>

namespace glacis {

/// One player's side of a match. It has a world of its own, which it steps as the host's turns arrive.
class Peer {
public:
    /// Connects, and fetches the level. `address` is HOST or HOST:PORT.
    static Result<std::unique_ptr<Peer>> join(const std::string& address, const std::string& code, Progress& progress);

    const SharedLevel& shared() const { return shared_; }
    const Trial& trial() const { return trial_; }
    const std::shared_ptr<World>& world() const { return world_; }
    /// Its own unit, once it has one.
    UnitNumber unit() const { return seated_.value().unit; }

    /// Plays all the turns that there have been, and asks for a unit. It returns once the host has given one.
    Result<> takeSeat(const from_peer::Seat& seat, Progress& progress);
    /// Plays on until its unit has been handed over.
    Result<> awaitHandOver(Progress& progress);

    /// Call often. It sends orders and hashes, and takes in turns.
    void exchange();
    /// The order takes effect a round trip later, and not before `order.timeS`.
    Result<> give(const Order& order);
    /// Those that have been given, and have not come back in a turn yet.
    const std::deque<NetOrder>& unconfirmed() const { return unconfirmed_; }

    /// How many steps it has the turns for.
    std::uint64_t stepsReady() const { return turns_.size() * stepsPerTurn - world_->steps() % stepsPerTurn; }
    /// Call only while a step is ready.
    void step();

    /// Why it has stopped, unless the match is still on or has run to its end.
    const std::optional<Error>& failure() const { return failure_; }
    bool isOver() const { return failure_ || (lastHash_ && turns_.empty() && hashes_.empty()); }
    Link::Traffic traffic() const { return link_->traffic(); }

private:
    using Clock = std::chrono::steady_clock;

    Peer() = default;

    void send(PeerMessage message) { link_->send(remote_, encodePacket(std::move(message))); }
    Result<> take(HostMessage message);
    /// Exchanges, and plays what it can, until that holds.
    Result<> await(Progress& progress, const std::function<bool()>& holds);

    std::unique_ptr<Link> link_;
    Link::Remote remote_ = 0;
    std::string code_;
    std::optional<from_host::Welcome> welcome_;
    Bytes bundle_;
    SharedLevel shared_;
    Trial trial_;
    std::shared_ptr<World> world_;
    std::optional<from_host::Seated> seated_;
    std::deque<Turn> turns_; ///< The first may be partly played.
    std::deque<std::uint64_t> hashes_;
    std::vector<from_peer::Orders> toSend_;
    std::deque<NetOrder> unconfirmed_;
    Clock::time_point ordersSentAt_;
    Clock::time_point hashesSentAt_;
    std::optional<std::uint64_t> lastHash_;
    std::optional<Error> failure_;
};

} // namespace glacis
