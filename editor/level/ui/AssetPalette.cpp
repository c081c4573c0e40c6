#include "editor/level/ui/AssetPalette.h"

#include "editor/level/ui/LevelOptions.h"

#include <QApplication>
#include <QBoxLayout>
#include <QListWidget>
#include <QTabBar>
#include <QToolButton>

namespace glacis {
namespace {

constexpr int thumbnailPx = 58;

} // namespace

AssetPalette::AssetPalette(LevelWorkspace& levels, const std::array<QList<QAction*>, 4>& actions)
    : levels_(levels), pages_(new QTabBar), list_(new QListWidget), note_(wrappingLabel()) {
    pages_->setObjectName("palettePages");
    pages_->setFocusPolicy(Qt::NoFocus);
    pages_->setUsesScrollButtons(false);
    list_->setObjectName("palette");
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({thumbnailPx, thumbnailPx});
    list_->setGridSize({thumbnailPx + 24, thumbnailPx + 26});
    list_->setSelectionMode(QAbstractItemView::MultiSelection);
    list_->setFocusPolicy(Qt::NoFocus);
    note_->setContentsMargins(8, 2, 8, 2);
    auto* placement = new QWidget;
    placement->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* buttons = new QHBoxLayout(placement);
    buttons->setContentsMargins(4, 3, 4, 3);
    buttons->setSpacing(2);
    for (const QString title : {"Scenery", "Vehicles", "Surfaces", "Stamps"}) {
        const int index = pages_->addTab(title);
        for (QAction* action : actions[static_cast<std::size_t>(index)]) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setIconSize({13, 13});
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            buttons->addWidget(button);
            button->setVisible(index == 0);
            connect(pages_, &QTabBar::currentChanged, button, [=](int shown) { button->setVisible(shown == index); });
        }
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(pages_);
    column->addWidget(list_, 1);
    column->addWidget(note_);
    column->addWidget(placement);

    connect(&levels, &LevelWorkspace::panelsStale, this, &AssetPalette::refresh);
    connect(pages_, &QTabBar::currentChanged, &levels, &LevelWorkspace::invalidate);
    connect(list_, &QListWidget::itemSelectionChanged, &levels, &LevelWorkspace::invalidate);
    connect(list_, &QListWidget::itemPressed, this, [this](QListWidgetItem* item) {
        const Card card = cards_[static_cast<std::size_t>(list_->row(item))];
        const bool adds = (QApplication::keyboardModifiers() & (Qt::ControlModifier | Qt::ShiftModifier)) != 0;
        levels_.adjustView([&](LevelSession& session) { card.choose(session, adds); });
    });
}

AssetPalette::Page AssetPalette::page() const {
    return static_cast<Page>(pages_->currentIndex());
}

QIcon AssetPalette::pictureOf(const std::shared_ptr<const void>& subject, const std::function<Image()>& draw) {
    std::erase_if(pictures_, [](const auto& kept) { return kept.first.expired(); });
    const auto [kept, isNew] = pictures_.try_emplace(subject, themeIcon({}));
    if (isNew) {
        drawing_.run<QImage>(
            {}, [draw](Progress&) { return toQImage(draw()); },
            [this, subject](const Result<QImage>& drawn) {
                const QPixmap picture = QPixmap::fromImage(drawn.value_or(QImage()));
                QIcon& icon = pictures_[subject] = picture;
                icon.addPixmap(picture, QIcon::Selected);
                levels_.invalidate();
            });
    }
    return kept->second;
}

QIcon AssetPalette::pictureOf(const std::shared_ptr<const DetailedModel>& model, bool isFoliage) {
    return pictureOf(model, [=] {
        return drawModelPicture(*model, *decodeTextures(model->model), isFoliage, 230, 18, thumbnailPx * 3).image;
    });
}

void AssetPalette::addSceneryCards(const LevelSession& session) {
    using enum LevelToolKind;
    note_->setText("Ctrl+click mixes several kinds.");
    for (const ObjectKind& kind : session.level().kinds) {
        const auto choose = [this, id = kind.id, isTree = kind.isTree()](LevelSession& chosenIn, bool adds) {
            if (const LevelToolKind tool = levels_.tools.tool;
                !adds && tool != Place && (!isTree || (tool != Scatter && tool != Fill))) {
                levels_.chooseTool(isTree ? Scatter : Place);
            }
            std::vector<KindId>& kinds = chosenIn.view.kinds;
            kinds.resize(adds ? kinds.size() : 0);
            if (std::erase(kinds, id) == 0 || kinds.empty()) {
                kinds.push_back(id);
            }
            chosenIn.view.selection = {.kind = id};
        };
        cards_.push_back({qt(kind.name), pictureOf(kind.shape, kind.isTree()),
                          std::ranges::count(session.view.kinds, kind.id) > 0, choose});
    }
}

void AssetPalette::addVehicleCards(const LevelSession& session) {
    note_->setText("Saved vehicles that are open are listed too.");
    for (const auto& [vehicle, name] : vehicleEntries(levels_)) {
        const auto choose = [this, chosen = vehicle](LevelSession& chosenIn, bool) {
            levels_.chooseTool(LevelToolKind::Unit);
            chosenIn.view.vehicle = chosen;
        };
        cards_.push_back(
            {name, pictureOf(session.vehicleCache[vehicle]->shape, false), vehicle == session.view.vehicle, choose});
    }
}

void AssetPalette::addSurfaceCards() {
    note_->setText("Paint keeps to the limits in the top bar.");
    for (const Surface surface : allOf<Surface>()) {
        const auto choose = [this, surface](LevelSession&, bool) {
            levels_.chooseTool(LevelToolKind::Paint);
            levels_.tools.paint.surface = surface;
        };
        const Rgba colour(glm::pow(colourOf(surface), Vec3(1 / 2.2)) * 255.0, 255);
        cards_.push_back(
            {qt(capitalised(nameOf(surface))), swatchIcon(colour), surface == levels_.tools.paint.surface, choose});
    }
}

void AssetPalette::addStampCards(const LevelSession& session) {
    note_->setText("Select chunks with the Chunks tool, and choose \"Keep as a stamp\".");
    for (const Stamp& stamp : session.level().stamps) {
        const auto choose = [this, stamp](LevelSession& chosenIn, bool) {
            levels_.chooseTool(LevelToolKind::Chunks);
            chosenIn.view.held = stamp.chunks;
            chosenIn.view.selection = {.stamp = stamp.id};
        };
        const Terrain ground{session.level().terrain.tiles, session.level().terrain.cellM, stamp.chunks};
        const std::vector<GridPoint> places = stamp.chunks.places();
        const QIcon picture =
            places.empty() ? QIcon() : pictureOf(stamp.chunks.at(places.back()), [level = session.level(), ground] {
                return drawLevelMap(level, ground, thumbnailPx * 2);
            });
        cards_.push_back({qt(stamp.name), picture, stamp.id == session.view.selection.stamp, choose});
    }
}

void AssetPalette::followTool() {
    using enum LevelToolKind;
    const LevelToolKind tool = levels_.tools.tool;
    const StampId stamp = levels_.session()->view.selection.stamp;
    Page wanted = page();
    if (std::exchange(followedTool_, tool) != tool) {
        wanted = tool == Place || tool == Scatter || tool == Fill ? Page::Scenery
                 : tool == Unit                                   ? Page::Vehicles
                 : tool == Paint                                  ? Page::Surfaces
                 : tool == Chunks                                 ? Page::Stamps
                                                                  : wanted;
    }
    wanted = std::exchange(followedStamp_, stamp) != stamp && stamp ? Page::Stamps : wanted;
    pages_->setCurrentIndex(static_cast<int>(wanted));
}

void AssetPalette::refresh() {
    const LevelSession& session = *levels_.session();
    followTool();
    cards_.clear();
    switch (page()) {
    case Page::Scenery:
        addSceneryCards(session);
        break;
    case Page::Vehicles:
        addVehicleCards(session);
        break;
    case Page::Surfaces:
        addSurfaceCards();
        break;
    case Page::Stamps:
        addStampCards(session);
        break;
    }
    const QSignalBlocker blocker(list_);
    while (list_->count() > std::ssize(cards_)) {
        delete list_->takeItem(list_->count() - 1);
    }
    for (int i = 0; const Card& card : cards_) {
        QListWidgetItem* item = i < list_->count() ? list_->item(i) : new QListWidgetItem(list_);
        item->setText(card.name);
        item->setToolTip(plainToolTip(card.name));
        item->setIcon(card.picture);
        item->setSizeHint(list_->gridSize() - QSize(2, 2));
        if (card.isChosen && !item->isSelected()) {
            list_->scrollToItem(item);
        }
        item->setSelected(card.isChosen);
        ++i;
    }
}

} // namespace glacis
