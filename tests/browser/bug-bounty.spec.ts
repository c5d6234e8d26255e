import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { link } from './support/entering';
import {
  act,
  approveAndStart,
  card,
  choose,
  confirm,
  createDraft,
  goToStep,
  openProgram,
  openReview,
  sendFirstReport,
  submitForReview,
  tab,
  toggle,
} from './support/programs';
import { attach, button, field, goTo } from './support/steps';
import { test } from './support/test';

test('a bug bounty goes from the wizard to its first report, and gets a new version', async ({
  ownParley,
  signIn,
}) => {
  const { url: baseURL } = await ownParley('demo');
  const team = await signIn('asset-manager', { baseURL });
  const admin = await signIn('admin', { baseURL });
  const researcher = await signIn('researcher', { baseURL });
  const name = 'Gift Cards';
  const path = await createDraft(team, 'Bug bounty', 'Online shop', name);

  await test.step('the draft saves itself, and says what it lacks', async () => {
    await expect(field(team, 'Description')).toHaveValue(/5 requests a second/);
    await field(team, 'Program name').fill('<Gift Cards>');
    await field(team, /^Mission/).fill('Spend a card twice.');
    await expect(team.getByText('Some changes are not saved')).toBeVisible();
    await expect(field(team, 'Program name')).toHaveAttribute('aria-invalid');
    await field(team, 'Program name').fill(name);
    await expect(field(team, 'Program name')).not.toHaveAttribute('aria-invalid');
    await expect(team.getByText('All changes are saved')).toBeVisible();
    await team.reload();
    await expect(field(team, /^Mission/)).toHaveValue('Spend a card twice.');
    await expectAccessible(team, 'Edit the program');

    await link(team, 'Next').click();
    await attach(team, 'routes.txt', 'GET /cards', team.getByRole('main'));
    await expect(link(team, /routes\.txt/)).toBeVisible();
    await goToStep(team, 'Preview');
    await button(team, 'Submit for review').click();
    await expect(team.getByRole('alert')).toContainText('Groups of researchers');

    await link(team, 'Reward for low severity').click();
    await button(team, 'Reward assistant').click();
    await confirm(team, 'Use these amounts');
    await expect(field(team, /^Reward for critical/)).toHaveValue(/4,000/);
    await link(team, 'Next').click();
    await toggle(team, 'Strike Force (on invitation)');
    await toggle(team, 'Provide test accounts');
    await field(team, 'Test accounts').fill('buyer-1 / Tilleul-3310');
    await link(team, 'Next').click();
    await toggle(team, 'Require terms of your own');
    await field(team, 'Program terms').fill('Keep what you learn secret.');
    await submitForReview(team);
  });

  await test.step('an admin refuses it, and approves it the second time', async () => {
    await openReview(admin, name);
    await expectAccessible(admin, 'New program');
    await button(admin, 'Refuse').click();
    await field(admin, 'Reason').fill('Say who pays for the cards.');
    await confirm(admin, 'Refuse');
    await team.reload();
    await expect(team.getByText('Say who pays for the cards.')).toBeVisible();
    await link(team, 'Finish and submit').click();
    await submitForReview(team);
    await approveAndStart(admin, team, name);
  });

  await test.step('an invited researcher sees the scope only after accepting, twice', async () => {
    await tab(team, 'Invitations').click();
    await button(team, 'Invite researchers').click();
    await field(team, 'Usernames').fill('@researcher, newcomer');
    await button(team, 'Invite').click();
    await expect(field(team, 'Entry to correct 1')).toHaveValue('newcomer');
    await expect(team.getByRole('dialog')).toContainText('not a researcher in one of');
    await button(team, 'Remove newcomer').click();
    await confirm(team, 'Invite');
    await expect(team.getByRole('row', { name: /researcher/ })).toContainText('Awaiting response');

    await goTo(researcher, 'Invitations');
    await expectAccessible(researcher, 'Invitations');
    await link(researcher, name).click();
    await expect(researcher.getByRole('main').getByRole('link').first()).toHaveText('Invitations');
    await button(researcher, 'Accept the invitation').click();
    await expect(researcher.getByText('Keep what you learn secret.')).toBeVisible();
    await expect(researcher.getByRole('main')).not.toContainText(
      /shop\.maisonverte|Tilleul|routes\.txt/,
    );
    await button(researcher, 'Accept the terms').click();
    await expect(card(researcher, 'Scope')).toContainText('https://shop.maisonverte.test');
    await expect(card(researcher, 'Test accounts')).toContainText('Tilleul-3310');
    await expect(card(researcher, 'Attachments')).toContainText('routes.txt');

    await link(researcher, 'Report a vulnerability').click();
    await sendFirstReport(
      researcher,
      'A card is spent twice',
      'https://shop.maisonverte.test/cards',
    );
    await tab(team, 'Terms').click();
    await expect(team.getByRole('row', { name: /researcher/ })).toContainText('Current terms');
  });

  await test.step('an update is reviewed as a diff, and takes effect when published', async () => {
    await button(team, 'Draft an update').click();
    await goToStep(team, 'Rewards');
    await field(team, /^Reward for critical/).fill('9000');
    await goToStep(team, 'Preview');
    await button(team, 'Submit for review').click();
    await field(team, 'What changes for researchers').fill('Critical reports now earn more.');
    await confirm(team, 'Submit for review');

    await openReview(admin, name);
    await expect(card(admin, 'Changes')).toContainText(
      /Reward for critical severity.*4,000.*9,000/s,
    );
    await act(admin, 'Approve');
    await researcher.goto(path);
    await expect(card(researcher, 'Reward table')).toContainText('€4,000.00');

    await link(team, 'See the update').click();
    await act(team, 'Publish');
    await researcher.reload();
    await expect(card(researcher, 'Reward table')).toContainText('€9,000.00');
    await tab(researcher, 'Changelog').click();
    await expect(card(researcher, 'Version 2')).toContainText('Critical reports now earn more.');
  });
});

test('two editors see each other’s changes, and a team runs its program', async ({
  ownParley,
  signIn,
}) => {
  const { url: baseURL } = await ownParley('demo');
  const owner = await signIn('owner', { baseURL });
  await openProgram(owner, 'Maison Verte Shop');

  await test.step('an issue is solved, a message sent and a role given', async () => {
    await tab(owner, 'Issues').click();
    await button(owner, 'Mark as solved').click();
    await expect(card(owner, 'The scope is unclear')).toContainText('Solved');
    await expect(tab(owner, 'Issues')).toHaveText('Issues');

    await tab(owner, 'Messages').click();
    await button(owner, 'Write to the researchers').click();
    await field(owner, 'Subject').fill('Sales start on Monday');
    await field(owner, 'Message').fill('Please go easy on the checkout.');
    await confirm(owner, 'Send');
    await expect(card(owner, 'Sales start on Monday')).toBeVisible();

    await tab(owner, 'Team').click();
    await button(owner, 'Actions for developer').click();
    await owner.getByRole('menuitem', { name: 'Change the role' }).click();
    await owner.getByRole('dialog').getByText('Program manager').click();
    await confirm(owner, 'Save');
    await expect(owner.getByRole('row', { name: /developer/ })).toContainText('Program manager');
  });

  await test.step('a paused program says why it cannot be archived, and is duplicated', async () => {
    await tab(owner, 'Settings').click();
    await act(owner, 'Pause');
    await expect(owner.getByText('Close all its reports first.')).toBeVisible();
    await expect(button(owner, 'Archive')).toBeDisabled();
    await expectAccessible(owner, 'Maison Verte Shop');
    const viewport = { width: 390, height: 800 };
    const phone = await signIn('manager', { baseURL, path: owner.url(), viewport });
    await expect(tab(phone, 'Settings')).toBeInViewport();

    const researcher = await signIn('researcher', { baseURL, path: '/invites' });
    await link(researcher, 'Maison Verte Shop').click();
    await expectAccessible(researcher, 'Maison Verte Shop is paused');

    await act(owner, 'Duplicate');
    await expect(field(owner, 'Program name')).toHaveValue('Maison Verte Shop');
  });

  await test.step('the second editor is shown what the first has saved, and loses nothing', async () => {
    const manager = await signIn('manager', { baseURL, path: owner.url() });
    await field(owner, 'Program name').fill('Spring Shop');
    await expect(owner.getByText('Saving…')).toBeVisible();
    await expect(owner.getByText('All changes are saved')).toBeVisible();

    await field(manager, /^Mission/).fill('Steal a lawnmower.');
    await expect(manager.getByRole('dialog')).toContainText(/Program name.*Spring Shop/s);
    await confirm(manager, 'Keep mine too');
    await expect(manager.getByText('All changes are saved')).toBeVisible();
    await owner.reload();
    await expect(field(owner, 'Program name')).toHaveValue('Spring Shop');
    await expect(field(owner, /^Mission/)).toHaveValue('Steal a lawnmower.');
  });

  await test.step('the copy is moved and deleted', async () => {
    await link(owner, 'Spring Shop').click();
    await tab(owner, 'Settings').click();
    await button(owner, 'Move').click();
    await choose(owner, 'Destination asset', 'Public websites');
    await confirm(owner, 'Move');
    await expect(link(owner, 'Public websites')).toBeVisible();
    await act(owner, 'Delete');
    await expect(link(owner, /Warehouse Pentest/)).toBeVisible();
    await expect(link(owner, /Spring Shop/)).toBeHidden();
  });
});
