#pragma once

#include "editor/widgets/Choices.h"
#include "editor/widgets/NumberField.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QToolButton>

namespace glacis {

/// Whether a change is one step of a drag, or is finished.
enum class Change : std::uint8_t { Dragged, Made };

/// Labelled controls that change a value in place: a shell, a rule set, a material, or the options of a dialog.
class DraftForm : public QWidget {
public:
    /// Gives the thing that a control shows, or null while there is none, and the control is then hidden.
    template <typename Value>
    using Place = std::function<Value*()>;

    explicit DraftForm(std::function<void(Change)> changed);

    void refresh();

    void addHeading(const QString& text);
    void addNote(const QString& text);
    void addText(const QString& label, std::string& text);
    void addNumbers(const QString& label, const NumberFormat& format, const std::vector<Place<double>>& places);
    void addFlag(const QString& label, const std::function<std::optional<bool>()>& get,
                 const std::function<void(bool)>& set);

    /// Adds a row for each field of a record that has a label. Only its numbers and flags may come and go with the
    /// record.
    template <Record Owner>
    void addFields(const std::type_identity_t<Place<Owner>>& owner) {
        Owner::fields([&]<typename Value>([[maybe_unused]] Value Owner::* member, const Field& field) {
            if (field.label.empty()) {
                return;
            }
            if constexpr (std::is_same_v<Value, double>) {
                addNumbers(qt(field.label), formatOf(field),
                           {[=] { return owner() != nullptr ? &(owner()->*member) : nullptr; }});
            } else if constexpr (std::is_same_v<Value, std::string>) {
                addText(qt(field.label), owner()->*member);
            } else if constexpr (std::is_enum_v<Value>) {
                addEnum(qt(field.label), owner()->*member);
            } else if constexpr (std::is_same_v<Value, bool>) {
                addFlag(
                    qt(field.label),
                    [=] { return owner() != nullptr ? std::optional(owner()->*member) : std::nullopt; },
                    [=](bool isSet) { owner()->*member = isSet; });
            }
        });
    }
    template <Record Owner>
    void addFieldsOf(Owner& owner) {
        addFields<Owner>([&owner] { return &owner; });
    }

    template <typename Value>
    void addChoice(const QString& label, Value& value,
                   const std::function<typename Choice<Value>::Entries()>& entries) {
        auto* choice = new Choice<Value>([this, &value](const Value& chosen) {
            value = chosen;
            changed_(Change::Made);
        });
        addRow(label, choice, [choice, &value, entries] {
            choice->offer(entries(), value);
            return true;
        });
    }

    template <typename Enum>
    void addEnum(const QString& label, Enum& value) {
        addChoice<Enum>(label, value, [] {
            typename Choice<Enum>::Entries entries;
            std::ranges::transform(allOf<Enum>(), std::back_inserter(entries),
                                   [](Enum each) { return std::pair(each, qt(nameOf(each))); });
            return entries;
        });
    }

    /// A check box for an optional value. Ticking it sets the value to `start`.
    template <typename Value>
    void addPresence(const QString& label, std::optional<Value>& value, const Value& start,
                     const std::function<bool()>& applies = {}) {
        addFlag(
            label,
            [&value, applies] { return !applies || applies() ? std::optional(value.has_value()) : std::nullopt; },
            [&value, start](bool isThere) { value = isThere ? std::optional(start) : std::nullopt; });
    }

    /// `next` makes the row that "Add a row" appends.
    template <typename Row>
    void addTable(std::vector<Row>& rows, Row (*next)(const std::vector<Row>&)) {
        addTable<Row>([&rows] { return &rows; }, next);
    }
    template <typename Row>
    void addTable(const Place<std::vector<Row>>& rows, Row (*next)(const std::vector<Row>&)) {
        std::vector<NumberFormat> formats;
        std::vector<double Row::*> columns;
        forEachNumber<Row>([&](double Row::* member, const Field& field) {
            columns.push_back(member);
            formats.push_back(formatOf(field));
        });
        const auto count = [rows] { return rows() != nullptr ? rows()->size() : 0; };
        addGrid({formats, count,
                 [=](std::size_t row, std::size_t column) {
                     return row < count() ? &((*rows())[row].*columns[column]) : nullptr;
                 },
                 [rows, next] { rows()->push_back(next(*rows())); },
                 [rows](std::size_t row) { rows()->erase(rows()->begin() + static_cast<std::ptrdiff_t>(row)); },
                 [rows] { return rows() != nullptr; }});
    }

private:
    struct Grid {
        std::vector<NumberFormat> formats;
        std::function<std::size_t()> rowCount;
        std::function<double*(std::size_t row, std::size_t column)> cell;
        std::function<void()> addRow;
        std::function<void(std::size_t)> removeRow;
        std::function<bool()> isShown;
    };

    /// The refresher says whether the row is to be shown.
    void addRow(const QString& label, QWidget* widget, const std::function<bool()>& refresher);
    QWidget* makeFields(const std::vector<NumberFormat>& formats, const std::vector<Place<double>>& places);
    void addGrid(const Grid& grid);

    std::function<void(Change)> changed_;
    QFormLayout* rows_;
    std::vector<std::function<void()>> refreshers_;
    std::vector<std::pair<NumberField*, Place<double>>> numbers_;
};

} // namespace glacis
