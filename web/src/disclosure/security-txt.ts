// A security.txt file, as RFC 9116 defines it.

import { calendarDate, emailAddress, httpUrl, orEmpty, rule } from '@parley/schema';
import * as z from 'zod/mini';

const webAddress = orEmpty(httpUrl).check(
  rule((url: string) => (/^http:/i.test(url) ? { code: 'NEEDS_HTTPS' } : undefined)),
);

export const securityTxtRules = (today: string) =>
  z.object({
    expiresOn: calendarDate.check(
      rule((day: string) => (day < today ? { code: 'IN_THE_PAST' } : undefined)),
    ),
    email: orEmpty(emailAddress),
    encryption: webAddress,
    acknowledgments: webAddress,
    hiring: webAddress,
    canonical: webAddress,
  });

export type SecurityTxtDetails = z.output<ReturnType<typeof securityTxtRules>>;

/** The file holds URIs, so whatever is not ASCII is encoded. */
const uri = (address: string) => address && new URL(address).href;

function mailto(email: string) {
  const at = email.lastIndexOf('@');
  const domain = new URL(`https://${email.slice(at + 1)}`).host;
  return `mailto:${encodeURIComponent(email.slice(0, at))}@${domain}`;
}

export function writeSecurityTxt(
  program: { address: string; languages: string[] },
  details: SecurityTxtDetails,
) {
  const fields = [
    // The first contact is the preferred one.
    ['Contact', uri(program.address)],
    ['Contact', details.email && mailto(details.email)],
    ['Expires', `${details.expiresOn}T23:59:59Z`],
    ['Encryption', uri(details.encryption)],
    ['Acknowledgments', uri(details.acknowledgments)],
    ['Preferred-Languages', program.languages.join(', ')],
    ['Canonical', uri(details.canonical)],
    ['Policy', uri(program.address)],
    ['Hiring', uri(details.hiring)],
  ] as const;
  return fields.map(([name, value]) => value && `${name}: ${value}\n`).join('');
}
