#include "editor/shell/ShortcutDialog.h"

#include "editor/shell/CommandPalette.h"
#include "editor/workspace/Settings.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace glacis {

ShortcutDialog::ShortcutDialog(std::vector<ShortcutEntry> entries, QWidget* parent)
    : QDialog(parent), entries_(std::move(entries)), list_(new HintedList(2, {})),
      note_(wrappingLabel("Choose an action, then press its new keys.")) {
    setWindowTitle("Keyboard shortcuts");
    setAttribute(Qt::WA_DeleteOnClose);
    list_->setObjectName("shortcuts");
    auto* row = new QHBoxLayout;
    row->addStretch();
    // The dialog itself takes every key.
    list_->setFocusPolicy(Qt::NoFocus);
    const auto addButton = [&](const QString& text, const std::function<void()>& pressed) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, pressed);
        row->addWidget(button);
    };
    addButton("Clear", [this] { assignToCurrent({}); });
    addButton("Reset all", [this] {
        for (const ShortcutEntry& entry : entries_) {
            assign(entry, entry.byDefault);
        }
        refresh();
    });
    addButton("Close", [this] { accept(); });
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_);
    column->addWidget(note_);
    column->addLayout(row);
    resize(500, 540);

    refresh();
    list_->setCurrentItem(list_->row(0));
    setFocus();
}

void ShortcutDialog::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isModifier =
        (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr || key == Qt::Key_unknown;
    if (key == Qt::Key_Escape) {
        reject();
    } else if (!isModifier) {
        assignToCurrent(QKeyCombination(event->modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key)));
    }
}

void ShortcutDialog::assign(const ShortcutEntry& entry, const QKeySequence& keys) {
    entry.action->setShortcut(keys);
    settings::setShortcut(entry.action->objectName(), keys == entry.byDefault ? std::nullopt : std::optional(keys));
}

void ShortcutDialog::assignToCurrent(const QKeySequence& keys) {
    const ShortcutEntry& current = entries_[list_->rowOf(list_->currentItem())];
    for (const ShortcutEntry& other : entries_) {
        const bool canClash = !other.scope || !current.scope || other.scope == current.scope;
        if (!keys.isEmpty() && canClash && other.action != current.action && other.action->shortcut() == keys) {
            assign(other, {});
            note_->setText(QString("%1 was taken from \"%2\".")
                               .arg(keys.toString(QKeySequence::NativeText), fullNameOf(*other.action)));
        }
    }
    assign(current, keys);
    refresh();
}

void ShortcutDialog::refresh() {
    list_->setRowCount(entries_.size());
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        const Workspace* scope = entries_[i].scope;
        const bool namesScope = scope != nullptr && !scope->info.actionPrefix.isEmpty();
        list_->row(i)->setText(0, fullNameOf(*entries_[i].action) + (namesScope ? " (" + scope->info.name + ")" : ""));
        list_->row(i)->setText(1, entries_[i].action->shortcut().toString(QKeySequence::NativeText));
    }
}

} // namespace glacis
