#include "printer/dictionary_writer.h"

namespace mini {
namespace {

// A number, a short string, or a short array of numbers.
bool isBrief(Attribute value) {
  constexpr size_t kMost = 32;
  const auto isNumber = [](Attribute x) {
    return x.is(AttrKind::Integer) || x.is(AttrKind::Float);
  };
  if (value.is(AttrKind::String)) return value.string().size() <= kMost;
  if (!value.is(AttrKind::Array)) return isNumber(value);
  const Span<Attribute> items = value.items();
  return items.size() <= kMost && std::all_of(items.begin(), items.end(), isNumber);
}

}  // namespace

void DictionaryWriter::write(Output& output, Span<NamedAttribute> entries, std::string_view open,
                             std::string_view close, FunctionRef<bool(Identifier)> isShown) const {
  AttributeWriter writer(output, options_.syntax, options_.elideElementsAbove,
                         options_.hexElementsAbove);
  bool isOpen = false;
  for (const NamedAttribute& entry : entries) {
    if (!isShown(entry.name)) continue;
    output.write(std::exchange(isOpen, true) ? ", " : open);
    writer.entry(entry);
  }
  if (isOpen) output.write(close);
}

void DictionaryWriter::allBut(Span<NamedAttribute> entries, Span<Identifier> elided) const {
  write(output_, entries, " {", "}", [&](Identifier name) { return !elided.contains(name); });
}

bool DictionaryWriter::isProperty(const OpDef& def, Identifier name) const {
  if (options_.syntax == Syntax::Year2020) return false;
  if (!def.registered) return undeclaredProperties_.contains(def, name);
  return def.findAttribute(name) ||
         (def.has(Trait::OperandSegments) && name == kOperandSegmentSizes) ||
         (def.has(Trait::ResultSegments) && name == kResultSegmentSizes);
}

void DictionaryWriter::writePart(Output& output, const Operation& op, bool isProperties) const {
  write(output, op.attributes(), isProperties ? " <{" : " {", isProperties ? "}>" : "}",
        [&](Identifier name) { return isProperty(op.def(), name) == isProperties; });
}

// Most ops repeat the attributes of an earlier one, so each such set is spelt once.
void DictionaryWriter::propertiesAndOthers(const Operation& op) {
  constexpr size_t kMostKept = 4096;
  const Span<NamedAttribute> entries = op.attributes();
  if (entries.empty()) return;
  if (const std::string* known = spelt_.find({&op})) return output_.write(*known);

  const auto hasBriefValue = [](const NamedAttribute& entry) { return isBrief(entry.value); };
  if (spelt_.size() == kMostKept || !std::all_of(entries.begin(), entries.end(), hasBriefValue)) {
    properties(op);
    return others(op);
  }
  std::string& text = spelt_[{&op}];
  Output output = Output::toString(text);
  writePart(output, op, /*isProperties=*/true);
  writePart(output, op, /*isProperties=*/false);
  output.commit();
  output_.write(text);
}

}  // namespace mini
