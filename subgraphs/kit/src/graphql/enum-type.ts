import { registerEnumType } from 'type-graphql';

/** A GraphQL enum whose values are stored and passed around as their own names. */
export function enumType(name: string, values: readonly string[], description: string): object {
  const type = Object.fromEntries(values.map((value) => [value, value]));
  registerEnumType(type, { name, description });
  return type;
}
