import { isBigDigits } from '../helpers/big-integers.ts';
import { hasType, isObject } from '../helpers/json-value.ts';
import { readPattern } from './patterns.ts';
import type { SchemaNode } from './schema-node.ts';

/** The node for a subschema, which is read later. */
export type Child = (schema: unknown, name: string) => SchemaNode;
type Reader = (node: SchemaNode, value: unknown, child: Child) => void;

const TYPES = new Set<unknown>(['string', 'number', 'integer', 'boolean', 'null', 'array', 'object']);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const entriesOf = (value: unknown) => (isObject(value) ? Object.entries(value) : []);
const childrenOf = (node: SchemaNode, list: unknown, child: Child) => listOf(list).map((it) => child(it, node.name));
const optional = (node: SchemaNode, schema: unknown, child: Child) =>
  schema === undefined ? undefined : child(schema, node.name);

/** A keyword that holds one subschema, kept under its own name. */
const subschema =
  (
    keyword: 'additionalProperties' | 'unevaluatedProperties' | 'unevaluatedItems' | 'propertyNames' | 'contains',
  ): Reader =>
  (node, value, child) => {
    node[keyword] = child(value, node.name);
  };

const union =
  (exclusive: boolean): Reader =>
  (node, value, child) => {
    const branches = childrenOf(node, value, child);
    if (branches.length > 0) node.unions = [...node.unions, { exclusive, branches }];
  };

const nullable: Reader = (node, value) => {
  node.nullable ||= value === true;
};

const dependents: Reader = (node, value, child) => {
  const rules = entriesOf(value).map(([key, rule]) => ({
    key,
    node: child(Array.isArray(rule) ? { required: rule } : rule, node.name),
  }));
  node.dependents = [...node.dependents, ...rules];
};

const READERS = new Map<string, Reader>(
  Object.entries({
    type(node, value) {
      // Gemini's function declarations write `OBJECT` and `STRING`.
      const types = [value].flat().map((type) => (typeof type === 'string' ? type.toLowerCase() : ''));
      if (!types.every((type) => TYPES.has(type))) node.unsure = true;
      else if (types.length > 0) node.types ??= types;
    },
    enum(node, value) {
      node.values ??= listOf(value);
    },
    const(node, value) {
      node.values = [value];
    },
    nullable,
    'x-nullable': nullable,
    format(node) {
      node.unsure = true;
    },
    pattern(node, value) {
      node.pattern = readPattern(value);
      node.unsure ||= !node.pattern;
    },
    required(node, value) {
      node.required = listOf(value).filter((key) => typeof key === 'string');
    },
    properties(node, value, child) {
      const properties = new Map<string, SchemaNode>();
      if (isObject(value)) for (const key in value) properties.set(key, child(value[key], key));
      node.properties = properties;
    },
    patternProperties(node, value, child) {
      node.patternProperties = entriesOf(value).flatMap(([text, schema]) => {
        const pattern = readPattern(text);
        node.incomplete ||= !pattern;
        return pattern ? [{ pattern, node: child(schema, node.name) }] : [];
      });
    },
    prefixItems(node, value, child) {
      node.prefixItems = childrenOf(node, value, child);
    },
    items(node, value, child) {
      // Before 2020-12, a list here made a tuple.
      if (Array.isArray(value)) node.prefixItems = childrenOf(node, value, child);
      node.items = optional(node, Array.isArray(value) ? node.source.additionalItems : value, child);
    },
    allOf(node, value, child) {
      node.allOf = childrenOf(node, value, child);
    },
    not(node, value, child) {
      node.not = child(value, node.name);
      // How generators spell `false`.
      if (value === true || (isObject(value) && Object.keys(value).length === 0)) node.types = [];
    },
    if(node, value, child) {
      const [yes, no] = [node.source.then, node.source.else].map((schema) => optional(node, schema, child));
      node.condition = { test: child(value, node.name), yes, no };
    },
    additionalProperties: subschema('additionalProperties'),
    unevaluatedProperties: subschema('unevaluatedProperties'),
    unevaluatedItems: subschema('unevaluatedItems'),
    propertyNames: subschema('propertyNames'),
    contains: subschema('contains'),
    anyOf: union(false),
    oneOf: union(true),
    dependencies: dependents,
    dependentRequired: dependents,
    dependentSchemas: dependents,
  } satisfies Record<string, Reader>),
);

/**
 * Fills a node in from its source, and gives the reference that it holds, if any. This goes through the few keywords
 * that are there, since asking objects of so many layouts for each possible one is slow.
 */
export function readKeywords(node: SchemaNode, child: Child): string | undefined {
  const { source } = node;
  let reference: unknown;
  for (const keyword in source) {
    const value = source[keyword];
    if (keyword === '$ref') reference = value;
    else if (keyword === '$dynamicRef' || keyword === '$recursiveRef') reference ??= value;
    else if (value !== undefined) READERS.get(keyword)?.(node, value, child);
  }
  // A key that the unread pattern declares would count as additional.
  if (node.incomplete) node.additionalProperties = undefined;
  if (node.values) {
    // JSON gives an integer beyond 2^53 as a string of digits.
    const fits = (value: unknown, types: readonly string[]) =>
      hasType(value, types) || (isBigDigits(value) && hasType(0, types));
    const values = node.values.filter((value) => !node.types || fits(value, node.types));
    // An enum that its own type rules out altogether is a slip, which would make the tool uncallable.
    node.unsure ||= values.length === 0 && node.values.length > 0;
    node.values = values.length > 0 ? values : undefined;
  }
  return typeof reference === 'string' ? reference : undefined;
}
