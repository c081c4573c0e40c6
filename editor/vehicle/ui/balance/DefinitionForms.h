#pragma once

#include "editor/widgets/DraftForm.h"

namespace glacis {

/// Each binds the form to a draft, which must outlast it.
void fillDraftForm(DraftForm& form, Shell& shell);
void fillDraftForm(DraftForm& form, Rules& rules);
void fillDraftForm(DraftForm& form, Material& material);

} // namespace glacis
