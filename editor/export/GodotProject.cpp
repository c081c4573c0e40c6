#include "editor/export/GodotProject.h"

#include "sim/format/Catalogue.h"
#include "sim/format/VehicleFile.h"
#include "sim/format/level/LevelFile.h"
#include "sim/platform/ChildProcess.h"
#include "sim/platform/System.h"

#include <nettle/base64.h>

#include <regex>

namespace glacis {

namespace {

using FileContents = std::map<Path, Bytes>;

Result<FileContents> contentsOf(const Path& folder) {
    FileContents files;
    std::error_code error;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, error)) {
        if (entry.is_regular_file()) {
            GLACIS_TRY(files[entry.path().lexically_relative(folder)],
                       withContext(entry.path().string(), readFile(entry.path(), limits::modelBytes)));
        }
    }
    return error ? fail("{}: it is missing from this installation of Glacis", folder.string())
                 : Result<FileContents>(std::move(files));
}

/// The files that a document is saved as, with its blobs.
Result<FileContents> filesOfDocument(const std::string& name, const std::function<Result<>(const Path&)>& save) {
    GLACIS_TRY(const std::unique_ptr<TemporaryFolder> folder, TemporaryFolder::make());
    GLACIS_CHECK(save(folder->path / name));
    return contentsOf(folder->path);
}

/// Godot reads the strings of JSON.
std::string godotString(const std::string& text) {
    return Json(asUtf8(text)).dump();
}

/// The text of a GlacisData resource. It holds the files, so that Godot puts them in a shipped game and does not import
/// them. `stem` is its own path in the project with no extension, and each of `vehicles` is a name beside it.
Bytes dataResource(const Path& stem, const std::string& document, const FileContents& files,
                   const std::vector<std::string>& vehicles = {}) {
    Bytes text = "[gd_resource type=\"Resource\" script_class=\"GlacisData\" format=4]\n\n";
    const auto refer = [&](std::string_view type, const Path& path, const std::string& id) {
        text += fmt::format("[ext_resource type=\"{}\" path={} id=\"{}\"]\n", type,
                            godotString("res://" + path.string()), id);
    };
    refer("Script", "addons/glacis/glacis_data.gd", "script");
    refer("PackedScene", Path(stem) += ".glb", "model");
    std::vector<std::string> entries;
    for (const std::string& name : vehicles) {
        const std::string id = fmt::format("vehicle_{}", entries.size());
        refer("Resource", stem.parent_path() / "vehicles" / (name + ".tres"), id);
        entries.push_back(fmt::format("{}: ExtResource(\"{}\")", godotString(name), id));
    }
    text += fmt::format("\n[resource]\nscript = ExtResource(\"script\")\nmodel = ExtResource(\"model\")\nvehicles = "
                        "{{{}}}\ndocument = {}\nfiles = {{\n",
                        fmt::join(entries, ", "), godotString(document));
    for (const auto& [path, bytes] : files) {
        std::string encoded(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
        base64_encode_raw(encoded.data(), bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
        text += fmt::format("{}: PackedByteArray(\"{}\"),\n", godotString(path.string()), encoded);
    }
    return text + "}\n";
}

/// Adds an export's model to the project, and moves its JSON and its maps in among a document's files.
void addExport(GodotProject& project, GameExport made, FileContents& files) {
    for (auto& [path, bytes] : made.files) {
        if (extensionOf(path) == ".json") {
            files["export.json"] = std::move(bytes);
        } else if (extensionOf(path) == ".png" && !path.string().ends_with(".heights.png")) {
            files[path.filename()] = std::move(bytes);
        }
    }
    project.generated.insert(std::move(made.files.front()));
    std::ranges::move(made.warnings, std::back_inserter(project.warnings));
}

Result<> addVehicle(GodotProject& project, const Vehicle& original, const Path& stem) {
    GLACIS_TRY(Vehicle vehicle, selfContained(original));
    // A game has no use for the paths of the artist's files.
    vehicle.source = {};
    GLACIS_TRY(FileContents files,
               filesOfDocument("vehicle.gvehicle", std::bind_front(saveVehicle, std::cref(vehicle))));
    GLACIS_TRY(GameExport made, exportVehicle(vehicle, Path(stem) += ".glb", ExportContent::ForAddOn));
    addExport(project, std::move(made), files);
    project.generated[Path(stem) += ".tres"] = dataResource(stem, "vehicle.gvehicle", files);
    return {};
}

Result<> addLevel(GodotProject& project, Level level, const Path& folder, const VehicleLoader& load,
                  Progress& progress) {
    std::vector<Reference<Vehicle>> references;
    std::vector<std::string> names;
    for (Unit& unit : level.units) {
        const auto index = static_cast<std::size_t>(std::ranges::find(references, unit.vehicle) - references.begin());
        if (index == references.size()) {
            progress.report("Exporting the vehicles", 0.1);
            std::string name = slugOf(Path(unit.vehicle.label()).stem().string());
            while (std::ranges::count(names, name) > 0) {
                name += fmt::format("-{}", index + 1);
            }
            references.push_back(unit.vehicle);
            names.push_back(name);
            GLACIS_TRY(const Vehicle vehicle, withContext(unit.name, load(unit.vehicle)));
            GLACIS_CHECK(withContext(unit.name, addVehicle(project, vehicle, folder / "vehicles" / name)));
        }
        unit.vehicle = {names[index]};
    }
    GLACIS_CHECK(embed(level.rules));
    level.stamps.clear();
    std::ranges::for_each(level.prefabs, [](Prefab& prefab) { prefab.file.clear(); });
    GLACIS_TRY(GameExport made, exportLevel(level, folder / "level.glb", load, progress, ExportContent::ForAddOn));
    GLACIS_TRY(FileContents files,
               filesOfDocument("level.glevel", [&](const Path& file) { return saveLevel(level, file); }));
    addExport(project, std::move(made), files);
    project.generated[folder / "level.tres"] = dataResource(folder / "level", "level.glevel", files, names);
    return {};
}

/// With the libraries that it needs, so that the project also runs where Glacis is not installed.
Result<> addAddOn(GodotProject& project, const Path& installed) {
    static const std::regex needed("lib(embree|tbb|Bullet|LinearMath|fmt|zstd|xxhash|Recast|Detour).*");
    const Path folder = "addons/glacis";
    GLACIS_TRY(FileContents files, contentsOf(installed / folder));
    std::vector<std::string> dependencies{R"("bin/libglacis-godot.so": "")"};
    for (const Path& library : loadedLibraries()) {
        if (std::regex_match(library.filename().string(), needed)) {
            const Path path = "bin" / library.filename();
            GLACIS_TRY(files[path], withContext(library.string(), readFile(library, limits::modelBytes)));
            dependencies.push_back(godotString(path.string()) + R"(: "")");
        }
    }
    files["glacis.gdextension"] +=
        fmt::format("\n[dependencies]\n\nlinux.x86_64 = {{\n{}\n}}\n", fmt::join(dependencies, ",\n"));
    for (auto& [path, bytes] : files) {
        project.generated[folder / path] = std::move(bytes);
    }
    // Without this, Godot 4.6 crashes as it first imports a project that has an extension.
    project.starters[".godot/extension_list.cfg"] = "res://addons/glacis/glacis.gdextension\n";
    return {};
}

void fillIn(Bytes& text, std::string_view blank, const std::string& value) {
    if (const std::size_t at = text.find(blank); at != Bytes::npos) {
        text.replace(at, blank.size(), value);
    }
}

} // namespace

std::string slugOf(std::string_view name) {
    static const std::regex others(R"([\x00-\x2F\x3A-\x60\x7B-\x7F]+)");
    static const std::regex ends("^-|-$");
    const std::string slug = std::regex_replace(std::regex_replace(lowerCase(asUtf8(name)), others, "-"), ends, "");
    return slug.empty() ? "unnamed" : slug;
}

Result<GodotProject> makeGodotProject(const Level& level, const std::string& name, const VehicleLoader& load,
                                      Progress& progress) {
    const Path installed = (programBesideThis("..") / "share/glacis/godot").lexically_normal();
    const std::string slug = slugOf(name);
    GodotProject project{.scene = slug + ".tscn"};
    GLACIS_TRY(project.starters, contentsOf(installed / "starter"));
    const Bytes scene = project.starters["level.tscn"];
    project.starters.erase("level.tscn");
    project.starters[project.scene] = scene;
    fillIn(project.starters[project.scene], "@LEVEL@", slug);
    fillIn(project.starters["project.godot"], "@LEVEL@", slug);
    fillIn(project.starters["project.godot"], "@NAME@", godotString(level.name));
    GLACIS_CHECK(addLevel(project, level, Path("glacis") / slug, load, progress));
    GLACIS_CHECK(addAddOn(project, installed));
    return project;
}

bool suitsGodotProject(const Path& folder) {
    std::error_code error;
    return isFile(folder / "project.godot") || !exists(folder, error) ||
           (is_directory(folder, error) && is_empty(folder, error));
}

Result<std::vector<Path>> writeGodotProject(const GodotProject& project, const Path& folder) {
    std::vector<std::pair<Path, Bytes>> changed;
    std::error_code error;
    for (const auto& [path, bytes] : project.generated) {
        // Godot imports a file again whenever it is touched.
        if (readFile(folder / path, bytes.size()).value_or("") != bytes) {
            changed.emplace_back(folder / path, bytes);
        }
    }
    for (const auto& [path, bytes] : project.starters) {
        if (!exists(folder / path, error)) {
            changed.emplace_back(folder / path, bytes);
        }
    }
    std::vector<Path> written;
    for (const auto& [file, bytes] : changed) {
        if (create_directories(file.parent_path(), error); error) {
            return fail("{}: cannot be written: {}", file.parent_path().string(), lowerCase(error.message()));
        }
        written.push_back(file);
    }
    return writeFilesTogether(changed).map([&] { return written; });
}

} // namespace glacis
