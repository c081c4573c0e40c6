#include "editor/workspace/PropertyRows.h"

#include <QToolButton>

namespace glacis {
namespace {

class PropertyRows : public QWidget {
public:
    explicit PropertyRows(PropertyChange change) : change_(std::move(change)), column_(new QVBoxLayout(this)) {
        column_->setContentsMargins({});
        column_->setSpacing(3);
        auto* add = new QToolButton;
        add->setObjectName("addProperty");
        add->setText("Add a property");
        add->setIcon(themeIcon("plus-lg"));
        add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        column_->addWidget(add);
        connect(add, &QToolButton::clicked, this, [this] {
            finishTyping();
            addRow({}).keyField->setFocus();
        });
    }

    /// Rows keep their places, so that a key which was just typed does not jump away from its value.
    void setProperties(const Properties& properties) {
        std::erase_if(rows_, [&](const std::unique_ptr<Row>& row) {
            const bool stays = row->key.empty() ? row->keyField->hasFocus() || row->valueField->hasFocus() ||
                                                      !row->valueField->text().isEmpty()
                                                : properties.contains(row->key);
            if (!stays) {
                row->keyField->disconnect(this);
                row->valueField->disconnect(this);
                row->line->hide();
                row->line->deleteLater();
            }
            return !stays;
        });
        for (const auto& [key, value] : properties) {
            const auto found = std::ranges::find(rows_, key, [](const std::unique_ptr<Row>& row) { return row->key; });
            const Row& row = found != rows_.end() ? **found : addRow(key);
            for (const auto& [field, text] : {std::pair(row.keyField, qt(key)), {row.valueField, qt(value)}}) {
                if (!field->isModified() && field->text() != text) {
                    field->setText(text);
                    field->setCursorPosition(0);
                }
            }
        }
        shown_ = properties;
    }

private:
    struct Row {
        std::string key; ///< Empty until a key has been typed.
        QWidget* line = new QWidget;
        QLineEdit* keyField = new QLineEdit;
        QLineEdit* valueField = new QLineEdit;
    };

    Row& addRow(const std::string& key) {
        Row& row = *rows_.emplace_back(std::make_unique<Row>(Row{key}));
        auto* fields = new QHBoxLayout(row.line);
        fields->setContentsMargins({});
        fields->setSpacing(3);
        for (QLineEdit* field : {row.keyField, row.valueField}) {
            field->setPlaceholderText(field == row.keyField ? "Key" : "Value");
            field->setObjectName(field->placeholderText());
            field->setAcceptDrops(false);
            fields->addWidget(field);
            connect(field, &QLineEdit::editingFinished, this, [this, &row] { takeTyped(row); });
        }
        connect(row.keyField, &QLineEdit::returnPressed, row.valueField, qOverload<>(&QWidget::setFocus),
                Qt::QueuedConnection);
        connect(row.valueField, &QLineEdit::returnPressed, row.valueField, &QWidget::clearFocus, Qt::QueuedConnection);
        auto* remove = new QToolButton;
        remove->setIcon(themeIcon("trash3"));
        remove->setToolTip("Delete this property");
        remove->setFocusPolicy(Qt::NoFocus);
        fields->addWidget(remove);
        connect(remove, &QToolButton::clicked, this, [this, &row] {
            finishTyping();
            row.valueField->clear();
            change_(row.key, {}, {});
        });
        column_->insertWidget(column_->count() - 1, row.line);
        row.line->show();
        return row;
    }

    void takeTyped(Row& row) {
        const std::string key = row.keyField->text().trimmed().toStdString();
        const bool wasTyped = row.keyField->isModified() || row.valueField->isModified();
        row.keyField->setModified(false);
        row.valueField->setModified(false);
        if (wasTyped && !key.empty()) {
            change_(row.key, key, row.valueField->text().toStdString());
            row.key = shown_.contains(key) ? row.key : key;
        }
    }

    PropertyChange change_;
    QVBoxLayout* column_;
    std::vector<std::unique_ptr<Row>> rows_;
    Properties shown_;
};

} // namespace

std::pair<QWidget*, std::function<void(const Properties&)>> makePropertyRows(PropertyChange change) {
    auto* rows = new PropertyRows(std::move(change));
    return {rows, [rows](const Properties& properties) { rows->setProperties(properties); }};
}

} // namespace glacis
