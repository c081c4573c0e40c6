#pragma once

#include "editor/document/DiskWatch.h"
#include "editor/document/SourceWatch.h"
#include "editor/scene/VehicleDrawing.h"
#include "editor/scene/level/LevelScene.h"
#include "editor/tools/VehicleInput.h"
#include "editor/tools/level/LevelInput.h"
#include "sim/format/level/ChunkBlobs.h"

namespace glacis {

enum class DocumentKind : std::uint8_t { Vehicle, Level, Range };
constexpr std::array<std::string_view, 3> spellings(DocumentKind) {
    return {"vehicle", "level", "range"};
}

std::string_view extensionFor(DocumentKind kind);
/// What its file is called.
constexpr std::string_view nounFor(DocumentKind kind) {
    return kind == DocumentKind::Range ? "trial" : nameOf(kind);
}

/// A tab of the window.
class OpenDocument {
public:
    /// Of the document as it is now. `write` runs on any thread, and `noteDone` follows it on the UI thread.
    struct Saving {
        std::function<Result<>()> write;
        std::function<void()> noteDone;
    };

    OpenDocument() = default;
    virtual ~OpenDocument() = default;
    OpenDocument(const OpenDocument&) = delete;
    OpenDocument& operator=(const OpenDocument&) = delete;

    const std::shared_ptr<DiskWatch> disk = std::make_shared<DiskWatch>();

    virtual DocumentKind kind() const = 0;
    virtual History& history() = 0;
    virtual PointerInput& pointer() = 0;
    virtual Saving savingTo(const Path& file) = 0;
    /// The same, for a copy that leaves the document as unsaved as it was.
    virtual std::function<Result<>()> copyingTo(const Path& file) { return savingTo(file).write; }
    /// Whether a crash now would lose something.
    virtual bool needsAutosave() { return history().isModified(); }
    virtual void tidyView() = 0;
    virtual void frameEverything() = 0;
    /// Puts its file, and how that is being looked at, on the list of recent files.
    virtual void remember() const = 0;
    virtual void restoreView() = 0;

    /// Until the user moves the camera, it keeps everything framed as the panels settle round the viewport.
    void fitViewport(const Vec2& sizePx);

protected:
    Camera framedCamera_;
};

class OpenVehicle final : public OpenDocument {
public:
    OpenVehicle(Workbench opened, const ToolSettings& tools);

    Workbench bench;
    VehicleInput input;
    VehicleDrawing drawing;
    SourceWatch sourceWatch;

    DocumentKind kind() const override { return DocumentKind::Vehicle; }
    History& history() override { return bench.document; }
    PointerInput& pointer() override { return input; }
    Saving savingTo(const Path& file) override;
    void tidyView() override { bench.tidyView(); }
    void frameEverything() override { bench.frame(); }
    void remember() const override;
    void restoreView() override;
};

class OpenLevel final : public OpenDocument {
public:
    OpenLevel(LevelBench opened, SavedChunks saved, LevelToolSettings& tools);

    LevelBench bench;
    LevelInput input;
    LevelDrawing drawing;
    std::vector<Path> offeredVehicles; ///< Files that were put in the palette, whether or not a unit uses them.

    DocumentKind kind() const override { return DocumentKind::Level; }
    History& history() override { return bench.document; }
    PointerInput& pointer() override { return input; }
    Saving savingTo(const Path& file) override;
    std::function<Result<>()> copyingTo(const Path& file) override;
    void tidyView() override { bench.tidyView(); }
    void frameEverything() override { bench.view.camera = bench.cameraOn(); }
    void remember() const override;
    void restoreView() override;

private:
    std::shared_ptr<SavedChunks> saved_; ///< Only saves use it, and they run one at a time.
    std::shared_ptr<SavedChunks> copied_ = std::make_shared<SavedChunks>(); ///< Likewise for copies.
};

} // namespace glacis
