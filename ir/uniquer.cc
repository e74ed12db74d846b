#include "ir/uniquer.h"

#include <tuple>

namespace mini {
namespace {

template <typename T>
std::string_view bytesOf(Span<T> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

uint64_t mixIn(uint64_t hash, std::string_view bytes) {
  return bytes.empty() ? hash : hashCombine(hash, hashBytes(bytes));
}

// Scales compare by their bits, so that a NaN equals itself.
auto fieldsOf(const Quantization& q) {
  return std::tuple(q.scheme, q.isSigned, q.storageBits, q.storageMin, q.storageMax, q.expressed,
                    q.axis, bytesOf(q.scales), q.zeroPoints);
}

uint64_t contentHash(const TypeStorage& type) {
  uint64_t hash = static_cast<uint64_t>(type.kind) << 48 | static_cast<uint64_t>(type.dtype) << 40 |
                  static_cast<uint64_t>(type.hasRank) << 32 | type.count;
  hash = hashCombine(hash, hashOf(type.element));
  hash = mixIn(mixIn(mixIn(hash, bytesOf(type.shape)), bytesOf(type.children)), type.verbatim);
  if (!type.quantization) return hash;
  return mixIn(mixIn(hash, bytesOf(type.quantization->scales)),
               bytesOf(type.quantization->zeroPoints));
}

uint64_t contentHash(const AttributeStorage& attribute) {
  uint64_t hash = hashCombine(hashOf(attribute.type) + static_cast<int>(attribute.kind),
                              hashOf(attribute.bits));
  hash = mixIn(mixIn(hash, attribute.string), bytesOf(attribute.items));
  hash = mixIn(hash, bytesOf(attribute.dims));
  for (const NamedAttribute& entry : attribute.entries) {
    hash = hashCombine(hash, hashOf(entry.value) + entry.name.hash());
  }
  return attribute.tensor ? mixIn(hash, attribute.tensor->bytes().view()) : hash;
}

}  // namespace

bool Uniquer::equal(const TypeStorage& a, const TypeStorage& b) {
  return a.kind == b.kind && a.dtype == b.dtype && a.signedness == b.signedness &&
         a.isRef == b.isRef && a.hasRank == b.hasRank && a.count == b.count &&
         a.element == b.element && a.shape == b.shape && a.children == b.children &&
         a.verbatim == b.verbatim &&
         (!a.quantization || fieldsOf(*a.quantization) == fieldsOf(*b.quantization));
}

bool Uniquer::equal(const AttributeStorage& a, const AttributeStorage& b) {
  return a.kind == b.kind && a.type == b.type && a.bits == b.bits && a.string == b.string &&
         a.items == b.items && a.entries == b.entries && a.dims == b.dims &&
         (!a.tensor || *a.tensor == *b.tensor);
}

Type Uniquer::type(const TypeStorage& key) {
  const uint64_t hash = contentHash(key);
  if (const Type* found = types_.find({&key, hash})) return *found;

  TypeStorage* storage = arena_.make<TypeStorage>(key);
  storage->shape = arena_.copy(key.shape);
  storage->children = arena_.copy(key.children);
  storage->verbatim = arena_.copy(key.verbatim);
  storage->text = {};
  if (key.quantization) {
    Quantization* quantization = arena_.make<Quantization>(*key.quantization);
    quantization->scales = arena_.copy(quantization->scales);
    quantization->zeroPoints = arena_.copy(quantization->zeroPoints);
    storage->quantization = quantization;
  }
  return types_[{storage, hash}] = Type(storage);
}

AttributeStorage* Uniquer::store(const AttributeStorage& key) {
  AttributeStorage* storage = arena_.make<AttributeStorage>(key);
  storage->string = arena_.copy(key.string);
  storage->items = arena_.copy(key.items);
  storage->entries = arena_.copy(key.entries);
  storage->dims = arena_.copy(key.dims);
  if (key.tensor) storage->tensor = &tensors_.emplace_back(*key.tensor);
  for (const Attribute item : key.items) hold(item);
  for (const NamedAttribute& entry : key.entries) hold(entry.value);
  return storage;
}

Attribute Uniquer::attribute(const AttributeStorage& key) {
  const uint64_t hash = contentHash(key);
  if (const Attribute* found = attributes_.find({&key, hash})) return *found;
  const AttributeStorage* storage = store(key);
  return attributes_[{storage, hash}] = Attribute(storage);
}

Attribute Uniquer::largeTensor(const AttributeStorage& key) {
  AttributeStorage* storage = store(key);
  storage->isLarge = true;
  return Attribute(storage);
}

void Uniquer::freeReleasedTensors() {
  for (const Attribute attribute : released_) {
    if (attribute.storage()->holders == 0) *attribute.storage()->tensor = Tensor();
  }
  released_.clear();
}

}  // namespace mini
