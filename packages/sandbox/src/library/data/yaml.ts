import type * as Package from 'yaml';
import { loadPart } from '../../guest/load-part.ts';
import { callLibrary } from '../call.ts';
import { writeExact } from '../exact-json.ts';
import { parse, textOf } from './text.ts';

/** The `yaml` package puts this key on its documents and nodes. */
const NODE_TYPE = Symbol.for('yaml.node.type');
const DOCUMENT_HELPERS = [
  ...(['Document', 'Alias', 'Pair', 'Scalar', 'YAMLMap', 'YAMLSeq', 'LineCounter', 'visit'] as const),
  ...(['isDocument', 'isNode', 'isCollection', 'isAlias', 'isPair', 'isScalar', 'isMap', 'isSeq'] as const),
];

const documents = () => loadPart<typeof Package>('yaml-documents');
const parseAll = (text: unknown) => parse<unknown[]>('YAML.parse', 'yaml', 'parseAll', text);

function parseYaml(text: unknown): unknown {
  // A `---` at the end, or a template that gave nothing, leaves an empty document.
  const values = parseAll(text).filter((value) => value !== null);
  return values.length > 1 ? values : (values[0] ?? null);
}

function stringify(value: unknown, ...rest: unknown[]): string {
  const given = Object(rest.at(-1));
  if (NODE_TYPE in Object(value)) return documents().stringify(value, { ...given });
  const { indent, lineWidth, flowLevel, sortKeys, sortMapEntries, forceQuotes } = given;
  const options = {
    indent,
    lineWidth: lineWidth || undefined,
    flowLevel,
    sortKeys: !!(sortKeys ?? sortMapEntries),
    forceQuotes,
  };
  return callLibrary('yaml', 'stringify', writeExact(value), options);
}

/** With the names of both `yaml` and `js-yaml`. */
export const YAML: object = {
  parse: parseYaml,
  load: parseYaml,
  safeLoad: parseYaml,
  parseAll,
  loadAll(text: unknown, visit?: unknown) {
    if (typeof visit !== 'function') return parseAll(text);
    for (const value of parseAll(text)) visit(value);
  },
  parseDocument: (text: unknown, options?: object) =>
    documents().parseDocument(textOf('YAML.parseDocument', text), options),
  parseAllDocuments: (text: unknown, options?: object) =>
    documents().parseAllDocuments(textOf('YAML.parseAllDocuments', text), options),
  stringify,
  dump: stringify,
};

for (const name of DOCUMENT_HELPERS) Object.defineProperty(YAML, name, { get: () => documents()[name] });
