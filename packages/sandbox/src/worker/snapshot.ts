import type { Entries } from '../guest/host.ts';
import type { Addresses, Pointer, Vm } from './vm.ts';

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

/** One line of JSON, then the bytes. */
export function packSnapshot({ staticData, usedHeap, ...fields }: Snapshot): Buffer {
  const header = `${JSON.stringify({ ...fields, staticBytes: staticData.length })}\n`;
  return Buffer.concat([Buffer.from(header), staticData, usedHeap]);
}

export function unpackSnapshot(file: Buffer): Snapshot {
  const start = file.indexOf('\n') + 1;
  const { staticBytes, ...fields } = JSON.parse(file.toString('utf8', 0, start));
  return {
    ...fields,
    staticData: file.subarray(start, start + staticBytes),
    usedHeap: file.subarray(start + staticBytes),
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
