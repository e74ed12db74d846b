#include "importers/tflite/stored_tensor.h"

#include <cfloat>
#include <cmath>

#include "ir/storage_range.h"
#include "ir/support/limits.h"

namespace mini::tflite {
namespace {

Dims widened(const std::vector<int32_t>& sizes) { return {sizes.begin(), sizes.end()}; }

// A type's scales must be positive, but a channel that was pruned has 0.
double scaleInType(float scale) { return scale == 0 ? FLT_MIN : scale; }

// Gives `type` itself unless the parameters quantize it in a way that a type can say.
Type quantized(Type type, const StoredQuantization& stored) {
  std::vector<int64_t> zeroPoints = stored.zeroPoints;
  if (zeroPoints.size() == 1) zeroPoints.resize(stored.scales.size(), zeroPoints.front());
  if (zeroPoints.size() != stored.scales.size() || !isInteger(type.dtype())) return type;
  std::vector<double> scales;
  bool hasScale = false;
  for (const float scale : stored.scales) {
    if (!std::isfinite(scale) || scale < 0) return type;
    hasScale |= scale > 0;
    scales.push_back(scaleInType(scale));
  }
  if (!hasScale) return type;

  Quantization quantization;
  quantization.isSigned = isSignedInteger(type.dtype());
  quantization.storageBits = bitWidth(type.dtype());
  std::tie(quantization.storageMin, quantization.storageMax) = fullStorageRange(quantization);
  quantization.scales = scales;
  quantization.zeroPoints = zeroPoints;
  if (scales.size() > 1) {
    // Old converters gave a bias the axis of its filter.
    quantization.axis = type.hasRank(1) ? 0 : stored.axis;
    if (quantization.axis < 0 || quantization.axis >= limits::kRank) return type;
  }
  return type.withElement(Type::quantized(type.context(), quantization));
}

bool hasScales(const StoredQuantization& stored) {
  return !stored.scales.empty() || !stored.zeroPoints.empty();
}

}  // namespace

Type tensorOfSizes(Type element, const std::vector<int32_t>& sizes, bool hasRank) {
  if (sizes.empty() && !hasRank) return Type::unranked(element);
  if (sizes.size() > limits::kRank) fail("its rank is over {}", limits::kRank);
  for (const int32_t size : sizes) {
    if (size < kDynamic) fail("it has the size {}", size);
  }
  return Type::tensor(widened(sizes), element);
}

StoredShape storedShapeOf(const TensorEntry& tensor) {
  if (tensor.shape) return *tensor.shape;
  const DimsRef sizes = tensor.type.shape();
  StoredShape stored = {{sizes.begin(), sizes.end()}};
  if (isStatic(sizes)) return stored;
  stored.signature = stored.sizes;
  std::replace(stored.sizes.begin(), stored.sizes.end(), int32_t{kDynamic}, 1);
  return stored;
}

void takeShape(TensorEntry& tensor, StoredShape stored, bool hasRank, bool isConstant) {
  if (stored.signature == stored.sizes && isStatic(widened(stored.sizes))) stored.signature.clear();
  const bool isSigned = !isConstant && !stored.signature.empty() &&
                        areCompatible(widened(stored.signature), widened(stored.sizes));
  tensor.type =
      tensorOfSizes(tensor.type, isSigned ? stored.signature : stored.sizes, hasRank || isConstant);
  if (storedShapeOf(tensor) != stored) tensor.shape = std::make_shared<StoredShape>(stored);
}

bool fits(const StoredShape& stored, Type type) {
  return !type.hasRank() || areCompatible(widened(stored.sizes), type.shape());
}

StoredQuantization storedQuantizationOf(const TensorEntry& tensor) {
  StoredQuantization stored = tensor.quantization ? *tensor.quantization : StoredQuantization();
  const Quantization* typed = tensor.type.quantization();
  if (typed && typed->scheme == Quantization::Scheme::Calibrated) {
    stored.min = {static_cast<float>(typed->scales.front())};
    stored.max = {static_cast<float>(typed->scales.back())};
  }
  if (!typed || typed->scheme != Quantization::Scheme::Uniform) return stored;
  if (typed->axis >= 0) stored.axis = typed->axis;
  if (hasScales(stored)) return stored;
  stored.scales.assign(typed->scales.begin(), typed->scales.end());
  stored.zeroPoints = typed->zeroPoints.toVector();
  stored.zeroPoints.resize(stored.scales.size());
  return stored;
}

void takeQuantization(TensorEntry& tensor, StoredQuantization stored) {
  tensor.type = quantized(tensor.type, stored);
  const StoredQuantization implied = storedQuantizationOf(tensor);
  if (implied.scales.size() > 1) stored.axis = 0;
  if (implied.scales == stored.scales && implied.zeroPoints == stored.zeroPoints) {
    stored.scales.clear();
    stored.zeroPoints.clear();
  }
  if (stored != StoredQuantization()) {
    tensor.quantization = std::make_shared<StoredQuantization>(std::move(stored));
  }
}

bool fits(const StoredQuantization& stored, Type type) {
  const Quantization* typed = type.quantization();
  if (!typed || !hasScales(stored)) return true;
  if (stored.scales.size() != typed->scales.size() || stored.zeroPoints.empty()) return false;
  for (size_t i = 0; i < typed->zeroPoints.size(); ++i) {
    const int64_t zeroPoint = stored.zeroPoints[std::min(i, stored.zeroPoints.size() - 1)];
    if (scaleInType(stored.scales[i]) != typed->scales[i] || zeroPoint != typed->zeroPoints[i]) {
      return false;
    }
  }
  return true;
}

}  // namespace mini::tflite
