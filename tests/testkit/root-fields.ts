import { readFileSync } from 'node:fs';
import { subgraphs } from '@parley/gateway';
import { packagePath, unusedPubSub } from '@parley/kit';
import {
  buildSchema,
  getNamedType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { buildSchemaSync } from 'type-graphql';

const rootsOf = (schema) =>
  ['query', 'mutation', 'subscription'].flatMap((kind) =>
    Object.values(schema.getRootType(kind)?.getFields() ?? {}).map((field) => ({ kind, field })),
  );

const scalarSamples = {
  Int: 1,
  SafeInt: 1,
  Float: 1,
  Boolean: false,
  DateTime: '2040-01-01T00:00:00.000Z',
};

const samplesOf = (fields) =>
  Object.fromEntries(
    fields
      .filter(({ type }) => isNonNullType(type))
      .map(({ name, type }) => [name, sampleOf(type.ofType)]),
  );

function sampleOf(type) {
  if (isListType(type)) return [];
  if (isEnumType(type)) return type.getValues()[0].name;
  if (isInputObjectType(type)) return samplesOf(Object.values(type.getFields()));
  return scalarSamples[type.name] ?? 'sample';
}

/** An operation whose arguments mean nothing, but have the types that get it as far as its rule. */
function operationOn(kind, { name, args, type }) {
  const required = args.filter((arg) => isNonNullType(arg.type));
  const list = (write) => (required.length > 0 ? `(${required.map(write).join()})` : '');
  const declared = list((arg) => `$${arg.name}: ${arg.type}`);
  const passed = list((arg) => `${arg.name}: $${arg.name}`);
  const selection = isLeafType(getNamedType(type)) ? '' : '{ __typename }';
  return [`${kind} ${declared} { ${name} ${passed} ${selection} }`, samplesOf(required)];
}

/** Each root field of the public API, with the scope that its rule declares and a way to call it. */
export function listRootFields() {
  const needs = new Map(
    subgraphs
      .map(({ resolvers }) => buildSchemaSync({ resolvers, pubSub: unusedPubSub, skipCheck: true }))
      .flatMap(rootsOf)
      .map(({ kind, field }) => [`${kind} ${field.name}`, field.extensions.rule.scope]),
  );
  const api = buildSchema(readFileSync(packagePath('schema/generated/api.graphql'), 'utf8'));
  return rootsOf(api).map(({ kind, field }) => ({
    kind,
    name: field.name,
    need: needs.get(`${kind} ${field.name}`),
    operation: operationOn(kind, field),
  }));
}
