import { administer, newDatabaseName } from './postgres';

/** Only names the run's migrated database. A worker makes it, having loaded the server anyway. */
export default function setup({ provide }) {
  const name = newDatabaseName();
  provide('template', name);
  return () => administer(`drop database if exists ${name} with (force)`);
}
