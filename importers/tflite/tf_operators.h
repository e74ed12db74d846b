// How an op of TensorFlow travels in a .tflite file: as a Flex op, or as a custom op.
#pragma once

#include <string>

#include "ir/operation.h"

namespace mini::tflite {

struct CustomOperator {
  std::string code;
  std::string options;  // a FlexBuffer
};

// Whether the Flex delegate, which runs TensorFlow's own kernels, can take the op.
bool isFlexOp(Operation& op);

// Its options are the op's name and its NodeDef.
CustomOperator asFlexOperator(Operation& op);

// Its options map the names of attributes to their values. Throws an Error if a map cannot hold
// one.
CustomOperator asCustomOperator(Operation& op);

// For `tfl.detection_postprocess`.
CustomOperator asDetectionOperator(Operation& op);

// For `tfl.NumericVerify`.
CustomOperator asNumericVerifyOperator(Operation& op);

}  // namespace mini::tflite
