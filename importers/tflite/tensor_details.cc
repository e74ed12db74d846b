#include "importers/tflite/tensor_details.h"

#include "importers/tflite/stored_tensor.h"
#include "ir/builder.h"
#include "ir/support/strings.h"

namespace mini::tflite {
namespace {

constexpr Identifier kName = "name";
constexpr Identifier kIndex = "index";
constexpr Identifier kShape = "shape";
constexpr Identifier kShapeSignature = "shape_signature";
constexpr Identifier kMin = "min";
constexpr Identifier kMax = "max";
constexpr Identifier kScale = "scale";
constexpr Identifier kZeroPoint = "zero_point";
constexpr Identifier kAxis = "quantized_dimension";
constexpr Identifier kCustom = "custom_quantization";
constexpr Identifier kVariable = "is_variable";
constexpr Identifier kData = "data";

Attribute arrayOf(Context& context, DType dtype, const void* items, size_t count) {
  const Buffer bytes = Buffer::copyOf({static_cast<const char*>(items), count * byteSize(dtype)});
  return Attribute::denseArray(context, Tensor(dtype, {static_cast<int64_t>(count)}, bytes));
}

template <typename T>
std::vector<T> itemsOf(Attribute details, Identifier key, DType dtype) {
  const Attribute array = details.get(key);
  if (!array) return {};
  if (!array.is(AttrKind::DenseArray) || array.tensor().dtype() != dtype) {
    fail("a tensor's '{}' must be an array<{}>", key, spelling(dtype));
  }
  std::vector<T> items(array.tensor().size());
  for (size_t i = 0; i < items.size(); ++i) items[i] = array.tensor().at<T>(i);
  return items;
}

void addQuantization(Context& context, const StoredQuantization& stored, bool withRanges,
                     NamedAttributes& entries) {
  const auto add = [&](Identifier key, const std::vector<float>& items) {
    entries.push_back({key, arrayOf(context, DType::F32, items.data(), items.size())});
  };
  if (withRanges && !stored.min.empty()) add(kMin, stored.min);
  if (withRanges && !stored.max.empty()) add(kMax, stored.max);
  if (!stored.scales.empty() || stored.hasEmptyScales) add(kScale, stored.scales);
  if (const std::vector<int64_t>& points = stored.zeroPoints; !points.empty()) {
    entries.push_back({kZeroPoint, arrayOf(context, DType::I64, points.data(), points.size())});
  }
  if (stored.axis != 0 && (withRanges || stored.min.size() == 1)) {
    entries.push_back({kAxis, Builder(context).i32(stored.axis)});
  }
  if (stored.custom) entries.push_back({kCustom, tfl::constBytes(context, *stored.custom)});
}

void applyQuantization(Attribute details, TensorEntry& tensor) {
  StoredQuantization stored = tensor.quantization ? *tensor.quantization : StoredQuantization();
  if (details.get(kMin)) stored.min = itemsOf<float>(details, kMin, DType::F32);
  if (details.get(kMax)) stored.max = itemsOf<float>(details, kMax, DType::F32);
  stored.scales = itemsOf<float>(details, kScale, DType::F32);
  stored.zeroPoints = itemsOf<int64_t>(details, kZeroPoint, DType::I64);
  stored.hasEmptyScales = details.get(kScale) && stored.scales.empty();
  if (const Attribute axis = details.get(kAxis)) stored.axis = static_cast<int>(axis.integer());
  if (const Attribute custom = details.get(kCustom)) stored.custom = tfl::bytesOf(custom);
  if (fits(stored, tensor.type)) {
    tensor.quantization = std::make_shared<StoredQuantization>(std::move(stored));
  }
}

}  // namespace

std::string listedName(std::string_view name) {
  std::string listed(trim(name));
  std::replace(listed.begin(), listed.end(), ',', ';');
  return listed;
}

Attribute detailsOf(Context& context, const TensorEntry& tensor, const WantedDetails& wanted) {
  const Builder builder(context);
  NamedAttributes entries;
  if (wanted.name && (tensor.name.empty() || listedName(tensor.name) != tensor.name)) {
    entries.push_back({kName, tensor.name.data() ? builder.string(tensor.name) : builder.unit()});
  }
  if (tensor.number != kOmitted) entries.push_back({kIndex, builder.i32(tensor.number)});
  if (tensor.shape) {
    const auto& [sizes, signature] = *tensor.shape;
    entries.push_back({kShape, arrayOf(context, DType::I32, sizes.data(), sizes.size())});
    // That of a tensor whose sizes may change is its type.
    if (tensor.type.isStatic() ? !signature.empty()
                               : Dims(signature.begin(), signature.end()) != tensor.type.shape()) {
      entries.push_back(
          {kShapeSignature, arrayOf(context, DType::I32, signature.data(), signature.size())});
    }
  }
  if (tensor.quantization) addQuantization(context, *tensor.quantization, wanted.ranges, entries);
  if (wanted.variable && tensor.isVariable) entries.push_back({kVariable, builder.unit()});
  if (!wanted.data.empty()) {
    entries.push_back({kData, tfl::constBytes(context, wanted.data.view())});
  }
  return entries.empty() ? Attribute() : builder.dictionary(entries);
}

Buffer applyDetails(Attribute details, TensorEntry& tensor, std::string_view listed) {
  if (!details) return {};
  if (!details.is(AttrKind::Dictionary)) fail("the details of a tensor must be a dictionary");
  if (const Attribute name = details.get(kName); name && listedName(name.string()) == listed) {
    const std::string_view empty = name.is(AttrKind::Unit) ? std::string_view() : "";
    tensor.name = name.string().empty() ? empty : name.string();
  }
  if (const Attribute index = details.get(kIndex)) {
    tensor.number = static_cast<int32_t>(std::clamp<int64_t>(index.integer(), kOmitted, INT32_MAX));
  }
  if (details.get(kShape)) {
    StoredShape stored = storedShapeOf(tensor);
    stored.sizes = itemsOf<int32_t>(details, kShape, DType::I32);
    if (details.get(kShapeSignature)) {
      stored.signature = itemsOf<int32_t>(details, kShapeSignature, DType::I32);
    }
    if (fits(stored, tensor.type)) tensor.shape = std::make_shared<StoredShape>(stored);
  }
  applyQuantization(details, tensor);
  tensor.isVariable |= bool(details.get(kVariable));
  return details.get(kData) ? Buffer::owning(tfl::bytesOf(details.get(kData))) : Buffer();
}

}  // namespace mini::tflite
