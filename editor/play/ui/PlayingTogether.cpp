#include "editor/play/ui/PlayWorkspace.h"
#include "editor/widgets/FormDialog.h"
#include "editor/workspace/Settings.h"
#include "sim/net/Host.h"

#include <QLineEdit>
#include <QNetworkInterface>

namespace glacis {

namespace {

std::string storedText(const QString& key, const QString& fallback) {
    return settingsStore().value(key, fallback).toString().toStdString();
}

class HostDialog : public FormDialog {
public:
    explicit HostDialog(QWidget* parent) : FormDialog(parent, "Host a match", "Host") {
        form().addText("Your name", player);
        form().addNumbers("Port", {"", {0, UINT16_MAX}, 1, 0}, {[this] { return &port; }});
        form().addNumbers("Start with", {"players", {1, mostPlayers}, 1, 0}, {[this] { return &players; }});
        form().addFlag("Let other machines join", [this] { return isOpen; }, [this](bool isSet) { isOpen = isSet; });
        refresh();
    }

    std::string player = storedText("net/name", "Host");
    double port = usualPort;
    double players = 2;
    bool isOpen = false;

private:
    Result<std::string> review() override {
        return isOpen ? "Anyone who can reach this machine, and has the join code, gets a copy of the level and its "
                        "vehicles. The traffic is not encrypted."
                      : "Only windows on this machine can join. They need the join code, which is shown next.";
    }
};

class JoinDialog : public FormDialog {
public:
    explicit JoinDialog(QWidget* parent) : FormDialog(parent, "Join a match", "Join") {
        form().addText("Your name", player);
        form().addText("Address", address);
        form().addText("Join code", code);
        refresh();
        findChildren<QLineEdit*>().back()->setFocus();
    }

    std::string player = storedText("net/name", "Guest");
    std::string address = storedText("net/address", QString("127.0.0.1:%1").arg(usualPort));
    std::string code;

private:
    Result<std::string> review() override {
        return "Ask the host for the address and the code. You need no copy of the level.";
    }
};

class SeatDialog : public FormDialog {
public:
    SeatDialog(QWidget* parent, const Peer& peer, std::string invitation, std::uint8_t firstTeam)
        : FormDialog(parent, "Choose your side", "Play"), kind{firstTeam, 0}, invitation_(std::move(invitation)) {
        const std::vector<Tank>& tanks = peer.world()->tanks();
        std::set<int> teams{1, 2};
        Choice<std::uint16_t>::Entries vehicles;
        for (auto tank = tanks.begin(); tank != tanks.end(); ++tank) {
            teams.insert(std::max(tank->plan.team, 1));
            if (std::ranges::find(tanks, tank->type, &Tank::type) == tank) {
                vehicles.emplace_back(tank - tanks.begin(), qt(tank->type->vehicle.name));
            }
        }
        if (const auto own = std::ranges::find(tanks, firstTeam, [](const Tank& tank) { return tank.plan.team; });
            own != tanks.end()) {
            kind.like = static_cast<std::uint16_t>(std::ranges::find(tanks, own->type, &Tank::type) - tanks.begin());
        }
        Choice<std::uint8_t>::Entries sides;
        std::ranges::for_each(teams, [&](int team) { sides.emplace_back(team, QString("Team %1").arg(team)); });
        form().addChoice<std::uint8_t>("Team", kind.team, [sides] { return sides; });
        form().addChoice<std::uint16_t>("Vehicle", kind.like, [vehicles] { return vehicles; });
        refresh();
    }

    turn::NewUnit kind;

private:
    Result<std::string> review() override {
        return "You take over such a unit if one is free. Otherwise you get a new one, at the team's spawn.\n\n" +
               invitation_;
    }

    std::string invitation_;
};

/// The address at which other machines are likeliest to reach this one.
std::string ownAddress() {
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (address.protocol() == QAbstractSocket::IPv4Protocol && !address.isLoopback()) {
            return address.toString().toStdString();
        }
    }
    return "127.0.0.1";
}

} // namespace

void PlayWorkspace::askToHost() {
    struct Hosted {
        std::shared_ptr<Job> hosting;
        std::shared_ptr<Peer> peer;
        HostOptions options;
    };
    auto* dialog = new HostDialog(files.window());
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, level = levelWorkspace.session()->level(), load = levelWorkspace.vehicleLoader()] {
                settingsStore().setValue("net/name", qt(dialog->player));
                const HostOptions options{dialog->isOpen ? "0.0.0.0" : "127.0.0.1",
                                          static_cast<std::uint16_t>(dialog->port),
                                          {},
                                          {},
                                          static_cast<std::size_t>(dialog->players)};
                const auto start = [=](Progress& progress) -> Result<Hosted> {
                    GLACIS_TRY(Bytes bundle, withContext(level.name, packLevel(level, load)));
                    GLACIS_TRY(const std::shared_ptr<Host> host, Host::make(std::move(bundle), options));
                    // The host's own player joins as any other does, and so hears of a mismatch as they do.
                    Hosted hosted{
                        std::make_shared<Job>([host](Progress& own) { host->run(own, [](const std::string&) {}); }),
                        nullptr, host->options()};
                    GLACIS_TRY(hosted.peer, Peer::join(fmt::format("127.0.0.1:{}", hosted.options.port),
                                                       hosted.options.code, progress));
                    return hosted;
                };
                documents.jobs.run<Hosted>(
                    "Starting the match", start,
                    [this, player = dialog->player, isOpen = dialog->isOpen](const Result<Hosted>& hosted) {
                        if (!hosted) {
                            files.report("The match cannot be hosted.", hosted.error());
                            return;
                        }
                        askForSeat(hosted->peer, player, hosted->hosting,
                                   fmt::format("Address: {}:{}\nJoin code: {}", isOpen ? ownAddress() : "127.0.0.1",
                                               hosted->options.port, hosted->options.code));
                    });
            });
    dialog->open();
}

void PlayWorkspace::askToJoin() {
    auto* dialog = new JoinDialog(files.window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        settingsStore().setValue("net/name", qt(dialog->player));
        settingsStore().setValue("net/address", qt(dialog->address));
        documents.jobs.run<std::shared_ptr<Peer>>(
            "Joining the match",
            [address = dialog->address, code = dialog->code](Progress& progress) -> Result<std::shared_ptr<Peer>> {
                GLACIS_TRY(std::shared_ptr<Peer> peer, Peer::join(address, code, progress));
                return peer;
            },
            [this, player = dialog->player, address = dialog->address](const Result<std::shared_ptr<Peer>>& peer) {
                peer ? askForSeat(*peer, player, nullptr, "Address: " + address)
                     : files.report("The match cannot be joined.", peer.error());
            });
    });
    dialog->open();
}

void PlayWorkspace::askForSeat(const std::shared_ptr<Peer>& peer, const std::string& player,
                               const std::shared_ptr<Job>& hosting, const std::string& invitation) {
    auto* dialog = new SeatDialog(files.window(), *peer, invitation, hosting ? 1 : 2);
    const auto open = [=, this, origin = std::weak_ptr(documents.front())](Result<LoadedTrial> loaded) {
        if (!loaded) {
            files.report("The match cannot be joined.", loaded.error());
            return;
        }
        const auto range = makeScratchTab(peer->trial(), PlaySession::Manner::Played, std::move(*loaded), origin);
        std::tie(range->hosting, range->invitation) = std::tie(hosting, invitation);
        show(range);
        netClock_.start();
        netTicker_.start();
    };
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const auto sit = [peer, invitation,
                          seat = from_peer::Seat{player, {}, dialog->kind}](Progress& progress) -> Result<LoadedTrial> {
            LoadedTrial loaded{peer->shared().assets(), {}, peer->world(), peer};
            addLooks(loaded.looks, *loaded.world);
            GLACIS_CHECK(peer->takeSeat(seat, progress));
            progress.report("Waiting for the other players · " + qt(invitation).replace('\n', " · ").toStdString(), 0);
            GLACIS_CHECK(peer->awaitHandOver(progress));
            return loaded;
        };
        documents.jobs.run<LoadedTrial>("Joining the match", sit, open);
    });
    dialog->open();
}

void PlayWorkspace::keepUpWithOthers() {
    const double realS = static_cast<double>(netClock_.restart()) / 1000;
    bool isAnyOn = false;
    for (const std::shared_ptr<OpenTrial>& range : tabs()) {
        PlaySession& run = range->session;
        if (!run.peer || range->hasToldOfEnd) {
            continue;
        }
        isAnyOn = true;
        const bool wasPaused = run.playback.isPaused;
        run.keepUp(realS);
        if (range != current() || run.playback.isPaused) {
            range->pilot.drive(0, 0);
        }
        if (run.peer->isOver() && run.peer->stepsReady() == 0) {
            range->hasToldOfEnd = run.playback.isPaused = run.view.showsPanels = true;
            Q_EMIT documents.said(qt(run.peer->failure().value_or(Error{"The match has ended"}).message),
                                  run.peer->failure().has_value());
        }
        if (run.playback.isPaused != wasPaused || range->hasToldOfEnd) {
            invalidate();
        }
    }
    if (!isAnyOn) {
        netTicker_.stop();
    }
}

} // namespace glacis
