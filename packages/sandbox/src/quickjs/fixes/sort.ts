// V8's TimSort, in WebAssembly, for an array with a comparator. Scripts often compare with `a > b ? 1 : -1`, or by a key
// that some items lack, and the order then depends on the algorithm. This one asks the comparator the same questions
// as Node, in the same order, and fewer than QuickJS's quicksort. patches.ts puts it into the engine.
import { Func, SortContext, SortSlot } from '../layout.ts';
import { VALUE_BYTES } from '../values.ts';

// Below, `%name` reads a local variable and `#8` is a constant. An item is given by its address.

/** A merge takes from two runs: `a` is the earlier one, and `b` the later. Each has a cursor, `_left` and `_wins`. */
type Run = 'a' | 'b';

const UNDEFINED = '(i64.const 0x300000000)';
/** Values from here on point to something that begins with a count of its references. */
const FIRST_COUNTED = '(i64.const 0xfffffff700000000)';
/** On the C stack: the comparator's two arguments, its answer, and the bounds of the runs that await a merge. */
const Frame = { answer: 16, bounds: 24, bytes: 256 };
const ITEM = `#${VALUE_BYTES}`;
const MIN_WINS = '#7';

const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
const add = (name: string, amount: string): string => set(name, `(i32.add %${name} ${amount})`);
const next = (item: string): string => `(i32.add ${item} ${ITEM})`;
const previous = (item: string): string => `(i32.sub ${item} ${ITEM})`;
const bytes = (count: string): string => `(i32.mul ${count} ${ITEM})`;
const countBetween = (start: string, end: string): string => `(i32.div_u (i32.sub ${end} ${start}) ${ITEM})`;
const copy = (to: string, from: string): string => `(i64.store ${to} (i64.load ${from}))`;
const repeatWhile = (test: string, body: string): string => `(loop (if ${test} (then ${body} (br 1))))`;
const go = (isForward: string): string =>
  set('isForward', isForward) + set('step', `(select ${ITEM} #-${VALUE_BYTES} %isForward)`);

/** A function may assign to its parameters, so each argument is a reference of its own. */
const hold = (argument: string, item: string): string => `
  (i64.store ${argument} (local.tee $value (i64.load ${item})))
  (if (i64.ge_u %value ${FIRST_COUNTED})
    (then (i32.store (i32.wrap_i64 %value) (i32.add (i32.load (i32.wrap_i64 %value)) #1))))`;
const release = (argument: string): string => `(call ${Func.JS_FreeValue} (i32.load %sort) (i64.load ${argument}))`;

/** `compare(later, earlier) < 0`. After a throw the sort ends without the comparator, so that no item is lost. */
const isBefore = (later: string, earlier: string): string => `
  (if (result i32) (i32.load offset=${SortContext.hasThrown} %sort) (then #0) (else
    ${hold('%frame', later)} ${hold(next('%frame'), earlier)}
    (local.set $value (call ${Func.JS_CallInternal} (i32.load %sort) (i64.load offset=${SortContext.comparator} %sort)
      ${UNDEFINED} ${UNDEFINED} #2 %frame #0))
    ${release('%frame')} ${release(next('%frame'))}
    (if (result i32) (i64.le_u %value (i64.const 0xffffffff)) (then (i32.lt_s (i32.wrap_i64 %value) #0)) (else
      (i32.store offset=${SortContext.hasThrown} %sort
        (call ${Func.JS_ToFloat64Free} (i32.load %sort) (i32.add %frame #${Frame.answer}) %value))
      (f64.lt (f64.load offset=${Frame.answer} %frame) (f64.const 0))))))`;

/**
 * Sets the run's wins to the number of its items, from the cursor on, that a merge takes before `key`. It tries the
 * places 0, 1, 3, 7… and then bisects. With a `firstPlace` of -1 it only bisects.
 */
function search(run: Run, key: string, firstPlace = '#0'): string {
  const wins = `${run}_wins`;
  const item = `(i32.add %${run} (i32.mul %place %step))`;
  const isTaken =
    run === 'a' ? `(i32.ne ${isBefore(key, item)} %isForward)` : `(i32.eq ${isBefore(item, key)} %isForward)`;
  const half = `(i32.shr_u (i32.sub (i32.add %${wins} %high) (i32.eqz %isForward)) #1)`;
  const narrow = `${set('place', `(select %leap ${half} (i32.lt_u %leap %high))`)}
    (if ${isTaken}
      (then ${set(wins, '(i32.add %place #1)')} ${add('leap', '(i32.add %leap #1)')})
      (else ${set('high', '%place')}))`;
  return `${set(wins, '#0')} ${set('high', `%${run}_left`)} ${set('leap', firstPlace)}
    ${repeatWhile(`(i32.lt_u %${wins} %high)`, narrow)}`;
}

const takeOne = (run: Run): string =>
  copy('%to', `%${run}`) + add('to', '%step') + add(run, '%step') + add(`${run}_left`, '#-1');
const take = (run: Run, count: string): string => set('i', count) + repeatWhile('%i', takeOne(run) + add('i', '#-1'));
/** The last item of the run that was put aside is known to come last. */
const STOP_AT_END = `(br_if $rest (i32.or (i32.le_u %a_left %isForward) (i32.le_u %b_left (i32.eqz %isForward))))`;
const win = (run: Run, other: Run): string => takeOne(run) + add(`${run}_wins`, '#1') + set(`${other}_wins`, '#0');
const gallop = (run: Run, other: Run): string =>
  search(run, `%${other}`) + take(run, `%${run}_wins`) + STOP_AT_END + takeOne(other) + STOP_AT_END;

/** Merges the runs that meet at `middle`. What is in place at either end stays, and the shorter rest is put aside. */
const MERGE = `(block $merged
  ${go('#1')} ${set('a', '%start')} ${set('a_left', countBetween('%start', '%middle'))} ${search('a', '%middle')}
  (br_if $merged (i32.eqz (local.tee $a_left (i32.sub %a_left %a_wins))))
  ${go('#0')} ${set('b', previous('%stop'))} ${set('b_left', countBetween('%middle', '%stop'))}
  ${search('b', previous('%middle'))}
  (br_if $merged (i32.eqz (local.tee $b_left (i32.sub %b_left %b_wins))))
  ${go('(i32.le_u %a_left %b_left)')}
  (if %isForward
    (then ${set('to', `(i32.sub %middle ${bytes('%a_left')})`)} (memory.copy %end %to ${bytes('%a_left')})
      ${set('a', '%end')} ${set('b', '%middle')} ${takeOne('b')})
    (else ${set('to', previous(`(i32.add %middle ${bytes('%b_left')})`))} (memory.copy %end %middle ${bytes('%b_left')})
      ${set('a', previous('%middle'))} ${set('b', previous(`(i32.add %end ${bytes('%b_left')})`))} ${takeOne('a')}))
  (block $rest ${STOP_AT_END} (loop $alternate
    ${set('a_wins', '#0')} ${set('b_wins', '#0')}
    (loop $oneByOne
      (if (i32.eq ${isBefore('%b', '%a')} %isForward) (then ${win('b', 'a')}) (else ${win('a', 'b')}))
      ${STOP_AT_END}
      (br_if $oneByOne (i32.lt_u (i32.add %a_wins %b_wins) %winsToGallop)))
    ${add('winsToGallop', '#1')}
    (loop $gallop
      ${set('winsToGallop', '(i32.sub %winsToGallop (i32.gt_u %winsToGallop #1))')}
      ${gallop('a', 'b')} ${gallop('b', 'a')}
      (br_if $gallop (i32.or (i32.ge_u %a_wins ${MIN_WINS}) (i32.ge_u %b_wins ${MIN_WINS}))))
    ${add('winsToGallop', '#1')}
    (br $alternate)))
  (if %isForward (then ${take('b', '%b_left')}))
  ${take('a', '%a_left')} ${take('b', '%b_left')})`;

const SWAP_ENDS = `${set('value', '(i64.load %a)')} ${copy('%a', '%b')} (i64.store %b %value)
  ${add('a', ITEM)} ${set('b', previous('%b'))}`;
const INSERT_NEXT = `${set('a_left', countBetween('%start', '%done'))} ${search('a', '%done', '#-1')}
  ${set('value', '(i64.load %done)')} ${set('to', '%done')} ${set('i', '(i32.sub %a_left %a_wins)')}
  ${repeatWhile('%i', copy('%to', previous('%to')) + set('to', previous('%to')) + add('i', '#-1'))}
  (i64.store %to %value) ${add('done', ITEM)}`;

/** Moves `done` past the items that rise or fall already, and inserts further ones until the run has `minRun`. */
const MAKE_RUN = `${set('start', '%done')} ${add('done', ITEM)}
  (if (i32.lt_u %done %end) (then
    ${set('isFalling', isBefore('%done', '%start'))}
    (loop (if (i32.lt_u (local.tee $done ${next('%done')}) %end)
      (then (br_if 1 (i32.eq ${isBefore('%done', previous('%done'))} %isFalling)))))
    ${set('a', '%start')} ${set('b', previous('%done'))}
    ${repeatWhile('(i32.and %isFalling (i32.lt_u %a %b))', SWAP_ENDS)}))
  ${go('#1')} ${set('a', '%start')}
  ${repeatWhile(`(i32.and (i32.lt_u %done %end) (i32.lt_u ${countBetween('%start', '%done')} %minRun))`, INSERT_NEXT)}`;

/** Where one of the waiting runs ends, counted back from the newest. */
const boundAt = (back: number | string): string =>
  `offset=${Frame.bounds} (i32.add %frame (i32.mul (i32.sub %runs ${typeof back === 'number' ? `#${back}` : back}) #4))`;
const bound = (back: number | string): string => `(i32.load ${boundAt(back)})`;
const size = (back: number): string => `(i32.sub ${bound(back)} ${bound(back + 1)})`;
const isNoLarger = (back: number, than: string): string =>
  `(i32.and (i32.gt_u %runs #${back}) (i32.le_u ${size(back)} ${than}))`;
/** Each waiting run is kept larger than the next two together, so that merges are balanced. */
const NEEDS_MERGE = `(i32.and (i32.gt_u %runs #1) (i32.or
  (i32.or (i32.eq %done %end) ${isNoLarger(1, size(0))})
  (i32.or ${isNoLarger(2, `(i32.add ${size(1)} ${size(0)})`)} ${isNoLarger(3, `(i32.add ${size(2)} ${size(1)})`)})))`;
/** The last run but one joins the smaller of its neighbours. */
const MERGE_NEIGHBOURS = `${set('i', isNoLarger(2, previous(size(0))))}
  ${set('stop', bound('%i'))} ${set('middle', bound('(i32.add %i #1)'))} ${set('start', bound('(i32.add %i #2)'))}
  (i32.store ${boundAt('(i32.add %i #1)')} %stop) ${add('runs', '#-1')} (i32.store ${boundAt(0)} %done)
  ${MERGE}`;

const SLOT = `(i32.add %slots (i32.mul %i #${SortSlot.bytes}))`;
const PACKED = `(i32.add %slots ${bytes('%i')})`;
/** With no old place, every item is written back to the array. */
const UNPACK = `${add('i', '#-1')} ${copy(SLOT, PACKED)}
  (i32.store offset=${SortSlot.text} ${SLOT} #0) (i64.store offset=${SortSlot.place} ${SLOT} (i64.const -1))`;
const LOCALS =
  'frame end done runs minRun start middle stop isFalling isForward step to a a_left a_wins b b_left b_wins winsToGallop high leap place i';

/** Sorts the slots that `js_array_sort` has filled. It packs their values, which leaves room to put a run aside. */
export const TIM_SORT: string = `(param $slots i32) (param $count i32) (param $sort i32) (result i32)
  (local $value i64) ${LOCALS.replace(/\w+/g, '(local $$$& i32)')}
  (global.set 0 (local.tee $frame (i32.sub (global.get 0) #${Frame.bytes})))
  ${repeatWhile('(i32.lt_u %i %count)', copy(PACKED, SLOT) + add('i', '#1'))}
  ${set('end', PACKED)} ${set('done', '%slots')} (i32.store ${boundAt(0)} %slots)
  ${set('winsToGallop', MIN_WINS)} ${set('minRun', '%count')} ${set('i', '#0')}
  ${repeatWhile('(i32.ge_u %minRun #64)', set('i', '(i32.or %i %minRun)') + set('minRun', '(i32.shr_u %minRun #1)'))}
  ${add('minRun', '(i32.and %i #1)')}
  (loop $runs
    ${MAKE_RUN} ${add('runs', '#1')} (i32.store ${boundAt(0)} %done)
    ${repeatWhile(NEEDS_MERGE, MERGE_NEIGHBOURS)}
    (br_if $runs (i32.lt_u %done %end)))
  ${set('i', '%count')} ${repeatWhile('%i', UNPACK)}
  (global.set 0 (i32.add %frame #${Frame.bytes}))
  #0`
  .replace(/%(\w+)/g, '(local.get $$$1)')
  .replace(/#(-?\d+)/g, '(i32.const $1)');
