#include "models/device.h"

#include <ATen/Context.h>

namespace prodrome {

Device usableDevice(Device wanted) {
    return wanted != Device::Cpu && at::hasCUDA() ? Device::Cuda : Device::Cpu;
}

std::string deviceName(Device wanted) {
    return usableDevice(wanted) == Device::Cuda ? "GPU" : "CPU";
}

} // namespace prodrome
