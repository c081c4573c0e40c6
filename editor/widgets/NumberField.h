#pragma once

#include "sim/core/Field.h"
#include "sim/core/Limits.h"

#include <QLineEdit>

namespace glacis {

struct NumberFormat {
    QString unit;
    Range range;
    double step = 1; ///< The step of an arrow key or a few pixels of drag. If 0, the step is a share of the value.
    int decimals = 1;
    std::optional<double> any; ///< The value that sets no limit. It is shown and typed as "any", or left empty.
};

inline NumberFormat formatOf(const Field& field) {
    return {QString::fromStdString(std::string(field.unit)), field.range, field.step, field.decimals};
}

/// A number with its unit. Drag it sideways, or click it and type. A typed "7,5" is 7.5.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(NumberFormat format);

    double value() const { return value_; }
    /// Does not overwrite text that the user is typing.
    void setValue(double value);
    void setRange(Range range) { format_.range = range; }
    /// Calls `take` on every change. It suits a setting outside any document, where a drag needs no undo step.
    void onAnyChange(const std::function<void(double)>& take);
    QSize sizeHint() const override;

Q_SIGNALS:
    /// A drag emits any number of `dragged` signals, and then one of the next two.
    void dragged(double value);
    void entered(double value);
    void cancelled();

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        double fromX = 0;
        double fromValue = 0;
        bool moved = false;
    };

    double stepped(double from, double steps) const;
    void showValue();
    void takeTypedText();

    NumberFormat format_;
    double value_ = 0;
    std::optional<Drag> drag_;
};

} // namespace glacis
