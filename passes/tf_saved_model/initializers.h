// What a module's session initializers do to its named resources: variables and tables.
#pragma once

#include "dialects/func/function.h"

namespace mini::tf_saved_model {

// Whether the op gives the handle of a variable, a table or the like, and takes none.
bool makesResource(const Operation& op);

// For an op that makes a handle, what tells its resource from others: its shared name, after its
// container if it has one. Empty for other ops, and for a resource without a name.
std::string_view resourceName(Operation& op);

using ResourceNames = HashSet<std::string_view>;

// The resources that the module's functions use, not counting its session initializers.
ResourceNames resourcesInUse(Operation& module);

// Erases what the initializer does to resources that are not needed, and adds to `needed` those on
// which the rest depends. Ops that touch no resource stay only if something uses their results.
void pruneInitializer(Function initializer, ResourceNames& needed);
// Prunes them all, and erases those that are left empty.
void pruneInitializers(Operation& module, ResourceNames& needed);

// The constants that the initializers give to variables. Making this takes those assignments out of
// the initializers, so its owner must put the values to use.
class InitialValues {
 public:
  explicit InitialValues(Operation& module);
  InitialValues(const InitialValues&) = delete;
  InitialValues& operator=(const InitialValues&) = delete;
  ~InitialValues();

  // Null if the variable has none.
  Attribute of(std::string_view name) const { return values_.lookup(name); }

 private:
  void evaluate(Operation& op);

  HashMap<std::string_view, Attribute> values_;
  ResourceNames pinned_;  // what is done to these from here on must happen at run time
  ResourceNames usedInCallees_;
  bool sawCall_ = false;
  std::vector<Operation*> holders_;  // constants in no block, which keep large values alive
};

// Every tf.VarHandleOp of one variable.
struct Variable {
  std::string_view name;
  std::vector<Operation*> handles;
};

// Those that have a name and a use, in order of first appearance.
std::vector<Variable> variablesOf(Operation& module);

// A handle for the variable, and an op that gives it that constant.
void buildAssignment(Builder& builder, const Variable& variable, Attribute value);

}  // namespace mini::tf_saved_model
