#include "editor/core/RecoverySlot.h"

#include "sim/format/Json.h"
#include "sim/format/JsonReader.h"

namespace glacis {
namespace {

constexpr std::string_view slotPrefix = "work-";
constexpr std::string_view noteName = "note.json";

} // namespace

std::shared_ptr<RecoverySlot> RecoverySlot::lock(const Path& folder) {
    std::unique_ptr<FolderLock> held = FolderLock::tryToTake(folder);
    return held ? std::shared_ptr<RecoverySlot>(new RecoverySlot(folder, std::move(held))) : nullptr;
}

RecoverySlot::~RecoverySlot() {
    if (std::error_code ignored; isDiscarded_) {
        std::filesystem::remove(folder_ / noteName, ignored);
        std::filesystem::remove_all(folder_, ignored);
    }
}

Result<std::shared_ptr<RecoverySlot>> RecoverySlot::makeIn(const Path& root) {
    std::error_code error;
    std::filesystem::create_directories(root, error);
    const std::optional<Path> folder = error ? std::nullopt : makeUniqueFolder(root / slotPrefix);
    std::shared_ptr<RecoverySlot> slot = folder ? lock(*folder) : nullptr;
    if (!slot) {
        return fail("{}: cannot be written: {}", root.string(),
                    lowerCase(error ? error.message() : std::generic_category().message(errno)));
    }
    return slot;
}

std::vector<std::shared_ptr<RecoverySlot>> RecoverySlot::abandonedIn(const Path& root) {
    std::vector<std::shared_ptr<RecoverySlot>> slots;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(root, error), end; !error && entry != end; entry.increment(error)) {
        if (const std::shared_ptr<RecoverySlot> slot =
                entry->path().filename().string().starts_with(slotPrefix) ? lock(entry->path()) : nullptr) {
            slot->note() ? slots.push_back(slot) : slot->discard();
        }
    }
    return slots;
}

Result<> RecoverySlot::write(const RecoveryNote& note) const {
    // A path need not be UTF-8, so it goes into a file of its own.
    const Json json{{"title", note.title}, {"extension", extensionOf(note.copy)}, {"fingerprint", note.fingerprint}};
    GLACIS_CHECK(withContext(folder_.string(), writeFileAtomically(folder_ / "path", note.file.string())));
    return withContext(folder_.string(), writeFileAtomically(folder_ / noteName, formatJson(json)));
}

std::optional<RecoveryNote> RecoverySlot::note() const {
    const Json json = readJsonFile(folder_ / noteName).value_or(Json());
    const JsonReader root(json);
    RecoveryNote note{root["title"].text(), copyPath(root["extension"].text()),
                      readFile(folder_ / "path", limits::jsonBytes).value_or(""), root["fingerprint"].text()};
    return root.status() && isFile(note.copy) ? std::optional(std::move(note)) : std::nullopt;
}

} // namespace glacis
