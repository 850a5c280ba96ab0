import * as fc from 'fast-check';

// Few keys and few values, so that a random value often meets a random schema.
const key = fc.constantFrom('a', 'b', 'c', 'x-y');
const scalar = fc.constantFrom(null, true, false, 0, 1, -2, 1.5, '', 'a', 'ab', '*/');
const few = { maxLength: 2 };

export const value = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie('value'), few),
    fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
})).value;

const some = (required: object, optional: object) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) as never[], noNullPrototype: true });
const type = (name: string) => fc.constantFrom<unknown>(name, name, [name, 'null'], [name, 'string']);
const rare = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { freq: 2, nil: undefined });

const sometimes = <T>(arbitrary: fc.Arbitrary<T>) => rare(rare(arbitrary));

/** Draft 2020-12. With `conditions`, also `not` and `if` in a schema with no type. */
export function schemas(conditions: boolean) {
  const { schema } = fc.letrec((tie) => {
    const child = tie('schema');
    const list = fc.array(child, { minLength: 1, maxLength: 3 });
    // References stay under a key or an item, since other validators loop on a bare cycle.
    const member = fc.oneof(
      { weight: 5, arbitrary: child },
      fc.constantFrom({ $ref: '#/$defs/one' }, { $ref: '#/$defs/two' }),
    );
    const branch = some(
      { properties: fc.dictionary(key, tie('leaf'), { maxKeys: 2, noNullPrototype: true }) },
      { required: fc.uniqueArray(key, { maxLength: 1 }) },
    );
    const object = some(
      { type: type('object'), properties: fc.dictionary(key, member, { maxKeys: 3, noNullPrototype: true }) },
      {
        required: rare(fc.uniqueArray(key, few)),
        additionalProperties: rare(member),
        patternProperties: sometimes(fc.record({ '^x': child }, { noNullPrototype: true })),
        allOf: sometimes(fc.array(tie('object'), { minLength: 1, maxLength: 1 })),
        anyOf: sometimes(fc.constant([{ required: ['a'] }, { required: ['b'] }])),
        minProperties: rare(fc.nat(2)),
        dependentRequired: rare(fc.constant({ a: ['b'] })),
        dependentSchemas: sometimes(fc.record({ c: branch })),
        propertyNames: rare(fc.constant({ maxLength: 1 })),
        ...Object.fromEntries(['if', 'then', 'else'].map((keyword) => [keyword, sometimes(branch)])),
      },
    );
    const condition = fc.oneof(
      fc.record({ not: child }),
      fc.tuple(child, child, child).map(([test, yes, no]) =>
        Object.fromEntries([
          ['if', test],
          ['then', yes],
          ['else', no],
        ]),
      ),
    );
    return {
      object,
      leaf: fc.oneof(
        fc.boolean(),
        some(
          { type: type('string') },
          { minLength: fc.nat(1), pattern: fc.constant('^a'), description: fc.constant('a */ b') },
        ),
        some({ type: fc.oneof(type('number'), type('integer')) }, { minimum: fc.nat(1), multipleOf: fc.constant(0.5) }),
        fc.record({ type: type('boolean') }),
        fc.record({ enum: fc.uniqueArray(scalar, { minLength: 1, maxLength: 4 }) }),
        fc.record({ const: value }),
      ),
      schema: fc.oneof(
        { maxDepth: 3 },
        tie('leaf'),
        { weight: 3, arbitrary: tie('object') },
        some(
          { type: type('array') },
          {
            items: member,
            prefixItems: rare(list),
            minItems: fc.nat(2),
            maxItems: fc.nat(3),
            uniqueItems: fc.boolean(),
          },
        ),
        fc.oneof(fc.record({ anyOf: list }), fc.record({ oneOf: list }), fc.record({ allOf: list })),
        ...(conditions ? [condition] : []),
      ),
    };
  });
  return fc
    .tuple(schema, schema, schema)
    .map(([root, one, two]) => JSON.parse(JSON.stringify({ allOf: [root], $defs: { one, two } })));
}
