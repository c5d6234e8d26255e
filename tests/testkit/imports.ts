import { vi } from 'vitest';

const fields = `id status rowsDone importedCount preview {
  format encoding columns mapping { field column } dateOrder rowCount newCount skippedCount
  problemCount problems { code row column value message } unknownStates sample { title submittedAt }
}`;

export const readImport = (person, id) =>
  person.run(`query ($id: ID!) { reportImport(id: $id) { ${fields} } }`, { id });

export const importStep = (name, id) => [
  `mutation ($id: ID!) { reportImport${name}(id: $id) { status } }`,
  { id },
];

export const uploadImport = (person, program, body) =>
  person.fetch(`/files/programs/${program.id}/imports?name=history`, { method: 'POST', body });

/** The import, once no job is working on it. */
export const settledImport = (person, id, interval = 25) =>
  vi.waitUntil(
    async () => {
      const found = await readImport(person, id);
      return !found.status.endsWith('ING') && found;
    },
    { timeout: 480_000, interval },
  );

export async function configuredImport(person, id, input) {
  await person.run(
    'mutation ($id: ID!, $input: ImportOptionsInput!) { reportImportConfigure(id: $id, input: $input) { id } }',
    { id, input },
  );
  return settledImport(person, id);
}

export async function checkedImport(person, program, body, interval) {
  const { id } = await (await uploadImport(person, program, body)).json();
  return settledImport(person, id, interval);
}

export async function finishedImport(person, program, body) {
  const { id } = await checkedImport(person, program, body);
  await person.run(...importStep('Start', id));
  return settledImport(person, id);
}

export const csvOfRows = (count) =>
  ['id,title,created_at,state']
    .concat(Array.from({ length: count }, (_, at) => `${at},Row ${at},2024-03-01,resolved`))
    .join('\n');
