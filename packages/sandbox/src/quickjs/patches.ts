// Four changes to QuickJS's WebAssembly, made when the package is built.
import { createHash } from 'node:crypto';
import { TIM_SORT } from './fixes/sort.ts';
import {
  Context,
  Func,
  INTERPRETER_FRAME_BYTES,
  InterpreterLocals,
  MallocState,
  SortContext,
  Table,
  WASM_SHA256,
} from './layout.ts';
import { assemble, assembleBody, changeFunctions, insert } from './wasm-file.ts';

// 1. An allocator that counts bytes. The original counts 8 for each block whatever its size, so QuickJS cannot tell
// when garbage is worth collecting. See memory-budget.ts for what uses the count.

/** dlmalloc keeps a block's size before the block, with flags in the lowest bits. */
const sizeOf = (block: string): string =>
  `(i32.and (i32.load (i32.sub (local.get ${block}) (i32.const 4))) (i32.const -8))`;
const USED = `(i32.load offset=${MallocState.size} (local.get $state))`;
const count = (operation: string, bytes: string): string =>
  `(i32.store offset=${MallocState.size} (local.get $state) (${operation} ${USED} ${bytes}))`;
/** The worker may refuse an allocation that goes past the budget. */
const ASK_WHEN_OVER_BUDGET = `
  (if (i64.gt_u (i64.add (i64.extend_i32_u ${USED}) (i64.extend_i32_u (local.get $size)))
                (i64.load32_u offset=${MallocState.limit} (local.get $state)))
    (then (if (i32.eqz (call ${Func.fd_close} (local.get $size))) (then (return (i32.const 0))))))`;

const MALLOC = `(param $state i32) (param $size i32) (result i32) (local $block i32)
  ${ASK_WHEN_OVER_BUDGET}
  (if (local.tee $block (call ${Func.malloc} (local.get $size))) (then ${count('i32.add', sizeOf('$block'))}))
  (local.get $block)`;

const FREE = `(param $state i32) (param $block i32)
  (if (local.get $block) (then ${count('i32.sub', sizeOf('$block'))} (call ${Func.free} (local.get $block))))`;

const REALLOC = `(param $state i32) (param $block i32) (param $size i32) (result i32) (local $oldSize i32)
  (if (i32.eqz (local.get $size))
    (then (call ${Func.js_def_free} (local.get $state) (local.get $block)) (return (i32.const 0))))
  (if (i32.eqz (local.get $block)) (then (return (call ${Func.js_def_malloc} (local.get $state) (local.get $size)))))
  ${ASK_WHEN_OVER_BUDGET}
  (local.set $oldSize ${sizeOf('$block')})
  (if (local.tee $block (call ${Func.realloc} (local.get $block) (local.get $size)))
    (then ${count('i32.add', `(i32.sub ${sizeOf('$block')} (local.get $oldSize))`)}))
  (local.get $block)`;

// 2. An interpreter that calls itself anew now and then. V8 optimises WebAssembly in the background, but a call that
// is under way stays in the slow code, and a script's main loop is one call of the interpreter. So at some jumps
// the interpreter saves its variables below the stack and makes a tail call to itself, which picks them up.

/** In place of the `flags` argument. */
const CONTINUE = -1;
/** The interrupt counter runs down from 10,000. A window, since one value could always fall on another instruction. */
const COUNTER_WINDOW = 16;
const { context, programCounter, frame, others } = InterpreterLocals;
const KEPT = [context, programCounter, ...others, frame];
const NEXT_FRAME = `(i32.sub (global.get 0) (i32.const ${INTERPRETER_FRAME_BYTES}))`;

const LEAVE = `
  (if (i32.lt_s (i32.load offset=${Context.interruptCounter} (local.get ${context})) (i32.const ${COUNTER_WINDOW})) (then
    ${KEPT.map((local, slot) => `(i32.store offset=${slot * 4} ${NEXT_FRAME} (local.get ${local}))`).join(' ')}
    (return_call ${Func.JS_CallInternal}
      ${[0, 1, 2, 3, 4, 5].map((parameter) => `(local.get ${parameter})`).join(' ')} (i32.const ${CONTINUE}))))`;

/** Stands first in the block that sets up a call. Leaving that block with 0 starts the interpreter's loop. */
const ENTER = `
  (if (i32.eq (local.get 6) (i32.const ${CONTINUE})) (then
    (global.set 0 (i32.add (local.get ${frame}) (i32.const ${INTERPRETER_FRAME_BYTES})))
    ${KEPT.map((local, slot) => `(local.set ${local} (i32.load offset=${slot * 4} (local.get ${frame})))`).join(' ')}
    (br 1 (i32.const 0))))`;

// 3. A way to have V8 optimise the interpreter before any script has run. V8 does that once a function has looped
// enough, and a process cannot end until it is done, so a short-lived one wants it begun early.

/** In place of the `flags` argument. The argument count is then the number of rounds. */
const HEAT = -2;
const HEAT_ROUNDS = 1_000_000;

const LOOP_IN_VAIN = `
  (if (i32.eq (local.get 6) (i32.const ${HEAT})) (then
    (loop (br_if 0 (local.tee 4 (i32.sub (local.get 4) (i32.const 1)))))
    (return (i64.const 0))))`;

const HEAT_INTERPRETER = `(param i32)
  (drop (call ${Func.JS_CallInternal} (i32.const 0) (i64.const 0) (i64.const 0) (i64.const 0)
    (i32.const ${HEAT_ROUNDS}) (i32.const 0) (i32.const ${HEAT})))`;

// 4. Node's way of sorting an array with a comparator. `rqsort` takes items, count, size, function and its context.

const SORT_AS_NODE = `
  (if (i32.and (i32.eq (local.get 3) (i32.const ${Table.js_array_cmp_generic})) (i32.gt_u (local.get 1) (i32.const 1))) (then
    (if (i32.load offset=${SortContext.hasComparator} (local.get 4)) (then
      (drop (call ${Func.QTS_GetLength} (local.get 0) (local.get 1) (local.get 4)))
      (return)))))`;

function patchSort(rqsort: Buffer): Buffer {
  return insert(rqsort, [Buffer.alloc(0), assemble(SORT_AS_NODE), assemble('global.get 0')], 1);
}

function patchInterpreter(interpreter: Buffer): Buffer {
  const poll = `call ${Func.js_poll_interrupts}`;
  const setUpBlock = assemble(`${poll} br_if 0 block (result i32) end`).subarray(0, -1);
  const withEnter = insert(interpreter, [setUpBlock, assemble(ENTER + LOOP_IN_VAIN), Buffer.alloc(0)], 1);
  // QuickJS has three `goto` instructions, and each moves the program counter and then polls.
  const jump = assemble(`i32.add local.set ${programCounter}`);
  return insert(withEnter, [jump, assemble(LEAVE), assemble(`local.get ${context} ${poll}`)], 3);
}

export function patchQuickJs(wasm: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> {
  if (createHash('sha256').update(wasm).digest('hex') !== WASM_SHA256) {
    throw new Error('This is another build of QuickJS than layout.ts describes. See docs/upgrading-quickjs.md.');
  }
  return changeFunctions(
    wasm,
    new Map([
      [Func.js_def_malloc, () => assembleBody(MALLOC)],
      [Func.js_def_free, () => assembleBody(FREE)],
      [Func.js_def_realloc, () => assembleBody(REALLOC)],
      [Func.JS_CallInternal, patchInterpreter],
      [Func.QTS_TestStringArg, () => assembleBody(HEAT_INTERPRETER)],
      [Func.rqsort, patchSort],
      [Func.QTS_GetLength, () => assembleBody(TIM_SORT)],
    ]),
  );
}
