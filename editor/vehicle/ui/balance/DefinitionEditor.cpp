#include "editor/vehicle/ui/balance/DefinitionEditor.h"

#include "editor/vehicle/ui/balance/DefinitionForms.h"
#include "editor/widgets/Prompts.h"
#include "sim/format/DefinitionFormat.h"
#include "sim/format/Json.h"

#include <QPushButton>

namespace glacis {
namespace {

template <typename Definition>
Result<Definition> readBack(const Definition& definition) {
    return readDefinition<Definition>(definitionJson(definition));
}

/// Builds the charts' inquiry from the draft and the rest of the current firing settings.
template <typename Definition>
Result<Inquiry> inquiryAbout(const Definition& draft, const Firing& firing) {
    if (!readBack(draft)) {
        return fail("There is no chart until the fault named below is put right.");
    }
    GLACIS_TRY(ShotParameters parameters, loadShotParameters(firing));
    if constexpr (std::is_same_v<Definition, Shell>) {
        parameters.shell = draft;
    } else if constexpr (std::is_same_v<Definition, Rules>) {
        parameters.rules = draft;
    }
    Inquiry inquiry{.matchups = {{.parameters = parameters}}, .landingM = 3000};
    // Add the physical rules, since otherwise a change to the shell's drag or formula would show nowhere.
    if (std::is_same_v<Definition, Shell> && parameters.rules.flight != FlightModel::Drag) {
        GLACIS_TRY(parameters.rules, Catalogue<Rules>::load({"physical"}));
        inquiry.matchups.push_back({.parameters = parameters});
    }
    return inquiry;
}

} // namespace

template <typename Definition>
DefinitionEditor<Definition>::DefinitionEditor(VehicleWorkspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), list_(new HintedList(2, {})),
      form_(new DraftForm([this](Change change) { noteChange(change); })) {
    setWindowTitle(qt(capitalised(Catalogue<Definition>::noun())) + "s");
    list_->setObjectName("definitions");
    list_->setFixedWidth(220);
    fillDraftForm(*form_, draft_);
    auto* scroll = new QScrollArea;
    scroll->setWidget(form_);
    scroll->setWidgetResizable(true);
    scroll->setMinimumWidth(400);
    auto* row = new QHBoxLayout;
    row->addWidget(list_);
    row->addWidget(scroll);
    if constexpr (!std::is_same_v<Definition, Material>) {
        row->addWidget(charts_ = new SheetView, 1);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row, 1);
    column->addLayout(makeButtons());
    resize(charts_ != nullptr ? QSize(1100, 640) : QSize(820, 340));
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (const std::size_t index = list_->rowOf(item); index < listed_.size()) {
            settle([this, named = listed_[index]] { load(named); });
            QTimer::singleShot(0, this, [this] { refreshList(); });
        }
    });
    connect(&workspace, &VehicleWorkspace::panelsStale, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    const std::tuple inUse(workspace.tools.firing.shell, workspace.tools.firing.rules, Plate{}.material);
    const auto& first = std::get<Named>(inUse);
    load(Catalogue<Definition>::load(first) ? first : Named{Catalogue<Definition>::builtIns().front().name});
}

template <typename Definition>
QLayout* DefinitionEditor<Definition>::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 8, 12, 8);
    row->setSpacing(6);
    const auto add = [this, row](const QString& text, const std::function<void()>& action,
                                 const std::function<bool()>& enabled, const QKeySequence& keys = {}) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        button->setShortcut(keys);
        connect(button, &QPushButton::clicked, this, [action, button] {
            finishTyping();
            // Otherwise the focus would jump to some field, once the button is disabled.
            button->clearFocus();
            action();
        });
        refreshers_.emplace_back([button, enabled] { button->setEnabled(!enabled || enabled()); });
        row->addWidget(button);
    };
    add("Copy and edit", [this] { settle([this] { copy(); }); }, [this] { return shown_.has_value(); });
    add("Open…",
        [this] { settle([this] { askForDefinition<Definition>(this, [this](const Named& named) { load(named); }); }); },
        {});
    status_->setObjectName("definitionStatus");
    status_->setContentsMargins(8, 0, 8, 0);
    row->addWidget(status_, 1);
    add("Undo", [this] { goToStep(step_ - 1); }, [this] { return step_ > 0; }, QKeySequence::Undo);
    add(
        "Redo", [this] { goToStep(step_ + 1); }, [this] { return step_ + 1 < steps_.size(); },
        QKeySequence("Ctrl+Shift+Z"));
    add("Save", [this] { save({}); }, [this] { return isUnsaved() && readBack(draft_); }, QKeySequence::Save);
    if constexpr (!std::is_same_v<Definition, Material>) {
        const auto use = [this] { workspace_.fireWith(shown_.value()); };
        const auto isInUse = [this] {
            return shown_ && shown_ == std::get<std::optional<Named>>(
                                           std::tuple(workspace_.shellForPlay(), workspace_.rulesForPlay()));
        };
        add(
            "Fire with it", [this, use] { isUnsaved() || !shown_ ? save(use) : use(); },
            [this, isInUse] { return (isUnsaved() || !isInUse()) && readBack(draft_); });
    }
    return row;
}

template <typename Definition>
void DefinitionEditor<Definition>::load(const Named& named) {
    if (const Result<Definition> loaded = Catalogue<Definition>::load(named)) {
        shown_ = named;
        saved_ = *loaded;
        steps_ = {saved_};
        goToStep(0);
    } else {
        showFailure(this, "That file cannot be used.", loaded.error());
    }
}

template <typename Definition>
void DefinitionEditor<Definition>::copy() {
    shown_.reset();
    // The original's note says where its figures come from, which will not hold for long.
    if constexpr (requires { draft_.note; }) {
        draft_.note = "Based on " + draft_.name;
    }
    draft_.name += " copy";
    steps_ = {draft_};
    goToStep(0);
}

template <typename Definition>
void DefinitionEditor<Definition>::noteChange(Change change) {
    if (change == Change::Made && draft_ != steps_[step_]) {
        steps_.resize(++step_);
        steps_.push_back(draft_);
    }
    refresh();
}

template <typename Definition>
void DefinitionEditor<Definition>::goToStep(std::size_t step) {
    step_ = std::min(step, steps_.size() - 1);
    draft_ = steps_[step_];
    refresh();
}

template <typename Definition>
void DefinitionEditor<Definition>::save(const std::function<void()>& then) {
    if (const Result<Definition> sound = readBack(draft_); !sound) {
        showFailure(this, "It cannot be saved as it is.", sound.error());
    } else if (shown_ && !shown_->file.empty()) {
        const Path file = shown_->file;
        if (const Result<Definition> onDisk = Catalogue<Definition>::load(*shown_); !isFile(file) || onDisk == saved_) {
            write(file, then);
            return;
        }
        QMessageBox* box = makeMessageBox(
            this, "The file has changed",
            QString("Something else has changed %1. Saving over it would lose that change.").arg(pathText(file)),
            QMessageBox::Cancel);
        connect(box->addButton("Replace it", QMessageBox::DestructiveRole), &QPushButton::clicked, this,
                [=, this] { write(file, then); });
        box->open();
    } else {
        askToSave(this, "Save", lastFolder() / pathOf(qt(draft_.name).replace('/', '-') + ".json"),
                  [this, then](const Path& file) { write(file, then); });
    }
}

template <typename Definition>
void DefinitionEditor<Definition>::write(const Path& file, const std::function<void()>& then) {
    if (const Result<> written =
            withContext(file.string(), writeFileAtomically(file, formatJson(definitionJson(draft_))));
        !written) {
        showFailure(this, "It was not saved. It is still here, so you can try again.", written.error());
        return;
    }
    const Named named{.file = resolvedPath(file)};
    shown_ = named;
    saved_ = draft_;
    rememberDefinition(named);
    setLastFolder(file.parent_path());
    workspace_.rereadDefinitions();
    refresh();
    if (then) {
        then();
    }
}

template <typename Definition>
void DefinitionEditor<Definition>::settle(const std::function<void()>& then) {
    finishTyping();
    if (!isUnsaved()) {
        then();
        return;
    }
    show();
    const auto discard = [this, then] {
        load(shown_.value_or(listed_.front()));
        then();
    };
    askAboutChanges(this, qt(draft_.name), [this, then] { save(then); }, discard);
}

template <typename Definition>
void DefinitionEditor<Definition>::reject() {
    settle([this] { QDialog::reject(); });
}

template <typename Definition>
void DefinitionEditor<Definition>::refreshList() {
    const QSignalBlocker blocker(list_);
    listed_.clear();
    std::ranges::transform(Catalogue<Definition>::builtIns(), std::back_inserter(listed_),
                           [](const Definition& each) { return Named{each.name}; });
    std::ranges::move(ownDefinitions<Definition>(), std::back_inserter(listed_));
    list_->setRowCount(listed_.size() + (shown_ ? 0 : 1));
    for (std::size_t i = 0; std::cmp_less(i, list_->topLevelItemCount()); ++i) {
        const bool isCopy = i == listed_.size();
        list_->row(i)->setText(0, qt(isCopy ? draft_.name : titleOf(listed_[i])));
        list_->row(i)->setText(1, isCopy || (shown_ == listed_[i] && isUnsaved()) ? "not saved"
                                  : listed_[i].file.empty()                       ? "built in"
                                                                                  : "");
        list_->row(i)->setForeground(1, toQColor(colours::dimText));
        if (isCopy || shown_ == listed_[i]) {
            list_->setCurrentItem(list_->row(i));
        }
    }
}

template <typename Definition>
void DefinitionEditor<Definition>::refresh() {
    const bool isBuiltIn = shown_ && shown_->file.empty();
    const Result<Definition> sound = readBack(draft_);
    refreshList();
    form_->setEnabled(!isBuiltIn);
    form_->refresh();
    std::ranges::for_each(refreshers_, [](const std::function<void()>& refresher) { refresher(); });
    status_->setText(!sound      ? qt(sound.error().message)
                     : isBuiltIn ? "A built-in one stays as it is. Copy it to change it."
                     : shown_    ? pathText(shown_->file)
                                 : QString());
    setTextColour(status_, sound ? colours::dimText : colours::error);
    if (charts_ != nullptr) {
        charts_->ask(flightSheet, inquiryAbout(draft_, workspace_.tools.firing));
    }
}

template class DefinitionEditor<Shell>;
template class DefinitionEditor<Rules>;
template class DefinitionEditor<Material>;

} // namespace glacis
