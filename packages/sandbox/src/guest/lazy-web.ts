// Stand-ins for the web globals and locale methods, whose code is loaded when a script first uses one.
import { HANDOVER, host } from './host.ts';
import { guarded } from './outcome.ts';
import { listen } from './promises.ts';

const { apply, defineProperty, set } = Reflect;
const GLOBALS = ['URL', 'URLSearchParams', 'TextEncoder', 'TextDecoder', 'atob', 'btoa', 'structuredClone', 'Intl'];
const METHODS: [string, object, string[]][] = [
  ['Array', Array, ['fromAsync']],
  ['String', String.prototype, ['localeCompare', 'toLocaleLowerCase', 'toLocaleUpperCase']],
  ['Number', Number.prototype, ['toLocaleString']],
  ['Number', BigInt.prototype, ['toLocaleString']],
  ['Date', Date.prototype, ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString']],
  ['Array', Array.prototype, ['toLocaleString']],
];

export interface Web {
  globals: Record<string, unknown>;
  methods: Record<string, Record<string, (...args: never[]) => unknown>>;
}

function web(): Web {
  const shared = host as typeof host & { web?: Web };
  if (!shared.web) {
    set(globalThis, HANDOVER, host);
    host.loadWeb();
  }
  return shared.web as Web;
}

function define(owner: object, name: string, value: unknown): unknown {
  defineProperty(owner, name, { value, writable: true, configurable: true });
  return value;
}

for (const name of GLOBALS) {
  defineProperty(globalThis, name, {
    configurable: true,
    get: () => define(globalThis, name, web().globals[name]),
    set: (value) => define(globalThis, name, value),
  });
}

for (const [group, owner, names] of METHODS) {
  for (const name of names) {
    define(owner, name, function (this: unknown, ...args: unknown[]) {
      return apply(define(owner, name, web().methods[group]?.[name]) as () => unknown, this, args);
    });
  }
}

define(globalThis, 'queueMicrotask', (callback: () => void) => {
  if (typeof callback !== 'function') throw new TypeError('queueMicrotask needs a function to call.');
  listen(Promise.resolve(), () => guarded(callback), undefined);
});
define(globalThis, 'performance', { now: Date.now });
