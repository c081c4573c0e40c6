#include "editor/workspace/OptionRow.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

namespace glacis {
namespace {

QWidget* closeTogether(const std::vector<QWidget*>& widgets, int gapPx) {
    auto* group = new QWidget;
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins({});
    row->setSpacing(gapPx);
    std::ranges::for_each(widgets, [row](QWidget* widget) { row->addWidget(widget); });
    return group;
}

} // namespace

OptionRow::OptionRow(Workspace& workspace)
    : documents_(workspace.documents), owner_(workspace), row_(new QHBoxLayout(this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMinimumHeight(26);
    row_->setContentsMargins(6, 0, 0, 0);
    row_->setSpacing(10);
    row_->setSizeConstraint(QLayout::SetNoConstraint);
    row_->addStretch();
}

void OptionRow::addOption(const QString& caption, QWidget* field, const Condition& applies,
                          const std::function<void()>& refresh) {
    std::vector<QWidget*> parts{field};
    if (!caption.isEmpty()) {
        parts.insert(parts.begin(), plainLabel(caption, colours::dimText));
        field->setObjectName(caption);
    }
    QWidget* option = closeTogether(parts, 6);
    row_->insertWidget(row_->count() - 1, option);
    option->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&documents_, &DocumentManager::panelsStale, this, [=, this] {
        option->setVisible(owner_.isInFront() && applies());
        if (!option->isHidden() && refresh) {
            refresh();
        }
    });
}

void OptionRow::addNumbers(const QString& caption, const NumberFormat& format, const std::vector<double*>& settings,
                           const Condition& applies, double shownPerUnit) {
    std::vector<QWidget*> fields;
    for (double* setting : settings) {
        auto* field = new NumberField(format);
        field->setFixedWidth(field->fontMetrics().horizontalAdvance(qt(formatNumber(format.range.max)) + format.unit) +
                             22);
        field->onAnyChange([=, this](double value) {
            *setting = value / shownPerUnit;
            documents_.invalidate();
        });
        connect(&documents_, &DocumentManager::panelsStale, field, [=] { field->setValue(*setting * shownPerUnit); });
        fields.push_back(field);
    }
    addOption(caption, fields.size() == 1 ? fields.front() : closeTogether(fields, 3), applies);
}

void OptionRow::addFlag(const QString& text, bool& setting, const Condition& applies) {
    auto* box = new QCheckBox(text);
    box->setFocusPolicy(Qt::TabFocus);
    connect(box, &QCheckBox::clicked, this, [this, &setting](bool isSet) {
        setting = isSet;
        documents_.invalidate();
    });
    addOption({}, box, applies, [box, &setting] { box->setChecked(setting); });
}

void OptionRow::addButtons(const QList<QAction*>& actions, const Condition& applies) {
    std::vector<QWidget*> buttons;
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName("option");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        buttons.push_back(button);
    }
    addOption({}, closeTogether(buttons, 3), applies);
}

} // namespace glacis
