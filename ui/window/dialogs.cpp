#include "ui/window/dialogs.h"

#include "ui/content/wording.h"
#include "ui/report/report.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPaintEngine>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSettings>

namespace prodrome::ui {
namespace {

QStringList askForPaths(QWidget* parent, const QString& title, const std::function<void(QFileDialog&)>& setUp) {
    QStringList paths;
    {
        QFileDialog dialog(parent, title);
        setUp(dialog);
        if (dialog.exec() == QDialog::Accepted) {
            paths = dialog.selectedFiles();
        }
    }
    // Qt remembers the folders that were visited, and a folder may be named after a patient.
    QSettings remembered(QSettings::UserScope, "QtProject");
    remembered.remove("FileDialog/history");
    remembered.remove("FileDialog/lastVisited");
    return paths;
}

} // namespace

QStringList Dialogs::chooseFiles(QWidget* parent) {
    return askForPaths(parent, Text::tr("Open records"),
                       [](QFileDialog& dialog) { dialog.setFileMode(QFileDialog::ExistingFiles); });
}

QString Dialogs::chooseFolder(QWidget* parent) {
    return askForPaths(parent, Text::tr("Open a folder of records"),
                       [](QFileDialog& dialog) { dialog.setFileMode(QFileDialog::Directory); })
        .value(0);
}

QString Dialogs::chooseOutputFolder(QWidget* parent) {
    return askForPaths(parent, Text::tr("Choose a folder for the reports"),
                       [](QFileDialog& dialog) { dialog.setFileMode(QFileDialog::Directory); })
        .value(0);
}

QString Dialogs::chooseFile(QWidget* parent, const QString& title, const QString& filter) {
    return askForPaths(parent, title,
                       [&](QFileDialog& dialog) {
                           dialog.setFileMode(QFileDialog::ExistingFile);
                           dialog.setNameFilter(filter);
                       })
        .value(0);
}

QString Dialogs::chooseSavePath(QWidget* parent, const QString& suggestion, const QString& filter) {
    return askForPaths(parent, Text::tr("Save as"),
                       [&](QFileDialog& dialog) {
                           dialog.setAcceptMode(QFileDialog::AcceptSave);
                           dialog.setNameFilter(filter);
                           dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
                           dialog.selectFile(suggestion);
                       })
        .value(0);
}

void Dialogs::print(QWidget* parent, const QPageSize& paper, bool preview, const PrintJob& job) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(paper);
    printer.setDocName(job.title);
    if (preview) {
        QPrintPreviewDialog dialog(&printer, parent);
        QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested,
                         [&](QPrinter* target) { runOn(*target, parent, job); });
        dialog.resize(parent->size() * 0.9);
        dialog.exec();
    } else {
        QPrintDialog dialog(&printer, parent);
        dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
        if (dialog.exec() == QDialog::Accepted) {
            runOn(printer, parent, job);
        }
    }
}

void Dialogs::runOn(QPrinter& printer, QWidget* parent, const PrintJob& job) {
    // A preview keeps the name of the file that was last chosen in it.
    const bool previewOnly = printer.paintEngine()->type() == QPaintEngine::Picture;
    const QFileInfo file(previewOnly ? QString() : printer.outputFileName());
    if (const auto allowed = mayPrintTo(file); !allowed) {
        showError(parent, Text::tr("Nothing was printed."), toQString(allowed.error().message));
        return;
    }
    job(printer);
    if (QFileInfo(file.filePath()).isFile()) {
        // It may hold a recovery key.
        QFile::setPermissions(file.filePath(), QFile::ReadOwner | QFile::WriteOwner);
    }
}

void Dialogs::showError(QWidget* parent, const QString& summary, const QString& cause) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Prodrome", {}, QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(summary + "\n\n" + cause.left(2000));
    box->open();
}

bool Dialogs::confirm(QWidget* parent, const QString& question, const QString& action) {
    QMessageBox box(QMessageBox::Warning, "Prodrome", {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    const QPushButton* ahead = box.addButton(action, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == ahead;
}

} // namespace prodrome::ui
