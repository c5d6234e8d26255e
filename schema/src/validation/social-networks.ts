import * as z from 'zod/mini';
import { formatted } from './text';
import { httpUrl } from './url';

export const socialNetworks = {
  twitter: {
    name: 'X (Twitter)',
    home: 'https://x.com/',
    address: /^(?:(?:www|mobile)\.)?(?:x|twitter)\.com\/@?([^/]+)\/?$/i,
    handle: /^\w{1,15}$/,
  },
  linkedin: {
    name: 'LinkedIn',
    home: 'https://www.linkedin.com/in/',
    address: /^(?:[a-z]{1,3}\.)?linkedin\.com\/in\/([^/]+)(?:\/.*)?$/i,
    handle: /^[\p{L}\p{M}\p{Nd}_-]{3,100}$/u,
  },
  github: {
    name: 'GitHub',
    home: 'https://github.com/',
    address: /^(?:www\.)?github\.com\/([^/]+)\/?$/i,
    handle: /^[a-z\d][\w-]{0,38}$/i,
  },
};
export type SocialNetwork = keyof typeof socialNetworks;

/** Only the handle is stored, so a link can lead nowhere but to its network. */
export const socialUrl = (network: SocialNetwork, handle: string) =>
  socialNetworks[network].home + encodeURIComponent(handle);

function handleIn(typed: string, address: RegExp) {
  const [place = ''] = typed.replace(/^https?:\/\//i, '').split(/[?#]/);
  const segment = address.exec(place)?.[1];
  if (segment === undefined) return typed.replace(/^@(?=.)/, '');
  try {
    return decodeURIComponent(segment);
  } catch {
    return typed;
  }
}

/** Takes a handle, with or without its @, or a profile's address, and gives the handle. */
export function socialHandle(network: SocialNetwork) {
  const { name, address, handle } = socialNetworks[network];
  return formatted({
    maxCharacters: 500,
    tidy: (typed) => handleIn(typed, address),
    findFlaw: (value) =>
      handle.test(value) ? undefined : { code: 'INVALID_HANDLE', detail: name },
  });
}

const bareHost = /^[^\s:/@.]+\.[^\s:/@]+(?::\d+)?(?:\/|$)/;

/** An http(s) address. One typed without its scheme gets `https://`. */
export const blogAddress = z.pipe(
  z.string().check(z.overwrite((typed: string) => typed.replace(bareHost, 'https://$&'))),
  httpUrl,
);
