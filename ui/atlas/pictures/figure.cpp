#include "ui/atlas/pictures/figure.h"

#include "ui/content/wording.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QRegularExpression>
#include <QSaveFile>
#include <QSvgGenerator>

namespace prodrome::ui {
namespace {

constexpr int pageMargin = 24;
constexpr int pngScale = 2;

/// Paints the page if there is a painter. Returns its size.
QSize layOutPage(const AtlasFigure& figure, QPainter* painter) {
    const Theme& theme = lightTheme();
    double top = pageMargin;
    const auto write = [&](QString text, const QFont& font, const QColor& colour) {
        // XML cannot hold a control character, and a record may.
        text.replace(QRegularExpression(R"([\p{Cc}\x{FFFE}\x{FFFF}])"), " ");
        const QRectF room(pageMargin, top, figure.size.width(), 1000);
        if (painter != nullptr) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(room, Qt::TextWordWrap | Qt::TextDontClip, text);
        }
        top += text.isEmpty() ? 0 : QFontMetricsF(font).boundingRect(room, Qt::TextWordWrap, text).height() + 4;
    };
    write(figure.title, drawingFont(20, QFont::DemiBold), theme.text);
    write(figure.whose, drawingFont(14), theme.text);
    if (painter != nullptr) {
        figure.paint(*painter, QRectF(QPointF(pageMargin, top + 6), figure.size));
    }
    top += figure.size.height() + 18;
    for (const QString& note : figure.notes + QStringList{dotJoined({"Prodrome " PRODROME_VERSION, intendedUse()})}) {
        write(note, drawingFont(12), theme.muted);
    }
    return {figure.size.width() + 2 * pageMargin, static_cast<int>(top) + pageMargin};
}

void paintPage(const AtlasFigure& figure, QPaintDevice& device, QSize page) {
    QPainter painter(&device);
    painter.fillRect(QRect({}, page), lightTheme().surface);
    layOutPage(figure, &painter);
}

/// Empty if it failed.
QByteArray contentsOf(const AtlasFigure& figure, FigureFormat format) {
    if (format == FigureFormat::Csv) {
        const QByteArray table = QByteArray::fromStdString(figure.csv);
        // Without this mark, Excel does not read other letters as UTF-8.
        return std::ranges::all_of(table, [](uchar byte) { return byte < 128; }) ? table : "\xEF\xBB\xBF" + table;
    }
    const QSize page = layOutPage(figure, nullptr);
    QBuffer buffer;
    if (format == FigureFormat::Png) {
        QImage image(page * pngScale, QImage::Format_RGB32);
        image.setDevicePixelRatio(pngScale);
        paintPage(figure, image, page);
        return image.save(&buffer, "PNG") ? buffer.data() : QByteArray();
    }
    QSvgGenerator generator(QSvgGenerator::SvgVersion::Svg11);
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(page);
    generator.setViewBox(QRect({}, page));
    generator.setTitle(figure.title);
    paintPage(figure, generator, page);
    return buffer.data();
}

} // namespace

Result<void, FigureError> saveFigure(const AtlasFigure& figure, FigureFormat format, const QString& path) {
    const QByteArray contents = contentsOf(figure, format);
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && figure.personal) {
        file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner);
    }
    if (!file.isOpen() || contents.isEmpty() || file.write(contents) != contents.size() || !file.commit()) {
        return fail(FigureError::CannotWrite, Text::tr("%1 could not be saved: %2")
                                                  .arg(QDir::toNativeSeparators(path), file.errorString())
                                                  .toStdString());
    }
    return {};
}

} // namespace prodrome::ui
