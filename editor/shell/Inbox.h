#pragma once

#include "sim/platform/Files.h"

#include <QLocalServer>

#include <functional>

namespace glacis {

/// Lets `glacis --send` reach a window of the same user that is already open on the same display.
class Inbox : public QLocalServer {
public:
    /// The model is first, and any files that say which vehicle it is for follow.
    using Message = std::vector<Path>;

    /// Only the first window listens.
    explicit Inbox(const std::function<void(const Message&)>& receive);

    /// Returns whether a window took it.
    static bool send(const Message& message);
};

} // namespace glacis
