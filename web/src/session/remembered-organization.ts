const cookie = 'parley_organization';
const year = 365 * 24 * 60 * 60;

/** Empty if there is none. It is only a preference: the server decides who may open it. */
export const rememberedOrganization = () =>
  new RegExp(`(?:^|; )${cookie}=(\\w+)`).exec(document.cookie)?.[1] ?? '';

export function rememberOrganization(id: string) {
  const secure = location.protocol === 'https:' ? '; secure' : '';
  document.cookie = `${cookie}=${id}; path=/; max-age=${year}; samesite=strict${secure}`;
}
