// Reads the text of -pass-pipeline.
#include "ir/support/limits.h"
#include "ir/support/sets.h"
#include "ir/support/strings.h"
#include "passes/left_out.h"
#include "passes/pass_manager.h"

namespace mini {
namespace {

class PipelineParser {
 public:
  PipelineParser(PassManager& manager, std::string_view text)
      : manager_(manager), whole_(text), rest_(trim(text)) {}

  PassManager::Pipeline parse() {
    PassManager::Pipeline pipeline = steps(0);
    if (!rest_.empty()) failHere("expected ',' or the end");
    // The outermost anchor names the module itself, not one nested in it.
    const bool isAnchored = pipeline.size() == 1 && (pipeline.front().anchor == "builtin.module" ||
                                                     pipeline.front().anchor == "any");
    return isAnchored ? std::move(pipeline.front().nested) : std::move(pipeline);
  }

 private:
  [[noreturn]] void failHere(std::string_view problem) const {
    fail("{} at character {} of the pass pipeline", problem, rest_.data() - whole_.data() + 1);
  }

  std::string_view take(size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_ = trim(rest_.substr(taken.size()));
    return taken;
  }

  bool consume(char c) { return rest_.starts_with(c) && !take(1).empty(); }

  std::string_view options() {
    if (!consume('{')) return {};
    int depth = 1;
    for (size_t end = 0; end < rest_.size(); ++end) {
      depth += (rest_[end] == '{') - (rest_[end] == '}');
      if (depth == 0) return take(end + 1).substr(0, end);
    }
    failHere("missing '}' for the options");
  }

  // The older spelling has `module(...)` and `func(...)`.
  std::string anchor(std::string_view name) const {
    if (name == "module") return "builtin.module";
    if (name == "func") return "func.func";
    if (name != "any" && !manager_.context().opDef(name).declared) {
      fail("'{}' is not an op that passes can run on", name);
    }
    return std::string(name);
  }

  PassManager::Step step(int depth) {
    const std::string_view name = take(rest_.find_first_of(",(){} \t\r\n"));
    if (name.empty()) failHere("expected the name of a pass");
    if (consume('(')) {
      PassManager::Step nested = {.anchor = anchor(name), .nested = steps(depth + 1)};
      if (!consume(')')) failHere("expected ')'");
      return nested;
    }
    const Pass* pass = manager_.registry().find(name);
    if (!pass) {
      refuseLeftOutPass(name);
      fail("'{}' does not refer to a registered pass or pass pipeline{}{}", name,
           suggestion(name, manager_.registry().names()), noteOnSetsLeftOut());
    }
    PassManager::Step step = {.pass = PassInstance(manager_, *pass, options())};
    for (std::string_view member : pass->pipeline) {
      const bool isOptional = member.ends_with('?');
      if (isOptional) member.remove_suffix(1);
      for (PassManager::Step& inner : manager_.parse(member)) {
        step.nested.emplace_back(std::move(inner)).isOptional = isOptional;
      }
    }
    return step;
  }

  PassManager::Pipeline steps(int depth) {
    if (depth > limits::kNesting) failHere("too deep a nesting");
    PassManager::Pipeline pipeline;
    if (rest_.empty() || rest_.starts_with(')')) return pipeline;
    do {
      pipeline.push_back(step(depth));
    } while (consume(','));
    return pipeline;
  }

  PassManager& manager_;
  std::string_view whole_;
  std::string_view rest_;
};

}  // namespace

std::string PassManager::textOf(const Pipeline& pipeline) {
  std::vector<std::string> steps;
  for (const Step& step : pipeline) {
    steps.push_back(step.pass ? step.pass->text()
                              : fmt::format("{}({})", step.anchor, textOf(step.nested)));
  }
  return join(steps, ",");
}

PassManager::Pipeline PassManager::parse(std::string_view text) {
  return PipelineParser(*this, text).parse();
}

}  // namespace mini
