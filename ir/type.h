// Types: uniqued in a context, so a Type is a pointer and equality compares pointers.
#pragma once

#include <string_view>

#include "ir/support/dims.h"
#include "ir/support/dtype.h"
#include "ir/support/hash.h"

namespace mini {

class Context;
class Type;

enum class TypeKind : uint8_t {
  Scalar,     // named by a DType alone; a resource or a variant may have subtypes
  Integer,    // DType::OtherInteger
  Quantized,  // `!quant.uniform`, `!quant.any`, `!quant.calibrated`
  None,
  Tensor,
  Vector,
  Tuple,
  Function,
  Opaque,  // kept as its text: `!tf_executor.control`, `!tfr.tensor<T>`, `memref<4xf32>`
};

enum class Signedness : uint8_t { Signless, Signed, Unsigned };

// real = scale * (stored - zeroPoint). In a Type, the spans belong to the context.
struct Quantization {
  enum class Scheme : uint8_t { Uniform, Any, Calibrated };

  Scheme scheme = Scheme::Uniform;
  bool isSigned = true;
  int storageBits = 8;
  int64_t storageMin = -128;
  int64_t storageMax = 127;
  DType expressed = DType::F32;  // DType::Other if an `any` type has none
  int axis = -1;                 // -1 if one scale serves the whole tensor
  Span<double> scales;           // for Calibrated: the minimum and the maximum
  Span<int64_t> zeroPoints;
};

struct TypeStorage {
  Context* context = nullptr;
  TypeKind kind = TypeKind::Scalar;
  DType dtype = DType::Other;
  Signedness signedness = Signedness::Signless;
  bool isRef = false;
  bool hasRank = false;
  uint32_t count = 0;  // an integer's width; a function's number of inputs
  const TypeStorage* element = nullptr;
  DimsRef shape;
  Span<Type> children;
  const Quantization* quantization = nullptr;
  std::string_view verbatim;      // an opaque type's text; a tensor's encoding
  mutable std::string_view text;  // the whole spelling, once it has been asked for
};

class Type {
 public:
  constexpr Type() = default;
  explicit Type(const TypeStorage* storage) : storage_(storage) {}

  // `dtype` must have a spelling().
  static Type scalar(Context& context, DType dtype);
  static Type integer(Context& context, int width, Signedness signedness = Signedness::Signless);
  // `dtype` is Resource or Variant.
  static Type handle(Context& context, DType dtype, Span<Type> subtypes);
  static Type quantized(Context& context, const Quantization& quantization);
  static Type none(Context& context);
  static Type tensor(DimsRef shape, Type element, std::string_view encoding = {});
  static Type unranked(Type element);
  static Type vector(DimsRef shape, Type element);
  static Type tuple(Context& context, Span<Type> members);
  static Type function(Context& context, Span<Type> inputs, Span<Type> results);
  static Type opaque(Context& context, std::string_view text);

  explicit operator bool() const { return storage_ != nullptr; }
  bool operator==(const Type&) const = default;
  const TypeStorage* storage() const { return storage_; }
  Context& context() const { return *storage_->context; }

  TypeKind kind() const { return storage_->kind; }
  bool isTensor() const { return kind() == TypeKind::Tensor; }
  bool isNone() const { return kind() == TypeKind::None; }
  bool isFunction() const { return kind() == TypeKind::Function; }

  // A tensor or vector answers these for its elements, and any other type for itself.
  Type element() const { return storage_->element ? Type(storage_->element) : *this; }
  DType dtype() const { return storage_->dtype; }
  // DType::Other if the type has no constants.
  DType storageDType() const;
  // TensorFlow 1's reference types, such as `!tf_type.f32ref`, have the dtype() of their base.
  bool isRef() const { return storage_->isRef; }
  int bitWidth() const;
  Signedness signedness() const { return element().storage_->signedness; }
  const Quantization* quantization() const { return element().storage_->quantization; }
  // Of a resource or variant; the members of a tuple.
  Span<Type> subtypes() const { return element().storage_->children; }

  // False for all but ranked tensors and vectors; their shape() is then empty.
  bool hasRank() const { return storage_->hasRank; }
  bool hasRank(int64_t rank) const { return hasRank() && this->rank() == rank; }
  bool isStatic() const { return hasRank() && mini::isStatic(shape()); }
  DimsRef shape() const { return storage_->shape; }
  // -1 without a rank.
  int64_t rank() const { return hasRank() ? static_cast<int64_t>(shape().size()) : -1; }
  // A negative axis counts from the end. kDynamic if there is no such axis, or no rank.
  int64_t dim(int64_t axis) const;
  // kDynamic unless static.
  int64_t numElements() const { return hasRank() ? mini::numElements(shape()) : kDynamic; }

  Type withShape(DimsRef shape) const { return tensor(shape, element()); }
  Type withoutShape() const { return unranked(element()); }
  Type withElement(Type element) const;
  Type withElement(DType dtype) const { return withElement(scalar(context(), dtype)); }
  Type withRef(bool isRef) const;

  // Of a function type.
  Span<Type> inputs() const {
    return isFunction() ? storage_->children.first(storage_->count) : Span<Type>();
  }
  Span<Type> results() const {
    return isFunction() ? storage_->children.dropFirst(storage_->count) : Span<Type>();
  }

  // In today's syntax.
  std::string_view text() const {
    return storage_ && !storage_->text.empty() ? storage_->text : firstText();
  }

 private:
  std::string_view firstText() const;

  const TypeStorage* storage_ = nullptr;
};

using Types = std::vector<Type>;

inline uint64_t hashOf(Type type) { return hashOf(type.storage()); }

// True unless both have ranks and their ranks, or two known sizes, differ.
bool haveCompatibleShapes(Type a, Type b);

// Whether one run-time value could have both types. References count as their base types.
bool areCastCompatible(Type a, Type b);

// All that either type knows of a value that has both, or null if none can. A reference only if
// both are.
Type mostRefined(Type a, Type b);

// What is known of a value that has one type or the other. Their elements must be compatible.
Type leastRefined(Type a, Type b);

}  // namespace mini
