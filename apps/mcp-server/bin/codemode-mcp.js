#!/usr/bin/env node
(await import('node:module')).enableCompileCache?.();
await import('../dist/codemode-mcp.js');
