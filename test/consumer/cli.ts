import assert from 'node:assert/strict';
import { main } from '@codemode-kit/cli';

assert.equal(await main(['search', 'read graph', '--config', '.mcp.json']), 0);
