#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/Result.h"

#include <array>
#include <optional>
#include <variant>

namespace glacis {

/// Rises whenever a message changes, or the simulation gives a different result.
constexpr std::uint32_t protocolVersion = 1;
constexpr std::uint16_t usualPort = 7447;
constexpr std::size_t mostPlayers = 8;
/// Orders take effect between turns.
constexpr std::uint64_t stepsPerTurn = 6;

/// An order that names everything by number, so it can name no file and change no figure.
struct NetOrder {
    /// Nothing, a unit, or a point.
    using Aim = std::variant<std::monostate, std::uint16_t, std::array<float, 3>>;

    std::optional<float> throttle;
    std::optional<float> steer;
    std::optional<Aim> aim;
    std::optional<std::uint8_t> load; ///< Among the weapon's shells, as is `fire`.
    std::optional<std::uint8_t> fire;
    std::uint8_t weapon = 0;

    auto members() { return std::tie(throttle, steer, aim, load, fire, weapon); }
    bool operator==(const NetOrder&) const = default;
};

/// What the host has decided.
namespace turn {

struct Orders {
    std::uint16_t unit = 0;
    NetOrder order;
    auto members() { return std::tie(unit, order); }
};
struct HandOver {
    std::uint16_t unit = 0;
    std::string player; ///< Empty for a bot.
    auto members() { return std::tie(unit, player); }
};
struct NewUnit {
    std::uint8_t team = 0;
    std::uint16_t like = 0; ///< The unit whose vehicle it has.
    auto members() { return std::tie(team, like); }
};
using Change = std::variant<Orders, HandOver, NewUnit>;

} // namespace turn

using Turn = std::vector<turn::Change>;

namespace from_peer {

/// It stays the first kind of message, with the version first, so that any two versions can tell that they differ.
struct Hello {
    std::uint32_t version = protocolVersion;
    std::string code;
    auto members() { return std::tie(version, code); }
};
/// Asks for the next piece of the bundle, and after the last for the turns.
struct Next {
    static auto members() { return std::tie(); }
};
struct Seat {
    std::string player;
    std::optional<std::uint16_t> unit; ///< With none, any unit of that team with that vehicle, or a new one.
    turn::NewUnit kind;
    auto members() { return std::tie(player, unit, kind); }
};
/// It names no unit: it is for the peer's own.
struct Orders {
    std::uint32_t notBeforeTurn = 0;
    NetOrder order;
    auto members() { return std::tie(notBeforeTurn, order); }
};
/// The state hashes after the turns that follow the last that it reported.
struct Hashes {
    std::vector<std::uint64_t> hashes;
    auto members() { return std::tie(hashes); }
};

} // namespace from_peer

namespace from_host {

/// It stays the first kind of message.
struct Stop {
    std::string reason;
    auto members() { return std::tie(reason); }
};
struct Welcome {
    std::uint32_t seed = 0;
    std::uint32_t bundleBytes = 0;
    std::string fingerprint;
    auto members() { return std::tie(seed, bundleBytes, fingerprint); }
};
struct Piece {
    Bytes bytes;
    auto members() { return std::tie(bytes); }
};
struct Turns {
    std::vector<Turn> turns;
    auto members() { return std::tie(turns); }
};
struct Seated {
    std::uint16_t unit = 0;
    std::uint32_t turn = 0; ///< The one that hands it over.
    auto members() { return std::tie(unit, turn); }
};
/// There are no more turns.
struct End {
    std::uint64_t stateHash = 0;
    auto members() { return std::tie(stateHash); }
};

} // namespace from_host

using PeerMessage =
    std::variant<from_peer::Hello, from_peer::Next, from_peer::Seat, from_peer::Orders, from_peer::Hashes>;
using HostMessage = std::variant<from_host::Stop, from_host::Welcome, from_host::Piece, from_host::Turns,
                                 from_host::Seated, from_host::End>;

constexpr std::size_t largestPeerMessageBytes = 1200;
constexpr std::size_t mostHashesInMessage = 128;

/// A saved document with its blobs, each under the hash of its content. It has no name of its own.
struct SentDocument {
    Bytes json;
    std::vector<std::pair<std::string, Bytes>> blobs;
    auto members() { return std::tie(json, blobs); }
};
/// A level, and then its vehicles.
using Bundle = std::vector<SentDocument>;

/// These are defined for a PeerMessage, a HostMessage and a Bundle.
template <typename Message>
Bytes encodePacket(Message message);
template <typename Message>
Result<Message> decodePacket(std::string_view bytes);

/// Text from another machine, as valid UTF-8 with no control characters, and cut to a length.
std::string tamed(std::string_view text, std::size_t mostLetters);

} // namespace glacis
