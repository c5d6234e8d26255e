import { readConfig } from '@parley/kit';
import { beforeAll, expect, test } from 'vitest';
import { useParley } from '../testkit/parley';
import { call } from '../testkit/root-fields';
import { createPerson, createTenant } from '../testkit/tenant';

const parley = useParley();
let inEuros, inBoth, dollarDraft;

beforeAll(async () => {
  inEuros = await createTenant(parley);
  inBoth = await createTenant(parley);
  dollarDraft = await inBoth.addProgram('BUG_BOUNTY', [], { currency: 'USD', stage: 'DRAFT' });
  await inBoth.owner.run(...editProfile(inBoth, { currency: 'USD' }));
  parley.services.config.currencies = readConfig({ PARLEY_CURRENCIES: 'EUR' }).currencies;
});

const editProfile = ({ organization: { id } }, input) => call('organizationUpdate', { id, input });
const editDraft = ({ id }, input) => call('programUpdate', { id, revision: 1, input });
const refillDollars = ({ organization }) =>
  call('refillRequest', { organizationId: organization.id, currency: 'USD' });

test("a currency that isn't offered can't be chosen", async () => {
  const { owner } = inEuros;
  const admin = await createPerson(parley, 'ADMIN');
  const draft = await inEuros.addProgram('BUG_BOUNTY', [], { stage: 'DRAFT' });
  const input = { name: 'Acme', currency: 'USD', tier: 'PROJECT', package: 'BUG_BOUNTY' };

  expect([
    await admin.fieldErrors(...call('organizationCreate', { input })),
    await owner.fieldErrors(...editProfile(inEuros, { currency: 'USD' })),
    await owner.fieldErrors(...editDraft(draft, { currency: 'USD' })),
    await owner.fieldErrors(...refillDollars(inEuros)),
  ]).toEqual(Array(4).fill([{ path: 'currency', code: 'CURRENCY_NOT_OFFERED' }]));
});

test('what already uses it goes on', async () => {
  const { owner } = inBoth;
  expect([
    await owner.outcome(...editProfile(inBoth, { name: 'Acme Inc', currency: 'USD' })),
    await owner.outcome(...editDraft(dollarDraft, { name: 'Renamed', currency: 'USD' })),
    await owner.outcome(...refillDollars(inBoth)),
  ]).toEqual(['OK', 'OK', 'OK']);
});
