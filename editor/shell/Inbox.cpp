#include "editor/shell/Inbox.h"

#include "editor/widgets/Labels.h"

#include <QLocalSocket>
#include <QStandardPaths>

namespace glacis {

namespace {

constexpr int inboxPatienceMs = 3000;

/// The folder is the user's own.
QString inboxName() {
    const QString display = qEnvironmentVariable("WAYLAND_DISPLAY", qEnvironmentVariable("DISPLAY"));
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/glacis-" +
           QString(display).replace('/', '-');
}

} // namespace

Inbox::Inbox(const std::function<void(const Message&)>& receive) {
    if (send({})) {
        return;
    }
    removeServer(inboxName());
    setSocketOptions(UserAccessOption);
    listen(inboxName());
    connect(this, &QLocalServer::newConnection, this, [this, receive] {
        QLocalSocket* sender = nextPendingConnection();
        connect(sender, &QLocalSocket::disconnected, this, [sender, receive] {
            Message message;
            for (const QByteArray& path : sender->readAll().split('\0')) {
                message.emplace_back(path.toStdString());
            }
            std::erase(message, Path());
            sender->deleteLater();
            if (!message.empty()) {
                receive(message);
            }
        });
    });
}

bool Inbox::send(const Message& message) {
    QLocalSocket socket;
    socket.connectToServer(inboxName());
    if (!socket.waitForConnected(inboxPatienceMs)) {
        return false;
    }
    for (const Path& file : message) {
        socket.write(QByteArray::fromStdString(resolvedPath(file).string()) + '\0');
    }
    return message.empty() || socket.waitForBytesWritten(inboxPatienceMs);
}

} // namespace glacis
