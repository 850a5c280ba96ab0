import { isRounded, messageOf, withRawIntegers } from '@codemode-kit/schema/internal';
import type { ParseError } from 'jsonc-parser';
import type { Credentials } from '../http/credentials.ts';
import { restoreIntegers } from './big-integers.ts';

/** With a comment, or with an object whose first key is quoted. YAML may start with a brace too. */
const STARTS_AS_JSON = /^\s*(?:\/|\{\s*["/])/;
/** Far more than the largest public descriptions hold. YAML aliases can make a short text stand for billions. */
const MAX_VALUES = 3_000_000;
/** What a declaration can show of a description. A mask in any other field could change what a request means. */
const SHOWN_FIELDS = new Set(['description', 'summary', 'title', 'default', 'example', 'examples', 'enum', 'const']);

/** Parses JSON or YAML into a tree of our own, with any credentials masked. */
export async function parseDocument(text: string, credentials: Credentials): Promise<unknown> {
  const json = STARTS_AS_JSON.test(text) ? text : await yamlToJson(text);
  const value = await parseJson(json);
  await restoreIntegers(value, json);
  if (credentials.appearIn(text)) hideInProse(value, credentials);
  return value;
}

// Neither parser's error may quote the text, which could be any file at all.
async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    const { parse, printParseErrorCode } = await import('jsonc-parser');
    const errors: ParseError[] = [];
    const value = parse(text, errors, { allowTrailingComma: true });
    if (!errors[0]) return value;
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw new Error(`it is not valid JSON at line ${line} (${printParseErrorCode(errors[0].error)})`);
  }
}

async function yamlToJson(text: string): Promise<string> {
  const { load, CORE_SCHEMA, intCoreTag, mergeTag } = await import('js-yaml');
  const resolve = (...args: Parameters<typeof intCoreTag.resolve>) => {
    const value = intCoreTag.resolve(...args);
    return isRounded(value) ? BigInt(args[0]) : value;
  };
  let value: unknown;
  try {
    // `json` lets a key be repeated, as JSON does.
    value = load(text, { schema: CORE_SCHEMA.withTags(mergeTag, { ...intCoreTag, resolve }), json: true });
  } catch (error) {
    throw new Error(`it is neither JSON nor YAML: ${messageOf(error).split('\n')[0]}`);
  }
  return toBoundedJson(value);
}

function hideInProse(document: unknown, credentials: Credentials): void {
  const pending: unknown[] = typeof document === 'object' ? [document] : [];
  while (pending.length > 0) {
    const part = pending.pop() as Record<string, unknown>;
    for (const key in part) {
      const item = part[key];
      if (SHOWN_FIELDS.has(key)) part[key] = credentials.hideInJson(item, JSON.stringify(item));
      else if (typeof item === 'object') pending.push(item);
    }
  }
}

/** JSON text in which no object occurs twice. Throws for a value that holds itself or is too large. */
export function toBoundedJson(value: unknown): string {
  let count = 0;
  return JSON.stringify(value ?? null, (_, item) => {
    // A long string counts as several values.
    count += typeof item === 'string' ? 1 + item.length / 100 : 1;
    if (count > MAX_VALUES) throw new Error('it has more than 3 million values');
    return typeof item === 'bigint' ? withRawIntegers(item) : item;
  });
}
