const DECLARATION =
  /^\s*(?:func\s*\((?:\w+\s+)?(?=\*?[\w[\], ]+\)\s*\w)|(?:func|type|var|const)\s+(?=\w*[\p{Lu}(]|\w+ (?:struct|interface)\b))/u;

/** People paste code and places: `func (c *Client) Do(req *Request)`, `type Server struct {`, `server.go:12:3`. */
export function namesIn(text: string): string {
  const declared = text.replace(DECLARATION, '');
  return (declared === text ? text : declared.replace(/\s(?:struct\b|interface\b|=).*/s, ''))
    .replace(/(?<=\w)\[[^\]]*\]/g, '')
    .replace(/(?<=\w)\((?:(?!\)\.).)*$/s, '')
    .replace(/(?<=\.\w+)(?::\d+)+:?\s*$/, '');
}

const FILLER =
  /^(?:a|an|the|is|are|do|does|to|of|for|in|on|with|that|where|what|which|how|i|we|find|defined|code|file|package|func|function|method|struct|interface|type|const|constant|var|variable|field)$/i;
const ENDING = /(?<=^[a-z]{4,})(?:(?<=iz)ations?|ions?|ing|ies|ed|es|(?<!s)s)$/;

/** Prose as the words that a name would have: `where is the config loaded` is `config load`. */
export function gistOf(text: string): string {
  const words = text.split(/[\s?]+/).filter((word) => word !== '' && !FILLER.test(word));
  return words.map((word) => word.replace(ENDING, '')).join(' ');
}
