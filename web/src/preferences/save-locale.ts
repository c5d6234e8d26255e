import { client } from '../api/client';
import { SignedInAsDocument } from '../session/viewer.gen';
import { LocaleSetDocument } from './save-locale.gen';

/** Makes this the language of the account, if someone is signed in. */
export async function saveLocale(locale: string) {
  if (!client.readQuery({ query: SignedInAsDocument })?.viewer) return;
  await client.mutate({ mutation: LocaleSetDocument, variables: { locale } });
}
