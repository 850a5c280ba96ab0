import { isObject, type JsonObject } from '@codemode-kit/schema/internal';
import type { Operation } from '../description/operations.ts';
import { childOf } from '../description/references.ts';
import { type Credentials, HEADER_NAME } from '../http/credentials.ts';
import { kindOf, type Parameter, type Style } from './plan.ts';

export interface DeclaredParameter extends Parameter {
  schema: JsonObject;
  isRequired: boolean;
}

/** The default comes first. */
const STYLES: Readonly<Record<Parameter['place'], readonly string[]>> = {
  path: ['simple', 'label', 'matrix'],
  query: ['form', 'spaceDelimited', 'pipeDelimited', 'deepObject'],
  header: ['simple'],
  cookie: ['form'],
};
/** OpenAPI says to ignore the first three as parameters, and the rest belong to the connection. */
const OWN_HEADERS =
  /^(accept|content-type|authorization|host|content-length|transfer-encoding|connection|accept-encoding)$/i;

const ID_NAME = /(^|[_-])id$|[a-z]I[dD]$/;

/** The parameters that a script gives. `takenKeys` are the input's other keys. */
export function readParameters(
  { path, parameters = [] }: Operation,
  credentials: Credentials,
  takenKeys: readonly string[],
): DeclaredParameter[] {
  // The path's own text says what it needs, which real descriptions often declare wrongly.
  const inPath = [...new Set(path.match(/(?<=\{)[^{}]+(?=\})/g))].map(
    (name): JsonObject =>
      parameters.find((it) => it.in === 'path' && String(it.name) === name) ?? {
        name,
        in: 'path',
        schema: { type: ['string', 'integer'] },
      },
  );
  const keys = new Set(takenKeys);
  return [...inPath, ...parameters.filter((it) => it.in !== 'path')].flatMap((parameter) => {
    const [name, place] = [String(parameter.name), parameter.in as Parameter['place']];
    if (!Object.hasOwn(STYLES, place))
      throw new Error(`its parameter "${name}" is in "${place}", which is no place in a request`);
    if (credentials.supplies(place, name) || (place === 'header' && OWN_HEADERS.test(name))) return [];
    if (place === 'header' && !HEADER_NAME.test(name)) {
      if (parameter.required !== true) return [];
      throw new Error(`its parameter "${name}" cannot be the name of a header`);
    }
    let key = name;
    while (keys.has(key)) key += `_${place}`;
    keys.add(key);
    const [contentType, media] = Object.entries(isObject(parameter.content) ? parameter.content : {})[0] ?? [];
    const schema = described(parameter.schema ?? childOf(media, 'schema'), parameter);
    return {
      name,
      key,
      place,
      ...styleOf(parameter, place),
      isJson: contentType !== undefined && kindOf(contentType) === 'json',
      schema: place === 'path' && ID_NAME.test(name) && !media ? withIntegers(schema) : schema,
      isRequired: place === 'path' || parameter.required === true,
    };
  });
}

/** An API that takes an id or a name as a string still gives its ids as numbers, and in a path they are the same. */
function withIntegers(schema: JsonObject): JsonObject {
  const isAnyString = schema.type === 'string' && Object.keys(schema).every((key) => /^(type|description)$/.test(key));
  return isAnyString ? { ...schema, type: ['string', 'integer'] } : schema;
}

/** Reads a parameter, or the `encoding` of a form's field. */
export function styleOf(fields: JsonObject, place: Parameter['place']): Style {
  const style = STYLES[place].find((style) => style === fields.style) ?? (STYLES[place][0] as string);
  const separator = fields['x-separator'];
  return {
    style,
    explode: typeof fields.explode === 'boolean' ? fields.explode : style === 'form',
    allowReserved: place === 'query' && fields.allowReserved === true,
    separator: typeof separator === 'string' ? separator : undefined,
  };
}

/** The schema, with the description of the parameter or body that holds it. */
export function described(schema: unknown, { description, deprecated }: JsonObject): JsonObject {
  return {
    ...(isObject(schema) && schema),
    ...(typeof description === 'string' && description !== '' && { description }),
    ...(deprecated === true && { deprecated }),
  };
}
