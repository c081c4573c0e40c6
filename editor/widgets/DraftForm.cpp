#include "editor/widgets/DraftForm.h"

namespace glacis {

DraftForm::DraftForm(std::function<void(Change)> changed) : changed_(std::move(changed)), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(14, 10, 14, 10);
    rows_->setVerticalSpacing(5);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void DraftForm::refresh() {
    std::ranges::for_each(refreshers_, [](const std::function<void()>& refresher) { refresher(); });
    for (const auto& [field, place] : numbers_) {
        field->setValue(place() != nullptr ? *place() : 0);
    }
}

void DraftForm::addRow(const QString& label, QWidget* widget, const std::function<bool()>& refresher) {
    widget->setObjectName(label);
    if (label.isEmpty()) {
        rows_->addRow(widget);
    } else {
        rows_->addRow(plainLabel(label, colours::dimText), widget);
    }
    refreshers_.emplace_back([this, widget, refresher] { rows_->setRowVisible(widget, refresher()); });
}

void DraftForm::addHeading(const QString& text) {
    QLabel* heading = headingLabel(text);
    heading->setContentsMargins(0, 8, 0, 0);
    rows_->addRow(heading);
}

void DraftForm::addNote(const QString& text) {
    rows_->addRow(wrappingLabel(text));
}

void DraftForm::addText(const QString& label, std::string& text) {
    auto* field = new QLineEdit;
    connect(field, &QLineEdit::editingFinished, this, [this, field, &text] {
        if (field->isModified()) {
            field->setModified(false);
            text = field->text().trimmed().toStdString();
            changed_(Change::Made);
        }
    });
    addRow(label, field, [field, &text] {
        if (!field->isModified() && field->text() != qt(text)) {
            field->setText(qt(text));
            field->setCursorPosition(0);
        }
        return true;
    });
}

QWidget* DraftForm::makeFields(const std::vector<NumberFormat>& formats, const std::vector<Place<double>>& places) {
    auto* line = new QWidget;
    auto* fields = new QHBoxLayout(line);
    fields->setContentsMargins({});
    fields->setSpacing(3);
    for (std::size_t i = 0; i < places.size(); ++i) {
        auto* field = new NumberField(formats[i]);
        field->setMinimumWidth(40);
        const auto take = [this, field, place = places[i]](Change change) {
            if (double* value = place()) {
                *value = field->value();
                changed_(change);
            }
        };
        connect(field, &NumberField::dragged, this, [take] { take(Change::Dragged); });
        connect(field, &NumberField::entered, this, [take] { take(Change::Made); });
        connect(field, &NumberField::cancelled, this, [take] { take(Change::Made); });
        fields->addWidget(field);
        numbers_.emplace_back(field, places[i]);
    }
    return line;
}

void DraftForm::addNumbers(const QString& label, const NumberFormat& format, const std::vector<Place<double>>& places) {
    addRow(label, makeFields(std::vector(places.size(), format), places),
           [first = places.front()] { return first() != nullptr; });
}

void DraftForm::addFlag(const QString& label, const std::function<std::optional<bool>()>& get,
                        const std::function<void(bool)>& set) {
    auto* box = new QCheckBox(label);
    connect(box, &QCheckBox::clicked, this, [this, set](bool isSet) {
        set(isSet);
        changed_(Change::Made);
    });
    addRow({}, box, [box, get] {
        box->setChecked(get().value_or(false));
        return get().has_value();
    });
}

void DraftForm::addGrid(const Grid& grid) {
    auto* table = new QWidget;
    auto* lines = new QVBoxLayout(table);
    lines->setContentsMargins({});
    lines->setSpacing(3);
    const auto makeButton = [this](const QString& icon, const std::function<void()>& action) {
        auto* button = new QToolButton;
        button->setIcon(themeIcon(icon));
        connect(button, &QToolButton::clicked, this, [this, action] {
            finishTyping();
            action();
            changed_(Change::Made);
        });
        return button;
    };
    QToolButton* add = makeButton("plus-lg", grid.addRow);
    add->setText("Add a row");
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    lines->addWidget(add);
    // Lines are made as they are needed, and hidden when they are not.
    addRow({}, table, [=, this] {
        for (auto row = static_cast<std::size_t>(lines->count() - 1); row < grid.rowCount(); ++row) {
            std::vector<Place<double>> places;
            places.reserve(grid.formats.size());
            for (std::size_t column = 0; column < grid.formats.size(); ++column) {
                places.emplace_back([cell = grid.cell, row, column] { return cell(row, column); });
            }
            QWidget* line = makeFields(grid.formats, places);
            line->layout()->addWidget(makeButton("trash3", [remove = grid.removeRow, row] { remove(row); }));
            lines->insertWidget(lines->count() - 1, line);
        }
        for (int row = 0; row + 1 < lines->count(); ++row) {
            lines->itemAt(row)->widget()->setVisible(static_cast<std::size_t>(row) < grid.rowCount());
        }
        return grid.isShown();
    });
}

} // namespace glacis
