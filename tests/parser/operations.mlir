// RUN: mini-opt %s -allow-unregistered-dialect | mini-opt -allow-unregistered-dialect | mini-check %s

// CHECK-LABEL: @results
// CHECK-NEXT: %0:3 = "x.three"() <{kept = 1 : i64}> {apart} : () -> (i1, i8, i16)
// CHECK-NEXT: "x.use"(%0#0, %0#2)
func.func @results() {
  %a, %b:2 = "x.three"() <{kept = 1}> {apart} : () -> (i1, i8, i16)
  "x.use"(%a, %b#1) : (i1, i16) -> ()
  return
}

// CHECK-LABEL: @used_before_defined
// CHECK:      ^bb1:  // pred: ^bb2
// CHECK-NEXT:   return %0 : i1
// CHECK-NEXT: ^bb2:  // pred: ^bb0
// CHECK:      ^bb3:  // no predecessors
func.func @used_before_defined() -> i1 {
  cf.br ^define
^use:
  return %late : i1
^define:
  %late = "x.make"() : () -> i1
  cf.br ^use
^unreached:
  return %late : i1
}

// A region's values are numbered after those around it, and siblings share numbers.
// CHECK-LABEL: @regions
// CHECK-NEXT: "x.both"() ({
// CHECK-NEXT: ^bb0(%arg1: i8):
// CHECK-NEXT:   %1 = "x.use"(%arg0, %arg1)
// CHECK-NEXT: }, {
// CHECK-NEXT:   %1 = "x.make"()
// CHECK-NEXT: }, {
// CHECK-NEXT: })
// CHECK-NEXT: %0 = "x.make"()
func.func @regions(%outer: i1) {
  "x.both"() ({
  ^entry(%inner: i8):
    %same = "x.use"(%outer, %inner) : (i1, i8) -> i1
  }, {
    %same = "x.make"() : () -> i1
  }, {}) : () -> ()
  %same = "x.make"() : () -> i1
  return
}

// A function may reuse the names around it.
// CHECK-LABEL: module @inner attributes {x.y}
// CHECK: func.func @hides(%arg0: i8)
// CHECK: "x.use"(%0) : (i1)
module @inner attributes {x.y} {
  %v = "x.make"() : () -> i1
  func.func @hides(%v: i8) {
    return
  }
  "x.use"(%v) : (i1) -> ()
}
