import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button, VisuallyHidden } from 'react-aria-components';
import { styled } from 'styled-components';
import { surface } from '../card/surface';
import { Inline } from '../layout/layout';
import { Text } from '../text/text';
import { media } from '../theme/tokens';
import { compareLines, type DiffLine } from './compare-lines';
import { foldLines } from './fold-lines';

export interface DiffProps {
  /** What is being compared, such as "Program rules". */
  label: string;
  before: string;
  after: string;
}

const contextLines = 3;

export function Diff({ label, before, after }: DiffProps) {
  const lines = useMemo(() => compareLines(before, after), [before, after]);
  const added = lines.filter(({ kind }) => kind === 'added').length;
  const removed = lines.filter(({ kind }) => kind === 'removed').length;
  return (
    <Root role="group" aria-label={label}>
      <Summary>
        <Text weight="strong">{label}</Text>
        <Inline gap={3}>
          {added > 0 && (
            <Text size="sm" tone="success">
              <Plural value={added} one="# line added" other="# lines added" />
            </Text>
          )}
          {removed > 0 && (
            <Text size="sm" tone="danger">
              <Plural value={removed} one="# line removed" other="# lines removed" />
            </Text>
          )}
          {added + removed === 0 && (
            <Text size="sm" tone="neutral">
              <Trans>No changes</Trans>
            </Text>
          )}
        </Inline>
      </Summary>
      {foldLines(lines, contextLines).map(({ isFolded, lines }, index) =>
        isFolded ? <Fold key={index} lines={lines} /> : <Lines key={index} lines={lines} />,
      )}
    </Root>
  );
}

function Fold({ lines }: { lines: DiffLine[] }) {
  const [isOpen, setOpen] = useState(false);
  const Chevrons = isOpen ? ChevronsDownUp : ChevronsUpDown;
  const count = lines.length;
  return (
    <>
      <Toggle aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        <Chevrons size={12} aria-hidden />
        <Plural value={count} one="# unchanged line" other="# unchanged lines" />
      </Toggle>
      {isOpen && <Lines lines={lines} />}
    </>
  );
}

const looks = {
  added: { sign: '+', tone: 'success', Change: 'ins' },
  removed: { sign: '−', tone: 'danger', Change: 'del' },
  same: { sign: '', tone: undefined, Change: 'span' },
} as const;

function Lines({ lines }: { lines: DiffLine[] }) {
  const { t } = useLingui();
  const spoken = { added: t`Added:`, removed: t`Removed:` };
  return lines.map(({ kind, before, after, parts }, index) => {
    const { sign, tone, Change } = looks[kind];
    return (
      <Line key={index} data-tone={tone}>
        <LineNumber aria-hidden>{before}</LineNumber>
        <LineNumber aria-hidden>{after}</LineNumber>
        <Sign aria-hidden>{sign}</Sign>
        <Content>
          {kind !== 'same' && <VisuallyHidden elementType="span">{spoken[kind]} </VisuallyHidden>}
          {parts.map(({ text, isChanged }, part) =>
            isChanged ? <Change key={part}>{text}</Change> : text,
          )}
        </Content>
      </Line>
    );
  });
}

const Root = styled.div`
  ${surface}
  position: relative;
  overflow: hidden;
`;

const Summary = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 var(--space-4);
  padding: var(--space-2) var(--space-4);

  &:not(:last-child) {
    border-bottom: var(--hairline);
  }
`;

const Toggle = styled(Button)`
  display: flex;
  align-items: center;
  gap: var(--space-2);
  width: 100%;
  padding: var(--space-1) var(--space-4);
  border: 0;
  outline-offset: -2px;
  background: var(--color-surface-muted);
  color: var(--color-text-muted);
  font-size: var(--text-xs);
  cursor: pointer;

  &[data-hovered] {
    background: var(--color-surface-active);
  }
`;

const Line = styled.div`
  display: flex;
  padding: 2px var(--space-4) 2px var(--space-1);
  font-family: var(--font-mono);
  font-size: var(--text-sm);
  font-variant-ligatures: none;

  &[data-tone] {
    background: var(--tone-soft);
  }
`;

const LineNumber = styled.span`
  flex: 0 0 var(--space-8);
  color: var(--color-text-muted);
  text-align: end;
  user-select: none;

  ${media.phone} {
    display: none;
  }
`;

const Sign = styled.span`
  flex: 0 0 var(--space-8);
  color: var(--tone);
  font-weight: var(--weight-strong);
  text-align: center;
  user-select: none;
`;

const Content = styled.span`
  min-width: 0;
  min-height: 1lh;
  white-space: pre-wrap;
  overflow-wrap: anywhere;

  ins,
  del {
    border-radius: 2px;
    background: color-mix(in srgb, var(--tone) 22%, transparent);
    text-underline-offset: 0.2em;
  }
`;
