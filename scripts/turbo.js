// Runs a turbo task without telemetry. With --quiet it prints only a failure, for commands that own stdout.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

const turbo = createRequire(import.meta.url).resolve('turbo');
const args = process.argv.slice(2).filter((arg) => arg !== '--quiet');
const isQuiet = process.argv.includes('--quiet');

const { status, output } = spawnSync(process.execPath, [turbo, 'run', ...args], {
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  stdio: isQuiet ? 'pipe' : 'inherit',
});
if (isQuiet && status !== 0) console.error(output.join(''));
process.exitCode = status ?? 1;
