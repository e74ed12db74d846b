// A mini-opt of your own: everything that mini-opt has, plus the op `demo.cube` and a pass that
// lowers it. `make examples` builds it as build/bin/example-opt.
#include "dialects/tf/ops.h"
#include "tools/opt/opt.h"

namespace demo {

using namespace mini;

extern const Dialect kDialect;

bool verifyCube(Operation& op) {
  return isFloat(op.type().dtype()) || op.opError("needs floats, not {}", op.type().element());
}

constexpr ValueDef kCubeOperands[] = {{.name = "x"}};
constexpr ValueDef kCubeResults[] = {{.name = "y"}};
constexpr OpDef kCube = {
    .name = "demo.cube",
    .dialect = &kDialect,
    .traits = bitOf(Trait::Pure) | bitOf(Trait::SameType),
    .operands = kCubeOperands,
    .results = kCubeResults,
    .verify = verifyCube,
};

constexpr const OpDef* kOpList[] = {&kCube};
constexpr Span<const OpDef*> kOps = kOpList;
const Dialect kDialect = {.name = "demo", .ops = &kOps};

// cube(x) -> square(x) * x
bool lowerCube(Operation& cube, Rewriter& rewriter) {
  const Value x = cube.operand(0);
  return rewriter.replaceWith(cube, tf::Mul, {rewriter.build(tf::Square, {x}, x.type()), x});
}

constexpr Pass kLower = {
    .name = "demo-lower",
    .summary = "Lower demo ops to tf ops",
    .addRewrites = [](RewriteSet& rewrites,
                      const PassInstance&) { rewrites.add("lower-cube", {kCube}, lowerCube); },
};

}  // namespace demo

int main(int argc, char** argv) {
  mini::Command command("example-opt", "[FILE] -PASS... [-o OUT]");
  command.context.registerDialect(demo::kDialect);
  command.registry.add(demo::kLower);
  return mini::runOpt(command, argc, argv);
}
