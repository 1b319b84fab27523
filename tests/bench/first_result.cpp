// A Qt plug-in that times the real window from outside: it prints a line once the stroke risk is painted, then quits.
#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>
#include <cstdio>

class FirstResult : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "first_result.json")

public:
    QObject* create(const QString& /*key*/, const QString& /*specification*/) override {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && watched->objectName() == "stroke") {
            QCoreApplication::instance()->removeEventFilter(this);
            // Queued, so that the rest of the frame is painted first.
            QTimer::singleShot(0, this, [] {
                std::puts("painted");
                std::fflush(stdout);
                QCoreApplication::quit();
            });
        }
        return false;
    }
};

#include "first_result.moc"
