import {
  enumType,
  FlagField,
  MoneyField,
  nullable,
  ObjectType,
  TextField,
  type Context,
} from '@parley/kit';
import { disclosureOutcomes } from '@parley/schema';
import { Field } from 'type-graphql';
import { Cvss } from '../cvss/cvss.type';
import { scoreCvss } from '../cvss/score-cvss';
import { Weakness } from '../weakness/weakness.type';
import { weaknessOf } from '../weakness/weaknesses';
import { creditsOf } from './credits';
import type { VersionRow } from './disclosure.table';

const OutcomeEnum = enumType(
  'DisclosureOutcome',
  disclosureOutcomes,
  'How the report was closed. `NOT_ACCEPTED` stands for any other rejection, and for no verdict.',
);

@ObjectType('DisclosureCredit', 'A researcher whom a disclosure names.')
class DisclosureCredit {
  @TextField('Their username, or the name that they chose.') name!: string;
  @FlagField('Whether `name` is the username of a public profile.') hasProfile!: boolean;
}

@ObjectType('VersionRange', 'A span of affected versions.')
class VersionRange {
  @TextField('The first that is affected. Empty for "from the start".') introduced!: string;
  @TextField('The first that is fixed. Empty if none is.') fixed!: string;
}

@ObjectType('DisclosureContent', 'All that a disclosure says, as it was when it was proposed.')
export class DisclosureContent {
  @TextField('Its title.') title!: string;
  @TextField('Its text, in Markdown.') text!: string;
  @TextField('The start of its first paragraph, as plain text.') summary!: string;
  @TextField("The program's name.") programName!: string;
  @TextField("The organization's name.") organizationName!: string;

  @Field(() => OutcomeEnum, { description: 'How the report was closed.' })
  outcome!: string;

  @Field(() => [DisclosureCredit], { description: 'Whom it names. Empty if it is anonymous.' })
  credits!: DisclosureCredit[];

  @Field(() => Cvss, { nullable: true, description: 'Its severity, if that is shown.' })
  cvss!: Cvss | null;

  @Field(() => Weakness, { nullable: true, description: 'Its CWE, if that is shown.' })
  weakness!: Weakness | null;

  @MoneyField('The reward and bonuses together, if they are shown.', nullable) reward!: unknown;
  @TextField('Its CVE id.', nullable) cveId!: string | null;
  @TextField('The affected product or package.', nullable) product!: string | null;
  @TextField("The package's registry, as OSV names it.", nullable) ecosystem!: string | null;

  @Field(() => [VersionRange], { description: "The product's affected versions." })
  ranges!: VersionRange[];
}

/** The one way from a stored version to what is shown, in a preview, a page, a feed or a file. */
export async function contentOf(ctx: Context, version: VersionRow) {
  const { cvssVector, cweId, ...content } = version.content;
  return {
    ...content,
    cvss: cvssVector ? scoreCvss(cvssVector) : null,
    weakness: weaknessOf(cweId) ?? null,
    credits: await creditsOf(ctx, version),
  };
}

export type Content = Awaited<ReturnType<typeof contentOf>>;
