#include "ir/support/error.h"

namespace mini {

void throwError(fmt::string_view format, fmt::format_args args) {
  throw Error(fmt::vformat(format, args));
}

}  // namespace mini
