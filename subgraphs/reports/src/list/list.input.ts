import { enumType, PageArgs, SortDirectionEnum, type SortDirection } from '@parley/kit';
import { ArgsType, Field, ID, InputType } from 'type-graphql';

const Optional = (description: string) => Field(() => String, { nullable: true, description });

@InputType('ReportFilter', { description: 'Narrows a list of reports. All its fields must hold.' })
class ReportFilter {
  @Field(() => ID, { nullable: true, description: "Only this program's." })
  programId?: string | null;

  @Field(() => ID, { nullable: true, description: "Only this organization's." })
  organizationId?: string | null;

  @Optional(
    'Words that must each appear in the title, target or text, in any case. An admin searches titles only.',
  )
  search?: string | null;
}

const ReportSortFieldEnum = enumType(
  'ReportSortField',
  ['SUBMITTED_AT'],
  'What reports are sorted by.',
);

@InputType('ReportSort', { description: 'The order of a list of reports. Ties go by id.' })
class ReportSort {
  @Field(() => ReportSortFieldEnum, {
    description: 'For a draft, its creation stands for its submission.',
  })
  field!: 'SUBMITTED_AT';

  @Field(() => SortDirectionEnum, { description: 'Which end comes first.' })
  direction!: SortDirection;
}

@ArgsType()
export class ReportListArgs extends PageArgs {
  @Field(() => ReportFilter, { nullable: true, description: 'Narrows the list.' })
  filter?: ReportFilter | null;

  @Field(() => ReportSort, { nullable: true, description: 'Latest submission first by default.' })
  sort?: ReportSort | null;
}
