#include "ui/report/report.h"

#include "ui/content/language.h"
#include "ui/report/sections.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>

namespace prodrome::ui {
namespace {

constexpr int unitsPerInch = 96;
constexpr QMarginsF pageMargins(52, 38, 52, 34);

Block identityBlock(const Assessment& assessment, double width) {
    const Patient& patient = *assessment.patient;
    return stacked({textBlock(nameText(patient), width, {.pixels = 14, .weight = QFont::Bold, .mostLines = 2}),
                    textBlock(dotJoined(identityFacts(patient, assessment.asOf)), width, {.mostLines = 3}),
                    {3, [width](QPainter& painter) { painter.fillRect(QRectF(0, 2, width, 1), lightTheme().accent); }}},
                   2);
}

Block footerBlock(const Assessment& assessment, const QDateTime& createdAt, int page, int count, double width) {
    QStringList versions{"Prodrome " PRODROME_VERSION};
    QStringList localModels;
    for (const auto& [model, facts] : assessment.models) {
        versions << toQString(nameOf(model)) + QChar::Nbsp + toQString(facts->version);
        if (facts->local) {
            localModels << toQString(nameOf(model));
        }
    }
    const QString times =
        Text::tr("Screened as of %1. Created %2, %3.")
            .arg(dateText(assessment.asOf), dateText(toPartialDate(createdAt.date())), createdAt.toString("HH:mm t"));
    TextStyle style{.pixels = 9, .colour = lightTheme().muted};
    std::vector lines{textBlock(times, width - 110, style), textBlock(versions.join(", "), width, style)};
    if (!localModels.isEmpty()) {
        lines.push_back(textBlock(Text::tr("Local model in use: %1").arg(localModels.join(", ")), width, style));
    }
    if (const QString notice = translationNotice(); !notice.isEmpty()) {
        lines.push_back(textBlock(notice, width, style));
    }
    const Block left = stacked(lines, 0);
    style.alignment = Qt::AlignRight;
    return sideBySide(
        {{0, left}, {width - 100, textBlock(Text::tr("Page %1 of %2").arg(page).arg(count), 100, style)}});
}

/// Leaves the device on the patient's last page.
bool paintPatient(QPainter& painter, QPagedPaintDevice& device, const Assessment& assessment,
                  const ReportOptions& options) {
    const QRectF sheet(QPointF(), device.pageLayout().fullRect(QPageLayout::Inch).size() * unitsPerInch);
    const QRectF area = sheet.marginsRemoved(pageMargins);
    const Block identity = identityBlock(assessment, area.width());
    const double footerHeight = footerBlock(assessment, options.createdAt, 1, 1, area.width()).height;
    const QRectF body = area.adjusted(0, identity.height + 12, 0, -footerHeight - 8);

    const Marks marks = options.marksOf ? options.marksOf(*assessment.patient) : Marks();
    Pages pages(body.size());
    const bool marksShown = addSummary(pages, assessment, marks, options.letterhead);
    if (!marksShown || options.details) {
        pages.startPage();
    }
    if (!marksShown) {
        addMarks(pages, marks);
    }
    if (options.details) {
        addDetails(pages, assessment);
    }
    if (options.patientPage) {
        addPatientPage(pages, assessment, marks);
    }
    // A printer's origin is the corner of its printable area, not of the sheet.
    const QPointF origin = device.pageLayout().paintRect(QPageLayout::Inch).topLeft() * unitsPerInch;
    const double scale = static_cast<double>(device.logicalDpiX()) / unitsPerInch;
    const auto moveTo = [&](QPointF corner) {
        painter.setTransform(
            QTransform::fromScale(scale, scale).translate(corner.x() - origin.x(), corner.y() - origin.y()));
    };
    for (int page = 0; page < pages.count(); ++page) {
        if (page > 0 && !device.newPage()) {
            return false;
        }
        moveTo(area.topLeft());
        identity.paint(painter);
        moveTo(body.topLeft());
        pages.paint(painter, page);
        moveTo(area.bottomLeft() - QPointF(0, footerHeight));
        footerBlock(assessment, options.createdAt, page + 1, pages.count(), area.width()).paint(painter);
    }
    return true;
}

} // namespace

std::unique_ptr<QCoreApplication> makeHeadlessApplication() {
    static std::array<std::string, 3> words{"prodrome", "-platform", "offscreen"};
    static std::array<char*, 4> arguments;
    static int count;
    // Qt keeps both for the application's life, and removes the arguments that it understood.
    arguments = {words[0].data(), words[1].data(), words[2].data(), nullptr};
    count = words.size();
    return std::make_unique<QGuiApplication>(count, arguments.data());
}

Result<void, ReportError> printReport(std::span<const Assessment> assessments, QPagedPaintDevice& device,
                                      const ReportOptions& options) {
    if (assessments.empty()) {
        return fail(ReportError::NothingToReport, Text::tr("There is no patient to report on.").toStdString());
    }
    QPainter painter;
    bool sound = painter.begin(&device);
    for (const Assessment& assessment : assessments) {
        if (sound) {
            painter.setRenderHint(QPainter::Antialiasing);
            sound = (&assessment == assessments.data() || device.newPage()) &&
                    paintPatient(painter, device, assessment, options);
        }
    }
    if (!sound || !painter.end()) {
        return fail(ReportError::CannotWrite, Text::tr("The report could not be printed.").toStdString());
    }
    return {};
}

Result<void, ReportError> mayPrintTo(const QFileInfo& file) {
    if (file.canonicalFilePath().endsWith(".prodrome", Qt::CaseInsensitive)) {
        return fail(ReportError::WouldReplaceWorkspace,
                    Text::tr("This would overwrite a workspace or a backup. Choose another name.").toStdString());
    }
    return {};
}

Result<void, ReportError> writeReport(std::span<const Assessment> assessments, const std::filesystem::path& path,
                                      const ReportOptions& options) {
    if (auto allowed = mayPrintTo(QFileInfo(path)); !allowed) {
        return allowed;
    }
    QSaveFile file(QFileInfo(path).filePath());
    const auto cannotWrite = [&] {
        return fail(ReportError::CannotWrite, Text::tr("The report could not be saved as %1: %2")
                                                  .arg(QDir::toNativeSeparators(file.fileName()), file.errorString())
                                                  .toStdString());
    };
    if (!file.open(QIODevice::WriteOnly)) {
        return cannotWrite();
    }
    QPdfWriter writer(&file);
    writer.setPdfVersion(QPagedPaintDevice::PdfVersion_A1b);
    writer.setResolution(unitsPerInch);
    writer.setPageSize(QPageSize(options.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
    writer.setPageMargins({});
    // No name here: a viewer copies the title into its window title and its list of recent files.
    writer.setTitle(Text::tr("Screening report"));
    writer.setCreator("Prodrome " PRODROME_VERSION);
    if (auto printed = printReport(assessments, writer, options); !printed) {
        return printed;
    }
    if (!file.commit()) {
        return cannotWrite();
    }
    return {};
}

} // namespace prodrome::ui
