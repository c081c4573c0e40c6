#pragma once

#include "editor/level/ui/LevelWorkspace.h"

#include <QTreeWidget>

namespace glacis {

/// Lists the level's contents by layer. Each layer can be hidden and locked.
class LevelOutliner : public QTreeWidget {
public:
    explicit LevelOutliner(LevelWorkspace& levels);

private:
    struct Entry {
        std::string name;
        std::string note;
        QIcon icon;
        LevelSelection thing; ///< A kind's entry stands for all objects of that kind.
    };

    void gather(const LevelSession& session);
    void refresh();
    void clickOn(QTreeWidgetItem* item, int column);

    LevelWorkspace& levels_;
    std::array<std::vector<Entry>, enumCount<LevelLayer>> entries_;
    std::array<std::size_t, enumCount<LevelLayer>> counts_{};
    std::weak_ptr<OpenLevel> gathered_;
    std::uint64_t gatheredRevision_ = 0;
};

} // namespace glacis
