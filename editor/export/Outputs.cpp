#include "editor/export/Outputs.h"

#include "editor/import/PreparedSource.h"
#include "editor/import/heights/TiffFile.h"
#include "sim/format/Blobs.h"
#include "sim/format/Json.h"
#include "sim/platform/System.h"

#include <zlib.h>

namespace glacis {
namespace {

// Raw samples and ASCII grids have no field for a mark. An extended attribute holds their fingerprint instead.
constexpr const char* fingerprintAttribute = "user.glacis.fingerprint";

bool hasNoFieldForMark(const Path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".r16" || extension == ".raw" || extension == ".asc";
}

bool hasOwnFingerprint(const Path& file) {
    const std::optional<std::string> stored = readFileAttribute(file, fingerprintAttribute);
    return stored && readFile(file, limits::heightmapBytes).map(fingerprintOf) == *stored;
}

std::string textAt(const Result<Json>& json, const char* pointer) {
    const Json::json_pointer place(pointer);
    return json && json->contains(place) && json->at(place).is_string() ? json->at(place).get<std::string>() : "";
}

bool isOwnOutput(const Path& file, OutputKind kind) {
    // But for a TIFF file's, each mark is written ahead of the image's data.
    const Bytes start = readFileStart(file, 1024);
    if (kind == OutputKind::TestReport) {
        return start.starts_with(testReportStart);
    }
    if (kind == OutputKind::Battles) {
        return textAt(readJsonFile(file), "/kind") == "battles";
    }
    if (kind == OutputKind::Export && extensionOf(file) == ".glb") {
        return textAt(readGltfJson(file).and_then(parseForeignJson), "/asset/generator") == "Glacis";
    }
    if (kind == OutputKind::Export && extensionOf(file) == ".json") {
        const std::string written = textAt(readJsonFile(file), "/kind");
        return written == "vehicle-export" || written == "level-export";
    }
    if (start.starts_with("II*")) {
        const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff = openTiffQuietly(file);
        const char* software = nullptr;
        return tiff && TIFFGetField(tiff.get(), TIFFTAG_SOFTWARE, &software) != 0 && software == softwareMark(kind);
    }
    return hasNoFieldForMark(file) ? hasOwnFingerprint(file) : start.find(softwareMark(kind)) != Bytes::npos;
}

Bytes bigEndian(std::size_t value) {
    return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U), static_cast<char>(value >> 8U),
            static_cast<char>(value)};
}

} // namespace

std::string softwareMark(OutputKind kind) {
    return fmt::format("Glacis {}", nameOf(kind));
}

Bytes markedPng(Bytes png, OutputKind kind) {
    constexpr std::size_t afterHeader = 33;
    constexpr std::size_t typeBytes = 4;
    const Bytes chunk = "tEXtSoftware" + Bytes(1, '\0') + softwareMark(kind);
    const uLong check = crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), static_cast<uInt>(chunk.size()));
    png.insert(afterHeader, bigEndian(chunk.size() - typeBytes) + chunk + bigEndian(check));
    return png;
}

bool isOthersFile(const Path& file, OutputKind kind) {
    return isFile(file) && stampOf(file).bytes > 0 && !isOwnOutput(file, kind);
}

Result<> checkReplaceable(const Path& file, OutputKind kind, Replace replace) {
    if (replace == Replace::OwnOnly && isOthersFile(file, kind)) {
        return fail("{}: it exists, and is no {} that Glacis wrote. Choose another name, or replace it with --force",
                    file.string(), nameOf(kind));
    }
    return {};
}

Result<> writeOutput(const Path& file, std::string_view bytes, OutputKind kind, Replace replace) {
    // Nothing is lost where a file already holds these very bytes.
    if (std::cmp_not_equal(stampOf(file).bytes, bytes.size()) || readFileStart(file, bytes.size()) != bytes) {
        GLACIS_CHECK(checkReplaceable(file, kind, replace));
    }
    GLACIS_CHECK(withContext(file.string(), writeFileAtomically(file, bytes)));
    if (hasNoFieldForMark(file)) {
        writeFileAttribute(file, fingerprintAttribute, fingerprintOf(bytes));
    }
    return {};
}

} // namespace glacis
