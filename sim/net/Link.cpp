#include "sim/net/Link.h"

#include <enet/enet.h>

#include <map>

namespace glacis {

struct Link::State {
    static constexpr std::size_t largestPacketBytes = 1U << 20U;
    static constexpr enet_uint32 patienceMs = 6000;

    std::unique_ptr<ENetHost, void (*)(ENetHost*)> host{nullptr, enet_host_destroy};
    std::map<ENetPeer*, Remote> remotes;
    Remote lastRemote = 0;
    std::vector<Event> events;

    static Result<std::pair<std::unique_ptr<State>, ENetAddress>> make(const std::string& name, std::uint16_t port,
                                                                       bool listens) {
        constexpr std::size_t mostConnections = 32;
        [[maybe_unused]] static const int started = enet_initialize();
        ENetAddress address{0, port};
        if (enet_address_set_host(&address, name.c_str()) != 0) {
            return fail("{}: no machine has that name or IPv4 address", name);
        }
        auto state = std::make_unique<State>();
        state->host.reset(enet_host_create(listens ? &address : nullptr, listens ? mostConnections : 1, 1, 0, 0));
        if (!state->host) {
            return fail("{}:{}: the port is in use, or that address is not this machine's", name, port);
        }
        state->host->maximumPacketSize = largestPacketBytes;
        state->host->maximumWaitingData = largestPacketBytes * 2;
        return std::pair(std::move(state), address);
    }

    Remote admit(ENetPeer* peer) {
        enet_peer_timeout(peer, 0, patienceMs, patienceMs);
        return remotes.try_emplace(peer, ++lastRemote).first->second;
    }
    ENetPeer* peerOf(Remote remote) const {
        const auto found = std::ranges::find(remotes, remote, &decltype(remotes)::value_type::second);
        return found != remotes.end() ? found->first : nullptr;
    }
};

Link::Link(std::unique_ptr<State> state)
    : state_(std::move(state)), thread_([this](const std::stop_token& stop) {
          while (!stop.stop_requested()) {
              service();
              std::this_thread::sleep_for(std::chrono::milliseconds(2));
          }
      }) {}

Result<std::unique_ptr<Link>> Link::listen(const std::string& address, std::uint16_t port) {
    GLACIS_TRY(auto made, State::make(address, port, true));
    return std::unique_ptr<Link>(new Link(std::move(made.first)));
}

Result<std::unique_ptr<Link>> Link::connect(const std::string& address, std::uint16_t port) {
    GLACIS_TRY(auto made, State::make(address, port, false));
    made.first->admit(enet_host_connect(made.first->host.get(), &made.second, 1, 0));
    return std::unique_ptr<Link>(new Link(std::move(made.first)));
}

Link::~Link() {
    constexpr int mostWaits = 500;
    thread_.request_stop();
    thread_.join();
    const std::span peers(state_->host->peers, state_->host->peerCount);
    std::ranges::for_each(peers, [](ENetPeer& peer) { enet_peer_disconnect_later(&peer, 0); });
    const auto isOpen = [](const ENetPeer& peer) { return peer.state != ENET_PEER_STATE_DISCONNECTED; };
    for (int waits = 0; waits < mostWaits && std::ranges::any_of(peers, isOpen); ++waits) {
        service();
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

void Link::service() {
    constexpr std::size_t mostWaiting = 100'000;
    const std::scoped_lock lock(mutex_);
    State& state = *state_;
    ENetEvent event;
    for (int count = 0;
         count < 256 && state.events.size() < mostWaiting && enet_host_service(state.host.get(), &event, 0) > 0;
         ++count) {
        const auto known = state.remotes.find(event.peer);
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            state.events.push_back({Event::Kind::Connected, state.admit(event.peer), {}});
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            if (known != state.remotes.end()) {
                state.events.push_back({Event::Kind::Packet, known->second,
                                        Bytes(event.packet->data, event.packet->data + event.packet->dataLength)});
            }
            enet_packet_destroy(event.packet);
        } else if (known != state.remotes.end()) {
            state.events.push_back({Event::Kind::Gone, known->second, {}});
            state.remotes.erase(known);
        }
    }
}

std::vector<Link::Event> Link::takeEvents() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(state_->events, {});
}

void Link::send(Remote remote, std::string_view bytes) {
    const std::scoped_lock lock(mutex_);
    if (ENetPeer* peer = state_->peerOf(remote)) {
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), ENET_PACKET_FLAG_RELIABLE);
        if (enet_peer_send(peer, 0, packet) != 0) {
            enet_packet_destroy(packet);
        }
    }
}

void Link::close(Remote remote) {
    const std::scoped_lock lock(mutex_);
    if (ENetPeer* peer = state_->peerOf(remote)) {
        enet_peer_disconnect_later(peer, 0);
        state_->remotes.erase(peer);
    }
}

std::uint16_t Link::port() const {
    return state_->host->address.port;
}

Link::Traffic Link::traffic() const {
    constexpr std::uint64_t headerBytes = 28;
    const std::scoped_lock lock(mutex_);
    const ENetHost& host = *state_->host;
    return {host.totalSentData + host.totalSentPackets * headerBytes,
            host.totalReceivedData + host.totalReceivedPackets * headerBytes};
}

} // namespace glacis
