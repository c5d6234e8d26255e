import { accountOperations } from './accounts';
import { archiveOperations } from './archives';
import { assetOperations } from './assets';
import { auditOperations } from './audit';
import { checklistOperations } from './checklists';
import { consoleOperations } from './console';
import { disclosureOperations } from './disclosures';
import { figureOperations } from './figures';
import { importOperations } from './imports';
import { integrationOperations } from './integrations';
import { moneyOperations } from './money';
import { notificationOperations } from './notifications';
import { organizationOperations } from './organizations';
import { planOperations } from './plans';
import { programPeopleOperations } from './program-people';
import { programOperations } from './programs';
import { receiptOperations } from './receipts';
import { reportFileOperations } from './report-files';
import { reportHandlingOperations } from './report-handling';
import { reportListOperations } from './report-lists';
import { reportOperations } from './reports';
import { scopeOperations } from './scope';
import { signOnOperations } from './single-sign-on';
import { teamOperations } from './team';
import { triageOperations } from './triage';
import { writingAidOperations } from './writing-aids';
import { webhookOperations } from './webhooks';

/**
 * Every root field, file route, and guarded field of an organization, asset or program, by its name.
 * A row has:
 *
 * - `who`: those whom it admits. Everyone else must be refused.
 * - `scope`: what an API key needs for it. Without one, it is public or needs a session.
 * - `args(world)`: its arguments. Those refused try first, the first one admitted gets the same
 *   arguments, and each further one gets new ones. Required arguments left out get a sample.
 * - `select` and `shows(world, args)`: for a list, what to ask for and the text that only those
 *   admitted may find in the answer.
 * - `answer`: the code that those admitted get, where their arguments mean nothing on purpose.
 * - `as(person)`: another client to try it with, where it would spoil the person's own.
 * - `undo(world, args)`: for a query, what takes back the preparations that would spoil other rows.
 * - `happen(world, args)`: for a subscription, what makes it speak.
 * - `body`: for an upload, its bytes. A route's `args` fill in its path, then its query string.
 */
export const operations = {
  ...accountOperations,
  ...consoleOperations,
  ...organizationOperations,
  ...teamOperations,
  ...assetOperations,
  ...webhookOperations,
  ...planOperations,
  ...moneyOperations,
  ...notificationOperations,
  ...signOnOperations,
  ...auditOperations,
  ...archiveOperations,
  ...programOperations,
  ...programPeopleOperations,
  ...integrationOperations,
  ...checklistOperations,
  ...receiptOperations,
  ...disclosureOperations,
  ...reportFileOperations,
  ...reportHandlingOperations,
  ...reportListOperations,
  ...reportOperations,
  ...scopeOperations,
  ...triageOperations,
  ...importOperations,
  ...writingAidOperations,
  ...figureOperations,
};
