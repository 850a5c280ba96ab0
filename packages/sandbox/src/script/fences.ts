const OPENING = /(`{3,})[ \t]*([\w+#-]*)([^`\n]*)\n|^[ \t>]*(~{3,})[ \t]*([\w+#-]*).*\n/gm;
const ONE_LINE = /(`{3,})(?:(?:[cm]?[jt]sx?|javascript|typescript)\b)?(.*?)\1\s*$/dis;
const SCRIPT_LANGUAGE = /^([cm]?[jt]sx?|javascript|typescript|node|nodejs|es6|ecmascript)$/i;

interface Block {
  language: string;
  start: number;
  end: number;
}

/** The offset of what may be the first markdown fence, or -1. */
export function findFence(text: string): number {
  return text.search(/```|^[ \t]*~~~/m);
}

function findBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const fence = match[1] ?? match[4];
    const start = opening.lastIndex;
    const rest = text.slice(start);
    // A closing fence belongs on its own line, but is also put after the last statement, or left out.
    const closing =
      new RegExp(`^[ \\t]*${fence}[\`~]*`, 'm').exec(rest) ?? new RegExp(`${fence}[ \\t]*$`, 'm').exec(rest);
    const end = start + (closing?.index ?? rest.length);
    blocks.push({ language: match[2] ?? match[5] ?? '', start, end });
    opening.lastIndex = end + (closing?.[0].length ?? 0);
  }
  return blocks;
}

function scriptBlocks(text: string): Block[] {
  const blocks = findBlocks(text).filter(({ start, end }) => text.slice(start, end).trim() !== '');
  // Beside a script, a block in another language or in none shows data or expected output.
  const labelled = blocks.filter(({ language }) => SCRIPT_LANGUAGE.test(language));
  if (labelled.length > 0) return labelled;
  const unlabelled = blocks.filter(({ language }) => language === '');
  if (blocks.length > 0) return unlabelled.length > 0 ? unlabelled : blocks;
  const [start, end] = ONE_LINE.exec(text)?.indices?.[2] ?? [];
  // What remains is a script with a stray closing fence.
  return [{ language: '', start: start ?? 0, end: end ?? findFence(text) }];
}

/** The fenced code, each line where it was. */
export function withoutFences(text: string): string {
  let code = '';
  let copied = 0;
  for (const { start, end } of scriptBlocks(text)) {
    code += `${text.slice(copied, start).replace(/[^\n]+/g, '')}${copied > 0 ? ';' : ''}${text.slice(start, end)}`;
    copied = end;
  }
  return code;
}
