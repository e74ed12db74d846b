// Groups handles into families, and refines each family by its contents.
#include "passes/tf/shape_inference/handle_families.h"

#include "dialects/tf/forwarding.h"
#include "dialects/tf/shape_rules.h"
#include "dialects/tf_executor/ops.h"
#include "passes/tf/control_flow.h"
#include "passes/tf/resources/resource_aliases.h"

namespace mini::tf {
namespace {

// Keeps the work linear when one list passes through many loops.
constexpr int kMaxEarlyAttempts = 8;

bool isHandle(Value value) {
  return value.type().dtype() == DType::Variant || value.type().dtype() == DType::Resource;
}

bool touchesHandle(const Operation& op) {
  return std::any_of(op.operands().begin(), op.operands().end(), isHandle) ||
         std::any_of(op.results().begin(), op.results().end(), isHandle);
}

}  // namespace

Type HandleFamilies::Source::contents() const {
  const Type type = value.type();
  if (kind == Kind::Handle) return contentType(type);
  if (kind == Kind::Rows && type.rank() > 0) return type.withShape(type.shape().dropFirst());
  return type.withRef(false);
}

Type HandleFamilies::Family::contents() const {
  const bool isOnlyRead = std::all_of(sources.begin(), sources.end(), [](const Source& source) {
    return source.kind == Source::Kind::Read;
  });
  Type joined;
  for (const Source& source : sources) {
    if (source.kind == Source::Kind::Read && !isOnlyRead) continue;
    const Type type = source.contents();
    if (!type || !type.hasRank() || (joined && joined.dtype() != type.dtype())) return {};
    joined = joined ? joinTypes(joined, type) : type;
  }
  return joined;
}

HandleFamilies::HandleFamilies(const SymbolTable& symbols) : symbols_(symbols) {
  std::vector<Region*> regions;
  HashMap<std::string_view, size_t> symbolUses;
  symbols.module().walk([&](Operation& op) {
    for (size_t i = 0; i < op.numRegions(); ++i) regions.push_back(&op.region(i));
    forEachSymbolUse(op, [&](std::string_view name) { ++symbolUses[name]; });
    if (touchesHandle(op)) addOperation(op);
  });
  for (Region* region : regions) {
    const Operation& parent = *region->parent();
    const size_t uses = std::max<size_t>(symbolUses.lookup(symbolName(parent)), 1);
    const bool hasKnownArguments = linkedUses_.lookup(region) >= uses && !isEntryPoint(parent);
    for (Block& block : *region) {
      if (hasKnownArguments && &block == &region->front()) continue;
      for (const Value argument : block.arguments()) {
        addSource(argument, Source::Kind::Handle, argument);
      }
    }
  }
}

void HandleFamilies::addOperation(Operation& op) {
  if (addControlFlow(op) || addAccess(op)) return;
  for (const Value result : op.results()) addSource(result, Source::Kind::Handle, result);
  bool runsFunctions = false;
  forEachSymbolUse(op, [&](std::string_view) { runsFunctions = true; });
  const bool returnsHandle = std::any_of(op.results().begin(), op.results().end(), isHandle);
  if (op.def().registered && op.numRegions() == 0 && !runsFunctions && !returnsHandle) return;
  // A list never changes, but an unknown op may ask it for its element shape.
  for (const Value operand : op.operands()) {
    const bool isList = operand.type().dtype() == DType::Variant;
    if (isHandle(operand) && (!isList || !op.def().registered)) familyOf(operand).escapes = true;
  }
}

bool HandleFamilies::addControlFlow(Operation& op) {
  if (resources::wrapsBlock(op)) {
    linkEach(op.body().terminator().operands().toVector(), op.results().toVector());
    return true;
  }
  const ControlFlow flow = ControlFlow::of(op, symbols_);
  if (flow.kind == ControlKind::None) return false;
  if (!std::all_of(flow.bodies.begin(), flow.bodies.end(),
                   [](Region* body) { return soleExit(*body); })) {
    return false;
  }
  const Values results = op.results().toVector();
  if (flow.kind == ControlKind::Loop) linkEach(flow.arguments, results);
  for (size_t i = 0; i < flow.bodies.size(); ++i) {
    Region& body = *flow.bodies[i];
    ++linkedUses_[&body];
    linkEach(flow.arguments, body.front().arguments());
    const bool isCondition = flow.kind == ControlKind::Loop && i == 0;
    if (!isCondition) linkEach(soleExit(body)->operands().toVector(), results);
  }
  return true;
}

bool HandleFamilies::addAccess(Operation& op) {
  using Kind = Source::Kind;
  if (forwardsOperands(op) || op.isAnyOf({Cast, TensorListResize})) {
    linkEach(op.operands().toVector(), op.results().toVector());
  } else if (op.isAnyOf({TensorListSetItem, TensorListPushBack})) {
    link(op.operand(0), op.result());
    addSource(op.result(), Kind::Element, op.operands().back());
  } else if (op.is(TensorListScatterIntoExistingList)) {
    link(op.operand(0), op.result());
    addSource(op.result(), Kind::Rows, op.operand(1));
  } else if (op.is(TensorListPopBack)) {
    link(op.operand(0), op.result());
    addSource(op.result(1), Kind::Handle, op.result(1));
  } else if (op.is(TensorListFromTensor)) {
    addSource(op.result(), Kind::Rows, op.operand(0));
  } else if (op.isAnyOf({TensorArrayWriteV3, TensorArrayScatterV3})) {
    addSource(op.operand(0), op.is(TensorArrayWriteV3) ? Kind::Element : Kind::Rows, op.operand(2));
  } else if (op.is(TensorArraySplitV3)) {
    familyOf(op.operand(0)).escapes = true;
  } else if (op.is(AssignVariableOp)) {
    addSource(op.operand(0), Kind::Element, op.operand(1));
  } else if (op.is(ReadVariableOp) && !isHandle(op.result())) {
    addSource(op.operand(0), Kind::Read, op.result());
  } else if (op.is(VarHandleOp)) {
    const std::string_view name = op.stringAttr(attr::shared_name);
    if (!variables_.insert(name, op.result())) link(variables_[name], op.result());
  } else {
    return op.isAnyOf({TensorListReserve, EmptyTensorList, TensorArrayV3});
  }
  return true;
}

void HandleFamilies::addSource(Value handle, Source::Kind kind, Value value) {
  if (isHandle(handle)) familyOf(handle).sources.push_back({kind, value});
}

size_t HandleFamilies::indexOf(Value handle) {
  if (indices_.insert(handle, families_.size())) families_.emplace_back().members = {handle};
  return indices_[handle];
}

// The smaller family joins the larger, so no handle moves more than log n times.
void HandleFamilies::link(Value a, Value b) {
  if (!isHandle(a) || !isHandle(b)) return;
  size_t into = indexOf(a);
  size_t from = indexOf(b);
  if (into == from) return;
  if (families_[into].members.size() < families_[from].members.size()) std::swap(into, from);
  const Family moved = std::exchange(families_[from], Family());
  Family& family = families_[into];
  for (const Value member : moved.members) indices_[member] = into;
  family.members.insert(family.members.end(), moved.members.begin(), moved.members.end());
  family.sources.insert(family.sources.end(), moved.sources.begin(), moved.sources.end());
  family.escapes |= moved.escapes;
}

void HandleFamilies::linkEach(Span<Value> a, Span<Value> b) {
  for (size_t i = 0; i < std::min(a.size(), b.size()); ++i) link(a[i], b[i]);
}

void HandleFamilies::refine(const Family& family, Journal& journal) {
  const Type contents = family.escapes ? Type() : family.contents();
  if (!contents) return;
  for (const Value member : family.members) {
    journal.refine(member, withContentType(member.type(), contents));
  }
}

void HandleFamilies::refine(Value handle, Journal& journal) {
  const size_t* index = isHandle(handle) ? indices_.find(handle) : nullptr;
  if (index && families_[*index].attempts++ < kMaxEarlyAttempts) refine(families_[*index], journal);
}

bool HandleFamilies::refineAll(Journal& journal) {
  const size_t before = journal.position();
  for (const Family& family : families_) refine(family, journal);
  return journal.position() != before;
}

}  // namespace mini::tf
