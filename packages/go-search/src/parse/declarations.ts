import { type Head, NAME, opensTypeBody } from './heads.ts';
import type { Declaration } from './kinds.ts';
import type { Statement } from './outline.ts';
import { docAbove, docAfter, signatureOf } from './summary.ts';

const MEMBER_LINE = new RegExp(`[{\\n;][ \\t]*(${NAME.source}(?:, *${NAME.source})*)(?:\\(|[ \\t]+[^\\s/\`|}])`, 'gu');

/** Collects what the statements of one file declare. They must be added in order. */
export class DeclarationList {
  readonly declarations: Declaration[] = [];
  private readonly text: string;
  private line = 1;
  private nextNewline: number;
  private group = { start: -1, doc: '' };

  constructor(text: string) {
    this.text = text;
    this.nextNewline = text.indexOf('\n');
  }

  add({ keyword, start, headEnd, end, groupStart }: Statement, { kind, receiver, names }: Head): void {
    const { text } = this;
    const head = text.slice(start, headEnd);
    const rest = text.slice(headEnd, end);
    const signature = signatureOf(`${keyword} ${head}${shownRest(keyword, head, rest)}`);
    const doc = docAbove(text, start) || docAfter(text, end) || this.groupDoc(groupStart);
    for (const { name, at } of names) {
      if (name === '_') continue;
      const line = this.lineAt(at);
      this.declarations.push({ name, kind, receiver, line, signature, doc });
      if (kind === 'struct' || kind === 'interface') this.addMembers(name, line, rest);
    }
  }

  private addMembers(receiver: string, line: number, body: string): void {
    for (const [, names = ''] of body.matchAll(MEMBER_LINE)) {
      for (const name of names.split(/, */)) {
        this.declarations.push({ name, kind: 'member', receiver, line, signature: '', doc: '' });
      }
    }
  }

  private groupDoc(start: number | undefined): string {
    if (start === undefined) return '';
    if (start !== this.group.start) this.group = { start, doc: docAbove(this.text, start) };
    return this.group.doc;
  }

  private lineAt(position: number): number {
    while (this.nextNewline >= 0 && this.nextNewline < position) {
      this.line++;
      this.nextNewline = this.text.indexOf('\n', this.nextNewline + 1);
    }
    return this.line;
  }
}

/** What a signature shows after the head: the first line of a value, or the rest of a type such as `interface{}`. */
function shownRest(keyword: string, head: string, rest: string): string {
  if (keyword === 'type') return '';
  if (keyword === 'func') return (opensTypeBody(head) && /^\s*\{[^{}\n]*\}/.exec(rest)?.[0]) || '';
  const newline = rest.indexOf('\n');
  return newline < 0 ? rest : `${rest.slice(0, newline).trimEnd()}…`;
}
