import { fence, testScripts } from './fixtures.ts';

testScripts('errors that can be fixed in one go', {
  'syntax error': { script: fence('js', 'const a = 1;\nconst = 2;'), error: [/^syntax/], line: 3 },
  'mistyped tool': { script: 'return await tools.get_wether({ city: "A" })', error: [/get_weather/] },
  'missing argument': { script: 'return await tools.get_weather({})', error: [/city/, /string/] },
  'unknown argument': {
    script: 'return await tools.save({ key: "k", dry_run: true })',
    error: [/dry_run/, /dryRun/],
    saved: [],
  },
  'wrong guess at a result': {
    script: 'const r = await tools.list_rows();\nreturn r.items.map((x) => x.id)',
    error: [/rows/, /tag/],
    line: 2,
  },
  'tool error is caught': {
    script: 'try { await tools.boom() } catch (e) { return e instanceof Error && e.message.includes("no stock") }',
    value: true,
  },
  'tool error has its line': { script: 'const a = 1;\nawait tools.boom()', error: [/no stock/], line: 2 },
  'failure keeps logs and calls': {
    script:
      'console.log("n", { a: 1 });\nconsole.warn("w");\nconsole.error("e");\nawait tools.save({ key: "a" });\nnull.x',
    error: [/^script/],
    line: 5,
    logs: ['n {"a":1}', '[warn] w', '[error] e'],
    saved: ['a'],
    calls: 1,
  },
  import: { script: 'import fs from "node:fs";\nreturn fs.readdirSync(".")', error: [/import|module/i, /tools/] },
  'TypeScript syntax error': { script: 'const a: number = 1;\nconst b: = 2', error: [/^syntax/], line: 2 },
  'await outside async': {
    script: '\n[1].map((n) => await tools.is_even({ n }))',
    error: [/must be `async`/],
    line: 2,
  },
  redeclaration: { script: 'let a: number;\nlet a', error: [/^syntax/, /already/], line: 2 },
  'bad regular expression': { script: '1;\n/(/.test("")', error: [/^syntax/], line: 2 },
  'cannot close the wrapper': { script: '}); (function () {', error: [/^syntax/], line: 1 },
  'tool of another namespace': { script: 'tools.list_repos()', error: [/githubTools\.list_repos/], line: 1 },
  'nothing like it': { script: 'stripeTools.zzz()', error: [/has list_customers/, /githubTools/] },
  'mistyped tool, picked out': {
    script: 'const { get_wether } = tools;\nget_wether({})',
    error: [/get_wether is not a function/, /tools\.get_weather/],
    line: 2,
  },
  'mistyped namespace': { script: 'githubTool.list_repos()', error: [/Did you mean githubTools/] },
  'no namespace': { script: 'add({ a: 1, b: 2 })', error: [/tools\.add/] },
  require: { script: 'require("fs")', error: [/no modules/, /tools/] },
  'dynamic import': { script: 'await import("node:fs")', error: [/no modules/] },
  'second argument': { script: 'tools.save({ key: "a" }, { dryRun: true })', error: [/one argument/], saved: [] },
  'function in an argument': { script: 'tools.echo({ where: (x) => x })', error: [/"where" is a function/] },
  'function as the result': { script: 'return tools.save', error: [/returned a function/], saved: [] },
  'shapes hold no values': {
    script: 'const w = tools.get_weather({ city: "Zurich" });\nw.map((x) => x)',
    error: [/w\.map is not a function/, /temperature: number/, /^(?![\s\S]*Zurich)/],
  },
  'parsing a result that is data': { script: 'JSON.parse(tools.list_rows())', error: [/list_rows returned \{ rows/] },
  'error data': {
    script: 'try { tools.boom() } catch (e) { return [e instanceof Error, e.data] }',
    value: [true, { left: 0 }],
  },
  'line of a direct call': { script: '\n[1].map(() =>\n tools.boom())', error: [/no stock/], line: 3 },
  'line of a destructuring': {
    script: 'const r = tools.give({ value: null });\n\nconst { a } = r',
    error: [/^script/],
    line: 3,
  },
  'line of a loop': {
    script: 'const r = tools.list_rows();\n\nfor (const x of r) {}',
    error: [/iterable/, /rows/],
    line: 3,
  },
  'line of a spread': { script: 'const r = tools.list_rows();\n\nreturn [...r]', error: [/iterable/], line: 3 },
  'line of an unknown name': { script: 'const a = [\n 1,\n nope,\n]', error: [/nope/], line: 3 },
  'line of a thrown value': { script: '\nthrow { code: 7 }', error: [/"code":7/], line: 2 },
  'write under way at a failure': {
    script: 'await Promise.all([tools.save({ key: "a" }), tools.boom()])',
    error: [/no stock/],
    saved: ['a'],
    calls: 1,
  },
});
