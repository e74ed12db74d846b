// Tells the user which nodes of a lowered model stand in the way, and what to do.
#pragma once

#include "tools/convert/advice.h"

namespace mini::convert {

struct RefusedNode {
  std::string name;
  std::string op;
  std::string cause;
  std::vector<std::string> operandTypes;
  std::vector<std::string> resultTypes;
  size_t copies = 1;  // inlining and unrolling make many ops of one node
};

// A context extension: all the nodes of the last refusal, of which its message may show only some.
struct Refusal {
  std::vector<RefusedNode> nodes;
};

// Throws an Error for what is left of a graph that was imported without naming its outputs.
void refuseEmptyModel(Operation& module);

// One error about all of them, which have their causes.
void reportObstacles(Context& context, Span<Obstacle> obstacles, std::string_view target,
                     std::vector<std::string> notes);

// False after one error about all of them.
bool checkConvertible(PassManager& passes, Operation& module, const ConvertOptions& options,
                      Retry retry);

// For a program to read. It ends with a newline.
std::string refusalJson(Span<Diagnostic> errors, const Refusal& refusal);

}  // namespace mini::convert
