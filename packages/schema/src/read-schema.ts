import { hasType, isObject, type JsonObject } from './json-value.ts';
import { readPattern } from './patterns.ts';
import { createResolver } from './references.ts';
import { createNode, type SchemaNode } from './schema-node.ts';

const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'null', 'array', 'object']);

/** A schema with only these has no subschemas. */
const LEAF_KEYWORDS = new Set('type description title default enum const format minimum maximum'.split(' '));

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const entriesOf = (value: unknown) => (isObject(value) ? Object.entries(value) : []);

function readValueKeywords(node: SchemaNode): void {
  const { source } = node;
  const types = source.type === undefined || Array.isArray(source.type) ? listOf(source.type) : [source.type];
  if (types.length > 0 && types.every((type) => TYPES.has(type as string))) node.types = types as string[];
  // How generators spell `false`.
  if (source.not === true || (isObject(source.not) && Object.keys(source.not).length === 0)) node.types = [];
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

type Child = (schema: unknown, name?: string) => SchemaNode;

function readSubschemas(node: SchemaNode, child: Child): void {
  const { source } = node;
  const optional = (schema: unknown) => (schema === undefined ? undefined : child(schema));
  const children = (schemas: unknown) => listOf(schemas).map((schema) => child(schema));
  node.required = listOf(source.required).filter((key) => typeof key === 'string');
  node.properties = new Map(entriesOf(source.properties).map(([key, schema]) => [key, child(schema, key)]));
  node.patternProperties = entriesOf(source.patternProperties).flatMap(([text, schema]) => {
    const pattern = readPattern(text);
    if (!pattern) node.incomplete = true;
    return pattern ? [{ pattern, node: child(schema) }] : [];
  });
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
    if (branches.length > 0) node.unions = [...node.unions, { exclusive: keyword === 'oneOf', branches }];
  }
  node.not = optional(source.not);
  const test = optional(source.if);
  node.condition = test && { test, yes: optional(source.then), no: optional(source.else) };
  const rules = [source.dependencies, source.dependentRequired, source.dependentSchemas].filter(isObject);
  node.dependents = rules
    .flatMap(entriesOf)
    .map(([key, rule]) => ({ key, node: child(Array.isArray(rule) ? { required: rule } : rule) }));
}

/** Zod numbers the definitions that have no name. */
function nameIn(reference: string): string | undefined {
  return reference
    .split(/[/#]/)
    .at(-1)
    ?.replace(/^__schema\d+$/, '');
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
    const node = known ?? createNode(schema, name);
    if (known) node.shared = true;
    else nodes.set(schema, node);
    return node;
  };
  const result = nodeFor(root, rootName);
  let resolve: ReturnType<typeof createResolver> | undefined;
  // Iterating a Map also visits what is added meanwhile, so no depth can overflow the stack.
  for (const [source, node] of nodes) {
    readValueKeywords(node);
    if (Object.keys(source).every((keyword) => LEAF_KEYWORDS.has(keyword))) continue;
    readSubschemas(node, (schema, name = node.name) => nodeFor(schema, name));
    const reference = source.$ref ?? source.$dynamicRef ?? source.$recursiveRef;
    if (typeof reference === 'string') {
      resolve ??= createResolver(root);
      const target = resolve(reference, source);
      if (target === undefined) node.incomplete = true;
      else node.allOf = [nodeFor(target, nameIn(reference) || node.name), ...node.allOf];
    }
    node.unsure ||= node.incomplete;
    node.composite =
      node.allOf.length + node.unions.length + node.dependents.length > 0 || !!(node.not ?? node.condition);
  }
  return result;
}
