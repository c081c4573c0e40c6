#include "editor/vehicle/ui/panels/FiringFields.h"

#include <QBoxLayout>

namespace glacis {

FiringFields::FiringFields(Captions captions, const std::function<void(const Firing&)>& chosen)
    : shell_(new DefinitionChoice<Shell>(
          [this, chosen](const Reference<Shell>& shell) { chosen({shell, firing_.rules, firing_.rangeM}); })),
      rules_(new DefinitionChoice<Rules>(
          [this, chosen](const Reference<Rules>& rules) { chosen({firing_.shell, rules, firing_.rangeM}); })),
      range_(new NumberField({"m", limits::rangeM, 10, 0})) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(captions == Captions::Shown ? 6 : 3);
    for (const auto& [name, field] :
         {std::pair<const char*, QWidget*>("Shell", shell_), {"Rules", rules_}, {"Range", range_}}) {
        if (captions == Captions::Shown) {
            row->addWidget(plainLabel(name, colours::dimText));
        }
        field->setObjectName(name);
        field->setAccessibleName(name);
        row->addWidget(field, field == shell_ ? 1 : 0);
    }
    shell_->setMinimumWidth(captions == Captions::Shown ? 150 : 100);
    shell_->view()->setMinimumWidth(150);
    rules_->setFixedWidth(82);
    rules_->view()->setMinimumWidth(110);
    range_->setFixedWidth(66);
}

void FiringFields::setFiring(const Firing& firing) {
    firing_ = firing;
    shell_->setCurrent(firing.shell);
    rules_->setCurrent(firing.rules);
    range_->setValue(firing.rangeM);
}

} // namespace glacis
