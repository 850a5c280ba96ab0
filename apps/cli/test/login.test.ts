import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandboxFolder } from './codemode-process.ts';

/** As much of an OAuth server as one login needs. The gateway's tests check the protocol. */
async function startLogin() {
  const server = createServer((request, response) => {
    const answer = {
      '/.well-known/oauth-authorization-server': {
        issuer: origin,
        authorization_endpoint: `${origin}/authorize`,
        token_endpoint: `${origin}/token`,
        response_types_supported: ['code'],
        code_challenge_methods_supported: ['S256'],
      },
      '/token': { access_token: 'the-access-token', token_type: 'Bearer' },
    }[request.url ?? ''];
    response.writeHead(answer ? 200 : 404, { 'content-type': 'application/json' }).end(JSON.stringify(answer ?? {}));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const origin: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const mcpServers = { remote: { url: `${origin}/mcp`, oauth: { clientId: 'cli' } } };
  const { cwd, start } = sandboxFolder({ 'mcp.json': JSON.stringify({ mcpServers }) });
  const { output, ended } = start(['login', 'remote', '--config', 'mcp.json', '--no-browser']);
  const page = new URL(await vi.waitUntil(() => /^http\S+(?=\n)/m.exec(output.stdout)?.[0], { timeout: 45_000 }));
  const redirect = (query: string) =>
    fetch(`${page.searchParams.get('redirect_uri')}?state=${page.searchParams.get('state')}&${query}`);
  return { cwd, redirect, ended };
}

test('prints the address, then saves the tokens without showing them', async () => {
  const { cwd, redirect, ended } = await startLogin();
  await redirect('code=the-code');
  const { status, stdout, stderr } = await ended;
  expect([status, stdout]).toEqual([0, expect.stringContaining('Signed in to remote.')]);
  expect(stdout + stderr).not.toContain('the-access-token');
  expect(readdirSync(join(cwd, '.home'), { recursive: true })).toContainEqual(expect.stringMatching(/tokens.*\.json$/));
});

test('a refused login exits with 1', async () => {
  const { redirect, ended } = await startLogin();
  await redirect('error=access_denied');
  expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('access_denied') });
});

test('an unknown server is wrong usage, and the known ones are listed', async () => {
  const { codemode } = sandboxFolder({ 'mcp.json': '{ "mcpServers": { "local": { "command": "x" } } }' });
  expect(await codemode(['login', 'remote', '--config', 'mcp.json'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('It has: local.'),
  });
});
