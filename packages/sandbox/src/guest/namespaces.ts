// The script's view of the tools. A namespace knows no names until a script asks for them,
// so a thousand tools cost nothing.
import { Frame, type ToolNames } from '../wire/protocol.ts';
import type { GuestFailure, GuestSettings } from './host.ts';
import { ARGUMENTS, toJson } from './json.ts';
import { promiseOf } from './promises.ts';
import { requestLater, requestNow } from './requests.ts';

const { stringify } = JSON;
const { create } = Object;
const globals = globalThis as Record<string, unknown>;
const OBJECT_METHODS = Object.prototype as Record<string, unknown>;

let settings: GuestSettings;
let lastMissing: GuestFailure['missing'];
const namespaces: Record<string, object> = create(null);

export function lastMissingTool(): GuestFailure['missing'] {
  return lastMissing;
}

function createMethod(namespace: string, method: string): unknown {
  const prefix = `[${stringify(namespace)},${stringify(method)}`;
  const line = settings.callLines[`${namespace}.${method}`];
  return (input: unknown, second: unknown, third: unknown) => {
    // `items.map(tools.read)` passes an index and the array. Anything else would be dropped silently.
    if (second !== undefined && !(typeof second === 'number' && Array.isArray(third))) {
      throw new TypeError(`${namespace}.${method} takes one argument: an object with all of its parameters.`);
    }
    const json = input === undefined ? `${prefix}]` : `${prefix},${toJson(input, ARGUMENTS) ?? 'null'}]`;
    return settings.direct
      ? requestNow(Frame.tool, json)
      : promiseOf(requestLater(Frame.tool, json, line || new Error()));
  };
}

/** `exact`: the script looks at the namespace instead of only calling it, so unknown names must be `undefined`. */
function createNamespace(namespace: string, exact: boolean): object {
  let names: { methods: string[]; all: Set<unknown> } | undefined;
  const lookUp = (): NonNullable<typeof names> => {
    if (names) return names;
    const [methods, otherSpellings] = requestNow(Frame.lookUp, `[${stringify(namespace)}]`) as ToolNames;
    names = { methods, all: new Set([...methods, ...otherSpellings]) };
    return names;
  };
  const exists = (key: string): boolean => {
    try {
      return lookUp().all.has(key);
    } catch {
      // The source is down. The call will say so, in the way that the script expects errors.
      return true;
    }
  };
  const members: Record<string | symbol, unknown> = create(null);
  const get = (_target: object, key: string | symbol): unknown => {
    if (key in members || typeof key === 'symbol') return members[key];
    const special = key === 'then' || key === 'toJSON' || key in OBJECT_METHODS;
    if (!(exact || special) || exists(key)) {
      members[key] = createMethod(namespace, key);
      return members[key];
    }
    if (key === 'toJSON') return () => lookUp().methods;
    if (special) return OBJECT_METHODS[key];
    // Models also write `tools.github.get_me()`.
    if (key in namespaces) return namespaces[key];
    lastMissing = [namespace, key];
    return undefined;
  };
  return new Proxy(members, {
    get,
    has: (_target, key) => lookUp().all.has(key),
    ownKeys: () => lookUp().methods,
    getOwnPropertyDescriptor: (target, key) =>
      lookUp().all.has(key)
        ? { value: get(target, key), writable: true, enumerable: true, configurable: true }
        : undefined,
  });
}

export function installGlobals(runSettings: GuestSettings): void {
  settings = runSettings;
  for (const name of settings.namespaces) globals[name] = namespaces[name] = createNamespace(name, settings.inspects);
  for (const name of settings.functions) {
    globals[name] = (...args: unknown[]) => {
      while (args.length > 0 && args[args.length - 1] === undefined) args.pop();
      return requestNow(Frame.function, toJson([name, ...args], ARGUMENTS) as string);
    };
  }
}

/** The argument of a wrapper function. It serves `({ tools }) =>`, `(context) => context.tools` and `(tools) =>` alike. */
export function createContext(): object {
  const [defaultName = ''] = settings.namespaces;
  const tools = createNamespace(defaultName, true) as Record<string | symbol, unknown>;
  const isOffered = (key: string): boolean => key === 'console' || key === 'text' || settings.functions.includes(key);
  return new Proxy(tools, {
    get(_target, key) {
      if (typeof key === 'symbol') return undefined;
      if (key in namespaces || key === 'tools') return namespaces[key] ?? namespaces[defaultName];
      return isOffered(key) && !(key in tools) ? globals[key] : tools[key];
    },
  });
}
