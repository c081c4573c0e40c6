#pragma once

#include "sim/core/Bytes.h"
#include "sim/core/Result.h"

#include <memory>
#include <mutex>
#include <thread>

namespace glacis {

/// Reliable, ordered packets over ENet. A thread of its own keeps the connections alive while its owner is busy.
class Link {
public:
    /// Names a connection. None is used twice.
    using Remote = std::uint32_t;

    struct Event {
        enum class Kind : std::uint8_t { Connected, Packet, Gone };
        Kind kind = Kind::Packet;
        Remote remote = 0;
        Bytes bytes;
    };
    /// With the headers of UDP and IP.
    struct Traffic {
        std::uint64_t sentBytes = 0;
        std::uint64_t receivedBytes = 0;
    };

    /// With port 0, the system chooses one.
    static Result<std::unique_ptr<Link>> listen(const std::string& address, std::uint16_t port);
    /// An event says whether it has connected.
    static Result<std::unique_ptr<Link>> connect(const std::string& address, std::uint16_t port);
    /// Waits briefly for what is still to be sent.
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    std::vector<Event> takeEvents();
    void send(Remote remote, std::string_view bytes);
    /// Closes a connection once all has been sent. Nothing more comes from it.
    void close(Remote remote);
    std::uint16_t port() const;
    Traffic traffic() const;

private:
    struct State;

    explicit Link(std::unique_ptr<State> state);
    void service();

    std::unique_ptr<State> state_;
    mutable std::mutex mutex_;
    std::jthread thread_;
};

} // namespace glacis
