import { expect, onTestFinished, test, vi } from 'vitest';
import { WriteQueue, writesOwnData } from '../src/upstream/write-queue.ts';

test('only writes that stay within their server are queued', () => {
  const queued = (annotations) => writesOwnData({ name: 'tool', annotations });
  expect([{ openWorldHint: false }, { openWorldHint: false, readOnlyHint: false }].every(queued)).toBe(true);
  expect([undefined, { readOnlyHint: false }, { openWorldHint: false, readOnlyHint: true }].some(queued)).toBe(false);
});

test('a write that hangs holds up the next for a while, and one that is cancelled meanwhile is not sent', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const queue = new WriteQueue();
  const [patient, impatient] = [new AbortController(), new AbortController()];
  const [cancelled, next] = [vi.fn(), vi.fn(async () => 'done')];
  void queue.add(() => new Promise(() => {}), patient.signal);
  const results = [queue.add(cancelled, impatient.signal), queue.add(next, patient.signal)];
  impatient.abort(new Error('cancelled'));
  await expect(results[0]).rejects.toThrow('cancelled');
  await vi.advanceTimersByTimeAsync(1900);
  expect(next).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(200);
  expect(await results[1]).toBe('done');
  expect(cancelled).not.toHaveBeenCalled();
});
