import { readFileSync } from 'node:fs';
import { compile } from '../script/compile.ts';
import { encodeBinary, TooLarge } from '../wire/binary.ts';
import { Bytes } from '../wire/bytes.ts';
import type { Content, Received } from '../wire/frames.ts';
import { type Failure, Frame, type FrameType, type RunSettings } from '../wire/protocol.ts';
import { outOfMemory, overLimit } from '../wire/refusals.ts';
import { fromGuest, fromThrown, SCRIPT_FILE } from './failures.ts';
import type { Link } from './link.ts';
import { Natives } from './natives.ts';
import { orderBy } from './ordering.ts';
import {
  capture,
  limitMemory,
  packSnapshot,
  restore,
  type Snapshot,
  takeSurplus,
  unpackSnapshot,
  usedHeapBytes,
} from './snapshot.ts';
import { type HostFunctions, type Pointer, type Vm, VmError } from './vm.ts';

/** Calls travel in batches, but do not wait longer than this for a script that computes. */
const MAX_BATCH_DELAY_MS = 2;
const MAX_PARKED_HEAP_BYTES = 4 * 1024 * 1024;
const encoded = new Bytes();

type Used = Record<'maxCalls' | 'maxOutputChars' | 'maxOutputLines', number>;
type Parked = Snapshot & { source: string; used: Used };

interface Ending {
  type: FrameType;
  content: Content;
  /** The VM was left in mid-call, and cannot be used again. */
  unwound: boolean;
}

/** The worker's side of one run: the script's event loop and what the VM may ask of the outside. */
export class ScriptRun {
  readonly #vm: Vm;
  readonly #snapshot: Snapshot;
  readonly #link: Link;
  readonly #settings: RunSettings;
  #used: Used = { maxCalls: 0, maxOutputChars: 0, maxOutputLines: 0 };
  #natives: Natives | undefined;
  #source = '';
  #result: string | undefined;
  #failure: Failure | undefined;
  #batchStart = 0;
  #isInVm = false;

  constructor(vm: Vm, snapshot: Snapshot, link: Link, settings: RunSettings) {
    this.#vm = vm;
    this.#snapshot = snapshot;
    this.#link = link;
    this.#settings = settings;
  }

  /** `opening` holds a script, or a parked run. */
  run(opening: Received): Ending {
    const vm = this.#vm;
    try {
      vm.host = this.#hostFunctions();
      vm.onPoll = () => this.#poll();
      limitMemory(vm, this.#snapshot, this.#settings.memoryLimitBytes);
      if (opening.type === Frame.script) this.#start(opening.payload.toString());
      else this.#resume(unpackSnapshot(opening.payload));
      const mustPark = this.#loop();
      this.#isInVm = false;
      if (mustPark) {
        const parked: Parked = { ...capture(vm, this.#snapshot), source: this.#source, used: this.#used };
        return { type: Frame.parked, content: packSnapshot(parked), unwound: false };
      }
    } catch (error) {
      this.#failure ??= fromThrown(error, this.#source, this.#settings);
      if (this.#vm.heap.exhausted || (error instanceof VmError && error.message === 'out of memory')) {
        this.#failure = { ...outOfMemory(this.#settings.memoryLimitBytes).failure, line: this.#failure.line };
      }
    }
    const unwound = this.#isInVm;
    return this.#failure
      ? { type: Frame.failed, content: JSON.stringify(this.#failure), unwound }
      : { type: Frame.done, content: this.#result as string, unwound };
  }

  #start(code: string): void {
    const vm = this.#vm;
    const { namespaces, functions, timers } = this.#settings;
    const { source, traits } = compile(code, namespaces);
    this.#source = source;
    this.#isInVm = true;
    takeSurplus(vm);
    vm.call(
      this.#snapshot.entries.start,
      vm.evaluate(source, SCRIPT_FILE),
      this.#toVm({ ...traits, functions, timers }),
    );
  }

  #resume(parked: Parked): void {
    this.#source = parked.source;
    this.#used = parked.used;
    this.#isInVm = true;
    restore(this.#vm, parked);
    this.#vm.call(this.#snapshot.entries.tick);
  }

  /** Runs until the script has ended, or must park: then it gives true. */
  #loop(): boolean {
    const vm = this.#vm;
    const { settle, idle, tick } = this.#snapshot.entries;
    for (;;) {
      vm.runJobs();
      // One at a time, so that a script can drop each result before it gets the next.
      for (const answer of this.#link.takeAnswers()) {
        if (vm.call(settle, vm.decode(answer))) break;
        vm.runJobs();
      }
      const wakeMs = vm.call(idle);
      if (this.#failure || this.#result !== undefined) return false;
      if (this.#link.exchange(wakeMs, this.#canPark())) return true;
      if (Number.isFinite(wakeMs)) vm.call(tick);
    }
  }

  #canPark(): boolean {
    const isSmall = !this.#vm.heap.hasGrown && usedHeapBytes(this.#vm, this.#snapshot) <= MAX_PARKED_HEAP_BYTES;
    return isSmall && !this.#natives?.holdsState;
  }

  #poll(): void {
    if (this.#vm.heap.exhausted) throw new VmError('out of memory');
    const waiting = this.#link.mailbox.outbox.length > 0;
    if (waiting && performance.now() - this.#batchStart > MAX_BATCH_DELAY_MS) this.#link.exchange(0);
  }

  #use(limit: keyof Used, amount: number): void {
    this.#used[limit] += amount;
    if (this.#used[limit] > this.#settings[limit]) throw overLimit(limit, this.#settings);
  }

  #toVm(value: unknown): Pointer {
    encoded.clear();
    try {
      encodeBinary(encoded, value, this.#settings.memoryLimitBytes);
    } catch (error) {
      throw error instanceof TooLarge ? new VmError('out of memory') : error;
    }
    return this.#vm.decode(encoded.buffer, encoded.length);
  }

  #send(type: FrameType, id: number, bytes: Buffer, start: number, end: number): undefined {
    if (type === Frame.failed) {
      this.#failure ??= fromGuest(JSON.parse(bytes.toString('utf8', start, end)), this.#source, this.#settings);
      return;
    }
    if (this.#vm.heap.exhausted) throw new VmError('out of memory');
    const { maxResultChars } = this.#settings;
    if (end - start > maxResultChars && bytes.toString('utf8', start, end).length > maxResultChars) {
      throw overLimit('maxResultChars', this.#settings);
    }
    if (type === Frame.done) {
      this.#result = bytes.toString('utf8', start, end);
      return;
    }
    this.#use('maxCalls', 1);
    if (this.#link.mailbox.outbox.length === 0) this.#batchStart = performance.now();
    this.#link.add(type, id, (out) => out.append(bytes, start, end));
  }

  #hostFunctions(): HostFunctions {
    const vm = this.#vm;
    const natives = (): Natives => (this.#natives ??= new Natives());
    return {
      send: (args) => {
        const type = vm.numberAt(args, 0) as FrameType;
        const id = vm.numberAt(args, 1);
        return vm.withText(args, 2, (bytes, start, end) => this.#send(type, id, bytes, start, end));
      },
      wait: (args) => vm.decode(this.#link.waitFor(vm.numberAt(args, 0))),
      print: (args) => {
        const line = String(JSON.parse(vm.textAt(args, 0)));
        this.#use('maxOutputLines', 1);
        this.#use('maxOutputChars', line.length);
        return void this.#link.mailbox.log(line);
      },
      halt() {
        throw new VmError('halted');
      },
      native: (args) => this.#toVm(natives().call(JSON.parse(vm.textAt(args, 0)))),
      compare: (args) => {
        const order = natives().compare(vm.textAt(args, 0), vm.textAt(args, 1), vm.textAt(args, 2));
        return vm.ffi.QTS_NewFloat64(vm.at.context, order);
      },
      order: (args) => {
        const [length, columns] = JSON.parse(vm.textAt(args, 0));
        return this.#toVm(orderBy(length, columns, new Float64Array(vm.bufferAt(args, 1))));
      },
      loadWeb: () => vm.evaluate(readFileSync(new URL('./web.js', import.meta.url), 'utf8'), 'web'),
    };
  }
}
