const MAX_CHARS = 200;
const MAX_BLOCK_COMMENT_CHARS = 10_000;

function clip(line: string): string {
  return line.length > MAX_CHARS ? `${line.slice(0, MAX_CHARS - 1).toWellFormed()}…` : line;
}

/** Source text as one bounded line. Long unbroken strings are left out: they may be keys, and nobody searches by them. */
export function signatureOf(source: string): string {
  const line = source.slice(0, MAX_CHARS * 10);
  if (!/["`\n\t]/.test(line)) return clip(line.replace(/ {2,}/g, ' '));
  return clip(
    line
      .replace(/"(?:[^"\\\n]|\\.)*"?|`[^`]*`?|\/\/.*/g, (token) => {
        if (token[0] === '/') return '';
        return /\S{18}|\n/.test(token) ? '"…"' : token;
      })
      .replace(/\s+/g, ' ')
      .replace(/([([]) |,? ([)\]])/g, '$1$2')
      .trim(),
  );
}

/** The first line of the comment that ends on the line above `position`. Directives such as `//go:embed` are skipped. */
export function docAbove(text: string, position: number): string {
  const near = Math.max(0, position - MAX_CHARS);
  const newline = text.slice(near, position).lastIndexOf('\n');
  let end = newline < 0 ? 0 : near + newline;
  let first = '';
  while (end > 0) {
    const start = text.lastIndexOf('\n', end - 1);
    const line = text.slice(start + 1, end).trim();
    if (!line.startsWith('//')) {
      if (first === '' && line.endsWith('*/')) first = blockComment(text, end);
      break;
    }
    if (!/^\/\/(?:[a-z0-9]+:[a-z0-9]|export |line |$)/.test(line)) first = line.slice(2);
    end = start;
  }
  return clip(first.trim());
}

function blockComment(text: string, end: number): string {
  const before = text.slice(Math.max(0, end - MAX_BLOCK_COMMENT_CHARS), end);
  const start = before.lastIndexOf('/*');
  if (start < 0 || before.slice(before.lastIndexOf('\n', start) + 1, start).trim() !== '') return '';
  return /[^\s*/].*?(?=\*\/|$)/m.exec(before.slice(start))?.[0] ?? '';
}

/** The `//` comment that follows `position` on the same line. */
export function docAfter(text: string, position: number): string {
  return clip(/^[ \t]*\/\/(.*)/.exec(text.slice(position, position + MAX_CHARS * 2))?.[1]?.trim() ?? '');
}
