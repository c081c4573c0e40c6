#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace glacis {

/// An array whose copies share their pages until one is written to. A value for each of a million triangles can
/// then be copied for an undo step, and compared with the last one, at the cost of what changed.
template <typename T>
class PagedArray {
public:
    static constexpr std::size_t pageSize = 4096;
    using Page = std::array<T, pageSize>;

    PagedArray() = default;
    PagedArray(std::size_t size, T value) : size_(size) {
        auto page = std::make_shared<Page>();
        page->fill(value);
        pages_.assign((size + pageSize - 1) / pageSize, page);
    }

    std::size_t size() const { return size_; }
    T operator[](std::size_t index) const { return (*pages_[index / pageSize])[index % pageSize]; }

    void set(std::size_t index, T value) {
        std::shared_ptr<Page>& page = pages_[index / pageSize];
        if ((*page)[index % pageSize] == value) {
            return;
        }
        if (page.use_count() > 1) {
            page = std::make_shared<Page>(*page);
        }
        (*page)[index % pageSize] = value;
    }

    /// Calls `visit(index)` wherever this differs from an array of the same size.
    template <typename Visit>
    void forEachDifference(const PagedArray& other, Visit visit) const {
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            if (pages_[page] == other.pages_[page]) {
                continue;
            }
            for (std::size_t index = page * pageSize; index < page * pageSize + usedOf(page); ++index) {
                if (!((*this)[index] == other[index])) {
                    visit(index);
                }
            }
        }
    }

    /// The memory that it does not share with another.
    std::size_t bytesOnlyIn(const PagedArray& other) const {
        std::size_t bytes = pages_.size() * sizeof(pages_[0]);
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            bytes += page < other.pages_.size() && pages_[page] == other.pages_[page] ? 0 : sizeof(Page);
        }
        return bytes;
    }

    void copyTo(T* out) const {
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            out = std::copy_n(pages_[page]->begin(), usedOf(page), out);
        }
    }

    bool operator==(const PagedArray& other) const {
        if (size_ != other.size_) {
            return false;
        }
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            const T* mine = pages_[page]->data();
            const T* theirs = other.pages_[page]->data();
            if (mine != theirs && !std::equal(mine, mine + usedOf(page), theirs)) {
                return false;
            }
        }
        return true;
    }

private:
    std::size_t usedOf(std::size_t page) const { return std::min(pageSize, size_ - page * pageSize); }

    std::vector<std::shared_ptr<Page>> pages_;
    std::size_t size_ = 0;
};

} // namespace glacis
