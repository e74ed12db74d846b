#include "tools/convert/obstacles.h"

#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "ir/verifier.h"
#include "passes/tf/decompose/size_bounds.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/fit/trial.h"

namespace mini::convert {
namespace {

using enum Obstacle::Kind;

// Such an op stays a tf op for the sake of another that takes the same handle.
bool onlyServesOthers(const Operation& op) {
  return op.isAnyOf({tf::VarHandleOp, tf::ReadVariableOp, tf::AssignVariableOp, tf::HashTableV2,
                     tf::MutableHashTableV2, tf::LookupTableImportV2, tf::InitializeTableV2});
}

// "operand #0 must be tensor of A or B or ..., but got 'tensor<2xf64>'" -> "has no kernel for f64"
std::string withoutTypeList(const std::string& fault) {
  constexpr std::string_view kGot = ", but got '";
  const size_t wanted =
      std::min(fault.find(" must be tensor of "), fault.find(" must be variadic of tensor of "));
  const size_t got = fault.rfind(kGot);
  if (wanted == std::string::npos || got == std::string::npos) return fault;
  std::string_view type = std::string_view(fault).substr(got + kGot.size());
  if (!type.starts_with("tensor<") || !type.ends_with(">'")) return fault;
  type = type.substr(type.find('<') + 1, type.size() - type.find('<') - 3);
  type.remove_prefix(type.find_first_not_of("0123456789?*x"));
  const size_t subject = std::min(fault.find("operand #"), fault.find("result #"));
  return fmt::format("{}has no kernel for {}", fault.substr(0, std::min(subject, wanted)), type);
}

class Explainer {
 public:
  explicit Explainer(PassManager& passes) : passes_(passes) { tfl::addTrialRewrites(rewrites_); }

  std::string causeOf(Operation& op) {
    if (op.numRegions() > 0) return std::string(kNoSuchOp);
    if (std::string bound = decompose::exceededBound(op); !bound.empty()) return bound;
    if (const auto fault = tfl::Trial(op, rewrites_).obstacle()) return withoutTypeList(*fault);
    Types types = op.operands().types();
    for (const Value result : op.results()) types.push_back(result.type());
    std::string key(op.name());
    for (const Type type : types) key += type.text();
    const auto [known, isNew] = causes_.emplace(key, kNoSuchOp);
    // Each variant is a small conversion.
    constexpr size_t kMostTried = 64;
    if (isNew && causes_.size() <= kMostTried) known->second = causeByVariants(op, types);
    return known->second;
  }

 private:
  std::string causeByVariants(Operation& op, Span<Type> types) {
    std::set<DType> tried = {DType::F32, DType::I32, DType::Bool, DType::Resource, DType::Variant};
    for (const Type odd : types) {
      if (!tried.insert(odd.dtype()).second) continue;
      const DType usual = isInteger(odd.dtype()) ? DType::I32 : DType::F32;
      const auto retype = [&](Type x) {
        return x.dtype() == odd.dtype() ? x.withElement(usual) : x;
      };
      if (!convertsWith(op, retype)) continue;
      return fmt::format("it converts for {}, but not for {}", spelling(usual), odd.element());
    }
    const auto fixSizes = [](Type type) {
      constexpr int64_t kAnySize = 4;
      Dims shape = type.shape().toVector();
      std::replace(shape.begin(), shape.end(), kDynamic, kAnySize);
      return type.hasRank() ? type.withShape(shape) : type;
    };
    const auto isDynamic = [&](Value x) { return fixSizes(x.type()) != x.type(); };
    if (std::any_of(op.operands().begin(), op.operands().end(), isDynamic) &&
        convertsWith(op, fixSizes)) {
      return "it converts only where the sizes of its operands are known";
    }
    return std::string(kNoSuchOp);
  }

  // Whether a model of this op alone converts, with other types.
  bool convertsWith(Operation& op, FunctionRef<Type(Type)> change) {
    Context& context = op.context();
    Operation& module = createModule(context);
    const bool converts = quietly(context, [&] {
      const Function function = Function::create(context, {}, "main", {}, {});
      module.body().append(function.op());
      Builder builder(context);
      builder.insertAtEnd(function.body());
      Values operands;
      for (const Value x : op.operands()) {
        const Type type = change(x.type());
        const std::optional<Dims> ints = constantInts(x);
        const Attribute value =
            ints ? builder.dense(Tensor::ofInts(type.dtype(), type.shape(), *ints))
                 : constantAttribute(x);
        const bool isKept = value && value.type() == type;
        operands.push_back(isKept ? builder.constant(tf::Const, value)
                                  : function.addArgument(type));
      }
      Types results;
      for (const Value x : op.results()) results.push_back(change(x.type()).withoutShape());
      const Operation& copy = builder.create(op.def(), operands, results, op.attributes());
      builder.create(func::return_, copy.results().toVector(), {});
      function.updateType();
      return verify(module) && passes_.run(module, {"tfl-convert-pipeline"}) &&
             findObstacles(module, {}).empty();
    });
    module.erase();
    return converts;
  }

  PassManager& passes_;
  RewriteSet rewrites_;
  std::map<std::string, std::string> causes_;  // by op and types
};

}  // namespace

std::string_view lackOfValue(Operation& op) {
  if (op.is(tf::_Unavailable)) return op.stringAttr(attr::cause);
  if (op.is(tf::Placeholder)) return "it is not fed; add it to --input_arrays";
  if (op.isAnyOf({tf::Variable, tf::VariableV2})) {
    return "the graph is not frozen, so it lacks this value; convert its SavedModel instead";
  }
  if (op.numResults() == 1 && op.type().isRef() && op.numOperands() > 0) {
    return "it changes a variable, which a frozen graph cannot; convert its SavedModel instead";
  }
  return {};
}

std::vector<Obstacle> findObstacles(Operation& module, const ConvertOptions& options) {
  std::vector<Obstacle> obstacles;
  module.walk([&](Operation& op) {
    if (op.isIn(tfl::kDialect) && options.runtimeVerification) {
      if (const auto fault = tfl::whyUnfit(op)) obstacles.push_back({&op, Unfit, *fault});
    }
    if (!op.isIn(tf::kDialect) || op.isAnyOf({tf::If, tf::Const})) return;
    if (const std::string_view cause = lackOfValue(op); !cause.empty()) {
      obstacles.push_back({&op, NoValue, std::string(cause)});
    } else if (!options.allowCustomOps && !options.enableSelectTfOps) {
      obstacles.push_back({&op, Unlowered, ""});
    }
  });
  const auto isReason = [](const Obstacle& obstacle) {
    const OperandRange operands = obstacle.op->operands();
    return !onlyServesOthers(*obstacle.op) && !operands.empty() &&
           operands.front().type().dtype() == DType::Resource;
  };
  if (std::any_of(obstacles.begin(), obstacles.end(), isReason)) {
    std::erase_if(obstacles,
                  [](const Obstacle& obstacle) { return onlyServesOthers(*obstacle.op); });
  }
  return obstacles;
}

void explain(PassManager& passes, std::vector<Obstacle>& obstacles) {
  Explainer explainer(passes);
  for (auto& [op, kind, cause] : obstacles) {
    cause = kind == Unlowered ? explainer.causeOf(*op) : withoutTypeList(cause);
  }
}

bool quietly(Context& context, FunctionRef<bool()> work) {
  Context::DiagnosticHandler outer = context.setDiagnosticHandler(nullptr);
  const bool succeeded = reportingErrors(context, {}, work);
  context.setDiagnosticHandler(std::move(outer));
  return succeeded;
}

}  // namespace mini::convert
