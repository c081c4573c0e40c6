#include "editor/shell/ManualWindow.h"

#include "editor/widgets/Labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QResource>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace glacis {
namespace {

const QString manualFolder = ":/docs/";
constexpr int pictureWidthPx = 760;

QString manualText(const QString& name) {
    return QString::fromUtf8(QResource(manualFolder + name).uncompressedData());
}

QString anchorOf(const QString& heading) {
    return heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent), contents_(new QListWidget), page_(new QTextBrowser) {
    setWindowTitle("The Glacis manual");
    setObjectName("manual");
    resize(1060, 680);
    auto* search = new QLineEdit;
    search->setPlaceholderText("Search the manual");
    search->setFixedWidth(220);
    contents_->setObjectName("manualContents");
    contents_->setFixedWidth(220);
    page_->setObjectName("manualPage");
    page_->setOpenLinks(false);
    page_->document()->setDocumentMargin(22);
    auto* grid = new QGridLayout(this);
    grid->addWidget(search, 0, 0);
    grid->addWidget(contents_, 1, 0);
    grid->addWidget(page_, 0, 1, 2, 1);

    pages_ = {"README.md"};
    contents_->addItem("Contents");
    for (const QRegularExpressionMatch& link :
         QRegularExpression(R"(\[([^\]]+)\]\(([\w-]+\.md)\))").globalMatch(manualText(pages_.front()))) {
        contents_->addItem(link.captured(1));
        pages_.append(link.captured(2));
    }
    const auto findNext = [this, search] {
        if (!page_->find(search->text())) {
            page_->moveCursor(QTextCursor::Start);
            page_->find(search->text());
        }
    };
    connect(contents_, &QListWidget::currentRowChanged, this, [=, this](int row) {
        showPage(pages_.value(row));
        findNext();
    });
    connect(page_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { showPage(link.toString()); });
    connect(search, &QLineEdit::returnPressed, this, findNext);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& words) {
        for (int row = 0; row < pages_.size(); ++row) {
            contents_->item(row)->setHidden(!manualText(pages_[row]).contains(words, Qt::CaseInsensitive));
        }
    });
    showPage(pages_.front());
}

void ManualWindow::showPage(const QString& link) {
    const QString name = link.startsWith('#') ? shown_ : link.section('#', 0, 0);
    const QString text = manualText(name);
    if (text.isEmpty()) {
        return;
    }
    shown_ = name;
    page_->setMarkdown(name.endsWith(".md") ? text : "```\n" + text + "```");
    dressPage();
    const QSignalBlocker blocker(contents_);
    contents_->setCurrentRow(static_cast<int>(pages_.indexOf(name)));
    for (QTextBlock block = page_->document()->begin(); block.isValid() && link.contains('#'); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.section('#', 1)) {
            // Scrolling up from the end puts the heading at the top of the view.
            page_->moveCursor(QTextCursor::End);
            page_->setTextCursor(QTextCursor(block));
        }
    }
}

void ManualWindow::dressPage() {
    QTextDocument* document = page_->document();
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            QTextCharFormat format = piece.fragment().charFormat();
            if (format.isImageFormat()) {
                const QString name = format.toImageFormat().name();
                const QImage picture(manualFolder + name);
                const int widthPx = std::min(picture.width(), pictureWidthPx);
                document->addResource(
                    QTextDocument::ImageResource, name,
                    picture.scaledToWidth(qRound(widthPx * devicePixelRatio()), Qt::SmoothTransformation));
                format.setProperty(QTextFormat::ImageWidth, static_cast<double>(widthPx));
            } else if (format.isAnchor()) {
                format.setForeground(toQColor(colours::accent));
            } else {
                continue;
            }
            QTextCursor cursor(document);
            cursor.setPosition(piece.fragment().position());
            cursor.setPosition(cursor.position() + piece.fragment().length(), QTextCursor::KeepAnchor);
            changes.emplace_back(cursor, format);
        }
        if (QTextBlockFormat spacing = block.blockFormat(); spacing.headingLevel() > 0) {
            spacing.setTopMargin(16);
            spacing.setBottomMargin(6);
            QTextCursor(block).setBlockFormat(spacing);
        }
    }
    std::ranges::for_each(changes, [](auto& change) { change.first.setCharFormat(change.second); });
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(toQColor(colours::steel));
            format.setCellPadding(5);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace glacis
