#pragma once

#include "editor/core/Document.h"
#include "editor/widgets/Choices.h"
#include "editor/widgets/NumberField.h"
#include "editor/workspace/Workspace.h"
#include "sim/core/Field.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>

namespace glacis {

inline const NumberFormat positionFormat{"m", limits::coordinateM, 0.01, 3};
inline const NumberFormat angleFormat{"°", limits::angleDeg};
inline const NumberFormat hitPointFormat{"HP", limits::hitPoints, 5, 0};

/// Something in a document that a control shows and changes.
template <typename Subject, typename Value>
struct BindingOf {
    std::string stepName;
    std::function<Value(const Subject&)> get;
    std::function<Result<>(Subject&, const Value&)> set;
};

/// Narrows a binding of a record to one of its members.
template <typename Subject, typename Owner, typename Value>
BindingOf<Subject, Value> memberOf(const BindingOf<Subject, Owner>& whole, Value Owner::* member,
                                   std::string stepName) {
    return {std::move(stepName), [=](const Subject& subject) { return whole.get(subject).*member; },
            [=](Subject& subject, const Value& value) {
                Owner owner = whole.get(subject);
                owner.*member = value;
                return whole.set(subject, owner);
            }};
}

/// Narrows a binding of a vector to one of its coordinates.
template <typename Subject, typename Vector>
BindingOf<Subject, double> axisOf(const BindingOf<Subject, Vector>& binding, int axis) {
    return {binding.stepName, [=](const Subject& subject) { return binding.get(subject)[axis]; },
            [=](Subject& subject, double value) {
                Vector whole = binding.get(subject);
                whole[axis] = value;
                return binding.set(subject, whole);
            }};
}

/// A drag of the field is drafted as it goes, and is one undo step at its end.
template <typename AnyWorkspace>
void connectNumber(NumberField* field, AnyWorkspace& workspace,
                   const BindingOf<typename AnyWorkspace::Session::Value, double>& binding) {
    using Session = typename AnyWorkspace::Session;
    const auto draft = [binding](Session& session, double value) {
        return session.document.draft([&](typename Session::Value& subject) { return binding.set(subject, value); });
    };
    QObject::connect(field, &NumberField::dragged, &workspace, [&workspace, draft](double value) {
        workspace.act([&](Session& session) { return draft(session, value); });
    });
    QObject::connect(field, &NumberField::entered, &workspace,
                     [&workspace, draft, name = binding.stepName](double value) {
                         workspace.act([&](Session& session) {
                             Result<> result = draft(session, value);
                             session.document.commitDraft(name);
                             return result;
                         });
                     });
    QObject::connect(field, &NumberField::cancelled, &workspace,
                     [&workspace] { workspace.adjustView([](Session& session) { session.document.dropDraft(); }); });
}

/// For a setting that is in no document.
inline void connectSetting(NumberField* field, Workspace& workspace, double& setting) {
    field->onAnyChange([&workspace, &setting](double value) {
        setting = value;
        workspace.invalidate();
    });
}

/// Makes the menu when it is asked for, so that it lists what there is then.
template <typename AnyWorkspace>
void popUpUnder(QWidget* button, AnyWorkspace& workspace, void (*fill)(QMenu&, AnyWorkspace&)) {
    finishTyping();
    auto* menu = new QMenu(button->window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu, workspace);
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

/// Labelled controls that are bound to the document that was current when the form was made.
template <typename AnyWorkspace>
class FormOf : public QWidget {
public:
    using Session = typename AnyWorkspace::Session;
    using Subject = typename Session::Value;
    template <typename Value>
    using Bound = BindingOf<Subject, Value>;

    /// A button that acts on the document, or opens a menu.
    struct Command {
        QString text;
        std::function<Result<>(Session&)> action;
        void (*fillMenu)(QMenu&, AnyWorkspace&) = nullptr;
    };

    explicit FormOf(AnyWorkspace& workspace);

    void refresh();
    void edit(const std::string& stepName, const EditOf<Subject>& change);

    void addHeading(const QString& text);
    void addNote(const QString& text);
    void addRow(const QString& label, QWidget* widget);
    /// Adds a control that makes its own edits. With an empty label it takes the whole width.
    void addControl(const QString& label, QWidget* widget, std::function<void(const Session&)> refresher);
    /// Adds buttons, three to a line.
    void addButtons(const std::vector<Command>& commands);
    void addReadout(const QString& label, std::function<std::string(const Session&)> text);
    void addText(const QString& label, const Bound<std::string>& binding);
    void addFlag(const QString& text, const Bound<bool>& binding);
    void addNumbers(const QString& label, const NumberFormat& format, const std::vector<Bound<double>>& bindings);
    void addVector(const QString& label, const NumberFormat& format, const Bound<Vec3>& binding);

    template <typename Value>
    void addChoice(const QString& label, const std::function<typename Choice<Value>::Entries(const Subject&)>& entries,
                   const Bound<Value>& binding) {
        auto* choice = new Choice<Value>([this, binding](const Value& value) { apply(binding, value); });
        addRow(label, choice);
        refreshers_.emplace_back([=](const Session& session) {
            choice->offer(entries(session.document.value()), binding.get(session.document.value()));
        });
    }

    template <typename Enum>
    void addEnum(const QString& label, const Bound<Enum>& binding) {
        addChoice<Enum>(label, [](const Subject&) { return entriesOfEnum<Enum>(); }, binding);
    }

    template <typename Definition>
    void addDefinition(const QString& label, const Bound<Reference<Definition>>& binding) {
        auto* choice = new DefinitionChoice<Definition>(
            [this, binding](const Reference<Definition>& value) { apply(binding, value); });
        addRow(label, choice);
        refreshers_.emplace_back(
            [=](const Session& session) { choice->setCurrent(binding.get(session.document.value())); });
    }

    /// Adds a row for each field of a record that has a label. The binding's `stepName` is the record's noun.
    template <Record Owner>
    void addFields(const Bound<Owner>& record) {
        Owner::fields([&]<typename Value>(Value Owner::* member, const Field& field) {
            if (!field.heading.empty()) {
                addHeading(qt(field.heading));
            }
            if (!field.label.empty()) {
                const std::string step =
                    field.key == "name" ? "Rename " + record.stepName : "Change " + lowerCase(field.label);
                if constexpr (requires { this->addField(field, Bound<Value>{}); }) {
                    this->addField(field, memberOf(record, member, step));
                }
            }
        });
    }

private:
    void addField(const Field& field, const Bound<std::string>& binding) { addText(qt(field.label), binding); }
    void addField(const Field& field, const Bound<bool>& binding) { addFlag(qt(field.label), binding); }
    void addField(const Field& field, const Bound<double>& binding) {
        addNumbers(qt(field.label), formatOf(field), {binding});
    }
    void addField(const Field& field, const Bound<Vec3>& binding) {
        addVector(qt(field.label), formatOf(field), binding);
    }
    void addField(const Field& field, const Bound<Vec2>& binding) {
        addNumbers(qt(field.label), formatOf(field), {axisOf(binding, 0), axisOf(binding, 1)});
    }
    void addField(const Field& field, const Bound<Reference<Material>>& binding) {
        addDefinition(qt(field.label), binding);
    }
    void addField(const Field& field, const Bound<std::uint32_t>& binding) {
        addField(field, Bound<double>{binding.stepName, binding.get, [=](Subject& subject, double value) {
                                          return binding.set(subject, static_cast<std::uint32_t>(value));
                                      }});
    }
    template <typename Enum>
        requires requires { spellings(Enum{}); }
    void addField(const Field& field, const Bound<Enum>& binding) {
        addEnum(qt(field.label), binding);
    }

    template <typename Value>
    void apply(const Bound<Value>& binding, const Value& value) {
        edit(binding.stepName, [&](Subject& subject) { return binding.set(subject, value); });
    }

    /// Text that is still being typed when the tab changes must not land in another document, whose ids mean other
    /// things.
    template <typename Value>
    Bound<Value> guarded(Bound<Value> binding) const {
        binding.set = [this, set = binding.set](Subject& subject, const Value& value) {
            return owner_.lock() == workspace_.current() ? set(subject, value) : Result<>();
        };
        return binding;
    }

    AnyWorkspace& workspace_;
    std::weak_ptr<OpenDocument> owner_;
    QFormLayout* rows_;
    std::vector<std::function<void(const Session&)>> refreshers_;
};

template <typename AnyWorkspace>
FormOf<AnyWorkspace>::FormOf(AnyWorkspace& workspace)
    : workspace_(workspace), owner_(workspace.current()), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(10, 8, 10, 8);
    rows_->setVerticalSpacing(5);
    rows_->setHorizontalSpacing(10);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::refresh() {
    for (const auto& refresher : refreshers_) {
        refresher(*workspace_.session());
    }
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::edit(const std::string& stepName, const EditOf<Subject>& change) {
    if (owner_.lock() == workspace_.current()) {
        workspace_.act([&](Session& session) { return session.document.edit(stepName, change); });
    }
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addHeading(const QString& text) {
    rows_->addRow(headingLabel(text));
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addNote(const QString& text) {
    rows_->addRow(wrappingLabel(text));
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addRow(const QString& label, QWidget* widget) {
    widget->setObjectName(label);
    widget->setAccessibleName(label);
    rows_->addRow(plainLabel(label, colours::dimText), widget);
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addControl(const QString& label, QWidget* widget,
                                      std::function<void(const Session&)> refresher) {
    if (label.isEmpty()) {
        rows_->addRow(widget);
    } else {
        addRow(label, widget);
    }
    refreshers_.push_back(std::move(refresher));
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addButtons(const std::vector<Command>& commands) {
    constexpr int perLine = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (const Command& command : commands) {
        auto* button = new QPushButton(command.text + (command.fillMenu != nullptr ? "…" : ""));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, button, command] {
            finishTyping();
            command.fillMenu != nullptr ? popUpUnder(button, workspace_, command.fillMenu)
                                        : workspace_.act(command.action);
        });
        grid->addWidget(button, grid->count() / perLine, grid->count() % perLine);
    }
    rows_->addRow(grid);
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addReadout(const QString& label, std::function<std::string(const Session&)> text) {
    auto* readout = new ElidedLabel(Qt::AlignLeft);
    addRow(label, readout);
    refreshers_.emplace_back([readout, text = std::move(text)](const Session& session) {
        readout->setText(qt(text(session)));
        readout->setToolTip(plainToolTip(readout->text()));
    });
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addText(const QString& label, const Bound<std::string>& binding) {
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
    refreshers_.emplace_back([field, binding](const Session& session) {
        if (const QString text = qt(binding.get(session.document.value()));
            !field->isModified() && text != field->text()) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    });
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addNumbers(const QString& label, const NumberFormat& format,
                                      const std::vector<Bound<double>>& bindings) {
    auto* row = new QWidget;
    auto* fields = new QHBoxLayout(row);
    fields->setContentsMargins({});
    fields->setSpacing(3);
    for (const Bound<double>& binding : bindings) {
        auto* field = new NumberField(format);
        field->setMinimumWidth(40);
        field->setStyleSheet(bindings.size() > 2 ? "padding: 2px 0" : "");
        connectNumber(field, workspace_, guarded(binding));
        fields->addWidget(field);
        refreshers_.emplace_back(
            [field, binding](const Session& session) { field->setValue(binding.get(session.document.value())); });
    }
    addRow(label, row);
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addVector(const QString& label, const NumberFormat& format, const Bound<Vec3>& binding) {
    addNumbers(label + " x y z", format, {axisOf(binding, 0), axisOf(binding, 1), axisOf(binding, 2)});
}

template <typename AnyWorkspace>
void FormOf<AnyWorkspace>::addFlag(const QString& text, const Bound<bool>& binding) {
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this, binding](bool isSet) { apply(binding, isSet); });
    addControl({}, box,
               [box, binding](const Session& session) { box->setChecked(binding.get(session.document.value())); });
}

} // namespace glacis
