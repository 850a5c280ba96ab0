import { looksRandom } from './secret-random.ts';

const KEY = 'key(?<=(?:api|access|secret|private|auth|signing|encryption|master|account)[_.-]?key)';
const KEYWORD = `pass(?:word|wd|phrase)|_pass|pwd|secret|token|credentials?|authorization|${KEY}`;
/** The rest of a name, perhaps a type, and `=`, `:`, `:=` or `=>`. Quotes may be escaped once or twice over. */
const ASSIGNS = String.raw`\\{0,3}["']?\]?(?:[ \t]{0,2}:?[ \t]{1,2}(?:str|string))?[ \t]{0,40}(?::=|=>|[:=])[ \t]{0,40}`;
const VALUE = String.raw`(\\{0,3}["'\x60])?((?:Bearer |Basic |token )?[^\0-\x20"'\x60\\]{8,256})`;
const ASSIGNMENT = new RegExp(`(${KEYWORD})${ASSIGNS}(?=${VALUE})`, 'gi');
const URL_PASSWORD = /:\/\/[^\s:/@"'\\]{0,128}:([^\s/@"'\\]{6,256})@[\w[]/g;
const MAX_NAME_CHARS = 48;

/** Secrets that people may make up themselves. */
const CHOSEN_NAME = /(?:pass(?:word|wd|phrase)?|pwd|secret|(?:api|secret)[_.-]?key)$/i;
/** Tokens that tools hand out to be passed back, and that open nothing. */
const HANDLE_NAME =
  /(?:page|pagination|paging|next|prev|previous|continu\w+|cursor|sync|resume|delta|scroll|start|starting|idempotency|client|request|change|update|progress|cancel\w*|lock|csrf|xsrf|public_?key)[_.-]?token$/i;
/** The signature of a download link is meant to be handed on. */
const LINK_PARAMETER = /(?:[?&]token|X-Amz-[\w-]+)$/;
const AWS_NAME = /(?:secret[_.-]?access|aws[_.-]?secret)[_.-]?key$/i;
const PLACEHOLDER =
  /example|your|dummy|placeholder|change[_-]?(?:me|this|it)|redacted|xxxx|\*\*\*|\.\.\.|…|^(?:test|fake|mock|sample)|[_-](?:secret|password)$/i;
/** A template, or the code that follows a string's closing quote. */
const CODE = /[$#]\{|\{\{|\$\(|^[$%<{[(@]\W?[\w.:-]+[%>}\])]*$|%[sdvq]|^[,;)+]|[(,+]$/;
const BASE64 = /^[\w+/-]{24,}=*$/;
/** Django's keys, for one, hold symbols by chance. */
const MIN_NOISE_CHARS = 48;
/** A location or a reference says where a secret is, not what it is. */
const LOCATION =
  /^(?:[a-z][a-z\d+]*:\/\/|arn:|urn:|[.~]*\/[\w.-]+\/[a-z._]+\b|\.+\/)|\.(?:json|pem|key|txt|ya?ml|[jt]s)$/;

/** The rule for the first value that is assigned to a name such as `password` or `apiKey` and looks real. */
export function findCredential(text: string): string | undefined {
  ASSIGNMENT.lastIndex = 0;
  for (let hit = ASSIGNMENT.exec(text); hit; hit = ASSIGNMENT.exec(text)) {
    const [, keyword = '', quote, value = ''] = hit;
    const nameEnd = hit.index + keyword.length;
    const name = text.slice(Math.max(0, nameEnd - MAX_NAME_CHARS), nameEnd);
    if (HANDLE_NAME.test(name) || LINK_PARAMETER.test(name)) continue;
    const end = ASSIGNMENT.lastIndex + (quote?.length ?? 0) + value.length;
    if (value.length > MAX_NAME_CHARS) ASSIGNMENT.lastIndex = end - MAX_NAME_CHARS;
    if (PLACEHOLDER.test(value)) continue;
    if (AWS_NAME.test(name) && /^[A-Za-z\d+/]{40}(?![\w+/])/.test(value)) return 'aws';
    if (LOCATION.test(value) || (/pwd/i.test(keyword) && value.startsWith('/'))) continue;
    if (CODE.test(value) && !BASE64.test(value) && !isNoise(value)) continue;
    const isReal = CHOSEN_NAME.test(name) ? isChosenSecret : isGenerated;
    if (quote !== undefined) {
      // A value that goes on after a space is a sentence.
      if (!/[ \t]/.test(text[end] ?? '') && isReal(value)) return 'quoted-credential';
    } else if (/^[\w+/=~!@#%^&*$ -]+$/.test(value) || value.includes('eyJ')) {
      // Without quotes a value may be a variable, unless this is an environment file or no variable is spelled so.
      const isText = hit[0] === `${keyword.toUpperCase()}=` || (/\w[!@#]/.test(value) && /\d/.test(value));
      if ((isText ? isReal : isGenerated)(value)) return 'credential';
    }
  }
  return undefined;
}

export function hasUrlPassword(text: string): boolean {
  URL_PASSWORD.lastIndex = 0;
  for (let hit = URL_PASSWORD.exec(text); hit; hit = URL_PASSWORD.exec(text)) {
    const [, password = ''] = hit;
    const plain = password.replace(/%[\dA-F]{2}/gi, '');
    if (!PLACEHOLDER.test(plain) && !CODE.test(plain) && isChosenSecret(plain)) return true;
  }
  return false;
}

function isNoise(value: string): boolean {
  return value.length >= MIN_NOISE_CHARS && !/[.,;{]/.test(value) && isGenerated(value);
}

function isGenerated(value: string): boolean {
  const token = value.slice(value.indexOf(' ') + 1);
  return token.length >= 16 && /^[!-~]+$/.test(token) && looksRandom(token);
}

/** People choose passwords with words in them, so here it is enough not to read as a name or a stock example. */
function isChosenSecret(value: string): boolean {
  if (
    /^(?:[\d_.!-]|my|the|new|old|super|top|user|admin|pass(?:word|wd|phrase)?|secret|api|key|abc|foo|bar)+$/.test(value)
  )
    return false;
  const hasDigitOrSymbol = /[\d!#$%&*?@^]/.test(value) && /[a-z]/i.test(value);
  const isPhrase = /^(?:[a-z]{3,}[-_.]){3,}[a-z]{3,}$/.test(value) && !/pass|secret/.test(value);
  return hasDigitOrSymbol || isPhrase || isGenerated(value);
}
