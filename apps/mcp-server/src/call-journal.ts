import type { ToolCall } from '@codemode-kit/sandbox';

const MAX_LINES = 40;
const MAX_INPUT_CHARS = 120;

interface Entry {
  call: ToolCall;
  status: 'completed' | 'failed' | 'outcome unknown';
}

/** The calls that a script has made so far, for a report that must do without the script. */
export class CallJournal {
  readonly #calls: Entry[] = [];

  async record(call: ToolCall, work: () => unknown): Promise<unknown> {
    const entry: Entry = { call, status: 'outcome unknown' };
    this.#calls.push(entry);
    try {
      const output = await work();
      entry.status = 'completed';
      return output;
    } catch (error) {
      entry.status = 'failed';
      throw error;
    }
  }

  /** One line a call, writes first. Equal lines are counted, and inputs go before any write does. */
  summary(): string {
    const isRead = ({ tool }: ToolCall) => tool.annotations?.readOnlyHint === true;
    const writes = this.#calls.filter(({ call }) => !isRead(call));
    const reads = this.#calls.filter(({ call }) => isRead(call));
    const counts = new Map<string, number>();
    for (const { call, status } of [...writes, ...reads]) {
      const input = isRead(call) || writes.length > MAX_LINES ? '' : briefly(call.input);
      const line = `- ${call.path}(${input}): ${status}`;
      counts.set(line, (counts.get(line) ?? 0) + 1);
    }
    const lines = [...counts].map(([line, count]) => (count > 1 ? `${line} (${count} times)` : line));
    const more = lines.length > MAX_LINES ? [`- and ${lines.length - MAX_LINES} more kinds of call`] : [];
    return [...lines.slice(0, MAX_LINES), ...more].join('\n');
  }
}

function briefly(input: unknown): string {
  try {
    const json = JSON.stringify(input) ?? '';
    return json.length <= MAX_INPUT_CHARS ? json : '…';
  } catch {
    return '…';
  }
}
