import { isRounded, type JsonObject, quoteBigIntegers } from '@codemode-kit/schema/internal';

/** Spelled out, the digits are found several times as fast as with a count. */
const LONG_NUMBER = new RegExp(`${'\\d'.repeat(16)}\\s*[,\\]}/]`);
const VALUE_FIELDS = new Set(['enum', 'const', 'default']);

/** Where parsing `json` has rounded a value that a schema lists, puts its digits there, as scripts get and send them. */
export async function restoreIntegers(document: unknown, json: string): Promise<void> {
  if (!LONG_NUMBER.test(json)) return;
  const { parse, stripComments } = await import('jsonc-parser');
  restore(document, parse(quoteBigIntegers(stripComments(json)), [], { allowTrailingComma: true }));
}

function restore(rounded: unknown, exact: unknown): void {
  if (typeof rounded !== 'object' || rounded === null) return;
  const part = rounded as Record<string, unknown>;
  for (const key of Object.keys(part)) {
    const values = VALUE_FIELDS.has(key) ? [part[key]].flat() : [];
    const exactItem = (exact as JsonObject | undefined)?.[key];
    if (values.some(isRounded)) {
      part[key] = exactItem;
      // Without a type, the digits would be sent as text.
      if (key !== 'default')
        part.type ??= [...new Set(values.map((value) => (value === null ? 'null' : typeof value)))];
    } else restore(part[key], exactItem);
  }
}
