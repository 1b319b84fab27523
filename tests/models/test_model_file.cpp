// A catalogue of broken model files, and what the bundled ones must keep to.
#include "models/model.h"
#include "tests/support/invented.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace prodrome;
using namespace prodrome::invented;

namespace {

std::filesystem::path bundled(ModelId model) {
    return modelPath(PRODROME_RESOURCES "/models", model);
}

std::optional<ModelError> refusalOf(const std::filesystem::path& path) {
    const auto model = readModelFile(path).and_then(
        [](ModelFile file) { return Model::from(std::move(file), *terminology(), Device::Cpu); });
    return model ? std::nullopt : std::optional(model.error().code);
}

} // namespace

class TestModelFile : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const std::filesystem::path m_path = m_folder.filePath("model").toStdString();

    QByteArray goodBytes() const {
        QFile file(bundled(ModelId::Pulmonary));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::optional<ModelError> refusalOfBytes(const QByteArray& bytes) const {
        QFile file(m_path);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
            qFatal("cannot write a test file");
        }
        return refusalOf(m_path);
    }

    /// The file has a right checksum, as if a faulty program had written it.
    std::optional<ModelError> refusalAfter(ModelId model, const std::function<void(ModelFile&)>& change) const {
        ModelFile file = readModelFile(bundled(model)).value();
        change(file);
        return refusalOfBytes(QByteArray::fromStdString(serialise(file).bytes));
    }

private Q_SLOTS:
    void bundledModelsPassTheirChecksAndAreSmall() {
        std::uintmax_t bytes = 0;
        for (const ModelId model : allModels) {
            QCOMPARE(refusalOf(bundled(model)), std::nullopt);
            bytes += std::filesystem::file_size(bundled(model));
        }
        QCOMPARE_LT(bytes, 40'000'000U);
    }

    void bundledModelsHoldNoSmallCount() {
        int tables = 0;
        for (const ModelId model : allModels) {
            for (const ModelFile file = readModelFile(bundled(model)).value();
                 const auto& [name, tensor] : file.tensors) {
                if (name.starts_with("counts.") || name == "network.sizes") {
                    ++tables;
                    QVERIFY(std::ranges::all_of(tensor.values, [](float count) { return count == 0 || count >= 11; }));
                }
            }
        }
        QCOMPARE(tables, 6);
    }

    void writingWhatWasReadKeepsTheModel() {
        QCOMPARE(refusalAfter(ModelId::Stroke, [](ModelFile&) {}), std::nullopt);
    }

    void anyChangedByteOrCutIsRefused() {
        const QByteArray good = goodBytes();
        QCOMPARE(refusalOfBytes(good), std::nullopt);
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            QByteArray changed = good;
            changed[random() % (round < 20 ? 12 : good.size())] ^= static_cast<char>(1 + random() % 255);
            QVERIFY(refusalOfBytes(changed));
            QCOMPARE(refusalOfBytes(good.first(random() % (round < 20 ? 12 : good.size()))), ModelError::Damaged);
        }
        QCOMPARE(refusalOfBytes(good + "more"), ModelError::Damaged);
    }

    void aNewerFormatIsNamedAsSuch() {
        QCOMPARE(refusalOfBytes(goodBytes().replace(R"("format_version":"1")", R"("format_version":"2")")),
                 ModelError::NewerFormat);
    }

    void missingAndOversizedFilesAreRefused() {
        QCOMPARE(refusalOf(m_path / "none"), ModelError::Unreadable);
        QVERIFY(refusalOfBytes("x"));
        std::filesystem::resize_file(m_path, ModelFile::mostBytes + 1);
        QCOMPARE(refusalOf(m_path), ModelError::TooLarge);
    }

    void aDeeplyNestedHeaderIsRefused() {
        const QByteArray header =
            R"({"__metadata__":{"format":)" + QByteArray(400000, '[') + QByteArray(400000, ']') + "}}";
        const auto size = static_cast<quint64>(header.size());
        QCOMPARE(refusalOfBytes(QByteArray(reinterpret_cast<const char*>(&size), 8) + header), ModelError::Damaged);
    }

    void partsThatDoNotFitAreRefused() {
        const std::vector<std::function<void(ModelFile&)>> faults{
            [](ModelFile& file) { file.tensors.erase("typical"); },
            [](ModelFile& file) { file.tensors.erase(file.tensors.begin()); },
            [](ModelFile& file) { file.tensors.begin()->second.values[0] = std::nanf(""); },
            [](ModelFile& file) { file.tensors.begin()->second.shape.push_back(2); },
            [](ModelFile& file) { file.vocabulary.pop_back(); },
            [](ModelFile& file) { file.ranked.push_back(Category("I10")); },
            [](ModelFile& file) { file.facts.ageCap += 1; },
            [](ModelFile& file) { file.network = "other"; },
        };
        for (const ModelId model : {ModelId::Pulmonary, ModelId::NextYear}) {
            for (const auto& fault : faults) {
                QCOMPARE(refusalAfter(model, fault), ModelError::Damaged);
            }
        }
    }

    void wrongOrMissingKnownAnswersAreRefused() {
        QCOMPARE(refusalAfter(ModelId::Stroke, [](ModelFile& file) { file.tensors["intercept"].values[0] += 0.05F; }),
                 ModelError::WrongAnswer);
        QCOMPARE(refusalAfter(ModelId::Stroke, [](ModelFile& file) { file.knownAnswers.clear(); }),
                 ModelError::WrongAnswer);
    }

    void aRareCategoryBorrowsFromItsRelatives() {
        const Vocabulary vocabulary({"I10", "I63", "J45"}, *terminology());
        QCOMPARE(vocabulary.indexOf("I63"), 1);
        QCOMPARE(vocabulary.indexOf("I69"), std::nullopt);
        QCOMPARE(vocabulary.termsOf("I69").size(), 1U);
        QCOMPARE(vocabulary.termsOf("I69").front().index, 1);
        QVERIFY(vocabulary.termsOf("K21").empty());
    }
};

QTEST_APPLESS_MAIN(TestModelFile)
#include "test_model_file.moc"
