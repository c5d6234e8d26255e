import { text } from '@parley/schema';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { badInput } from '../errors/refusal';

const moment = z.iso
  .datetime({ offset: true })
  .transform((value) => new Date(value))
  .refine((date) => date.getUTCFullYear() > 0 && date.getUTCFullYear() < 10_000)
  .transform((date) => date.toISOString());

function schemaOf({ dataType }: PgColumn) {
  if (dataType === 'date') return moment;
  return dataType === 'number' ? z.int() : text(1000);
}

/** A cursor is a row's sort keys as a JSON array, made opaque. */
export const encodeCursor = (json: string) => Buffer.from(json).toString('base64url');

export function decodeCursor(cursor: string, columns: PgColumn[]): unknown[] {
  try {
    const keys = z.array(z.unknown()).length(columns.length);
    const values = keys.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
    return columns.map((column, index) => schemaOf(column).parse(values[index]));
  } catch {
    throw badInput({ path: 'after', code: 'INVALID' });
  }
}
