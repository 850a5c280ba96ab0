import { FreshValues } from './fresh-values.ts';
import type { Journal } from './journal.ts';
import type { Entry, Failure } from './types.ts';

/**
 * The failures that look made up for: a later write names the item that failed, and the script did not call that
 * write's tool for every item that succeeded. This holds however the script tells a success from a failure.
 */
export function withFallback(failures: Failure[], writes: Entry[], journal: Journal): Set<Failure> {
  const fresh = new FreshValues(journal);
  const valuesOf = cached(({ input }: Entry) => fresh.valuesIn(input));
  const successes = Map.groupBy(
    journal.entries.filter(({ status }) => status === 'ok'),
    ({ path }) => path,
  );
  const successesByArgument = cached((path: string) => {
    const uses = (successes.get(path) ?? []).flatMap((call) => valuesOf(call).map((pair) => ({ call, pair })));
    return Map.groupBy(uses, ({ pair }) => pair.join('='));
  });
  /** The values that tell a call from its tool's other successes. */
  const idsOf = cached((call: Entry) => {
    const isOwn = (pair: string[]) =>
      (successesByArgument(call.path).get(pair.join('=')) ?? []).every((use) => use.call === call);
    return valuesOf(call).flatMap((pair) => (isOwn(pair) ? pair[1] : []));
  });
  /** For each tool that wrote, the latest `madeAfter` of a write with each value. */
  const written = [...Map.groupBy(writes, ({ path }) => path).values()].map((same) => {
    const inOrder = same.toSorted((a, b) => a.madeAfter - b.madeAfter);
    return new Map(inOrder.flatMap((write) => valuesOf(write).map(([, value]) => [value, write.madeAfter] as const)));
  });
  const writtenForSomeOnly = cached((path: string) =>
    written.filter((values) => successes.get(path)?.some((call) => !idsOf(call).some((id) => values.has(id)))),
  );
  const hasFallback = (failure: Failure) =>
    writtenForSomeOnly(failure.path).some((values) =>
      idsOf(failure).some((id) => (values.get(id) ?? 0) > failure.order),
    );
  return new Set(failures.filter(hasFallback));
}

function cached<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
