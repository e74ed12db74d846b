// Infers what a tensor list, a tensor array or a variable holds from all that is written to it.
#pragma once

#include "ir/symbol_table.h"
#include "passes/tf/shape_inference/journal.h"

namespace mini::tf {

// A family is all the handles that may be versions of one list, or names of one resource.
class HandleFamilies {
 public:
  explicit HandleFamilies(const SymbolTable& symbols);

  // Refines the family of this value, if it has one, by the types that its contents have by now.
  void refine(Value handle, Journal& journal);
  // Returns whether any type changed.
  bool refineAll(Journal& journal);

 private:
  // A value that tells the type of some of the contents.
  struct Source {
    enum class Kind : uint8_t {
      Element,  // it is written
      Rows,     // its rows are written
      Handle,   // it comes from elsewhere, with contents of its own
      Read,     // it is read, which counts only if nothing is written
    };
    Kind kind = Kind::Element;
    Value value;

    Type contents() const;
  };

  struct Family {
    Values members;
    std::vector<Source> sources;
    bool escapes = false;  // an unknown op may write to it
    int attempts = 0;

    Type contents() const;
  };

  void addOperation(Operation& op);
  bool addControlFlow(Operation& op);
  bool addAccess(Operation& op);
  void addSource(Value handle, Source::Kind kind, Value value);
  void link(Value a, Value b);
  void linkEach(Span<Value> a, Span<Value> b);
  Family& familyOf(Value handle) { return families_[indexOf(handle)]; }
  size_t indexOf(Value handle);
  static void refine(const Family& family, Journal& journal);

  const SymbolTable& symbols_;
  HashMap<Value, size_t> indices_;
  std::vector<Family> families_;
  HashMap<std::string_view, Value> variables_;
  HashMap<const Region*, size_t> linkedUses_;
};

}  // namespace mini::tf
