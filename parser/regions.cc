// Reads regions, and the blocks within them.
#include "parser/operation_parser.h"

namespace mini {

Region& OperationParser::emptyRegion(OpState& state) {
  return *state.regions.emplace_back(context_.arena().make<Region>());
}

Region& OperationParser::region(OpState& state, Span<RegionArgument> arguments) {
  return regionBody(state, arguments, state.def->has(Trait::Isolated));
}

Region& OperationParser::regionBody(OpState& state, Span<RegionArgument> arguments,
                                    bool isIsolated) {
  const AttributeParser::Nesting nesting(attributes_);
  Region& region = emptyRegion(state);
  in_.expect('{', "to begin a region");
  if (arguments.empty() && in_.consume('}')) return region;

  values_.enterRegion(isIsolated);
  Labels outerLabels = std::exchange(labels_, {});
  if (in_.peek() != '^') {
    Block& entry = Block::create(context_);
    region.append(entry);
    for (const RegionArgument& argument : arguments) addArgument(entry, argument);
    operations(entry);
  } else if (!arguments.empty()) {
    in_.failAt(in_.position(), "invalid block name in region with named arguments");
  }
  while (!in_.consume('}')) operations(labelledBlock(region));
  checkLabels();
  labels_ = std::move(outerLabels);
  values_.leaveRegion();
  return region;
}

void OperationParser::operations(Block& block) {
  while (in_.peek() != '^' && in_.peek() != '}') {
    if (in_.isAtEnd()) in_.failExpected("'}' to end the region");
    operation(block);
  }
}

Block& OperationParser::blockNamed(std::string_view name) {
  Block*& block = labels_.byName[name];
  if (!block) {
    block = &Block::create(context_);
    labels_.inOrder.push_back({name, block});
  }
  return *block;
}

Block* OperationParser::successor() {
  if (in_.peek() != '^') in_.failExpected("block name");
  return &blockNamed(in_.prefixedName());
}

// `^name(%a: type, ...):`.
Block& OperationParser::labelledBlock(Region& region) {
  const std::string_view name = in_.prefixedName();
  Block& block = blockNamed(name);
  if (block.region()) in_.failAt(name.data(), "redefinition of block '{}'", name);
  region.append(block);
  if (in_.consume('(') && !in_.consume(')')) {
    do {
      addArgument(block, regionArgument());
    } while (in_.consume(','));
    in_.expect(')');
  }
  in_.expect(':', "after block name");
  return block;
}

void OperationParser::checkLabels() const {
  for (const Label& label : labels_.inOrder) {
    if (!label.block->region()) in_.failAt(label.name.data(), "reference to an undefined block");
  }
}

RegionArgument OperationParser::regionArgument() {
  RegionArgument argument;
  argument.location = in_.location();
  if (!isAtOperand()) in_.failExpected("SSA identifier");
  argument.name.position = in_.position();
  argument.name.name = in_.prefixedName();
  in_.expect(':', "and type for SSA operand");
  argument.type = type();
  if (in_.peek() == '{') argument.attributes = attribute();
  if (const auto trailing = attributes_.optionalLocation()) {
    hasLocation_ = true;
    argument.location = trailing->location;
    argument.locationAlias = trailing->alias;
  }
  return argument;
}

void OperationParser::addArgument(Block& block, const RegionArgument& argument) {
  const Value value = block.addArgument(argument.type, argument.location);
  values_.define(argument.name.name, value, 1);
  if (!argument.locationAlias.empty()) {
    pendingLocations_.push_back({argument.locationAlias, nullptr, value});
  }
}

}  // namespace mini
