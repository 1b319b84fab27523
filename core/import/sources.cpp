#include "import/sources.h"

#include "import/input_limits.h"
#include "import/large_buffer.h"
#include "import/text.h"

#include <QFile>
#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <libdeflate.h>

namespace prodrome::importing {
namespace {

namespace fs = std::filesystem;

/// What file managers, office programs and publishers leave beside the records.
bool isClutter(std::string_view name) {
    const std::string_view last = name.substr(name.rfind('/') + 1);
    const std::string stem = keyOf(last.substr(0, last.find('.')));
    return last.starts_with('.') || last.starts_with("~$") || oneOf(last, "__MACOSX Thumbs.db desktop.ini") ||
           oneOf(stem, "license licence readme sha256sums");
}

Refusal tooManyFiles() {
    return {ImportProblem::TooLarge, Wording::tr("It holds more than the limit of %L1 files.").arg(limits::files)};
}

std::string bufferOf(std::size_t size) {
    std::string bytes;
    reserveLarge(bytes, size);
    bytes.resize(size);
    return bytes;
}

std::string gunzipped(std::string_view packed, std::size_t limit) {
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    // The trailer gives the size of the last member, which is nearly always the only one.
    std::size_t expected = 0;
    for (std::size_t back = 1; back <= std::min<std::size_t>(4, packed.size()); ++back) {
        expected = expected << 8U | static_cast<unsigned char>(packed[packed.size() - back]);
    }
    constexpr std::size_t bestRatio = 1032;
    std::string bytes = bufferOf(std::min({expected, packed.size() * bestRatio, limit}));
    std::size_t filled = 0;
    while (packed.starts_with("\x1F\x8B")) {
        std::size_t used = 0;
        std::size_t written = 0;
        const auto result =
            libdeflate_gzip_decompress_ex(decompressor.get(), packed.data(), packed.size(), bytes.data() + filled,
                                          bytes.size() - filled, &used, &written);
        if (result == LIBDEFLATE_SUCCESS) {
            packed.remove_prefix(used);
            filled += written;
        } else if (result != LIBDEFLATE_INSUFFICIENT_SPACE) {
            throw Refusal{ImportProblem::Malformed, Wording::tr("The compressed file is damaged or cut short.")};
        } else if (bytes.size() == limit) {
            throw tooLarge(limit);
        } else {
            bytes.resize(std::min(2 * bytes.size() + 4096, limit));
        }
    }
    bytes.resize(filled);
    return bytes;
}

class Archive {
public:
    explicit Archive(std::string_view bytes) : m_handle(archive_read_new(), archive_read_free) {
        archive_read_support_format_zip(m_handle.get());
        archive_read_support_format_tar(m_handle.get());
        check(archive_read_open_memory(m_handle.get(), bytes.data(), bytes.size()));
    }

    /// The name of the next regular file.
    std::optional<std::string> next() {
        while (check(archive_read_next_header(m_handle.get(), &m_entry)) != ARCHIVE_EOF) {
            if (++m_count > limits::files) {
                throw tooManyFiles();
            }
            if (archive_entry_filetype(m_entry) == AE_IFREG) {
                const char* name = archive_entry_pathname_utf8(m_entry);
                name = name != nullptr ? name : archive_entry_pathname(m_entry);
                return name != nullptr ? wordingOf(name) : std::to_string(m_count);
            }
        }
        return std::nullopt;
    }

    /// Adds what it unpacks to `total`, also when it then refuses.
    std::string read(std::size_t limit, std::size_t& total) {
        if (archive_entry_is_encrypted(m_entry) != 0) {
            throw Refusal{ImportProblem::Unreadable, Wording::tr("It is protected by a password. Unpack it first.")};
        }
        if (std::cmp_greater(archive_entry_size(m_entry), limit)) {
            throw tooLarge(limit);
        }
        std::string bytes;
        std::string block(1U << 16U, '\0');
        while (const auto size = archive_read_data(m_handle.get(), block.data(), block.size())) {
            // A wrong checksum comes as a mere warning.
            check(size < 0 ? ARCHIVE_FAILED : ARCHIVE_OK);
            total += size;
            if (bytes.size() + size > limit) {
                throw tooLarge(limit);
            }
            bytes.append(block, 0, size);
        }
        return bytes;
    }

private:
    static int check(int status) {
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY) {
            throw Refusal{ImportProblem::Malformed, Wording::tr("The archive is damaged or cut short.")};
        }
        return status;
    }

    std::unique_ptr<archive, int (*)(archive*)> m_handle;
    archive_entry* m_entry = nullptr;
    std::size_t m_count = 0;
};

bool isArchive(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6") ||
           (bytes.size() > 512 && bytes.substr(257, 5) == "ustar");
}

/// Empty if the archive is no workbook. Adds what it unpacks to `unpacked`.
WorkbookParts workbookPartsOf(std::string_view bytes, std::size_t& unpacked) {
    bool workbook = false;
    for (Archive names(bytes); const auto name = names.next();) {
        if (oneOf(*name, "word/document.xml ppt/presentation.xml xl/workbook.bin")) {
            throw unknownFormat();
        }
        workbook = workbook || oneOf(*name, "xl/workbook.xml META-INF/manifest.xml");
    }
    WorkbookParts parts;
    const std::size_t before = unpacked;
    for (Archive archive(bytes); const auto name = workbook ? archive.next() : std::nullopt;) {
        if (name->ends_with(".xml") || name->ends_with(".rels")) {
            parts[*name] = archive.read(limits::documentBytes, unpacked);
        }
        if (unpacked - before > 2 * limits::documentBytes) {
            throw tooLarge(limits::documentBytes);
        }
    }
    return parts;
}

class Unpacker {
public:
    Unpacker(Job& job, const SourceReader& read) : m_job(job), m_read(read) {}

    void unpack(Source source, int depth) {
        m_job.advance(0);
        if (source.bytes.starts_with("\x1F\x8B")) {
            // Counted in advance, so that many refused files cannot take more time than the limit allows.
            m_unpacked += m_job.room.fileBytes;
            source.bytes = gunzipped(source.bytes, m_job.room.fileBytes);
            source.path.clear();
            m_unpacked -= m_job.room.fileBytes - source.bytes.size();
        }
        if (isArchive(source.bytes)) {
            source.workbookParts = workbookPartsOf(source.bytes, m_unpacked);
        }
        if (!isArchive(source.bytes) || !source.workbookParts.empty()) {
            m_read(std::move(source));
            return;
        }
        if (depth == limits::archiveDepth) {
            throw Refusal{ImportProblem::TooLarge,
                          Wording::tr("Archives are nested more than %1 deep.").arg(limits::archiveDepth)};
        }
        m_held += source.bytes.size();
        for (Archive archive(source.bytes); const auto inner = archive.next();) {
            if (m_unpacked > m_job.room.archiveBytes || ++m_files > limits::files) {
                throw m_files > limits::files ? tooManyFiles() : tooLarge(m_job.room.archiveBytes);
            }
            if (m_held > m_job.room.fileBytes + limits::documentBytes) {
                throw tooLarge(m_job.room.fileBytes);
            }
            if (const std::string name = source.name + '/' + *inner; !isClutter(name)) {
                const std::size_t held = m_held;
                m_job.attempt(name, [&] { unpack({name, archive.read(m_job.room.fileBytes, m_unpacked)}, depth + 1); });
                m_held = held;
            }
        }
    }

private:
    Job& m_job;
    const SourceReader& m_read;
    std::size_t m_unpacked = 0;
    /// The archives that enclose the current file, which stay in memory while it is read.
    std::size_t m_held = 0;
    std::size_t m_files = 0;
};

struct File {
    fs::path path;
    std::uintmax_t size = 0;
};

void listFiles(const fs::path& path, Job& job, std::vector<File>& files) {
    job.attempt(nameOfPath(path), [&] {
        job.advance(0);
        std::error_code error;
        if (files.size() == limits::files) {
            const Diagnostic refusal{ImportProblem::TooLarge, nameOfPath(path.parent_path()), 0,
                                     tooManyFiles().cause.toStdString()};
            throw Stop{{{refusal.problem, refusal.text()}}};
        }
        if (fs::is_regular_file(path, error)) {
            files.push_back({path, fs::file_size(path, error)});
            return;
        }
        std::vector<fs::path> children;
        for (fs::directory_iterator child(path, error); !error && child != fs::end(child); child.increment(error)) {
            // A link to a folder could lead in a circle.
            std::error_code ignored;
            if (!isClutter(nameOfPath(child->path())) &&
                !(child->is_symlink(ignored) && child->is_directory(ignored))) {
                children.push_back(child->path());
            }
        }
        if (error) {
            throw Refusal{ImportProblem::Unreadable,
                          Wording::tr("It cannot be opened: %1.").arg(QString::fromLocal8Bit(error.message()))};
        }
        std::ranges::sort(children);
        for (const fs::path& child : children) {
            listFiles(child, job, files);
        }
    });
}

std::string contentsOf(const File& source, std::size_t limit) {
    if (source.size > limit) {
        throw tooLarge(limit);
    }
    std::string bytes = bufferOf(source.size);
    QFile file(source.path);
    if (!file.open(QIODevice::ReadOnly) || file.read(bytes.data(), std::ssize(bytes)) != std::ssize(bytes)) {
        throw Refusal{ImportProblem::Unreadable, Wording::tr("It cannot be opened: %1.").arg(file.errorString())};
    }
    return bytes;
}

} // namespace

std::string nameOfPath(const fs::path& path) {
    const std::u8string name = path.generic_u8string();
    return {name.begin(), name.end()};
}

void forEachSource(std::span<const fs::path> paths, double share, Job& job, const SourceReader& read) {
    std::vector<File> files;
    for (const fs::path& path : paths) {
        listFiles(path, job, files);
    }
    double total = 1;
    for (const File& file : files) {
        total += static_cast<double>(file.size);
    }
    if (total > limits::largeFromBytes) {
        job.room = limits::largeRoom;
    }
    double done = 0;
    for (const File& file : files) {
        const double from = std::exchange(done, done + share * static_cast<double>(file.size) / total);
        job.beginStage(from, done);
        const std::string name = nameOfPath(file.path);
        job.attempt(name, [&] { unpack({name, contentsOf(file, job.room.fileBytes), file.path}, job, read); });
    }
}

void unpack(Source source, Job& job, const SourceReader& read) {
    Unpacker(job, read).unpack(std::move(source), 0);
}

} // namespace prodrome::importing
