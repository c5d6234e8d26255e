import { beforeAll, expect, test } from 'vitest';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { acceptedReport, draftReport, submittedReport } from '../testkit/reports';
import { createTenant } from '../testkit/tenant';

const parley = useParley();
let tenant, owner, programs;
beforeAll(async () => {
  tenant = await createTenant(parley);
  owner = tenant.owner;
  programs = {
    BUG_BOUNTY: tenant.program,
    PENTEST: await tenant.addProgram('PENTEST'),
    VDP: await tenant.addProgram('VDP'),
  };
  await tenant.invite(tenant.researcher, programs.PENTEST);
});

test.each([
  ['BUG_BOUNTY', 'TO_FIX', 'REWARDING'],
  ['BUG_BOUNTY', 'WONT_FIX', 'REWARDING'],
  ['PENTEST', 'TO_FIX', 'REMEDIATION_NEW'],
  ['VDP', 'TO_FIX', 'REMEDIATION_NEW'],
  ['VDP', 'WONT_FIX', 'CLOSED'],
])('in a %s, accepting as %s leads to %s', async (type, reason, status) => {
  const id = await submittedReport({ ...tenant, program: programs[type] });

  expect(await owner.run(api.AcceptReportDocument, { id, reason })).toMatchObject({
    status,
    acceptance: reason,
  });
});

test.each(['DUPLICATE', 'NOT_A_BUG', 'OUT_OF_SCOPE'])(
  'rejecting as %s closes the report, and leaves comments open',
  async (reason) => {
    const id = await submittedReport(tenant);
    expect(await owner.run(api.RejectReportDocument, { id, reason })).toMatchObject({
      status: 'CLOSED',
      acceptance: reason,
      viewerActions: ['COMMENT'],
    });
    expect(await tenant.researcher.outcome(api.PostCommentDocument, { id, body: 'Why?' })).toBe(
      'OK',
    );
  },
);

test('a verdict is given once', async () => {
  const id = await acceptedReport(tenant);
  expect(await owner.outcome(api.AcceptReportDocument, { id })).toBe('WRONG_REPORT_STATUS');
  expect(await owner.outcome(api.RejectReportDocument, { id })).toBe('WRONG_REPORT_STATUS');
});

test('of an acceptance and a rejection at once, one wins', async () => {
  const id = await submittedReport(tenant);
  const outcomes = await Promise.all([
    owner.outcome(api.AcceptReportDocument, { id }),
    owner.outcome(api.RejectReportDocument, { id }),
  ]);

  expect(outcomes.toSorted()).toEqual(['OK', 'WRONG_REPORT_STATUS']);
  expect((await owner.run(api.ReadReportDocument, { id })).timeline.nodes).toHaveLength(2);
});

test('a comment needs some text, and a submitted report', async () => {
  const id = await submittedReport(tenant);
  expect(await owner.fieldErrors(api.PostCommentDocument, { id, body: ' \n' })).toEqual([
    { path: 'body', code: 'REQUIRED' },
  ]);

  const draft = { id: await draftReport(tenant), body: 'Hello' };
  expect(await tenant.researcher.outcome(api.PostCommentDocument, draft)).toBe(
    'WRONG_REPORT_STATUS',
  );
});
