import { HANDOVER } from '../wire/script.ts';
import { host } from './host.ts';

const { set } = Reflect;

/** Evaluates `library/NAME/index.ts` once. It leaves its exports on `host`, under that name. */
export function loadPart<Exports>(name: string): Exports {
  const loaded = host as unknown as Record<string, Exports | undefined>;
  if (!loaded[name]) {
    set(globalThis, HANDOVER, host);
    host.load(name);
  }
  return loaded[name] as Exports;
}
