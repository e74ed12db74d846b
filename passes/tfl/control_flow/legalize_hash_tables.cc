// Static hash tables become TFLite's, which map strings to i64 or i64 to strings.
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

const OpDef* builtinFormOf(const Operation& user) {
  if (user.is(tf::LookupTableImportV2)) return &hashtable_import;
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

std::string identityOf(const Operation& table) {
  std::string name(table.stringAttr(attr::shared_name));
  if (name.empty()) name = table.location().nodeName();
  return name.empty() ? name : fmt::format("{}/{}", table.stringAttr(attr::container), name);
}

bool legalizeTables(Operation& module, PassInstance& /*pass*/) {
  if (!module.context().census().has(tf::HashTableV2)) return true;
  // The handles of each table, in order of first appearance. They convert together or not at all.
  std::vector<std::vector<Operation*>> tables;
  std::map<std::string, size_t> indexByIdentity;
  module.walk([&](Operation& op) {
    if (!op.is(tf::HashTableV2)) return;
    const std::string identity = identityOf(op);
    size_t index = tables.size();
    if (!identity.empty()) index = indexByIdentity.emplace(identity, index).first->second;
    if (index == tables.size()) tables.emplace_back();
    tables[index].push_back(&op);
  });
  int64_t id = 0;
  for (const std::vector<Operation*>& handles : tables) {
    if (!std::all_of(handles.begin(), handles.end(),
                     [](const Operation* handle) { return hasBuiltinForm(*handle); })) {
      continue;
    }
    ++id;
    for (Operation* handle : handles) legalizeTable(*handle, id);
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
