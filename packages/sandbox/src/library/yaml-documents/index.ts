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

// The package's own refusal does not say what is wrong with the text.
const { toString: write } = yaml.Document.prototype;
yaml.Document.prototype.toString = function (options?: yaml.ToStringOptions): string {
  const [error] = this.errors;
  if (error) throw new SyntaxError(`A YAML document with errors cannot be written: ${error.message}`);
  return write.call(this, options);
};

Object.assign(host, {
  'yaml-documents': {
    ...yaml,
    parseDocument: losingNothing(yaml.parseDocument),
    parseAllDocuments: losingNothing(yaml.parseAllDocuments),
  },
});
