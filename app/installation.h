// Where the two programs find the files that are installed with them.
#pragma once

#include <QCoreApplication>
#include <QFileInfo>
#include <QFontDatabase>
#include <QFontInfo>
#include <filesystem>

namespace prodrome {

/// ../share/prodrome, in the build tree as when installed. The first call needs an application object.
[[nodiscard]] inline const std::filesystem::path& resourceFolder() {
    static const std::filesystem::path folder =
        QFileInfo(QCoreApplication::applicationDirPath()).filesystemFilePath().parent_path() / "share" / "prodrome";
    return folder;
}

/// On a system with no font, Qt would draw windows and reports without their text. Needs a QGuiApplication.
inline void ensureFont() {
    if (QFontInfo(QFont()).family().isEmpty()) {
        QFontDatabase::addApplicationFont(QFileInfo(resourceFolder() / "fonts" / "DejaVuSans.ttf").filePath());
    }
}

} // namespace prodrome
