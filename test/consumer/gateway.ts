import assert from 'node:assert/strict';
import { createGateway, readConfig } from '@codemode-kit/gateway';
import { execute } from '@codemode-kit/sandbox';

const gateway = createGateway({ servers: await readConfig('.mcp.json') });
const result = await execute('return (await memory.read_graph()).entities', { sources: gateway.sources });
await gateway.close();
assert.deepEqual(result.ok ? result.value : result.error, []);
