import type { Node } from 'web-tree-sitter';
import type { Declaration, Kind } from './kinds.ts';
import type { Statement } from './outline.ts';
import { docAbove, docAfter, signatureOf } from './summary.ts';

export const NAME: RegExp = /[\p{L}_][\p{L}\p{N}_]*/u;
const MEMBER_LINE = new RegExp(`[{\\n;][ \\t]*(${NAME.source}(?:, *${NAME.source})*)(?:\\(|[ \\t]+[^\\s/\`|}])`, 'gu');
const TYPE_KINDS: Record<string, Kind> = { struct_type: 'struct', interface_type: 'interface' };

export function opensTypeBody(head: string): boolean {
  return /\b(?:struct|interface)$/.test(head.slice(-10));
}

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

  /** `node` is the parsed head of the statement. */
  add(statement: Statement, node: Node): void {
    const { text } = this;
    const { keyword, start, headEnd, end } = statement;
    const spec = keyword === 'func' ? node : node.firstNamedChild;
    if (!spec) return;
    const head = text.slice(start, headEnd);
    const isList = keyword !== 'func' && head.includes(',');
    const names = isList ? spec.childrenForFieldName('name') : [spec.childForFieldName('name')];
    const receiver = keyword === 'func' && head[0] === '(' ? receiverOf(spec) : undefined;
    const typeKind = keyword === 'type' ? TYPE_KINDS[spec.childForFieldName('type')?.type ?? ''] : undefined;
    const kind = receiver ? 'method' : (typeKind ?? (keyword as Kind));
    const signature = signatureOf(`${keyword} ${head}${shownRest(keyword, head, text.slice(headEnd, end))}`);
    const doc = docAbove(text, start) || docAfter(text, end) || this.groupDoc(statement.groupStart);
    for (const nameNode of names) {
      const name = nameNode?.text ?? '';
      if (!nameNode || name === '_' || !NAME.test(name)) continue;
      const line = this.lineAt(start + nameNode.startIndex - node.startIndex - keyword.length - 1);
      this.declarations.push({ name, kind, receiver, line, signature, doc });
      if (typeKind) this.addMembers(name, line, text.slice(headEnd, end));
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

function receiverOf(method: Node): string | undefined {
  const type = method.childForFieldName('receiver')?.firstNamedChild?.childForFieldName('type');
  return NAME.exec(type?.text ?? '')?.[0];
}

/** What a signature shows after the head: the first line of a value, or the rest of a type such as `interface{}`. */
function shownRest(keyword: string, head: string, rest: string): string {
  if (keyword === 'type') return '';
  if (keyword === 'func') return (opensTypeBody(head) && /^\s*\{[^{}\n]*\}/.exec(rest)?.[0]) || '';
  const newline = rest.indexOf('\n');
  return newline < 0 ? rest : `${rest.slice(0, newline).trimEnd()}…`;
}
