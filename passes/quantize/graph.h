// A float model as the quantizer sees it: nodes that each get a precision, joined by real tensors.
#pragma once

#include "dialects/func/function.h"
#include "dialects/kernels/quantize/statistics.h"
#include "ir/op_constraints.h"
#include "passes/quantization_job.h"

namespace mini::quantize {

using kernels::Interval;
using Kind = QuantizedDef::Kind;
using Ranges = HashMap<Value, Interval>;

enum class Precision : uint8_t { Int8, Int16, Float };
// One for each node.
using Precisions = std::vector<Precision>;

// The options, checked and decoded.
struct Settings {
  // Throws an Error for options that do not go together.
  explicit Settings(const QuantizationOptions& options);

  const QuantizationOptions& options;
  Precision precision = Precision::Int8;
  DType inputType = DType::F32;
  DType outputType = DType::F32;
  bool isPlain = false;  // minimum and maximum, and weights rounded to nearest
};

struct Node {
  enum class Role : uint8_t {
    Op,
    Carrier,    // a value that a loop, a branch or a variable hands on unchanged
    Trained,    // a quantize and dequantize pair, from quantization-aware training
    Interface,  // an input or an output of integers
  };

  Operation* op = nullptr;
  Role role = Role::Op;
  Kind kind = Kind::None;
  std::vector<Use*> inputs;  // without constant weights and biases
  Values outputs;
  bool hasInt8 = false;
  bool hasInt16 = false;
  Precision precision = Precision::Float;  // before any is raised
  Type prescribed;                         // the element of its result, by training or by the user

  bool sharesScale() const { return kind == Kind::Selects || kind == Kind::Averages; }
  // The precision, or the next higher one that the node has.
  Precision atLeast(Precision wanted) const;
};

class Graph {
 public:
  static constexpr size_t kNone = SIZE_MAX;

  // Throws an Error for a name to keep in float that no node has.
  Graph(Operation& module, const Settings& settings);

  Operation& module() const { return *module_; }
  const Settings& settings() const { return settings_; }
  // Ops come in order, and the carriers last.
  Span<Node> nodes() const { return nodes_; }
  size_t producer(Value value) const { return producers_.lookup(value) - 1; }
  size_t consumer(const Use& use) const { return consumers_.lookup(&use) - 1; }

  // Adds the ranges that follow from others, and leaves in float each node that still lacks one.
  void completeRanges(Ranges& ranges);
  Precisions basePrecisions() const;

 private:
  void addOp(Operation& op);
  void addInterface(Function function);
  void addCarrier(Operation& op, std::vector<Use*> inputs, Values outputs);
  void addCarriers();
  void keepNamedInFloat();
  void keepStepsInFloat();

  Operation* module_;
  const Settings& settings_;
  std::vector<Node> nodes_;
  HashMap<Value, size_t> producers_;  // these two hold the index plus one
  HashMap<const Use*, size_t> consumers_;
};

inline bool isReal(Value value) { return value.type().dtype() == DType::F32; }
// dequantize(quantize(x)), on a grid that int8 has.
bool isTrainedPair(const Operation& op);
bool isConstantOp(const Operation& op);
// The functions that an application calls.
std::vector<Function> entryPoints(Operation& module);
std::vector<std::string> signatureKeys(Function entry);
// A graph's tensor "x:0" also goes by "x".
bool isSameName(std::string_view a, std::string_view b);
std::vector<std::string> inputNames(Function entry);
std::vector<std::string> outputNames(Function entry);

NamedOp nameOf(const Operation& op);
NamedOp nameOf(const Node& node);
// Whether the op comes from a node of that name, or from one within that scope.
bool comesFrom(const Operation& op, std::string_view name);
// Throws an Error for a name that no op comes from.
void checkNamesExist(Operation& module, Span<std::string> names);

// The element type of 8 or 16 bits that covers the range.
Type elementFor(Context& context, Interval range, Precision precision);
Type uniformElement(Context& context, int bits, double scale, int64_t zeroPoint = 0);
// Zero points of 0. Of 8 bits, it leaves out -128.
Type symmetricElement(Context& context, int bits, Span<double> scales, int axis);
// Of an element type with one scale: what it can hold.
Interval rangeOf(Type element);
inline double scaleOf(Type type) { return type.quantization()->scales.front(); }
inline int64_t zeroPointOf(Type type) { return type.quantization()->zeroPoints.front(); }
// Of a node of Kind::Fixed.
Type fixedElement(const Node& node, Precision precision);

}  // namespace mini::quantize
