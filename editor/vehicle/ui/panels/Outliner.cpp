#include "editor/vehicle/ui/panels/Outliner.h"

#include "editor/vehicle/rig/RigTools.h"
#include "editor/vehicle/selection/TriangleQueries.h"
#include "editor/vehicle/suspension/SuspensionEdits.h"

#include <QDropEvent>

namespace glacis {

Outliner::Outliner(VehicleWorkspace& workspace) : HintedList(2, {}), workspace_(workspace) {
    setObjectName("outliner");
    setRootIsDecorated(true);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setExpandsOnDoubleClick(false);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(&workspace, &VehicleWorkspace::panelsStale, this, &Outliner::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &Outliner::takeSelection);
    connect(this, &QTreeWidget::itemDoubleClicked, this,
            [this] { workspace_.adjustView([](VehicleSession& session) { session.frame(session.view.selection); }); });
}

void Outliner::listPart(const VehicleSession& session, const Part& part, std::optional<std::size_t> parent,
                        std::vector<Row>& rows) {
    const Vehicle& vehicle = session.vehicle();
    const auto meshes =
        std::ranges::equal_range(session.meshes(), part.id, {}, [](const MeshEntry& entry) { return entry.mesh.part; });
    const std::size_t own = rows.size();
    rows.push_back(
        {parent, {.part = part.id}, qt(part.name), qt(nameOf(part.role)), "box-fill", colours::of(part.role)});

    std::vector<const Part*> wheels;
    for (const Part& child : vehicle.parts) {
        if (child.parent == part.id && child.role == Role::Wheel) {
            wheels.push_back(&child);
        } else if (child.parent == part.id) {
            listPart(session, child, own, rows);
        }
    }
    const std::size_t wheelParent = wheels.size() > 2 ? rows.size() : own;
    if (wheelParent != own) {
        rows.push_back({.parent = own,
                        .name = "Wheels",
                        .detail = QString::number(wheels.size()),
                        .icon = "folder",
                        .startsOpen = false});
    }
    for (const Part* wheel : wheels) {
        listPart(session, *wheel, wheelParent, rows);
    }
    // A part's only mesh gets no row of its own. More than two go in a folder, or they would bury the rig.
    const std::size_t meshParent = meshes.size() > 2 ? rows.size() : own;
    if (meshParent != own) {
        rows.push_back({.parent = own,
                        .name = "Meshes",
                        .detail = QString::number(meshes.size()),
                        .icon = "folder",
                        .startsOpen = vehicle.parts.size() == 1});
    }
    for (const MeshEntry& entry : meshes) {
        if (meshes.size() > 1) {
            const std::string& name = nodeLabel(*vehicle.model, entry.mesh.node);
            rows.push_back(
                {meshParent,
                 {.meshes = {entry.mesh}},
                 name.empty() ? "Unnamed mesh" : qt(name),
                 qt(withThousands(entry.triangles)),
                 std::ranges::binary_search(vehicle.armourNodes, entry.mesh.node) ? "shield-shaded" : "triangle"});
        }
    }
}

std::vector<Outliner::Row> Outliner::listRows(const VehicleSession& session) {
    std::vector<Row> rows;
    const Vehicle& vehicle = session.vehicle();
    listPart(session, vehicle.parts.front(), std::nullopt, rows);
    const std::size_t folder = rows.size();
    if (!vehicle.boxes.empty()) {
        rows.push_back(
            {.name = "Boxes", .detail = QString::number(vehicle.boxes.size()), .icon = "folder", .startsOpen = false});
    }
    for (const glacis::Box& box : vehicle.boxes) {
        rows.push_back({folder,
                        {.box = box.id},
                        qt(box.name),
                        qt(box.module ? nameOf(*box.module) : nameOf(box.kind)),
                        "bounding-box",
                        colours::of(box)});
    }
    const std::size_t springs = rows.size();
    if (!vehicle.suspension.empty()) {
        rows.push_back({.name = "Suspension",
                        .detail = QString::number(vehicle.suspension.size()),
                        .icon = "folder",
                        .startsOpen = false});
    }
    std::vector<SuspensionPoint> points = vehicle.suspension;
    std::ranges::sort(points, {},
                      [](const SuspensionPoint& point) { return std::pair(!point.isLeft(), -point.positionM.z); });
    for (const SuspensionPoint& point : points) {
        rows.push_back(
            {springs, {.point = point.id}, qt(nameOfPoint(vehicle, point)), {}, "suspension", colours::suspension});
    }
    return rows;
}

void Outliner::rebuild(std::vector<Row> rows) {
    const auto keyOf = [](const QTreeWidgetItem* item) {
        return std::pair(item->parent() != nullptr ? item->parent()->text(0) : QString(), item->text(0));
    };
    std::map<std::pair<QString, QString>, bool> wasOpen;
    for (const QTreeWidgetItem* item : items_) {
        if (item->childCount() > 0) {
            wasOpen[keyOf(item)] = item->isExpanded();
        }
    }
    clear();
    items_.clear();
    rows_ = std::move(rows);
    for (const Row& row : rows_) {
        auto* item =
            new QTreeWidgetItem(row.parent ? items_[*row.parent] : invisibleRootItem(), {row.name, row.detail});
        item->setIcon(0, themeIcon(row.icon, row.colour));
        item->setToolTip(0, plainToolTip(row.name));
        item->setForeground(1, toQColor(colours::dimText));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setExpanded(wasOpen.contains(keyOf(item)) ? wasOpen[keyOf(item)] : row.startsOpen);
        items_.push_back(item);
    }
}

void Outliner::refresh() {
    const VehicleSession* session = workspace_.session();
    if (session == nullptr) {
        return;
    }
    const QSignalBlocker blocker(this);
    std::vector<Row> rows = listRows(*session);
    const Selection& selection = session->view.selection;
    if (std::exchange(shownVehicle_, workspace_.current()).lock() != workspace_.current()) {
        items_.clear();
        rebuild(std::move(rows));
        scrollToTop();
    } else if (rows != rows_) {
        rebuild(std::move(rows));
    } else if (selection == shownSelection_) {
        return;
    }
    shownSelection_ = selection;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Selection& own = rows_[i].selects;
        items_[i]->setSelected(own.meshes.empty() ? own == selection && own != Selection{}
                                                  : std::ranges::count(selection.meshes, own.meshes[0]) > 0);
    }
    if (!selectedItems().isEmpty()) {
        scrollToItem(selectedItems().constLast());
    }
}

void Outliner::takeSelection() {
    Selection selection;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const Selection& own = rows_[i].selects;
        if (items_[i]->isSelected() && !own.meshes.empty()) {
            selection.meshes.push_back(own.meshes[0]);
        } else if (items_[i]->isSelected() && (items_[i] == currentItem() || selection == Selection{})) {
            selection.part = own.part;
            selection.box = own.box;
            selection.point = own.point;
        }
    }
    shownSelection_ = selection;
    workspace_.adjustView([&](VehicleSession& session) {
        session.view.selection = selection.meshes.empty() ? selection : Selection{.meshes = selection.meshes};
    });
}

PartId Outliner::partAt(const QPoint& point) const {
    const auto item = std::ranges::find(items_, itemAt(point));
    if (item == items_.end()) {
        return {};
    }
    const Selection& own = rows_[static_cast<std::size_t>(item - items_.begin())].selects;
    return own.meshes.empty() ? own.part : own.meshes[0].part;
}

void Outliner::dragMoveEvent(QDragMoveEvent* event) {
    HintedList::dragMoveEvent(event);
    event->setAccepted(static_cast<bool>(partAt(event->position().toPoint())));
}

void Outliner::dropEvent(QDropEvent* event) {
    // The rows follow the document, so the view must not move them itself.
    event->setDropAction(Qt::IgnoreAction);
    setState(NoState);
    if (const PartId part = partAt(event->position().toPoint())) {
        workspace_.act([part](VehicleSession& session) { return moveSelectionTo(session, part); });
    }
}

} // namespace glacis
