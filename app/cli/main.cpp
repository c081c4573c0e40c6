#include "app/cli/Command.h"
#include "app/cli/LevelCommands.h"
#include "editor/import/ModelReader.h"
#include "sim/platform/System.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace glacis::cli {
namespace {

constexpr int exitDone = 0;
constexpr int exitFailed = 1;
constexpr int exitRefused = 2;

bool asksForJson(int argc, char** argv) {
    return std::count(argv, argv + argc, std::string_view("--json")) > 0;
}

int refuse(std::string_view message, bool asJson) {
    std::cerr << "glacis-cli: " << message << '\n';
    if (asJson) {
        std::cout << formatJson({{"error", message}});
    }
    return exitRefused;
}

const CLI::App* declare(CLI::App& app, const Command& command) {
    const std::vector<std::string_view> words = split(command.name, ' ');
    CLI::App* group = words.size() > 1 ? app.get_subcommand(std::string(words.front())) : &app;
    CLI::App* parser = group->add_subcommand(std::string(words.back()), command.summary);
    parser->footer("Example:\n  glacis-cli " + command.example);
    for (const Option& option : command.options) {
        if (option.takes == Takes::Nothing) {
            parser->add_flag(option.name)->description(option.help);
            continue;
        }
        CLI::Option* declared = parser->add_option(option.name)->description(option.help)->type_name(option.valueName);
        declared->required(option.need == Need::Required);
        if (option.takes == Takes::Several) {
            const bool positional = !option.name.starts_with('-');
            declared->expected(1, positional ? -1 : 1)->allow_extra_args(positional)->take_all();
        }
    }
    parser->add_flag("--json")->description("Print one JSON object and nothing else");
    return parser;
}

int runCommand(const Command& command, const CLI::App& parser) {
    Arguments arguments;
    for (const Option& option : command.options) {
        const std::string name = option.name.substr(0, option.name.find(','));
        if (const CLI::Option* given = parser.get_option(name); given->count() > 0) {
            arguments.set(name, given->results());
        }
    }
    const bool asJson = parser.count("--json") > 0;
    if (asJson) {
        arguments.set("--json", {});
    }
    const Result<Report> report = command.run(arguments);
    if (!report) {
        return refuse(report.error().message, asJson);
    }
    for (const std::string& warning : report->warnings) {
        std::cerr << "warning: " << warning << '\n';
    }
    if (report->print) {
        report->print(std::cout);
    } else {
        std::cout << (asJson ? formatJson(report->json) : report->text);
    }
    std::cout.flush();
    if (!std::cout) {
        return refuse("the output could not be written", false);
    }
    return report->failed ? exitFailed : exitDone;
}

int runProgram(int argc, char** argv) {
    const std::vector<Command> commands{
        importCommand(),       reimportCommand(),     sampleCommand(),       infoCommand(),          checkCommand(),
        partCommand(),         armourCommand(),       hitboxCommand(),       interiorCommand(),      weaponCommand(),
        suspensionCommand(),   setCommand(),          listCommand(),         shootCommand(),         mapCommand(),
        trajectoryCommand(),   levelNewCommand(),     levelImportCommand(),  levelFeaturesCommand(), levelAddCommand(),
        levelHeightsCommand(), levelScatterCommand(), levelObjectsCommand(), trialCommand(),         battleCommand(),
        serveCommand(),        joinCommand(),         proveCommand(),        exportCommand()};
    CLI::App app("Does without a display what the Glacis window does.", "glacis-cli");
    app.set_version_flag("--version", "glacis-cli " GLACIS_VERSION);
    app.require_subcommand(0, 1);
    app.footer("Every command has --help. Exit status: 0 done; 1 a check failed; 2 refused, with nothing changed.");
    app.add_subcommand("level", "Make, import, plant and export levels")
        ->require_subcommand(1)
        ->footer("Example:\n  glacis-cli level new field.glevel --chunks 8x8");
    std::vector<std::pair<const Command*, const CLI::App*>> parsers;
    parsers.reserve(commands.size());
    for (const Command& command : commands) {
        parsers.emplace_back(&command, declare(app, command));
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return refuse(fmt::format("{}. See --help", error.what()), asksForJson(argc, argv));
    }
    for (const auto& [command, parser] : parsers) {
        if (parser->parsed()) {
            return runCommand(*command, *parser);
        }
    }
    std::cerr << app.help();
    return exitRefused;
}

} // namespace
} // namespace glacis::cli

int main(int argc, char** argv) {
    glacis::serveModelReaderIfAsked(argc, argv);
    glacis::surviveFileSizeLimit();
    try {
        return glacis::cli::runProgram(argc, argv);
    } catch (const std::exception& error) {
        return glacis::cli::refuse(error.what(), glacis::cli::asksForJson(argc, argv));
    }
}
