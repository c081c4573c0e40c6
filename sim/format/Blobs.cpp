#include "sim/format/Blobs.h"

#include "sim/format/Json.h"

#include <tbb/parallel_for_each.h>
#include <xxhash.h>
#include <zstd.h>

#include <algorithm>
#include <unordered_set>

namespace glacis {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t hashDigits = 32;
constexpr std::string_view blobSuffix = ".zst";

/// Nothing else is ever read from or removed from a data folder, so no name can reach outside it.
bool isBlobName(std::string_view name) {
    return name.find_first_not_of("0123456789abcdef") == hashDigits && name.substr(hashDigits) == blobSuffix;
}

Result<Bytes> compressBlob(std::string_view content) {
    constexpr int level = 3;
    Bytes packed(ZSTD_compressBound(content.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), level);
    if (ZSTD_isError(size) != 0) {
        return fail("cannot be compressed: {}", ZSTD_getErrorName(size));
    }
    packed.resize(size);
    return packed;
}

Result<Bytes> readBlobFile(const Path& file) {
    GLACIS_TRY(const Bytes packed, readFile(file, limits::modelBytes));
    if (isLfsPointer(packed)) {
        return fail("it is a Git LFS pointer, not the data itself. Run \"git lfs pull\"");
    }
    // The library's values for an unknown size and for a bad header are both far above the limit.
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size <= limits::modelBytes) {
        Bytes content(size, '\0');
        if (ZSTD_decompress(content.data(), content.size(), packed.data(), packed.size()) == size &&
            blobNameOf(content) == file.filename().string()) {
            return content;
        }
    }
    return fail("it is damaged: its content does not match its name");
}

using BlobNames = std::unordered_set<std::string>;

BlobNames blobsIn(const Path& folder) {
    BlobNames names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (std::string name = entry->path().filename().string(); isBlobName(name)) {
            names.insert(std::move(name));
        }
    }
    return names;
}

/// Adds whatever it creates to `created`.
Result<> writeMissingBlobs(const Path& document, const BlobSet& blobs, const BlobNames& present,
                           std::vector<Path>& created) {
    const Path folder = dataFolderOf(document);
    std::error_code error;
    if (fs::create_directory(folder, error)) {
        created.push_back(folder);
    } else if (error) {
        return fail("cannot be written: {} ({})", lowerCase(error.message()), folder.filename().string());
    }
    struct Write {
        Path file;
        std::function<Bytes()> content;
        bool isThere = false;
        Result<> result;
    };
    std::vector<Write> writes;
    for (const auto& [name, content] : blobs.all()) {
        writes.push_back({folder / name, [bytes = content] { return *bytes; }, present.contains(name)});
    }
    for (const auto& [name, blob] : blobs.deferred()) {
        if (blob.presence == BlobSet::Presence::Unknown || !present.contains(name)) {
            writes.push_back({folder / name, blob.content, present.contains(name)});
        }
    }
    constexpr std::ptrdiff_t mostFlushedSingly = 64;
    const Flush flush =
        std::ranges::count(writes, false, &Write::isThere) > mostFlushedSingly ? Flush::Later : Flush::Now;
    tbb::parallel_for_each(writes, [&](Write& write) {
        if (!write.isThere || !readBlobFile(write.file)) {
            // A damaged blob is replaced. It is removed first, in case it is a link out of the folder.
            std::error_code ignored;
            fs::remove(write.file, ignored);
            write.result = compressBlob(write.content()).and_then([&](const Bytes& packed) {
                return writeFileAtomically(write.file, packed, {flush, document});
            });
        }
    });
    Result<> result;
    for (const Write& write : writes) {
        if (!write.isThere) {
            created.push_back(write.file);
        }
        result = result ? write.result : result;
    }
    return result && flush == Flush::Later ? flushFileSystem(folder) : result;
}

/// The text is searched, so that a blob named only by a field unknown to this version stays too.
void removeUnusedBlobs(const Path& folder, BlobNames unused, std::string_view documentText) {
    for (std::size_t at = documentText.find(blobSuffix, hashDigits); at != std::string_view::npos;
         at = documentText.find(blobSuffix, at + 1)) {
        unused.erase(std::string(documentText.substr(at - hashDigits, hashDigits + blobSuffix.size())));
    }
    std::error_code ignored;
    for (const std::string& name : unused) {
        fs::remove(folder / name, ignored);
    }
}

bool alreadySays(const Path& document, const Json& json) {
    // The unordered type compares objects whatever the order of their keys.
    const Result<Json> present = readJsonFile(document);
    return present && nlohmann::json(*present) == nlohmann::json(json);
}

} // namespace

std::string fingerprintOf(std::string_view content) {
    const XXH128_hash_t hash = XXH3_128bits(content.data(), content.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string blobNameOf(std::string_view content) {
    return fingerprintOf(content).append(blobSuffix);
}

std::string BlobSet::add(std::shared_ptr<const Bytes> content) {
    std::string name = blobNameOf(*content);
    blobs_.emplace(name, std::move(content));
    return name;
}

std::string readBlobName(const JsonReader& field) {
    std::string name = field.text();
    if (!isBlobName(name)) {
        field.reject(fmt::format("must be the name of a blob in the data folder, not \"{}\"", name));
    }
    return name;
}

Bytes readBlobField(const JsonReader& field, const BlobSource& source) {
    const std::string name = readBlobName(field);
    if (!field.status()) {
        return {};
    }
    Result<Bytes> content = source(name);
    if (!content) {
        field.reject(fmt::format("needs {}", content.error().message));
        return {};
    }
    return std::move(*content);
}

Path dataFolderOf(const Path& document) {
    return resolvedPath(document) += ".data";
}

BlobSource blobsOf(const Path& document) {
    return [folder = dataFolderOf(document)](const std::string& name) {
        return withContext((folder.filename() / name).string(), readBlobFile(folder / name));
    };
}

Result<> saveDocument(const Path& document, const Json& json, const BlobSet& blobs) {
    const std::string text = formatJson(json);
    if (text.size() > limits::jsonBytes) {
        return fail("cannot be written: it would be larger than the limit of {} MiB", limits::jsonBytes >> 20U);
    }
    const Path folder = dataFolderOf(document);
    std::vector<Path> created;
    BlobNames present = blobsIn(folder);
    Result<> result = writeMissingBlobs(document, blobs, present, created);
    if (result && !alreadySays(document, json)) {
        result = writeFileAtomically(document, text);
    }
    if (result) {
        removeUnusedBlobs(folder, std::move(present), text);
        return result;
    }
    std::error_code ignored;
    std::for_each(created.rbegin(), created.rend(), [&](const Path& path) { fs::remove(path, ignored); });
    return result;
}

} // namespace glacis
