#include "app/cli/LevelCommands.h"
#include "editor/level/units/VehicleCache.h"
#include "sim/format/TrialFile.h"
#include "sim/format/level/LevelFile.h"
#include "sim/net/Host.h"
#include "sim/net/Peer.h"

#include <iostream>

namespace glacis::cli {

namespace {

const Option saveOption{"--save", "OUT.gtrial", "Save the match as a trial, with its level and vehicles"};

Result<> checkSaveName(const Arguments& arguments) {
    return arguments.has("--save") ? checkDocumentName(arguments.text("--save"), trialExtension, "trial") : Result<>();
}

Result<Report> reportMatch(const SharedLevel& shared, const World& world, const Arguments& arguments) {
    if (arguments.has("--save")) {
        GLACIS_CHECK(shared.saveWith(trialOfRun(shared.trial(*world.seed()), world), arguments.text("--save")));
    }
    const std::string hash = fmt::format("{:016x}", world.stateHash());
    return Report{fmt::format("Played {} s, with {}. state_hash: {}\n", formatNumber(world.timeS(), 2),
                              counted(world.shots().count(), "shot"), hash),
                  {{"state_hash", hash},
                   {"duration_s", world.timeS()},
                   {"shots", world.shots().count()},
                   {"winner", toJson(matchOf(world).standing().winner)}}};
}

Result<Report> runServe(const Arguments& arguments) {
    const Path file = arguments.text(levelArgument.name);
    HostOptions options{.code = arguments.text("--code")};
    GLACIS_TRY(const auto port, arguments.whole<std::uint16_t>("--port", {0, UINT16_MAX}));
    GLACIS_TRY(const auto players, arguments.whole<std::uint32_t>("--players", {0, mostPlayers}));
    GLACIS_TRY(options.seed, arguments.whole<std::uint32_t>("--seed", limits::seed));
    GLACIS_TRY(const std::optional<double> durationS,
               arguments.number("--duration", {0.05, Trial::durationRangeS.max}));
    GLACIS_CHECK(checkSaveName(arguments));
    GLACIS_TRY(const Level level, loadLevel(file));
    options.address = arguments.has("--bind") ? arguments.text("--bind") : options.address;
    options.port = port.value_or(usualPort);
    options.playersToStart = players.value_or(0);
    options.durationS = durationS.value_or(level.match.timeLimitS);
    GLACIS_TRY(Bytes bundle, withContext(file.string(), packLevel(level, loadVehicleOrSample)));
    GLACIS_TRY(const std::unique_ptr<Host> host, Host::make(std::move(bundle), options));
    const auto tell = [&stream = arguments.has("--json") ? std::cerr : std::cout](const std::string& line) {
        stream << line << '\n' << std::flush;
    };
    tell(fmt::format("Listening on {}:{}. Join code: {}", options.address, host->options().port, host->options().code));
    GLACIS_CHECK(host->run(Progress(), tell));
    return reportMatch(host->shared(), host->world(), arguments);
}

Result<std::vector<Order>> ordersToPlay(const Arguments& arguments) {
    if (!arguments.has("--orders")) {
        return std::vector<Order>();
    }
    GLACIS_TRY(const Trial trial, loadTrial(arguments.text("--orders")));
    const TrialUnit* unit = findByName(trial.units, arguments.name("--unit"));
    GLACIS_CHECK(unit != nullptr
                     ? Result<>()
                     : fail("{}: it has no unit named \"{}\"", arguments.text("--orders"), arguments.name("--unit")));
    return unit->orders;
}

Result<Report> runJoin(const Arguments& arguments) {
    constexpr double aheadS = 2;
    GLACIS_CHECK(checkSaveName(arguments));
    GLACIS_TRY(const std::vector<Order> orders, ordersToPlay(arguments));
    Progress progress;
    GLACIS_TRY(const std::unique_ptr<Peer> peer,
               Peer::join(arguments.text("ADDRESS"), arguments.text("--code"), progress));
    const World& world = *peer->world();
    const std::optional<UnitNumber> unit = world.unitNamed(arguments.name("--unit"));
    GLACIS_CHECK(unit ? Result<>()
                      : fail("--unit: the host's level has no unit named \"{}\"", arguments.name("--unit")));
    for (const Order& order : orders) {
        GLACIS_CHECK(withContext(arguments.text("--orders"), netOrderOf(world, *unit, order)));
    }
    GLACIS_CHECK(peer->takeSeat(
        {arguments.name(arguments.has("--name") ? "--name" : "--unit"), static_cast<std::uint16_t>(*unit), {}},
        progress));
    for (auto next = orders.begin(); !peer->isOver(); std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        for (; next != orders.end() && next->timeS < world.timeS() + aheadS; ++next) {
            GLACIS_CHECK(peer->give(*next));
        }
        while (peer->stepsReady() > 0) {
            peer->step();
        }
        peer->exchange();
    }
    return peer->failure() ? tl::unexpected(*peer->failure()) : reportMatch(peer->shared(), world, arguments);
}

} // namespace

Command serveCommand() {
    return {"serve",
            "Host a match on a level",
            "serve village.glevel --port 7447 --players 2 --duration 120",
            {levelArgument,
             {"--port", "N", "The UDP port. With 0, any that is free (default: 7447)"},
             {"--bind", "ADDRESS", "Where to listen. 0.0.0.0 lets other machines join (default: 127.0.0.1)"},
             {"--code", "CODE", "What a peer needs to join (default: one is drawn and printed)"},
             {"--players", "N", "Start once this many have joined (default: start at once)"},
             {"--duration", "S", "How long to play (default: the level's time limit)"},
             {"--seed", "N", "For the rolls and the bots (default: one is drawn)"},
             saveOption},
            runServe};
}

Command joinCommand() {
    return {"join",
            "Join a match, and give one unit a trial's orders",
            "join 127.0.0.1:7447 --code K7M2QX9P --unit Player --orders attack.gtrial",
            {{"ADDRESS", "HOST:PORT", "The host's address", Need::Required},
             {"--code", "CODE", "The host's join code", Need::Required},
             {"--unit", "NAME", "The unit of the host's level to take over", Need::Required},
             {"--orders", "T.gtrial", "A trial that has a unit of that name, whose orders are given"},
             {"--name", "NAME", "The player's name (default: the unit's)"},
             saveOption},
            runJoin};
}

} // namespace glacis::cli
