import { isDataKey, namesEntries } from './data-keys.ts';
import { isObject, type JsonObject, kindOf } from './json-value.ts';
import type { JsonSchema } from './tool.ts';

/** The part of JSON Schema that shapes use. `{}` is a value of which nothing was seen. */
type Shape = {
  type?: string | string[];
  properties?: Record<string, Shape>;
  required?: string[];
  /** The values under keys that are data. */
  additionalProperties?: Shape;
  items?: Shape;
};

const MAX_DEPTH = 8;
const MAX_SAMPLES = 50;
const MAX_FIELDS = 150;
const MAX_VISITS = 10_000;
const TYPE_ORDER = ['object', 'array', 'string', 'number', 'boolean', 'null'];

const typesOf = ({ type = [] }: Shape) => (typeof type === 'string' ? [type] : type);
const mainType = (shape: Shape) => typesOf(shape)[0];
const fieldsOf = (shape: Shape) => Object.keys((shape.items ?? shape).properties ?? {});

/** One type, apart from nulls, and for objects mostly the same keys. */
function areAlike(shapes: readonly Shape[]): boolean {
  const [first, ...others] = shapes.filter((shape) => shape.type !== 'null');
  if (!first || others.length * 2 < shapes.length - 1) return false;
  const fields = new Set(fieldsOf(first));
  return others.every((shape) => {
    const own = fieldsOf(shape);
    const common = own.filter((key) => fields.has(key)).length;
    return mainType(shape) === mainType(first) && common * 2 >= Math.max(own.length, fields.size);
  });
}

/** Moves into the record those fields which turn out to be more of its entries. */
function objectShape(
  fields: [string, Shape][],
  required: string[],
  record: Shape | undefined,
  mostlyData: boolean,
): Shape {
  const shapes = fields.map(([, shape]) => shape);
  const isNested = shapes.some((shape) => fieldsOf(shape).length > 0);
  const areEntries =
    fields.length > MAX_FIELDS ||
    (areAlike(shapes) &&
      namesEntries(
        fields.map(([key]) => key),
        isNested,
      ));
  const isEntry = (shape: Shape) =>
    areEntries || (mostlyData && record !== undefined && mainType(shape) === mainType(record));
  const kept = new Map(fields.filter(([, shape]) => !isEntry(shape)));
  const entries = [...(record ? [record] : []), ...shapes.filter(isEntry)];
  return {
    type: 'object',
    ...(kept.size > 0 && { properties: Object.fromEntries(kept), required: required.filter((key) => kept.has(key)) }),
    ...(entries.length > 0 && { additionalProperties: entries.reduce(merge) }),
  };
}

function mergeOptional(a: Shape | undefined, b: Shape | undefined): Shape | undefined {
  return a && b ? merge(a, b) : (a ?? b);
}

function mergeObjects(a: Shape, b: Shape): Shape {
  const fields = new Map(Object.entries(a.properties ?? {}));
  const countInA = fields.size;
  for (const [key, shape] of Object.entries(b.properties ?? {}))
    fields.set(key, mergeOptional(fields.get(key), shape) as Shape);
  const required = (a.required ?? []).filter((key) => b.required?.includes(key));
  const record = mergeOptional(a.additionalProperties, b.additionalProperties);
  if (!record && countInA > 0 && (fields.size === countInA || required.length > 0) && fields.size <= MAX_FIELDS) {
    return { properties: Object.fromEntries(fields), required };
  }
  const isRecord = (shape: Shape) => !shape.properties && shape.additionalProperties !== undefined;
  return objectShape([...fields], required, record, isRecord(a) || isRecord(b));
}

function merge(a: Shape, b: Shape): Shape {
  if (a.type === b.type && a.type !== 'object' && a.type !== 'array') return a;
  const [typesA, typesB] = [typesOf(a), typesOf(b)];
  const types = TYPE_ORDER.filter((type) => typesA.includes(type) || typesB.includes(type));
  const objects = [a, b].filter((shape) => typesOf(shape).includes('object'));
  const items = mergeOptional(a.items, b.items);
  return {
    ...(objects.length === 2 ? mergeObjects(a, b) : objects[0]),
    ...(types.length > 0 && { type: types.length === 1 ? types[0] : types }),
    ...(items && { items }),
  };
}

/** Items from all over a long list, the last one included. Stops early to leave visits for what follows. */
function inferSamples(
  count: number,
  at: (index: number) => unknown,
  depth: number,
  budget: { visits: number },
): Shape | undefined {
  const samples = Math.min(count, MAX_SAMPLES);
  const floor = budget.visits / 2;
  let shape: Shape | undefined;
  for (let sample = 0; sample < samples && (sample === 0 || budget.visits > floor); sample++) {
    const index = sample === 0 ? 0 : Math.round((sample * (count - 1)) / (samples - 1));
    shape = mergeOptional(shape, infer(at(index), depth + 1, budget));
  }
  return shape;
}

function inferObject(object: JsonObject, depth: number, budget: { visits: number }): Shape {
  const keys = Object.keys(object);
  const isHuge = keys.length > MAX_FIELDS;
  const dataKeys = isHuge ? keys : keys.filter(isDataKey);
  const record = inferSamples(dataKeys.length, (index) => object[dataKeys[index] as string], depth, budget);
  const names = isHuge ? [] : keys.filter((key) => object[key] !== undefined && !dataKeys.includes(key));
  const fields = names.map((key): [string, Shape] => [key, infer(object[key], depth + 1, budget)]);
  return objectShape(fields, names, record, dataKeys.length * 3 > keys.length);
}

function infer(value: unknown, depth: number, budget: { visits: number }): Shape {
  const isOpened = --budget.visits > 0 && depth < MAX_DEPTH;
  const type = typeof value === 'number' ? 'number' : kindOf(value);
  if (!TYPE_ORDER.includes(type)) return {};
  if (isOpened && isObject(value)) return inferObject(value, depth, budget);
  const items = isOpened && Array.isArray(value) && inferSamples(value.length, (index) => value[index], depth, budget);
  return items ? { type, items } : { type };
}

/** The keys and types of a value, never its values. Keys that are data become a record. Large values are sampled. */
export function inferShape(value: unknown): JsonSchema {
  return infer(value, 0, { visits: MAX_VISITS });
}

/** A shape that covers two from `inferShape`: a key that only one has becomes optional. */
export function mergeShapes(a: JsonSchema, b: JsonSchema): JsonSchema {
  return merge(isObject(a) ? a : {}, isObject(b) ? b : {});
}
