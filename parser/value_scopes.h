// What each `%name` stands for at the place that the parser has reached.
#pragma once

#include "parser/scanner.h"

namespace mini {

// A name is used against its definition.
class ConflictingUse : public SyntaxError {
 public:
  ConflictingUse(Location use, const std::string& message, Location definition)
      : SyntaxError(use, message), definition(definition) {}
  Location definition;
};

// A name is visible in its region and those within, except isolated ones. A use may come before
// its definition: it gets a placeholder, which the definition replaces.
class ValueScopes {
 public:
  ValueScopes(Context& context, const Scanner& scanner) : context_(context), in_(scanner) {}

  void enterRegion(bool isIsolated);
  // Throws if the region is isolated, and one of its uses has found no definition.
  void leaveRegion();

  // `first` is an argument, or the first of `count` results of one op.
  void define(std::string_view name, Value first, uint32_t count);
  Value use(const OperandName& name, Type type);

 private:
  struct Binding {
    Value first;
    uint32_t count = 0;
    uint32_t isolation = 0;     // how many isolated regions were open when it was made
    uint32_t lastEarlyUse = 0;  // counts from one
    uint32_t offset = 0;        // of its definition in the text, if that fits
  };
  struct EarlyUse {
    OperandName name;
    Value placeholder;  // null once it is replaced
    uint32_t previous;  // of the same name
  };
  struct Scope {
    bool isIsolated;
    size_t definitions;
    size_t hidden;
    size_t earlyUses;
  };
  // Twice an index into numbered_, or one more than twice an index into named_.
  using Slot = uint32_t;

  Slot slotOf(std::string_view name);
  Binding& at(Slot slot) { return (slot % 2 ? named_ : numbered_)[slot / 2]; }
  Binding& visibleAt(Slot slot);
  Value select(const Binding& binding, const OperandName& name, Type type) const;
  [[noreturn]] void failUndeclared(const OperandName& name) const;

  Context& context_;
  const Scanner& in_;
  std::vector<Binding> numbered_;  // `%12` needs no hashing
  std::vector<Binding> named_;
  HashMap<std::string_view, Slot> slots_;
  std::vector<Scope> scopes_;
  uint32_t isolation_ = 0;
  std::vector<Slot> definitions_;
  std::vector<std::pair<Slot, Binding>> hidden_;  // from outside an isolated region
  std::vector<EarlyUse> earlyUses_;
};

}  // namespace mini
