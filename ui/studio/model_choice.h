// Which models and which device the window uses. A change takes effect at once, and is remembered.
#pragma once

#include "ui/session/local_models.h"
#include "ui/window/main_window.h"

#include <QFutureWatcher>

namespace prodrome::ui {

class ModelChoice : public QObject {
    Q_OBJECT

public:
    /// Dies with the window.
    explicit ModelChoice(MainWindow& window);

    [[nodiscard]] MainWindow& window() const { return m_window; }
    /// Null while it loads, and if it failed to.
    [[nodiscard]] const Engine* engine() const { return m_engine ? &*m_engine : nullptr; }
    /// Of the local model in use. Empty for the bundled one; an empty text if the file was refused.
    [[nodiscard]] std::optional<QString> localVersion(ModelId model) const;
    /// One sentence that names the device in use, and says if that is not the one asked for.
    [[nodiscard]] QString deviceText() const;

    /// Asks the user first. Empty goes back to the bundled model.
    void use(ModelId model, const std::optional<local_models::Kept>& chosen);
    /// A value of `settings::device`.
    void setDevice(const QString& choice);

Q_SIGNALS:
    /// The engine has begun or finished loading.
    void changed();
    void modelReplaced(prodrome::ModelId model, const QString& sentence);

private:
    void reload();

    MainWindow& m_window;
    std::optional<Engine> m_engine;
    QFutureWatcher<Engine> m_loading;
};

} // namespace prodrome::ui
