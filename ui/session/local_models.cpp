#include "ui/session/local_models.h"

#include "ui/content/wording.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace prodrome::ui::local_models {
namespace {

/// In the order of Origin.
const QStringList originNames{"recalibrated", "fine-tuned", "trained", "added"};

QDir subfolder(const char* name) {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/models/" + name};
}

tl::unexpected<Error<ModelError>> cannotWrite(const QString& path) {
    return fail(ModelError::CannotWrite,
                Text::tr("%1 cannot be written.").arg(QDir::toNativeSeparators(path)).toStdString());
}

/// A file at `to` is replaced only by a complete one.
Result<void, ModelError> saveWhole(QByteArrayView bytes, const QFileInfo& to) {
    QSaveFile target(to.filePath());
    if (!to.dir().mkpath(".") || !target.open(QIODevice::WriteOnly) ||
        target.write(bytes.data(), bytes.size()) != bytes.size() || !target.commit()) {
        return cannotWrite(to.filePath());
    }
    return {};
}

/// Byte for byte, since the version is the checksum.
Result<void, ModelError> copyWhole(const std::filesystem::path& from, const QFileInfo& to) {
    QFile source(from);
    const QByteArray bytes = source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    return source.error() == QFile::NoError ? saveWhole(bytes, to) : cannotWrite(to.filePath());
}

/// Where that version is kept, or is to be.
Kept placeOf(ModelId model, const QString& version, Origin origin) {
    const std::vector<Kept> all = kept(model);
    if (const auto same = std::ranges::find(all, version, &Kept::version); same != all.end()) {
        return *same;
    }
    const QString name =
        QString("%1_%2_%3.safetensors").arg(toQString(nameOf(model)), originNames[static_cast<int>(origin)], version);
    return {model, origin, version, QDateTime::currentDateTime(), subfolder("kept").filePath(name)};
}

Result<ModelFacts, ModelError> factsIn(const std::filesystem::path& path) {
    return readModelFile(path)
        .map([](ModelFile file) { return std::move(file.facts); })
        .map_error([&](Error<ModelError> error) {
            error.message = QFileInfo(path).fileName().toStdString() + ": " + error.message;
            return error;
        });
}

} // namespace

std::filesystem::path inUseFolder() {
    return subfolder("in-use").filesystemPath();
}

std::vector<ModelId> inUse() {
    std::vector<ModelId> models;
    std::ranges::copy_if(allModels, std::back_inserter(models),
                         [](ModelId model) { return QFile(modelPath(inUseFolder(), model)).exists(); });
    return models;
}

std::vector<Kept> kept(ModelId model) {
    std::vector<Kept> found;
    const QString pattern = toQString(nameOf(model)) + "_*_*.safetensors";
    for (const QFileInfo& file : subfolder("kept").entryInfoList({pattern}, QDir::Files, QDir::Time)) {
        const QStringList parts = file.completeBaseName().split('_');
        if (const qsizetype origin = originNames.indexOf(parts[1]); origin >= 0) {
            found.push_back({model, static_cast<Origin>(origin), parts[2], file.lastModified(), file.filePath()});
        }
    }
    return found;
}

Result<Kept, ModelError> keep(const ModelFile& file, Origin origin) {
    const auto [bytes, version] = serialise(file);
    const Kept entry = placeOf(file.facts.model, toQString(version), origin);
    return saveWhole(bytes, QFileInfo(entry.path)).map([&] { return entry; });
}

Result<Kept, ModelError> keepCopyOf(const std::filesystem::path& path, Origin origin) {
    return factsIn(path).and_then([&](const ModelFacts& facts) {
        const Kept entry = placeOf(facts.model, toQString(facts.version), origin);
        return copyWhole(path, QFileInfo(entry.path)).map([&] { return entry; });
    });
}

Result<void, ModelError> use(ModelId model, const std::optional<Kept>& chosen) {
    const std::filesystem::path current = modelPath(inUseFolder(), model);
    // A file that someone put there by hand is not lost either.
    if (const auto facts = factsIn(current);
        facts && std::ranges::count(kept(facts->model), toQString(facts->version), &Kept::version) == 0) {
        if (const auto copy = keepCopyOf(current); !copy) {
            return tl::unexpected(copy.error());
        }
    }
    if (!chosen) {
        QFile file(current);
        return !file.exists() || file.remove() ? Result<void, ModelError>() : cannotWrite(file.fileName());
    }
    const std::filesystem::path source = QFileInfo(chosen->path).filesystemFilePath();
    return factsIn(source).and_then([&](const ModelFacts&) { return copyWhole(source, QFileInfo(current)); });
}

} // namespace prodrome::ui::local_models
