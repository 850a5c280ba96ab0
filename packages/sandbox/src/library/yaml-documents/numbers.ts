import { isScalar, type ScalarTag, type Tags } from 'yaml';

const isNumberTag = (tag: Tags[number]): tag is ScalarTag => typeof tag === 'object' && /:(int|float)$/.test(tag.tag);

/** The package would round a long id, and write a file mode of `0755` as `755`, in lines that nobody edited. */
export function keepNumbers(tags: Tags): Tags {
  const numberTags = tags.filter(isNumberTag).map(withBigInts);
  function read(source: string): unknown {
    const value = numberTags.find(({ test }) => test?.test(source))?.resolve(source, () => {}, {});
    return isScalar(value) ? value.value : value;
  }
  const withSpelling = (tag: ScalarTag): ScalarTag => ({
    ...tag,
    stringify(node, ...rest) {
      const { type, source = '', value } = node;
      const isUnchanged = type === 'PLAIN' && Object.is(read(source), value);
      return isUnchanged ? source : (tag.stringify?.(node, ...rest) as string);
    },
  });
  return [...tags.filter((tag) => !isNumberTag(tag)), ...numberTags.map(withSpelling)];
}

function withBigInts(tag: ScalarTag): ScalarTag {
  if (!tag.tag.endsWith(':int')) return tag;
  return {
    ...tag,
    resolve(source, onError, options) {
      const value = tag.resolve(source, onError, options);
      return Number.isSafeInteger(value) ? value : tag.resolve(source, onError, { ...options, intAsBigInt: true });
    },
  };
}
