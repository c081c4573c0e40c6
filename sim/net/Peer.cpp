#include "sim/net/Peer.h"

#include "sim/format/Blobs.h"

namespace glacis {

Result<std::unique_ptr<Peer>> Peer::join(const std::string& address, const std::string& code, Progress& progress) {
    const std::size_t colon = address.rfind(':');
    const std::optional<double> port = colon == std::string::npos ? usualPort : parseNumber(address.substr(colon + 1));
    if (!port || !Range{1, UINT16_MAX}.contains(*port) || *port != std::floor(*port)) {
        return fail("{}: it is not an address and a port, as in 192.168.1.20:{}", address, usualPort);
    }
    std::unique_ptr<Peer> peer(new Peer);
    peer->code_ = code;
    GLACIS_TRY(peer->link_,
               Link::connect(std::string(trimmed(address.substr(0, colon))), static_cast<std::uint16_t>(*port)));
    const auto fetch = [&]() -> Result<> {
        GLACIS_CHECK(peer->await(progress, [&] {
            progress.report("Fetching the level",
                            peer->welcome_ ? static_cast<double>(peer->bundle_.size()) / peer->welcome_->bundleBytes
                                           : 0);
            return peer->welcome_ && peer->bundle_.size() >= peer->welcome_->bundleBytes;
        }));
        GLACIS_CHECK(fingerprintOf(peer->bundle_) == peer->welcome_->fingerprint
                         ? Result<>()
                         : fail("the level did not match its hash"));
        GLACIS_TRY(peer->shared_, withContext("The host's level", unpackLevel(std::exchange(peer->bundle_, {}))));
        GLACIS_TRY(peer->world_, startSharedWorld(peer->shared_, peer->welcome_->seed));
        return {};
    };
    // A host's files may be made to put anything into a message.
    if (const Result<> fetched = fetch(); !fetched) {
        return fail("{}: {}", address, tamed(fetched.error().message, 300));
    }
    peer->trial_ = peer->shared_.trial(peer->welcome_->seed);
    return peer;
}

Result<> Peer::await(Progress& progress, const std::function<bool()>& holds) {
    while (!holds()) {
        GLACIS_CHECK(progress.checkNotCancelled());
        if (isOver()) {
            return tl::unexpected(failure_.value_or(Error{"The match has ended"}));
        }
        exchange();
        if (!world_ || stepsReady() == 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        } else if (!holds()) {
            step();
        }
    }
    return {};
}

Result<> Peer::takeSeat(const from_peer::Seat& seat, Progress& progress) {
    // Turns come faster than they are made only while it is behind.
    Clock::time_point behindAt = Clock::now();
    GLACIS_CHECK(await(progress, [&] {
        behindAt = turns_.size() > 4 || hashes_.size() > mostHashesInMessage ? Clock::now() : behindAt;
        progress.report(fmt::format("Catching up, at {:.0f} s", world_->timeS()), 0);
        return Clock::now() - behindAt > std::chrono::milliseconds(300);
    }));
    send(seat);
    return await(progress, [&] { return seated_.has_value(); });
}

Result<> Peer::awaitHandOver(Progress& progress) {
    GLACIS_CHECK(await(progress, [&] { return world_->steps() > seated_->turn * stepsPerTurn; }));
    return unit() < world_->tanks().size() ? Result<>() : fail("The host gave a unit that is not there");
}

Result<> Peer::take(HostMessage message) {
    constexpr std::size_t mostWaiting = 10'000;
    if (const auto* stop = std::get_if<from_host::Stop>(&message)) {
        return fail("{}", tamed(stop->reason, 300));
    }
    if (const auto* welcome = std::get_if<from_host::Welcome>(&message);
        welcome != nullptr && !welcome_ && welcome->bundleBytes <= largestBundleBytes) {
        welcome_ = *welcome;
        send(from_peer::Next{});
    } else if (const auto* piece = std::get_if<from_host::Piece>(&message);
               piece != nullptr && welcome_ && !world_ && bundle_.size() < welcome_->bundleBytes) {
        bundle_ += piece->bytes;
        send(from_peer::Next{});
    } else if (auto* more = std::get_if<from_host::Turns>(&message);
               more != nullptr && turns_.size() + more->turns.size() < mostWaiting) {
        std::ranges::move(more->turns, std::back_inserter(turns_));
    } else if (const auto* seated = std::get_if<from_host::Seated>(&message); seated != nullptr && !seated_) {
        seated_ = *seated;
    } else if (const auto* end = std::get_if<from_host::End>(&message)) {
        lastHash_ = end->stateHash;
    } else {
        return fail("The host sent a message out of turn");
    }
    return {};
}

void Peer::exchange() {
    for (const Link::Event& event : link_->takeEvents()) {
        Result<> taken;
        if (event.kind == Link::Event::Kind::Connected) {
            remote_ = event.remote;
            send(from_peer::Hello{protocolVersion, code_});
        } else if (event.kind == Link::Event::Kind::Packet) {
            taken = decodePacket<HostMessage>(event.bytes).and_then([this](HostMessage message) {
                return take(std::move(message));
            });
        } else if (!lastHash_) {
            taken = fail("{}", remote_ == 0 ? "no host answered" : "The connection to the host was lost");
        }
        failure_ = failure_ || taken ? failure_ : taken.error();
    }
    const Clock::time_point now = Clock::now();
    if (!toSend_.empty() && now - ordersSentAt_ > std::chrono::milliseconds(45)) {
        ordersSentAt_ = now;
        std::ranges::for_each(std::exchange(toSend_, {}), [this](const from_peer::Orders& orders) { send(orders); });
    }
    if (!hashes_.empty() &&
        now - hashesSentAt_ > std::chrono::milliseconds(hashes_.size() < mostHashesInMessage ? 250 : 20)) {
        hashesSentAt_ = now;
        const auto last = hashes_.begin() + static_cast<std::ptrdiff_t>(std::min(hashes_.size(), mostHashesInMessage));
        send(from_peer::Hashes{{hashes_.begin(), last}});
        hashes_.erase(hashes_.begin(), last);
    }
    if (world_ && lastHash_ && turns_.empty() && !failure_ && *lastHash_ != world_->stateHash()) {
        failure_ = {fmt::format("The state hash differs from the host's at step {}", world_->steps())};
    }
}

Result<> Peer::give(const Order& order) {
    GLACIS_CHECK(unit() < world_->tanks().size() ? Result<>() : fail("Its unit is not there yet"));
    GLACIS_TRY(const NetOrder asked, netOrderOf(*world_, unit(), order));
    const auto turn = static_cast<std::uint32_t>(
        order.timeS > world_->timeS() ? std::ceil(order.timeS * stepsPerS / stepsPerTurn - 1e-6) : 0);
    // Orders for one turn travel as one, unless that would lose a shot.
    if (toSend_.empty() || toSend_.back().notBeforeTurn != turn || toSend_.back().order.fire ||
        (toSend_.back().order.weapon != asked.weapon && (asked.aim || asked.load || asked.fire))) {
        toSend_.push_back({turn, asked});
        unconfirmed_.push_back(asked);
        return {};
    }
    NetOrder& joint = toSend_.back().order;
    const auto update = [](auto& own, const auto& later) { own = later ? later : own; };
    update(joint.throttle, asked.throttle);
    update(joint.steer, asked.steer);
    update(joint.aim, asked.aim);
    update(joint.load, asked.load);
    update(joint.fire, asked.fire);
    if (!unconfirmed_.empty()) {
        unconfirmed_.back() = joint;
    }
    return {};
}

void Peer::step() {
    for (const turn::Change& change :
         world_->steps() % stepsPerTurn == 0 ? turns_.front() : std::span<const turn::Change>()) {
        if (const Result<> applied = applyChange(*world_, change); !applied) {
            failure_ = {"The host sent a turn that cannot be played: " + applied.error().message};
        }
        if (const auto* orders = std::get_if<turn::Orders>(&change);
            orders != nullptr && seated_ && orders->unit == unit() && !unconfirmed_.empty()) {
            unconfirmed_.pop_front();
        }
    }
    world_->step();
    if (world_->steps() % stepsPerTurn == 0) {
        turns_.pop_front();
        hashes_.push_back(world_->stateHash());
    }
}

} // namespace glacis
