import { Refusal, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { hasAcceptedTerms, loadPayee, lockPayee } from '../payee/payee';
import { resource } from './answers';
import { update } from './client';
import { create, searchList } from './create-once';
import { defineMangopayJob } from './job';
import { mangopayRecipients, mangopayTransfers, mangopayUsers } from './mangopay.table';
import { remoteIdOf } from './requests';
import { ownerDetails, payerDetails, type UserDetails } from './user-details';

const paths = { LEGAL_USER: '/sca/users/legal', NATURAL_USER: '/sca/users/natural' };

/** Null until Mangopay is known to have them. */
export async function findUser(ctx: Context, id: string) {
  const [user] = await ctx.db.select().from(mangopayUsers).where(eq(mangopayUsers.id, id));
  const remoteId = user && (await remoteIdOf(ctx, user.kind, id));
  return remoteId ? { ...user, remoteId } : null;
}

export type User = NonNullable<Awaited<ReturnType<typeof findUser>>>;

export async function requireUser(ctx: Context, id: string) {
  const user = await findUser(ctx, id);
  if (!user) throw new Error(`Mangopay has no user for ${id}.`);
  return user;
}

const fingerprintsOf = ({ vault }: Context, id: string, { fields }: UserDetails) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      vault.fingerprint(`mangopay:${id}`, JSON.stringify(value ?? null)),
    ]),
  );

const termsOf = ({ category }: UserDetails) => ({
  UserCategory: category,
  TermsAndConditionsAccepted: category === 'OWNER',
});

/** Mangopay puts what it has verified in place of what it was told, which must not be sent again. */
export function unsentFields(ctx: Context, user: User, details: UserDetails) {
  const fingerprints = fingerprintsOf(ctx, user.id, details);
  return Object.keys(fingerprints).filter((name) => fingerprints[name] !== user.sentFields[name]);
}

export async function updateUser(ctx: Context, user: User, details: UserDetails) {
  const unsent = unsentFields(ctx, user, details);
  if (unsent.length === 0) return;
  const save = (sentFields: Record<string, string>) =>
    ctx.db.update(mangopayUsers).set({ sentFields }).where(eq(mangopayUsers.id, user.id));

  // If the answer is lost, Mangopay may hold either value.
  await save({ ...user.sentFields, ...Object.fromEntries(unsent.map((name) => [name, ''])) });
  const changes = Object.fromEntries(unsent.map((name) => [name, details.fields[name]]));
  await update(ctx, `${paths[user.kind]}/${user.remoteId}`, { ...changes, ...termsOf(details) });
  await save({ ...user.sentFields, ...fingerprintsOf(ctx, user.id, details) });
}

async function register(ctx: Context, id: string, details: UserDetails) {
  const { kind, fields, atCreation } = details;
  await ctx.db
    .insert(mangopayUsers)
    .values({ id, kind, sentFields: fingerprintsOf(ctx, id, details) })
    .onConflictDoNothing();
  if (!(await findUser(ctx, id))) {
    await create(ctx, kind, id, {
      path: paths[kind],
      body: { ...fields, ...atCreation, ...termsOf(details) },
      schema: resource,
      home: '/sca/users',
      search: (tag) => searchList(ctx, '/users', tag),
    });
  }
  const user = await requireUser(ctx, id);
  await updateUser(ctx, user, details);
  return user;
}

export const registerPayer = async (ctx: Context, organizationId: string) =>
  register(ctx, organizationId, await payerDetails(ctx, organizationId));

/** A natural user can't become a legal one, so another takes its place while nothing hangs on it. */
function chooseKind(ctx: Context, id: string) {
  const isIt = eq(mangopayUsers.id, id);
  return ctx.transaction(async () => {
    const { billing, status } = await lockPayee(ctx, id);
    const kind = billing?.isBusiness ? 'LEGAL_USER' : 'NATURAL_USER';
    const [user] = await ctx.db.select().from(mangopayUsers).where(isIt);
    if (!user || user.kind === kind) return kind;

    const isInUse =
      status === 'REGULAR' ||
      (await ctx.db.$count(mangopayTransfers, eq(mangopayTransfers.researcherId, id))) > 0 ||
      (await ctx.db.$count(mangopayRecipients, eq(mangopayRecipients.researcherId, id))) > 0;
    if (isInUse) return user.kind;
    await ctx.db
      .update(mangopayUsers)
      .set({ kind, sentFields: {}, verificationId: null })
      .where(isIt);
    return kind;
  });
}

export async function registerOwner(ctx: Context, researcherId: string) {
  if (!(await hasAcceptedTerms(ctx, await loadPayee(ctx, researcherId)))) {
    throw new Refusal('PAYMENT_TERMS_NOT_ACCEPTED');
  }
  const details = await ownerDetails(ctx, researcherId, await chooseKind(ctx, researcherId));
  if (!details) throw new Refusal('PAYMENT_PROFILE_INCOMPLETE');
  return register(ctx, researcherId, details);
}

export const followOrganization = defineMangopayJob(
  'payments.mangopayOrganization',
  async (ctx, id) => {
    const user = await findUser(ctx, id);
    if (user) await updateUser(ctx, user, await payerDetails(ctx, id));
  },
);
