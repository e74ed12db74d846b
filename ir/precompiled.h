// What nearly every file includes. The build compiles it once.
#pragma once

// libstdc++ 12's stable_sort calls a function that it deprecates, and clang blames the caller.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <algorithm>
#pragma GCC diagnostic pop

#include <array>
#include <cmath>
#include <cstring>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ir/rewrite_driver.h"
#include "ir/support/strings.h"
#include "ir/symbol_table.h"
