import { useLingui } from '@lingui/react/macro';
import { useRef, useState, type ClipboardEvent, type DragEvent, type RefObject } from 'react';
import { applyEdit } from './apply-edit';

/** Stores an image and gives its address. The message of an `Error` that it throws is shown. */
export type UploadImage = (file: File) => Promise<string>;

export const imageTypes = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

/** Holds each image's place in the text while it uploads, so that the writer can carry on. */
export function useImageUploads(
  textArea: RefObject<HTMLTextAreaElement | null>,
  upload: UploadImage | undefined,
) {
  const { t } = useLingui();
  const [failures, setFailures] = useState<string[]>([]);
  const [isDropTarget, setDropTarget] = useState(false);
  const count = useRef(0);

  async function insert(file: File, source: HTMLTextAreaElement, upload: UploadImage) {
    const name = file.name.replace(/[[\]\\`<>\r\n]/g, ' ');
    const fail = (reason: string) =>
      setFailures((all) => [...all, `${t`${name} was not added.`} ${reason}`]);
    if (!imageTypes.includes(file.type)) {
      fail(t`Only PNG, JPEG, GIF and WebP images can go in the text.`);
      return;
    }

    const placeholder = `![${t`Uploading ${name}`}…](#${++count.current})`;
    const { selectionStart: start, selectionEnd: end } = source;
    const text = `${start === 0 || source.value[start - 1] === '\n' ? '' : '\n'}${placeholder}\n`;
    applyEdit(source, { start, end, text, selection: [start + text.length, start + text.length] });

    try {
      replace(source, placeholder, `![${name}](${await upload(file)})`);
    } catch (error) {
      replace(source, source.value.includes(text) ? text : placeholder, '');
      fail(error instanceof Error ? error.message : '');
    }
  }

  function add(files: File[]) {
    const source = textArea.current;
    if (!source || !upload) return;
    setFailures([]);
    source.focus();
    for (const file of files) void insert(file, source, upload);
  }

  const sourceProps = upload && {
    'data-drop-target': isDropTarget,
    onPaste(event: ClipboardEvent) {
      const { files, types } = event.clipboardData;
      // An office suite copies a picture of the text along with the text.
      if (files.length === 0 || (types.includes('text/plain') && types.includes('text/html')))
        return;
      event.preventDefault();
      add([...files]);
    },
    onDragOver(event: DragEvent) {
      if (!event.dataTransfer.types.includes('Files')) return;
      event.preventDefault();
      setDropTarget(true);
    },
    onDragLeave: () => setDropTarget(false),
    onDrop(event: DragEvent) {
      setDropTarget(false);
      if (event.dataTransfer.files.length === 0) return;
      event.preventDefault();
      add([...event.dataTransfer.files]);
    },
  };

  return { add, failures, sourceProps };
}

/** Leaves the caret where the writer has since moved it. Does nothing if they deleted `old`. */
function replace(source: HTMLTextAreaElement, old: string, text: string) {
  const start = source.value.indexOf(old);
  if (start === -1) return;
  const moved = (position: number) =>
    position <= start ? position : Math.max(start, position + text.length - old.length);
  applyEdit(source, {
    start,
    end: start + old.length,
    text,
    selection: [moved(source.selectionStart), moved(source.selectionEnd)],
  });
}
