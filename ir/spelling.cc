#include "ir/spelling.h"

namespace mini {
namespace {

constexpr std::string_view kStandardDialect = "std.";

constexpr Respelling kOps[] = {
    {"builtin.module", "module", true},
    {"func.func", "func"},
    {"func.return", "std.return", true},
    {"func.call", "std.call", true},
    {"arith.constant", "std.constant"},
    {"arith.addf", "std.addf"},
    {"arith.subf", "std.subf"},
    {"arith.mulf", "std.mulf"},
    {"arith.divf", "std.divf"},
    {"arith.negf", "std.negf"},
    {"arith.addi", "std.addi"},
    {"arith.subi", "std.subi"},
    {"arith.muli", "std.muli"},
    {"arith.divsi", "std.divi_signed"},
    {"arith.remsi", "std.remi_signed"},
    {"arith.andi", "std.and"},
    {"arith.ori", "std.or"},
    {"arith.xori", "std.xor"},
    {"arith.cmpi", "std.cmpi"},
    {"arith.cmpf", "std.cmpf"},
    {"arith.select", "std.select"},
    {"arith.index_cast", "std.index_cast"},
    {"arith.sitofp", "std.sitofp"},
    {"arith.fptosi", "std.fptosi"},
    {"arith.extsi", "std.sexti"},
    {"arith.trunci", "std.trunci"},
    {"cf.assert", "std.assert"},
    {"cf.br", "std.br"},
    {"cf.cond_br", "std.cond_br"},
    {"tensor.cast", "std.tensor_cast"},
    {"quantfork.stats", "quant.stats"},
    {"quantfork.qcast", "quant.qcast"},
    {"quantfork.dcast", "quant.dcast"},
    {"quantfork.scast", "quant.scast"},
};

constexpr Respelling kPrefixes[] = {
    {"!tf_type.", "!tf."},
    {"#tf_type.", "#tf."},
    {"#tf_type<tensor_proto : ", "opaque<\"tf\", "},
    {"#tfl<const_bytes : ", "opaque<\"tfl\", "},
};

constexpr Respelling kSegments[] = {
    {"operandSegmentSizes", "operand_segment_sizes"},
    {"resultSegmentSizes", "result_segment_sizes"},
};

std::string_view spellingIn(const Respelling& row, Syntax syntax) {
  return syntax == Syntax::Current ? row.current : row.year2020;
}

}  // namespace

const Respelling* findOpSpelling(std::string_view name, Syntax syntax) {
  for (const Respelling& row : kOps) {
    const std::string_view full = spellingIn(row, syntax);
    if (full == name) return &row;
    if (full.starts_with(kStandardDialect) && full.substr(kStandardDialect.size()) == name) {
      return &row;
    }
  }
  return nullptr;
}

const Respelling* findPrefixSpelling(std::string_view text, Syntax syntax) {
  for (const Respelling& row : kPrefixes) {
    if (text.starts_with(spellingIn(row, syntax))) return &row;
  }
  return nullptr;
}

const Respelling* findSegmentsSpelling(std::string_view name, Syntax syntax) {
  for (const Respelling& row : kSegments) {
    if (name == spellingIn(row, syntax)) return &row;
  }
  return nullptr;
}

std::string_view customNameIn2020(std::string_view name) {
  name = genericNameIn2020(name);
  return name.starts_with(kStandardDialect) ? name.substr(kStandardDialect.size()) : name;
}

std::string_view genericNameIn2020(std::string_view name) {
  const Respelling* row = findOpSpelling(name, Syntax::Current);
  return row ? row->year2020 : name;
}

std::string textIn2020(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const bool isSigil = text.front() == '!' || text.front() == '#';
    const Respelling* row = isSigil ? findPrefixSpelling(text, Syntax::Current) : nullptr;
    result += row ? row->year2020 : text.substr(0, 1);
    text.remove_prefix(row ? row->current.size() : 1);
  }
  return result;
}

std::string_view defaultDialectIn(const OpDef* parent) {
  if (!parent || parent->name == "builtin.module") return "builtin.";
  return parent->name == "func.func" ? "func." : "";
}

std::string_view referenceName(DType dtype) {
  struct Row {
    DType dtype;
    std::string_view name;
  };
  static constexpr Row kRows[] = {
      {DType::Bool, "boolref"},
      {DType::I4, "int4ref"},
      {DType::I8, "int8ref"},
      {DType::I16, "int16ref"},
      {DType::I32, "int32ref"},
      {DType::I64, "int64ref"},
      {DType::U4, "uint4ref"},
      {DType::U8, "uint8ref"},
      {DType::U16, "uint16ref"},
      {DType::U32, "uint32ref"},
      {DType::U64, "uint64ref"},
      {DType::F8E4M3FN, "float8e4m3fnref"},
      {DType::F8E5M2, "float8e5m2ref"},
      {DType::F16, "halfref"},
      {DType::BF16, "bfloat16ref"},
      {DType::F32, "f32ref"},
      {DType::F64, "f64ref"},
      {DType::Complex64, "complex64ref"},
      {DType::Complex128, "complex128ref"},
      {DType::String, "stringref"},
      {DType::Resource, "resourceref"},
      {DType::Variant, "variantref"},
      {DType::QInt8, "qint8ref"},
      {DType::QInt16, "qint16ref"},
      {DType::QInt32, "qint32ref"},
      {DType::QUInt8, "quint8ref"},
      {DType::QUInt16, "quint16ref"},
  };
  for (const Row& row : kRows) {
    if (row.dtype == dtype) return row.name;
  }
  return {};
}

}  // namespace mini
