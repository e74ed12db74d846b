#include "dialects/tfl/attributes.h"

#include "ir/support/hex.h"
#include "ir/support/strings.h"
#include "parser/scanner.h"

namespace mini::tfl {
namespace {

// The scanner's own errors would point into the attribute, not into the file that has it.
void scan(Attribute attribute, std::string_view what, FunctionRef<void(Scanner&)> read) {
  if (!attribute.is(AttrKind::Opaque)) fail("expected {}", what);
  try {
    Context scratch;
    Scanner scanner(scratch, attribute.string(), {}, 1);
    read(scanner);
  } catch (const Error&) {
    fail("expected {}", what);
  }
}

void expectAll(Scanner& scanner, Span<std::string_view> tokens) {
  for (const std::string_view token : tokens) scanner.expect(token);
}

int32_t scanNumber(Scanner& scanner) {
  const int64_t value = scanner.integer();
  if (value != static_cast<int32_t>(value)) scanner.failExpected("a number of 32 bits");
  return static_cast<int32_t>(value);
}

// `name = [1, 2]`.
std::vector<int32_t> scanList(Scanner& scanner, std::string_view name) {
  expectAll(scanner, {name, "=", "["});
  std::vector<int32_t> numbers;
  while (!scanner.consume(']')) {
    if (!numbers.empty()) scanner.expect(',');
    numbers.push_back(scanNumber(scanner));
  }
  return numbers;
}

Sparsity::Dimension scanDimension(Scanner& scanner) {
  Sparsity::Dimension dimension;
  scanner.consume("#tfl.dimension_metadata");
  expectAll(scanner, {"<", "format", "="});
  dimension.isSparse = scanner.consume("SPARSE_CSR");
  if (!dimension.isSparse) scanner.expect("DENSE");
  expectAll(scanner, {",", "dense_size", "="});
  dimension.denseSize = scanNumber(scanner);
  scanner.expect(',');
  dimension.segments = scanList(scanner, "segments");
  scanner.expect(',');
  dimension.indices = scanList(scanner, "indices");
  scanner.expect('>');
  return dimension;
}

bool isOpaque(Attribute attribute, std::string_view start) {
  return attribute.is(AttrKind::Opaque) && attribute.string().starts_with(start);
}

std::string listText(const std::vector<int32_t>& numbers) {
  return join(std::vector<int64_t>(numbers.begin(), numbers.end()));
}

}  // namespace

Attribute mirrorPadMode(Context& context, std::string_view name) {
  return Attribute::opaque(context, fmt::format("#tfl<mirror_pad_attr {}>", name));
}

Attribute lstmKernelType(Context& context, std::string_view name) {
  return Attribute::opaque(context, fmt::format("#tfl<lstm_kernel_type_attr {}>", name));
}

std::string_view enumCase(Attribute attribute) {
  const std::string_view text = attribute.string();
  if (!attribute.is(AttrKind::Opaque)) return text;
  const std::string_view inside = trim(text.substr(0, text.size() - 1));
  return inside.substr(inside.rfind(' ') + 1);
}

Attribute constBytes(Context& context, std::string_view bytes) {
  return Attribute::opaque(context, fmt::format("#tfl<const_bytes : \"0x{}\">", encodeHex(bytes)));
}

std::string bytesOf(Attribute constBytes) {
  std::string bytes;
  scan(constBytes, "bytes, as in #tfl<const_bytes : \"0x01AF\">", [&](Scanner& scanner) {
    expectAll(scanner, {"#tfl<", "const_bytes", ":"});
    if (scanner.peek() != '"') scanner.failExpected("a string");
    bytes = scanner.string();
    if (!bytes.starts_with("0x")) return;
    const std::optional<Buffer> decoded = decodeHex(std::string_view(bytes).substr(2));
    if (!decoded) scanner.failExpected("hexadecimal digits");
    bytes = decoded->view();
  });
  return bytes;
}

Attribute sparsityAttribute(Context& context, const Sparsity& sparsity) {
  std::vector<std::string> dimensions;
  for (const Sparsity::Dimension& dimension : sparsity.dimensions) {
    dimensions.push_back(
        fmt::format("<format = {}, dense_size = {}, segments = [{}], indices = [{}]>",
                    dimension.isSparse ? "SPARSE_CSR" : "DENSE", dimension.denseSize,
                    listText(dimension.segments), listText(dimension.indices)));
  }
  return Attribute::opaque(
      context, fmt::format("#tfl.sparsity_parameter<traversal_order = [{}], block_map = [{}], "
                           "dim_metadata = {}>",
                           listText(sparsity.traversalOrder), listText(sparsity.blockMap),
                           join(dimensions)));
}

Sparsity sparsityOf(Attribute attribute) {
  Sparsity sparsity;
  scan(attribute, "a well-formed #tfl.sparsity_parameter", [&](Scanner& scanner) {
    expectAll(scanner, {"#tfl.sparsity_parameter", "<"});
    sparsity.traversalOrder = scanList(scanner, "traversal_order");
    scanner.expect(',');
    sparsity.blockMap = scanList(scanner, "block_map");
    expectAll(scanner, {",", "dim_metadata", "="});
    while (!scanner.consume('>')) {
      if (!sparsity.dimensions.empty()) scanner.expect(',');
      sparsity.dimensions.push_back(scanDimension(scanner));
    }
  });
  return sparsity;
}

bool isMirrorPadMode(Attribute attribute) {
  return isOpaque(attribute, "#tfl<mirror_pad_attr REFLECT>") ||
         isOpaque(attribute, "#tfl<mirror_pad_attr SYMMETRIC>");
}

bool isFullKernel(Attribute attribute) {
  return isOpaque(attribute, "#tfl<lstm_kernel_type_attr FULL>");
}
bool isBasicKernel(Attribute attribute) {
  return isOpaque(attribute, "#tfl<lstm_kernel_type_attr BASIC>");
}
bool isConstBytes(Attribute attribute) { return isOpaque(attribute, "#tfl<const_bytes"); }
bool isSparsity(Attribute attribute) { return isOpaque(attribute, "#tfl.sparsity_parameter"); }
bool isFalse(Attribute attribute) { return !attribute.boolean(); }
bool holdsTensorType(Attribute attribute) { return attribute.type().isTensor(); }

bool isControl(Type type) { return type == controlType(type.context()); }

Type controlType(Context& context) { return Type::opaque(context, "!tfl.control"); }

}  // namespace mini::tfl
