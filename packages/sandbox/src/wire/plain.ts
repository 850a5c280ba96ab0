// Shared by the host and the VM, so that a value reads the same in arguments, results and logs.
// Built-ins are captured here, before a script can replace them.
const { create, getPrototypeOf, keys } = Object;
const { from, isArray } = Array;
const { isView } = ArrayBuffer;
const OBJECT_PROTOTYPE = Object.prototype;

export const MAX_DEPTH = 512;

/** One level of `value` as JSON can hold it. Functions and `undefined` come back unchanged. */
export function toPlain(value: unknown): unknown {
  switch (typeof value) {
    case 'number':
      return value - value === 0 ? value : String(value);
    case 'bigint':
    case 'symbol':
      return String(value);
    case 'object':
      return value === null || isArray(value) || getPrototypeOf(value) === OBJECT_PROTOTYPE ? value : unwrap(value);
    default:
      return value;
  }
}

function unwrap(value: object): unknown {
  if (value instanceof Map) return fromMap(value);
  if (value instanceof Error) return fromError(value);
  if (value instanceof Date) return value.toJSON() ?? String(value);
  if (value instanceof RegExp) return String(value);
  if (value instanceof ArrayBuffer) return from(new Uint8Array(value));
  if (value instanceof DataView) return from(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
  if (value instanceof String || value instanceof Number || value instanceof Boolean) return toPlain(value.valueOf());
  if (Symbol.asyncIterator in value)
    throw new TypeError('an async iterable is no data; collect it with `await Array.fromAsync(...)`');
  if (isView(value) || Symbol.iterator in value) return from(value as Iterable<unknown>);
  return value;
}

/** An object, unless that would lose a key: then the entries. */
function fromMap(map: Map<unknown, unknown>): unknown {
  const object: Record<string, unknown> = create(null);
  for (const [key, value] of map) {
    if ((typeof key === 'object' && key !== null) || String(key) in object) return from(map);
    object[String(key)] = value;
  }
  return object;
}

function fromError(error: Error): unknown {
  const object: Record<string, unknown> = create(null);
  for (const key of ['name', 'message', 'cause', 'errors', ...keys(error)]) {
    const value = error[key as keyof Error];
    if (value !== undefined) object[key] = value;
  }
  return object;
}
