// Where the networks run.
#pragma once

#include <cstdint>
#include <string>

namespace prodrome {

/// `Auto` takes a GPU when there is one.
enum class Device : std::uint8_t { Auto, Cpu, Cuda };

/// `Cuda` only if it was asked for, or `Auto` was, and a GPU is there to use.
[[nodiscard]] Device usableDevice(Device wanted);
/// The device that `usableDevice` gives: "CPU", or the GPU's own name.
[[nodiscard]] std::string deviceName(Device wanted);

} // namespace prodrome
