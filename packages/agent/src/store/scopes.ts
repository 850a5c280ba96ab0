/** Who a run is for. */
export interface Identity {
  user?: string;
  scope?: string;
  olderScopes?: readonly string[];
  journalScope?: string;
}

/** The names under which a run's data is stored: the first is written to, and all are read. */
export type Owners = readonly [string, ...string[]];

/** Begins the name of a user and scope together. */
const PAIR = 'user:[';

export function ownersOf({ user = '', scope = '', olderScopes = [] }: Identity): Owners {
  return [...namesOf(user, scope), ...olderScopes.flatMap((older) => namesOf(user, older))];
}

export function journalOwnersOf(identity: Identity): Owners {
  const { user, journalScope } = identity;
  return ownersOf(journalScope === undefined ? identity : { user, scope: journalScope });
}

/** Earlier releases stored under one plain name, which may be a user's or a scope's. So it is read, and never added to. */
function namesOf(user: string, scope: string): Owners {
  const name = user || scope;
  if (name === '') return [''];
  const pair = `user:${JSON.stringify([user, scope || user])}`;
  const hadPlainName = (scope === '' || scope === name) && !name.startsWith(PAIR) && name.isWellFormed();
  return hadPlainName ? [pair, name] : [pair];
}
