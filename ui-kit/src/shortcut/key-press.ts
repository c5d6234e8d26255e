type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** A shortcut is one character, such as `J`, `1` or `?`, or a letter after `Shift+`. */
export function isPressOf(shortcut: string, press: KeyPress) {
  if (press.ctrlKey || press.metaKey || press.altKey) return false;
  // A French keyboard has its digits under Shift, and other characters without it.
  if (/^\d$/.test(shortcut) && press.code === `Digit${shortcut}`) return true;

  const isLetter = /^[a-z]$/i.test(press.key);
  // Caps Lock changes the letter's case, and must not pass for Shift.
  const prefix = isLetter && press.shiftKey ? 'Shift+' : '';
  return shortcut === prefix + press.key.toUpperCase();
}

// Letters also choose in a select and in a menu.
const fields = `textarea, select, input:not([type=checkbox], [type=radio]), [contenteditable=true],
  [aria-haspopup=listbox], [role=listbox], [role=menu]`;

export const isInField = (target: EventTarget | null) =>
  target instanceof Element && target.closest(fields) !== null;
