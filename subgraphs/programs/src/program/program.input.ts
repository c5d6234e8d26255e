import { Field, ID, InputType } from 'type-graphql';

@InputType('ProgramFilter', {
  description: 'Narrows a list of programs. All its fields must hold.',
})
export class ProgramFilter {
  @Field(() => ID, { nullable: true, description: "Only this organization's." })
  organizationId?: string | null;

  @Field(() => ID, {
    nullable: true,
    description: "Only this asset's, for those who can access it.",
  })
  assetId?: string | null;

  @Field(() => String, { nullable: true, description: 'Part of the name, in any case.' })
  search?: string | null;
}
