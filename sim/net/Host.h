#pragma once

#include "sim/net/Link.h"
#include "sim/net/Turns.h"

#include <chrono>
#include <deque>

namespace glacis {

struct HostOptions {
    std::string address = "127.0.0.1";
    std::uint16_t port = usualPort;
    std::string code; ///< If empty, one is drawn.
    std::optional<std::uint32_t> seed;
    std::size_t playersToStart = 0;
    double durationS = Trial::durationRangeS.max;
};

/// Keeps a match's clock, and decides each turn. It never waits for a peer: an order goes into the turn in which it
/// arrives.
class Host {
public:
    static Result<std::unique_ptr<Host>> make(Bytes bundle, HostOptions options);

    /// Runs until the match has ended and the peers have confirmed its last hash, or it is cancelled. Fails if a peer
    /// falls out of step. `tell` gets a line for each player who comes or goes.
    Result<> run(const Progress& progress, const std::function<void(const std::string&)>& tell);

    const HostOptions& options() const { return options_; }
    const SharedLevel& shared() const { return shared_; }
    /// Not while it runs.
    const World& world() const { return *world_; }

private:
    using Clock = std::chrono::steady_clock;

    struct Guest {
        Clock::time_point since = Clock::now();
        Clock::time_point creditAt = since;
        double credit = 200; ///< How many more messages it may send at once.
        bool isWelcome = false;
        std::size_t bytesSent = 0;
        std::optional<std::size_t> turnsSent; ///< Set once it has the whole bundle.
        std::size_t turnsChecked = 0;
        bool knowsEnd = false;
        std::optional<std::uint16_t> unit;
        std::string name;
        std::deque<from_peer::Orders> waiting;
    };

    Host() = default;

    void send(Link::Remote remote, HostMessage message) { link_->send(remote, encodePacket(std::move(message))); }
    void drop(Link::Remote remote, const std::string& reason);
    Result<> decide(const turn::Change& change);
    void takeEvent(const Link::Event& event);
    Result<> takePacket(Link::Remote remote, Guest& guest, std::string_view bytes);
    Result<> take(Link::Remote remote, Guest& guest, const from_peer::Hello& hello);
    Result<> take(Link::Remote remote, Guest& guest, const from_peer::Next& next);
    Result<> take(Link::Remote remote, Guest& guest, const from_peer::Seat& seat);
    Result<> take(Link::Remote remote, Guest& guest, const from_peer::Orders& orders) const;
    Result<> take(Link::Remote remote, Guest& guest, const from_peer::Hashes& report);
    bool isFree(UnitNumber unit) const;
    std::size_t playerCount() const;
    Result<> giveDueOrders(Guest& guest);
    void playTurn();
    void keepUp(Link::Remote remote, Guest& guest, bool hasEnded);

    HostOptions options_;
    Bytes bundle_;
    SharedLevel shared_;
    std::unique_ptr<World> world_;
    std::unique_ptr<Link> link_;
    std::function<void(const std::string&)> tell_;
    std::map<Link::Remote, Guest> guests_;
    Turn next_; ///< Its changes have been applied to the world already.
    std::vector<Turn> turns_;
    std::vector<std::uint64_t> hashes_; ///< After each turn.
    std::optional<Error> mismatch_;
};

} // namespace glacis
