import type { ToolDefinition } from '@codemode-kit/schema';
import { isObject, type JsonObject } from '@codemode-kit/schema/internal';
import type { Operation } from '../description/operations.ts';
import type { Schemas } from '../description/schemas.ts';
import type { Credentials } from '../http/credentials.ts';
import { chooseMedia, type Media, readBody } from './body.ts';
import { readParameters } from './parameters.ts';
import { type Body, isRead, kindOf, type Plan } from './plan.ts';

const RESPONSE_OPTION = { $response: { type: 'boolean', description: 'Gives { status, headers, body }.' } };
const GET_OPTIONS = { $allPages: { type: 'boolean', description: 'Joins all pages, by Link.' }, ...RESPONSE_OPTION };
const STRING = { type: 'string' };
/** A download that is described so comes with each file's own type, which may be text. */
const ANY_FILE = /^(application\/octet-stream|\*\/\*)/i;
const BYTES = {
  type: 'object',
  properties: { base64: STRING, contentType: STRING },
  required: ['base64', 'contentType'],
};

/** What a model is shown of an operation, and how to call it. */
export function defineOperation(
  operation: Operation,
  schemas: Schemas,
  credentials: Credentials,
): { definition: ToolDefinition; plan: Plan } {
  const { name, method, path, requestBody } = operation;
  const { components } = schemas;
  const options = optionsOf(operation);
  const sent = requestBody && readBody(requestBody, schemas);
  const parameters = readParameters(operation, credentials, [...Object.keys(options), ...(sent ? ['body'] : [])]);
  const properties = {
    ...Object.fromEntries(parameters.map(({ key, schema }) => [key, schema])),
    ...(sent && { body: { ...sent.schema, ...meaningOfNull(method, sent.body) } }),
    ...options,
  };
  const required = parameters.filter(({ isRequired }) => isRequired).map(({ key }) => key);
  if (sent && requestBody?.required === true) required.push('body');

  const responses = Array.from(operation.responses ?? [], ([status, { content }]) => {
    return { status, media: chooseMedia(content, schemas) };
  });
  const result = method === 'HEAD' ? { type: 'null' } : resultSchema(responses);
  const json = responses.find(({ media }) => media?.kind === 'json')?.media;
  const definition: ToolDefinition = {
    name,
    description: describe(operation),
    inputSchema: { type: 'object', properties, required, additionalProperties: false, components },
    ...(result && { outputSchema: { ...result, components } }),
    annotations: { readOnlyHint: isRead(method), ...(method === 'DELETE' && { destructiveHint: true }) },
    ...(operation.deprecated === true && { deprecated: true }),
  };
  const wanted = json ?? responses.find(({ media }) => media?.kind === 'text')?.media;
  const accept = wanted ? `${wanted.contentType}, */*;q=0.1` : '*/*';
  return { definition, plan: { method, path, parameters, body: sent?.body, accept, expectsJson: json !== undefined } };
}

/** Validation takes `null` for absent, which would turn a patch that clears a field into one that does nothing. */
function meaningOfNull(method: string, { contentType }: Body): JsonObject {
  if (/merge-patch/i.test(contentType)) return { 'x-null': 'removes' };
  return method === 'PATCH' ? { 'x-null': 'literal' } : {};
}

/** The keys of the input that are ours, and not the API's. */
function optionsOf({ method, responses = new Map() }: Operation): JsonObject {
  const options = method === 'GET' ? GET_OPTIONS : RESPONSE_OPTION;
  const types = new Set([...responses.values()].flatMap(({ content }) => Object.keys(content ?? {})));
  // Many descriptions list several names for JSON, which leaves nothing to choose.
  const others = [...types].filter((type) => kindOf(type) !== 'json' && !type.includes('*'));
  if (types.size < 2 || others.length === 0) return options;
  return { $accept: { type: 'string', description: `Asks for another media type: ${others.join(', ')}.` }, ...options };
}

function describe({ method, path, summary, description }: Operation): string {
  const [title = '', text = ''] = [summary, description].map((part) => (typeof part === 'string' ? part.trim() : ''));
  // Search results show the first sentence, so the summary must end as one.
  const heading = title && !text.startsWith(title) ? title.replace(/[^.!?]$/, '$&.') : '';
  return [heading, text, `${method} ${path}`].filter(Boolean).join('\n\n');
}

/** Nothing if the description leaves any of the answers open. */
function resultSchema(responses: readonly { status: string; media: Media | undefined }[]): JsonObject | undefined {
  const results: JsonObject[] = [];
  for (const { status, media } of responses) {
    if (media === undefined) {
      // Beside a described answer, one without content has none. Alone, it is as likely undescribed.
      if (status !== '204' && responses.length === 1) return undefined;
      results.push({ type: 'null' });
    } else if (media.kind === 'json') {
      if (!isObject(media.schema) || Object.keys(media.schema).length === 0) return undefined;
      results.push(media.schema);
    } else if (ANY_FILE.test(media.contentType)) results.push(STRING, BYTES);
    else results.push(media.kind === 'text' || media.kind === 'form' ? STRING : BYTES);
  }
  return results.length > 1 ? { anyOf: results } : results[0];
}
