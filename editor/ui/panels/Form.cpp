#include "editor/ui/panels/Form.h"

#include "editor/ui/desk/RangeDesk.h"
#include "editor/ui/panels/SharedMenus.h"

#include <QCheckBox>
#include <QPushButton>

namespace glacis {

template <typename AnyDesk>
void connectNumber(NumberField* field, AnyDesk& desk,
                   const BindingOf<typename AnyDesk::Bench::Value, double>& binding) {
    using Bench = typename AnyDesk::Bench;
    const auto draft = [binding](Bench& bench, double value) {
        return bench.document.draft([&](typename Bench::Value& subject) { return binding.set(subject, value); });
    };
    QObject::connect(field, &NumberField::dragged, &desk,
                     [&desk, draft](double value) { desk.act([&](Bench& bench) { return draft(bench, value); }); });
    QObject::connect(field, &NumberField::entered, &desk, [&desk, draft, name = binding.stepName](double value) {
        desk.act([&](Bench& bench) {
            Result<> result = draft(bench, value);
            bench.document.commitDraft(name);
            return result;
        });
    });
    QObject::connect(field, &NumberField::cancelled, &desk,
                     [&desk] { desk.adjustView([](Bench& bench) { bench.document.dropDraft(); }); });
}

void connectSetting(NumberField* field, Desk& desk, double& setting) {
    field->onAnyChange([&desk, &setting](double value) {
        setting = value;
        desk.touch();
    });
}

template <typename AnyDesk>
FormOf<AnyDesk>::FormOf(AnyDesk& desk) : desk_(desk), owner_(desk.current()), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(10, 8, 10, 8);
    rows_->setVerticalSpacing(5);
    rows_->setHorizontalSpacing(10);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

template <typename AnyDesk>
void FormOf<AnyDesk>::refresh() {
    for (const auto& refresher : refreshers_) {
        refresher(*desk_.bench());
    }
}

template <typename AnyDesk>
void FormOf<AnyDesk>::edit(const std::string& stepName, const EditOf<Subject>& change) {
    if (owner_.lock() == desk_.current()) {
        desk_.act([&](Bench& bench) { return bench.document.edit(stepName, change); });
    }
}

template <typename AnyDesk>
void FormOf<AnyDesk>::addHeading(const QString& text) {
    rows_->addRow(headingLabel(text));
}

template <typename AnyDesk>
void FormOf<AnyDesk>::addNote(const QString& text) {
    rows_->addRow(wrappingLabel(text));
}

template <typename AnyDesk>
void FormOf<AnyDesk>::addRow(const QString& label, QWidget* widget) {
    widget->setObjectName(label);
    widget->setAccessibleName(label);
    rows_->addRow(plainLabel(label, colours::dimText), widget);
}

template <typename AnyDesk>
void FormOf<AnyDesk>::addControl(const QString& label, QWidget* widget, std::function<void(const Bench&)> refresher) {
    if (label.isEmpty()) {
        rows_->addRow(widget);
    } else {
        addRow(label, widget);
    }
    refreshers_.push_back(std::move(refresher));
}

template <typename AnyDesk>
void FormOf<AnyDesk>::addButtons(const std::vector<Command>& commands) {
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

template <typename AnyDesk>
void FormOf<AnyDesk>::addReadout(const QString& label, std::function<std::string(const Bench&)> text) {
    auto* readout = new ElidedLabel(Qt::AlignLeft);
    addRow(label, readout);
    refreshers_.emplace_back([readout, text = std::move(text)](const Bench& bench) {
        readout->setText(qt(text(bench)));
        readout->setToolTip(plainToolTip(readout->text()));
    });
}

template <typename AnyDesk>
void FormOf<AnyDesk>::addText(const QString& label, const Bound<std::string>& binding) {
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
    refreshers_.emplace_back([field, binding](const Bench& bench) {
        if (const QString text = qt(binding.get(bench.document.value()));
            !field->isModified() && text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
}

template <typename AnyDesk>
void FormOf<AnyDesk>::addNumbers(const QString& label, const NumberFormat& format,
                                 const std::vector<Bound<double>>& bindings) {
    auto* row = new QWidget;
    auto* fields = new QHBoxLayout(row);
    fields->setContentsMargins({});
    fields->setSpacing(3);
    for (const Bound<double>& binding : bindings) {
        auto* field = new NumberField(format);
        field->setMinimumWidth(40);
        field->setStyleSheet(bindings.size() > 2 ? "padding: 2px 0" : "");
        connectNumber(field, desk_, guarded(binding));
        fields->addWidget(field);
        refreshers_.emplace_back(
            [field, binding](const Bench& bench) { field->setValue(binding.get(bench.document.value())); });
    }
    addRow(label, row);
}

template <typename AnyDesk>
void FormOf<AnyDesk>::addVector(const QString& label, const NumberFormat& format, const Bound<Vec3>& binding) {
    const auto along = [&](int axis) {
        return Bound<double>{binding.stepName, [=](const Subject& subject) { return binding.get(subject)[axis]; },
                             [=](Subject& subject, double value) {
                                 Vec3 whole = binding.get(subject);
                                 whole[axis] = value;
                                 return binding.set(subject, whole);
                             }};
    };
    addNumbers(label + " x y z", format, {along(0), along(1), along(2)});
}

template <typename AnyDesk>
void FormOf<AnyDesk>::addFlag(const QString& text, const Bound<bool>& binding) {
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this, binding](bool isSet) { apply(binding, isSet); });
    addControl({}, box, [box, binding](const Bench& bench) { box->setChecked(binding.get(bench.document.value())); });
}

template void connectNumber(NumberField*, Desk&, const Binding<double>&);
template void connectNumber(NumberField*, LevelDesk&, const LevelBinding<double>&);
template class FormOf<Desk>;
template class FormOf<LevelDesk>;
template class FormOf<RangeDesk>;

} // namespace glacis
