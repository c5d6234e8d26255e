import { randomUUID } from 'node:crypto';
import postgres from 'postgres';

export async function administer(statement) {
  const server = postgres(process.env.PARLEY_TEST_DATABASE_URL, { onnotice: () => {} });
  await server.unsafe(statement);
  await server.end();
}

export const newDatabaseName = () => `parley_test_${randomUUID().replaceAll('-', '')}`;

/** A database on the tests' server: an empty one, or a copy of one that nobody is using. */
export async function createDatabase(template = 'template1') {
  const name = newDatabaseName();
  await administer(`create database ${name} template ${template}`);
  const url = new URL(process.env.PARLEY_TEST_DATABASE_URL);
  url.pathname = name;
  return { name, url: url.href, drop: () => administer(`drop database ${name} with (force)`) };
}
