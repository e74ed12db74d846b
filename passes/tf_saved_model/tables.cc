#include "passes/tf_saved_model/tables.h"

#include "dialects/tf/ops.h"

namespace mini::tf_saved_model {
namespace {

std::string nameOf(const Operation& table) {
  std::string name(table.stringAttr(attr::shared_name));
  if (name.empty()) name = table.location().nodeName();
  return name.empty() ? name : fmt::format("{}/{}", table.stringAttr(attr::container), name);
}

std::string_view bytesAt(const Tensor& tensor, int64_t index) {
  if (tensor.dtype() == DType::String) return tensor.stringAt(index);
  const size_t width = byteSize(tensor.dtype());
  return tensor.bytes().view().substr(tensor.isSplat() ? 0 : index * width, width);
}

}  // namespace

std::vector<Table> tablesOf(Operation& module, Span<OpRef> kinds) {
  std::vector<Table> tables;
  const auto isPresent = [&](OpRef kind) { return module.context().census().has(*kind.def); };
  if (std::none_of(kinds.begin(), kinds.end(), isPresent)) return tables;
  std::map<std::string, size_t> indices;
  module.walk([&](Operation& op) {
    if (!op.isAnyOf(kinds)) return;
    const std::string name = nameOf(op);
    size_t index = tables.size();
    if (!name.empty()) index = indices.emplace(name, index).first->second;
    if (index == tables.size()) tables.push_back({name, {}});
    tables[index].handles.push_back(&op);
  });
  return tables;
}

void requireOneValueForEachKey(const Tensor& keys, const Tensor& values) {
  if (keys.size() != values.size())
    fail("it has {} keys for {} values", keys.size(), values.size());
  if (keys.isSplat() && values.isSplat()) return;
  HashMap<std::string_view, int64_t> firstPlaces;
  for (int64_t i = 0; i < keys.size(); ++i) {
    if (firstPlaces.insert(bytesAt(keys, i), i)) continue;
    const int64_t first = firstPlaces.lookup(bytesAt(keys, i));
    if (isFloat(values.dtype()) ? values.floatAt(first) == values.floatAt(i)
                                : bytesAt(values, first) == bytesAt(values, i)) {
      continue;
    }
    fail("entries {} and {} have different values for the key '{}'", first + 1, i + 1,
         keys.dtype() == DType::String ? std::string(keys.stringAt(i))
                                       : std::to_string(keys.intAt(i)));
  }
}

}  // namespace mini::tf_saved_model
