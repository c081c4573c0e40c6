#pragma once

#include "editor/widgets/Choices.h"
#include "editor/widgets/NumberField.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// The shell, the rules and the range, side by side.
class FiringFields : public QWidget {
public:
    enum class Captions : std::uint8_t { Shown, Hidden };

    /// `chosen` is called when the shell or the rules change. The range's field is exposed for the caller to connect.
    FiringFields(Captions captions, const std::function<void(const Firing&)>& chosen);

    void setFiring(const Firing& firing);
    NumberField* rangeField() const { return range_; }

private:
    Firing firing_;
    DefinitionChoice<Shell>* shell_;
    DefinitionChoice<Rules>* rules_;
    NumberField* range_;
};

} // namespace glacis
