import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { type Answer, json, open, serve, specOf } from './server.ts';

const spec = specOf({
  '/items': {
    get: { operationId: 'list', parameters: [{ name: 'X-Key', in: 'header' }], responses: { 200: json({}) } },
    post: { operationId: 'add', requestBody: json({}) },
  },
});

async function answering(...answers: (Answer | 'drop')[]) {
  const server = await serve((_, response) => {
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    return answer === 'drop' ? void response.destroy() : answer;
  });
  return { ...server, ...(await open({ spec, baseUrl: server.url })) };
}

const typed = (type: string, body: string | Buffer) => ({ headers: { 'content-type': type }, body });
const linked = (next: string, body: unknown) => ({
  headers: { link: `</x,y>; rel="prev", <${next}>; rel="next last"` },
  body,
});

test.each<[Answer, unknown]>([
  [{ status: 204 }, null],
  [typed('application/problem+json', '\ufeff{"a":1}'), { a: 1 }],
  [typed('text/plain', '[1]'), [1]],
  [typed('text/plain', '42'), '42'],
  [typed('text/plain', '[1'), '[1'],
  [typed('text/csv; charset=iso-8859-1', Buffer.from([0xe9])), 'é'],
  [typed('image/png', Buffer.from([0, 255])), { base64: 'AP8=', contentType: 'image/png' }],
  [{ headers: { 'content-encoding': 'gzip' }, body: gzipSync('[2]') }, [2]],
])('gives the parsed body (%#)', async (answer, expected) => {
  expect(await (await answering(answer)).call('list')).toEqual(expected);
});

test.each(['{"a":', '1,2', '<html>'])('malformed JSON is an error that holds the text: %s', async (body) => {
  const { call } = await answering(typed('application/json', body));
  const failure = { message: expect.stringContaining('JSON is malformed'), data: { status: 200, body } };
  await expect(call('list')).rejects.toMatchObject({ ...failure, outcome: 'failed' });
  await expect(call('add', { body: {} })).rejects.toMatchObject({ ...failure, outcome: 'unknown' });
  const failing = await answering({ status: 404, ...typed('application/json', body) });
  await expect(failing.call('list')).rejects.toThrow(`404 Not Found: ${body}`);
});

test('a download of any file is declared as text or bytes, since it can be either', async () => {
  const responses = { 200: { content: { 'application/octet-stream': {} } } };
  const { url } = await serve(() => typed('text/plain', 'notes'));
  const { call, tools } = await open({
    spec: specOf({ '/raw': { get: { operationId: 'raw', responses } } }),
    baseUrl: url,
  });
  expect(await call('raw')).toBe('notes');
  expect(tools[0].outputSchema).toMatchObject({ anyOf: [{ type: 'string' }, { type: 'object' }] });
});

test('an id in a path may be a number where the description says string', async () => {
  const { url, requests } = await serve(() => ({ status: 204 }));
  const get = { operationId: 'get', parameters: [{ name: 'id', in: 'path', schema: { type: 'string' } }] };
  const { call } = await open({ spec: specOf({ '/items/{id}': { get } }), baseUrl: url });
  const ids = [7, '007', '7', 'v1.0', '9007199254740993'];
  for (const id of ids) await call('get', { id });
  await expect(call('get', { id: 2 ** 53 + 2 })).rejects.toThrow('id');
  expect(requests.map(({ url }) => url)).toEqual(ids.map((id) => `/items/${id}`));
});

test('an error names the path that was asked for', async () => {
  const { url } = await serve(() => ({ status: 404 }));
  const get = { operationId: 'get', parameters: [{ name: 'id', in: 'path', required: true }] };
  const { call } = await open({ spec: specOf({ '/items/{id}': { get } }), baseUrl: `${url}/v1/` });
  await expect(call('get', { id: 7 })).rejects.toThrow(/^GET \/items\/7 answered 404/);
});

test('$response gives the status and headers too', async () => {
  const { call } = await answering({ status: 201, headers: { location: '/items/1', 'set-cookie': 'a=b' } });
  const { status, headers, body } = await call('add', { $response: true });
  expect([status, headers.location, headers['set-cookie'], body]).toEqual([201, '/items/1', undefined, null]);
});

test('$accept asks for another of the media types that an operation offers', async () => {
  const server = await serve(({ headers }) => typed(String(headers.accept).split(',')[0] ?? '', '[1]'));
  const responses = { 200: { content: { 'text/csv': {}, 'application/json': {} } } };
  const { call } = await open({ spec: specOf({ '/': { get: { responses } } }), baseUrl: server.url });
  expect([await call('get'), await call('get', { $accept: 'text/csv' })]).toEqual([[1], '[1]']);
  await expect(call('get', { $accept: 'a\r\nb: c' })).rejects.toThrow('not sent');
});

test('a response that unpacks to too much is refused', async () => {
  const { call } = await answering({ headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(65 << 20)) });
  await expect(call('list')).rejects.toThrow('larger than 64 MiB');
});

describe('a write is sent once', () => {
  test.each<[Answer | 'drop', string]>([
    [{ status: 422, body: { why: 'no' } }, 'failed'],
    [{ status: 429, headers: { 'retry-after': '0' }, body: {} }, 'failed'],
    [{ status: 307, headers: { location: '/elsewhere' }, body: {} }, 'failed'],
    [{ status: 302, headers: { location: '/elsewhere' }, body: {} }, 'unknown'],
    [{ status: 504, body: 'late' }, 'unknown'],
    ['drop', 'unknown'],
  ])('after %j its outcome is %s', async (answer, outcome) => {
    const { call, requests } = await answering(answer, {});
    const error = await call('add', { body: {} }).catch((error) => error);
    expect([error.outcome, requests.length]).toEqual([outcome, 1]);
    expect(error.data).toEqual(answer === 'drop' ? undefined : { status: answer.status, body: answer.body });
  });

  test('it failed for sure if nothing was listening', async () => {
    const { call, close } = await answering({});
    close();
    await expect(call('add')).rejects.toMatchObject({
      outcome: 'failed',
      message: expect.stringContaining('not sent'),
    });
  });

  test('its result is read from where 303 points', async () => {
    const { call, requests } = await answering({ status: 303, headers: { location: '/items/1' } }, { body: { id: 1 } });
    expect(await call('add', { body: {} })).toEqual({ id: 1 });
    expect(requests.map(({ method, body }) => `${method} ${body}`)).toEqual(['POST {}', 'GET ']);
  });
});

describe('a read', () => {
  const busy = (after: string, status = 429) => ({ status, headers: { 'retry-after': after } });

  test('waits as long as it is told to, and outlasts a dropped connection', async () => {
    const { call } = await answering(busy('0.2'), busy(new Date(0).toUTCString(), 503), 'drop', { body: [1] });
    const start = performance.now();
    expect(await call('list')).toEqual([1]);
    expect(performance.now() - start).toBeGreaterThan(190);
  });

  test('gives up when the wait is longer than the run, or keeps coming', async () => {
    const late = (await answering(busy('30'))).call('list', {}, { timeLeftMs: () => 5000 });
    await expect(late).rejects.toMatchObject({
      message: expect.stringContaining('Retry-After: 30'),
      data: { status: 429 },
    });
    await expect((await answering(busy('0'))).call('list')).rejects.toMatchObject({ data: { status: 429 } });
  });

  test('stops waiting when the run ends', async () => {
    const { call, requests } = await answering(busy('600'));
    await expect(call('list', {}, { signal: AbortSignal.timeout(100) })).rejects.toThrow('abort');
    expect(requests.length).toBeLessThan(2);
  });

  test('joins the pages that Link names', async () => {
    const lists = await answering(linked('?page=2', [1]), busy('0'), linked('/items?page=3', [[2]]), { body: [] });
    expect(await lists.call('list', { $allPages: true })).toEqual([1, [2]]);
    expect(lists.requests.map(({ url }) => url.slice(6))).toEqual(['', '?page=2', '?page=2', '?page=3']);
    const objects = await answering(linked('?page=2', { total: 2, items: [1] }), { body: { total: 3, items: [2] } });
    expect(await objects.call('list', { $allPages: true })).toEqual({ total: 2, items: [1, 2] });
  });

  test('keeps once a list that every page repeats, but no items that merely look alike', async () => {
    const all = async (first: unknown, second: unknown) =>
      (await answering(linked('?page=2', first), { body: second })).call('list', { $allPages: true });
    const page = (...rows: number[]) => ({ meta: { columns: ['a'] }, rows });
    expect(await all(page(1), page(2))).toEqual(page(1, 2));
    expect(await all({ page: 1, rows: [0] }, { page: 2, rows: [0] })).toEqual({ page: 1, rows: [0, 0] });
    expect(await all([0], [0])).toEqual([0, 0]);
  });

  test('never gives some pages as all', async () => {
    const all = async (...answers: Answer[]) => (await answering(...answers)).call('list', { $allPages: true });
    await expect(all(linked('?page=2', [1]))).rejects.toThrow('links back');
    await expect(all(linked('?page=2', [1]), { status: 500 })).rejects.toThrow('500');
    await expect(all(linked('?page=2', 'text'), { body: 'more' })).rejects.toThrow('no list');
  });
});

describe('credentials', () => {
  const secrets = { headers: { 'X-Key': 'k/e+y-0123456789' }, query: { api_key: 'q uery-0123456789' } };
  const basicAuth = { username: 'ann', password: 'p@ss:wörd' };
  const BASIC = Buffer.from('ann:p@ss:wörd').toString('base64');

  test('are sent, and masked wherever a server repeats them', async () => {
    let status = 200;
    const server = await serve(({ url, headers }) => ({
      status,
      headers: { 'content-type': 'application/json', 'x-url': url },
      body: JSON.stringify({ url, headers, password: basicAuth.password }).replaceAll('/', '\\/'),
    }));
    const headers = { ...secrets.headers, 'X-Api-Version': '2022-11-28' };
    const described = { ...spec, components: { schemas: { A: { description: `Try ${secrets.headers['X-Key']}` } } } };
    const { call, tools } = await open({ spec: described, baseUrl: server.url, ...secrets, headers, basicAuth });
    const answer = await call('list', { $response: true });
    status = 401;
    const error = await call('list').catch((error) => error);
    expect(server.requests[0]).toMatchObject({
      url: '/items?api_key=q+uery-0123456789',
      headers: { 'x-key': secrets.headers['X-Key'], authorization: `Basic ${BASIC}` },
    });
    expect(answer.body.headers['x-api-version']).toBe('2022-11-28');
    const shown = JSON.stringify([answer, error.message, error.data, tools]);
    for (const secret of ['0123456789', BASIC, 'wörd', 'X-Key']) expect(shown).not.toContain(secret);
  });

  test('their mask is never written back, and a plain setting is not masked', async () => {
    const server = await serve(() => ({ body: { stage: 'production', key: secrets.headers['X-Key'] } }));
    const { call } = await open({
      spec,
      baseUrl: server.url,
      headers: { ...secrets.headers, 'X-Stage': 'production' },
    });
    const body = await call('list');
    expect(body).toEqual({ stage: 'production', key: '[hidden credential]' });
    await expect(call('add', { body })).rejects.toThrow('was not sent');
  });

  test('may be part of the base URL', async () => {
    const server = await serve();
    const baseUrl = `${server.url.replace('//', `//ann:${encodeURIComponent(basicAuth.password)}@`)}/v1?key=abc`;
    await (await open({ spec, baseUrl })).call('list');
    expect(server.requests[0]).toMatchObject({
      url: '/v1/items?key=abc',
      headers: { authorization: `Basic ${BASIC}` },
    });
  });

  test.each(['location', 'link'])('stay with their origin when %s leads away', async (header) => {
    const other = await serve(() => ({ body: [2] }));
    const home = await serve(({ url }) => {
      const address = url.startsWith('/items') ? '/next' : `${other.url}${url}&signature=a%2fb`;
      return header === 'link' ? linked(address, [1]) : { status: 302, headers: { location: address } };
    });
    const { call } = await open({ spec, baseUrl: home.url, ...secrets, basicAuth });
    expect((await call('list', { $allPages: true })).at(-1)).toBe(2);
    expect(home.requests[1]).toMatchObject({
      url: expect.stringContaining('api_key'),
      headers: { 'x-key': expect.any(String) },
    });
    expect(other.requests[0]?.url).toBe('/next?signature=a%2fb');
    expect(JSON.stringify(other.requests)).not.toMatch(/0123456789|authorization/);
  });

  test('a wrong one is named but not shown', async () => {
    const error = await open({ spec, headers: { 'X-Key': 'abc\ndef' } }).catch((error) => error);
    expect(error.message).toBe('The header "X-Key" has a character that HTTP does not allow.');
    await expect(open({ spec, headers: { A: undefined as never } })).rejects.toThrow('"A" is not a string');
  });
});
