// How two types that may describe one value compare and combine.
#include "ir/type.h"

namespace mini {
namespace {

bool isHandle(Type type) {
  return type.dtype() == DType::Resource || type.dtype() == DType::Variant;
}

Type mostRefinedElement(Type a, Type b) {
  if (a == b) return a;
  a = a.withRef(false);
  b = b.withRef(false);
  if (a == b) return a;
  if (a.dtype() != b.dtype() || !isHandle(a)) return {};
  if (a.subtypes().empty()) return b;
  if (b.subtypes().empty()) return a;
  if (a.subtypes().size() != b.subtypes().size()) return {};
  Types subtypes;
  for (size_t i = 0; i < a.subtypes().size(); ++i) {
    subtypes.push_back(mostRefined(a.subtypes()[i], b.subtypes()[i]));
    if (!subtypes.back()) return {};
  }
  return Type::handle(a.context(), a.dtype(), subtypes);
}

Type leastRefinedElement(Type a, Type b) {
  if (a == b) return a;
  if (!isHandle(a)) return a.withRef(false);
  Types subtypes;
  const auto sameDType = [](Type x, Type y) { return x.dtype() == y.dtype(); };
  if (std::equal(a.subtypes().begin(), a.subtypes().end(), b.subtypes().begin(), b.subtypes().end(),
                 sameDType)) {
    for (size_t i = 0; i < a.subtypes().size(); ++i) {
      subtypes.push_back(leastRefined(a.subtypes()[i], b.subtypes()[i]));
    }
  }
  return Type::handle(a.context(), a.dtype(), subtypes);
}

}  // namespace

bool haveCompatibleShapes(Type a, Type b) {
  return !a.hasRank() || !b.hasRank() || areCompatible(a.shape(), b.shape());
}

bool areCastCompatible(Type a, Type b) {
  if (a == b) return true;
  return a.kind() == b.kind() && haveCompatibleShapes(a, b) &&
         mostRefinedElement(a.element(), b.element());
}

Type mostRefined(Type a, Type b) {
  if (a == b) return a;
  if (a.kind() != b.kind() || !haveCompatibleShapes(a, b)) return {};
  const Type element = mostRefinedElement(a.element(), b.element());
  if (!element) return {};
  if (!b.hasRank() || a.isStatic()) return a.withElement(element);
  if (!a.hasRank()) return b.withElement(element);
  Dims shape = a.shape().toVector();
  for (size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] == kDynamic) shape[i] = b.shape()[i];
  }
  return Type::tensor(shape, element);
}

Type leastRefined(Type a, Type b) {
  if (a == b || !a.isTensor()) return a;
  const Type element = leastRefinedElement(a.element(), b.element());
  if (!a.hasRank() || a.rank() != b.rank()) return Type::unranked(element);
  Dims shape = a.shape().toVector();
  for (size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] != b.shape()[i]) shape[i] = kDynamic;
  }
  return Type::tensor(shape, element);
}

}  // namespace mini
