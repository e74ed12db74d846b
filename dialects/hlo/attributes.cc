#include "dialects/hlo/attributes.h"

#include "dialects/hlo/dialects.h"
#include "dialects/hlo/structured.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini::hlo {
namespace {

constexpr std::string_view kStablehlo = "stablehlo";

constexpr EnumDef kEnums[] = {
    {"comparison_direction", " EQ NE GE GT LE LT "},
    {"comparison_type", " NOTYPE FLOAT TOTALORDER SIGNED UNSIGNED "},
    {"precision", " DEFAULT HIGH HIGHEST "},
    {"fft_type", " FFT IFFT RFFT IRFFT "},
    {"transpose", " TRANSPOSE_INVALID NO_TRANSPOSE TRANSPOSE ADJOINT "},
    {"rng_distribution", " UNIFORM NORMAL ", true},
    {"rng_algorithm", " DEFAULT THREE_FRY PHILOX ", true},
};

constexpr RecordDef::Field kDotFields[] = {{"lhs_batching_dimensions"},
                                           {"rhs_batching_dimensions"},
                                           {"lhs_contracting_dimensions"},
                                           {"rhs_contracting_dimensions"}};
constexpr RecordDef::Field kGatherFields[] = {
    {"offset_dims"},           {"collapsed_slice_dims"},
    {"operand_batching_dims"}, {"start_indices_batching_dims"},
    {"start_index_map"},       {"index_vector_dim", false}};
constexpr RecordDef::Field kScatterFields[] = {
    {"update_window_dims"},           {"inserted_window_dims"},
    {"input_batching_dims"},          {"scatter_indices_batching_dims"},
    {"scatter_dims_to_operand_dims"}, {"index_vector_dim", false}};

constexpr RecordDef kDot = {"dot", kDotFields};
constexpr RecordDef kGather = {"gather", kGatherFields};
constexpr RecordDef kScatter = {"scatter", kScatterFields};

const EnumDef* findEnum(std::string_view name) {
  for (const EnumDef& def : kEnums) {
    if (def.name == name) return &def;
  }
  return nullptr;
}

// Of `#dialect.kind<body>` or `#dialect<kind body>`.
struct AttributeParts {
  explicit AttributeParts(std::string_view text) {
    const size_t open = text.find('<');
    if (!text.starts_with('#') || open == text.npos || !text.ends_with('>')) return;
    body = trim(text.substr(open + 1, text.size() - open - 2));
    const size_t dot = std::min(text.find('.'), open);
    dialect = text.substr(1, dot - 1);
    if (dot < open) {
      kind = text.substr(dot + 1, open - dot - 1);
    } else {
      kind = body.substr(0, body.find_first_of(" \t\r\n"));
      body = trim(body.substr(kind.size()));
    }
  }

  std::string_view dialect;
  std::string_view kind;
  std::string_view body;
};

AttributeParts partsOf(Attribute attribute) {
  return AttributeParts(attribute.is(AttrKind::Opaque) ? attribute.string() : "");
}

std::string_view bodyOfKind(Attribute attribute, std::string_view kind) {
  const AttributeParts parts = partsOf(attribute);
  if (parts.kind != kind) fail("expected a '{}' attribute, but found {}", kind, attribute);
  return parts.body;
}

// `[b, 0, 1, f]`, where the two letters are given.
ConvDims::Layout readLayout(Tokens& in, std::string_view batch, std::string_view feature) {
  std::vector<std::string_view> labels;
  for (in.expect("["); !in.consume("]"); labels.push_back(in.word())) {
    if (!labels.empty()) in.expect(",");
  }
  const auto axisOf = [&](std::string_view label) {
    const auto found = std::find(labels.begin(), labels.end(), label);
    if (found == labels.end()) fail("the layout of a convolution lacks the axis '{}'", label);
    return found - labels.begin();
  };
  ConvDims::Layout layout = {axisOf(batch), axisOf(feature)};
  for (size_t i = 0; i + 2 < labels.size(); ++i)
    layout.spatial.push_back(axisOf(std::to_string(i)));
  return layout;
}

ConvDims readConv(std::string_view body) {
  Tokens in(body);
  ConvDims dims;
  dims.input = readLayout(in, "b", "f");
  in.expect("x");
  dims.kernel = readLayout(in, "o", "i");
  in.expect("->");
  dims.output = readLayout(in, "b", "f");
  if (!in.atEnd()) fail("expected '>' after the layouts of a convolution");
  const size_t count = dims.input.spatial.size();
  if (dims.kernel.spatial.size() != count || dims.output.spatial.size() != count) {
    fail("the layouts of a convolution differ in their numbers of axes");
  }
  return dims;
}

std::string layoutText(const ConvDims::Layout& layout, const char* batch, const char* feature) {
  if (!isPermutation(layout.channelsLast())) fail("a layout must name each axis once");
  std::vector<std::string> labels(layout.spatial.size() + 2);
  labels[layout.batch] = batch;
  labels[layout.feature] = feature;
  for (size_t i = 0; i < layout.spatial.size(); ++i) labels[layout.spatial[i]] = std::to_string(i);
  return join(labels);
}

std::string convText(std::string_view dialect, const ConvDims& dims) {
  return fmt::format("#{}.conv<[{}]x[{}]->[{}]>", dialect, layoutText(dims.input, "b", "f"),
                     layoutText(dims.kernel, "o", "i"), layoutText(dims.output, "b", "f"));
}

// Nothing for a kind that is not declared here.
std::optional<std::string> standardText(std::string_view dialect, const AttributeParts& parts) {
  if (const EnumDef* def = findEnum(parts.kind)) return enumText(dialect, *def, parts.body);
  if (parts.kind == "conv") return convText(dialect, readConv(parts.body));
  for (const RecordDef* def : {&kDot, &kGather, &kScatter}) {
    if (def->name == parts.kind) return recordText(dialect, *def, readRecord(*def, parts.body));
  }
  return std::nullopt;
}

Attribute indexingAttr(Context& context, const RecordDef& def, const IndexingDims& dims) {
  return Attribute::opaque(
      context, recordText(kStablehlo, def,
                          {dims.window, dims.collapsed, dims.operandBatching, dims.indicesBatching,
                           dims.indexMap, Dims{dims.indexVector}}));
}

Attribute inDialect(Context& context, Attribute value, std::string_view dialect) {
  if (value.is(AttrKind::Array)) {
    std::vector<Attribute> items;
    for (const Attribute item : value.items()) items.push_back(inDialect(context, item, dialect));
    return Attribute::array(context, items);
  }
  const AttributeParts parts = partsOf(value);
  if (parts.dialect == dialect || (parts.dialect != kStablehlo && parts.dialect != "mhlo")) {
    return value;
  }
  if (const auto text = standardText(dialect, parts)) return Attribute::opaque(context, *text);
  // The others are the same in both dialects, and may nest their like.
  std::string text(value.string());
  const std::string from = fmt::format("#{}", parts.dialect);
  for (size_t at = 0; (at = text.find(from, at)) != text.npos; ++at) {
    text.replace(at + 1, parts.dialect.size(), dialect);
  }
  return Attribute::opaque(context, text);
}

bool hasElements(Attribute attribute, DType dtype, int64_t rank) {
  return (attribute.is(AttrKind::DenseArray) || attribute.is(AttrKind::Dense)) &&
         attribute.tensor().dtype() == dtype && attribute.tensor().rank() == rank &&
         attribute.tensor().size() <= int64_t{2} * limits::kRank;
}

Dims positiveList(const Operation& op, Identifier name, size_t size) {
  const Attribute given = op.attr(name);
  Dims numbers = given ? given.ints() : Dims();
  if (numbers.empty()) return Dims(size, 1);
  if (numbers.size() != size) fail("{} must have {} numbers, not {}", name, size, numbers.size());
  if (*std::min_element(numbers.begin(), numbers.end()) < 1) fail("{} must be positive", name);
  return numbers;
}

}  // namespace

Dims ConvDims::Layout::channelsLast() const {
  Dims order = {batch};
  for (const int64_t axis : spatial) order.push_back(axis);
  order.push_back(feature);
  return order;
}

ConvDims ConvDims::standard(int64_t numSpatial, bool channelsFirst) {
  Layout images = {0, channelsFirst ? 1 : numSpatial + 1};
  Layout kernel = {numSpatial + 1, numSpatial};
  for (int64_t i = 0; i < numSpatial; ++i) {
    images.spatial.push_back(i + (channelsFirst ? 2 : 1));
    kernel.spatial.push_back(i);
  }
  return {images, kernel, images};
}

Attribute dimsAttr(Context& context, DimsRef values) {
  return Attribute::denseArray(context, Tensor::vector(DType::I64, values));
}

Attribute paddingAttr(Context& context, DimsRef pairs) {
  return Attribute::dense(context, Tensor::ofInts(DType::I64, {std::ssize(pairs) / 2, 2}, pairs));
}

Attribute enumAttr(Context& context, std::string_view kind, std::string_view value) {
  const EnumDef* def = findEnum(kind);
  if (!def) fail("there is no enumeration '{}'", kind);
  return Attribute::opaque(context, enumText(kStablehlo, *def, value));
}

Attribute convAttr(Context& context, const ConvDims& dims) {
  return Attribute::opaque(context, convText(kStablehlo, dims));
}

Attribute dotAttr(Context& context, const DotDims& dims) {
  return Attribute::opaque(context, recordText(kStablehlo, kDot,
                                               {dims.lhsBatching, dims.rhsBatching,
                                                dims.lhsContracting, dims.rhsContracting}));
}

Attribute gatherAttr(Context& context, const IndexingDims& dims) {
  return indexingAttr(context, kGather, dims);
}

Attribute scatterAttr(Context& context, const IndexingDims& dims) {
  return indexingAttr(context, kScatter, dims);
}

// MHLO has its lists as tensors, and StableHLO as arrays.
Attribute translated(Context& context, const OpDef& def, NamedAttribute attribute) {
  const Attribute value = attribute.value;
  const bool isList = def.findAttribute(attribute.name) && attribute.name != attr::value &&
                      (isDimsAttribute(value) || isFlagsAttribute(value));
  if (!isList) return inDialect(context, value, def.dialectName());
  if (value.is(AttrKind::Dense) == isMhlo(def)) return value;
  return isMhlo(def) ? Attribute::dense(context, value.tensor())
                     : Attribute::denseArray(context, value.tensor());
}

std::string_view enumValue(Attribute attribute) { return partsOf(attribute).body; }

std::string_view enumValue(Attribute attribute, std::string_view kind) {
  return bodyOfKind(attribute, kind);
}

ConvDims convDims(Attribute attribute) { return readConv(bodyOfKind(attribute, "conv")); }

DotDims dotDims(Attribute attribute) {
  const Record record = readRecord(kDot, bodyOfKind(attribute, kDot.name));
  return {record[0], record[1], record[2], record[3]};
}

IndexingDims indexingDims(const Operation& op) {
  const Attribute ofScatter = op.attr(attr::scatter_dimension_numbers);
  const RecordDef& def = ofScatter ? kScatter : kGather;
  const Attribute attribute = ofScatter ? ofScatter : op.attr(attr::dimension_numbers);
  const Record record = readRecord(def, bodyOfKind(attribute, def.name));
  return {record[0], record[1], record[2], record[3], record[4], record[5][0]};
}

Windows windowsOf(const Operation& op, size_t numAxes) {
  const bool isConvolution = static_cast<bool>(op.attr(attr::dimension_numbers));
  Windows windows;
  windows.sizes = positiveList(op, attr::window_dimensions, numAxes);
  windows.strides = positiveList(op, attr::window_strides, numAxes);
  windows.baseDilations =
      positiveList(op, isConvolution ? attr::lhs_dilation : attr::base_dilations, numAxes);
  windows.dilations =
      positiveList(op, isConvolution ? attr::rhs_dilation : attr::window_dilations, numAxes);
  const Attribute padding = op.attr(attr::padding);
  windows.padding = padding ? padding.ints() : Dims(2 * numAxes);
  if (windows.padding.size() != 2 * numAxes) fail("padding must have the shape [{}, 2]", numAxes);
  return windows;
}

std::string_view bodyOf(Attribute attribute) { return partsOf(attribute).body; }

std::string respellAttribute(std::string_view text) {
  const AttributeParts parts(text);
  return standardText(parts.dialect, parts).value_or(std::string(text));
}

bool isDimsAttribute(Attribute attribute) { return hasElements(attribute, DType::I64, 1); }

bool isFlagsAttribute(Attribute attribute) { return hasElements(attribute, DType::Bool, 1); }

bool isPairsAttribute(Attribute attribute) {
  return hasElements(attribute, DType::I64, 2) && attribute.tensor().dim(1) == 2;
}

bool isStructureAttribute(Attribute attribute) { return !partsOf(attribute).kind.empty(); }

}  // namespace mini::hlo
