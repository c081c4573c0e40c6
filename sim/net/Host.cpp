#include "sim/net/Host.h"

#include "sim/format/Blobs.h"

#include <random>

namespace glacis {

namespace {

/// Eight letters and digits, none of which looks like another.
std::string drawCode() {
    constexpr std::string_view letters = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    std::random_device device;
    std::string code;
    std::generate_n(std::back_inserter(code), 8, [&] { return letters[device() % letters.size()]; });
    return code;
}

} // namespace

Result<std::unique_ptr<Host>> Host::make(Bytes bundle, HostOptions options) {
    std::unique_ptr<Host> host(new Host);
    options.code = options.code.empty() ? drawCode() : options.code;
    options.seed = options.seed.value_or(std::random_device()());
    // It plays the level as the peers get it.
    GLACIS_TRY(host->shared_, unpackLevel(bundle));
    GLACIS_TRY(host->world_, startSharedWorld(host->shared_, *options.seed));
    GLACIS_TRY(host->link_, Link::listen(options.address, options.port));
    options.port = host->link_->port();
    host->options_ = std::move(options);
    host->bundle_ = std::move(bundle);
    return host;
}

Result<> Host::decide(const turn::Change& change) {
    return applyChange(*world_, change).map([&] { next_.push_back(change); });
}

void Host::drop(Link::Remote remote, const std::string& reason) {
    const Guest guest = std::move(guests_.extract(remote).mapped());
    send(remote, from_host::Stop{"The host dropped this machine: " + reason});
    link_->close(remote);
    if (guest.knowsEnd) {
        return;
    }
    if (guest.unit) {
        decide(turn::HandOver{*guest.unit, ""});
    }
    tell_(guest.unit ? fmt::format("{} was dropped, and a bot took over: {}", guest.name, reason)
                     : "A peer was dropped: " + reason);
}

Result<> Host::take(Link::Remote remote, Guest& guest, const from_peer::Hello& hello) {
    if (guest.isWelcome || !equalsIgnoringCase(trimmed(hello.code), trimmed(options_.code))) {
        return fail("{}", guest.isWelcome ? "it said hello twice" : "the join code is wrong");
    }
    guest.isWelcome = true;
    send(remote,
         from_host::Welcome{*options_.seed, static_cast<std::uint32_t>(bundle_.size()), fingerprintOf(bundle_)});
    return {};
}

Result<> Host::take(Link::Remote remote, Guest& guest, const from_peer::Next& /*next*/) {
    constexpr std::size_t pieceBytes = 256U << 10U;
    if (guest.bytesSent < bundle_.size()) {
        send(remote, from_host::Piece{bundle_.substr(guest.bytesSent, pieceBytes)});
        guest.bytesSent += pieceBytes;
        guest.credit += 1;
    } else {
        guest.turnsSent = guest.turnsSent.value_or(0);
    }
    return {};
}

std::size_t Host::playerCount() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(guests_, [](const auto& each) { return each.second.unit.has_value(); }));
}

bool Host::isFree(UnitNumber unit) const {
    return unit < world_->tanks().size() && !world_->tanks()[unit].state.wreckedAtS &&
           !matchOf(*world_).originalOf(unit) &&
           std::ranges::none_of(guests_, [&](const auto& each) { return each.second.unit == unit; });
}

Result<> Host::take(Link::Remote remote, Guest& guest, const from_peer::Seat& seat) {
    const std::vector<Tank>& tanks = world_->tanks();
    if (guest.unit || playerCount() >= mostPlayers) {
        return guest.unit ? fail("it has a unit already") : fail("the match is full, with {} players", mostPlayers);
    }
    if (seat.unit ? !isFree(*seat.unit) : seat.kind.like >= tanks.size()) {
        return fail("that unit is another player's, is a wreck, or is not there");
    }
    UnitNumber unit = seat.unit.value_or(0);
    while (
        !seat.unit && unit < tanks.size() &&
        (!isFree(unit) || tanks[unit].plan.team != seat.kind.team || tanks[unit].type != tanks[seat.kind.like].type)) {
        ++unit;
    }
    GLACIS_CHECK(unit == tanks.size() ? decide(seat.kind) : Result<>());
    std::string name = playerNameFrom(seat.player);
    for (int number = 2; std::ranges::any_of(guests_, [&](const auto& each) { return each.second.name == name; });
         ++number) {
        name = fmt::format("{:.21} {}", playerNameFrom(seat.player), number);
    }
    GLACIS_CHECK(decide(turn::HandOver{static_cast<std::uint16_t>(unit), name}));
    std::tie(guest.unit, guest.name) = std::tuple(static_cast<std::uint16_t>(unit), name);
    send(remote, from_host::Seated{*guest.unit, static_cast<std::uint32_t>(turns_.size())});
    tell_(fmt::format("{} joined, as {} of team {}", name, tanks[unit].plan.name, tanks[unit].plan.team));
    return {};
}

Result<> Host::take(Link::Remote /*remote*/, Guest& guest, const from_peer::Orders& orders) const {
    constexpr std::size_t mostWaiting = 400;
    guest.waiting.push_back(orders);
    return !guest.unit ? fail("it gave an order, and has no unit")
           : guest.waiting.size() > mostWaiting || orders.notBeforeTurn > turns_.size() + mostWaiting
               ? fail("it gave orders too far ahead")
               : Result<>();
}

Result<> Host::take(Link::Remote /*remote*/, Guest& guest, const from_peer::Hashes& report) {
    if (guest.turnsChecked + report.hashes.size() > guest.turnsSent.value_or(0)) {
        return fail("it reported on turns that it has not had");
    }
    for (const std::uint64_t hash : report.hashes) {
        if (hash != hashes_[guest.turnsChecked++]) {
            const std::string said =
                fmt::format("the state hash differs from the host's at step {}", guest.turnsChecked * stepsPerTurn);
            mismatch_ =
                guest.unit ? Error{fmt::format("The match was stopped: for {}, {}", guest.name, said)} : mismatch_;
            return guest.unit ? Result<>() : fail("{}", said);
        }
    }
    return {};
}

Result<> Host::takePacket(Link::Remote remote, Guest& guest, std::string_view bytes) {
    constexpr double messagesPerS = 100;
    constexpr double mostAtOnce = 400;
    const Clock::time_point now = Clock::now();
    guest.credit =
        std::min(guest.credit +
                     std::chrono::duration<double>(now - std::exchange(guest.creditAt, now)).count() * messagesPerS,
                 mostAtOnce) -
        1;
    if (guest.credit < 0 || bytes.size() > largestPeerMessageBytes) {
        return fail("{}", guest.credit < 0 ? "its packets were too frequent" : "a packet was too large");
    }
    const Bytes ours = encodePacket<PeerMessage>(from_peer::Hello{}).substr(0, 1 + sizeof protocolVersion);
    if (!guest.isWelcome && bytes.size() >= ours.size() && bytes[0] == ours[0] && !bytes.starts_with(ours)) {
        return fail("it has a different version of Glacis");
    }
    GLACIS_TRY(const PeerMessage message, decodePacket<PeerMessage>(bytes));
    GLACIS_CHECK(guest.isWelcome || std::holds_alternative<from_peer::Hello>(message) ? Result<>()
                                                                                      : fail("it gave no join code"));
    return std::visit([&](const auto& held) { return take(remote, guest, held); }, message);
}

void Host::takeEvent(const Link::Event& event) {
    if (event.kind == Link::Event::Kind::Connected) {
        guests_[event.remote];
    } else if (const auto guest = guests_.find(event.remote); guest != guests_.end()) {
        const Result<> taken = event.kind == Link::Event::Kind::Gone
                                   ? fail("it left, or its connection was lost")
                                   : takePacket(event.remote, guest->second, event.bytes);
        if (!taken) {
            drop(event.remote, taken.error().message);
        }
    }
}

Result<> Host::giveDueOrders(Guest& guest) {
    constexpr std::size_t mostShotsAhead = 8;
    for (; !guest.waiting.empty() && guest.waiting.front().notBeforeTurn <= turns_.size(); guest.waiting.pop_front()) {
        NetOrder order = guest.waiting.front().order;
        if (const std::vector<Gunner>& gunners = world_->tanks()[*guest.unit].gunners;
            order.weapon < gunners.size() && gunners[order.weapon].toFire.size() >= mostShotsAhead) {
            order.fire.reset();
        }
        GLACIS_CHECK(decide(turn::Orders{*guest.unit, order}));
    }
    return {};
}

void Host::playTurn() {
    for (auto next = guests_.begin(); next != guests_.end();) {
        auto& [remote, guest] = *next++;
        if (const Result<> given = giveDueOrders(guest); !given) {
            drop(remote, given.error().message);
        }
    }
    for (std::uint64_t step = 0; step < stepsPerTurn; ++step) {
        world_->step();
    }
    turns_.push_back(std::exchange(next_, {}));
    hashes_.push_back(world_->stateHash());
}

/// A peer that is far behind gets more turns only as it reports on those that it has.
void Host::keepUp(Link::Remote remote, Guest& guest, bool hasEnded) {
    constexpr std::size_t mostInMessage = 100;
    constexpr std::size_t mostUnchecked = 1200;
    if (!guest.isWelcome && Clock::now() - guest.since > std::chrono::seconds(5)) {
        drop(remote, "it gave no join code");
    } else if (guest.turnsSent && *guest.turnsSent < turns_.size() &&
               *guest.turnsSent < guest.turnsChecked + mostUnchecked) {
        const auto more =
            std::span(turns_).subspan(*guest.turnsSent, std::min(turns_.size() - *guest.turnsSent, mostInMessage));
        send(remote, from_host::Turns{{more.begin(), more.end()}});
        *guest.turnsSent += more.size();
    } else if (hasEnded && guest.turnsSent == turns_.size() && !std::exchange(guest.knowsEnd, true)) {
        send(remote, from_host::End{world_->stateHash()});
    }
}

Result<> Host::run(const Progress& progress, const std::function<void(const std::string&)>& tell) {
    constexpr auto turnTime = std::chrono::milliseconds(50);
    static_assert(stepsPerTurn * 20 == stepsPerS);
    tell_ = tell;
    std::optional<Clock::time_point> due;
    while (!progress.cancelled() && !mismatch_) {
        std::ranges::for_each(link_->takeEvents(), [this](const Link::Event& event) { takeEvent(event); });
        const Clock::time_point now = Clock::now();
        // The first orders get time to arrive.
        due = due || playerCount() < options_.playersToStart ? due : now + turnTime * 10;
        if (due && now >= *due && world_->timeS() < options_.durationS - stepS / 2) {
            playTurn();
            due = std::max(*due + turnTime, now - turnTime * 4);
        }
        const bool hasEnded = world_->timeS() >= options_.durationS - stepS / 2;
        for (auto next = guests_.begin(); next != guests_.end();) {
            auto& [remote, guest] = *next++;
            keepUp(remote, guest, hasEnded);
        }
        const auto isDone = [&](const auto& each) {
            return !each.second.unit || (each.second.knowsEnd && each.second.turnsChecked == turns_.size());
        };
        if (hasEnded && (std::ranges::all_of(guests_, isDone) || now - due.value_or(now) > std::chrono::seconds(30))) {
            break;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    for (const auto& [remote, guest] : guests_) {
        if (!guest.knowsEnd || mismatch_) {
            send(remote, from_host::Stop{mismatch_ ? mismatch_->message : "The host ended the match"});
        }
    }
    link_.reset();
    return mismatch_ ? Result<>(tl::unexpected(*mismatch_)) : Result<>();
}

} // namespace glacis
