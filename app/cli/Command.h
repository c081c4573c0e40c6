#pragma once

#include "editor/export/Outputs.h"
#include "editor/vehicle/Problem.h"
#include "sim/core/Limits.h"
#include "sim/format/Catalogue.h"
#include "sim/format/Json.h"
#include "sim/model/Vehicle.h"

#include <functional>
#include <map>

namespace glacis::cli {

enum class Takes : std::uint8_t { Nothing, One, Several };
enum class Need : std::uint8_t { Optional, Required };

enum class Numbers : std::uint8_t { Any, Whole };

/// A flag such as "--mm", or with no dashes a positional argument.
struct Option {
    std::string name;
    std::string valueName;
    std::string help;
    Need need = Need::Optional;
    Takes takes = Takes::One;
};

inline Option flag(std::string name, std::string help) {
    return {std::move(name), "", std::move(help), Need::Optional, Takes::Nothing};
}

/// What was typed, by option name. Each reader gives nothing for an option that is absent.
class Arguments {
public:
    void set(const std::string& name, std::vector<std::string> values) { values_[name] = std::move(values); }

    bool has(const std::string& name) const { return values_.contains(name); }
    std::vector<std::string> all(const std::string& name) const;
    std::string text(const std::string& name) const;
    /// The option's text as valid UTF-8, fit to keep in a document.
    std::string name(const std::string& name) const { return asUtf8(text(name)); }

    Result<std::optional<double>> number(const std::string& name, Range range) const;
    Result<std::optional<std::uint64_t>> wholeNumber(const std::string& name) const;
    /// So many, with commas between them, or for whole ones an x. `form` says what is wanted.
    Result<std::optional<std::vector<double>>> numbers(const std::string& name, std::size_t count, Range range,
                                                       Numbers kind, std::string_view form) const;
    template <std::integral Whole>
    Result<std::optional<Whole>> whole(const std::string& name, Range range) const {
        return numbers(name, 1, range, Numbers::Whole,
                       fmt::format("a whole number from {} to {}", range.min, range.max))
            .map([](const auto& given) {
                return given ? std::optional(static_cast<Whole>(given->front())) : std::nullopt;
            });
    }
    Result<std::optional<Vec3>> point(const std::string& name) const;

    template <typename Enum>
    Result<std::optional<Enum>> choice(const std::string& name) const {
        return parsed<Enum>(name, parseEnum<Enum>);
    }
    template <typename Definition>
    Result<std::optional<Reference<Definition>>> reference(const std::string& name) const {
        return parsed<Reference<Definition>>(name, Catalogue<Definition>::find);
    }

    /// Which files an output may replace: any with --force, and otherwise only our own.
    Replace replace() const { return has("--force") ? Replace::Any : Replace::OwnOnly; }

    /// Fails unless exactly one of the options was given, or where none is needed, at most one.
    Result<> oneOf(std::initializer_list<std::string> names, Need need = Need::Required) const;

private:
    template <typename Value, typename Parse>
    Result<std::optional<Value>> parsed(const std::string& name, Parse parse) const {
        if (!has(name)) {
            return std::optional<Value>();
        }
        GLACIS_TRY(Value value, withContext(name, Result<Value>(parse(text(name)))));
        return std::optional<Value>(std::move(value));
    }

    std::map<std::string, std::vector<std::string>> values_;
};

/// What a command has to say: to people, or with --json to programs.
struct Report {
    std::string text;
    Json json = Json::object();
    std::vector<std::string> warnings;
    /// In place of `text` and `json`, where the output is too large to hold. It cannot fail.
    std::function<void(std::ostream&)> print;
    bool failed = false; ///< It ran, and a check failed.
};

/// An empty report for `check`, and the way to add a problem to it.
Report noProblems();
void addProblem(Report& report, std::string_view id, Severity severity, const std::string& message, const Vec3& point);

/// Fails for the name of some other kind of file that Glacis reads, which a slip of the hand would otherwise replace.
Result<> checkOutputName(const Path& file, std::string_view extension);

/// Checks the name of a document to be written. Under another extension, it may replace only a document of its own
/// kind.
Result<> checkDocumentName(const Path& file, std::string_view extension, std::string_view kind);

struct Command {
    std::string name; ///< Of two words for one in a group, as in "level new".
    std::string summary;
    std::string example;
    std::vector<Option> options;
    std::function<Result<Report>(const Arguments&)> run;
};

inline const Option forceOption = flag("--force", "Replace a file that Glacis did not write");
inline const Option vehicleArgument{"VEHICLE", "", "A .gvehicle file", Need::Required};

/// A command that loads the vehicle, changes it and saves it. The edit returns a line that says what it did.
std::function<Result<Report>(const Arguments&)> editing(Result<std::string> (*edit)(Vehicle&, const Arguments&));
/// By its name, or failing that by a role that only one part has.
Result<PartId> partNamed(const Vehicle& vehicle, const std::string& name);
/// Reads built-in names or files, with commas between them.
Result<std::vector<Reference<Shell>>> shellsNamed(std::string_view list);
Report describeVehicle(const Vehicle& vehicle, const Path& file);

Command importCommand();
Command reimportCommand();
Command sampleCommand();
Command checkCommand();
Command suspensionCommand();
Command setCommand();
Command infoCommand();
Command partCommand();
Command armourCommand();
Command hitboxCommand();
Command interiorCommand();
Command weaponCommand();
Command listCommand();
Command shootCommand();
Command mapCommand();
Command trajectoryCommand();
Command trialCommand();
Command battleCommand();
Command serveCommand();
Command joinCommand();
Command proveCommand();
Command exportCommand();

} // namespace glacis::cli
