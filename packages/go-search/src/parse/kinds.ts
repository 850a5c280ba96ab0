/** A `member` is a struct field or an interface method, noted only as a reason to ask gopls. */
export const KINDS = [
  'file',
  'member',
  'func',
  'method',
  'struct',
  'interface',
  'type',
  'const',
  'var',
  'field',
] as const;

export type Kind = (typeof KINDS)[number];

export const FILE: number = KINDS.indexOf('file');
export const MEMBER: number = KINDS.indexOf('member');

export interface Declaration {
  name: string;
  kind: Kind;
  /** The type that a method or field belongs to, without `*` or type parameters. */
  receiver?: string;
  line: number;
  signature: string;
  /** The first line of the doc comment, or ''. */
  doc: string;
}

export interface ParsedFile {
  packageName: string;
  generated: boolean;
  declarations: Declaration[];
}
