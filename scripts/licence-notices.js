import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const legalFile = /licen[cs]e|notice|copying/i;

function noticeOf(folder) {
  const read = (file) => readFileSync(join(root, folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && legalFile.test(entry.name))
    .map((entry) => read(entry.name));
  const heading = [`${name} ${version}`, license, author?.name ?? author].filter(Boolean);
  return [heading.join('\n'), ...texts].join('\n\n');
}

/** The licences of the packages that these files, given from the project's root, belong to. */
export function licenceNotices(files) {
  const folders = new Set(files.flatMap((file) => packageFolder.exec(file)?.[0] ?? []));
  return `${[...folders]
    .sort()
    .map(noticeOf)
    .join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
