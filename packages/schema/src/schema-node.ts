import { hasType, isObject, type JsonObject } from './json-value.ts';
import { type Pattern, readPattern } from './patterns.ts';
import { createResolver } from './references.ts';

/** A JSON Schema of any draft in one spelling, with references resolved and malformed keywords left out. */
export interface SchemaNode {
  /** As written, for descriptions, defaults and bounds. */
  source: JsonObject;
  /** The key that it was first found under. */
  name: string;
  /** Reached by more than one route, as some node of every cycle is. */
  shared: boolean;
  /** Has a `format`, or a keyword that could not be read: it may refuse more than we can tell. */
  unsure: boolean;
  /** Has a broken reference or key pattern: it may declare keys that we cannot see. */
  incomplete: boolean;
  /** Has any of `allOf`, `unions`, `not`, `condition` and `dependents`. */
  composite: boolean;
  nullable: boolean;
  /** Empty for the schema `false`. */
  types: string[] | undefined;
  values: unknown[] | undefined;
  pattern: Pattern | undefined;
  properties: Map<string, SchemaNode>;
  patternProperties: { pattern: Pattern; node: SchemaNode }[];
  additionalProperties: SchemaNode | undefined;
  unevaluatedProperties: SchemaNode | undefined;
  propertyNames: SchemaNode | undefined;
  required: string[];
  prefixItems: SchemaNode[];
  items: SchemaNode | undefined;
  unevaluatedItems: SchemaNode | undefined;
  contains: SchemaNode | undefined;
  /** With the target of `$ref`, so that keywords beside a reference hold too. */
  allOf: SchemaNode[];
  unions: { exclusive: boolean; branches: SchemaNode[] }[];
  not: SchemaNode | undefined;
  condition: { test: SchemaNode; yes: SchemaNode | undefined; no: SchemaNode | undefined } | undefined;
  dependents: { key: string; node: SchemaNode }[];
}

const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'null', 'array', 'object']);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const entriesOf = (value: unknown) => (isObject(value) ? Object.entries(value) : []);

export function isNever(node: SchemaNode | undefined): boolean {
  return node?.types?.length === 0;
}

function readValueKeywords(node: SchemaNode): void {
  const { source } = node;
  const types = source.type === undefined ? [] : [source.type].flat();
  if (types.length > 0 && types.every((type) => TYPES.has(type as string))) node.types = types as string[];
  const listed = source.const === undefined ? listOf(source.enum) : [source.const];
  const values = listed.filter((value) => !node.types || hasType(value, node.types));
  // An enum that its own type rules out altogether is a slip, which would make the tool uncallable.
  if (values.length > 0) node.values = values;
  node.pattern = readPattern(source.pattern);
  node.unsure =
    source.format !== undefined ||
    (types.length > 0 && !node.types) ||
    (listed.length > 0 && !node.values) ||
    (source.pattern !== undefined && !node.pattern);
}

function createNode(source: JsonObject, name: string): SchemaNode {
  // Every field is set here, so that all nodes have one layout and checks stay fast.
  return {
    source,
    name,
    shared: false,
    unsure: false,
    incomplete: false,
    composite: false,
    nullable: source.nullable === true,
    types: undefined,
    values: undefined,
    pattern: undefined,
    properties: new Map(),
    patternProperties: [],
    additionalProperties: undefined,
    unevaluatedProperties: undefined,
    propertyNames: undefined,
    required: listOf(source.required).filter((key) => typeof key === 'string'),
    prefixItems: [],
    items: undefined,
    unevaluatedItems: undefined,
    contains: undefined,
    allOf: [],
    unions: [],
    not: undefined,
    condition: undefined,
    dependents: [],
  };
}

type Child = (schema: unknown, name?: string) => SchemaNode;

function readSubschemas(node: SchemaNode, child: Child): void {
  const { source } = node;
  const optional = (schema: unknown) => (schema === undefined ? undefined : child(schema));
  const children = (schemas: unknown) => listOf(schemas).map((schema) => child(schema));
  for (const [key, schema] of entriesOf(source.properties)) node.properties.set(key, child(schema, key));
  for (const [text, schema] of entriesOf(source.patternProperties)) {
    const pattern = readPattern(text);
    if (pattern) node.patternProperties.push({ pattern, node: child(schema) });
    else node.incomplete = true;
  }
  if (!node.incomplete) node.additionalProperties = optional(source.additionalProperties);
  node.unevaluatedProperties = optional(source.unevaluatedProperties);
  node.propertyNames = optional(source.propertyNames);
  const isOldTuple = Array.isArray(source.items);
  node.prefixItems = children(isOldTuple ? source.items : source.prefixItems);
  node.items = optional(isOldTuple ? source.additionalItems : source.items);
  node.unevaluatedItems = optional(source.unevaluatedItems);
  node.contains = optional(source.contains);
  node.allOf = children(source.allOf);
  for (const keyword of ['anyOf', 'oneOf']) {
    const branches = children(source[keyword]);
    if (branches.length > 0) node.unions.push({ exclusive: keyword === 'oneOf', branches });
  }
  node.not = optional(source.not);
  const test = optional(source.if);
  node.condition = test && { test, yes: optional(source.then), no: optional(source.else) };
  for (const [key, rule] of [source.dependencies, source.dependentRequired, source.dependentSchemas].flatMap(
    entriesOf,
  )) {
    node.dependents.push({ key, node: child(Array.isArray(rule) ? { required: rule } : rule) });
  }
}

/** Reads a schema once, in linear time, whatever it holds. The result is a graph, and may have cycles. */
export function readSchema(root: unknown, rootName = ''): SchemaNode {
  const nodes = new Map<JsonObject, SchemaNode>();
  const nodeFor = (schema: unknown, name: string): SchemaNode => {
    if (!isObject(schema)) {
      const node = createNode({}, name);
      if (schema === false) node.types = [];
      node.unsure = typeof schema !== 'boolean';
      return node;
    }
    const known = nodes.get(schema);
    if (known) known.shared = true;
    else nodes.set(schema, createNode(schema, name));
    return nodes.get(schema) as SchemaNode;
  };
  const result = nodeFor(root, rootName);
  let resolve: ReturnType<typeof createResolver> | undefined;
  // Iterating a Map also visits what is added meanwhile, so no depth can overflow the stack.
  for (const [source, node] of nodes) {
    readValueKeywords(node);
    readSubschemas(node, (schema, name = node.name) => nodeFor(schema, name));
    const reference = source.$ref ?? source.$dynamicRef ?? source.$recursiveRef;
    if (typeof reference === 'string') {
      resolve ??= createResolver(root);
      const target = resolve(reference, source);
      if (target === undefined) node.incomplete = true;
      else node.allOf.unshift(nodeFor(target, reference.split(/[/#]/).at(-1) || node.name));
    }
    node.unsure ||= node.incomplete;
    node.composite =
      node.allOf.length + node.unions.length + node.dependents.length > 0 || !!(node.not ?? node.condition);
  }
  return result;
}
