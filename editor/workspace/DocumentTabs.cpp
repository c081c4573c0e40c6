#include "editor/workspace/DocumentTabs.h"

namespace glacis {

QString titleOf(const History& document) {
    return document.file().empty() ? qt(document.name()) : pathText(document.file().filename());
}

DocumentTabs::DocumentTabs(DocumentManager& documents, FileFlow& files) : documents_(documents) {
    setObjectName("documents");
    setTabsClosable(true);
    setExpanding(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setElideMode(Qt::ElideRight);
    setFocusPolicy(Qt::NoFocus);
    const auto documentAt = [this](int index) {
        const auto place = static_cast<std::size_t>(index);
        return place < documents_.tabs().size() ? documents_.tabs()[place] : nullptr;
    };
    connect(this, &QTabBar::currentChanged, this, [this, documentAt](int index) {
        if (const std::shared_ptr<OpenDocument> open = documentAt(index)) {
            documents_.bringToFront(open);
        }
    });
    connect(this, &QTabBar::tabCloseRequested, this, [&files, documentAt](int index) {
        if (const std::shared_ptr<OpenDocument> open = documentAt(index)) {
            files.close(open);
        }
    });
    connect(&documents, &DocumentManager::panelsStale, this, &DocumentTabs::refresh);
}

void DocumentTabs::refresh() {
    const QSignalBlocker blocker(this);
    int index = 0;
    for (const std::shared_ptr<OpenDocument>& open : documents_.tabs()) {
        const History& document = open->history();
        if (index == count()) {
            addTab({});
        }
        setTabText(index, withoutMnemonics(titleOf(document).left(40)) + (document.isModified() ? " •" : ""));
        setTabToolTip(index,
                      plainToolTip(document.file().empty() ? "Not saved to a file yet" : pathText(document.file())));
        if (open == documents_.front()) {
            setCurrentIndex(index);
        }
        ++index;
    }
    while (count() > index) {
        removeTab(index);
    }
}

} // namespace glacis
