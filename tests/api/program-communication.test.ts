import { days } from '@parley/kit';
import { beforeAll, expect, test } from 'vitest';
import { createHost } from '../testkit/host';
import { mailFrom, subjectsFrom } from '../testkit/mail';
import { useParley } from '../testkit/parley';
import { usePeople, waitFor } from '../testkit/people';
import { admitToStrikeForce } from '../testkit/programs';
import * as api from '../testkit/programs.gen';
import { draftReport, submittedReport } from '../testkit/reports';

const parley = useParley();
const people = usePeople(parley, {
  owner: 'CUSTOMER',
  lead: 'CUSTOMER',
  colleague: 'CUSTOMER',
  ada: 'RESEARCHER',
  bob: 'RESEARCHER',
});
beforeAll(async () => {
  for (const member of [people.ada, people.bob]) await admitToStrikeForce(parley, member);
});

const newHost = (options) => createHost(parley, people.owner, options);

test('a new issue is solved or not found, once, and its reporter is told', async () => {
  const { owner, lead, colleague, ada, bob } = people;
  const host = await newHost({
    team: [
      [lead, 'SECURITY_ANALYST'],
      [colleague, 'DEVELOPER'],
    ],
  });
  const program = await host.launch('BUG_BOUNTY');
  for (const researcher of [ada, bob]) await host.invite(researcher, program);
  const list = (viewer) => viewer.run(api.ListIssuesDocument, program);
  const handle = ({ id }, status) => lead.outcome(api.HandleIssueDocument, { id, status });

  for (const [status, subject] of Object.entries({
    SOLVED: 'Your issue on Acme Shop is solved',
    NOT_FOUND: 'Your issue on Acme Shop was not found',
  })) {
    const raise = () => ada.run(api.RaiseIssueDocument, program);
    expect(await subjectsFrom(parley, raise, [lead, colleague])).toEqual([
      ['A researcher has an issue with Acme Shop'],
      [],
    ]);
    const { newIssueCount, issues } = await list(lead);
    const issue = issues.nodes.find((one) => one.status === 'NEW');
    expect([newIssueCount, issue.nextStatuses]).toEqual([1, ['SOLVED', 'NOT_FOUND']]);

    expect(await handle(issue, 'NEW')).toBe('BAD_USER_INPUT');
    expect(await subjectsFrom(parley, () => handle(issue, status), [ada, bob])).toEqual([
      [subject],
      [],
    ]);
    expect([
      await handle(issue, 'NEW'),
      await handle(issue, 'SOLVED'),
      await handle(issue, 'NOT_FOUND'),
    ]).toEqual(['BAD_USER_INPUT', 'ALREADY_HANDLED', 'ALREADY_HANDLED']);
  }
  expect((await list(owner)).newIssueCount).toBe(0);
  expect((await list(ada)).issues.nodes.map(({ status }) => status).sort()).toEqual([
    'NOT_FOUND',
    'SOLVED',
  ]);
  expect(await list(bob)).toEqual({ newIssueCount: null, issues: { nodes: [] } });

  const outcomes = await Promise.all(
    Array.from({ length: 6 }, () => bob.outcome(api.RaiseIssueDocument, program)),
  );
  expect(outcomes.sort()).toEqual([...Array(5).fill('OK'), 'TOO_MANY_ISSUES']);
  expect(await ada.outcome(api.RaiseIssueDocument, await host.launch('VDP'))).toBe(
    'WRONG_PROGRAM_TYPE',
  );
});

// Last, since it moves the clock.
test('a message reaches those who take part, its sender and the owner, five times a day', async () => {
  const { owner, lead, colleague, ada, bob } = people;
  const host = await newHost({
    team: [
      [lead, 'ASSET_MANAGER'],
      [colleague, 'ASSET_MANAGER'],
    ],
  });
  const [bounty, vdp] = [await host.launch('BUG_BOUNTY'), await host.launch('VDP')];
  await host.invite(ada, bounty);
  await host.invite(bob, bounty, { accepted: false });
  await submittedReport({ researcher: bob, program: vdp });
  await draftReport({ researcher: ada, program: vdp });
  const send = (program, text) =>
    lead.outcome(api.SendProgramMessageDocument, { id: program.id, ...text });

  const letter = [
    { subject: 'Acme Shop: Maintenance', paragraphs: expect.arrayContaining(['Back on Monday.']) },
  ];
  expect(
    await mailFrom(parley, () => send(bounty), [ada, bob, lead, owner, colleague]),
  ).toMatchObject([letter, [], letter, letter, []]);
  expect(await mailFrom(parley, () => send(vdp), [ada, bob])).toMatchObject([[], letter]);
  expect(await send(bounty, { subject: 'Hello\r\nBcc: all@mail.test' })).toBe('BAD_USER_INPUT');

  const outcomes = await Promise.all(Array.from({ length: 5 }, () => send(bounty)));
  expect(outcomes.sort()).toEqual([...Array(4).fill('OK'), 'TOO_MANY_PROGRAM_MESSAGES']);
  await waitFor(parley, days(1), lead);
  expect(await send(bounty)).toBe('OK');
});
