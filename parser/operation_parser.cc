#include "parser/operation_parser.h"

#include "ir/support/strings.h"

namespace mini {

void OperationParser::file(Block& block) {
  values_.enterRegion(/*isIsolated=*/true);
  while (!in_.isAtEnd()) {
    if (in_.peek() == '#' || in_.peek() == '!') {
      attributes_.aliasDefinition();
    } else if (in_.peek() == '{') {
      attributes_.fileMetadata();
    } else {
      operation(block);
    }
  }
  values_.leaveRegion();
  checkLabels();
  for (const PendingLocation& pending : pendingLocations_) {
    const Location location = attributes_.aliasedLocation(pending.alias);
    if (pending.op) {
      pending.op->setLocation(location);
    } else {
      pending.argument.block()->setArgumentLocation(pending.argument.index(), location);
    }
  }
}

OperationParser::Frame& OperationParser::pushFrame() {
  if (openFrames_ == frames_.size()) frames_.push_back(std::make_unique<Frame>());
  Frame& frame = *frames_[openFrames_++];
  frame.state.operands.clear();
  frame.state.resultTypes.clear();
  frame.state.attributes.clear();
  frame.state.regions.clear();
  frame.state.successors.clear();
  frame.results.clear();
  frame.operands.clear();
  frame.wrapped = nullptr;
  return frame;
}

void OperationParser::operation(Block& block) {
  Frame& frame = pushFrame();
  if (isAtOperand()) resultNames(frame);
  frame.state.location = in_.location();
  if (in_.peek() == '"') {
    genericForm(frame);
  } else {
    customForm(frame.state);
  }
  Operation& op = create(frame.state, block);
  trailingLocation(op, frame.wrapped);
  if (!frame.results.empty()) defineResults(frame, op);
  --openFrames_;
}

Operation& OperationParser::genericOperation(Block& block) {
  const AttributeParser::Nesting nesting(attributes_);
  frames_[openFrames_ - 1]->wrapped = &block;
  Frame& frame = pushFrame();
  frame.state.location = in_.location();
  if (in_.peek() != '"') in_.failExpected("operation name in quotes");
  genericForm(frame);
  --openFrames_;
  return create(frame.state, block);
}

// `%a, %b:2 =`.
void OperationParser::resultNames(Frame& frame) {
  do {
    if (!isAtOperand()) in_.failExpected("valid ssa identifier");
    const std::string_view name = in_.prefixedName();
    const int64_t count = in_.consume(':') ? in_.integer() : 1;
    if (count < 1 || count > INT32_MAX) {
      in_.failAt(name.data(), "expected named operation to have at least 1 result");
    }
    frame.results.push_back({name, static_cast<uint32_t>(count)});
  } while (in_.consume(','));
  in_.expect('=', "after SSA name");
}

void OperationParser::defineResults(const Frame& frame, Operation& op) {
  size_t named = 0;
  for (const ResultName& result : frame.results) named += result.count;
  const char* start = frame.results.front().name.data();
  if (op.numResults() == 0) in_.failAt(start, "cannot name an operation with no results");
  if (op.numResults() != named) {
    in_.failAt(start, "operation defines {} results but was provided {} to bind", op.numResults(),
               named);
  }
  size_t index = 0;
  for (const ResultName& result : frame.results) {
    values_.define(result.name, op.result(index), result.count);
    index += result.count;
  }
}

// The def for the string that is next.
const OpDef& OperationParser::genericDef() {
  const Scanner::Cursor start = in_.cursor();
  const std::string_view written = in_.rawString();
  if (const OpDef* known = genericDefs_.lookup(written)) return *known;

  in_.moveTo(start);
  std::string_view name = in_.string();
  if (name.empty()) in_.failAt(start.at, "empty operation name is invalid");
  const Respelling* row = findOpSpelling(name, Syntax::Year2020);
  if (row && row->year2020 == name) name = row->current;
  return *(genericDefs_[written] = &context_.opDef(name));
}

const OpDef& OperationParser::customDef(std::string_view name) {
  if (const OpDef* known = customDefs_.lookup(name)) return *known;
  const OpDef* def = &context_.opDef(name);
  if (const Respelling* row = findOpSpelling(name, Syntax::Year2020)) {
    def = &context_.opDef(row->current);
    if (!row->isShortToday || name.find('.') != name.npos) attributes_.syntax = Syntax::Year2020;
  } else if (name.find('.') == name.npos) {
    def = &context_.opDef(std::string(defaultDialectIn(nullptr)).append(name));
  }
  if (def->parse) return *(customDefs_[name] = def);
  if (def->declared) in_.failAt(name.data(), "custom op '{}' has no custom assembly form", name);

  std::vector<std::string_view> candidates;
  for (const Dialect* dialect : context_.dialects()) {
    for (const OpDef* op : *dialect->ops) {
      if (op->parse) candidates.push_back(op->name);
    }
  }
  in_.failAt(name.data(), "custom op '{}' is unknown{}", name, suggestion(name, candidates));
}

void OperationParser::genericForm(Frame& frame) {
  OpState& state = frame.state;
  state.def = &genericDef();
  in_.expect('(', "to start operand list");
  if (isAtOperand()) {
    do {
      frame.operands.push_back(operand());
    } while (in_.consume(','));
  }
  in_.expect(')', "to end operand list");
  if (in_.consume('[')) {
    do {
      state.successors.push_back(successor());
    } while (in_.consume(','));
    in_.expect(']');
  }
  if (in_.peek() == '<') properties(state);
  if (in_.consume('(')) {
    do {
      regionBody(state, {}, /*isIsolated=*/false);
    } while (in_.consume(','));
    in_.expect(')', "to end region list");
  }
  if (in_.peek() == '{') attributes_.dictionary(state.attributes);
  in_.expect(':', "followed by operation type");

  const char* start = in_.position();
  const Type signature = attributes_.signature();
  if (!signature.isFunction()) in_.failAt(start, "expected function type");
  const Span<Type> inputs = signature.inputs();
  if (inputs.size() != frame.operands.size()) {
    in_.failAt(start, "expected {} but had {}", countOf(frame.operands.size(), "operand type"),
               inputs.size());
  }
  resolve(frame.operands, inputs, state);
  const Span<Type> results = signature.results();
  state.resultTypes.assign(results.begin(), results.end());
}

void OperationParser::properties(OpState& state) {
  in_.expect('<');
  attributes_.dictionary(state.attributes);
  in_.expect('>', "to close properties");
  if (state.def->registered) return;
  for (const NamedAttribute& entry : state.attributes) {
    context_.extension<UndeclaredProperties>().add(*state.def, entry.name);
  }
}

void OperationParser::customForm(OpState& state) {
  const std::string_view name = in_.identifier("operation name in quotes");
  state.def = &customDef(name);
  try {
    state.def->parse(*this, state);
  } catch (const SyntaxError&) {
    throw;
  } catch (const LocatedError& error) {
    throw SyntaxError(error.location, fmt::format("custom op '{}' {}", name, error.what()));
  } catch (const Error& error) {
    in_.failAt(name.data(), "custom op '{}' {}", name, error.what());
  }

  // A hook may add an attribute that the text has given as well.
  NamedAttributes& entries = state.attributes;
  if (entries.size() < 2) return;
  sortByName(entries.data(), entries.data() + entries.size());
  for (size_t i = 1; i < entries.size(); ++i) {
    if (entries[i].name == entries[i - 1].name) {
      in_.failAt(name.data(), "attribute '{}' occurs more than once in the attribute list",
                 entries[i].name);
    }
  }
}

Operation& OperationParser::create(OpState& state, Block& block) {
  if (state.successors.size() > UINT16_MAX) {
    throw SyntaxError(state.location, "an operation may have at most 65535 successors");
  }
  Operation& op = Operation::create(context_, *state.def, state.location,
                                    {state.operands, state.resultTypes, state.attributes,
                                     state.regions.size(), state.successors});
  for (size_t i = 0; i < state.regions.size(); ++i) op.region(i).takeBlocks(*state.regions[i]);
  block.append(op);
  return op;
}

void OperationParser::trailingLocation(Operation& op, Block* wrapped) {
  const auto trailing = attributes_.optionalLocation();
  (trailing ? hasLocation_ : lacksLocation_) = true;
  if (!trailing) return;
  const auto apply = [&](Operation& target) {
    if (trailing->alias.empty()) return target.setLocation(trailing->location);
    pendingLocations_.push_back({trailing->alias, &target, {}});
  };
  apply(op);
  if (!wrapped) return;
  for (Operation& nested : *wrapped) apply(nested);
}

Types OperationParser::types() {
  Types list;
  attributes_.types(list);
  return list;
}

Types OperationParser::resultTypes() {
  Types list;
  attributes_.resultTypes(list);
  return list;
}

void OperationParser::optionalAttributes(NamedAttributes& attributes) {
  if (in_.consume('<')) {
    attributes_.dictionary(attributes);
    in_.expect('>', "to close properties");
  }
  if (in_.peek() == '{') attributes_.dictionary(attributes);
}

OperandName OperationParser::operand() {
  if (!isAtOperand()) in_.failExpected("SSA operand");
  OperandName result;
  result.position = in_.position();
  result.name = in_.prefixedName();
  if (in_.peek() == '#' && isDigit(in_.peek(1))) {
    in_.advance(1);
    result.resultNumber = static_cast<uint32_t>(std::min<int64_t>(in_.dimension(), UINT32_MAX));
  }
  return result;
}

std::vector<OperandName> OperationParser::operands() {
  std::vector<OperandName> names;
  if (!isAtOperand()) return names;
  do {
    names.push_back(operand());
  } while (in_.consume(','));
  return names;
}

void OperationParser::resolve(Span<OperandName> names, Span<Type> types, OpState& state) {
  if (names.size() != types.size()) {
    failAt(state.location, "{} operands present, but expected {}", names.size(), types.size());
  }
  for (size_t i = 0; i < names.size(); ++i) {
    state.operands.push_back(values_.use(names[i], types[i]));
  }
}

}  // namespace mini
