#pragma once

#include "editor/widgets/OwnDefinitions.h"
#include "editor/widgets/Prompts.h"
#include "sim/format/Catalogue.h"
#include "sim/model/ImportSettings.h"

#include <QComboBox>

namespace glacis {

/// A drop-down list of typed values.
template <typename Value>
class Choice : public QComboBox {
public:
    using Entries = std::vector<std::pair<Value, QString>>;

    explicit Choice(std::function<void(const Value&)> chosen) {
        setFocusPolicy(Qt::TabFocus);
        setMaxVisibleItems(24);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(5);
        connect(this, &QComboBox::activated, this, [this, chosen = std::move(chosen)](int index) {
            chosen(Value(entries_[static_cast<std::size_t>(index)].first));
        });
    }

    void offer(Entries entries, const Value& current) {
        if (entries != entries_) {
            entries_ = std::move(entries);
            clear();
            for (const auto& entry : entries_) {
                addItem(entry.second);
            }
        }
        const auto found = std::ranges::find(entries_, current, &Entries::value_type::first);
        setCurrentIndex(found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin()));
    }

private:
    Entries entries_;
};

template <typename Enum>
typename Choice<Enum>::Entries entriesOfEnum() {
    typename Choice<Enum>::Entries entries;
    for (const Enum value : allOf<Enum>()) {
        entries.emplace_back(value, qt(capitalised(nameOf(value))));
    }
    return entries;
}

/// Every axis but those along `taken`.
Choice<Axis>::Entries axisEntries(std::optional<Axis> taken = {});

/// Asks for a JSON file, and calls `chosen` only if it holds a valid definition.
template <typename Definition>
void askForDefinition(QWidget* parent, const std::function<void(const Reference<Definition>&)>& chosen) {
    QFileDialog* dialog = makeFileDialog(parent, "Choose a JSON file", "JSON files (*.json);;All files (*)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [parent, chosen](const QString& file) {
        if (const Result<Reference<Definition>> found = Catalogue<Definition>::find(pathOf(file).string())) {
            rememberDefinition(*found);
            chosen(*found);
        } else {
            showFailure(parent->window(), "That file cannot be used.", found.error());
        }
    });
    dialog->open();
}

/// The built-in shells, rules or materials, and a way to choose a JSON file.
template <typename Definition>
class DefinitionChoice : public Choice<std::optional<Reference<Definition>>> {
public:
    using Named = Reference<Definition>;
    using Entry = std::optional<Named>;

    /// If the `cleared` callback is given, the list also has an entry for no definition.
    explicit DefinitionChoice(const std::function<void(const Named&)>& chosen,
                              const std::function<void()>& cleared = {}, const QString& noneText = "None")
        : Choice<Entry>([this, chosen, cleared](const Entry& entry) {
              if (entry == Named{}) {
                  setCurrent(Entry(current_));
                  askForDefinition<Definition>(this, chosen);
              } else {
                  entry ? chosen(*entry) : cleared();
              }
          }),
          noneText_(cleared ? noneText : QString()) {}

    void setCurrent(const Entry& current) {
        current_ = current;
        typename Choice<Entry>::Entries entries;
        if (!noneText_.isEmpty()) {
            entries.emplace_back(std::nullopt, noneText_);
        }
        for (const Definition& definition : Catalogue<Definition>::builtIns()) {
            entries.emplace_back(Named{definition.name}, qt(definition.name));
        }
        for (const Named& own : ownDefinitions<Definition>()) {
            entries.emplace_back(own, qt(titleOf(own)));
        }
        if (current && std::ranges::count(entries, current, &decltype(entries)::value_type::first) == 0) {
            entries.emplace_back(current, qt(titleOf(*current)));
        }
        entries.emplace_back(Named{}, "From a file…");
        this->offer(std::move(entries), current);
    }

private:
    QString noneText_;
    Entry current_;
};

} // namespace glacis
