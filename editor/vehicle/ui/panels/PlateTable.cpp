#include "editor/vehicle/ui/panels/Lists.h"
#include "sim/format/Catalogue.h"

#include <QHeaderView>

namespace glacis {

PlateTable::PlateTable(VehicleWorkspace& workspace) : HintedList(6, "No plates yet."), workspace_(workspace) {
    setObjectName("plateTable");
    setHeaderLabels({"Plate (Shift or Ctrl: select several)", "Thickness", "Material", "Kind", "Area", "Mass"});
    setHeaderHidden(false);
    setSelectionMode(ExtendedSelection);
    stretchColumn(0);
    header()->setMinimumSectionSize(72);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        workspace_.adjustView([this](VehicleSession& session) {
            Selection selection;
            for (QTreeWidgetItem* item : selectedItems()) {
                if (rowOf(item) < session.vehicle().plates.size()) {
                    (selection.plate ? selection.morePlates.emplace_back() : selection.plate) =
                        session.vehicle().plates[rowOf(item)].id;
                }
            }
            session.view.activePlate = selection.plate ? selection.plate : session.view.activePlate;
            session.view.selection = selection;
        });
    });
    connect(&workspace, &VehicleWorkspace::panelsStale, this, &PlateTable::refresh);
}

void PlateTable::refresh() {
    const VehicleSession* session = workspace_.session();
    if (session == nullptr) {
        return;
    }
    const QSignalBlocker blocker(this);
    setRowCount(session->vehicle().plates.size());
    for (std::size_t i = 0; const Plate& plate : session->vehicle().plates) {
        const PlateMeasures& measures = session->plateMeasures()[plate.id];
        const Result<Material> material = Catalogue<Material>::load(plate.material);
        const std::array<std::string, 6> cells{
            plate.name,
            measures.meanMm ? fmt::format("about {} mm", formatNumber(*measures.meanMm, 0))
                            : formatNumber(plate.thicknessMm, 2) + " mm",
            titleOf(plate.material),
            std::string(nameOf(plate.kind)),
            formatNumber(measures.areaM2, 2) + " m²",
            material ? withThousands(std::llround(plateMassKg(plate, *material, measures))) + " kg" : ""};
        QTreeWidgetItem* item = row(i++);
        for (int column = 0; const std::string& cell : cells) {
            item->setText(column++, qt(cell));
        }
        item->setIcon(0, swatchIcon(ThicknessScale::colourOf(measures.meanMm.value_or(plate.thicknessMm))));
        item->setSelected(session->view.selection.hasPlate(plate.id));
    }
}

} // namespace glacis
