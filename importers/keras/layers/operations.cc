// The arithmetic ops that may be applied to a model's tensors: Keras 2's TFOpLambda, and keras.ops.
#include "importers/keras/layers/operands.h"

namespace mini::keras {
namespace {

using OpRow = std::pair<std::string_view, OpRef>;

const OpDef* findOp(Span<OpRow> rows, const Layer& layer) {
  const std::string name = plainName(layer);
  for (const auto& [names, op] : rows) {
    if (hasWord(names, name)) return op.def;
  }
  return nullptr;
}

constexpr OpRow kOfAnyNumber[] = {{"abs absolute", tf::Abs},
                                  {"negative", tf::Neg},
                                  {"square", tf::Square},
                                  {"sign", tf::Sign},
                                  {"logicalnot", tf::LogicalNot},
                                  {"relu", tf::Relu},
                                  {"identity stopgradient copy converttotensor", tf::Identity}};

constexpr OpRow kOfFloats[] = {{"exp", tf::Exp},
                               {"log", tf::Log},
                               {"log1p", tf::Log1p},
                               {"expm1", tf::Expm1},
                               {"sqrt", tf::Sqrt},
                               {"rsqrt", tf::Rsqrt},
                               {"sin", tf::Sin},
                               {"cos", tf::Cos},
                               {"tan", tf::Tan},
                               {"sinh", tf::Sinh},
                               {"cosh", tf::Cosh},
                               {"tanh", tf::Tanh},
                               {"asin arcsin", tf::Asin},
                               {"acos arccos", tf::Acos},
                               {"atan arctan", tf::Atan},
                               {"floor", tf::Floor},
                               {"ceil", tf::Ceil},
                               {"erf", tf::Erf},
                               {"reciprocal", tf::Reciprocal},
                               {"sigmoid", tf::Sigmoid},
                               {"relu6", tf::Relu6},
                               {"selu", tf::Selu},
                               {"softplus", tf::Softplus},
                               {"softsign", tf::Softsign}};

constexpr OpRow kOfTwo[] = {{"add biasadd", tf::AddV2},
                            {"subtract", tf::Sub},
                            {"multiply scalarmul", tf::Mul},
                            {"maximum", tf::Maximum},
                            {"minimum", tf::Minimum},
                            {"pow power", tf::Pow},
                            {"floordiv floordivide", tf::FloorDiv},
                            {"mod floormod", tf::FloorMod},
                            {"squareddifference", tf::SquaredDifference},
                            {"atan2 arctan2", tf::Atan2},
                            {"divide truediv truedivide realdiv", tf::RealDiv},
                            {"dividenonan", tf::DivNoNan},
                            {"logicaland", tf::LogicalAnd},
                            {"logicalor", tf::LogicalOr}};

constexpr OpRow kComparisons[] = {{"equal eq", tf::Equal},  {"notequal ne", tf::NotEqual},
                                  {"less", tf::Less},       {"lessequal", tf::LessEqual},
                                  {"greater", tf::Greater}, {"greaterequal", tf::GreaterEqual}};

constexpr OpRow kReductions[] = {{"sum reducesum", tf::Sum},      {"mean reducemean", tf::Mean},
                                 {"prod reduceprod", tf::Prod},   {"max amax reducemax", tf::Max},
                                 {"min amin reducemin", tf::Min}, {"any reduceany", tf::Any},
                                 {"all reduceall", tf::All}};

Term real(Term x) { return isFloat(x.type().dtype()) ? x : x.cast(DType::F32); }

std::vector<Term> pair(const Call& call) {
  return promoted(call, {&call.argument(0, "x x1"), &call.argument(1, "y x2 b bias")});
}

void buildUnary(Call& call) {
  const OpDef* def = findOp(kOfAnyNumber, call.layer);
  const Term x = def == &tf::LogicalNot ? firstOperand(call).cast(DType::Bool) : firstOperand(call);
  call.give(def ? x.apply(*def) : real(x).apply(*findOp(kOfFloats, call.layer)));
}

void buildBinary(Call& call) {
  if (parameter(call, 2, "data_format").string("NHWC") != "NHWC") fail("has its channels first");
  std::vector<Term> both = pair(call);
  if (const OpDef* comparison = findOp(kComparisons, call.layer)) {
    return call.give(both[0].compare(*comparison, both[1]));
  }
  const OpDef& def = *findOp(kOfTwo, call.layer);
  const bool isLogical = &def == &tf::LogicalAnd || &def == &tf::LogicalOr;
  for (Term& x : both) {
    if (isLogical) x = x.cast(DType::Bool);
    // TensorFlow divides wide integers as f64.
    const bool widens = !call.layer.isKeras3 && byteSize(x.type().dtype()) > 2;
    if (&def == &tf::RealDiv && !isFloat(x.type().dtype()))
      x = x.cast(widens ? DType::F64 : DType::F32);
  }
  call.give(both[0].apply(def, both[1]));
}

void buildReduction(Call& call) {
  const OpDef& def = *findOp(kReductions, call.layer);
  Term x = firstOperand(call);
  if (&def == &tf::Any || &def == &tf::All) x = x.cast(DType::Bool);
  if (call.layer.isKeras3 && &def == &tf::Mean) x = real(x);
  const bool widens = call.layer.isKeras3 && (&def == &tf::Sum || &def == &tf::Prod);
  if (widens && !isFloat(x.type().dtype()) && byteSize(x.type().dtype()) < 4) {
    x = x.cast(isUnsignedInteger(x.type().dtype()) ? DType::U32 : DType::I32);
  }
  call.give(call.make.reduce(def, x, reducedAxes(call, x), parameter(call, 2, "keepdims").flag()));
}

void buildSpread(Call& call) {
  const Term x = real(firstOperand(call));
  const Dims axes = reducedAxes(call, x);
  const Term squares = x.apply(tf::SquaredDifference, call.make.reduce(tf::Mean, x, axes, true));
  const Term variance =
      call.term(call.make.reduce(tf::Mean, squares, axes, parameter(call, 2, "keepdims").flag()));
  call.give(plainName(call.layer).ends_with("std") ? variance.apply(tf::Sqrt) : variance);
}

void buildArgExtreme(Call& call) {
  Term x = firstOperand(call);
  const Json& named = parameter(call, 1, "axis");
  if (named.isNull() && call.layer.isKeras3) x = call.term(call.make.reshape(x, {kDynamic}));
  const int64_t axis = call.axis(named.integer(0), x);
  const Json& type = parameter(call, 2, "output_type");
  const DType dtype = !type.isNull()        ? dtypeNamed(type)
                      : call.layer.isKeras3 ? DType::I32
                                            : DType::I64;
  Dims shape = x.type().shape().toVector();
  shape.erase(shape.begin() + axis);
  const Value y = call.builder.build(plainName(call.layer) == "argmax" ? tf::ArgMax : tf::ArgMin,
                                     {x, call.make.scalar(static_cast<double>(axis))},
                                     call.builder.tensorType(shape, dtype));
  const bool keepsAxis = call["keepdims"].flag();
  if (keepsAxis && named.isNull()) fail("keeps every axis");
  call.give(keepsAxis ? call.make.expandDims(y, axis) : y);
}

void buildActivationOp(Call& call) {
  const Term x = real(firstOperand(call));
  const std::string name = plainName(call.layer);
  if (name == "gelu")
    return call.give(gelu(x, parameter(call, 1, "approximate").flag(call.layer.isKeras3)));
  if (name == "leakyrelu")
    return call.give(leakyRelu(call, x, parameter(call, 1, "alpha negative_slope").number(0.2)));
  if (name == "softmax") return call.give(softmax(x, call.axes(parameter(call, 1, "axis"), x)));
  if (name == "logsoftmax") {
    const int64_t axis = call.axis(parameter(call, 1, "axis").integer(-1), x);
    const int64_t last = x.type().rank() - 1;
    const Term moved = call.term(call.make.moveAxis(x, axis, last));
    return call.give(call.make.moveAxis(moved.apply(tf::LogSoftmax), last, axis));
  }
  if (parameter(call, 1, "alpha beta").number(1) != 1) fail("is converted only with a factor of 1");
  const std::optional<Term> y =
      activateByName(call, name.starts_with("hard") ? "hard_" + name.substr(4) : name, x);
  if (!y) fail("is not an op of this version of Keras");
  call.give(*y);
}

void buildRound(Call& call) {
  if (call["decimals"].integer(0) != 0) fail("rounds to decimals");
  call.give(firstOperand(call).apply(tf::Round));
}

void buildClip(Call& call) {
  Term x = firstOperand(call);
  const auto bound = [&](size_t position, std::string_view names, const OpDef& def) {
    const Argument& given = call.argument(position, names);
    const Argument value =
        given.isNone() ? Argument{.literal = &parameter(call, position, names)} : given;
    if (value.isNone()) return;
    const Argument sofar = {.tensor = {x}};
    const std::vector<Term> both = promoted(call, {&sofar, &value});
    x = both[0].apply(def, both[1]);
  };
  bound(2, "clip_value_max x_max", tf::Minimum);
  bound(1, "clip_value_min x_min", tf::Maximum);
  call.give(x);
}

void buildWhere(Call& call) {
  const std::vector<Term> both =
      promoted(call, {&call.argument(1, "x x1"), &call.argument(2, "y x2")});
  call.give(where(firstOperand(call).cast(DType::Bool), both[0], both[1]));
}

void buildCast(Call& call) {
  const DType dtype = dtypeNamed(parameter(call, 1, "dtype"));
  call.narrowed = DType::Other;
  call.give(firstOperand(call).cast(dtype));
}

void buildMatMul(Call& call) {
  const std::vector<Term> both = pair(call);
  const auto turns = [&](std::string_view transposes, std::string_view adjoins) {
    const bool isTransposed = call.argument(transposes).literal->flag();
    return call.builder.boolean(call.argument(adjoins).literal->flag() || isTransposed);
  };
  call.give(call.apply(tf::BatchMatMulV2, {both[0], both[1]},
                       {{attr::adj_x, turns("transpose_a", "adjoint_a")},
                        {attr::adj_y, turns("transpose_b", "adjoint_b")}}));
}

void buildEinsum(Call& call) {
  std::vector<const Argument*> given;
  for (size_t i = 0; i < call.arguments.positional.size(); ++i)
    given.push_back(&call.argument(i, ""));
  const std::vector<Term> terms = promoted(call, given);
  call.give(einsum(call, call["subscripts"].string(), Values(terms.begin(), terms.end())));
}

void buildL2Normalize(Call& call) {
  const Term x = real(firstOperand(call));
  const Json& epsilon = parameter(call, 2, "epsilon");
  if (!call.layer.isKeras3)
    return call.give(normalizeL2(call, x, reducedAxes(call, x), epsilon.number(1e-12)));
  if (call["order"].integer(2) != 2) fail("is converted only with order=2");
  call.give(normalizeL2(call, x, call.axes(call["axis"], x), std::pow(epsilon.number(1e-7), 2)));
}

constexpr LayerKind kUnary = {"", buildUnary, ""};
constexpr LayerKind kBinary = {"", buildBinary, ""};
constexpr LayerKind kReduction = {"", buildReduction, ""};
constexpr LayerKind kNode = {"", buildNode, ""};
constexpr LayerKind kOthers[] = {
    {"var std reducevariance reducestd", buildSpread, ""},
    {"argmax argmin", buildArgExtreme, ""},
    {"gelu leakyrelu softmax logsoftmax elu silu swish hardsigmoid hardsilu", buildActivationOp,
     ""},
    {"round", buildRound, ""},
    {"clip clipbyvalue", buildClip, ""},
    {"where", buildWhere, ""},
    {"cast", buildCast, ""},
    {"matmul", buildMatMul, ""},
    {"einsum", buildEinsum, ""},
    {"l2normalize normalize", buildL2Normalize, ""},
};

}  // namespace

std::string plainName(const Layer& layer) {
  const std::string whole = operationName(layer);
  std::string name;
  for (const char letter : whole.substr(whole.rfind('.') + 1)) {
    if (letter != '_') name += static_cast<char>(std::tolower(letter & 255));
  }
  return name;
}

Dims reducedAxes(const Call& call, Term x) {
  const Json& axis = parameter(call, 1, "axis axes");
  return axis.isNull() ? identityOrder(x.type().rank()) : call.axes(axis, x);
}

std::string operationName(const Layer& layer) {
  if (layer.className == "TensorFlowOpLayer") return std::string(layer["node_def"]["op"].string());
  if (layer["function"].isNull()) return fmt::format("keras.ops.{}", layer.className);
  return fmt::format("tf.{}", layer["function"].string());
}

const LayerKind* operationKind(const Layer& layer) {
  if (layer.className == "TensorFlowOpLayer") return &kNode;
  // Other modules have ops of the same names: tf.image.transpose, tf.sparse.add,
  // tf.compat.v1.where.
  const std::string whole = operationName(layer);
  std::string_view module = std::string_view(whole).substr(0, whole.rfind('.'));
  const std::string name = plainName(layer);
  if (module == "tf.image" && name == "resize") module = "tf";
  if (hasWord("tf.compat.v1 tf.compat.v1.nn tf.compat.v1.math", module) && name != "where")
    module = "tf";
  if (!hasWord("keras.ops tf tf.math tf.nn tf.linalg tf.__operators__", module)) return nullptr;

  if (findOp(kOfAnyNumber, layer) || findOp(kOfFloats, layer)) return &kUnary;
  if (findOp(kOfTwo, layer) || findOp(kComparisons, layer)) return &kBinary;
  if (findOp(kReductions, layer)) return &kReduction;
  for (const Span<LayerKind> kinds : {Span<LayerKind>(kOthers), layoutOperations()}) {
    for (const LayerKind& kind : kinds) {
      if (hasWord(kind.classNames, name)) return &kind;
    }
  }
  return nullptr;
}

}  // namespace mini::keras
