import { runInNewContext } from 'node:vm';
import { CodemodeError, messageOf } from '@codemode-kit/schema';

const REGEX_TIMEOUT_MS = 1000;

export function compilePattern(pattern: string): RegExp {
  // Case is ignored anyway, and a leading .* changes no answer but makes every miss quadratic.
  const source = pattern.replace(/^(\(\?i\))?(\.\*\??)?/, '');
  try {
    // Unicode mode refuses harmless escapes such as \_, so it is used only where it is needed.
    return new RegExp(source, /\\[pPu]\{/.test(source) ? 'iu' : 'i');
  } catch (cause) {
    const reason = messageOf(cause).split(': ').at(-1);
    throw new CodemodeError('invalid_pattern', `"${pattern}" is not a valid regular expression: ${reason}.`, { cause });
  }
}

/** A script's timeout is the only way to interrupt a regular expression that backtracks without end. */
export function withDeadline<T>(pattern: string, search: () => T): T {
  try {
    return runInNewContext('search()', { search }, { timeout: REGEX_TIMEOUT_MS });
  } catch (cause) {
    if ((cause as { code?: unknown }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw cause;
    throw new CodemodeError(
      'pattern_too_slow',
      `The regular expression "${pattern}" took more than ${REGEX_TIMEOUT_MS} ms. Avoid nested repetition such as (a+)+.`,
    );
  }
}
