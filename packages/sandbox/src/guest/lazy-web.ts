// Stand-ins for the web globals, the locale methods and the data library, whose code is loaded when a script first uses one.
import { LIBRARY_GLOBALS, LIBRARY_MODULES, type ModuleName } from '../library/names.ts';
import { loadPart } from './load-part.ts';

const { apply, defineProperty } = Reflect;
const GLOBALS = [
  'AbortController',
  'AbortSignal',
  'URL',
  'URLSearchParams',
  'TextEncoder',
  'TextDecoder',
  'atob',
  'btoa',
  'structuredClone',
  'Intl',
];
const METHODS: [string, object, string[]][] = [
  ['Array', Array, ['fromAsync']],
  ['String', String.prototype, ['localeCompare', 'toLocaleLowerCase', 'toLocaleUpperCase']],
  ['Number', Number.prototype, ['toLocaleString']],
  ['Number', BigInt.prototype, ['toLocaleString']],
  ['Date', Date.prototype, ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']],
  ['Array', Array.prototype, ['toLocaleString']],
  ['Array', Object.getPrototypeOf(Uint8Array.prototype), ['toLocaleString']],
];

export interface Web {
  globals: Record<string, unknown>;
  methods: Record<string, Record<string, (...args: never[]) => unknown>>;
}

export interface Data {
  globals: Record<(typeof LIBRARY_GLOBALS)[number], unknown>;
  modules: Record<ModuleName, object>;
}

/** What `import` and `require` give for one of `LIBRARY_MODULES`. */
export function libraryModule(specifier: string): object {
  return loadPart<Data>('data').modules[LIBRARY_MODULES[specifier] as ModuleName];
}

function define(owner: object, name: string, value: unknown): unknown {
  defineProperty(owner, name, { value, writable: true, configurable: true });
  return value;
}

/** A tool's namespace or a script's own variable may take the name. */
function defineLazily(name: string, read: () => unknown): void {
  defineProperty(globalThis, name, {
    configurable: true,
    get: () => define(globalThis, name, read()),
    set: (value) => define(globalThis, name, value),
  });
}

for (const name of GLOBALS) defineLazily(name, () => loadPart<Web>('web').globals[name]);
for (const name of LIBRARY_GLOBALS) defineLazily(name, () => loadPart<Data>('data').globals[name]);

for (const [group, owner, names] of METHODS) {
  for (const name of names) {
    define(owner, name, function (this: unknown, ...args: unknown[]) {
      return apply(define(owner, name, loadPart<Web>('web').methods[group]?.[name]) as () => unknown, this, args);
    });
  }
}
