import { parsesAsUrl } from './parses-as-url';

const videoFile = /\.(avi|m4v|mkv|mov|mp4|webm|wmv)$/i;
const anyPage = /^\/./;

/** By domain, the paths that lead to a video, or to a shared file whose link hides what it is. */
const videoPaths = Object.entries({
  'youtube.com': /^\/(watch|shorts\/|embed\/|live\/|v\/)/,
  'youtube-nocookie.com': /^\/embed\//,
  'youtu.be': anyPage,
  'vimeo.com': /\/\d{5}/,
  'dailymotion.com': /\/video\//,
  'dai.ly': anyPage,
  'loom.com': /^\/(share|embed)\//,
  'streamable.com': anyPage,
  'vidyard.com': /^\/watch\//,
  'wistia.com': /^\/medias\//,
  'asciinema.org': /^\/a\//,
  'drive.google.com': /^\/(file\/|open|uc)/,
  'photos.app.goo.gl': anyPage,
  '1drv.ms': /^\/[uv]\//,
  'sharepoint.com': /^\/:v:\//,
  'mega.nz': /^\/file\//,
  'we.tl': anyPage,
  'wetransfer.com': /^\/downloads\//,
  'dropbox.com': videoFile,
  'dropboxusercontent.com': videoFile,
  'amazonaws.com': videoFile,
  'storage.googleapis.com': videoFile,
  'blob.core.windows.net': videoFile,
  'cdn.discordapp.com': videoFile,
});

function isVideoLink(word: string): boolean {
  const link = /^https?:\/\//i.test(word) ? word : `https://${word}`;
  if (!parsesAsUrl(link)) return false;
  const { hostname, pathname } = new URL(link);
  return videoPaths.some(
    ([domain, path]) => `.${hostname}`.endsWith(`.${domain}`) && path.test(pathname),
  );
}

/** What Markdown, HTML and the end of a sentence put around a link. */
const delimiter = /[\s<>()[\]{}"'`*|,;«»]|[.!?:](?![\w/-])|(?=https?:\/\/)/;

/** A host in ASCII, and then a path. Other scripts are slow to parse, and no video host has them. */
const linkShape = /^(https?:\/\/)?[\w.-]{1,253}\//i;

/** The first link to a video that a third party hosts, where others might watch it. */
export const findCloudVideoLink = (text: string) =>
  text.split(delimiter).find((word) => linkShape.test(word) && isVideoLink(word));
