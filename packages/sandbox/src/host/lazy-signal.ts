// Most tools never read their `signal`, and making one costs more than the rest of a call.

export interface Abortable {
  controller?: AbortController;
}

const OWNER = Symbol('call');

export function controllerOf(owner: Abortable): AbortController {
  owner.controller ??= new AbortController();
  return owner.controller;
}

/** An own property, so that spreading a context keeps it. One getter serves all, which keeps V8's objects fast. */
const SIGNAL: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: { [OWNER]: Abortable }): AbortSignal {
    return controllerOf(this[OWNER]).signal;
  },
};

export function withSignal<T extends { signal: AbortSignal }>(owner: Abortable, context: Omit<T, 'signal'>): T {
  (context as { [OWNER]?: Abortable })[OWNER] = owner;
  return Object.defineProperty(context, 'signal', SIGNAL) as T;
}
