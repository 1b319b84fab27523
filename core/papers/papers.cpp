#include "papers/experiment.h"

namespace prodrome::papers {

Result<Findings, PaperError> rerun(Cohort patients, const Terminology& terminology, const Settings& settings) {
    if (auto fault = faultOf(settings, terminology)) {
        return fail(PaperError::BadSetting, std::move(*fault));
    }
    Experiment experiment{.settings = settings, .terminology = terminology};
    experiment.findings.patientsRead = std::ssize(patients);
    try {
        switch (settings.paper) {
        case Paper::Cldd:
            rerunCldd(std::move(patients), experiment);
            break;
        case Paper::Stroke:
        case Paper::StrokeFatal:
            rerunStrokeGcnn(std::move(patients), experiment);
            break;
        case Paper::Cardiovascular:
        case Paper::Pulmonary:
            rerunPatientNetwork(std::move(patients), experiment);
            break;
        case Paper::Coupled:
            rerunCoupledClassifiers(std::move(patients), experiment);
            break;
        }
    } catch (Stopped& stopped) {
        if (stopped.error.code == PaperError::TooFewPatients) {
            stopped.error.message += '\n' + countsAsText(experiment.findings);
            stopped.error.message.pop_back();
        }
        return tl::unexpected(std::move(stopped.error));
    }
    return std::move(experiment.findings);
}

} // namespace prodrome::papers
