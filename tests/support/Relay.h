#pragma once

#include <atomic>
#include <chrono>
#include <thread>

namespace glacis::test {

/// Passes one peer's UDP packets to a host on this machine and back, late and out of order, and loses some.
class Relay {
public:
    Relay(std::uint16_t hostPort, std::chrono::milliseconds delay, double lossShare);
    ~Relay();
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;

    std::uint16_t port() const { return port_; }
    int lost() const { return lost_; }

private:
    int socket_;
    std::uint16_t port_ = 0;
    std::atomic<int> lost_ = 0;
    std::jthread thread_;
};

} // namespace glacis::test
