import { Readable } from 'node:stream';
import { days, hours, minutes, type Services } from '@parley/kit';
import {
  acceptReport,
  addAttachment,
  blockReport,
  inviteCollaborator,
  labelReport,
  postComment,
  rejectReport,
  requestDoubleCheck,
  requestMediation,
  startReview,
  submitReport,
} from '@parley/reports';
import { rebuildReadModels } from '@parley/voc';
import { askForSupport } from './audit-trail';
import { createCast } from './cast';
import { issueCredentials } from './credentials';
import { discloseInvoices, offerHeader } from './disclosures';
import { claimDomains } from './domains';
import { findings, resetMail } from './findings';
import { foundHaldenFreight } from './halden-freight';
import { scheduleHistory } from './history';
import { plannedPrograms } from './history/programs';
import { inviteNewSubsidiary } from './history/workspaces';
import { connectServices } from './integrations';
import { foundMaisonVerte } from './maison-verte';
import { launchPentest } from './maison-verte-programs';
import {
  correctMistakes,
  fillMoneyQueues,
  payOutFirstInvoice,
  refill,
  setUpPayments,
} from './money';
import { catchUp } from './notifications';
import { importOldReports } from './old-reports';
import { describeMaisonVerte } from './organization-profiles';
import { workOnPentest } from './pentest-work';
import { askForEnterprise, growMaisonVerte } from './plans-and-groups';
import { setUpPlatform } from './platform';
import { welcomeApplicants, writeProfiles } from './profiles';
import { fillQueues, runShop, updateShop } from './program-life';
import { scheduleQueue } from './queue';
import {
  deferGiftCards,
  disputeHeader,
  findSearchAgain,
  fixInvoices,
  shareReport,
} from './report-handling';
import { reporting } from './reporting';
import { createStage, euros } from './stage';
import { growTeam, inviteColleague } from './team';
import { arrangeInbox, setIntakeRules } from './triage-setup';
import { addWebhooks } from './webhooks';

/**
 * Eighteen months on Parley, told through the product's own use cases. It ends a few hours ago. The
 * last three are told here step by step, while the everyday reports of `history` go on behind them.
 */
export async function tellStory(services: Services) {
  const stage = createStage(services, days(plannedPrograms.shop.opened));
  const { as, wait, waitUntil, daysAgo } = stage;
  const cast = await createCast(stage);
  const { owner, assetManager, analyst, developer, researcher, nullroute, zoe } = cast;
  await setUpPlatform(stage, cast);
  await writeProfiles(stage, cast);
  const accounts = await setUpPayments(stage, cast);
  const { assets, bounty, vdp } = await foundMaisonVerte(stage, cast);
  await describeMaisonVerte(stage, cast, bounty.organizationId);
  await setIntakeRules(stage, cast, bounty, vdp);
  const storyStart = daysAgo(94);
  const { reporter } = await scheduleHistory(stage, { cast, accounts, bounty, vdp, storyStart });

  await waitUntil(daysAgo(430));
  await growMaisonVerte(stage, cast, bounty.organizationId);

  await waitUntil(storyStart);
  await refill(stage, cast, bounty.organizationId, euros(60_000));
  const pentest = await launchPentest(stage, cast, assets);
  await claimDomains(stage, cast, bounty.organizationId);
  await growTeam(stage, cast, bounty.organizationId);
  const haldenVdp = await foundHaldenFreight(stage, cast);
  await importOldReports(stage, haldenVdp.id);
  const labels = await arrangeInbox(stage, cast, bounty.organizationId);
  scheduleQueue(stage, { cast, bounty, vdp, labels, reporter });

  const { draft, submit, reward } = reporting(stage);
  const label = (id: string, ...addLabelIds: string[]) =>
    labelReport(as(analyst), id, { addLabelIds });

  await wait(days(2) + minutes(20));
  const invoices = await submit(researcher, bounty, findings.invoices);
  await wait(hours(3));
  await postComment(
    as(analyst),
    invoices,
    'Reproduced, thank you. Do credit notes behave the same?',
  );
  await wait(minutes(40));
  await postComment(
    as(researcher),
    invoices,
    'Yes: `/v2/credit-notes/{number}` has no check either.',
  );
  await wait(hours(20));
  await acceptReport(as(analyst), invoices, 'TO_FIX');
  await label(invoices, labels.personalData, labels.checkout);
  await wait(days(1));
  await reward(assetManager, invoices, euros(600));
  await wait(hours(5));
  await postComment(
    as(developer),
    invoices,
    'Both routes get an ownership check in the next release.',
  );

  await fixInvoices(stage, cast, invoices);
  await payOutFirstInvoice(stage, cast, accounts);
  await issueCredentials(stage, cast);
  const header = await submit(nullroute, bounty, findings.header);
  await wait(hours(6));
  await postComment(as(analyst), header, 'We will remove it, but on its own it exposes nothing.');
  await rejectReport(as(analyst), header, 'NOT_A_BUG');

  await disputeHeader(stage, cast, header);
  const search = await submit(nullroute, bounty, findings.search);
  await wait(minutes(50));
  await acceptReport(as(analyst), search, 'TO_FIX');
  await label(search, labels.personalData);
  await wait(hours(4));
  await reward(owner, search, euros(2_500));

  await updateShop(stage, cast, bounty.id);
  await findSearchAgain(stage, cast, bounty, search);
  const reviews = await submit(zoe, bounty, findings.reviews);
  await shareReport(stage, cast, reviews);
  await wait(days(1));
  await acceptReport(as(analyst), reviews, 'TO_FIX');
  await wait(hours(2));
  await reward(assetManager, reviews, euros(250));
  await correctMistakes(stage, cast, accounts, invoices);

  await wait(days(3));
  const stock = await submit(researcher, pentest, findings.stock);
  await wait(days(2));
  await acceptReport(as(analyst), stock, 'TO_FIX');
  await workOnPentest(stage, cast, pentest.id, stock);
  await submit(nullroute, haldenVdp, findings.tracking);

  await wait(days(2));
  await catchUp(stage, Object.values(cast));
  await deferGiftCards(stage, cast, bounty);
  const coupon = await submit(zoe, bounty, findings.coupon);
  await wait(days(2));
  await postComment(
    as(analyst),
    coupon,
    'Confirmé en préproduction. Merci pour ce rapport très clair.',
  );
  await acceptReport(as(analyst), coupon, 'TO_FIX');
  await label(coupon, labels.checkout);

  await wait(days(2));
  await catchUp(stage, [owner, cast.manager, assetManager, analyst]);
  await askForSupport(stage, cast, coupon);
  await requestMediation(as(zoe), coupon, {
    subject: 'REWARD',
    context: 'Le rapport est accepté, mais je n’ai aucune nouvelle de la prime.',
  });
  await requestDoubleCheck(as(analyst), stock, 'The role is now checked on staging.');
  const redirect = await submit(nullroute, vdp, findings.redirect);
  await startReview(as(analyst), redirect);
  await label(redirect, labels.thirdParty);
  await blockReport(
    as(analyst),
    redirect,
    'An agency runs the blog. We are waiting for its answer.',
  );
  const wishLists = await draft(nullroute, bounty, findings.wishLists);
  await inviteCollaborator(as(nullroute), wishLists, { username: researcher.username, share: 50 });
  await draft(researcher, bounty, findings.avatars);

  await discloseInvoices(stage, cast, invoices);
  await offerHeader(stage, cast, header);

  await welcomeApplicants(stage, cast);
  await runShop(stage, cast, bounty.id);
  await connectServices(stage, cast, bounty.id);
  await fillQueues(stage, cast, assets);
  await askForEnterprise(stage, cast, haldenVdp.organizationId);

  await inviteColleague(stage, cast, bounty.organizationId);
  await inviteNewSubsidiary(stage, cast, bounty.organizationId);
  await fillMoneyQueues(stage, cast, accounts, bounty.organizationId);
  await wait(hours(25));
  await addWebhooks(stage, cast, assets.shop.id);
  const reset = await draft(researcher, bounty, findings.reset);
  const file = await services.files.put(Readable.from([Buffer.from(resetMail)]));
  await addAttachment(as(researcher), { reportId: reset, name: 'reset-mail.eml', ...file });
  await submitReport(as(researcher), reset);
  await wait(0);
  await rebuildReadModels(services);
}
