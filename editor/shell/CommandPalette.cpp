#include "editor/shell/CommandPalette.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace glacis {

QString fullNameOf(const QAction& action) {
    const auto* menu = qobject_cast<const QMenu*>(action.associatedObjects().value(0));
    return (menu != nullptr ? menu->title().remove('&') + ": " : QString()) + action.text().replace("&&", "&");
}

CommandPalette::CommandPalette(QList<QAction*> actions, QWidget* parent)
    : QDialog(parent, Qt::Popup), actions_(std::move(actions)), search_(new QLineEdit),
      list_(new HintedList(2, "No command matches.")) {
    setObjectName("commandPalette");
    setAttribute(Qt::WA_DeleteOnClose);
    search_->setPlaceholderText("Type a command");
    search_->addAction(themeIcon("search"), QLineEdit::LeadingPosition);
    list_->setFocusPolicy(Qt::NoFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addWidget(search_);
    column->addWidget(list_);
    resize(480, 340);
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 70)));

    connect(search_, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(search_, &QLineEdit::returnPressed, this, [this] { runRow(list_->currentItem()); });
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::runRow);
    filter();
    search_->setFocus();
}

void CommandPalette::filter() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    matches_.clear();
    for (QAction* action : actions_) {
        const QString name = fullNameOf(*action);
        if (action->isEnabled() &&
            std::ranges::all_of(words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); })) {
            matches_.append(action);
        }
    }
    std::ranges::stable_partition(matches_, [this](const QAction* action) {
        return action->text().startsWith(search_->text(), Qt::CaseInsensitive);
    });
    list_->clear();
    for (const QAction* action : matches_) {
        auto* item =
            new QTreeWidgetItem(list_, {fullNameOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
        item->setIcon(0, action->icon().isNull() ? themeIcon({}) : action->icon());
        item->setForeground(1, toQColor(colours::dimText));
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandPalette::runRow(QTreeWidgetItem* item) {
    if (item != nullptr) {
        QAction* action = matches_[list_->indexOfTopLevelItem(item)];
        accept();
        action->trigger();
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QDialog::keyPressEvent(event);
    } else if (const int count = list_->topLevelItemCount(); count > 0) {
        const int step = event->key() == Qt::Key_Down ? 1 : count - 1;
        list_->setCurrentItem(list_->topLevelItem((list_->indexOfTopLevelItem(list_->currentItem()) + step) % count));
    }
}

} // namespace glacis
