// Values that a conversion cannot have. Each is an error only if an output depends on it.
#pragma once

#include "dialects/tf/ops.h"
#include "ir/builder.h"

namespace mini::tf {

// `cause` is worded for the user, with what to do about it.
inline Value buildUnavailable(Builder& builder, Type type, std::string_view cause) {
  return builder.build(_Unavailable, {}, type, {{attr::cause, builder.string(cause)}});
}

}  // namespace mini::tf
