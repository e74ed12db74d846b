// Reads locations.
#include "parser/attribute_parser.h"

namespace mini {

std::optional<AttributeParser::TrailingLocation> AttributeParser::optionalLocation() {
  if (in_.peek() != 'l' || !in_.consume("loc")) return std::nullopt;
  TrailingLocation result;
  in_.expect('(', "in location");
  if (in_.peek() == '#') {
    const std::string_view name = in_.prefixedName();
    if (aliases_.contains(name)) {
      result.location = aliasedLocation(name);
    } else {
      result.alias = name;
    }
  } else {
    result.location = location();
  }
  in_.expect(')', "in location");
  return result;
}

Location AttributeParser::aliasedLocation(std::string_view name) {
  if (!aliases_.contains(name)) in_.failAt(name.data(), "location alias was never defined");
  const Alias& alias = useAlias(name);
  if (!alias.location)
    in_.failAt(name.data(), "expected location, but found '{}'", alias.attribute);
  return *alias.location;
}

Location AttributeParser::location() {
  const Nesting nesting(*this);
  if (in_.peek() == '#') return aliasedLocation(in_.prefixedName());
  if (in_.peek() == '"') return locationAfterString();
  if (in_.consume("unknown")) return {};
  if (in_.consume("fused")) return fusedLocation();
  if (!in_.consume("callsite")) in_.failExpected("location instance");

  in_.expect('(', "in callsite location");
  const Location callee = location();
  in_.expect("at", "in callsite location");
  const Location caller = location();
  in_.expect(')', "in callsite location");
  return Location::callSite(context_, callee, caller);
}

Location AttributeParser::fusedLocation() {
  Attribute metadata;
  if (in_.consume('<')) {
    metadata = attribute();
    in_.expect('>', "after fused location metadata");
  }
  std::vector<Location> parts;
  in_.expect('[', "in fused location");
  while (!in_.consume(']')) {
    if (!parts.empty()) in_.expect(',', "or ']' in fused location");
    parts.push_back(location());
  }
  return Location::fused(context_, parts, metadata);
}

// `"name"`, `"name"(child)` or `"file":line:column`. Of a range, only the start is kept.
Location AttributeParser::locationAfterString() {
  const std::string text(in_.string());
  if (in_.consume('(')) {
    const Location child = location();
    in_.expect(')', "after child location of NameLoc");
    return Location::name(context_, text, child);
  }
  if (!in_.consume(':')) return Location::name(context_, text);

  const auto coordinate = [&] {
    const char* start = in_.position();
    const int64_t value = in_.integer();
    if (value < 0 || value > UINT32_MAX) in_.failAt(start, "line or column out of range");
    return static_cast<uint32_t>(value);
  };
  const uint32_t line = coordinate();
  const uint32_t column = in_.consume(':') ? coordinate() : 0;
  if (in_.consume("to")) {
    if (in_.peek() != ':') coordinate();
    in_.expect(':', "in location range");
    coordinate();
  }
  return Location::file(context_, text, line, column);
}

}  // namespace mini
