import type { Edit } from './formats';

/** Edits as typing would, so that the browser's undo takes it back. It never takes the focus. */
export function applyEdit(source: HTMLTextAreaElement, { start, end, text, selection }: Edit) {
  source.setSelectionRange(start, end);
  const isTyped =
    document.activeElement === source &&
    // oxlint-disable-next-line typescript/no-deprecated -- nothing else writes to the undo history
    document.execCommand(text ? 'insertText' : 'delete', false, text);

  if (!isTyped) {
    source.setRangeText(text, start, end);
    source.dispatchEvent(new Event('input', { bubbles: true }));
  }
  source.setSelectionRange(...selection);
}
