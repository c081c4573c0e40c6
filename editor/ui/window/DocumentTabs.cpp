#include "editor/ui/window/DocumentTabs.h"

namespace glacis {

QString titleOf(const Document& document) {
    return document.file().empty() ? qt(document.vehicle().name) : pathText(document.file().filename());
}

DocumentTabs::DocumentTabs(Desk& desk, FileFlow& files) : desk_(desk) {
    setObjectName("documents");
    setTabsClosable(true);
    setExpanding(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setElideMode(Qt::ElideNone);
    setFocusPolicy(Qt::NoFocus);
    const auto vehicleAt = [this](int index) {
        const auto place = static_cast<std::size_t>(index);
        return place < desk_.openVehicles().size() ? desk_.openVehicles()[place] : nullptr;
    };
    connect(this, &QTabBar::currentChanged, this, [this, vehicleAt](int index) {
        if (const std::shared_ptr<OpenVehicle> vehicle = vehicleAt(index)) {
            desk_.makeCurrent(vehicle);
        }
    });
    connect(this, &QTabBar::tabCloseRequested, this, [&files, vehicleAt](int index) {
        if (const std::shared_ptr<OpenVehicle> vehicle = vehicleAt(index)) {
            files.close(vehicle);
        }
    });
    connect(&desk, &Desk::panelsStale, this, &DocumentTabs::refresh);
}

void DocumentTabs::refresh() {
    const QSignalBlocker blocker(this);
    int index = 0;
    for (const std::shared_ptr<OpenVehicle>& vehicle : desk_.openVehicles()) {
        const Document& document = vehicle->bench.document;
        if (index == count()) {
            addTab({});
        }
        setTabText(index, withoutMnemonics(titleOf(document).left(40)) + (document.isModified() ? " •" : ""));
        setTabToolTip(index,
                      plainToolTip(document.file().empty() ? "Not saved to a file yet" : pathText(document.file())));
        if (vehicle == desk_.current()) {
            setCurrentIndex(index);
        }
        ++index;
    }
    while (count() > index) {
        removeTab(index);
    }
}

} // namespace glacis
