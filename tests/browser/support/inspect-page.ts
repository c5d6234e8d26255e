import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { expectNoViolation } from './accessibility';

/** Many pages are the same for several roles, and axe is slow. Each run's workers share a folder of them. */
function isFirstOf(shape: string) {
  const name = createHash('sha256').update(shape).digest('hex');
  const folder = join(test.info().project.outputDir, 'inspected', name);
  return mkdirSync(folder, { recursive: true }) !== undefined;
}

/** Checks a loaded page with axe and at a phone's width, unless its like has been. Gives its links. */
export async function inspectPage(page: Page) {
  const { path, shape, links, isRefusal } = await page.evaluate(survey);
  if (isFirstOf(shape)) {
    await expectNoViolation(page);
    const size = page.viewportSize();
    await page.setViewportSize({ width: 390, height: 844 });
    expect.soft(await page.evaluate(widthOnceSettled), `${path}, on a phone`).toBe(390);
    await page.setViewportSize(size);
  }
  return { path, links, isRefusal };
}

function survey() {
  const main = document.querySelector('main') ?? document.body;
  const title = document.querySelector('h1')?.textContent ?? '';
  const tags = Array.from(main.querySelectorAll('*'), ({ tagName }) => tagName);
  return {
    path: location.pathname,
    shape: [title, ...tags].join(),
    isRefusal: Array.from(main.querySelectorAll('h1, h2')).some(({ textContent }) =>
      /Access denied|could not be found/.test(textContent),
    ),
    links: Array.from(document.querySelectorAll('a[href]'), (link) => new URL(link.href))
      .filter(
        ({ origin, pathname }) => origin === location.origin && pathname !== location.pathname,
      )
      .map(({ pathname, search }) => pathname + search),
  };
}

async function widthOnceSettled() {
  // A chart follows its box a few frames later.
  for (let frames = 0; frames < 60; frames++) {
    await new Promise(requestAnimationFrame);
    if (frames > 0 && document.documentElement.scrollWidth <= innerWidth) break;
  }
  return document.documentElement.scrollWidth;
}
