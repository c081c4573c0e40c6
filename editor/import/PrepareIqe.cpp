// Assimp has no reader for the Inter-Quake Export format, so it is read here and handed on as OBJ.

#include "editor/import/FileFinder.h"
#include "editor/import/PreparedSource.h"
#include "editor/import/Statement.h"

#include <cmath>

namespace glacis {
namespace {

Result<std::vector<double>> numbersIn(std::string_view text) {
    std::vector<double> numbers;
    for (const std::string_view word : split(text.substr(0, text.find('#')), ' ')) {
        if (const std::optional<double> number = parseNumber(word)) {
            numbers.push_back(*number);
        } else if (!word.empty()) {
            return fail("\"{:.40}\" is not a number", word);
        }
    }
    return numbers;
}

std::string_view unquoted(std::string_view text) {
    return text.size() > 1 && text.starts_with('"') ? text.substr(1, text.rfind('"') - 1) : text;
}

class IqeTranslator {
public:
    std::string obj;

    Result<> take(const Statement& statement) {
        const auto& [keyword, rest] = statement;
        if (keyword == "mesh") {
            endMesh();
            obj += fmt::format("o {}\n", unquoted(rest));
        } else if (keyword == "material") {
            obj += fmt::format("usemtl {}\n", unquoted(rest));
        } else if (keyword == "vp" || keyword == "vt" || keyword == "vn") {
            GLACIS_TRY(std::vector<double> v, numbersIn(rest));
            v.resize(3);
            // IQE counts texture rows from the top, and OBJ from the bottom.
            obj += keyword == "vt" ? fmt::format("vt {} {}\n", v[0], 1 - v[1])
                                   : fmt::format("{} {} {} {}\n", keyword == "vp" ? "v" : "vn", v[0], v[1], v[2]);
            ++counts_[keyword];
        } else if (keyword == "fm" || keyword == "fa") {
            GLACIS_TRY(const std::vector<double> indices, numbersIn(rest));
            return addFace(indices, keyword == "fm" ? meshStart_ : 0);
        }
        return {};
    }

    /// A mesh that lists no faces has a triangle for every three vertices.
    void endMesh() {
        const int faces = meshHasFaces_ ? 0 : static_cast<int>((counts_["vp"] - meshStart_) / 3);
        for (int face = 0; face < faces; ++face) {
            const double first = meshStart_ + face * 3.0;
            emitFace({first, first + 1, first + 2});
        }
        meshStart_ = counts_["vp"];
        meshHasFaces_ = false;
    }

private:
    Result<> addFace(std::vector<double> indices, double base) {
        for (double& index : indices) {
            index += index < 0 ? counts_["vp"] : base;
            if (index < 0 || index >= counts_["vp"] || index != std::floor(index)) {
                return fail("a face names a vertex that is not there");
            }
        }
        if (indices.size() < 3) {
            return fail("a face has fewer than three corners");
        }
        emitFace(indices);
        meshHasFaces_ = true;
        return {};
    }

    /// IQE's faces run clockwise.
    void emitFace(std::vector<double> indices) {
        std::ranges::reverse(indices);
        const bool hasUvs = counts_["vt"] >= counts_["vp"];
        const bool hasNormals = counts_["vn"] >= counts_["vp"];
        obj += 'f';
        for (const double index : indices) {
            const std::string number = fmt::format("{:.0f}", index + 1);
            obj += fmt::format(" {}{}{}{}", number, hasUvs || hasNormals ? "/" : "", hasUvs ? number : "",
                               hasNormals ? "/" + number : "");
        }
        obj += '\n';
    }

    std::map<std::string, double> counts_;
    double meshStart_ = 0;
    bool meshHasFaces_ = false;
};

} // namespace

Result<PreparedSource> prepareIqe(const Path& file, const Path& root) {
    GLACIS_TRY(const std::string text, readStatementText(file));
    if (!lowerCase(trimmed(text).substr(0, 40)).starts_with("# inter-quake export")) {
        return fail("it is not an IQE model: it does not start with \"# Inter-Quake Export\"");
    }
    IqeTranslator translator;
    // The format only names its materials. A material file of the same name, if there is one, describes them.
    if (const std::string library = file.stem().string() + ".mtl"; FileFinder(file).find(library)) {
        translator.obj = fmt::format("mtllib {}\n", library);
    }
    std::size_t line = 0;
    for (const std::string_view each : split(text, '\n')) {
        const Statement statement = statementOf(each);
        if (statement.keyword == "comment") {
            break;
        }
        ++line;
        if (const Result<> taken = translator.take(statement); !taken) {
            return fail("it is damaged or cut short: on line {}, {}", line, taken.error().message);
        }
    }
    translator.endMesh();
    return prepareObjText(file, translator.obj, root);
}

} // namespace glacis
