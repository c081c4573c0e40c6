#include "editor/import/Archive.h"

#include "sim/core/Limits.h"
#include "sim/core/Text.h"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <fstream>

namespace glacis {
namespace {

/// The formats that preserve the most data come first.
constexpr std::array<std::string_view, 9> formatsByRank{".glb", ".gltf", ".fbx", ".dae",  ".obj",
                                                        ".iqe", ".ply",  ".stl", ".blend"};

class Unpacker {
public:
    /// Returns the files that it wrote.
    Result<std::vector<Path>> unpack(const Path& file, const Path& folder) {
        // The sizes that the archive declares are checked before anything is written.
        std::size_t statedBytes = bytes_;
        GLACIS_CHECK(forEachFile(file, [&](archive*, archive_entry* entry, const Path&) {
            const auto size = static_cast<std::size_t>(std::max<la_int64_t>(archive_entry_size(entry), 0));
            return ++files_ > limits::archiveFiles
                       ? fail("it holds more than the limit of {} files", withThousands(limits::archiveFiles))
                       : checkSize(size, statedBytes += size);
        }));
        std::vector<Path> written;
        GLACIS_CHECK(forEachFile(file, [&](archive* from, archive_entry*, const Path& name) {
            return copyOut(from, written.emplace_back(folder / name));
        }));
        return written;
    }

private:
    static tl::unexpected<Error> damaged(archive* from) {
        const char* cause = archive_error_string(from);
        return fail("it is damaged, cut short or locked with a password ({})",
                    asUtf8(cause != nullptr ? cause : "no cause given"));
    }

    static Result<> checkSize(std::size_t fileBytes, std::size_t allBytes) {
        return fileBytes > limits::modelBytes
                   ? fail("it holds a file that is larger than the limit of {} GiB", limits::modelBytes >> 30U)
               : allBytes > limits::archiveBytes
                   ? fail("it unpacks to more than the limit of {} GiB", limits::archiveBytes >> 30U)
                   : Result<>();
    }

    /// Skips links and the metadata files that macOS adds.
    static Result<> forEachFile(const Path& file,
                                const std::function<Result<>(archive*, archive_entry*, const Path&)>& visit) {
        const std::unique_ptr<archive, int (*)(archive*)> from(archive_read_new(), archive_read_free);
        for (const auto support :
             {archive_read_support_format_zip, archive_read_support_format_7zip, archive_read_support_format_rar,
              archive_read_support_format_rar5, archive_read_support_format_tar, archive_read_support_filter_gzip}) {
            support(from.get());
        }
        int status = archive_read_open_filename(from.get(), file.c_str(), 1U << 16U);
        for (archive_entry* entry = nullptr;
             status >= ARCHIVE_WARN && (status = archive_read_next_header(from.get(), &entry)) != ARCHIVE_EOF;) {
            const char* spelled = status >= ARCHIVE_WARN ? archive_entry_pathname(entry) : nullptr;
            if (spelled == nullptr || archive_entry_filetype(entry) != AE_IFREG) {
                continue;
            }
            std::string text = spelled;
            std::ranges::replace(text, '\\', '/');
            const Path name = Path(text).lexically_normal();
            if (name.empty() || name.is_absolute() || *name.begin() == "..") {
                return fail("it holds a path that leads out of it: {}", asUtf8(text));
            }
            GLACIS_CHECK(name.filename().string().starts_with("._") ? Result<>() : visit(from.get(), entry, name));
        }
        return status == ARCHIVE_EOF ? Result<>() : damaged(from.get());
    }

    Result<> copyOut(archive* from, const Path& to) {
        std::error_code ignored;
        std::filesystem::create_directories(to.parent_path(), ignored);
        std::ofstream out(to, std::ios::binary);
        std::vector<char> buffer(1U << 16U);
        std::size_t fileBytes = 0;
        for (la_ssize_t count = 0; out && (count = archive_read_data(from, buffer.data(), buffer.size())) != 0;) {
            if (count < 0) {
                return damaged(from);
            }
            GLACIS_CHECK(
                checkSize(fileBytes += static_cast<std::size_t>(count), bytes_ += static_cast<std::size_t>(count)));
            out.write(buffer.data(), count);
        }
        return out.flush()
                   ? Result<>()
                   : fail("{} cannot be unpacked into the folder for temporary files", asUtf8(to.filename().string()));
    }

    std::size_t bytes_ = 0;
    std::size_t files_ = 0;
};

std::vector<Path> modelsInBestFormat(const std::vector<Path>& files) {
    std::vector<Path> models;
    for (const auto* format = formatsByRank.begin(); models.empty() && format != formatsByRank.end(); ++format) {
        std::ranges::copy_if(files, std::back_inserter(models),
                             [&](const Path& file) { return extensionOf(file) == *format; });
    }
    return models;
}

} // namespace

bool isArchive(const Path& file) {
    return std::ranges::count(archiveExtensions, extensionOf(file)) > 0;
}

Result<Path> unpackModel(const Path& archive, const Path& folder) {
    // libarchive gives names in the locale's encoding. This runs in the reader's own process.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    Unpacker unpacker;
    GLACIS_TRY(const std::vector<Path> outer, unpacker.unpack(archive, folder));
    std::vector<Path> files = outer;
    for (const Path& inner : modelsInBestFormat(outer).empty() ? outer : std::vector<Path>()) {
        if (isArchive(inner)) {
            GLACIS_TRY(const std::vector<Path> more, withContext(asUtf8(inner.filename().string()),
                                                                 unpacker.unpack(inner, Path(inner) += ".unpacked")));
            files.insert(files.end(), more.begin(), more.end());
        }
    }
    const std::vector<Path> models = modelsInBestFormat(files);
    if (models.size() == 1) {
        return models.front();
    }
    std::vector<std::string> names;
    for (const Path& model : std::span(models).first(std::min<std::size_t>(models.size(), 8))) {
        names.push_back(asUtf8(model.filename().string()));
    }
    return models.empty() ? fail("it holds no model that Glacis reads")
                          : fail("it holds {}, such as {}. Unpack it, and import those that you want",
                                 counted(models.size(), "model"), fmt::join(names, ", "));
}

} // namespace glacis
