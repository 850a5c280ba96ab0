import assert from 'node:assert/strict';
import { createCodeSearch } from '@codemode-kit/go-search';

const search = createCodeSearch({ root: '.', gopls: false });
const { files } = await search.query('user login');
await search.close();
assert.equal(files[0]?.symbols[0]?.name, 'UserLogin');
