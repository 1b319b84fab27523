// Invented records, the bundled models, and a printer that notes what is written where.
#pragma once

#include "ui/report/report.h"
#include "ui/session/session.h"

#include <QPaintEngine>
#include <QPdfWriter>
#include <QTemporaryDir>

namespace prodrome::ui::test {

/// While it lives, the settings and the data folder are empty ones of its own, and numbers are American.
/// Make it after the application object.
class PrivateProfile {
public:
    PrivateProfile();
    ~PrivateProfile();

private:
    QTemporaryDir m_settings;
    QString m_dataFolder;
};

[[nodiscard]] QDateTime testTime();
/// American English, whatever the system speaks.
void speakEnglish();
/// Loaded once.
[[nodiscard]] EngineFuture bundledEngine();
/// A woman born on 14 July 1945, with one visit every other day up to `testTime()` and each of `codes` diseases coded.
[[nodiscard]] Patient inventedPatient(int codes, int visits, unsigned seed = 1);
[[nodiscard]] Assessment screened(Patient patient);

class NotingPrinter : public QPdfWriter {
public:
    struct Run {
        QString text;
        /// In dots from the corner of the margins.
        QRectF box;
    };

    explicit NotingPrinter(QPageSize::PageSizeId paper = QPageSize::A4);

    bool newPage() override;
    [[nodiscard]] QString textOn(std::size_t page) const;
    [[nodiscard]] QString text() const;

    std::vector<std::vector<Run>> pages{1};

private:
    QPaintEngine* paintEngine() const override { return m_engine.get(); }

    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace prodrome::ui::test
