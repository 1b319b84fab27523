// Trains and scores every network on the CPU and on the GPU, and compares the two.
#include "models/device.h"
#include "tests/device/trials.h"

#include <cstdio>

namespace prodrome::test {
namespace {

constexpr int skipped = 77;
/// With equal weights, the devices differ only by rounding. A gradient also jumps where a ReLU's input is near zero.
constexpr double scoreTolerance = 1e-4;
constexpr double gradientTolerance = 1e-2;
/// Of the fall in the loss. Adam magnifies rounding from step to step.
constexpr double trainingTolerance = 0.05;

double relativeDifference(const at::Tensor& reference, const at::Tensor& other) {
    return ((reference - other.cpu()).norm() / reference.norm()).item<double>();
}

struct Run {
    Noise noise;
    Trial trial;
    double firstLoss;
    double lastLoss;

    Run(const NamedTrial& named, at::Device device)
        : noise(1, device), trial(named.make(noise)), firstLoss(loss()), lastLoss(train()) {}

    [[nodiscard]] double loss() const { return trial.loss(nullptr).item<double>(); }

    double train() {
        Optimiser optimiser(trial.weights, trial.schedule);
        for (int step = 0; step < trial.schedule.steps; ++step) {
            trial.loss(&noise).backward();
            optimiser.step();
        }
        return loss();
    }

    void takeWeightsOf(const Run& other) const {
        const c10::NoGradGuard noGradient;
        for (const auto& [name, tensor] : trial.weights.tensors) {
            tensor.copy_(other.trial.weights[name]);
        }
    }

    [[nodiscard]] at::Tensor scores() const {
        const c10::NoGradGuard noGradient;
        return trial.scores();
    }

    /// Every parameter's, in one vector.
    [[nodiscard]] at::Tensor gradient() {
        trial.loss(&noise).backward();
        std::vector<at::Tensor> parts;
        for (const auto& [name, tensor] : trial.weights.tensors) {
            if (tensor.grad().defined()) {
                parts.push_back(tensor.grad().to_dense().flatten());
            }
        }
        return at::cat(parts);
    }
};

bool agrees(const NamedTrial& named, at::Device device) try {
    Run reference(named, at::kCPU);
    Run other(named, device);
    const double fall = reference.firstLoss - reference.lastLoss;
    const double training = std::abs(other.lastLoss - reference.lastLoss) / fall;
    other.takeWeightsOf(reference);
    const double scores = relativeDifference(reference.scores(), other.scores());
    const double gradient = relativeDifference(reference.gradient(), other.gradient());

    // Written so that a NaN fails. Two networks that learn nothing would agree, and prove nothing.
    const bool passed = fall > 0.1 * reference.firstLoss && training < trainingTolerance && scores < scoreTolerance &&
                        gradient < gradientTolerance;
    std::printf("%-17s%7.4f%9.4f%10.1e%10.1e%10.1e  %s\n", named.name, reference.firstLoss, reference.lastLoss,
                training, scores, gradient, passed ? "ok" : "FAILED");
    return passed;
} catch (const std::exception& error) {
    std::printf("%-17sFAILED: %s\n", named.name, error.what());
    return false;
}

} // namespace
} // namespace prodrome::test

int main() {
    using namespace prodrome;
    const bool hasGpu = usableDevice(Device::Cuda) == Device::Cuda;
    if (hasGpu) {
        std::printf("Comparing the CPU with the %s.\n", deviceName(Device::Cuda).c_str());
    } else {
        std::puts("No GPU can be used. Comparing the CPU with itself, which says nothing about a GPU.");
    }
    std::printf("%-17s%16s%30s\n", "", "Loss on the CPU", "Relative difference in");
    std::printf("%-17s%7s%9s%10s%10s%10s\n", "Network", "before", "after", "training", "scores", "gradient");
    bool passed = true;
    for (const test::NamedTrial& trial : test::trials()) {
        passed = test::agrees(trial, hasGpu ? at::kCUDA : at::kCPU) && passed;
    }
    if (!passed) {
        return EXIT_FAILURE;
    }
    return hasGpu ? EXIT_SUCCESS : test::skipped;
}
