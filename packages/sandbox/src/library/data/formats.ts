import { callLibrary } from '../call.ts';
import { writeExact } from '../exact-json.ts';
import type { CsvOptions } from '../modules/csv.ts';
import type { ParsedToml } from '../modules/toml.ts';
import { parse } from './text.ts';

type Options = Record<string, unknown>;

/** An option of another library that was ignored would give a result that the script does not expect. */
function readOptions(caller: string, given: unknown, known: string[], harmless: string[] = []): Options {
  // `texts.map(CSV.parse)` passes an index.
  const options = typeof given === 'object' ? { ...given } : {};
  const unknown = Object.keys(options).find((key) => !known.includes(key) && !harmless.includes(key));
  if (unknown) throw new TypeError(`${caller} has no option "${unknown}". It has ${known.join(', ')}.`);
  return options;
}

function csvOptions(caller: string, given: unknown): CsvOptions {
  const habits = ['delimiter', 'columns', 'headers', 'skipEmptyLines', 'skip_empty_lines', 'bom'];
  const options = readOptions(caller, given, ['separator', 'header', 'skipLines'], habits);
  const { separator = options.delimiter, skipLines = 0 } = options;
  const spellings = [options.header, options.headers, options.columns];
  const header = spellings.find(Array.isArray) ?? !spellings.includes(false);
  if (separator !== undefined && (typeof separator !== 'string' || !/^[^"\r\n]+$/.test(separator))) {
    throw new TypeError(`${caller}: separator must be text such as ";", without quotes or line breaks.`);
  }
  return { separator, header, skipLines: Number(skipLines) };
}

export const CSV: object = {
  parse: (text: unknown, options?: unknown) =>
    parse('CSV.parse', 'csv', 'parse', text, csvOptions('CSV.parse', options)),
  stringify: (rows: unknown, options?: unknown) =>
    callLibrary('csv', 'stringify', writeExact(rows), csvOptions('CSV.stringify', options)),
};

/** Remembers whether it was written as a day, a time or both, so that it is shown and written back that way. */
class TomlDate extends Date {
  readonly #text: string;
  readonly #time: number;

  constructor(time: number, text: string) {
    super(time);
    this.#text = text;
    this.#time = time;
  }

  override toISOString(): string {
    return this.getTime() === this.#time ? this.#text : super.toISOString();
  }
}

export const TOML: object = {
  parse(text: unknown): object {
    const { table, dates } = parse<ParsedToml>('TOML.parse', 'toml', 'parse', text);
    for (const [path, written] of dates) {
      const key = path.pop() as string;
      const owner = path.reduce((parent, step) => parent[step] as Options, table as Options);
      owner[key] = new TomlDate(Number(owner[key]), written);
    }
    return table;
  },
  stringify: (value: unknown) => callLibrary('toml', 'stringify', writeExact(value)),
};

export const XML: object = {
  parse(text: unknown, options?: unknown): unknown {
    const { arrays = [] } = readOptions('XML.parse', options, ['arrays']);
    return parse('XML.parse', 'xml', 'parse', text, [arrays].flat());
  },
  stringify: (value: unknown) => callLibrary('xml', 'stringify', writeExact(value)),
};

export function parsePython(text: unknown): unknown {
  // A repr such as `[]` or `[1, 2]` is also JSON, and so reaches the script parsed.
  const isParsed =
    Array.isArray(text) ||
    (typeof text === 'object' && text !== null && Object.keys(text).length === 0 && !(text instanceof Promise));
  return isParsed ? text : parse('parsePython', 'python', 'parse', text);
}
