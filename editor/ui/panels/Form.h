#pragma once

#include "editor/ui/desk/Desk.h"
#include "editor/ui/kit/Choices.h"
#include "editor/ui/kit/NumberField.h"

#include <QFormLayout>

class QMenu;

namespace glacis {

inline const NumberFormat positionFormat{"m", limits::coordinateM, 0.01, 3};
inline const NumberFormat angleFormat{"°", limits::angleDeg};
inline const NumberFormat hitPointFormat{"HP", limits::hitPoints, 5, 0};

/// Something in a vehicle that a control shows and changes.
template <typename Value>
struct Binding {
    std::string stepName;
    std::function<Value(const Vehicle&)> get;
    std::function<Result<>(Vehicle&, const Value&)> set;
};

/// A drag of the field is drafted as it goes, and is one undo step at its end.
void connectNumber(NumberField* field, Desk& desk, const Binding<double>& binding);

/// For a setting that is in no document.
void connectSetting(NumberField* field, Desk& desk, double& setting);

/// Labelled controls that are bound to the document that was current when the form was made.
class Form : public QWidget {
public:
    /// A button. It acts on the document, or else drops a menu.
    struct Command {
        QString text;
        std::function<Result<>(Workbench&)> action;
        void (*fillMenu)(QMenu&, Desk&) = nullptr;
    };

    explicit Form(Desk& desk);

    void refresh();
    void edit(const std::string& stepName, const Edit& change);

    void addHeading(const QString& text);
    void addNote(const QString& text);
    void addRow(const QString& label, QWidget* widget);
    /// One that makes its own edits. With no label it takes the whole width.
    void addControl(const QString& label, QWidget* widget, std::function<void(const Workbench&)> refresher);
    /// Three to a line.
    void addButtons(const std::vector<Command>& commands);
    void addReadout(const QString& label, std::function<std::string(const Workbench&)> text);
    void addText(const QString& label, const Binding<std::string>& binding);
    void addNumbers(const QString& label, const NumberFormat& format, const std::vector<Binding<double>>& bindings);
    void addVector(const QString& label, const NumberFormat& format, const Binding<Vec3>& binding);

    template <typename Value>
    void addChoice(const QString& label, const std::function<typename Choice<Value>::Entries(const Vehicle&)>& entries,
                   const Binding<Value>& binding) {
        auto* choice = new Choice<Value>([this, binding](const Value& value) { apply(binding, value); });
        addRow(label, choice);
        refreshers_.emplace_back(
            [=](const Workbench& bench) { choice->offer(entries(bench.vehicle()), binding.get(bench.vehicle())); });
    }

    template <typename Enum>
    void addEnum(const QString& label, const Binding<Enum>& binding) {
        addChoice<Enum>(label, [](const Vehicle&) { return entriesOfEnum<Enum>(); }, binding);
    }

    template <typename Definition>
    void addDefinition(const QString& label, const Binding<Reference<Definition>>& binding) {
        auto* choice = new DefinitionChoice<Definition>(
            [this, binding](const Reference<Definition>& value) { apply(binding, value); });
        addRow(label, choice);
        refreshers_.emplace_back([=](const Workbench& bench) { choice->setCurrent(binding.get(bench.vehicle())); });
    }

private:
    template <typename Value>
    void apply(const Binding<Value>& binding, const Value& value) {
        edit(binding.stepName, [&](Vehicle& vehicle) { return binding.set(vehicle, value); });
    }

    /// Text that is still being typed when the tab changes must not land in another document, whose ids mean other
    /// things.
    template <typename Value>
    Binding<Value> guarded(Binding<Value> binding) const {
        binding.set = [this, set = binding.set](Vehicle& vehicle, const Value& value) {
            return owner_.lock() == desk_.current() ? set(vehicle, value) : Result<>();
        };
        return binding;
    }

    Desk& desk_;
    std::weak_ptr<OpenVehicle> owner_;
    QFormLayout* rows_;
    std::vector<std::function<void(const Workbench&)>> refreshers_;
};

} // namespace glacis
