#include "ir/location.h"

#include "ir/context.h"

namespace mini {

struct Location::FileStorage : Header {
  uint32_t line = 0;
  uint32_t column = 0;
  const std::string_view* path = nullptr;
};

struct Location::CompoundStorage : Header {
  uint16_t depth = 0;
  uint32_t weight = 0;  // of the tree that it spells out, in locations
  std::string_view name;
  Span<Location> children;
  Attribute metadata;
};

Location Location::file(Context& context, std::string_view path, uint32_t line, uint32_t column) {
  Arena& arena = context.arena();
  const auto* storedPath = arena.make<std::string_view>(context.identifier(path).text());
  return Location(arena.make<FileStorage>(FileStorage{{Kind::File}, line, column, storedPath}));
}

Location Location::at(Context& context, uint32_t line, uint32_t column) const {
  return Location(
      context.arena().make<FileStorage>(FileStorage{{Kind::File}, line, column, asFile()->path}));
}

// Inlining and fusing nest locations without end, and sharing makes them exponential. Past these
// bounds a location is only its first part, so that all who walk one can recurse.
Location Location::compound(Context& context, Kind kind, std::string_view name,
                            Span<Location> children, Attribute metadata) {
  constexpr size_t kDeepest = 128;
  constexpr size_t kHeaviest = 4096;
  size_t depth = 1;
  size_t weight = 1;
  for (const Location child : children) {
    const CompoundStorage* nested = child.asCompound();
    depth = std::max<size_t>(depth, nested ? nested->depth + 1 : 1);
    weight += nested ? nested->weight : 1;
  }
  if (depth > kDeepest || weight > kHeaviest) {
    return kind == Kind::Name ? compound(context, kind, name, {}, {}) : children.front();
  }
  Arena& arena = context.arena();
  return Location(arena.make<CompoundStorage>(CompoundStorage{{kind},
                                                              static_cast<uint16_t>(depth),
                                                              static_cast<uint32_t>(weight),
                                                              arena.copy(name),
                                                              arena.copy(children),
                                                              metadata}));
}

Location Location::name(Context& context, std::string_view name, Location child) {
  return compound(context, Kind::Name, name, Span<Location>(&child, child.isKnown() ? 1 : 0), {});
}

Location Location::callSite(Context& context, Location callee, Location caller) {
  return compound(context, Kind::CallSite, {}, {callee, caller}, {});
}

Location Location::fused(Context& context, Span<Location> parts, Attribute metadata) {
  // Repeats are looked for among the first parts only, which keeps this linear.
  constexpr size_t kMostCompared = 64;
  std::vector<Location> flat;
  const auto add = [&](Location part) {
    const Span<Location> compared(flat.data(), std::min(flat.size(), kMostCompared));
    if (part.isKnown() && !compared.contains(part)) flat.push_back(part);
  };
  for (const Location part : parts) {
    if (part.kind() == Kind::Fused && part.metadata() == metadata) {
      for (const Location nested : part.children()) add(nested);
    } else {
      add(part);
    }
  }
  if (!metadata && flat.size() <= 1) return flat.empty() ? Location() : flat.front();
  if (flat.empty()) flat.emplace_back();
  return compound(context, Kind::Fused, {}, flat, metadata);
}

const Location::FileStorage* Location::asFile() const {
  return kind() == Kind::File ? static_cast<const FileStorage*>(storage_) : nullptr;
}

const Location::CompoundStorage* Location::asCompound() const {
  return kind() > Kind::File ? static_cast<const CompoundStorage*>(storage_) : nullptr;
}

std::string_view Location::string() const {
  if (asFile()) return *asFile()->path;
  return asCompound() ? asCompound()->name : std::string_view();
}

uint32_t Location::line() const { return asFile() ? asFile()->line : 0; }

uint32_t Location::column() const { return asFile() ? asFile()->column : 0; }

Span<Location> Location::children() const {
  return asCompound() ? asCompound()->children : Span<Location>();
}

Attribute Location::metadata() const { return asCompound() ? asCompound()->metadata : Attribute(); }

Location Location::firstFile() const {
  if (asFile()) return *this;
  for (const Location child : children()) {
    if (const Location found = child.firstFile(); found.isKnown()) return found;
  }
  return {};
}

std::string Location::nodeName() const {
  if (kind() == Kind::CallSite) return children().front().nodeName();
  if (kind() == Kind::Name) {
    const std::string_view name = string().substr(0, string().find('@'));
    return name.ends_with(':') ? "" : std::string(name);
  }
  std::string joined;
  std::set<std::string> seen;
  for (const Location part : children()) {
    const std::string name = part.nodeName();
    if (!seen.insert(name).second) continue;
    if (!joined.empty() && !name.empty()) joined += ';';
    joined += name;
  }
  return joined;
}

bool operator==(Location a, Location b) {
  if (a.storage_ == b.storage_) return true;
  return a.kind() == b.kind() && a.line() == b.line() && a.column() == b.column() &&
         a.string() == b.string() && a.metadata() == b.metadata() && a.children() == b.children();
}

}  // namespace mini
