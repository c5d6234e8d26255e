import { Arg, Field, ID } from 'type-graphql';

export const IdField = () => Field(() => ID, { description: 'An opaque id.' });

/** The `id` argument of a field that reads or changes one object. */
export const IdArg = (of: string) => Arg('id', () => ID, { description: `The ${of}'s id.` });
