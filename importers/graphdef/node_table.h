// A value for each node of a graph, of which a signature may need only a few.
#pragma once

#include <array>
#include <memory>
#include <vector>

namespace mini::graphdef {

// Memory is found for a page of nodes when the first of them is written.
template <typename T>
class NodeTable {
 public:
  explicit NodeTable(size_t nodes) : pages_(nodes / kPage + 1) {}

  const T& operator[](size_t node) const {
    return pages_[node / kPage] ? (*pages_[node / kPage])[node % kPage] : unset_;
  }
  T& operator[](size_t node) {
    std::unique_ptr<Page>& page = pages_[node / kPage];
    if (!page) page = std::make_unique<Page>();
    return (*page)[node % kPage];
  }

 private:
  static constexpr size_t kPage = 128;
  using Page = std::array<T, kPage>;

  std::vector<std::unique_ptr<Page>> pages_;
  T unset_{};
};

}  // namespace mini::graphdef
