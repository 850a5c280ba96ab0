const MAX_VALUE_CHARS = 60;
const MAX_ENTRIES = 8;

/** Enough of a call's input to tell it from others. Nothing is cut in two: half a secret would pass the guard. */
export function briefInput(value: unknown, levels = 2): string {
  if (typeof value === 'string') return value.length > MAX_VALUE_CHARS ? '…' : JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return value === undefined ? '' : String(value);
  if (levels === 0) return '…';
  const isArray = Array.isArray(value);
  let text = '';
  let count = 0;
  for (const key of isArray ? value.keys() : Object.keys(value)) {
    if (count++ > 0) text += ',';
    if (count > MAX_ENTRIES) {
      text += '…';
      break;
    }
    text += (isArray ? '' : `${briefInput(key)}:`) + briefInput(value[key as keyof object], levels - 1);
  }
  return isArray ? `[${text}]` : `{${text}}`;
}
