#pragma once

#include "editor/level/ui/LevelWorkspace.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QTabBar;

namespace glacis {

/// Thumbnails of what the tools place. Choosing one activates its tool, and choosing a tool shows its page.
class AssetPalette : public QWidget {
public:
    enum class Page : std::uint8_t { Scenery, Vehicles, Surfaces, Stamps, Prefabs };

    /// Each page has a button for each of its actions.
    AssetPalette(LevelWorkspace& levels, const std::array<QList<QAction*>, 5>& actions);

private:
    struct Card {
        QString name;
        QIcon picture;
        bool isChosen = false;
        std::function<void(LevelSession&, bool adds)> choose;
    };

    Page page() const;
    void followTool();
    void refresh();
    void addSceneryCards(const LevelSession& session);
    void addVehicleCards(const LevelSession& session);
    void addSurfaceCards(const LevelSession& session);
    void addPrefabCards(const LevelSession& session);
    void addStampCards(const LevelSession& session);
    /// Returns a blank icon until the picture has been drawn in the background. It is cached while its subject lives.
    QIcon pictureOf(const std::shared_ptr<const void>& subject, const std::function<Image()>& draw);
    QIcon pictureOf(const std::shared_ptr<const DetailedModel>& model, bool isFoliage);

    LevelWorkspace& levels_;
    QTabBar* pages_;
    QListWidget* list_;
    QLabel* note_;
    std::vector<Card> cards_;
    LevelToolKind followedTool_ = LevelToolKind::Select;
    StampId followedStamp_;
    std::map<std::weak_ptr<const void>, QIcon, std::owner_less<>> pictures_;
    JobQueue drawing_;
};

} // namespace glacis
