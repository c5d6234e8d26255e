import { Arg, Field, InputType, Int } from 'type-graphql';

export const RevisionArg = (owner = 'version') =>
  Arg('revision', () => Int, {
    description: `The ${owner}'s \`revision\` as it was read. If it has changed since, the answer is \`EDIT_CONFLICT\`.`,
  });

@InputType('AnnouncementInput', {
  description: 'What researchers are told when an update is published.',
})
export class AnnouncementInput {
  @Field(() => String, {
    description: 'What has changed. It can be empty, unless they are notified.',
  })
  changelog!: string;

  @Field(() => Boolean, { description: "Whether the program's changelog lists the update." })
  isInChangelog!: boolean;

  @Field(() => Boolean, { description: 'Whether its researchers are told.' })
  notifiesResearchers!: boolean;
}
