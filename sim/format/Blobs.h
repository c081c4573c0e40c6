#pragma once

#include "sim/format/JsonReader.h"
#include "sim/platform/Files.h"

#include <functional>
#include <map>

namespace glacis {

/// 32 hex digits of the XXH3-128 hash.
std::string fingerprintOf(std::string_view content);

/// A blob's file name: the hash of its content, and ".zst".
std::string blobNameOf(std::string_view content);

/// Bulk data, each piece under the name of its content.
class BlobSet {
public:
    /// Whether a file of a blob's name, if there is one, is known to be sound.
    enum class Presence : std::uint8_t { Unknown, Checked };
    /// A blob whose content is made only if it has to be written.
    struct Deferred {
        std::function<Bytes()> content;
        Presence presence = Presence::Unknown;
    };

    void defer(const std::string& name, const Deferred& blob) { deferred_.try_emplace(name, blob); }
    const std::map<std::string, Deferred>& deferred() const { return deferred_; }

    /// Returns the blob's name.
    std::string add(std::shared_ptr<const Bytes> content);
    std::string add(Bytes content) { return add(std::make_shared<const Bytes>(std::move(content))); }

    const std::map<std::string, std::shared_ptr<const Bytes>>& all() const { return blobs_; }

private:
    std::map<std::string, std::shared_ptr<const Bytes>> blobs_;
    std::map<std::string, Deferred> deferred_;
};

using BlobSource = std::function<Result<Bytes>(const std::string& name)>;

/// A field that is not a blob's name is recorded as a fault.
std::string readBlobName(const JsonReader& field);

/// The content of the blob that a field names. A failure is recorded against the field, and gives no bytes.
Bytes readBlobField(const JsonReader& field, const BlobSource& source);

/// NAME.EXT.data, beside the document.
Path dataFolderOf(const Path& document);

/// Reads from a document's data folder, and checks each blob against its name.
BlobSource blobsOf(const Path& document);

/// Writes the new blobs, replaces the JSON atomically, then removes unused blobs. A kill or a failure at any point
/// leaves the old document or the new one, whole. A file whose content would not change is not touched.
Result<> saveDocument(const Path& document, const Json& json, const BlobSet& blobs);

} // namespace glacis
