#pragma once

#include "editor/ui/kit/Labels.h"
#include "sim/format/Catalogue.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>

namespace glacis {

/// Says what went wrong, in a box that does not block the caller.
void showFailure(QWidget* parent, const QString& headline, const Error& error);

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

/// The built-in shells, rules or materials, and a way to choose a JSON file.
template <typename Definition>
class DefinitionChoice : public Choice<Reference<Definition>> {
public:
    using Named = Reference<Definition>;

    explicit DefinitionChoice(const std::function<void(const Named&)>& chosen)
        : Choice<Named>([this, chosen](const Named& named) { named == Named{} ? askForFile(chosen) : chosen(named); }) {
    }

    void setCurrent(const Named& current) {
        current_ = current;
        typename Choice<Named>::Entries entries;
        for (const Definition& definition : Catalogue<Definition>::builtIns()) {
            entries.emplace_back(Named{definition.name}, qt(definition.name));
        }
        if (std::ranges::count(entries, current, &decltype(entries)::value_type::first) == 0) {
            entries.emplace_back(current, qt(current.label()));
        }
        entries.emplace_back(Named{}, "From a file…");
        this->offer(std::move(entries), current);
    }

private:
    void askForFile(const std::function<void(const Named&)>& chosen) {
        setCurrent(current_);
        auto* dialog = new QFileDialog(this, "Choose a JSON file", {}, "JSON files (*.json);;All files (*)");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::ExistingFile);
        QObject::connect(dialog, &QFileDialog::fileSelected, this, [this, chosen](const QString& file) {
            if (const Result<Named> found = Catalogue<Definition>::find(pathOf(file).string())) {
                chosen(*found);
            } else {
                showFailure(this->window(), "That file cannot be used.", found.error());
            }
        });
        dialog->open();
    }

    Named current_;
};

} // namespace glacis
