import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { useImperativeHandle, useMemo, useRef, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { Button } from '../button/button';
import { fieldLayout, type FieldProps } from '../field/field';
import { Inline } from '../layout/layout';
import { Tags } from '../tag-field/tags';
import { TextArea } from '../text-area/text-area';
import { Text } from '../text/text';
import { Correction } from './correction';
import { entriesFrom, useEntries } from './use-entries';

export interface ListReader {
  /** Cuts a text into its entries, right or wrong. */
  entriesOf: (text: string) => string[];
  /** Says what is wrong with an entry, in the user's language. */
  findProblem: (entry: string) => string | undefined;
}

export interface ListFieldProps extends FieldProps<string[]> {
  reader: ListReader;
  placeholder?: string;
}

/** Every keystroke draws them again, and hundreds would make typing lag. */
const mostShown = { accepted: 40, corrections: 10 };

/** A list that is pasted or typed, then checked entry by entry. */
export function ListField({ reader, value, onChange, error, ref, ...props }: ListFieldProps) {
  const { t } = useLingui();
  const { label, isDisabled } = props;
  const { entries, draft, change } = useEntries(value, onChange);
  const [draftProblem, setDraftProblem] = useState<string>();
  const root = useRef<HTMLDivElement>(null);
  const box = useRef<{ focus: () => void }>(null);
  const isPasting = useRef(false);

  const checked = useMemo(
    () =>
      entries.map((entry) => ({
        ...entry,
        problem: reader.entriesOf(entry.text).map(reader.findProblem).find(Boolean),
      })),
    [entries, reader],
  );
  const accepted = checked.filter((entry) => !entry.problem && !entry.isBeingCorrected);
  const corrections = checked.filter((entry) => entry.problem ?? entry.isBeingCorrected);
  const wrongCount = corrections.filter(({ problem }) => problem).length;
  const rightCount = checked.filter(({ text, problem }) => text.trim() && !problem).length;
  const tags = accepted.slice(-mostShown.accepted);
  const inputs = corrections.slice(0, mostShown.corrections);
  const hiddenCount = checked.length - tags.length - inputs.length;

  /** Splits the draft and the corrections, and drops the repeats. */
  function settle(text = draft) {
    const added = reader.entriesOf(text);
    // A text that the reader won't split stays in the box: an input would drop its line breaks.
    const unsplit = added.find((entry) => entry.includes('\n'));
    setDraftProblem(unsplit && reader.findProblem(unsplit));
    if (unsplit) change({ draft: text });
    else {
      const kept = entries.flatMap((entry) => reader.entriesOf(entry.text));
      change({ entries: entriesFrom([...kept, ...added]), draft: '' });
    }
  }

  function type(text: string) {
    // One pasted entry may be only the start of what is being written.
    const isList = isPasting.current && (text.includes('\n') || reader.entriesOf(text).length > 1);
    isPasting.current = false;
    setDraftProblem(undefined);
    if (isList) settle(text);
    else change({ draft: text });
  }

  function settleOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    settle();
  }

  /** The control in use is about to go, so the focus moves on to what is left to do. */
  function thenFocus(update: () => void) {
    flushSync(update);
    const wrong = root.current?.querySelector<HTMLElement>('input[aria-invalid]');
    (wrong ?? box.current)?.focus();
  }

  const isUnsettled = draft !== '' || corrections.length > wrongCount;
  useImperativeHandle(ref, () => ({ focus: () => thenFocus(() => isUnsettled && settle()) }));

  const without = (ids: Set<string | number>) => entries.filter(({ id }) => !ids.has(String(id)));
  const correct = (id: number, text: string) =>
    entries.map((entry) => (entry.id === id ? { id, text, isBeingCorrected: true } : entry));
  const editAsText = () => change({ entries: [], draft: value.join('\n') });

  return (
    <Root ref={root} role="group" aria-label={label}>
      <div onKeyDownCapture={settleOnEnter} onPasteCapture={() => (isPasting.current = true)}>
        <TextArea
          {...props}
          ref={box}
          isCode
          value={draft}
          error={draftProblem ?? (wrongCount > 0 ? undefined : error)}
          onChange={type}
        />
      </div>
      <Inline justify="between">
        <div role="status">
          <Inline gap={3}>
            {rightCount > 0 && (
              <Text size="sm" tone="neutral">
                <Plural value={rightCount} one="# valid entry" other="# valid entries" />
              </Text>
            )}
            {wrongCount > 0 && (
              <Text size="sm" tone="danger" weight="medium">
                <Plural
                  value={wrongCount}
                  one="# entry to correct or remove"
                  other="# entries to correct or remove"
                />
              </Text>
            )}
          </Inline>
        </div>
        <Inline>
          {entries.length > 0 && (
            <Button variant="quiet" isDisabled={isDisabled} onPress={() => thenFocus(editAsText)}>
              <Trans>Edit as text</Trans>
            </Button>
          )}
          {draft.trim() !== '' && (
            <Button icon="add" isDisabled={isDisabled} onPress={() => thenFocus(settle)}>
              <Trans>Add</Trans>
            </Button>
          )}
        </Inline>
      </Inline>
      {corrections.length > 0 && (
        <Corrections>
          {inputs.map(({ id, text, problem }, index) => (
            <Correction
              key={id}
              number={index + 1}
              text={text}
              problem={problem}
              isDisabled={isDisabled}
              onChange={(corrected) => change({ entries: correct(id, corrected) })}
              onDone={() => thenFocus(settle)}
              onRemove={() => thenFocus(() => change({ entries: without(new Set([String(id)])) }))}
            />
          ))}
        </Corrections>
      )}
      <Tags
        label={t`Chosen: ${label}`}
        tags={tags.map(({ id, text }) => ({ value: String(id), label: text }))}
        isCode
        isDisabled={isDisabled}
        onRemove={(removed) => {
          if (removed.size === accepted.length) box.current?.focus();
          change({ entries: without(removed) });
        }}
      />
      {hiddenCount > 0 && (
        <Text size="sm" tone="neutral">
          <Plural
            value={hiddenCount}
            one="# more entry is not shown. “Edit as text” shows them all."
            other="# more entries are not shown. “Edit as text” shows them all."
          />
        </Text>
      )}
    </Root>
  );
}

const Root = styled.div`
  ${fieldLayout}
`;

const Corrections = styled.ul`
  display: grid;
  gap: var(--space-2);
  margin-block: var(--space-1);
  list-style: none;
`;
