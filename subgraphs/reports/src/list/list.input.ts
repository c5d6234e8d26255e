import {
  AssetTypeEnum,
  CurrencyEnum,
  DateTime,
  enumType,
  PageArgs,
  ProgramTypeEnum,
  SeverityEnum,
  SortDirectionEnum,
  type SortDirection,
} from '@parley/kit';
import {
  limits,
  type Acceptance,
  type AssetType,
  type Currency,
  type ProgramType,
  type ReportGroup,
  type ReportStatus,
  type Severity,
} from '@parley/schema';
import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { AcceptanceEnum, ReportStatusEnum } from '../report/report.type';
import { sortFields, type Filter } from './list.rules';
import { ReportGroupEnum } from './list.type';

const Optional = (type: object, description: string) =>
  Field(() => type, { nullable: true, description });

@InputType('ReportFilter', {
  description:
    'Narrows a list of reports. All its fields must hold. A list holds if any of its values does, and an empty one narrows nothing. Fields that are for teams are ignored for a researcher.',
})
export class ReportFilter implements Filter {
  @Optional(
    String,
    'Words, starts of words, fragments such as `/api/v2/invo`, "quoted phrases" or a number such as `#42`, in any case and with or without accents. Each of the first ten must be in the title, target, text or comments, or for the team in the alias or notes. An admin searches titles and numbers only.',
  )
  search?: string | null;

  @Optional(ReportGroupEnum, 'Only those of this group.')
  group?: ReportGroup | null;

  @Optional(ID, "Only this organization's.")
  organizationId?: string | null;

  @Optional(ID, "Only this program's.")
  programId?: string | null;

  @Optional([ID], "Only these programs'.")
  programIds?: string[] | null;

  @Optional([ProgramTypeEnum], 'Only those of programs of these types.')
  programTypes?: ProgramType[] | null;

  @Optional([AssetTypeEnum], 'For teams: only those whose program is on an asset of these types.')
  assetTypes?: AssetType[] | null;

  @Optional([ReportStatusEnum], 'Only those with these statuses. A team never gets a draft.')
  statuses?: ReportStatus[] | null;

  @Optional(
    [AcceptanceEnum],
    'Only those with these verdicts. Accepted is `TO_FIX` and `WONT_FIX`, and rejected is the values of `RejectReason`. "Won\'t fix" is always an acceptance, never a rejection. `NOT_REVIEWED` has no verdict yet.',
  )
  acceptances?: Acceptance[] | null;

  @Optional(
    [SeverityEnum],
    'Only those of these severities. A report without a vector has none of them, not even `NONE`.',
  )
  severities?: Severity[] | null;

  @Optional(Boolean, 'Whether its score is above 0.0. Figures count the others as `none`.')
  hasSeverity?: boolean | null;

  @Optional(CurrencyEnum, 'Only those of programs in this currency.')
  currency?: Currency | null;

  @Optional([String], 'Only those of these types, by code, such as `A05:2025` or `OTHER`.')
  vulnerabilityTypes?: string[] | null;

  @Optional([ID], 'Only those that these researchers wrote.')
  authorIds?: string[] | null;

  @Optional([ID], 'For teams: only those that are assigned to these members.')
  assigneeIds?: string[] | null;

  @Optional(Boolean, "Whether the viewer wrote it. A researcher's others are their collaborations.")
  isOwn?: boolean | null;

  @Optional(Boolean, 'For teams: whether it has an assignee.')
  isAssigned?: boolean | null;

  @Optional(Boolean, 'For teams: whether the viewer is its assignee.')
  isAssignedToViewer?: boolean | null;

  @Optional([ID], 'For teams: only those with any of these labels.')
  labelIds?: string[] | null;

  @Optional(Boolean, 'Whether it is waiting for its researchers to answer a question.')
  needsInformation?: boolean | null;

  @Optional(Boolean, 'Whether its `deadline` has passed.')
  isOverdue?: boolean | null;

  @Optional(Boolean, `Whether its \`deadline\` is within the next ${limits.dueSoonDays} days.`)
  isDueSoon?: boolean | null;

  @Optional(Boolean, 'For teams: whether the viewer watches it.')
  isWatched?: boolean | null;

  @Optional(Boolean, "For teams: whether the viewer may see its program's figures.")
  isMeasured?: boolean | null;

  @Optional(Boolean, 'Whether the team has blocked it.')
  isBlocked?: boolean | null;

  @Optional(Boolean, 'Whether a deferred reward is still to be paid.')
  hasDeferredReward?: boolean | null;

  @Optional(DateTime, 'Only those that were submitted at this moment or later.')
  submittedSince?: Date | null;

  @Optional(DateTime, 'Only those that were submitted before this moment.')
  submittedBefore?: Date | null;

  @Optional(
    ID,
    "Only those that may be cited as this report's original: earlier reports of its organization that are neither duplicates nor withdrawn.",
  )
  canBeOriginalOf?: string | null;
}

const ReportSortFieldEnum = enumType('ReportSortField', sortFields, 'What reports are sorted by.');

@InputType('ReportSort', {
  description: 'The order of a list of reports. Ties go by submission, then by id.',
})
class ReportSort {
  @Field(() => ReportSortFieldEnum, {
    description:
      "A draft's creation stands for its submission. `SEVERITY` is the score, `STATUS` the order of a report's life, and `TITLE` the alias where the viewer sees one. Reports with no score, number or deadline come last in both directions. Without a search, all are equally relevant.",
  })
  field!: (typeof sortFields)[number];

  @Field(() => SortDirectionEnum, { description: 'Which end comes first.' })
  direction!: SortDirection;
}

@ArgsType()
export class ReportListArgs extends PageArgs {
  @Optional(ReportFilter, 'Narrows the list.')
  filter?: ReportFilter | null;

  @Optional(ReportSort, 'By default the most relevant to the search, then the latest submission.')
  sort?: ReportSort | null;
}
