import {
  AcceptReportDocument,
  CreateReportDocument,
  OrganizationFiguresDocument,
  SubmitReportDocument,
  ViewerDocument,
} from './operations.gen';

/** A complete report. Its vector scores 9.8, for which the tenant's table gives EUR 1,000. */
export const finding = {
  title: 'SQL injection in search',
  scopeUrl: 'https://shop.acme.test/search',
  abstract: 'The `sort` parameter is **not** escaped.',
  poc: '```\nGET /search?sort=1;select pg_sleep(5)\n```',
  remediation: 'Use a list of columns.',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
};

// Each of these takes a tenant, or any `{ researcher, program, owner }`, and returns the report's id.

export async function draftReport({ researcher, program }, text = {}) {
  const input = { programId: program.id, ...finding, ...text };
  return (await researcher.run(CreateReportDocument, { input })).id;
}

export async function submittedReport(tenant, text) {
  const id = await draftReport(tenant, text);
  await tenant.researcher.run(SubmitReportDocument, { id });
  return id;
}

export async function acceptedReport(tenant, text) {
  const id = await submittedReport(tenant, text);
  await tenant.owner.run(AcceptReportDocument, { id });
  return id;
}

/** What the organization's and the researcher's wallets hold, in minor units. */
export async function balances({ owner, organization, researcher }) {
  const figures = await owner.run(OrganizationFiguresDocument, { id: organization.id });
  const viewer = await researcher.run(ViewerDocument);
  return {
    organization: figures.wallets[0].balance.amount,
    researcher: viewer.wallets[0].balance.amount,
  };
}
