/// <reference path="../virtual.d.ts" />
import { type Program, startThread } from '../host/thread.ts';
import type { Engine } from '../types.ts';
import { encodeBinary } from './binary.ts';
import { INITIAL_PAGES, Minified } from './layout.ts';

/** What `quickjs/worker.ts` starts from. */
export interface QuickJsData {
  compiled: WebAssembly.Module;
  snapshot: Uint8Array;
}

/** Makes V8 begin to optimise the interpreter, in the background. It runs nothing of QuickJS, so needs no real imports. */
function heat(compiled: WebAssembly.Module): void {
  const memory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: INITIAL_PAGES });
  const stubs = WebAssembly.Module.imports(compiled).map(({ name, kind }) => [
    name,
    kind === 'memory' ? memory : () => 0,
  ]);
  const { exports } = new WebAssembly.Instance(compiled, { a: Object.fromEntries(stubs) });
  (exports[Minified.QTS_TestStringArg] as () => void)();
}

async function load(): Promise<Program> {
  const { worker, workerHash, wasm, snapshot } = await import('virtual:quickjs');
  const compiled = new WebAssembly.Module(Buffer.from(wasm, 'base64'));
  heat(compiled);
  const data: QuickJsData = { compiled, snapshot: Buffer.from(snapshot, 'base64') };
  return { source: worker, sourceHash: workerHash, data };
}

/** Held by the host, so that WebAssembly which V8 has optimised outlives the worker that warmed it up. */
let program: ReturnType<typeof load> | undefined;

/** QuickJS, compiled to WebAssembly, on worker threads. */
export const quickJs: Engine = {
  name: 'quickjs',
  driver: {
    isInterpreter: true,
    maxWorkers: 128,
    encode: encodeBinary,
    startWorker: (listener) => startThread(listener, () => (program ??= load())),
  },
};
