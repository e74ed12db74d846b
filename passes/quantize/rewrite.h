// Makes quantized copies of a float model.
#pragma once

#include <map>
#include <memory>

#include "passes/quantize/layer.h"
#include "passes/quantize/scales.h"

namespace mini::quantize {

// What the layers' inputs were like, by op.
struct LayerInputs {
  std::map<const Operation*, kernels::Patches> patches;
  int64_t blockSize = 0;  // for error feedback
};

// A layer of a quantized copy.
struct QuantizedLayer {
  // Sets the op's bias to these real values.
  void setBias(Span<double> real) const;

  Layer layer;
  std::vector<double> weightScales;
  std::vector<double> bias;  // as it is now, before rounding
  // The mean before the activation, in the float model. Empty if it is not known.
  std::vector<double> floatMean;
  Location biasLocation;
};

// It owns its module.
struct QuantizedModel {
  struct Eraser {
    void operator()(Operation* module) const { module->erase(); }
  };

  std::unique_ptr<Operation, Eraser> module;
  ValueMap values;  // from those of the float model
  std::vector<QuantizedLayer> layers;
  Precisions precisions;

  Operation& counterpart(Operation& function) const;
};

class Quantizer {
 public:
  Quantizer(const Graph& graph, const LayerInputs& inputs);

  const Graph& graph() const { return graph_; }
  // Adds what `chooseScales` needs to know of the weights.
  void addWeightRanges(Ranges& ranges);
  QuantizedModel build(const RangeTables& ranges, const Precisions& precisions);

 private:
  // Rounding is kept for the next copy, which mostly has the same scales.
  struct Rounded {
    std::vector<double> naturalScales;
    std::vector<double> scales;
    Tensor stored;
    std::vector<double> floatResponse;  // to the mean patch
    std::vector<double> response;
  };
  Rounded& roundingOf(const Layer& original);
  void round(const Layer& original, std::vector<double> scales);
  QuantizedLayer quantizeParameters(const Layer& original, Operation& copy);

  const Graph& graph_;
  const LayerInputs& inputs_;
  HashSet<const Operation*> sharing_;
  std::map<const Operation*, Rounded> rounded_;
};

// Puts the copy's functions in place of the module's own. Inputs and outputs of uint8 get their
// last conversion here.
void install(QuantizedModel model, Operation& module, const Settings& settings);

// The ops that compute on floats.
std::vector<Operation*> floatOpsOf(Operation& module);
// Whether the target converts from 8 to 16 bits without going through floats.
bool targetWidens(Context& context);

}  // namespace mini::quantize
