#include "editor/ui/window/StartPage.h"

#include "editor/scene/Thumbnail.h"
#include "editor/ui/desk/Settings.h"
#include "editor/ui/window/DocumentTabs.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace glacis {
namespace {

constexpr QSize cardPicture(250, 160);

Image pictureOf(Sample sample, QSize size) {
    return drawThumbnail(makeSample(sample), size.width(), size.height());
}

Image pictureOf(SampleLevel sample, QSize size) {
    const Level level = makeSampleLevel(sample);
    return drawLevelMap(level, groundOf(level), size.width());
}

} // namespace

template <typename AnySample>
void StartPage::addSampleCard(QLayout& row, AnySample sample) {
    auto* card = new QToolButton;
    card->setObjectName("sampleCard");
    card->setText(qt(titleOf(sample)));
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setIconSize(cardPicture);
    card->setIcon(themeIcon({}));
    card->setCursor(Qt::PointingHandCursor);
    connect(card, &QToolButton::clicked, this, [this, sample] { files_.openSample(sample); });
    row.addWidget(card);
    cards_.emplace_back(card, [sample](QSize size) { return pictureOf(sample, size); });
}

StartPage::StartPage(FileFlow& files) : files_(files), recent_(new QListWidget) {
    setObjectName("startPage");
    setAttribute(Qt::WA_StyledBackground);

    auto* logo = new QLabel;
    logo->setPixmap(themeIcon("glacis").pixmap(52));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(headingLabel("Glacis", 26));
    words->addWidget(plainLabel("Armour a tank, build its battlefield, and shoot it.", colours::dimText));
    auto* top = new QHBoxLayout;
    top->setSpacing(12);
    top->addWidget(logo);
    top->addLayout(words, 1);
    for (const auto& [text, ask] : {std::pair("Open…", &FileFlow::askToOpen),
                                    {"New level…", &FileFlow::askForNewLevel},
                                    {"Import a heightmap…", &FileFlow::askToImportHeightmap},
                                    {"Import a model…", &FileFlow::askToImport}}) {
        auto* button = new QPushButton(text);
        button->setObjectName(ask == &FileFlow::askToImport ? "primary" : "");
        button->setMinimumHeight(32);
        connect(button, &QPushButton::clicked, &files, ask);
        top->addWidget(button);
    }

    auto* cards = new QHBoxLayout;
    cards->setSpacing(14);
    std::ranges::for_each(allOf<Sample>(), [&](Sample sample) { addSampleCard(*cards, sample); });
    std::ranges::for_each(allOf<SampleLevel>(), [&](SampleLevel sample) { addSampleCard(*cards, sample); });
    recent_->setObjectName("recentFiles");
    recent_->setMaximumHeight(150);
    recent_->setMinimumHeight(30);
    recent_->setSelectionMode(QAbstractItemView::NoSelection);
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(recent_, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
        files_.open({recentFiles_[static_cast<std::size_t>(recent_->row(item))]});
    });

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addStretch(2);
    column->addLayout(top);
    column->addSpacing(18);
    column->addWidget(headingLabel("Samples", 14));
    column->addLayout(cards);
    column->addSpacing(10);
    column->addWidget(headingLabel("Recent", 14));
    column->addWidget(recent_, 4);
    column->addWidget(plainLabel(
        "Or drop a glTF, GLB, OBJ, FBX or COLLADA model, or a heightmap, anywhere on this window. F1 opens the manual.",
        colours::dimText));
    column->addStretch(2);
    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column);
    row->addStretch(1);
}

void StartPage::listRecentFiles() {
    recent_->clear();
    recentFiles_ = settings::recentFiles();
    for (const Path& file : recentFiles_) {
        const DocumentKind kind = std::ranges::max(
            allOf<DocumentKind>(), {}, [&](DocumentKind each) { return extensionFor(each) == extensionOf(file); });
        recent_->addItem(new QListWidgetItem(themeIcon(iconOf(kind)),
                                             pathText(file.filename()) + "    " + pathText(file.parent_path())));
    }
    if (recentFiles_.empty()) {
        recent_->addItem("The vehicles and levels that you save will be listed here.");
        recent_->item(0)->setFlags(Qt::NoItemFlags);
    }
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    listRecentFiles();
    if (std::exchange(picturesAskedFor_, true)) {
        return;
    }
    const QSize size = cardPicture * devicePixelRatio();
    for (const auto& [card, picture] : cards_) {
        // Drawn at twice the size and scaled down, for smooth edges.
        const auto draw = [size, make = picture](Progress&) -> Result<QImage> {
            QImage whole = toQImage(make(size * 2));
            whole = whole.height() > whole.width() * 2 ? whole.transformed(QTransform().rotate(90)) : whole;
            whole = whole.scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
            return whole.copy((whole.width() - size.width()) / 2, (whole.height() - size.height()) / 2, size.width(),
                              size.height());
        };
        pictures_.run<QImage>({}, draw, [button = card](const Result<QImage>& drawn) {
            button->setIcon(QPixmap::fromImage(drawn.value_or(QImage())));
        });
    }
}

} // namespace glacis
