// Reads vocabulary files as tf.InitializeTableFromTextFileV2 does, and refuses those that it does.
#include "importers/saved_model/asset_contents.h"

#include <charconv>

#include "dialects/tf/unavailable.h"
#include "ir/matchers.h"
#include "ir/support/strings.h"
#include "passes/tf_saved_model/handle_flow.h"
#include "passes/tf_saved_model/tables.h"

namespace mini::saved_model {
namespace {

using tf_saved_model::aliasedValue;

// What `key_index` and `value_index` may be, apart from the number of a column.
constexpr int64_t kLineNumber = -1;
constexpr int64_t kWholeLine = -2;

// A line loses one carriage return at its end, and keeps any other.
std::vector<std::string_view> readLines(std::string_view text, int64_t vocabularySize) {
  std::vector<std::string_view> lines;
  while (!text.empty() && text != "\r" && std::ssize(lines) != vocabularySize) {
    const size_t end = std::min(text.find('\n'), text.size());
    std::string_view& line = lines.emplace_back(text.substr(0, end));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty()) fail("line {} is empty", lines.size());
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  if (vocabularySize != -1 && std::ssize(lines) != vocabularySize) {
    fail("it has {}, but the table needs {}", countOf(lines.size(), "line"), vocabularySize);
  }
  if (lines.empty()) fail("it has no line");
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

// As in C, a number ends at a null character, and may have white space around it and a plus sign.
std::string_view digitsOf(std::string_view field) {
  constexpr std::string_view kSpace = " \t\n\v\f\r";
  field = field.substr(0, field.find('\0'));
  field = field.substr(0, field.find_last_not_of(kSpace) + 1);
  field.remove_prefix(std::min(field.find_first_not_of(kSpace), field.size()));
  return field.starts_with('+') && !field.starts_with("+-") ? field.substr(1) : field;
}

template <typename Integer>
Integer parseInt(std::string_view field) {
  const std::string_view digits = digitsOf(field);
  Integer number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error != std::errc() || end != digits.data() + digits.size()) {
    fail("'{}' is not an integer of {} bits", field, 8 * sizeof number);
  }
  return number;
}

double parseFloat(std::string_view field) {
  std::string_view digits = digitsOf(field);
  const double sign = digits.starts_with('-') ? -1 : 1;
  digits.remove_prefix(sign < 0);
  const bool isHex = digits.starts_with("0x") || digits.starts_with("0X");
  digits.remove_prefix(isHex ? 2 : 0);
  double number = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), number,
                      isHex ? std::chars_format::hex : std::chars_format::general);
  if (error == std::errc::invalid_argument || end != digits.data() + digits.size() ||
      digits.starts_with('-')) {
    fail("'{}' is not a number", field);
  }
  // Only a tiny number has a minus sign within it.
  if (error != std::errc()) number = digits.find('-') == std::string_view::npos ? HUGE_VAL : 0;
  return sign * number;
}

Tensor readColumn(Operation& op, Span<std::string_view> lines, int64_t index, DType dtype) {
  const Dims shape = {std::ssize(lines)};
  const auto offset = static_cast<uint64_t>(op.intAttr(attr::offset));
  std::vector<int64_t> integers;
  if (index == kLineNumber) {
    if (dtype != DType::I64) fail("line numbers need a table of i64");
    while (integers.size() < lines.size()) {
      integers.push_back(static_cast<int64_t>(offset + integers.size()));
    }
    return Tensor::vector(dtype, integers);
  }
  const char delimiter = op.stringAttr(attr::delimiter).front();
  std::vector<std::string_view> fields;
  for (const std::string_view line : lines) fields.push_back(columnOf(line, index, delimiter));
  if (dtype == DType::String) return Tensor::ofStrings(shape, fields);
  if (dtype == DType::I32 || dtype == DType::I64) {
    // TensorFlow adds the offset to an i32, and not to an i64.
    for (const std::string_view field : fields) {
      integers.push_back(dtype == DType::I64
                             ? parseInt<int64_t>(field)
                             : static_cast<int32_t>(offset + parseInt<int32_t>(field)));
    }
    return Tensor::vector(dtype, integers);
  }
  if ((dtype != DType::F32 && dtype != DType::F64) || index == kWholeLine) {
    fail("a table of {} cannot be read from such text", spelling(dtype));
  }
  std::vector<double> numbers;
  for (const std::string_view field : fields) numbers.push_back(parseFloat(field));
  return Tensor::ofFloats(dtype, shape, numbers);
}

std::optional<std::string_view> constantPath(Value value) {
  const Tensor* path = constantTensor(aliasedValue(value));
  if (!path || path->dtype() != DType::String || path->size() != 1) return std::nullopt;
  return path->stringAt(0);
}

void replaceBy(Operation& op, Value value) {
  op.result().replaceAllUsesWith(value);
  op.erase();
}

}  // namespace

void importTextFile(Operation& op, FunctionRef<Buffer(std::string_view)> read) {
  const Operation* table = aliasedValue(op.operand(0)).producer();
  const Attribute keyType = table ? table->attr(attr::key_dtype) : Attribute();
  const Attribute valueType = table ? table->attr(attr::value_dtype) : Attribute();
  const std::optional<std::string_view> path = constantPath(op.operand(1));
  if (!keyType.is(AttrKind::Type) || !valueType.is(AttrKind::Type) || !path) {
    failAt(op.location(), "cannot tell which table is filled from which file");
  }
  try {
    if (op.stringAttr(attr::delimiter).size() != 1) fail("the delimiter must be one character");
    const Buffer file = read(*path);
    const std::vector<std::string_view> lines =
        readLines(file.view(), op.intAttr(attr::vocab_size));
    const Tensor keys = readColumn(op, lines, op.intAttr(attr::key_index), keyType.type().dtype());
    const Tensor values =
        readColumn(op, lines, op.intAttr(attr::value_index), valueType.type().dtype());
    tf_saved_model::requireOneValueForEachKey(keys, values);
    Builder builder(op);
    const Values operands = {op.operand(0), builder.constant(tf::Const, keys),
                             builder.constant(tf::Const, values)};
    builder.create(tf::LookupTableImportV2, operands, {});
    op.erase();
  } catch (const Error& error) {
    failAt(op.location(), "cannot fill the table from '{}': {}", *path, error.what());
  }
}

void importAssetContents(Operation& module, const MetaGraph& model) {
  std::set<std::string, std::less<>> assets;
  for (const AssetFile& asset : model.assets()) assets.insert(asset.path());
  const auto assetOf = [&](Value value) {
    const std::optional<std::string_view> path = constantPath(value);
    return path && assets.contains(*path) ? path : std::nullopt;
  };
  if (assets.empty() && !module.context().census().has(tf::InitializeTableFromTextFileV2)) return;
  const auto read = [&](std::string_view path) { return model.directory().readAsset(path); };
  module.walk([&](Operation& op) {
    if (op.is(tf::InitializeTableFromTextFileV2)) return importTextFile(op, read);
    if (!op.is(tf::ReadFile) || !assetOf(op.operand(0))) return;
    const Buffer file = read(*assetOf(op.operand(0)));
    replaceBy(op, Builder(op).constant(tf::Const, Tensor::ofStrings({}, {file.view()})));
  });
  module.walk([&](Operation& op) {
    if (!op.is(tf::Const) || !assetOf(op.result())) return;
    const std::string cause = fmt::format(
        "the path of '{}' is used for more than a vocabulary or tf.io.read_file, and that file "
        "will not be there when the model runs",
        *assetOf(op.result()));
    Builder builder(op);
    replaceBy(op, tf::buildUnavailable(builder, op.type(), cause));
  });
}

}  // namespace mini::saved_model
