#pragma once

#include "editor/ui/desk/LevelDesk.h"
#include "editor/ui/kit/Choices.h"
#include "editor/ui/kit/NumberField.h"

#include <QFormLayout>

class QMenu;

namespace glacis {

inline const NumberFormat positionFormat{"m", limits::coordinateM, 0.01, 3};
inline const NumberFormat angleFormat{"°", limits::angleDeg};
inline const NumberFormat hitPointFormat{"HP", limits::hitPoints, 5, 0};

/// Something in a vehicle or a level that a control shows and changes.
template <typename Subject, typename Value>
struct BindingOf {
    std::string stepName;
    std::function<Value(const Subject&)> get;
    std::function<Result<>(Subject&, const Value&)> set;
};

template <typename Value>
using Binding = BindingOf<Vehicle, Value>;
template <typename Value>
using LevelBinding = BindingOf<Level, Value>;

/// A drag of the field is drafted as it goes, and is one undo step at its end.
template <typename AnyDesk>
void connectNumber(NumberField* field, AnyDesk& desk, const BindingOf<typename AnyDesk::Bench::Value, double>& binding);

/// For a setting that is in no document.
void connectSetting(NumberField* field, Desk& desk, double& setting);

/// Labelled controls that are bound to the document that was current when the form was made.
template <typename AnyDesk>
class FormOf : public QWidget {
public:
    using Bench = typename AnyDesk::Bench;
    using Subject = typename Bench::Value;
    template <typename Value>
    using Bound = BindingOf<Subject, Value>;

    /// A button. It acts on the document, or else drops a menu.
    struct Command {
        QString text;
        std::function<Result<>(Bench&)> action;
        void (*fillMenu)(QMenu&, AnyDesk&) = nullptr;
    };

    explicit FormOf(AnyDesk& desk);

    void refresh();
    void edit(const std::string& stepName, const EditOf<Subject>& change);

    void addHeading(const QString& text);
    void addNote(const QString& text);
    void addRow(const QString& label, QWidget* widget);
    /// One that makes its own edits. With no label it takes the whole width.
    void addControl(const QString& label, QWidget* widget, std::function<void(const Bench&)> refresher);
    /// Three to a line.
    void addButtons(const std::vector<Command>& commands);
    void addReadout(const QString& label, std::function<std::string(const Bench&)> text);
    void addText(const QString& label, const Bound<std::string>& binding);
    void addFlag(const QString& text, const Bound<bool>& binding);
    void addNumbers(const QString& label, const NumberFormat& format, const std::vector<Bound<double>>& bindings);
    void addVector(const QString& label, const NumberFormat& format, const Bound<Vec3>& binding);

    template <typename Value>
    void addChoice(const QString& label, const std::function<typename Choice<Value>::Entries(const Subject&)>& entries,
                   const Bound<Value>& binding) {
        auto* choice = new Choice<Value>([this, binding](const Value& value) { apply(binding, value); });
        addRow(label, choice);
        refreshers_.emplace_back([=](const Bench& bench) {
            choice->offer(entries(bench.document.value()), binding.get(bench.document.value()));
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
        refreshers_.emplace_back([=](const Bench& bench) { choice->setCurrent(binding.get(bench.document.value())); });
    }

private:
    template <typename Value>
    void apply(const Bound<Value>& binding, const Value& value) {
        edit(binding.stepName, [&](Subject& subject) { return binding.set(subject, value); });
    }

    /// Text that is still being typed when the tab changes must not land in another document, whose ids mean other
    /// things.
    template <typename Value>
    Bound<Value> guarded(Bound<Value> binding) const {
        binding.set = [this, set = binding.set](Subject& subject, const Value& value) {
            return owner_.lock() == desk_.current() ? set(subject, value) : Result<>();
        };
        return binding;
    }

    AnyDesk& desk_;
    std::weak_ptr<OpenDocument> owner_;
    QFormLayout* rows_;
    std::vector<std::function<void(const Bench&)>> refreshers_;
};

using Form = FormOf<Desk>;
using LevelForm = FormOf<LevelDesk>;

} // namespace glacis
