#include "ui/studio/model_choice.h"

#include "ui/content/wording.h"
#include "ui/session/settings.h"
#include "ui/studio/studio.h"

namespace prodrome::ui {

ScreenerOptions rememberedScreenerOptions(const std::filesystem::path& resources) {
    const QString device = settings::device.get();
    return {.resources = resources,
            .localModels = local_models::inUseFolder(),
            .device = device == "cpu"   ? Device::Cpu
                      : device == "gpu" ? Device::Cuda
                                        : Device::Auto};
}

ModelChoice::ModelChoice(MainWindow& window) : QObject(&window), m_window(window) {
    connect(&m_loading, &QFutureWatcherBase::finished, this, [this] {
        if (Engine loaded = m_loading.result(); loaded.terminology) {
            m_engine = std::move(loaded);
        }
        Q_EMIT changed();
    });
    m_loading.setFuture(window.session().engine());
}

std::optional<QString> ModelChoice::localVersion(ModelId model) const {
    if (!m_engine || std::ranges::count(local_models::inUse(), model) == 0) {
        return std::nullopt;
    }
    const auto facts = m_engine->facts.find(model);
    return facts == m_engine->facts.end() ? QString() : toQString(facts->second->version);
}

QString ModelChoice::deviceText() const {
    return !m_engine                 ? Text::tr("The models are loading.")
           : m_engine->fellBackToCpu ? Text::tr("No GPU can be used, so the models run on the CPU.")
                                     : Text::tr("Device in use: %1").arg(m_engine->device);
}

void ModelChoice::use(ModelId model, const std::optional<local_models::Kept>& chosen) {
    const QString question =
        chosen ? Text::tr("Use the local model %2 for \"%1\"? Results and reports will come from it from now on. You "
                          "can go back at any time.")
                     .arg(titleOf(model), chosen->version)
               : Text::tr("Go back to the bundled model for \"%1\"? The local model is kept.").arg(titleOf(model));
    if (!m_window.dialogs().confirm(&m_window, question, chosen ? Text::tr("&Use it") : Text::tr("&Go back"))) {
        return;
    }
    if (const auto done = local_models::use(model, chosen); !done) {
        m_window.dialogs().showError(&m_window, Text::tr("The model was not changed."),
                                     toQString(done.error().message));
        return;
    }
    reload();
    Q_EMIT modelReplaced(
        model, chosen ? Text::tr("The local model %2 is now in use for \"%1\".").arg(titleOf(model), chosen->version)
                      : Text::tr("The bundled model is now in use for \"%1\".").arg(titleOf(model)));
}

void ModelChoice::setDevice(const QString& choice) {
    settings::device.set(choice);
    reload();
}

void ModelChoice::reload() {
    const auto terminology = m_window.session().terminology();
    if (!terminology) {
        return;
    }
    m_engine.reset();
    m_loading.setFuture(loadEngine(rememberedScreenerOptions(m_window.resources()), terminology));
    m_window.session().setEngine(m_loading.future());
    Q_EMIT changed();
}

} // namespace prodrome::ui
