import { Arg } from 'type-graphql';

export const MessageArg = (readers = 'Both sides read it') =>
  Arg('message', () => String, {
    nullable: true,
    description: `A few words of plain text. ${readers} in the timeline.`,
  });
