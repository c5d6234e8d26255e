import { randomUUID } from 'node:crypto';
import { serviceContext } from '@parley/kit';
import { addDomain, approveDomain } from '@parley/organizations';
import { admin, everyone, owner, signedIn } from './people';

const inOrganization = ({ organization }) => ({ organizationId: organization.id });
const newName = () => `${randomUUID()}.test`;

async function claimedDomain({ parley, organization, owner }) {
  const { id } = await addDomain(
    serviceContext(parley.services, owner.id),
    organization.id,
    newName(),
  );
  return { id };
}

/** Verifying it again asks no name server. */
async function verifiedDomain(world) {
  const { id } = await claimedDomain(world);
  await approveDomain(serviceContext(world.parley.services, world.admin.id), id);
  return { id };
}

export const signOnOperations = {
  sisterPlatforms: { who: everyone },
  singleSignOnStart: { who: everyone, answer: 'NOT_FOUND' },
  singleSignOnFinish: { who: everyone, answer: 'NOT_FOUND' },

  isSignOnOffered: {
    who: everyone,
    args: (world) => ({ ...inOrganization(world), email: 'ada@acme.test' }),
  },
  organizationSignOnStart: {
    who: everyone,
    args: () => ({ email: 'ada@acme.test' }),
    answer: 'BAD_USER_INPUT',
  },
  organizationSignOnFinish: { who: everyone, answer: 'SINGLE_SIGN_ON_FAILED' },
  organizationSignOnProve: { who: everyone, answer: 'SINGLE_SIGN_ON_FAILED' },
  organizationSignOnUnlink: { who: signedIn, answer: 'NOT_FOUND' },

  'Organization.singleSignOn': { who: [...owner, ...admin] },
  signOnProviderSet: {
    who: owner,
    args: (world) => ({ ...inOrganization(world), input: { issuer: '', clientId: '' } }),
    answer: 'BAD_USER_INPUT',
  },
  signOnProviderRemove: { who: owner, args: inOrganization },
  signOnDomainAdd: { who: owner, args: (world) => ({ ...inOrganization(world), name: newName() }) },
  signOnDomainVerify: { who: owner, args: verifiedDomain },
  signOnDomainRemove: { who: owner, args: claimedDomain },
  signOnDomainApprove: { who: admin, args: claimedDomain },
  signOnDomainRevoke: { who: admin, args: verifiedDomain },
};
