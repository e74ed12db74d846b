// The pass tf-replace-stub-functions. A function that `_implements` something may have a body that
// only stands in for it, and must never be inlined.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/unavailable.h"
#include "passes/pass.h"

namespace mini::tf {
namespace {

constexpr Identifier kImplements = "tf._implements";

// Whether a result or an effect may depend on an argument.
bool usesArguments(Block& body) {
  Values pending = body.arguments().toVector();
  HashSet<Operation*> seen;
  while (!pending.empty()) {
    const Value value = pending.back();
    pending.pop_back();
    for (Use& use : value.uses()) {
      Operation& user = use.user();
      if (user.isAnyOf({Assert, ZerosLike, OnesLike}) || !seen.insert(&user)) continue;
      if (!isDroppable(user)) return true;
      for (const Value result : user.results()) pending.push_back(result);
    }
  }
  return false;
}

void replaceBody(Function function, FunctionRef<Values(Builder&)> build) {
  Block& body = function.body();
  Builder builder(body.terminator());
  builder.setLocation(Location::name(builder.context(), function.op().attr(kImplements).string()));
  while (!body.empty()) body.last()->erase();
  builder.insertAtEnd(body);
  builder.create(func::return_, build(builder), {});
  function.updateType();
  function.op().removeAttr(kImplements);
}

// The attributes are written by hand, so a scale may be a whole number.
NamedAttributes detectionOptions(Builder& builder, Attribute implements) {
  NamedAttributes options;
  for (const AttrDef& declared : TFLite_Detection_PostProcess.attributes) {
    Attribute value = implements.get(declared.name);
    if (!value && !declared.defaultValue) {
      fail("the function that implements {} lacks the attribute '{}'", implements.string(),
           declared.name);
    }
    const std::string_view name = declared.name.text();
    if (value.is(AttrKind::Integer) && (name.ends_with("_scale") || name.ends_with("_threshold"))) {
      value = builder.f32(static_cast<double>(value.integer()));
    }
    options.push_back({declared.name, value});
  }
  return options;
}

void replaceDetection(Function function, Attribute implements) {
  const Type type = function.type();
  if (type.inputs().size() != 3 || type.results().size() != 4) {
    fail("{} takes boxes, scores and anchors, and gives four results; '{}' is a {}",
         implements.string(), function.name(), type);
  }
  replaceBody(function, [&](Builder& builder) {
    const Types results(4, Type::unranked(builder.scalarType(DType::F32)));
    return builder
        .create(TFLite_Detection_PostProcess, function.body().arguments(), results,
                detectionOptions(builder, implements))
        .results()
        .toVector();
  });
}

void replaceUnknownStub(Function function, Attribute implements) {
  const std::string cause = fmt::format(
      "the function that implements '{}' ignores its arguments, so it is only a stub for that op",
      implements.string());
  replaceBody(function, [&](Builder& builder) {
    Values results;
    for (const Type type : function.type().results()) {
      results.push_back(buildUnavailable(builder, type, cause));
    }
    return results;
  });
}

bool replaceStub(Operation& op, PassInstance& /*pass*/) {
  const Attribute implements = op.attr(kImplements);
  if (!implements || !op.region().hasOneBlock()) return true;
  const Function function(op);
  if (implements.string() == TFLite_Detection_PostProcess.shortName()) {
    replaceDetection(function, implements);
  } else if (function.body().numArguments() > 0 && !usesArguments(function.body())) {
    replaceUnknownStub(function, implements);
  }
  return true;
}

}  // namespace

extern const Pass kReplaceStubFunctions = {
    .name = "tf-replace-stub-functions",
    .summary = "Replace the body of a function that only stands for the op that it implements",
    .run = replaceStub,
};

}  // namespace mini::tf
