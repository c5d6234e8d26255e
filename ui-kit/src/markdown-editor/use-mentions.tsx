import { useLingui } from '@lingui/react/macro';
import { useId, useState, type KeyboardEvent, type RefObject, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { surface } from '../card/surface';
import { option, optionList } from '../popover/floating';
import { applyEdit } from './apply-edit';
import { mentionAt } from './mentions';

/** Suggests names after an `@`. The focus stays in the text while the arrow keys move in the list. */
export function useMentions(
  textArea: RefObject<HTMLTextAreaElement | null>,
  text: string,
  names: readonly string[] | undefined,
) {
  const { t } = useLingui();
  const listId = useId();
  const [caret, setCaret] = useState<number>();
  const [active, setActive] = useState(0);
  const [dismissedAt, setDismissedAt] = useState<number>();

  const typed = names && caret !== undefined ? mentionAt(text, caret, names) : undefined;
  const mention = typed?.start === dismissedAt ? undefined : typed;
  if (!typed && dismissedAt !== undefined) setDismissedAt(undefined);

  function follow({ currentTarget: source }: SyntheticEvent<HTMLTextAreaElement>) {
    const position =
      source.selectionStart === source.selectionEnd ? source.selectionEnd : undefined;
    if (position !== caret) setActive(0);
    setCaret(position);
  }

  function choose(name: string | undefined) {
    if (!textArea.current || !mention || !name) return;
    const after = mention.start + name.length + 1;
    applyEdit(textArea.current, { ...mention, text: `${name} `, selection: [after, after] });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!mention || event.shiftKey || event.nativeEvent.isComposing) return;
    const { start, suggested } = mention;
    const move = (by: number) => setActive((active + by + suggested.length) % suggested.length);

    if (event.key === 'ArrowDown') move(1);
    else if (event.key === 'ArrowUp') move(-1);
    else if (event.key === 'Enter' || event.key === 'Tab') choose(suggested[active]);
    else if (event.key === 'Escape') setDismissedAt(start);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const sourceProps = names && {
    'aria-autocomplete': 'list' as const,
    'aria-controls': mention && listId,
    'aria-activedescendant': mention && `${listId}-${active}`,
    onInput: follow,
    onSelect: follow,
    onBlur: () => setCaret(undefined),
  };

  const list = mention && (
    <List id={listId} role="listbox" aria-label={t`People to mention`}>
      {mention.suggested.map((name, index) => (
        <Name
          key={name}
          id={`${listId}-${index}`}
          role="option"
          aria-selected={index === active}
          data-focused={index === active || undefined}
          onPointerMove={() => setActive(index)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => choose(name)}
        >
          {name}
        </Name>
      ))}
    </List>
  );

  return { sourceProps, onKeyDown, list };
}

// Above the editor, which is often the last thing on its page.
const List = styled.div`
  ${surface}
  ${optionList}
  position: absolute;
  bottom: calc(100% + var(--space-1));
  left: 0;
  z-index: 1;
  min-width: 14rem;
  max-width: 100%;
  border-color: var(--color-border-button);
  box-shadow: var(--shadow-overlay);
`;

const Name = styled.div`
  ${option}
`;
