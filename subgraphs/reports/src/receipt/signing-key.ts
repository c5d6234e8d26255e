import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { only, type Context } from '@parley/kit';
import { desc } from 'drizzle-orm';
import { calculateJwkThumbprint } from 'jose';
import { receiptKeys } from './receipt.table';

export interface SigningKey {
  id: string;
  privateKey: KeyObject;
}

const placeOf = (id: string) => `receipt-key:${id}`;

/** Of several processes that add the same generation at once, the first to commit wins. */
export async function addReceiptKey({ db, vault, clock }: Context, generation: number) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const id = await calculateJwkThumbprint(publicKey);
  const secret = privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
  await db
    .insert(receiptKeys)
    .values({
      generation,
      id,
      publicKey: publicKey.export({ type: 'spki', format: 'pem' }).toString(),
      sealedPrivateKey: vault.seal(placeOf(id), secret),
      createdAt: clock.now(),
    })
    .onConflictDoNothing();
}

/** The installation's keys, the latest first. The first is made when it is first needed. */
export async function storedKeys(ctx: Context) {
  const read = () => ctx.db.select().from(receiptKeys).orderBy(desc(receiptKeys.generation));
  const keys = await read();
  if (keys.length > 0) return keys;
  await addReceiptKey(ctx, 1);
  return read();
}

const unsealedByDatabase = new WeakMap<Context['db'], SigningKey>();

/**
 * Only the unsealing is cached. The row is read each time, because the transaction that made it may
 * have been rolled back, and nobody could then verify what that key signs.
 */
export async function signingKey(ctx: Context): Promise<SigningKey> {
  const { id, sealedPrivateKey } = only(await storedKeys(ctx));
  const known = unsealedByDatabase.get(ctx.db);
  if (known?.id === id) return known;

  const key = { id, privateKey: createPrivateKey(ctx.vault.unseal(placeOf(id), sealedPrivateKey)) };
  unsealedByDatabase.set(ctx.db, key);
  return key;
}
