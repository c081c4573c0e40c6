#include "editor/import/FileFinder.h"

#include "sim/core/Text.h"

#include <algorithm>
#include <charconv>

namespace glacis {
namespace {

std::string asPortablePath(std::string_view reference, bool unescape) {
    reference = trimmed(reference);
    if (reference.size() > 1 && reference.starts_with('"') && reference.ends_with('"')) {
        reference = reference.substr(1, reference.size() - 2);
    }
    if (constexpr std::string_view scheme = "file://"; reference.starts_with(scheme)) {
        reference.remove_prefix(scheme.size());
    }
    std::string path;
    for (std::size_t i = 0; i < reference.size(); ++i) {
        unsigned code = 0;
        const char* digits = reference.data() + i + 1;
        if (unescape && reference[i] == '%' && i + 2 < reference.size() &&
            std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
            path += static_cast<char>(code);
            i += 2;
        } else {
            path += reference[i];
        }
    }
    std::ranges::replace(path, '\\', '/');
    return path;
}

/// Returns a folder's entries sorted, so that the same file is found on every machine.
std::vector<Path> entriesOf(const Path& folder) {
    constexpr std::size_t most = 20'000;
    std::vector<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error);
         !error && entry != std::filesystem::directory_iterator() && entries.size() < most; entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

std::optional<Path> namedAmong(const std::vector<Path>& paths, std::string_view name) {
    const auto found = std::ranges::find_if(
        paths, [&](const Path& path) { return equalsIgnoringCase(path.filename().string(), name); });
    return found == paths.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::string FileFinder::fileNameOf(std::string_view reference) {
    return asUtf8(Path(asPortablePath(reference, true)).filename().string());
}

bool FileFinder::isWithinRoot(const Path& path) const {
    return root_.empty() || resolvedPath(path).string().starts_with((resolvedPath(root_) / "").string());
}

std::optional<Path> FileFinder::findExactly(std::string_view reference) const {
    for (const bool unescape : {false, true}) {
        Path path = folder_;
        for (const Path& step : Path(asPortablePath(reference, unescape))) {
            std::error_code error;
            path = std::filesystem::exists(path / step, error)
                       ? path / step
                       : namedAmong(entriesOf(path), step.string()).value_or(path / step);
        }
        if (isFile(path) && isWithinRoot(path)) {
            return path;
        }
    }
    return std::nullopt;
}

std::optional<Path> FileFinder::find(std::string_view reference) {
    const std::optional<Path> exact = findExactly(reference);
    return exact ? exact : namedAmong(nearbyFiles(), fileNameOf(reference));
}

const std::vector<Path>& FileFinder::nearbyFiles() {
    if (nearby_) {
        return *nearby_;
    }
    // The search is breadth first and bounded, since a model may lie at the top of a huge tree.
    constexpr std::size_t mostFolders = 200;
    std::vector<Path> folders{folder_};
    if (!otherFolder_.empty()) {
        folders.insert(folders.begin(), otherFolder_);
    }
    // An unpacked archive is searched from its root.
    if (!root_.empty()) {
        folders.push_back(root_);
    }
    for (const Path& sibling : root_.empty() ? entriesOf(folder_.parent_path()) : std::vector<Path>()) {
        const std::string name = lowerCase(sibling.filename().string());
        if (name == "textures" || name == "texture" || name == "tex" || name == "maps" || name == "images" ||
            name == "materials") {
            folders.push_back(sibling);
        }
    }
    std::vector<Path>& files = nearby_.emplace();
    for (std::size_t i = 0; i < std::min(folders.size(), mostFolders); ++i) {
        for (const Path& entry : entriesOf(folders[i])) {
            (isFile(entry) ? files : folders).push_back(entry);
        }
    }
    return files;
}

} // namespace glacis
