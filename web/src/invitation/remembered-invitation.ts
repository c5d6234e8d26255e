// An invitation's token waits in a cookie while its holder signs in or up.

const cookie = 'organization-invite';
const day = 24 * 60 * 60;

export const rememberedInvitation = () =>
  new RegExp(`(?:^|; )${cookie}=([\\w-]+)`).exec(document.cookie)?.[1];

function write(token: string, seconds: number) {
  const secure = location.protocol === 'https:' ? '; secure' : '';
  document.cookie = `${cookie}=${token}; path=/; max-age=${seconds}; samesite=strict${secure}`;
}

export const rememberInvitation = (token: string) => write(token, day);

export const forgetInvitation = () => write('', 0);

/** A full load, so that nothing cached for a visitor or a non-member stays. */
export function leaveInvitationFor(path: string) {
  forgetInvitation();
  location.replace(path);
}
