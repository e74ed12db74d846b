#include "dialects/tf/shape_rules.h"

namespace mini::tf {

int64_t knownSize(Value value, std::string_view what) {
  const std::optional<int64_t> size = knownInt(value);
  if (size && *size < 0) fail("{} is negative: {}", what, *size);
  return size.value_or(kDynamic);
}

Dims dimsOfRank(Value value, int64_t rank, std::string_view what) {
  const Type type = value.type();
  if (!type.hasRank()) return dynamicDims(rank);
  if (type.rank() != rank) fail("{} must have rank {}, not {}", what, rank, type.rank());
  return type.shape().toVector();
}

bool hasRankOfAtLeast(Value value, int64_t rank, std::string_view what) {
  const Type type = value.type();
  if (type.hasRank() && type.rank() < rank) {
    fail("{} must have a rank of at least {}, not {}", what, rank, type.rank());
  }
  return type.hasRank();
}

Type withShapeOf(Type like, Type shaped) {
  return shaped.hasRank() ? like.withShape(shaped.shape()) : like.withoutShape();
}

Type withShapeAttribute(Type like, Attribute shape) {
  return shape.hasRank() ? like.withShape(shape.dims()) : like.withoutShape();
}

Type withShapeFrom(Type like, Value shape) {
  const std::optional<Extents> extents = knownExtents(shape);
  if (!extents) return like.withoutShape();
  Dims dims;
  for (const Extent& extent : *extents) dims.push_back(extent.size());
  return like.withShape(dims);
}

Type mergeShapes(Type like, Type other, std::string_view what) {
  if (!haveCompatibleShapes(like, other)) {
    fail("{} differ: {} and {}", what, dimsText(like.shape()), dimsText(other.shape()));
  }
  if (!other.hasRank()) return like;
  Dims dims = other.shape().toVector();
  for (int64_t axis = 0; axis < like.rank(); ++axis) {
    if (dims[axis] == kDynamic) dims[axis] = like.dim(axis);
  }
  return like.withShape(dims);
}

Type broadcastShapeOf(Type like, Type a, Type b) {
  if (!a.hasRank() || !b.hasRank()) return like.withoutShape();
  const std::optional<Dims> dims = broadcastShapes(a.shape(), b.shape());
  if (!dims) fail("{} and {} do not broadcast", dimsText(a.shape()), dimsText(b.shape()));
  return like.withShape(*dims);
}

Type withLeadingDims(Type like, Type shaped, size_t dropped, DimsRef leading) {
  if (!shaped.hasRank()) return like.withoutShape();
  return like.withShape(kernels::withLeadingAxes(shaped.shape(), dropped, leading));
}

Type contentType(Type handle) {
  const Span<Type> subtypes = handle.subtypes();
  return subtypes.size() == 1 && subtypes[0].isTensor() ? subtypes[0] : Type();
}

Type withContentType(Type handle, Type content) {
  constexpr int kDeepestContents = 8;  // lists of lists of ...
  int depth = 0;
  for (Type inner = content; inner; inner = contentType(inner)) ++depth;
  if (depth == 0 || depth > kDeepestContents) return handle;
  return handle.withElement(Type::handle(handle.context(), handle.dtype(), {content}));
}

}  // namespace mini::tf
