// The `yaml` package's documents, which keep their comments when edited. A script holds their nodes, so this runs inside
// the VM, and is much slower than the worker's parser.
import * as yaml from 'yaml';
import { host } from '../../guest/host.ts';
import { keepNumbers } from './numbers.ts';

type Options = yaml.ParseOptions & yaml.DocumentOptions & yaml.SchemaOptions;

/** YAML takes this for a line break, but the package would read on, and a comment would swallow the file. */
const LONE_CR = /\r(?!\n)/g;

function losingNothing<Result>(parse: (text: string, options: Options) => Result) {
  return (text: string, options?: Options): Result =>
    parse(text.replace(LONE_CR, '\n'), { customTags: keepNumbers, ...options });
}

Object.assign(host, {
  'yaml-documents': {
    ...yaml,
    parseDocument: losingNothing(yaml.parseDocument),
    parseAllDocuments: losingNothing(yaml.parseAllDocuments),
  },
});
