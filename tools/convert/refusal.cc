#include "tools/convert/refusal.h"

#include <map>

#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "dialects/tfr/signatures.h"
#include "ir/support/strings.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/fit/trial.h"

namespace mini::convert {
namespace {

std::string nodeNameOf(Operation& op) {
  std::string name = op.location().nodeName();
  if (!name.empty()) return name;
  const Location file = op.location().firstFile();
  return file.line() > 0 ? fmt::format("line {}", file.line()) : "(unnamed)";
}

std::string typesOf(Operation& op) {
  std::vector<std::string> operands;
  for (const Type type : op.operands().types()) operands.emplace_back(type.text());
  std::vector<std::string> results;
  for (const Type type : op.results().types()) results.emplace_back(type.text());
  return fmt::format("({}) -> ({})", join(operands), join(results));
}

// The ops that share each text, in the order in which the texts first come.
using Groups = std::vector<std::pair<std::string, std::vector<Operation*>>>;

Groups groupBy(Span<Operation*> ops, std::string (*textOf)(Operation&)) {
  Groups groups;
  std::map<std::string, size_t> indices;
  for (Operation* op : ops) {
    const auto [entry, isNew] = indices.emplace(textOf(*op), groups.size());
    if (isNew) groups.push_back({entry->first, {}});
    groups[entry->second].second.push_back(op);
  }
  return groups;
}

// "a, b (300 times)". Inlining and unrolling make many ops of one node.
std::string nodeList(Span<Operation*> ops) {
  std::vector<std::string> names;
  for (const auto& [name, copies] : groupBy(ops, nodeNameOf)) {
    names.push_back(copies.size() == 1 ? name : fmt::format("{} ({} times)", name, copies.size()));
  }
  return join(names);
}

bool hasUnknownShape(Operation& op) {
  const OperandRange operands = op.operands();
  return std::any_of(operands.begin(), operands.end(),
                     [](Value x) { return x.type().isTensor() && !x.type().isStatic(); });
}

std::vector<std::string> signatureKeys(Operation& module) {
  std::vector<std::string> keys;
  for (Operation& function : module.body()) {
    if (function.attr(tf_saved_model::kInitializerType)) continue;
    for (const Attribute key : tf_saved_model::exportedNames(function)) {
      keys.emplace_back(key.string());
    }
  }
  return keys;
}

// Up to 2.4, an interpreter allocates nothing for an input without elements, and then refuses to
// set it.
bool checkFeedable(Function function) {
  const tfl::TargetRuntime& target = function.op().context().extension<tfl::TargetRuntime>();
  if (!isPublic(function.op()) || !target.isOlderThan({2, 5})) return true;
  const Span<Type> inputs = function.type().inputs();
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (inputs[i].numElements() != 0) continue;
    return emitError(function.op().context(), {},
                     "input #{} ({}) has no elements, so {} cannot feed it", i, inputs[i],
                     target.text())
        .note({}, "give it other sizes with --input_shapes, or choose a later --target-runtime");
  }
  return true;
}

class Obstacles {
 public:
  explicit Obstacles(const ConvertOptions& options) : options_(options) {}

  void inspect(Operation& op) {
    if (op.isIn(tfl::kDialect) && options_.runtimeVerification) {
      if (const auto fault = tfl::whyUnfit(op)) add(op, *fault);
    }
    if (!op.isIn(tf::kDialect) || op.isAnyOf({tf::If, tf::Const})) return;
    if (const std::string_view cause = lackOfValue(op); !cause.empty()) return add(op, cause);
    if (options_.allowCustomOps || options_.enableSelectTfOps) return;
    hasTfOps_ = true;
    if (op.numRegions() == 0) definable_.try_emplace(op.def().shortName(), &op);
    add(op, obstacleOf(op).value_or("TFLite has no such op, or not with these attributes"));
  }

  bool empty() const { return count_ == 0; }

  void report(Operation& module) const {
    Context& context = module.context();
    const tfl::TargetRuntime& target = context.extension<tfl::TargetRuntime>();
    Report error = emitError(context, {}, "{} {} no {} form\n{}", countOf(count_, "node"),
                             count_ == 1 ? "has" : "have", target.text(), join(lines(), "\n"));
    error.note({}, "{}, or define the op with --decompositions",
               tf_saved_model::hasSemantics(module)
                   ? "export a signature that ends before them"
                   : "end the graph before them with --output_arrays");
    if (const std::vector<std::string> keys = signatureKeys(module); keys.size() > 1) {
      error.note({}, "--saved_model_signature_key converts only some of the signatures {}",
                 join(keys));
    }
    if (hasUnknownShapes_) {
      error.note({}, "some of their shapes are not known; fixed --input_shapes may be enough");
    }
    if (!target.isDefault() && !target.isMicro())
      error.note({}, "a later --target-runtime may have what they need");
    if (hasTfOps_ && target.isMicro()) {
      error.note({}, "--allow_custom_ops leaves them to kernels of your own");
    } else if (hasTfOps_) {
      error.note({},
                 "--enable_select_tf_ops leaves them to the Flex delegate, and "
                 "--allow_custom_ops to kernels of your own");
    }
    for (const auto& [name, op] : definable_) {
      error.note({}, "a definition of {} for --decompositions starts like this:\n{}", name,
                 tfr::definitionSkeleton(*op));
    }
  }

 private:
  // No delegate can make up for these.
  static std::string_view lackOfValue(Operation& op) {
    if (op.is(tf::Placeholder)) return "it is not fed; add it to --input_arrays";
    if (op.isAnyOf({tf::Variable, tf::VariableV2})) {
      return "the graph is not frozen, so it lacks this value; convert its SavedModel instead";
    }
    return {};
  }

  std::optional<std::string> obstacleOf(Operation& op) {
    if (op.numRegions() > 0) return std::nullopt;
    if (trialRewrites_.rewrites().empty()) tfl::addTrialRewrites(trialRewrites_);
    return tfl::Trial(op, trialRewrites_).obstacle();
  }

  void add(Operation& op, std::string_view cause) {
    const std::string_view name = op.isIn(tf::kDialect) ? op.def().shortName() : op.name();
    groups_[fmt::format("{}: {}", name, cause)].push_back(&op);
    hasUnknownShapes_ |= hasUnknownShape(op);
    ++count_;
  }

  std::vector<std::string> lines() const {
    std::vector<std::string> lines;
    for (const auto& [heading, ops] : groups_) {
      lines.push_back("  " + heading);
      for (const auto& [types, alike] : groupBy(ops, typesOf)) {
        lines.push_back(fmt::format("    {}  {}", nodeList(alike), types));
      }
    }
    return lines;
  }

  const ConvertOptions& options_;
  RewriteSet trialRewrites_;
  // By op and cause.
  std::map<std::string, std::vector<Operation*>> groups_;
  // One use of each op that a library could define.
  std::map<std::string_view, const Operation*> definable_;
  size_t count_ = 0;
  bool hasTfOps_ = false;
  bool hasUnknownShapes_ = false;
};

}  // namespace

bool checkConvertible(Operation& module, const ConvertOptions& options) {
  Obstacles obstacles(options);
  module.walk([&](Operation& op) { obstacles.inspect(op); });
  if (!obstacles.empty()) {
    obstacles.report(module);
    return false;
  }
  const std::vector<Function> functions = Function::allIn(module);
  return !options.runtimeVerification ||
         std::all_of(functions.begin(), functions.end(), checkFeedable);
}

}  // namespace mini::convert
