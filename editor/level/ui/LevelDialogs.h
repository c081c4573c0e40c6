#pragma once

#include "editor/export/HeightExport.h"
#include "editor/level/map/MapImport.h"
#include "editor/level/terrain/Mirror.h"
#include "editor/widgets/FormDialog.h"
#include "sim/model/level/Landform.h"

namespace glacis {

struct NewLevelOptions {
    std::string name = "New level";
    GridPoint chunks{8, 8};
    int tiles = 64;
    double cellM = 1;
    Landform landform{Relief::Hills, 1};
};

inline const NumberFormat seedFormat{"", {0, std::numeric_limits<std::uint32_t>::max()}, 1, 0};
inline const NumberFormat cellFormat{"m", limits::cellM, 0, 3};
Choice<int>::Entries chunkSizeEntries();

class NewLevelDialog : public FormDialog {
public:
    explicit NewLevelDialog(QWidget* parent);

    const NewLevelOptions& options() const { return options_; }

private:
    Result<std::string> review() override;

    NewLevelOptions options_;
    Vec2 chunks_ = options_.chunks.vec();
    double seed_ = options_.landform.seed;
};

/// Asks for the size of a raw heightmap that is not square.
class RawSizeDialog : public FormDialog {
public:
    RawSizeDialog(QWidget* parent, const Path& file, std::size_t samples);

    GridPoint rawSize() const { return nearestGridPoint(size_); }

private:
    Result<std::string> review() override;

    std::string name_;
    double samples_;
    Vec2 size_{0};
    Vec2 reviewed_{0};
};

class HeightExportDialog : public FormDialog {
public:
    HeightExportDialog(QWidget* parent, Terrain ground);

    const HeightExport& plan() const { return plan_; }

private:
    Result<std::string> review() override;

    Terrain ground_;
    std::optional<Engine> engine_;
    std::optional<Engine> reviewedEngine_;
    HeightFormat format_ = HeightFormat::Png;
    HeightExport plan_;
};

/// Shows what a map has for a level, and lets each kind be left out.
class MapDialog : public FormDialog {
public:
    MapDialog(QWidget* parent, const Level& level, std::shared_ptr<const LevelMap> map);
    FeatureKinds leftOut() const { return leftOut_; }

private:
    Result<std::string> review() override;

    std::shared_ptr<const LevelMap> map_;
    bool replaces_ = false;
    FeatureKinds leftOut_;
};

class MirrorDialog : public FormDialog {
public:
    explicit MirrorDialog(QWidget* parent);
    const LevelMirroring& how() const { return how_; }

private:
    Result<std::string> review() override;

    LevelMirroring how_;
};

} // namespace glacis
