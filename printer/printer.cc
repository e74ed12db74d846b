#include "printer/printer.h"

#include "printer/dictionary_writer.h"
#include "printer/location_writer.h"
#include "printer/value_names.h"

namespace mini {
namespace {

// The nearest op around this one whose regions define all the values that it can use.
Operation& namingRoot(Operation& op) {
  Operation* root = &op;
  while (root->parent() && !(root->has(Trait::Isolated) && root->numOperands() == 0)) {
    root = root->parent();
  }
  return *root;
}

// For each block, the numbers of the blocks that branch to it.
std::vector<std::vector<uint32_t>> predecessorsIn(Region& region) {
  std::vector<std::vector<uint32_t>> predecessors(region.back().scratch + 1);
  for (Block& block : region) {
    if (block.empty()) continue;
    for (const Block* successor : block.terminator().successors()) {
      if (successor->region() == &region) predecessors[successor->scratch].push_back(block.scratch);
    }
  }
  return predecessors;
}

class Printer final : public OpPrinter {
 public:
  Printer(Operation& root, Output& output, const PrintOptions& options)
      : output_(output),
        options_(options),
        writer_(output, options.syntax, options.elideElementsAbove, options.hexElementsAbove),
        locations_(output, writer_),
        dictionaries_(root.context(), output, options),
        names_(namingRoot(root), options.generic) {}

  void topLevel(Operation& root) {
    if (options_.debugInfo && !options_.localScope) locations_.makeAliases(root);
    locations_.defineAliases(/*beforeModule=*/true);
    operation(root);
    locations_.defineAliases(/*beforeModule=*/false);
  }

  Syntax syntax() const override { return options_.syntax; }

  // A line break by itself starts a line at the op's indentation.
  OpPrinter& operator<<(std::string_view text) override {
    output_.write(text);
    if (text.size() == 1 && text[0] == '\n') indent();
    return *this;
  }

  OpPrinter& operator<<(int64_t number) override {
    writer_.integer(number);
    return *this;
  }

  OpPrinter& operator<<(Value value) override {
    const ValueNames::Name name = names_.nameOf(value);
    stem(name);
    if (name.groupSize > 1) *this << "#" << name.index;
    return *this;
  }

  OpPrinter& operator<<(Type type) override {
    writer_.type(type);
    return *this;
  }

  OpPrinter& operator<<(Attribute attribute) override {
    writer_.attribute(attribute);
    return *this;
  }

  OpPrinter& operator<<(OperandRange values) override {
    commaSeparated(values.size(), [&](size_t i) { *this << values[i]; });
    return *this;
  }

  OpPrinter& operator<<(Span<Type> types) override {
    commaSeparated(types.size(), [&](size_t i) { writer_.type(types[i]); });
    return *this;
  }

  void symbolName(std::string_view name) override {
    output_.write('@');
    writer_.name(name);
  }

  void signature(Operation& op) override {
    output_.write('(');
    commaSeparated(op.numOperands(),
                   [&](size_t i) { writer_.type(op.operand(i) ? op.operand(i).type() : Type()); });
    output_.write(") -> ");
    if (op.numResults() == 1) return resultTypes({op.type()});
    resultTypes(op.results().types());
  }

  void resultTypes(Span<Type> types) override {
    if (types.size() == 1 && !(types[0] && types[0].isFunction())) return writer_.type(types[0]);
    *this << "(" << types << ")";
  }

  void attributes(Span<NamedAttribute> attributes, Span<Identifier> elided) override {
    dictionaries_.allBut(attributes, elided);
  }

  void propertiesAndAttributes(Operation& op) override { dictionaries_.propertiesAndOthers(op); }

  void successor(Block& block) override { *this << "^bb" << block.scratch; }

  void regionArgument(Value argument, Attribute dictionary) override {
    *this << argument << ": " << argument.type();
    if (dictionary) attributes(dictionary.entries(), {});
    if (!options_.debugInfo && options_.locationsOutside.empty()) return;
    const Location location = argument.block()->argumentLocation(argument.index());
    if (shows(location)) locations_.writeOfArgument(location);
  }

  void region(Region& region, RegionStyle style) override {
    const bool showsLabel =
        style.entryArguments && !region.empty() && region.front().numArguments() > 0;
    blocks(region, showsLabel, style.terminator);
  }

  void genericOperation(Operation& op) override {
    const std::string_view name =
        syntax() == Syntax::Current ? op.name() : genericNameIn2020(op.name());
    if (op.def().declared) {
      *this << "\"" << name << "\"";  // it needs no escapes
    } else {
      writer_.quoted(name);
    }
    *this << "(" << op.operands() << ")";
    if (const Span<Block*> successors = op.successors(); !successors.empty()) {
      output_.write('[');
      commaSeparated(successors.size(), [&](size_t i) { successor(*successors[i]); });
      output_.write(']');
    }
    if (op.numRegions() == 0) {
      dictionaries_.propertiesAndOthers(op);
    } else {
      dictionaries_.properties(op);
      genericRegions(op);
      dictionaries_.others(op);
    }
    output_.write(" : ");
    signature(op);
  }

 private:
  template <typename Write>
  void commaSeparated(size_t count, const Write& write) {
    for (size_t i = 0; i < count; ++i) {
      if (i > 0) output_.write(", ");
      write(i);
    }
  }

  void indent() {
    constexpr std::string_view kSpaces = "                                ";
    size_t left = indentation_;
    for (; left > kSpaces.size(); left -= kSpaces.size()) output_.write(kSpaces);
    output_.write(kSpaces.substr(0, left));
  }

  void stem(const ValueNames::Name& name) {
    output_.write('%');
    if (name.stem.empty()) return writer_.integer(name.number);
    output_.write(name.stem);
  }

  void resultNames(Operation& op) {
    for (size_t i = 0; i < op.numResults();) {
      const ValueNames::Name name = names_.nameOf(op.result(i));
      stem(name);
      if (name.groupSize > 1) *this << ":" << name.groupSize;
      i += name.groupSize;
      output_.write(i < op.numResults() ? ", " : " = ");
    }
  }

  std::string_view customName(std::string_view name) const {
    if (syntax() == Syntax::Year2020) return customNameIn2020(name);
    return name.starts_with(defaultDialect_) ? name.substr(defaultDialect_.size()) : name;
  }

  bool shows(Location location) const {
    if (options_.debugInfo || options_.locationsOutside.empty()) return options_.debugInfo;
    if (location.kind() != Location::Kind::File) return location.isKnown();
    return location.string() != options_.locationsOutside;
  }

  void operation(Operation& op) {
    indent();
    resultNames(op);
    if (op.def().print && !options_.generic) {
      output_.write(customName(op.name()));
      op.def().print(*this, op);
    } else {
      genericOperation(op);
    }
    if (shows(op.location())) locations_.writeOfOp(op.location());
    output_.write('\n');
  }

  void genericRegions(Operation& op) {
    output_.write(" (");
    commaSeparated(op.numRegions(), [&](size_t i) {
      Region& region = op.region(i);
      const bool showsLabel =
          !region.empty() && (region.front().empty() || region.front().numArguments() > 0);
      blocks(region, showsLabel, /*showsTerminator=*/true);
    });
    output_.write(')');
  }

  // The two flags concern the first block.
  void blocks(Region& region, bool showsLabel, bool showsTerminator) {
    output_.write("{\n");
    const std::string_view outerDialect =
        std::exchange(defaultDialect_, defaultDialectIn(&region.parent()->def()));
    if (!region.empty()) {
      if (showsLabel) label(region.front(), {});
      operations(region.front(), showsTerminator);
    }
    if (!region.empty() && !region.hasOneBlock()) {
      const std::vector<std::vector<uint32_t>> predecessors = predecessorsIn(region);
      for (Block* block = region.front().next(); block; block = block->next()) {
        label(*block, predecessors[block->scratch]);
        operations(*block, /*showsTerminator=*/true);
      }
    }
    defaultDialect_ = outerDialect;
    indent();
    output_.write('}');
  }

  void label(Block& block, Span<uint32_t> predecessors) {
    indent();
    successor(block);
    if (block.numArguments() > 0) {
      output_.write('(');
      commaSeparated(block.numArguments(),
                     [&](size_t i) { regionArgument(block.argument(i), {}); });
      output_.write(')');
    }
    output_.write(':');
    if (predecessors.size() > 1) {
      *this << "  // " << static_cast<int64_t>(predecessors.size()) << " preds: ";
    } else if (block.scratch != 0) {
      output_.write(predecessors.empty() ? "  // no predecessors" : "  // pred: ");
    }
    commaSeparated(predecessors.size(), [&](size_t i) { *this << "^bb" << predecessors[i]; });
    output_.write('\n');
  }

  void operations(Block& block, bool showsTerminator) {
    indentation_ += 2;
    for (Operation& op : block) {
      if (showsTerminator || op.next() || !op.has(Trait::Terminator)) operation(op);
    }
    indentation_ -= 2;
  }

  Output& output_;
  const PrintOptions& options_;
  AttributeWriter writer_;
  LocationWriter locations_;
  DictionaryWriter dictionaries_;
  ValueNames names_;
  std::string_view defaultDialect_ = defaultDialectIn(nullptr);
  size_t indentation_ = 0;
};

}  // namespace

void print(Operation& op, Output& output, const PrintOptions& options) {
  Printer(op, output, options).topLevel(op);
}

std::string toText(Operation& op, const PrintOptions& options) {
  std::string text;
  Output output = Output::toString(text);
  print(op, output, options);
  output.commit();
  return text;
}

}  // namespace mini
