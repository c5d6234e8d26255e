import { randomUUID } from 'node:crypto';
import { insertUser } from '@parley/accounts';
import { serviceContext } from '@parley/kit';
import { addMember, createAsset, createOrganization } from '@parley/organizations';
import { setOrganizationBilling, setPlatformBilling } from '@parley/payments';
import { Client, passwordHash } from './client';
import {
  billingIn,
  enterPaymentInformation,
  operator,
  refillWallet,
  verifyIdentity,
} from './money';
import { inviteTo, launchProgram } from './programs';

export const euros = (amount) => Math.round(amount * 100);

/** Creates an account, and signs it in. */
export async function createPerson(parley, kind) {
  const username = `${kind.toLowerCase()}-${randomUUID().slice(0, 8)}`;
  const account = {
    kind,
    username,
    fullName: 'Ada Lovelace',
    email: `${username}@mail.test`,
    passwordHash,
  };
  await insertUser(serviceContext(parley.services, null), account);
  return new Client(parley).signIn(username);
}

/** A French organization with a bug bounty, its owner, and a French researcher admitted to it. */
export async function createTenant(
  parley,
  {
    balance = euros(50_000),
    plan = { tier: 'CORPORATE', package: 'VOC' },
    billing = billingIn('FR'),
    researcher: firstResearcher = {},
  } = {},
) {
  const as = (person) => serviceContext(parley.services, person.id);
  const owner = await createPerson(parley, 'CUSTOMER');
  const organization = await createOrganization(as(owner), {
    name: 'Acme',
    ownerId: owner.id,
    plan,
  });
  const organizationId = organization.id;
  await setPlatformBilling(as(owner), operator);
  await setOrganizationBilling(as(owner), organizationId, billing);

  const refill = (amount, currency) =>
    refillWallet(parley, owner, organizationId, amount, currency);

  /** Each program is on an asset of its own, whose team is `members`. */
  async function addProgram(type, members = [], options = {}) {
    const memberIds = members.map(({ id }) => id);
    const asset = await createAsset(as(owner), { organizationId, title: 'Shop', memberIds });
    return launchProgram(parley, owner, asset, { type, ...options });
  }

  async function addTeammate(role) {
    const member = await createPerson(parley, 'CUSTOMER');
    await addMember(as(owner), { organizationId, userId: member.id, role });
    return member;
  }

  const invite = (researcher, program, options) =>
    inviteTo(parley, owner, program, researcher, options);

  async function addResearcher({ status = 'REGULAR', ...billing } = {}) {
    const researcher = await createPerson(parley, 'RESEARCHER');
    await enterPaymentInformation(parley, researcher, billing);
    if (status === 'REGULAR') await verifyIdentity(parley, researcher);
    await invite(researcher, program);
    return researcher;
  }

  if (balance > 0) await refill(balance);
  const program = await addProgram('BUG_BOUNTY');
  const researcher = await addResearcher(firstResearcher);
  const actions = { refill, addProgram, addTeammate, addResearcher, invite };
  return { organization, program, owner, researcher, ...actions };
}
