// The least that a command built on pi-codemode must do.
import { readFileSync } from 'node:fs';
import { CodemodeSandbox } from '@earendil-works/pi-codemode';

const sandbox = new CodemodeSandbox({ tools: [] });
console.log(String((await sandbox.execute(readFileSync(0, 'utf8'))).value));
await sandbox.close();
