import type { CallOptions, CodeableOptions } from './types.ts';

// The SDK has no conversation id, and tool call ids repeat across conversations with some providers. So a
// result that stored something carries a random scope, which providers ignore and later calls find again.

const RANDOM_SCOPE = /^[0-9a-f-]{36}$/;

interface MarkedOutput {
  providerOptions?: { codemode?: { scope?: unknown } };
  /** The whole output, when messages were converted without the tool's `toModelOutput`. */
  value?: { scope?: unknown; report?: unknown };
}

export function scopeMarker(scope: string | undefined): MarkedOutput {
  return scope === undefined ? {} : { providerOptions: { codemode: { scope } } };
}

export interface Scopes {
  scope: string;
  /** Calls made in parallel before anything was stored each drew their own. */
  olderScopes?: string[];
  /** Later calls can find it only in this call's result. */
  random: boolean;
}

export function findScopes({ conversationId }: CodeableOptions, options: CallOptions): Scopes {
  const id = conversationId?.(options);
  if (id !== undefined) return { scope: `id:${id}`, random: false };
  const found = new Set<string>();
  for (const { role, content } of options.messages ?? []) {
    if (role !== 'tool') continue;
    for (const part of content) {
      const { providerOptions, value } = (part as { output?: MarkedOutput }).output ?? {};
      const scope = providerOptions?.codemode?.scope ?? (value?.report === undefined ? undefined : value.scope);
      // Messages may come from a browser, which must not be able to name a conversation's id.
      if (typeof scope === 'string' && RANDOM_SCOPE.test(scope)) found.add(scope);
    }
  }
  const [scope = crypto.randomUUID(), ...olderScopes] = found;
  return { scope, olderScopes, random: true };
}
