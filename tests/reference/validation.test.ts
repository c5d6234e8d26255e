import { assetTarget, iban, offNetworkTarget } from '@parley/schema';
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
  rowsOf('targets.tsv').flatMap(([type, target]) =>
    networkTypes.test(type) === onNetwork ? [target] : [],
  );

test('1,761 of 1,925 real network targets are accepted, and each other one is told why not', () => {
  expect(tally(assetTarget, targetsWhere(true))).toEqual({
    accepted: 1_761,
    WILDCARD_URL: 58,
    NOT_ONE_ADDRESS: 46,
    WILDCARD_POSITION: 31,
    INVALID_DOMAIN: 25,
    INVALID_IP_RANGE: 2,
    'FORBIDDEN_CHARACTER U+00AD': 2,
  });
});

test('all 1,071 other real targets are accepted as a store id, a URL or a name', () => {
  expect(tally(offNetworkTarget, targetsWhere(false))).toEqual({ accepted: 1_071 });
});
