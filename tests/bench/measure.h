// Times a step and prints the line that scripts/benchmarks reads.
#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <sys/resource.h>
#include <vector>

namespace prodrome::bench {

/// Whether a step goes through the window, or calls what the window would run on another thread.
enum class Via : std::uint8_t { Window, Call };

/// Prints, between tabs: the name, the median wall and CPU seconds, the process's peak kilobytes so far, and the
/// longest time in seconds that the window did not answer, or 0.
inline void measure(const char* name, int runs, const std::function<void(int run)>& work, Via via = Via::Call) {
    const auto secondsOn = [](const QElapsedTimer& timer) { return static_cast<double>(timer.nsecsElapsed()) / 1e9; };
    QElapsedTimer sinceTick;
    double pause = 0;
    const auto tick = [&] {
        pause = std::max(pause, secondsOn(sinceTick));
        sinceTick.start();
    };
    QTimer ticks;
    ticks.callOnTimeout(tick);
    ticks.start(10);

    std::vector<double> wall;
    std::vector<double> processor;
    for (int run = 0; run < runs; ++run) {
        sinceTick.start();
        const QElapsedTimer sinceStart = sinceTick;
        const std::clock_t start = std::clock();
        work(run);
        processor.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        wall.push_back(secondsOn(sinceStart));
        tick();
    }
    std::ranges::sort(wall);
    std::ranges::sort(processor);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%s\t%g\t%g\t%ld\t%g\n", name, wall[runs / 2], processor[runs / 2], usage.ru_maxrss,
                via == Via::Window ? pause : 0);
    std::fflush(stdout);
}

} // namespace prodrome::bench
