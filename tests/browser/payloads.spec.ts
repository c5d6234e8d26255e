import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import {
  activity,
  attach,
  button,
  field,
  pageTitle,
  region,
  submitReport,
  writeReport,
} from './support/steps';
import { callApi, test } from './support/test';

// Every test fails if a script opens a dialog, breaks the content policy or calls another host.
const payload = (place) =>
  `${place}: "><svg onload=alert(1)><img src=x onerror=alert(2)><script>alert(3)</script> =2+3`;

test('payloads in every field and file name are shown as typed, and neither run nor load', async ({
  signIn,
}) => {
  const target = 'https://shop.maisonverte.test/?q="><script>alert(1)</script>';
  const links = '[run](javascript:alert(3)) ![pixel](https://tracker.test/p.png)';
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(4)"/>';
  // A browser drops all that comes before a file name's last slash.
  const fileName = (place) => payload(place).replace('</script>', '');
  const researcher = await signIn('researcher');
  const owner = await signIn('owner');

  await writeReport(researcher, payload('title'), `${payload('description')}\n\n${links}`);
  await field(researcher, 'Scope URL').fill(target);
  await field(researcher, 'Proof of concept').fill(payload('proof'));
  await field(researcher, /^Remediation/).fill(payload('remediation'));
  await attach(researcher, `${fileName('file')}.svg`, svg);
  await attach(
    researcher,
    fileName('video'),
    readFileSync('ui-kit/src/video/clip.webm'),
    region(researcher, 'Videos'),
  );
  const address = await submitReport(researcher);
  const id = address.split('/').at(-1);

  async function send(mutation, args, place) {
    const query = `mutation ($text: String!) { made: ${mutation}(${args}) { id } }`;
    return (await callApi(owner, query, { text: payload(place) })).made.id;
  }
  const comment = await send('commentCreate', `reportId: "${id}", body: $text`, 'history');
  await send('commentUpdate', `id: "${comment}", body: $text`, 'comment');
  await send('noteCreate', `reportId: "${id}", body: $text`, 'note');
  await send('reportRename', `id: "${id}", alias: $text`, 'alias');
  const original = '{ reference: $text, date: "2020-01-01" }';
  const message = JSON.stringify(payload('message'));
  await send(
    'reportReject',
    `id: "${id}", reason: DUPLICATE, message: ${message}, original: ${original}`,
    'reference',
  );
  await send(
    'mediationRequest',
    `reportId: "${id}", input: { subject: OTHER, context: $text }`,
    'mediation',
  );
  await send('reportBlock', `id: "${id}", reason: $text`, 'block');

  await owner.goto(address);
  const inTimeline = ['comment', 'note', 'alias', 'message', 'mediation', 'block'].map(payload);
  for (const text of inTimeline) await expect(activity(owner)).toContainText(text);
  const elsewhere = ['title', 'description', 'proof', 'remediation', 'reference'].map(payload);
  for (const text of [...elsewhere, target, fileName('file'), fileName('video')]) {
    await expect(owner.getByRole('main')).toContainText(text);
  }
  await expect(region(owner, 'Description').getByRole('link')).toHaveText(['pixel']);
  await expect(region(owner, 'Description').getByRole('img')).toHaveCount(0);

  const download = owner.waitForEvent('download');
  await owner.getByRole('link', { name: fileName('file') }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(svg);
  await button(owner, 'Edited').click();
  await expect(owner.getByRole('dialog')).toContainText(
    'onerror=alert(2)><script>alert(3)</script>',
  );

  await researcher.goto('/reports?search=onload');
  await researcher.getByRole('link', { name: payload('title') }).click();
  await expect(pageTitle(researcher)).toHaveText(payload('title'));
});
