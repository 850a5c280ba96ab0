import { CodemodeError } from '@codemode-kit/schema';
import type { Store } from './types.ts';

interface Scope {
  /** In the order they were set. */
  entries: Map<string, { value: string; bytes: number }>;
  bytes: number;
  expiresAt: number;
  evictable: boolean;
}

/** Counted against the total, so that many tiny values are bounded too. */
const ENTRY_OVERHEAD_BYTES = 512;

/**
 * A store in this process. Past `maxBytes` in all, the scopes used longest ago are forgotten,
 * those whose quota allows eviction first.
 */
export function createMemoryStore({ maxBytes = 256 * 2 ** 20 }: { maxBytes?: number } = {}): Store {
  if (!(maxBytes > 0)) throw new CodemodeError('invalid_option', 'maxBytes must be a positive number.');
  // In the order they were used.
  const scopes = new Map<string, Scope>();
  let totalBytes = 0;

  const weightOf = (scope: Scope) => scope.bytes + scope.entries.size * ENTRY_OVERHEAD_BYTES;

  function take(name: string): Scope | undefined {
    const scope = scopes.get(name);
    if (!scope) return;
    scopes.delete(name);
    totalBytes -= weightOf(scope);
    return scope.expiresAt > Date.now() ? scope : undefined;
  }

  function put(name: string, scope: Scope | undefined): void {
    if (!scope?.entries.size) return;
    totalBytes += weightOf(scope);
    for (const onlyEvictable of scope.evictable ? [true] : [true, false]) {
      for (const [oldest, { evictable, expiresAt }] of scopes) {
        if (totalBytes <= maxBytes) break;
        if (evictable || !onlyEvictable || expiresAt <= Date.now()) take(oldest);
      }
    }
    scopes.set(name, scope);
  }

  function remove(scope: Scope, key: string): void {
    scope.bytes -= scope.entries.get(key)?.bytes ?? 0;
    scope.entries.delete(key);
  }

  return {
    async get(name, key) {
      const scope = take(name);
      put(name, scope);
      return scope?.entries.get(key)?.value;
    },

    async set(name, key, value, quota) {
      const evictable = quota.whenFull === 'evict';
      const scope: Scope = take(name) ?? { entries: new Map(), bytes: 0, expiresAt: 0, evictable };
      const bytes = value === undefined ? 0 : Buffer.byteLength(value);
      const fits = () =>
        scope.bytes - (scope.entries.get(key)?.bytes ?? 0) + bytes <= quota.maxBytes &&
        (scope.entries.has(key) || scope.entries.size < quota.maxKeys);
      const accepted = value === undefined || (evictable ? bytes <= quota.maxBytes : fits());
      if (accepted) {
        remove(scope, key);
        if (value !== undefined) {
          for (const oldest of scope.entries.keys()) {
            if (fits()) break;
            remove(scope, oldest);
          }
          scope.entries.set(key, { value, bytes });
          scope.bytes += bytes;
        }
        scope.expiresAt = Date.now() + quota.ttlMs;
      }
      put(name, scope);
      // Kept results are only a convenience, so they never take the place of stored values.
      if (evictable && totalBytes > maxBytes) {
        take(name);
        return false;
      }
      return accepted;
    },
  };
}
