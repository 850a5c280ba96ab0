import assert from 'node:assert/strict';
import { createWorkspace } from '@codemode-kit/repo';

assert.deepEqual(await createWorkspace({ root: '.' }).grep({ pattern: 'TODO|FIXME' }), [
  { path: 'auth/login.go', line: 3, text: '// TODO: sign in.' },
]);
