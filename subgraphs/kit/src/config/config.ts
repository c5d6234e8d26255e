import { resolve } from 'node:path';
import { subgraphNames, type SubgraphName } from '@parley/schema';
import { z } from 'zod';
import { StartupError } from '../errors/startup-error';

type Environment = Record<string, string | undefined>;

const httpUrl = z.url({ protocol: /^https?$/, error: 'an http:// or https:// address' });
const logLevels = ['trace', 'debug', 'info', 'warn', 'error', 'silent'] as const;

export const subgraphUrlSetting = (name: SubgraphName) => `PARLEY_${name.toUpperCase()}_URL`;

/** Reads the settings, and names every wrong one at once. Values are never echoed: some are secret. */
export function readConfig(environment: Environment) {
  const problems: string[] = [];

  function setting<Value>(name: string, schema: z.ZodType<Value>): Value | undefined {
    const value = environment[name];
    if (value === undefined || value === '') return undefined;
    const { data, error } = schema.safeParse(value);
    if (error) problems.push(`${name} must be ${error.issues[0]?.message ?? 'valid'}.`);
    return data;
  }

  const port = z
    .string()
    .refine((value) => /^\d+$/.test(value) && Number(value) < 65536, 'a number from 0 to 65535')
    .transform(Number);

  const config = {
    port: setting('PORT', port) ?? 4000,
    host: setting('PARLEY_HOST', z.string()) ?? '127.0.0.1',
    publicUrl: setting('PARLEY_URL', httpUrl),
    dataFolder: resolve(setting('PARLEY_DATA_DIR', z.string()) ?? '.parley'),
    databaseUrl: setting(
      'DATABASE_URL',
      z.url({ protocol: /^postgres(ql)?$/, error: 'a postgres:// address' }),
    ),
    secret: setting('PARLEY_SECRET', z.string().min(32, 'at least 32 characters long')),
    rateLimits: setting('PARLEY_RATE_LIMITS', z.enum(['on', 'off'], 'on or off')) !== 'off',
    logLevel: setting('PARLEY_LOG_LEVEL', z.enum(logLevels, `one of ${logLevels.join(', ')}`)),
    subgraphUrls: new Map(
      subgraphNames.map((name) => [name, setting(subgraphUrlSetting(name), httpUrl)]),
    ),
  };

  if (problems.length > 0) throw new StartupError(problems.join('\n'));
  return config;
}

export type Config = ReturnType<typeof readConfig>;
