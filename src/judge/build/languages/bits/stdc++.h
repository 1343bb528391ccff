// Stands in for GCC's header of all headers where the library lacks it, as on a Mac.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <any>
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <ranges>
#include <span>
#endif

// Contest code calls GCC's own __gcd and __lg. libc++ has no __lg, and its __gcd refuses signed
// numbers or is gone. The macros come last, so that the library's own code keeps its names.
namespace std {
template <class Number>
constexpr Number gcd_as_in_gcc(Number a, Number b) {
    return b == 0 ? a : gcd_as_in_gcc<Number>(b, a % b);
}
template <class Number>
constexpr Number lg_as_in_gcc(Number n) {
    return 63 - __builtin_clzll(n);
}
}  // namespace std
#define __gcd gcd_as_in_gcc
#define __lg lg_as_in_gcc
