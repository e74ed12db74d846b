#include "passes/evaluator/signature.h"

#include <random>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/generate.h"
#include "dialects/kernels/output.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf_saved_model/exports.h"
#include "ir/evaluation.h"

namespace mini {
namespace {

std::vector<Port> portsOf(Span<Type> types, Attribute list, std::string_view stem,
                          FunctionRef<Attribute(size_t)> attributesAt) {
  const std::vector<std::string> names = splitAndTrim(list ? list.string() : "", ',');
  std::vector<Port> ports;
  for (size_t i = 0; i < types.size(); ++i) {
    const Attribute attributes = attributesAt(i);
    if (attributes.get(tf_saved_model::kBoundInput)) continue;
    const bool isNamed = i < names.size() && !names[i].empty();
    const std::string tensorName = isNamed ? names[i] : fmt::format("{}_{}", stem, i);
    const Attribute path = attributes.get(tf_saved_model::kIndexPath);
    const bool isPublic = path && path.items().size() == 1 && path.items()[0].is(AttrKind::String);
    ports.push_back(
        {isPublic ? std::string(path.items()[0].string()) : tensorName, tensorName, types[i]});
  }
  return ports;
}

ModelSignature signatureOf(Function function) {
  const Span<Attribute> keys = tf_saved_model::exportedNames(function.op());
  const Attribute names = function.op().attr(tf::kEntryFunction);
  return {std::string(keys.empty() ? function.name() : keys[0].string()), &function.op(),
          portsOf(function.type().inputs(), names.get("inputs"), "input",
                  [&](size_t i) { return function.argumentAttributes(i); }),
          portsOf(function.type().results(), names.get("outputs"), "output",
                  [&](size_t i) { return function.resultAttributes(i); })};
}

std::string wantsOf(const ModelSignature& signature) {
  std::vector<std::string> ports;
  for (const Port& port : signature.inputs) ports.push_back(describe(port));
  return "the model takes " + (ports.empty() ? "no input" : join(ports, "; "));
}

std::string_view withoutPort(std::string_view name) {
  return name.ends_with(":0") ? name.substr(0, name.size() - 2) : name;
}

std::optional<size_t> inputNamed(Span<Port> inputs, std::string_view name) {
  for (const bool isExact : {true, false}) {
    for (size_t i = 0; i < inputs.size(); ++i) {
      if (isExact ? inputs[i].name == name
                  : withoutPort(inputs[i].tensorName) == withoutPort(name)) {
        return i;
      }
    }
  }
  const auto position = name.starts_with("arr_") ? parseInteger(name.substr(4)) : std::nullopt;
  if (position && static_cast<size_t>(*position) < inputs.size()) return *position;
  return std::nullopt;
}

bool keepsValues(const Tensor& integers, DType dtype) {
  for (int64_t i = 0; i < integers.size(); ++i) {
    const int64_t number = integers.intAt(i);
    const bool wraps = number < 0 && integers.dtype() == DType::U64;
    if (wraps || !kernels::canHold(dtype, number) || (number < 0 && isUnsignedInteger(dtype))) {
      return false;
    }
  }
  return true;
}

Tensor noiseFor(const Port& port, const Noise& noise, std::mt19937_64& random) {
  const DType dtype = port.type.storageDType();
  if (!port.type.isTensor() || !port.type.hasRank() || dtype > DType::String) {
    fail("cannot make up the input {}; give it values, or a shape with --input_shapes",
         describe(port));
  }
  Dims shape = port.type.shape().toVector();
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] == kDynamic) shape[axis] = axis == 0 ? noise.dynamicBatch : noise.dynamicSize;
  }
  const Quantization* quantization = port.type.quantization();
  const bool isByte = dtype == DType::U8 || dtype == DType::I8;
  int64_t lowest = dtype == DType::Bool ? 0 : noise.lowestInteger;
  int64_t count = dtype == DType::Bool ? 2 : noise.highestInteger - lowest + 1;
  if (quantization || isByte) {
    lowest = quantization ? quantization->storageMin : dtype == DType::I8 ? INT8_MIN : 0;
    count = quantization ? quantization->storageMax - lowest + 1 : 256;
  }
  const auto real = [&] {
    return noise.lowestFloat +
           (1 - noise.lowestFloat) * static_cast<double>(random() >> 11) * 0x1p-53;
  };
  const Tensor words = Tensor::ofStrings({4}, {"a", "b", "the", "1"});
  kernels::Output out(dtype, shape);
  for (int64_t i = 0; i < out.size(); ++i) {
    if (dtype == DType::String) {
      out.copy(i, words, static_cast<int64_t>(random() % 4));
    } else if (isComplex(dtype)) {
      out.setComplex(i, {real(), real()});
    } else if (isFloat(dtype)) {
      out.setFloat(i, real());
    } else {
      out.setInt(i, lowest + static_cast<int64_t>(random() % count));
    }
  }
  return out.finish();
}

const Quantization* uniformQuantization(Type type) {
  const Quantization* quantization = type.quantization();
  return quantization && quantization->scheme == Quantization::Scheme::Uniform ? quantization
                                                                               : nullptr;
}

// Which scale each element has, in order.
kernels::Cursor channelsOf(const Tensor& tensor, const Quantization& quantization) {
  Dims strides(tensor.rank());
  if (quantization.axis >= 0) {
    if (quantization.axis >= tensor.rank() ||
        tensor.dim(quantization.axis) != std::ssize(quantization.scales)) {
      fail("{} does not have one scale for each channel", describe(tensor));
    }
    strides[quantization.axis] = 1;
  }
  return {tensor.shape(), strides};
}

}  // namespace

std::vector<ModelSignature> signaturesOf(Operation& module) {
  std::vector<ModelSignature> entries;
  std::vector<ModelSignature> others;
  for (const Function function : Function::allIn(module)) {
    const Operation& op = function.op();
    if (function.isDeclaration() || op.attr(tf_saved_model::kInitializerType)) continue;
    if (op.attr(tf::kEntryFunction) || tf_saved_model::isExported(op) ||
        function.name() == "main") {
      entries.push_back(signatureOf(function));
    } else if (isPublic(op)) {
      others.push_back(signatureOf(function));
    }
  }
  return entries.empty() ? others : entries;
}

const ModelSignature& chooseSignature(Span<ModelSignature> signatures, std::string_view key) {
  if (signatures.empty()) fail("the model has no function to run");
  if (key.empty() && signatures.size() == 1) return signatures[0];
  std::vector<std::string> keys;
  for (const ModelSignature& signature : signatures) {
    if (signature.key == (key.empty() ? "serving_default" : key)) return signature;
    keys.push_back(signature.key);
  }
  for (const ModelSignature& signature : signatures) {
    if (symbolName(*signature.function) == (key.empty() ? "main" : key)) return signature;
  }
  if (!key.empty()) fail("the model has no signature '{}', only {}", key, join(keys));
  fail("the model has the signatures {}; choose one with --signature", join(keys));
}

std::string describe(const Port& port) {
  if (!port.type.isTensor()) return fmt::format("{}: {}", port.name, port.type);
  std::vector<std::string> sizes;
  for (const int64_t size : port.type.shape())
    sizes.push_back(size < 0 ? "?" : std::to_string(size));
  const DType dtype = port.type.storageDType();
  const std::string_view element = dtype == DType::String  ? "string"
                                   : dtype > DType::String ? port.type.element().text()
                                                           : spelling(dtype);
  return fmt::format("{}: {}[{}]", port.name, element, port.type.hasRank() ? join(sizes) : "*");
}

std::vector<size_t> matchInputs(const ModelSignature& signature, Span<std::string> names) {
  std::vector<size_t> indices(signature.inputs.size(), names.size());
  for (size_t i = 0; i < names.size(); ++i) {
    const std::optional<size_t> input = inputNamed(signature.inputs, names[i]);
    if (!input) fail("there is no input for the array '{}'; {}", names[i], wantsOf(signature));
    if (indices[*input] != names.size()) {
      fail("the arrays '{}' and '{}' are both for the input '{}'", names[indices[*input]], names[i],
           signature.inputs[*input].name);
    }
    indices[*input] = i;
  }
  for (size_t i = 0; i < indices.size(); ++i) {
    if (indices[i] != names.size()) continue;
    fail("there is no array for the input '{}'; {}", signature.inputs[i].name, wantsOf(signature));
  }
  return indices;
}

Tensor fitInput(const Port& port, const Tensor& tensor) {
  const DType from = tensor.dtype();
  const DType to = port.type.storageDType();
  const bool converts = from == to || (isFloat(from) && isFloat(to)) ||
                        (isComplex(from) && isComplex(to)) ||
                        (isInteger(from) && isInteger(to) && keepsValues(tensor, to));
  if (!converts || (port.type.hasRank() && !areCompatible(port.type.shape(), tensor.shape()))) {
    const Quantization* quantization = uniformQuantization(port.type);
    fail("the model takes {}{}, not {}{}", describe(port),
         quantization && !converts
             ? fmt::format(" (scale {:g}, zero point {})", quantization->scales[0],
                           quantization->zeroPoints[0])
             : "",
         describe(tensor),
         !converts && isInteger(from) && isInteger(to) ? " with these values" : "");
  }
  return *kernels::cast(tensor, to);
}

std::vector<Tensor> noiseInputs(const ModelSignature& signature, const Noise& noise) {
  std::mt19937_64 random(noise.seed);
  std::vector<Tensor> inputs;
  for (const Port& port : signature.inputs) inputs.push_back(noiseFor(port, noise, random));
  return inputs;
}

Tensor dequantized(const Tensor& stored, Type type) {
  const Quantization* quantization = uniformQuantization(type);
  if (!quantization || !isInteger(stored.dtype())) return stored;
  kernels::Cursor channels = channelsOf(stored, *quantization);
  kernels::Output out(DType::F32, stored.shape());
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t channel = channels.next();
    const int64_t steps = stored.intAt(i) - quantization->zeroPoints[channel];
    out.setFloat(i, quantization->scales[channel] * static_cast<double>(steps));
  }
  return out.finish();
}

Tensor quantized(const Tensor& real, Type type) {
  const Quantization* quantization = uniformQuantization(type);
  if (!quantization || !isFloat(real.dtype())) return real;
  kernels::Cursor channels = channelsOf(real, *quantization);
  kernels::Output out(type.storageDType(), real.shape());
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t channel = channels.next();
    const double steps = std::round(real.floatAt(i) / quantization->scales[channel]) +
                         static_cast<double>(quantization->zeroPoints[channel]);
    out.setInt(i, static_cast<int64_t>(
                      std::fmin(std::fmax(steps, static_cast<double>(quantization->storageMin)),
                                static_cast<double>(quantization->storageMax))));
  }
  return out.finish();
}

}  // namespace mini
