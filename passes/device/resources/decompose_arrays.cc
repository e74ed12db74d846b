// tf-tensor-array-ops-decomposition: an array becomes a local variable, and so does each of its
// gradients. An array's parts are its variable and then those, labelled by their sources. Its flag
// says that writes add up, as they do in a gradient.
#include "dialects/tf/ops.h"
#include "passes/device/resources/buffers.h"
#include "passes/device/resources/decomposition.h"
#include "passes/pass.h"

namespace mini::resources {
namespace {

// On a tf.TensorArrayV3 while the pass runs, so that copies of its function have it too.
constexpr Identifier kAccessedType = "_accessed_type";

Type elementOfRows(Type rows) {
  return rows.rank() > 0 ? rows.withShape(rows.shape().dropFirst()) : Type();
}

Type accessedElement(const Use& use) {
  const Operation& op = use.user();
  if (op.is(tf::TensorArrayWriteV3)) return op.operand(2).type();
  if (op.is(tf::TensorArrayScatterV3)) return elementOfRows(op.operand(2).type());
  if (op.is(tf::TensorArrayReadV3)) return op.type();
  if (!op.is(tf::TensorArrayGatherV3)) return {};
  const Attribute shape = op.attr(attr::element_shape);
  return shape.hasRank() && isStatic(shape.dims()) ? op.type().withShape(shape.dims())
                                                   : elementOfRows(op.type());
}

// Null unless the op, its result or the uses of its handle tell a static shape.
Type elementOfArray(const Operation& array) {
  const Type element = array.attr(attr::dtype).type();
  const Attribute stated = array.attr(attr::element_shape);
  if (stated.hasRank() && isStatic(stated.dims())) return Type::tensor(stated.dims(), element);
  const Span<Type> held = array.type().subtypes();
  if (held.size() == 1 && held[0].isStatic()) return Type::tensor(held[0].shape(), element);
  const Attribute accessed = array.attr(kAccessedType);
  return accessed ? Type::tensor(accessed.type().shape(), element) : Type();
}

class ArrayDecomposition final : public Decomposition {
 public:
  explicit ArrayDecomposition(Operation& module);

 private:
  bool owns(const Operation& op) const override {
    return op.isAnyOf({tf::TensorArrayV3, tf::TensorArrayReadV3, tf::TensorArrayWriteV3,
                       tf::TensorArrayGatherV3, tf::TensorArrayScatterV3, tf::TensorArrayConcatV3,
                       tf::TensorArraySplitV3, tf::TensorArraySizeV3, tf::TensorArrayGradV3,
                       tf::TensorArrayCloseV3});
  }
  bool lower(Operation& op) override;
  void beforePassing(Operation& op, Parts& array, Span<Function> callees, size_t argument) override;

  void create(Operation& op, BufferBuilder& build);
  Value gradientOf(Parts& array, std::string_view source, Operation& user);
  static Value written(Operation& op, const Parts& array, BufferBuilder& build);

  // By a function's argument: the sources of the gradients that it asks of that array.
  HashMap<Value, std::vector<std::string_view>> sources_;
  HashMap<Value, Parts*> gradients_;  // by their variables
};

ArrayDecomposition::ArrayDecomposition(Operation& module)
    : Decomposition(module, {"tensor array", "_tensorarray_decomposed", DType::Resource, true}) {
  const ResourceAliases aliases(callees_.symbols());
  const auto add = [&](Value handle, std::string_view source) {
    std::vector<std::string_view>& known = sources_[aliases.originOf(handle)];
    if (!Span<std::string_view>(known).contains(source)) known.push_back(source);
  };
  for (Operation* function : callees_.graph().calleesFirst) {
    function->walk([&](Operation& op) {
      if (op.is(tf::TensorArrayGradV3)) add(op.operand(0), op.stringAttr(attr::source));
      for (const Function callee : callees_.of(op)) {
        const size_t first = op.numOperands() - callee.body().numArguments();
        for (const Value argument : callee.body().arguments()) {
          for (const std::string_view source : sources_.lookup(argument))
            add(op.operand(first + argument.index()), source);
        }
      }
    });
  }
}

// A new one stands beside the array's own variable, so that it outlasts any region around `user`.
Value ArrayDecomposition::gradientOf(Parts& array, std::string_view source, Operation& user) {
  const auto known = std::ranges::find(array.labels, source);
  if (known != array.labels.end()) return array.values[1 + (known - array.labels.begin())];
  const Value variable = array.values[0];
  if (variable.isArgument()) {
    failAt(user.location(), "'{}' op needs a gradient that the function's callers cannot see",
           user.name());
  }
  Operation* place = &user;
  while (place->block() != variable.block() && !place->parent()->has(Trait::Function))
    place = place->parent();
  if (place->block() != variable.block()) place = &variable.block()->terminator();
  BufferBuilder build(*place);
  const Value gradient = build.variable(variable.type().subtypes()[0]);
  build.assign(gradient, build.zeros(variable.type().subtypes()[0]));
  array.labels.push_back(source);
  array.values.push_back(gradient);
  return gradient;
}

void ArrayDecomposition::beforePassing(Operation& op, Parts& array, Span<Function> callees,
                                       size_t argument) {
  for (const Function callee : callees) {
    for (const std::string_view source : sources_.lookup(callee.body().argument(argument)))
      gradientOf(array, source, op);
  }
}

void ArrayDecomposition::create(Operation& op, BufferBuilder& build) {
  if (op.boolAttr(attr::dynamic_size))
    failOnDynamicSize(op, "dynamic tensor array size is unsupported");
  const Type element = elementOfArray(op);
  if (!element) failOnDynamicSize(op, "unknown element shape");
  const Value zeros = build.zeros(build.bufferType(op.operand(0), element));
  const Value variable = build.variable(zeros.type());
  build.assign(variable, zeros);
  define(op.result(0), {{variable}});
  build.replace(1, build.make().scalar(0, DType::F32));
}

// A place of an array is written once, so adding to its zeros serves as writing.
bool ArrayDecomposition::lower(Operation& op) {
  if (!owns(op)) return false;
  BufferBuilder build(op);
  if (op.is(tf::TensorArrayV3)) {
    create(op, build);
    return true;
  }
  Parts& array = require(op);
  const Value variable = array.values[0];
  const Type type = variable.type().subtypes()[0];
  const Value flow = op.operands().back();
  if (op.is(tf::TensorArrayGradV3)) {
    const Value gradient = gradientOf(array, op.stringAttr(attr::source), op);
    Parts*& parts = gradients_[gradient];
    if (!parts) parts = &define(op.result(0), {.values = {gradient}, .flag = true});
    share(op.result(0), *parts);
    build.replace(1, flow);
  } else if (op.is(tf::TensorArraySizeV3)) {
    build.replace(0, build.make().scalar(static_cast<double>(type.dim(0))));
  } else if (op.is(tf::TensorArrayReadV3)) {
    const Value buffer = build.read(variable);
    build.replace(0, build.element(buffer, build.asIndex(op.operand(1))));
  } else if (op.is(tf::TensorArrayGatherV3)) {
    build.replace(0, build.gather(build.read(variable), op.operand(1)));
  } else if (op.is(tf::TensorArrayConcatV3)) {
    const Values results = build.concat(build.read(variable));
    build.replace(0, results[0]);
    build.replace(1, results[1]);
  } else if (!op.is(tf::TensorArrayCloseV3)) {
    build.assign(variable, written(op, array, build));
    build.replace(0, flow);
  }
  return true;
}

// The buffer after a write, a scatter or a split.
Value ArrayDecomposition::written(Operation& op, const Parts& array, BufferBuilder& build) {
  const Value variable = array.values[0];
  if (op.is(tf::TensorArrayScatterV3))
    return build.withRowsAdded(build.read(variable), op.operand(1), op.operand(2));
  if (op.is(tf::TensorArraySplitV3)) {
    const Type type = variable.type().subtypes()[0];
    const int64_t count = op.operand(1).type().numElements();
    const Tensor* lengths = constantTensor(op.operand(2));
    if (type.rank() < 2 || (lengths && !lengths->allEqual(static_cast<double>(type.dim(1)))) ||
        (count != kDynamic && count != type.numElements())) {
      failAt(op.location(), "'{}' op does not split into the elements of '{}'", op.name(), type);
    }
    const Value rows = build.reshape(op.operand(1), type.shape());
    return build.sum(build.read(variable), rows);
  }
  const Value buffer = build.read(variable);
  const Value index = build.asIndex(op.operand(1));
  const Value old = array.flag ? build.row(buffer, index) : Value();
  const Value row = build.asRow(buffer, op.operand(2));
  return build.withRow(buffer, index, old ? build.sum(row, old) : row);
}

bool decomposeArrays(Operation& module, PassInstance& pass) {
  const auto isDynamic = [](const TensorList& list) {
    return list.ops.front().op->is(tf::TensorArrayV3) &&
           (list.length == kDynamic || !list.element || !list.element.isStatic());
  };
  if (!lowerDynamicLists(module, pass.manager(), isDynamic)) return false;
  findElementTypes(module, tf::TensorArrayV3, &accessedElement, [](Operation& array, Type element) {
    array.setAttr(kAccessedType, Attribute::ofType(element));
  });
  ArrayDecomposition(module).run();
  module.walk([](Operation& op) { op.removeAttr(kAccessedType); });
  return true;
}

}  // namespace

extern const Pass kTensorArrayOpsDecomposition = {
    .name = "tf-tensor-array-ops-decomposition",
    .summary = "Turn tensor arrays and their gradients into local variables",
    .scope = Pass::Scope::Module,
    .run = decomposeArrays,
};

}  // namespace mini::resources
