#include "tools/convert/advice.h"

#include "dialects/tf/attribute_names.h"
#include "dialects/tf/op_registry.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "dialects/tfr/signatures.h"
#include "passes/call_graph.h"

namespace mini::convert {
namespace {

using enum Obstacle::Kind;

std::vector<std::string> namesOf(Function entry, Identifier list, size_t count) {
  const Attribute text = entry.op().attr(tf::kEntryFunction).get(list);
  std::vector<std::string> names = splitAndTrim(text ? text.string() : "", ',');
  names.resize(count);
  return names;
}

// As --input_shapes takes them.
std::string shapesText(Span<std::optional<Dims>> shapes) {
  std::vector<std::string> texts;
  for (const std::optional<Dims>& shape : shapes)
    texts.push_back(join(shape.value_or(Dims()), ","));
  return join(texts, ":");
}

class Adviser {
 public:
  Adviser(Operation& module, Span<Obstacle> obstacles, const ConvertOptions& options, Retry retry)
      : module_(module), obstacles_(obstacles), options_(options), retry_(retry) {
    for (const Obstacle& obstacle : obstacles) {
      // Every entry point has one, whether or not it needs the initializer.
      if (!obstacle.op->is(tfl::call_once)) blocked_.insert(obstacle.op);
    }
    const SymbolTable symbols(module);
    for (Operation* function : buildCallGraph(module).calleesFirst) {
      function->walkPostOrder([&](Operation& op) {
        const auto isBlocked = [&](std::string_view name) {
          if (blocked_.contains(symbols.lookup(name))) blocked_.insert(&op);
        };
        forEachSymbolUse(op, isBlocked);
        if (blocked_.contains(&op)) blocked_.insert(op.parent());
      });
    }
    for (const Function function : Function::allIn(module)) {
      if (function.op().attr(tf::kEntryFunction)) entries_.push_back(function);
    }
  }

  std::vector<std::string> advise() {
    // Where the same runtime can have the whole model, no part of it needs to be given up.
    bool isSolved = adviseShapes();
    isSolved |= adviseNarrowing();
    adviseTarget();
    if (!isSolved && entries_.size() > 1) adviseSignatures();
    if (!isSolved && entries_.size() == 1) adviseCut(entries_.front());
    adviseDelegates();
    if (!isSolved) adviseDefinition();
    return notes_;
  }

 private:
  // How many obstacles are left with those options.
  std::optional<size_t> obstaclesWith(const ConvertOptions& other) const {
    tfl::TargetRuntime& target = module_.context().extension<tfl::TargetRuntime>();
    const tfl::TargetRuntime own = target;
    std::optional<size_t> count;
    quietly(module_.context(), [&] {
      target.set(other.targetRuntime);
      if (Operation* lowered = retry_(other)) count = findObstacles(*lowered, other).size();
      return true;
    });
    target = own;
    return count;
  }

  // Returns whether the change leaves no obstacle.
  bool adviseIfItHelps(const ConvertOptions& other, std::string_view change) {
    const size_t left = obstaclesWith(other).value_or(SIZE_MAX);
    if (left >= obstacles_.size()) return false;
    notes_.push_back(
        fmt::format("{} with {}", left == 0 ? "the model converts" : "some convert", change));
    return left == 0;
  }

  bool anyOperand(FunctionRef<bool(Type)> holds) const {
    return std::any_of(obstacles_.begin(), obstacles_.end(), [&](const Obstacle& obstacle) {
      const Types types = obstacle.op->operands().types();
      return obstacle.kind != NoValue && std::any_of(types.begin(), types.end(), holds);
    });
  }

  // An input without a rank is tried with each of the usual ones.
  bool adviseShapes() {
    ConvertOptions other = options_;
    other.inputArrays.clear();
    Types types;
    for (const Function entry : entries_) {
      const Span<Type> own = entry.type().inputs();
      types.insert(types.end(), own.begin(), own.end());
      for (const std::string& name : namesOf(entry, "inputs", own.size())) {
        other.inputArrays.push_back(name);
      }
    }
    if (std::all_of(types.begin(), types.end(), [](Type x) { return x.isStatic(); })) return false;
    const bool hasRanks =
        std::all_of(types.begin(), types.end(), [](Type x) { return x.hasRank(); });
    const std::string names =
        entries_.size() > 1 ? fmt::format("--input_arrays={} ", join(other.inputArrays, ",")) : "";
    const size_t notesBefore = notes_.size();
    for (const size_t rank : {2, 4, 3, 1}) {
      other.inputShapes.clear();
      for (const Type type : types) other.inputShapes.emplace_back(fixedShape(type, rank));
      const bool isSolved =
          adviseIfItHelps(other, fmt::format("fixed sizes, such as {}--input_shapes={}", names,
                                             shapesText(other.inputShapes)));
      if (hasRanks || notes_.size() > notesBefore) return isSolved;
    }
    return false;
  }

  static Dims fixedShape(Type type, size_t likelyRank) {
    // Enough for the strides of most networks.
    constexpr int64_t kLikelySize = 256;
    Dims shape = type.hasRank() ? type.shape().toVector() : Dims(likelyRank, kDynamic);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
      if (shape[axis] == kDynamic) shape[axis] = axis == 0 && shape.size() > 1 ? 1 : kLikelySize;
    }
    return shape;
  }

  bool adviseNarrowing() {
    const auto isWide = [](Type x) {
      return x.dtype() == DType::F64 || x.dtype() == DType::Complex128;
    };
    ConvertOptions other = options_;
    other.allowF64AsF32 = true;
    return !options_.allowF64AsF32 && anyOperand(isWide) &&
           adviseIfItHelps(other, "--allow-f64-as-f32, if f32 is precise enough");
  }

  void adviseTarget() {
    ConvertOptions other = options_;
    other.targetRuntime.clear();
    if (!options_.targetRuntime.empty() && options_.targetRuntime != "micro")
      adviseIfItHelps(other, "a later --target-runtime");
  }

  void adviseSignatures() {
    ConvertOptions other = options_;
    other.signatureKeys.clear();
    const std::vector<Function> initializers = tf_saved_model::initializers(module_);
    const bool hasNoState = std::any_of(initializers.begin(), initializers.end(),
                                        [&](Function f) { return blocked_.contains(&f.op()); });
    for (const Function entry : entries_) {
      if (blocked_.contains(&entry.op()) || (hasNoState && usesState(entry))) continue;
      for (const Attribute key : tf_saved_model::exportedNames(entry.op())) {
        other.signatureKeys.emplace_back(key.string());
      }
    }
    if (other.signatureKeys.empty() || obstaclesWith(other) != 0U) return;
    notes_.push_back(fmt::format("these signatures do convert: --saved_model_signature_key={}",
                                 join(other.signatureKeys, ",")));
  }

  static bool usesState(Function function) {
    return std::any_of(function.body().begin(), function.body().end(), [](const Operation& op) {
      return op.numResults() == 1 && op.type().dtype() == DType::Resource;
    });
  }

  void adviseCut(Function entry) {
    HashSet<Operation*> after;
    size_t opsBefore = 0;
    for (Operation& op : entry.body()) {
      const auto isAfter = [&](Value x) { return after.contains(x.producer()); };
      if (blocked_.contains(&op) ||
          std::any_of(op.operands().begin(), op.operands().end(), isAfter)) {
        after.insert(&op);
      } else if (op.numOperands() > 0) {
        ++opsBefore;
      }
    }
    if (adviseOutputs(entry, after) || obstacles_.front().kind == NoValue) return;
    const bool isGraph = !tf_saved_model::hasSemantics(module_);
    Values starts;
    const size_t opsAfter = walkBackToObstacles(entry, starts);
    if (opsAfter > opsBefore) {
      if (isGraph) return adviseInputs(entry, starts);
      notes_.emplace_back("they start the model, so export a signature that starts after them");
    } else if (opsBefore > 0) {
      notes_.emplace_back(isGraph ? "end the graph before them with --output_arrays"
                                  : "export a signature that ends before them");
    }
  }

  bool adviseOutputs(Function entry, const HashSet<Operation*>& after) {
    ConvertOptions other = options_;
    const OperandRange results = entry.body().terminator().operands();
    const std::vector<std::string> names = namesOf(entry, "outputs", results.size());
    other.outputArrays.clear();
    for (size_t i = 0; i < results.size(); ++i) {
      if (!after.contains(results[i].producer())) other.outputArrays.push_back(names[i]);
    }
    if (other.outputArrays.empty() || obstaclesWith(other) != 0U) return false;
    notes_.push_back(
        fmt::format("these outputs do convert: --output_arrays={}", join(other.outputArrays, ",")));
    return true;
  }

  // Returns the number of ops on the way. `starts` gets the arguments and the results of obstacles.
  size_t walkBackToObstacles(Function entry, Values& starts) const {
    HashSet<Value> needed;
    size_t count = 0;
    for (Operation* op = entry.body().last(); op; op = op->previous()) {
      const auto isNeeded = [&](Value x) { return needed.contains(x); };
      const ResultRange results = op->results();
      if (op->next() && std::none_of(results.begin(), results.end(), isNeeded)) continue;
      if (blocked_.contains(op)) {
        std::copy_if(results.begin(), results.end(), std::back_inserter(starts), isNeeded);
        continue;
      }
      count += op->next() && op->numOperands() > 0;
      for (const Value operand : op->operands()) {
        if (needed.insert(operand) && operand.isArgument()) starts.push_back(operand);
      }
    }
    return count;
  }

  void adviseInputs(Function entry, Span<Value> starts) {
    const std::vector<std::string> names = namesOf(entry, "inputs", entry.body().numArguments());
    const std::vector<std::string> outputs =
        namesOf(entry, "outputs", entry.type().results().size());
    ConvertOptions other = options_;
    other.inputArrays.clear();
    other.inputShapes.clear();
    for (const Value start : starts) {
      std::string name =
          start.isArgument() ? names[start.index()] : start.producer()->location().nodeName();
      if (!start.isArgument() && start.index() > 0) name += fmt::format(":{}", start.index());
      if (Span(outputs).contains(name)) return;
      other.inputArrays.push_back(name);
      other.inputShapes.emplace_back();
      if (start.type().hasRank()) other.inputShapes.back() = start.type().shape().toVector();
    }
    if (obstaclesWith(other) != 0U) return;
    const std::string shapes = shapesText(other.inputShapes);
    notes_.push_back(fmt::format("they start the graph, and the rest converts: --input_arrays={}{}",
                                 join(other.inputArrays, ","),
                                 shapes.empty() ? "" : " --input_shapes=" + shapes));
  }

  void adviseDelegates() {
    bool hasFlexKernels = !module_.context().extension<tfl::TargetRuntime>().isMicro();
    for (const Obstacle& obstacle : obstacles_) {
      if (obstacle.kind != Unlowered || obstacle.op->numRegions() > 0) return;
      forEachSymbolUse(*obstacle.op, [&](std::string_view) { hasFlexKernels = false; });
      hasFlexKernels &= tf::isBuiltIn(obstacle.op->def().shortName());
    }
    notes_.emplace_back(hasFlexKernels ? "--enable_select_tf_ops leaves them to the Flex delegate, "
                                         "and --allow_custom_ops to kernels of your own"
                                       : "--allow_custom_ops leaves them to kernels of your own");
  }

  // Only arithmetic can be defined by other ops, and that is no help while other ops are left.
  void adviseDefinition() {
    const auto isNumber = [](Value x) { return x.type().dtype() < DType::String; };
    for (const auto& [op, kind, cause] : obstacles_) {
      if (op->numRegions() > 0 || op->numOperands() == 0 ||
          !std::all_of(op->operands().begin(), op->operands().end(), isNumber) ||
          !std::all_of(op->results().begin(), op->results().end(), isNumber)) {
        return;
      }
    }
    for (const auto& [op, kind, cause] : obstacles_) {
      if (cause != kNoSuchOp) continue;
      notes_.push_back(fmt::format("a definition of {} for --decompositions starts like this:\n{}",
                                   op->def().shortName(), tfr::definitionSkeleton(*op)));
      return;
    }
  }

  Operation& module_;
  Span<Obstacle> obstacles_;
  const ConvertOptions& options_;
  Retry retry_;
  HashSet<Operation*> blocked_;  // obstacles, and what holds or calls one
  std::vector<Function> entries_;
  std::vector<std::string> notes_;
};

}  // namespace

std::vector<std::string> adviceFor(Operation& module, Span<Obstacle> obstacles,
                                   const ConvertOptions& options, Retry retry) {
  return Adviser(module, obstacles, options, retry).advise();
}

}  // namespace mini::convert
