// Reads the declaration of each op.
#include "tools/op_tables/spelling.h"
#include "tools/op_tables/vocabulary.h"

namespace op_tables {
namespace {

// Each is a Trait, in snake case.
constexpr std::string_view kTraits =
    " pure recursive_effects pure_if_stateless constant commutative idempotent involution"
    " no_constant_fold cannot_duplicate broadcasts same_shape same_operand_shape same_element_type"
    " same_type terminator no_terminator single_block no_region_arguments isolated graph_regions"
    " holds_constants symbol_scope function call operand_segments result_segments"
    " must_execute unordered ";

struct HookWord {
  const char* word;
  const char* member;
  const char* prefix;
  const char* suffix = "";
};

constexpr HookWord kHookWords[] = {
    {"verify", "verify", "verify"},  {"verify_symbols", "verifySymbols", "verify", "Symbols"},
    {"infer", "infer", "infer"},     {"fold", "fold", "fold"},
    {"names", "nameResult", "name"}, {"evaluate", "evaluate", "evaluate"},
    {"parse", "parse", "parse"},
};

struct DerivationWord {
  const char* word;
  const char* kind;
};

constexpr DerivationWord kDerivations[] = {
    {"type", "ElementType"},     {"types", "ElementTypes"}, {"count", "Count"},
    {"shape", "Shape"},          {"shapes", "Shapes"},      {"held_type", "HeldType"},
    {"held_shape", "HeldShape"},
};

struct Variable {
  std::string name;
  std::string kind = "ElementType";
  TypeConstraint type;
  std::string group;  // the operand or result that it derives from
};

// "tf::Binary" and "parse" give "tf::parseBinary".
std::string withPrefix(std::string name, const std::string& prefix) {
  const size_t colon = name.rfind(':');
  return name.insert(colon == std::string::npos ? 0 : colon + 1, prefix);
}

class OpReader {
 public:
  OpReader(Entry& entry, const Vocabulary& vocabulary) : entry_(entry), vocabulary_(vocabulary) {}

  Op read();

 private:
  Variable readVariable();
  Variable* consumeVariable(const std::string& group);
  void readGroupType(ValueGroup& group);
  void setRuntimeType(ValueGroup& group, const TypeConstraint& type) const;
  std::vector<ValueGroup> readGroups();
  AttrDefault readDefault();
  Attribute readAttribute();
  DerivedAttribute locate(const std::string& group) const;
  Predicate readPredicate();
  void readRuntimeTypes();
  void readRuntime();
  VersionCondition readVersionCondition();
  void readVersions();
  void readKernelLimits();
  void readQuantized();
  void readRegions();
  bool readHook(const std::string& word);
  void readClause();
  void addImpliedParts();

  Entry& entry_;
  const Vocabulary& vocabulary_;
  Op op_;
  std::vector<Variable> variables_;
  bool hasOperandEffects_ = false;
};

Variable OpReader::readVariable() {
  Variable variable{.name = entry_.word(), .type = vocabulary_.anyTensor()};
  if (!entry_.consume("=")) {
    if (entry_.consume("...")) variable.kind = "ElementTypes";
    if (entry_.consume(":")) variable.type = vocabulary_.readType(entry_);
    return variable;
  }
  for (const DerivationWord& derivation : kDerivations) {
    if (!entry_.consume(derivation.word)) continue;
    variable.kind = derivation.kind;
    entry_.expect("(");
    variable.group = entry_.word();
    entry_.expect(")");
    return variable;
  }
  entry_.fail("unknown way to derive an attribute");
}

Variable* OpReader::consumeVariable(const std::string& group) {
  for (Variable& variable : variables_) {
    if (!entry_.consume(variable.name)) continue;
    if (variable.group.empty()) variable.group = group;
    return &variable;
  }
  return nullptr;
}

void OpReader::readGroupType(ValueGroup& group) {
  if (entry_.peek(1) == "*") {
    Variable* count = consumeVariable(group.name);
    if (!count) entry_.fail("expected a variable before '*'");
    count->kind = "Count";
    group.arity = "Variadic";
    entry_.expect("*");
  }
  if (const Variable* variable = consumeVariable(group.name)) {
    group.type = variable->type;
    if (variable->kind == "ElementTypes") group.arity = "Variadic";
  } else if (entry_.peek() != "runtime") {
    group.type = vocabulary_.readType(entry_);
  }
}

void OpReader::setRuntimeType(ValueGroup& group, const TypeConstraint& type) const {
  group.runtimeType = type;
  if (!group.type.wording.empty()) return;
  group.type = vocabulary_.anyTensor();
  group.type.allowsNone = type.allowsNone;
  if (type.allowsNone) group.type.wording += " or none type";
}

std::vector<ValueGroup> OpReader::readGroups() {
  std::vector<ValueGroup> groups;
  entry_.expect("(");
  while (entry_.item(")")) {
    ValueGroup& group = groups.emplace_back();
    group.name = entry_.word();
    if (entry_.consume(":")) readGroupType(group);
    while (!entry_.atEnd() && entry_.peek() != "," && entry_.peek() != ")") {
      const std::string word = entry_.peek();
      if (entry_.consume("...") || entry_.consume("?")) {
        group.arity = word == "?" ? "Optional" : "Variadic";
      } else if (entry_.consume("runtime")) {
        setRuntimeType(group, vocabulary_.readType(entry_));
      } else if (word == "reads" || word == "writes" || word == "allocates" || word == "frees") {
        group.effects.push_back(entry_.word());
        hasOperandEffects_ = true;
      } else {
        entry_.fail("expected ',' or ')'");
      }
    }
  }
  return groups;
}

AttrDefault OpReader::readDefault() {
  AttrDefault value;
  if (entry_.at(Token::Kind::String)) {
    value.text = entry_.string();
    value.spelling = '"' + value.text + '"';
  } else if (entry_.consume("[")) {
    while (entry_.item("]")) value.items.push_back(entry_.number());
    value.spelling = "[" + join(value.items) + "]";
  } else {
    const bool isBool = entry_.peek() == "true" || entry_.peek() == "false";
    value.spelling = value.number = isBool ? entry_.word() : entry_.number();
  }
  return value;
}

Attribute OpReader::readAttribute() {
  Attribute attribute{.name = entry_.word(), .optional = entry_.consume("?")};
  entry_.expect(":");
  attribute.constraint = vocabulary_.readAttribute(entry_);
  if (entry_.consume("=")) attribute.defaultValue = readDefault();
  attribute.optional |= attribute.defaultValue || attribute.constraint.kind == "Unit";
  return attribute;
}

DerivedAttribute OpReader::locate(const std::string& group) const {
  for (const bool ofResult : {false, true}) {
    const std::vector<ValueGroup>& groups = ofResult ? op_.results : op_.operands;
    for (size_t i = 0; i < groups.size(); ++i) {
      if (groups[i].name == group) return {.ofResult = ofResult, .group = i};
    }
  }
  entry_.fail("'" + group + "' is no operand or result");
}

Predicate OpReader::readPredicate() {
  const Predicate* definition = vocabulary_.findConstraint(entry_.word());
  if (!definition) entry_.fail("unknown constraint");
  Predicate predicate = *definition;
  const bool hasArguments = entry_.consume("(");
  while (hasArguments && entry_.item(")")) {
    const std::string label = entry_.at(Token::Kind::Word) ? entry_.word() : "";
    const bool isNumber = label.empty() || entry_.at(Token::Kind::Number);
    predicate.arguments.push_back(isNumber ? entry_.number() : std::to_string(locate(label).group));
  }
  if (entry_.at(Token::Kind::String)) predicate.wording = entry_.string();
  for (size_t i = 0; i < predicate.arguments.size(); ++i) {
    const std::string slot = "{" + std::to_string(i) + "}";
    for (size_t at = 0; (at = predicate.wording.find(slot)) != std::string::npos;) {
      predicate.wording.replace(at, slot.size(), predicate.arguments[i]);
    }
  }
  return predicate;
}

void OpReader::readRuntimeTypes() {
  entry_.expect("(");
  const TypeConstraint type = vocabulary_.readType(entry_, ",");
  entry_.expect(")");
  for (std::vector<ValueGroup>* groups : {&op_.operands, &op_.results}) {
    for (ValueGroup& group : *groups) {
      if (group.type.wording.empty()) setRuntimeType(group, type);
    }
  }
}

void OpReader::readRuntime() {
  do {
    if (entry_.consume("types")) {
      readRuntimeTypes();
    } else {
      op_.runtimePredicates.push_back(readPredicate());
    }
  } while (entry_.peek() == "types" || vocabulary_.findConstraint(entry_.peek()));
}

VersionCondition OpReader::readVersionCondition() {
  VersionCondition condition;
  if (entry_.peek(1) == ":") {
    condition.group = locate(entry_.word());
    entry_.expect(":");
    condition.dtypes = vocabulary_.readType(entry_).dtypes;
  } else if (vocabulary_.findConstraint(entry_.peek())) {
    condition.predicate = readPredicate();
  } else {
    condition.attribute = entry_.word();
  }
  return condition;
}

void OpReader::readVersions() {
  entry_.expect("(");
  while (entry_.item(")")) {
    VersionRule& rule = op_.versions.emplace_back();
    rule.number = entry_.number();
    if (entry_.consume("in")) rule.since = entry_.number();
    while (entry_.consume(rule.conditions.empty() ? "if" : "and")) {
      rule.conditions.push_back(readVersionCondition());
    }
  }
  if (op_.versions.empty() || !op_.versions.back().conditions.empty()) {
    entry_.fail("the last version must have no condition");
  }
}

void OpReader::readKernelLimits() {
  entry_.expect("(");
  while (entry_.item(")")) {
    KernelLimit& limit = op_.kernelLimits.emplace_back();
    if (entry_.consume("before")) limit.before = entry_.number();
    limit.isMicro = entry_.consume("micro");
    if (entry_.consume("rank")) limit.rank = entry_.number();
    if (entry_.consume("broadcast")) limit.broadcastRank = entry_.number();
    limit.lacksAllOthers = entry_.consume("only");
    if (limit.lacksAllOthers || entry_.consume("lacks")) {
      entry_.expect("(");
      limit.lackedDTypes = vocabulary_.readType(entry_, ",").dtypes;
      entry_.expect(")");
    }
    limit.isFault = entry_.consume("fault");
    while (vocabulary_.findConstraint(entry_.peek())) limit.predicates.push_back(readPredicate());
  }
}

void OpReader::readQuantized() {
  constexpr std::string_view kKinds = " free selects averages fixed weights recurrent ";
  Quantized& quantized = op_.quantized;
  entry_.expect("(");
  quantized.kind = entry_.word();
  if (kKinds.find(" " + quantized.kind + " ") == std::string_view::npos) {
    entry_.fail("unknown kind of quantization");
  }
  if (quantized.kind == "weights") quantized.channelAxis = entry_.number();
  if (quantized.kind == "fixed") {
    quantized.stepsPerUnit = entry_.number();
    quantized.zeroPoint = entry_.number();
  }
  quantized.isInt8Only = entry_.consume("int8_only");
  entry_.expect(")");
}

void OpReader::readRegions() {
  entry_.expect("(");
  while (entry_.item(")")) {
    Region region{.name = entry_.word(), .hasOneBlock = entry_.consume(":")};
    if (region.hasOneBlock) entry_.expect("block");
    region.isVariadic = entry_.consume("...");
    op_.regions.push_back(region);
  }
}

bool OpReader::readHook(const std::string& word) {
  const std::string stem = pascalCase(shortNameOf(op_.name));
  if (word == "syntax") {
    const std::string name = entry_.consume("=") ? entry_.word() : stem;
    for (const char* member : {"parse", "print"}) op_.hooks[member] = withPrefix(name, member);
    return true;
  }
  for (const HookWord& hook : kHookWords) {
    if (hook.word != word) continue;
    if (op_.hooks.contains(hook.member)) entry_.fail("the op already has this hook");
    op_.hooks[hook.member] = entry_.consume("=") ? entry_.word() : hook.prefix + stem + hook.suffix;
    return true;
  }
  return false;
}

void OpReader::readClause() {
  const std::string word = entry_.word();
  if (kTraits.find(" " + word + " ") != std::string_view::npos) {
    op_.traits.insert(word);
  } else if (word == "unregistered") {
    op_.isRegistered = false;
  } else if (word == "regions") {
    readRegions();
  } else if (word == "parent") {
    entry_.expect("(");
    while (entry_.item(")")) op_.parents.push_back(entry_.word());
  } else if (word == "ends_with") {
    entry_.expect("(");
    op_.terminator = entry_.word();
    entry_.expect(")");
  } else if (word == "generic_in") {
    entry_.expect("(");
    op_.genericIn = entry_.word();
    entry_.expect(")");
  } else if (word == "successors") {
    entry_.expect("(");
    op_.numSuccessors = entry_.number();
    entry_.expect(")");
  } else if (word == "where") {
    do {
      op_.predicates.push_back(readPredicate());
    } while (vocabulary_.findConstraint(entry_.peek()));
  } else if (word == "runtime") {
    readRuntime();
  } else if (word == "builtin") {
    op_.builtin = entry_.word();
    if (entry_.peek()[0] >= 'A' && entry_.peek()[0] <= 'Z') op_.options = entry_.word();
  } else if (word == "micro") {
    op_.microMethod = entry_.word();
  } else if (word == "versions") {
    readVersions();
  } else if (word == "quantized") {
    readQuantized();
  } else if (word == "kernel") {
    readKernelLimits();
  } else if (!readHook(word)) {
    entry_.fail("unknown clause");
  }
}

void OpReader::addImpliedParts() {
  for (const Variable& variable : variables_) {
    if (variable.group.empty()) entry_.fail("nothing uses the variable '" + variable.name + "'");
    DerivedAttribute& derived = op_.derived.emplace_back(locate(variable.group));
    derived.name = variable.name;
    derived.kind = variable.kind;
  }
  if (op_.builtin.empty() != op_.versions.empty()) entry_.fail("a builtin op needs versions");
  if (hasOperandEffects_ && !op_.traits.contains("must_execute")) {
    op_.traits.insert("operand_effects");
  }
  if (!op_.terminator.empty()) op_.traits.insert("single_block");
  for (const std::string side : {"operand", "result"}) {
    if (!op_.traits.contains(side + "_segments")) continue;
    op_.attributes.push_back({side + "SegmentSizes", {"dense i32 array attribute"}, true});
  }
}

Op OpReader::read() {
  op_.name = entry_.word();
  op_.summary = entry_.summary();
  if (entry_.consume("<")) {
    while (entry_.item(">")) variables_.push_back(readVariable());
  }
  op_.operands = readGroups();
  if (entry_.consume("->")) op_.results = readGroups();
  if (entry_.consume("{")) {
    while (entry_.item("}")) op_.attributes.push_back(readAttribute());
  }
  while (!entry_.atEnd()) readClause();
  addImpliedParts();
  return std::move(op_);
}

std::string folderOf(const std::string& path) {
  const std::string folder = path.substr(0, path.rfind('/'));
  return folder.substr(folder.rfind('/') + 1);
}

Dialect readDialect(const std::string& name, const Strings& paths) {
  Vocabulary vocabulary;
  Dialect dialect{name};
  std::vector<Entry> opEntries;
  for (const std::string& path : paths) {
    for (Entry& entry : readEntries(path)) {
      if (entry.consume("twins")) {
        while (!entry.atEnd()) dialect.twins.push_back(entry.word());
      } else if (!vocabulary.readDefinition(entry)) {
        opEntries.push_back(std::move(entry));
      }
    }
  }
  for (Entry& entry : opEntries) {
    const std::string opName = entry.peek();
    if (dialect.ops.contains(opName)) entry.fail("the op is declared twice");
    dialect.ops[opName] = OpReader(entry, vocabulary).read();
  }
  return dialect;
}

}  // namespace

Dialects readDeclarations(const Strings& paths) {
  std::map<std::string, Strings> folders;
  for (const std::string& path : paths) folders[folderOf(path)].push_back(path);
  Dialects dialects;
  for (const auto& [name, files] : folders) dialects[name] = readDialect(name, files);
  return dialects;
}

}  // namespace op_tables
