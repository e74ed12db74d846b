#include "printer/location_writer.h"

#include <bit>
#include <numeric>

namespace mini {

void LocationWriter::makeAliases(Operation& root) {
  visit(root);
  definitionOrder_.resize(aliases_.size());
  std::iota(definitionOrder_.begin(), definitionOrder_.end(), 0);
  std::stable_sort(definitionOrder_.begin(), definitionOrder_.end(),
                   [&](uint32_t a, uint32_t b) { return aliases_[a].depth < aliases_[b].depth; });
  uint32_t number = 0;
  for (const uint32_t index : definitionOrder_) aliases_[index].number = number++;
}

void LocationWriter::visit(Operation& op) {
  aliasOf(op.location());
  for (size_t i = 0; i < op.numRegions(); ++i) {
    for (Block& block : op.region(i)) {
      for (size_t j = 0; j < block.numArguments(); ++j) needEarly(block.argumentLocation(j));
      for (Operation& nested : block) visit(nested);
    }
  }
}

uint32_t LocationWriter::aliasOf(Location location) {
  const auto* address = std::bit_cast<const void*>(location);
  if (const uint32_t* known = byAddress_.find(address)) return *known;

  const void* metadata = location.metadata().storage();
  std::string key = fmt::format("{} {} {} {}", static_cast<int>(location.kind()), location.line(),
                                location.column(), metadata);
  uint32_t depth = 0;
  for (const Location child : location.children()) {
    const uint32_t index = aliasOf(child);
    depth = std::max(depth, aliases_[index].depth + 1);
    key.append(" ") += std::to_string(index);
  }
  key.append(":") += location.string();
  if (!byKey_.contains(key)) {
    byKey_[keys_.copy(key)] = static_cast<uint32_t>(aliases_.size());
    aliases_.push_back({location, depth});
  }
  return byAddress_[address] = byKey_.lookup(key);
}

void LocationWriter::needEarly(Location location) {
  const uint32_t index = aliasOf(location);
  if (std::exchange(aliases_[index].isNeededEarly, true)) return;
  for (const Location child : location.children()) needEarly(child);
}

void LocationWriter::defineAliases(bool beforeModule) {
  for (const uint32_t index : definitionOrder_) {
    const Alias alias = aliases_[index];
    if (alias.isNeededEarly != beforeModule) continue;
    aliasName(alias);
    output_.write(" =");
    writeOfArgument(alias.location);
    output_.write('\n');
  }
}

void LocationWriter::writeOfOp(Location location) {
  output_.write(" loc(");
  reference(location);
  output_.write(')');
}

void LocationWriter::writeOfArgument(Location location) {
  output_.write(" loc(");
  contents(location);
  output_.write(')');
}

void LocationWriter::reference(Location location) {
  if (aliases_.empty()) return contents(location);
  const uint32_t index = aliasOf(location);
  aliasName(aliases_[index]);
}

void LocationWriter::aliasName(const Alias& alias) {
  output_.write("#loc");
  if (alias.number != 0) attributes_.integer(alias.number);
}

void LocationWriter::contents(Location location) {
  const Span<Location> children = location.children();
  switch (location.kind()) {
    case Location::Kind::Unknown:
      return output_.write("unknown");
    case Location::Kind::File:
      attributes_.quoted(location.string());
      return output_.write(fmt::format(":{}:{}", location.line(), location.column()));
    case Location::Kind::Name:
      attributes_.quoted(location.string());
      if (children.empty()) return;
      output_.write('(');
      reference(children[0]);
      return output_.write(')');
    case Location::Kind::CallSite:
      output_.write("callsite(");
      reference(children[0]);
      output_.write(" at ");
      reference(children[1]);
      return output_.write(')');
    case Location::Kind::Fused:
      output_.write("fused");
      if (location.metadata()) {
        output_.write('<');
        attributes_.attribute(location.metadata());
        output_.write('>');
      }
      output_.write('[');
      for (size_t i = 0; i < children.size(); ++i) {
        if (i > 0) output_.write(", ");
        reference(children[i]);
      }
      return output_.write(']');
  }
}

}  // namespace mini
