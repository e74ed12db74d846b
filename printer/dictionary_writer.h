// Writes the attributes of ops, in braces.
#pragma once

#include "ir/attribute_text.h"
#include "ir/spelling.h"
#include "printer/printer.h"

namespace mini {

// Each of these writes a space first, or nothing at all if there is no attribute to show.
class DictionaryWriter {
 public:
  DictionaryWriter(Context& context, Output& output, const PrintOptions& options)
      : output_(output),
        options_(options),
        undeclaredProperties_(context.extension<UndeclaredProperties>()) {}

  // `{...}`.
  void allBut(Span<NamedAttribute> entries, Span<Identifier> elided) const;
  // `<{...}>`, of the declared ones.
  void properties(const Operation& op) const { writePart(output_, op, /*isProperties=*/true); }
  // `{...}`, of the rest.
  void others(const Operation& op) const { writePart(output_, op, /*isProperties=*/false); }
  void propertiesAndOthers(const Operation& op);

 private:
  // Equal for ops of one kind with the same attributes.
  struct Key {
    const Operation* op = nullptr;

    bool operator==(const Key& other) const {
      return op->is(other.op->def()) && op->attributes() == other.op->attributes();
    }
    friend uint64_t hashOf(const Key& key) {
      uint64_t hash = mini::hashOf(&key.op->def());
      for (const NamedAttribute& entry : key.op->attributes()) {
        hash = hashCombine(hash, reinterpret_cast<uintptr_t>(entry.value.storage()));
      }
      return hash;
    }
  };

  void write(Output& output, Span<NamedAttribute> entries, std::string_view open,
             std::string_view close, FunctionRef<bool(Identifier)> isShown) const;
  void writePart(Output& output, const Operation& op, bool isProperties) const;
  bool isProperty(const OpDef& def, Identifier name) const;

  Output& output_;
  const PrintOptions& options_;
  const UndeclaredProperties& undeclaredProperties_;
  HashMap<Key, std::string> spelt_;
};

}  // namespace mini
