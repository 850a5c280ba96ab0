/** How the script's own function has ended, if it has. */
export const outcome: { returned?: { value: unknown }; thrown?: { error: unknown } } = {
  returned: undefined,
  thrown: undefined,
};

export function onValue(value: unknown): void {
  outcome.returned = { value };
}

export function onError(error: unknown): void {
  outcome.thrown ??= { error };
}

/** For a callback that has no caller to throw to. */
export function guarded(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    onError(error);
  }
}
