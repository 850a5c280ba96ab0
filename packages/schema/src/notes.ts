import { canonical } from './json-value.ts';
import { wordsOf } from './nearest.ts';
import type { SchemaNode } from './schema-node.ts';

const MAX_NOTE_CHARS = 80;
const MAX_SENTENCE_CHARS = 200;

/** Drops the indentation and blank lines that docstrings bring along. */
export function tidy(text: unknown): string | undefined {
  if (typeof text !== 'string') return undefined;
  const lines = text.split(/[\r\n\u2028\u2029]/).map((line) => line.trim());
  return lines.filter(Boolean).join('\n') || undefined;
}

function bound(label: string, value: unknown, unit = ''): string | false {
  return typeof value === 'number' && `${label} ${value}${unit}`;
}

/** Whether a description has both the word "default" and the value, as a word of its own, soon after it. */
function statesDefault(description: string, value: unknown): boolean {
  const text = typeof value === 'string' ? value : canonical(value);
  const escaped = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  if (text === '' || text.length > MAX_NOTE_CHARS || !description.toLowerCase().includes(text.toLowerCase()))
    return false;
  return new RegExp(`(?:default|默认)[^.\\n]{0,20}?(?<![\\w.-])${escaped}(?!\\w|\\.\\d)`, 'i').test(description);
}

function constraintsOf({ source, types, values, prefixItems }: SchemaNode, description: string): string[] {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, pattern } = source;
  // A default of null says no more than the `?` on the key.
  const showsDefault = source.default != null && values?.length !== 1 && !statesDefault(description, source.default);
  const notes = [
    !values && types?.includes('integer') && !types.includes('number') && 'integer',
    typeof format === 'string' && `format ${format}`,
    bound(exclusiveMinimum === true ? '>' : 'min', minimum),
    bound('>', exclusiveMinimum),
    bound(exclusiveMaximum === true ? '<' : 'max', maximum),
    bound('<', exclusiveMaximum),
    bound('multiple of', multipleOf),
    bound('min', source.minLength || undefined, ' chars'),
    bound('max', source.maxLength, ' chars'),
    typeof source.minItems === 'number' &&
      source.minItems > prefixItems.length &&
      bound('min', source.minItems, ' items'),
    source.maxItems !== prefixItems.length && bound('max', source.maxItems, ' items'),
    source.uniqueItems === true && 'unique',
    typeof pattern === 'string' && `pattern ${pattern}`,
    source.deprecated === true && 'deprecated',
    showsDefault && `default ${canonical(source.default)}`,
  ];
  return notes.filter(
    (note): note is string => typeof note === 'string' && note !== '' && note.length <= MAX_NOTE_CHARS,
  );
}

/** Generators make a title from the key or the class name; only a written one is worth showing. */
function writtenTitle({ source, name }: SchemaNode): string | undefined {
  const title = tidy(source.title);
  if (!title || /^\w+$/.test(title)) return undefined;
  return wordsOf(title).join('') === wordsOf(name).join('') ? undefined : title;
}

/** The comment for a schema: its description, then what its type cannot say, as in `Page size (max 100, default 30)`. */
export function docOf(node: SchemaNode): string | undefined {
  const description = tidy(node.source.description) ?? writtenTitle(node);
  const notes = constraintsOf(node, description ?? '').join(', ');
  if (notes === '') return description;
  return description === undefined ? notes : `${description} (${notes})`;
}

export function firstSentence(text: string): string {
  const [sentence = ''] = text.split(/\n(?![a-z])|(?<!\b(?:e\.g|i\.e|etc|vs)\.)(?<=[.!?])\s|(?<=[。！？])/, 1);
  const line = sentence.replaceAll('\n', ' ');
  return line.length > MAX_SENTENCE_CHARS ? `${line.slice(0, MAX_SENTENCE_CHARS).toWellFormed()}…` : line;
}
