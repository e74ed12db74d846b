#include "dialects/tfr/types.h"

#include "dialects/tfr/ops.h"
#include "ir/spelling.h"
#include "ir/support/strings.h"

namespace mini::tfr {
namespace {

constexpr std::string_view kTensor = "!tfr.tensor";
constexpr std::string_view kList = "!tfr.tensor_list";
constexpr std::string_view kAttr = "!tfr.attr";

std::string_view nameIn(std::string_view text) { return text.substr(0, text.find('<')); }

bool isNamed(Type type, std::string_view name) {
  return type.kind() == TypeKind::Opaque && nameIn(type.text()) == name;
}

std::vector<std::string_view> keysIn(std::string_view text) {
  std::vector<std::string_view> keys;
  for (auto at = text.begin() + nameIn(text).size(); at != text.end();) {
    const auto end = std::find_if_not(at, text.end(), continuesIdentifier);
    if (end != at) keys.emplace_back(at, end);
    at = end == at ? at + 1 : end;
  }
  return keys;
}

bool isScalar(Type type, DType dtype) { return type == Type::scalar(type.context(), dtype); }

}  // namespace

Type tensorType(Context& context) { return Type::opaque(context, kTensor); }
Type listType(Context& context) { return Type::opaque(context, kList); }
Type attrType(Context& context) { return Type::opaque(context, kAttr); }

bool isTensor(Type type) { return isNamed(type, kTensor); }
bool isList(Type type) { return isNamed(type, kList); }
bool isAttr(Type type) { return isNamed(type, kAttr); }

// The constraints that tfr.ops names.
bool isTensorOrList(Type type) { return isTensor(type) || isList(type); }
bool isEitherTensor(Type type) { return type.isTensor() || isTensor(type); }
bool isListOrAttr(Type type) { return isList(type) || isAttr(type); }
bool isAttributeLike(Type type) {
  return isAttr(type) || (!type.isTensor() && type.dtype() != DType::Other);
}
bool isListItem(Type type) { return isTensor(type) || isAttributeLike(type); }
bool isCallOperand(Type type) { return isTensorOrList(type) || isAttributeLike(type); }
bool isIndex(Type type) { return isScalar(type, DType::Index); }
bool isScale(Type type) { return isScalar(type, DType::F32); }
bool isZeroPoint(Type type) { return isScalar(type, DType::I64); }

std::vector<std::string_view> attributeKeys(Type type) { return keysIn(type.text()); }

std::string respellType(std::string_view text) {
  const std::string_view name = nameIn(text);
  if (name != kTensor && name != kList && name != kAttr) fail("unknown tfr type: {}", name);
  const std::vector<std::string_view> keys = keysIn(text);
  if (keys.empty()) return std::string(name);
  const std::string list = join(std::vector<std::string>(keys.begin(), keys.end()));
  return keys.size() == 1 ? fmt::format("{}<{}>", name, list) : fmt::format("{}<[{}]>", name, list);
}

Value castSource(Value value) {
  const Operation* producer = value.producer(cast);
  return producer && producer->operand(0).type().isTensor() ? producer->operand(0) : Value();
}

}  // namespace mini::tfr
