import { fieldErrorsOf } from '@parley/schema';
import { expect, test } from 'vitest';
import { securityTxtRules, writeSecurityTxt } from './security-txt';

const program = { address: 'https://parley.test/cvd/Zoë & Co/42', languages: ['en', 'fr'] };
const rules = securityTxtRules('2027-01-10');
const least = {
  expiresOn: '2027-06-30',
  email: '',
  encryption: '',
  acknowledgments: '',
  hiring: '',
  canonical: '',
};

test('the least file has a contact, one expiry and the policy, each on its own line', () => {
  expect(writeSecurityTxt(program, rules.parse(least))).toBe(
    'Contact: https://parley.test/cvd/Zo%C3%AB%20&%20Co/42\n' +
      'Expires: 2027-06-30T23:59:59Z\n' +
      'Preferred-Languages: en, fr\n' +
      'Policy: https://parley.test/cvd/Zo%C3%AB%20&%20Co/42\n',
  );
});

test('addresses are written as URIs', () => {
  const details = rules.parse({
    ...least,
    email: 'sec+web@shop.test',
    encryption: 'https://bücher.test/clé.asc',
  });
  expect(writeSecurityTxt(program, details).split('\n')).toEqual(
    expect.arrayContaining([
      'Contact: mailto:sec%2Bweb@shop.test',
      'Encryption: https://xn--bcher-kva.test/cl%C3%A9.asc',
    ]),
  );
});

test.each([
  ['expiresOn', '2027-01-09'],
  ['expiresOn', ''],
  ['hiring', 'http://shop.test/jobs'],
  ['canonical', 'https://shop.test/\nContact: https://other.test'],
  ['email', 'security'],
])('%s cannot be %j', (field, value) => {
  const { error } = rules.safeParse({ ...least, [field]: value });
  expect(fieldErrorsOf(error).map(({ path }) => path)).toEqual([field]);
});
