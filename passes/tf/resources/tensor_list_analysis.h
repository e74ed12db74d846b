// Finds what a function does with each of its tensor lists and tensor arrays.
//
// A list is followed from the op that makes it through every update, loop and branch. TensorFlow
// 1's arrays are treated alike, with their `flow` standing for their contents.
#pragma once

#include "ir/operation.h"

namespace mini::resources {

// One op on a list, with its operands by their roles. Those that it lacks are null.
struct ListOp {
  enum class Kind : uint8_t {
    // These give a list.
    Make,
    FromTensor,
    Set,
    Push,
    Resize,
    Scatter,
    Pop,
    // These read one.
    Get,
    Gather,
    Stack,
    Concat,
    Length,
  };

  Operation* op = nullptr;
  Kind kind = Kind::Make;
  int list = -1;   // these three are operand numbers
  int index = -1;  // or indices, or a length
  int data = -1;   // an element, or several along a first axis
  Value updated;   // the list that results

  Value listOperand() const { return operandAt(list); }
  Value indexOperand() const { return operandAt(index); }
  Value dataOperand() const { return operandAt(data); }

 private:
  Value operandAt(int number) const { return number < 0 ? Value() : op->operand(number); }
};

struct TensorList {
  Values values;                   // all that stand for the list
  std::vector<ListOp> ops;         // in program order
  std::vector<Operation*> copies;  // identities and casts
  Type element;                    // what all elements have in common; null if nothing is known
  int64_t length = kDynamic;
  bool grows = false;  // when an element is set past its end
  bool isWritten = false;
  // False if it has a use that we cannot follow, or its elements may differ in shape.
  bool fitsOneTensor = true;
};

std::vector<TensorList> findTensorLists(Operation& function);

// Whether the indices are 0, 1, 2, ...
bool countsFromZero(Value indices);

}  // namespace mini::resources
