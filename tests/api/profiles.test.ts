import { days, emit, later, serviceContext } from '@parley/kit';
import { researcherFacts } from '@parley/schema/views';
import { eq, sql } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { mailTo } from '../testkit/mail';
import { useParley } from '../testkit/parley';
import {
  createCompleteResearcher,
  createStrikeForceMember,
  markAccount,
  plainImage,
  storedFiles,
  uploadAvatar,
} from '../testkit/profiles';
import * as api from '../testkit/profiles.gen';
import { createPerson } from '../testkit/tenant';

const parley = useParley();
let admin, researcher;

async function travelTo(moment, ...people) {
  parley.clock.advance(new Date(moment) - parley.clock.now());
  for (const person of [admin, ...people]) await person.signIn(person.username);
}

beforeAll(async () => {
  admin = await createPerson(parley, 'ADMIN');
  await travelTo('2100-01-31T12:00:00Z');
  researcher = await createPerson(parley, 'RESEARCHER');
});

const found = async (filter) =>
  (await admin.run(api.ListResearchersDocument, { filter })).nodes.map(({ id }) => id);

describe('a profile', () => {
  test('starts private and empty, and is complete with a picture, a biography, a core skill and a network', async () => {
    const newcomer = await createPerson(parley, 'RESEARCHER');
    const save = async (document, input) => (await newcomer.run(document, { input })).missingParts;
    expect(
      (await newcomer.run('{ viewer { profile { isPublic missingParts } } }')).profile,
    ).toEqual({
      isPublic: false,
      missingParts: ['AVATAR', 'BIOGRAPHY', 'CORE_SKILL', 'SOCIAL_NETWORK'],
    });

    await uploadAvatar(newcomer, await plainImage().png().toBuffer());
    expect(await save(api.SetBiographyDocument, { biography: ' \n' })).toContain('BIOGRAPHY');
    await save(api.SetBiographyDocument, { biography: 'Hello' });
    await save(api.SetSkillsDocument, { coreSkills: [{ name: 'API', level: 'BEGINNER' }] });
    expect(await save(api.SetSocialNetworksDocument, { blog: 'ada.test' })).toEqual([
      'SOCIAL_NETWORK',
    ]);
    expect(await save(api.SetSocialNetworksDocument, { twitter: 'ada' })).toEqual([]);
  });

  test('is for researchers, while anyone can change their name', async () => {
    const input = { firstName: ' 明 ', lastName: "O'Neil" };
    expect(await admin.outcome(api.SetVisibilityDocument, { isPublic: true })).toBe('FORBIDDEN');
    expect(await admin.run(api.ChangeNameDocument, { input })).toEqual({
      username: admin.username,
      firstName: '明',
      lastName: "O'Neil",
    });
    expect(
      await admin.fieldErrors(api.ChangeNameDocument, {
        input: { firstName: '', lastName: '<b>' },
      }),
    ).toEqual([
      { path: 'firstName', code: 'REQUIRED' },
      { path: 'lastName', code: 'NAME_CHARACTERS' },
    ]);
  });

  test.each([
    ['2082-01-31', undefined],
    ['2082-02-01', 'UNDER_AGE'],
    ['2100-02-01', 'IN_THE_FUTURE'],
    ['2001-02-29', 'INVALID_DATE'],
    ['0990-01-01', 'INVALID'],
  ])('on 31 January 2100, answers a birth on %s with %s', async (dateOfBirth, code) => {
    const errors = await researcher.fieldErrors(api.SetPersonalInformationDocument, {
      input: { dateOfBirth },
    });
    expect(errors).toEqual(code && [{ path: 'dateOfBirth', code }]);
  });

  test('has 1 to 3 core skills and 1 to 5 languages, each once', async () => {
    const rated = (names) => names.map((name) => ({ name, level: 'ADVANCED' }));
    const skills = (core, others = []) =>
      researcher.fieldErrors(api.SetSkillsDocument, {
        input: { coreSkills: rated(core), otherSkills: rated(others) },
      });
    const speak = async (...languages) =>
      (await researcher.fieldErrors(api.SetLanguagesDocument, { languages }))?.[0].code;

    expect(await skills([])).toEqual([{ path: 'coreSkills', code: 'TOO_FEW', detail: '1' }]);
    expect(await skills(['WEB', 'API', 'IOS', 'CLOUD'])).toEqual([
      { path: 'coreSkills', code: 'TOO_MANY', detail: '3' },
    ]);
    expect(await skills(['WEB'], ['WEB'])).toEqual([{ path: 'otherSkills', code: 'REPEATED' }]);
    expect(await skills(['WEB', 'API', 'IOS'], ['CLOUD'])).toBeUndefined();
    expect(await speak()).toBe('TOO_FEW');
    expect(await speak('en', 'fr', 'de', 'es', 'it', 'pt')).toBe('TOO_MANY');
    expect(await speak('en', 'EN')).toBe('REPEATED');
    expect(await speak('xx')).toBe('INVALID');
    expect(await speak('en', 'fr', 'de', 'es', 'it')).toBeUndefined();
  });

  test.each([
    ['twitter', '@ada_l', 'https://x.com/ada_l'],
    ['twitter', 'https://mobile.twitter.com/ada_l?s=21', 'https://x.com/ada_l'],
    ['twitter', 'https://x.com.evil.test/ada', 'INVALID_HANDLE'],
    ['github', ' GitHub.com/ada-l/ ', 'https://github.com/ada-l'],
    ['github', 'https://github.com/ada/repository', 'INVALID_HANDLE'],
    ['github', '../settings', 'INVALID_HANDLE'],
    [
      'linkedin',
      'https://fr.linkedin.com/in/zo%C3%AB-b/en?trk=x',
      'https://www.linkedin.com/in/zo%C3%AB-b',
    ],
    ['linkedin', 'linkedin.com/in/%E0%A4%A', 'INVALID_HANDLE'],
    ['blog', 'ada.test/notes', 'https://ada.test/notes'],
    ['blog', 'http://ada.test', 'http://ada.test/'],
    ['blog', 'javascript:alert(document.domain)', 'NEEDS_HTTP'],
    ['blog', 'https://bank.test@evil.test', 'URL_CREDENTIALS'],
  ])('reads %s "%s" as %s', async (network, typed, expected) => {
    const { data, errors } = await researcher.attempt(api.SetSocialNetworksDocument, {
      input: { [network]: typed },
    });
    expect(
      errors?.[0].extensions.fields[0].code ?? data.profileSocialNetworksSet[network].url,
    ).toBe(expected);
  });

  test('is unavailable from the start of an absence to its end, on its page and in the directory alike', async () => {
    const at = (offset) => (offset === null ? null : later(parley.clock.now(), offset));
    const absence = (start, end) => ({
      input: { unavailableStartAt: at(start), unavailableEndAt: at(end) },
    });
    async function expectAvailable(isAvailable) {
      expect(await researcher.run('{ viewer { isUnavailable } }')).toEqual({
        isUnavailable: !isAvailable,
      });
      expect(await found({ isAvailable })).toContain(researcher.id);
      expect(await found({ isAvailable: !isAvailable })).not.toContain(researcher.id);
    }

    for (const [start, end, isAvailable] of [
      [null, null, true],
      [1, null, true],
      [1, 5, true],
      [0, null, false],
      [null, 5, false],
      [-5, 0, false],
    ]) {
      expect(await researcher.run(api.SetAvailabilityDocument, absence(start, end))).toEqual({
        isAvailable,
      });
      await expectAvailable(isAvailable);
    }
    parley.clock.advance(1);
    await expectAvailable(true);

    const errorOf = async (...dates) =>
      (await researcher.fieldErrors(api.SetAvailabilityDocument, absence(...dates)))[0];
    expect(await errorOf(9, 5)).toEqual({ path: 'unavailableEndAt', code: 'DATE_NOT_AFTER' });
    expect(await errorOf(-9, -5)).toEqual({ path: 'unavailableEndAt', code: 'IN_THE_PAST' });
  });
});

describe('the directory', () => {
  test('filters by words, skill, language, country and membership', async () => {
    const member = await createStrikeForceMember(parley, admin);
    await member.run(api.SetBiographyDocument, {
      input: { biography: '100% radio', job: 'Auditor' },
    });
    await member.run(api.SetSkillsDocument, {
      input: {
        coreSkills: [{ name: 'RADIO', level: 'EXPERT' }],
        otherSkills: [{ name: 'FUZZING', level: 'BEGINNER' }],
      },
    });
    await member.run(api.SetLanguagesDocument, { languages: ['en', 'is'] });
    await member.run(api.SetPersonalInformationDocument, { input: { country: 'is' } });

    for (const filter of [
      { search: 'AUDITOR radio' },
      { search: '%' },
      { search: member.username.slice(5).toUpperCase() },
      { skill: 'RADIO' },
      { skill: 'FUZZING' },
      { language: 'is' },
      { country: 'IS' },
      { isStrikeForceMember: true },
    ]) {
      expect(await found(filter), JSON.stringify(filter)).toEqual([member.id]);
    }
    expect(await found({ skill: 'RADIO', country: 'FR' })).toEqual([]);
    expect(await found({ isStrikeForceMember: false })).not.toContain(member.id);
    expect(
      await admin.fieldErrors(api.ListResearchersDocument, { filter: { country: 'XX' } }),
    ).toEqual([{ path: 'filter.country', code: 'INVALID_COUNTRY' }]);
  });

  test('takes as many statements for 100 researchers as for 5, and pages through them', async () => {
    await parley.services.db.execute(sql`
      insert into accounts.users (id, kind, username, username_key, email, email_key, created_at)
      select 'usr_' || n, 'RESEARCHER', 'many' || n, 'many' || n, n, n, now() from generate_series(100, 204) n`);
    await parley.jobsDone();
    const list = (page) =>
      admin.run(api.ListResearchersDocument, { filter: { search: 'many' }, ...page });

    async function statementsFor(first) {
      const start = parley.logs.length;
      expect((await list({ first })).nodes).toHaveLength(first);
      return parley.logs
        .slice(start)
        .filter(({ statement }) => statement && !/workers|graphile/.test(statement)).length;
    }
    expect(await statementsFor(100)).toBe(await statementsFor(5));

    const rest = await list({ after: (await list({ first: 100 })).pageInfo.endCursor });
    expect(rest.totalCount).toBe(105);
    expect(rest.nodes.map(({ username }) => username)).toEqual(
      [0, 1, 2, 3, 4].map((n) => `many20${n}`),
    );
  });
});

describe('a report on a profile', () => {
  test("is on someone else's visible profile, and one at a time", async () => {
    const target = await createPerson(parley, 'RESEARCHER');
    const { id, username: search } = target;
    expect(await researcher.outcome(api.ReportProfileDocument, { id })).toBe('NOT_FOUND');
    await target.run(api.SetVisibilityDocument, { isPublic: true });
    expect(await target.outcome(api.ReportProfileDocument, { id })).toBe('FORBIDDEN');
    expect(await researcher.fieldErrors(api.ReportProfileDocument, { id, reason: ' ' })).toEqual([
      { path: 'reason', code: 'REQUIRED' },
    ]);
    const twice = [1, 2].map(() => researcher.outcome(api.ReportProfileDocument, { id }));
    expect((await Promise.all(twice)).sort()).toEqual(['ALREADY_REPORTED', 'OK']);

    const [report] = (await admin.run(api.ListAbuseReportsDocument, { search })).nodes;
    expect(report).toMatchObject({ reason: 'Spam', reporter: { id: researcher.id } });
    expect(await admin.run(api.DismissAbuseReportDocument, { id: report.id })).toEqual({
      status: 'DISMISSED',
    });
    expect(await admin.outcome(api.ResolveAbuseReportDocument, { id: report.id })).toBe(
      'ALREADY_HANDLED',
    );
    expect(
      (await admin.run(api.ListAbuseReportsDocument, { search, status: 'DISMISSED' })).nodes,
    ).toMatchObject([{ note: 'Unfounded', closer: { id: admin.id } }]);
    expect(await researcher.run(api.ReportProfileDocument, { id })).toEqual({
      viewerActions: [],
      isReportedByViewer: true,
    });
  });
});

test('deleting an account erases its profile, picture, request and the reports on it', async () => {
  const before = await storedFiles(parley);
  const member = await createStrikeForceMember(parley, admin);
  const { id } = member;
  await admin.run(api.ReportProfileDocument, { id });
  const ctx = serviceContext(parley.services, null);
  await markAccount(parley, member, 'deleted_at');
  await ctx.transaction(() => emit(ctx, { type: 'account-deleted', subjectId: id }));

  expect(await storedFiles(parley)).toBe(before);
  for (const table of ['profiles', 'avatars', 'strike_force_requests', 'abuse_reports']) {
    const rows = sql`accounts.${sql.identifier(table)} kept`;
    expect(await ctx.db.$count(rows, sql`strpos(kept::text, ${id}) > 0`), table).toBe(0);
  }
});

describe('the Strike Force', () => {
  const requestOf = async (person) =>
    (await person.run(api.ReadStrikeForceRequestDocument)).profile.strikeForceRequest;
  const subjectsTo = async ({ username }) =>
    (await mailTo(parley, `${username}@mail.test`)).map(({ subject }) => subject);

  test('needs a complete profile', async () => {
    const newcomer = await createPerson(parley, 'RESEARCHER');
    expect(await requestOf(newcomer)).toMatchObject({ status: 'NOT_REQUESTED', viewerActions: [] });
    expect(await newcomer.outcome(api.RequestToJoinDocument)).toBe('PROFILE_INCOMPLETE');
  });

  test('admits by review and shortlist, tells of each step, and can remove a member', async () => {
    const candidate = await createCompleteResearcher(parley);
    const { id } = candidate;
    const facts = async () =>
      (
        await parley.services.db.select().from(researcherFacts).where(eq(researcherFacts.id, id))
      )[0];
    const canBrowse = async () =>
      (await candidate.run(api.ReadStrikeForceRequestDocument)).canBrowseResearchers;
    async function expectBarred(...documents) {
      await parley.jobsDone();
      for (const document of documents) {
        expect(await admin.outcome(document, { id })).toBe('WRONG_STRIKE_FORCE_STATUS');
      }
    }

    expect(await facts()).toMatchObject({ id, strikeForceStatus: 'NOT_REQUESTED', isActive: true });
    const twice = [1, 2].map(() => candidate.outcome(api.RequestToJoinDocument));
    expect((await Promise.all(twice)).sort()).toEqual(['OK', 'WRONG_STRIKE_FORCE_STATUS']);
    expect(
      await admin.run(
        `{ strikeForceRequests(search: "${candidate.username}") { nodes { id status } } }`,
      ),
    ).toEqual({
      nodes: [{ id, status: 'REVIEWING' }],
    });
    await expectBarred(api.ValidateRequestDocument, api.RemoveMemberDocument);

    expect(await admin.run(api.ShortlistRequestDocument, { id })).toEqual({
      status: 'SHORTLISTED',
      viewerActions: ['VALIDATE', 'REFUSE'],
    });
    await expectBarred(api.ShortlistRequestDocument, api.RemoveMemberDocument);
    expect(await canBrowse()).toBe(false);

    expect(await admin.run(api.ValidateRequestDocument, { id })).toEqual({
      status: 'VALIDATED',
      viewerActions: ['REMOVE'],
    });
    await expectBarred(api.ShortlistRequestDocument, api.RefuseRequestDocument);
    expect([await canBrowse(), (await facts()).strikeForceStatus]).toEqual([true, 'VALIDATED']);

    await admin.run(api.RemoveMemberDocument, { id });
    expect(await canBrowse()).toBe(false);
    expect(await candidate.outcome(api.RequestToJoinDocument)).toBe('STRIKE_FORCE_TOO_SOON');
    expect(await subjectsTo(candidate)).toEqual([
      'We have your request to join the Strike Force',
      'You are shortlisted for the Strike Force',
      'Welcome to the Strike Force',
      'You are no longer in the Strike Force',
    ]);
    await markAccount(parley, candidate, 'suspended_at');
    expect(await facts()).toMatchObject({
      id,
      strikeForceStatus: 'NOT_REQUESTED',
      isActive: false,
    });
  });

  test('refuses at either stage with a reason, and takes a new request one calendar month later', async () => {
    const candidate = await createCompleteResearcher(parley);
    const { id } = candidate;
    await travelTo('2100-01-31T13:00:00Z');
    await candidate.run(api.RequestToJoinDocument);
    expect(await admin.fieldErrors(api.RefuseRequestDocument, { id, reason: '' })).toEqual([
      { path: 'reason', code: 'REQUIRED' },
    ]);
    await admin.run(api.RefuseRequestDocument, { id });
    expect(await requestOf(candidate)).toEqual({
      status: 'NOT_REQUESTED',
      reason: 'Not yet',
      nextRequestAt: '2100-02-28T13:00:00.000Z',
      viewerActions: [],
    });

    await travelTo('2100-02-28T12:59:59.999Z', candidate);
    expect(await candidate.outcome(api.RequestToJoinDocument)).toBe('STRIKE_FORCE_TOO_SOON');
    parley.clock.advance(1);
    expect(await requestOf(candidate)).toMatchObject({
      nextRequestAt: null,
      viewerActions: ['REQUEST'],
    });
    await candidate.run(api.RequestToJoinDocument);
    expect(await admin.run(api.ShortlistRequestDocument, { id })).toMatchObject({
      status: 'SHORTLISTED',
    });
    await travelTo(later(parley.clock.now(), days(1)), candidate);
    await admin.run(api.RefuseRequestDocument, { id, reason: 'No flag' });
    expect(await requestOf(candidate)).toMatchObject({
      reason: 'No flag',
      nextRequestAt: '2100-04-01T13:00:00.000Z',
    });
    expect(await subjectsTo(candidate)).toContain(
      'Your request to join the Strike Force was not accepted',
    );
  });
});
