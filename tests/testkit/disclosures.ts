import { call } from './root-fields';

export const proposal = {
  title: 'SQL injection in a search',
  text: 'The `█████` parameter was **not** escaped.',
  credit: 'USERNAME',
};

const select = 'id number disclosureId state';

// These two give the arguments of a client's `run`, `outcome` or `fieldErrors`.

export const propose = (reportId, input) =>
  call('disclosurePropose', { reportId, input: { ...proposal, ...input } }, select);

/** `answer` is `Agree`, `Decline`, `Withdraw` or `TakeDown`. */
export const answer = (answer, { id }, reason = 'Not yet.') =>
  call(`disclosure${answer}`, { id, reason }, select);

/** The author proposes a version of a closed report, and the owner agrees. Returns the version. */
export const disclose = async ({ researcher, owner }, reportId, input) =>
  owner.run(...answer('Agree', await researcher.run(...propose(reportId, input))));
