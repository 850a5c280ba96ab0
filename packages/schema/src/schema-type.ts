import { canonical, kindOf } from './json-value.ts';
import { docOf } from './notes.ts';
import { isNever, type SchemaNode } from './schema-node.ts';
import {
  type Alias,
  type Field,
  intersectionOf,
  isText,
  NEVER,
  type Type,
  textType,
  UNKNOWN,
  unionOf,
  withDoc,
  withoutDoc,
} from './type-tree.ts';
import { declaresKeys, keysNamedBy, withConditionals } from './undeclared-keys.ts';

const MAX_DEPTH = 32;
const MAX_NODES = 2000;
const MAX_LITERALS = 500;
const MAX_LITERAL_CHARS = 500;

interface Conversion {
  aliases: Map<SchemaNode, Alias>;
  nodesLeft: number;
}

/** What the schemas around an `allOf` member or a union's branch already say about the same value. */
interface Outer {
  types?: string[];
  declaresKeys?: boolean;
}

function literalsOf(values: readonly unknown[]): Type {
  const literals = values.length > MAX_LITERALS ? [] : values.map(canonical);
  const isBrief = literals.length > 0 && literals.every((literal) => literal.length <= MAX_LITERAL_CHARS);
  const members = values.map((value, index) => {
    const kind = kindOf(value);
    if (!['string', 'number', 'boolean', 'null', 'array', 'object'].includes(kind)) return UNKNOWN;
    return textType(isBrief ? (literals[index] as string) : kind === 'array' ? 'unknown[]' : kind);
  });
  return unionOf(members);
}

function arrayType(node: SchemaNode, depth: number, conversion: Conversion): Type {
  const { minItems, maxItems } = node.source;
  const head = node.prefixItems.slice(0, Math.max(conversion.nodesLeft, 0)).map((item, index) => ({
    key: '',
    optional: !(typeof minItems === 'number' && index < minItems),
    type: convert(item, depth + 1, conversion),
  }));
  if (head.length < node.prefixItems.length) return { kind: 'array', head, rest: UNKNOWN };
  const items = node.items ?? (node.composite || node.contains ? undefined : node.unevaluatedItems);
  if (isNever(items) || (typeof maxItems === 'number' && maxItems <= head.length))
    return { kind: 'array', head, rest: undefined };
  const rest = items ? convert(items, depth + 1, conversion) : UNKNOWN;
  return { kind: 'array', head, rest: withoutDoc(rest), doc: rest.doc && `Each: ${rest.doc}` };
}

/** Keys that only `required`, `then`, `else` or a dependency names. */
function impliedFields(node: SchemaNode, depth: number, conversion: Conversion): Field[] {
  const fields = node.required
    .filter((key) => !node.properties.has(key))
    .map((key) => ({ key, optional: false, type: UNKNOWN }));
  if (!node.condition && node.dependents.length === 0) return fields;
  const conditionals = withConditionals([{ ...node, allOf: [], unions: [] }]);
  const own = new Set([...node.properties.keys(), ...node.required]);
  for (const key of new Set(conditionals.flatMap(keysNamedBy).filter((name) => !own.has(name)))) {
    const isTested = conditionals.some((each) => each.condition?.test.properties.has(key));
    const schemas = isTested ? [] : conditionals.flatMap((each) => each.properties.get(key) ?? []);
    const types = schemas.map((schema) => convert(schema, depth + 1, conversion));
    fields.push({ key, optional: true, type: types.length > 0 ? unionOf(types) : UNKNOWN });
  }
  return fields;
}

function objectType(node: SchemaNode, depth: number, conversion: Conversion, isDeclared: boolean): Type {
  const required = new Set(node.required);
  const shown = [...node.properties].slice(0, Math.max(conversion.nodesLeft, 0));
  const fields = shown.map(([key, child]) => ({
    key,
    optional: !required.has(key),
    type: convert(child, depth + 1, conversion),
  }));
  if (shown.length < node.properties.size) return { kind: 'object', fields, rest: UNKNOWN };
  fields.push(
    ...new Map(
      impliedFields(node, depth, conversion)
        .slice(0, MAX_NODES)
        .map((field) => [field.key, field]),
    ).values(),
  );
  const extra = node.additionalProperties ?? node.unevaluatedProperties;
  const others = [...node.patternProperties.map((entry) => entry.node), ...(extra && !isNever(extra) ? [extra] : [])];
  const isOpen = node.incomplete || (!extra && !isDeclared);
  if (others.length === 0) return { kind: 'object', fields, rest: isOpen ? UNKNOWN : undefined };
  const rest = unionOf(others.map((other) => convert(other, depth + 1, conversion)));
  // An index signature also covers the named keys, here and in the other parts of an intersection.
  const isAlone = node.additionalProperties ? true : !node.composite && !extra && fields.length === 0;
  const named = fields.flatMap(({ type, optional }) => [
    withoutDoc(type),
    ...(optional ? [textType('undefined')] : []),
  ]);
  const fitsNamed = isAlone && named.every((type) => type.kind === 'text');
  return {
    kind: 'object',
    fields,
    rest: withDoc(fitsNamed ? unionOf([withoutDoc(rest), ...named]) : UNKNOWN, rest.doc),
  };
}

function hasObjectKeywords(node: SchemaNode): boolean {
  const { required, additionalProperties, unevaluatedProperties, condition, dependents } = node;
  const extra = additionalProperties ?? (isNever(unevaluatedProperties) ? undefined : unevaluatedProperties);
  const hasConditionalKeys =
    (condition || dependents.length > 0) && withConditionals([node]).some((each) => keysNamedBy(each).length > 0);
  return declaresKeys(node) || required.length > 0 || !!extra || !!hasConditionalKeys;
}

/** The type that a node's own keywords give, without its `allOf` and unions. */
function ownType(node: SchemaNode, depth: number, conversion: Conversion, outer: Outer, isDeclared: boolean): Type {
  if (node.values) return literalsOf(node.values);
  const [isObject, isArray] = [hasObjectKeywords(node), !!node.items || node.prefixItems.length > 0];
  const parts = [...node.allOf, ...node.unions.flatMap((union) => union.branches)];
  // `type: "object"` beside a reference or a union of objects adds nothing.
  if (
    !isObject &&
    !isArray &&
    !isNever(node) &&
    parts.length > 0 &&
    !node.incomplete &&
    parts.every((part) => !part.shared || part.types)
  ) {
    const partsAgree = parts.every((part) => part.types?.every((type) => node.types?.includes(type)) ?? true);
    if (partsAgree) return UNKNOWN;
  }
  const guessed = [...(isObject ? ['object'] : []), ...(isArray ? ['array'] : [])];
  const types = node.types ?? outer.types ?? (guessed.length > 0 ? guessed : undefined);
  if (!types) return UNKNOWN;
  return unionOf(
    types.map((type) => {
      if (type === 'object') return objectType(node, depth, conversion, isDeclared);
      return type === 'array' ? arrayType(node, depth, conversion) : textType(type === 'integer' ? 'number' : type);
    }),
  );
}

function convertBody(node: SchemaNode, depth: number, conversion: Conversion, outer: Outer): Type {
  if (node.not && Object.keys(node.not.source).length === 0 && !node.not.types && !node.not.unsure) return NEVER;
  const isDeclared = outer.declaresKeys || declaresKeys(node) || node.allOf.some(declaresKeys);
  const own = ownType(node, depth, conversion, outer, isDeclared);
  const inner = {
    types: isText(own, 'unknown') ? (node.types ?? outer.types) : node.types?.length === 1 ? undefined : node.types,
    declaresKeys: isDeclared,
  };
  const part = (child: SchemaNode) => convert(child, depth + 1, conversion, inner);
  const type = intersectionOf([
    own,
    ...node.allOf.map(part),
    ...node.unions.map(({ branches }) => unionOf(branches.map(part))),
  ]);
  return withDoc(node.nullable ? unionOf([type, textType('null')]) : type, docOf(node));
}

function convert(node: SchemaNode, depth: number, conversion: Conversion, outer: Outer = {}): Type {
  const hasParts =
    node.composite || hasObjectKeywords(node) || !!node.items || !!node.unevaluatedItems || node.prefixItems.length > 0;
  const known = conversion.aliases.get(node);
  if (known) return { kind: 'alias', alias: known };
  if (--conversion.nodesLeft < 0 || depth > MAX_DEPTH)
    return hasParts || node.values ? UNKNOWN : convertBody(node, depth, conversion, outer);
  if (!node.shared || !(hasParts || (node.values?.length ?? 0) > 8)) return convertBody(node, depth, conversion, outer);
  const alias = { name: node.name, type: UNKNOWN };
  conversion.aliases.set(node, alias);
  return { kind: 'alias', alias };
}

/** TypeScript refuses `type A = A | B`: a cycle must pass through an object or an array. */
function cutBareCycles(aliases: readonly Alias[]): void {
  const states = new Map<Alias, 'open' | 'done'>();
  const visit = (type: Type): Type => {
    if ('members' in type) return { ...type, members: type.members.map(visit) };
    if (type.kind !== 'alias' || states.get(type.alias) === 'done') return type;
    if (states.has(type.alias)) return withDoc(UNKNOWN, type.doc);
    states.set(type.alias, 'open');
    type.alias.type = visit(type.alias.type);
    states.set(type.alias, 'done');
    return type;
  };
  for (const alias of aliases) visit({ kind: 'alias', alias });
}

/** A type that every value accepted by the schema fits. Recursive and repeated parts become aliases. */
export function typeOfSchema(root: SchemaNode): { type: Type; aliases: Alias[] } {
  try {
    const conversion: Conversion = { aliases: new Map(), nodesLeft: MAX_NODES };
    const type = convert(root, 0, conversion);
    for (const [node, alias] of conversion.aliases) alias.type = convertBody(node, 0, conversion, {});
    const aliases = [...conversion.aliases.values()];
    cutBareCycles(aliases);
    return { type, aliases };
  } catch (error) {
    // A `const` or `default` that contains itself.
    if (error instanceof RangeError) return { type: UNKNOWN, aliases: [] };
    throw error;
  }
}
