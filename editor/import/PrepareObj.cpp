// Assimp fails on an OBJ file with a BOM or in UTF-16, skips indented lines and capital keywords, and cuts an
// object's name at its first space. So it is shown a plainly spelled copy.

#include "editor/import/FileFinder.h"
#include "editor/import/PreparedSource.h"
#include "editor/import/Statement.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace glacis {
namespace {

std::size_t countWords(std::string_view text) {
    std::size_t words = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        words += text[i] != ' ' && (i == 0 || text[i - 1] == ' ') ? 1 : 0;
    }
    return words;
}

std::string plainMaterials(std::string_view text) {
    constexpr std::array<std::string_view, 13> keywords{
        "newmtl", "d", "Tr", "Kd", "Ks", "Ns", "map_Kd", "map_Ks", "map_d", "bump", "map_bump", "norm", "map_Ka"};
    std::string out;
    for (const std::string_view line : split(text, '\n')) {
        const Statement statement = statementOf(line);
        if (const auto known = std::ranges::find(keywords, statement.keyword, lowerCase); known != keywords.end()) {
            out += fmt::format("{} {}\n", *known, statement.rest);
        }
    }
    return out;
}

/// OBJ has no end marker, so a truncated file can only be detected by an incomplete last line.
bool endsMidLine(std::string_view text) {
    const Statement last = statementOf(text.substr(text.rfind('\n') + 1));
    const std::size_t words = countWords(last.rest);
    if (last.keyword == "f" && words >= 3) {
        const auto slashes = [](std::string_view corner) { return std::ranges::count(corner, '/'); };
        return last.rest.ends_with('/') ||
               (last.rest.find('#') == std::string_view::npos &&
                slashes(last.rest.substr(last.rest.rfind(' '))) != slashes(last.rest.substr(0, last.rest.find(' '))));
    }
    return last.keyword == "f" || last.keyword == "v" || last.keyword == "vn" || last.keyword == "vt";
}

class ObjRewriter {
public:
    explicit ObjRewriter(FileFinder finder) : finder_(std::move(finder)) {}

    Result<PreparedSource> rewrite(std::string_view text) {
        body_.reserve(text.size());
        for (const std::string_view line : split(text, '\n')) {
            take(statementOf(line));
            if (triangles_ > limits::modelTriangles) {
                return tooManyTriangles();
            }
        }
        if (triangles_ == 0) {
            return fail("it has no faces: it is cut short, or is not a model");
        }
        if (endsMidLine(text)) {
            return fail("it is cut short: its last line is not whole");
        }
        // A file that was truncated among its faces leaves unused vertices.
        const auto unused = static_cast<std::size_t>(std::ranges::count(vertexUsed_, false));
        if (unused > 8 && unused > vertexUsed_.size() / 10) {
            const std::string sign = fmt::format("no face uses {} of its {} vertices", withThousands(unused),
                                                 withThousands(vertexUsed_.size()));
            if (!text.ends_with('\n')) {
                return fail("it is cut short: its last line has no end, and {}", sign);
            }
            prepared_.warnings.push_back(fmt::format("The OBJ file may be cut short: {}", sign));
        }
        std::ranges::for_each(usedMaterials_, [this](const std::string& name) { standInFor(name); });
        if (hasLostLetters_) {
            prepared_.warnings.emplace_back(
                "Some names are not in UTF-8, and have \uFFFD in place of a letter. Save the file as UTF-8");
        }
        prepared_.files["glacis-materials.mtl"] = materials_ + "newmtl glacis-default\n";
        prepared_.files[prepared_.modelName] = std::move(body_);
        return std::move(prepared_);
    }

private:
    void take(const Statement& statement) {
        const auto& [keyword, rest] = statement;
        const std::string_view numbers = trimmed(rest.substr(0, rest.find('#')));
        hasLostLetters_ = hasLostLetters_ || ((keyword == "o" || keyword == "g" || keyword == "usemtl") &&
                                              rest.find("\uFFFD") != std::string_view::npos);
        if (keyword == "v" || keyword == "vt" || keyword == "vn") {
            emit(keyword, numbers);
            vertexUsed_.resize(vertexUsed_.size() + (keyword == "v" ? 1 : 0));
        } else if (keyword == "l" || keyword == "p") {
            noteCorners(numbers);
        } else if (keyword == "f") {
            startSection();
            emit(keyword, numbers);
            triangles_ += std::max<std::size_t>(noteCorners(numbers), 2) - 2;
        } else if (keyword == "o") {
            section_ = {std::string(rest), ""};
            sectionStarted_ = false;
        } else if (keyword == "g" && rest != section_.group) {
            section_.group = rest == section_.object ? "" : rest;
            sectionStarted_ = false;
        } else if (keyword == "usemtl" && !rest.empty()) {
            material_ = rest;
            usedMaterials_.insert(material_);
            materialGiven_ = false;
        } else if (keyword == "mtllib") {
            addLibraries(rest);
        }
    }

    /// Marks a face's vertices as used, and returns its number of corners.
    std::size_t noteCorners(std::string_view corners) {
        const auto count = static_cast<std::int64_t>(vertexUsed_.size());
        std::size_t found = 0;
        for (const std::string_view corner : split(corners, ' ')) {
            std::int64_t index = 0;
            std::from_chars(corner.data(), corner.data() + corner.size(), index);
            index = index < 0 ? count + index : index - 1;
            if (index >= 0 && index < count) {
                vertexUsed_[static_cast<std::size_t>(index)] = true;
            }
            found += corner.empty() ? 0 : 1;
        }
        return found;
    }

    void startSection() {
        if (!sectionStarted_) {
            const std::string plainName = fmt::format("section{}", prepared_.sections.size());
            prepared_.sections[plainName] = section_;
            emit("o", plainName);
        }
        if (!sectionStarted_ || !materialGiven_) {
            emit("usemtl", material_);
        }
        sectionStarted_ = materialGiven_ = true;
    }

    /// A space may be part of one file name, or separate several.
    void addLibraries(std::string_view names) {
        if (addLibrary(names)) {
            return;
        }
        const std::vector<std::string_view> pieces = split(names, ' ');
        const bool several =
            std::ranges::all_of(pieces, [](std::string_view piece) { return extensionOf(piece) == ".mtl"; });
        for (const std::string_view name : several ? pieces : std::vector{names}) {
            if (!addLibrary(name)) {
                lacksLibrary_ = true;
                prepared_.warnings.push_back(fmt::format("Material file not found: {}", name));
            }
        }
    }

    /// Downloads often lack their .mtl file, but have textures named after its materials. A material with no such
    /// texture is painted olive.
    void standInFor(const std::string& name) {
        constexpr std::size_t mostSought = 64;
        if (!lacksLibrary_ || materials_.find(fmt::format("newmtl {}\n", name)) != std::string::npos) {
            return;
        }
        materials_ += fmt::format("newmtl {}\nKd 0.2 0.22 0.13\n", name);
        // Blender numbers the copies of a material.
        const std::string stem = name.substr(0, name.find(".0"));
        for (const auto& [keyword, ending] :
             {std::pair("map_Kd", "albedo"), {"map_Kd", "diffuse"}, {"map_Kd", "basecolor"}, {"norm", "normal"}}) {
            for (const char* extension : {"png", "jpg", "jpeg"}) {
                if (const std::string file = fmt::format("{}_{}.{}", stem, ending, extension);
                    usedMaterials_.size() <= mostSought && finder_.find(file)) {
                    materials_ += fmt::format("{} {}\n", keyword, file);
                }
            }
        }
    }

    bool addLibrary(std::string_view name) {
        const std::optional<Path> found = finder_.find(name);
        const Result<std::string> text = readStatementText(found.value_or(Path()));
        materials_ += text ? plainMaterials(*text) : "";
        return text.has_value();
    }

    void emit(std::string_view keyword, std::string_view rest) {
        body_.append(keyword).append(" ").append(rest) += '\n';
    }

    FileFinder finder_;
    PreparedSource prepared_{.modelName = "model.obj"};
    std::string body_ = "mtllib glacis-materials.mtl\n";
    std::string materials_;
    std::set<std::string> usedMaterials_;
    bool lacksLibrary_ = false;
    bool hasLostLetters_ = false;
    ObjSection section_;
    std::string material_ = "glacis-default";
    bool sectionStarted_ = false;
    bool materialGiven_ = false;
    std::size_t triangles_ = 0;
    std::vector<bool> vertexUsed_;
};

} // namespace

Result<PreparedSource> prepareObj(const Path& file, const Path& root) {
    GLACIS_TRY(const std::string text, readStatementText(file));
    return prepareObjText(file, text, root);
}

Result<PreparedSource> prepareObjText(const Path& file, std::string_view text, const Path& root) {
    return ObjRewriter(FileFinder(file, {}, root)).rewrite(text);
}

} // namespace glacis
