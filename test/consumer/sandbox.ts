import assert from 'node:assert/strict';
import { execute } from '@codemode-kit/sandbox';

// Type annotations and `URL` each make the sandbox load another of its files.
const script = `const url: URL = new URL('https://example.com/21'); return tools.double({ n: url.pathname.slice(1) })`;
const result = await execute(script, { tools: [{ name: 'double', execute: ({ n }) => n * 2 }] });
assert.equal(result.ok ? result.value : result.error.message, 42);
