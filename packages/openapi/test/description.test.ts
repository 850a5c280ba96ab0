import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateDeclarations } from '@codemode-kit/schema';
import { describe, expect, test } from 'vitest';
import { json, makeFolder, open, serve, specOf } from './server.ts';

const baseUrl = 'http://127.0.0.1:1';
const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const headers = { Authorization: 'Bearer 0123456789abcdef' };

test('names each tool, and marks only GET and HEAD as read-only', async () => {
  const paths = {
    '/pets/{id}': { get: { operationId: 'pets/get' }, head: {}, delete: { operationId: 'pets/get' }, options: {} },
    '/pets/id': { head: {}, summary: 'No operation' },
  };
  const { tools } = await open({ spec: specOf(paths), baseUrl, namespace: 'zoo' });
  expect(tools.map(({ namespace, name, annotations }) => `${namespace}.${name} ${annotations?.readOnlyHint}`)).toEqual([
    'zoo.pets/get true',
    'zoo.head_pets_id true',
    'zoo.delete_pets_id false',
    'zoo.options_pets_id false',
    'zoo.head_pets_id_2 true',
  ]);
});

describe.each(['2.0', '3.0.3', '3.1.0'])('in version %s', (version) => {
  const nullable = { '2.0': { 'x-nullable': true }, '3.0.3': { nullable: true } }[version] ?? {
    type: ['string', 'null'],
  };
  const schemas = {
    Pet: {
      type: 'object',
      required: ['id', 'kind'],
      discriminator: version === '2.0' ? 'kind' : { propertyName: 'kind' },
      properties: {
        id: { type: 'integer', readOnly: true },
        kind: { type: 'string' },
        tag: { type: 'string', ...nullable },
        friend: ref('Pet'),
      },
    },
    Cat: { allOf: [ref('Pet'), { required: ['lives'], properties: { lives: { type: 'integer' } } }] },
  };
  const post = { requestBody: { required: true, ...json(ref('Pet')) }, responses: { 201: json(ref('Pet')) } };
  const oldPost = { parameters: [{ $ref: '#/parameters/pet' }], responses: { 201: { schema: ref('Pet') } } };
  const parameters = { pet: { name: 'pet', in: 'body', required: true, schema: ref('Pet') } };
  const old = { swagger: version, paths: { '/a': { post: oldPost, put: oldPost } }, parameters, definitions: schemas };
  const spec =
    version === '2.0'
      ? JSON.parse(JSON.stringify(old).replaceAll('components/schemas', 'definitions'))
      : { openapi: version, paths: { '/a': { post, put: post } }, components: { schemas } };

  test('validation and declarations follow the file', async () => {
    const before = JSON.stringify(spec);
    const { call, tools } = await open({ spec, baseUrl: (await serve(() => ({ body: 1 }))).url });
    expect(await call('post_a', { body: { kind: 'Cat', lives: 9, tag: null, friend: { kind: 'Pet' } } })).toBe(1);
    await expect(call('post_a', { body: { kind: 'Cat' } })).rejects.toThrow('lives');
    await expect(call('post_a', { body: { kind: 'Pet', friend: { kind: 'Pet', tag: 1 } } })).rejects.toThrow('tag');
    await expect(call('post_a')).rejects.toThrow('body');
    expect(generateDeclarations(tools).match(/^type TCat =/gm)).toHaveLength(1);
    expect(JSON.stringify(spec)).toBe(before);
  });
});

test("a discriminator's tag may be Azure's alias, and any tag passes if its mapping is broken", async () => {
  const { url } = await serve(() => ({ body: 1 }));
  const Pet = { discriminator: 'kind', properties: { kind: { type: 'string' } } };
  const Cat = { 'x-ms-discriminator-value': 'cat', allOf: [{ $ref: '#/definitions/Pet' }] };
  const put = { parameters: [{ name: 'pet', in: 'body', schema: { $ref: '#/definitions/Pet' } }] };
  const azure = await open({
    spec: { swagger: '2.0', paths: { '/': { put } }, definitions: { Pet, Cat } },
    baseUrl: url,
  });
  expect(await azure.call('put', { body: { kind: 'cat' } })).toBe(1);
  await expect(azure.call('put', { body: { kind: 'dog' } })).rejects.toThrow('"cat"');

  const union = { oneOf: [ref('A'), ref('B')], discriminator: { propertyName: 'kind', mapping: { a: 'gone.yaml' } } };
  const schemas = { A: { type: 'object' }, B: { type: 'object' } };
  const spec = specOf({ '/': { put: { requestBody: json(union) } } }, { components: { schemas } });
  expect(await (await open({ spec, baseUrl: url })).call('put', { body: { kind: 'a' } })).toBe(1);
});

const FILES = {
  'api.yaml': `\ufeff# Pets\r
openapi: 3.1\r
paths:\r
  /pets:\r
    $ref: paths/my%20pets.yaml\r
components:\r
  schemas:\r
    Animal: { $ref: './schemas/pet.json' }\r
    Name: &text { type: string }\r
    Short: { <<: *text, maxLength: 3 }\r
`,
  'paths/my pets.yaml': `
post:
  operationId: add
  parameters: [{ $ref: '../common.yaml#/limit' }]
  requestBody: { content: { application/json: { schema: { $ref: ../schemas/pet.json } } } }`,
  'common.yaml': 'limit: { name: limit, in: query, schema: { $ref: "#/Count" } }\nCount: { type: integer }',
  'schemas/pet.json': {
    properties: { name: { $ref: '../api.yaml#/components/schemas/Short' }, owner: { $ref: 'owner.json' } },
    example: { $ref: 'data.json' },
  },
  'schemas/owner.json':
    '// Owner\n{ "properties": { "pets": { "items": { "$ref": "pet.json" } }, "boss": { "$ref": "#" }, } }',
};

test.each(['disk', 'network'])('follows circular references across files on the %s', async (place) => {
  const server = await serve(({ url }) => ({ body: FILES[decodeURIComponent(url.slice(1)) as 'api.yaml'] }));
  const spec = place === 'disk' ? join(makeFolder(FILES), 'api.yaml') : `${server.url}/api.yaml`;
  const { call, tools, problems } = await open({ spec, baseUrl: server.url });
  expect(problems).toEqual([]);
  const body = (name: string) => ({ owner: { boss: { pets: [{ name }] } } });
  await call('add', { limit: 1, body: body('Rex') });
  await expect(call('add', { body: body('Rover') })).rejects.toThrow('name');
  await expect(call('add', { limit: 1.5 })).rejects.toThrow('limit');
  expect(generateDeclarations(tools)).toContain('body?: TAnimal');
  expect(new Set(server.requests.map(({ url }) => url)).size).toBe(server.requests.length);
});

test('follows references into an operation, to an $id, and to a pasted schema’s own $defs', async () => {
  const own = {
    properties: { n: { $ref: '#/$defs/N' } },
    $defs: { N: { $ref: '#/$defs/M' }, M: { $ref: 'urn:text' } },
  };
  const pointer = { $ref: '#/paths/~1a/post/requestBody' };
  const spec = specOf(
    { '/a': { post: { requestBody: json(own) }, put: { requestBody: pointer } } },
    { components: { schemas: { Text: { $id: 'urn:text', type: 'string' } } } },
  );
  const { call, problems } = await open({ spec, baseUrl });
  await expect(call('put_a', { body: { n: 1 } })).rejects.toThrow('string');
  expect(problems).toEqual([]);
});

test.each([{ openapi: '3.0.0' }, { swagger: '2.0' }])('a bad operation costs only itself, in %j', async (version) => {
  const paths = {
    '/a': {
      get: { operationId: 'good' },
      put: { operationId: 'lost', parameters: [{ $ref: '#/nothing' }] },
      post: { operationId: 'nameless', parameters: [{ in: 'query' }] },
      patch: { operationId: 'circle', parameters: [{ $ref: '#/paths/~1a/patch/parameters/0' }] },
      head: { operationId: 'loose', parameters: [{ name: 'a', in: 'query', schema: ref('Nothing') }] },
      delete: null,
    },
    '/b': { $ref: 'missing.yaml' },
  };
  const { tools, problems } = await open({ spec: { ...version, paths }, baseUrl });
  expect(tools.map(({ name }) => name)).toEqual(['good', 'loose']);
  expect(problems).toEqual(
    ['DELETE /a', '/b', 'lost', 'nameless', 'circle', 'loose'].map((name) => expect.stringContaining(` ${name} `)),
  );
});

test.each([
  ['{"openapi": "3.0.0",, "secret": 1}', 'not valid JSON at line 1'],
  ['a: [\nsecret', 'neither JSON nor YAML'],
  ['<html>secret</html>', 'no "openapi"'],
  ['swagger: "1.2"', 'version 1.2'],
  ['openapi: 3.0.0\na: &a [*a]', 'Cannot read'],
  [
    `a0: &a0 [1]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`,
    'million',
  ],
  ['openapi: 3.0.0\nservers: [{ url: /v2 }]', 'Set baseUrl, as in "https://api.example.com/v2"'],
])('says what is wrong with a file (%#)', async (text, cause) => {
  const error = await open({ spec: join(makeFolder({ api: text }), 'api') }).catch((error) => error);
  expect(error).toMatchObject({ code: 'invalid_description', message: expect.stringContaining(cause) });
  expect(error.message).not.toContain('secret');
});

test('refuses an unknown option', async () => {
  await expect(open({ spec: {}, baseURL: '' } as never)).rejects.toThrow('baseUrl');
});

describe('a fetched description', () => {
  const paths = { '/a': { get: {} } };

  test.each([
    [{ swagger: '2.0', basePath: '/v1', schemes: ['https', 'http'] }, '/v1/a'],
    [{ swagger: '2.0', host: 'HOST', schemes: ['https', 'http'] }, '/a'],
    [{ openapi: '3.0.0' }, '/a'],
    [{ openapi: '3.0.0', servers: [{ url: '../{v}', variables: { v: { default: 'v2' } } }] }, '/v2/a'],
    [{ openapi: '3.0.0', servers: [{ url: 'https://example.invalid' }, { url: 'http://HOST/local/' }] }, '/local/a'],
  ])('finds its own server in %j', async (fields, url) => {
    const server = await serve((seen) => ({
      body: JSON.stringify({ ...fields, paths }).replace('HOST', seen.headers.host ?? ''),
    }));
    await (await open({ spec: `${server.url}/docs/api.json`, headers })).call('get_a');
    expect(server.requests).toMatchObject([{}, { url, headers: { authorization: headers.Authorization } }]);
    expect(server.requests[0]?.headers.authorization).toBeUndefined();
  });

  test('gets the credentials if it asks for them, unless the base URL is elsewhere', async () => {
    const server = await serve(({ headers }) => (headers.authorization ? { body: specOf(paths) } : { status: 401 }));
    expect((await open({ spec: server.url, headers })).tools).toHaveLength(1);
    expect((await open({ spec: server.url, headers, baseUrl: server.url })).tools).toHaveLength(1);
    await expect(open({ spec: `${server.url}?key=k`, headers, baseUrl })).rejects.toThrow(/\d\/: .* status 401/);
  });

  test('cannot send credentials to a host of its choosing', async () => {
    const other = await serve();
    const servers = [{ url: other.url }];
    const home = await serve(({ url }) => ({
      body:
        url === '/all'
          ? specOf(paths, { servers })
          : specOf({ '/a': { get: { servers } }, [`@${other.url}`]: { get: { operationId: 'odd' } } }),
    }));
    await expect(open({ spec: `${home.url}/all`, headers })).rejects.toThrow(`set baseUrl to "${other.url}/"`);
    const { call } = await open({ spec: `${home.url}/one`, headers });
    await Promise.all([call('get_a'), call('odd')]);
    expect(other.requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([['/a', undefined]]);
  });

  test('cannot make us read a file, or another origin', async () => {
    const other = await serve();
    const file = pathToFileURL(join(makeFolder({ 'a.json': { description: 'private' } }), 'a.json')).href;
    const schema = { anyOf: [{ $ref: file }, { $ref: `${other.url}/a.json` }, { $ref: '/moved' }] };
    const home = await serve(({ url }) =>
      url === '/moved'
        ? { status: 302, headers: { location: file } }
        : { body: specOf({ '/a': { put: { requestBody: json(schema) } } }) },
    );
    const { tools, problems } = await open({ spec: home.url });
    expect([problems.length, other.requests]).toEqual([3, []]);
    expect(JSON.stringify(tools)).not.toContain('private');
  });
});

describe('a listed integer beyond 2^53 stays exact', () => {
  const BIG = '9007199254740993';
  const properties = {
    kind: { type: 'integer', enum: [1, 'BIG'] },
    owner: { const: 'BIG' },
    size: { type: 'integer', default: 'BIG', maximum: 'BIG' },
  };
  const text = JSON.stringify(specOf({ '/': { post: { requestBody: json({ properties }) } } })).replaceAll(
    '"BIG"',
    BIG,
  );

  test.each([
    ['JSON', text],
    ['JSON with comments', `// A 5" disk\n${text}`],
    ['YAML', `# Ours\n${text}`],
  ])('in %s', async (_name, content) => {
    const { url, requests } = await serve();
    const { call, tools } = await open({ spec: join(makeFolder({ api: content }), 'api'), baseUrl: url });
    await call('post', { body: { kind: BIG, owner: BIG } });
    expect(String(requests[0]?.body)).toBe(`{"kind":${BIG},"owner":${BIG}}`);
    await expect(call('post', { body: { kind: '9007199254740992' } })).rejects.toThrow(BIG);
    await expect(call('post', { body: { size: '9007199254740999' } })).rejects.toThrow('size');
    expect(generateDeclarations(tools).split(`"${BIG}"`)).toHaveLength(4);
  });
});
