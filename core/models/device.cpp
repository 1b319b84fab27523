#include "models/device.h"

#include <ATen/ATen.h>
#include <ATen/DynamicLibrary.h>
#include <array>
#include <optional>

namespace prodrome {
namespace {

/// A GPU can be listed and still be of no use: too old for the kernels, out of memory, or held by another program.
bool gpuComputes() {
    try {
        if (!at::hasCUDA()) {
            return false;
        }
        const at::Tensor ones = at::ones({2, 2}, at::kCUDA);
        return ones.mm(ones).sum().item<float>() == 8;
    } catch (const std::exception&) {
        return false;
    }
}

/// Asks the driver, because LibTorch gives the name only through CUDA's headers, which a CPU build lacks.
std::optional<std::string> nameFromDriver() {
    try {
        at::DynamicLibrary driver("libcuda.so.1", "nvcuda.dll");
        const auto getDevice = reinterpret_cast<int (*)(int*, int)>(driver.sym("cuDeviceGet"));
        const auto getName = reinterpret_cast<int (*)(char*, int, int)>(driver.sym("cuDeviceGetName"));
        int device = 0;
        std::array<char, 256> name{};
        if (getDevice(&device, 0) != 0 || getName(name.data(), name.size() - 1, device) != 0) {
            return std::nullopt;
        }
        return name.data();
    } catch (const c10::Error&) {
        return std::nullopt;
    }
}

} // namespace

Device usableDevice(Device wanted) {
    if (wanted == Device::Cpu) {
        return Device::Cpu;
    }
    static const bool hasGpu = gpuComputes();
    return hasGpu ? Device::Cuda : Device::Cpu;
}

std::string deviceName(Device wanted) {
    return usableDevice(wanted) == Device::Cuda ? nameFromDriver().value_or("GPU") : "CPU";
}

} // namespace prodrome
