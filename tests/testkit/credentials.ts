import { apiScopes } from '@parley/schema';
import { Client } from './client';
import { CreateApiKeyDocument } from './credentials.gen';

/** Makes a key as this person, and returns a client that has only that key. */
export async function keyOf(person, scopes = apiScopes, more = {}) {
  const input = { name: 'Script', scopes, ...more };
  const { accessToken, apiKey } = await person.run(CreateApiKeyDocument, { input });
  return Object.assign(Client.withKey(person.server, accessToken), { accessToken, apiKey });
}

/** What an OpenVPN file holds between `<tag>` and `</tag>`. */
export const inlined = (file, tag) => file.split(`<${tag}>\n`)[1].split(`</${tag}>`)[0];
