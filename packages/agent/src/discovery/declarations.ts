import { declareTools, type JsonSchema, type NamedTool, type Tool } from '@codemode-kit/schema';
import { cutMiddle, listWithin } from '../report/cut.ts';
import { findSecret } from '../secrets/find-secret.ts';

type Named = NamedTool<Tool>;

/** Past this many, tools are only named. */
const MAX_DECLARED = 100;

/** The first tools in full, the next ones briefly and the rest by name, as far as `maxChars` goes. */
export async function declareWithin(
  tools: readonly Named[],
  shapeOf: (tool: Tool) => Promise<JsonSchema | undefined>,
  maxChars: number,
): Promise<string> {
  const candidates = tools.slice(0, MAX_DECLARED);
  const observed = new Map<NamedTool, JsonSchema | undefined>(
    await Promise.all(candidates.map(async (tool) => [tool, await shapeOf(tool.definition)] as const)),
  );
  // One large tool must leave room for the others.
  const toolChars = Math.floor(maxChars * (tools.length === 1 ? 0.8 : 0.35));
  const declare = (some: Named[], brief: boolean) =>
    some.length === 0
      ? ''
      : declareTools(some, {
          brief,
          maxChars: brief ? Math.floor(toolChars / 3) : toolChars,
          observed: (tool) => observed.get(tool),
        }).trim();

  const full: Named[] = [];
  const brief: Named[] = [];
  const named: string[] = [];
  const notes: string[] = [];
  // A section is measured whole, since its tools share types.
  const briefCharsOf = (some: Named[]) => declare(some, true).length;
  const maxDeclaredChars = maxChars * 0.85;
  // A tool that is only named costs the model a turn, so none gets its details at that price.
  const mayAllFit = briefCharsOf(candidates) <= maxDeclaredChars;
  let [fullChars, briefChars] = [0, 0];
  for (const [at, tool] of candidates.entries()) {
    const chars = brief.length > 0 || named.length > 0 ? Infinity : declare([...full, tool], false).length;
    const hasRoom =
      chars <= maxChars * 0.7 && (!mayAllFit || chars + briefCharsOf(candidates.slice(at + 1)) <= maxDeclaredChars);
    const inFull = full.length === 0 || hasRoom;
    const alone = declare([tool], !inFull);
    const secret = findSecret(alone);
    if (secret) notes.push(`${tool.path} (secret rule "${secret.rule}")`);
    else if (inFull) {
      full.push(tool);
      fullChars = chars;
    } else {
      // Once a tool has been left out, little room remains, which is not worth measuring the section again for.
      const grown = named.length === 0 ? briefCharsOf([...brief, tool]) : briefChars + alone.length;
      if (fullChars + grown <= maxDeclaredChars) {
        brief.push(tool);
        briefChars = grown;
      } else named.push(tool.path);
    }
  }
  const rest = named.concat(tools.slice(MAX_DECLARED).map(({ path }) => path));
  return [
    cutMiddle(declare(full, false), maxDeclaredChars),
    brief.length > 0 && `// In brief; ask by name for their full declarations.\n${declare(brief, true)}`,
    rest.length > 0 && `// No room for these; ask for them by name: ${listWithin(rest, maxChars * 0.1)}`,
    notes.length > 0 && `// Declarations withheld: ${listWithin(notes, maxChars * 0.03)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
