// The terminology and the models, which load in the background while the window opens.
#pragma once

#include "screening/screener.h"

#include <QFuture>
#include <QString>
#include <functional>

namespace prodrome::ui {

struct Engine {
    /// Null if the tables could not be read; `failure` then says why, and nothing else is set.
    std::shared_ptr<const Terminology> terminology;
    QString failure;
    /// For work on many patients at once.
    std::shared_ptr<const Screener> screener;
    /// A function, so that the views need no LibTorch. Safe to call from any thread.
    std::function<Assessment(std::shared_ptr<const Patient>, const ScreeningRequest&)> screen;
    std::map<ModelId, std::shared_ptr<const ModelFacts>> facts;
    std::map<ModelId, std::string> refusals;
    /// What it was loaded with.
    ScreenerOptions options;
    /// The device in use, by name, and whether a GPU was asked for in vain.
    QString device;
    bool fellBackToCpu = false;
};

/// Background jobs wait for it with `result()`; the GUI thread uses a QFutureWatcher.
using EngineFuture = QFuture<Engine>;

/// Returns at once. Defined in prodrome::window. An engine that replaces another must be given its `terminology`, which
/// the window points into.
[[nodiscard]] EngineFuture loadEngine(const ScreenerOptions& options,
                                      std::shared_ptr<const Terminology> terminology = {});

} // namespace prodrome::ui
