#include "editor/level/units/UnitEdits.h"
#include "editor/level/units/VehicleCache.h"
#include "sim/format/TrialFile.h"
#include "sim/net/Host.h"
#include "sim/net/Peer.h"
#include "tests/support/Relay.h"
#include "tests/support/Testing.h"
#include "tests/support/Worlds.h"

#include <future>

namespace glacis::test {

class NetTest : public QObject {
    Q_OBJECT

    static Level arena() {
        Level level = fieldOf(256);
        addUnit(level, {.name = "South", .vehicle = {"panzer-iv-h"}, .team = 1, .atM = {128, 230}}).value();
        addUnit(level, {.name = "North", .vehicle = {"t-34-85"}, .team = 2, .atM = {128, 30}, .headingDeg = 180})
            .value();
        return level;
    }

    /// A host that runs on a thread of its own.
    struct Hosting {
        std::unique_ptr<Host> host;
        Progress progress;
        std::future<Result<>> ended;

        explicit Hosting(HostOptions options) {
            options.port = 0;
            host = Host::make(packLevel(arena(), loadVehicleOrSample).value(), options).value();
            ended = std::async(std::launch::async, [this] { return host->run(progress, [](const std::string&) {}); });
        }
        ~Hosting() { progress.cancel(); }
        Hosting(const Hosting&) = delete;
        Hosting& operator=(const Hosting&) = delete;

        Result<std::unique_ptr<Peer>> join(const from_peer::Seat& seat, std::uint16_t port = 0) const {
            Progress own;
            GLACIS_TRY(auto peer, Peer::join(fmt::format("127.0.0.1:{}", port != 0 ? port : host->options().port),
                                             host->options().code, own));
            GLACIS_CHECK(peer->takeSeat(seat, own));
            return peer;
        }
        /// Sends these packets as a peer would, and returns why it was dropped.
        std::string answerTo(const std::vector<Bytes>& packets) const {
            const std::unique_ptr<Link> link = Link::connect("127.0.0.1", host->options().port).value();
            std::string reason;
            std::ignore = QTest::qWaitFor(
                [&] {
                    for (const Link::Event& event : link->takeEvents()) {
                        for (const Bytes& packet :
                             event.kind == Link::Event::Kind::Connected ? packets : std::vector<Bytes>()) {
                            link->send(event.remote, packet);
                        }
                        if (const auto message = decodePacket<HostMessage>(event.bytes);
                            message && message->index() == 0) {
                            reason = std::get<from_host::Stop>(*message).reason;
                        }
                    }
                    return !reason.empty();
                },
                20'000);
            return reason;
        }
    };

    static void play(std::initializer_list<Peer*> peers, double untilS = infinity) {
        const auto isDone = [&](const Peer* peer) { return peer->isOver() || peer->world()->timeS() >= untilS; };
        for (; !std::ranges::all_of(peers, isDone); std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
            for (Peer* peer : peers) {
                while (peer->stepsReady() > 0) {
                    peer->step();
                }
                peer->exchange();
            }
        }
    }

private Q_SLOTS:
    void aMatchThroughABadNetworkEndsAlikeAndReplays() {
        const Scratch scratch;
        Hosting hosting({.playersToStart = 2, .durationS = 8});
        const Relay relay(hosting.host->options().port, std::chrono::milliseconds(150), 0.05);
        const auto anna = hosting.join({"Anna", 0, {}}).value();
        const auto ben = hosting.join({"<b>Ben\n\xFF", {}, {2, 1}}, relay.port()).value();
        VERIFY_OK(anna->give({.throttle = 0.5, .aim = AimOrder("North")}));
        VERIFY_OK(ben->give({.aim = AimOrder("South")}));
        VERIFY_OK(ben->give({.timeS = 3, .fire = ben->world()->tanks()[1].specs.mainWeapon().shells[0]}));
        play({anna.get(), ben.get()}, 2);
        const auto late = hosting.join({"Anna", {}, {1, 1}}).value();
        play({anna.get(), ben.get(), late.get()});
        VERIFY_OK(hosting.ended.get());
        QVERIFY(relay.lost() > 0);
        const World& world = hosting.host->world();
        for (const Peer* peer : {anna.get(), ben.get(), late.get()}) {
            QCOMPARE(peer->failure().value_or(Error{}).message, "");
            QCOMPARE(peer->world()->stateHash(), world.stateHash());
        }
        QCOMPARE(world.tanks().at(1).player, "<b>Ben\uFFFD");
        QCOMPARE(world.tanks().at(2).player, "Anna 2");
        QCOMPARE(world.nameOfHit(world.shots().at(0)), "South");

        VERIFY_OK(late->shared().saveWith(trialOfRun(late->trial(), *late->world()), scratch / "match.gtrial"));
        TrialAssets assets;
        Progress progress;
        QCOMPARE(runTrial(loadTrial(scratch / "match.gtrial").value(), assets, progress).value().world->stateHash(),
                 world.stateHash());
    }

    void aBotTakesOverFromOneWhoLeaves() {
        Hosting hosting({.durationS = 9});
        const auto stays = hosting.join({"Stays", 0, {}}).value();
        hosting.join({"Leaves", 1, {}}).value().reset();
        play({stays.get()});
        QCOMPARE(stays->world()->tanks()[1].player, "");
        QCOMPARE(stays->world()->shots().at(0).shooter, 1U);
        QCOMPARE(stays->failure().value_or(Error{}).message, "");
    }

    void aMismatchStopsTheMatchAndNamesTheStep() {
        Hosting hosting({.playersToStart = 2});
        const auto honest = hosting.join({"Honest", 0, {}}).value();
        const auto astray = hosting.join({"Astray", 1, {}}).value();
        play({honest.get(), astray.get()}, 0.5);
        const std::uint64_t step = astray->world()->steps();
        VERIFY_OK(astray->world()->give(1, {.throttle = 1}));
        play({honest.get(), astray.get()});
        const std::string expected =
            fmt::format("The match was stopped: for Astray, the state hash differs from the host's at step {}",
                        step + stepsPerTurn);
        QCOMPARE(hosting.ended.get().error().message, expected);
        QCOMPARE(honest->failure().value().message, expected);
    }

    void aPeerThatMisbehavesIsDroppedWhileTheRestPlayOn() {
        Hosting hosting({.code = "OPEN"});
        const auto anna = hosting.join({"Anna", 0, {}}).value();
        const auto packet = [](PeerMessage message) { return encodePacket(std::move(message)); };
        const Bytes hello = packet(from_peer::Hello{protocolVersion, "open"});
        const Bytes seat = packet(from_peer::Seat{"Mal", 1, {}});
        std::vector<Bytes> flood(2000, packet(from_peer::Hashes{}));
        flood.front() = hello;
        const std::vector<std::pair<std::vector<Bytes>, std::string>> cases{
            {{packet(from_peer::Hello{protocolVersion, "shut"})}, "join code is wrong"},
            {{packet(from_peer::Hello{protocolVersion + 1, "open"}) + "more"}, "different version"},
            {{packet(from_peer::Next{})}, "no join code"},
            {{hello, "\x03\x01"}, "malformed"},
            {{hello, Bytes(50'000, 'x')}, "too large"},
            {flood, "too frequent"},
            {{hello, packet(from_peer::Orders{0, {.throttle = 1}})}, "has no unit"},
            {{hello, packet(from_peer::Seat{"Mal", 0, {}})}, "another player's"},
            {{hello, packet(from_peer::Hashes{{1, 2}})}, "has not had"},
            {{hello, seat, packet(from_peer::Orders{0, {.throttle = 5}})}, "out of range"},
            {{hello, seat, packet(from_peer::Orders{0, {.fire = 200}})}, "not carried"}};
        for (const auto& [packets, cause] : cases) {
            const std::string reason = hosting.answerTo(packets);
            QVERIFY2(reason.find(cause) != std::string::npos, fmt::format("{}: {}", cause, reason).c_str());
        }
        play({anna.get()}, anna->world()->timeS() + 2);
        QVERIFY(!anna->isOver());
    }

    void theNinthPlayerIsRefused() {
        const Hosting hosting({});
        std::vector<std::unique_ptr<Peer>> peers;
        std::generate_n(std::back_inserter(peers), 8, [&] { return hosting.join({"Player", {}, {1, 0}}).value(); });
        QVERIFY(hosting.join({"Ninth", {}, {1, 0}}).error().message.ends_with("the match is full, with 8 players"));
    }

    void aSentLevelCanNameNoFileAndNoChangedBlobIsTaken() {
        const Bundle sound = decodePacket<Bundle>(packLevel(arena(), loadVehicleOrSample).value()).value();
        VERIFY_OK(unpackLevel(encodePacket(sound)));
        Bundle reaching = sound;
        Json level = Json::parse(reaching[0].json);
        level["rules"] = {{"file", (sourceFolder() / "resources/rules/arcade.json").string()}};
        reaching[0].json = level.dump();
        QVERIFY(unpackLevel(encodePacket(reaching)).error().message.find("not among the files") != std::string::npos);
        Bundle named = sound;
        named[1].blobs.at(0).first = "../../notes";
        QCOMPARE(unpackLevel(encodePacket(named)).error().message, "a blob is not named by a hash");
        Bundle swapped = sound;
        swapped[1].blobs.at(0).second = swapped[2].blobs.at(0).second + 'x';
        QVERIFY(!unpackLevel(encodePacket(swapped)));
    }

    void aPacketThatIsCutShortOrPaddedIsRefused() {
        const Turn one{turn::Orders{3, {0.5F, {}, std::array{1.F, 2.F, 3.F}, 1, 0, 2}}, turn::HandOver{1, "Anna"},
                       turn::NewUnit{2, 0}};
        const Bytes whole = encodePacket<HostMessage>(from_host::Turns{{one, {}, one}});
        QVERIFY(std::get<turn::Orders>(
                    std::get<from_host::Turns>(decodePacket<HostMessage>(whole).value()).turns.at(2).at(0))
                    .order == std::get<turn::Orders>(one[0]).order);
        for (std::size_t size = 0; size < whole.size(); ++size) {
            QVERIFY(!decodePacket<HostMessage>(whole.substr(0, size)));
        }
        QVERIFY(!decodePacket<HostMessage>(whole + '\0'));
        QVERIFY(!decodePacket<PeerMessage>(encodePacket<PeerMessage>(from_peer::Orders{0, {.steer = std::nanf("")}})));
    }
};

GLACIS_TEST(NetTest);

} // namespace glacis::test

#include "NetTest.moc"
