#pragma once

#include "editor/workspace/Form.h"

#include <QScrollArea>
#include <QScrollBar>

namespace glacis {

/// A scrolling form, made afresh for each document and whenever its rows would differ.
template <typename AnyWorkspace>
class FormPanelOf : public QScrollArea {
public:
    explicit FormPanelOf(AnyWorkspace& workspace) : workspace_(workspace) {
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setMinimumWidth(290);
        connect(&workspace, &AnyWorkspace::panelsStale, this, &FormPanelOf::refresh);
    }

protected:
    /// Returns whether the form needs different rows than at the last call.
    virtual bool rowsChanged(const typename AnyWorkspace::Session& session) = 0;
    virtual void fill(FormOf<AnyWorkspace>& form, AnyWorkspace& workspace) = 0;
    /// Whether a new form is scrolled as far as the last one was.
    virtual bool keepsScroll() const { return false; }

private:
    void refresh() {
        if (workspace_.session() == nullptr) {
            return;
        }
        if (rowsChanged(*workspace_.session()) || shown_.lock() != workspace_.current()) {
            shown_ = workspace_.current();
            const int scrolledPx = keepsScroll() ? verticalScrollBar()->value() : 0;
            if (QWidget* old = takeWidget()) {
                old->deleteLater();
            }
            form_ = new FormOf<AnyWorkspace>(workspace_);
            fill(*form_, workspace_);
            setWidget(form_);
            verticalScrollBar()->setValue(scrolledPx);
        }
        form_->refresh();
    }

    AnyWorkspace& workspace_;
    std::weak_ptr<OpenDocument> shown_;
    FormOf<AnyWorkspace>* form_ = nullptr;
};

} // namespace glacis
