import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const refusalOf = async (response) => [
  response.status,
  (await response.json()).errors[0].extensions.code,
];

export const countStoredFiles = ({ folder }) =>
  readdirSync(join(folder, 'files'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  ).length;

const postTo =
  (place) =>
  (person, reportId, name, body, headers = {}) =>
    person.fetch(`/files/reports/${reportId}/${place}?${new URLSearchParams({ name })}`, {
      method: 'POST',
      body,
      headers,
      duplex: 'half',
    });

export const uploadVideo = postTo('videos');
export const uploadForComment = postTo('comment-attachments');

/** How each format begins, which is all that Parley reads of a video. */
const heads = {
  mp4: '\0\0\0\x18ftypisom\0\0\x02\0isommp41',
  mov: '\0\0\0\x14ftypqt  \0\0\x02\0qt  ',
  webm: '\x1a\x45\xdf\xa3\x8b\x42\x86\x81\x01\x42\x82\x84webm',
  m4a: '\0\0\0\x14ftypM4A \0\0\x02\0M4A ',
};

export const fakeVideo = (format = 'mp4', size = 10_000) =>
  Buffer.concat([Buffer.from(heads[format], 'latin1'), randomBytes(size)], size);
