// Random programs about arithmetic: widths, signs, promotions, overflow, shifts, division and casts.
// They have no undefined behaviour, given that signed overflow wraps.

const SCRIPTS = 4;
const STEPS = 120;
const EDGES = [0, 1, 2, 7, 31, 32, 127, 128, 255, 256, 32767, 65535, 46341, 2147483647];
const REALS = ["0.5", "2.0", "0.1", "3.75", "1e2"];

const C = {
  types: [
    ..."char,signed char,unsigned char,short,unsigned short,int,int,unsigned".split(","),
    ..."long,unsigned long,long long,unsigned long long,size_t,int64_t,uint32_t,bool".split(","),
  ],
  literals: [
    ..."'Q' true 3u 0xFFFFFFFF 0x7FFFFFFF 2147483648 4294967295U 1L 1ULL".split(" "),
    ..."9007199254740993LL 9223372036854775807LL 0xFFFFFFFFFFFFFFFF".split(" "),
  ],
  shifts: ["<<", ">>"],
  print: (value) => `printf("%lld\\n", (long long)(${value}));`,
  printReal: (value) => `printf("%.6f\\n", ${value});`,
};

const DIALECTS = {
  c: C,
  // A stream shows whether the type is signed.
  cpp: { ...C, print: (value) => `cout << +(${value}) << endl;` },
  java: {
    types: ["byte", "short", "char", "int", "int", "long", "long"],
    literals: "'Q' 0xFFFFFFFF 0x80000000 1L 4294967296L 9007199254740993L Long.MAX_VALUE".split(
      " ",
    ),
    shifts: ["<<", ">>", ">>>"],
    print: (value) => `System.out.println(+(${value}));`,
    printReal: (value) => `System.out.printf("%.6f%n", ${value});`,
  },
};

/** Makes expressions that read these variables and change none. */
function expressions(language, variables, { pick, between }) {
  const { types, literals, shifts } = DIALECTS[language];
  const isJava = language === "java";
  const leaf = () => `${pick(pick([variables, variables, variables, EDGES, literals]))}`;
  // Never 0, nor -1, by which the smallest number can't be divided.
  const divisor = (depth) => `(${pick(["", "-"])}((${integer(depth)} & 1023) + 2))`;
  const distance = (depth, most) => (isJava ? integer(depth) : `(${integer(depth)} & ${most})`);

  function condition(depth) {
    const compare = (operand) =>
      `${operand()} ${pick(["<", "<=", ">", ">=", "==", "!="])} ${integer(depth)}`;
    const forms = [() => compare(() => integer(depth)), () => compare(real)];
    if (depth > 0)
      forms.push(
        () => `${condition(depth - 1)} ${pick(["&&", "||", "^"])} ${condition(depth - 1)}`,
        () => `!${isJava ? condition(depth - 1) : integer(depth)}`,
      );
    return `(${pick(forms)()})`;
  }

  /** It stays small enough for any signed type of 32 bits. */
  function real() {
    const small = () => `(short)${leaf()}`;
    return `(${small()} ${pick(["+", "-", "*", "/"])} ${pick(REALS)} + ${small()} / ${between(1, 9)})`;
  }

  function integer(depth) {
    if (depth === 0) return leaf();
    const inner = () => integer(between(0, depth - 1));
    const operator = () => pick(["+", "-", "*", "&", "|", "^"]);
    const forms = [
      () => `${inner()} ${operator()} ${inner()}`,
      () => `${inner()} ${operator()} ${inner()} ${operator()} ${inner()}`,
      () => `${inner()} ${pick(["/", "%"])} ${divisor(depth - 1)}`,
      () => `${inner()} ${pick(shifts)} ${distance(depth - 1, 31)}`,
      () =>
        `(${isJava ? "long" : pick(["long long", "uint64_t"])})${inner()} ${pick(shifts)} ${distance(0, 63)}`,
      () => `${pick(["-", "~"])}${inner()}`,
      () => `(${pick(types)})${inner()}`,
      () => `(${pick(["int", "long"])})${real()}`,
      () => `${condition(depth - 1)} ? ${inner()} : ${inner()}`,
    ];
    if (!isJava) forms.push(() => condition(depth - 1));
    return `(${pick(forms)()})`;
  }
  return { integer, real, divisor, distance };
}

function step(language, variables, random) {
  const { pick } = random;
  const { print, printReal, shifts } = DIALECTS[language];
  const { name, type } = pick(variables);
  const isJava = language === "java";
  // In C, a statement may not both change a variable and read it elsewhere.
  const readable = variables.map((it) => it.name).filter((it) => isJava || it !== name);
  const { integer, real, divisor, distance } = expressions(language, readable, random);
  const changes = [
    () => `${name} = ${isJava ? `(${type})` : ""}${integer(2)}`,
    () => `${name} ${pick(["+", "-", "*", "&", "|", "^"])}= ${integer(2)}`,
    () => `${name} ${pick(["/", "%"])}= ${divisor(1)}`,
    () => `${name} ${pick(shifts)}= ${distance(1, 31)}`,
  ];
  if (isJava) changes.push(() => `${name} ${pick(["+", "*"])}= ${real()}`);
  if (type !== "bool")
    changes.push(
      () => `${pick([`${name}++`, `${name}--`, `++${name}`, `--${name}`])} + ${integer(1)}`,
    );
  const change = () => `${print(pick(changes)())} ${print(name)}`;
  return pick([
    change,
    change,
    () => print(integer(3)),
    () => print(integer(2)),
    () => printReal(real()),
  ])();
}

/** scripts.js says what a script is. */
export function arithmeticScripts(language, random) {
  const { types, literals } = DIALECTS[language];
  const initial = (type) =>
    `(${type})${random.pick(["", "-"])}${random.pick([...EDGES, ...literals])}`;
  return Array.from({ length: SCRIPTS }, (_, number) => {
    // Half of the scripts keep their numbers in arrays.
    const inArrays = number % 2 === 1;
    const variables = types.map((type, at) => ({ type, name: inArrays ? `v${at}[0]` : `v${at}` }));
    const declared = types.map((type, at) =>
      inArrays ? `${type} v${at}[] = {${initial(type)}};` : `${type} v${at} = ${initial(type)};`,
    );
    return {
      title: `arithmetic ${number + 1}`,
      setup: declared.join("\n"),
      steps: Array.from({ length: STEPS }, () => step(language, variables, random)),
    };
  });
}
