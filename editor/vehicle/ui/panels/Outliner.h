#pragma once

#include "editor/vehicle/ui/VehicleWorkspace.h"
#include "editor/widgets/Labels.h"

namespace glacis {

/// The tree of parts, each with its meshes, the boxes and the suspension. Dragging a row onto a part puts it there.
class Outliner : public HintedList {
public:
    explicit Outliner(VehicleWorkspace& workspace);

protected:
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// A row, as plain data, so that the tree is only rebuilt when it would differ.
    struct Row {
        std::optional<std::size_t> parent;
        Selection selects; ///< Empty for a folder.
        QString name;
        QString detail;
        QString icon;
        Rgba colour = colours::dimText;
        bool startsOpen = true;

        bool operator==(const Row&) const = default;
    };

    static void listPart(const VehicleSession& session, const Part& part, std::optional<std::size_t> parent,
                         std::vector<Row>& rows);
    static std::vector<Row> listRows(const VehicleSession& session);
    void refresh();
    void rebuild(std::vector<Row> rows);
    void takeSelection();
    PartId partAt(const QPoint& point) const;

    VehicleWorkspace& workspace_;
    std::vector<Row> rows_;
    std::vector<QTreeWidgetItem*> items_;
    Selection shownSelection_;
    std::weak_ptr<OpenVehicle> shownVehicle_;
};

} // namespace glacis
