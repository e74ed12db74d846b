#include <doctest/doctest.h>

#include "dialects/all_dialects.h"
#include "dialects/arith/ops.h"
#include "dialects/func/function.h"
#include "ir/uniquer.h"

namespace mini {
namespace {

struct Fixture {
  Fixture() {
    registerAllDialects(context);
    builder.insertAtEnd(createModule(context).body());
  }
  Value constant(int64_t value) { return builder.constant(arith::constant, builder.i32(value)); }

  Context context;
  Builder builder{context};
};

}  // namespace

TEST_CASE_FIXTURE(Fixture, "uses follow the operands") {
  const Value one = constant(1);
  const Value two = constant(2);
  Operation& sum = builder.create(arith::addi, {one, one}, {one.type()});
  CHECK_FALSE(one.hasOneUse());
  sum.setOperand(1, two);
  CHECK(one.soleUser() == &sum);
  one.replaceAllUsesWith(two);
  CHECK(one.isUnused());
  sum.erase();
  CHECK(two.isUnused());
}

TEST_CASE_FIXTURE(Fixture, "the census has an op until the last of its kind is erased") {
  const auto isConstant = [](const OpDef& def) { return def.has(Trait::Constant); };
  CHECK_FALSE(context.census().hasAny(isConstant));
  Operation& outside = *constant(1).producer();
  const Function function = Function::create(context, {}, "f", {}, {});
  builder.insertAtEnd(function.body());
  constant(2);
  outside.erase();
  outside.erase();
  CHECK(context.census().has(arith::constant));
  CHECK(context.census().hasAny(isConstant));
  function.op().erase();
  CHECK_FALSE(context.census().has(arith::constant));
  CHECK_FALSE(context.census().hasAny(isConstant));
}

TEST_CASE_FIXTURE(Fixture, "added attributes leave the memory after an op alone") {
  const Function function = Function::create(context, {}, "f", {}, {});
  Operation& op = function.op();
  for (const Identifier name : {Identifier("z"), Identifier("a"), Identifier("m")}) {
    op.setAttr(name, builder.string(name.text()));
  }
  op.removeAttr("z");
  op.setAttr("b", builder.string("b"));
  op.setAttr("c", builder.string("c"));
  std::string names;
  for (const NamedAttribute& attribute : op.attributes()) names += attribute.name.text().front();
  CHECK(names == "abcfms");
  CHECK(op.stringAttr("m") == "m");
  CHECK(function.body().parent() == &op);
}

TEST_CASE_FIXTURE(Fixture, "the order of ops is known after many insertions at one place") {
  Operation& first = *constant(0).producer();
  Operation& last = *constant(0).producer();
  builder.insertBefore(last);
  const Operation* previous = &first;
  for (int i = 0; i < 100; ++i) {
    const Operation* op = constant(i).producer();
    CHECK((previous->isBefore(*op) && op->isBefore(last) && !last.isBefore(*op)));
    previous = op;
  }
}

TEST_CASE_FIXTURE(Fixture, "a large tensor is freed when its last op goes, and not before") {
  const auto bytes = std::make_shared<const std::string>(4096, 'x');
  const Attribute weights = builder.dense(Tensor(DType::I8, {4096}, Buffer::viewOf(*bytes, bytes)));
  Operation& first = *builder.constant(arith::constant, weights).producer();
  Operation& second = *builder.constant(arith::constant, weights).producer();
  first.erase();
  context.uniquer().freeReleasedTensors();
  CHECK(bytes.use_count() == 2);
  second.erase();
  context.uniquer().freeReleasedTensors();
  CHECK(bytes.use_count() == 1);
}

TEST_CASE_FIXTURE(Fixture, "types meet and join size by size") {
  const Type a = builder.tensorType({2, kDynamic}, DType::F32);
  const Type b = builder.tensorType({kDynamic, 3}, DType::F32);
  CHECK((mostRefined(a, b) == a.withShape({2, 3})));
  CHECK((leastRefined(a, b) == a.withShape({kDynamic, kDynamic})));
  CHECK((leastRefined(a, a.withShape({2})) == a.withoutShape()));
  CHECK_FALSE(static_cast<bool>(mostRefined(a, a.withShape({3, 3}))));
  CHECK(areCastCompatible(a, b.withRef(true)));
  CHECK_FALSE(areCastCompatible(a, a.withElement(DType::I32)));
}

}  // namespace mini
