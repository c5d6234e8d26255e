import { useLingui } from '@lingui/react/macro';
import { VisuallyHidden } from 'react-aria-components';
import { styled } from 'styled-components';
import { Icon } from '../icon/icon';

export interface ProgressStep {
  label: string;
  state: 'done' | 'current' | 'upcoming' | 'skipped';
}

export interface ProgressStepsProps {
  label: string;
  steps: ProgressStep[];
}

export function ProgressSteps({ label, steps }: ProgressStepsProps) {
  const { t } = useLingui();
  const spoken = {
    done: t`done`,
    current: t`in progress`,
    upcoming: t`to come`,
    skipped: t`skipped`,
  };
  return (
    <List aria-label={label}>
      {steps.map(({ label, state }) => (
        <Step
          key={label}
          data-state={state}
          aria-current={state === 'current' ? 'step' : undefined}
        >
          <Marker>{state === 'done' && <Icon name="check" size={12} />}</Marker>
          {label}
          <VisuallyHidden elementType="span">, {spoken[state]}</VisuallyHidden>
        </Step>
      ))}
    </List>
  );
}

const List = styled.ol`
  display: flex;
  list-style: none;
`;

const Marker = styled.span`
  z-index: 1;
  display: grid;
  place-items: center;
  width: 20px;
  height: 20px;
  border: 2px solid var(--color-border-button);
  border-radius: 50%;
  background: var(--color-surface);
`;

const Step = styled.li`
  position: relative;
  display: grid;
  flex: 1;
  align-content: start;
  justify-items: center;
  gap: var(--space-1);
  color: var(--color-text-muted);
  font-size: var(--text-xs);
  text-align: center;

  & + &::before {
    content: '';
    position: absolute;
    top: 9px;
    right: 50%;
    width: 100%;
    border-top: 2px solid var(--color-border-button);
  }

  &[data-state='done'],
  &[data-state='current'] {
    color: var(--color-text);

    &::before,
    ${Marker} {
      border-color: var(--color-accent);
    }
  }

  &[data-state='done'] ${Marker} {
    background: var(--color-accent);
    color: var(--color-on-accent);
  }

  &[data-state='current'] {
    font-weight: var(--weight-strong);

    ${Marker} {
      background: var(--color-accent);
      box-shadow: inset 0 0 0 4px var(--color-surface);
    }
  }

  &[data-state='skipped'] {
    text-decoration: line-through;

    ${Marker} {
      border-style: dotted;
    }
  }
`;
