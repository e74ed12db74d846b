// Lookup tables at run time.
#include "dialects/kernels/output.h"
#include "dialects/tf/lookup_table.h"
#include "dialects/tf/ops.h"

namespace mini::tf {
namespace {

std::string keyAt(const Tensor& keys, int64_t index) {
  return keys.dtype() == DType::String ? std::string(keys.stringAt(index))
                                       : std::to_string(keys.intAt(index));
}

}  // namespace

void LookupTable::insert(const Tensor& keys, const Tensor& values, bool keepsEarlier) {
  if (values.size() != keys.size() * numElements(valueShape)) {
    fail("{} do not go with the keys {}", describe(values), describe(keys));
  }
  const auto batch = static_cast<uint32_t>(batches.size());
  batches.push_back(values);
  for (int64_t i = 0; i < keys.size(); ++i) {
    const auto [entry, isNew] = entries.try_emplace(keyAt(keys, i));
    if (isNew || !keepsEarlier) entry->second = {batch, i};
  }
  isFilled = true;
}

Tensor LookupTable::find(const Tensor& keys, const Tensor& fallback) const {
  const int64_t width = numElements(valueShape);
  Dims shape = keys.shape().toVector();
  shape.insert(shape.end(), valueShape.begin(), valueShape.end());
  const bool hasOneFallback = fallback.size() == width;
  const auto differs = [&](const Tensor& values) { return values.dtype() != fallback.dtype(); };
  if ((!hasOneFallback && fallback.size() != numElements(shape)) ||
      std::any_of(batches.begin(), batches.end(), differs)) {
    fail("the default {} does not go with the table", describe(fallback));
  }
  kernels::Output out(fallback.dtype(), shape);
  for (int64_t i = 0; i < keys.size(); ++i) {
    const auto found = entries.find(keyAt(keys, i));
    if (found == entries.end()) {
      out.copy(i * width, fallback, hasOneFallback ? 0 : i * width, width);
    } else {
      out.copy(i * width, batches[found->second.batch], found->second.row * width, width);
    }
  }
  return out.finish();
}

LookupTable& setTable(Evaluation& e, const std::string& name) {
  std::shared_ptr<Object>& table = e.machine().resource("table " + name);
  if (!table) table = std::make_shared<LookupTable>();
  e.set(Datum{.object = table});
  return static_cast<LookupTable&>(*table);
}

// A table without a name belongs to its op.
void evaluateTable(Evaluation& e) {
  std::string name(e.op.stringAttr(attr::shared_name));
  if (name.empty() && e.op.boolAttr(attr::use_node_name_sharing)) name = e.op.location().nodeName();
  if (name.empty()) name = fmt::format("of {}", static_cast<const void*>(&e.op));
  LookupTable& table = setTable(e, fmt::format("{}/{}", e.op.stringAttr(attr::container), name));
  if (const Attribute shape = e.op.attr(attr::value_shape))
    table.valueShape = shape.dims().toVector();
}

void evaluateLookupTableInsertV2(Evaluation& e) {
  e.object<LookupTable>(0).insert(e.input(1), e.input(2));
}

void evaluateTableImport(Evaluation& e) {
  auto& table = e.object<LookupTable>(0);
  table.entries.clear();
  table.batches.clear();
  evaluateLookupTableInsertV2(e);
}

void evaluateLookupTableRemoveV2(Evaluation& e) {
  for (int64_t i = 0; i < e.input(1).size(); ++i)
    e.object<LookupTable>(0).entries.erase(keyAt(e.input(1), i));
}

void evaluateTableFind(Evaluation& e) {
  e.set(e.object<LookupTable>(0).find(e.input(1), e.input(2)));
}

void evaluateTableSize(Evaluation& e) {
  const auto size = static_cast<int64_t>(e.object<LookupTable>(0).entries.size());
  // TFLite's kernel gives a vector, and so does a tf op that was prepared to become it.
  const bool isVector = !e.op.isIn(kDialect) || e.op.type().hasRank(1);
  e.set(Tensor::ofInts(DType::I64, isVector ? Dims{1} : Dims(), {size}));
}

}  // namespace mini::tf
