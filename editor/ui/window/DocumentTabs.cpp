#include "editor/ui/window/DocumentTabs.h"

namespace glacis {

QString titleOf(const History& document) {
    return document.file().empty() ? qt(document.name()) : pathText(document.file().filename());
}

QString iconOf(DocumentKind kind) {
    return kind == DocumentKind::Vehicle ? "tank" : kind == DocumentKind::Level ? "map" : "bullseye";
}

DocumentTabs::DocumentTabs(Desk& desk, FileFlow& files) : desk_(desk) {
    setObjectName("documents");
    setTabsClosable(true);
    setExpanding(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setElideMode(Qt::ElideRight);
    setFocusPolicy(Qt::NoFocus);
    const auto documentAt = [this](int index) {
        const auto place = static_cast<std::size_t>(index);
        return place < desk_.documents().size() ? desk_.documents()[place] : nullptr;
    };
    connect(this, &QTabBar::currentChanged, this, [this, documentAt](int index) {
        if (const std::shared_ptr<OpenDocument> open = documentAt(index)) {
            desk_.bringToFront(open);
        }
    });
    connect(this, &QTabBar::tabCloseRequested, this, [&files, documentAt](int index) {
        if (const std::shared_ptr<OpenDocument> open = documentAt(index)) {
            files.close(open);
        }
    });
    connect(&desk, &Desk::panelsStale, this, &DocumentTabs::refresh);
}

void DocumentTabs::refresh() {
    const QSignalBlocker blocker(this);
    int index = 0;
    for (const std::shared_ptr<OpenDocument>& open : desk_.documents()) {
        const History& document = open->history();
        if (index == count()) {
            addTab({});
        }
        setTabText(index, withoutMnemonics(titleOf(document).left(40)) + (document.isModified() ? " •" : ""));
        setTabToolTip(index,
                      plainToolTip(document.file().empty() ? "Not saved to a file yet" : pathText(document.file())));
        if (open == desk_.front()) {
            setCurrentIndex(index);
        }
        ++index;
    }
    while (count() > index) {
        removeTab(index);
    }
}

} // namespace glacis
