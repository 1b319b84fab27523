#include "ui/content/wording.h"
#include "ui/session/engine.h"

#include <QtConcurrentRun>

namespace prodrome::ui {

EngineFuture loadEngine(const ScreenerOptions& options, std::shared_ptr<const Terminology> terminology) {
    return QtConcurrent::run([options, given = std::move(terminology)] {
        const auto tables = given ? given : Terminology::load(options.resources);
        if (!tables) {
            return Engine{.failure = toQString(tables.error().message)};
        }
        const auto screener = std::make_shared<const Screener>(*tables, options);
        return Engine{.terminology = *tables,
                      .screener = screener,
                      .screen =
                          [screener](std::shared_ptr<const Patient> patient, const ScreeningRequest& request) {
                              return screener->screen(std::move(patient), request);
                          },
                      .facts = screener->facts(),
                      .refusals = screener->refusals(),
                      .options = options,
                      .device = toQString(deviceName(options.device)),
                      .fellBackToCpu = options.device == Device::Cuda && usableDevice(options.device) != Device::Cuda};
    });
}

} // namespace prodrome::ui
