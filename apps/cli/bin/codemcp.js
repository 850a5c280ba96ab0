#!/usr/bin/env node
if (Number.parseInt(process.versions.node, 10) < 22) {
  console.error(`codemcp needs Node.js 22 or newer, but this is ${process.version}.`);
  process.exit(2);
}
process.getBuiltinModule?.('node:module').enableCompileCache?.();
await import('../dist/codemcp.js');
