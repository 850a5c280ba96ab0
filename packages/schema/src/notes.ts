import { canonical } from './json-value.ts';
import { wordsOf } from './nearest.ts';
import type { SchemaNode } from './schema-node.ts';

const MAX_NOTE_CHARS = 80;

/** Drops the indentation and blank lines that docstrings bring along. */
export function tidy(text: unknown): string | undefined {
  if (typeof text !== 'string') return undefined;
  const lines = text.split(/[\r\n\u2028\u2029]/).map((line) => line.trim());
  return lines.filter(Boolean).join('\n') || undefined;
}

function range(min: unknown, max: unknown, unit = ''): string | undefined {
  if (typeof min === 'number' && typeof max === 'number') return `${min === max ? min : `${min}..${max}`}${unit}`;
  if (typeof min === 'number') return `min ${min}${unit}`;
  return typeof max === 'number' ? `max ${max}${unit}` : undefined;
}

/** Whether a description has both the word "default" and the value, as a word of its own, soon after it. */
function statesDefault(description: string, value: unknown): boolean {
  const text = typeof value === 'string' ? value : canonical(value);
  const escaped = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  if (text === '' || text.length > MAX_NOTE_CHARS || !description.toLowerCase().includes(text.toLowerCase()))
    return false;
  return new RegExp(`(?:default|默认)[^.\\n]{0,20}?(?<![\\w.-])${escaped}(?!\\w|\\.\\d)`, 'i').test(description);
}

function constraintsOf({ source, values }: SchemaNode, description: string): string[] {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, pattern } = source;
  const above = exclusiveMinimum === true ? minimum : exclusiveMinimum;
  const below = exclusiveMaximum === true ? maximum : exclusiveMaximum;
  // A default of null says no more than the `?` on the key.
  const showsDefault = source.default != null && values?.length !== 1 && !statesDefault(description, source.default);
  const notes = [
    typeof format === 'string' && format,
    range(exclusiveMinimum === true ? undefined : minimum, exclusiveMaximum === true ? undefined : maximum),
    typeof above === 'number' && `> ${above}`,
    typeof below === 'number' && `< ${below}`,
    typeof multipleOf === 'number' && `multiple of ${multipleOf}`,
    range(source.minLength || undefined, source.maxLength, ' chars'),
    range(source.minItems || undefined, source.maxItems, ' items'),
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

/** The comment for a schema: its description, then what its type cannot say, as in `Page size (1..100, default 30)`. */
export function docOf(node: SchemaNode): string | undefined {
  const description = tidy(node.source.description) ?? writtenTitle(node);
  const notes = constraintsOf(node, description ?? '').join(', ');
  if (notes === '') return description;
  return description === undefined ? notes : `${description} (${notes})`;
}
