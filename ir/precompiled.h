// What nearly every file includes. The build compiles it once.
#pragma once

#include <algorithm>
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
