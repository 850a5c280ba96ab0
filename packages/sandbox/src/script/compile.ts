import type { AnyNode } from 'acorn';
import { makeSynchronous, trackLoosePromises } from './async-functions.ts';
import { findCallLines } from './call-lines.ts';
import { Edits, RUNTIME } from './edits.ts';
import { type Entry, rewriteEntry } from './entry.ts';
import { markLines } from './lines.ts';
import { parseScript } from './parse.ts';
import { PromiseFlow, usesPromises } from './promise-flow.ts';
import { sortByKeys } from './sorting.ts';
import { contains, type Tree } from './tree.ts';
import { guardValueUses } from './value-uses.ts';

/** What the VM needs to know about a script. */
export interface Traits {
  /** Those that it can reach, the default one first. */
  namespaces: string[];
  /** Tools give their results, not promises. */
  direct: boolean;
  /** It does more with a namespace than call its methods. */
  inspects: boolean;
  /** It may hold a promise that it does not await. */
  loosePromises: boolean;
  /** It may leave a timer behind that lost a race. */
  races: boolean;
  /** See `findCallLines`. 0 or absent where the line is not known. */
  callLines: Record<string, number>;
}

const REFLECTION = ['globalThis', 'eval', 'Function'];

function isOnlyCalled(tree: Tree, entry: Entry, mention: AnyNode): boolean {
  const parent = tree.parentOf(mention);
  if (parent.type === 'MemberExpression' && parent.object === mention) return tree.callOf(parent)?.optional === false;
  return [...entry.wrappers].some(({ params }) => params.some((param) => contains(param, mention)));
}

/** True when a wrapper takes the tools under another name, through which we cannot follow them. */
function renamesTools(tree: Tree, { wrappers }: Entry, namespaces: string[]): boolean {
  return [...wrappers].some(({ params }) =>
    params.some((param) => {
      const bindings = param.type === 'ObjectPattern' ? param.properties : [param];
      return bindings.some((binding) => !namespaces.includes(tree.textOf(binding)));
    }),
  );
}

/** Turns a script, in any form that a model sends, into one async function with every line in its place. */
export function compile(sent: string, allNamespaces: readonly string[]): { source: string; traits: Traits } {
  const tree = parseScript(sent);
  const { words } = tree;
  const reflects = REFLECTION.some((word) => words.has(word));
  const namespaces = allNamespaces.filter((name, index) => index === 0 || reflects || words.has(name));
  const edits = new Edits(tree.code);
  markLines(tree, edits);
  const entry = rewriteEntry(tree, edits, namespaces);
  const inspects =
    reflects ||
    namespaces.some((name) => tree.variables.get(name)?.some((mention) => !isOnlyCalled(tree, entry, mention)));
  const direct = !usesPromises(tree);
  const flow = new PromiseFlow(tree, entry);
  const hidesCalls = inspects || renamesTools(tree, entry, namespaces);
  const loosePromises = !direct && (hidesCalls || flow.hasLoosePromises(namespaces));
  const callLines = direct || hidesCalls ? {} : findCallLines(tree, namespaces);
  const races = words.has('race') || words.has('any');
  if (direct) makeSynchronous(tree, edits);
  if (loosePromises) {
    guardValueUses(tree, edits, namespaces);
    trackLoosePromises(tree, edits, flow, entry);
  }
  sortByKeys(tree, edits);
  return {
    source: `(async function (${RUNTIME}) {${edits.apply()}\n;${entry.ending}})`,
    traits: { namespaces, direct, inspects, loosePromises, races, callLines },
  };
}
