import Draft04 from 'ajv-draft-04';
import Draft07 from 'ajv';
import Draft2020 from 'ajv/dist/2020';
import { beforeAll, expect, test } from 'vitest';
import { Client } from '../testkit/client';
import { disclose } from '../testkit/disclosures';
import { useParley } from '../testkit/parley';
import { advance, submittedReport } from '../testkit/reports';
import { createTenant } from '../testkit/tenant';
import { expectMandatoryRules } from './csaf-rules';
import { linesOf } from './reference-data';

const schemaOf = (name) => JSON.parse(linesOf(`schemas/${name}.json`).join('\n'));
const options = {
  strict: false,
  unicodeRegExp: false,
  formats: {
    uri: (value) => URL.canParse(value),
    'date-time': /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/,
  },
};

// CSAF refers to FIRST's schemas, which are in older drafts. Each gets a validator of its own draft.
const ajv = new Draft2020(options);
const cvssDrafts = { '2.0': Draft04, '3.0': Draft04, 3.1: Draft07 };
ajv.addKeyword({
  keyword: 'cvss',
  compile: (version) => new cvssDrafts[version](options).compile(schemaOf(`cvss-v${version}`)),
});
for (const cvss of Object.keys(cvssDrafts))
  ajv.addSchema({ cvss }, `https://www.first.org/cvss/cvss-v${cvss}.json`);
const validators = {
  osv: ajv.compile(schemaOf('osv.schema')),
  csaf: ajv.compile(schemaOf('csaf-2.0.schema')),
};

const parley = useParley();
let tenant;
beforeAll(async () => {
  tenant = await createTenant(parley);
});

const fixed = ['ACCEPT', 'REWARD', 'MARK_FIXED'];

/** Discloses a report in each of these versions, and gives the last one's files once they are valid. */
async function advisoriesOf(report, way, ...versions) {
  const id = await advance(tenant, await submittedReport(tenant, report), ...way);
  let disclosureId;
  for (const version of versions) {
    parley.clock.advance(1_000);
    ({ disclosureId } = await disclose(tenant, id, version));
  }

  const files = {};
  for (const [format, validate] of Object.entries(validators)) {
    const response = await new Client(parley).fetch(`/files/disclosures/${disclosureId}/${format}`);
    files[format] = await response.json();
    files[`${format}Name`] = response.headers.get('content-disposition').match(/[\w-]+\.json/)[0];
    expect(validate(files[format]) || validate.errors, format).toBe(true);
  }
  expectMandatoryRules(files.csaf);
  expect(files.osvName).toBe(`${files.osv.id}.json`);
  expect(files.csafName).toBe(`${files.csaf.document.tracking.id.toLowerCase()}.json`);
  return { ...files, flaw: files.csaf.vulnerabilities?.[0] };
}

const full = {
  showsSeverity: true,
  showsWeakness: true,
  showsReward: true,
  cveId: 'CVE-2026-12345',
  product: '@acme/shop',
  ecosystem: 'npm',
  ranges: [
    { fixed: '1.9.4' },
    { introduced: '2.0.0', fixed: '2.3.1' },
    { introduced: '3.0.0-beta.1' },
  ],
};

test('a minimal disclosure says no more than was agreed', async () => {
  const { osv, csaf, flaw } = await advisoriesOf({ cweId: 89 }, fixed, { credit: 'ANONYMOUS' });
  expect(Object.keys(osv).join(' ')).toBe(
    'schema_version id published modified summary details references database_specific',
  );
  expect(Object.keys(flaw).join(' ')).toBe(
    'title ids release_date notes product_status remediations',
  );
  expect(csaf.document.acknowledgments).toBeUndefined();
});

// Temporal metrics make the first two high, while their base score stays critical.
test.each([
  ['CVSS:3.0/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H/E:U/RL:O', 'CVSS_V3'],
  ['CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H/E:U/RL:O', 'CVSS_V3'],
  ['CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N', 'CVSS_V4'],
])('a full, revised disclosure with %s', async (vector, type) => {
  const [prefix, ...metrics] = vector.split('/');
  const report = { cweId: 89, cvssVector: [prefix, ...metrics.reverse()].join('/') };
  const { osv, csaf, flaw } = await advisoriesOf(report, fixed, {}, full);

  expect(osv).toMatchObject({ aliases: [full.cveId], severity: [{ type, score: vector }] });
  expect(osv.affected[0].package).toEqual({ ecosystem: 'npm', name: '@acme/shop' });
  expect(osv.affected[0].ranges.map(({ events }) => events)).toEqual([
    [{ introduced: '0' }, { fixed: '1.9.4' }],
    [{ introduced: '2.0.0' }, { fixed: '2.3.1' }],
    [{ introduced: '3.0.0-beta.1' }],
  ]);

  expect(csaf.document.tracking.version).toBe('2');
  expect(csaf.product_tree.branches[0].branches[0].branches.map(({ name }) => name)).toEqual([
    'vers:npm/<1.9.4',
    'vers:npm/>=2.0.0|<2.3.1',
    'vers:npm/>=3.0.0-beta.1',
    '1.9.4',
    '2.3.1',
  ]);
  expect(flaw.cve).toBe(full.cveId);
  expect(flaw.cwe).toEqual({
    id: 'CWE-89',
    name: "Improper Neutralization of Special Elements used in an SQL Command ('SQL Injection')",
  });
  expect(flaw.remediations.map(({ category }) => category).join(' ')).toBe(
    'vendor_fix vendor_fix none_available',
  );
  if (type === 'CVSS_V4') {
    expect(flaw.scores).toBeUndefined();
    expect(flaw.notes[1].text).toBe(`9.3 ${vector}`);
  } else {
    const [score] = flaw.scores;
    expect(score.cvss_v3).toMatchObject({ baseScore: 9.8, baseSeverity: 'CRITICAL' });
    score.cvss_v3.baseSeverity = 'SEVERE';
    expect(validators.csaf(csaf)).toBe(false);
  }
});

test.each([
  [{ cveId: full.cveId }, undefined],
  [{ product: 'Shop' }, undefined],
  [{ product: 'shop', ecosystem: 'PyPI' }, undefined],
  [{ product: 'Shop', ranges: [{ introduced: '1.0.0', fixed: '1.0.1' }] }, 'SEMVER'],
  [{ product: 'Shop', ranges: [{ fixed: 'R12' }, { introduced: 'R9', fixed: 'R12' }] }, undefined],
])('with only %j, the type of range is %s', async (version, type) => {
  const { osv } = await advisoriesOf({}, fixed, version);
  expect(osv.affected?.[0].ranges?.[0].type).toBe(type);
});

test('a flaw that stays has no fix planned, and a rejected report affects nothing', async () => {
  const wontFix = [['ACCEPT', { reason: 'WONT_FIX' }], 'SKIP_REWARD'];
  const { flaw } = await advisoriesOf({}, wontFix, {});
  expect(flaw.remediations).toMatchObject([{ category: 'no_fix_planned' }]);

  const { osv, csaf } = await advisoriesOf({}, ['REJECT'], full);
  expect(osv.affected).toBeUndefined();
  expect(csaf.document.category).toBe('csaf_informational_advisory');
});
