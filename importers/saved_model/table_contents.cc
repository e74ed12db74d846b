// Reads vocabulary files as tf.InitializeTableFromTextFileV2 does.
#include "importers/saved_model/table_contents.h"

#include <charconv>

#include "dialects/kernels/generate.h"
#include "dialects/tf/ops.h"
#include "ir/builder.h"
#include "ir/matchers.h"
#include "ir/support/strings.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::saved_model {
namespace {

using tf_saved_model::aliasedValue;

// What `key_index` and `value_index` may be, apart from the number of a column.
constexpr int64_t kLineNumber = -1;
constexpr int64_t kWholeLine = -2;

// TensorFlow drops every carriage return, wherever it stands.
std::vector<std::string> readLines(std::string_view text, int64_t vocabularySize) {
  std::vector<std::string> lines;
  while (!text.empty() && std::ssize(lines) != vocabularySize) {
    const size_t end = std::min(text.find('\n'), text.size());
    std::erase(lines.emplace_back(text.substr(0, end)), '\r');
    if (lines.back().empty()) fail("line {} is empty", lines.size());
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  if (vocabularySize != -1 && std::ssize(lines) != vocabularySize) {
    fail("it has {}, but the table needs {}", countOf(lines.size(), "line"), vocabularySize);
  }
  return lines;
}

std::string_view columnOf(std::string_view line, int64_t index, char delimiter) {
  if (index == kWholeLine) return line;
  std::string_view rest = line;
  for (int64_t column = 0; column != index; ++column) {
    const size_t end = rest.find(delimiter);
    if (end == std::string_view::npos) fail("the line '{}' has no column {}", line, index);
    rest.remove_prefix(end + 1);
  }
  return rest.substr(0, rest.find(delimiter));
}

// Tensor::ofInts would wrap a number around.
Tensor vectorOfInts(DType dtype, Span<int64_t> numbers) {
  for (const int64_t number : numbers) {
    if (!kernels::canHold(dtype, number)) fail("{} does not fit {}", number, spelling(dtype));
  }
  return Tensor::vector(dtype, numbers);
}

template <typename Number>
std::vector<Number> parseNumbers(Span<std::string_view> fields) {
  std::vector<Number> numbers;
  for (std::string_view field : fields) {
    field = trim(field);
    const char* end = field.data() + field.size();
    const std::from_chars_result parsed =
        std::from_chars(field.data(), end, numbers.emplace_back());
    if (parsed.ec != std::errc() || parsed.ptr != end) fail("'{}' is not a number", field);
  }
  return numbers;
}

Tensor readColumn(Operation& op, Span<std::string> lines, int64_t index, DType dtype) {
  const Dims shape = {std::ssize(lines)};
  if (index == kLineNumber) {
    if (!isInteger(dtype)) fail("line numbers need a table of integers");
    std::vector<int64_t> numbers(lines.size());
    const auto offset = static_cast<uint64_t>(op.intAttr(attr::offset));
    for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = static_cast<int64_t>(offset + i);
    return vectorOfInts(dtype, numbers);
  }
  const std::string_view delimiter = op.stringAttr(attr::delimiter);
  if (delimiter.size() != 1) fail("the delimiter must be one character");
  std::vector<std::string_view> fields;
  for (const std::string& line : lines) fields.push_back(columnOf(line, index, delimiter[0]));
  if (dtype == DType::String) return Tensor::ofStrings(shape, fields);
  if (isInteger(dtype)) return vectorOfInts(dtype, parseNumbers<int64_t>(fields));
  if (isFloat(dtype)) return Tensor::ofFloats(dtype, shape, parseNumbers<double>(fields));
  fail("a table of {} cannot be read from text", spelling(dtype));
}

void replaceByImport(Operation& op, Value keys, Value values) {
  Builder(op).create(tf::LookupTableImportV2, {op.operand(0), keys, values}, {});
  op.erase();
}

void importTextFile(Operation& op, const ModelDirectory& directory) {
  const Operation* table = aliasedValue(op.operand(0)).producer();
  const Attribute keyType = table ? table->attr(attr::key_dtype) : Attribute();
  const Attribute valueType = table ? table->attr(attr::value_dtype) : Attribute();
  const Tensor* path = constantTensor(aliasedValue(op.operand(1)));
  if (!keyType.is(AttrKind::Type) || !valueType.is(AttrKind::Type) || !path ||
      path->dtype() != DType::String || path->size() != 1) {
    failAt(op.location(), "cannot tell which table is filled from which file");
  }
  try {
    const std::vector<std::string> lines =
        readLines(directory.readAsset(path->stringAt(0)).view(), op.intAttr(attr::vocab_size));
    Builder builder(op);
    const auto column = [&](Identifier index, Attribute type) {
      return builder.constant(tf::Const,
                              readColumn(op, lines, op.intAttr(index), type.type().dtype()));
    };
    const Value keys = column(attr::key_index, keyType);
    replaceByImport(op, keys, column(attr::value_index, valueType));
  } catch (const Error& error) {
    failAt(op.location(), "cannot fill the table from '{}': {}", path->stringAt(0), error.what());
  }
}

}  // namespace

void importTableContents(Operation& module, const ModelDirectory& directory) {
  module.walk([&](Operation& op) {
    if (op.is(tf::InitializeTableV2)) return replaceByImport(op, op.operand(1), op.operand(2));
    if (op.is(tf::InitializeTableFromTextFileV2)) importTextFile(op, directory);
  });
}

}  // namespace mini::saved_model
