import { ObjectType as TypeGraphQLObjectType } from 'type-graphql';

/**
 * Declares an object type. Its plain fields get no resolver, which is how the guard tells them
 * from the fields that need an access rule. Names are written out, as bundling renames classes.
 */
export const ObjectType = (name: string, description?: string) =>
  TypeGraphQLObjectType(name, { description, simpleResolvers: true });
