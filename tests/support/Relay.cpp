#include "tests/support/Relay.h"

#include "sim/core/Random.h"

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include <map>
#include <string>

namespace glacis::test {

Relay::Relay(std::uint16_t hostPort, std::chrono::milliseconds delay, double lossShare)
    : socket_(socket(AF_INET, SOCK_DGRAM, 0)) {
    sockaddr_in own{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof own;
    if (bind(socket_, reinterpret_cast<sockaddr*>(&own), size) != 0 ||
        getsockname(socket_, reinterpret_cast<sockaddr*>(&own), &size) != 0) {
        throw std::runtime_error("The relay has no port");
    }
    port_ = ntohs(own.sin_port);
    thread_ = std::jthread([=, this](const std::stop_token& stop) {
        using Clock = std::chrono::steady_clock;
        sockaddr_in host = own;
        sockaddr_in peer = own;
        host.sin_port = htons(hostPort);
        Random random(1);
        std::multimap<Clock::time_point, std::pair<const sockaddr_in*, std::string>> late;
        for (pollfd wait{socket_, POLLIN, 0}; !stop.stop_requested();) {
            if (poll(&wait, 1, 1) > 0) {
                std::string bytes(2048, '\0');
                sockaddr_in from{};
                socklen_t fromSize = sizeof from;
                bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(
                    recvfrom(socket_, bytes.data(), bytes.size(), 0, reinterpret_cast<sockaddr*>(&from), &fromSize),
                    0)));
                const bool isFromHost = from.sin_port == host.sin_port;
                peer = isFromHost ? peer : from;
                if (random.between(0, 1) < lossShare) {
                    ++lost_;
                } else {
                    late.insert(
                        {Clock::now() + std::chrono::duration_cast<Clock::duration>(delay * random.between(0.7, 1.3)),
                         {isFromHost ? &peer : &host, bytes}});
                }
            }
            for (; !late.empty() && late.begin()->first <= Clock::now(); late.erase(late.begin())) {
                const auto& [to, bytes] = late.begin()->second;
                sendto(socket_, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(to), sizeof *to);
            }
        }
    });
}

Relay::~Relay() {
    thread_.request_stop();
    thread_.join();
    close(socket_);
}

} // namespace glacis::test
