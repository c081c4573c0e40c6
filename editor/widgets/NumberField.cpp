#include "editor/widgets/NumberField.h"

#include "editor/core/TypedQuantity.h"
#include "editor/widgets/Labels.h"
#include "sim/core/Text.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace glacis {

NumberField::NumberField(NumberFormat format) : format_(std::move(format)) {
    setFocusPolicy(Qt::TabFocus);
    setAlignment(Qt::AlignCenter);
    setCursor(Qt::SizeHorCursor);
    setToolTip("Drag sideways, or click and type");
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(false);
    showValue();
}

void NumberField::onAnyChange(const std::function<void(double)>& take) {
    connect(this, &NumberField::dragged, this, take);
    connect(this, &NumberField::entered, this, take);
    connect(this, &NumberField::cancelled, this, [this, take] { take(value_); });
}

QSize NumberField::sizeHint() const {
    return {72, QLineEdit::sizeHint().height()};
}

void NumberField::setValue(double value) {
    if (value != value_ && !isModified()) {
        value_ = value;
        showValue();
    }
}

void NumberField::showValue() {
    const bool tight = format_.unit.isEmpty() || format_.unit == "°";
    setText(value_ == format_.any ? "any"
                                  : qt(formatNumber(value_, format_.decimals)) + (tight ? "" : " ") + format_.unit);
    setCursorPosition(0);
}

double NumberField::stepped(double from, double steps) const {
    from = from == format_.any ? 0 : from;
    const double value =
        format_.step > 0 ? (std::round(from / format_.step) + steps) * format_.step : from * std::pow(1.01, steps);
    return std::clamp(parseNumber(formatNumber(value, format_.decimals)).value_or(value), format_.range.min,
                      format_.range.max);
}

void NumberField::takeTypedText() {
    if (!isModified()) {
        return;
    }
    const QString typed = text().trimmed();
    const bool isAny = typed.isEmpty() || typed.compare("any", Qt::CaseInsensitive) == 0;
    const Result<double> value =
        isAny && format_.any ? *format_.any
                             : parseTypedQuantity(typed.toStdString(), format_.unit.toStdString(), format_.range);
    value_ = value.value_or(value_);
    showValue();
    if (value) {
        Q_EMIT entered(value_);
    } else {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(qt(value.error().message)));
    }
}

bool NumberField::event(QEvent* event) {
    // With nothing typed, Ctrl+Z belongs to the document and not to this line of text.
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            return false;
        }
    }
    // A second click, soon after Return or Esc gave up the focus, must take it again as any click does.
    if (event->type() == QEvent::MouseButtonDblClick && !hasFocus()) {
        mousePressEvent(static_cast<QMouseEvent*>(event));
        return true;
    }
    return QLineEdit::event(event);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus() && isModified()) {
        QLineEdit::mousePressEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        drag_ = Drag{event->globalPosition().x(), value_};
        setFocus(Qt::MouseFocusReason);
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    constexpr double pixelsPerStep = 3;
    if (!drag_) {
        if (isModified()) {
            QLineEdit::mouseMoveEvent(event);
        }
        return;
    }
    const double steps = std::trunc((event->globalPosition().x() - drag_->fromX) / pixelsPerStep);
    drag_->moved = drag_->moved || steps != 0;
    if (const double value = stepped(drag_->fromValue, steps); drag_->moved && value != value_) {
        setValue(value);
        Q_EMIT dragged(value_);
    }
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (drag->moved) {
        clearFocus();
        Q_EMIT entered(value_);
    } else {
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
        value_ = drag ? drag->fromValue : value_;
        showValue();
        clearFocus();
        if (drag) {
            Q_EMIT cancelled();
        }
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        takeTypedText();
        clearFocus();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        takeTypedText();
        setValue(stepped(value_, key == Qt::Key_Up ? 1 : -1));
        Q_EMIT entered(value_);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    setCursor(drag_ ? Qt::SizeHorCursor : Qt::IBeamCursor);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    takeTypedText();
    setCursor(Qt::SizeHorCursor);
    QLineEdit::focusOutEvent(event);
}

} // namespace glacis
