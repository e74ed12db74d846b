// Static hash tables become TFLite's, which map strings to i64 or i64 to strings.
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/pass.h"
#include "passes/tf_saved_model/tables.h"

namespace mini::tfl {
namespace {

const OpDef* builtinFormOf(const Operation& user) {
  if (user.isAnyOf({tf::LookupTableImportV2, tf::InitializeTableV2})) return &hashtable_import;
  if (user.is(tf::LookupTableSizeV2)) return &hashtable_size;
  // The kernel takes one default for all keys.
  if (user.is(tf::LookupTableFindV2) && user.operand(2).type().numElements() <= 1) {
    return &hashtable_find;
  }
  return nullptr;
}

bool hasBuiltinForm(const Operation& table) {
  const uint64_t types = bitOf(table.attr(attr::key_dtype).type().dtype()) |
                         bitOf(table.attr(attr::value_dtype).type().dtype());
  const ListRange<Use> uses = table.result().uses();
  return types == (bitOf(DType::String) | bitOf(DType::I64)) &&
         std::all_of(uses.begin(), uses.end(),
                     [](const Use& use) { return builtinFormOf(use.user()) != nullptr; });
}

void legalizeTable(Operation& table, int64_t id) {
  Rewriter rewriter(table.context());
  rewriter.moveTo(table);
  const Value handle = rewriter.build(hashtable, {}, rewriter.tensorType({1}, DType::Resource),
                                      {{attr::table_id, rewriter.i32(id)},
                                       {attr::key_dtype, table.attr(attr::key_dtype)},
                                       {attr::value_dtype, table.attr(attr::value_dtype)}});
  rewriter.replace(table, handle);
  std::vector<Operation*> users;
  for (const Use& use : handle.uses()) users.push_back(&use.user());
  for (Operation* user : users) {
    if (user->isErased()) continue;
    rewriter.moveTo(*user);
    rewriter.replaceWith(*user, *builtinFormOf(*user), user->operands().toVector());
  }
}

bool legalizeTables(Operation& module, PassInstance& /*pass*/) {
  // The interpreter keeps tables and variables in one map, and numbers its variables from 0.
  constexpr int64_t kFirstId = 1'000'000'000;
  int64_t id = kFirstId;
  // The handles of a table convert together or not at all.
  for (const auto& [name, handles] : tf_saved_model::tablesOf(module, {tf::HashTableV2})) {
    if (!std::all_of(handles.begin(), handles.end(),
                     [](const Operation* handle) { return hasBuiltinForm(*handle); })) {
      continue;
    }
    for (Operation* handle : handles) legalizeTable(*handle, id);
    ++id;
  }
  return true;
}

}  // namespace

extern const Pass kLegalizeHashTables = {
    .name = "tfl-legalize-hashtables-tf",
    .summary = "Turn static hash tables into TFLite's",
    .scope = Pass::Scope::Module,
    .run = legalizeTables,
};

}  // namespace mini::tfl
