import { expect, type Page } from '@playwright/test';
import { callApi } from './test';

/** The path in the latest mail to an address that has this subject, or leads below this path. */
export async function mailedPath(
  page: Page,
  address: string,
  subjectOrPath: string,
): Promise<string> {
  const query = '{ demo { outbox { recipient letter { subject action { path } } } } }';
  const isWanted = ({ subject, action }) =>
    subject === subjectOrPath || action?.path.startsWith(subjectOrPath);
  const find = async () =>
    (await callApi(page, query)).demo.outbox.find(
      ({ recipient, letter }) => recipient === address && isWanted(letter),
    );
  await expect.poll(find).toBeDefined();
  return (await find()).letter.action.path;
}

export const invitationOf = (page: Page, address: string) =>
  mailedPath(page, address, '/signup/organization/invite/');
