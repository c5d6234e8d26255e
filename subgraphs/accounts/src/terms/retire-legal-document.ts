import { found, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { legalDocuments } from './terms.table';

/** Nobody has to accept it any more. Its versions and their acceptances stay. */
export async function retireLegalDocument({ db }: Context, id: string) {
  return found(
    await db
      .update(legalDocuments)
      .set({ currentVersionId: null })
      .where(eq(legalDocuments.id, id))
      .returning(),
  );
}
