// Everything that Prodrome remembers between runs. No patient data and no record's file name belongs here.
#pragma once

#include <QSettings>

namespace prodrome::ui {

template <typename Value>
struct Setting {
    const char* key;
    Value fallback{};

    [[nodiscard]] Value get() const { return QSettings().value(key, fallback).template value<Value>(); }
    void set(const Value& value) const { QSettings().setValue(key, value); }
};

namespace settings {

inline const Setting<QByteArray> windowGeometry{"window/geometry"};
inline const Setting<QByteArray> splitterState{"window/splitter"};
/// "light", "dark", or empty to follow the system.
inline const Setting<QString> theme{"window/theme"};
/// A code of `languages`, or empty to follow the system.
inline const Setting<QString> language{"window/language"};
/// "A4", "Letter", or empty to follow the locale.
inline const Setting<QString> paper{"report/paper"};
inline const Setting<QString> letterhead{"report/letterhead"};
inline const Setting<bool> reportDetails{"report/details", true};
inline const Setting<bool> reportPatientPage{"report/patientPage", false};
/// The workspace to offer for unlocking at the next start.
inline const Setting<QString> workspacePath{"workspace/path"};
inline const Setting<int> idleMinutes{"workspace/idleMinutes", 10};
/// "cpu", "gpu", or empty to take a GPU when there is one.
inline const Setting<QString> device{"models/device"};

} // namespace settings
} // namespace prodrome::ui
