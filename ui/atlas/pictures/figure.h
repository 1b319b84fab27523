// A picture of the atlas with its heading, notes and table, and the saving of it as PNG, SVG or CSV.
#pragma once

#include "record/result.h"
#include "ui/drawing/theme.h"

#include <QRectF>
#include <QStringList>
#include <functional>

class QPainter;

namespace prodrome::ui {

/// Owns all that it paints, so it can be saved on any thread.
struct AtlasFigure {
    QString title;
    /// Whose record it shows; empty if it names nobody.
    QString whose;
    QStringList notes;
    /// Of the picture alone.
    QSize size;
    /// Empty where there is only a table.
    std::function<void(QPainter&, const QRectF&)> paint;
    std::string csv;
    /// It shows single patients, so only its owner may read the file.
    bool personal = false;
};

enum class FigureFormat : std::uint8_t { Png, Svg, Csv };
enum class FigureError : std::uint8_t { CannotWrite };

/// A file at `path` is replaced only by a complete one. A picture needs a QGuiApplication.
[[nodiscard]] Result<void, FigureError> saveFigure(const AtlasFigure& figure, FigureFormat format, const QString& path);

} // namespace prodrome::ui
