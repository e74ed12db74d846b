// A mini-opt of your own: all that mini-opt has, plus the dialect of demo/demo.ops and a pass that
// lowers it. The Makefile beside this file builds it against an installed mini-ir.
#include "dialects/demo/ops.h"
#include "dialects/tf/ops.h"
#include "tools/opt/opt.h"

namespace mini::demo {

constinit const Dialect kDialect = {.name = "demo", .ops = &kOps};

// cube(x) -> square(x) * x
bool lowerCube(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  return rewriter.replaceWith(op, tf::Mul, {rewriter.build(tf::Square, {x}, x.type()), x});
}

constexpr Pass kLower = {
    .name = "demo-lower",
    .summary = "Lower demo ops to tf ops",
    .addRewrites = [](RewriteSet& rewrites,
                      const PassInstance&) { rewrites.add("lower-cube", {cube}, lowerCube); },
};

}  // namespace mini::demo

int main(int argc, char** argv) {
  mini::Command command("example-opt", "[FILE] -PASS... [-o OUT]");
  command.context.registerDialect(mini::demo::kDialect);
  command.registry.add(mini::demo::kLower);
  return mini::runOpt(command, argc, argv);
}
