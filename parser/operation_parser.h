// Reads operations, blocks and regions, and serves the hooks that read custom syntax.
#pragma once

#include "parser/attribute_parser.h"
#include "parser/value_scopes.h"

namespace mini {

class OperationParser final : public OpParser {
 public:
  OperationParser(Context& context, Scanner& scanner)
      : context_(context), in_(scanner), attributes_(context, scanner), values_(context, scanner) {}

  // Reads the whole text, and appends its top-level ops to the block.
  void file(Block& block);
  // Whether anything was followed by `loc(...)`, and whether any op was not.
  bool hasLocation() const { return hasLocation_; }
  bool lacksLocation() const { return lacksLocation_; }

  Context& context() override { return context_; }
  Syntax syntax() const override { return attributes_.syntax; }
  Location location() override { return in_.location(); }

  bool isAt(std::string_view token) override { return in_.isAt(token); }
  bool consume(std::string_view token) override { return in_.consume(token); }
  void expect(std::string_view token) override { in_.expect(token); }
  bool isAtOperand() override { return in_.peek() == '%'; }

  std::string_view keyword() override { return in_.identifier(); }
  int64_t integer() override { return in_.integer(); }
  std::string string() override { return std::string(in_.string()); }
  std::string symbolName() override { return std::string(attributes_.symbolName()); }
  Type type() override { return attributes_.type(); }
  Attribute attribute() override { return attributes_.attribute(); }
  Types types() override;
  Types resultTypes() override;
  void optionalAttributes(NamedAttributes& attributes) override;

  OperandName operand() override;
  std::vector<OperandName> operands() override;
  void resolve(Span<OperandName> names, Span<Type> types, OpState& state) override;
  Block* successor() override;
  RegionArgument regionArgument() override;

  Region& region(OpState& state, Span<RegionArgument> arguments) override;
  Region& emptyRegion(OpState& state) override;
  Operation& genericOperation(Block& block) override;

 private:
  struct ResultName {
    std::string_view name;
    uint32_t count;
  };
  // The parts of one op that is being read. Each level of nesting reuses its own.
  struct Frame {
    OpState state;
    std::vector<ResultName> results;
    std::vector<OperandName> operands;
    Block* wrapped = nullptr;  // the block that genericOperation() has filled
  };
  struct Label {
    std::string_view name;  // where it was first seen
    Block* block;
  };
  // The blocks that one region names. One that is in no region yet has only been referred to.
  struct Labels {
    HashMap<std::string_view, Block*> byName;
    std::vector<Label> inOrder;
  };
  struct PendingLocation {
    std::string_view alias;
    Operation* op;
    Value argument;
  };

  void operation(Block& block);
  Frame& pushFrame();
  void resultNames(Frame& frame);
  void defineResults(const Frame& frame, Operation& op);
  void genericForm(Frame& frame);
  void customForm(OpState& state);
  const OpDef& genericDef();
  const OpDef& customDef(std::string_view name);
  void properties(OpState& state);
  Operation& create(OpState& state, Block& block);
  void trailingLocation(Operation& op, Block* wrapped);

  Region& regionBody(OpState& state, Span<RegionArgument> arguments, bool isIsolated);
  void operations(Block& block);
  Block& blockNamed(std::string_view name);
  Block& labelledBlock(Region& region);
  void addArgument(Block& block, const RegionArgument& argument);
  void checkLabels() const;

  Context& context_;
  Scanner& in_;
  AttributeParser attributes_;
  ValueScopes values_;
  std::vector<std::unique_ptr<Frame>> frames_;
  size_t openFrames_ = 0;
  Labels labels_;
  HashMap<std::string_view, const OpDef*> genericDefs_;
  HashMap<std::string_view, const OpDef*> customDefs_;
  std::vector<PendingLocation> pendingLocations_;
  bool hasLocation_ = false;
  bool lacksLocation_ = false;
};

}  // namespace mini
