import type { Received } from '../wire/frames.ts';
import { Frame, type RunSettings } from '../wire/protocol.ts';
import { Bundles } from './bundles.ts';
import { type Channel, HostLink } from './host-link.ts';
import { ScriptRun } from './script-run.ts';
import type { Vm } from './vm.ts';

/** Touches the code that every script needs. V8 compiles both ours and the interpreter on first use. */
const REHEARSAL = 'const rows = await Promise.all([1].map(async (id) => ({ id }))); return rows[0].id + 1';
const REHEARSAL_SETTINGS: RunSettings = {
  namespaces: ['tools'],
  functions: [],
  timers: false,
  hasSavedScripts: false,
  calls: 'auto',
  optionNames: {},
  memoryLimitBytes: 32 * 2 ** 20,
  maxCalls: 0,
  maxOutputChars: 0,
  maxOutputLines: 0,
  maxResultChars: 10,
};

/** A worker's whole life, on any engine: it runs one script after another, until the host stops it. */
export async function serve(channel: Channel, vm: Vm, onReady?: () => void): Promise<never> {
  const link = new HostLink(channel);
  const bundles = new Bundles(link);
  let settingsText = '';
  let settings: RunSettings | undefined;
  // A worker is often started ahead of need, so the first script finds this done.
  const rehearsal = { type: Frame.script, id: 0, payload: Buffer.from(`{}\n${REHEARSAL}`) };
  await vm.reset(new ScriptRun(vm, link, bundles, REHEARSAL_SETTINGS).run(rehearsal).wasInterrupted);
  onReady?.();
  channel.send();
  for (;;) {
    const [first, opening] = link.receive() as [Received, Received];
    const text = first.payload.toString();
    if (!settings || text !== settingsText) settings = JSON.parse(text) as RunSettings;
    settingsText = text;
    const { type, content, wasInterrupted } = new ScriptRun(vm, link, bundles, settings).run(opening);
    link.add(type, 0, content);
    if (vm.shouldRetire) link.add(Frame.retire, 0);
    channel.send();
    link.forgetAnswers();
    channel.letHostRun?.();
    const resetting = vm.reset(wasInterrupted);
    if (resetting) await resetting;
  }
}
