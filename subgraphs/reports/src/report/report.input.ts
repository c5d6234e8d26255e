import { enumType, PageArgs, SortDirectionEnum, type SortDirection } from '@parley/kit';
import { limits } from '@parley/schema';
import { ArgsType, Field, ID, InputType } from 'type-graphql';

const Optional = (description: string) => Field(() => String, { nullable: true, description });

@InputType('ReportUpdateInput', {
  description: 'Changes to a draft. A field that is left out stays, and a null one is emptied.',
})
export class ReportUpdateInput {
  @Optional(`One line of at most ${limits.titleCharacters} characters.`)
  title?: string | null;

  @Optional('The target in which the vulnerability was found.')
  scopeUrl?: string | null;

  @Optional('The description, in Markdown.')
  abstract?: string | null;

  @Optional('The proof of concept, in Markdown.')
  poc?: string | null;

  @Optional('The suggested fix, in Markdown.')
  remediation?: string | null;

  @Optional('A CVSS 3.0 or 3.1 vector.')
  cvssVector?: string | null;
}

@InputType('ReportCreateInput', { description: 'A new draft. Its text can be written later.' })
export class ReportCreateInput extends ReportUpdateInput {
  @Field(() => ID, { description: 'The program to report to.' })
  programId!: string;
}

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
