// The dialogs that belong to the system, behind an interface so that tests can answer them.
#pragma once

#include <QStringList>
#include <functional>

class QPagedPaintDevice;
class QPageSize;
class QPrinter;
class QWidget;

namespace prodrome::ui {

/// An empty answer means that the user cancelled.
class Dialogs {
public:
    struct PrintJob {
        /// Names the job in the printer's queue, and the file if it is printed to one.
        QString title;
        std::function<void(QPagedPaintDevice&)> draw;

        void operator()(QPagedPaintDevice& device) const { draw(device); }
    };

    virtual ~Dialogs() = default;

    [[nodiscard]] virtual QStringList chooseFiles(QWidget* parent);
    [[nodiscard]] virtual QString chooseFolder(QWidget* parent);
    [[nodiscard]] virtual QString chooseOutputFolder(QWidget* parent);
    [[nodiscard]] virtual QString chooseFile(QWidget* parent, const QString& title, const QString& filter);
    /// `filter` is as in QFileDialog, and the suggestion's suffix is added to a name that has none.
    [[nodiscard]] virtual QString chooseSavePath(QWidget* parent, const QString& suggestion, const QString& filter);
    /// Runs the job on the chosen printer, and as often as a preview needs.
    virtual void print(QWidget* parent, const QPageSize& paper, bool preview, const PrintJob& job);
    virtual void showError(QWidget* parent, const QString& summary, const QString& cause);
    /// `action` is the text of the button that goes ahead. Cancel is the default.
    [[nodiscard]] virtual bool confirm(QWidget* parent, const QString& question, const QString& action);

private:
    void runOn(QPrinter& printer, QWidget* parent, const PrintJob& job);
};

} // namespace prodrome::ui
