// What an engine in another package needs. It is no part of the public API, and any release may change it.

export { PollingPolicy } from './host/polling.ts';
export { Bytes } from './wire/bytes.ts';
export { enterContainer, toDataLevel } from './wire/data.ts';
export type { EngineWorker, WorkerListener } from './wire/driver.ts';
export { type Received, readFrames } from './wire/frames.ts';
export { evaluateModule } from './worker/bundles.ts';
export type { Channel } from './worker/host-link.ts';
export type { Diagnosis, HostFunctions, Source, Vm } from './worker/vm.ts';
export type WorkerModule = typeof import('./worker/index.ts');
