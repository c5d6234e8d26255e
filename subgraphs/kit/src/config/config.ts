import { isIP } from 'node:net';
import { resolve } from 'node:path';
import {
  currencies,
  defaultLimits,
  isTimeZone,
  limits,
  subgraphNames,
  type SettableLimits,
  type SubgraphName,
} from '@parley/schema';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { Environment, httpUrl, onOrOff } from './environment';
import { readOutsideServices } from './outside-services';

const logLevels = ['trace', 'debug', 'info', 'warn', 'error', 'silent'] as const;

const numberFrom = (least: number, most: number) =>
  z
    .string()
    .transform((digits) => (/^\d+$/.test(digits) ? Number(digits) : NaN))
    .refine((number) => number >= least && number <= most, `a number from ${least} to ${most}`);

const port = numberFrom(0, 65535);

const sessionHours = numberFrom(1, limits.sessionDays * 24);
const secret = z.string().min(32, 'at least 32 random characters');

const list = z.string().transform((text) => text.split(',').map((item) => item.trim()));

const addressRanges = list
  .transform((ranges) =>
    ranges.map((one) => (one.includes('/') ? one : `${one}/${one.includes(':') ? 128 : 32}`)),
  )
  .refine(
    (ranges) => ranges.every((one) => ipaddr.isValidCIDR(one)),
    'IP addresses or ranges, joined by commas',
  )
  .transform((ranges) => ranges.map((range) => ipaddr.parseCIDR(range)));

/** `10.0.0.53`, `10.0.0.53:5353`, `fd00::53` or `[fd00::53]:5353`. */
function isNameServer(server: string) {
  const [, ipv6, ipv4, port = 53] = /^(?:\[(.+)\]|([\d.]+)):(\d+)$/.exec(server) ?? [];
  return isIP(ipv6 ?? ipv4 ?? server) !== 0 && Number(port) > 0 && Number(port) < 65536;
}

const nameServers = list.refine(
  (servers) => servers.every(isNameServer),
  'IP addresses, each with a port or not, joined by commas',
);

const currency = z.enum(currencies, `${currencies.join(', ')} or both, joined by a comma`);
const someCurrencies = list.pipe(z.tuple([currency], currency));

const timeZone = z.string().refine(isTimeZone, 'a time zone such as Europe/Paris');

export const subgraphUrlSetting = (name: SubgraphName) => `PARLEY_${name.toUpperCase()}_URL`;

export function readConfig(variables: Record<string, string | undefined>) {
  const environment = new Environment(variables);
  const setting = environment.read.bind(environment);

  const limit = (name: keyof SettableLimits, variable: string, least: number, most: number) =>
    setting(variable, numberFrom(least, most)) ?? defaultLimits[name];

  const config = {
    port: setting('PORT', port) ?? 4000,
    host: setting('PARLEY_HOST', z.string()) ?? '127.0.0.1',
    publicUrl: setting('PARLEY_URL', httpUrl),
    trustedProxies: setting('PARLEY_TRUSTED_PROXIES', addressRanges) ?? [],
    allowedNetworks: setting('PARLEY_ALLOWED_NETWORKS', addressRanges) ?? [],
    nameServers: setting('PARLEY_NAME_SERVERS', nameServers) ?? [],
    dataFolder: resolve(setting('PARLEY_DATA_DIR', z.string()) ?? '.parley'),
    databaseUrl: setting(
      'DATABASE_URL',
      z.url({ protocol: /^postgres(ql)?$/, error: 'a postgres:// address' }),
    ),
    connections: setting('PARLEY_DATABASE_CONNECTIONS', numberFrom(4, 1000)) ?? 10,
    secret: setting('PARLEY_SECRET', secret),
    previousSecret: setting('PARLEY_PREVIOUS_SECRET', secret),
    timeZone: setting('PARLEY_TIME_ZONE', timeZone) ?? 'Europe/Paris',
    currencies: setting('PARLEY_CURRENCIES', someCurrencies) ?? currencies,
    rateLimits: setting('PARLEY_RATE_LIMITS', onOrOff) !== 'off',
    requestsPerMinute: setting('PARLEY_REQUESTS_PER_MINUTE', numberFrom(60, 1_000_000)) ?? 600,
    failedSignIns: setting('PARLEY_FAILED_SIGN_INS', numberFrom(3, 1000)) ?? 10,
    backupCodes: setting('PARLEY_BACKUP_CODES', numberFrom(5, 20)) ?? 10,
    // The web app's own queries need the default depth and cost.
    limits: {
      queryDepth: limit('queryDepth', 'PARLEY_QUERY_DEPTH', 12, 30),
      queryCost: limit('queryCost', 'PARLEY_QUERY_COST', 25_000, 1_000_000),
      subscriptionsPerConnection: limit(
        'subscriptionsPerConnection',
        'PARLEY_SUBSCRIPTIONS',
        10,
        1000,
      ),
      attachmentMegabytes: limit('attachmentMegabytes', 'PARLEY_ATTACHMENT_MB', 1, 100),
      attachmentsPerReport: limit('attachmentsPerReport', 'PARLEY_ATTACHMENTS', 1, 100),
      programMegabytes: limit('programMegabytes', 'PARLEY_PROGRAM_MB', 2, 100),
      importMegabytes: limit('importMegabytes', 'PARLEY_IMPORT_MB', 1, 1000),
      videosPerReport: limit('videosPerReport', 'PARLEY_VIDEOS', 1, 20),
      identityDocumentMegabytes: limit('identityDocumentMegabytes', 'PARLEY_IDENTITY_MB', 1, 25),
      identityDocumentLeastKilobytes: limit(
        'identityDocumentLeastKilobytes',
        'PARLEY_IDENTITY_MIN_KB',
        1,
        512,
      ),
      passwordLeastCharacters: limit('passwordLeastCharacters', 'PARLEY_PASSWORD_LENGTH', 8, 64),
      failedSignInMinutes: limit('failedSignInMinutes', 'PARLEY_FAILED_SIGN_IN_MINUTES', 5, 1440),
    } satisfies SettableLimits,
    idleHours: setting('PARLEY_IDLE_HOURS', sessionHours) ?? 72,
    adminIdleHours: setting('PARLEY_ADMIN_IDLE_HOURS', sessionHours) ?? 8,
    logLevel: setting('PARLEY_LOG_LEVEL', z.enum(logLevels, `one of ${logLevels.join(', ')}`)),
    metricsPort: setting('PARLEY_METRICS_PORT', port),
    metricsHost: setting('PARLEY_METRICS_HOST', z.string()) ?? '127.0.0.1',
    runsJobs: setting('PARLEY_JOBS', onOrOff) !== 'off',
    choreMinute: setting('PARLEY_CHORE_MINUTE', numberFrom(0, 59)) ?? 7,
    drainSeconds: setting('PARLEY_DRAIN_SECONDS', numberFrom(0, 300)) ?? 0,
    subgraphUrls: new Map(
      subgraphNames.map((name) => [
        name,
        setting(subgraphUrlSetting(name), list.pipe(z.array(httpUrl))),
      ]),
    ),
    ...readOutsideServices(environment),
  };

  // Or a secret would be made up, in a folder that may not last, and the keys locked with that.
  environment.requireTogether(['PARLEY_PREVIOUS_SECRET'], 'PARLEY_SECRET');
  environment.refuseProblems();
  return config;
}

export type Config = ReturnType<typeof readConfig>;
