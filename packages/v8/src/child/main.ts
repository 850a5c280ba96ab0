// The program of a child process.
import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { evaluateModule, type WorkerModule } from '@codemode-kit/sandbox/internal/engine';
import { CANNOT_START, type Program } from '../messages.ts';
import { Pipes } from './pipes.ts';
import { SharedOutput } from './shared-output.ts';
import { V8Vm } from './vm.ts';
import type { WatchdogData } from './watchdog.ts';

function cannotLoad(error: Error): never {
  const cause = error.message.split('\n', 1)[0];
  const advice =
    'Install @codemode-kit/v8 again with this Node.js. Where isolated-vm has no prebuilt binary, its install ' +
    'script must be allowed to run, and needs a C++ compiler. Or leave the engine out to run on QuickJS.';
  writeSync(2, `The V8 engine cannot load its addon, isolated-vm, on Node.js ${process.version}: ${cause}\n${advice}`);
  process.exit(CANNOT_START);
}

// Ctrl-C reaches every process of a terminal's job, and what it means is for the host to decide.
process.on('SIGINT', () => {});

const { default: ivm } = await import('isolated-vm').catch(cannotLoad);
const output = new SharedOutput();
const highestLimit = new Uint32Array(new SharedArrayBuffer(4));
const workerData: WatchdogData = { hostPid: process.ppid, outputMemory: output.memory, highestLimit };
// Without the last two, Node would open our own stdout as a stream, which makes the pipe non-blocking.
new Worker(new URL('v8-watchdog.js', import.meta.url), { workerData, stdout: true, stderr: true }).unref();
const pipes = new Pipes(output);
const { worker: source, prelude, timeZone }: Program = JSON.parse(pipes.read().toString());
process.env.TZ = timeZone;
const worker = evaluateModule<WorkerModule>(source, 'worker');
await worker.serve(pipes, new V8Vm({ ivm, worker, prelude }, highestLimit));
