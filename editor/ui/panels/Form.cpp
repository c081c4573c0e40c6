#include "editor/ui/panels/Form.h"

#include "editor/ui/panels/SharedMenus.h"
#include <QPushButton>

namespace glacis {

void connectNumber(NumberField* field, Desk& desk, const Binding<double>& binding) {
    const auto draft = [binding](Workbench& bench, double value) {
        return bench.document.draft([&](Vehicle& vehicle) { return binding.set(vehicle, value); });
    };
    QObject::connect(field, &NumberField::dragged, &desk,
                     [&desk, draft](double value) { desk.act([&](Workbench& bench) { return draft(bench, value); }); });
    QObject::connect(field, &NumberField::entered, &desk, [&desk, draft, name = binding.stepName](double value) {
        desk.act([&](Workbench& bench) {
            Result<> result = draft(bench, value);
            bench.document.commitDraft(name);
            return result;
        });
    });
    QObject::connect(field, &NumberField::cancelled, &desk,
                     [&desk] { desk.adjustView([](Workbench& bench) { bench.document.dropDraft(); }); });
}

void connectSetting(NumberField* field, Desk& desk, double& setting) {
    const auto take = [field, &desk, &setting] {
        setting = field->value();
        desk.touch();
    };
    QObject::connect(field, &NumberField::dragged, &desk, take);
    QObject::connect(field, &NumberField::entered, &desk, take);
    QObject::connect(field, &NumberField::cancelled, &desk, take);
}

Form::Form(Desk& desk) : desk_(desk), owner_(desk.current()), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(10, 8, 10, 8);
    rows_->setVerticalSpacing(5);
    rows_->setHorizontalSpacing(10);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void Form::refresh() {
    for (const auto& refresher : refreshers_) {
        refresher(*desk_.bench());
    }
}

void Form::edit(const std::string& stepName, const Edit& change) {
    if (owner_.lock() == desk_.current()) {
        desk_.act([&](Workbench& bench) { return bench.document.edit(stepName, change); });
    }
}

void Form::addHeading(const QString& text) {
    rows_->addRow(headingLabel(text));
}

void Form::addNote(const QString& text) {
    rows_->addRow(wrappingLabel(text));
}

void Form::addRow(const QString& label, QWidget* widget) {
    widget->setObjectName(label);
    widget->setAccessibleName(label);
    rows_->addRow(plainLabel(label, colours::dimText), widget);
}

void Form::addControl(const QString& label, QWidget* widget, std::function<void(const Workbench&)> refresher) {
    label.isEmpty() ? rows_->addRow(widget) : addRow(label, widget);
    refreshers_.push_back(std::move(refresher));
}

void Form::addButtons(const std::vector<Command>& commands) {
    constexpr int perLine = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (const Command& command : commands) {
        auto* button = new QPushButton(command.text + (command.fillMenu != nullptr ? "…" : ""));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, button, command] {
            finishTyping();
            command.fillMenu != nullptr ? popUpUnder(button, desk_, command.fillMenu) : desk_.act(command.action);
        });
        grid->addWidget(button, grid->count() / perLine, grid->count() % perLine);
    }
    rows_->addRow(grid);
}

void Form::addReadout(const QString& label, std::function<std::string(const Workbench&)> text) {
    auto* readout = new ElidedLabel(Qt::AlignLeft);
    addRow(label, readout);
    refreshers_.emplace_back([readout, text = std::move(text)](const Workbench& bench) {
        readout->setText(qt(text(bench)));
        readout->setToolTip(plainToolTip(readout->text()));
    });
}

void Form::addText(const QString& label, const Binding<std::string>& binding) {
    auto* field = new QLineEdit;
    field->setAcceptDrops(false);
    connect(field, &QLineEdit::editingFinished, this, [this, field, binding] {
        if (field->isModified()) {
            field->setModified(false);
            apply(binding, field->text().trimmed().toStdString());
        }
    });
    connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus, Qt::QueuedConnection);
    addRow(label, field);
    refreshers_.emplace_back([field, binding](const Workbench& bench) {
        if (const QString text = qt(binding.get(bench.vehicle())); !field->isModified() && text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
}

void Form::addNumbers(const QString& label, const NumberFormat& format, const std::vector<Binding<double>>& bindings) {
    auto* row = new QWidget;
    auto* fields = new QHBoxLayout(row);
    fields->setContentsMargins({});
    fields->setSpacing(3);
    for (const Binding<double>& binding : bindings) {
        auto* field = new NumberField(format);
        field->setMinimumWidth(40);
        field->setStyleSheet(bindings.size() > 2 ? "padding: 2px 0" : "");
        connectNumber(field, desk_, guarded(binding));
        fields->addWidget(field);
        refreshers_.emplace_back(
            [field, binding](const Workbench& bench) { field->setValue(binding.get(bench.vehicle())); });
    }
    addRow(label, row);
}

void Form::addVector(const QString& label, const NumberFormat& format, const Binding<Vec3>& binding) {
    const auto along = [&](int axis) {
        return Binding<double>{binding.stepName, [=](const Vehicle& vehicle) { return binding.get(vehicle)[axis]; },
                               [=](Vehicle& vehicle, double value) {
                                   Vec3 whole = binding.get(vehicle);
                                   whole[axis] = value;
                                   return binding.set(vehicle, whole);
                               }};
    };
    addNumbers(label + " x y z", format, {along(0), along(1), along(2)});
}

} // namespace glacis
