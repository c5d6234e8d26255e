import type { ErrorCode } from '@parley/schema';
import type { Page } from '@playwright/test';

/** Makes an operation fail once: before the server gets it, or after, with its answer lost. */
export async function failOnce(
  page: Page,
  operation: string,
  when: 'before' | 'after' = 'before',
  code: ErrorCode = 'SERVICE_UNAVAILABLE',
) {
  let hasFailed = false;
  await page.route('/graphql', async (route) => {
    if (hasFailed || route.request().postDataJSON().operationName !== operation)
      return route.fallback();
    hasFailed = true;
    if (when === 'after') await route.fetch();
    await route.fulfill({ json: { errors: [{ message: 'Failed.', extensions: { code } }] } });
  });
}
