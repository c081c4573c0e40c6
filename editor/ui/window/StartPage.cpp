#include "editor/ui/window/StartPage.h"

#include "editor/scene/Thumbnail.h"
#include "editor/ui/desk/Settings.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace glacis {
namespace {

constexpr QSize cardPicture(330, 170);

} // namespace

StartPage::StartPage(FileFlow& files) : files_(files), recent_(new QListWidget) {
    setObjectName("startPage");
    setAttribute(Qt::WA_StyledBackground);

    auto* logo = new QLabel;
    logo->setPixmap(themeIcon("glacis").pixmap(52));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(headingLabel("Glacis", 26));
    words->addWidget(plainLabel("Import a tank, paint its armour, and shoot it.", colours::dimText));
    auto* import = new QPushButton("Import a model…");
    import->setObjectName("primary");
    auto* open = new QPushButton("Open…");
    connect(import, &QPushButton::clicked, &files, &FileFlow::askToImport);
    connect(open, &QPushButton::clicked, &files, &FileFlow::askToOpen);
    auto* top = new QHBoxLayout;
    top->setSpacing(12);
    top->addWidget(logo);
    top->addLayout(words, 1);
    for (QPushButton* button : {open, import}) {
        button->setMinimumHeight(32);
        top->addWidget(button);
    }

    auto* cards = new QHBoxLayout;
    cards->setSpacing(14);
    for (const Sample sample : allOf<Sample>()) {
        cards->addWidget(cards_[sample] = makeSampleCard(sample));
    }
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
    column->addWidget(
        plainLabel("Or drop a glTF, GLB, OBJ, FBX or COLLADA model anywhere on this window.", colours::dimText));
    column->addStretch(2);
    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column);
    row->addStretch(1);
}

QToolButton* StartPage::makeSampleCard(Sample sample) {
    auto* card = new QToolButton;
    card->setObjectName("sampleCard");
    card->setText(qt(titleOf(sample)));
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setIconSize(cardPicture);
    card->setIcon(themeIcon({}));
    card->setCursor(Qt::PointingHandCursor);
    connect(card, &QToolButton::clicked, this, [this, sample] { files_.openSample(sample); });
    return card;
}

void StartPage::listRecentFiles() {
    recent_->clear();
    recentFiles_ = settings::recentFiles();
    for (const Path& file : recentFiles_) {
        recent_->addItem(
            new QListWidgetItem(themeIcon("tank"), pathText(file.filename()) + "    " + pathText(file.parent_path())));
    }
    if (recentFiles_.empty()) {
        recent_->addItem("The vehicles that you save will be listed here.");
        recent_->item(0)->setFlags(Qt::NoItemFlags);
    }
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    listRecentFiles();
    if (std::exchange(picturesAskedFor_, true)) {
        return;
    }
    const QSize size = cardPicture * devicePixelRatio();
    for (const auto& [sample, card] : cards_) {
        // Drawn at twice the size and scaled down, for smooth edges.
        const auto draw = [size, shown = sample](Progress&) -> Result<QImage> {
            return toQImage(drawThumbnail(makeSample(shown), size.width() * 2, size.height() * 2))
                .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        pictures_.run<QImage>({}, draw, [button = card](const Result<QImage>& picture) {
            button->setIcon(QPixmap::fromImage(picture.value_or(QImage())));
        });
    }
}

} // namespace glacis
