import { host } from './host.ts';

const { stringify } = JSON;
const { getPrototypeOf } = Object;
const { prototype } = Array;
const { sort, toSorted, slice } = prototype;
/** Below this, the trip to the worker costs more than it saves. */
const MIN_ITEMS = 64;

type SortKey = [read: (item: unknown) => unknown, direction: number, collation: unknown[] | undefined];

/** One key of every item. Numbers travel apart, in one buffer, column after column. */
export interface Column {
  direction: number;
  collation?: unknown[];
  texts?: string[];
}

/** Nothing when a key is not of the type that its comparison expects. */
function orderOf(items: unknown[], keys: SortKey[]): number[] | null {
  const { length } = items;
  const numbers = new Float64Array(length * keys.filter((key) => !key[2]).length);
  const columns: Column[] = [];
  let filled = 0;
  for (const [read, direction, collation] of keys) {
    const texts: string[] | undefined = collation && [];
    for (let index = 0; index < length; index++) {
      const key = read(items[index]);
      if (typeof key === 'number' && !texts && key - key === 0) numbers[filled++] = key;
      else if (typeof key === 'string' && texts) texts[index] = key;
      else return null;
    }
    columns.push({ direction, collation, texts });
  }
  return host.order(stringify([length, columns]), numbers.buffer);
}

/** Stands in for `items` as the receiver of a sort. Anything unusual is left to the built-in. */
export function keyed(items: unknown, keys: SortKey[]): unknown {
  if (!Array.isArray(items) || items.length < MIN_ITEMS || getPrototypeOf(items) !== prototype) return items;
  if (items.sort !== sort || items.toSorted !== toSorted || !Object.isExtensible(items)) return items;
  let order: number[] | null = null;
  try {
    order = orderOf(items, keys);
  } catch {
    // The comparator will meet the same error, on its own line.
  }
  if (!order) return items;
  const arrange = (source: unknown[], target: unknown[]): unknown[] => {
    for (let index = 0; index < source.length; index++) target[index] = source[order[index] as number];
    return target;
  };
  return { sort: () => arrange(Reflect.apply(slice, items, []), items), toSorted: () => arrange(items, []) };
}
