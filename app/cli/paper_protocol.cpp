#include "app/cli/paper_protocol.h"

namespace prodrome::cli {

void PaperProtocol::addTo(CLI::App&) {}
void PaperProtocol::run(const std::string&, const RecordArguments&, const std::filesystem::path&,
                        const TrainingOptions&) const {}

} // namespace prodrome::cli
