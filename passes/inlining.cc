#include "passes/inlining.h"

#include "dialects/tf/attribute_names.h"
#include "ir/support/limits.h"

namespace mini {
namespace {

Value castTo(Builder& builder, const Operation& call, Value value, Type type) {
  if (value.type() == type) return value;
  const Dialect* dialect = call.def().dialect;
  if (!dialect || !dialect->materializeCast) return {};
  return dialect->materializeCast(builder, value, type);
}

// Tries each cast on a scratch value, so that a refusal leaves the IR alone.
bool canCast(const Operation& call, Span<Type> from, Span<Type> to) {
  if (from.size() != to.size()) return false;
  for (size_t i = 0; i < from.size(); ++i) {
    if (from[i] == to[i]) continue;
    Block& scratch = Block::create(call.context());
    Builder builder(call.context());
    builder.insertAtEnd(scratch);
    if (!castTo(builder, call, scratch.addArgument(from[i]), to[i])) return false;
  }
  return true;
}

int depthOf(const Operation& op) { return op.parent() ? depthOf(*op.parent()) + 1 : 0; }

// How many levels of regions the op has, within each other.
int heightOf(const Operation& op) {
  int inner = 0;
  op.forEachChild([&](Operation& child) { inner = std::max(inner, heightOf(child)); });
  return op.numRegions() > 0 ? inner + 1 : 0;
}

void requireRoomToNest(const Operation& call, Block& body) {
  int height = 0;
  for (const Operation& op : body) height = std::max(height, heightOf(op));
  if (height == 0 || depthOf(call) + height - 1 <= limits::kNesting) return;
  failAt(call.location(), "inlining nests regions past the limit of {}", limits::kNesting);
}

}  // namespace

bool inlineBlock(Operation& call, Span<Value> arguments, Block& body, Inlining how) {
  Operation& terminator = body.terminator();
  if (!canCast(call, typesOf(arguments), typesOf(body.arguments())) ||
      !canCast(call, terminator.operands().types(), call.results().types())) {
    return false;
  }
  requireRoomToNest(call, body);
  Builder builder(call);
  ValueMap map;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Value value = castTo(builder, call, arguments[i], body.argument(i).type());
    map[body.argument(i)] = value;
    if (how == Inlining::Move) body.argument(i).replaceAllUsesWith(value);
  }
  const auto adopt = [&](Operation& op) {
    op.setLocation(Location::callSite(op.context(), op.location(), call.location()));
    if (!call.stringAttr(tf::kDevice).empty() && op.stringAttr(tf::kDevice).empty()) {
      op.setAttr(tf::kDevice, call.attr(tf::kDevice));
    }
  };
  for (Operation& op : body) {
    if (&op == &terminator) break;
    if (how == Inlining::Move) op.moveBefore(call);
    (how == Inlining::Move ? op : builder.clone(op, map)).walk(adopt);
  }
  for (size_t i = 0; i < call.numResults(); ++i) {
    const Value mapped = map.lookup(terminator.operand(i));
    const Value returned = mapped ? mapped : terminator.operand(i);
    call.result(i).replaceAllUsesWith(castTo(builder, call, returned, call.result(i).type()));
  }
  if (how == Inlining::Move) terminator.erase();
  call.erase();
  return true;
}

}  // namespace mini
