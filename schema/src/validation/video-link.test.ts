import { expect, test } from 'vitest';
import { findCloudVideoLink } from './video-link';

test.each([
  'https://www.youtube.com/watch?v=aB3_x-9',
  'youtu.be/aB3_x-9',
  'https://player.vimeo.com/video/123456',
  'HTTPS://WWW.LOOM.COM/share/0a1b',
  'https://drive.google.com/file/d/0a1b/view',
  'https://acme.sharepoint.com/:v:/g/0a1b',
  'https://www.dropbox.com/s/0a1b/poc.mp4?dl=0',
])('finds %s in prose, Markdown and HTML', (link) => {
  for (const text of [`See ${link}. Then log in.`, `[PoC](${link})`, `<a href="${link}">`]) {
    expect(findCloudVideoLink(text)).toBe(link);
  }
});

test('finds a link with no space before it', () => {
  expect(findCloudVideoLink('Video:https://youtu.be/aB3')).toBe('https://youtu.be/aB3');
});

test.each([
  'It affects youtube.com too.',
  'https://www.youtube.com/account',
  'https://notyoutube.com/watch?v=1',
  'https://youtube.com.example.org/watch?v=1',
  'https://example.com/youtu.be/1',
  'https://www.dropbox.com/s/0a1b/notes.txt',
  'https://shop.example.com/uploads/poc.mp4',
])('finds nothing in %j', (text) => {
  expect(findCloudVideoLink(text)).toBeUndefined();
});
