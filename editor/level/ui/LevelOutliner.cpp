#include "editor/level/ui/LevelOutliner.h"

#include "editor/level/LevelCommands.h"
#include "editor/level/LevelHud.h"
#include "editor/level/shapes/ShapeEdits.h"
#include "editor/widgets/Labels.h"

#include <QApplication>
#include <QHeaderView>

namespace glacis {
namespace {

enum class LayerColumn : std::uint8_t { Name, Note, Eye, Lock };
constexpr int columnOf(LayerColumn column) {
    return static_cast<int>(column);
}

} // namespace

LevelOutliner::LevelOutliner(LevelWorkspace& levels) : levels_(levels) {
    setObjectName("levelOutliner");
    setColumnCount(4);
    setHeaderHidden(true);
    setIndentation(12);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setExpandsOnDoubleClick(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(22);
    header()->setSectionResizeMode(columnOf(LayerColumn::Name), QHeaderView::Stretch);
    header()->setSectionResizeMode(columnOf(LayerColumn::Note), QHeaderView::ResizeToContents);
    setColumnWidth(columnOf(LayerColumn::Eye), 22);
    setColumnWidth(columnOf(LayerColumn::Lock), 24);
    constexpr std::array icons{"sculpt",     "road",  "tree",   "box-fill",     "tank", "flag",
                               "house-door", "water", "bricks", "bounding-box", "boxes"};
    for (const LevelLayer layer : allOf<LevelLayer>()) {
        auto* item = new QTreeWidgetItem(this, {qt(capitalised(nameOf(layer)))});
        item->setIcon(0, themeIcon(icons[static_cast<std::size_t>(layer)]));
        item->setToolTip(columnOf(LayerColumn::Eye), "Hide or show");
        item->setToolTip(columnOf(LayerColumn::Lock), "Lock or unlock");
        item->setExpanded(layer == LevelLayer::Units);
    }
    connect(&levels, &LevelWorkspace::panelsStale, this, &LevelOutliner::refresh);
    connect(this, &QTreeWidget::itemExpanded, &levels, &LevelWorkspace::invalidate);
    connect(this, &QTreeWidget::itemPressed, this, &LevelOutliner::clickOn);
    connect(this, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item, int column) {
        item->parent() != nullptr
            ? levels_.documents.flyTo(levels_.session()->cameraOn(levels_.session()->view.selection))
            : clickOn(item, column);
    });
}

void LevelOutliner::clickOn(QTreeWidgetItem* item, int column) {
    levels_.act([&](LevelSession& session) {
        LevelView& view = session.view;
        if (item->parent() != nullptr) {
            const LevelSelection& thing = entries_[static_cast<std::size_t>(indexOfTopLevelItem(item->parent()))]
                                                  [static_cast<std::size_t>(item->parent()->indexOfChild(item))]
                                                      .thing;
            const bool adds = (QApplication::keyboardModifiers() & (Qt::ShiftModifier | Qt::ControlModifier)) != 0;
            const LevelSelection before = std::exchange(view.selection, stillIn(session.level(), thing));
            if (thing.kind) {
                selectEvery(session, thing.kind);
            }
            view.selection.add(adds && before.count() > 0 ? before : LevelSelection{});
            const Result<> editable = checkSelectionEditable(session);
            view.selection = editable ? view.selection : before;
            return editable;
        }
        if (column < columnOf(LayerColumn::Eye)) {
            item->setExpanded(!item->isExpanded());
        } else {
            (column == columnOf(LayerColumn::Eye) ? view.hidden : view.locked)
                .toggle(static_cast<LevelLayer>(indexOfTopLevelItem(item)));
            view.selection = checkSelectionEditable(session) ? view.selection : LevelSelection{};
        }
        return Result<>();
    });
}

void LevelOutliner::gather(const LevelSession& session) {
    const Level& level = session.level();
    entries_ = {};
    counts_ = {level.terrain.chunks.size()};
    const auto add = [this](LevelLayer layer, Entry entry, std::size_t count = 1) {
        entries_[static_cast<std::size_t>(layer)].push_back(std::move(entry));
        counts_[static_cast<std::size_t>(layer)] += count;
    };
    forEachShape(level,
                 [&](const auto& shape) { add(layerOf(shape), {shape.name, {}, {}, {.shapes = {shapeIdOf(shape)}}}); });
    for (const auto& [id, count] : countObjects(session.ground())) {
        if (const ObjectKind* kind = findById(level.kinds, id)) {
            add(layerOf(*kind), {kind->name, withThousands(count), {}, {.kind = id}}, count);
        }
    }
    for (const Unit& unit : level.units) {
        add(LevelLayer::Units, {unit.name,
                                std::string(unit.role != UnitRole::Computer ? nameOf(unit.role) : ""),
                                swatchIcon(colourOfTeam(unit.team)),
                                {.units = {unit.id}}});
    }
    for (const Marker& marker : level.markers) {
        add(LevelLayer::Markers, {marker.name, {}, swatchIcon(colourOfTeam(marker.team)), {.markers = {marker.id}}});
    }
}

void LevelOutliner::refresh() {
    const LevelSession& session = *levels_.session();
    const LevelView& view = session.view;
    const bool isOther = std::exchange(gathered_, levels_.current()).lock() != levels_.current();
    if (isOther || (!session.document.hasDraft() && gatheredRevision_ != session.document.revision())) {
        gatheredRevision_ = session.document.revision();
        gather(session);
    }
    const auto setNote = [](QTreeWidgetItem* item, const std::string& note) {
        item->setText(columnOf(LayerColumn::Note), qt(note));
        item->setForeground(columnOf(LayerColumn::Note), toQColor(colours::dimText));
        item->setTextAlignment(columnOf(LayerColumn::Note), Qt::AlignRight | Qt::AlignVCenter);
    };
    for (const LevelLayer layer : allOf<LevelLayer>()) {
        const auto number = static_cast<std::size_t>(layer);
        const std::vector<Entry>& entries = entries_[number];
        QTreeWidgetItem* group = topLevelItem(static_cast<int>(number));
        setNote(group,
                layer == LevelLayer::Terrain ? counted(counts_[number], "chunk") : withThousands(counts_[number]));
        group->setIcon(columnOf(LayerColumn::Eye), view.hidden.has(layer) ? themeIcon("eye-slash", colours::accent)
                                                                          : themeIcon("eye", colours::dimText));
        group->setIcon(columnOf(LayerColumn::Lock), view.locked.has(layer) ? themeIcon("lock-fill", colours::accent)
                                                                           : themeIcon("unlock", colours::dimText));
        // A layer of shapes is listed once the level has one, and its rows are filled in once it is opened.
        group->setHidden(layer > LevelLayer::Markers && entries.empty());
        group->setChildIndicatorPolicy(entries.empty() ? QTreeWidgetItem::DontShowIndicator
                                                       : QTreeWidgetItem::ShowIndicator);
        if (!group->isExpanded() && entries.size() > 100) {
            continue;
        }
        while (group->childCount() > std::ssize(entries)) {
            delete group->takeChild(group->childCount() - 1);
        }
        for (int i = 0; const Entry& entry : entries) {
            QTreeWidgetItem* item = i < group->childCount() ? group->child(i) : new QTreeWidgetItem(group);
            item->setText(0, qt(entry.name));
            item->setIcon(0, entry.icon);
            setNote(item, entry.note);
            const bool isSelected = entry.thing.shapes.empty()
                                        ? !entry.thing.kind && view.selection.contains(entry.thing)
                                        : std::ranges::binary_search(view.selection.shapes, entry.thing.shapes[0]);
            for (int column = 0; column < columnCount(); ++column) {
                item->setBackground(column, isSelected ? palette().highlight() : QBrush());
            }
            ++i;
        }
    }
}

} // namespace glacis
