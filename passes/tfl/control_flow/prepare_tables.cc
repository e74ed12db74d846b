// The pass tfl-prepare-tables. TFLite's tables map strings to i64, or i64 to strings. Any other
// table whose contents are constant becomes one or two of those.
#include "dialects/tensor_builder.h"
#include "dialects/tf/unavailable.h"
#include "dialects/tf_saved_model/exports.h"
#include "passes/pass.h"
#include "passes/tf_saved_model/handle_flow.h"
#include "passes/tf_saved_model/tables.h"

namespace mini::tfl {
namespace {

using tf_saved_model::Table;

struct Users {
  explicit Users(const Table& table) {
    for (const Operation* handle : table.handles) {
      for (const Use& use : handle->result().uses()) add(use.user());
    }
  }

  void add(Operation& op) {
    if (op.isAnyOf({tf::LookupTableImportV2, tf::InitializeTableV2})) return fills.push_back(&op);
    const bool hasOneDefault =
        op.is(tf::LookupTableFindV2) && op.operand(2).type().numElements() == 1;
    (hasOneDefault || op.is(tf::LookupTableSizeV2) ? reads : others).push_back(&op);
  }

  std::vector<Operation*> fills;
  std::vector<Operation*> reads;
  std::vector<Operation*> others;
};

// 0, 1, ... as i64, or as text.
Tensor places(int64_t count, DType dtype) {
  std::vector<int64_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  if (dtype != DType::String) return Tensor::vector(dtype, numbers);
  std::vector<std::string> texts;
  for (const int64_t number : numbers) texts.push_back(std::to_string(number));
  return Tensor::ofStrings({count}, std::vector<std::string_view>(texts.begin(), texts.end()));
}

// Integers as i64.
Tensor widened(const Tensor& tensor) {
  if (tensor.dtype() == DType::String) return tensor.reshaped({tensor.size()});
  return Tensor::vector(DType::I64, tensor.ints());
}

// Keys lead to values through the place of their entry, where both are strings or both are numbers.
// Values that are neither strings nor integers are gathered by that place.
class TableChain {
 public:
  TableChain(std::string_view name, const Tensor& keys, const Tensor& values)
      : name_(name), values_(values), columns_{widened(keys)} {
    isGathered_ = values.dtype() != DType::String && !isSignedInteger(values.dtype());
    const Tensor last = isGathered_ ? places(keys.size(), DType::I64) : widened(values);
    if (last.dtype() == columns_[0].dtype()) {
      const bool isText = last.dtype() == DType::String;
      columns_.push_back(places(keys.size(), isText ? DType::I64 : DType::String));
    }
    columns_.push_back(last);
  }

  void fill(Builder& builder) const {
    for (size_t i = 0; i + 1 < columns_.size(); ++i) {
      const Values operands = {handle(builder, i), builder.constant(tf::Const, columns_[i]),
                               builder.constant(tf::Const, columns_[i + 1])};
      builder.create(tf::LookupTableImportV2, operands, {});
    }
  }

  Value read(Builder& builder, Operation& op) const {
    auto t = TensorBuilder::forTf(builder);
    if (op.is(tf::LookupTableSizeV2)) {
      // The kernel gives a vector.
      return t.reshape(builder.build(op.def(), {handle(builder, 0)}, op.type().withShape({1})), {});
    }
    Value x = t.cast(op.operand(1), columns_[0].dtype());
    for (size_t i = 1; i < columns_.size(); ++i) {
      const DType dtype = columns_[i].dtype();
      const bool isValue = i + 1 == columns_.size() && !isGathered_;
      const Value absent = isValue ? t.cast(op.operand(2), dtype) : placeOfNothing(t, dtype);
      x = builder.build(tf::LookupTableFindV2, {handle(builder, i - 1), x, absent},
                        op.type().withElement(dtype));
    }
    if (!isGathered_) return t.cast(x, values_.dtype());
    const Value known = t.constant(values_.reshaped({values_.size()}));
    return t.gather(t.concat({known, t.reshape(op.operand(2), {1})}, 0), x, 0);
  }

 private:
  Value placeOfNothing(TensorBuilder& t, DType dtype) const {
    return t.constant(dtype == DType::String ? Tensor::ofStrings({}, {"none"})
                                             : Tensor::ofInts(dtype, {}, {values_.size()}));
  }

  Value handle(Builder& builder, size_t step) const {
    const auto typeOf = [&](size_t column) {
      return Attribute::ofType(builder.scalarType(columns_[column].dtype()));
    };
    return builder.build(tf::HashTableV2, {}, builder.tensorType({}, DType::Resource),
                         {{attr::shared_name, builder.string(fmt::format("{}:{}", name_, step))},
                          {attr::key_dtype, typeOf(step)},
                          {attr::value_dtype, typeOf(step + 1)}});
  }

  std::string_view name_;
  Tensor values_;
  std::vector<Tensor> columns_;  // each table maps one to the next
  bool isGathered_ = false;
};

void replaceTable(const Table& table, const Users& users, const TableChain& chain) {
  Builder builder(*users.fills.front());
  chain.fill(builder);
  users.fills.front()->erase();
  for (Operation* op : users.reads) {
    builder.moveTo(*op);
    op->result().replaceAllUsesWith(chain.read(builder, *op));
    op->erase();
  }
  for (Operation* handle : table.handles) handle->erase();
}

void markEmpty(const Table& table, const Users& users) {
  for (Operation* op : users.reads) {
    Builder builder(*op);
    op->result().replaceAllUsesWith(tf::buildUnavailable(
        builder, op->type(),
        "nothing fills the table that it reads; convert the SavedModel, which has its contents"));
    op->erase();
  }
  for (Operation* handle : table.handles) handle->erase();
}

// A function may take the handle under another type.
void bypassAliases(Value handle) {
  Values pending = {handle};
  std::vector<Operation*> aliases;
  while (!pending.empty()) {
    const Value value = pending.back();
    pending.pop_back();
    for (Use& use : value.uses()) {
      if (use.user().numResults() != 1 || !tf_saved_model::isAlias(use.user())) continue;
      aliases.push_back(&use.user());
      pending.push_back(use.user().result());
    }
  }
  for (Operation* alias : aliases) {
    alias->result().replaceAllUsesWith(handle);
    alias->erase();
  }
}

void prepare(const Table& table) {
  for (const Operation* handle : table.handles) bypassAliases(handle->result());
  const Users users(table);
  if (users.fills.empty() && users.others.empty()) return markEmpty(table, users);
  if (users.fills.size() != 1) return;
  Operation& fill = *users.fills.front();
  const Tensor* keys = constantTensor(fill.operand(1));
  const Tensor* values = constantTensor(fill.operand(2));
  if (!keys || !values) return;
  const bool isStatic = table.handles.front()->is(tf::HashTableV2);
  if (!isStatic && !fill.parent()->attr(tf_saved_model::kInitializerType)) return;
  try {
    tf_saved_model::requireOneValueForEachKey(*keys, *values);
  } catch (const Error& error) {
    if (!isStatic) return;
    failAt(fill.location(), "cannot fill the table: {}", error.what());
  }
  if (users.others.empty() && (keys->dtype() == DType::String || isSignedInteger(keys->dtype()))) {
    replaceTable(table, users, TableChain(table.name, *keys, *values));
  }
}

bool prepareTables(Operation& module, PassInstance& /*pass*/) {
  for (const Table& table :
       tf_saved_model::tablesOf(module, {tf::HashTableV2, tf::MutableHashTableV2})) {
    if (!table.name.empty()) prepare(table);
  }
  return true;
}

}  // namespace

extern const Pass kPrepareTables = {
    .name = "tfl-prepare-tables",
    .summary = "Express tables of constant contents by tables between strings and i64",
    .scope = Pass::Scope::Module,
    .run = prepareTables,
};

}  // namespace mini::tfl
