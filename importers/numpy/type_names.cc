#include "importers/numpy/type_names.h"

namespace mini::numpy {
namespace {

constexpr std::pair<std::string_view, DType> kTypeNames[] = {
    {"bool", DType::Bool},   {"int8", DType::I8},       {"int16", DType::I16},
    {"int32", DType::I32},   {"int64", DType::I64},     {"uint8", DType::U8},
    {"uint16", DType::U16},  {"uint32", DType::U32},    {"uint64", DType::U64},
    {"float16", DType::F16}, {"bfloat16", DType::BF16}, {"float32", DType::F32},
    {"float64", DType::F64}, {"string", DType::String}, {"complex64", DType::Complex64},
    {"int8", DType::I4},     {"uint8", DType::U4},      {"complex128", DType::Complex128},
};

}  // namespace

std::string_view typeName(DType dtype) {
  for (const auto& [name, named] : kTypeNames) {
    if (named == dtype) return name;
  }
  return spelling(dtype);
}

std::optional<DType> typeNamed(std::string_view name) {
  for (const auto& [spelt, dtype] : kTypeNames) {
    if (spelt == name) return dtype;
  }
  return std::nullopt;
}

}  // namespace mini::numpy
