import { assetRules, blankAsset, fieldErrorsOf, iban } from '@parley/schema';
import { expect, test } from 'vitest';
import { verdictOf } from '../../schema/src/validation/verdict';
import { linesOf } from './reference-data';

const rowsOf = (file) =>
  linesOf(file)
    .slice(1)
    .map((line) => line.split('\t'));

function tally(rules, values) {
  const counts = {};
  for (const value of values) {
    const verdict = verdictOf(rules, value);
    counts[verdict] = (counts[verdict] ?? 0) + 1;
  }
  return counts;
}

const ibansWhere = (inRegistry) =>
  rowsOf('ibans.tsv').flatMap((row) => (row[4] === inRegistry ? [row[5]] : []));

test("the 88 IBANs of SWIFT's registry are accepted, however they are typed", () => {
  const ibans = ibansWhere('1');
  expect(ibans).toHaveLength(88);
  expect(ibans.map((each) => iban.parse(each))).toEqual(ibans);
  expect(ibans.map((each) => iban.parse(each.toLowerCase().replace(/.{4}/g, '$& ')))).toEqual(
    ibans,
  );
});

test('none of them is accepted with any one digit mistyped', () => {
  const mistyped = ibansWhere('1').flatMap((each) =>
    [...each.matchAll(/\d/g)].flatMap(({ 0: digit, index }) =>
      [...'0123456789'.replace(digit, '')].map(
        (other) => each.slice(0, index) + other + each.slice(index + 1),
      ),
    ),
  );
  expect(tally(iban, mistyped)).toEqual({ INVALID_IBAN: 16_398 });
});

test('of the 28 other IBANs, 22 are accepted', () => {
  const ibans = ibansWhere('0');
  const refused = ibans.filter((each) => !iban.safeParse(each).success);
  expect(ibans).toHaveLength(28);
  expect(refused.map((each) => each.slice(0, 2))).toEqual(['DZ', 'BF', 'BI', 'AA', 'NI', 'SN']);
});

const networkTypes =
  /^(url|website|web-application|api|wildcard|network|iprange|ip_address|cidr)$/i;

const targetsWhere = (onNetwork) =>
  rowsOf('targets.tsv').filter(([type]) => networkTypes.test(type) === onNetwork);

/** What an asset makes of a pasted row: its targets, or the first reason that it is refused. */
function paste(type, row) {
  const { data, error } = assetRules.safeParse({ ...blankAsset, title: 'A', type, targets: [row] });
  return { targets: data?.targets, verdict: error ? fieldErrorsOf(error)[0].code : 'accepted' };
}

function verdictsOn(type, rows) {
  const counts = {};
  for (const [, row] of rows) {
    const { verdict } = paste(type, row);
    counts[verdict] = (counts[verdict] ?? 0) + 1;
  }
  return counts;
}

test('1,771 of 1,925 real network targets are accepted, and each other one is told why not', () => {
  expect(verdictsOn('WEB_APP', targetsWhere(true))).toEqual({
    accepted: 1_771,
    WILDCARD_URL: 58,
    NOT_ONE_ADDRESS: 39,
    WILDCARD_POSITION: 31,
    INVALID_DOMAIN: 24,
    FORBIDDEN_CHARACTER: 2,
  });
});

test('real lists and spans of addresses give exactly the addresses that they name', () => {
  const spans = targetsWhere(true).filter(([type, row]) => type === 'iprange' && row.includes('-'));
  const sizeOf = (block) => 2 ** (32 - block.split('/')[1]);
  const sizes = spans.map(([, row]) => paste('IP_RANGE', row).targets.map(sizeOf));
  expect(sizes.sort()).toEqual([[16], [64, 16, 8], [64, 8]]);

  const lists = targetsWhere(true).filter(([type, row]) => type === 'iprange' && row.includes(','));
  expect(lists).toHaveLength(2);
  for (const [, row] of lists) expect(paste('IP_RANGE', row).targets).toEqual(row.split(/, ?/));
});

test('all 1,071 other real targets are accepted as a store id, a URL or a name', () => {
  expect(verdictsOn('OTHER', targetsWhere(false))).toEqual({ accepted: 1_071 });
});

test.each(['WEB_APP', 'OTHER'])('what %s accepts of any row, it reads again unchanged', (type) => {
  for (const [, row] of rowsOf('targets.tsv')) {
    const { targets } = paste(type, row);
    if (!targets) continue;
    expect(targets, row).not.toEqual([]);
    expect(paste(type, targets.join('\n')).targets).toEqual(targets);
  }
});
