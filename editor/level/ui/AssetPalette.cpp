#include "editor/level/ui/AssetPalette.h"

#include "editor/core/textures/SurfaceTextures.h"
#include "editor/level/prefabs/PrefabEdits.h"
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

AssetPalette::AssetPalette(LevelWorkspace& levels, const std::array<QList<QAction*>, 5>& actions)
    : levels_(levels), pages_(new QTabBar), list_(new QListWidget), note_(wrappingLabel()) {
    pages_->setObjectName("palettePages");
    pages_->setFocusPolicy(Qt::NoFocus);
    pages_->setUsesScrollButtons(false);
    pages_->setStyleSheet("QTabBar::tab { padding-left: 4px; padding-right: 4px }");
    list_->setObjectName("palette");
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize({thumbnailPx, thumbnailPx});
    list_->setGridSize({thumbnailPx + 24, thumbnailPx + 26});
    list_->setSelectionMode(QAbstractItemView::MultiSelection);
    list_->setFocusPolicy(Qt::NoFocus);
    note_->setContentsMargins(8, 2, 8, 2);
    auto* buttonRow = new QWidget;
    buttonRow->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* buttons = new QGridLayout(buttonRow);
    buttons->setContentsMargins(4, 3, 4, 3);
    buttons->setSpacing(2);
    for (const QString title : {"Scenery", "Vehicles", "Surfaces", "Stamps", "Prefabs"}) {
        const int index = pages_->addTab(title);
        for (int count = 0; QAction * action : actions[static_cast<std::size_t>(index)]) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setIconSize({13, 13});
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            buttons->addWidget(button, index * 2 + count / 2, count % 2, Qt::AlignLeft);
            ++count;
            button->setVisible(index == 0);
            connect(pages_, &QTabBar::currentChanged, button, [=](int shown) { button->setVisible(shown == index); });
        }
    }
    buttons->setColumnStretch(2, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(pages_);
    column->addWidget(list_, 1);
    column->addWidget(note_);
    column->addWidget(buttonRow);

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

/// The built-in surfaces that the level lacks come last, and are added when they are chosen.
void AssetPalette::addSurfaceCards(const LevelSession& session) {
    note_->setText("Paint keeps to the limits in the top bar.");
    const SurfaceTable& surfaces = session.level().surfaces;
    std::vector<SurfaceType> types = surfaces.types;
    for (const Pattern pattern : allOf<Pattern>()) {
        types.resize(types.size() + (surfaces.named(nameOf(pattern)) ? 0 : 1), SurfaceType::builtIn(pattern));
    }
    for (const SurfaceType& type : types) {
        const auto choose = [this, type](LevelSession& chosenIn, bool) {
            levels_.chooseTool(LevelToolKind::Paint);
            levels_.act([&](LevelSession&) {
                return chosenIn.editAndSelect("Add a surface", [&](Level& level) -> Result<LevelSelection> {
                    GLACIS_TRY(levels_.tools.paint.surface, level.surfaces.named(type.name)
                                                                ? level.surfaces.named(type.name)
                                                                : level.surfaces.add(type));
                    return LevelSelection{.surface = levels_.tools.paint.surface};
                });
            });
        };
        static const std::array<std::shared_ptr<const char>, enumCount<Pattern>> patterns = [] {
            std::array<std::shared_ptr<const char>, enumCount<Pattern>> made;
            std::ranges::generate(made, [] { return std::make_shared<const char>(); });
            return made;
        }();
        const std::shared_ptr<const void> subject = type.images.colour
                                                        ? std::shared_ptr<const void>(type.images.colour)
                                                        : patterns[static_cast<std::size_t>(type.pattern)];
        cards_.push_back({qt(static_cast<bool>(type.images.colour) ? type.name : capitalised(type.name)),
                          pictureOf(subject, [type] { return halved(halved(colourImageOf(type))); }),
                          surfaces.named(type.name) == levels_.tools.paint.surface, choose});
    }
}

void AssetPalette::addPrefabCards(const LevelSession& session) {
    note_->setText("Select things, right-click, and choose \"Save as a prefab\".");
    for (const Prefab& prefab : session.level().prefabs) {
        const auto choose = [this, id = prefab.id](LevelSession& chosenIn, bool) {
            levels_.chooseTool(LevelToolKind::Prefab);
            chosenIn.view.prefab = id;
        };
        const auto draw = [content = prefab.content] {
            const DetailedModel whole = modelOf(*content);
            return drawModelPicture(whole, *decodeTextures(whole.model), false, 25, 30, thumbnailPx * 3).image;
        };
        cards_.push_back({qt(prefab.name), pictureOf(prefab.content, draw), prefab.id == session.view.prefab, choose});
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
    wanted = std::exchange(followedStamp_, stamp) != stamp && stamp ? Page::Stamps
             : tool == Prefab                                       ? Page::Prefabs
                                                                    : wanted;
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
        addSurfaceCards(session);
        break;
    case Page::Prefabs:
        addPrefabCards(session);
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
