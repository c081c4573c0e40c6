#pragma once

#include "editor/widgets/Choices.h"
#include "editor/widgets/NumberField.h"
#include "sim/format/DefinitionFields.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QToolButton>

namespace glacis {

/// Whether a change is whole, or one of a drag's many.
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
    void addText(const QString& label, std::string& text);
    void addNumbers(const QString& label, const NumberFormat& format, const std::vector<Place<double>>& places);
    void addFlag(const QString& label, const std::function<std::optional<bool>()>& get,
                 const std::function<void(bool)>& set);

    template <typename Owner, std::size_t Count>
    void addSpecs(const std::array<NumberSpec<Owner>, Count>& specs, const std::type_identity_t<Place<Owner>>& owner) {
        for (const NumberSpec<Owner>& spec : specs) {
            addNumbers(qt(spec.label), {qt(spec.unit), spec.range, spec.step, 5},
                       {[=] { return owner() != nullptr ? &(owner()->*spec.member) : nullptr; }});
        }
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

    /// A box that says whether it is there. Once ticked, it has the value given.
    template <typename Value>
    void addPresence(const QString& label, std::optional<Value>& value, const Value& start,
                     const std::function<bool()>& applies = {}) {
        addFlag(
            label,
            [&value, applies] { return !applies || applies() ? std::optional(value.has_value()) : std::nullopt; },
            [&value, start](bool isThere) { value = isThere ? std::optional(start) : std::nullopt; });
    }

    template <typename Row>
    struct Column {
        double Row::* member;
        NumberFormat format;
    };

    /// `next` makes a row to follow those that there are.
    template <typename Row>
    void addTable(std::vector<Row>& rows, const std::vector<Column<Row>>& columns,
                  Row (*next)(const std::vector<Row>&)) {
        std::vector<NumberFormat> formats;
        std::ranges::transform(columns, std::back_inserter(formats), &Column<Row>::format);
        addGrid({formats, [&rows] { return rows.size(); },
                 [&rows, columns](std::size_t row, std::size_t column) {
                     return row < rows.size() ? &(rows[row].*columns[column].member) : nullptr;
                 },
                 [&rows, next] { rows.push_back(next(rows)); },
                 [&rows](std::size_t row) { rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row)); }});
    }

private:
    struct Grid {
        std::vector<NumberFormat> formats;
        std::function<std::size_t()> rowCount;
        std::function<double*(std::size_t row, std::size_t column)> cell;
        std::function<void()> addRow;
        std::function<void(std::size_t)> removeRow;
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
