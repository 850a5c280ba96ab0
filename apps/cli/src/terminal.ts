import { closeSync, openSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { isatty, ReadStream, WriteStream } from 'node:tty';
import type { Approve } from '@codemode-kit/agent';
import { printable } from './output.ts';

// The terminal itself, since stdin may have carried the script and stdout may be piped.
const [KEYBOARD, SCREEN] =
  process.platform === 'win32' ? ['\\\\.\\CONIN$', '\\\\.\\CONOUT$'] : ['/dev/tty', '/dev/tty'];

const ANSWERS: [RegExp, Awaited<ReturnType<Approve>>][] = [
  [/^(y|yes|once)$/i, 'once'],
  [/^(a|all|s|script)$/i, 'script'],
  [/^(n|no|deny|)$/i, 'deny'],
];

// Opened once: a terminal stream works on a copy of its descriptor, and leaves the original open when it ends.
let keyboard: ReadStream | undefined;
let screen: WriteStream | undefined;

function show(text: string): Promise<unknown> {
  // A terminal that was closed must not crash us before the servers are stopped.
  screen ??= new WriteStream(openSync(SCREEN, 'r+')).on('error', () => {});
  return new Promise((shown) => screen?.write(text, shown));
}

const approve: Approve = async ({ tool, question, signal }) => {
  const prompt = `y = once, a = every ${printable(JSON.stringify(tool))} call in this script, n = no [y/a/N] `;
  await show(`${question}\n${prompt}`);
  // Ctrl-D ends the stream, but not the terminal.
  if (!keyboard?.readable) keyboard = new ReadStream(openSync(KEYBOARD, 'r+'));
  // The terminal keeps its own line editing, and Ctrl-C stays a signal.
  const lines = createInterface({ input: keyboard.ref(), terminal: false, signal });
  try {
    for await (const line of lines) {
      const answer = ANSWERS.find(([pattern]) => pattern.test(line.trim()))?.[1];
      if (answer) return answer;
      await show(prompt);
    }
    await show('\n');
    return 'deny';
  } finally {
    lines.close();
    keyboard.unref();
  }
};

/** Asks at the terminal, or is `undefined` when nobody is there. */
export function terminalApproval(): Approve | undefined {
  // An agent that pipes all three streams may still share its terminal with us, and its user would not expect a prompt.
  if (![0, 1, 2].some(isatty)) return undefined;
  try {
    closeSync(openSync(KEYBOARD, 'r+'));
    return approve;
  } catch {
    return undefined;
  }
}
