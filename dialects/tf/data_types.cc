// The table of TensorFlow's data types.
#include "dialects/tf/data_types.h"

#include "ir/support/error.h"

namespace mini::tf {
namespace {

struct Row {
  std::string_view name;
  DType dtype;
  std::string_view spelling = {};  // of a type that the IR keeps as text
};

// The row's index is the type's number.
constexpr Row kDataTypes[] = {
    {"DT_INVALID", DType::Other},
    {"DT_FLOAT", DType::F32},
    {"DT_DOUBLE", DType::F64},
    {"DT_INT32", DType::I32},
    {"DT_UINT8", DType::U8},
    {"DT_INT16", DType::I16},
    {"DT_INT8", DType::I8},
    {"DT_STRING", DType::String},
    {"DT_COMPLEX64", DType::Complex64},
    {"DT_INT64", DType::I64},
    {"DT_BOOL", DType::Bool},
    {"DT_QINT8", DType::QInt8},
    {"DT_QUINT8", DType::QUInt8},
    {"DT_QINT32", DType::QInt32},
    {"DT_BFLOAT16", DType::BF16},
    {"DT_QINT16", DType::QInt16},
    {"DT_QUINT16", DType::QUInt16},
    {"DT_UINT16", DType::U16},
    {"DT_COMPLEX128", DType::Complex128},
    {"DT_HALF", DType::F16},
    {"DT_RESOURCE", DType::Resource},
    {"DT_VARIANT", DType::Variant},
    {"DT_UINT32", DType::U32},
    {"DT_UINT64", DType::U64},
    {"DT_FLOAT8_E5M2", DType::F8E5M2},
    {"DT_FLOAT8_E4M3FN", DType::F8E4M3FN},
    {"DT_FLOAT8_E4M3FNUZ", DType::Other, "f8E4M3FNUZ"},
    {"DT_FLOAT8_E4M3B11FNUZ", DType::Other, "f8E4M3B11FNUZ"},
    {"DT_FLOAT8_E5M2FNUZ", DType::Other, "f8E5M2FNUZ"},
    {"DT_INT4", DType::I4},
    {"DT_UINT4", DType::U4},
};
constexpr int kCount = std::size(kDataTypes);
constexpr int kRefOffset = 100;
constexpr std::string_view kRefSuffix = "_REF";

}  // namespace

Type typeOfDataType(Context& context, int64_t dataType) {
  const bool isRef = dataType > kRefOffset;
  const int64_t base = isRef ? dataType - kRefOffset : dataType;
  if (base <= 0 || base >= kCount) fail("{} is not a data type of TensorFlow's", dataType);
  const Row& row = kDataTypes[base];
  if (!row.spelling.empty()) return Type::opaque(context, row.spelling);
  const Type type = Type::scalar(context, row.dtype);
  return isRef ? type.withRef(true) : type;
}

int dataTypeOf(Type type) {
  const Type element = type.element();
  for (int number = 1; number < kCount; ++number) {
    const Row& row = kDataTypes[number];
    if (row.dtype != element.dtype()) continue;
    if (!row.spelling.empty() && row.spelling != element.text()) continue;
    return element.isRef() ? number + kRefOffset : number;
  }
  fail("TensorFlow has no data type for '{}'", element);
}

std::optional<int> dataTypeNamed(std::string_view name) {
  const bool isRef = name.ends_with(kRefSuffix);
  if (isRef) name.remove_suffix(kRefSuffix.size());
  for (int number = 1; number < kCount; ++number) {
    if (kDataTypes[number].name == name) return isRef ? number + kRefOffset : number;
  }
  return std::nullopt;
}

}  // namespace mini::tf
