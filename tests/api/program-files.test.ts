import { days, hours } from '@parley/kit';
import { describe, expect, test } from 'vitest';
import { keyOf } from '../testkit/credentials';
import { createHost } from '../testkit/host';
import { useParley } from '../testkit/parley';
import { usePeople, waitFor } from '../testkit/people';
import { picture } from '../testkit/picture';
import { storedFiles } from '../testkit/profiles';
import { uploadLogoTo, uploadTo } from '../testkit/programs';
import * as api from '../testkit/programs.gen';

const parley = useParley();
const people = usePeople(parley, {
  owner: 'CUSTOMER',
  ada: 'RESEARCHER',
  admin: 'ADMIN',
});

const megabyte = 1024 * 1024;
const newHost = (options) => createHost(parley, people.owner, options);
const attach = async (program, body) => (await uploadTo(people.owner, program, body)).json();
const addLogo = async (program) =>
  (await uploadLogoTo(people.owner, program, await picture())).json();
const edit = ({ id }, revision, input) =>
  people.owner.outcome(api.EditProgramDocument, { id, revision, input });

async function statusOf(person, { url }) {
  const response = await person.fetch(url);
  await response.arrayBuffer();
  return response.status;
}

describe('a file', () => {
  test('reaches researchers only while the current version names it, and only as a download', async () => {
    const { owner, ada, admin } = people;
    const host = await newHost();
    const program = await host.launch('BUG_BOUNTY');
    await host.invite(ada, program);
    const file = await (await uploadTo(owner, program, '<script>1</script>', 'démo.html')).json();

    let update = await owner.run(api.DraftUpdateDocument, program);
    await owner.run(api.EditUpdateDocument, { ...update, input: { attachmentIds: [file.id] } });
    update = await owner.run(api.SubmitUpdateDocument, update);
    await admin.run(api.ApproveVersionDocument, update);
    expect([await statusOf(admin, file), await statusOf(ada, file)]).toEqual([200, 404]);

    await owner.run(api.PublishUpdateDocument, update);
    expect((await ada.run(api.ReadContentDocument, program)).content.attachments).toEqual([
      { ...file, name: 'démo.html', size: 18 },
    ]);
    const response = await ada.fetch(file.url);
    expect(await response.text()).toBe('<script>1</script>');
    expect(response.headers.get('content-type')).toBe('application/octet-stream');
    expect(response.headers.get('content-disposition')).toMatch(/^attachment;/);
  });

  test('belongs to its own program, as what it was uploaded for, within 20 MB in all', async () => {
    const { owner } = people;
    const host = await newHost();
    const [program, other] = [await host.launch('VDP', 'DRAFT'), await host.launch('VDP', 'DRAFT')];
    const [large, small, logo] = [
      await attach(program, Buffer.alloc(19 * megabyte)),
      await attach(program, Buffer.alloc(megabyte)),
      await addLogo(program),
    ];

    expect(await edit(other, 1, { attachmentIds: [small.id] })).toBe('BAD_USER_INPUT');
    expect(await edit(other, 1, { logoId: logo.id })).toBe('BAD_USER_INPUT');
    expect(await edit(program, 1, { logoId: small.id })).toBe('BAD_USER_INPUT');
    expect(await edit(program, 1, { attachmentIds: [logo.id] })).toBe('BAD_USER_INPUT');
    expect(await statusOf(owner, { url: `/files/program-logos/${small.id}` })).toBe(404);
    expect(await edit(program, 1, { attachmentIds: [large.id, small.id] })).toBe(
      'PROGRAM_TOO_LARGE',
    );
    expect(await edit(program, 1, { attachmentIds: [large.id] })).toBe('OK');

    const kept = await storedFiles(parley);
    expect((await uploadTo(owner, program, Buffer.alloc(20 * megabyte + 1))).status).toBe(413);
    expect((await uploadTo(owner, program, 'x', '')).status).toBe(400);
    expect(
      (await uploadLogoTo(owner, program, '<svg xmlns="http://www.w3.org/2000/svg"/>')).status,
    ).toBe(415);
    expect(await storedFiles(parley)).toBe(kept);
  });

  test('is uploaded with a key that has API_WRITE, and downloaded with API_READ', async () => {
    const program = await (
      await newHost()
    ).launch('PENTEST', 'APPROVED', { checklistTemplateId: 'ckt_wstg' });
    const [reader, writer] = [
      await keyOf(people.owner, ['API_READ']),
      await keyOf(people.owner, ['API_WRITE']),
    ];
    expect((await uploadTo(reader, program, 'x')).status).toBe(403);
    expect((await uploadLogoTo(reader, program, await picture())).status).toBe(403);

    const file = await (await uploadTo(writer, program, 'x')).json();
    for (const download of [file, { url: `/files/programs/${program.id}/checklist` }]) {
      expect([await statusOf(reader, download), await statusOf(writer, download)]).toEqual([
        200, 403,
      ]);
    }
  });

  test('goes after a day if no version names it, and stays while a duplicate does', async () => {
    const { owner } = people;
    await waitFor(parley, days(2), owner);
    await parley.runChores();
    const before = await storedFiles(parley);
    const program = await (await newHost()).launch('VDP', 'DRAFT');
    const [used, unused] = [await attach(program, 'used'), await attach(program, 'unused')];
    await edit(program, 1, { attachmentIds: [used.id] });

    await parley.runChores();
    expect(await statusOf(owner, unused)).toBe(200);
    const copy = await owner.run(api.DuplicateProgramDocument, program);
    await owner.run(api.DeleteProgramDocument, program);
    await waitFor(parley, hours(25), owner);
    await parley.runChores();
    expect([await statusOf(owner, used), await storedFiles(parley)]).toEqual([200, before + 1]);

    await owner.run(api.DeleteProgramDocument, copy);
    await parley.runChores();
    expect([await statusOf(owner, used), await storedFiles(parley)]).toEqual([404, before]);
  });
});
