// Attributes: constant data on operations. Uniqued in a context, except for large tensors.
#pragma once

#include <string>
#include <vector>

#include "ir/identifier.h"
#include "ir/support/tensor.h"
#include "ir/type.h"

namespace mini {

class Attribute;
struct NamedAttribute;

enum class AttrKind : uint8_t {
  Unit,
  Integer,  // a bool is an integer of type i1
  Float,
  String,
  Type,
  Array,
  Dictionary,
  Symbol,      // `@name`; items() are the nested names of `@a::@b`
  Dense,       // `dense<...> : tensor<...>`
  DenseArray,  // `array<i32: 1, 2>`: type() is the element type
  Sparse,      // items() are the dense indices and values
  Shape,       // `#tf_type.shape<2x?>`
  Function,    // `#tf_type.func<@name, {...}>`: string() and entries()
  Opaque,      // kept as its text, in string(): `#tfl<mirror_pad_attr REFLECT>`, affine maps
};

struct AttributeStorage {
  AttrKind kind = AttrKind::Unit;
  bool isLarge = false;          // a tensor that is known by identity, not by content
  mutable uint32_t holders = 0;  // of a large tensor: it is freed when none is left
  Type type;
  uint64_t bits = 0;  // an integer; a float's own bit pattern; whether a shape has a rank
  std::string_view string;
  Span<Attribute> items;
  Span<NamedAttribute> entries;
  DimsRef dims;
  Tensor* tensor = nullptr;
};

// The tests (is...) accept a null attribute. The accessors need a real one, and give zero or
// nothing if it is of another kind.
class Attribute {
 public:
  constexpr Attribute() = default;
  explicit Attribute(const AttributeStorage* storage) : storage_(storage) {}

  // Builder has shorter forms of the common ones.
  static Attribute unit(Context& context);
  static Attribute boolean(Context& context, bool value);
  static Attribute integer(Type type, int64_t value);
  static Attribute floating(Type type, double value);
  static Attribute floatWithBits(Type type, uint64_t bits);
  static Attribute string(Context& context, std::string_view bytes, Type type = {});
  static Attribute ofType(Type type);
  static Attribute array(Context& context, Span<Attribute> items);
  // Sorts the entries, whose names must differ.
  static Attribute dictionary(Context& context, Span<NamedAttribute> entries);
  static Attribute symbol(Context& context, std::string_view name, Span<Attribute> nested = {});
  // `type` is static, with the tensor's shape and its dtype as storageDType().
  static Attribute dense(Type type, const Tensor& tensor);
  static Attribute dense(Context& context, const Tensor& tensor);
  static Attribute denseArray(Context& context, const Tensor& vector);
  static Attribute sparse(Type type, Attribute indices, Attribute values);
  static Attribute shape(Context& context, DimsRef dims);
  static Attribute unrankedShape(Context& context);
  static Attribute shapeOf(Type type);
  static Attribute function(Context& context, std::string_view name, Span<NamedAttribute> entries);
  static Attribute opaque(Context& context, std::string_view text, Type type = {});

  explicit operator bool() const { return storage_ != nullptr; }
  // Large tensors with equal elements differ here; see haveSameValue.
  bool operator==(const Attribute&) const = default;
  const AttributeStorage* storage() const { return storage_; }

  AttrKind kind() const { return storage_->kind; }
  bool is(AttrKind kind) const { return storage_ && storage_->kind == kind; }
  bool isBool() const { return is(AttrKind::Integer) && type().dtype() == DType::Bool; }

  // The type of a number or a tensor, or the one that a Type attribute holds. Else null.
  Type type() const { return storage_->type; }
  int64_t integer() const {
    return is(AttrKind::Integer) ? static_cast<int64_t>(storage_->bits) : 0;
  }
  bool boolean() const { return integer() != 0; }
  double floating() const;
  uint64_t floatBits() const { return storage_->bits; }
  // A string's bytes; a symbol's or a function's name; an opaque attribute's text.
  std::string_view string() const { return storage_->string; }
  Span<Attribute> items() const { return storage_->items; }
  Span<NamedAttribute> entries() const { return storage_->entries; }
  // The entry of that name, or null. Accepts a null attribute.
  Attribute get(Identifier name) const;
  // Of a Dense or a DenseArray attribute only.
  const Tensor& tensor() const { return *storage_->tensor; }
  // The numbers of an array of integers, a dense array, or a dense tensor.
  std::vector<int64_t> ints() const;
  bool hasRank() const { return is(AttrKind::Shape) && storage_->bits != 0; }
  DimsRef dims() const { return storage_->dims; }

  // For messages: in today's syntax, with large tensors left out.
  std::string text() const;

 private:
  const AttributeStorage* storage_ = nullptr;
};

struct NamedAttribute {
  Identifier name;
  Attribute value;

  bool operator==(const NamedAttribute&) const = default;
};

using NamedAttributes = std::vector<NamedAttribute>;

inline uint64_t hashOf(Attribute attribute) { return hashOf(attribute.storage()); }

Attribute findAttribute(Span<NamedAttribute> entries, Identifier name);
void sortByName(NamedAttribute* begin, NamedAttribute* end);

// Equality, and a hash to go with it, that also look into large tensors.
bool haveSameValue(Attribute a, Attribute b);
uint64_t valueHash(Attribute attribute);

}  // namespace mini
