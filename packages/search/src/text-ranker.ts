import { createBm25 } from './bm25.ts';
import type { ToolText } from './tool-text.ts';
import { createWordSplitter, pairsOf } from './words.ts';

const FIELD_WEIGHTS = { name: 2, namespace: 3, summary: 1, details: 0.25, keys: 0.25, notes: 0.5, pairs: 1 };

export function createTextRanker(texts: readonly ToolText[]): (query: string) => Float64Array {
  const split = createWordSplitter();
  const bm25 = createBm25(
    FIELD_WEIGHTS,
    texts.map(({ name, namespace, description, input, output }) => {
      const end = description.search(/[.!?]\s|[\n。]|$/);
      const summary = split(description.slice(0, end));
      return {
        name: split(name),
        namespace: split(namespace),
        summary,
        details: split(description.slice(end)),
        keys: split([input.names, input.values, output.names, output.values].flat().join(' ')),
        notes: split([input.descriptions, output.descriptions].flat().join(' ')),
        pairs: [...pairsOf(split(name)), ...pairsOf(summary)],
      };
    }),
  );
  return (query) => {
    const words = createWordSplitter()(query);
    return bm25.score(new Map([...pairsOf(words).map((p) => [p, 0.3] as const), ...words.map((w) => [w, 1] as const)]));
  };
}
