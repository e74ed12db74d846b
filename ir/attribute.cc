#include "ir/attribute.h"

#include "ir/context.h"
#include "ir/uniquer.h"

namespace mini {
namespace {

constexpr size_t kLargestUniquedTensor = 1024;

Attribute unique(Context& context, const AttributeStorage& key) {
  return context.uniquer().attribute(key);
}

// Equal values of a narrow type must have equal bits.
uint64_t wrapToWidth(Type type, int64_t value) {
  const int width = type.bitWidth();
  if (width <= 0 || width >= 64) return value;
  const uint64_t shifted = static_cast<uint64_t>(value) << (64 - width);
  if (type.dtype() == DType::Bool || type.signedness() == Signedness::Unsigned) {
    return shifted >> (64 - width);
  }
  return static_cast<int64_t>(shifted) >> (64 - width);
}

Attribute withEntries(Context& context, AttrKind kind, std::string_view name,
                      Span<NamedAttribute> entries) {
  NamedAttributes sorted = entries.toVector();
  std::erase_if(sorted, [](const NamedAttribute& entry) { return !entry.value; });
  sortByName(sorted.data(), sorted.data() + sorted.size());
  return unique(context, {.kind = kind, .string = name, .entries = sorted});
}

// Apart, so that the usual look-up calls nothing and saves no registers.
[[gnu::noinline]] Attribute findByText(Span<NamedAttribute> entries, Identifier name) {
  for (const NamedAttribute& entry : entries) {
    if (entry.name == name) return entry.value;
  }
  return {};
}

bool isLarge(Attribute attribute) { return attribute && attribute.storage()->isLarge; }

}  // namespace

Attribute Attribute::unit(Context& context) { return unique(context, {}); }

Attribute Attribute::boolean(Context& context, bool value) {
  return integer(Type::scalar(context, DType::Bool), value);
}

Attribute Attribute::integer(Type type, int64_t value) {
  return unique(type.context(),
                {.kind = AttrKind::Integer, .type = type, .bits = wrapToWidth(type, value)});
}

Attribute Attribute::floating(Type type, double value) {
  return floatWithBits(type, floatToBits(type.dtype(), value));
}

Attribute Attribute::floatWithBits(Type type, uint64_t bits) {
  return unique(type.context(), {.kind = AttrKind::Float, .type = type, .bits = bits});
}

Attribute Attribute::string(Context& context, std::string_view bytes, Type type) {
  return unique(context, {.kind = AttrKind::String, .type = type, .string = bytes});
}

Attribute Attribute::ofType(Type type) {
  return unique(type.context(), {.kind = AttrKind::Type, .type = type});
}

Attribute Attribute::array(Context& context, Span<Attribute> items) {
  return unique(context, {.kind = AttrKind::Array, .items = items});
}

Attribute Attribute::dictionary(Context& context, Span<NamedAttribute> entries) {
  return withEntries(context, AttrKind::Dictionary, {}, entries);
}

Attribute Attribute::symbol(Context& context, std::string_view name, Span<Attribute> nested) {
  return unique(context, {.kind = AttrKind::Symbol, .string = name, .items = nested});
}

Attribute Attribute::dense(Type type, const Tensor& tensor) {
  const bool large = !tensor.isSplat() && tensor.bytes().size() > kLargestUniquedTensor;
  Tensor stored = large ? tensor : tensor.compacted();
  const AttributeStorage key = {.kind = AttrKind::Dense, .type = type, .tensor = &stored};
  return large ? type.context().uniquer().largeTensor(key) : unique(type.context(), key);
}

Attribute Attribute::dense(Context& context, const Tensor& tensor) {
  return dense(Type::tensor(tensor.shape(), Type::scalar(context, tensor.dtype())), tensor);
}

Attribute Attribute::denseArray(Context& context, const Tensor& vector) {
  Tensor stored = vector.expanded();
  return unique(context, {.kind = AttrKind::DenseArray,
                          .type = Type::scalar(context, vector.dtype()),
                          .tensor = &stored});
}

Attribute Attribute::sparse(Type type, Attribute indices, Attribute values) {
  const Attribute items[] = {indices, values};
  return unique(type.context(), {.kind = AttrKind::Sparse, .type = type, .items = items});
}

Attribute Attribute::shape(Context& context, DimsRef dims) {
  return unique(context, {.kind = AttrKind::Shape, .bits = 1, .dims = dims});
}

Attribute Attribute::unrankedShape(Context& context) {
  return unique(context, {.kind = AttrKind::Shape});
}

Attribute Attribute::shapeOf(Type type) {
  return type.hasRank() ? shape(type.context(), type.shape()) : unrankedShape(type.context());
}

Attribute Attribute::function(Context& context, std::string_view name,
                              Span<NamedAttribute> entries) {
  return withEntries(context, AttrKind::Function, name, entries);
}

Attribute Attribute::opaque(Context& context, std::string_view text, Type type) {
  return unique(context, {.kind = AttrKind::Opaque, .type = type, .string = text});
}

double Attribute::floating() const {
  return is(AttrKind::Float) ? floatFromBits(type().dtype(), floatBits()) : 0;
}

Attribute Attribute::get(Identifier name) const {
  return storage_ ? findAttribute(entries(), name) : Attribute();
}

std::vector<int64_t> Attribute::ints() const {
  if (storage_->tensor) return tensor().ints();
  std::vector<int64_t> values;
  values.reserve(items().size());
  for (const Attribute item : items()) values.push_back(item.integer());
  return values;
}

Attribute findAttribute(Span<NamedAttribute> entries, Identifier name) {
  for (const NamedAttribute& entry : entries) {
    if (entry.name.hash() != name.hash()) continue;
    if (entry.name.text().data() != name.text().data()) return findByText(entries, name);
    if (entry.name.text().size() == name.text().size()) return entry.value;
  }
  return {};
}

void sortByName(NamedAttribute* begin, NamedAttribute* end) {
  const auto byName = [](const NamedAttribute& a, const NamedAttribute& b) {
    const std::string_view x = a.name.text();
    const std::string_view y = b.name.text();
    if (x.empty() || y.empty() || x[0] == y[0]) return x < y;
    return static_cast<uint8_t>(x[0]) < static_cast<uint8_t>(y[0]);
  };
  if (!std::is_sorted(begin, end, byName)) std::sort(begin, end, byName);
}

bool haveSameValue(Attribute a, Attribute b) {
  return a == b || (isLarge(a) && isLarge(b) && a.type() == b.type() && a.tensor() == b.tensor());
}

uint64_t valueHash(Attribute attribute) {
  if (!isLarge(attribute)) return hashOf(attribute);
  return hashCombine(hashOf(attribute.type()), attribute.tensor().bytes().sampledHash());
}

}  // namespace mini
