import { randomBytes } from 'node:crypto';
import { badInput, check, only, Refusal, type Context } from '@parley/kit';
import { dayInUtc, disclosureRules, limits, type DisclosureProposal } from '@parley/schema';
import { actOnReport } from '../report/report.policy';
import { recordStep } from '../timeline/record-step';
import { requireVersion } from './disclosure.policy';
import { disclosureVersions } from './disclosure.table';
import { freezeContent } from './freeze-content';
import { changeVersion, versionsOf, type Version } from './versions';

type Given = { [Name in keyof DisclosureProposal]?: unknown };

const blank = {
  publishOn: null,
  creditName: '',
  creditsCollaborators: false,
  showsSeverity: false,
  showsWeakness: false,
  showsReward: false,
  cveId: '',
  product: '',
  ecosystem: null,
  ranges: [],
};

/** Other ids tell when they were made, and those made together follow one another. */
const newPublicId = () => `dsc_${randomBytes(10).toString('hex')}`;

/** Proposing a version is agreeing to it. It takes the place of one that still has no answer. */
export function proposeDisclosure(ctx: Context, reportId: string, input: Given) {
  return actOnReport(ctx, reportId, 'DISCLOSE', async (report, situation) => {
    const given = Object.entries(input).filter(([, value]) => value != null);
    const proposal = check(disclosureRules, { ...blank, ...Object.fromEntries(given) });
    const { credit, creditName, creditsCollaborators, publishOn } = proposal;
    const side = situation.viewer.side === 'AUTHOR' ? 'AUTHOR' : 'TEAM';
    const earlier = await versionsOf(ctx, reportId);

    const own = earlier.filter((version) => version.side === side);
    if (own.length >= limits.disclosureVersions) throw new Refusal('TOO_MANY_DISCLOSURES');
    if (publishOn && publishOn < dayInUtc(ctx.clock.now()))
      throw badInput({ path: 'publishOn', code: 'IN_THE_PAST' });
    if (side === 'TEAM' && credit === 'NAME' && creditName !== nameChosenIn(earlier))
      throw badInput({ path: 'creditName', code: 'CHOSEN_BY_AUTHOR' });

    const unanswered = earlier.find(({ state }) => state === 'PROPOSED');
    if (unanswered) await changeVersion(ctx, unanswered.id, { status: 'SUPERSEDED' });
    const proposed = await ctx.db
      .insert(disclosureVersions)
      .values({
        reportId,
        number: earlier.length + 1,
        disclosureId: earlier[0]?.disclosureId ?? newPublicId(),
        programId: report.programId,
        status: 'PROPOSED',
        side,
        proposerId: situation.viewer.id,
        proposedAt: ctx.clock.now(),
        content: await freezeContent(ctx, situation, proposal),
        credit,
        creditName: credit === 'NAME' ? creditName : null,
        creditedAuthorId: credit === 'ANONYMOUS' ? null : report.authorId,
        creditsCollaborators,
        publishOn,
      })
      .returning();
    await recordStep(ctx, reportId, { type: 'DISCLOSURE_PROPOSED' });
    return requireVersion(ctx, only(proposed));
  });
}

const nameChosenIn = (versions: Version[]) =>
  versions.find(({ credit }) => credit === 'NAME')?.creditName;
