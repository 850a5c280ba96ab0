import { isDeepStrictEqual } from 'node:util';
import { isObject, type JsonObject } from '@codemode-kit/schema/internal';
import LinkHeader from 'http-link-header';
import type { HttpResponse } from '../http/exchange.ts';

export function nextPageOf({ headers }: HttpResponse): string | undefined {
  return headers.link ? LinkHeader.parse(headers.link).rel('next')[0]?.uri : undefined;
}

/**
 * Lists are joined, also where they lie within objects such as `{ total, items }`. The rest is the first page's. So is
 * a list that every page repeats, such as column names, unless no list differs: then the items merely look alike.
 */
export function joinPages(pages: readonly unknown[], listsDiffer: boolean = !areAlike(pages.map(listsIn))): unknown {
  const present = pages.filter((page) => page != null);
  if (present.length === 0) return null;
  if (present.every(Array.isArray)) return listsDiffer && areAlike(pages) ? present[0] : present.flat();
  if (!present.every(isObject)) return present[0];
  const keys = new Set(present.flatMap(Object.keys));
  const join = (key: string) =>
    joinPages(
      pages.map((page) => (page as JsonObject | null)?.[key]),
      listsDiffer,
    );
  return Object.fromEntries([...keys].map((key) => [key, join(key)]));
}

/** The lists of a page that `joinPages` would keep. */
export function listsIn(page: unknown): unknown[][] {
  if (Array.isArray(page)) return [page];
  return isObject(page) ? Object.values(page).flatMap(listsIn) : [];
}

function areAlike(values: readonly unknown[]): boolean {
  return values.every((value) => isDeepStrictEqual(value, values[0]));
}
