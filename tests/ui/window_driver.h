// The real window with a fixed clock and dialogs that answer at once, and ways to use it as a person would.
#pragma once

#include "tests/ui/support.h"
#include "ui/record/record_editing.h"
#include "ui/window/main_window.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

namespace prodrome::ui::test {

struct ReadyDialogs : Dialogs {
    QStringList chooseFiles(QWidget*) override { return files; }
    QString chooseFolder(QWidget*) override { return files.value(0); }
    QString chooseOutputFolder(QWidget*) override { return savePath; }
    QString chooseFile(QWidget*, const QString&, const QString&) override { return files.value(0); }
    QString chooseSavePath(QWidget*, const QString&, const QString&) override { return savePath; }
    bool confirm(QWidget*, const QString& question, const QString&) override {
        questions << question;
        return agree;
    }
    void print(QWidget*, const QPageSize&, bool, const PrintJob& job) override { job(printer); }
    void showError(QWidget*, const QString&, const QString& cause) override { errors << cause; }

    QStringList files;
    QString savePath;
    NotingPrinter printer;
    QStringList errors;
    QStringList questions;
    bool agree = true;
};

struct WindowDriver {
    explicit WindowDriver(EngineFuture engine = bundledEngine(), Clock clock = testTime)
        : window({PRODROME_RESOURCES, std::move(engine), std::move(clock), dialogs}) {
        addRecordEditing(window);
        window.resize(1366, 700);
        window.show();
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
    }

    /// Long enough for the largest records under a sanitizer.
    [[nodiscard]] static bool await(const std::function<bool()>& done) { return QTest::qWaitFor(done, 180'000); }
    [[nodiscard]] bool awaitResult() {
        return await([&] { return window.session().assessment() != nullptr; });
    }

    QString write(const QByteArray& contents) {
        QFile file(folder.filePath("records.csv"));
        return file.open(QIODevice::WriteOnly) && file.write(contents) > 0 ? file.fileName() : QString();
    }
    /// Through Ctrl+O.
    [[nodiscard]] bool open(const QByteArray& contents) {
        dialogs->files = {write(contents)};
        press(QKeySequence::Open);
        return await([&] { return window.patients().rowCount() > 0; });
    }
    void press(const QKeySequence& keys) { QTest::keySequence(&window, keys); }
    /// By keyboard alone.
    void choose(const QString& words) {
        press(QKeySequence::Find);
        QTest::keyClicks(window.focusWidget(), words);
        QTest::keyClick(window.focusWidget(), Qt::Key_Return);
    }

    /// The first visible widget of that object name; null if there is none.
    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) {
        QCoreApplication::processEvents();
        const auto named = name.isEmpty() ? window.findChildren<Widget*>() : window.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(named, &QWidget::isVisible);
        return found == named.end() ? nullptr : *found;
    }
    void click(const QString& name) { QTest::mouseClick(find<QPushButton>(name), Qt::LeftButton); }
    /// Of every label, also those on hidden tabs.
    [[nodiscard]] QString allText() const {
        QString text;
        for (const QLabel* label : window.findChildren<QLabel*>()) {
            text += label->text() + '\n';
        }
        return text;
    }

    QTemporaryDir folder;
    std::shared_ptr<ReadyDialogs> dialogs = std::make_shared<ReadyDialogs>();
    MainWindow window;
};

} // namespace prodrome::ui::test
