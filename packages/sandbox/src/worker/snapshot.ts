import type { Entries } from '../guest/host.ts';
import { type Addresses, HOST_FUNCTIONS, type Pointer, type Vm } from './vm.ts';

/** Emscripten's stack lies between static data and the heap, and holds nothing between runs. */
const STACK_BYTES = 5 * 1024 * 1024;
const SCRIPT_STACK_BYTES = 2 * 1024 * 1024;
const INITIAL_GC_THRESHOLD = 256 * 1024;
const STRUCT_BYTES = 1024;
const ENTRIES: readonly (keyof Entries)[] = ['start', 'settle', 'idle', 'tick'];

/** A VM just after the prelude has run. Copying it back makes the VM fresh again. */
export interface Snapshot {
  staticData: Uint8Array;
  usedHeap: Uint8Array;
  heapStart: Pointer;
  addresses: Addresses;
  entries: Record<keyof Entries, Pointer>;
  randomState: Pointer;
  gcThreshold: Pointer;
}

// QuickJS has no call for either of these two fields, so they are found by what they hold.
function findField(name: string, struct: Pointer, step: number, matches: (field: Pointer) => boolean): Pointer {
  for (let field = struct; field < struct + STRUCT_BYTES; field += step) if (matches(field)) return field;
  throw new Error(`This QuickJS build has no ${name} where one was expected.`);
}

function findRandomState(vm: Vm): Pointer {
  const { bytes } = vm.heap;
  const { context } = vm.at;
  const random = vm.evaluate('Math.random', 'host');
  const before = Buffer.from(bytes.subarray(context, context + STRUCT_BYTES));
  vm.call(random);
  return findField(
    'random state',
    context,
    8,
    (at) => bytes.readBigInt64LE(at) !== before.readBigInt64LE(at - context),
  );
}

export function takeSnapshot(vm: Vm, prelude: string): Snapshot {
  const { ffi } = vm;
  const { bytes } = vm.heap;
  const scratch = vm.allocate(HOST_FUNCTIONS.length * 4);
  const runtime = ffi.QTS_NewRuntime();
  const gcThreshold = findField('GC threshold', runtime, 4, (at) => bytes.readUInt32LE(at) === INITIAL_GC_THRESHOLD);
  ffi.QTS_RuntimeSetMaxStackSize(runtime, SCRIPT_STACK_BYTES);
  const context = ffi.QTS_NewContext(runtime, 0);
  vm.at = { runtime, context, scratch };

  const key = (name: string): Pointer => vm.evaluate(JSON.stringify(name), 'host');
  const host = vm.evaluate('globalThis.host = {}', 'host');
  HOST_FUNCTIONS.forEach((name, index) => {
    ffi.QTS_SetProp(context, host, key(name), ffi.QTS_NewFunction(context, name, 0, false, index + 1));
  });
  vm.evaluate(prelude, 'prelude');
  const entries = Object.fromEntries(ENTRIES.map((name) => [name, ffi.QTS_GetProp(context, host, key(name))]));
  const randomState = findRandomState(vm);
  ffi.QTS_RuntimeEnableInterruptHandler(runtime);

  // A block larger than any gap marks the end of the used heap, and spares runs from extending it.
  const heapEnd = vm.allocate(8 * 1024 * 1024);
  vm.free(heapEnd);
  const heapStart = scratch - 64;
  return {
    staticData: Buffer.from(bytes.subarray(0, scratch - STACK_BYTES)),
    usedHeap: Buffer.from(bytes.subarray(heapStart, heapEnd + 64)),
    heapStart,
    addresses: vm.at,
    entries: entries as Snapshot['entries'],
    randomState,
    gcThreshold,
  };
}

export function restore(vm: Vm, snapshot: Snapshot): void {
  const { heap } = vm;
  heap.bytes.set(snapshot.staticData);
  heap.bytes.set(snapshot.usedHeap, snapshot.heapStart);
  // Otherwise every run would draw the same numbers. A state of zero would stay zero.
  heap.bytes.writeUInt32LE(1 + Math.floor(Math.random() * 0xffff_fffe), snapshot.randomState);
  heap.bytes.writeUInt32LE(Math.floor(Math.random() * 0xffff_ffff), snapshot.randomState + 4);
  // QuickJS collects cycles by the count of allocations, which is too late when they are large.
  heap.onGrowth = () => heap.bytes.writeUInt32LE(0, snapshot.gcThreshold);
  vm.at = snapshot.addresses;
}

export function limitMemory(vm: Vm, snapshot: Snapshot, limitBytes: number): void {
  vm.heap.maxBytes = snapshot.heapStart + snapshot.usedHeap.length + limitBytes;
  // Memory cannot start below 16 MiB, so for a smaller limit the surplus is taken away.
  const surplus = vm.heap.bytes.length - vm.heap.maxBytes;
  if (surplus > 0) vm.allocate(surplus);
}
