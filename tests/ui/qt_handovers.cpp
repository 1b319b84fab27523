// Tells ThreadSanitizer of the three handovers between threads that happen inside Qt, where it cannot see them.
//
// The linker's --wrap sends our calls here. Each edge joins one sender with its own receiver, so it hides no race.
// This file is compiled without the sanitizer.
#include <QThreadPool>
#include <sanitizer/tsan_interface.h>

using Slot = QtPrivate::QSlotObjectBase;
using Types = const QtPrivate::QMetaTypeInterface* const*;

#define WRAPPED(Result, name, symbol, ...)                                                                             \
    Result name##InQt(__VA_ARGS__) asm("__real_" symbol);                                                              \
    Result name(__VA_ARGS__) asm("__wrap_" symbol);                                                                    \
    Result name(__VA_ARGS__)

/// Starting a job comes before the job, and the job before the pool is done.
WRAPPED(void, start, "_ZN11QThreadPool5startEP9QRunnablei", QThreadPool* pool, QRunnable* job, int priority) {
    const auto run = [pool, job, owned = job->autoDelete()] {
        __tsan_acquire(job);
        job->run();
        if (owned) {
            delete job;
        }
        __tsan_release(pool);
    };
    QRunnable* wrapped = QRunnable::create(run);
    __tsan_release(job);
    startInQt(pool, wrapped, priority);
}

WRAPPED(bool, waitForDone, "_ZN11QThreadPool11waitForDoneE14QDeadlineTimer", QThreadPool* pool, QDeadlineTimer until) {
    const bool done = waitForDoneInQt(pool, until);
    __tsan_acquire(pool);
    return done;
}

WRAPPED(void, destroy, "_ZN11QThreadPoolD1Ev", QThreadPool* pool) {
    pool->waitForDone(QDeadlineTimer::Forever);
    __tsan_acquire(pool);
    destroyInQt(pool);
}

/// Posting a call comes before the call. Calls arrive in order, so one that is posted just ahead can say so.
WRAPPED(
    bool, invoke,
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKN"
    "S2_18QMetaTypeInterfaceE",
    QObject* receiver, Slot* call, Qt::ConnectionType type, qsizetype count, const void* const* values,
    const char* const* names, Types types) {
    Slot* receive = QtPrivate::makeCallableObject<void (*)()>([call] { __tsan_acquire(call); });
    __tsan_release(call);
    const auto nothing = QtPrivate::invokeMethodHelper(QMetaMethodReturnArgument{});
    invokeInQt(receiver, receive, type, nothing.parameterCount(), nothing.parameters.data(), nothing.typeNames.data(),
               nothing.metaTypes.data());
    return invokeInQt(receiver, call, type, count, values, names, types);
}
