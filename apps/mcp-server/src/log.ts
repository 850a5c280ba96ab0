export const LOG_LEVELS = ['debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Fields are names, counts and times. Arguments, results and tokens never belong here. */
export type Log = (level: LogLevel, event: string, fields?: Record<string, string | number | undefined>) => void;

/** One JSON object a line, on stderr. */
export function createLog(threshold: LogLevel): Log {
  const shown = new Set(LOG_LEVELS.slice(LOG_LEVELS.indexOf(threshold)));
  const { stderr } = process;
  // A reader that has gone must not crash us before our children are stopped.
  stderr.on('error', () => {});
  return (level, event, fields) => {
    if (!shown.has(level)) return;
    // One write for each turn of the event loop, after the answers have gone out.
    if (!stderr.writableCorked) {
      stderr.cork();
      setImmediate(() => stderr.uncork());
    }
    stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`);
  };
}
