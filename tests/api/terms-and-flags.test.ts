import { days, emit, serviceContext } from '@parley/kit';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { Client } from '../testkit/client';
import * as api from '../testkit/console.gen';
import { keyOf } from '../testkit/credentials';
import { CreateVpnConfigurationDocument } from '../testkit/credentials.gen';
import { useParley } from '../testkit/parley';
import { createCompleteResearcher } from '../testkit/profiles';
import { RequestToJoinDocument, ShortlistRequestDocument } from '../testkit/profiles.gen';
import { createPerson, createTenant } from '../testkit/tenant';

const parley = useParley();
let admin;
beforeAll(async () => {
  admin = await createPerson(parley, 'ADMIN');
});

const setFlag = (key, input) => admin.run(api.SetFlagDocument, { key, input });

describe('terms', () => {
  const first = { englishName: 'Terms', reference: '1.0', englishText: 'Be careful.' };
  const second = { reference: '2.0', englishText: 'Be kind.', frenchText: 'Soyez aimable.' };
  const write = 'mutation { notificationMarkAllRead }';
  const holdOf = async (person) => (await person.run('{ viewer { hold } }')).hold;

  async function create(audience) {
    const input = { ...first, audience };
    const { id, versions } = await admin.run(api.CreateLegalDocumentDocument, { input });
    return { id, versionId: versions[0].id };
  }
  const revise = async ({ id }, input = second) =>
    (await admin.run(api.PublishTermsDocument, { id, input })).versions[0].id;

  afterEach(async () => {
    for (const { id } of await admin.run(api.ListLegalDocumentsDocument)) {
      await admin.run(api.RetireLegalDocumentDocument, { id });
    }
    await setFlag('isCustomerTermsEnable', { state: 'ON' });
  });

  test('a researcher can read but not write until they accept every document', async () => {
    const researcher = await createPerson(parley, 'RESEARCHER');
    const customer = await createPerson(parley, 'CUSTOMER');
    const [one, two] = [await create('RESEARCHERS'), await create('RESEARCHERS')];

    expect(await researcher.run('{ termsToAccept { id } }')).toHaveLength(2);
    expect(await researcher.outcome(write)).toBe('TERMS_NOT_ACCEPTED');
    expect(await researcher.outcome(CreateVpnConfigurationDocument)).toBe('TERMS_NOT_ACCEPTED');
    expect(await researcher.outcome('{ reports { totalCount } }')).toBe('OK');
    expect([await holdOf(customer), await holdOf(admin)]).toEqual([null, null]);

    const accept = ({ versionId }) => researcher.run(api.AcceptTermsDocument, { ids: [versionId] });
    expect(await accept(one)).toEqual({ hold: 'TERMS' });
    expect(await accept(two)).toEqual({ hold: null });
    expect(await researcher.outcome(write)).toBe('OK');
  });

  test('a new version holds them again, and what they accepted stays with its date', async () => {
    const researcher = await createPerson(parley, 'RESEARCHER');
    const late = await createPerson(parley, 'RESEARCHER');
    const document = await create('RESEARCHERS');
    const old = { ids: [document.versionId] };
    const acceptedAt = parley.clock.now().toISOString();
    await researcher.run(api.AcceptTermsDocument, old);
    parley.clock.advance(days(1));
    await researcher.run(api.AcceptTermsDocument, old);

    const current = await revise(document);
    expect(await holdOf(researcher)).toBe('TERMS');
    expect(await researcher.run(api.ListViewerTermsDocument)).toEqual([
      { id: current, isCurrent: true, acceptedAt: null },
      { id: document.versionId, isCurrent: false, acceptedAt },
    ]);

    const both = { ids: [current, document.versionId] };
    expect(await late.outcome(api.AcceptTermsDocument, both)).toBe('TERMS_OUTDATED');
    expect(await late.run(api.ListViewerTermsDocument)).toEqual([
      { id: current, isCurrent: true, acceptedAt: null },
    ]);
    expect((await admin.run(api.ListLegalDocumentsDocument)).at(-1).versions).toEqual([
      { reference: '2.0', englishText: 'Be kind.', isCurrent: true, acceptanceCount: 0 },
      { reference: '1.0', englishText: 'Be careful.', isCurrent: false, acceptanceCount: 1 },
    ]);
  });

  test("a key is held with its user, and can't accept for them", async () => {
    const researcher = await createPerson(parley, 'RESEARCHER');
    const key = await keyOf(researcher);
    const ids = [(await create('RESEARCHERS')).versionId];

    expect(await key.outcome(write)).toBe('TERMS_NOT_ACCEPTED');
    expect(await key.outcome('{ reports { totalCount } }')).toBe('OK');
    expect(await key.outcome(api.AcceptTermsDocument, { ids })).toBe('FORBIDDEN');
    await researcher.run(api.AcceptTermsDocument, { ids });
    expect(await key.outcome(write)).toBe('OK');
  });

  test('a retired document holds nobody, until a new version brings it back', async () => {
    const researcher = await createPerson(parley, 'RESEARCHER');
    const document = await create('RESEARCHERS');
    expect(await admin.run(api.RetireLegalDocumentDocument, document)).toEqual({ isRetired: true });

    expect(await holdOf(researcher)).toBeNull();
    const ids = [document.versionId];
    expect(await researcher.outcome(api.AcceptTermsDocument, { ids })).toBe('TERMS_OUTDATED');
    await revise(document);
    expect(await holdOf(researcher)).toBe('TERMS');
  });

  test('a customer who has accepted nothing is held, but only while the flag is on', async () => {
    const customer = await createPerson(parley, 'CUSTOMER');
    await create('CUSTOMERS');
    expect(await holdOf(customer)).toBe('TERMS');

    await setFlag('isCustomerTermsEnable', { state: 'OFF' });
    expect(await holdOf(customer)).toBeNull();
    expect(await customer.run('{ termsToAccept { id } }')).toEqual([]);
    expect(await customer.run(api.ListViewerTermsDocument)).toHaveLength(1);
  });

  test("a payment provider's terms are listed from the shortlist on, and hold nobody", async () => {
    const researcher = await createCompleteResearcher(parley);
    const ids = [(await create('PAYMENT_PROVIDER')).versionId];
    await researcher.run(RequestToJoinDocument);
    expect(await researcher.run(api.ListViewerTermsDocument)).toEqual([]);
    expect(await researcher.outcome(api.AcceptTermsDocument, { ids })).toBe('NOT_FOUND');

    await admin.run(ShortlistRequestDocument, { id: researcher.id });
    expect(await researcher.run(api.ListViewerTermsDocument)).toMatchObject([{ id: ids[0] }]);
    expect(await holdOf(researcher)).toBeNull();
    expect(await researcher.outcome(api.AcceptTermsDocument, { ids })).toBe('OK');
  });

  test('the check costs one statement a request', async () => {
    const customer = await createPerson(parley, 'CUSTOMER');
    await customer.run(api.AcceptTermsDocument, { ids: [(await create('CUSTOMERS')).versionId] });
    const before = parley.logs.length;
    await holdOf(customer);
    const isOfCheck = ({ statement = '' }) => /legal_documents|terms_|flag_/.test(statement);
    expect(parley.logs.slice(before).filter(isOfCheck)).toHaveLength(1);
  });

  test("nobody accepts another side's terms, or a version that doesn't exist", async () => {
    const researcher = await createPerson(parley, 'RESEARCHER');
    for (const id of [(await create('CUSTOMERS')).versionId, 'trm_missing']) {
      expect(await researcher.outcome(api.AcceptTermsDocument, { ids: [id] })).toBe('NOT_FOUND');
    }
    expect(await researcher.fieldErrors(api.AcceptTermsDocument, { ids: [] })).toMatchObject([
      { path: 'ids', code: 'TOO_FEW' },
    ]);
  });

  test('a visitor reads the current terms, but not their history or figures', async () => {
    await revise(await create('CUSTOMERS'));
    const visitor = new Client(parley);
    const select = (fields) => `{ currentTerms(audience: CUSTOMERS) { ${fields} } }`;
    expect(await visitor.run(select('reference englishText frenchText'))).toEqual([second]);

    const customer = await createPerson(parley, 'CUSTOMER');
    expect(await customer.run(select('acceptanceCount document { versions { id } }'))).toEqual([
      { acceptanceCount: null, document: { versions: null } },
    ]);
  });

  test('a blank field or a repeated reference is refused at its field', async () => {
    const input = { audience: 'CUSTOMERS', englishName: ' ', reference: '', englishText: '\n' };
    expect(await admin.fieldErrors(api.CreateLegalDocumentDocument, { input })).toEqual(
      ['englishName', 'reference', 'englishText'].map((path) => ({ path, code: 'REQUIRED' })),
    );

    const { id } = await create('CUSTOMERS');
    const repeat = { id, input: { ...second, reference: ' 1.0 ' } };
    expect(await admin.fieldErrors(api.PublishTermsDocument, repeat)).toEqual([
      { path: 'reference', code: 'TAKEN' },
    ]);
    const missing = { id: 'ldo_missing', input: second };
    expect(await admin.outcome(api.PublishTermsDocument, missing)).toBe('NOT_FOUND');
  });
});

test('a user is new until they have been welcomed', async () => {
  const researcher = await createPerson(parley, 'RESEARCHER');
  const query = '{ viewer { isFirstLogin } }';
  expect(await researcher.run(query)).toEqual({ isFirstLogin: true });
  await researcher.run('mutation { firstLoginComplete { id } }');
  expect(await researcher.run(query)).toEqual({ isFirstLogin: false });
});

describe('flags', () => {
  const key = 'isSecurityChecklistEnable';
  const isOnFor = async (person) =>
    (await person.run(api.ReadFlagsDocument)).find((flag) => flag.key === key).isOn;

  test('a flag is on by default, and then as the admins set it', async () => {
    const { owner, researcher } = await createTenant(parley);
    const stranger = await createPerson(parley, 'CUSTOMER');
    const values = () =>
      Promise.all([owner, researcher, stranger, new Client(parley)].map(isOnFor));
    expect(await values()).toEqual([true, true, true, true]);

    const lists = { usernames: [researcher.username.toUpperCase()], organizationNames: ['ACME'] };
    await setFlag(key, { state: 'LISTED', ...lists });
    expect(await values()).toEqual([true, true, false, false]);
    await setFlag(key, { state: 'LISTED', organizationNames: ['Acm'] });
    expect(await values()).toEqual([false, false, false, false]);
    await setFlag(key, { state: 'OFF', ...lists });
    expect(await values()).toEqual([false, false, false, false]);
  });

  test('a list takes only existing users, and loses those who are deleted', async () => {
    const { id, username } = await createPerson(parley, 'RESEARCHER');
    const input = { state: 'LISTED', usernames: [username, 'nobody'] };
    expect(await admin.fieldErrors(api.SetFlagDocument, { key, input })).toEqual([
      { path: 'usernames', code: 'UNKNOWN_USERNAME', detail: 'nobody' },
    ]);

    await setFlag(key, { state: 'LISTED', usernames: [username, admin.username] });
    const ctx = serviceContext(parley.services, null);
    await ctx.transaction(() => emit(ctx, { type: 'account-deleted', subjectId: id }));
    await parley.jobsDone();
    expect(await admin.run(api.ListFlagSettingsDocument)).toContainEqual({
      key,
      state: 'LISTED',
      usernames: [admin.username],
    });
  });
});
