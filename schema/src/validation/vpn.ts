import * as z from 'zod/mini';
import { limits } from '../limits';
import { rule, type Flaw } from './field-errors';
import { isDomainName } from './host';
import { formatted, text } from './text';

export const vpnProtocols = ['UDP', 'TCP'] as const;
export type VpnProtocol = (typeof vpnProtocols)[number];

export const vpnConfigurationRules = z.object({ label: formatted({ maxCharacters: 100 }) });

export const vpnSearchRules = z.object({ search: text(limits.titleCharacters) });

const ipAddress = z.union([z.ipv4(), z.ipv6()]);

/** The host is written into configuration files, so it can hold nothing that they would interpret. */
const isHost = (host: string) =>
  isDomainName(host) || (/^[\da-f.:]+$/.test(host) && ipAddress.safeParse(host).success);

function findPortFlaw(port: number): Flaw | undefined {
  if (!Number.isInteger(port)) return { code: 'INVALID' };
  if (port < 1) return { code: 'TOO_SMALL', detail: '1' };
  return port > 65_535 ? { code: 'TOO_LARGE', detail: '65535' } : undefined;
}

export const vpnServerRules = z.object({
  host: formatted({
    maxCharacters: 253,
    tidy: (host) => (isDomainName(host) ? new URL(`http://${host}`).hostname : host.toLowerCase()),
    findFlaw: (host) => (isHost(host) ? undefined : { code: 'INVALID' }),
  }),
  port: z.pipe(z.nullable(z.number()), z.number('REQUIRED').check(rule(findPortFlaw))),
  protocol: z.enum(vpnProtocols),
});

export type VpnAddress = z.infer<typeof vpnServerRules>;
