#pragma once

#include "editor/core/Document.h"

namespace glacis {

/// An open document and its view state. Each workspace's session adds what derives from the two, such as picking and
/// measurements. A session depends on no widget.
template <typename DocumentValue, typename View>
class SessionOf {
public:
    using Value = DocumentValue;

    explicit SessionOf(DocumentOf<Value> opened) : document(std::move(opened)) {}

    DocumentOf<Value> document;
    View view; ///< The view state is neither saved in the document nor undone.
};

} // namespace glacis
