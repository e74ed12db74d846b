// The numbers of the fields in graph.proto that the views read and the exporter writes.
#pragma once

#include <cstdint>

namespace mini::graphdef::field {

// clang-format off
namespace graph { enum : uint32_t { kNode = 1, kLibrary, kVersion, kVersions, kDebugInfo }; }
namespace versions { enum : uint32_t { kProducer = 1, kMinConsumer, kBadConsumers }; }
namespace library { enum : uint32_t { kFunction = 1, kGradient }; }
namespace entry { enum : uint32_t { kKey = 1, kValue }; }  // of a map, and of a GradientDef

namespace node { enum : uint32_t { kName = 1, kOp, kInput, kDevice, kAttr, kDebugInfo }; }
namespace node_debug_info { enum : uint32_t { kNodeNames = 1, kFunctionNames }; }
namespace name_attr_list { enum : uint32_t { kName = 1, kAttr }; }
namespace list { enum : uint32_t { kFunction = 9 }; }  // the others are numbered as ValueKind

namespace function {
enum : uint32_t { kSignature = 1, kNode = 3, kRet, kAttr, kControlRet, kArgAttr, kResourceArgId };
}
namespace arg_attrs { enum : uint32_t { kAttr = 1 }; }

namespace op_list { enum : uint32_t { kOp = 1 }; }
namespace op {
enum : uint32_t { kName = 1, kInput, kOutput, kAttr, kIsStateful = 17, kControlOutput = 20 };
}
namespace arg {
enum : uint32_t {
  kName = 1, kType = 3, kTypeAttr, kNumberAttr, kTypeListAttr, kHandleData, kIsRef = 16,
};
}
namespace attr_def { enum : uint32_t { kName = 1, kType, kDefault }; }
namespace handle_data { enum : uint32_t { kType = 1, kShape }; }

namespace shape { enum : uint32_t { kDim = 2, kUnknownRank }; }
namespace dim { enum : uint32_t { kSize = 1 }; }
namespace tensor {
enum : uint32_t {
  kType = 1, kShape, kContent = 4, kFloats, kDoubles, kInts, kStrings, kComplexFloats, kInt64s,
  kBools, kComplexDoubles, kHalves, kUint32s = 16, kUint64s, kFloat8s,
};
}

namespace debug_info {
enum : uint32_t { kFiles = 1, kTraces, kFramesById = 4, kNameToTraceId, kTracesById };
}
namespace stack_trace { enum : uint32_t { kFrames = 1, kFrameIds }; }
namespace frame { enum : uint32_t { kFileIndex = 1, kLine }; }
// clang-format on

}  // namespace mini::graphdef::field
