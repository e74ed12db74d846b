// Turns calls of ops that have no definition into those `tf` ops, by their signatures.
#include "dialects/tf/ops.h"
#include "dialects/tfr/ops.h"
#include "dialects/tfr/rewrites.h"
#include "dialects/tfr/signatures.h"
#include "dialects/tfr/types.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"
#include "passes/pass.h"
#include "passes/tfr/expansion.h"

namespace mini::tfr {
namespace {

// A number, or each in a list, at the width that TensorFlow's attributes have.
Attribute atStandardWidth(const Builder& builder, Attribute value) {
  if (value.is(AttrKind::Float)) return builder.f32(value.floating());
  if (value.is(AttrKind::Integer) && !value.isBool()) return builder.i64(value.integer());
  if (value.is(AttrKind::Dense) && value.type().kind() == TypeKind::Vector &&
      isInteger(value.type().dtype())) {
    return builder.i64Array(value.ints());
  }
  if (!value.is(AttrKind::Array)) return value;
  std::vector<Attribute> items;
  for (const Attribute item : value.items()) items.push_back(atStandardWidth(builder, item));
  return builder.array(items);
}

// Builds the op for one call. Every method throws an Error if the call does not fit the signature.
class CallRaiser {
 public:
  CallRaiser(Operation& callOp, const OpDef& def, const tf::OpSignature& signature,
             Rewriter& rewriter)
      : call_(callOp), def_(def), signature_(signature), rewriter_(rewriter) {}

  // False while an argument is not yet an ordinary tensor or a constant.
  bool collectArguments() {
    const size_t most = signature_.inputs.size() + signature_.attributes.size();
    if (call_.numOperands() < signature_.inputs.size() || call_.numOperands() > most) {
      fail("'{}' takes {} and {}, but the call has {}", def_.name,
           countOf(signature_.inputs.size(), "input"),
           countOf(signature_.attributes.size(), "attribute"),
           countOf(call_.numOperands(), "argument"));
    }
    if (call_.numResults() != signature_.outputs.size()) {
      fail("'{}' has {}, but the call has {}", def_.name,
           countOf(signature_.outputs.size(), "result"), call_.numResults());
    }
    size_t index = 0;
    for (const tf::ArgumentSignature& input : signature_.inputs) {
      if (!collectInput(input, index++)) return false;
    }
    for (const tf::AttributeSignature& attribute : signature_.attributes) {
      if (!collectAttribute(attribute, index++)) return false;
    }
    return true;
  }

  bool replaceCall(const RaiseOptions& options) {
    Types types;
    std::vector<int64_t> resultSizes;
    for (size_t i = 0; i < signature_.outputs.size(); ++i) {
      const Types elements = elementsOf(signature_.outputs[i], call_.result(i));
      resultSizes.push_back(std::ssize(elements));
      for (const Type element : elements) types.push_back(Type::unranked(element));
    }
    const Attribute value = findAttribute(attributes_, attr::value);
    if (&def_ == &tf::Const && types.size() == 1 && value.is(AttrKind::Dense)) {
      types = {value.type()};
    }

    Operation& op = rewriter_.create(def_, operands_, types);
    setAttributes(op, options, resultSizes);
    if (options.inferShapes) refineResults(op);
    Values results;
    size_t next = 0;
    for (size_t i = 0; i < resultSizes.size(); ++i) {
      Values items;
      while (std::ssize(items) < resultSizes[i])
        items.push_back(wrap(rewriter_, op.result(next++)));
      const Type type = call_.result(i).type();
      results.push_back(isList(type) ? rewriter_.build(build_list, items, type) : items[0]);
    }
    return rewriter_.replace(call_, results);
  }

 private:
  void derive(std::string_view name, Attribute value) {
    if (name.empty() || findAttribute(derived_, Identifier::borrow(name))) return;
    derived_.push_back({rewriter_.context().identifier(name), value});
  }

  Attribute valueOf(std::string_view name) const {
    const Attribute given = findAttribute(attributes_, Identifier::borrow(name));
    return given ? given : findAttribute(derived_, Identifier::borrow(name));
  }

  bool collectInput(const tf::ArgumentSignature& input, size_t index) {
    const Value argument = call_.operand(index);
    if (!(input.isList() ? isList : isTensor)(argument.type())) {
      fail("argument #{} of '{}' must be a {}, not '{}'", index, def_.name,
           input.isList() ? "list of tensors" : "tensor", argument.type());
    }
    const Operation* list = argument.producer(build_list);
    if (input.isList() && !list) return false;
    const Values items = list ? list->operands().toVector() : Values{argument};
    // A tensor is cast to the type that the signature fixes, or to that of the first in its list.
    Type common = input.type;
    std::vector<Attribute> elements;
    for (const Value item : items) {
      Value tensor = castSource(item);
      if (!tensor) return false;
      if (!common && !input.typeAttr.empty()) common = tensor.type().element();
      if (common && common.dtype() != tensor.type().dtype()) {
        tensor = castElements(rewriter_, tensor, Type::unranked(common));
      }
      operands_.push_back(tensor);
      elements.push_back(Attribute::ofType(tensor.type().element()));
    }
    operandSizes_.push_back(std::ssize(items));
    if (!elements.empty()) derive(input.typeAttr, elements[0]);
    derive(input.typeListAttr, rewriter_.array(elements));
    derive(input.numberAttr, rewriter_.i64(std::ssize(items)));
    return true;
  }

  bool collectAttribute(const tf::AttributeSignature& attribute, size_t index) {
    Attribute value = call_.attr(attribute.name);
    if (index < call_.numOperands()) {
      const Value argument = call_.operand(index);
      if (isTensor(argument.type()) || isList(argument.type())) {
        fail("argument #{} of '{}' is its attribute '{}', and cannot be a tensor", index, def_.name,
             attribute.name);
      }
      value = constantAttribute(argument);
      if (!value) return false;
    }
    if (!value) value = attribute.defaultValue;
    if (!value)
      fail("the call gives no value for attribute '{}' of '{}'", attribute.name, def_.name);
    const Attribute tensor =
        attribute.type == "tensor" ? asTensor(call_.context(), value) : Attribute();
    attributes_.push_back({attribute.name, tensor ? tensor : value});
    return true;
  }

  Type elementNamedBy(std::string_view key, Attribute value) const {
    if (!value.is(AttrKind::Type) || value.type() != value.type().element() ||
        value.type().dtype() == DType::Other) {
      fail("type {} can't be resolved for the signature of the op", key);
    }
    return value.type();
  }

  Types elementsOf(const tf::ArgumentSignature& output, Value result) const {
    if (output.isList() != isList(result.type())) {
      fail("result #{} of '{}' cannot be '{}'", result.index(), def_.name, result.type());
    }
    if (!output.typeListAttr.empty()) {
      const Attribute list = valueOf(output.typeListAttr);
      if (!list.is(AttrKind::Array)) fail("'{}' must be a list of types", output.typeListAttr);
      Types elements;
      for (const Attribute item : list.items()) {
        elements.push_back(elementNamedBy(output.typeListAttr, item));
      }
      return elements;
    }
    // Where the signature says nothing, a result is like the first input.
    Type element = output.type;
    if (!element && output.typeAttr.empty() && !operands_.empty()) {
      element = operands_[0].type().element();
    }
    if (!element) element = elementNamedBy(output.typeAttr, valueOf(output.typeAttr));
    if (output.numberAttr.empty()) return {element};
    const Attribute length = valueOf(output.numberAttr);
    if (!length.is(AttrKind::Integer) || length.integer() < 0 ||
        length.integer() > limits::kUnrolledIterations) {
      fail("'{}' must be the length of a list, at most {}", output.numberAttr,
           limits::kUnrolledIterations);
    }
    return Types(length.integer(), element);
  }

  void setAttributes(Operation& op, const RaiseOptions& options, DimsRef resultSizes) {
    const bool isRegistered = def_.registered || !signature_.name.empty();
    if (!def_.registered && (isRegistered || options.materializeDerivedAttributes)) {
      for (const auto& [name, value] : derived_) op.setAttr(name, value);
    }
    for (const auto& [name, value] : attributes_) {
      if (def_.registered && !def_.findAttribute(name)) continue;
      op.setAttr(name, isRegistered ? atStandardWidth(rewriter_, value) : value);
    }
    for (const auto& [name, value] : call_.attributes()) {
      if (name != attr::callee && !findAttribute(attributes_, name)) op.setAttr(name, value);
    }
    const auto setSegments = [&](Trait trait, Identifier name, DimsRef sizes) {
      if (!def_.has(trait)) return;
      op.setAttr(name, Attribute::denseArray(op.context(), Tensor::vector(DType::I32, sizes)));
    };
    setSegments(Trait::OperandSegments, attr::operandSegmentSizes, operandSizes_);
    setSegments(Trait::ResultSegments, attr::resultSegmentSizes, resultSizes);
  }

  // The verifier reports for itself, and an `infer` hook may rely on it.
  static void refineResults(Operation& op) {
    if (!op.def().declared || !verifyDeclaration(op)) return;
    const Types inferred = inferResultTypes(op);
    for (size_t i = 0; i < std::min(inferred.size(), op.numResults()); ++i) {
      const Type refined = inferred[i] ? mostRefined(op.result(i).type(), inferred[i]) : Type();
      if (refined) op.result(i).setType(refined);
    }
  }

  Operation& call_;
  const OpDef& def_;
  const tf::OpSignature& signature_;
  Rewriter& rewriter_;
  Values operands_;
  std::vector<int64_t> operandSizes_;
  NamedAttributes attributes_;
  NamedAttributes derived_;
};

// call @tf__name(cast(x), ..., constants) -> cast(tf.Name(x, ...) {attributes})
bool raiseCall(Operation& op, Rewriter& rewriter, const SymbolTable& library,
               const RaiseOptions& options) {
  const std::string_view callee = op.stringAttr(attr::callee);
  const std::string name = definedOpName(callee);
  Operation* stated = findSignatureFunction(library, callee);
  const std::optional<tf::OpSignature> signature =
      stated ? signatureOf(Function(*stated)) : registeredSignature(op.context(), name);
  if (name.empty() || !signature) return false;
  CallRaiser raiser(op, op.context().opDef(name), *signature, rewriter);
  return raiser.collectArguments() && raiser.replaceCall(options);
}

constexpr PassOption kRaiseOptions[] = {
    {"materialize-derived-attrs", "false",
     "Give ops without a declaration the attributes that follow from their inputs"},
};

bool runRaising(Operation& module, PassInstance& pass) {
  const SymbolTable library(module);
  for (const Function function : Function::allIn(module)) {
    raiseToTf(function, library,
              {.materializeDerivedAttributes = pass.flag("materialize-derived-attrs")});
  }
  return true;
}

}  // namespace

void raiseToTf(Function function, const SymbolTable& library, const RaiseOptions& options) {
  GrowthBudget budget;
  HashSet<const void*> refused;
  RewriteSet rewrites;
  addExpansionRewrites(rewrites, function.op().context(), budget);
  rewrites.add("tfr-raise-call", {call}, [&](Operation& op, Rewriter& rewriter) -> bool {
    try {
      return !refused.contains(&op) && raiseCall(op, rewriter, library, options);
    } catch (const Error& error) {
      refused.insert(&op);
      return op.error("{}", error.what());
    }
  });
  DriverOptions driver;
  driver.topDown = true;
  driver.filter = [](Operation& op) { return !op.isIn(tf::kDialect); };
  applyRewrites(function.op(), rewrites, driver);
}

extern const Pass kRaiseToTf = {
    .name = "tfr-raise-to-tf",
    .summary = "Turn each tfr.call of an op with a known signature into that tf op",
    .scope = Pass::Scope::Module,
    .options = kRaiseOptions,
    .run = runRaising,
};

}  // namespace mini::tfr
