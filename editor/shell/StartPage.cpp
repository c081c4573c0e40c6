#include "editor/shell/StartPage.h"

#include "editor/workspace/DocumentTabs.h"
#include "editor/workspace/Settings.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace glacis {
namespace {

constexpr QSize cardPicture(204, 132);

} // namespace

void StartPage::addSampleCard(QLayout& row, const Workspace::StartItems::Sample& sample) {
    auto* card = new QToolButton;
    card->setObjectName("sampleCard");
    card->setText(sample.title);
    card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    card->setIconSize(cardPicture);
    card->setIcon(themeIcon({}));
    card->setCursor(Qt::PointingHandCursor);
    connect(card, &QToolButton::clicked, this, sample.open);
    row.addWidget(card);
    cards_.emplace_back(card, sample.draw);
}

StartPage::StartPage(DocumentManager& documents, FileFlow& files)
    : documents_(documents), files_(files), recent_(new QListWidget) {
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
    auto* cards = new QHBoxLayout;
    cards->setSpacing(14);
    std::vector<std::pair<QString, Workspace::Then>> buttons{{"Open…", [&files] { files.askToOpen(); }}};
    for (Workspace* workspace : documents.workspaces) {
        const Workspace::StartItems items = workspace->startItems();
        // The first workspace's buttons come last, where the main button stands.
        buttons.insert(buttons.begin() + 1, items.buttons.begin(), items.buttons.end());
        std::ranges::for_each(items.samples, [&](const auto& sample) { addSampleCard(*cards, sample); });
    }
    for (const auto& [text, run] : buttons) {
        auto* button = new QPushButton(text);
        button->setObjectName(text == buttons.back().first ? "primary" : "");
        button->setMinimumHeight(32);
        connect(button, &QPushButton::clicked, this, run);
        top->addWidget(button);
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
        const Workspace* workspace = documents_.workspaceFor(file);
        recent_->addItem(new QListWidgetItem(themeIcon(workspace != nullptr ? workspace->info.icon : QString()),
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
        // The picture is drawn at twice the size and scaled down, for smooth edges.
        const auto draw = [size, make = picture](Progress&) -> Result<QImage> {
            QImage whole = toQImage(make(size.width() * 2, size.height() * 2));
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
