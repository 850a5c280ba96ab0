import assert from 'node:assert/strict';
import { createToolIndex } from '@codemode-kit/search';

const index = createToolIndex([{ name: 'get-weather' }, { name: 'create_issue' }, { name: 'send_mail' }]);
assert.equal(index.query('weather')[0]?.definition.name, 'get-weather');
