import assert from 'node:assert/strict';
import { createToolkit } from '@codemode-kit/mcp-server';

const toolkit = await createToolkit({ root: '.' });
const report = await toolkit.agent.run(`return tools.files({ under: 'auth' })`);
await toolkit.close();
assert.equal(report.text, '["auth/login.go"]');
