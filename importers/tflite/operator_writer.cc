#include "importers/tflite/operator_writer.h"

#include "dialects/func/ops.h"
#include "dialects/tf/op_registry.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/file_attributes.h"
#include "importers/tflite/tf_operators.h"

namespace mini::tflite {
namespace {

// The options that hold the element type of an op's last result.
constexpr Identifier kResultTypeOptions[] = {"output_type", "out_type", "idx_out_type"};

// The region's one call, if it has nothing else but the yield of that call's results.
Operation& soleCall(Region& region) {
  Operation* call = region.empty() ? nullptr : region.front().first();
  if (!call || !call->is(func::call) || call->next() != region.front().last() ||
      call->results().toVector() != call->next()->operands().toVector()) {
    fail("each region of '{}' must be a call to a function; for loops, run -tfl-while-loop-outline",
         region.parent()->name());
  }
  return *call;
}

std::string_view loopCallee(Region& region) {
  Operation& call = soleCall(region);
  if (call.operands().toVector() != region.front().arguments().toVector()) {
    fail("a region of 'tfl.while' must pass on just its arguments; run -tfl-while-loop-outline");
  }
  return calleeName(call);
}

CustomOperator asCustom(Operation& op, const WriteOptions& options) {
  if (op.is(tfl::custom)) {
    return {std::string(op.stringAttr(attr::custom_code)),
            tfl::bytesOf(op.attr(attr::custom_option))};
  }
  if (op.is(tfl::detection_postprocess)) return asDetectionOperator(op);
  if (op.is(tf::_Unavailable)) fail("{}", op.stringAttr(attr::cause));
  if (op.is(tfl::NumericVerify)) return asNumericVerifyOperator(op);
  if (op.is(tfl::custom_tf)) return asCustomOperator(*op.body().first());
  if (!op.isIn(tf::kDialect) || op.numRegions() > 0) {
    fail("'{}' has no form in a .tflite file", op.name());
  }
  const bool isUsersOwn = options.customOps && !tf::isBuiltIn(op.def().shortName());
  if (options.selectTfOps && isFlexOp(op) && !isUsersOwn) return asFlexOperator(op);
  if (options.customOps) return asCustomOperator(op);
  fail(
      "'{}' is no builtin op; --emit-select-tf-ops writes it as a Flex op, and --emit-custom-ops "
      "as a custom op",
      op.name());
}

// Attributes that no field of the table is named after are left out later.
void addOptions(Operation& op, OperatorEntry& entry) {
  entry.options = op.attributes().toVector();
  for (const AttrDef& def : op.def().attributes) {
    if (!def.defaultValue || op.attr(def.name)) continue;
    entry.options.push_back({def.name, op.attrOrDefault(def.name)});
  }
  if (!op.isAnyOf({tfl::arg_max, tfl::arg_min, tfl::shape, tfl::unique})) return;
  const Attribute type = Attribute::ofType(op.results().back().type().element());
  for (const Identifier name : kResultTypeOptions) {
    entry.options.insert(entry.options.begin(), {name, type});
  }
}

Values addSubgraphOptions(const ModelBuilder& model, Operation& op, OperatorEntry& entry) {
  const auto refer = [&](Identifier option, std::string_view function) {
    entry.options.insert(entry.options.begin(),
                         {option, Builder(op.context()).i32(model.subgraphIndex(function))});
  };
  Values arguments;
  if (op.is(tfl::call_once)) {
    refer(kInitSubgraph, op.stringAttr(attr::session_init_function));
  } else if (op.is(tfl::composite)) {
    refer(kDecompositionSubgraph, op.stringAttr(attr::decomposition));
  } else if (op.is(tf::If)) {
    if (op.operand(0).type().dtype() != DType::Bool) {
      fail("the condition of 'tf.If' must be of type i1");
    }
    refer(kThenSubgraph, op.stringAttr(attr::then_branch));
    refer(kElseSubgraph, op.stringAttr(attr::else_branch));
  } else if (op.is(tfl::if_)) {
    arguments = soleCall(op.region(0)).operands().toVector();
    if (arguments != soleCall(op.region(1)).operands().toVector()) {
      fail("the branches of 'tfl.if' must pass the same operands");
    }
    refer(kThenSubgraph, calleeName(soleCall(op.region(0))));
    refer(kElseSubgraph, calleeName(soleCall(op.region(1))));
  } else if (op.is(tfl::while_)) {
    refer(kCondSubgraph, loopCallee(op.region(0)));
    refer(kBodySubgraph, loopCallee(op.region(1)));
  }
  return arguments;
}

void describeOpaque(ModelBuilder& model, Operation& op, OperatorEntry& entry) {
  const Builder builder(op.context());
  const auto indexOf = [&](Attribute callee) {
    return builder.i32(model.subgraphIndex(callee.string()));
  };
  entry.code =
      model.useBuiltin(op.stringAttr(attr::code), static_cast<int>(op.intAttr(attr::version)));
  entry.optionsTable = op.stringAttr(attr::options_table);
  if (const Attribute options = op.attr(attr::options))
    entry.options = options.entries().toVector();
  for (auto& [name, value] : entry.options) {
    if (!namesSubgraphs(name)) continue;
    std::vector<Attribute> indices;
    for (const Attribute callee : value.items()) indices.push_back(indexOf(callee));
    value = value.is(AttrKind::Array) ? builder.array(indices) : indexOf(value);
  }
}

}  // namespace

Values describeOperator(ModelBuilder& model, Operation& op, OperatorEntry& entry) {
  if (const Attribute index = op.attr(kDebugIndex)) {
    entry.debugIndex = static_cast<int32_t>(index.integer());
  }
  const RuntimeDef* builtin = tfl::builtinOf(op.is(tf::If) ? tfl::if_ : op.def());
  if (!builtin && !op.is(tfl::opaque)) {
    CustomOperator custom = asCustom(op, model.options());
    if (custom.code.empty()) fail("a custom op needs a name");
    const Attribute version = op.attr(kCustomVersion);
    entry.code = model.useCustom(custom.code, version ? static_cast<int>(version.integer()) : 1);
    entry.customOptions = Buffer::owning(std::move(custom.options));
    return {};
  }
  if (!model.options().builtinOps)
    fail("'{}' is a builtin op, and those are turned off", op.name());
  if (const Attribute bytes = op.attr(kBuiltinsCustomOptions)) {
    entry.customOptions = Buffer::owning(tfl::bytesOf(bytes));
  }
  if (!builtin) {
    describeOpaque(model, op, entry);
    return {};
  }
  entry.code = model.useBuiltin(builtin->builtin, tfl::versionOf(*builtin, op).number);
  model.needRuntime(tfl::oldestRuntimeFor(*builtin, op));
  entry.optionsTable = builtin->options;
  if (builtin->options.empty()) return {};
  addOptions(op, entry);
  return addSubgraphOptions(model, op, entry);
}

}  // namespace mini::tflite
