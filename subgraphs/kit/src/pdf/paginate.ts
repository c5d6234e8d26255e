import { limits } from '@parley/schema';
import { page } from './look';
import { heightOf, type Strip, type Strips } from './strips';

export type Page = { strip: Strip; y: number }[];

/** More than this, kept together, would leave too much of a page blank. */
const mostKeptTogether = 600;

/** Deals strips onto pages. At the limit of pages, `ending` takes the place of all that is left. */
export async function paginate(strips: Strips, ending: Strips): Promise<Page[]> {
  let current: Page = [];
  const pages = [current];
  let y = page.top;

  function put(strip: Strip) {
    if (strip.isGap && current.length === 0) return;
    current.push({ strip, y });
    y += strip.height;
  }

  function turnPage() {
    pages.push((current = []));
    y = page.top;
  }

  for await (const group of groupsOf(strips)) {
    const first = group.find(({ isGap }) => !isGap);
    if (current.length > 0 && (first?.startsPage || y + heightOf(group) > page.bottom)) {
      turnPage();
      if (pages.length === limits.pdfPages) {
        for await (const strip of ending) put(strip);
        break;
      }
      first?.heading?.forEach(put);
    }
    group.forEach(put);
  }
  return pages;
}

/** The strips that share a page, with the gap before them. */
async function* groupsOf(strips: Strips) {
  let group: Strip[] = [];
  let gap: Strip | undefined;
  for await (const strip of strips) {
    if (strip.isGap) {
      if (strip.height > (gap?.height ?? 0)) gap = strip;
      continue;
    }
    if (strip.startsPage || heightOf(group) + strip.height > mostKeptTogether) {
      if (group.length > 0) yield group;
      group = [];
    }
    group.push(...(gap ? [gap] : []), strip);
    gap = undefined;
    if (!strip.staysWithNext) {
      yield group;
      group = [];
    }
  }
  if (group.length > 0) yield group;
}
