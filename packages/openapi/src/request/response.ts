import { isUtf8 } from 'node:buffer';
import type { ToolContext } from '@codemode-kit/schema';
import { parseExact } from '@codemode-kit/schema/internal';
import type { Credentials } from '../http/credentials.ts';
import type { HttpResponse } from '../http/exchange.ts';
import { kindOf } from '../operation/plan.ts';

interface Reading {
  expectsJson: boolean;
  credentials: Credentials;
  note: ToolContext['note'];
  /** Gets the text of a response that says it is JSON, and is not. */
  onMalformed(text: string): void;
}

/** Parsed JSON, text, `{ base64, contentType }` for other bytes, or null for none. Credentials in it are masked. */
export function bodyOf({ headers, bytes }: HttpResponse, reading: Reading): unknown {
  const { expectsJson, credentials, note, onMalformed } = reading;
  if (bytes.length === 0) return null;
  const contentType = headers['content-type'];
  const kind = contentType ? kindOf(contentType) : isUtf8(bytes) ? 'text' : 'binary';
  const charset = /charset="?([\w-]+)/i.exec(contentType ?? '')?.[1];
  // Some servers put a charset on every answer, an image too.
  const isMislabelled =
    kind === 'text' && !contentType?.startsWith('text/') && /^utf-?8$/i.test(charset ?? '') && !isUtf8(bytes);
  if (kind === 'binary' || kind === 'multipart' || isMislabelled) {
    const masked = credentials.isEmpty ? bytes : Buffer.from(credentials.hide(bytes.toString('latin1')), 'latin1');
    return { base64: masked.toString('base64'), contentType: contentType ?? 'application/octet-stream' };
  }
  const text = decode(bytes, charset);
  if (kind === 'json' || (expectsJson && /^\s*[[{]/.test(text))) {
    try {
      // In a list, so that a body which is one large integer stays exact too.
      const [value, ...rest] = parseExact(`[${text}]`, note) as unknown[];
      if (rest.length === 0) return credentials.hideInJson(value ?? null, text);
    } catch {
      // The parser's error is dropped, since it quotes the text unmasked.
    }
  }
  const shown = credentials.hide(text);
  if (kind === 'json') onMalformed(shown);
  return shown;
}

/** Without `set-cookie`, since a session that credentials opened is as good as they are. */
export function headersOf({ headers }: HttpResponse, credentials: Credentials): Record<string, string> {
  const shown = Object.entries(headers).filter(([name]) => name !== 'set-cookie');
  return Object.fromEntries(shown.map(([name, value]) => [name, credentials.hide(value)]));
}

function decode(bytes: Buffer, charset = 'utf-8'): string {
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return bytes.toString();
  }
}
