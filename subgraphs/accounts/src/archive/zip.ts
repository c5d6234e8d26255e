import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export type Content = AsyncIterable<Buffer> | Iterable<Buffer>;

export interface ZipEntry {
  path: string;
  content: Content;
  /** Only text is compressed: pictures and videos already are. */
  isText: boolean;
}

/** A ZIP file, as ZIP64 if need be. It asks for an entry only once it has read all of the last. */
export async function* zip(entries: AsyncIterable<ZipEntry>, mtime: Date): AsyncGenerator<Buffer> {
  const file = new ZipFile();
  const output = file.outputStream.pipe(new PassThrough());
  const abandoned = new AbortController();

  // yazl keeps each entry's callback to the end, so they share one, which holds one stream.
  let input: Readable;
  const handOver = (take: (error: null, stream: Readable) => void) => take(null, input);

  async function fill() {
    for await (const { path, content, isText } of entries) {
      input = Readable.from(content, { objectMode: false, signal: abandoned.signal });
      file.addReadStreamLazy(path, { mtime, compress: isText, mode: 0o100600 }, handOver);
      await finished(input);
    }
    file.end();
  }

  const fail = (error: Error) => output.destroy(error);
  file.on('error', fail);
  const filling = fill().catch(fail);
  try {
    yield* output;
  } finally {
    abandoned.abort();
    await filling;
  }
}
