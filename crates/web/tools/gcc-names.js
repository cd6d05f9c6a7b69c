// Asks g++ which headers bring in which names, and prints `page/runtimes/clang/gcc-names.json`.
//
//     node tools/gcc-names.js > page/runtimes/clang/gcc-names.json && npx biome format --write page

import { spawnSync } from "node:child_process";

/**
 * The names that programs for these puzzles use, by the header that the standard gives. A class has
 * its arguments or `{}`, since a header may declare it and leave it incomplete.
 */
const HOMES = {
  algorithm: `sort stable_sort partial_sort nth_element reverse unique rotate max min minmax clamp fill
    fill_n copy copy_n copy_if count count_if find find_if for_each transform replace remove_if all_of
    any_of none_of max_element min_element minmax_element lower_bound upper_bound binary_search equal
    equal_range next_permutation prev_permutation make_heap push_heap pop_heap merge swap_ranges shuffle`,
  array: "array<int,1>",
  bitset: "bitset<1>",
  cassert: "assert",
  cctype: "isdigit isalpha isalnum isspace isupper islower toupper tolower",
  cfloat: "DBL_MAX DBL_MIN FLT_MAX FLT_MIN",
  climits: `INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN ULLONG_MAX SHRT_MAX
    SHRT_MIN USHRT_MAX CHAR_MAX CHAR_MIN SCHAR_MAX SCHAR_MIN UCHAR_MAX CHAR_BIT`,
  cmath: "sqrt pow fabs floor ceil round log log2 log10 exp hypot fmax fmin INFINITY",
  cstdint: `int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT8_MAX INT16_MAX INT16_MIN
    INT32_MAX INT32_MIN INT64_MAX INT64_MIN UINT8_MAX UINT16_MAX UINT32_MAX UINT64_MAX SIZE_MAX`,
  cstdio:
    "printf scanf sscanf sprintf puts putchar getchar fgets fread fwrite freopen stdin stdout EOF",
  cstdlib: "abs llabs atoi exit malloc calloc realloc free qsort rand srand",
  cstring: "memset memcpy memmove memcmp strlen strcpy strncpy strcat strcmp strchr strstr strtok",
  ctime: "clock time CLOCKS_PER_SEC",
  deque: "deque<int>",
  fstream: "ifstream{} ofstream{}",
  functional: "function<void()> greater<int> less<int>",
  iomanip: "setw setprecision setfill",
  iostream: "cin cout cerr endl",
  iterator: "back_inserter istream_iterator<int> ostream_iterator<int> distance",
  limits: "numeric_limits<int>",
  list: "list<int>",
  map: "map<int,int> multimap<int,int>",
  memory: "unique_ptr<int> shared_ptr<int> make_unique make_shared",
  numeric: "accumulate iota gcd lcm partial_sum",
  optional: "optional<int> nullopt",
  queue: "queue<int> priority_queue<int>",
  set: "set<int> multiset<int>",
  sstream: "stringstream{} istringstream{} ostringstream{}",
  stack: "stack<int>",
  string: "string{} stoi stoll to_string",
  tuple: "tuple<int> make_tuple tie",
  unordered_map: "unordered_map<int,int>",
  unordered_set: "unordered_set<int>",
  utility: "pair<int,int> make_pair swap",
  vector: "vector<int>",
};
const OF_C = "assert ctype float limits math memory stdint stdio stdlib string time".split(" ");
const HEADERS = [...Object.keys(HOMES), ...OF_C.map((name) => `${name}.h`)];
const ENTRIES = Object.entries(HOMES).flatMap(([home, entries]) =>
  entries.split(/\s+/).map((entry) => ({ home, entry, name: entry.replace(/[<{].*/, "") })),
);

/**
 * For each entry, whether the header brings it in. Each gets two tries, with lines of their own.
 * @param {string} header
 */
function broughtInBy(header) {
  const probes = ENTRIES.map(({ entry, name }, index) => {
    const own =
      entry === name
        ? `using std::${name};`
        : `int size = sizeof(std::${entry.replace("{}", "")});`;
    const tries = [own, `using ::${name};`].map(
      (probe, which) => `#line ${2 * index + which + 1}\nnamespace n${index}_${which} { ${probe} }`,
    );
    return `#ifndef ${name}\n${tries.join("\n")}\n#endif`;
  });
  const input = `#include <${header}>\nnamespace std {}\n${probes.join("\n")}\n`;
  const options = "-std=gnu++17 -fsyntax-only -x c++ -".split(" ");
  const { stderr, error } = spawnSync("g++", options, { input, encoding: "utf8" });
  if (error) throw error;
  const refused = new Set(
    [...stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm)].map((it) => Number(it[1])),
  );
  return ENTRIES.map((_, index) => !refused.has(2 * index + 1) || !refused.has(2 * index + 2));
}

const answers = HEADERS.map(broughtInBy);
/** @type {Map<string, string[]>} */
const groups = new Map();
for (const [index, { home, name }] of ENTRIES.entries()) {
  const headers = HEADERS.filter((_, at) => answers[at]?.[index]);
  if (!headers.includes(home)) throw new Error(`<${home}> does not have ${name}`);
  const key = [home, ...headers.filter((header) => header !== home)].join(" ");
  groups.set(key, [...(groups.get(key) ?? []), name]);
}
console.log(
  JSON.stringify(Object.fromEntries([...groups].map(([key, names]) => [names.join(" "), key]))),
);
