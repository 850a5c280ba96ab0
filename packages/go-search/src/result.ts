export interface CodeSymbol {
  name: string;
  kind: 'func' | 'method' | 'struct' | 'interface' | 'type' | 'const' | 'var' | 'field';
  /** The type that a method or field belongs to. */
  receiver?: string;
  line: number;
  signature: string;
  /** The first line of the doc comment, or ''. */
  doc: string;
}

export interface FileMatch {
  /** Relative to the root for the project's files, absolute for dependencies. */
  path: string;
  /** About 100 for the very name in the project's own code. */
  score: number;
  /** Such as `func:Unmarshal`, `gopls:Client.Timeout` or `exact-file`. At most five, best first. */
  reasons: string[];
  is_dependency: boolean;
  /** At most five, best first. */
  symbols: CodeSymbol[];
}

export interface SearchResult {
  query: string;
  /** Such as `12.5ms`. */
  duration: string;
  count: number;
  files: FileMatch[];
  /** What could not be searched, and how to put that right. Absent when everything was. */
  notes?: string[];
}

/** Go files parsed so far, of those known to need it. */
export type OnProgress = (progress: { done: number; total: number }) => void;
