import { type NamedTool, qualifiedName } from '@codemode-kit/schema';
import { distance } from 'fastest-levenshtein';
import { fold, isStopWord } from './words.ts';

/** How surely a query names a tool. A surer match outranks a less sure one, whatever their text scores. */
export const Certainty = { typo: 1, normalized: 2, exact: 3 } as const;

/** The tools that one name in the query may mean, by their place in the catalog. */
export type Mention = Map<number, number>;

const MIN_TYPO_LENGTH = 3;
const MIN_TWO_TYPOS_LENGTH = 10;
// Each look-up of a typo reads all names of about that length, so a pasted document must not cause thousands.
const MAX_MENTIONS = 32;

/** As defined and as a script spells it, each with and without the namespace that the definition names. */
export function spellingsOf({ definition, method, path }: NamedTool): string[] {
  const qualified = definition.namespace === undefined ? [] : [qualifiedName(definition), path];
  return [...new Set([definition.name, method, ...qualified])];
}

/** `getWeather`, `get-weather` and `Get Weather` have the same key. */
function keyOf(name: string): string {
  const bare = name.replace(/^mcp__(?=.+__)/, '');
  return /^[ -~]*$/.test(bare)
    ? bare.toLowerCase().replace(/[^a-z0-9]+/g, '')
    : fold(bare).replace(/[^\p{L}\p{M}\p{N}]+/gu, '');
}

/** Whether nobody would write this as an ordinary word. */
const looksLikeCode = (token: string): boolean => /[^\s_][_./]+[^\s_./]|\p{Ll}\p{Lu}|\w-\w/u.test(token);

/** Edit distance, in which two swapped neighbours are one slip. */
function slips(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : 2;
}

/** Finds the tool names in a query. `isKnown` says whether the catalog uses every word of a text. */
export function createNameMatcher(
  tools: readonly NamedTool[],
  isKnown: (text: string) => boolean,
): (query: string) => Mention[] {
  const idsByKey = new Map<string, number[]>();
  tools.forEach((tool, id) => {
    for (const key of new Set([...spellingsOf(tool), tool.path].map(keyOf))) {
      if (!idsByKey.get(key)?.push(id)) idsByKey.set(key, [id]);
    }
  });
  const keysByLength = Map.groupBy(idsByKey.keys(), (key) => key.length);

  function nearestKeys(key: string): string[] {
    if (key.length < MIN_TYPO_LENGTH) return [];
    let allowed = key.length < MIN_TWO_TYPOS_LENGTH ? 1 : 2;
    let nearest: string[] = [];
    for (let length = key.length - allowed; length <= key.length + allowed; length++) {
      for (const candidate of keysByLength.get(length) ?? []) {
        const count = slips(key, candidate);
        if (count < allowed) [allowed, nearest] = [count, []];
        if (count === allowed) nearest.push(candidate);
      }
    }
    return nearest;
  }

  function lookUp(text: string): Mention {
    const key = keyOf(text);
    const mention: Mention = new Map();
    for (const id of idsByKey.get(key) ?? []) {
      if (spellingsOf(tools[id] as NamedTool).includes(text)) mention.set(id, Certainty.exact);
      else if (key !== '') mention.set(id, Certainty.normalized);
    }
    // "list tags" is a request, not a slip for list_tabs.
    if (mention.size > 0 || (!looksLikeCode(text) && isKnown(text))) return mention;
    for (const near of nearestKeys(key)) for (const id of idsByKey.get(near) ?? []) mention.set(id, Certainty.typo);
    return mention;
  }

  return (query) => {
    const whole = lookUp(query.trim());
    if (whole.size > 0) return [whole];
    const tokens = [...new Set(query.split(/[\s,;|+()`'"，、]+/u))].filter(
      (token) => token !== '' && !isStopWord(token),
    );
    const phrases = query.split(/[,;|\n，、]| and | or /).map((phrase) => phrase.trim());
    // In a bare list, even ordinary words are names. In a sentence, only what looks like code is.
    for (const list of [phrases, tokens]) {
      const isList =
        list.length <= MAX_MENTIONS && list.every((item) => looksLikeCode(item) || idsByKey.has(keyOf(item)));
      const mentions = isList ? list.map(lookUp) : [];
      if (isList && mentions.every((mention) => mention.size > 0)) return mentions;
    }
    return tokens
      .filter(looksLikeCode)
      .slice(0, MAX_MENTIONS)
      .map((token) => lookUp(token.replace(/[.:!?]$/, '')))
      .filter((mention) => mention.size > 0);
  };
}
