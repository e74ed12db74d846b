// Where an operation came from: a place in a file, a node's name, or a combination of those.
#pragma once

#include <string_view>

#include "ir/attribute.h"

namespace mini {

// A location lives as long as its context. It is not uniqued: operator== compares structure.
class Location {
 public:
  enum class Kind : uint8_t { Unknown, File, Name, CallSite, Fused };

  constexpr Location() : storage_(nullptr) {}

  // Line 0 stands for the whole file.
  static Location file(Context& context, std::string_view path, uint32_t line = 0,
                       uint32_t column = 0);
  static Location name(Context& context, std::string_view name, Location child = {});
  static Location callSite(Context& context, Location callee, Location caller);
  // Flattens, and drops unknown and repeated parts. A single part without metadata is itself.
  static Location fused(Context& context, Span<Location> parts, Attribute metadata = {});
  // Another place in the file of this File location, without copying its path.
  Location at(Context& context, uint32_t line, uint32_t column) const;

  Kind kind() const { return storage_ ? storage_->kind : Kind::Unknown; }
  bool isKnown() const { return storage_ != nullptr; }
  // A File's path, or a Name's name.
  std::string_view string() const;
  uint32_t line() const;
  uint32_t column() const;
  // A Name's child, if it has one; a CallSite's callee and caller; a Fused location's parts.
  Span<Location> children() const;
  Attribute metadata() const;

  // The first File location within, callee before caller, or an unknown one.
  Location firstFile() const;
  // The name of the TensorFlow node: the names within, less any "@function" and those that end in
  // a colon (the op's type), joined by ';'. A call site has its callee's. Empty if there is none.
  std::string nodeName() const;

  friend bool operator==(Location a, Location b);

 private:
  struct Header {
    Kind kind;
  };
  struct FileStorage;
  struct CompoundStorage;
  explicit Location(const Header* storage) : storage_(storage) {}
  static Location compound(Context& context, Kind kind, std::string_view name,
                           Span<Location> children, Attribute metadata);
  const FileStorage* asFile() const;
  const CompoundStorage* asCompound() const;

  const Header* storage_;
};

}  // namespace mini
