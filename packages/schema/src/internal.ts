// Helpers that our own packages share. They are no part of the public API, and any release may change them.

export { componentAt } from './graph/openapi.ts';
export { mayBacktrack } from './graph/patterns.ts';
export { followPointer } from './graph/references.ts';
export {
  isRounded,
  noteBigInts,
  parseExact,
  quoteBigIntegers,
  stringifyExact,
  withRawIntegers,
} from './helpers/big-integers.ts';
export { messageOf } from './helpers/errors.ts';
export { isObject, type JsonObject } from './helpers/json-value.ts';
export { checkOptions, type OptionNames } from './helpers/options.ts';
export { isThenable, unlessAborted, within } from './helpers/promises.ts';
export { canLimitTime, runWithin } from './helpers/time-limit.ts';
export { atAnyLength, blockListHint, isBlockList } from './shape/block-list.ts';
export { assertTool } from './tool/assert-tool.ts';
export type { InlineTools, ValueOf as SchemaValue, WithInlineTools } from './tool/define-tool.ts';
export { DEFAULT_NAMESPACE, nameNamespaces } from './tool/identifiers.ts';
export { inputSchemaOf, outputSchemaOf, qualifiedName } from './tool/tool.ts';
export { outcomeOf } from './tool/tool-error.ts';
export { findSureInputProblem } from './validate/validate.ts';
