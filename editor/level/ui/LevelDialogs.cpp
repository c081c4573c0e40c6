#include "editor/level/ui/LevelDialogs.h"

namespace glacis {

Choice<int>::Entries chunkSizeEntries() {
    return {{16, "16 cells"}, {32, "32 cells"}, {64, "64 cells"}, {128, "128 cells"}};
}

NewLevelDialog::NewLevelDialog(QWidget* parent) : FormDialog(parent, "New level", "Create") {
    Landform& landform = options_.landform;
    const auto unlessFlat = [&landform](double& value) {
        return [&] { return landform.relief != Relief::Flat ? &value : nullptr; };
    };
    form().addText("Name", options_.name);
    form().addNumbers("Chunks east, south", {"", {1, 1024}, 1, 0},
                      {[this] { return &chunks_.x; }, [this] { return &chunks_.y; }});
    form().addChoice<int>("A chunk's side", options_.tiles, chunkSizeEntries);
    form().addNumbers("Cell size", cellFormat, {[this] { return &options_.cellM; }});
    form().addChoice<Relief>("Terrain", landform.relief, entriesOfEnum<Relief>);
    form().addNumbers("Seed", seedFormat, {unlessFlat(seed_)});
    form().addNumbers("Height of the hills", {"m", Landform::heightRangeM}, {unlessFlat(landform.heightM)});
    form().addNumbers("Hill spacing", {"m", Landform::sizeRangeM, 5, 0}, {unlessFlat(landform.sizeM)});
    refresh();
}

Result<std::string> NewLevelDialog::review() {
    options_.chunks = nearestGridPoint(chunks_);
    options_.landform.seed = static_cast<std::uint32_t>(seed_);
    const Vec2 cells = (options_.chunks * options_.tiles).vec();
    GLACIS_CHECK(checkTerrainSize(cells.x + 1, cells.y + 1, options_.tiles));
    if (options_.name.empty()) {
        return fail("A level needs a name");
    }
    return fmt::format("{} × {} m. More chunks can be added later.", formatNumber(cells.x * options_.cellM),
                       formatNumber(cells.y * options_.cellM));
}

RawSizeDialog::RawSizeDialog(QWidget* parent, const Path& file, std::size_t samples)
    : FormDialog(parent, "The size of a raw heightmap", "Read it"), name_(asUtf8(file.filename().string())),
      samples_(static_cast<double>(samples)) {
    form().addNumbers("Samples east, south", {"", {0, 1e6}, 1, 0},
                      {[this] { return &size_.x; }, [this] { return &size_.y; }});
    refresh();
}

Result<std::string> RawSizeDialog::review() {
    // Typing one side fills in the other.
    if (const int typed = size_.x != reviewed_.x ? 0 : 1; size_[typed] >= 2 && std::fmod(samples_, size_[typed]) == 0) {
        size_[1 - typed] = samples_ / size_[typed];
    }
    reviewed_ = size_;
    if (size_.x * size_.y != samples_) {
        return fail("The {} samples of {} fit no square. It is cut short, or it is oblong: if so, type its width.",
                    withThousands(static_cast<std::size_t>(samples_)), name_);
    }
    return "That fits the file.";
}

HeightExportDialog::HeightExportDialog(QWidget* parent, Terrain ground)
    : FormDialog(parent, "Export the heightmap", "Export…"), ground_(std::move(ground)) {
    form().setMinimumWidth(440);
    form().addChoice<std::optional<Engine>>("For", engine_, [] {
        Choice<std::optional<Engine>>::Entries entries{{std::nullopt, "Any program: every sample as it is"}};
        std::ranges::copy(entriesOfEnum<Engine>(), std::back_inserter(entries));
        return entries;
    });
    form().addChoice<HeightFormat>("Format", format_, [this] {
        constexpr std::array names{"PNG, 16 bits", "Raw, 16 bits", "TIFF, in metres", "OpenEXR, in metres",
                                   "ASCII grid, in metres"};
        Choice<HeightFormat>::Entries entries;
        for (const HeightFormat format : formatsFor(engine_)) {
            entries.emplace_back(format, names[static_cast<std::size_t>(format)]);
        }
        return entries;
    });
    refresh();
}

Result<std::string> HeightExportDialog::review() {
    format_ = std::exchange(reviewedEngine_, engine_) != engine_ ? formatsFor(engine_).front() : format_;
    GLACIS_TRY(plan_, planHeightExport(ground_, format_, engine_));
    return fmt::format("{} × {} samples, {} m apart, from {} to {} m high. The roads are in it.\n{}",
                       plan_.samples.width(), plan_.samples.depth(), formatNumber(plan_.cellM.x, 3),
                       formatNumber(plan_.heightsM.min, 3), formatNumber(plan_.heightsM.max, 3),
                       plan_.engineSettings());
}

MapDialog::MapDialog(QWidget* parent, const Level& level, std::shared_ptr<const LevelMap> map)
    : FormDialog(parent, "Import a map", "Add to the level"), map_(std::move(map)), replaces_(!level.credits.empty()) {
    form().setMinimumWidth(380);
    form().addHeading("Found on this level");
    for (const FeatureKind kind : allOf<FeatureKind>()) {
        const auto index = static_cast<std::size_t>(kind);
        const std::size_t count = map_->countOf(kind);
        const std::string name = kind == FeatureKind::Waters   ? "Rivers and lakes"
                                 : kind == FeatureKind::Fences ? "Hedges, fences and walls"
                                                               : capitalised(nameOf(kind));
        form().addFlag(
            qt(fmt::format("{}: {}", name, withThousands(count))),
            [=, this] { return count > 0 ? std::optional(!leftOut_[index]) : std::nullopt; },
            [=, this](bool isWanted) { leftOut_[index] = !isWanted; });
    }
    refresh();
}

Result<std::string> MapDialog::review() {
    constexpr std::size_t mostWarnings = 4;
    if (std::ranges::all_of(allOf<FeatureKind>(), [this](FeatureKind kind) {
            return leftOut_[static_cast<std::size_t>(kind)] || map_->countOf(kind) == 0;
        })) {
        return fail("Choose something to add");
    }
    std::vector<std::string> lines = map_->credits;
    std::ranges::copy(std::span(map_->warnings).first(std::min(map_->warnings.size(), mostWarnings)),
                      std::back_inserter(lines));
    if (replaces_) {
        lines.emplace_back("This replaces all that an earlier map added.");
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

MirrorDialog::MirrorDialog(QWidget* parent) : FormDialog(parent, "Mirror half the level", "Mirror") {
    form().setMinimumWidth(380);
    form().addChoice<Half>("Keep the half to the", how_.kept, entriesOfEnum<Half>);
    form().addChoice<bool>("Its copy is", how_.turns,
                           [] { return Choice<bool>::Entries{{false, "Reflected"}, {true, "Turned half round"}}; });
    refresh();
}

Result<std::string> MirrorDialog::review() {
    return "The other half and all that is on it will be replaced. Teams 1 and 2 swap in the copy.";
}

} // namespace glacis
