// What an op keeps when it changes between functional and region form.
#pragma once

#include "dialects/tf/attribute_names.h"
#include "ir/operation.h"

namespace mini::tf {

// The device, the names that start with an underscore, and all that `form` declares as well.
inline NamedAttributes attributesForForm(const Operation& op, const OpDef& form) {
  NamedAttributes kept;
  for (const NamedAttribute& attribute : op.attributes()) {
    const bool isOwn = op.def().findAttribute(attribute.name) != nullptr;
    const bool isGeneral = attribute.name == kDevice || attribute.name.text().starts_with('_');
    if (isOwn ? form.findAttribute(attribute.name) != nullptr
              : isGeneral || attribute.name == kOperandSegmentSizes) {
      kept.push_back(attribute);
    }
  }
  return kept;
}

}  // namespace mini::tf
