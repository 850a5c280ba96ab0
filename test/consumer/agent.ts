import assert from 'node:assert/strict';
import { createAgent } from '@codemode-kit/agent';

const agent = createAgent({ tools: [{ name: 'stock', annotations: { readOnlyHint: true }, execute: () => 3 }] });
assert.equal((await agent.run('return tools.stock({})')).text, '3');
assert.match(await agent.searchTools({ query: 'stock' }), /stock\(/);
assert.ok((await agent.run(`return 'AKIA' + 'QYLPMN5HHHFPZAM2'`)).withheld);
await agent.close();
