import { testScripts } from './fixtures.ts';

const after = (code) => `await tools.echo({});\n${code}`;
const AWAIT = [/^script/, /await/];
const UNAWAITED = /Nothing awaited the promise from line \d/;
const WAITED = /Line \d waited for its async callbacks/;
const odd = 'tools.is_even({ n: 1 })';
const check = 'async function check(n) { return await tools.is_even({ n }) }\n';

testScripts('a forgotten await', {
  'promises in the result': {
    script: 'await tools.echo({});\nreturn { all: [1, 2].map(async (n) => (await tools.add({ a: n, b: 1 })).sum) }',
    value: { all: [2, 3] },
  },
  'property of a pending call': {
    script: 'await tools.echo({});\nconst r = tools.add({ a: 1, b: 1 });\nreturn r.sum',
    value: 2,
  },
  'pending call as a condition': {
    script: 'await tools.echo({});\nif (tools.is_even({ n: 1 })) return "even";\nreturn "odd"',
    value: 'odd',
  },
  'forEach(async) finishes': {
    script: '["a", "b"].forEach(async (key) => { await tools.save({ key }) });\nreturn "done"',
    value: 'done',
    saved: ['a', 'b'],
    calls: 2,
  },
  'forEach(async) failure is not lost': {
    script: '[1].forEach(async () => { await tools.boom() });\nreturn "done"',
    error: [/no stock/],
  },
  'negation as the last statement': { script: after(`!${odd}`), value: true },
  operators: {
    script: after(
      `const p = ${odd};\nreturn [!p, p ? 1 : 0, p && 1, p || 2, p === false, typeof p, Boolean(p), \`\${p}\`, p + 1]`,
    ),
    value: [true, 0, false, 2, true, 'boolean', false, 'false', 1],
  },
  'logical assignment': {
    script: after(
      `let a = ${odd}, b = ${odd}, c = tools.give({ value: null })\na ||= 1\nb &&= 2\nc ??= 3\nreturn [a + 1, String(b), c * 2]`,
    ),
    value: [2, 'false', 6],
  },
  'logical assignment keeps a cached promise': {
    script: after(`let p;\nconst once = () => (p ??= ${odd});\nreturn await Promise.all([once(), once()])`),
    value: [false, false],
    calls: 2,
  },
  null: {
    script: after('const p = tools.give({ value: null });\nreturn [p ?? 1, p?.a, p == null]'),
    value: [1, null, true],
  },
  'switch and while': {
    script: after(`while (${odd}) return 0;\nswitch (tools.give({ value: 2 })) { case 2: return "two" }`),
    value: 'two',
  },
  objects: {
    script: after(
      'const p = tools.add({ a: 1, b: 1 }), keys = [];\nfor (const k in p) keys.push(k);\nconst { sum, ...rest } = p;\nreturn [{ ...p }, Object.keys(p), JSON.stringify(p), keys, "sum" in p, sum, rest]',
    ),
    value: [{ sum: 2 }, ['sum'], '{"sum":2}', ['sum'], true, 2, {}],
  },
  arrays: {
    script: after(
      'const p = tools.give({ value: [1, 2] });\nreturn [[...p], p.map((n) => n * 2), p.length, Array.isArray(p), Array.from(p)]',
    ),
    value: [[1, 2], [2, 4], 2, true, [1, 2]],
  },
  'await binds to the property': { script: 'return await tools.list_rows().rows.length', value: 2 },
  predicate: {
    script: after('return [1, 2].filter((n) => tools.is_even({ n }))'),
    value: [2],
  },
  'argument and log': {
    script: after('const p = tools.give({ value: 1 });\nconsole.log(p, [p]);\nreturn tools.add({ a: p, b: 1 })'),
    value: { sum: 2 },
    logs: ['1 [1]'],
  },
  'two calls compared': { script: after('return tools.give({ value: 1 }) === tools.give({ value: 1 })'), value: true },
  'failed call': { script: after('try { return tools.boom().x } catch (e) { return e.message }'), value: 'no stock' },
  'async predicate': { script: 'return [1, 2].filter(async (n) => await tools.is_even({ n }))', error: AWAIT, line: 1 },
  'async comparator': { script: after('return [1, 2].sort(async (a, b) => b - a)'), error: AWAIT },
  'helper as a condition': {
    script: `${check}if (check(1)) await tools.save({ key: "a" })`,
    value: undefined,
    saved: [],
  },
  'catch does not hide it': {
    script: `${check}try { return [1].map((n) => check(n).x) } catch { return 0 }`,
    error: AWAIT,
    line: 2,
  },
  'map without Promise.all': {
    script: 'const r = await [1].map(async (a) => await tools.add({ a, b: 1 }));\nreturn r.map((x) => x.sum)',
    error: AWAIT,
    line: 2,
  },
  'then chain as a value': {
    script: 'const n = tools.add({ a: 1, b: 1 }).then((r) => r.sum);\nreturn n > 1',
    value: true,
  },
  'Promise.all as a value': { script: 'const all = Promise.all([tools.echo({})]);\nreturn all.length', value: 1 },
  'filter(Boolean)': {
    script: after('return [1, 2].map((n) => tools.is_even({ n })).filter(Boolean).length'),
    value: 2,
    notes: [UNAWAITED],
  },
  includes: {
    script: after('return [2].map((n) => tools.is_even({ n })).includes(true)'),
    value: false,
    notes: [UNAWAITED],
  },
  Set: { script: after('return new Set([2, 4].map((n) => tools.is_even({ n }))).size'), value: 2, notes: [UNAWAITED] },
  flatMap: {
    script: after('return [1].flatMap(() => tools.give({ value: [1, 2] })).length'),
    value: 1,
    notes: [UNAWAITED],
  },
  concat: { script: after('return [].concat(tools.give({ value: [1, 2] })).length'), value: 1, notes: [UNAWAITED] },
  'rest parameter': { script: after('return (({ ...rest }) => rest)(tools.list_rows())'), error: AWAIT },
  'map(Boolean)': { script: after(`return [${odd}].map(Boolean)`), value: [true], notes: [UNAWAITED] },
  'added to a Set': {
    script: after(`const s = new Set();\ns.add(${odd}); s.add(${odd});\nreturn s.size`),
    value: 2,
    notes: [UNAWAITED],
  },
  'tested, and awaited only later': {
    script: `const p = ${odd};\nif (p) await tools.save({ key: "a" });\nreturn await p`,
    value: false,
    saved: ['a'],
  },
  'function that sets a variable': {
    script: 'let n = 0;\nasync function load() { n = await tools.give({ value: 1 }) }\nload();\nreturn n',
    value: 0,
    notes: [UNAWAITED],
  },
  'then that sets a variable': {
    script: 'let r;\ntools.echo({}).then((x) => { r = x });\nreturn r',
    value: undefined,
    notes: [UNAWAITED],
  },
  'forEach(async) in a plain function': {
    script: `function go() { const out = []; [1].forEach(async () => { out.push(await ${odd}) }); return out.length }\ngo()`,
    value: 0,
    notes: [UNAWAITED],
  },
  'other loops': {
    script: `let n = 0;\nconst add = async () => { n += 1 + await ${odd} };\n[1, 2].map(add);\nawait [1].forEach(add);\nreturn n`,
    value: 3,
    notes: [WAITED, WAITED],
  },
  'forEach(async) that sums': {
    script:
      'let total = 0;\n[1, 2].forEach(async (a) => { total += (await tools.add({ a, b: 1 })).sum });\nreturn total',
    value: 5,
    notes: [WAITED],
  },
  'forEach(async) that collects': {
    script:
      'const out = [];\nnew Set([1, 2]).forEach(async (value) => { out.push(await tools.give({ value })) })\nout.length',
    value: 2,
    notes: [WAITED],
  },
  'forEach(async) whose results go to a tool': {
    script:
      'const out = [];\n["a"].forEach(async (value) => { out.push(await tools.give({ value })) });\nout.sort();\nawait tools.save({ key: out[0] });\nreturn 1',
    value: 1,
    notes: [WAITED],
    saved: ['a'],
  },
  'test of a property': {
    script: after('return [1, 0].map((a) => tools.add({ a, b: 0 })).filter((r) => r.sum).length'),
    value: 1,
  },
  'test of a property, in a script that awaits what it keeps': {
    script:
      'const p = tools.echo({});\nawait p;\nreturn [1].map((a) => tools.add({ a, b: 0 })).filter((r) => r.sum).length',
    error: AWAIT,
  },
  'test of a property, and then a read': {
    script:
      'const p = tools.echo({});\nawait p;\nreturn [1].map((a) => tools.echo({ a, b: 1 })).filter((r) => !r.b).map((r) => r.a)',
    error: AWAIT,
  },
  'two calls joined by &&': { script: after(`${odd} && tools.echo({});\nreturn 1`), value: 1, notes: [UNAWAITED] },
  'nested promises in the result': {
    script: after('return new Map([["a", (async () => [tools.give({ value: 1 })])()]])'),
    value: { a: [1] },
  },
  'call left under way': { script: after('tools.save({ key: "a" });\nreturn 1'), value: 1, saved: ['a'] },
});

const save = 'tools.save({ key: "a" })';
const refused = (code) => ({ script: `await ${save};\n${code}`, error: AWAIT, line: 2, saved: [] });
testScripts('a test that may be of the promise or of its value', {
  condition: refused(`const job = ${save}; return job ? 1 : 0`),
  'comparison with null': refused(`const job = ${save}; return job !== null`),
  Boolean: refused(`const job = ${save}; return Boolean(job)`),
  'logical assignment': refused(`let sent = ${save}; sent ||= ${save};`),
  'polling loop': refused(`let done = ${odd}; while (!done) done = tools.is_even({ n: 2 });`),
  'two calls joined by &&': refused(`const ok = ${save} && ${save};`),
  'two calls joined by ||': refused(`${save} || ${save};`),
  ...Object.fromEntries(
    ['every', 'some', 'find'].map((method) => [
      method,
      { script: after(`return ["a", "b"].${method}((key) => tools.save({ key }))`), error: AWAIT, line: 2, saved: [] },
    ]),
  ),
  'a read settles it': { script: after('const r = tools.give({ value: null });\nreturn r ? r.id : 0'), value: 0 },
  'so does a read of the fallback': {
    script: after('const r = tools.give({ value: null });\nreturn (r || []).length'),
    value: 0,
  },
});

testScripts('promises that are meant', {
  'cache in an object': {
    script:
      'const cache = {};\nconst get = (n) => { if (!cache[n]) cache[n] = tools.is_even({ n }); return cache[n] };\nreturn await Promise.all([1, 1, 2].map(get))',
    value: [false, false, true],
    calls: 2,
  },
  'cache in a Map': {
    script: `${check}const cache = new Map();\nfunction get(n) { const hit = cache.get(n); if (hit) return hit; cache.set(n, check(n)); return cache.get(n) }\nreturn await Promise.all([1, 1].map(get))`,
    value: [false, false],
    calls: 1,
  },
  'changes whose promises are in the result': {
    script: `let n = 0;\nreturn [n, [1].map(async () => { await ${odd}; return ++n })]`,
    value: [0, [1]],
  },
  'optional promise': { script: `${check}const pending = check(2);\nif (pending) return await pending`, value: true },
  pool: {
    script: `${check}let running = [];\nconst all = [];\nfor (const n of [1, 2, 3]) {\n const p = check(n).finally(() => { running = running.filter((q) => q !== p) });\n running.push(p); all.push(p);\n if (running.length > 1) await Promise.race(running)\n}\nreturn Promise.all(all)`,
    value: [false, true, false],
  },
  'a limit on concurrency gives no note': {
    script:
      'let active = 1;\nreturn await new Promise((resolve) => { tools.give({ value: 1 }).then(resolve).finally(() => active--).then(String).then(String) })',
    value: 1,
  },
  'optional calls': { script: `${check}return Promise.all([null, check(1)].filter(Boolean))`, value: [false] },
  'either of two': { script: `${check}const none = null;\nreturn await (none || check(2))`, value: true },
  'handled later': {
    script: 'const p = tools.boom();\nawait tools.save({ key: "a" });\ntry { await p } catch { return "caught" }',
    value: 'caught',
  },
  'async methods keep this, super and arguments': {
    script:
      'class A { async n() { return 1 } }\nclass B extends A { k = 2; async n(a = (3))\n{ return await super.n() + this.k + a + arguments.length } }\nconst o = { async ["m"](x) { return x }, f: async function () { return this.v }, v: 7 };\nreturn [await new B().n(), await o.m(5), await o.f()]',
    value: [6, 5, 7],
  },
  'async generator': {
    script:
      'async function* pages() { yield await tools.give({ value: 1 }); yield 2 }\nconst all = [];\nfor await (const n of pages()) all.push(n);\nreturn [all, await Array.fromAsync(pages(), (n) => n * 2)]',
    value: [
      [1, 2],
      [2, 4],
    ],
  },
  'typeof an unknown name': { script: after('tools.echo({});\nreturn typeof nope'), value: 'undefined' },
});

testScripts('a rejection that nobody handles', {
  call: { script: after('tools.boom();\nreturn 1'), error: [/no stock/, /await/], line: 2 },
  function: {
    script: after('async function f() { throw new Error("lost") }\nf();\nreturn 1'),
    error: [/lost/],
    line: 2,
  },
  method: { script: after('({ async f() { await 0; null.x } }).f();\nreturn 1'), error: [/null/], line: 2 },
  'then chain': { script: 'tools.echo({}).then(() => { throw new Error("lost") });\nreturn 1', error: [/lost/] },
  'Promise.reject': { script: 'Promise.reject("lost");\nreturn 1', error: [/lost/] },
  'new Promise': { script: 'new Promise((_, reject) => reject(new Error("lost")));\nreturn 1', error: [/lost/] },
  'Promise.all': { script: 'Promise.all([tools.boom()]);\nreturn 1', error: [/no stock/] },
  microtask: { script: 'queueMicrotask(() => null.x);\nreturn 1', error: [/null/] },
  'in the result': { script: after('return [tools.boom()]'), error: [/no stock/] },
  'skipped by an early return': {
    script: 'const a = tools.boom();\nif (await tools.is_even({ n: 2 })) return 1;\nawait a',
    error: [/no stock/],
  },
});

const timers = { timers: true };
const sleep = 'const sleep = (ms) => new Promise((r) => setTimeout(r, ms));\n';
testScripts('timers', {
  'off by default': { script: `${sleep}await sleep(1)`, error: [/Timers are off/], line: 1 },
  'in order': {
    options: timers,
    script: `${sleep}const seen = [];\nawait Promise.all([300, 1].map(async (ms) => { await sleep(ms); seen.push(ms) }));\nreturn seen`,
    value: [1, 300],
  },
  'waited for': {
    options: timers,
    script: 'setTimeout((key) => tools.save({ key }), 5, "a");\nclearTimeout(setTimeout(() => null.x, 1e6));\nreturn 1',
    value: 1,
    saved: ['a'],
  },
  'loser of a race': {
    options: timers,
    script: `${sleep}return Promise.race([tools.give({ value: 1 }), sleep(1e6)])`,
    value: 1,
  },
  interval: {
    options: timers,
    script: 'let n = 0;\nawait new Promise((r) => setInterval(() => ++n === 3 && r(), 1));\nreturn n',
    value: 3,
    notes: [/gone on for ever/],
  },
  'callback that throws': { options: timers, script: 'setTimeout(() => null.x);\nreturn 1', error: [/null/], line: 1 },
});

testScripts('timers that are left when the script returns', {
  'a call is held until its time': {
    options: timers,
    script: 'setTimeout(() => tools.save({ key: "a" }), 1e6);\nreturn 1',
    run: {
      get signal() {
        return AbortSignal.timeout(300);
      },
    },
    error: [/^aborted/],
    saved: [],
  },
  'what they print is kept': {
    options: timers,
    script: 'setTimeout(() => text("late"), 1e6);\nreturn 1',
    value: 1,
    logs: ['late'],
  },
  ...Object.fromEntries(
    ['unref', 'close'].map((method) => [
      `an interval runs until its ${method}()`,
      {
        options: timers,
        script: `let n = 0;\nconst t = setInterval(() => { if (++n === 3) { tools.save({ key: "a" }); t.${method}() } }, 5);\nreturn 1`,
        value: 1,
        saved: ['a'],
      },
    ]),
  ),
  'a chain without end is stopped': {
    options: timers,
    script: '(function beat() { text("beat"); setTimeout(beat, 1e4) })();\nreturn 1',
    value: 1,
    logs: ['beat'],
    notes: [/for ever/],
  },
});

const kind = 'const r = tools.echo({});\nreturn [r].map((each) => typeof each.then)[0]';
testScripts('the kind of calls', {
  'a word changes nothing': {
    script:
      'const o = { Promise: 1, then: 2, await: 3 };\nreturn [o.then, ...[1].map((n) => tools.is_even({ n })).map(Boolean)]',
    value: [2, false],
  },
  'nor does a variable named Promise': {
    script: 'const Promise = 1;\nreturn [tools.is_even({ n: Promise })].includes(false)',
    value: true,
  },
  'a table of calls as the result': {
    script: 'const sent = {};\nfor (const id of [1, 1]) sent[id] ||= tools.give({ value: null });\nreturn { sent }',
    value: { sent: { 1: null } },
    calls: 1,
  },
  'a result that is kept and read stays as it is': {
    script:
      'const even = {};\nfor (const n of [1, 2]) even[n] ??= tools.is_even({ n });\nreturn Object.values(even).filter(Boolean)',
    value: [true],
  },
  'every goes on past null, and stops at false': {
    script: 'return [[null, 1], [false, 1], [1, 1]].map((values) => values.every((value) => tools.give({ value })))',
    value: [false, false, true],
    calls: 5,
  },
  async: {
    options: { calls: 'async' },
    script: 'return Object.prototype.toString.call(tools.echo({}))',
    value: '[object Promise]',
    notes: [UNAWAITED],
  },
  sync: { options: { calls: 'sync' }, script: `await 0;\n${kind}`, value: 'undefined' },
  auto: { script: kind, value: 'function', notes: [UNAWAITED] },
});
