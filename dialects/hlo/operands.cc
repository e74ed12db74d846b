#include "dialects/hlo/operands.h"

#include "dialects/kernels/shapes.h"
#include "ir/support/limits.h"

namespace mini::hlo {

DimsRef Operands::shape(size_t index) const {
  return evaluation_ ? evaluation_->input(index).shape() : op.operand(index).type().shape();
}

std::optional<Dims> Operands::values(size_t index) const {
  if (numElements(shape(index)) > int64_t{2} * limits::kRank)
    fail("operand #{} is too long", index);
  return evaluation_ ? evaluation_->ints(index) : constantInts(op.operand(index));
}

std::optional<Dims> Operands::list(Identifier attribute, size_t index, int64_t count) const {
  std::optional<Dims> numbers =
      op.def().findAttribute(attribute) ? op.intsAttr(attribute) : values(index);
  const int64_t size = numbers ? std::ssize(*numbers) : numElements(shape(index));
  if (size != count && size != kDynamic)
    fail("{} must have {} numbers, not {}", attribute, count, size);
  return numbers;
}

Dims Operands::wantedShape(size_t index) const {
  const Type result = op.type();
  if (index >= size()) {
    if (!result.isStatic()) fail("the result must have a static shape, but is {}", result);
    return result.shape().toVector();
  }
  if (rank(index) != 1) fail("operand #{} must be a vector", index);
  const std::optional<Dims> wanted = values(index);
  if (!wanted) {
    const int64_t rank = shape(index)[0] == kDynamic ? result.rank() : shape(index)[0];
    return kernels::dynamicDims(rank);
  }
  for (const int64_t size : *wanted) {
    if (size < 0) fail("the shape [{}] has a negative size", join(*wanted));
  }
  return *wanted;
}

}  // namespace mini::hlo
