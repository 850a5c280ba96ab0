import type { Column } from '../guest/sorting.ts';

type Compare = (a: number, b: number) => number;

/** The indexes of `length` items in stable order, or nothing when Intl refuses a collation. */
export function orderBy(length: number, columns: Column[], numbers: Float64Array): number[] | null {
  let offset = 0;
  function comparerOf({ direction, collation = [], texts }: Column): Compare {
    if (texts) {
      const { compare } = new Intl.Collator(...(collation.map((option) => option ?? undefined) as []));
      return (a, b) => direction * compare(texts[a] as string, texts[b] as string);
    }
    const keys = numbers.subarray(offset, offset + length);
    offset += length;
    // A small whole number, unlike a difference, needs no allocation on its way out.
    return (a, b) => {
      const difference = (keys[a] as number) - (keys[b] as number);
      return difference === 0 ? 0 : difference > 0 ? direction : -direction;
    };
  }
  try {
    const compare = columns.map(comparerOf).reduce((first, second) => (a, b) => first(a, b) || second(a, b));
    return Array.from({ length }, (_, index) => index).sort(compare);
  } catch {
    return null;
  }
}
