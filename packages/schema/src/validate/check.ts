import { isNever, type SchemaNode } from '../graph/schema-node.ts';
import { hasKey, hasType, isObject, type JsonObject } from '../helpers/json-value.ts';
import { checkCount, checkKeyCount, checkLength, checkNumber, checkUnique, isAmong } from './bounds.ts';
import { type CheckRun, matches } from './check-run.ts';
import { exactInteger, mayBeRounded, wantsInteger } from './integers.ts';
import { both, closestFailure, fail, MAX_PROBLEMS, PASS, UNSURE, under, type Verdict } from './problems.ts';
import { conjunctsOf, schemasForKey } from './subschemas.ts';
import { checkUnevaluated } from './unevaluated.ts';

/** Validation as the JSON Schema specification has it, with `format` as an annotation. */
export function check(node: SchemaNode, value: unknown, run: CheckRun): Verdict {
  const isRevisited = node.shared || node.unevaluatedProperties || node.unevaluatedItems;
  if (!isRevisited || (!node.composite && typeof value !== 'object')) return checkKeywords(node, value, run);
  run.verdicts ??= new Map();
  const verdicts = run.verdicts.get(node) ?? new Map<unknown, Verdict>();
  const known = verdicts.get(value);
  if (known) return known;
  run.verdicts.set(node, verdicts.set(value, UNSURE));
  const verdict = checkKeywords(node, value, run);
  verdicts.set(value, verdict);
  return verdict;
}

function checkKeywords(node: SchemaNode, given: unknown, run: CheckRun): Verdict {
  if (given === null && node.nullable) return PASS;
  const { types, values } = node;
  const value = run.isLenient ? exactInteger(node, given) : given;
  if (mayBeRounded(node, value)) return [{ path: [], rounded: value }];
  if (wantsInteger(node) && hasType(value, ['integer']) && exactInteger(node, value) !== value) {
    return fail(`is an integer, but must not be a ${typeof value}`);
  }
  if ((values && !isAmong(values, value)) || (types && !hasType(value, types))) {
    return [{ path: [], actual: value, types: values ? [] : (types ?? []), values: values ?? [] }];
  }
  let verdict = PASS;
  if (typeof value === 'string') verdict = checkString(node, value, run);
  else if (typeof value === 'number' || typeof value === 'bigint') verdict = checkNumber(node.source, value);
  else if (Array.isArray(value)) verdict = checkArray(node, value, run);
  else if (isObject(value)) verdict = checkObject(node, value, run);
  if (node.composite) verdict = both(verdict, checkComposite(node, value, run));
  if (node.unevaluatedProperties || node.unevaluatedItems) verdict = both(verdict, checkUnevaluated(node, value, run));
  return node.unsure ? both(verdict, UNSURE) : verdict;
}

function checkString({ source, pattern }: SchemaNode, text: string, run: CheckRun): Verdict {
  const verdict = checkLength(source, text);
  if (verdict !== PASS || !pattern) return verdict;
  const isMatch = matches(pattern, text, run);
  if (isMatch === undefined) return UNSURE;
  return isMatch ? PASS : fail(`must match /${pattern.source}/`);
}

function checkArray(node: SchemaNode, items: readonly unknown[], run: CheckRun): Verdict {
  const { source, contains } = node;
  let verdict = checkCount(items.length, source.minItems, source.maxItems, 'items');
  for (let index = 0; index < items.length && verdict.length < MAX_PROBLEMS; index++) {
    const child = node.prefixItems[index] ?? node.items;
    if (!child) break;
    verdict = both(verdict, under(index, check(child, items[index], run)));
  }
  if (source.uniqueItems === true) verdict = both(verdict, checkUnique(items));
  if (!contains) return verdict;
  const found = items.map((item) => check(contains, item, run)).filter((result) => result.length === 0);
  const max = found.includes(UNSURE) ? undefined : source.maxContains;
  if (found.includes(UNSURE)) verdict = both(verdict, UNSURE);
  return both(verdict, checkCount(found.length, source.minContains ?? 1, max, 'items that fit "contains"'));
}

function checkObject(node: SchemaNode, object: JsonObject, run: CheckRun): Verdict {
  let verdict = checkKeyCount(node.source, object);
  for (const key of Object.keys(object)) {
    const value = object[key];
    if (value === undefined || (value === null && run.isLenient && !node.required.includes(key))) continue;
    if (verdict.length >= MAX_PROBLEMS) return verdict;
    for (const child of schemasForKey(node, key, run)) {
      const isExtra = child === node.additionalProperties && isNever(child);
      const result = isExtra ? [{ path: [], declaredKeys: [...node.properties.keys()] }] : check(child, value, run);
      verdict = both(verdict, under(key, result));
    }
    if (node.propertyNames) verdict = both(verdict, under(key, check(node.propertyNames, key, run)));
  }
  for (const key of node.required) {
    const isMissing = !hasKey(object, key) && !node.omitted?.input.has(key);
    if (isMissing) verdict = both(verdict, fail('required, but missing', key));
  }
  return verdict;
}

function checkUnion({ exclusive, branches }: SchemaNode['unions'][number], value: unknown, run: CheckRun): Verdict {
  const failures: Verdict[] = [];
  let certain = 0;
  for (const branch of branches) {
    const verdict = check(branch, value, run);
    if (verdict.length > 0) failures.push(verdict);
    else if (verdict === PASS && !exclusive) return PASS;
    else if (verdict === PASS) certain++;
  }
  if (failures.length === branches.length) return closestFailure(failures);
  if (certain > 1) return fail(`fits ${certain} of the "oneOf" forms, and must fit exactly one`);
  return certain + failures.length === branches.length ? PASS : UNSURE;
}

function checkComposite(node: SchemaNode, value: unknown, run: CheckRun): Verdict {
  let verdict = PASS;
  for (const conjunct of conjunctsOf(node, value, run)) verdict = both(verdict, check(conjunct, value, run));
  for (const union of node.unions) verdict = both(verdict, checkUnion(union, value, run));
  if (!node.not) return verdict;
  const negated = check(node.not, value, run);
  if (negated !== PASS) return negated === UNSURE ? both(verdict, UNSURE) : verdict;
  const { required } = node.not;
  return both(
    verdict,
    fail(required.length > 0 ? `must not have ${required.join(' with ')}` : 'is ruled out by "not"'),
  );
}
