#pragma once

#include "editor/core/Document.h"

namespace glacis {

/// An open document with how it is being looked at. Each workspace's session adds what follows from the two, such as
/// picking and measures. A session knows no widget.
template <typename DocumentValue, typename View>
class SessionOf {
public:
    using Value = DocumentValue;

    explicit SessionOf(DocumentOf<Value> opened) : document(std::move(opened)) {}

    DocumentOf<Value> document;
    View view; ///< Not saved in the document, and not undone.
};

} // namespace glacis
