#include "dialects/tfl/attributes.h"

#include <charconv>

#include "ir/support/hex.h"
#include "ir/support/strings.h"

namespace mini::tfl {
namespace {

// Takes tokens off the front of an attribute's text.
class Scanner {
 public:
  Scanner(Attribute attribute, std::string_view what) : rest_(attribute.string()), what_(what) {
    if (!attribute.is(AttrKind::Opaque)) reject();
  }

  bool consume(std::string_view token) {
    skipSpace();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(Span<std::string_view> tokens) {
    for (const std::string_view token : tokens) {
      if (!consume(token)) reject();
    }
  }

  int32_t number() {
    skipSpace();
    int32_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc()) reject();
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  // `name = [1, 2]`.
  std::vector<int32_t> list(std::string_view name) {
    expect({name, "=", "["});
    std::vector<int32_t> numbers;
    while (!consume("]")) {
      if (!numbers.empty()) expect({","});
      numbers.push_back(number());
    }
    return numbers;
  }

  // What lies between the opening quote and the last one.
  std::string_view quoted() {
    expect({"\""});
    const size_t end = rest_.rfind('"');
    if (end == std::string_view::npos) reject();
    return rest_.substr(0, end);
  }

  [[noreturn]] void reject() const { fail("expected {}", what_); }

 private:
  void skipSpace() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
  }

  std::string_view rest_;
  std::string_view what_;
};

Sparsity::Dimension scanDimension(Scanner& scanner) {
  Sparsity::Dimension dimension;
  scanner.consume("#tfl.dimension_metadata");
  scanner.expect({"<", "format", "="});
  dimension.isSparse = scanner.consume("SPARSE_CSR");
  if (!dimension.isSparse) scanner.expect({"DENSE"});
  scanner.expect({",", "dense_size", "="});
  dimension.denseSize = scanner.number();
  scanner.expect({","});
  dimension.segments = scanner.list("segments");
  scanner.expect({","});
  dimension.indices = scanner.list("indices");
  scanner.expect({">"});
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
  Scanner scanner(constBytes, "bytes, as in #tfl<const_bytes : \"0x01AF\">");
  scanner.expect({"#tfl<", "const_bytes", ":"});
  const std::string_view text = scanner.quoted();
  if (!text.starts_with("0x")) {
    if (text.find('\\') != std::string_view::npos) scanner.reject();
    return std::string(text);
  }
  const std::optional<Buffer> bytes = decodeHex(text.substr(2));
  if (!bytes) scanner.reject();
  return std::string(bytes->view());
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
  Scanner scanner(attribute, "a well-formed #tfl.sparsity_parameter");
  Sparsity sparsity;
  scanner.expect({"#tfl.sparsity_parameter", "<"});
  sparsity.traversalOrder = scanner.list("traversal_order");
  scanner.expect({","});
  sparsity.blockMap = scanner.list("block_map");
  scanner.expect({",", "dim_metadata", "="});
  while (!scanner.consume(">")) {
    if (!sparsity.dimensions.empty()) scanner.expect({","});
    sparsity.dimensions.push_back(scanDimension(scanner));
  }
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
