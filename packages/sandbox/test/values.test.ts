import { testScripts } from './fixtures.ts';

testScripts('values', {
  collections: {
    script:
      'return { m: new Map([["k", 7]]), s: new Set([7]), n: 2n ** 70n, d: new Date(0), b: new Uint8Array([0, 255]), x: 0 / 0 }',
    value: { m: { k: 7 }, s: [7], n: '1180591620717411303424', d: '1970-01-01T00:00:00.000Z', b: [0, 255], x: 'NaN' },
  },
  'allSettled keeps reasons': {
    script:
      'return JSON.stringify(await tools.echo({ r: await Promise.allSettled([tools.boom()]) })).includes("no stock")',
    value: true,
  },
  'odd characters': {
    script: 'const s = await tools.odd_text();\nreturn [s.length, s.slice(0, 5)]',
    value: [5005, '\ufeffa\0b\ud83d'],
  },
  'a getter runs once': {
    script: 'let n = 0;\nconst { id } = await tools.echo({ get id() { return ++n } });\nreturn [id, n]',
    value: [1, 1],
  },
  cycle: { script: 'const o = {}; o.self = o; return o', error: [/circular|cycl/i] },
  'web globals': {
    script:
      'return [new URL("https://example.com/a?q=1").searchParams.get("q"), btoa("ok"), new TextEncoder().encode("é").length, structuredClone({ a: [1] }).a[0]]',
    value: ['1', 'b2s=', 2, 1],
  },
  'locale options': {
    script:
      'return [(1234567.891).toLocaleString("en-US", { maximumFractionDigits: 1 }), ["a10", "a2"].sort((x, y) => x.localeCompare(y, "en", { numeric: true }))]',
    value: ['1,234,567.9', ['a2', 'a10']],
  },
  'no host': {
    script: 'return [typeof process, typeof require, typeof fetch, typeof setTimeout]',
    value: ['undefined', 'undefined', 'undefined', 'undefined'],
  },
  'patched built-ins': {
    script: 'JSON.stringify = JSON.parse = () => "oops";\nreturn await tools.echo({ a: 1 })',
    value: { a: 1 },
  },
  'Map whose keys are no names': {
    script: '[new Map([[{ a: 1 }, 2]]), new Map([[1, "a"], ["1", "b"]])]',
    value: [
      [[{ a: 1 }, 2]],
      [
        [1, 'a'],
        ['1', 'b'],
      ],
    ],
  },
  'iterators and others': {
    script: '[new Map([["a", 1]]).keys(), /a/g, new Date(NaN), -1 / 0, new URL("a:b"), new Uint8Array([1]).buffer]',
    value: [['a'], '/a/g', 'Invalid Date', '-Infinity', 'a:b', [1]],
  },
  error: {
    script: 'Object.assign(new RangeError("a", { cause: 1 }), { code: 2 })',
    value: { name: 'RangeError', message: 'a', cause: 1, code: 2 },
  },
  '__proto__ key': {
    script:
      'const r = tools.echo(JSON.parse(\'{"__proto__":{"a":1}}\'));\nreturn [Object.keys(r), r.a ?? null, JSON.stringify(structuredClone(r))]',
    value: [['__proto__'], null, '{"__proto__":{"a":1}}'],
  },
  'odd characters in the source': { script: 'return "\0\ud83d\u2028😀"', value: '\0\ud83d\u2028😀' },
  logs: {
    script:
      'const o = { s: new Set([1n]) }; o.o = o;\ntext("\ufeff\0\ud83d"); text({ a: NaN }); console.info(undefined, null, NaN, o, new Error("e"), new Date(0)); console.log("%s=%d%", "a", 1, 2)',
    logs: [
      '\ufeff\0\ud83d',
      '{"a":"NaN"}',
      'undefined null NaN {"s":["1"],"o":"[Circular]"} Error: e 1970-01-01T00:00:00.000Z',
      'a=1% 2',
    ],
  },
  'toJSON on every object': {
    script: 'Object.prototype.toJSON = () => "oops";\ntools.echo({ a: [1] })',
    value: { a: [1] },
  },
  'patched prototypes': {
    script:
      'Array.prototype.map = Array.prototype.push = Object.keys = Promise.prototype.then = Array.from = String = null;\nconsole.log("a", { b: 1 });\nreturn [await tools.echo({ s: new Set([1]) })]',
    value: [{ s: [1] }],
    logs: ['a {"b":1}'],
  },
  'constructors lead nowhere': {
    script: '[tools.echo, console.log, atob].map((f) => f.constructor("return typeof process + typeof host")())',
    value: Array(3).fill('undefinedundefined'),
  },
});
